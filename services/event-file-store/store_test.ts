import assert from "node:assert/strict";
import { globSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { telemetryKeys } from "../../contracts/mod.ts";
import {
  createReport,
  createRetraction,
  TEST_DATE,
  TEST_VIN,
  toSeconds,
  toTimeMs,
} from "../../tests/support/history.ts";
import { queryParquetFiles } from "../../tests/support/parquet_query.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { createContext } from "../shared/core/mod.ts";
import { apiSettings } from "../shared/http/api.ts";
import { createApi } from "../shared/http/mod.ts";
import { DAY_MS } from "../shared/util/mod.ts";
import { FILE_MAX_ROWS, findNextMerge } from "./compaction.ts";
import { openDuckDb } from "./duckdb.ts";
import { localFileOperations } from "./file_set.ts";
import { addRecordsRoute } from "./routes.ts";
import { EVENT_COLUMNS } from "./rows.ts";
import { eventFileSettings } from "./settings.ts";
import { openEventStore, PARTITION_IDLE_MS } from "./store.ts";

const listParquetFiles = (root) => globSync(join(root, "**/*.parquet")).sort();
const createSpeedReport = (seconds, speed_kmh, overrides = {}) => createReport(seconds, { speed_kmh }, overrides);

async function openTestStore(environment, fileOperations = localFileOperations) {
  const context = createContext("test", { ...apiSettings, ...eventFileSettings }, environment);
  const store = await openEventStore(context, fileOperations);
  const api = createApi(context);
  addRecordsRoute(api, context, store);
  async function list(query = {}) {
    const items = [];
    for (let cursor = ""; cursor !== null;) {
      const page = await (await api.request(`/api/v1/event-records?${new URLSearchParams({ ...query, cursor })}`))
        .json();
      assert.ok(page.items, page.detail);
      items.push(...page.items);
      cursor = page.next_cursor;
    }
    return items;
  }
  return {
    ...store,
    list,
    listSpeeds: async (query) => (await list(query)).map(({ fields }) => fields.speed_kmh),
    queryParquet: (sql) => queryParquetFiles(store.root, sql),
    async compactFully() {
      while (await store.compact(Date.now() + PARTITION_IDLE_MS));
    },
  };
}

Deno.test("every telemetry key has a typed column and round-trips", async () => {
  using directory = createTempDirectory();
  await using store = await openTestStore(directory.environment);
  const samples = { number: 12.3, flag: false, text: `'";\n\\ud800 档`, list: [3.301, null, 0] };
  const listed = Object.fromEntries(Object.entries(telemetryKeys).map(([key, { type }]) => [key, samples[type]]));
  const fields = { ...listed, from_a_later_version: 1, gear: 3 };
  const alarms = [{ key: "overspeed" }, { key: "h2_leak", level: 3, details: { sensor: "2" } }];
  await store.write([
    createReport(1, fields, {}, alarms),
    createReport(2, { iccid: "\ud800" }, {}, []),
    createReport(3),
  ]);

  const [first, second, third] = await store.list();
  assert.deepEqual([first.fields, first.alarms, second.alarms, third.alarms], [fields, alarms, [], undefined]);
  assert.deepEqual([first.event_time, first.source, second.fields], [`${TEST_DATE}T08:00:01+08:00`, "JT808", {
    iccid: "\ufffd",
  }]);
  assert.deepEqual((await store.list({ alarm: "h2_leak" })).map(({ event_id }) => event_id), ["event-1"]);
  assert.deepEqual(await store.list({ vehicle: "' OR true --" }), []);
  assert.deepEqual(
    await store.queryParquet(`SELECT source, day::TEXT, epoch(event_time), speed_kmh, acc_on, cell_voltages_v,
      alarms[2].details['sensor'], other_fields FROM events WHERE event_id = 'event-1'`),
    [[
      "JT808",
      TEST_DATE,
      toTimeMs(1) / 1000,
      12.3,
      false,
      [3.301, null, 0],
      "2",
      '{"gear":3,"from_a_later_version":1}',
    ]],
  );
  // The store has 18 columns of its own. A telemetry key with the same name would overwrite one.
  assert.equal(Object.keys(EVENT_COLUMNS).length, Object.keys(telemetryKeys).length + 18);
});

Deno.test("a retransmission keeps the first receive time, and a changed reading replaces its row", async () => {
  using directory = createTempDirectory();
  await using store = await openTestStore(directory.environment);
  await store.write([createSpeedReport(1, 10), createSpeedReport(2, 20)]);
  await store.write([createSpeedReport(1, 10, { ingestTimeMs: toTimeMs(60), backfill: true })]);
  assert.equal(listParquetFiles(store.root).length, 1);
  await store.write([createSpeedReport(2, 21), createSpeedReport(2, 22)]);
  const rows = (await store.list()).map((row) => [toSeconds(row.ingest_time), row.fields.speed_kmh]);
  assert.deepEqual(rows, [[1, 10], [2, 22]]);
});

Deno.test("a session change survives a retraction, follows a rebind, and exposes no auth code", async () => {
  using directory = createTempDirectory();
  await using store = await openTestStore(directory.environment);
  const body = { kind: "session", change: "adoption", reason: "", node: "n1", authCodeHash: "c0de" };
  await store.write([createReport(1, {}, { body })]);
  await store.write([createRetraction(0, 9)]);
  assert.deepEqual((await store.list({ kind: "session" })).map(({ vehicle }) => vehicle), [TEST_VIN]);
  await store.write([createReport(1, {}, { body, vehicle: "NEW", eventId: "another" })]);
  assert.deepEqual(await store.queryParquet("SELECT vehicle, events::TEXT LIKE '%c0de%' FROM events"), [[
    "NEW",
    false,
  ]]);
});

Deno.test("any sequence of writes, retractions and merges matches a reference model", async () => {
  // Both sides of local midnight.
  const second = fc.constantFrom(0, 1, 2, 57_599, 57_600);
  const deviceArbitrary = fc.record({
    vehicle: fc.constantFrom("A", "B"),
    source: fc.constantFrom("JT808", "GB32960"),
  });
  const envelopeArbitrary = fc.oneof({
    weight: 5,
    arbitrary: fc.tuple(second, fc.nat(2), deviceArbitrary, fc.nat(1))
      .map(([seconds, kmh, device, n]) =>
        createSpeedReport(seconds, kmh, { ...device, eventId: `${device.source}-${seconds}-${n}` })
      ),
  }, fc.tuple(second, second, deviceArbitrary).map((parts) => createRetraction(...parts)));
  const steps = fc.tuple(fc.array(envelopeArbitrary, { minLength: 4, maxLength: 12 }), fc.boolean());
  using directory = createTempDirectory();
  await using store = await openTestStore(directory.environment);
  const model = new Map();
  for (const [envelopes, merge] of await fc.sample(steps, { seed: 808, numRuns: 6 })) {
    for (const envelope of envelopes) {
      if (envelope.body.kind === "telemetry") model.set(envelope.eventId, envelope);
      for (const { eventId, vehicle, source, ingestTimeMs } of model.values()) {
        const inRange = ingestTimeMs >= envelope.body.fromIngestTimeMs && ingestTimeMs < envelope.body.toIngestTimeMs;
        if (inRange && vehicle === envelope.vehicle && source === envelope.source) model.delete(eventId);
      }
    }
    await store.write(envelopes);
    if (merge) await store.compactFully();
    const expected = [...model.values()].sort((a, b) =>
      a.eventTimeMs - b.eventTimeMs || (a.eventId < b.eventId ? -1 : 1)
    )
      .map(({ eventId, vehicle, body }) => [eventId, vehicle, body.fields.speed_kmh]);
    const parquetRows = await store.queryParquet(
      "SELECT event_id, vehicle, speed_kmh FROM events ORDER BY event_time, event_id",
    );
    const listed = (await store.list({ limit: 5, order: merge ? "desc" : "asc" }))
      .map(({ event_id, vehicle, fields }) => [event_id, vehicle, fields.speed_kmh]);
    assert.deepEqual([parquetRows, merge ? listed.reverse() : listed], [expected, expected]);
  }
});

Deno.test("a crash at any step of a correction or merge duplicates no row, and recovery loses none", async () => {
  const batch = [createSpeedReport(1, 11), createSpeedReport(4, 40)];
  let remainingOperations = -1;
  for (let stopAfter = 0; remainingOperations < 0; stopAfter++) {
    using directory = createTempDirectory();
    remainingOperations = Infinity;
    const withFaultInjection = (operation) => (...paths) =>
      remainingOperations-- > 0 ? operation(...paths) : assert.fail("stopped");
    {
      const fileOperations = {
        remove: withFaultInjection(localFileOperations.remove),
        rename: withFaultInjection(localFileOperations.rename),
      };
      await using store = await openTestStore(directory.environment, fileOperations);
      await store.write([
        createSpeedReport(1, 10),
        createSpeedReport(2, 20),
        createSpeedReport(0, 0, { source: "GB32960" }),
      ]);
      remainingOperations = stopAfter;
      await store.write(batch).then(store.compactFully, (error) => assert.equal(error.message, "stopped"));
      assert.deepEqual(await store.queryParquet("SELECT count(*) = count(DISTINCT event_id) FROM events"), [[true]]);
    }
    await using store = await openTestStore(directory.environment);
    await store.write(batch);
    assert.deepEqual(await store.queryParquet("SELECT list(speed_kmh ORDER BY event_time) FROM events"), [[[
      0,
      11,
      20,
      40,
    ]]]);
    if (remainingOperations >= 0) assert.equal(stopAfter, 6);
  }
});

Deno.test("a deleted index is rebuilt, and files without a newer key's column can be read and merged", async () => {
  using directory = createTempDirectory();
  const root = join(directory.dir, "event-files");
  {
    await using store = await openTestStore(directory.environment);
    await store.write([createSpeedReport(1, 10), createSpeedReport(2, 20)]);
  }
  const [file] = listParquetFiles(root);
  using duckDb = await openDuckDb(root, join(root, "spill"), 256);
  const oldSchemaSql = "SELECT * EXCLUDE (fuel_l) FROM read_parquet($file, hive_partitioning = false)";
  await duckDb.query(`COPY (${oldSchemaSql}) TO $file (FORMAT parquet)`, { file });
  rmSync(join(root, "_store"), { recursive: true });

  await using store = await openTestStore({ ...directory.environment, TIME_ZONE: "America/Lima" });
  await store.write([createSpeedReport(2, 20), createReport(3, { fuel_l: 5 })]);
  const expected = [{ speed_kmh: 10 }, { speed_kmh: 20 }, { fuel_l: 5 }];
  assert.deepEqual((await store.list()).map(({ fields }) => fields), expected);
  await store.compactFully();
  assert.deepEqual([(await store.list()).map(({ fields }) => fields), listParquetFiles(root).length], [expected, 1]);
});

Deno.test("retention removes days by age and size, and a manually deleted day can be rewritten", async () => {
  using directory = createTempDirectory({ EVENT_FILES_RETENTION_DAYS: "1" });
  const days = [0, 1, 2].map((day) => createSpeedReport(day * 86_400, day));
  {
    await using store = await openTestStore(directory.environment);
    await store.write(days);
    assert.deepEqual(await store.listSpeeds({ from: toTimeMs(1), to: toTimeMs(2 * 86_400), order: "desc" }), [1]);
    await store.expire(toTimeMs(0) + 2 * DAY_MS);
    assert.deepEqual(await store.listSpeeds(), [1, 2]);
    rmSync(join(listParquetFiles(store.root)[0], ".."), { recursive: true });
  }
  await using store = await openTestStore({
    ...directory.environment,
    EVENT_FILES_RETENTION_DAYS: "9",
    EVENT_FILES_MAX_BYTES: "1",
  });
  await store.write(days);
  assert.deepEqual(await store.listSpeeds(), [0, 1, 2]);
  await store.expire(toTimeMs(0) + 2 * DAY_MS);
  assert.deepEqual(await store.listSpeeds(), [2]);
});

Deno.test("a second writer and a newer format version are rejected", async () => {
  using directory = createTempDirectory();
  {
    await using _first = await openTestStore(directory.environment);
    await assert.rejects(openTestStore(directory.environment), /in use by another process/);
  }
  Deno.writeTextFileSync(join(directory.dir, "event-files/_format.json"), '{"version":2}');
  await assert.rejects(openTestStore(directory.environment), /format version 2/);
});

Deno.test("DuckDB cannot read outside the directory, and its settings are locked", async () => {
  using directory = createTempDirectory();
  const [root, file] = [join(directory.dir, "events"), join(directory.dir, "events-beside.txt")];
  Deno.mkdirSync(root);
  Deno.writeTextFileSync(file, "text");
  using duckDb = await openDuckDb(root, join(root, "spill"), 256);
  await assert.rejects(duckDb.query("FROM read_text($file)", { file }), /Permission Error/);
  await assert.rejects(duckDb.query("SET autoinstall_known_extensions = true"), /locked/);
});

Deno.test("the directory name may contain quotes, brackets, spaces and equals signs", async () => {
  using directory = createTempDirectory();
  await using store = await openTestStore({
    ...directory.environment,
    EVENT_FILES_DIR: join(directory.dir, "车队 o'clock [1]/kind=x"),
  });
  await store.write([createSpeedReport(1, 10), createSpeedReport(2, 20)]);
  await store.write([createSpeedReport(1, 11)]);
  await store.compactFully();
  assert.deepEqual([
    await store.listSpeeds({ kind: "telemetry" }),
    globSync("**/*.parquet", { cwd: store.root }).length,
  ], [[
    11,
    20,
  ], 1]);
});

Deno.test("findNextMerge() bounds the file count and write amplification for any day size", () => {
  for (const [batchRows, batches] of [[10, 20_000], [5000, 1000]]) {
    const files = [];
    let [rewrittenRowCount, maxSmallFileCount] = [0, 0];
    for (let n = 0; n < batches; n++) {
      files.push({ rows: batchRows });
      for (let mergeCandidates; (mergeCandidates = findNextMerge(files, false));) {
        const rows = mergeCandidates.reduce((sum, file) => sum + file.rows, 0);
        files.splice(files.indexOf(mergeCandidates[0]), mergeCandidates.length, { rows });
        rewrittenRowCount += rows;
        assert.ok(rows <= FILE_MAX_ROWS);
      }
      maxSmallFileCount = Math.max(maxSmallFileCount, files.filter(({ rows }) => rows < FILE_MAX_ROWS / 2).length);
    }
    assert.ok(
      rewrittenRowCount < 12 * batchRows * batches && maxSmallFileCount < 20,
      `${rewrittenRowCount} rows, ${maxSmallFileCount} files`,
    );
  }
});
