import type { RuntimeContext } from "../core/mod.ts";
import { computeBackoffMs, delay, getErrorMessage } from "../util/mod.ts";
import type { BatchControl, ConsumedRecord, RecordHandler } from "./bus.ts";
import { DELIVERY_MAX_RECORDS } from "./limits.ts";

/** Each store write has a fixed cost, so a subscriber with no lag receives at most one batch per interval. */
const BATCH_INTERVAL_MS = 200;

/** Call after a batch that left no lag. `startedMs` is the `performance.now()` at which the batch began. */
export async function waitForBatchInterval(startedMs: number, signal: AbortSignal): Promise<void> {
  const remainingMs = startedMs + BATCH_INTERVAL_MS - performance.now();
  if (remainingMs >= 1) await delay(remainingMs, signal);
}

/** Returns a retry function that counts and logs each failure of consumer group `group`. */
export function createRetrier({ log, metrics }: RuntimeContext, group: string, onFailure?: (error: unknown) => void) {
  const failures = metrics.counter(
    "vehicle_consumer_failures_total",
    "Failed attempts to read or store a batch. Each is retried.",
    ["group"],
  );
  failures.inc({ group }, 0);

  /** Retries `operation` with backoff until it succeeds. Throws `signal.reason` once `signal` has aborted. */
  return async function retry<Result>(signal: AbortSignal, operation: () => Result | Promise<Result>): Promise<Result> {
    for (let attempt = 0;; attempt++) {
      signal.throwIfAborted();
      try {
        return await operation();
      } catch (error) {
        signal.throwIfAborted();
        failures.inc({ group });
        onFailure?.(error);
        log.warn("consumer_retrying", { group, attempt, error: getErrorMessage(error) });
        await delay(computeBackoffMs(attempt), signal);
      }
    }
  };
}

export type Retrier = ReturnType<typeof createRetrier>;

/** Resolves once `subscriber` has handled all `records`. Rejects only when `control.signal` aborts. */
export async function deliverRecords(
  records: ConsumedRecord[],
  subscriber: RecordHandler,
  control: BatchControl,
  retry: Retrier,
): Promise<void> {
  for (let start = 0; start < records.length; start += DELIVERY_MAX_RECORDS) {
    await retry(control.signal, () => subscriber.handle(records.slice(start, start + DELIVERY_MAX_RECORDS), control));
  }
}
