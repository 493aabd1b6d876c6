import { join, resolve } from "node:path";
import pLimit from "p-limit";
import type { Envelope } from "../../contracts/mod.ts";
import { lockStoreDirectory } from "../shared/consumer/mod.ts";
import { createClockFile, createRetentionClock, type RuntimeContext } from "../shared/core/mod.ts";
import {
  createDirectoryDurably,
  createZonedCalendar,
  DAY_MS,
  getErrorMessage,
  isPlausibleTime,
  MINUTE_MS,
} from "../shared/util/mod.ts";
import { foldBatch, splitIntoWrites } from "./batch.ts";
import { openCatalog } from "./catalog.ts";
import { findNextMerge } from "./compaction.ts";
import { openDuckDb } from "./duckdb.ts";
import { createMutations } from "./mutations.ts";
import { createFileSet, localFileOperations } from "./file_set.ts";
import {
  type EventPartition,
  getInternalDirectory,
  getPartitionPath,
  getWorkDirectory,
  loadPartitionTimeZone,
} from "./layout.ts";
import { findRecordsInDay, listDaysToRead, type RecordQuery, type StoredRecord } from "./query.ts";
import type { eventFileSettings } from "./settings.ts";

export type EventStore = Awaited<ReturnType<typeof openEventStore>>;

/** A partition with no writes for this long is fully compacted. */
export const PARTITION_IDLE_MS = 10 * MINUTE_MS;

