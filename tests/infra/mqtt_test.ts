import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { decodeEnvelope, EVENT_TOPICS } from "../../contracts/mod.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { service } from "../../services/yutong-mqtt-app/service.ts";
import { startMosquitto } from "../../tasks/infra/mod.ts";
import { allocatePort, findProgram, runProgram } from "../../tasks/infra/server.ts";
import { createBusFixture, readAllRecords } from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createGatewayFixture, scrapeMetric } from "../support/gateway.ts";
import {
  connectPublisher,
  createExamplePayload,
  createExampleReport,
  createRange,
  EXAMPLE_TOPIC,
  MQTT_APP_SETTINGS,
  waitForMqttCheck,
} from "../support/mqtt.ts";
import { createTempDirectory } from "../support/temp_directory.ts";

const MAIN_PATH = fileURLToPath(new URL("../../services/yutong-mqtt-app/main.ts", import.meta.url));
const RECEIVED_METRIC = "vehicle_frames_received_total";

/** Waits until the bus contains reports 1 to `last`, each with exactly one event id. */
const expectReports = (bus, last: number) =>
  waitUntil(async () => {
    const events = (await readAllRecords(bus, { topics: EVENT_TOPICS })).map(({ value }) => decodeEnvelope(value));
    const byId = new Map(events.map(({ eventId, body }) => [eventId, body.fields.total_mileage_km]));
    assert.deepEqual([...byId.values()].sort((a, b) => a - b), createRange(1, last));
  });

async function createFixture(version: string, overrides = {}) {
  const stack = new AsyncDisposableStack();
  const broker = stack.use(await startMosquitto());
  const settings = { ...MQTT_APP_SETTINGS, YUTONG_MQTT_URL: broker.url, YUTONG_MQTT_VERSION: version, ...overrides };
  const { bus, environment, dir } = stack.use(createBusFixture(settings));
  const { send, sendRange } = stack.use(await connectPublisher(broker.url));

  async function startApp(overrides = {}) {
    const app = stack.use(await startService(service, { ...environment, ...overrides }));
    await waitForMqttCheck(app.url);
    return app;
  }

  async function spawnApp() {
    const port = allocatePort();
    const env = { ...environment, KAFKA_BROKERS: "", MYSQL_URL: "", HTTP_PORT: `${port}` };
    const child = stack.use(new Deno.Command(Deno.execPath(), { args: ["run", "-A", "-q", MAIN_PATH], env }).spawn());
    const url = `http://127.0.0.1:${port}`;
    await waitUntil(() => fetch(`${url}/healthz`).then((response) => response.json()));
    return { url, terminate: (signal) => (child.kill(signal), child.status) };
  }
  return { broker, bus, dir, send, sendRange, startApp, spawnApp, [Symbol.asyncDispose]: () => stack.disposeAsync() };
}

for (const version of ["3.1.1", "5"]) {
  Deno.test(`MQTT ${version}: SIGKILL and SIGTERM during delivery lose no message`, async () => {
    // Slow commits and a small in-flight limit keep messages in flight when the signal arrives.
    await using fixture = await createFixture(version, {
      ARCHIVE_COMMIT_INTERVAL_MS: "200",
      YUTONG_MQTT_IN_FLIGHT_MAX: "20",
    });
    await (await fixture.startApp()).stop();
    await fixture.sendRange(1, 950);
    for (const signal of ["SIGKILL", "SIGTERM", "SIGKILL"]) {
      const app = await fixture.spawnApp();
      await waitUntil(async () => assert.ok(await scrapeMetric(app.url, RECEIVED_METRIC) > 20));
      assert.equal((await app.terminate(signal)).success, signal === "SIGTERM");
    }
    const last = await fixture.startApp({ ARCHIVE_COMMIT_INTERVAL_MS: "0" });
    await expectReports(fixture.bus, 950);
    assert.ok(await scrapeMetric(last.url, "vehicle_mqtt_messages_total", "redelivered") > 0);
  });

  Deno.test(`MQTT ${version}: two instances share a subscription, and a stopped one's share is queued`, async () => {
    await using fixture = await createFixture(version);
    // The first subscription is not shared, and must be removed when the setting changes.
    await (await fixture.startApp()).stop();
    const shared = { YUTONG_MQTT_SHARE_GROUP: "fleet" };
    const secondSettings = { ...shared, ARCHIVE_DIR: `${fixture.dir}/second` };
    const [first, second] = [await fixture.startApp(shared), await fixture.startApp(secondSettings)];
    await fixture.sendRange(1, 400);
    await expectReports(fixture.bus, 400);
    const counts = await Promise.all([first, second].map(({ url }) => scrapeMetric(url, RECEIVED_METRIC)));
    assert.deepEqual([counts[0] + counts[1], Math.min(...counts) > 0], [400, true]);
    await second.stop();
    await fixture.sendRange(401, 600);
    await fixture.startApp(secondSettings);
    await expectReports(fixture.bus, 600);
  });

  Deno.test(`MQTT ${version}: a stopped or suspended broker fails readiness, and delivery resumes`, async () => {
    await using fixture = await createFixture(version, { YUTONG_MQTT_KEEPALIVE_SECONDS: "2" });
    const app = await fixture.startApp();
    await fixture.sendRange(1, 500);
    await fixture.broker.stop();
    await waitForMqttCheck(app.url, /ECONNREFUSED/);
    await fixture.broker.restart();
    await fixture.sendRange(501, 1000);
    await waitForMqttCheck(app.url);
    fixture.broker.freeze();
    await waitForMqttCheck(app.url, /Keepalive timeout/).finally(fixture.broker.resume);
    await fixture.sendRange(1001, 1100);
    await expectReports(fixture.bus, 1100);
    assert.equal(await scrapeMetric(app.url, "vehicle_mqtt_sessions_lost_total"), 0);
  });

  Deno.test(`MQTT ${version}: retained, QoS 0 and QoS 2 messages are each archived once`, async () => {
    await using fixture = await createFixture(version);
    await fixture.send(createExamplePayload(createExampleReport(1)), EXAMPLE_TOPIC, { retain: true });
    const first = await fixture.startApp();
    await expectReports(fixture.bus, 1);
    await first.stop();
    const app = await fixture.startApp();
    for (const qos of [0, 2]) {
      await fixture.send(createExamplePayload(createExampleReport(2 + qos / 2)), EXAMPLE_TOPIC, { qos });
    }
    await expectReports(fixture.bus, 3);
    assert.equal(await scrapeMetric(app.url, RECEIVED_METRIC), 2);
    // Only MQTT 5 can request that the broker does not resend a retained message.
    if (version === "3.1.1") assert.ok(await scrapeMetric(app.url, "vehicle_mqtt_messages_total", "retained") > 0);
  });
}

