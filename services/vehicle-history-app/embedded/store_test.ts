import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import {
  createHistoryFixture,
  createRawFrame,
  createReport,
  TEST_POSITION,
  TEST_VIN,
  toSeconds,
  toTimeMs,
} from "../../../tests/support/history.ts";
import { createTempDirectory } from "../../../tests/support/temp_directory.ts";
import { openSqlite } from "../../shared/storage/sql/mod.ts";
import { DAY_MS } from "../../shared/util/mod.ts";
import { defineHistorySuite } from "../history_suite.ts";
import { RECORDS_PER_RUN } from "./journal_scan.ts";

const vehicle = TEST_VIN;
const listEventSeconds = async ({ list }) =>
  (await list("locations", { vehicle })).map((item) => toSeconds(item.event_time));

/** Packs after each write that `shouldPack` selects, so that all or some rows are in blocks. */
const createPackingFixture = (shouldPack) => async (settings) => {
  const history = await createHistoryFixture(settings);
  let writeCount = 0;
  async function write(...envelopes) {
    await history.write(...envelopes);
    if (shouldPack(writeCount++)) await history.store.pack();
  }
  return { ...history, write };
};

defineHistorySuite("journal", createHistoryFixture);
defineHistorySuite("blocks", createPackingFixture(() => true));
defineHistorySuite("blocks and journal", createPackingFixture((writeCount) => writeCount % 2 === 0));

Deno.test("two stores in one directory see each other's writes and packing, and rows persist after both close", async () => {
  using directory = createTempDirectory();
  const open = () => createHistoryFixture({ DATA_DIR: directory.dir });
  {
    await using first = await open();
    await using second = await open();
    await first.write(createReport(1, TEST_POSITION));
    await second.write(createReport(2, TEST_POSITION));
    await Promise.all([first.store.pack(), second.store.pack()]);
    await second.write(createReport(3, TEST_POSITION), createReport(1, {}));
    assert.deepEqual([await listEventSeconds(first), await listEventSeconds(second)], [[2, 3], [2, 3]]);
  }
  await using reopened = await open();
  assert.deepEqual(await listEventSeconds(reopened), [2, 3]);
});

Deno.test("a failed write or pack loses and duplicates no rows", async () => {
  await using history = await createHistoryFixture();
  using db = openSqlite(history.dir, "history");
  async function assertFailsOnTrigger(event, operation) {
    db.exec(`CREATE TRIGGER fault BEFORE ${event} BEGIN SELECT RAISE(ABORT, 'disk is full'); END`);
    await assert.rejects(operation(), /disk is full/);
    db.exec("DROP TRIGGER fault");
  }
  await assertFailsOnTrigger("INSERT ON journal", () => history.write(createReport(9, TEST_POSITION)));
  await assert.rejects(history.store.ping(), /disk is full/);
  await history.write(createReport(5, TEST_POSITION, { vehicle: "B" }), createReport(1, TEST_POSITION));
  await assertFailsOnTrigger("DELETE ON journal", history.store.pack);
  assert.deepEqual(await listEventSeconds(history), [1]);
  await history.store.pack();
  assert.deepEqual(await listEventSeconds(history), [1]);
  await history.store.ping();
});

Deno.test("retention by age removes complete hours, and coverage reports the start of complete history", async () => {
  await using history = await createHistoryFixture({ HISTORY_RETENTION_DAYS: "10" });
  await history.write(
    createReport(0, TEST_POSITION),
    createReport(3599, TEST_POSITION),
    createReport(3600, TEST_POSITION),
  );
  await history.store.pack();
  await history.store.trim(toTimeMs(3599) + 10 * DAY_MS);
  assert.equal((await history.get("history/coverage")).whole_from, null);
  await history.store.trim(toTimeMs(3600) + 10 * DAY_MS);
  assert.deepEqual(await listEventSeconds(history), [3600]);
  assert.equal(Date.parse((await history.get("history/coverage")).whole_from), toTimeMs(3599) + 1);
  assert.equal(history.sink.skip(createReport(1, TEST_POSITION)), "expired");
  using db = openSqlite(history.dir, "history");
  const listLastTimes = (table) => db.prepare(`SELECT DISTINCT last_ms FROM ${table}`).all().map((row) => row.last_ms);
  assert.deepEqual([listLastTimes("blocks"), listLastTimes("spans")], [[toTimeMs(3600)], [toTimeMs(3600)]]);
});

