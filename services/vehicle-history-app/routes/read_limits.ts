import { AsyncLocalStorage } from "node:async_hooks";
import { type HttpApi, HttpProblem } from "../../shared/http/mod.ts";
import type { HistoryContext } from "../settings.ts";
import { createReadScheduler } from "../store/read_scheduler.ts";
import type { HistoryStore } from "../store/store.ts";

/** Each request in progress holds up to a page or a track in memory. */
export const CONCURRENT_REQUESTS_MAX = 64;
/** nginx's status for a request whose client has disconnected. It appears only in metrics. */
const CLIENT_CLOSED_STATUS = 499;

/**
 * Limits the number of concurrent requests to `api`. Returns a view of `store` whose reads are scheduled, and are
 * cancelled when their request is aborted or has ended.
 */
export function addReadLimits(api: HttpApi, { metrics }: HistoryContext, store: HistoryStore): HistoryStore {
  const requestSignals = new AsyncLocalStorage<AbortSignal>();
  const scheduleRead = createReadScheduler(store);
  let requestCount = 0;
  metrics.gauge("vehicle_history_requests", "History requests in progress.", [], (gauge) => gauge.set(requestCount));

  api.use("/api/*", async (c, next) => {
    if (requestCount >= CONCURRENT_REQUESTS_MAX) {
      throw new HttpProblem(503, `History is serving its limit of ${CONCURRENT_REQUESTS_MAX} concurrent requests.`, {
        headers: { "retry-after": "1" },
      });
    }
    const controller = new AbortController();
    const abortReads = () => controller.abort(new HttpProblem(CLIENT_CLOSED_STATUS, "The request was aborted."));
    const { signal } = c.req.raw;
    if (signal.aborted) abortReads();
    signal.addEventListener("abort", abortReads);
    requestCount++;
    try {
      await requestSignals.run(controller.signal, next);
    } finally {
      requestCount--;
      // After one of a request's parallel reads fails, the others are still running.
      abortReads();
    }
  });

  return {
    ...store,
    read(table, query, limit) {
      const signal = requestSignals.getStore();
      return scheduleRead(limit, signal, () => store.read(table, query, limit, signal));
    },
    listVehicles: (after, limit) =>
      scheduleRead(limit, requestSignals.getStore(), () => store.listVehicles(after, limit)),
  };
}
