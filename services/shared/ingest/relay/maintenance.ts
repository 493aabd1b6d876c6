import { join } from "node:path";
import { applyRetention, type archiveSettings, findHeldFromMs, listSegments } from "../../archive/mod.ts";
import { createClockFile, createRetentionClock, type RuntimeContext } from "../../core/mod.ts";
import { DAY_MS, getErrorMessage, startPeriodicTask } from "../../util/mod.ts";
import type { Outbox } from "./outbox.ts";

const RETENTION_INTERVAL_MS = 5000;

/** Applies retention periodically and registers the backlog gauges. The returned function stops the retention task. */
export function startArchiveMaintenance(
  { settings, metrics, log }: RuntimeContext<typeof archiveSettings>,
  outboxes: readonly Outbox[],
  shardCount: number,
): () => Promise<void> {
  const limits = {
    maxAgeMs: settings.ARCHIVE_RETENTION_DAYS * DAY_MS,
    maxBytes: settings.ARCHIVE_MAX_BYTES / shardCount,
  };
  const sizeGauge = metrics.gauge("vehicle_archive_stored_bytes", "Size of the archive.", ["shard"]);
  const overLimitGauge = metrics.gauge(
    "vehicle_archive_over_limit",
    "1 while unpublished records keep the archive above ARCHIVE_MAX_BYTES.",
    [
      "shard",
    ],
  );
  const removals = metrics.counter("vehicle_archive_removed_segments_total", "Segments removed by retention.", [
    "reason",
  ]);

  const addBacklogGauge = (name: string, help: string, measure: (outbox: Outbox) => number) =>
    metrics.gauge(name, help, ["shard"], (gauge) => {
      for (const outbox of outboxes) gauge.set({ shard: outbox.directory.shard }, measure(outbox));
    });
  addBacklogGauge(
    "vehicle_relay_backlog_bytes",
    "Bytes that are archived and not yet published.",
    (outbox) => outbox.measureBacklog().bytes,
  );
  addBacklogGauge("vehicle_relay_backlog_age_seconds", "Age of the oldest unpublished record.", (outbox) => {
    return Math.max(0, Date.now() - (outbox.measureBacklog().oldestTimeMs ?? Infinity)) / 1000;
  });

  metrics.gauge(
    "vehicle_archive_held_seconds",
    "Age of the oldest archived frame. Absent until retention has removed a segment.",
    ["shard"],
    (gauge) => {
      for (const { directory } of outboxes) {
        const heldFromMs = findHeldFromMs(directory);
        if (heldFromMs !== undefined) {
          gauge.set({ shard: directory.shard }, Math.max(0, Date.now() - heldFromMs) / 1000);
        }
      }
    },
  );

  const shards = outboxes.map((outbox) => ({
    outbox,
    readRetentionTimeMs: createRetentionClock({ log, metrics }, {
      storeName: `archive-${outbox.directory.shard}`,
      retentionMs: limits.maxAgeMs,
      storage: createClockFile(join(outbox.directory.path, "clock.json")),
      findNewestTimeMs: (beforeMs) =>
        listSegments(outbox.directory).map(({ path }) => Deno.statSync(path).mtime?.getTime() ?? Infinity)
          .findLast((timeMs) => timeMs < beforeMs),
    }),
  }));

  function applyOutboxRetention(outbox: Outbox, nowMs: number): void {
    const { directory, sequence } = outbox;
    const { retainedBytes, removed } = applyRetention(directory, sequence, limits, nowMs);
    sizeGauge.set({ shard: directory.shard }, retainedBytes);
    overLimitGauge.set({ shard: directory.shard }, retainedBytes > limits.maxBytes ? 1 : 0);
    for (const [reason, count] of Object.entries(removed)) removals.inc({ reason }, count);
    if (retainedBytes > limits.maxBytes) {
      log.warn("archive_over_limit", { folder: directory.path, bytes: retainedBytes });
    }
    if (removed.age + removed.size === 0) return;
    log.info("segments_removed", { folder: directory.path, ...removed });
    // The saved checkpoint may refer to a segment that has just been removed.
    outbox.saveCheckpoint();
  }

  const logFailure = (error: unknown) => log.warn("retention_failed", { error: getErrorMessage(error) });
  return startPeriodicTask(RETENTION_INTERVAL_MS, async () => {
    for (const { outbox, readRetentionTimeMs } of shards) applyOutboxRetention(outbox, await readRetentionTimeMs());
  }, logFailure);
}
