import { pollUntil } from "../../services/shared/util/mod.ts";

/** Retries `check` until it does not throw, and returns its result. After `timeoutMs`, throws its last error. */
export async function waitUntil<Result>(check: () => Result | Promise<Result>, timeoutMs = 60_000): Promise<Result> {
  let lastError: unknown;
  const probe = () => Promise.try(check).then((result) => ({ result }), (error) => void (lastError = error));
  const intervalMs = (attempt: number) => Math.min(200, 5 * 2 ** attempt);
  const { result } = await pollUntil(probe, { timeoutMs, intervalMs }).catch(() => Promise.reject(lastError));
  return result as Result;
}
