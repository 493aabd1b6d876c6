// These tests run only when TDENGINE_URL points to a TDengine server.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createTdengineClient } from "../../services/shared/storage/tdengine/mod.ts";
import { DAY_MS, HOUR_MS } from "../../services/shared/util/mod.ts";
import { defineHistorySuite } from "../../services/vehicle-history-app/history_suite.ts";
import { defineHistoryCrashSuite } from "../stores/history_crash_suite.ts";
import { defineReadLimitSuite } from "../stores/history_read_limits_suite.ts";
import {
  createHistoryFixture,
  createRawFrame,
  createReport,
  createRetraction,
  TEST_POSITION,
  TEST_VIN,
} from "../support/history.ts";
import { waitUntil } from "../support/wait_until.ts";
import { setWallClock, WRONG_TIMES_MS, YEAR_2002_MS } from "../support/wall_clock.ts";

const ignore = !Deno.env.get("TDENGINE_URL");
const vehicle = TEST_VIN;

/** Opens history in a temporary database, which is dropped on disposal. */
async function openTdengineFixture(overrides = {}) {
  const { TDENGINE_URL, TDENGINE_USER, TDENGINE_PASSWORD } = Deno.env.toObject();
  const database = `test_${crypto.randomUUID().slice(0, 8)}`;
  const server = { TDENGINE_HISTORY_ENABLED: "true", TDENGINE_URL, TDENGINE_USER, TDENGINE_PASSWORD };
  const settings = { ...server, TDENGINE_DATABASE: database, TDENGINE_VGROUPS: "1", ...overrides };
  const history = await createHistoryFixture(settings);
  const execute = createTdengineClient(TDENGINE_URL, history.context.settings, new AbortController().signal);
  async function dispose() {
    await history[Symbol.asyncDispose]();
    await execute(`DROP DATABASE IF EXISTS ${database}`);
  }
  return { ...history, env: settings, database, execute, [Symbol.asyncDispose]: dispose };
}

defineHistorySuite("TDengine", openTdengineFixture, ignore);
defineReadLimitSuite("TDengine", openTdengineFixture, ignore);
defineHistoryCrashSuite("TDengine", openTdengineFixture, ignore);

Deno.test("TDengine: partially flushed rows are not duplicated, across several shards", { ignore }, async () => {
  await using history = await openTdengineFixture({ TDENGINE_VGROUPS: "2" });
  const reports = Array.from(
    { length: 6000 },
    (_, n) => createReport(n % 2, TEST_POSITION, { eventId: `e${n}`, vehicle: `V${n % 5}` }),
  );
  await history.write(...reports.slice(0, 4000));
  await history.execute(`FLUSH DATABASE ${history.database}`);
  await history.write(...reports.slice(2000), createRetraction(0, 1, { vehicle: "V0" }));
  const ids = (await history.list("locations", { limit: 1000 })).map((item) => item.event_id);
  assert.deepEqual([ids.length, new Set(ids).size], [5400, 5400]);
});

Deno.test("TDengine: coverage and expiry follow the database's KEEP", { ignore }, async () => {
  await using history = await openTdengineFixture();
  await history.execute(`ALTER DATABASE ${history.database} KEEP 40d`);
  const retentionMs = Date.now() - Date.parse((await history.get("history/coverage")).whole_from);
  assert.equal(Math.round(retentionMs / HOUR_MS), 40 * 24);
  const old = createReport(0, TEST_POSITION, { eventTimeMs: Date.now() - 41 * DAY_MS });
  assert.equal(history.sink.skip(old), "expired");
  await assert.rejects(history.sink.store([old], { heartbeat() {} }), { name: "BadRowError", message: /0x060b/ });
});

Deno.test("TDengine: a dropped database is recreated, and a newer schema is rejected", { ignore }, async () => {
  await using history = await openTdengineFixture();
  const { database, execute } = history;
  await execute(`DROP DATABASE ${database}`);
  await assert.rejects(history.write(createRawFrame(1)), { status: 503 });
  await history.write(createRawFrame(1));
  assert.equal((await history.list("raw-frames", { vehicle })).length, 1);
  await execute(`CREATE TABLE ${database}.schema_v99 USING ${database}.schema_versions TAGS (99)`);
  await assert.rejects(createHistoryFixture(history.env), /format version 99/);
});

