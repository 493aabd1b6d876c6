// A profile is a sample of a day's readings: the first of each time slot, the last before an empty slot, and the day's
// lowest and highest. A reading that is omitted from the sample of some readings is also omitted from that of any
// superset, so merging is commutative, associative and idempotent.
import type { OdometerReading } from "../shared/domain/mod.ts";
import { MINUTE_MS } from "../shared/util/mod.ts";
import { type ClockEvidence, mergeClockEvidence } from "./clock_faults.ts";

/** One odometer's readings on one day. */
export interface OdometerProfile {
  /** Null for the four readings of a row that release 0.1.0 stored. */
  deviceId: string | null;
  readings: OdometerReading[];
  clock: ClockEvidence;
}

/** An operator's exclusion of the readings from `fromMs` through `toMs`. Stored as JSON: do not rename the members. */
export interface Exclusion {
  fromMs: number;
  toMs: number;
  reason: string;
}

export type ReadingExtremes = Record<"min" | "max" | "first" | "last", OdometerReading>;

/** Part of the stored format. SQLite's write cost grows with the size of a row, and so with the number of slots. */
export const SLOT_MS = 10 * MINUTE_MS;
/** Bounds the row's size. A day with two devices is already suspect. */
const DEVICES_MAX = 8;

const getSlot = (timeMs: number) => Math.floor(timeMs / SLOT_MS);

/** Returns the time from which a new last reading at `timeMs` can displace sampled readings. */
export const getTailStartMs = (timeMs: number): number => (getSlot(timeMs) - 1) * SLOT_MS;

// Ties are broken by the reading's other member, so the result does not depend on arrival order.
export const compareByTime = (a: OdometerReading, b: OdometerReading): number => a.timeMs - b.timeMs || a.km - b.km;

export const isExcluded = ({ timeMs }: OdometerReading, exclusions: readonly Exclusion[]): boolean =>
  exclusions.some(({ fromMs, toMs }) => fromMs <= timeMs && timeMs <= toMs);

/** `readings` must be ordered by `compareByTime`, and not empty. */
export function findExtremes(readings: readonly OdometerReading[]): ReadingExtremes {
  let min = readings[0];
  let max = min;
  for (const reading of readings) {
    if (reading.km < min.km) min = reading;
    if (reading.km >= max.km) max = reading;
  }
  return { min, max, first: readings[0], last: readings[readings.length - 1] };
}

/** Returns the sample of `readings`, which must be ordered by `compareByTime` and not empty. */
export function reduceReadings(readings: readonly OdometerReading[]): OdometerReading[] {
  const { min, max } = findExtremes(readings);
  const sample: OdometerReading[] = [];
  let previousSlot = NaN;
  for (const [index, reading] of readings.entries()) {
    const slot = getSlot(reading.timeMs);
    const isBeforeEmptySlot = index === readings.length - 1 || getSlot(readings[index + 1].timeMs) > slot + 1;
    const isSampled = slot !== previousSlot || isBeforeEmptySlot || reading === min || reading === max;
    if (isSampled && (index === 0 || compareByTime(sample[sample.length - 1], reading) < 0)) sample.push(reading);
    previousSlot = slot;
  }
  return sample;
}

/** Excluded readings are reduced separately, so they displace no others and an exclusion can be undone. */
function reduceWithExclusions(readings: OdometerReading[], exclusions: readonly Exclusion[]): OdometerReading[] {
  readings.sort(compareByTime);
  if (exclusions.length === 0) return reduceReadings(readings);
  const groups = Map.groupBy(readings, (reading) => isExcluded(reading, exclusions));
  return [...groups.values()].flatMap(reduceReadings).sort(compareByTime);
}

/** Returns the canonical form of `profiles`: one reduced profile per device, ordered by device id. */
export function mergeProfiles(
  profiles: readonly OdometerProfile[],
  exclusions: readonly Exclusion[],
): OdometerProfile[] {
  const deviceIds = [...new Set(profiles.map(({ deviceId }) => deviceId))].sort().slice(0, DEVICES_MAX);
  return deviceIds.map((deviceId) => {
    const parts = profiles.filter((profile) => profile.deviceId === deviceId);
    return {
      deviceId,
      readings: reduceWithExclusions(
        parts[0].readings.concat(...parts.slice(1).map((part) => part.readings)),
        exclusions,
      ),
      clock: parts.map(({ clock }) => clock).reduce(mergeClockEvidence),
    };
  });
}
