import type { MqttClient } from "mqtt";
import { createWindowMeter } from "./window_meter.ts";

export interface WindowListener {
  onUsed(usageSeconds: number): void;
  onFull(): void;
}

/** Feeds the packets of `client` to a window meter, and sends the pings that it asks for. */
export function watchWindow(client: MqttClient, inFlightMax: number, listener: WindowListener) {
  const meter = createWindowMeter({ isMqtt5: client.options.protocolVersion === 5, inFlightMax });
  /** One entry for each unanswered ping, in order. */
  const pendingPings: (PromiseWithResolvers<void> | undefined)[] = [];

  // The first ping gives the round trip, and the keep-alive pings renew it on a quiet connection.
  client.on("connect", () => client.sendPing());
  client.on("packetsend", ({ cmd }) => {
    if (cmd !== "pingreq") return;
    meter.onPingRequest(performance.now());
    pendingPings.push(undefined);
  });
  client.on("packetreceive", (packet) => {
    if (packet.cmd === "publish" && packet.qos === 1 && meter.onMessage() && client.connected) client.sendPing();
    if (packet.cmd !== "pingresp") return;
    pendingPings.shift()?.resolve();
    if (meter.onPingResponse(performance.now())) listener.onFull();
  });
  client.on("close", () => {
    for (const ping of pendingPings.splice(0)) {
      ping?.reject(new Error("The connection closed before the ping response"));
    }
  });

  return {
    onAcknowledged: (messageCount: number, totalStorageMs: number) =>
      listener.onUsed(meter.onAcknowledged(messageCount, totalStorageMs)),
    /** Resolves on the response to a new ping. Rejects if the connection is closed, or closes first. */
    ping(): Promise<void> {
      const index = pendingPings.length;
      if (client.connected) client.sendPing();
      if (pendingPings.length === index) return Promise.reject(new Error("The connection is closed"));
      return (pendingPings[index] = Promise.withResolvers()).promise;
    },
  };
}
