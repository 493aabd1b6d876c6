// Opens a data directory that release 0.1.0 wrote. See README.md: neither the data nor the expected values may change.
import assert from "node:assert/strict";
import { join } from "node:path";
import {
  assertReleasedMembers,
  fetchJson,
  fetchText,
  readJsonFile,
  retryUntilSuccess,
  runCtl,
  startAllServices,
  startServer,
} from "./harness.ts";
import {
  exchangeFrames,
  extractReleasedData,
  fetchPdfLines,
  fetchSha256,
  queryCtl,
  startMockBroker,
  startMockTcpServer,
  startMockWebhook,
  waitUntilDrained,
  waitUntilJobEnds,
} from "./released_data.ts";

const expected = readJsonFile("expected-0.1.0.json");

async function assertResponses(url, responses) {
  for (const [path, body] of Object.entries(responses)) {
    // The one intended change: the list of daily mileage also has the days of vehicles without JT/T 808.
    const query = path === "/api/v1/daily-mileage" ? "?source=JT808" : "";
    assertReleasedMembers(await fetchJson(url + path + query), body, path);
  }
}

async function assertExchanges(ports, exchanges) {
  for (const exchange of exchanges) {
    assert.deepEqual(await exchangeFrames(ports, exchange), exchange.replies, exchange.name);
  }
}

/** Requires that the heartbeat and the login of `expected.logins` were archived with their bindings' device context. */
async function assertDeviceContexts(settings) {
  const records = await queryCtl(["archive", "cat"], settings);
  for (const context of expected.deviceContexts) {
    const record = records.findLast(({ hex, device_id }) => hex === context.hex && device_id === context.device_id);
    assertReleasedMembers(record, context, `archive record of ${context.device_id}`);
  }
}

Deno.test("vehicle-ctl reads the released archives, checkpoints, bindings, group offsets and dead letters", async (t) => {
  using data = extractReleasedData();
  await t.step("archive verify", async () => void await runCtl(["archive", "verify"], data.settings));
  for (const [command, output] of Object.entries(expected.commands)) {
    await t.step(command, async () => {
      assertReleasedMembers(await queryCtl(command.split(" "), data.settings), output, command);
    });
  }
});

