import { type Bus, type busSettings, listRecentDeadLetters, openBus } from "../shared/bus/mod.ts";
import type { ServiceContext } from "../shared/host/mod.ts";
import { createPageSchema, defineJsonResponses, withStoreErrorHandling } from "../shared/http/mod.ts";
import { createZonedCalendar, DAY_MS } from "../shared/util/mod.ts";
import { createNotConfiguredError } from "./forwarding.ts";
import { deadLetterSchema, OPENAPI_TAGS } from "./schemas.ts";

const DEAD_LETTERS_MAX = 100;
const WINDOW_MS = 7 * DAY_MS;
const READ_TIMEOUT_MS = 20_000;

/** This is the only route that needs the bus, so the bus opens on its first request and not at start-up. */
export function addDeadLetterRoute(context: ServiceContext<typeof busSettings>): void {
  const { api, settings } = context;
  const time = createZonedCalendar(settings.TIME_ZONE);
  let bus: Bus | undefined;
  let pendingRead: ReturnType<typeof readDeadLetters> | undefined;
  context.onStop(() => bus?.close());

  async function readDeadLetters() {
    const signal = AbortSignal.timeout(READ_TIMEOUT_MS);
    const query = { limit: DEAD_LETTERS_MAX, fromTimeMs: Date.now() - WINDOW_MS, signal };
    const deadLetters = await listRecentDeadLetters(bus ??= openBus(context), query);
    // An aborted read returns a partial list, which must not be served as complete.
    signal.throwIfAborted();
    return deadLetters.map(({ id, failedTimeMs, consumer, reason, detail, topic, key, replayedTimeMs }) => (
      { id, time: time.format(failedTimeMs), consumer, reason, detail, topic, key, replayed: !!replayedTimeMs }
    ));
  }

  api.openapi({
    method: "get",
    path: "/api/v1/dead-letters",
    tags: OPENAPI_TAGS,
    summary: `List the last ${DEAD_LETTERS_MAX} dead letters of the past 7 days`,
    responses: defineJsonResponses("Dead letters, newest first.", createPageSchema(deadLetterSchema)),
  }, async (c) => {
    if (!settings.KAFKA_BROKERS && !settings.EMBEDDED) {
      throw createNotConfiguredError("KAFKA_BROKERS", "Set KAFKA_BROKERS.");
    }
    // Concurrent requests share one scan.
    const items = await withStoreErrorHandling(
      context,
      "The bus",
      () => pendingRead ??= readDeadLetters().finally(() => pendingRead = undefined),
    );
    return c.json({ items, next_cursor: null }, 200);
  });
}
