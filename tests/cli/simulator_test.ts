import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer } from "node:net";
import { Aedes } from "aedes";
import jpeg from "jpeg-js";
import { service as gb32960 } from "../../services/gb32960-ingest-app/service.ts";
import { service as jt808 } from "../../services/jt808-ingest-app/service.ts";
import * as simulator from "../../services/vehicle-ctl/simulator/mod.ts";
import { serveBroker } from "../../tasks/dev/mqtt_broker.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { runCtl } from "../support/run_ctl.ts";
import { createTempDirectory } from "../support/temp_directory.ts";

const { createFleet, echoFeed, gb32960Feed, jt808Feed, mqttFeed, simulate, startSimulation } = simulator;
const FLEET = createFleet({ count: 6 });
const createEnroller = (source) => (identity) =>
  identity.enrol(FLEET.map((vehicle) => simulator.toEnrolment(vehicle, source)));
const getCounts = ({ ok, sent, acknowledged, refused, unanswered }) => [ok, sent, acknowledged, refused, unanswered];
const countDistinctEvents = (envelopes) =>
  new Set(envelopes.filter((item) => item.timeTrusted).map((item) => item.eventId)).size;

async function startServer(onSocket) {
  const server = createServer((socket) => onSocket(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `127.0.0.1:${server.address().port}`, [Symbol.dispose]: () => server.close() };
}

/** Connects the fleet on idle links. `send` sends a command through the gateway's API. */
async function startIdleFleet(gateway, feed) {
  const simulation = startSimulation({ feed, address: gateway.getAddress(), vehicles: FLEET, pace: { perSecond: 0 } });
  await simulation.started;
  return {
    simulation,
    async send({ vin }, message, body = {}) {
      const { answer } = await gateway.createClient().fetchJson("/api/v1/commands", {
        body: { vehicle: vin, message, body },
      });
      return answer.parsed.body;
    },
    [Symbol.asyncDispose]: () => simulation.stop(0),
  };
}

Deno.test("JT/T 808 terminals of every edition register, send reports and respond to commands", async () => {
  await using gateway = await createGatewayFixture(jt808, {}, createEnroller("JT808"));
  const feed = jt808Feed({ editions: ["2011", "2013", "2019"] });
  const summary = await simulate({
    feed,
    address: gateway.getAddress(),
    vehicles: FLEET,
    pace: { inFlight: 8 },
    count: 900,
  });
  assert.deepEqual(getCounts(summary), [true, 900, 900, 0, 0]);
  assert.equal(countDistinctEvents(await gateway.waitForReports(900)), 900);

  await using fleet = await startIdleFleet(gateway, feed);
  for (const vehicle of FLEET.slice(0, 3)) {
    const { report } = await fleet.send(vehicle, "locationQuery");
    assert.equal(report.latitude, simulator.computeVehicleState(vehicle, Date.parse(report.time)).latitude);
    assert.equal((await fleet.send(vehicle, "queryAttributes")).terminalId, vehicle.terminalId);
    const parameters = [{ id: 1, name: "heartbeatPeriodS", value: 45 }];
    assert.equal((await fleet.send(vehicle, "setParameters", { parameters })).result, "success");
    assert.deepEqual((await fleet.send(vehicle, "queryParameters", { ids: [1] })).parameters, parameters);
    assert.equal((await fleet.send(vehicle, "queryAllParameters")).parameters.length, 4);
    assert.equal((await fleet.send(vehicle, "linkCheck")).result, "success");
  }
  await assert.rejects(fleet.send(FLEET[0], "0x9003"), { status: 422 });

  const picture = { resolution: "320x240", quality: 5, brightness: 0, contrast: 0, saturation: 0, hue: 0 };
  const shot = { channel: 1, command: 1, intervalS: 0, destination: "upload", ...picture };
  const { mediaIds } = await fleet.send(FLEET[0], "shoot", shot);
  const { body: media } = await waitUntil(async () => {
    const joined = (await gateway.readAllRawFrames()).map(({ body }) => JSON.parse(body.payloadJson)).find((item) =>
      item.joined
    );
    return joined.parsed;
  });
  const { width, height } = jpeg.decode(Buffer.from(media.data, "hex"));
  assert.deepEqual([[media.mediaId], width, height], [mediaIds, 320, 240]);

  await fleet.send(FLEET[0], "terminalControl", { command: "reset", arguments: "" });
  await waitUntil(() => assert.equal(fleet.simulation.lap().reconnects, 1));
});

Deno.test("a terminal with a configured auth code never registers, and a rejected code is reported", async () => {
  const [vehicle] = FLEET;
  await using gateway = await createGatewayFixture(
    jt808,
    {},
    (identity) => identity.enrol([{ phone: vehicle.phone, authCode: "abc" }]),
  );
  const runSimulation = (authCode) =>
    simulate({
      feed: jt808Feed({ authCode }),
      address: gateway.getAddress(),
      vehicles: [vehicle],
      pace: { inFlight: 1 },
      count: 1,
    });
  await runSimulation("abc");
  assert.deepEqual((await gateway.waitForRawFrames(2)).map(({ body }) => body.messageId), ["0x0102", "0x0200"]);
  await assert.rejects(runSimulation("abd"), /No vehicle could log in at .*: the auth code was rejected \(result 1\)/);
});

for (const platform of [undefined, { user: "oem", password: "open-sesame", vehiclesPerLink: 4 }]) {
  Deno.test(`GB/T 32960 vehicles report and run commands, ${platform ? "through a platform" : "direct"}`, async () => {
    const setUpIdentity = platform ? (identity) => identity.savePlatform(platform) : createEnroller("GB32960");
    await using gateway = await createGatewayFixture(gb32960, {}, setUpIdentity);
    const feed = gb32960Feed({ editions: ["2016", "2025"], cells: 450, platform });
    const pace = { perSecond: 2000 };
    const summary = await simulate({ feed, address: gateway.getAddress(), vehicles: FLEET, pace, count: 120 });
    assert.deepEqual([...getCounts(summary), summary.links], [true, 120, 120, 0, 0, platform ? 2 : 6]);
    assert.equal(countDistinctEvents(await gateway.waitForReports(120)), 120);

    await using fleet = await startIdleFleet(gateway, feed);
    for (const vehicle of FLEET.slice(0, 2)) {
      const parameters = [{ id: 2, name: "reportPeriodS", value: 20 }];
      await fleet.send(vehicle, "setParameters", { parameters });
      const response = await fleet.send(vehicle, "queryParameters", { ids: [2, 5] });
      assert.deepEqual(response.parameters.map(({ value }) => value), [20, 9, "localhost"]);
      await fleet.send(vehicle, "control", { action: "openInspectionLink" });
      await assert.rejects(fleet.send(vehicle, "queryParameters", { ids: [0x70] }), { status: 422 });
    }
  });
}

Deno.test("MQTT vehicles share connections, and each has its topic", async () => {
  const broker = await Aedes.createBroker();
  const topics = [];
  broker.on("publish", ({ topic }, client) => client && topics.push(topic));
  await using server = await serveBroker(broker, 0);
  const feed = mqttFeed({ topic: "trucks", vehiclesPerLink: 3 });
  const summary = await simulate({ feed, address: server.url, vehicles: FLEET, pace: { intervalMs: 10 }, count: 6 });
  assert.deepEqual([...getCounts(summary), summary.links], [true, 6, 6, 0, 0, 2]);
  await waitUntil(() => assert.deepEqual(topics.toSorted(), FLEET.map(({ vin }) => `trucks/${vin}`)));
});

for (const [fault, onData] of Object.entries({ closes: (socket) => socket.destroy(), "stops replying": () => {} })) {
  Deno.test(`reports in flight are sent again when a server ${fault}`, async () => {
    let links = 0;
    using server = await startServer((socket) =>
      links++ === 0 ? socket.on("data", () => onData(socket)) : socket.pipe(socket)
    );
    const bounds = { pace: { inFlight: 4 }, count: 10, replyTimeoutMs: fault === "closes" ? 60_000 : 1500 };
    const summary = await simulate({
      feed: echoFeed(),
      address: server.address,
      vehicles: FLEET.slice(0, 1),
      ...bounds,
    });
    assert.deepEqual([...getCounts(summary), summary.resent, summary.reconnects], [true, 10, 10, 0, 0, 4, 1]);
  });
}

Deno.test("at a fixed rate, latency counts from when a report was due", async () => {
  using server = await startServer((socket) => socket.pipe(socket));
  const pace = { perSecond: 1000 };
  const simulation = startSimulation({ feed: echoFeed(), address: server.address, vehicles: FLEET, pace, count: 100 });
  await simulation.started;
  // All reports are due within 100 ms, but the blocked thread can send only the first for 400 ms.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
  assert.ok((await simulation.done).latencyMs.p50 >= 300);
});

Deno.test("source addresses are assigned to links round-robin", { ignore: Deno.build.os !== "linux" }, async () => {
  const sources = [];
  using server = await startServer((socket) => sources.push(socket.pipe(socket).remoteAddress));
  const options = { vehicles: FLEET.slice(0, 3), sourceAddresses: ["127.0.0.2", "127.0.0.3"], pace: { inFlight: 1 } };
  await simulate({ feed: echoFeed(), address: server.address, count: 3, ...options });
  assert.deepEqual(sources.sort(), ["127.0.0.2", "127.0.0.2", "127.0.0.3"]);
});

Deno.test("ctl simulate writes an importable fleet, and exits with 1 if a vehicle is rejected", async () => {
  using files = createTempDirectory();
  const path = `${files.dir}/fleet.csv`;
  assert.equal((await runCtl({}, ["simulate", "jt808", "-n", "3", "--csv", path])).code, 0);
  await using gateway = await createGatewayFixture(jt808, {}, async (identity) => {
    const { added, warnings } = await identity.importFile(Deno.readFileSync(path));
    assert.deepEqual([added, warnings], [3, []]);
  });
  async function runSimulation(vehicles) {
    const bounds = ["--rate", "1000", "--count", "12", "--patience", vehicles === "3" ? "60s" : "2s"];
    const { code, out } = await runCtl({}, [
      "simulate",
      "jt808",
      gateway.getAddress(),
      "-n",
      vehicles,
      ...bounds,
      "--json",
    ]);
    const summary = JSON.parse(out);
    return [code, ...getCounts(summary), summary.lastFailure];
  }
  assert.deepEqual(await runSimulation("3"), [0, true, 12, 12, 0, 0, null]);
  assert.deepEqual(await runSimulation("4"), [1, false, 12, 9, 0, 3, "registration was rejected (terminalUnknown)"]);
});
