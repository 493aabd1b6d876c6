import { delay, getErrorMessage } from "../../shared/util/mod.ts";
import type { ReportsStore } from "./store.ts";

export interface PollingLoop {
  /** Ends the current poll delay, or skips the next one. */
  wake(): void;
  stop(): Promise<void>;
}

/** Repeats `step` immediately while it returns true, and otherwise after REPORTS_POLL_MS. */
export function startPollingLoop(
  store: ReportsStore,
  name: string,
  step: (stopController: AbortSignal) => Promise<boolean>,
): PollingLoop {
  const stopController = new AbortController();
  let wakeController = new AbortController();
  const done = (async () => {
    while (!stopController.signal.aborted) {
      wakeController = new AbortController();
      const hadWork = await step(stopController.signal).catch((error) => {
        store.log.error("step_failed", { reason: name, error: getErrorMessage(error) });
        return false;
      });
      // SQLite queries are synchronous, so even a busy loop must yield to the event loop for HTTP requests.
      await delay(hadWork ? 0 : store.settings.REPORTS_POLL_MS, wakeController.signal);
    }
  })();
  return {
    wake: () => wakeController.abort(),
    stop() {
      stopController.abort();
      wakeController.abort();
      return done;
    },
  };
}

export const combineLoops = (loops: PollingLoop[]): PollingLoop => ({
  wake: () => loops.forEach((loop) => loop.wake()),
  stop: async () => void await Promise.all(loops.map((loop) => loop.stop())),
});
