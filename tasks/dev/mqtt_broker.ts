// The MQTT broker of `deno task dev`. It stores nothing on disk, so it acknowledges a message to the publisher only after
// yutong-mqtt-app has acknowledged it.
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { Aedes, type PublishPacket } from "aedes";
import {
  createListenError,
  definePortSetting,
  type Environment,
  formatLocalAddress,
  readSettings,
} from "../../services/shared/core/mod.ts";
import type { StubServer } from "./modules.ts";

export const devBrokerSettings = {
  MQTT_PORT: definePortSetting(6883).describe("Port of the MQTT broker of `deno task dev`."),
};

/** The broker has no authentication, so it listens on loopback regardless of the HOST setting. */
const HOST = "127.0.0.1";
/** The broker has no sessions after a restart. A new client id keeps the app from reporting a lost session. */
const APP_CLIENT_ID = `dev-${crypto.randomUUID().slice(0, 8)}`;
/** A message under $SYS is neither delivered nor queued for a wildcard subscription. */
const DISCARD_TOPIC = "$SYS/delivered";

export async function startDevBroker(environment: Environment, appClientId = APP_CLIENT_ID): Promise<StubServer> {
  const { MQTT_PORT } = readSettings(devBrokerSettings, environment);
  const broker = await Aedes.createBroker();
  acknowledgeAfterApp(broker, appClientId);
  const server = await serveBroker(broker, MQTT_PORT);
  return {
    settings: {
      YUTONG_MQTT_URL: server.url,
      YUTONG_MQTT_TOPICS: environment.YUTONG_MQTT_TOPICS ?? "#",
      YUTONG_MQTT_CLIENT_ID: appClientId,
      YUTONG_MQTT_VERSION: "3.1.1",
      YUTONG_MQTT_SHARE_GROUP: undefined,
      YUTONG_MQTT_SHARED_CONNECTIONS: "0",
    },
    addresses: { "MQTT broker": server.url },
    [Symbol.asyncDispose]: server[Symbol.asyncDispose],
  };
}

export async function serveBroker(broker: Aedes, port: number): Promise<{ url: string } & AsyncDisposable> {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on("close", () => sockets.delete(socket)));
    broker.handle(socket);
  });
  async function stopServer(): Promise<void> {
    server.close();
    await new Promise<void>((resolve) => broker.close(resolve));
    for (const socket of sockets) socket.destroy();
  }
  await once(server.listen(port, HOST), "listening").catch(async (error) => {
    await stopServer();
    throw createListenError(HOST, port, "MQTT_PORT", error);
  });
  return {
    url: `mqtt://${formatLocalAddress(HOST, (server.address() as AddressInfo).port)}`,
    [Symbol.asyncDispose]: stopServer,
  };
}

/**
 * aedes acknowledges a message as soon as it is authorised. The authorisation hook therefore delivers the message,
 * waits for the app's PUBACK, and then redirects the original to `DISCARD_TOPIC`.
 */
function acknowledgeAfterApp(broker: Aedes, appClientId: string): void {
  const subscribed = Promise.withResolvers<void>();
  const pendingAcks = new Map<unknown, () => void>();
  // The broker subscribes to the app's filters itself, to learn which messages match them while the app is offline.
  const appFilters = new Set<string>();
  const payloadsForApp = new WeakSet<Buffer>();
  function markForApp({ payload }: PublishPacket, done: () => void): void {
    if (typeof payload !== "string") payloadsForApp.add(payload);
    done();
  }
  broker.on("subscribe", (subscriptions, { id }) => {
    if (id !== appClientId) return;
    for (const { topic } of subscriptions) {
      if (!appFilters.has(topic)) broker.subscribe(topic, markForApp, subscribed.resolve);
      appFilters.add(topic);
    }
  });
  broker.on("unsubscribe", (topics, { id }) => {
    if (id !== appClientId) return;
    for (const topic of topics) if (appFilters.delete(topic)) broker.unsubscribe(topic, markForApp, () => {});
  });
  broker.on("ack", (packet, { id }) => {
    if (id === appClientId && packet && "payload" in packet) pendingAcks.get(packet.payload)?.();
  });

  async function deliverToApp({ topic, payload: originalPayload }: PublishPacket): Promise<void> {
    await subscribed.promise;
    // The copy's object identity is the key that matches the app's acknowledgement.
    const payload = Buffer.from(originalPayload);
    await new Promise<void>((resolve) => {
      pendingAcks.set(payload, resolve);
      // Always QoS 1 and not retained: aedes routes other messages separately, and drops one that is out of order.
      broker.publish(
        { cmd: "publish", topic, payload, qos: 1, retain: false, dup: false },
        () => payloadsForApp.has(payload) || resolve(),
      );
    });
    pendingAcks.delete(payload);
  }

  broker.authorizePublish = (_client, packet, done) => {
    if (packet.topic.startsWith("$")) return done(new Error("Topics that begin with $ are reserved for the broker"));
    deliverToApp(packet).then(() => {
      Object.assign(packet, { topic: DISCARD_TOPIC, retain: false });
      done();
    }, done);
  };
}
