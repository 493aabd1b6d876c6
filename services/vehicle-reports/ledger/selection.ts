// Selects one vehicle's segments so that no time is counted twice, whichever odometers measured it.
import { overlapsPeriod } from "../../shared/identity/store/mod.ts";
import { HOUR_MS } from "../../shared/util/mod.ts";
import { NO_ODOMETER_MAX_MS, NO_ODOMETER_REASON } from "./odometers.ts";
import {
  type Claim,
  containsPeriod,
  DISTANCE_TOLERANCE_METRES,
  distributeMetres,
  getDurationMs,
  getEnclosingPeriod,
  overlapsSignificantly,
  type Segment,
  type SelectedSegment,
  subtractPeriods,
  sumDurationsMs,
  sumMetres,
  TIME_TOLERANCE_MS,
} from "./segments.ts";

/** Correct odometers of one vehicle differ by a few percent, because of tyre wear and satellite positioning. */
export const CALIBRATION_TOLERANCE = 0.05;

/** True if `other` measured more distance on a day than `preferred`, because it also covered more of that day. */
function isMoreComplete(other: Segment[], preferred: Segment[]): boolean {
  const extraMs = sumDurationsMs(subtractPeriods(getEnclosingPeriod(other), [getEnclosingPeriod(preferred)]));
  const marginMetres = Math.max(DISTANCE_TOLERANCE_METRES, sumMetres(preferred) * CALIBRATION_TOLERANCE);
  return extraMs > TIME_TOLERANCE_MS && sumMetres(other) > sumMetres(preferred) + marginMetres;
}

/** Returns the segments of one date's best odometer: valid before suspect, then complete, then in source order. */
function selectBestOdometer(daySegments: Segment[]): Segment[] {
  const odometers = [...Map.groupBy(daySegments, ({ odometer }) => odometer).values()];
  const validOdometers = odometers.filter((segments) => segments.every(({ anomaly }) => !anomaly));
  if (validOdometers.length === 0) return odometers[0];
  return validOdometers.reduce((best, other) => isMoreComplete(other, best) ? other : best);
}

function createTimeline(ledgerClaims: Claim[]) {
  const claims = [...ledgerClaims];
  const selected: SelectedSegment[] = [];

  function addSegment(segment: Segment, ranges = [{ fromMs: segment.fromMs, toMs: segment.toMs }]): void {
    selected.push({ ...segment, ranges });
    if (segment.anomaly) claims.push(...ranges.map((range) => ({ ...range, metres: null })));
    else claims.push(...distributeMetres(segment.metres, ranges));
  }

  const isUnclaimed = (segment: Segment) => !claims.some((claim) => overlapsSignificantly(claim, segment));

  const listUnclaimedRanges = (segment: Segment) =>
    subtractPeriods(segment, claims.filter((claim) => overlapsPeriod(claim, segment)))
      .filter((range) => getDurationMs(range) > TIME_TOLERANCE_MS);

  /** Returns the distance of `segment` that is not yet claimed, or undefined if the claims do not determine it. */
  function computeUnclaimedMetres(segment: Segment): number | undefined {
    const overlapping = claims.filter((claim) => overlapsSignificantly(claim, segment));
    const metres = Math.max(
      0,
      segment.metres - sumMetres(overlapping.filter((claim) => containsPeriod(segment, claim))),
    );
    const isAmbiguous = overlapping.some((claim) =>
      claim.metres === null || (claim.isShare && claim.metres !== 0) ||
      (claim.metres > DISTANCE_TOLERANCE_METRES && !containsPeriod(segment, claim))
    );
    if (!isAmbiguous) return metres;
    return metres > DISTANCE_TOLERANCE_METRES ? undefined : 0;
  }

  /** Adds the unclaimed part of `segment`. Returns false if that part's distance is ambiguous. */
  function addRemainder(segment: Segment): boolean {
    if (isUnclaimed(segment)) {
      addSegment(segment);
      return true;
    }
    const ranges = listUnclaimedRanges(segment);
    if (segment.anomaly?.reason === NO_ODOMETER_REASON && sumDurationsMs(ranges) <= NO_ODOMETER_MAX_MS) return true;
    if (ranges.length === 0) return true;
    const metres = segment.anomaly || segment.isFleetShare ? segment.metres : computeUnclaimedMetres(segment);
    if (metres !== undefined) addSegment({ ...segment, metres }, ranges);
    return metres !== undefined;
  }

  return { selected, addSegment, addRemainder, isUnclaimed };
}

function markAmbiguous(segment: Segment): Segment {
  const message = `the ${segment.odometer?.source ?? "settled"} distance of ${segment.metres / 1000} km that ends on ` +
    `${segment.date} overlaps a settlement, another statement or another odometer, so part of it may be billed twice.`;
  return { ...segment, anomaly: { reason: "overlaps_billed_distance", message } };
}

/** Compares durations in steps of six hours, so that source order decides between similar gaps. */
const compareDurations = (a: Segment, b: Segment) =>
  Math.round(getDurationMs(a) / (6 * HOUR_MS)) - Math.round(getDurationMs(b) / (6 * HOUR_MS));

function addMonth(timeline: ReturnType<typeof createTimeline>, segments: Segment[]): void {
  const days = Map.groupBy(segments.filter(({ kind }) => kind === "day"), ({ date }) => date);
  const bestDays = new Set([...days.values()].flatMap(selectBestOdometer));
  const others = segments.filter((segment) => !bestDays.has(segment) && getDurationMs(segment) > 0)
    .sort(compareDurations);
  const candidates = [...bestDays, ...others];

  const overlapping: Segment[] = [];
  for (const segment of candidates.filter(({ anomaly }) => !anomaly)) {
    if (timeline.isUnclaimed(segment)) timeline.addSegment(segment);
    else overlapping.push(segment);
  }
  const ambiguous = overlapping.filter((segment) => !timeline.addRemainder(segment)).map(markAmbiguous);
  const suspect = [...candidates.filter(({ anomaly }) => anomaly), ...ambiguous].sort(compareDurations);
  for (const segment of suspect) timeline.addRemainder(segment);
}

/**
 * Returns segments that overlap neither each other nor `ledgerClaims`, in time order. The order of precedence is:
 * `settlements`, each day's best odometer, other valid segments from short to long, and suspect segments. A segment
 * that encloses selected distance is reduced by it. Months are selected in order, so a later month never changes an
 * earlier one.
 */
export function selectSegments(segments: Segment[], settlements: Segment[], ledgerClaims: Claim[]): SelectedSegment[] {
  const timeline = createTimeline(ledgerClaims.filter(({ metres }) => metres !== null));
  const possibleClaims = ledgerClaims.filter(({ metres }) => metres === null);
  const mayBeBilled = (segment: Segment) =>
    !segment.anomaly && segment.metres > DISTANCE_TOLERANCE_METRES &&
    possibleClaims.some((claim) => overlapsSignificantly(claim, segment));
  const candidates = segments.map((segment) => mayBeBilled(segment) ? markAmbiguous(segment) : segment);
  for (const settlement of settlements) {
    if (!timeline.addRemainder(settlement)) timeline.addRemainder(markAmbiguous(settlement));
  }
  const months = Map.groupBy(candidates, ({ date }) => date.slice(0, 7));
  for (const month of [...months.keys()].sort()) addMonth(timeline, months.get(month)!);
  return timeline.selected.sort((a, b) => a.toMs - b.toMs || a.fromMs - b.fromMs);
}
