import { createRoute, z } from "@hono/zod-openapi";
import { formatRawId, parseRawId, SOURCES } from "../../contracts/mod.ts";
import { parseArchiveUri } from "../shared/archive/mod.ts";
import {
  createPageSchema,
  createParameterProblem,
  decodeCursor,
  defineJsonResponses,
  type HttpApi,
  HttpProblem,
  pageQuery,
  problemResponses,
  toPage,
} from "../shared/http/mod.ts";
import type { ZonedCalendar } from "../shared/util/mod.ts";
import type { ArchivedFrame } from "./block.ts";
import { parseFrameAddress, UNARCHIVED_SEGMENT } from "./sink.ts";
import type { RawStore } from "./store.ts";

const frameReferenceQuery = z.object({
  uri: z.string().trim().max(256).optional().describe("A raw_uri, such as archive://jt808/12-0123456789ab/256."),
  raw_id: z.string().trim().max(256).optional().describe("Alternative to uri, for a frame that has no raw_uri."),
});
type FrameReference = z.infer<typeof frameReferenceQuery>;

const frameSchema = z.object({
  raw_uri: z.string().nullable(),
  raw_id: z.string(),
  ingest_time: z.string(),
  source: z.enum(SOURCES),
  device_id: z.string(),
  peer: z.string(),
  vehicle: z.string().describe("The vehicle key at the time the frame was first stored."),
  vin: z.string(),
  profile: z.string(),
  message_id: z.string(),
  caller: z.string().optional(),
  downlink: z.boolean(),
  redacted: z.boolean(),
  joined: z.boolean(),
  hex: z.string(),
}).openapi("ArchivedFrame");

const toFrameItem = (frame: ArchivedFrame, time: ZonedCalendar): z.infer<typeof frameSchema> => ({
  raw_uri: frame.segment === UNARCHIVED_SEGMENT ? null : `${frame.segment}/${frame.offset}`,
  raw_id: formatRawId(frame),
  ingest_time: time.format(frame.ingestTimeMs),
  source: frame.source,
  device_id: frame.deviceId,
  peer: frame.peer,
  vehicle: frame.vehicle,
  vin: frame.vin,
  profile: frame.profile,
  message_id: frame.messageId,
  caller: frame.caller || undefined,
  downlink: frame.downlink,
  redacted: frame.redacted,
  joined: frame.joined,
  hex: frame.data.toHex(),
});

const createNotFoundError = (reference?: string) =>
  new HttpProblem(
    404,
    `${reference} is not in the raw archive store. It has expired, has not been consumed yet, or is not a frame.`,
  );

const isSegmentUri = (uri: string) => parseArchiveUri(uri) !== undefined && !parseFrameAddress(uri);

async function findFrame(store: RawStore, { uri, raw_id }: FrameReference): Promise<ArchivedFrame> {
  const key = !uri && raw_id ? parseRawId(raw_id) : undefined;
  const address = key ? { segment: UNARCHIVED_SEGMENT, offset: key.counter } : parseFrameAddress(uri ?? "");
  if (!address && raw_id && !uri) {
    throw createParameterProblem("raw_id", "expected <vehicle key>.<receive time>.<counter>.");
  }
  if (!address) {
    throw createParameterProblem("uri", "expected a frame URI, such as archive://jt808/12-0123456789ab/256.");
  }
  const [frame] = await store.read(address.segment, address.offset, address.offset, 1);
  if (!frame || (key && key.ingestTimeMs !== frame.ingestTimeMs)) throw createNotFoundError(uri || raw_id);
  return frame;
}

export function addArchiveRoutes(api: HttpApi, store: RawStore, time: ZonedCalendar): void {
  const binaryContent = { "application/octet-stream": { schema: z.string().openapi({ format: "binary" }) } };
  api.openapi(
    createRoute({
      method: "get",
      path: "/api/v1/archive/bytes",
      summary: "The exact bytes of one frame",
      request: { query: frameReferenceQuery },
      responses: { 200: { description: "The frame.", content: binaryContent }, ...problemResponses },
    }),
    async (c) => {
      const { data } = await findFrame(store, c.req.valid("query"));
      const headers = { "content-type": "application/octet-stream", "x-content-type-options": "nosniff" };
      return c.body(new Uint8Array(data), 200, headers);
    },
  );

  api.openapi(
    createRoute({
      method: "get",
      path: "/api/v1/archive/frames",
      summary: "One frame with its metadata, or all frames of a segment URI",
      request: { query: frameReferenceQuery.extend(pageQuery) },
      responses: defineJsonResponses("Frames ordered by offset.", createPageSchema(frameSchema)),
    }),
    async (c) => {
      const { limit, cursor, ...reference } = c.req.valid("query");
      const after = decodeCursor(cursor, z.int()) ?? -1;
      const frames = reference.uri && isSegmentUri(reference.uri)
        ? await store.read(reference.uri, after + 1, Number.MAX_SAFE_INTEGER, limit + 1)
        : [await findFrame(store, reference)];
      if (frames.length === 0 && !cursor) throw createNotFoundError(reference.uri);
      return c.json(toPage(frames, limit, ({ offset }) => offset, (frame) => toFrameItem(frame, time)), 200);
    },
  );
}
