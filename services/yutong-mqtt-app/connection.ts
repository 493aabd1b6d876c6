// One client id's connection to the broker: version negotiation, reconnection and its session's subscriptions.
import { Socket } from "node:net";
import { connect, type IClientOptions, type IConnackPacket, type MqttClient, ReasonCodes } from "mqtt";
import { PAYLOAD_MAX_BYTES } from "../../codecs/yutong/mod.ts";
import { listProtocolVersions } from "../shared/ingest/mod.ts";
import { awaitWithTimeout, getErrorMessage } from "../shared/util/mod.ts";
import type { MqttInbox } from "./inbox.ts";
import type { MqttMetrics } from "./metrics.ts";
import { truncateIncomingPackets } from "./packet_truncation.ts";
import type { MqttSessions } from "./session.ts";
import type { YutongContext } from "./settings.ts";
import { syncFilters } from "./topic_filters.ts";
import { watchWindow } from "./window_watcher.ts";

export interface ConnectionDependencies {
  options: IClientOptions;
  sessions: MqttSessions;
  inbox: MqttInbox;
  mqttMetrics: MqttMetrics;
}

/** The behaviour that differs between the primary connection and a shared one. */
export interface ConnectionRole {
  clientId: string;
  /** The topic filters that the session should have now. */
  getFilters(): string[];
  getRetryDelayMs(failureCount: number): number;
  /** Runs before each subscription attempt. If it rejects, the connection is closed and retried. */
  verifyConnection?(): Promise<void>;
  onConnected?(connack: IConnackPacket): void;
  onSubscribed(): void;
  onFailure?(): void;
  /** `usageSeconds` adds up to 1 per second at the connection's capacity. */
  onWindowUsed(usageSeconds: number): void;
  onWindowFull(): void;
  /** Called for each message. Returns false to acknowledge it without archiving it. */
  acceptMessage(topic: string, payload: Uint8Array | string): boolean;
}

export interface BrokerConnection {
  /** Why the connection cannot receive messages, or undefined while it is connected and subscribed. */
  readonly unreadyReason: string | undefined;
  /** Does nothing if it was called before. */
  start(): void;
  /** Applies the current result of `getFilters`. */
  updateFilters(): void;
  /** Resolves after a ping response. Rejects if the connection is closed, or closes first. */
  ping(): Promise<void>;
  stop(): Promise<void>;
}

const STOP_TIMEOUT_MS = 2000;
/** The CONNACK codes of MQTT 3.1.1 and 5 for an unsupported protocol version. */
const VERSION_REJECTED_CODES: unknown[] = [0x01, 0x84];
/** The remaining length of an MQTT 3.1.1 CONNACK. Version 5 adds at least a property length. */
const VERSION_3_CONNACK_BYTES = 2;

