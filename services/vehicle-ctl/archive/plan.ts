// Computes the replay plan of one source, without changing any data.
import type { Source, TelemetryReport } from "../../../contracts/mod.ts";
import {
  appendRebindings,
  applyRebinding,
  type ArchivedRecord,
  createRebindingLookup,
  getRebindingsPath,
  getSourcePath,
  loadRebindings,
  type Rebinding,
} from "../../shared/archive/mod.ts";
import { decodeRecordFrame, type FrameDecoder, getTrustedTimeMs, loadFrameDecoder } from "../../shared/ingest/mod.ts";
import { UserError, type ZonedCalendar } from "../../shared/util/mod.ts";
import type { RebindSession } from "./rebind.ts";
import { resplitSegments } from "./resplit.ts";
import { type ArchiveSelection, type OpenedSegment, openSegmentsInRange, type ReceiveTimeRange } from "./selection.ts";
import { type ArchiveScan, readScannedRecords, scanArchive } from "./scan.ts";

/** One device's frames under one vehicle key. */
export interface ReplayTrack extends ReceiveTimeRange {
  source: Source;
  deviceId: string;
  vehicle: string;
  /** Number of records that will be published under this key. */
  recordCount: number;
  /** True if some of the track's frames now belong to another vehicle key. */
  moved: boolean;
  /** The range of trusted event times that the track's reports could have had under an earlier spec or rebinding. */
  eventRange: ReceiveTimeRange;
  /** The local days of the reports that will be published under this key. */
  dates: Set<string>;
}

export interface ReplayPlan extends ArchiveScan, Disposable {
  source: Source;
  /** Kept open, so that retention cannot delete frames whose rows have just been retracted. */
  segments: OpenedSegment[];
  decoder: FrameDecoder;
  /** The saved rebindings, followed by `addedRebindings`. */
  rebindings: Rebinding[];
  addedRebindings: Rebinding[];
  tracks: ReplayTrack[];
}

export async function planReplay(
  source: Source,
  selection: ArchiveSelection,
  rebind: RebindSession | undefined,
): Promise<ReplayPlan> {
  using resources = new DisposableStack();
  const directories = selection.directories.filter((directory) => directory.source === source);
  const stored = Array.from(openSegmentsInRange(directories, selection), (opened) => resources.use(opened));
  const segments = source === "YUTONG_MQTT" ? await resplitSegments(stored, Deno.env.toObject()) : stored;
  const savedRebindings = loadRebindings(getRebindingsPath(getSourcePath(selection.root, source)));
  const matchesVehicle: ArchiveSelection["matchesVehicle"] = (deviceContext, key) =>
    selection.matchesVehicle(deviceContext, key) || Boolean(rebind?.matchesDevice(deviceContext));
  const scan = scanArchive(segments, { ...selection, matchesVehicle }, savedRebindings);
  const addedRebindings = await rebind?.createRebindings([...scan.devices.values()]) ?? [];
  const rebindings = appendRebindings(savedRebindings, addedRebindings);
  // A source with no records to replay may lack the settings that its decoder requires.
  const decoder = scan.devices.size > 0 ? await loadFrameDecoder(source, Deno.env.toObject()) : throwOnDecode;
  const plan = { ...scan, source, segments, decoder, rebindings, addedRebindings };
  const tracks = buildTracks(plan, selection.calendar);
  const opened = resources.move();
  return { ...plan, tracks, [Symbol.dispose]: () => opened.dispose() };
}

const throwOnDecode: FrameDecoder = () => {
  throw new Error("The decoder was called for a replay plan that has no devices");
};

function buildTracks(
  plan: Pick<ReplayPlan, keyof ArchiveScan | "segments" | "decoder" | "rebindings">,
  calendar: ZonedCalendar,
): ReplayTrack[] {
  const tracks = new Map<string, ReplayTrack>();
  const findRebindings = createRebindingLookup(plan.rebindings);
  let day = { date: "", fromMs: 0, toMs: 0 };

  function extendTrack(record: ArchivedRecord, reports: TelemetryReport[]): ReplayTrack {
    const { deviceContext, ingestTimeMs } = record;
    const { source, deviceId, vehicle } = deviceContext;
    const key = `${deviceId}\n${vehicle}`;
    let track = tracks.get(key);
    if (!track) {
      const empty = { fromMs: Infinity, toMs: 0 };
      track = {
        source,
        deviceId,
        vehicle,
        ...empty,
        eventRange: { ...empty },
        recordCount: 0,
        moved: false,
        dates: new Set(),
      };
      tracks.set(key, track);
    }
    extendRange(track, ingestTimeMs, ingestTimeMs);
    const pastMs = 1000 * deviceContext.trustPastSeconds;
    extendRange(track.eventRange, ingestTimeMs - pastMs, ingestTimeMs + 1000 * deviceContext.trustFutureSeconds);
    // The backfill window spans all of history, and checking each of its days would take seconds for every vehicle.
    for (const report of reports) {
      const timeMs = report.backfill ? getTrustedTimeMs(record, report) : undefined;
      if (timeMs !== undefined) extendRange(track.eventRange, timeMs - pastMs, timeMs);
    }
    return track;
  }

  function getLocalDate(timeMs: number): string {
    if (timeMs < day.fromMs || timeMs >= day.toMs) {
      day = { date: calendar.formatDate(timeMs), ...calendar.getDayRange(calendar.formatDate(timeMs)) };
    }
    return day.date;
  }

  for (const { uri, records } of readScannedRecords(plan.segments, plan)) {
    for (const received of records) {
      // The record may have been published with any of these device contexts.
      const versions = [received];
      for (const rebinding of findRebindings(received)) versions.push(applyRebinding(versions.at(-1)!, rebinding));
      const record = versions.pop()!;
      const reports = decodeReports(record, uri, plan.decoder);
      for (const previous of versions) {
        const previousTrack = extendTrack(previous, reports);
        previousTrack.moved ||= previousTrack.vehicle !== record.deviceContext.vehicle;
      }
      const track = extendTrack(record, reports);
      track.recordCount++;
      for (const report of reports) {
        const timeMs = getTrustedTimeMs(record, report);
        if (timeMs !== undefined) track.dates.add(getLocalDate(timeMs));
      }
    }
  }
  return [...tracks.values()];
}

function extendRange(range: ReceiveTimeRange, firstMs: number, lastMs: number): void {
  range.fromMs = Math.max(0, Math.min(range.fromMs, firstMs));
  range.toMs = Math.max(range.toMs, lastMs + 1);
}

function decodeReports(record: ArchivedRecord, uri: string, decoder: FrameDecoder): TelemetryReport[] {
  if (record.metadata.session || record.metadata.downlink) return [];
  const result = decodeRecordFrame(record, decoder);
  if (result.ok) return result.reports;
  // These two errors come from this process, not from the frame, so the rows that would be retracted may be correct.
  if (result.error.code !== "unknown_profile" && result.error.code !== "reader_failed") return [];
  throw new UserError(`Nothing was changed, because ${uri}/${record.offset} cannot be read. ${result.error.message}`);
}
