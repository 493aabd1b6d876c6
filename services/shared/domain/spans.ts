import type { StepAnomaly } from "../../../contracts/odometer_spans.ts";
import { HOUR_MS } from "../util/mod.ts";
import { computeDistanceKm, ODOMETER_TOLERANCE_KM, type OdometerReading } from "./odometer.ts";

/** A run of valid steps, or one invalid step. */
export interface ReadingSpan {
  from: OdometerReading;
  to: OdometerReading;
  anomaly?: StepAnomaly;
  /** With the anomaly "outlier", the skipped reading. The step from `from` to `to` is valid. */
  outlier?: OdometerReading;
}

export type StepValidator<Reading> = (previous: Reading, current: Reading) => StepAnomaly | undefined;

/** A longer step is a span of its own, so that a caller can see where another odometer may know more. */
const RUN_STEP_MAX_MS = HOUR_MS;

const isBelow = (reading: OdometerReading, reference: OdometerReading) =>
  computeDistanceKm(reading.km, reference.km) > ODOMETER_TOLERANCE_KM;

/**
 * Divides one odometer's time-ordered `readings` into contiguous spans. No run crosses one of `cutTimesMs`, and a step
 * that contains one is a span of its own.
 */
export function findSpans<Reading extends OdometerReading>(
  readings: readonly Reading[],
  validate: StepValidator<Reading>,
  cutTimesMs: readonly number[] = [],
): ReadingSpan[] {
  const spans: ReadingSpan[] = [];
  let run: ReadingSpan | undefined;
  // The highest reading since the last invalid step. Without it, many decreases within the tolerance would add up.
  let peak = readings[0];
  for (let index = 1; index < readings.length; index++) {
    const from = readings[index - 1];
    const to = readings[index];
    const next: Reading | undefined = readings[index + 1];
    if (next && (isBelow(to, from) || isBelow(next, to)) && !validate(from, next)) {
      spans.push({ from, to: next, anomaly: "outlier", outlier: to });
      [run, peak] = [undefined, next];
      index++;
      continue;
    }
    const anomaly = validate(from, to) ?? (isBelow(to, peak) ? "went_backwards" : undefined);
    if (anomaly || to.km > peak.km) peak = to;
    const isSeparate = anomaly || to.timeMs - from.timeMs > RUN_STEP_MAX_MS ||
      cutTimesMs.some((cutMs) => from.timeMs < cutMs && cutMs < to.timeMs);
    if (isSeparate) {
      spans.push(anomaly ? { from, to, anomaly } : { from, to });
      run = undefined;
    } else if (run && !cutTimesMs.includes(from.timeMs)) run.to = to;
    else spans.push(run = { from, to });
  }
  return spans;
}

/** True if the distance from `from` to `to` was plausibly driven. */
export const isDrivenSpan = ({ anomaly }: { anomaly?: StepAnomaly }): boolean => !anomaly || anomaly === "outlier";
