// The findings of one vehicle.
import type { JobFinding } from "../../../contracts/report_job.ts";
import type { Period } from "../../shared/identity/store/mod.ts";
import type { ZonedCalendar } from "../../shared/util/mod.ts";
import type { BillingScope } from "./attribution.ts";
import { findDisagreement } from "./disagreement.ts";
import {
  intersectPeriods,
  type LedgerClaim,
  overlapsSignificantly,
  type Segment,
  type SelectedSegment,
  subtractPeriods,
  sumMetres,
} from "./segments.ts";
import { getSettledDayPeriod } from "./settlements.ts";

/** The selected segments of one day, gap or vehicle, which one settlement replaces. */
export interface UnsettledGroup {
  group: SelectedSegment[];
  anomaly: NonNullable<Segment["anomaly"]>;
}

export const getSubject = ({ kind, date }: Segment, vehicle: string) => ({
  kind,
  vehicle,
  date: kind === "vehicle" ? undefined : date,
});

export const formatPeriods = (periods: Period[], time: ZonedCalendar): JobFinding["periods"] =>
  periods.map(({ fromMs, toMs }) => ({ from_time: time.format(fromMs), to_time: time.format(toMs) }));

/** Returns a finding if other statements have billed distance that would otherwise be on this statement. */
export function findOmission(expected: SelectedSegment[], competingClaims: LedgerClaim[]): Segment["anomaly"] {
  const ranges = expected.filter(({ metres, anomaly }) => metres > 0 || anomaly).flatMap(({ ranges }) => ranges);
  const claims = competingClaims.filter((claim) => ranges.some((range) => overlapsSignificantly(range, claim)));
  if (claims.length === 0) return;
  const numbers = [...new Set(claims.map(({ number }) => number))].join(", ");
  const remedy = "Correct that statement first, or confirm that this one omits the distance.";
  return { reason: "already_billed", message: `${numbers} already billed distance of this fleet and month. ${remedy}` };
}

/** A step over a whole month that no statement covers may have been billed outside this service. */
function findUnbilledMonth(segment: SelectedSegment, { month, time }: BillingScope): Segment["anomaly"] {
  const previousMonthStartMs = time.getDayRange(`${time.formatDate(month.fromMs - 1).slice(0, 7)}-01`).fromMs;
  const spansMonth = segment.ranges.some(({ fromMs, toMs }) => fromMs < previousMonthStartMs && toMs >= month.fromMs);
  if (!spansMonth || segment.metres <= 0) return;
  const message = `the gap of ${segment.metres / 1000} km that ends on ${segment.date} spans a month without readings.`;
  return { reason: "spans_month_without_readings", message };
}

/** `segments` are all segments of the vehicle, including those that were not selected. */
export function findAnomaly(group: SelectedSegment[], segments: Segment[], scope: BillingScope): Segment["anomaly"] {
  const odometers = Map.groupBy(group, ({ odometer }) => odometer).values();
  return group.find(({ anomaly }) => anomaly)?.anomaly ?? findUnbilledMonth(group[0], scope) ??
    odometers.map((billed) => findDisagreement(billed, segments)).find(Boolean);
}

/**
 * Returns a finding for each of `unsettled`, with the time that its settlement will stand for. A gap that overlaps an
 * unsettled day is deferred until that day is settled, so that no time is settled twice.
 */
export function listSettlementFindings(
  vehicle: string,
  unsettled: UnsettledGroup[],
  segments: Segment[],
  ledgerClaims: LedgerClaim[],
  { month, assignments, time }: BillingScope,
): JobFinding[] {
  const getDayRanges = (date: string) =>
    intersectPeriods(intersectPeriods([getSettledDayPeriod(segments, date, time)], [month]), assignments)
      .flatMap((range) => subtractPeriods(range, ledgerClaims));
  const dayRanges = unsettled.flatMap(({ group: [{ kind, date }] }) => kind === "day" ? getDayRanges(date) : []);
  return unsettled.flatMap(({ group, anomaly }) => {
    const [first] = group;
    const ranges = first.kind === "day" ? getDayRanges(first.date) : group.flatMap(({ ranges }) => ranges);
    const overlapsDay = ranges.some((range) => dayRanges.some((dayRange) => overlapsSignificantly(range, dayRange)));
    if (first.kind === "gap" && overlapsDay) return [];
    // The step across an outlier is itself plausible.
    const validSegments = group.filter(({ anomaly }) => !anomaly || anomaly.reason === "outlier");
    const estimated_km = validSegments.length > 0 ? sumMetres(validSegments) / 1000 : undefined;
    return [{ ...getSubject(first, vehicle), ...anomaly, estimated_km, periods: formatPeriods(ranges, time) }];
  });
}
