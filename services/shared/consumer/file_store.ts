// Helpers for consumers that store files in a dedicated directory.
import { join } from "node:path";
import { createDirectoryDurably, delay, getErrorMessage, tryLockFile, UserError } from "../util/mod.ts";

/** Creates the directory `path` if needed and takes its writer lock. `settingName` is the setting that selects it. */
export async function lockStoreDirectory(path: string, settingName: string): Promise<Disposable> {
  const lock = await createDirectoryDurably(path).then(() => tryLockFile(join(path, "lock"))).catch((error) => {
    throw new UserError(`Cannot open "${path}": ${getErrorMessage(error)}. Make it writable, or set ${settingName}.`);
  });
  if (lock) return lock;
  throw new UserError(`"${path}" is in use by another process. Only one writer is allowed: stop that process first.`);
}

const UNTHROTTLED_BATCH_RECORDS = 200;

/** Spaces small batches up to `intervalMs` apart, so that records accumulate on the bus. A backlog is not delayed. */
export function createBatchThrottle(intervalMs: number): (recordCount: number, signal: AbortSignal) => Promise<void> {
  let lastMs = -Infinity;
  return async (recordCount, signal) => {
    const waitMs = lastMs + intervalMs * (1 - recordCount / UNTHROTTLED_BATCH_RECORDS) - performance.now();
    if (waitMs > 0) await delay(waitMs, signal);
    lastMs = performance.now();
  };
}
