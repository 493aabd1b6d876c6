// Verifies the undocumented mqtt.js behaviour that the inbox relies on, with an archive writer that the test controls.
import assert from "node:assert/strict";
import { Aedes } from "aedes";
import { connect } from "mqtt";
import { createContext } from "../../services/shared/core/mod.ts";
import { createMqttInbox } from "../../services/yutong-mqtt-app/inbox.ts";
import { yutongSettings } from "../../services/yutong-mqtt-app/settings.ts";
import { serveBroker } from "../../tasks/dev/mqtt_broker.ts";
import { getMetricValue } from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";
import { connectPublisher, createRange } from "../support/mqtt.ts";

async function createFixture(inFlightMax: number) {
  const stack = new AsyncDisposableStack();
  const broker = await Aedes.createBroker();
  const { url } = stack.use(await serveBroker(broker, 0));
  const [archived, acked, callbacks] = [[], [], []];
  broker.on("ack", (packet) => acked.push(Number(packet?.payload)));
  const { YUTONG_MQTT_IN_FLIGHT_MAX } = yutongSettings;
  const context = createContext("test", { YUTONG_MQTT_IN_FLIGHT_MAX }, { YUTONG_MQTT_IN_FLIGHT_MAX: `${inFlightMax}` });
  const archiveWriter = { isFull: false, afterStored: (callback) => callbacks.push(callback) };
  const inbox = createMqttInbox(context, archiveWriter, (_topic, payload) => archived.push(Number(payload)));
  const client = stack.adopt(
    connect(url, { clientId: "app", clean: false, reconnectPeriod: 20 }),
    (openedClient) => openedClient.endAsync(true),
  );
  client.handleMessage = (packet, resumeReading) => inbox.handleMessage(packet, client.stream, resumeReading);
  await client.subscribeAsync("t", { qos: 1 });
  const publisher = stack.use(await connectPublisher(url));
  return {
    client,
    archiveWriter,
    send: (from, to) => Promise.all(createRange(from, to).map((n) => publisher.send(`${n}`, "t"))),
    completeWrites: (count: number) => callbacks.splice(0, count).forEach((callback) => callback()),
    /** A response from the broker proves that it has received everything that the client wrote before the request. */
    roundTrip: () => client.unsubscribeAsync("other"),
    expect: (expected) => waitUntil(() => assert.deepEqual({ archived, acked }, expected)),
    waitForPauseCount: (pauseCount) =>
      waitUntil(async () => assert.equal(await getMetricValue(context, "vehicle_limit_reached_total"), pauseCount)),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

Deno.test("many messages are in flight, and each is acknowledged in order once it is stored", async () => {
  await using fixture = await createFixture(1000);
  await fixture.send(1, 300);
  await fixture.expect({ archived: createRange(1, 300), acked: [] });
  await fixture.roundTrip();
  await fixture.expect({ archived: createRange(1, 300), acked: [] });
  fixture.completeWrites(10);
  await fixture.roundTrip();
  await fixture.expect({ archived: createRange(1, 300), acked: createRange(1, 10) });

  // After a disconnect the broker redelivers the unacknowledged messages, and stale packet ids acknowledge nothing.
  fixture.client.stream.destroy();
  const archived = [...createRange(1, 300), ...createRange(11, 300)];
  await fixture.expect({ archived, acked: createRange(1, 10) });
  fixture.completeWrites(290);
  await fixture.roundTrip();
  await fixture.expect({ archived, acked: createRange(1, 10) });
  fixture.completeWrites(290);
  await fixture.expect({ archived, acked: createRange(1, 300) });
});

Deno.test("reading pauses at the in-flight limit and while the archive writer is full", async () => {
  await using fixture = await createFixture(5);
  await fixture.send(1, 8);
  await fixture.waitForPauseCount(1);
  await fixture.expect({ archived: createRange(1, 5), acked: [] });
  fixture.archiveWriter.isFull = true;
  fixture.completeWrites(4);
  await fixture.waitForPauseCount(2);
  await fixture.expect({ archived: createRange(1, 5), acked: createRange(1, 4) });
  fixture.archiveWriter.isFull = false;
  fixture.completeWrites(1);
  await fixture.expect({ archived: createRange(1, 8), acked: createRange(1, 5) });
});
