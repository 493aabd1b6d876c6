import { setImmediate } from "node:timers/promises";
import type { Rebinder } from "../../archive/mod.ts";
import type { RuntimeContext } from "../../core/mod.ts";
import { awaitWithTimeout, computeBackoffMs, delay, getErrorMessage, startPeriodicTask } from "../../util/mod.ts";
import { createLiveTail } from "./live_tail.ts";
import type { Outbox, OutboxBatch } from "./outbox.ts";
import type { RecordPublisher } from "./publisher.ts";

export interface Relay {
  /** Call when the sync position has advanced. */
  wake(): void;
  /** Publishes the backlog for up to `drainTimeoutMs`, then saves the checkpoint. */
  stop(drainTimeoutMs: number): Promise<void>;
}

interface PreparedBatch {
  batch: OutboxBatch;
  rebind: Rebinder;
  send(): Promise<unknown>;
}

const CHECKPOINT_INTERVAL_MS = 1000;
const MESSAGE_POLL_MS = 2;
const TAIL_INTERVAL_MIN_MS = 100;
/** Early copies are limited to about a quarter of the relay's time, so that the backlog still drains. */
const TAIL_INTERVAL_FACTOR = 3;
const TAIL_INTERVAL_MAX_MS = 500;

/**
 * Publishes an outbox in order. It holds at most two batches, so memory use is constant during any outage. During a
 * backlog, it also publishes an early copy of each new live report.
 */
export function startRelay(
  { log, metrics }: RuntimeContext,
  outbox: Outbox,
  publisher: RecordPublisher,
  getRebinder: () => Rebinder,
): Relay {
  const failureCounter = metrics.counter("vehicle_relay_failures_total", "Failed attempts to publish a batch.");
  const draining = new AbortController();
  let stopped = false;
  let idle = Promise.withResolvers<void>();
  let prefetched: PreparedBatch | undefined;
  const readLiveFrames = createLiveTail(outbox);
  let nextTailMs = 0;

  function prepareBatch(batch: OutboxBatch | undefined, rebind: Rebinder): PreparedBatch | undefined {
    if (!batch) return undefined;
    return { batch, rebind, send: publisher.preparePublish(() => batch.records().map(rebind), batch.segmentUri) };
  }

  function prepareNextBatch({ batch, rebind }: PreparedBatch): PreparedBatch | undefined {
    try {
      return prepareBatch(outbox.peekAfter(batch), rebind);
    } catch {
      // The error recurs when that batch becomes current. It must not block the confirmation of this one.
      return undefined;
    }
  }

  async function publishNextBatch(): Promise<boolean> {
    const rebind = getRebinder();
    const current = prefetched?.rebind === rebind ? prefetched : prepareBatch(outbox.peek(), rebind);
    prefetched = undefined;
    if (!current) return false;
    const { batch, send } = current;
    const sending = send();
    // Prepare the next batch while the broker request is in flight. The embedded bus completes synchronously.
    const isWaiting = await Promise.race([sending.then(() => false), setImmediate(true)]);
    const next = isWaiting ? prepareNextBatch(current) : undefined;
    await sending;
    if (batch.corruption) await publisher.reportCorruption(batch.corruption, batch.segmentUri);
    outbox.confirm(batch);
    prefetched = next;
    if (performance.now() >= nextTailMs) await publishLiveTail();
    return true;
  }

  async function publishLiveTail(): Promise<void> {
    // Lets a new sync position arrive. In a loop of `setImmediate`, Deno polls messages about once in 60 iterations.
    await delay(MESSAGE_POLL_MS);
    const startedMs = performance.now();
    for (const { records, segmentUri } of readLiveFrames()) {
      await publisher.publishLiveReports(records.map(getRebinder()), segmentUri);
    }
    const intervalMs = TAIL_INTERVAL_FACTOR * (performance.now() - startedMs);
    nextTailMs = performance.now() + Math.max(TAIL_INTERVAL_MIN_MS, Math.min(TAIL_INTERVAL_MAX_MS, intervalMs));
  }

  async function runRelayLoop(): Promise<void> {
    for (let failureCount = 0; !stopped;) {
      const isFinalAttempt = draining.signal.aborted;
      idle = Promise.withResolvers();
      try {
        // The embedded bus is synchronous, so without a yield a long backlog would starve timers and messages.
        if (await publishNextBatch()) await setImmediate();
        else if (isFinalAttempt) return;
        else await idle.promise;
        if (failureCount > 0) log.info("relay_recovered", { failures: failureCount });
        failureCount = 0;
      } catch (error) {
        if (isFinalAttempt) return;
        failureCounter.inc();
        log.warn("relay_failed", { error: getErrorMessage(error) });
        await delay(computeBackoffMs(failureCount++, 100, 2000), draining.signal);
      }
    }
  }

  const logSaveFailure = (error: unknown) => log.warn("checkpoint_not_saved", { error: getErrorMessage(error) });
  const stopSaving = startPeriodicTask(CHECKPOINT_INTERVAL_MS, outbox.saveCheckpoint, logSaveFailure);
  const running = runRelayLoop();
  return {
    wake: () => idle.resolve(),
    async stop(drainTimeoutMs) {
      draining.abort();
      idle.resolve();
      await awaitWithTimeout(drainTimeoutMs, running).catch(() =>
        log.info("relay_not_drained", { folder: outbox.directory.path })
      );
      stopped = true;
      await stopSaving();
      await Promise.try(outbox.saveCheckpoint).catch(logSaveFailure);
    },
  };
}
