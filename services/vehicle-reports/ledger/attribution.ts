// Decides which fleet and month a segment is billed to.
import type { Period } from "../../shared/identity/store/mod.ts";
import type { ZonedCalendar } from "../../shared/util/mod.ts";
import {
  DISTANCE_TOLERANCE_METRES,
  getEnclosingPeriod,
  intersectPeriods,
  type SelectedSegment,
  sumDurationsMs,
  TIME_TOLERANCE_MS,
} from "./segments.ts";

/** One vehicle on one statement. */
export interface BillingScope {
  month: Period;
  /** The vehicle's assignments to the statement's fleet, not clipped to `month`. */
  assignments: Period[];
  time: ZonedCalendar;
}

/** Returns the part of `segment` that the statement bills, or undefined if it belongs to another fleet or month. */
export function attributeSegment(
  segment: SelectedSegment,
  { month, assignments, time }: BillingScope,
): SelectedSegment | undefined {
  // Two readings with the same time still have a step between them.
  const ranges = segment.fromMs < segment.toMs ? segment.ranges : [{ fromMs: segment.toMs, toMs: segment.toMs + 1 }];
  const assignedRanges = intersectPeriods(ranges, assignments);
  if (assignedRanges.length === 0) return;

  // A step is billed in the month in which it ends, or in which the assignment ends if that is earlier.
  const lastAssignedMs = getEnclosingPeriod(assignedRanges).toMs;
  const assignment = assignments.findLast(({ fromMs }) => fromMs < lastAssignedMs)!;
  const billingTimeMs = Math.min(segment.toMs, assignment.toMs - 1);
  if (billingTimeMs < month.fromMs || billingTimeMs >= month.toMs) return;

  const assignedMs = sumDurationsMs(assignedRanges);
  const unassignedMs = sumDurationsMs(ranges) - assignedMs;
  const isShared = Math.min(assignedMs, unassignedMs) > TIME_TOLERANCE_MS &&
    (segment.anomaly !== undefined || segment.metres > DISTANCE_TOLERANCE_METRES);
  if (!isShared) {
    const endsInFleet = lastAssignedMs === ranges.at(-1)?.toMs;
    return assignedMs > unassignedMs || (assignedMs === unassignedMs && endsInFleet) ? segment : undefined;
  }
  const message = `${segment.metres / 1000} km were driven from ${time.format(segment.fromMs)} to ` +
    `${time.format(segment.toMs)}, but the vehicle was in this fleet for only part of that time.`;
  return { ...segment, ranges: assignedRanges, anomaly: segment.anomaly ?? { reason: "crosses_assignment", message } };
}
