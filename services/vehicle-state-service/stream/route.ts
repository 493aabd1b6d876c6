import { z } from "@hono/zod-openapi";
import { EVENT_TOPICS, RAW_TOPICS } from "../../../contracts/mod.ts";
import type { Bus } from "../../shared/bus/mod.ts";
import { defineIntegerSetting } from "../../shared/core/mod.ts";
import type { ServiceContext } from "../../shared/host/mod.ts";
import { createParameterProblem, HttpProblem, problemResponses, vehicleParameter } from "../../shared/http/mod.ts";
import { awaitWithTimeout, createZonedCalendar, getErrorMessage } from "../../shared/util/mod.ts";
import { sourceQuery } from "../routes.ts";
import { formatServerEvent } from "./event_text.ts";
import { createEventFeed, type FeedListener } from "./feed.ts";
import { createResponseQueue } from "./response_queue.ts";

export const streamSettings = {
  EVENT_STREAM_MAX_READERS: defineIntegerSetting(64).describe("Maximum concurrent readers of /api/v1/events."),
  EVENT_STREAM_BACKLOG_BYTES: defineIntegerSetting(4 * 2 ** 20).describe(
    "A reader whose backlog exceeds this size is disconnected.",
  ),
};

/** Proxies close idle responses, and only a write detects a disconnected reader. */
const KEEP_ALIVE_MS = 15_000;
/** While the bus is unavailable, a stream opens after this long, and its events begin when the bus returns. */
const START_TIMEOUT_MS = 5000;

const streamQuery = z.object({
  vehicle: vehicleParameter.optional(),
  ...sourceQuery,
  raw: z.enum(["true", "false"]).default("false").describe("Also send raw frames. Requires vehicle."),
});

export function addStreamRoute(context: ServiceContext<typeof streamSettings>, bus: Bus): void {
  const { settings, log, metrics } = context;
  const time = createZonedCalendar(settings.TIME_ZONE);
  const [eventFeed, frameFeed] = [EVENT_TOPICS, RAW_TOPICS].map((topics) => createEventFeed(bus, topics, time));
  const readers = new Set<(reason: string) => void>();
  metrics.gauge("vehicle_event_stream_readers", "Open event streams.", [], (gauge) => gauge.set(readers.size));
  const droppedCounter = metrics.counter("vehicle_event_stream_dropped_total", "Readers rejected or disconnected.", [
    "reason",
  ]);
  context.onStop(() => readers.forEach((endStream) => endStream("stopping")));

  function recordDrop(reason: string, error?: unknown): void {
    droppedCounter.inc({ reason });
    log.warn("event_reader_dropped", { reason, error: error && getErrorMessage(error) });
  }

  async function openStream(
    { vehicle, source, raw }: z.infer<typeof streamQuery>,
  ): Promise<ReadableStream<Uint8Array>> {
    const feeds = raw === "true" ? [eventFeed, frameFeed] : [eventFeed];
    const responseQueue = createResponseQueue(settings.EVENT_STREAM_BACKLOG_BYTES, () => endStream("left"));
    const send = (text: string) => responseQueue.send(text) || dropReader("slow_reader");
    const listener: FeedListener = {
      vehicle,
      source,
      onEvents: send,
      onFailure: (error) => dropReader("bus_failed", error),
    };
    const keepAlive = setInterval(() => send(":\n\n"), KEEP_ALIVE_MS);

    function endStream(reason: string): void {
      if (!readers.delete(endStream)) return;
      clearInterval(keepAlive);
      for (const feed of feeds) feed.remove(listener);
      responseQueue.end(formatServerEvent("end", { reason }));
    }

    function dropReader(reason: string, error?: unknown): void {
      recordDrop(reason, error);
      endStream(reason);
    }

    readers.add(endStream);
    send("retry: 3000\n\n");
    for (const feed of feeds) feed.add(listener);
    await awaitWithTimeout(START_TIMEOUT_MS, Promise.all(feeds.map((feed) => feed.waitUntilStarted()))).catch(() => {});
    return responseQueue.body;
  }

  context.api.openapi({
    method: "get",
    path: "/api/v1/events",
    tags: ["Latest state"],
    summary: "Live events, as server-sent events",
    request: { query: streamQuery },
    responses: {
      200: {
        description: "Events named telemetry, session, retraction and raw, each with JSON data, and a final end event.",
        content: { "text/event-stream": { schema: z.string() } },
      },
      ...problemResponses,
    },
  }, async (c) => {
    const query = c.req.valid("query");
    if (query.raw === "true" && !query.vehicle) {
      throw createParameterProblem("raw", "raw=true requires the vehicle parameter.");
    }
    if (readers.size >= settings.EVENT_STREAM_MAX_READERS) {
      recordDrop("too_many_readers");
      const detail = `Too many readers: ${readers.size} are connected, the limit set by EVENT_STREAM_MAX_READERS.`;
      throw new HttpProblem(429, detail, { headers: { "retry-after": "10" } });
    }
    const headers = { "content-type": "text/event-stream", "cache-control": "no-store", "x-accel-buffering": "no" };
    // Hono responds to HEAD by discarding the body unread, which would leak a reader slot.
    return new Response(c.req.raw.method === "HEAD" ? null : await openStream(query), { headers });
  });
}
