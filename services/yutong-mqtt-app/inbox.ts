// Keeps many messages in flight, and sends each PUBACK only after its message is stored.
//
// UNDOCUMENTED BEHAVIOUR OF mqtt.js: it stops reading until the callback of `handleMessage` is called, and then sends
// the PUBACK itself. If the callback receives an error, it sends no PUBACK and resumes reading. This module relies on
// that, so the version is pinned and tests/gateway/mqtt_inbox_test.ts verifies the behaviour.
import type { Writable } from "node:stream";
import type { IPublishPacket } from "mqtt";
import type { ArchiveWriter } from "../shared/archive/mod.ts";
import type { RuntimeContext } from "../shared/core/mod.ts";
import { createLinkMetrics } from "../shared/net/mod.ts";
import type { MessageArchiver } from "./archiver.ts";
import type { RetainedFilter } from "./retained_filter.ts";
import type { yutongSettings } from "./settings.ts";

type Connection = Pick<Writable, "write" | "writable">;
type ResumeReading = (suppressAck: Error) => void;

export interface DeliveryObserver {
  /** Returns false to acknowledge the message without archiving it, once all earlier messages are stored. */
  acceptMessage(topic: string, payload: Uint8Array | string): boolean;
  /** `totalStorageMs` is the sum of the messages' times from receipt to PUBACK. */
  onAcknowledged(messageCount: number, totalStorageMs: number): void;
}

type Delivery = [packet: IPublishPacket, connection: Connection, resume: ResumeReading, observer?: DeliveryObserver];

export interface MqttInbox {
  handleMessage(...delivery: Delivery): void;
  /** Leaves later QoS 1 messages queued at the broker. Resolves when earlier ones are stored and acknowledged. */
  close(): Promise<void>;
}

interface InFlightMessage {
  connection: Connection;
  observer: DeliveryObserver | undefined;
  isArchived: boolean;
  /** Undefined at QoS 0. */
  messageId: number | undefined;
  receivedTimeMs: number;
}

const SUPPRESS_ACK = new Error("The PUBACK follows once the message is stored");
const PUBACK_HEADER = 0x4002;
const PUBACK_BYTES = 4;

export function createMqttInbox(
  { settings, metrics, log }: RuntimeContext<Pick<typeof yutongSettings, "YUTONG_MQTT_IN_FLIGHT_MAX">>,
  archiveWriter: Pick<ArchiveWriter, "afterStored" | "isFull">,
  archiveMessage: MessageArchiver,
  isNewMessage: RetainedFilter = () => true,
): MqttInbox {
  const { frames, limits, replyLatency } = createLinkMetrics(metrics);
  const flaggedMessages = metrics.counter(
    "vehicle_mqtt_messages_total",
    "MQTT messages that were retained, redelivered or sent at QoS 0.",
    ["mark"],
  );
  const inFlight: InFlightMessage[] = [];
  let storedCount = 0;
  /** At most one for each connection. */
  const pausedDeliveries: Delivery[] = [];
  let isClosed = false;
  metrics.gauge(
    "vehicle_mqtt_in_flight",
    "MQTT messages that are received and not yet stored.",
    [],
    (gauge) => gauge.set(inFlight.length),
  );

  function onStored(): void {
    // The callbacks of one group commit run synchronously, so their PUBACKs share one socket write.
    if (storedCount++ === 0) queueMicrotask(flushAcknowledgements);
  }

  function flushAcknowledgements(): void {
    const stored = inFlight.splice(0, storedCount);
    storedCount = 0;
    const nowMs = performance.now();
    frames.inc(stored.reduce((count, { isArchived }) => count + Number(isArchived), 0));
    replyLatency.observe((nowMs - stored[0].receivedTimeMs) / 1000);
    for (const [connection, messages] of Map.groupBy(stored, ({ connection }) => connection)) {
      // A packet id is valid only on its own connection. After a disconnect, the broker redelivers these messages.
      if (connection.writable) connection.write(encodePubacks(messages));
      const acknowledged = messages.filter(({ messageId }) => messageId !== undefined);
      const totalStorageMs = acknowledged.reduce((sum, { receivedTimeMs }) => sum + nowMs - receivedTimeMs, 0);
      messages[0].observer?.onAcknowledged(acknowledged.length, totalStorageMs);
    }
    retryPausedDeliveries();
  }

  function retryPausedDeliveries(): void {
    for (const delivery of pausedDeliveries.splice(0)) handleMessage(...delivery);
  }

  function handleMessage(...delivery: Delivery): void {
    const [packet, connection, resumeReading, observer] = delivery;
    const { topic, payload, qos, messageId, retain, dup } = packet;
    // The broker redelivers what was not acknowledged.
    if (qos > 0 && (isClosed || !connection.writable)) return resumeReading(SUPPRESS_ACK);
    // A broker can exceed the MQTT 5 Receive Maximum, and MQTT 3.1.1 has no such limit.
    if (inFlight.length >= settings.YUTONG_MQTT_IN_FLIGHT_MAX || archiveWriter.isFull) {
      limits.inc({ limit: "in_flight" });
      log.debug("reading_paused", { in_flight: inFlight.length });
      pausedDeliveries.push(delivery);
      return;
    }
    if (retain) flaggedMessages.inc({ mark: "retained" });
    if (dup) flaggedMessages.inc({ mark: "redelivered" });
    if (qos === 0) flaggedMessages.inc({ mark: "qos_0" });
    const isArchived = (observer?.acceptMessage(topic, payload) ?? true) && isNewMessage(topic, payload, retain);
    if (isArchived) archiveMessage(topic, typeof payload === "string" ? new TextEncoder().encode(payload) : payload);
    const receivedTimeMs = performance.now();
    inFlight.push({ connection, observer, isArchived, messageId: qos === 1 ? messageId : undefined, receivedTimeMs });
    archiveWriter.afterStored(onStored);
    resumeReading(SUPPRESS_ACK);
  }

  return {
    handleMessage,
    close() {
      isClosed = true;
      retryPausedDeliveries();
      return new Promise((resolve) => archiveWriter.afterStored(resolve));
    },
  };
}

/** The short form of a successful PUBACK is the same in MQTT 3.1.1 and 5. */
function encodePubacks(messages: InFlightMessage[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(messages.length * PUBACK_BYTES));
  let length = 0;
  for (const { messageId } of messages) {
    if (messageId === undefined) continue;
    view.setUint16(length, PUBACK_HEADER);
    view.setUint16(length + 2, messageId);
    length += PUBACK_BYTES;
  }
  return new Uint8Array(view.buffer, 0, length);
}
