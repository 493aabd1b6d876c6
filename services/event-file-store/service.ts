import { EVENT_TOPICS } from "../../contracts/mod.ts";
import { getDefaultHttpPort } from "../catalog.ts";
import { busSettings, openBus } from "../shared/bus/mod.ts";
import { createBatchThrottle, startConsumer, validateEnvelopes } from "../shared/consumer/mod.ts";
import { defineService } from "../shared/host/mod.ts";
import { getErrorMessage, MINUTE_MS, startPeriodicTask, UserError } from "../shared/util/mod.ts";
import { addRecordsRoute } from "./routes.ts";
import { eventFileSettings } from "./settings.ts";

const NAME = "event-file-store";
const COMPACTION_INTERVAL_MS = 2000;

export const service = defineService({
  name: NAME,
  summary: "Stores events as Parquet files for investigations, and serves them through DuckDB.",
  defaultHttpPort: getDefaultHttpPort(NAME),
  background: true,
  settings: { ...busSettings, ...eventFileSettings },
  async start(context) {
    const { settings, log } = context;
    if (!settings.EVENT_FILE_STORE_ENABLED) {
      throw new UserError(`${NAME} is disabled. Set EVENT_FILE_STORE_ENABLED=true to run it.`);
    }
    const bus = openBus(context);
    context.onStop(() => bus.close());
    context.addReadinessCheck("bus", () => bus.ping());
    // Imported lazily, so that --help and the settings reference do not load DuckDB's native library.
    const store = await (await import("./store.ts")).openEventStore(context);
    context.onStop(store[Symbol.asyncDispose]);

    const stopController = new AbortController();
    const onError = (error: unknown) => log.error("event_files_upkeep_failed", { error: getErrorMessage(error) });
    context.onStop(startPeriodicTask(MINUTE_MS, store.expire, onError));
    context.onStop(startPeriodicTask(COMPACTION_INTERVAL_MS, async () => {
      while (await store.compact(Date.now(), stopController.signal));
    }, onError));
    context.onStop(() => stopController.abort());

    const throttleBatch = createBatchThrottle(settings.EVENT_FILES_INTERVAL_MS);
    const consumer = startConsumer(context, bus, {
      group: NAME,
      topics: EVENT_TOPICS,
      writeIntervalMs: settings.EVENT_FILES_INTERVAL_MS,
      skip: ({ body }) => body.kind === "raw" ? "not_an_event" : undefined,
      async store(envelopes, { signal }) {
        validateEnvelopes(envelopes);
        await throttleBatch(envelopes.length, signal);
        await store.write(envelopes);
      },
    });
    context.onStop(() => consumer.stop());
    addRecordsRoute(context.api, context, store);
  },
});
