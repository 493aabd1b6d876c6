// Derives a day's figures from its stored state.
import { CLOCK_FAULTS, type ClockFault, STEP_ANOMALIES } from "../../contracts/odometer_spans.ts";
import {
  computeDistanceKm,
  findSpans,
  isDrivenSpan,
  type OdometerReading,
  type ReadingSpan,
  type StepValidator,
  toMetres,
  validateOdometerInterval,
  validateStep,
} from "../shared/domain/mod.ts";
import { getClockFault } from "./clock_faults.ts";
import {
  compareByTime,
  type Exclusion,
  findExtremes,
  isExcluded,
  type OdometerProfile,
  type ReadingExtremes,
} from "./profile.ts";

export const SUSPECT_REASONS = [
  "first_above_minimum",
  "last_below_maximum",
  ...STEP_ANOMALIES,
  ...CLOCK_FAULTS,
] as const;
export type SuspectReason = typeof SUSPECT_REASONS[number];

/** All the state of a row. */
export interface DayState {
  profiles: OdometerProfile[];
  exclusions: Exclusion[];
}

/** `isLegacy` marks a reading that release 0.1.0 stored. The readings between two of them are unknown. */
type DayReading = OdometerReading & { isLegacy?: boolean };

/** One odometer's readings on one day, without the excluded ones. It has at least one. */
export interface OdometerDay {
  deviceId: string | null;
  readings: DayReading[];
  clockFault?: ClockFault;
  validate: StepValidator<DayReading>;
}

export interface DayFigures extends ReadingExtremes {
  /** Null on a suspect day. */
  km: number | null;
  /** Null unless the day is suspect. */
  estimatedKm: number | null;
  suspectReason?: SuspectReason;
  anomalies: ReadingSpan[];
}

/** The rule of release 0.1.0, which judged a day by its four extremes. */
function validateExtremes({ min, max, first, last }: ReadingExtremes): SuspectReason | undefined {
  if (validateOdometerInterval(first, min) === "went_backwards") return "first_above_minimum";
  if (validateOdometerInterval(max, last) === "went_backwards") return "last_below_maximum";
  return validateOdometerInterval({ km: min.km, timeMs: first.timeMs }, { km: max.km, timeMs: last.timeMs });
}

/** Adds the readings of a row of release 0.1.0 to `odometer`. Their steps remain valid if they were in that release. */
function addLegacyReadings(odometer: OdometerDay, legacyReadings: OdometerReading[]): void {
  const isNew = (reading: OdometerReading) => legacyReadings.every((legacy) => compareByTime(legacy, reading) !== 0);
  odometer.readings = [
    ...legacyReadings.map((reading) => ({ ...reading, isLegacy: true })),
    ...odometer.readings.filter(isNew),
  ]
    .sort(compareByTime);
  const wasValid = !validateExtremes(findExtremes(legacyReadings));
  const { validate } = odometer;
  odometer.validate = (previous, current) => {
    const isAccepted = previous.isLegacy && current.isLegacy
      ? wasValid
      : (previous.isLegacy || current.isLegacy) && !validateOdometerInterval(previous, current);
    return isAccepted ? undefined : validate(previous, current);
  };
}

/** Returns the day's odometers, ordered by their first reading. Readings without a device join the first one. */
export function listOdometerDays({ profiles, exclusions }: DayState, speedMaxKmh: number): OdometerDay[] {
  const odometers = profiles.map(({ deviceId, readings, clock }): OdometerDay => ({
    deviceId,
    readings: exclusions.length === 0 ? readings : readings.filter((reading) => !isExcluded(reading, exclusions)),
    clockFault: getClockFault(clock),
    validate: (previous, current) => validateStep(previous, current, speedMaxKmh),
  })).filter(({ readings }) => readings.length > 0).sort((a, b) => compareByTime(a.readings[0], b.readings[0]));
  const legacy = odometers.find(({ deviceId }) => deviceId === null);
  if (!legacy) return odometers;
  const identified = odometers.filter((odometer) => odometer !== legacy);
  addLegacyReadings(identified[0] ?? legacy, legacy.readings);
  return identified.length > 0 ? identified : odometers;
}

/** Sums the valid steps. Where two devices overlap in time, only the earlier one counts. */
function estimateKm(odometers: OdometerDay[]): number {
  let [metres, coveredToMs] = [0, -Infinity];
  for (const { readings, validate } of odometers) {
    const spans = findSpans(readings.filter(({ timeMs }) => timeMs >= coveredToMs), validate);
    for (const { from, to } of spans.filter(isDrivenSpan)) metres += toMetres(to.km) - toMetres(from.km);
    coveredToMs = Math.max(coveredToMs, readings.at(-1)!.timeMs);
  }
  return Math.max(0, metres) / 1000;
}

/** Returns undefined if the day has no readings. */
export function evaluateDay(odometers: OdometerDay[]): DayFigures | undefined {
  if (odometers.length === 0) return undefined;
  const readings = odometers.length === 1
    ? odometers[0].readings
    : odometers.flatMap(({ readings }) => readings).sort(compareByTime);
  const extremes = findExtremes(readings);
  const anomalies = odometers.flatMap(({ readings, validate }, index): ReadingSpan[] => {
    const invalidSteps = findSpans(readings, validate).filter(({ anomaly }) => anomaly);
    if (index === 0) return invalidSteps;
    return [
      { from: odometers[index - 1].readings.at(-1)!, to: readings[0], anomaly: "device_changed" },
      ...invalidSteps,
    ];
  });
  let extremesReason = validateExtremes(extremes);
  if (extremesReason === "too_fast" && !readings.some(({ isLegacy }) => isLegacy)) extremesReason = undefined;
  const suspectReason = odometers.find(({ clockFault }) => clockFault)?.clockFault ??
    (odometers.length > 1 ? "device_changed" : extremesReason ?? anomalies[0]?.anomaly);
  return {
    ...extremes,
    km: suspectReason ? null : computeDistanceKm(extremes.min.km, extremes.max.km),
    estimatedKm: suspectReason ? estimateKm(odometers) : null,
    suspectReason,
    anomalies,
  };
}
