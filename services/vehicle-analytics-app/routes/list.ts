import { z } from "@hono/zod-openapi";
import {
  createPageSchema,
  createParameterProblem,
  decodeCursor,
  defineJsonResponses,
  orderQuery,
  pageQuery,
  parseTimeRange,
  rangeQuery,
  toPage,
  vehicleParameter,
} from "../../shared/http/mod.ts";
import { ALL_TIME, overlapsPeriod, type Period } from "../../shared/identity/store/mod.ts";
import type { ZonedCalendar } from "../../shared/util/mod.ts";
import { listVehicleDays, type MileageQuery } from "../list.ts";
import { ALL_METRIC_KEYS, listMetricKeys } from "../metric_keys.ts";
import { findCompleteFromDate } from "../retention.ts";
import type { MetricRow } from "../table.ts";
import {
  dateSchema,
  fleetParameter,
  MILEAGE_PATH,
  type MileageRouteContext,
  OPENAPI_TAGS,
  sourceSchema,
  withDatabase,
} from "./common.ts";
import { mileageSchema, toMileageItems } from "./item.ts";

const MAX_TIME_MS = Date.UTC(9999, 0);
const FLEET_SCAN_MIN_DAYS = 200;

const listQuery = z.object({
  vehicle: vehicleParameter.optional(),
  fleet: fleetParameter,
  source: sourceSchema.optional().describe("Only this source's readings, without settlements."),
  date: dateSchema.optional().describe("One day, as an alternative to from and to."),
  ...rangeQuery,
  ...orderQuery,
  ...pageQuery,
});
const cursorSchema = z.tuple([dateSchema, z.string()]);

type DayQuery = Omit<MileageQuery, "metricKey">;

/** Returns the first and last date that the query's time range overlaps. */
function readDates(time: ZonedCalendar, query: z.infer<typeof listQuery>): { fromDate?: string; toDate?: string } {
  if (query.date) {
    if (query.from || query.to) throw createParameterProblem("date", "specify either date, or from and to.");
    return { fromDate: query.date, toDate: query.date };
  }
  const { fromMs, toMs } = parseTimeRange(time, query);
  const toClampedDate = (timeMs: number) => time.formatDate(Math.max(0, Math.min(timeMs, MAX_TIME_MS)));
  return {
    fromDate: fromMs === undefined ? undefined : toClampedDate(fromMs),
    toDate: toMs === undefined ? undefined : toClampedDate(toMs - 1),
  };
}

const getDayKey = ([row]: MetricRow[]): [string, string] => [row.stat_date, row.vehicle];

/** Lists the days on which a vehicle was assigned to `fleet` at any time. */
async function listFleetDays(
  { time, store, listAssignments }: MileageRouteContext,
  fleet: string,
  metricKeys: string[],
  query: DayQuery,
): Promise<MetricRow[][]> {
  const fromMs = query.fromDate ? time.getDayRange(query.fromDate).fromMs : ALL_TIME.fromMs;
  const toMs = query.toDate ? time.getDayRange(query.toDate).toMs : ALL_TIME.toMs;
  const assignments = Map.groupBy(await listAssignments(fleet, { fromMs, toMs }), ({ vehicle }) => vehicle);
  const scan = { ...query, vehicles: [...assignments.keys()].sort() };
  const dayRanges = new Map<string, Period>();
  const fleetDays: MetricRow[][] = [];
  while (true) {
    const days = await listVehicleDays(store.list, metricKeys, scan);
    fleetDays.push(...days.filter(([{ stat_date, vehicle }]) => {
      const dayRange = dayRanges.getOrInsertComputed(stat_date, time.getDayRange);
      return assignments.get(vehicle)?.some((assignment) => overlapsPeriod(assignment, dayRange));
    }));
    if (days.length < scan.limit || fleetDays.length >= query.limit) return fleetDays;
    scan.after = getDayKey(days.at(-1)!);
    scan.limit = Math.max(scan.limit, FLEET_SCAN_MIN_DAYS);
  }
}

export function addListRoutes(routeContext: MileageRouteContext): void {
  const { context, time, store } = routeContext;
  context.api.openapi({
    method: "get",
    path: MILEAGE_PATH,
    tags: OPENAPI_TAGS,
    summary: "Daily mileage of a vehicle, a fleet or all vehicles",
    request: { query: listQuery },
    responses: defineJsonResponses(
      "One item per vehicle and day with readings or a settlement, by date and then vehicle.",
      createPageSchema(mileageSchema),
    ),
  }, async (c) => {
    const query = c.req.valid("query");
    const { vehicle, fleet, source, limit } = query;
    if (vehicle && fleet) throw createParameterProblem("fleet", "specify either vehicle or fleet.");
    const dayQuery = {
      vehicles: vehicle ? [vehicle] : undefined,
      ...readDates(time, query),
      after: decodeCursor(query.cursor, cursorSchema),
      descending: query.order === "desc",
      limit: limit + 1,
    };
    const metricKeys = source ? listMetricKeys(source) : ALL_METRIC_KEYS;
    const page = await withDatabase(routeContext, async () => {
      const days = fleet
        ? await listFleetDays(routeContext, fleet, metricKeys, dayQuery)
        : await listVehicleDays(store.list, metricKeys, dayQuery);
      const { items, next_cursor } = toPage(days, limit, getDayKey, (rows) => rows);
      return { items: await toMileageItems(routeContext, items), next_cursor };
    });
    return c.json(page, 200);
  });

  context.api.openapi({
    method: "get",
    path: `${MILEAGE_PATH}/coverage`,
    tags: OPENAPI_TAGS,
    summary: "The date from which daily mileage is complete",
    responses: defineJsonResponses(
      "whole_from is null if retention has removed nothing.",
      z.object({ whole_from: dateSchema.nullable() }),
    ),
  }, async (c) => {
    const date = await withDatabase(routeContext, async () => findCompleteFromDate(await store.database.ready()));
    return c.json({ whole_from: date ?? null }, 200);
  });
}
