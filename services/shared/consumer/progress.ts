import { getErrorMessage } from "../util/mod.ts";

/** A consumer is unready when it has completed neither a batch nor an empty poll for this long. */
const STALL_TIMEOUT_MS = 30_000;

/** Tracks whether the consumer of `group` advances. `writeIntervalMs` extends the timeout. */
export function createProgressMonitor(group: string, writeIntervalMs = 0) {
  let progressMs = performance.now();
  let lastError: string | undefined;
  return {
    onProgress(): void {
      progressMs = performance.now();
      lastError = undefined;
    },
    onFailure(error: unknown): void {
      lastError = getErrorMessage(error);
    },
    /** Throws while the consumer is stalled. */
    checkProgress(): void {
      const stalledMs = performance.now() - progressMs;
      if (stalledMs < STALL_TIMEOUT_MS + writeIntervalMs) return;
      const cause = lastError ?? "its current read or write has not returned";
      throw new Error(`Consumer group ${group} has made no progress for ${Math.floor(stalledMs / 1000)} s: ${cause}`);
    },
  };
}
