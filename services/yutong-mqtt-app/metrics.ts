import type { RuntimeContext } from "../shared/core/mod.ts";

export type MqttMetrics = ReturnType<typeof createMqttMetrics>;

export const createMqttMetrics = ({ metrics }: RuntimeContext) => ({
  failures: metrics.counter("vehicle_mqtt_failures_total", "MQTT connection and subscription failures.", ["step"]),
  sessionsLost: metrics.counter(
    "vehicle_mqtt_sessions_lost_total",
    "Connections at which the broker had lost the session.",
  ),
  windowUsage: metrics.counter(
    "vehicle_mqtt_window_usage_seconds_total",
    "Time that messages occupied the broker's in-flight window, divided by its size. The rate is 1 at capacity.",
    ["client_id"],
  ),
});