const anyText = fc.oneof(fc.string({ unit: "binary-ascii" }), fc.string({ unit: "binary" }));
const second = fc.integer({ min: 0, max: 5 });
const deviceArbitrary = fc.record({ vehicle: fc.constantFrom("A", "B"), source: fc.constantFrom("JT808", "GB32960") });
const alarms = fc.option(fc.array(fc.record({ key: fc.constantFrom("a", "b"), level: second }), { maxLength: 2 }), {
  nil: undefined,
});
const fields = fc.tuple(fc.constantFrom({}, TEST_POSITION), fc.double({ noNaN: true, noDefaultInfinity: true })).map((
  [position, speed_kmh],
) => ({
  ...position,
  speed_kmh,
}));
const anyEnvelope = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(second, fields, deviceArbitrary, alarms).map((parts) => createReport(...parts)) },
  {
    weight: 6,
    arbitrary: fc.tuple(second, fc.record({ peer: anyText, caller: anyText }), deviceArbitrary).map((parts) =>
      createRawFrame(...parts)
    ),
  },
  fc.tuple(second, second, deviceArbitrary, fc.constantFrom("", "raw")).map(([from, to, device, rawId]) =>
    createRetraction(from, to, { ...device, rawId })
  ),
);

Deno.test("TDengine: random writes and flushes return the same results as the embedded store", { ignore }, async () => {
  const settings = { TDENGINE_TELEMETRY_FIELDS_ENABLED: "true" };
  await using tdengine = await openTdengineFixture(settings);
  await using embedded = await createHistoryFixture(settings);
  const steps = fc.tuple(fc.array(anyEnvelope, { minLength: 10, maxLength: 30 }), fc.boolean());
  for (const [envelopes, shouldFlush] of await fc.sample(steps, { seed: 32960, numRuns: 12 })) {
    for (const history of [tdengine, embedded]) await history.write(...envelopes);
    if (shouldFlush) {
      await Promise.all([tdengine.execute(`FLUSH DATABASE ${tdengine.database}`), embedded.store.pack()]);
    }
    for (const path of ["locations", "raw-frames", "alarms", "telemetry", "vehicles"]) {
      const query = {
        ...path === "telemetry" && { key: "speed_kmh" },
        limit: 4,
        ...path !== "vehicles" && { vehicle: shouldFlush ? "A" : "B", order: envelopes.length % 2 ? "asc" : "desc" },
      };
      assert.deepEqual(await tdengine.list(path, query), await embedded.list(path, query));
    }
  }
});

for (const options of ["WAL_LEVEL 1", "WAL_LEVEL 2 WAL_FSYNC_PERIOD 3000"]) {
  Deno.test(
    `TDengine: an operator's database with ${options} gets no writes until it is altered`,
    { ignore },
    async () => {
      await using owner = await openTdengineFixture();
      const { database, execute } = owner;
      await execute(`DROP DATABASE ${database}`);
      await execute(`CREATE DATABASE ${database} VGROUPS 1 ${options}`);
      await using history = await createHistoryFixture(owner.env);
      const error = await history.write(createRawFrame(1)).catch((error) => error);
      assert.equal(error?.status, 503);
      await assert.rejects(history.store.ping(), /WAL_LEVEL/);
      assert.deepEqual(await history.list("raw-frames", { vehicle }), []);

      await execute(/ALTER DATABASE .*/.exec(error.message)[0]);
      await history.store.ping();
      await history.write(createRawFrame(1));
      assert.equal((await history.list("raw-frames", { vehicle })).length, 1);

      await execute(`ALTER DATABASE ${database} ${options}`);
      await waitUntil(() => assert.rejects(history.write(createRawFrame(2)), /WAL_LEVEL/));
    },
  );
}

Deno.test("TDengine: a wrong clock in the history app neither skips nor hides rows", { ignore }, async () => {
  await using history = await openTdengineFixture();
  for (const [index, timeMs] of WRONG_TIMES_MS.entries()) {
    using _clock = setWallClock(timeMs);
    await history.write(createReport(index, TEST_POSITION));
    assert.equal((await history.list("locations", { vehicle })).length, index + 1);
    assert.equal(history.sink.skip(createRawFrame(0, {}, { ingestTimeMs: YEAR_2002_MS })), "expired");
  }
});
