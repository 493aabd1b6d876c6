import { HOUR_MS } from "../util/mod.ts";

export interface OdometerReading {
  km: number;
  timeMs: number;
}

export const ODOMETER_TOLERANCE_KM = 1;
export const SPEED_MAX_KMH = 250;

/** Readings have metre precision. Integer metres prevent 8162 − 8120.3 from becoming 41.69999999999982. */
export const toMetres = (km: number): number => Math.round(km * 1000);

export const computeDistanceKm = (fromKm: number, toKm: number): number => (toMetres(toKm) - toMetres(fromKm)) / 1000;

export type OdometerAnomaly = "went_backwards" | "too_fast";

/**
 * Returns the anomaly if one vehicle cannot report `current` after `previous`, as after an odometer reset or a terminal
 * swap. The odometer may decrease by up to 1 km, so a valid interval can have a small negative distance.
 */
export function validateOdometerInterval(
  previous: OdometerReading,
  current: OdometerReading,
): OdometerAnomaly | undefined {
  const metres = toMetres(current.km) - toMetres(previous.km);
  const toleranceMetres = toMetres(ODOMETER_TOLERANCE_KM);
  if (metres < -toleranceMetres) return "went_backwards";
  const isPlausible =
    (metres - toleranceMetres) * HOUR_MS <= toMetres(SPEED_MAX_KMH) * (current.timeMs - previous.timeMs);
  return isPlausible ? undefined : "too_fast";
}
