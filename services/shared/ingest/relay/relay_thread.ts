import type { SyncPosition } from "../../archive/mod.ts";
import { connectWorker, type MetricsSnapshot, type RuntimeContext, type WorkerConnection } from "../../core/mod.ts";
import { awaitWithTimeout, computeBackoffMs, delay, getErrorMessage } from "../../util/mod.ts";
import type { RelayDirectories, RelayWorkerApi } from "./relay_worker_api.ts";

/** The gateway thread's handle to the relay worker. */
export interface RelayThread extends Pick<RelayWorkerApi, "publish" | "ping"> {
  notifySyncPosition(): void;
  stop(): Promise<void>;
}

// The first commit after an idle period is notified immediately. Under load, this sets the relay's batch size.
const NOTIFY_INTERVAL_MS = 50;
const METRICS_TIMEOUT_MS = 2000;
const DRAIN_TIMEOUT_MS = 3000;
const STOP_TIMEOUT_MS = DRAIN_TIMEOUT_MS + 2000;
const BACKOFF_RESET_MS = 60_000;

const createRelayWorker = () =>
  new Worker(new URL("./relay_worker.ts", import.meta.url), { type: "module", name: "relay" });

/** Rejects if the relay cannot start, for example with an invalid setting. After a later crash it is restarted. */
export async function startRelayThread(
  { name, environment, log, metrics }: RuntimeContext,
  directories: RelayDirectories,
  getSyncPosition: () => SyncPosition,
  createWorker: () => Worker = createRelayWorker,
): Promise<RelayThread> {
  const stopping = new AbortController();
  const restarts = metrics.counter("vehicle_relay_restarts_total", "Crashes of the relay thread.");
  let notifyTimer: ReturnType<typeof setTimeout> | undefined;
  let notifiedPosition: SyncPosition | undefined;
  let snapshot: MetricsSnapshot = [];

  async function startWorker(): Promise<WorkerConnection<RelayWorkerApi>> {
    const connection = connectWorker<RelayWorkerApi>(createWorker());
    await connection.call("start", { ...directories, name, environment, syncPosition: getSyncPosition() }).catch(
      (error) => {
        connection.terminate();
        throw error;
      },
    );
    return connection;
  }

  async function superviseWorker(): Promise<void> {
    for (let crashCount = 0, startedMs = Date.now(); !stopping.signal.aborted; startedMs = Date.now()) {
      const cause = await worker.ended;
      if (stopping.signal.aborted) return;
      restarts.inc();
      log.error("relay_died", { error: cause });
      if (Date.now() - startedMs > BACKOFF_RESET_MS) crashCount = 0;
      await delay(computeBackoffMs(crashCount++), stopping.signal);
      if (stopping.signal.aborted) return;
      try {
        worker = await startWorker();
        worker.notify("setSyncPosition", getSyncPosition());
      } catch (error) {
        log.error("relay_not_started", { error: getErrorMessage(error) });
      }
    }
  }

  function notifyWorker(): void {
    notifyTimer = undefined;
    if (notifiedPosition === getSyncPosition()) return;
    worker.notify("setSyncPosition", notifiedPosition = getSyncPosition());
    notifyTimer = setTimeout(notifyWorker, NOTIFY_INTERVAL_MS);
  }

  let worker = await startWorker();
  const supervising = superviseWorker();
  // A scrape must not fail because the relay is busy or has crashed, so it falls back to the previous snapshot.
  metrics.addSnapshotSource(async () =>
    snapshot = await awaitWithTimeout(METRICS_TIMEOUT_MS, worker.call("getMetricsSnapshot")).catch(() => snapshot)
  );

  return {
    notifySyncPosition: () => notifyTimer === undefined && notifyWorker(),
    // Copy, because cloning a view would clone its entire underlying buffer.
    publish: (records) => worker.call("publish", records.slice()),
    ping: () => worker.call("ping"),
    async stop() {
      stopping.abort();
      clearTimeout(notifyTimer);
      worker.notify("setSyncPosition", getSyncPosition());
      await awaitWithTimeout(STOP_TIMEOUT_MS, worker.call("stop", DRAIN_TIMEOUT_MS), "Relay stop request")
        .catch((error) => log.warn("relay_not_stopped", { error: getErrorMessage(error) }));
      worker.terminate();
      await supervising;
      // The supervisor may have started another worker in the meantime.
      worker.terminate();
    },
  };
}
