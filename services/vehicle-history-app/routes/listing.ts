import { z } from "@hono/zod-openapi";
import { SOURCES } from "../../../contracts/mod.ts";
import {
  createParameterProblem,
  decodeCursor,
  type HttpApi,
  orderQuery,
  pageQuery,
  parseTimeRange,
  rangeQuery,
  toPage,
  vehicleParameter,
} from "../../shared/http/mod.ts";
import { DAY_MS, type ZonedCalendar } from "../../shared/util/mod.ts";
import type { HistoryContext } from "../settings.ts";
import { readFirstRows } from "../store/read.ts";
import type { HistoryQuery, HistoryStore } from "../store/store.ts";
import type { HistoryRows, RowPosition, TableName } from "../store/tables.ts";

/** The dependencies of the history routes. */
export interface HistoryRouteContext {
  api: HttpApi;
  store: HistoryStore;
  time: ZonedCalendar;
  settings: HistoryContext["settings"];
  metrics: HistoryContext["metrics"];
}

export const OPENAPI_TAGS = ["History"];
export const sourceSchema = z.enum(SOURCES);

export const vehicleRangeQuery = z.object({
  vehicle: vehicleParameter,
  source: sourceSchema.optional().describe("Filters by source, for a vehicle with two terminals."),
  ...rangeQuery,
});

export const listQuery = vehicleRangeQuery.extend({ ...pageQuery, ...orderQuery });

type ListParameters = Omit<z.infer<typeof listQuery>, "vehicle"> & { vehicle?: string };

const positionSchema = z.tuple([z.int(), z.int()]).transform(([timeMs, key]) => ({ timeMs, key }));
export const toCursorKey = ({ timeMs, key }: RowPosition) => [timeMs, key];

export function toHistoryQuery(time: ZonedCalendar, parameters: ListParameters): HistoryQuery {
  const { vehicle, source, order, cursor } = parameters;
  return { vehicle, source, order, ...parseTimeRange(time, parameters), after: decodeCursor(cursor, positionSchema) };
}

export async function readPage<Table extends TableName, Item>(
  store: HistoryStore,
  table: Table,
  query: HistoryQuery,
  limit: number,
  toItem: (row: HistoryRows[Table]) => Item,
) {
  return toPage(await readFirstRows(store, table, query, limit + 1), limit, toCursorKey, toItem);
}

/**
 * Limits routes that read a complete range in one request. The cost of a paginated list is independent of its range.
 */
export function validateRangeLength({ settings, metrics }: HistoryRouteContext, fromMs: number, toMs: number): void {
  const maxDays = settings.HISTORY_RANGE_MAX_DAYS;
  if (toMs - fromMs <= maxDays * DAY_MS) return;
  metrics.counter("vehicle_history_long_ranges_total", "Queries rejected for exceeding the range limit.").inc();
  throw createParameterProblem(
    "from",
    `the range is longer than ${maxDays} days. Shorten it, or raise HISTORY_RANGE_MAX_DAYS.`,
  );
}
