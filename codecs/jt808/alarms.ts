/** Extracts the raised alarms of a location report from its flag bits and its video and active-safety items. */
import type { Alarm } from "../../contracts/report.ts";
import type { AlarmKey } from "../../contracts/telemetry.ts";
import { textOf } from "../runtime/mod.ts";
import * as names from "./alarm_names.ts";
import type * as T from "./codec.gen.ts";
import { type AlarmFamily, formatMarkId } from "./alarm_marks.ts";
import { toSignedPosition } from "./position.ts";

type AlarmDetails = Record<string, string | number | undefined>;
type SafetyAlarm = T.AdasAlarm | T.DriverAlarm | T.BlindSpotAlarm | T.HarshDrivingAlarm | T.TyreAlarm;

function getAlarmKey<Name extends string>(
  keys: Record<Name, AlarmKey>,
  name: Name | number,
  fallback: AlarmKey,
): AlarmKey {
  return typeof name === "number" ? fallback : keys[name];
}

export const getAdasAlarmKey = ({ type }: T.AdasAlarm) => getAlarmKey(names.ADAS_ALARMS, type, "adas_other");
export const getDriverAlarmKey = ({ type }: T.DriverAlarm) => getAlarmKey(names.DRIVER_ALARMS, type, "dsm_other");
export const getBlindSpotAlarmKey = ({ type }: T.BlindSpotAlarm) =>
  getAlarmKey(names.BLIND_SPOT_ALARMS, type, "blind_spot_other");

/** Channel and storage unit numbers start at 1, and their bit indexes at 0. */
export const toOneBasedNumbers = (bits: readonly number[]): number[] => bits.map((bit) => bit + 1);

export function extractAlarms(report: T.LocationReport, edition: T.Edition): Alarm[] {
  const alarms: Alarm[] = [];
  for (const flag of report.alarms) raiseAlarm(alarms, getAlarmKey(names.FLAG_ALARMS, flag, "reserved_alarm"));
  if (edition === "2019") {
    for (const flag of report.status.flags) {
      const key = typeof flag === "string" ? names.STATUS_ALARMS[flag] : undefined;
      if (key) raiseAlarm(alarms, key);
    }
  }
  for (const item of report.items) raiseItemAlarms(alarms, item, report);
  if (alarms.length === 0) return alarms;
  for (const item of report.items) addItemDetails(alarms, item);
  return alarms;
}

function raiseItemAlarms(alarms: Alarm[], item: T.LocationItemsEntry, report: T.LocationReport): void {
  switch (item.name) {
    case "videoAlarms":
      for (const flag of item.value) raiseAlarm(alarms, getAlarmKey(names.VIDEO_ALARMS, flag, "video_other"));
      return;
    case "adas": {
      const { type, leadSpeedKmh, headwayS, departureSide, signKind, signValue } = item.value;
      return raiseSafetyAlarm(alarms, "adas", getAdasAlarmKey(item.value), item.value, report, {
        type,
        lead_speed_kmh: leadSpeedKmh,
        headway_s: headwayS,
        departure_side: departureSide || undefined,
        sign_kind: signKind || undefined,
        sign_value: signKind ? signValue : undefined,
      });
    }
    case "driver": {
      const details = { type: item.value.type, fatigue_level: item.value.fatigue || undefined };
      return raiseSafetyAlarm(alarms, "dsm", getDriverAlarmKey(item.value), item.value, report, details);
    }
    case "blindSpot":
      return raiseSafetyAlarm(alarms, "blind_spot", getBlindSpotAlarmKey(item.value), item.value, report, {
        type: item.value.type,
      });
    case "harshDriving": {
      const { type, timeThreshold, threshold1, threshold2 } = item.value;
      const details = { type, time_threshold: timeThreshold, threshold_1: threshold1, threshold_2: threshold2 };
      return raiseSafetyAlarm(alarms, "harsh_driving", "harsh_driving", item.value, report, details);
    }
    case "tyres": {
      const faults = item.value.tyres.flatMap(({ flags, position }) =>
        flags.flatMap((flag) =>
          flag === "periodic" ? [] : { key: getAlarmKey(names.TYRE_ALARMS, flag, "tyre_other"), position }
        )
      );
      for (const [key, tyres] of Map.groupBy(faults, (fault) => fault.key)) {
        raiseSafetyAlarm(alarms, "tyre", key, item.value, report, {
          tyres: tyres.map((tyre) => tyre.position).join(" "),
        });
      }
    }
  }
}

/** These items only add details to a raised alarm. They raise none, because trackers reuse their ids for other data. */
function addItemDetails(alarms: Alarm[], item: T.LocationItemsEntry): void {
  const addDetails = (key: AlarmKey, details: AlarmDetails) => {
    const alarm = alarms.find((raised) => raised.key === key);
    if (alarm) alarm.details ??= stringifyDetails(details);
  };
  switch (item.name) {
    case "overspeed":
      addDetails("overspeed", { place: item.value.place, place_id: item.value.placeId });
      return addDetails("overspeed_warning", { place: item.value.place, place_id: item.value.placeId });
    case "crossing": {
      const { place, placeId, direction } = item.value;
      return addDetails(place === "route" ? "route_crossing" : "area_crossing", {
        place,
        place_id: placeId,
        direction,
      });
    }
    case "segmentTime": {
      const { segmentId, drivingTimeS, result } = item.value;
      return addDetails("segment_time", { segment_id: segmentId, driving_time_s: drivingTimeS, result });
    }
    case "videoLost":
      return addDetails("video_lost", { channels: toOneBasedNumbers(item.value).join(" ") });
    case "videoBlocked":
      return addDetails("video_blocked", { channels: toOneBasedNumbers(item.value).join(" ") });
    case "storageFaults":
      return addDetails("video_storage_fault", { units: toOneBasedNumbers(item.value).join(" ") });
    case "abnormalDriving":
      return addDetails("abnormal_driving", { kinds: item.value.kinds.join(" "), fatigue_percent: item.value.fatigue });
  }
}

function raiseSafetyAlarm(
  alarms: Alarm[],
  family: AlarmFamily,
  key: AlarmKey,
  item: SafetyAlarm,
  report: T.LocationReport,
  familyDetails: AlarmDetails,
): void {
  // Raising an "end" item would count the alarm twice. The report's `…_phase` field records the end.
  if (item.phase === "end") return;
  const { situation, mark } = item;
  const alarm = raiseAlarm(alarms, key);
  if (alarm === undefined) return;
  if ("level" in item) alarm.level = item.level;
  alarm.details = stringifyDetails({
    ...familyDetails,
    alarm_id: item.alarmId,
    phase: item.phase,
    time: typeof situation.time === "string" ? situation.time : undefined,
    ...toSignedPosition(situation, report.status),
    altitude_m: situation.altitudeM,
    speed_kmh: situation.speedKmh,
    state: situation.state.join(" "),
    terminal_id: textOf(mark.terminalId),
    sequence: mark.sequence,
    attachment_count: mark.attachmentCount,
    mark: mark.attachmentCount > 0 ? formatMarkId(family, mark) : undefined,
  });
}

/** Appends and returns an alarm with `key`. Returns undefined if `alarms` already has that key. */
function raiseAlarm(alarms: Alarm[], key: AlarmKey): Alarm | undefined {
  if (alarms.some((raised) => raised.key === key)) return undefined;
  return alarms[alarms.push({ key }) - 1];
}

function stringifyDetails(details: AlarmDetails): Record<string, string> {
  const text: Record<string, string> = {};
  for (const [name, value] of Object.entries(details)) {
    if (value !== undefined && value !== "") text[name] = String(value);
  }
  return text;
}
