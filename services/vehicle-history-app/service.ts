import { EVENT_TOPICS, RAW_TOPICS } from "../../contracts/mod.ts";
import { getDefaultHttpPort } from "../catalog.ts";
import { busSettings, openBus } from "../shared/bus/mod.ts";
import { startConsumer } from "../shared/consumer/mod.ts";
import { defineService } from "../shared/host/mod.ts";
import { addHistoryRoutes } from "./routes/mod.ts";
import { historySettings } from "./settings.ts";
import { createHistorySink } from "./sink.ts";
import { openHistoryStore } from "./store/mod.ts";

const NAME = "vehicle-history-app";

export const service = defineService({
  name: NAME,
  summary: "Stores raw frames and locations from the bus, and serves them with tracks, alarms and photos.",
  defaultHttpPort: getDefaultHttpPort(NAME),
  background: true,
  settings: { ...busSettings, ...historySettings },
  async start(context) {
    const bus = openBus(context);
    context.onStop(() => bus.close());
    context.addReadinessCheck("bus", () => bus.ping());

    const store = await openHistoryStore(context);
    context.onStop(() => store.close());
    context.addReadinessCheck("history", () => store.ping());
    addHistoryRoutes(context.api, context, store);

    const topics = [...RAW_TOPICS, ...EVENT_TOPICS];
    const consumer = startConsumer(context, bus, {
      group: NAME,
      topics,
      storesLiveReportsFirst: true,
      ...createHistorySink(context, store),
    });
    context.onStop(() => consumer.stop());
  },
});
