import { join } from "node:path";
import { createClockFile, createRetentionClock, type RetentionClock } from "../../shared/core/mod.ts";
import { DAY_MS, getFutureThresholdMs, HOUR_MS } from "../../shared/util/mod.ts";
import { reclaimExpiredLeases } from "./lease.ts";
import { type PollingLoop, startPollingLoop } from "./loop.ts";
import type { ReportsStore } from "./store.ts";
import { removeOrphanedTempFiles } from "./temp_files.ts";

/** How long an export job without a file is retained, and its idempotency key stays in use. */
const JOB_RETENTION_MS = 30 * DAY_MS;
const BATCH_JOBS = 100;

/** Returns a function that deletes one batch of expired files. */
function createFileExpiry(store: ReportsStore): () => Promise<void> {
  const keepMs = store.settings.REPORTS_EXPORT_KEEP_MS;
  const readRetentionTimeMs = createReportsClock(store, "report-files", keepMs);
  // A file with a future time would count against REPORTS_STORED_MAX_BYTES for years, so its age is measured here.
  let firstSeenMsById = new Map<string, number>();

  return async () => {
    const db = await store.ready();
    const storedJobs = db.selectFrom("vehicle_report_job").select("id").where("stored_bytes", ">=", 0).limit(
      BATCH_JOBS,
    );
    const expiredJobs = await storedJobs.where("expires_ms", "<=", await readRetentionTimeMs()).execute();
    const futureJobs = await storedJobs.where("expires_ms", "is not", null)
      .where("updated_ms", ">", getFutureThresholdMs()).execute();
    firstSeenMsById = new Map(futureJobs.map(({ id }) => [id, firstSeenMsById.get(id) ?? performance.now()]));
    expiredJobs.push(...futureJobs.filter(({ id }) => performance.now() - firstSeenMsById.get(id)! >= keepMs));
    for (const { id } of expiredJobs) {
      await db.deleteFrom("vehicle_report_chunk").where("job_id", "=", id).execute();
      await db.updateTable("vehicle_report_job").set({ stored_bytes: null }).where("id", "=", id).execute();
      store.jobMetrics.removedItems.inc({ what: "expired_file" });
    }
  };
}

function createReportsClock(store: ReportsStore, storeName: string, retentionMs: number): RetentionClock {
  return createRetentionClock(store, {
    storeName,
    retentionMs,
    storage: createClockFile(join(store.settings.DATA_DIR, `${storeName}.clock.json`)),
    async findNewestTimeMs(beforeMs) {
      const { timeMs } = await (await store.ready()).selectFrom("vehicle_report_job")
        .select(({ fn }) => fn.max("updated_ms").as("timeMs")).where("updated_ms", "<", beforeMs)
        .executeTakeFirstOrThrow();
      return Number(timeMs) || undefined;
    },
  });
}

/** Deletes one batch of export jobs older than JOB_RETENTION_MS. Returns true if more may remain. */
export function purgeOldExports(store: ReportsStore, nowMs: number): Promise<boolean> {
  return store.transaction(async (tx) => {
    const oldJobsQuery = tx.selectFrom("vehicle_report_job").select("id").where("state", "in", ["published", "failed"])
      .where("type", "=", "export").where("stored_bytes", "is", null).where(
        "updated_ms",
        "<",
        nowMs - JOB_RETENTION_MS,
      );
    const ids = (await store.withRowLock(oldJobsQuery.limit(BATCH_JOBS), "skip").execute()).map(({ id }) => id);
    if (ids.length === 0) return false;
    await tx.deleteFrom("vehicle_report_event").where("job_id", "in", ids).execute();
    await tx.deleteFrom("vehicle_report_input").where("job_id", "in", ids).execute();
    await tx.deleteFrom("vehicle_report_job").where("id", "in", ids).execute();
    store.jobMetrics.removedItems.inc({ what: "old_job" }, ids.length);
    return true;
  });
}

/** Runs in every process, so maintenance continues while any process is up. */
export function startMaintenance(store: ReportsStore): PollingLoop {
  const expireFiles = createFileExpiry(store);
  const readJobTimeMs = createReportsClock(store, "report-jobs", JOB_RETENTION_MS);
  let nextPurgeMs = 0;
  return startPollingLoop(store, "upkeep", async () => {
    await reclaimExpiredLeases(store);
    await removeOrphanedTempFiles(store);
    await expireFiles();
    const jobTimeMs = await readJobTimeMs();
    if (performance.now() >= nextPurgeMs && !await purgeOldExports(store, jobTimeMs)) {
      nextPurgeMs = performance.now() + HOUR_MS;
    }
    return false;
  });
}
