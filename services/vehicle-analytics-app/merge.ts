import type { ClockFault } from "../../contracts/odometer_spans.ts";
import { validateStep } from "../shared/domain/mod.ts";
import { getClockFault, mergeClockEvidence } from "./clock_faults.ts";
import type { DayKey, DayReadings } from "./day.ts";
import { type DayState, evaluateDay, listOdometerDays } from "./evaluation.ts";
import { compareByTime, getTailStartMs, mergeProfiles, reduceReadings } from "./profile.ts";
import { decodeProfileTail, encodeProfiles } from "./profile_codec.ts";
import {
  type AppendedDay,
  type EvaluatedDay,
  lockRowHeads,
  lockRows,
  type RowGroup,
  type RowHead,
  writeAppendedDays,
  writeDays,
} from "./row_writes.ts";
import { readDayState } from "./table.ts";

export interface DetectedClockFault extends DayKey {
  deviceId: string | null;
  fault: ClockFault;
}

/** Reduces `state` to its canonical form and derives its figures. */
export function evaluateState(vehicle: string, { profiles, exclusions }: DayState, speedMaxKmh: number): EvaluatedDay {
  const state = { profiles: mergeProfiles(profiles, exclusions), exclusions };
  return { vehicle, state, figures: evaluateDay(listOdometerDays(state, speedMaxKmh)) };
}

/**
 * The fast path for live reports, whose cost does not grow during the day. It applies if the day is `ok` and the new
 * readings continue it with valid steps that do not decrease. The row is then the same as `evaluateState` would give.
 */
function tryAppend(head: RowHead, { vehicle, profiles }: DayReadings, speedMaxKmh: number): AppendedDay | undefined {
  if (head.ok_max_km === null || !head.profile || profiles.length > 1) return undefined;
  const { deviceId, readings, clock } = profiles[0];
  if (readings.length > 1) readings.sort(compareByTime);
  const tail = decodeProfileTail(head.profile, getTailStartMs(readings[0].timeMs));
  if (tail?.deviceId !== deviceId || readings[0].timeMs < tail.readings[tail.readings.length - 1].timeMs) {
    return undefined;
  }
  // The tail can be reduced alone only if it contains the day's maximum, and its minimum is its first reading.
  if (tail.readings[tail.readings.length - 1].km !== Number(head.ok_max_km)) return undefined;
  for (const reading of readings) tail.readings.push(reading);
  if (tail.readings.some(({ km }, index, all) => index > 0 && km < all[index - 1].km)) return undefined;
  tail.clock = mergeClockEvidence(tail.clock, clock);
  if (getClockFault(tail.clock)) return undefined;
  tail.readings = reduceReadings(tail.readings);
  for (let index = 1; index < tail.readings.length; index++) {
    if (validateStep(tail.readings[index - 1], tail.readings[index], speedMaxKmh)) return undefined;
  }
  return {
    vehicle,
    last: readings[readings.length - 1],
    profile: encodeProfiles([tail]),
    unchangedByteCount: tail.older?.bytes.length ?? 0,
  };
}

/** Merges `days`, which share the source and date of `group`. Returns the clock faults that their rows did not have. */
export async function mergeDays(
  group: RowGroup,
  days: readonly DayReadings[],
  speedMaxKmh: number,
  cachedHeads?: Map<string, RowHead>,
): Promise<DetectedClockFault[]> {
  const uncachedVehicles = days.map(({ vehicle }) => vehicle).filter((vehicle) => !cachedHeads?.has(vehicle));
  const findStoredHead = await lockRowHeads(group, uncachedVehicles);
  const findHead = (vehicle: string) => cachedHeads?.get(vehicle) ?? findStoredHead(vehicle);
  const appendedDays: AppendedDay[] = [];
  const otherDays: DayReadings[] = [];
  for (const day of days) {
    const head = findHead(day.vehicle);
    const appendedDay = head && tryAppend(head, day, speedMaxKmh);
    if (appendedDay) appendedDays.push(appendedDay);
    else otherDays.push(day);
  }
  if (cachedHeads) {
    for (const { vehicle, profile, last } of appendedDays) {
      cachedHeads.set(vehicle, { vehicle, profile, ok_max_km: last.km });
    }
  }
  await writeAppendedDays(group, appendedDays);

  const findRow = await lockRows(group, otherDays.map(({ vehicle }) => vehicle).filter(findHead));
  const writes = { insert: [] as EvaluatedDay[], update: [] as EvaluatedDay[] };
  const faults: DetectedClockFault[] = [];
  for (const { vehicle, profiles, source, date } of otherDays) {
    cachedHeads?.delete(vehicle);
    const row = findRow(vehicle);
    const stored = row ? readDayState(row) : { profiles: [], exclusions: [] };
    const day = evaluateState(vehicle, { ...stored, profiles: [...stored.profiles, ...profiles] }, speedMaxKmh);
    writes[row ? "update" : "insert"].push(day);
    if (stored.profiles.some(({ clock }) => getClockFault(clock))) continue;
    for (const { deviceId, clock } of day.state.profiles) {
      const fault = getClockFault(clock);
      if (fault) faults.push({ source, date, vehicle, deviceId, fault });
    }
  }
  await writeDays(group, "update", writes.update);
  await writeDays(group, "insert", writes.insert);
  return faults;
}
