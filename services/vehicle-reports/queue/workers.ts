import type { JobType } from "../../../contracts/report_job.ts";
import { type JobHandler, runAttempt } from "./attempt.ts";
import { claimJob } from "./lease.ts";
import { combineLoops, type PollingLoop, startPollingLoop } from "./loop.ts";
import type { ReportsStore } from "./store.ts";

/** Each job type has its own workers, so that long exports never delay statements. */
export function startJobWorkers(
  store: ReportsStore,
  type: JobType,
  workerCount: number,
  handler: JobHandler,
  onDone?: () => void,
): PollingLoop {
  let busyCount = 0;
  function adjustBusyCount(delta: number): void {
    busyCount += delta;
    store.jobMetrics.workers.set({ type, status: "busy" }, busyCount);
    store.jobMetrics.workers.set({ type, status: "idle" }, workerCount - busyCount);
  }

  async function runNextJob(stopSignal: AbortSignal): Promise<boolean> {
    const lease = await claimJob(store, type);
    if (!lease) return false;
    adjustBusyCount(1);
    await runAttempt(store, lease, handler, stopSignal).finally(() => adjustBusyCount(-1));
    onDone?.();
    return true;
  }

  adjustBusyCount(0);
  return combineLoops(Array.from({ length: workerCount }, () => startPollingLoop(store, `${type}_worker`, runNextJob)));
}
