// The app behind a proxy with latency, on a Mosquitto whose queue has the default limit of 1,000 messages.
import assert from "node:assert/strict";
import { join } from "node:path";
import { connectAsync } from "mqtt";
import { decodeEnvelope, EVENT_TOPICS, RAW_TOPICS } from "../../contracts/mod.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { delay } from "../../services/shared/util/mod.ts";
import { service } from "../../services/yutong-mqtt-app/service.ts";
import { startProxy } from "../../tasks/chaos/harness/proxy.ts";
import { startMosquitto } from "../../tasks/infra/mod.ts";
import { createBusFixture, readAllRecords } from "../support/bus.ts";
import { scrapeMetric } from "../support/gateway.ts";
import { connectPublisher, createRange, MQTT_APP_SETTINGS, waitForMqttCheck } from "../support/mqtt.ts";
import { waitUntil } from "../support/wait_until.ts";

const ROUND_TRIP_MS = 40;
const MESSAGES_PER_SECOND = 700;
const CONNECTIONS_METRIC = "vehicle_mqtt_connections";

async function createFixture(brokerConfig: string[] = [], createTap = undefined) {
  const stack = new AsyncDisposableStack();
  const broker = stack.use(await startMosquitto({ config: brokerConfig }));
  const proxy = stack.use(await startProxy({ host: "127.0.0.1", port: broker.port }, createTap));
  proxy.setRoundTripMs(ROUND_TRIP_MS);
  const { bus, environment, dir } = stack.use(
    createBusFixture({ ...MQTT_APP_SETTINGS, YUTONG_MQTT_URL: `mqtt://127.0.0.1:${proxy.port}` }),
  );
  const { sendRange } = stack.use(await connectPublisher(broker.url, { username: "publisher" }));
  const readEnvelopes = async (topics) =>
    (await readAllRecords(bus, { topics })).map(({ value }) => decodeEnvelope(value));
  const readOdometers = async () => (await readEnvelopes(EVENT_TOPICS)).map(({ body }) => body.fields.total_mileage_km);
  return {
    readOdometers,
    readSessionFile: () => JSON.parse(Deno.readTextFileSync(join(dir, "archive/mqtt-yutong/session.json"))),
    broker,
    dir,
    sendRange,
    async startApp(overrides = {}) {
      const app = stack.use(await startService(service, { ...environment, ...overrides }));
      await waitForMqttCheck(app.url);
      return app;
    },
    /** After a stall of the test process, at most 100 ms of messages are sent at once. */
    async sendAtRate(from: number, to: number) {
      const publications = [];
      for (let first = from, previousTimeMs = performance.now(); first <= to;) {
        await delay(10);
        const nowMs = performance.now();
        const count = Math.round(Math.min(100, nowMs - previousTimeMs) * MESSAGES_PER_SECOND / 1000);
        publications.push(sendRange(first, Math.min(to, first + count - 1)));
        [first, previousTimeMs] = [first + count, nowMs];
      }
      await Promise.all(publications);
    },
    /** Waits until the bus has exactly one event and one raw frame for each of the reports 1 to `last`. */
    async expectEachReportOnce(app, last: number) {
      await waitUntil(async () => assert.equal(await scrapeMetric(app.url, "vehicle_mqtt_in_flight"), 0));
      await waitUntil(async () => {
        const odometers = await readOdometers();
        assert.equal(odometers.length, last);
        assert.deepEqual(odometers.sort((a, b) => a - b), createRange(1, last));
        assert.equal((await readEnvelopes(RAW_TOPICS)).length, last);
      });
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

const waitForConnectionCount = (app, count: number) =>
  waitUntil(async () => assert.equal(await scrapeMetric(app.url, CONNECTIONS_METRIC), count));

/** Mosquitto caps the window only on MQTT 3.1.1. */
const CAPPED = { YUTONG_MQTT_VERSION: "3.1.1" };

/** Rewrites the Receive Maximum of an MQTT 5 CONNECT from 4,096 to 32, as EMQX caps it. */
const createCappingTap = () => ({
  onServerData() {},
  onClientData(chunk) {
    const offset = chunk[0] === 0x10 ? chunk.indexOf("211000", 0, "hex") : -1;
    if (offset >= 0) chunk.writeUint16BE(32, offset + 1);
  },
});

const BROKERS = [
  { name: "default settings", config: [], settings: {} },
  { name: "a window of 32 on MQTT 3.1.1", config: ["max_inflight_messages 32"], settings: CAPPED },
  { name: "a window of 32 on MQTT 5", config: [], settings: {}, createTap: createCappingTap },
];
for (const { name, config, settings, createTap } of BROKERS) {
  Deno.test(`700 messages a second at a round trip of 40 ms are all stored once, with ${name}`, async () => {
    await using fixture = await createFixture(config, createTap);
    const app = await fixture.startApp(settings);
    await fixture.sendAtRate(1, 7000);
    await fixture.expectEachReportOnce(app, 7000);
    // Each message occupies a slot for at least the round trip.
    const usageSeconds = await scrapeMetric(app.url, "vehicle_mqtt_window_usage_seconds_total");
    if (settings === CAPPED || createTap) await waitForConnectionCount(app, 4);
    if (settings === CAPPED) assert.ok(usageSeconds >= 7000 * 0.039 / 32, `${usageSeconds}`);
  });
}

Deno.test("under default settings, the subscription survives a restart of Mosquitto while the app is down", async () => {
  await using fixture = await createFixture();
  const app = await fixture.startApp();
  await fixture.sendRange(1, 900);
  await fixture.expectEachReportOnce(app, 900);
  await app.stop();
  await fixture.broker.restart();
  await fixture.sendRange(901, 1000);
  await fixture.expectEachReportOnce(await fixture.startApp(), 1000);
});

for (const [name, settings] of Object.entries({ "MQTT 5": {}, "shared connections": CAPPED })) {
  Deno.test(`the session of release 0.1.0 and its queue survive the upgrade to ${name}, under live traffic`, async () => {
    await using fixture = await createFixture();
    const filter = MQTT_APP_SETTINGS.YUTONG_MQTT_TOPICS;
    const clientId = "ingest0123456789abcdef";
    const released = await connectAsync(fixture.broker.url, { clientId, clean: false, protocolVersion: 4 });
    await released.subscribeAsync(filter, { qos: 1 });
    await released.endAsync();
    const directory = join(fixture.dir, "archive/mqtt-yutong");
    Deno.mkdirSync(directory, { recursive: true });
    Deno.writeTextFileSync(
      join(directory, "session.json"),
      JSON.stringify({ version: 2, clientId, filters: [filter] }),
    );
    await fixture.sendRange(1, 500);

    const app = await fixture.startApp(settings);
    await fixture.sendAtRate(501, 2300);
    await fixture.expectEachReportOnce(app, 2300);
    if (settings === CAPPED) await waitForConnectionCount(app, 4);
    assert.equal(await scrapeMetric(app.url, "vehicle_mqtt_sessions_lost_total"), 0);
  });
}

Deno.test("scaling in, and changing the number of connections, lose and double no message", async () => {
  await using fixture = await createFixture();
  let sentCount = 0;
  const send = (count) => fixture.sendAtRate(sentCount + 1, sentCount += count);
  const sendUntilConnectionCount = (app, batchSize, connectionCount) =>
    waitUntil(async () => {
      await send(batchSize);
      await fixture.expectEachReportOnce(app, sentCount);
      assert.equal(await scrapeMetric(app.url, CONNECTIONS_METRIC), connectionCount);
    });
  for (const count of [4, 2, 0, 3]) {
    const app = await fixture.startApp({ ...CAPPED, YUTONG_MQTT_SHARED_CONNECTIONS: `${count}` });
    await sendUntilConnectionCount(app, 700, count || 1);
    await app.stop();
    await send(140);
  }
  const app = await fixture.startApp({ ...CAPPED, YUTONG_MQTT_SCALE_IN_SECONDS: "1" });
  await sendUntilConnectionCount(app, 3, 1);
  await waitUntil(() => assert.deepEqual(fixture.readSessionFile().shared, {}));
  await sendUntilConnectionCount(app, 3, 1);
});

Deno.test("a broker that allows one connection per account delivers every report on the primary connection", async () => {
  await using fixture = await createFixture(["use_username_as_clientid true"]);
  const app = await fixture.startApp({ ...CAPPED, YUTONG_MQTT_USERNAME: "fleet" });
  await fixture.sendRange(1, 900);
  await waitUntil(async () => assert.ok(await scrapeMetric(app.url, "vehicle_mqtt_failures_total") >= 2));
  await waitUntil(async () => assert.equal(new Set(await fixture.readOdometers()).size, 900));
  const { filters, shared } = fixture.readSessionFile();
  assert.deepEqual([filters, shared], [[MQTT_APP_SETTINGS.YUTONG_MQTT_TOPICS], {}]);
});
