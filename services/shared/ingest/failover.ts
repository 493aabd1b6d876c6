import type { RecordBuffer, StoreGroupFunction } from "../archive/mod.ts";
import type { RuntimeContext } from "../core/mod.ts";
import { computeBackoffMs, delay, getErrorMessage } from "../util/mod.ts";

export interface FailoverOptions {
  archive(records: RecordBuffer): Promise<void>;
  /** Must copy `records` before it returns. */
  publish(records: Uint8Array): Promise<void>;
  /** Aborts the retries. */
  signal: AbortSignal;
}

export interface Failover {
  storeGroup: StoreGroupFunction;
  /** The last write error while the archive is unavailable, otherwise undefined. */
  readonly archiveError: string | undefined;
}

/** Stores each group in the archive, or on the bus while the archive is unavailable. Retries both until one succeeds. */
export function createFailover(
  { log, metrics }: RuntimeContext,
  { archive, publish, signal }: FailoverOptions,
): Failover {
  let archiveError: string | undefined;
  let failureCount = 0;
  let retryAtMs = 0;

  const storedRecords = metrics.counter("vehicle_archive_records_total", "Records synced to the archive.");
  const storedBytes = metrics.counter("vehicle_archive_written_bytes_total", "Bytes synced to the archive.");
  const failureCounter = metrics.counter("vehicle_archive_failures_total", "Failed writes and fsyncs.");
  const bypassedRecords = metrics.counter(
    "vehicle_archive_bypassed_records_total",
    "Records published directly to the bus while the archive was unavailable.",
  );
  metrics.gauge("vehicle_archive_broken", "1 while the archive cannot be written.", [], (gauge) => {
    gauge.set(archiveError === undefined ? 0 : 1);
  });

  async function tryArchive(records: RecordBuffer): Promise<boolean> {
    if (performance.now() < retryAtMs) return false;
    try {
      await archive(records);
    } catch (error) {
      archiveError = getErrorMessage(error);
      retryAtMs = performance.now() + computeBackoffMs(failureCount++);
      failureCounter.inc();
      log.error("archive_broken", {
        error: archiveError,
        effect: "frames are published directly to the bus, without a raw_uri",
      });
      return false;
    }
    if (archiveError !== undefined) log.info("archive_recovered", { failures: failureCount });
    archiveError = undefined;
    failureCount = 0;
    storedRecords.inc(records.count);
    storedBytes.inc(records.length);
    return true;
  }

  async function tryBus({ bytes, count }: RecordBuffer, attempt: number): Promise<boolean> {
    try {
      await publish(bytes);
      bypassedRecords.inc(count);
      return true;
    } catch (error) {
      log.error("archive_and_bus_down", { error: getErrorMessage(error), effect: "nothing is acknowledged" });
      await delay(computeBackoffMs(attempt), signal);
      return false;
    }
  }

  /** Resolves undefined if the archive retry is due first, so that a hung publish does not delay archive recovery. */
  async function waitForPublishOrArchiveRetry(publishing: Promise<boolean>): Promise<boolean | undefined> {
    const settled = new AbortController();
    const retryTimer = delay(Math.max(1, retryAtMs - performance.now()), AbortSignal.any([signal, settled.signal]));
    return await Promise.race([publishing, retryTimer.then(() => undefined)]).finally(() => settled.abort());
  }

  async function storeGroup(records: RecordBuffer): Promise<boolean> {
    let publishing: Promise<boolean> | undefined;
    for (let attempt = 0; !await tryArchive(records) && records.count > 0;) {
      if (signal.aborted) return false;
      const published = await waitForPublishOrArchiveRetry(publishing ??= tryBus(records, attempt++));
      if (published) break;
      if (published === false) publishing = undefined;
    }
    return true;
  }

  return {
    storeGroup,
    get archiveError() {
      return archiveError;
    },
  };
}
