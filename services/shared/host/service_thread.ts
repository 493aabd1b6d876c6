import { connectWorker, type Environment, exposeWorkerApi, type SettingsShape } from "../core/mod.ts";
import { awaitWithTimeout, exitWithError, lowerThreadPriority } from "../util/mod.ts";
import { type MonitoredService, type ServiceDefinition, startService } from "./service.ts";

const METRICS_TIMEOUT_MS = 60_000;

interface ServiceWorkerApi extends Pick<MonitoredService, "getMetricsSnapshot" | "stop"> {
  start(environment: Environment): Promise<Pick<MonitoredService, "url" | "addresses">>;
}

/** The entry point of a worker that runs one service. */
export function hostService<Shape extends SettingsShape>(
  service: ServiceDefinition<Shape> | Promise<ServiceDefinition<Shape>>,
): void {
  let running: MonitoredService;
  exposeWorkerApi<ServiceWorkerApi>({
    async start(environment) {
      const loaded = await service;
      if (loaded.background) lowerThreadPriority();
      running = await startService(loaded, environment);
      return { url: running.url, addresses: running.addresses };
    },
    getMetricsSnapshot: () => running.getMetricsSnapshot(),
    stop: () => running.stop(),
  });
}

/** Starts the service of a `worker` that calls `hostService`. If the worker crashes later, the process exits. */
export async function startServiceInWorker(worker: Worker, environment: Environment): Promise<MonitoredService> {
  const thread = connectWorker<ServiceWorkerApi>(worker);
  const started = await thread.call("start", environment).catch((error) => {
    thread.terminate();
    throw error;
  });
  let stopped: Promise<void> | undefined;
  thread.ended.then((cause) => stopped ?? exitWithError(`A service worker thread crashed: ${cause}`));
  const stop = () => stopped ??= thread.call("stop").finally(thread.terminate);
  const getMetricsSnapshot = () =>
    awaitWithTimeout(METRICS_TIMEOUT_MS, thread.call("getMetricsSnapshot"), "Worker metrics request");
  return { ...started, getMetricsSnapshot, stop, [Symbol.asyncDispose]: stop };
}
