// Time ranges that carry distance, and the arithmetic on them.
import type { Source } from "../../../contracts/sources.ts";
import { ODOMETER_TOLERANCE_KM, toMetres } from "../../shared/domain/mod.ts";
import { type Period, subtractPeriod } from "../../shared/identity/store/mod.ts";
import { DAY_MS, MINUTE_MS } from "../../shared/util/mod.ts";

/** Two sources never report at the same instant, and analytics keeps readings at this resolution. */
export const TIME_TOLERANCE_MS = 10 * MINUTE_MS;
export const DISTANCE_TOLERANCE_METRES = toMetres(ODOMETER_TOLERANCE_KM);

/** The distance that a statement billed for a time range. `metres` is null if only an agreed total includes it. */
export interface Claim extends Period {
  metres: number | null;
  /** True if `metres` is only a proportional share of a distance that is known for several ranges together. */
  isShare?: boolean;
}

/** A claim of another standing statement. */
export interface LedgerClaim extends Claim {
  number: string;
}

export interface OdometerId {
  source: Source;
  device_id: string | null;
}

/** A candidate for billing: a run of steps of one odometer, a settlement, or a time without any odometer. */
export interface Segment extends Period {
  kind: "day" | "gap" | "vehicle";
  /** The local date of `toMs`. */
  date: string;
  metres: number;
  odometer?: OdometerId;
  /** Set if `metres` cannot be billed without a settlement. */
  anomaly?: { reason: string; message: string };
  settlementReason?: string;
  /** True if `metres` is only this fleet's part, so that other statements' claims are not deducted from it. */
  isFleetShare?: boolean;
}

/** A segment reduced to the time and distance that nothing else accounts for. */
export interface SelectedSegment extends Segment {
  ranges: Period[];
}

export const getDurationMs = ({ fromMs, toMs }: Period): number => toMs - fromMs;

export const sumDurationsMs = (periods: Period[]): number =>
  periods.reduce((totalMs, period) => totalMs + getDurationMs(period), 0);

export const sumMetres = (items: { metres: number | null }[]): number =>
  items.reduce((total, { metres }) => total + (metres ?? 0), 0);

const getOverlapMs = (a: Period, b: Period) => Math.min(a.toMs, b.toMs) - Math.max(a.fromMs, b.fromMs);

/** True if `a` and `b` overlap by more than the offset between the reports of two sources explains. */
export function overlapsSignificantly(a: Period, b: Period): boolean {
  const overlapMs = getOverlapMs(a, b);
  return overlapMs > 0 && overlapMs > Math.min(TIME_TOLERANCE_MS, getDurationMs(a) / 2, getDurationMs(b) / 2);
}

/** True if `outer` contains `inner`, within the same tolerance. */
export const containsPeriod = (outer: Period, inner: Period): boolean =>
  getDurationMs(inner) - getOverlapMs(outer, inner) <= Math.min(TIME_TOLERANCE_MS, getDurationMs(inner) / 2);

export const intersectPeriods = (left: Period[], right: Period[]): Period[] =>
  left.flatMap((a) =>
    right.filter((b) => getOverlapMs(a, b) > 0)
      .map((b) => ({ fromMs: Math.max(a.fromMs, b.fromMs), toMs: Math.min(a.toMs, b.toMs) }))
  );

export const subtractPeriods = ({ fromMs, toMs }: Period, others: Period[]): Period[] =>
  others.reduce((parts, other) => parts.flatMap((part) => subtractPeriod(part, other)), [{ fromMs, toMs }]);

export const getEnclosingPeriod = (periods: Period[]): Period => ({
  fromMs: Math.min(...periods.map(({ fromMs }) => fromMs)),
  toMs: Math.max(...periods.map(({ toMs }) => toMs)),
});

/** Returns the end of `periods` that `accounted` does not cover, if it is longer than a day. */
export function findSilence(periods: Period[], accounted: Period[]): Period | undefined {
  const lastPeriod = periods.at(-1);
  const silence = lastPeriod && subtractPeriods(lastPeriod, accounted).find(({ toMs }) => toMs === lastPeriod.toMs);
  return silence && getDurationMs(silence) > DAY_MS ? silence : undefined;
}

/** Divides `metres` among `ranges` in proportion to their durations. The parts sum to `metres` exactly. */
export function distributeMetres(metres: number, ranges: Period[]): Claim[] {
  let [remainingMetres, remainingMs] = [metres, sumDurationsMs(ranges)];
  return ranges.map(({ fromMs, toMs }) => {
    const share = remainingMs > 0 ? Math.round(remainingMetres * ((toMs - fromMs) / remainingMs)) : remainingMetres;
    remainingMetres -= share;
    remainingMs -= toMs - fromMs;
    return { fromMs, toMs, metres: share, isShare: ranges.length > 1 };
  });
}

/** The stored form: a flat JSON array of each claim's offset from the previous end, duration, metres and isShare. */
export const encodeClaims = (claims: Claim[]): string =>
  JSON.stringify(
    claims.flatMap((
      { fromMs, toMs, metres, isShare },
      index,
    ) => [fromMs - (claims[index - 1]?.toMs ?? 0), toMs - fromMs, metres, isShare ? 1 : 0]),
  );

export function decodeClaims(text: string): Claim[] {
  const values: number[] = JSON.parse(text);
  const claims: Claim[] = [];
  for (let index = 0; index < values.length; index += 4) {
    const fromMs = (claims.at(-1)?.toMs ?? 0) + values[index];
    claims.push({
      fromMs,
      toMs: fromMs + values[index + 1],
      metres: values[index + 2],
      isShare: values[index + 3] === 1,
    });
  }
  return claims;
}
