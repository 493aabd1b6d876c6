/** A half-open time range: `fromMs` is included and `toMs` is not. */
export interface Period {
  fromMs: number;
  toMs: number;
}

/** Both are stored: `fromMs` of a period that covers all earlier time, and `toMs` of one with no end (year 10000). */
export const UNBOUNDED_FROM_MS = 0;
export const UNBOUNDED_TO_MS = 253_402_300_800_000;

export const ALL_TIME: Readonly<Period> = { fromMs: UNBOUNDED_FROM_MS, toMs: UNBOUNDED_TO_MS };

export const overlapsPeriod = (a: Period, b: Period): boolean => a.fromMs < b.toMs && b.fromMs < a.toMs;

export const findPeriodAt = <Item extends Period>(periods: readonly Item[], timeMs: number): Item | undefined =>
  periods.find(({ fromMs, toMs }) => fromMs <= timeMs && timeMs < toMs);

/** Returns the parts of `period` that lie outside `range`. */
export function subtractPeriod<Item extends Period>(period: Item, range: Period): Item[] {
  if (!overlapsPeriod(period, range)) return [period];
  return [{ ...period, toMs: range.fromMs }, { ...period, fromMs: range.toMs }]
    .filter(({ fromMs, toMs }) => fromMs < toMs);
}

/** Sorts `periods` by start time, and joins adjacent ones for which `getKey` returns the same value. */
export function mergePeriods<Item extends Period>(periods: Item[], getKey: (period: Item) => string): Item[] {
  const merged: Item[] = [];
  for (const period of periods.toSorted((a, b) => a.fromMs - b.fromMs || (getKey(a) < getKey(b) ? -1 : 1))) {
    const index = merged.findLastIndex((other) => other.toMs === period.fromMs && getKey(other) === getKey(period));
    if (index < 0) merged.push(period);
    else merged[index] = { ...merged[index], toMs: period.toMs };
  }
  return merged;
}
