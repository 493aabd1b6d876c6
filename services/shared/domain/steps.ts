import type { StepAnomaly } from "../../../contracts/odometer_spans.ts";
import { HOUR_MS } from "../util/mod.ts";
import { ODOMETER_TOLERANCE_KM, type OdometerReading, toMetres } from "./odometer.ts";

export const DEFAULT_SPEED_MAX_KMH = 140;

/** A satellite-derived odometer pauses in a tunnel and then catches up, so a shorter step is allowed this duration. */
const STEP_MIN_MS = 5 * 60_000;
const FULL_SPEED_MS = 2 * HOUR_MS;
const HALF_SPEED_END_MS = 12 * HOUR_MS;
const TOLERANCE_METRES = toMetres(ODOMETER_TOLERANCE_KM);

/**
 * Returns the longest plausible step: the tolerance, plus `speedMaxKmh` for the first 2 hours, half of it until 12
 * hours, and a third of it after that.
 */
export function computeStepMaxMetres(elapsedMs: number, speedMaxKmh: number): number {
  let drivingMs = Math.max(elapsedMs, STEP_MIN_MS);
  if (elapsedMs > FULL_SPEED_MS) {
    drivingMs = FULL_SPEED_MS + (Math.min(elapsedMs, HALF_SPEED_END_MS) - FULL_SPEED_MS) / 2 +
      Math.max(0, elapsedMs - HALF_SPEED_END_MS) / 3;
  }
  return TOLERANCE_METRES + speedMaxKmh * drivingMs / 3600;
}

/** True if a vehicle could have driven `metres` in `elapsedMs`. A decrease within the tolerance is valid. */
export const isValidStep = (metres: number, elapsedMs: number, speedMaxKmh: number): boolean =>
  metres >= -TOLERANCE_METRES && metres <= computeStepMaxMetres(elapsedMs, speedMaxKmh);

/** Returns the anomaly if one odometer cannot report `current` after `previous`. */
export function validateStep(
  previous: OdometerReading,
  current: OdometerReading,
  speedMaxKmh: number,
): StepAnomaly | undefined {
  const elapsedMs = current.timeMs - previous.timeMs;
  const metres = toMetres(current.km) - toMetres(previous.km);
  if (isValidStep(metres, elapsedMs, speedMaxKmh)) return undefined;
  if (metres > 0) return "too_fast";
  const isFromZero = current.km < previous.km / 2 && isValidStep(toMetres(current.km), elapsedMs, speedMaxKmh);
  return isFromZero ? "reset_to_zero" : "went_backwards";
}
