import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Aedes } from "aedes";
import { startService } from "../../services/shared/host/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { service as analyticsApp } from "../../services/vehicle-analytics-app/service.ts";
import { service as historyApp } from "../../services/vehicle-history-app/service.ts";
import { service } from "../../services/yutong-mqtt-app/service.ts";
import { EXAMPLE_MAPPING_PATH } from "../../tasks/dev/environment.ts";
import { serveBroker, startDevBroker } from "../../tasks/dev/mqtt_broker.ts";
import { allocatePort } from "../../tasks/infra/server.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import {
  connectPublisher,
  createExamplePayload,
  createExampleReport,
  EXAMPLE_SAMPLE_PATH,
  EXAMPLE_START_MS,
  EXAMPLE_TOPIC,
  formatExampleTime,
  MQTT_APP_SETTINGS,
  waitForMqttCheck,
} from "../support/mqtt.ts";
import { runCtl } from "../support/run_ctl.ts";
import { createTempDirectory } from "../support/temp_directory.ts";

const [VIN_1, VIN_2] = ["LEXAMPLE000000001", "LEXAMPLE000000002"];
const sortByVehicle = (envelopes) => envelopes.toSorted((a, b) => a.vehicle.localeCompare(b.vehicle));

async function createFixture(settings = {}, prepare = undefined) {
  await using starting = new AsyncDisposableStack();
  const broker = starting.use(await startDevBroker({ MQTT_PORT: "0" }));
  const app = starting.use(
    await createGatewayFixture(service, { ...MQTT_APP_SETTINGS, ...broker.settings, ...settings }, prepare),
  );
  const { send, sendRange } = starting.use(await connectPublisher(broker.settings.YUTONG_MQTT_URL));
  const stack = starting.move();
  return { ...app, send, sendRange, [Symbol.asyncDispose]: () => stack.disposeAsync() };
}