Deno.test("the services open the released data and complete its pending work", async (t) => {
  using data = extractReleasedData();
  // The gateways must read the identity database here. The next test covers the cache.
  Deno.removeSync(join(data.path, "identity-cache"), { recursive: true });
  await using webhook = startMockWebhook();
  // JT808_AUTH_SECRET and ADMIN_TOKEN are unset, so that they are read from dev-secrets.json.
  await using services = await startAllServices({ ...data.settings, REPORTS_WEBHOOK_URL: webhook.url });
  const { url, ports } = services;
  const sendPost = (path, body, headers = {}) =>
    fetchJson(`${url}/api/v1/${path}`, {
      method: "POST",
      body: JSON.stringify(body),
      headers: {
        authorization: `Bearer ${expected.secrets.ADMIN_TOKEN}`,
        "content-type": "application/json",
        ...headers,
      },
    });
  await waitUntilDrained(data.settings);

  for (const [store, responses] of Object.entries(expected.responses)) {
    await t.step(`${store}: the responses are the released ones`, () => assertResponses(url, responses));
  }

  await t.step("the analytics group starts on the other sources' topics at their oldest records", async () => {
    const { items } = await fetchJson(`${url}/api/v1/daily-mileage`);
    assert.deepEqual(new Set(items.map(({ source }) => source)), new Set(["JT808", "GB32960", "YUTONG_MQTT"]));
  });

  await t.step("photos, attachments, raw frames, the export and the issued PDF have the released bytes", async () => {
    for (const [path, sha256] of Object.entries(expected.fileHashes)) {
      assert.equal(await fetchSha256(url + path), sha256, path);
    }
  });

  await t.step("the queued export runs from its stored input", async () => {
    const { id, job, csv } = expected.queuedExport;
    assertReleasedMembers(await waitUntilJobEnds(url, id), job, "job");
    const parseCsv = (text) => {
      const [header, ...rows] = text.trimEnd().split("\r\n").map((line) => line.split(","));
      return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]])));
    };
    assertReleasedMembers(parseCsv(await fetchText(`${url}/api/v1/jobs/${id}/file`)), parseCsv(csv), "csv");
  });

  await t.step("the queued statement is issued from its stored input, under the next number", async () => {
    const { id, job, pdfLines, register } = expected.queuedStatement;
    assertReleasedMembers(await waitUntilJobEnds(url, id), job, "job");
    assertReleasedMembers(await fetchJson(`${url}/api/v1/statements`), register, "register");
    const actualLines = await fetchPdfLines(`${url}/api/v1/jobs/${id}/file`);
    assert.deepEqual(actualLines.filter((line) => pdfLines.includes(line)), pdfLines);
  });

  await t.step("the pending outbox row is delivered with its released bytes", async () => {
    const isPendingRow = ({ idempotencyKey }) => idempotencyKey === expected.webhookDelivery.idempotencyKey;
    await retryUntilSuccess(() => assert.ok(webhook.deliveries.some(isPendingRow), "The webhook was not called"));
    assert.deepEqual(webhook.deliveries.find(isPendingRow), expected.webhookDelivery);
  });

  await t.step("publishing every archived record again changes no response", async () => {
    await runCtl(["archive", "replay", "--publish-only", "--from", "2026-04-10"], data.settings);
    await waitUntilDrained(data.settings);
    for (const responses of Object.values(expected.responses)) await assertResponses(url, responses);
  });

  await t.step("a released idempotency key and request return the released job", async () => {
    for (const [key, { id, path, body }] of Object.entries(expected.submissions)) {
      assert.equal((await sendPost(path, body, { "idempotency-key": key })).id, id, key);
    }
  });

  await t.step("the unsettled statement has the same findings after a requeue", async () => {
    const { id, job } = expected.unsettledStatement;
    await sendPost(`jobs/${id}/requeue`, {});
    assertReleasedMembers(await waitUntilJobEnds(url, id), job, "job");
  });

  await t.step("the template that the release pinned is still accepted", async () => {
    const body = { ...expected.submissions["unsettled-statement"].body, month: "2026-02", template: "standard.v1" };
    assert.equal((await sendPost("statements", body, { "idempotency-key": "new-statement" })).type, "statement");
  });

  await t.step(expected.upload.name, async () => {
    await assertExchanges(ports, [expected.upload]);
    assert.equal(await fetchSha256(url + expected.upload.path), expected.upload.sha256);
  });

  await t.step("devices and platforms log in with their released credentials", async () => {
    await assertExchanges(ports, expected.logins);
    await assertDeviceContexts(data.settings);
  });
});

Deno.test("the protocol apps use the released identity caches and MQTT session while MySQL is down", async (t) => {
  using data = extractReleasedData();
  await using database = await startMockTcpServer((socket) => socket.destroy());
  await using broker = await startMockBroker();
  const settings = {
    ...data.settings,
    ...expected.secrets,
    MYSQL_URL: `mysql://test@${database.address}/test`,
    YUTONG_MQTT_URL: `mqtt://${broker.address}`,
    YUTONG_MQTT_TOPICS: "other/filter",
  };
  const startApp = (name) => startServer([`services/${name}/main.ts`], settings);

  await t.step("devices and platforms log in with their cached credentials", async () => {
    await using jt808App = await startApp("jt808-ingest-app");
    await using gb32960App = await startApp("gb32960-ingest-app");
    await assertExchanges({ ...gb32960App.ports, JT808_PORT: jt808App.ports.JT808_PORT }, expected.logins);
    await assertDeviceContexts(data.settings);
  });

  await t.step("the MQTT app keeps its client id and unsubscribes from its stored filter", async () => {
    await using _mqttApp = await startApp("yutong-mqtt-app");
    await retryUntilSuccess(() => assert.deepEqual(broker.session, expected.mqttSession));
  });
});
