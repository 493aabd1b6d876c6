import { setTimeout } from "node:timers/promises";

/** Resolves after `durationMs`, or as soon as `signal` aborts. Never rejects. */
export async function delay(durationMs: number, signal?: AbortSignal): Promise<void> {
  await setTimeout(durationMs, undefined, { signal }).catch(() => {});
}

/** Exponential backoff for the zero-based retry `attempt`. Jitter prevents nodes from retrying simultaneously. */
export function computeBackoffMs(attempt: number, initialMs = 100, maxMs = 5000): number {
  return Math.min(maxMs, initialMs * 2 ** attempt) * (0.5 + Math.random() / 2);
}

/**
 * Runs `task` immediately, then `intervalMs` after each run ends. The returned function stops the schedule and waits
 * for the current run.
 */
export function startPeriodicTask(
  intervalMs: number,
  task: () => unknown,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stopController = new AbortController();
  const done = (async () => {
    while (!stopController.signal.aborted) {
      try {
        await task();
      } catch (error) {
        onError(error);
      }
      await delay(intervalMs, stopController.signal);
    }
  })();
  return () => {
    stopController.abort();
    return done;
  };
}

/** Thrown by `awaitWithTimeout` and `pollUntil`. */
export class TimeoutError extends Error {}

/**
 * Settles as `promise` does, or rejects with "<operationName> timed out after <timeoutMs> ms". The underlying operation
 * is not cancelled.
 */
export async function awaitWithTimeout<Result>(
  timeoutMs: number,
  promise: Promise<Result>,
  operationName = "Operation",
): Promise<Result> {
  const settled = new AbortController();
  const timeout = delay(timeoutMs, settled.signal).then(() => {
    throw new TimeoutError(`${operationName} timed out after ${timeoutMs} ms`);
  });
  return await Promise.race([promise, timeout]).finally(() => settled.abort());
}

export interface PollOptions {
  /** Default: no timeout. It is checked between probes, so it does not interrupt one. */
  timeoutMs?: number;
  /** The delay between probes, or a function of the zero-based attempt. Default: 50. */
  intervalMs?: number | ((attempt: number) => number);
  signal?: AbortSignal;
  /** Returns the message of the `TimeoutError`. */
  describeTimeout?(): string;
}

type Falsy = false | 0 | "" | null | undefined;

/**
 * Calls `probe` until it returns a truthy value, and resolves with that value. Rejects with an error that `probe`
 * throws, with a `TimeoutError` after `timeoutMs`, or with the reason of an aborted `signal`.
 */
export async function pollUntil<Result>(
  probe: () => Result | Falsy | Promise<Result | Falsy>,
  { timeoutMs = Infinity, intervalMs = 50, signal, describeTimeout }: PollOptions = {},
): Promise<Result> {
  const deadlineMs = performance.now() + timeoutMs;
  for (let attempt = 0;; attempt++) {
    signal?.throwIfAborted();
    const result = await probe();
    if (result) return result;
    if (performance.now() >= deadlineMs) {
      throw new TimeoutError(describeTimeout?.() ?? `Polling timed out after ${timeoutMs} ms`);
    }
    await delay(typeof intervalMs === "number" ? intervalMs : intervalMs(attempt), signal);
  }
}

const SLEEP_CELL = new Int32Array(new SharedArrayBuffer(4));

/** Blocks the calling thread, including its timers and sockets, for `durationMs`. */
export function sleepThread(durationMs: number): void {
  Atomics.wait(SLEEP_CELL, 0, 0, durationMs);
}
