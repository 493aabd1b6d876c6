import { EVENT_TOPICS } from "../../../contracts/mod.ts";
import type { Bus, Subscription } from "../bus/mod.ts";
import type { RuntimeContext } from "../core/mod.ts";
import type { ServiceLifecycle } from "../host/mod.ts";
import { getErrorMessage, startPeriodicTask } from "../util/mod.ts";
import { createEnvelopeConsumerProcessor, type EnvelopeSink } from "./processor.ts";
import { createProgressMonitor } from "./progress.ts";

export { createBatchThrottle, lockStoreDirectory } from "./file_store.ts";
export * from "./processor.ts";
export * from "./row_validation.ts";

const LAG_INTERVAL_MS = 5000;

/** Subscribes `sink` to the bus through an `EnvelopeConsumerProcessor`, and reports the group's lag and progress. */
export function startConsumer(
  context: RuntimeContext & Partial<Pick<ServiceLifecycle, "addReadinessCheck">>,
  bus: Bus,
  sink: EnvelopeSink,
): Subscription {
  const { group, topics } = sink;
  const { onProgress, onFailure, checkProgress } = createProgressMonitor(group, sink.writeIntervalMs);
  context.addReadinessCheck?.("consumer", checkProgress);
  const processor = createEnvelopeConsumerProcessor(context, bus, sink, onFailure);
  const subscription = bus.subscribe({
    group,
    topics,
    handle: async (records, control) => void await processor.process(records, control),
    readAhead: sink.storesLiveReportsFirst
      ? { topics: topics.filter((topic) => EVENT_TOPICS.includes(topic)), handle: processor.storeLiveReports }
      : undefined,
    onProgress,
    onFailure,
  });

  // Polled in the background, because /metrics must respond while Kafka is unavailable.
  const lagGauge = context.metrics.gauge(
    "vehicle_consumer_lag_records",
    "Records that a group has not processed yet.",
    [
      "group",
    ],
  );
  const stopLagPolling = startPeriodicTask(LAG_INTERVAL_MS, async () => {
    // A request to an unresponsive broker can take minutes to fail.
    const staleTimer = setTimeout(() => lagGauge.remove({ group }), LAG_INTERVAL_MS);
    lagGauge.set({ group }, await bus.getLag(group, topics).finally(() => clearTimeout(staleTimer)));
  }, (error) => {
    lagGauge.remove({ group });
    context.log.debug("consumer_lag_unknown", { group, error: getErrorMessage(error) });
  });
  return {
    stop() {
      // Not awaited: a lag request to an unresponsive broker ends only when the bus closes.
      stopLagPolling();
      return subscription.stop();
    },
  };
}