Deno.test("retention by size removes the oldest rows, and the journal is packed when it is full", async () => {
  await using history = await createHistoryFixture({ HISTORY_MAX_MB: "2", HISTORY_JOURNAL_MAX_MB: "1" });
  for (let n = 0; n < 11; n++) await history.write(createRawFrame(n, { data: randomBytes(550_000) }));
  await history.store.trim(Date.now());
  const remaining = await history.list("raw-frames", { vehicle });
  assert.deepEqual(remaining.map((item) => toSeconds(item.ingest_time)), [8, 9, 10]);
});

Deno.test("a page of large frames ends early, and its cursor returns the remaining frames", async () => {
  await using history = await createHistoryFixture();
  await history.write(...Array.from({ length: 20 }, (_, n) => createRawFrame(n, { data: new Uint8Array(2 ** 20) })));
  await history.store.pack();
  assert.equal((await history.get("raw-frames", { vehicle })).items.length, 8);
  assert.equal((await history.list("raw-frames", { vehicle })).length, 20);
});

Deno.test("a long series paginates in order, packed or unpacked, with out-of-order backfill and overwritten rows", async () => {
  await using history = await createHistoryFixture();
  const allSeconds = Array.from({ length: 5 * RECORDS_PER_RUN }, (_, n) => n);
  const isLate = (n) => n % 97 === 0;
  const isErased = (n) => n % 101 === 0;
  const live = allSeconds.filter((n) => !isLate(n)).map((n) => createReport(n, TEST_POSITION));
  await history.write(...live.slice(0, 2 * RECORDS_PER_RUN + 7));
  await listEventSeconds(history);
  await history.write(
    ...allSeconds.filter(isLate).map((n) => createReport(n, TEST_POSITION)),
    ...live.slice(2 * RECORDS_PER_RUN + 7),
  );
  await history.write(...allSeconds.filter(isErased).map((n) => createReport(n, {})));
  const expected = allSeconds.filter((n) => !isErased(n));
  async function assertOrder(query) {
    const listSeconds = async (order) =>
      (await history.list("locations", { ...query, order, limit: 50 })).map((item) => toSeconds(item.event_time));
    assert.deepEqual(await listSeconds("asc"), expected);
    assert.deepEqual(await listSeconds("desc"), expected.toReversed());
  }
  await Promise.all([{ vehicle }, {}].map(assertOrder));
  await history.store.pack();
  await Promise.all([{ vehicle }, {}].map(assertOrder));
});

Deno.test("a file with a newer format version is rejected", async () => {
  using directory = createTempDirectory();
  using db = openSqlite(directory.dir, "history");
  db.exec("PRAGMA user_version = 99");
  await assert.rejects(createHistoryFixture({ DATA_DIR: directory.dir }), /format version 99/);
});

Deno.test("rows that are written or overwritten during packing are each stored once, in their last version", async () => {
  await using history = await createHistoryFixture();
  const createFrames = (from: number, count: number, peer: string) =>
    Array.from({ length: count }, (_, index) => createRawFrame(from + index, { data: randomBytes(20_000), peer }));
  await history.write(...createFrames(0, 1000, "first"));
  let isPacking = true;
  const packing = history.store.pack().finally(() => isPacking = false);
  await history.write(...createFrames(990, 20, "second"));
  assert.ok(isPacking);
  await packing;
  await history.store.pack();
  const rows = await history.list("raw-frames", { vehicle });
  assert.deepEqual(rows.map(({ peer }) => peer), [...Array(990).fill("first"), ...Array(20).fill("second")]);
});
