import type { RuntimeContext } from "../core/mod.ts";
import { getErrorMessage } from "../util/mod.ts";
import { HttpProblem } from "./problem.ts";

/** Runs a store `operation` for a request. A failure is logged and becomes a 503 with Retry-After. */
export async function withStoreErrorHandling<Result>(
  { log }: Pick<RuntimeContext, "log">,
  storeName: string,
  operation: () => Promise<Result>,
): Promise<Result> {
  try {
    return await operation();
  } catch (error) {
    if (error instanceof HttpProblem) throw error;
    log.error("store_unavailable", { reason: storeName, error: getErrorMessage(error) });
    throw new HttpProblem(503, `${storeName} is temporarily unavailable. See the service log for the cause.`, {
      headers: { "retry-after": "5" },
    });
  }
}
