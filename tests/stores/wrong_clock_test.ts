// Starts each store's service under a wrong clock, and then under the correct one.
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { EVENT_TOPICS, RAW_TOPICS } from "../../contracts/mod.ts";
import { service as eventFileStore } from "../../services/event-file-store/service.ts";
import { service as rawArchiveStore } from "../../services/raw-archive-store/service.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { openSqlite } from "../../services/shared/storage/sql/mod.ts";
import { DAY_MS } from "../../services/shared/util/mod.ts";
import { service as analyticsApp } from "../../services/vehicle-analytics-app/service.ts";
import { service as historyApp } from "../../services/vehicle-history-app/service.ts";
import { service as stateService } from "../../services/vehicle-state-service/service.ts";
import { buildChunk, createAttachmentFixture } from "../support/attachments.ts";
import { readAllRecords } from "../support/bus.ts";
import { createEmbeddedBackend, startConsumerApp } from "../support/consumer_app.ts";
import {
  createHistoryFixture,
  createRawFrame,
  createReport,
  TEST_POSITION,
  TEST_VIN,
  toTimeMs,
} from "../support/history.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import { FOUR_YEARS_AHEAD_MS, setWallClock, WRONG_TIMES_MS, YEAR_2002_MS } from "../support/wall_clock.ts";

const vehicle = TEST_VIN;
const topics = [...EVENT_TOPICS, ...RAW_TOPICS];
const TWENTY_YEARS_AHEAD_MS = Date.now() + 7305 * DAY_MS;
const report = createReport(0, { ...TEST_POSITION, total_mileage_km: 100 });
const rawFrame = createRawFrame(0, {}, { rawUri: "archive://jt808/1-0123456789ab/256" });
const countItems = (path) => async (url) => (await (await fetch(`${url}/api/v1/${path}`)).json()).items.length;
const countFiles = (pattern) => (_url, directory) => globSync(join(directory, pattern)).length;

const CASES = [
  [historyApp, report, countItems(`locations?vehicle=${vehicle}`)],
  [analyticsApp, report, countItems(`daily-mileage?vehicle=${vehicle}`)],
  [stateService, report, countItems("latest")],
  [rawArchiveStore, rawFrame, countFiles("raw-archive/*.raw")],
  [eventFileStore, report, countFiles("event-files/**/*.parquet")],
];

async function packHistory(DATA_DIR: string): Promise<void> {
  await using history = await createHistoryFixture({ DATA_DIR });
  await history.store.pack();
}

for (const [service, envelope, countStored] of CASES) {
  Deno.test(`${service.name} and the bus lose nothing under a wrong clock, with or without a saved reading`, async () => {
    await using app = await startConsumerApp(service, createEmbeddedBackend, { EVENT_FILE_STORE_ENABLED: "true" });
    const { DATA_DIR } = app.environment;
    await app.publishAndWait([envelope]);
    await app.stop();
    if (service === historyApp) await packHistory(DATA_DIR);
    async function restartAt(timeMs: number) {
      using _clock = setWallClock(timeMs);
      // The first run applies retention, and stopping waits for it.
      await (await startService(service, app.environment)).stop();
      await using running = await startService(service, app.environment);
      const counts = [await countStored(running.url, DATA_DIR), (await readAllRecords(app.bus, { topics })).length];
      assert.deepEqual(counts, [1, 1], `At ${new Date(timeMs).toISOString()}`);
    }
    for (const timeMs of [TWENTY_YEARS_AHEAD_MS, YEAR_2002_MS, Date.now()]) await restartAt(timeMs);
    // Release 0.1.0 saved no reading.
    for (const path of globSync([join(DATA_DIR, "**/*clock.json"), join(DATA_DIR, "*/.*/clock.json")])) {
      Deno.removeSync(path);
    }
    await restartAt(TWENTY_YEARS_AHEAD_MS);
  });
}

