import { sql } from "kysely";
import { getDefaultHttpPort } from "../catalog.ts";
import { busSettings, openBus } from "../shared/bus/mod.ts";
import { startConsumer } from "../shared/consumer/mod.ts";
import { defineService } from "../shared/host/mod.ts";
import {
  createAssignmentCache,
  findVehicles,
  openIdentityDatabase,
  startCurrentViewRefresh,
} from "../shared/identity/store/mod.ts";
import { databaseSettings } from "../shared/storage/sql/mod.ts";
import { createZonedCalendar, getErrorMessage, HOUR_MS, startPeriodicTask } from "../shared/util/mod.ts";
import { createMileageRecomputer, recomputeSettings } from "./recompute.ts";
import { applyMileageRetention, createMileageClock, retentionSettings } from "./retention.ts";
import { addMileageRoutes } from "./routes/mod.ts";
import { CONSUMER_GROUP, createMileageSink } from "./sink.ts";
import { openMileageStore, stepSettings } from "./store.ts";
import { withTerminalPins } from "./terminal_pins.ts";

export const service = defineService({
  name: CONSUMER_GROUP,
  summary: "Derives daily mileage from the odometer of each source, and serves it.",
  defaultHttpPort: getDefaultHttpPort(CONSUMER_GROUP),
  background: true,
  settings: { ...busSettings, ...databaseSettings, ...recomputeSettings, ...retentionSettings, ...stepSettings },
  async start(context) {
    const store = openMileageStore(context);
    const { database } = store;
    context.onStop(() => database.close());
    const identity = openIdentityDatabase(context);
    context.onStop(() => identity.close());
    // A migration in the background would hold SQLite's write lock after the service has started.
    if (identity.engine === "sqlite") await identity.ready();
    context.onStop(startCurrentViewRefresh(identity, context.log));
    const bus = openBus(context);
    context.onStop(() => bus.close());
    context.addReadinessCheck("database", async () => await sql`select 1`.execute(await database.ready()));
    context.addReadinessCheck("bus", () => bus.ping());

    if (database.engine === "sqlite") {
      const db = await database.ready();
      const readRetentionTimeMs = createMileageClock(context, db);
      context.onStop(startPeriodicTask(
        HOUR_MS,
        async () => applyMileageRetention(context, db, await readRetentionTimeMs(), Date.now()),
        (error) => context.log.error("mileage_retention_failed", { error: getErrorMessage(error) }),
      ));
    }

    const time = createZonedCalendar(context.settings.TIME_ZONE);
    const consumer = startConsumer(context, bus, withTerminalPins(context, identity, createMileageSink(store, time)));
    context.onStop(() => consumer.stop());
    addMileageRoutes({
      context,
      time,
      store,
      recompute: createMileageRecomputer(context, store, bus),
      listAssignments: createAssignmentCache(identity),
      isEnrolled: async (vehicle) => (await findVehicles(await identity.ready(), [vehicle])).size > 0,
    });
  },
});
