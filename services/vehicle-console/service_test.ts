import assert from "node:assert/strict";
import { buildFrame } from "../../codecs/gb32960/test_frames.ts";
import { createBusFixture } from "../../tests/support/bus.ts";
import { buildJt808Frame, buildLocationBody } from "../../tests/support/wire.ts";
import { publishDeadLetters } from "../shared/bus/mod.ts";
import { startService } from "../shared/host/mod.ts";
import { createApiClient } from "../shared/http/mod.ts";
import { service } from "./service.ts";

/**
 * Starts the console with stub servers for history, analytics and each setting in `peers`. A stub serves the paths
 * listed for it and responds 500 to all others.
 */
async function startConsoleWithStubs(settings = {}, peers = {}) {
  await using stack = new AsyncDisposableStack();
  const fixture = stack.use(createBusFixture({ JT808_URLS: "none", GB32960_URLS: "none", YUTONG_APP_URLS: "none" }));
  const urls = Object.entries({ HISTORY_URL: {}, ANALYTICS_URL: {}, ...peers }).map(([setting, paths]) => {
    const handleRequest = ({ url }) => paths[new URL(url).pathname]?.() ?? new Response(null, { status: 500 });
    const { addr } = stack.use(Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, handleRequest));
    return [setting, `http://127.0.0.1:${addr.port}`];
  });
  const environment = { ...fixture.environment, ...Object.fromEntries(urls), ...settings };
  const { url } = stack.use(await startService(service, environment));
  const resources = stack.move();
  return { ...fixture, url, ...createApiClient(url), [Symbol.asyncDispose]: () => resources.disposeAsync() };
}

async function fetchContentSecurityPolicy(consoleFixture) {
  const response = await consoleFixture.send("/");
  await response.body.cancel();
  return response.headers.get("content-security-policy");
}

Deno.test("the content security policy allows no external resource except images from the tile hosts", async () => {
  const buildExpectedPolicy = (images) =>
    `default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src ${images}; ` +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
  await using withoutTiles = await startConsoleWithStubs();
  assert.equal(await fetchContentSecurityPolicy(withoutTiles), buildExpectedPolicy("'self' blob:"));

  const MAP_TILE_URL = "https://t{s}.tiles.example/tile?x={x}&y={-y}&z={z}&key=secret";
  await using withTiles = await startConsoleWithStubs({ MAP_TILE_URL, MAP_TILE_SUBDOMAINS: "01", API_TOKEN: "reader" });
  assert.equal(
    await fetchContentSecurityPolicy(withTiles),
    buildExpectedPolicy("'self' blob: data: https://t0.tiles.example https://t1.tiles.example"),
  );
  await assert.rejects(withTiles.fetchJson("/api/v1/console"), { status: 401 });
});

Deno.test("an invalid MAP_TILE_URL is rejected at start-up", async () => {
  const invalidTemplates = [
    "https://a.example/{z}/{x}.png",
    "ftp://a.example/{z}/{x}/{y}",
    "https://a.example/{z}/{x}/{y}?k={key}",
  ];
  for (const MAP_TILE_URL of [...invalidTemplates, "https://a;script-src/{z}/{x}/{y}", "https://{z}.example/{x}/{y}"]) {
    await assert.rejects(
      startConsoleWithStubs({ MAP_TILE_URL }),
      /^UserError: MAP_TILE_URL is not valid/,
      MAP_TILE_URL,
    );
  }
});

Deno.test("the inspect route decodes complete, line-wrapped, fragmented and invalid frames", async () => {
  await using consoleFixture = await startConsoleWithStubs();
  const inspectHex = async (hex, overrides = {}) =>
    (await consoleFixture.fetchJson("/api/v1/inspect", { body: { protocol: "jt808", hex, ...overrides } })).frames;
  const summariseFrames = (frames) => frames.map(({ message_id, joined, error }) => [message_id, joined, error?.code]);
  const body = buildLocationBody({ timeMs: Date.UTC(2026, 2), odometerKm: 12.6 });
  const report = buildJt808Frame(0x0200, body).toString("hex");

  const [completeFrame] = await inspectHex(report);
  // The odometer's 0x7E byte is escaped, so the field is 5 bytes on the wire.
  assert.deepEqual(completeFrame.rows.at(-3), {
    offset: 43,
    length: 5,
    path: "body.items[0].value",
    original: "里程",
    value: 12.6,
    raw: 126,
    unit: "km",
  });
  assert.deepEqual(await inspectHex(report.replace(/.{32}/g, "$&\r\n")), [completeFrame]);

  const fragments = [body.slice(0, 20), body.slice(20)]
    .map((part, index) => buildJt808Frame(0x0200, part, { serial: index, part: [index + 1, 2] }).toString("hex"));
  const split = await inspectHex(fragments.join("\n"));
  assert.deepEqual(summariseFrames(split), [["0x0200", false, undefined], ["0x0200", false, undefined], [
    "0x0200",
    true,
    undefined,
  ]]);
  assert.deepEqual(await inspectHex(split[2].hex, { joined: true }), [split[2]]);

  const mixed = await inspectHex(`# a log\n${report.slice(0, 60)}\nnot hex\n${report}`);
  assert.deepEqual(mixed.map(({ error }) => error?.code), ["truncated", "bad_hex", undefined]);
  assert.equal(mixed[0].rows.at(-1).path, "body.longitude");

  await assert.rejects(inspectHex(report, { profile: "other" }), { message: /^profile: use one of standard, / });
  await assert.rejects(inspectHex(`${report}\n`.repeat(501)), { status: 400, message: /over 500 frames/ });

  // A 2016 report with 6,000 probes. Its other rows are 6 header fields, the time, 4 list fields and the checksum.
  const probes = buildFrame(0x02, `1a0301080000 09 01 01 1770 ${"3c".repeat(6000)}`).toHex();
  const [longFrame] = await inspectHex(probes, { protocol: "gb32960" });
  assert.deepEqual([longFrame.rows.length, longFrame.rows_left_out], [5000, 1012]);
  await assert.rejects(inspectHex(`${probes}\n`.repeat(21), { protocol: "gb32960" }), { message: /100000 fields/ });
});

