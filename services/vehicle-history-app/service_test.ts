import assert from "node:assert/strict";
import { encodeEnvelope, getEventTopic, getRawTopic } from "../../contracts/mod.ts";
import { createBusFixture } from "../../tests/support/bus.ts";
import { waitUntil } from "../../tests/support/wait_until.ts";
import {
  createHistoryFixture,
  createRawFrame,
  createReport,
  TEST_POSITION,
  TEST_VIN,
} from "../../tests/support/history.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { listRecentDeadLetters } from "../shared/bus/mod.ts";
import { startService } from "../shared/host/mod.ts";
import { createApiClient } from "../shared/http/mod.ts";
import { service } from "./service.ts";
import { computeHash52 } from "./store/hash.ts";

Deno.test("bus records reach the API, and a bad row does not affect its batch", async () => {
  await using fixture = createBusFixture();
  await using running = await startService(service, fixture.environment);
  const envelopes = [createRawFrame(1, {}, { rawId: "malformed" }), createRawFrame(2), createReport(2, TEST_POSITION)];
  await fixture.bus.publish(envelopes.map((envelope) => ({
    topic: (envelope.body.kind === "raw" ? getRawTopic : getEventTopic)("JT808"),
    key: TEST_VIN,
    value: encodeEnvelope(envelope),
  })));
  const { fetchJson: json } = createApiClient(running.url);
  await waitUntil(async () => {
    const [{ raw_id }] = (await json("/api/v1/locations")).items;
    assert.equal((await json(`/api/v1/raw-frames/${raw_id}`)).hex, "7e027e");
    assert.match(JSON.stringify(await listRecentDeadLetters(fixture.bus, { limit: 9 })), /bad_row/);
  });
  assert.equal((await json("/readyz")).ready, true);
  assert.ok((await json("/openapi.json")).paths["/api/v1/track"]);
});

Deno.test("a standalone service reports its missing setting", async () => {
  using directory = createTempDirectory();
  await assert.rejects(createHistoryFixture({ EMBEDDED: "false" }), /TDENGINE_HISTORY_ENABLED=true is not set/);
  const enabled = { ...directory.environment, TDENGINE_HISTORY_ENABLED: "true" };
  await assert.rejects(startService(service, enabled), /TDENGINE_URL must be set/);
});

Deno.test("a 400 response names the invalid parameter", async () => {
  await using history = await createHistoryFixture({ TDENGINE_TELEMETRY_FIELDS_ENABLED: "true" });
  const vehicle = TEST_VIN;
  const cases = [
    ["raw-frames", {}, "vehicle"],
    ["raw-frames", { vehicle, message_id: "512" }, "message_id"],
    ["raw-frames/malformed", {}, "raw_id"],
    ["locations", { from: "yesterday" }, "from"],
    ["locations", { source: "XINDA" }, "source"],
    ["locations", { cursor: btoa('["1 OR 1",2]') }, "cursor"],
    ["alarms", { vehicle, cursor: btoa("[1,2]") }, "cursor"],
    ["track", { vehicle, points: 1 }, "points"],
    ["telemetry", { vehicle }, "key"],
    ["telemetry", { vehicle, key: "soc" }, "key"],
    ["telemetry", { vehicle, key: "constructor" }, "key"],
    ["locations", { fleets: "east" }, "fleets"],
    ["alarms", { vehicle, level: 3 }, "level"],
    ["telemetry", { vehicle, key: "soc_percent", interval: "7m" }, "interval"],
  ];
  for (const [path, query, parameter] of cases) {
    assert.equal((await history.get(path, query, 400)).parameter, parameter);
  }
});

Deno.test("the row key hash is stable, because it is a stored format", () => {
  assert.equal(computeHash52(TEST_VIN, "0123456789abcdef0123456789abcdef"), 332108762335824);
});
