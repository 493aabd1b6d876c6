import { getDefaultHttpPort } from "../catalog.ts";
import { defineService, type ServiceContext } from "../shared/host/mod.ts";
import { type Clock, systemClock } from "../shared/net/mod.ts";
import { MINUTE_MS, startPeriodicTask } from "../shared/util/mod.ts";
import { createLocalFileStorage } from "./file_storage.ts";
import { startUploadListener } from "./listener.ts";
import { addAttachmentRoutes } from "./routes.ts";
import { attachmentSettings } from "./settings.ts";
import { openAttachmentStore, removeExpiredFiles } from "./store.ts";

export async function startAttachmentApp(
  context: ServiceContext<typeof attachmentSettings>,
  clock: Clock = systemClock,
  createFileStorage = createLocalFileStorage,
): Promise<void> {
  const store = await openAttachmentStore(context, createFileStorage);
  const { catalog, metrics } = store;
  context.addReadinessCheck("index", () => catalog.getEntry(0));
  context.metrics.gauge("vehicle_attachment_stored_bytes", "Disk space used by attachment files.", [], (gauge) => {
    gauge.set(catalog.diskBytes);
  });
  context.onStop(startPeriodicTask(MINUTE_MS, () => removeExpiredFiles(store), metrics.reportDiskError));
  addAttachmentRoutes(context.api, store);
  await startUploadListener(context, store, clock);
}

export const service = defineService({
  name: "jsatl12-attachment-app",
  summary: "Receives the photos, video and records of T/JSATL 12 alarms from terminals, and serves them.",
  defaultHttpPort: getDefaultHttpPort("jsatl12-attachment-app"),
  settings: attachmentSettings,
  start: startAttachmentApp,
});
