import { z } from "@hono/zod-openapi";
import { parseRawId } from "../../../contracts/mod.ts";
import {
  createPageSchema,
  createParameterProblem,
  defineJsonResponses,
  HttpProblem,
  toPage,
} from "../../shared/http/mod.ts";
import type { ZonedCalendar } from "../../shared/util/mod.ts";
import { readPayload } from "../derive/media.ts";
import { readFirstRow, readSlices } from "../store/read.ts";
import type { HistoryQuery, HistoryStore } from "../store/store.ts";
import type { HistoryRows } from "../store/tables.ts";
import {
  type HistoryRouteContext,
  listQuery,
  OPENAPI_TAGS,
  sourceSchema,
  toCursorKey,
  toHistoryQuery,
} from "./listing.ts";

/** A page ends at this size, even if it has fewer items than `limit`. */
const PAGE_MAX_BYTES = 16 * 2 ** 20;

type RawRow = HistoryRows["raw_frames"];

const rawFrameSchema = z.object({
  raw_id: z.string(),
  raw_uri: z.string().describe("Empty if the archive was unavailable when the frame was received."),
  vehicle: z.string(),
  source: sourceSchema,
  device_id: z.string(),
  ingest_time: z.string(),
  message_id: z.string().nullable(),
  direction: z.enum(["uplink", "downlink"]),
  peer: z.string(),
  caller: z.string().nullable().describe("The API caller that sent the command."),
  redacted: z.boolean().describe("True if secret fields were redacted."),
  error: z.string().nullable().describe("The decode error code. payloadJson.error has the error's position."),
  trace_id: z.string(),
  hex: z.string(),
  payloadJson: z.record(z.string(), z.any()).describe("The complete decoded message is in `parsed`."),
}).openapi("RawFrame");

function toRawFrameItem(time: ZonedCalendar, row: RawRow): z.infer<typeof rawFrameSchema> {
  return {
    raw_id: row.raw_id,
    raw_uri: row.raw_uri,
    vehicle: row.vehicle,
    source: row.source,
    device_id: row.device_id,
    ingest_time: time.format(row.timeMs),
    message_id: row.message_id || null,
    direction: row.downlink ? "downlink" : "uplink",
    peer: row.peer,
    caller: row.caller || null,
    redacted: row.redacted,
    error: row.error_code || null,
    trace_id: row.trace_id,
    hex: row.wire.toHex(),
    payloadJson: readPayload(row),
  };
}

const messageIdParameter = z.string().trim().regex(
  /^(0x)?([0-9a-f]{2}|[0-9a-f]{4})$/i,
  "use hex, such as 0x0200 or 0x02",
)
  .transform((id) => `0x${id.replace(/^0x/i, "").toUpperCase()}`)
  .describe("Four hex digits for JT/T 808 and two for GB/T 32960: 0x0200, 0x02.");

export const rawIdParameters = z.object({ raw_id: z.string().max(256) });

export async function findRawFrame(store: HistoryStore, rawId: string): Promise<RawRow> {
  const rawKey = parseRawId(rawId);
  if (!rawKey) throw createParameterProblem("raw_id", "expected <vehicle key>.<receive time>.<counter>.");
  const { vehicle, ingestTimeMs: timeMs, counter } = rawKey;
  const after = { timeMs, key: counter - 1 };
  const row = await readFirstRow(store, "raw_frames", { vehicle, order: "asc", after, toMs: timeMs + 1 });
  if (row?.key !== counter) throw new HttpProblem(404, `Frame ${rawId} was not found in history.`);
  return row;
}

/** Returns the page's rows and effective limit, with one extra row unless this is the last page. */
async function readRows(
  store: HistoryStore,
  query: HistoryQuery,
  limit: number,
): Promise<{ rows: RawRow[]; limit: number }> {
  const rows: RawRow[] = [];
  let sizeBytes = 0;
  for await (const slice of readSlices(store, "raw_frames", query, limit + 1)) {
    for (const row of slice) {
      if (rows.push(row) > limit || sizeBytes > PAGE_MAX_BYTES) return { rows, limit: rows.length - 1 };
      sizeBytes += row.wire.length * 2 + row.payload_json.length;
    }
  }
  return { rows, limit };
}

export function addRawFrameRoutes({ api, store, time }: HistoryRouteContext): void {
  api.openapi({
    method: "get",
    path: "/api/v1/raw-frames",
    tags: OPENAPI_TAGS,
    summary: "A vehicle's frames by receive time, in both directions",
    request: { query: listQuery.extend({ message_id: messageIdParameter.optional() }) },
    responses: defineJsonResponses("A page of frames.", createPageSchema(rawFrameSchema)),
  }, async (c) => {
    const parameters = c.req.valid("query");
    const query = { ...toHistoryQuery(time, parameters), messageId: parameters.message_id };
    const { rows, limit } = await readRows(store, query, parameters.limit);
    return c.json(toPage(rows, limit, toCursorKey, (row) => toRawFrameItem(time, row)), 200);
  });

  api.openapi({
    method: "get",
    path: "/api/v1/raw-frames/{raw_id}",
    tags: OPENAPI_TAGS,
    summary: "One frame",
    request: { params: rawIdParameters },
    responses: defineJsonResponses("The frame.", rawFrameSchema),
  }, async (c) => c.json(toRawFrameItem(time, await findRawFrame(store, c.req.valid("param").raw_id)), 200));
}
