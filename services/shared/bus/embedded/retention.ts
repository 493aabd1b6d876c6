import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { DEAD_LETTER_TOPIC } from "../../../../contracts/topics.ts";
import { createClockFile, createRetentionClock } from "../../core/mod.ts";
import { inTransaction } from "../../storage/sql/mod.ts";
import { DAY_MS, delay, getFutureThresholdMs, PLAUSIBLE_TIME_MIN_MS } from "../../util/mod.ts";
import type { BusContext } from "../settings.ts";

// Publishers block while a removal holds the write lock, so each transaction is bounded.
const STEP_MAX_BATCHES = 500;
const STEP_MAX_BYTES = 4 << 20;

/** Removes the oldest batches that exceed the age or size limit, but only those that every group has consumed. */
export function createRetention(db: DatabaseSync, { settings, log, metrics }: BusContext) {
  const maxBytes = settings.BUS_MAX_MB * 2 ** 20;
  const storedGauge = metrics.gauge("vehicle_bus_stored_bytes", "Size of the records in the embedded bus.");
  const overLimitGauge = metrics.gauge(
    "vehicle_bus_over_limit",
    "1 while unconsumed records keep the embedded bus above BUS_MAX_MB.",
  );
  const removedRecords = metrics.counter("vehicle_bus_removed_records_total", "Records removed by retention.", [
    "reason",
  ]);

  const retentionMs = settings.BUS_RETENTION_DAYS * DAY_MS;
  const selectNewestTime = db.prepare("SELECT max(time_ms) AS timeMs FROM batches WHERE time_ms < ?");
  const readRetentionTimeMs = createRetentionClock({ log, metrics }, {
    storeName: "bus",
    retentionMs,
    storage: createClockFile(join(settings.DATA_DIR, "bus.clock.json")),
    findNewestTimeMs: (beforeMs) => Number(selectNewestTime.get(beforeMs)?.timeMs) || undefined,
  });

  const selectTotalBytes = db.prepare("SELECT total(stored_bytes) AS bytes FROM topics");
  // A topic without a group is retained until its first group consumes it. Dead letters expire by age only.
  // A batch that was published while the clock was ahead expires with the first later batch that does.
  const selectOldestRemovable = db.prepare(`
    SELECT id, batches.topic, batches.end_offset - first_offset AS count, length(data) AS bytes,
      time_ms < :beforeMs OR (time_ms > :futureMs AND EXISTS (
        SELECT 1 FROM batches AS later
        WHERE later.topic = topics.topic AND later.time_ms BETWEEN ${PLAUSIBLE_TIME_MIN_MS} AND :beforeMs)) AS expired
    FROM topics CROSS JOIN batches
      ON id = (SELECT id FROM batches WHERE topic = topics.topic ORDER BY first_offset LIMIT 1)
    WHERE batches.end_offset <= coalesce(
        (SELECT min(next_offset) FROM group_offsets WHERE topic = topics.topic),
        iif(topics.topic = :deadLetters, batches.end_offset, 0))
      AND (expired OR (:full AND topics.topic <> :deadLetters))
    ORDER BY id LIMIT 1`);
  const deleteBatch = db.prepare("DELETE FROM batches WHERE id = ?");
  const subtractTopicBytes = db.prepare("UPDATE topics SET stored_bytes = stored_bytes - ? WHERE topic = ?");

  const getStoredBytes = () => Number(selectTotalBytes.get()?.bytes);

  function findRemovableBatch(beforeMs: number) {
    const batch = selectOldestRemovable.get({
      deadLetters: DEAD_LETTER_TOPIC,
      beforeMs,
      futureMs: getFutureThresholdMs(),
      full: Number(getStoredBytes() > maxBytes),
    });
    return batch && { batch, reason: batch.expired ? "age" : "size" };
  }

  function removeBatches(beforeMs: number): void {
    for (let batchCount = 0, bytes = 0; batchCount < STEP_MAX_BATCHES && bytes < STEP_MAX_BYTES; batchCount++) {
      const removable = findRemovableBatch(beforeMs);
      if (!removable) return;
      const { batch, reason } = removable;
      deleteBatch.run(batch.id);
      subtractTopicBytes.run(batch.bytes, batch.topic);
      removedRecords.inc({ reason }, Number(batch.count));
      bytes += Number(batch.bytes);
    }
  }

  return async function applyRetention(signal: AbortSignal): Promise<void> {
    const beforeMs = await readRetentionTimeMs() - retentionMs;
    while (!signal.aborted && findRemovableBatch(beforeMs)) {
      inTransaction(db, () => removeBatches(beforeMs));
      await delay(5, signal);
    }
    const bytes = getStoredBytes();
    const isOverLimit = bytes > maxBytes && !findRemovableBatch(beforeMs);
    storedGauge.set(bytes);
    overLimitGauge.set(Number(isOverLimit));
    if (isOverLimit) {
      log.warn("bus_over_limit", { bytes, hint: `"vehicle-ctl bus groups" shows the lag of each group` });
    }
  };
}