export function createBrokerConnection(
  { settings, log }: YutongContext,
  { options, sessions, inbox, mqttMetrics }: ConnectionDependencies,
  role: ConnectionRole,
): BrokerConnection {
  const { clientId } = role;
  const logFields = { broker: new URL(settings.YUTONG_MQTT_URL).host, client_id: clientId };
  const [preferredVersion, fallbackVersion] = listProtocolVersions(settings);
  let current: ReturnType<typeof openClient> | undefined;
  let unreadyReason: string | undefined = "Connecting";
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failureCount = 0;
  let hasUsedPreferredVersion = false;
  let isStopped = false;

  function retryAfterFailure(step: "connect" | "connection" | "subscribe", cause: string, retry: () => void): void {
    if (isStopped) return;
    mqttMetrics.failures.inc({ step });
    if (unreadyReason !== cause) log.warn("mqtt_failed", { reason: step, error: cause, ...logFields });
    unreadyReason = cause;
    clearTimeout(timer);
    timer = setTimeout(retry, role.getRetryDelayMs(failureCount++));
    role.onFailure?.();
  }

  function openClient(protocolVersion = preferredVersion) {
    const client: MqttClient = connect(settings.YUTONG_MQTT_URL, { ...options, clientId, protocolVersion });
    // One byte more than the limit, so that the parser still rejects the message as too large.
    truncateIncomingPackets(client, PAYLOAD_MAX_BYTES + 1);
    const { ping, onAcknowledged } = watchWindow(client, settings.YUTONG_MQTT_IN_FLIGHT_MAX, {
      onFull: role.onWindowFull,
      onUsed(usageSeconds) {
        mqttMetrics.windowUsage.inc({ client_id: clientId }, usageSeconds);
        role.onWindowUsed(usageSeconds);
      },
    });
    /** The first error of this connection. */
    let cause: { message: string; code?: unknown } | undefined;
    let wasConnected = false;
    let lastSync = Promise.resolve();

    const observer = { acceptMessage: role.acceptMessage, onAcknowledged };
    client.handleMessage = (packet, resumeReading) =>
      inbox.handleMessage(packet, client.stream, resumeReading, observer);

    async function subscribe(): Promise<void> {
      try {
        await role.verifyConnection?.().catch((error) => {
          cause ??= error;
          client.stream.destroy();
        });
        if (!client.stream.writable || isStopped) return;
        await syncFilters(client, sessions, clientId, role.getFilters());
        if (!client.stream.writable) return;
        [unreadyReason, failureCount] = [undefined, 0];
        const version = protocolVersion === 5 ? "5" : "3.1.1";
        log.info("mqtt_subscribed", { ...logFields, version, filters: sessions.getFilters(clientId) });
        role.onSubscribed();
      } catch (error) {
        if (client.stream.writable) retryAfterFailure("subscribe", getErrorMessage(error), updateFilters);
      }
    }
    function updateFilters(): void {
      if (client.connected) lastSync = lastSync.then(subscribe);
    }

    client.on("connect", (connack) => {
      // A broker that ignores the version in CONNECT replies in the 3.1.1 format, and would misread later packets.
      if (protocolVersion === 5 && connack.length === VERSION_3_CONNACK_BYTES) {
        cause ??= { message: "The broker replied with an MQTT 3.1.1 CONNACK", code: VERSION_REJECTED_CODES[0] };
        return void client.stream.destroy();
      }
      wasConnected = true;
      hasUsedPreferredVersion ||= protocolVersion === preferredVersion;
      unreadyReason = "Subscribing";
      // Disable Nagle's algorithm, because the broker stops sending until it receives the PUBACKs.
      if (client.stream instanceof Socket) client.stream.setNoDelay(true);
      if (!connack.sessionPresent && sessions.getFilters(clientId).length > 0) {
        mqttMetrics.sessionsLost.inc();
        log.error("mqtt_session_lost", { ...logFields, effect: "the session's queued messages are lost" });
      }
      role.onConnected?.(connack);
      // Also if the session is present, because the connection that created it may have closed before subscribing.
      updateFilters();
    });
    client.on("error", (error) => cause ??= Object.assign(error, { message: getErrorMessage(error) }));
    client.on("disconnect", ({ reasonCode = 0 }) => {
      cause ??= { message: (ReasonCodes as Record<number, string>)[reasonCode] };
    });
    client.once("close", () => {
      client.end(true);
      // An MQTT 3.1.1 broker may reject version 5 with any code, close the connection or ignore the request.
      const mayRejectVersion = !wasConnected && protocolVersion === preferredVersion &&
        (!hasUsedPreferredVersion || VERSION_REJECTED_CODES.includes(cause?.code));
      if (fallbackVersion && mayRejectVersion && !isStopped) return void (current = openClient(fallbackVersion));
      const message = cause?.message ?? "The broker closed the connection";
      retryAfterFailure(wasConnected ? "connection" : "connect", message, () => current = openClient());
    });
    client.connect();
    return { client, updateFilters, ping };
  }

  return {
    get unreadyReason() {
      return unreadyReason;
    },
    start() {
      if (!isStopped) current ??= openClient();
    },
    updateFilters: () => current?.updateFilters(),
    ping: () => current?.ping() ?? Promise.reject(new Error("The connection has not been started")),
    async stop() {
      isStopped = true;
      clearTimeout(timer);
      if (!current) return;
      const { client } = current;
      await awaitWithTimeout(STOP_TIMEOUT_MS, client.endAsync(!client.connected)).catch(() => client.stream.destroy());
    },
  };
}
