// Checks for times that a wrong wall clock may have produced.
import { MINUTE_MS } from "./time.ts";

/** No server has received a frame before this time. An earlier reading comes from a clock that was reset. */
export const PLAUSIBLE_TIME_MIN_MS = Date.UTC(2020, 0);

/** The difference between two servers' clocks that is still treated as normal. */
export const CLOCK_SKEW_MAX_MS = 5 * MINUTE_MS;

export const isPlausibleTime = (timeMs: number): boolean => timeMs >= PLAUSIBLE_TIME_MIN_MS;

/**
 * Returns the time after which a stored server time must have come from a clock that was ahead. Returns the maximum
 * safe integer if `nowMs` is itself implausible.
 */
export function getFutureThresholdMs(nowMs: number = Date.now()): number {
  return isPlausibleTime(nowMs) ? nowMs + CLOCK_SKEW_MAX_MS : Number.MAX_SAFE_INTEGER;
}
