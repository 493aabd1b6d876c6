// A T/JSATL 12 active-safety unit. It raises alarms with attachments, and uploads those on the server's request.
import { Buffer } from "node:buffer";
import * as jt808 from "../../../../codecs/jt808/mod.ts";
import { formatTime, textOf, timeMs } from "../../../../codecs/runtime/mod.ts";
import { delay, getErrorMessage } from "../../../shared/util/mod.ts";
import type { ServerAddress } from "../address.ts";
import type { VehicleState } from "../vehicle_state.ts";
import { CHINA_ZONE } from "../feed.ts";
import type { AccessoryHost, TerminalAccessory } from "./accessory.ts";
import { renderPhoto } from "./photo.ts";
import { type AlarmFile, uploadFiles } from "./upload.ts";

export interface SafetyUnitOptions {
  /** Interval between one vehicle's alarms. Its first report has an alarm. */
  alarmIntervalMs: number;
  /** Size of the placeholder video file. */
  clipBytes?: number;
  /** Overrides the attachment server address in 0x9208. */
  server?: ServerAddress;
}

/** `raised`, `requested` and `uploaded` count alarms, not files. */
export interface UploadStatistics {
  raised: number;
  requested: number;
  uploaded: number;
  bytes: number;
  lastFailure?: string;
}

export const DEFAULT_CLIP_BYTES = 200_000;
const FILES_PER_ALARM = 3;
/** Older alarms are evicted, as a real terminal overwrites its files. */
const RETAINED_ALARMS_MAX = 256;
/** The file name part of each alarm kind: the channel, then the item id and alarm type. */
const NAME_PARTS = ["64_6401", "65_6501", "0_6600", "67_6701"];

function createAlarmItem(
  { vehicle, edition }: AccessoryHost,
  state: VehicleState,
  alarmMs: number,
  kind: number,
): jt808.LocationItemsEntry {
  const { latitude, longitude, altitudeM } = state;
  const time = formatTime(alarmMs, CHINA_ZONE);
  const speedKmh = Math.round(state.speedKmh);
  const situation: jt808.AlarmSituation = {
    speedKmh,
    altitudeM,
    latitude,
    longitude,
    time,
    state: ["accOn", "positioned"],
  };
  const layout = edition === "2019" ? "guangdong" : "jiangsu";
  const mark = { terminalId: vehicle.terminalId, time, sequence: 0, attachmentCount: FILES_PER_ALARM };
  const commonFields = {
    alarmId: Math.floor(alarmMs / 1000),
    phase: "none",
    situation,
    mark: { ...mark, layout },
  } as const;
  const adasFields = { leadSpeedKmh: 20, headwayS: 0.8, departureSide: 0, signKind: 0, signValue: 0 };
  const tyres: jt808.Tyre[] = [{
    position: 0,
    flags: ["lowPressure"],
    pressureKpa: 520,
    temperatureC: 41,
    batteryPercent: 80,
  }];
  const items: jt808.LocationItemsEntry[] = [
    { id: 0x64, name: "adas", value: { ...commonFields, type: "forwardCollision", level: 2, ...adasFields } },
    { id: 0x65, name: "driver", value: { ...commonFields, type: "fatigue", level: 1, fatigue: 6 } },
    { id: 0x66, name: "tyres", value: { ...commonFields, layout, mark, tyres } },
    { id: 0x67, name: "blindSpot", value: { ...commonFields, type: "behind" } },
  ];
  return items[kind];
}

/** Provides a safety unit for every terminal of a simulation, and counts their uploads. */
export function createSafetyUnits(
  { alarmIntervalMs, clipBytes = DEFAULT_CLIP_BYTES, server }: SafetyUnitOptions,
) {
  const statistics: UploadStatistics = { raised: 0, requested: 0, uploaded: 0, bytes: 0 };
  const activeUploads = new Set<Promise<void>>();
  const stopping = new AbortController();
  const startMs = Math.floor(Date.now() / 1000) * 1000;
  const photos = [renderPhoto(0), renderPhoto(1)];
  // Not a real video: it consists of frame delimiters and chunk markers, which a server must treat as data.
  const clip = Buffer.alloc(clipBytes, "~01cd}");

  function createAlarmFiles(kind: number, alarmNumber: string): AlarmFile[] {
    const formatFileName = (type: string, index: number, extension: string) =>
      `${type}_${NAME_PARTS[kind]}_${index}_${alarmNumber}.${extension}`;
    return [
      ...photos.map((bytes, index): AlarmFile => ({
        name: formatFileName("00", index, "jpg"),
        fileType: "image",
        bytes,
      })),
      { name: formatFileName("02", 0, "h264"), fileType: "video", bytes: clip },
    ];
  }

  async function uploadAlarm(header: jt808.FrameHeader, request: jt808.Bodies["attachmentRequest"], kind: number) {
    const files = createAlarmFiles(kind, textOf(request.alarmNumber));
    try {
      const requestedServer = { host: textOf(request.host), port: request.tcpPort };
      await uploadFiles({ server: server ?? requestedServer, header, request, files }, stopping.signal);
      statistics.uploaded++;
      statistics.bytes += files.reduce((sum, { bytes }) => sum + bytes.length, 0);
    } catch (error) {
      statistics.lastFailure = getErrorMessage(error);
    }
  }

  function createAccessory(host: AccessoryHost): TerminalAccessory {
    const alarms = new Map<number, { kind: number; requested: boolean }>();
    let count = host.vehicle.number;
    let dueMs = startMs;
    let queue = Promise.resolve();
    return {
      items(state, reportMs) {
        // A report dated before `startMs`, as in the demo's backfill, has an alarm if the vehicle state has one.
        if (!alarms.has(reportMs) && (reportMs >= dueMs || (reportMs < startMs && state.alarm !== undefined))) {
          if (reportMs >= dueMs) dueMs = reportMs + alarmIntervalMs;
          alarms.set(reportMs, { kind: count++ % NAME_PARTS.length, requested: false });
          if (alarms.size > RETAINED_ALARMS_MAX) alarms.delete(alarms.keys().next().value!);
          statistics.raised++;
        }
        const alarm = alarms.get(reportMs);
        return alarm ? [createAlarmItem(host, state, reportMs, alarm.kind)] : [];
      },
      handle(frame) {
        if (frame.message.name !== "attachmentRequest") return false;
        const request = frame.message.value;
        const alarm = alarms.get(timeMs(request.mark.time) ?? NaN);
        host.reply(frame, alarm ? "success" : "failure");
        if (!alarm || alarm.requested) return true;
        alarm.requested = true;
        statistics.requested++;
        const uploadTask = queue = queue.then(() => uploadAlarm(frame.header, request, alarm.kind)).then(() =>
          void activeUploads.delete(uploadTask)
        );
        activeUploads.add(uploadTask);
        return true;
      },
    };
  }

  return {
    accessory: createAccessory,
    /** Waits up to `timeoutMs` for the requested uploads, and aborts the remaining ones. */
    async finish(timeoutMs: number): Promise<UploadStatistics> {
      await Promise.race([Promise.all(activeUploads), delay(timeoutMs, stopping.signal)]);
      stopping.abort(new Error("the run ended before the upload completed"));
      await Promise.all(activeUploads);
      return statistics;
    },
  };
}
export type SafetyUnits = ReturnType<typeof createSafetyUnits>;
