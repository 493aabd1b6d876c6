// Admission and retention of attachment files.
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { createClockFile, createRetentionClock, type RetentionClock } from "../shared/core/mod.ts";
import type { ServiceLifecycle } from "../shared/host/mod.ts";
import {
  CLOCK_SKEW_MAX_MS,
  createDirectoryDurably,
  DAY_MS,
  getErrorMessage,
  isPlausibleTime,
  PLAUSIBLE_TIME_MIN_MS,
  tryLockFile,
  UserError,
} from "../shared/util/mod.ts";
import {
  type AttachmentCatalog,
  type AttachmentEntry,
  DISK_BLOCK_BYTES,
  openCatalog,
  type VerifiedAlarm,
} from "./catalog.ts";
import type { FileStorage } from "./file_storage.ts";
import type { AttachmentContext } from "./settings.ts";
import { type AttachmentLimit, type AttachmentMetrics, createAttachmentMetrics } from "./metrics.ts";
import { UploadManager, type UploadOwner } from "./upload_manager.ts";

export interface AttachmentStore {
  settings: AttachmentContext["settings"];
  catalog: AttachmentCatalog;
  files: FileStorage;
  uploads: UploadManager;
  metrics: AttachmentMetrics;
  readRetentionTimeMs: RetentionClock;
}

export interface AnnouncedFile {
  name: string;
  sizeBytes: number;
}

const EXPIRY_BATCH_SIZE = 50;

async function lockDirectory(directory: string): Promise<Deno.FsFile> {
  const lock = await createDirectoryDurably(join(directory, "files")).then(() => tryLockFile(join(directory, "lock")))
    .catch((error) => {
      throw new UserError(
        `Cannot open attachment directory "${directory}": ${getErrorMessage(error)}. Fix it, or set ATTACHMENT_DIR.`,
      );
    });
  if (lock) return lock;
  throw new UserError(`"${directory}" is in use by another process. Stop that process, or set ATTACHMENT_DIR.`);
}

export async function openAttachmentStore(
  context: AttachmentContext & Pick<ServiceLifecycle, "onStop">,
  createFileStorage: (rootDirectory: string) => FileStorage,
): Promise<AttachmentStore> {
  const { settings } = context;
  const directory = resolve(settings.ATTACHMENT_DIR ?? join(settings.DATA_DIR, "attachments"));
  const lock = await lockDirectory(directory);
  context.onStop(() => lock.close());
  const catalog = openCatalog(directory);
  context.onStop(catalog.close);
  const files = createFileStorage(join(directory, "files"));
  const metrics = createAttachmentMetrics(context);
  const uploads = new UploadManager(settings, catalog, files, metrics);
  context.onStop(() => uploads.close());
  const readRetentionTimeMs = createRetentionClock(context, {
    storeName: "attachments",
    retentionMs: settings.ATTACHMENT_RETENTION_DAYS * DAY_MS,
    storage: createClockFile(join(directory, "clock.json")),
    findNewestTimeMs: catalog.findNewestAnnouncedMs,
  });
  return { settings, catalog, files, uploads, metrics, readRetentionTimeMs };
}

/**
 * Registers `announcedFiles` in the catalog and returns the entries of the admitted ones. Limits apply to each file
 * separately, so an oversized video does not block the photos. A changed size restarts an incomplete file.
 */
export function admitFiles(
  store: AttachmentStore,
  alarm: VerifiedAlarm,
  announcedFiles: AnnouncedFile[],
  sender: UploadOwner,
  nowMs: number,
): AttachmentEntry[] {
  const { settings, catalog, files, uploads, metrics } = store;
  const existingEntries = new Map(catalog.listAlarmEntries(alarm).map((entry) => [entry.name, entry]));
  const sizesByName = new Map(announcedFiles.map(({ name, sizeBytes }) => [name, sizeBytes]));
  let fileCount = existingEntries.size;
  let freeBytes = uploads.freeBytes;

  function findExceededLimit(sizeBytes: number, entry: AttachmentEntry | undefined): AttachmentLimit | undefined {
    if (entry?.sizeBytes === sizeBytes) {
      return uploads.isComplete(entry) || sizeBytes - entry.receivedBytes <= freeBytes ? undefined : "attachment_store";
    }
    if (sizeBytes > settings.ATTACHMENT_FILE_MAX_BYTES) return "attachment_file_bytes";
    if (!entry && fileCount >= settings.ATTACHMENT_FILES_PER_ALARM_MAX) return "attachment_files";
    if (sizeBytes + DISK_BLOCK_BYTES > freeBytes) return "attachment_store";
    const dayBytes = catalog.sumAnnouncedBytes(alarm.vehicle, nowMs - DAY_MS, nowMs + CLOCK_SKEW_MAX_MS) + sizeBytes -
      (entry?.sizeBytes ?? 0);
    return dayBytes > settings.ATTACHMENT_VEHICLE_BYTES_PER_DAY_MAX ? "attachment_vehicle_bytes" : undefined;
  }

  function registerFile(name: string, sizeBytes: number): boolean {
    const entry = existingEntries.get(name);
    if (entry && entry.sizeBytes !== sizeBytes && entry.sizeBytes > 0 && uploads.isComplete(entry)) return false;
    const limit = findExceededLimit(sizeBytes, entry);
    if (limit) metrics.reportLimit(limit, alarm.vehicle);
    if (limit || entry?.sizeBytes === sizeBytes) return !limit;
    freeBytes -= sizeBytes + DISK_BLOCK_BYTES;
    if (entry) {
      uploads.abortUpload(entry.id, "file_replaced", sender);
      catalog.setSize(entry.id, sizeBytes);
      catalog.setRanges(entry.id, []);
      files.remove(entry.id);
    } else {
      catalog.addEntry(alarm, name, sizeBytes, nowMs);
      fileCount++;
    }
    return true;
  }

  const admittedNames = new Set(
    catalog.runTransaction(() => [...sizesByName].flatMap(([name, size]) => registerFile(name, size) ? name : [])),
  );
  return catalog.listAlarmEntries(alarm).filter(({ name }) => admittedNames.has(name));
}

export async function removeExpiredFiles(
  { settings, catalog, files, uploads, metrics, readRetentionTimeMs }: AttachmentStore,
): Promise<void> {
  const retentionMs = settings.ATTACHMENT_RETENTION_DAYS * DAY_MS;
  const cutoffMs = await readRetentionTimeMs() - retentionMs;
  const nowMs = Date.now();
  // A file that was announced under a wrong clock would expire at once or years late, so its period restarts.
  if (isPlausibleTime(nowMs)) {
    catalog.runTransaction(() => catalog.resetAnnouncedTimes(PLAUSIBLE_TIME_MIN_MS, nowMs + retentionMs, nowMs));
  }
  while (true) {
    const ids = catalog.listIdsAnnouncedBefore(cutoffMs, EXPIRY_BATCH_SIZE);
    if (ids.length === 0) return;
    // Delete files before rows: that frees the space the catalog needs on a full disk, and a crash leaves no orphans.
    for (const id of ids) {
      uploads.abortUpload(id, "expired");
      files.remove(id);
    }
    catalog.runTransaction(() => ids.forEach(catalog.removeEntry));
    metrics.expiredFiles.inc(ids.length);
    await setImmediate();
  }
}