Deno.test("TLS: a trusted client certificate connects, and each side rejects an untrusted peer", async () => {
  using tempDirectory = createTempDirectory();
  async function createCertificate(name: string) {
    const [certFile, keyFile] = [`${tempDirectory.dir}/${name}.crt`, `${tempDirectory.dir}/${name}.key`];
    await runProgram(findProgram("openssl", "openssl"), [
      ..."req -x509 -newkey rsa:2048 -nodes -days 2 -addext subjectAltName=IP:127.0.0.1".split(" "),
      ...["-addext", "basicConstraints=CA:FALSE", "-subj", `/CN=${name}`, "-keyout", keyFile, "-out", certFile],
    ]);
    return { certFile, keyFile };
  }
  const [server, client] = [await createCertificate("server"), await createCertificate("client")];
  const encryptedKey = `${tempDirectory.dir}/encrypted.key`;
  const encrypt = "pkcs8 -topk8 -v2 aes256 -passout pass:s3cret".split(" ");
  await runProgram(findProgram("openssl", "openssl"), [...encrypt, "-in", client.keyFile, "-out", encryptedKey]);
  await using broker = await startMosquitto({ tls: { ...server, caFile: client.certFile } });
  const settings = {
    ...MQTT_APP_SETTINGS,
    YUTONG_MQTT_URL: broker.url,
    YUTONG_MQTT_CA_FILE: server.certFile,
    YUTONG_MQTT_CERT_FILE: client.certFile,
    YUTONG_MQTT_KEY_FILE: encryptedKey,
    YUTONG_MQTT_KEY_PASSPHRASE: "s3cret",
  };
  await using app = await createGatewayFixture(service, settings);
  await waitForMqttCheck(app.getUrl());
  const [ca, cert, key] = [server.certFile, client.certFile, client.keyFile].map((file) => Deno.readTextFileSync(file));
  await using publisher = await connectPublisher(broker.url, { ca, cert, key });
  await publisher.sendRange(1, 500);
  await app.waitForReports(500);

  for (const overrides of [{ YUTONG_MQTT_CA_FILE: "" }, { YUTONG_MQTT_CERT_FILE: "", YUTONG_MQTT_KEY_FILE: "" }]) {
    await using untrustedApp = await createGatewayFixture(service, { ...settings, ...overrides });
    await waitForMqttCheck(untrustedApp.getUrl(), /certificate/i);
  }
  const assertStartRejected = (overrides, message) =>
    assert.rejects(createGatewayFixture(service, { ...settings, ...overrides }), { message });
  await assertStartRejected({ YUTONG_MQTT_KEY_PASSPHRASE: "wrong" }, /^Cannot use YUTONG_MQTT_KEY_FILE/);
  await assertStartRejected({ YUTONG_MQTT_CERT_FILE: server.certFile }, /does not match the certificate/);
});
