import { randomInt } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { RAW_COUNTER_LIMIT } from "../../../contracts/mod.ts";
import type { RuntimeContext } from "../core/mod.ts";
import { delay, getErrorMessage, sleepThread } from "../util/mod.ts";
import type { ArchiveWriter, DeviceContext } from "./archive_writer.ts";
import { encodeDeviceContext, RecordBuffer } from "./record.ts";
import { type archiveSettings, getConfiguredTrustWindow } from "./settings.ts";

export interface GroupCommit extends ArchiveWriter {
  /** The duration of the commit in progress, or 0 if there is none. */
  getCommitElapsedMs(): number;
  /** Schedules a call of `storeGroup`, even if no record is pending. */
  scheduleFlush(): void;
  /** Resolves when nothing is pending, or `storeGroup` has aborted. */
  waitUntilIdle(): Promise<void>;
}

/** Resolves true once `records` are durable, or false if the write was aborted because the service is stopping. */
export type StoreGroupFunction = (records: RecordBuffer) => Promise<boolean>;

// A buffer that a burst has grown beyond this size is not reused.
const BUFFER_REUSE_MAX_BYTES = 4 * 2 ** 20;
// Each callback retains a link, and rejected logins and disconnects add callbacks without adding bytes.
const CALLBACKS_MAX = 32_768;
// No reply can be sent before the next fsync, and a wake-up per frame costs more than processing the frame, so the
// thread blocks for waits of up to this duration.
const SLEEP_MAX_MS = 5;
const COMMIT_BUCKETS_SECONDS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.5, 2, 10];

/** Group commit: accumulates the frames of all links while the previous group is being stored. */
export function createGroupCommit(
  context: RuntimeContext<typeof archiveSettings>,
  storeGroup: StoreGroupFunction,
): GroupCommit {
  const { settings, metrics, log } = context;
  const { ARCHIVE_PENDING_MAX_BYTES: pendingMaxBytes, ARCHIVE_COMMIT_INTERVAL_MS: intervalMs } = settings;
  const trustWindow = getConfiguredTrustWindow(settings);
  const encodedContexts = new WeakMap<DeviceContext, Uint8Array>();
  let counter = randomInt(RAW_COUNTER_LIMIT);
  let activeBuffer = new RecordBuffer();
  let flushingBuffer = new RecordBuffer();
  let callbacks: (() => void)[] = [];
  let isFlushScheduled = false;
  let commitLoop: Promise<void> | undefined;
  let startedMs = -Infinity;
  let wasFull = false;

  const getPendingBytes = () => activeBuffer.length + flushingBuffer.length;
  const commitDuration = metrics.histogram(
    "vehicle_archive_commit_seconds",
    "Duration of one group commit.",
    COMMIT_BUCKETS_SECONDS,
  );
  const fullCounter = metrics.counter(
    "vehicle_archive_full_total",
    "Times that links were paused because pending bytes reached ARCHIVE_PENDING_MAX_BYTES.",
  );
  metrics.gauge(
    "vehicle_archive_pending_bytes",
    "Bytes waiting to be stored.",
    [],
    (gauge) => gauge.set(getPendingBytes()),
  );

  async function runCommitLoop(): Promise<void> {
    while (activeBuffer.count > 0 || callbacks.length > 0 || isFlushScheduled) {
      const remainingMs = startedMs + intervalMs - performance.now();
      if (remainingMs > SLEEP_MAX_MS) await delay(Math.ceil(remainingMs));
      else if (remainingMs > 0) sleepThread(remainingMs);
      // Yield, so that readable sockets are read first and their frames share this fsync.
      await setImmediate();
      const groupCallbacks = callbacks;
      callbacks = [];
      // After an aborted group `commitLoop` stays set, so that no later record is ever acknowledged.
      if ((activeBuffer.count > 0 || isFlushScheduled) && !await flushActiveBuffer()) return;
      for (const callback of groupCallbacks) {
        try {
          callback();
        } catch (error) {
          log.error("stored_callback_failed", { error: getErrorMessage(error) });
        }
      }
    }
    commitLoop = undefined;
  }

  async function flushActiveBuffer(): Promise<boolean> {
    [flushingBuffer, activeBuffer] = [activeBuffer, flushingBuffer];
    isFlushScheduled = false;
    startedMs = performance.now();
    if (!await storeGroup(flushingBuffer)) return false;
    commitDuration.observe((performance.now() - startedMs) / 1000);
    if (flushingBuffer.length > BUFFER_REUSE_MAX_BYTES) flushingBuffer = new RecordBuffer();
    else flushingBuffer.clear();
    wasFull = false;
    return true;
  }

  function reportFull(): void {
    wasFull = true;
    fullCounter.inc();
    log.warn("archive_full", { pending_bytes: getPendingBytes() });
  }

  return {
    append(deviceContext, data, ingestTimeMs, metadata) {
      let encodedContext = encodedContexts.get(deviceContext);
      if (encodedContext === undefined) {
        encodedContexts.set(deviceContext, encodedContext = encodeDeviceContext(deviceContext, trustWindow));
      }
      if (++counter === RAW_COUNTER_LIMIT) counter = 0;
      activeBuffer.add(encodedContext, data, Math.floor(ingestTimeMs), counter, metadata);
      if (getPendingBytes() >= pendingMaxBytes && !wasFull) reportFull();
      commitLoop ??= runCommitLoop();
    },
    afterStored(callback) {
      callbacks.push(callback);
      commitLoop ??= runCommitLoop();
    },
    get isFull() {
      return getPendingBytes() >= pendingMaxBytes || callbacks.length >= CALLBACKS_MAX;
    },
    getCommitElapsedMs: () => flushingBuffer.count > 0 ? performance.now() - startedMs : 0,
    scheduleFlush() {
      isFlushScheduled = true;
      commitLoop ??= runCommitLoop();
    },
    waitUntilIdle: async () => await commitLoop,
  };
}
