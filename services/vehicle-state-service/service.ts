import { getDefaultHttpPort } from "../catalog.ts";
import { busSettings, openBus } from "../shared/bus/mod.ts";
import { startConsumer } from "../shared/consumer/mod.ts";
import { defineService } from "../shared/host/mod.ts";
import { getErrorMessage, HOUR_MS, startPeriodicTask } from "../shared/util/mod.ts";
import { applyStateRetention, createStateClock, retentionSettings } from "./retention.ts";
import { addStateRoutes, routeSettings } from "./routes.ts";
import { CONSUMER_GROUP, createStateSink } from "./sink.ts";
import { openStateStore, storeSettings } from "./store/mod.ts";
import { addStreamRoute, streamSettings } from "./stream/route.ts";
import { createStateUpdater, updaterSettings } from "./updater.ts";

export const service = defineService({
  name: CONSUMER_GROUP,
  summary: "Maintains each vehicle's latest state, location and safety snapshot, and streams live events.",
  defaultHttpPort: getDefaultHttpPort(CONSUMER_GROUP),
  background: true,
  settings: {
    ...busSettings,
    ...storeSettings,
    ...updaterSettings,
    ...retentionSettings,
    ...routeSettings,
    ...streamSettings,
  },
  async start(context) {
    const store = await openStateStore(context);
    context.onStop(() => store.close());
    const bus = openBus(context);
    context.onStop(() => bus.close());
    context.addReadinessCheck("store", () => store.ping());
    context.addReadinessCheck("bus", () => bus.ping());

    const updater = createStateUpdater(context, store);
    const readRetentionTimeMs = createStateClock(context, store);
    context.onStop(startPeriodicTask(
      HOUR_MS,
      async () => applyStateRetention(context, store, updater, await readRetentionTimeMs()),
      (error) => context.log.error("state_retention_failed", { error: getErrorMessage(error) }),
    ));
    const consumer = startConsumer(context, bus, createStateSink(updater));
    context.onStop(() => consumer.stop());
    addStateRoutes(context, store);
    addStreamRoute(context, bus);
  },
});
