import { sql } from "kysely";
import { getDefaultHttpPort } from "../catalog.ts";
import { openBus } from "../shared/bus/mod.ts";
import { defineService } from "../shared/host/mod.ts";
import { createZonedCalendar } from "../shared/util/mod.ts";
import { createExportHandler } from "./exports/handler.ts";
import { startOutboxRelay } from "./outbox/relay.ts";
import { createPdfRenderer } from "./pdf/renderer.ts";
import { combineLoops } from "./queue/loop.ts";
import { openReportsStore } from "./queue/store.ts";
import { startMaintenance } from "./queue/maintenance.ts";
import { startJobWorkers } from "./queue/workers.ts";
import { addFileRoute, addJobListRoute, addJobRoutes } from "./routes/jobs.ts";
import { addStatementRegisterRoute, addStatementRoutes } from "./routes/register.ts";
import { addPreviewRoute, addSeriesRoute } from "./routes/statements.ts";
import { addSubmitRoutes } from "./routes/submit.ts";
import { reportsSettings } from "./settings.ts";
import { openDataSources } from "./sources.ts";
import { startStatementChecks } from "./statements/check.ts";
import { createStatementHandler } from "./statements/handler.ts";
import { startRegisterRecovery } from "./statements/recovery.ts";
import { listTemplateLoaders } from "./statements/templates.ts";

export const service = defineService({
  name: "vehicle-reports",
  summary: "Produces large exports and numbered mileage statements through a durable job queue.",
  defaultHttpPort: getDefaultHttpPort("vehicle-reports"),
  background: true,
  settings: reportsSettings,
  async start(context) {
    const { settings, api } = context;
    if (settings.REPORTS_TEMPLATE_DIR) await listTemplateLoaders(settings.REPORTS_TEMPLATE_DIR);
    const store = openReportsStore(context);
    context.onStop(() => store.close());
    if (store.engine === "sqlite") await store.ready();
    const sources = openDataSources(context);
    context.onStop(() => sources.close());
    const bus = openBus(context);
    context.onStop(() => bus.close());
    const renderer = createPdfRenderer();
    context.onStop(() => renderer.close());
    // The bus has no readiness check: while it is down, statements are issued and their records stay in the outbox.
    context.addReadinessCheck("database", async () => await sql`select 1`.execute(await store.ready()));

    const recovery = startRegisterRecovery(store, bus);
    const relay = startOutboxRelay(store, bus);
    const time = createZonedCalendar(settings.TIME_ZONE);
    const handleExport = createExportHandler(sources, time, settings.REPORTS_EXPORT_KEEP_MS);
    const loops = combineLoops([
      relay,
      startJobWorkers(store, "export", settings.REPORTS_EXPORT_WORKERS, handleExport),
      startJobWorkers(
        store,
        "statement",
        settings.REPORTS_STATEMENT_WORKERS,
        createStatementHandler(store, renderer, recovery),
        relay.wake,
      ),
    ]);
    const checks = settings.REPORTS_STATEMENT_WORKERS > 0 ? [startStatementChecks(store, sources)] : [];
    context.onStop(combineLoops([loops, recovery, ...checks, startMaintenance(store)]).stop);

    const routeContext = { api, store, time, wakeWorkers: loops.wake };
    for (const addRoutes of [addJobListRoute, addJobRoutes, addFileRoute, addSeriesRoute]) addRoutes(routeContext);
    for (const addRoutes of [addSubmitRoutes, addPreviewRoute, addStatementRegisterRoute, addStatementRoutes]) {
      addRoutes(routeContext, sources);
    }
  },
});
