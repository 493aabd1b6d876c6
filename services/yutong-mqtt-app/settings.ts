import { z } from "zod";
import { defineIntegerSetting, type RuntimeContext, type Settings } from "../shared/core/mod.ts";
import { deviceRegistrySettings } from "../shared/identity/registry/mod.ts";
import { ingestSettings, mappingSettings, mqttBrokerSettings } from "../shared/ingest/mod.ts";

const createMaxRefinement = (max: number) => [(value: number) => value <= max, `use at most ${max}`] as const;

export const yutongSettings = {
  ...mqttBrokerSettings,
  ...mappingSettings,
  YUTONG_MQTT_CLIENT_ID: z.string().optional()
    .describe("MQTT client id, unique per instance. If unset, one is generated once and stored with the archive."),
  YUTONG_MQTT_SHARE_GROUP: z.string().regex(/^[^/+#]+$/, "use a name without /, + or #").optional()
    .describe("Shared subscription group, whose instances divide the messages. If unset, each receives them all."),
  YUTONG_MQTT_SHARED_CONNECTIONS: defineIntegerSetting(4, 0).refine(...createMaxRefinement(64))
    .describe("Connections that divide the messages while the broker's window limits a single one. 0 disables them."),
  YUTONG_MQTT_SCALE_IN_SECONDS: defineIntegerSetting(600).refine(...createMaxRefinement(7 * 86_400))
    .describe("Period of low traffic after which a single connection takes over from the shared ones."),
  YUTONG_MQTT_SESSION_SECONDS: defineIntegerSetting(7 * 86_400).refine(...createMaxRefinement(2 ** 32 - 1))
    .describe("Session expiry interval: how long the broker queues messages during a disconnect. MQTT 5 only."),
  YUTONG_MQTT_KEEPALIVE_SECONDS: defineIntegerSetting(30).refine(...createMaxRefinement(65_535))
    .describe("Interval between pings. The client reconnects after 1.5 times this interval without a response."),
  YUTONG_MQTT_IN_FLIGHT_MAX: defineIntegerSetting(4096).refine(...createMaxRefinement(65_535))
    .describe("Maximum number of messages that are received and not yet stored. Reading pauses at this limit."),
  ...deviceRegistrySettings,
  ...ingestSettings,
};
export type YutongSettings = Settings<typeof yutongSettings>;
export type YutongContext = RuntimeContext<typeof yutongSettings>;