Deno.test("the example payload yields a raw frame and an event per vehicle, with secrets redacted", async () => {
  await using fixture = await createFixture();
  await fixture.send(
    Deno.readTextFileSync(EXAMPLE_SAMPLE_PATH).replace("2026-03-01 08:00:00", formatExampleTime(EXAMPLE_START_MS)),
  );
  const [[raw, otherRaw], [event, otherEvent]] = [
    sortByVehicle(await fixture.waitForRawFrames(2)),
    sortByVehicle(await fixture.waitForReports(2)),
  ];
  assert.deepEqual(event, {
    eventId: event.eventId,
    traceId: raw.traceId,
    vehicle: VIN_1,
    vin: VIN_1,
    source: "YUTONG_MQTT",
    deviceId: "EXAMPLE-01",
    eventTimeMs: EXAMPLE_START_MS,
    ingestTimeMs: raw.ingestTimeMs,
    rawUri: raw.rawUri,
    rawId: raw.rawId,
    timeTrusted: true,
    backfill: false,
    claimedTimeMs: undefined,
    body: {
      kind: "telemetry",
      alarms: [],
      fields: {
        latitude: 34.7466,
        longitude: 113.6253,
        position_valid: true,
        direction_deg: 90,
        speed_kmh: 42.3,
        total_mileage_km: 8120.5,
        soc_percent: 76,
        total_voltage_v: 612.4,
        total_current_a: 35.2,
        charging_state: "not_charging",
        cell_voltages_v: [3.312, 3.309],
        hydrogen_remaining_percent: 64,
        hydrogen_max_pressure_mpa: 28.3,
      },
    },
  });
  assert.deepEqual([otherEvent.vehicle, otherEvent.backfill, otherEvent.body.alarms, otherEvent.rawId], [
    ...[VIN_2, true, [{ key: "soc_low" }], otherRaw.rawId],
  ]);
  assert.match(raw.rawUri, /^archive:\/\/mqtt-yutong\//);
  assert.deepEqual([raw.body.peer, raw.body.messageId, raw.body.redacted], [EXAMPLE_TOPIC, "publish", true]);
  assert.deepEqual(JSON.parse(raw.body.payloadJson).parsed.reports.map(({ trip }) => trip), ["9007199254740993"]);
  const directory = `${fixture.dir}/archive/mqtt-yutong/shard-0`;
  const segments = [...Deno.readDirSync(directory)].filter(({ name }) => name.endsWith(".seg"));
  const archived = segments.map(({ name }) => Deno.readTextFileSync(`${directory}/${name}`)).join();
  assert.match(archived, /"trip": 9007199254740993/);
  assert.doesNotMatch(archived + raw.body.payloadJson, /example-secret|example-id/);
});

Deno.test("a binding sets the VIN and the clock correction, and a resend has the same event id", async () => {
  const row = { source: "YUTONG_MQTT", deviceId: "BUS-1", vin: VIN_2, clockCorrection: "+8h" };
  await using fixture = await createFixture({}, (identity) => identity.enrol([row]));
  await fixture.send(createExamplePayload(createExampleReport(0, "BUS-1", { vin: VIN_1 })));
  await fixture.restart();
  await fixture.send(
    createExamplePayload(
      createExampleReport(0, "BUS-2"),
      createExampleReport(0, "BUS-1", { vin: VIN_1, resent: true }),
    ),
  );
  const [first, resent, unbound] = sortByVehicle(await fixture.waitForReports(3));
  assert.deepEqual([first.vehicle, first.eventTimeMs, resent.eventId], [
    VIN_2,
    EXAMPLE_START_MS + 8 * 3_600_000,
    first.eventId,
  ]);
  assert.deepEqual([unbound.vehicle, unbound.eventTimeMs], ["mqtt-yutong:BUS-2", EXAMPLE_START_MS]);
});

Deno.test("unparseable payloads are archived, counted and acknowledged, and later messages are processed", async () => {
  await using fixture = await createFixture();
  const payloads = { not_json: "", not_utf8: Buffer.of(0xff), too_deep: "[".repeat(99) + "]".repeat(99) };
  for (const payload of [...Object.values(payloads), Buffer.alloc(5_000_000, "x")]) await fixture.send(payload);
  await fixture.sendRange(1, 200);
  const rejected = (await fixture.waitForRawFrames(204)).filter(({ vehicle }) =>
    vehicle === "mqtt-yutong:(unidentified)"
  );
  assert.deepEqual(rejected.map(({ body }) => [body.errorCode, body.data.length]), [
    ["not_json", 0],
    ["not_utf8", 1],
    ["too_deep", 198],
    ["too_large", 900_000],
  ]);
  await fixture.waitForReports(200);
  assert.equal(await fixture.getMetric("vehicle_frames_received_total"), 204);
  assert.equal(await fixture.getMetric("vehicle_frames_rejected_total"), 4);
  assert.equal(await fixture.getMetric("vehicle_frames_rejected_total", 'reason="too_large"'), 1);
});

Deno.test("the app starts without its broker, reports why it is unready, and persists its client id", async () => {
  const port = allocatePort();
  const settings = { ...MQTT_APP_SETTINGS, YUTONG_MQTT_URL: `mqtt://fleet:s3cret@127.0.0.1:${port}` };
  await using app = await createGatewayFixture(service, settings);
  await waitForMqttCheck(app.getUrl(), /^127.0.0.1:\d+: .*ECONNREFUSED/);

  const permissions = { login: false, subscription: false };
  const ids = [];
  const broker = await Aedes.createBroker({
    authenticate: (_client, _user, password, done) => done(null, permissions.login && String(password) === "s3cret"),
    authorizeSubscribe: (_client, filter, done) => done(null, permissions.subscription ? filter : null),
  });
  broker.on("client", ({ id }) => ids.push(id));
  await using _server = await serveBroker(broker, port);
  await waitForMqttCheck(app.getUrl(), /Not authorized/);
  permissions.login = true;
  await waitForMqttCheck(app.getUrl(), /rejected the subscription to "example\/vehicles\/#"/);
  permissions.subscription = true;
  await waitForMqttCheck(app.getUrl());
  await app.restart();
  await using other = await createGatewayFixture(service, settings);
  await Promise.all([waitForMqttCheck(app.getUrl()), waitForMqttCheck(other.getUrl())]);
  assert.deepEqual(ids.map((id) => id === ids[0]), [true, true, false]);
});

Deno.test("start-up fails on an invalid mapping, certificate or topic filter, and names the setting", async () => {
  using tempDirectory = createTempDirectory({
    ...MQTT_APP_SETTINGS,
    YUTONG_MQTT_URL: `mqtts://127.0.0.1:${allocatePort()}`,
  });
  const assertStartRejected = (overrides, message) =>
    assert.rejects(startService(service, { ...tempDirectory.environment, ...overrides }), { message });
  await assertStartRejected({ YUTONG_MQTT_MAPPING: "" }, "YUTONG_MQTT_MAPPING must be set.");
  await assertStartRejected({ YUTONG_MQTT_MAPPING: `${tempDirectory.dir}/none` }, /^Cannot read YUTONG_MQTT_MAPPING/);
  await assertStartRejected(
    { YUTONG_MQTT_MAPPING: EXAMPLE_SAMPLE_PATH },
    /sample.json:3: token: unknown entry/,
  );
  await assertStartRejected({ YUTONG_MQTT_CERT_FILE: EXAMPLE_SAMPLE_PATH }, /YUTONG_MQTT_CERT_FILE .* not a PEM file/);
  await assertStartRejected({ YUTONG_MQTT_TOPICS: "a/#/b" }, /^YUTONG_MQTT_TOPICS is not valid/);
});

Deno.test("a replay after a mapping fix repairs values, times and vehicles without duplicates", async (test) => {
  const mappingErrors = {
    "a unit and the zone": (text) => text.replace("unit: m ", "unit: km ").replace("Asia/Shanghai", "UTC"),
    "the batch": (text) => text.replace("batch: reports", "batch: rows"),
    "the device": (text) => text.replace("device: terminal", "device: gps.lat"),
  };
  for (const [name, introduceError] of Object.entries(mappingErrors)) {
    await test.step(name, async () => {
      using tempDirectory = createTempDirectory();
      Deno.writeTextFileSync(
        `${tempDirectory.dir}/wrong.yaml`,
        introduceError(Deno.readTextFileSync(EXAMPLE_MAPPING_PATH)),
      );
      await using fixture = await createFixture({ YUTONG_MQTT_MAPPING: `${tempDirectory.dir}/wrong.yaml` });
      const environment = {
        ...tempDirectory.environment,
        ...MQTT_APP_SETTINGS,
        DATA_DIR: fixture.dir,
        ADMIN_TOKEN: "admin",
      };
      await using history = await startService(historyApp, environment);
      await using analytics = await startService(analyticsApp, { ...environment, HISTORY_URL: history.url });
      await fixture.send(
        createExamplePayload(createExampleReport(1), createExampleReport(2), createExampleReport(3, "BUS-2")),
      );
      await waitUntil(async () => assert.ok(await fixture.getMetric("vehicle_relay_published_records_total")));
      for (const _attempt of [1, 2]) {
        const urls = { HISTORY_URL: history.url, ANALYTICS_URL: analytics.url };
        const replay = await runCtl({ ...environment, ...urls }, ["archive", "replay", "--from", "0"]);
        assert.equal(replay.code, 0, replay.err);
        const days = await createApiClient(analytics.url).fetchJson("/api/v1/daily-mileage");
        assert.deepEqual(days.items.map((day) => [day.vehicle, day.daily_mileage_km]), [["mqtt-yutong:BUS-1", 1], [
          "mqtt-yutong:BUS-2",
          0,
        ]]);
        const { items } = await createApiClient(history.url).fetchJson(
          `/api/v1/locations?from=${EXAMPLE_START_MS - 86_400_000}`,
        );
        assert.deepEqual(
          items.map((row) => [row.vehicle, Date.parse(row.event_time) - EXAMPLE_START_MS, row.total_mileage_km]),
          [
            ["mqtt-yutong:BUS-1", 1000, 1],
            ["mqtt-yutong:BUS-1", 2000, 2],
            ["mqtt-yutong:BUS-2", 3000, 3],
          ],
        );
      }
    });
  }
});

Deno.test("ctl mqtt-map prints each vehicle's reports and the paths that the sample does not match", async () => {
  const sample = createExamplePayload({ terminal: "A", time: "2026-03-01 08:00:00", speed: "fast", odometer: 1500 });
  const { code, out, err } = await runCtl({}, ["mqtt-map", EXAMPLE_MAPPING_PATH, "-"], sample);
  assert.deepEqual([code, JSON.parse(out)], [1, {
    ok: true,
    device: "A",
    vin: null,
    telemetry: [{ event_time: "2026-03-01T08:00:00+08:00", backfill: false, fields: { total_mileage_km: 1.5 } }],
    warnings: [{ code: "bad_value", path: "speed", offset: 0, message: "speed_kmh must be a number" }],
  }]);
  assert.match(err, /^Not in the sample: vin, resent, gps.lat,/);
});
