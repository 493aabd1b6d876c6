import type { IClientOptions } from "mqtt";
import { createBrokerOptions } from "../shared/ingest/mod.ts";
import type { YutongSettings } from "./settings.ts";

const CONNECT_TIMEOUT_MS = 10_000;

/** Returns the options that all connections have in common. */
export function createClientOptions(settings: YutongSettings): IClientOptions {
  return {
    clean: false,
    // These are sent only on MQTT 5. maximumPacketSize is not set, because a broker silently discards larger messages.
    properties: {
      sessionExpiryInterval: settings.YUTONG_MQTT_SESSION_SECONDS,
      receiveMaximum: settings.YUTONG_MQTT_IN_FLIGHT_MAX,
    },
    keepalive: settings.YUTONG_MQTT_KEEPALIVE_SECONDS,
    connectTimeout: CONNECT_TIMEOUT_MS,
    // connection.ts reconnects, because it chooses the protocol version of each attempt.
    reconnectPeriod: 0,
    // The library's automatic resubscription does not report a rejected subscription.
    resubscribe: false,
    // Queued messages arrive immediately after CONNACK, so the handler must be installed before connecting.
    manualConnect: true,
    // The library's cache of 65,536 buffers benefits only publishers.
    writeCache: false,
    ...createBrokerOptions(settings),
  };
}
