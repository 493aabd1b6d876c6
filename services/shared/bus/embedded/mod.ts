import { delay, getErrorMessage, pollUntil, startPeriodicTask } from "../../util/mod.ts";
import type { Bus, BusReadOptions, SubscribeOptions } from "../bus.ts";
import { createRetrier, deliverRecords, waitForBatchInterval } from "../deliver.ts";
import { splitIntoBatches } from "../limits.ts";
import type { BusContext } from "../settings.ts";
import { createSubscriptions } from "../subscriptions.ts";
import { type ConsumerGroups, createConsumerGroups } from "./groups.ts";
import { createReadAhead } from "./read_ahead.ts";
import { createRecordLog, openBusDatabase, type RecordLog } from "./record_log.ts";
import { createRetention } from "./retention.ts";

// Polling also detects records that other processes publish.
const POLL_MS = 40;
const YIELD_MS = 3;
const STANDBY_POLL_MS = 200;
const FINAL_COMMIT_ATTEMPTS = 50;
const RETENTION_INTERVAL_MS = 15_000;

/** The bus as one SQLite file, which any number of processes and workers on a machine can share. */
export function openEmbeddedBus(context: BusContext, now: () => number = Date.now): Bus {
  const db = openBusDatabase(context.settings.DATA_DIR);
  const log = createRecordLog(db, now);
  const groups = createConsumerGroups(db, log, context.settings.DATA_DIR);
  const subscriptions = createSubscriptions();
  const closing = new AbortController();
  const applyRetention = createRetention(db, context);
  let stopRetention: (() => Promise<void>) | undefined;

  // Only subscribers run retention. A command that inspects the bus must not apply its own default limits.
  const startRetention = () =>
    startPeriodicTask(
      RETENTION_INTERVAL_MS,
      () => applyRetention(closing.signal),
      (error) => context.log.error("bus_retention_failed", { error: getErrorMessage(error) }),
    );

  const preparePublish: Bus["preparePublish"] = (records) => {
    const { batches, rejected } = splitIntoBatches(records);
    return () => Promise.try(() => log.append(batches)).then(() => rejected);
  };

  return {
    preparePublish,
    publish: async (records) => await preparePublish(records)(),
    subscribe(options) {
      const subscription = subscriptions.start((signal) => runConsumer(context, log, groups, options, signal));
      stopRetention ??= startRetention();
      return subscription;
    },
    read: (options) => readRecords(log, options, closing.signal),
    getLag: (group, topics) => Promise.try(() => groups.getLag(group, topics)),
    captureEndOffsets: (group, topics) => Promise.try(() => captureEndOffsets(log, groups, group, topics)),
    ping: () => Promise.try(() => void log.getEndOffset("")),
    async close() {
      closing.abort();
      await Promise.all([subscriptions.stopAll(), stopRetention?.()]);
      if (db.isOpen) db.close();
    },
  };
}

function captureEndOffsets(log: RecordLog, groups: ConsumerGroups, group: string, topics: readonly string[]) {
  const endOffsets = topics.map((topic) => log.getEndOffset(topic));
  return () =>
    Promise.try(() =>
      [...groups.getPositions(group, topics)]
        .every(([topic, offset], index) => Math.max(offset, log.findOffsetByTime(topic, 0)) >= endOffsets[index])
    );
}

async function runConsumer(
  context: BusContext,
  log: RecordLog,
  groups: ConsumerGroups,
  options: SubscribeOptions,
  signal: AbortSignal,
): Promise<void> {
  const { group, topics } = options;
  const retry = createRetrier(context, group, options.onFailure);
  const control = { signal, heartbeat: () => Promise.try(() => signal.throwIfAborted()) };
  await retry(signal, async () => {
    groups.registerGroup(group, topics);
    using lock = groups.openLock(group);
    // A standby member has nothing to consume, so it is not stalled.
    await pollUntil(() => lock.tryLock(true).finally(options.onProgress), { intervalMs: STANDBY_POLL_MS, signal });
    const readAhead = createReadAhead(log, options.readAhead?.topics ?? []);
    let nextOffsets = groups.getPositions(group, topics);
    let committed = nextOffsets;
    function commitOffsets(): boolean {
      if (committed !== nextOffsets && groups.tryCommit(group, nextOffsets)) committed = nextOffsets;
      return committed === nextOffsets;
    }
    try {
      while (!signal.aborted) {
        const startedMs = performance.now();
        const { records, positions, atEnd } = log.readNext(nextOffsets);
        await deliverRecords(records, options, control, retry);
        if (records.length > 0) nextOffsets = positions;
        commitOffsets();
        options.onProgress?.();
        if (options.readAhead && !atEnd) {
          for (const newest of readAhead(nextOffsets)) await deliverRecords(newest, options.readAhead, control, retry);
        }
        if (records.length > 0 && atEnd) await waitForBatchInterval(startedMs, signal);
        await yieldOrPoll(records.length, signal);
      }
    } finally {
      for (let attempt = 0; attempt < FINAL_COMMIT_ATTEMPTS && !commitOffsets(); attempt++) await delay(POLL_MS);
    }
  });
}

async function* readRecords(log: RecordLog, options: BusReadOptions, closeSignal: AbortSignal) {
  const signal = AbortSignal.any([closeSignal, options.signal ?? closeSignal]);
  const { topics, fromTimeMs = 0, follow } = options;
  let nextOffsets = new Map(topics.map((topic) => [topic, log.findOffsetByTime(topic, fromTimeMs)]));
  const endOffsets = follow ? undefined : new Map(topics.map((topic) => [topic, log.getEndOffset(topic)]));
  options.onStart?.();
  while (!options.signal?.aborted) {
    // A bounded read throws on close, so that the caller cannot mistake a partial result for a complete one.
    if (closeSignal.aborted && follow) return;
    closeSignal.throwIfAborted();
    const { records, positions } = log.readNext(nextOffsets, endOffsets);
    nextOffsets = positions;
    if (records.length > 0) yield records;
    else if (!follow) return;
    await yieldOrPoll(records.length, signal);
  }
}

/**
 * SQLite calls are synchronous, so without a yield a backlog would starve the thread's sockets. A timer is needed: in a
 * loop of `setImmediate`, Deno polls sockets only about once in 60 iterations.
 */
const yieldOrPoll = (recordCount: number, signal: AbortSignal) => delay(recordCount > 0 ? YIELD_MS : POLL_MS, signal);
