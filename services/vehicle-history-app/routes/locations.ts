import { z } from "@hono/zod-openapi";
import { isImportUri, isPlatformKey, isUnidentifiedKey } from "../../../contracts/mod.ts";
import {
  createPageSchema,
  decodeCursor,
  defineJsonResponses,
  pageQuery,
  toPage,
  vehicleParameter,
} from "../../shared/http/mod.ts";
import { DAY_MS, type ZonedCalendar } from "../../shared/util/mod.ts";
import { readFirstRow } from "../store/read.ts";
import { type HistoryRows, READING_COLUMNS } from "../store/tables.ts";
import {
  type HistoryRouteContext,
  listQuery,
  OPENAPI_TAGS,
  readPage,
  sourceSchema,
  toHistoryQuery,
} from "./listing.ts";
import { readLastPosition } from "./positions.ts";

/** Number of vehicles whose last position is queried concurrently. */
const LOOKUP_CONCURRENCY = 16;

type ReadingKey = keyof typeof READING_COLUMNS;
const READING_KEYS = Object.keys(READING_COLUMNS) as ReadingKey[];

const readingsShape = Object.fromEntries(READING_KEYS.map((key) => [key, z.number().optional()]));

export const locationSchema = z.object({
  event_id: z.string(),
  vehicle: z.string(),
  source: sourceSchema,
  device_id: z.string(),
  event_time: z.string().describe("The device's time when it is trusted, else the receive time."),
  ingest_time: z.string(),
  time_trusted: z.boolean(),
  claimed_time: z.string().nullable().describe("The time that an untrusted clock reported, if it was a valid date."),
  backfill: z.boolean(),
  imported: z.boolean().describe("True for a row of another platform's history, which has no raw frame."),
  raw_id: z.string(),
  raw_uri: z.string(),
  ...readingsShape as Record<Exclude<ReadingKey, "position_valid">, z.ZodOptional<z.ZodNumber>>,
  position_valid: z.boolean().optional(),
}).openapi("Location");

type LocationItem = z.infer<typeof locationSchema>;

/** RFC 3339 requires a four-digit year. */
const isFormattableTime = (timeMs: number) => timeMs >= Date.UTC(1000, 0) && timeMs < Date.UTC(9999, 11, 31);

export function toLocationItem(time: ZonedCalendar, row: HistoryRows["locations"]): LocationItem {
  const claimedMs = row.claimed_time_ms;
  const item: LocationItem = {
    event_id: row.event_id,
    vehicle: row.vehicle,
    source: row.source,
    device_id: row.device_id,
    event_time: time.format(row.timeMs),
    ingest_time: time.format(row.ingest_time_ms),
    time_trusted: row.time_trusted,
    claimed_time: claimedMs !== null && isFormattableTime(claimedMs) ? time.format(claimedMs) : null,
    backfill: row.backfill,
    imported: isImportUri(row.raw_uri),
    raw_id: row.raw_id,
    raw_uri: row.raw_uri,
  };
  const readings: Partial<Record<ReadingKey, unknown>> = item;
  for (const key of READING_KEYS) if (row[key] !== null) readings[key] = row[key];
  return item;
}

export function addLocationRoutes({ api, store, time, settings }: HistoryRouteContext): void {
  api.openapi({
    method: "get",
    path: "/api/v1/locations",
    tags: OPENAPI_TAGS,
    summary: "Positions of one vehicle or all vehicles, ordered by event time",
    request: {
      query: listQuery.extend({
        vehicle: vehicleParameter.optional(),
        include_unlocated: z.stringbool({ error: "use true or false" }).default(false)
          .describe("Also list the reports that have no position."),
      }),
    },
    responses: defineJsonResponses(
      "A page of locations. A missing reading is absent.",
      createPageSchema(locationSchema),
    ),
  }, async (c) => {
    const parameters = c.req.valid("query");
    const query = { ...toHistoryQuery(time, parameters), located: !parameters.include_unlocated };
    return c.json(await readPage(store, "locations", query, parameters.limit, (row) => toLocationItem(time, row)), 200);
  });

  api.openapi({
    method: "get",
    path: "/api/v1/history/coverage",
    tags: OPENAPI_TAGS,
    summary: "The time from which history is complete",
    responses: defineJsonResponses(
      "whole_from is null if retention has removed nothing.",
      z.object({
        whole_from: z.string().nullable(),
        retained_from: z.string().describe("A row with an earlier time would not be retained."),
      }),
    ),
  }, async (c) => {
    const timeMs = await store.getCompleteFromMs();
    // On TDengine the database's KEEP applies, which `timeMs` already reflects.
    const expiryMs = settings.TDENGINE_HISTORY_ENABLED ? 0 : Date.now() - settings.HISTORY_RETENTION_DAYS * DAY_MS;
    const retained_from = time.format(Math.max(timeMs ?? 0, expiryMs));
    return c.json({ whole_from: timeMs === undefined ? null : time.format(timeMs), retained_from }, 200);
  });
}

export function addVehicleRoute({ api, store, time }: HistoryRouteContext): void {
  /** Returns no item for a forwarding platform, or for a key whose rows are all expired or retracted. */
  async function readVehicleItems(vehicle: string) {
    if (isPlatformKey(vehicle) || isUnidentifiedKey(vehicle)) return [];
    const newestQuery = { vehicle, order: "desc" } as const;
    const locatedRow = await readLastPosition(store, { vehicle });
    if (locatedRow) return [{ vehicle, location: toLocationItem(time, locatedRow) }];
    const anyRow = await readFirstRow(store, "raw_frames", newestQuery) ??
      await readFirstRow(store, "locations", newestQuery);
    return anyRow ? [{ vehicle, location: null }] : [];
  }

  api.openapi({
    method: "get",
    path: "/api/v1/vehicles",
    tags: OPENAPI_TAGS,
    summary: "The vehicles in history, each with its last position",
    request: { query: z.object(pageQuery) },
    responses: defineJsonResponses(
      "A page of vehicles, by key.",
      createPageSchema(z.object({ vehicle: z.string(), location: locationSchema.nullable() })),
    ),
  }, async (c) => {
    const { limit, cursor } = c.req.valid("query");
    const items: { vehicle: string; location: LocationItem | null }[] = [];
    let after = decodeCursor(cursor, vehicleParameter) ?? "";
    while (items.length <= limit) {
      const keys = await store.listVehicles(after, limit + 1);
      for (let start = 0; start < keys.length && items.length <= limit; start += LOOKUP_CONCURRENCY) {
        items.push(...(await Promise.all(keys.slice(start, start + LOOKUP_CONCURRENCY).map(readVehicleItems))).flat());
      }
      if (keys.length <= limit) break;
      after = keys[limit];
    }
    return c.json(toPage(items, limit, ({ vehicle }) => vehicle, (item) => item), 200);
  });
}
