import { getDefaultHttpPort } from "../catalog.ts";
import { busSettings, openBus } from "../shared/bus/mod.ts";
import { startConsumer } from "../shared/consumer/mod.ts";
import { defineService } from "../shared/host/mod.ts";
import { createZonedCalendar, getErrorMessage, MINUTE_MS, startPeriodicTask } from "../shared/util/mod.ts";
import { addArchiveRoutes } from "./routes.ts";
import { rawArchiveSettings } from "./settings.ts";
import { CONSUMER_GROUP, createRawSink } from "./sink.ts";
import { openRawStore } from "./store.ts";

export const service = defineService({
  name: CONSUMER_GROUP,
  summary: "Stores every raw frame in compressed long-term files, and resolves archive:// URIs.",
  defaultHttpPort: getDefaultHttpPort(CONSUMER_GROUP),
  background: true,
  settings: { ...busSettings, ...rawArchiveSettings },
  async start(context) {
    const { settings, log } = context;
    const bus = openBus(context);
    context.onStop(() => bus.close());
    context.addReadinessCheck("bus", () => bus.ping());
    const store = await openRawStore(context);
    context.onStop(store[Symbol.dispose]);
    context.onStop(
      startPeriodicTask(
        MINUTE_MS,
        store.expire,
        (error) => log.error("raw_archive_expiry_failed", { error: getErrorMessage(error) }),
      ),
    );
    const consumer = startConsumer(context, bus, createRawSink(store, settings.RAW_ARCHIVE_INTERVAL_MS));
    context.onStop(() => consumer.stop());
    addArchiveRoutes(context.api, store, createZonedCalendar(settings.TIME_ZONE));
  },
});
