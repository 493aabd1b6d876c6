/** Converts alarm units (报警数据) to alarms. The level, the flags and the fault code lists are independent. */
import type { Alarm } from "../../contracts/report.ts";
import type { AlarmKey } from "../../contracts/telemetry.ts";
import type { AlarmData } from "./codec.gen.ts";
import { appendReadings, getListItems, type ReadingList, type TypedTelemetryFields } from "./telemetry_lists.ts";

const THERMAL_EVENT_LEVEL = 4;
/** Detects 0xFFFFFFFE and 0xFFFFFFFF. The flag word has no defined sentinel, but these would raise every alarm. */
const SENTINEL_MIN_FLAGS = 31;

/** Sets the alarm level and fault codes in `fields`. Returns the alarms, or undefined if `units` have no valid data. */
export function addAlarms(fields: TypedTelemetryFields, units: AlarmData[]): Alarm[] | undefined {
  if (units.length === 0) return undefined;
  let hasValidFlags = false;
  // Keyed by flag name, or by bit number for reserved bits.
  const levels = new Map<AlarmKey | number, number | undefined>();
  for (const unit of units) {
    if (typeof unit.level === "number") fields.alarm_level = Math.max(fields.alarm_level ?? 0, unit.level);
    fields.battery_fault_codes = appendReadings(fields.battery_fault_codes, unit.batteryFaults);
    fields.motor_fault_codes = appendReadings(fields.motor_fault_codes, unit.motorFaults);
    fields.engine_fault_codes = appendReadings(fields.engine_fault_codes, unit.engineFaults);
    fields.other_fault_codes = appendReadings(fields.other_fault_codes, unit.otherFaults);
    if (unit.flags.length < SENTINEL_MIN_FLAGS) {
      hasValidFlags = true;
      for (const flag of unit.flags) levels.set(flag, levels.get(flag));
    }
    for (const { flag, level } of getListItems(unit.flagLevels ?? [])) {
      if (typeof level === "number" && level > 0) levels.set(flag, Math.max(level, levels.get(flag) ?? 0));
    }
  }

  const alarms = buildFlagAlarms(levels);
  addFaultAlarm(alarms, "battery_fault", fields.battery_fault_codes);
  addFaultAlarm(alarms, "motor_fault", fields.motor_fault_codes);
  addFaultAlarm(alarms, "engine_fault", fields.engine_fault_codes);
  addFaultAlarm(alarms, "other_fault", fields.other_fault_codes);
  const level = fields.alarm_level;
  if (level && alarms.length === 0) alarms.push({ key: "unspecified_alarm" satisfies AlarmKey, level });
  return hasValidFlags || level !== undefined || alarms.length > 0 ? alarms : undefined;
}

function buildFlagAlarms(levels: Map<AlarmKey | number, number | undefined>): Alarm[] {
  const alarms: Alarm[] = [];
  const reservedBits: number[] = [];
  for (const [key, reportedLevel] of levels) {
    const level = key === "battery_thermal_event" ? THERMAL_EVENT_LEVEL : reportedLevel;
    if (typeof key === "number") reservedBits.push(key);
    else alarms.push(level === undefined ? { key } : { key, level });
  }
  if (reservedBits.length === 0) return alarms;
  return [...alarms, { key: "reserved_alarm" satisfies AlarmKey, details: { bits: reservedBits.join(",") } }];
}

function addFaultAlarm(alarms: Alarm[], key: AlarmKey, codes: ReadingList | undefined): void {
  if (!codes?.length) return;
  alarms.push({ key, details: { codes: codes.map((code) => `0x${code?.toString(16).padStart(8, "0")}`).join(",") } });
}
