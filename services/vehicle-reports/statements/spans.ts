// Reads the odometer spans that a statement is computed from.
import { ODOMETER_SPANS_PATH, type SpanRequest, type VehicleSpans } from "../../../contracts/odometer_spans.ts";
import type { ApiClient } from "../../shared/http/mod.ts";
import type { Period } from "../../shared/identity/store/mod.ts";
import { DAY_MS, type ZonedCalendar } from "../../shared/util/mod.ts";

/** The previous days show which odometer the previous month ended with. */
const LOOKBACK_MS = 2 * DAY_MS;
/** With the month, these two must stay within the 366 days that analytics accepts. */
const LOOKBACK_MAX_MS = 240 * DAY_MS;
const LOOKAHEAD_MS = 90 * DAY_MS;
const CUT_TIMES_MAX = 1000;

export interface SpanQuery {
  vehicle: string;
  assignments: Period[];
  /** The claims of other statements on this vehicle. */
  ledgerClaims: Period[];
}

async function fetchSpans(analytics: ApiClient, body: SpanRequest): Promise<VehicleSpans[]> {
  const items: VehicleSpans[] = [];
  let cursor: string | undefined;
  do {
    const page = await analytics.fetchJson<{ items: VehicleSpans[]; next_cursor: string | null }>(ODOMETER_SPANS_PATH, {
      body: { ...body, cursor },
    });
    items.push(...page.items);
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  return items;
}

function listCutTimes({ assignments, ledgerClaims }: SpanQuery, month: Period): number[] {
  const listBounds = (periods: Period[]) => periods.flatMap(({ fromMs, toMs }) => [fromMs, toMs]);
  const cutTimes = listBounds([...assignments, ...ledgerClaims])
    .filter((timeMs) => timeMs > month.fromMs && timeMs < month.toMs);
  return [...new Set(cutTimes)].slice(0, CUT_TIMES_MAX).sort((a, b) => a - b);
}

/** Returns the start of the earliest step with distance during which another odometer may have reported. */
function findEarliestStepMs({ odometers }: VehicleSpans): number {
  if (odometers.length < 2) return Infinity;
  const steps = odometers.flatMap(({ spans: [span] }) => span && span.to.km !== span.from.km ? [span] : []);
  return Math.min(...steps.map(({ from }) => from.time_ms));
}

/**
 * Returns the spans of `month` by vehicle key. The range is extended for a vehicle whose first step began earlier, and
 * for one that left the fleet, because the step across the end of its assignment can end in a later month.
 */
export async function fetchMonthSpans(
  analytics: ApiClient,
  queries: SpanQuery[],
  month: Period,
  time: ZonedCalendar,
): Promise<Map<string, VehicleSpans>> {
  const spansByVehicle = new Map<string, VehicleSpans>();
  async function fetchRange(rangeQueries: SpanQuery[], fromMs: number, toMs: number): Promise<void> {
    if (rangeQueries.length === 0) return;
    const vehicles = rangeQueries.map((query) => ({
      vehicle: query.vehicle,
      cut_times_ms: listCutTimes(query, month),
    }));
    const items = await fetchSpans(analytics, {
      vehicles,
      from: time.formatDate(fromMs),
      to: time.formatDate(toMs - 1),
    });
    for (const item of items) spansByVehicle.set(item.vehicle, item);
  }

  const fromMs = month.fromMs - LOOKBACK_MS;
  await fetchRange(queries, fromMs, month.toMs);
  const getStartMs = ({ vehicle }: SpanQuery) =>
    Math.max(month.fromMs - LOOKBACK_MAX_MS, Math.min(fromMs, findEarliestStepMs(spansByVehicle.get(vehicle)!)));
  const leavesFleet = ({ assignments }: SpanQuery) =>
    assignments.some(({ toMs }) => toMs > month.fromMs && toMs <= month.toMs);
  const extended = queries.filter((query) => getStartMs(query) < fromMs || leavesFleet(query));
  const toMs = month.toMs + (extended.some(leavesFleet) ? LOOKAHEAD_MS : 0);
  await fetchRange(extended, Math.min(...extended.map(getStartMs)), toMs);
  return spansByVehicle;
}
