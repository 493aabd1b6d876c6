import { z } from "@hono/zod-openapi";
import { getTelemetryKeyInfo } from "../../../contracts/mod.ts";
import { createPageSchema, defineJsonResponses, HttpProblem, toPage } from "../../shared/http/mod.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, type ZonedCalendar } from "../../shared/util/mod.ts";
import { readBuckets, type TelemetryBucket } from "../derive/buckets.ts";
import { readSlices } from "../store/read.ts";
import type { HistoryQuery } from "../store/store.ts";
import {
  type HistoryRouteContext,
  listQuery,
  OPENAPI_TAGS,
  readPage,
  sourceSchema,
  toHistoryQuery,
  validateRangeLength,
} from "./listing.ts";

const PATH = "/api/v1/telemetry";
const UNIT_MS: Record<string, number> = { s: 1000, m: MINUTE_MS, h: HOUR_MS, d: DAY_MS };

const telemetryQuery = listQuery.extend({
  key: z.string({ error: "specify a telemetry key, such as soc_percent" })
    .refine(getTelemetryKeyInfo, "there is no such telemetry key. docs/reference/telemetry.md lists the keys")
    .describe("A telemetry key."),
  interval: z.string().regex(/^[1-9]\d{0,4}[smhd]$/, "use a duration such as 30s, 5m, 1h or 1d")
    .transform((text) => parseInt(text) * UNIT_MS[text.slice(-1)])
    .refine(
      (intervalMs) => DAY_MS % intervalMs === 0,
      "use a duration that divides a day evenly, such as 30s, 5m, 1h or 1d",
    )
    .optional().describe("Aggregates the values by this interval: 30s, 5m, 1h, 1d."),
});

const valueSchema = z.union([z.number(), z.boolean(), z.string(), z.array(z.number().nullable())]);

const sampleSchema = z.object({
  event_time: z.string(),
  value: valueSchema,
  source: sourceSchema,
  time_trusted: z.boolean(),
  raw_id: z.string(),
}).openapi("TelemetrySample");

const bucketSchema = z.object({
  start_time: z.string(),
  count: z.number(),
  first: valueSchema,
  last: valueSchema,
  min: z.number().nullable(),
  max: z.number().nullable(),
  avg: z.number().nullable(),
}).openapi("TelemetryInterval");

function toBucketItem(
  time: ZonedCalendar,
  { startMs, count, first, last, numbers }: TelemetryBucket,
): z.infer<typeof bucketSchema> {
  // Rounding removes the sum's floating-point error, so the mean of 12.3, 12.3 and 12.3 is 12.3.
  const avg = Number((numbers.sum / numbers.count).toPrecision(12));
  const summary = numbers.count > 0 ? { min: numbers.min, max: numbers.max, avg } : { min: null, max: null, avg: null };
  return { start_time: time.format(startMs), count, first, last, ...summary };
}

/** Returns a function from a time to its interval's start. Intervals start at local midnight and end with the day. */
function createIntervalFinder(time: ZonedCalendar, intervalMs: number) {
  let day = { fromMs: 0, toMs: 0 };
  return (timeMs: number) => {
    if (timeMs < day.fromMs || timeMs >= day.toMs) day = time.getDayRange(time.formatDate(timeMs));
    const lastStartMs = day.fromMs + (intervalMs === DAY_MS ? 0 : Infinity);
    return Math.min(lastStartMs, timeMs - (timeMs - day.fromMs) % intervalMs);
  };
}

export function addTelemetryRoute(routeContext: HistoryRouteContext): void {
  const { api, store, time, settings } = routeContext;

  async function readIntervals(query: HistoryQuery, field: string, intervalMs: number, limit: number) {
    if (query.fromMs !== undefined) validateRangeLength(routeContext, query.fromMs, query.toMs ?? Date.now());
    const rows = readSlices(store, "telemetry_fields", query, 1000);
    const buckets = await readBuckets(rows, field, createIntervalFinder(time, intervalMs), query.order, limit + 1);
    // The next page starts just before the first omitted interval (ascending) or the last included one (descending).
    const edgeMs = buckets[query.order === "asc" ? limit : limit - 1]?.startMs;
    return toPage(buckets, limit, () => [edgeMs, -1], (bucket) => toBucketItem(time, bucket));
  }

  if (!settings.TDENGINE_TELEMETRY_FIELDS_ENABLED) {
    api.get(PATH, () => {
      throw new HttpProblem(
        404,
        "Telemetry fields are disabled. Set TDENGINE_TELEMETRY_FIELDS_ENABLED=true to store and serve them.",
      );
    });
  }

  api.openapi({
    method: "get",
    path: PATH,
    tags: OPENAPI_TAGS,
    summary: "One telemetry key as a time series. Needs TDENGINE_TELEMETRY_FIELDS_ENABLED=true",
    request: { query: telemetryQuery },
    responses: defineJsonResponses(
      "A page of values, or of intervals.",
      createPageSchema(z.union([sampleSchema, bucketSchema])),
    ),
  }, async (c) => {
    const { key: field, interval, ...parameters } = c.req.valid("query");
    const query = { ...toHistoryQuery(time, parameters), field };
    if (interval) return c.json(await readIntervals(query, field, interval, parameters.limit), 200);
    const page = await readPage(store, "telemetry_fields", query, parameters.limit, (row) => ({
      event_time: time.format(row.timeMs),
      value: row.fields[field],
      source: row.source,
      time_trusted: row.time_trusted,
      raw_id: row.raw_id,
    }));
    return c.json(page, 200);
  });
}
