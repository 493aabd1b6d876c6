import { overlapsPeriod } from "../../shared/identity/store/mod.ts";
import { DAY_MS } from "../../shared/util/mod.ts";
import {
  containsPeriod,
  getDurationMs,
  getEnclosingPeriod,
  overlapsSignificantly,
  type Segment,
  sumMetres,
} from "./segments.ts";
import { CALIBRATION_TOLERANCE } from "./selection.ts";

const DISAGREEMENT_MIN_METRES = 5000;

/**
 * Compares `billed`, the selected segments of one odometer for one day or gap, with the other sources in `segments`.
 * Another source bounds the distance from below by its segments within that time, and from above if it covers the time.
 */
export function findDisagreement(billed: Segment[], segments: Segment[]): Segment["anomaly"] {
  const [{ odometer, date }] = billed;
  const period = getEnclosingPeriod(billed);
  const otherSegments = segments.filter((segment) =>
    segment.odometer && segment.odometer.source !== odometer?.source && overlapsPeriod(segment, period)
  );
  if (otherSegments.length === 0) return;
  // Use the odometer's own figure for the whole period, which includes any part that was billed from elsewhere.
  const ownSegments = segments.filter((segment) => segment.odometer === odometer && overlapsPeriod(segment, period));
  if (ownSegments.some(({ anomaly }) => anomaly)) return;
  const metres = sumMetres(ownSegments);
  const toleranceMetres = DISAGREEMENT_MIN_METRES + Math.abs(metres) * CALIBRATION_TOLERANCE;

  for (const [other, candidates] of Map.groupBy(otherSegments, (segment) => segment.odometer)) {
    const overlapping = candidates.filter((segment) => overlapsSignificantly(segment, period));
    const minMetres = sumMetres(overlapping.filter((segment) => !segment.anomaly && containsPeriod(period, segment)));
    // A terminal that computes its own odometer counts nothing while it is unplugged, so a long gap is no upper bound.
    const isCovered = overlapping.length > 0 && containsPeriod(getEnclosingPeriod(overlapping), period) &&
      overlapping.every((segment) => !segment.anomaly && getDurationMs(segment) <= DAY_MS);
    const maxMetres = isCovered ? sumMetres(overlapping) : Infinity;
    if (metres >= minMetres - toleranceMetres && metres <= maxMetres + toleranceMetres) continue;
    const otherKm = (metres < minMetres ? minMetres : maxMetres) / 1000;
    const figures = `${odometer?.source} measured ${metres / 1000} km and ${other?.source} measured ${otherKm} km`;
    return { reason: "sources_disagree", message: `for the ${billed[0].kind} that ends on ${date}, ${figures}.` };
  }
}