Deno.test("history retains rows received in 2002 after the clock is corrected", async () => {
  using directory = createTempDirectory();
  {
    using _clock = setWallClock(YEAR_2002_MS);
    await using history = await createHistoryFixture(directory.environment);
    await history.write(createRawFrame(0, {}, { ingestTimeMs: YEAR_2002_MS }));
    await history.store.pack();
  }
  await packHistory(directory.dir);
  await using history = await createHistoryFixture(directory.environment);
  assert.equal((await history.list("raw-frames", { vehicle })).length, 1);
});

Deno.test("a floor that a wrong clock raised is lowered, so that a replay restores history", async () => {
  for (const floorMs of [toTimeMs(60), FOUR_YEARS_AHEAD_MS]) {
    using directory = createTempDirectory();
    await packHistory(directory.dir);
    {
      // The file as release 0.1.0 left it.
      using db = openSqlite(directory.dir, "history");
      db.exec(`DROP TABLE progress; PRAGMA user_version = 1;
        CREATE TABLE progress (sequence INTEGER NOT NULL, packed_through INTEGER NOT NULL, floor_ms INTEGER NOT NULL);
        INSERT INTO progress VALUES (0, 0, ${floorMs})`);
    }
    await using history = await createHistoryFixture(directory.environment);
    await history.store.ping();
    await history.write(report);
    assert.equal((await history.list("locations", { vehicle })).length, 1);
    // The store cannot tell whether the replay was complete.
    const completeFromMs = Date.parse((await history.get("history/coverage")).whole_from);
    assert.ok(completeFromMs >= toTimeMs(60) && completeFromMs <= Date.now());
  }
});

Deno.test("a start with the clock behind does not make coverage claim the removed rows", async () => {
  using directory = createTempDirectory();
  {
    await using history = await createHistoryFixture(directory.environment);
    await history.write(report, createReport(7200, TEST_POSITION));
    await history.store.pack();
    await history.store.trim(toTimeMs(3600) + 400 * DAY_MS);
  }
  using _clock = setWallClock(Date.UTC(2021, 0));
  await using history = await createHistoryFixture(directory.environment);
  assert.equal(Date.parse((await history.get("history/coverage")).whole_from), toTimeMs(0) + 1);
});

Deno.test("after a long shutdown, history is trimmed from where retention stopped", async () => {
  using directory = createTempDirectory({ HISTORY_RETENTION_DAYS: "10" });
  const reportsByAge = [11, 10.2, 5].map((days) =>
    createReport(days, TEST_POSITION, { eventTimeMs: Date.now() - days * DAY_MS })
  );
  {
    using _clock = setWallClock(Date.now() - 0.5 * DAY_MS);
    await using history = await createHistoryFixture(directory.environment);
    await history.write(...reportsByAge);
    await history.store.pack();
  }
  async function countRowsAt(days: number) {
    using _clock = setWallClock(Date.now() + days * DAY_MS);
    await packHistory(directory.dir);
    await using history = await createHistoryFixture(directory.environment);
    return (await history.list("locations", { vehicle })).length;
  }
  assert.deepEqual([await countRowsAt(500), await countRowsAt(500.5)], [2, 1]);
});

Deno.test("a position with a future time is not a vehicle's last position", async () => {
  await using history = await createHistoryFixture();
  await history.write(report, createReport(1, TEST_POSITION, { eventTimeMs: FOUR_YEARS_AHEAD_MS }));
  assert.equal((await history.list("vehicles"))[0].location.event_id, report.eventId);
  assert.equal((await history.get("track", { vehicle })).points[0].event_id, report.eventId);
});

Deno.test("attachments survive starts under a wrong clock", async () => {
  await using app = await createAttachmentFixture();
  const file = { name: "a", bytes: Uint8Array.of(1, 2, 3) };
  using link = await app.openUpload(await app.raiseAlarm(), [file]);
  await link.send(buildChunk(file));
  assert.deepEqual(await link.endFile(file), []);
  for (const timeMs of [...WRONG_TIMES_MS, Date.now()]) {
    using stack = new DisposableStack();
    await app.restart(() => stack.use(setWallClock(timeMs)));
    assert.equal((await app.listFiles()).length, 1);
  }
});