Deno.test("/openapi.json merges forwarded paths, renames colliding schemas and lists unreachable peers", async () => {
  const createPathItem = (name) => ({ get: { responses: { 200: { $ref: `#/components/schemas/${name}` } } } });
  const document = {
    paths: {
      "/api/v1/track": createPathItem("Session"),
      "/api/v1/tracker": createPathItem("Own"),
      "/healthz": createPathItem("Own"),
    },
    components: { schemas: { Session: { type: "string" }, Own: { type: "number" } } },
  };
  await using consoleFixture = await startConsoleWithStubs({}, {
    HISTORY_URL: { "/openapi.json": () => Response.json(document) },
  });
  const { paths, components: { schemas }, "x-unreachable": unreachable } = await consoleFixture.fetchJson(
    "/openapi.json",
  );
  assert.deepEqual(paths["/api/v1/track"], createPathItem("vehicle-history-app.Session"));
  assert.deepEqual([schemas["vehicle-history-app.Session"], schemas.Session.type], [{ type: "string" }, "object"]);
  assert.equal(paths["/api/v1/tracker"], undefined);
  assert.equal(paths["/healthz"].get.summary, "Liveness probe");
  assert.deepEqual(unreachable, ["vehicle-analytics-app"]);
});

Deno.test("the pipeline route sums each service's metrics and reports failed readiness checks", async () => {
  const metrics = `# HELP vehicle_sessions Devices logged in.
vehicle_sessions{service="a"} 7
vehicle_relay_backlog_bytes{shard="0"} 100
vehicle_relay_backlog_bytes{shard="1"} 50
vehicle_relay_backlog_age_seconds{shard="0"} 3
vehicle_relay_backlog_age_seconds{shard="1"} 9.5
vehicle_reply_latency_seconds_bucket{le="+Inf",service="a"} 5
vehicle_reply_latency_seconds_bucket{le="0.01",service="a"} 4
process_resident_memory_bytes 1`;
  const createReadinessResponse = () =>
    Response.json({ checks: { archive: "ok", bus: "no broker is reachable" } }, { status: 503 });
  await using consoleFixture = await startConsoleWithStubs({}, {
    JT808_URLS: { "/metrics": () => new Response(metrics), "/readyz": createReadinessResponse },
  });
  const [{ address: _, ...gateway }, ...others] = (await consoleFixture.fetchJson("/api/v1/pipeline")).services;
  assert.deepEqual(gateway, {
    name: "jt808-ingest-app",
    state: "not_ready",
    faults: ["bus: no broker is reachable"],
    totals: { vehicle_sessions: 7, vehicle_relay_backlog_bytes: 150, vehicle_relay_backlog_age_seconds: 9.5 },
    reply_latency: [[0.01, 4], [null, 5]],
  });
  assert.deepEqual(others.map(({ state }) => state), ["unreachable", "unreachable"]);
});

Deno.test("dead letters are listed without their payloads", async () => {
  await using consoleFixture = await startConsoleWithStubs({ TIME_ZONE: "UTC" });
  const deadLetter = {
    consumer: "history",
    reason: "bad_row",
    detail: "too long",
    topic: "t",
    key: "LTEST000000000001",
  };
  const metadata = { partition: 0, offset: "4", rawUri: "", value: Uint8Array.of(1), failedTimeMs: Date.UTC(2026, 2) };
  await publishDeadLetters(consoleFixture.context, consoleFixture.bus, [{ ...deadLetter, ...metadata }]);
  assert.deepEqual((await consoleFixture.fetchJson("/api/v1/dead-letters")).items, [
    { ...deadLetter, id: "0-0", time: "2026-03-01T00:00:00+00:00", replayed: false },
  ]);
});

Deno.test("a route of an unconfigured service responds 404 with the name of the setting", async () => {
  await using consoleFixture = await startConsoleWithStubs();
  const error = await consoleFixture.fetchJson("/api/v1/vehicles/LTEST000000000001/latest").catch((error) => error);
  assert.deepEqual([error.status, error.problem.setting], [404, "STATE_URL"]);
});
