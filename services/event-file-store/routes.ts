import { createRoute, z } from "@hono/zod-openapi";
import { getTelemetryKeyInfo, SOURCES } from "../../contracts/mod.ts";
import type { RuntimeContext } from "../shared/core/mod.ts";
import {
  createPageSchema,
  decodeCursor,
  defineJsonResponses,
  type HttpApi,
  orderQuery,
  pageQuery,
  parseTimeRange,
  rangeQuery,
  toPage,
  vehicleParameter,
  withStoreErrorHandling,
} from "../shared/http/mod.ts";
import { createZonedCalendar, type ZonedCalendar } from "../shared/util/mod.ts";
import type { StoredRecord } from "./query.ts";
import { TIME_COLUMNS } from "./rows.ts";
import type { EventStore } from "./store.ts";

const kindSchema = z.enum(["telemetry", "session"]);
const cursorSchema = z.tuple([z.int().min(0).max(Date.UTC(9999, 0)), z.string()]);

const recordSchema = z.looseObject({
  event_id: z.string(),
  kind: kindSchema,
  source: z.enum(SOURCES),
  vehicle: z.string(),
  device_id: z.string(),
  event_time: z.string(),
  ingest_time: z.string(),
  time_trusted: z.boolean(),
  backfill: z.boolean(),
  raw_id: z.string(),
  raw_uri: z.string().optional(),
  session_change: z.string().optional(),
  fields: z.record(z.string(), z.unknown()).describe("Readings by telemetry key."),
  alarms: z.array(z.looseObject({ key: z.string() })).optional().describe(
    "Absent if the report has no alarm information.",
  ),
}).openapi("EventRecord");

const getNonNullEntries = (values: object) => Object.entries(values).filter(([, value]) => value !== null);

function toRecordItem(record: StoredRecord, time: ZonedCalendar): z.infer<typeof recordSchema> {
  const item: Record<string, unknown> = {};
  let fields: Record<string, unknown> = {};
  for (const name in record) {
    const value = record[name];
    if (value === null) continue;
    if (getTelemetryKeyInfo(name)) fields[name] = value;
    else if (name === "other_fields") fields = { ...fields, ...JSON.parse(value as string) };
    else if (name === "alarms") {
      item.alarms = (value as object[]).map((alarm) => Object.fromEntries(getNonNullEntries(alarm)));
    } else item[name] = TIME_COLUMNS.includes(name) ? time.format(value as number) : value;
  }
  return { ...item, fields } as z.infer<typeof recordSchema>;
}

export function addRecordsRoute(api: HttpApi, context: RuntimeContext, store: EventStore): void {
  const time = createZonedCalendar(context.settings.TIME_ZONE);
  const query = z.object({
    vehicle: vehicleParameter.optional(),
    source: z.enum(SOURCES).optional(),
    kind: kindSchema.optional(),
    alarm: z.string().max(128).optional().describe("Only reports in which this alarm is raised."),
    ...rangeQuery,
    ...pageQuery,
    ...orderQuery,
  });
  api.openapi(
    createRoute({
      method: "get",
      path: "/api/v1/event-records",
      summary: "Events from the Parquet files, with every reading",
      request: { query },
      responses: defineJsonResponses("Events ordered by event time.", createPageSchema(recordSchema)),
    }),
    async (c) => {
      const { cursor, limit, ...filters } = c.req.valid("query");
      const recordQuery = {
        ...filters,
        ...parseTimeRange(time, filters),
        after: decodeCursor(cursor, cursorSchema),
        limit: limit + 1,
      };
      const records = await withStoreErrorHandling(
        context,
        "The event file store",
        () => store.find(recordQuery, c.req.raw.signal),
      );
      const getCursorKey = ({ event_time, event_id }: StoredRecord) => [event_time, event_id];
      return c.json(toPage(records, limit, getCursorKey, (record) => toRecordItem(record, time)), 200);
    },
  );
}
