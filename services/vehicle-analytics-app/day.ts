import type { Source } from "../../contracts/mod.ts";
import { toMetres } from "../shared/domain/mod.ts";
import { type ClockEvidence, mergeClockEvidence, NO_CLOCK_EVIDENCE } from "./clock_faults.ts";
import type { OdometerProfile } from "./profile.ts";

/** The key of a row of daily mileage. `date` is a local date. */
export interface DayKey {
  source: Source;
  date: string;
  vehicle: string;
}

/** New readings for one row, in arrival order. */
export interface DayReadings extends DayKey {
  profiles: OdometerProfile[];
}

/** 0xFFFFFFFE in units of 0.1 km. This value means "abnormal", and 0xFFFFFFFF means "invalid". */
const SENTINEL_KM = 429_496_729.4;

/**
 * Some terminals report 0 after a reboot. As the day's minimum, 0 would count the complete odometer value as one day's
 * distance.
 */
export function isUsableKm(km: unknown): km is number {
  return typeof km === "number" && toMetres(km) > 0 && km < SENTINEL_KM;
}

export interface MileageAggregator {
  add(
    vehicle: string,
    date: string,
    km: number,
    timeMs: number,
    odometer?: { source: Source; deviceId: string },
    clock?: ClockEvidence,
  ): void;
  /** Returns the days ordered by source, date and vehicle, so that all writers acquire row locks in the same order. */
  getDays(): DayReadings[];
}

const DEFAULT_ODOMETER = { source: "JT808", deviceId: "" } as const;

const createMap = <Value>() => new Map<string, Value>();
const getSortedValues = <Value>(map: Map<string, Value>) => [...map.keys()].sort().map((key) => map.get(key)!);

export function createMileageAggregator(): MileageAggregator {
  const sources = createMap<Map<string, Map<string, DayReadings>>>();
  return {
    add(vehicle, date, km, timeMs, { source, deviceId } = DEFAULT_ODOMETER, clock = NO_CLOCK_EVIDENCE) {
      const reading = { km: toMetres(km) / 1000, timeMs };
      const vehicles = sources.getOrInsertComputed(source, createMap).getOrInsertComputed(date, createMap);
      const day = vehicles.get(vehicle);
      const profile = day?.profiles.find((profile) => profile.deviceId === deviceId);
      if (profile) {
        profile.readings.push(reading);
        profile.clock = mergeClockEvidence(profile.clock, clock);
        return;
      }
      const newProfile = { deviceId, readings: [reading], clock };
      if (day) day.profiles.push(newProfile);
      else vehicles.set(vehicle, { source, date, vehicle, profiles: [newProfile] });
    },
    getDays: () => getSortedValues(sources).flatMap(getSortedValues).flatMap(getSortedValues),
  };
}