export async function openEventStore(
  { settings, log, metrics }: RuntimeContext<typeof eventFileSettings>,
  fileOperations = localFileOperations,
) {
  const root = resolve(settings.EVENT_FILES_DIR ?? join(settings.DATA_DIR, "event-files"));
  using resources = new DisposableStack();
  resources.use(await lockStoreDirectory(getInternalDirectory(root), "EVENT_FILES_DIR"));
  const time = createZonedCalendar(await loadPartitionTimeZone(root, settings.TIME_ZONE));
  await createDirectoryDurably(getWorkDirectory(root));
  const catalog = resources.use(openCatalog(getInternalDirectory(root)));
  const duckDb = resources.use(
    await openDuckDb(root, join(getInternalDirectory(root), "spill"), settings.EVENT_FILES_MEMORY_MB),
  );
  const fileSet = createFileSet(root, catalog, fileOperations);
  const mutations = createMutations(root, catalog, duckDb, fileSet);

  // Reads take the lock too, so they never see a partially applied change.
  const limit = pLimit(1);
  const runExclusive = <Result>(operation: () => Promise<Result>) => limit(() => fileSet.recover().then(operation));
  await runExclusive(mutations.reconcileCatalog);
  const ownedResources = resources.move();

  const retentionMs = settings.EVENT_FILES_RETENTION_DAYS * DAY_MS;
  const readRetentionTimeMs = createRetentionClock({ log, metrics }, {
    storeName: "event-files",
    retentionMs,
    storage: createClockFile(join(getInternalDirectory(root), "clock.json")),
    findNewestTimeMs: (beforeMs) =>
      catalog.listPartitions().map(({ day }) => time.getDayRange(day)).filter(({ toMs }) => toMs < beforeMs).at(-1)
        ?.toMs,
  });

  const mergeCounter = metrics.counter("vehicle_event_files_merges_total", "Merges of small files.", ["result"]);
  const removedDayCounter = metrics.counter(
    "vehicle_event_files_removed_days_total",
    "Partitions removed by retention.",
    [
      "reason",
    ],
  );
  metrics.gauge(
    "vehicle_event_files_stored_bytes",
    "Total size of the Parquet files.",
    [],
    (gauge) => gauge.set(catalog.getStoredBytes()),
  );
  metrics.gauge(
    "vehicle_event_files",
    "Number of Parquet files.",
    [],
    (gauge) => gauge.set(catalog.getFileCount()),
  );

  /** Partitions that may have files to merge, with the time of their last write. */
  const dirtyPartitions = new Map<string, EventPartition & { writtenMs: number }>();
  const markDirty = ({ source, day }: EventPartition) =>
    dirtyPartitions.set(getPartitionPath(root, { source, day }), { source, day, writtenMs: Date.now() });
  catalog.listPartitions().forEach(markDirty);

  async function mergeNextFiles(path: string, nowMs: number): Promise<boolean> {
    const partition = dirtyPartitions.get(path)!;
    const isIdle = Math.abs(nowMs - partition.writtenMs) >= PARTITION_IDLE_MS;
    const files = findNextMerge(catalog.listPartitionFiles(partition), isIdle);
    if (!files && isIdle) dirtyPartitions.delete(path);
    if (files) await mutations.mergeFiles(files);
    return files !== undefined;
  }

  return {
    root,
    /** Resolves once the rows are durable and visible. */
    write: (envelopes: Envelope[]) =>
      runExclusive(async () => {
        const { retractions, rows } = foldBatch(envelopes);
        await mutations.applyRetractions(retractions);
        if (retractions.length > 0) catalog.listPartitions().forEach(markDirty);
        for (const [source, sourceRows] of Map.groupBy(rows, ({ envelope }) => envelope.source)) {
          for (const [day, dayRows] of Map.groupBy(sourceRows, ({ timeMs }) => time.formatDate(timeMs))) {
            for (const chunk of splitIntoWrites(dayRows)) await mutations.upsertRows({ source, day }, chunk);
            markDirty({ source, day });
          }
        }
      }),
    /** Locks once per day partition, so that a long search does not block writes. Stops when `signal` aborts. */
    async find(query: RecordQuery, signal?: AbortSignal): Promise<StoredRecord[]> {
      const records: StoredRecord[] = [];
      for (const day of listDaysToRead(catalog, query)) {
        const remainingQuery = { ...query, limit: query.limit - records.length };
        if (remainingQuery.limit === 0 || signal?.aborted) break;
        records.push(...await runExclusive(() => findRecordsInDay(root, catalog, duckDb, day, remainingQuery)));
      }
      return records;
    },
    /** Runs at most one merge per partition. Returns true if any merge succeeded. */
    async compact(nowMs = Date.now(), signal?: AbortSignal): Promise<boolean> {
      let merged = false;
      for (const path of [...dirtyPartitions.keys()]) {
        if (signal?.aborted) return false;
        try {
          if (!await runExclusive(() => mergeNextFiles(path, nowMs))) continue;
          mergeCounter.inc({ result: "done" });
          merged = true;
        } catch (error) {
          // An unreadable file must not block compaction of the other partitions.
          mergeCounter.inc({ result: "failed" });
          log.error("event_files_merge_failed", { path, error: getErrorMessage(error) });
        }
      }
      return merged;
    },
    expire: (nowMs?: number) =>
      runExclusive(async () => {
        const firstDay = time.formatDate(Math.max(0, (nowMs ?? await readRetentionTimeMs()) - retentionMs));
        const today = time.formatDate(nowMs ?? Date.now());
        let excessBytes = catalog.getStoredBytes() - settings.EVENT_FILES_MAX_BYTES;
        for (const { source, day, bytes } of catalog.listPartitions()) {
          // The age of events with an implausible time is unknown, so only the size limit removes them.
          const isExpired = day < firstDay && isPlausibleTime(Date.parse(day));
          const reason = isExpired ? "age" : excessBytes > 0 && day < today ? "size" : undefined;
          if (!reason) continue;
          await mutations.removePartition({ source, day });
          excessBytes -= bytes;
          removedDayCounter.inc({ reason });
          log[reason === "age" ? "info" : "warn"]("event_files_day_removed", { source, day, reason });
        }
      }),
    [Symbol.asyncDispose]: () => limit(() => ownedResources.dispose()),
  };
}
