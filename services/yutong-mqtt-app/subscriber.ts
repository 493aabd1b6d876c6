// Connects to the MQTT broker once the bindings are loaded, and reports the state of the connections.
import type { ServiceContext } from "../shared/host/mod.ts";
import type { DeviceRegistry } from "../shared/identity/registry/mod.ts";
import { awaitWithTimeout } from "../shared/util/mod.ts";
import type { ConnectionDependencies } from "./connection.ts";
import { createConnectionGroup } from "./connection_group.ts";
import { createMqttMetrics } from "./metrics.ts";
import type { yutongSettings } from "./settings.ts";

export interface SubscriberDependencies extends Omit<ConnectionDependencies, "mqttMetrics"> {
  registry: Pick<DeviceRegistry, "isLoaded">;
}

const START_TIMEOUT_MS = 1000;
const STOP_TIMEOUT_MS = 2000;
const BINDINGS_POLL_MS = 200;

export async function startSubscriber(
  context: ServiceContext<typeof yutongSettings>,
  { registry, ...dependencies }: SubscriberDependencies,
): Promise<void> {
  const { settings, metrics } = context;
  const group = createConnectionGroup(context, { ...dependencies, mqttMetrics: createMqttMetrics(context) });
  const firstAttempt = Promise.withResolvers<void>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  // Before the bindings load, a bound device would get the wrong vehicle key. The broker queues messages meanwhile.
  (function connectAfterBindingsLoad() {
    if (registry.isLoaded()) group.start(firstAttempt.resolve);
    else timer = setTimeout(connectAfterBindingsLoad, BINDINGS_POLL_MS);
  })();

  metrics.gauge(
    "vehicle_mqtt_subscribed",
    "1 while connected and subscribed.",
    [],
    (gauge) => gauge.set(group.getUnreadyReason() ? 0 : 1),
  );
  metrics.gauge(
    "vehicle_mqtt_connections",
    "Connections that divide the messages.",
    [],
    (gauge) => gauge.set(group.countReceivingConnections()),
  );
  context.addReadinessCheck("mqtt", () => {
    const reason = registry.isLoaded() ? group.getUnreadyReason() : "Waiting for the bindings";
    if (reason) throw new Error(`${new URL(settings.YUTONG_MQTT_URL).host}: ${reason}`);
  });
  context.onStop(async () => {
    clearTimeout(timer);
    await awaitWithTimeout(STOP_TIMEOUT_MS, dependencies.inbox.close()).catch(() => {});
    await group.stop();
    await dependencies.sessions.flush();
  });
  await awaitWithTimeout(START_TIMEOUT_MS, firstAttempt.promise).catch(() => {});
}
