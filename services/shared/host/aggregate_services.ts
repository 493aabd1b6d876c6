import type { MonitoredService, ServiceContext } from "./service.ts";

/** Extends a service's /metrics and /readyz to the services on the worker threads of its process. */
export function aggregateServices(
  context: ServiceContext<Record<never, never>>,
  servicesByName: Record<string, MonitoredService>,
): void {
  for (const [name, { url, getMetricsSnapshot }] of Object.entries(servicesByName)) {
    context.metrics.addSnapshotSource(getMetricsSnapshot);
    context.addReadinessCheck(name, async () => {
      const { ready, checks } = await (await fetch(`${url}/readyz`)).json();
      if (!ready) throw new Error(JSON.stringify(checks));
    });
  }
}
