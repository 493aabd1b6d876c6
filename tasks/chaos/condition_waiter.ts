import { pollUntil } from "../../services/shared/util/mod.ts";

/** Much longer than any step, so that only a hung service reaches it. */
const WAIT_TIMEOUT_MS = 240_000;
const POLL_INTERVAL_MS = 50;

/**
 * Polls until `probe` returns a value other than false or undefined; 0 is a result. `description` completes the
 * message "Timed out waiting for".
 */
export type ConditionWaiter = <Value>(
  description: string,
  probe: () => Value | false | undefined | Promise<Value | false | undefined>,
) => Promise<Value>;

export function createConditionWaiter(signal: AbortSignal): ConditionWaiter {
  return async (description, probe) => {
    const { value } = await pollUntil(async () => {
      const value = await probe();
      return value !== false && value !== undefined && { value };
    }, {
      timeoutMs: WAIT_TIMEOUT_MS,
      intervalMs: (attempt) => Math.min(attempt + 1, 6) * POLL_INTERVAL_MS,
      signal,
      describeTimeout: () => `Timed out waiting for ${description} after ${WAIT_TIMEOUT_MS} ms`,
    });
    return value;
  };
}
