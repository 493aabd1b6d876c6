import { SOURCES } from "../../contracts/mod.ts";
import { compareNewestFirst, hasPosition, type RetainedReport } from "./reports.ts";
import { getLastSeenMs, type VehicleState } from "./state.ts";

/**
 * A vehicle's fleet map row. Stored separately, so that a fleet query does not read large fields like cell voltages.
 */
export type VehicleSummary = [lastSeenMs: number, ...rest: (number | boolean | null)[]];

export const SUMMARY_COLUMNS = [
  "last_seen_ms",
  "position_time_ms",
  "latitude",
  "longitude",
  "position_valid",
  "speed_kmh",
  "direction_deg",
  "alarm_count",
] as const;

export function serializeSummary(state: VehicleState): string {
  let position: RetainedReport | undefined;
  let alarmCount = 0;
  for (const source of SOURCES) {
    const reports = state[source]?.reports;
    if (!reports) continue;
    const located = reports.find(hasPosition);
    if (located && (!position || compareNewestFirst(located, position) < 0)) position = located;
    alarmCount += reports.find((report) => report.alarms)?.alarms?.length ?? 0;
  }
  const { latitude, longitude, position_valid, speed_kmh, direction_deg } = position?.fields ?? {};
  const fix = [position?.eventTimeMs, latitude, longitude, position_valid, speed_kmh, direction_deg];
  return JSON.stringify([getLastSeenMs(state), ...fix, alarmCount]);
}
