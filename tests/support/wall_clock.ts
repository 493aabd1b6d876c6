import { DAY_MS } from "../../services/shared/util/mod.ts";

export const FOUR_YEARS_AHEAD_MS = Date.now() + 1461 * DAY_MS;
export const YEAR_2002_MS = Date.UTC(2002, 0);
export const WRONG_TIMES_MS = [FOUR_YEARS_AHEAD_MS, YEAR_2002_MS];

/** Steps this thread's `Date.now` to `timeMs`, from where it keeps running, until the result is disposed. */
export function setWallClock(timeMs: number): Disposable {
  const previousNow = Date.now;
  const offsetMs = timeMs - previousNow();
  Date.now = () => previousNow() + offsetMs;
  return { [Symbol.dispose]: () => void (Date.now = previousNow) };
}
