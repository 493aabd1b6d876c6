// Converts the settlements of days and of whole vehicles into segments, which take precedence over readings.
import type { DaySettlement } from "../../../contracts/odometer_spans.ts";
import { toMetres } from "../../shared/domain/mod.ts";
import type { Period } from "../../shared/identity/store/mod.ts";
import type { ZonedCalendar } from "../../shared/util/mod.ts";
import type { Settlement } from "../statements/request.ts";
import type { BillingScope } from "./attribution.ts";
import {
  type Claim,
  containsPeriod,
  DISTANCE_TOLERANCE_METRES,
  distributeMetres,
  getDurationMs,
  getEnclosingPeriod,
  intersectPeriods,
  type Segment,
  subtractPeriods,
  sumDurationsMs,
  sumMetres,
  TIME_TOLERANCE_MS,
} from "./segments.ts";

export interface AppliedSettlements {
  /** The input segments, without the days that are settled. */
  measured: Segment[];
  settled: Segment[];
  /** The request's settlements that `settled` represents. */
  matched: Set<Settlement>;
}

/** A settled day stands for the time between its readings, or for the whole day if it has no step. */
export function getSettledDayPeriod(segments: Segment[], date: string, time: ZonedCalendar): Period {
  const period = getEnclosingPeriod(segments.filter((segment) => segment.kind === "day" && segment.date === date));
  return getDurationMs(period) > 0 ? period : time.getDayRange(date);
}

/**
 * Returns a claim of unknown distance for the unmeasured time of each day whose valid readings one of `claims` exceeds.
 * The excess may have been driven in that time, which the adjacent gaps also measure.
 */
export function listExcessClaims(segments: Segment[], claims: Claim[], time: ZonedCalendar): Claim[] {
  if (claims.length === 0) return [];
  const days = Map.groupBy(segments.filter(({ kind }) => kind === "day"), ({ date }) => date);
  return [...days].flatMap(([date, daySegments]) => {
    const validOdometers = [...Map.groupBy(daySegments, ({ odometer }) => odometer).values()]
      .filter((steps) => steps.every(({ anomaly }) => !anomaly));
    // An invalid step already explains a settlement above the valid ones.
    if (validOdometers.length === 0) return [];
    const maxMetres = Math.max(...validOdometers.map(sumMetres)) + DISTANCE_TOLERANCE_METRES;
    const period = getEnclosingPeriod(daySegments);
    if (!claims.some((claim) => (claim.metres ?? 0) > maxMetres && containsPeriod(period, claim))) return [];
    return subtractPeriods(time.getDayRange(date), [period]).filter((range) => getDurationMs(range) > TIME_TOLERANCE_MS)
      .map((range) => ({ ...range, metres: null }));
  });
}

/** `stored` are the days that an operator settled in analytics. A settlement in `requested` overrides them. */
export function applySettlements(
  segments: Segment[],
  stored: DaySettlement[],
  requested: Settlement[],
  { month, assignments, time }: BillingScope,
): AppliedSettlements {
  const periods = intersectPeriods([month], assignments);
  const days = segments.filter(({ kind }) => kind === "day");
  const settled: Segment[] = [];
  const matched = new Set<Settlement>();

  function addSettlement(
    kind: "day" | "vehicle",
    { km, reason }: { km: string | number; reason: string },
    ranges: Period[],
    isFleetShare: boolean,
  ) {
    for (const { fromMs, toMs, metres } of distributeMetres(toMetres(Number(km)), ranges)) {
      // Midnight belongs to the next day, and at the end of a month to the next statement.
      const lastMs = toMs === month.toMs || toMs === month.fromMs ? toMs - 1 : toMs;
      const date = time.formatDate(fromMs);
      settled.push({ kind, date, fromMs, toMs: lastMs, metres: metres!, settlementReason: reason, isFleetShare });
    }
  }

  for (const settlement of requested) {
    if (settlement.kind !== "day") continue;
    const ranges = intersectPeriods([getSettledDayPeriod(days, settlement.date, time)], periods);
    if (ranges.length === 0) continue;
    addSettlement("day", settlement, ranges, true);
    matched.add(settlement);
  }
  const settledDates = new Set(settled.map(({ date }) => date));
  for (const { date, km, reason } of stored.filter(({ date }) => !settledDates.has(date))) {
    addSettlement("day", { km, reason }, [getSettledDayPeriod(days, date, time)], false);
    settledDates.add(date);
  }

  const vehicleSettlement = requested.find((settlement) => settlement.kind === "vehicle");
  const dayRanges = [...days, ...settled].map(({ fromMs, toMs }) => ({ fromMs, toMs: Math.max(toMs, fromMs + 1) }));
  if (vehicleSettlement && sumDurationsMs(intersectPeriods(dayRanges, periods)) === 0) {
    addSettlement("vehicle", vehicleSettlement, periods, true);
    matched.add(vehicleSettlement);
  }
  return { measured: segments.filter(({ kind, date }) => kind !== "day" || !settledDates.has(date)), settled, matched };
}
