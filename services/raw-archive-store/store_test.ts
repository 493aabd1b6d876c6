import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { globSync, rmSync } from "node:fs";
import { join } from "node:path";
import { flipByte, scrapeRegistry } from "../../tests/support/archive.ts";
import { createRawFrame, createRetraction, TEST_VIN, toTimeMs } from "../../tests/support/history.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { createContext } from "../shared/core/mod.ts";
import { apiSettings } from "../shared/http/api.ts";
import { createApi } from "../shared/http/mod.ts";
import { createZonedCalendar, localDisk } from "../shared/util/mod.ts";
import { encodeBlock } from "./block.ts";
import { createRawFile, getBlockMarker } from "./files.ts";
import { addArchiveRoutes } from "./routes.ts";
import { rawArchiveSettings } from "./settings.ts";
import { createRawSink } from "./sink.ts";
import { openRawStore } from "./store.ts";

const SEGMENT = "archive://jt808/7-0123456789ab";
const createFrameAt = (n, content = {}, overrides = {}) =>
  createRawFrame(
    n,
    { data: Uint8Array.of(0x7e, n), ...content },
    { rawUri: `${SEGMENT}/${n}`, ...overrides },
    1000 + n,
  );
const listRawFiles = (dir) => globSync(join(dir, "raw-archive/*.raw")).sort();
const deleteIndex = (dir) => globSync(join(dir, "raw-archive/index.*")).forEach((path) => rmSync(path));

async function openTestStore(environment, disk = localDisk) {
  const context = createContext("test", { ...apiSettings, ...rawArchiveSettings }, environment);
  const store = await openRawStore(context, disk);
  const sink = createRawSink(store, 0);
  const api = createApi(context);
  addArchiveRoutes(api, store, createZonedCalendar("Asia/Shanghai"));
  const get = (path, query) => api.request(`/api/v1/archive/${path}?${new URLSearchParams(query)}`);
  return {
    ...store,
    get,
    readMetric: (name) => scrapeRegistry(context.metrics, `vehicle_raw_archive_${name}`),
    write: (...envelopes) => sink.store(envelopes.filter((envelope) => !sink.skip(envelope)), {}),
    listOffsets: async () => (await store.read(SEGMENT, 0, 1e9, 1e6)).map(({ offset }) => offset),
  };
}

Deno.test("a frame URI returns its bytes and metadata, and a segment URI returns pages", async () => {
  using directory = createTempDirectory();
  using store = await openTestStore(directory.environment);
  const payloadJson = JSON.stringify({ parsed: { profile: "no" }, profile: "gps51", joined: true });
  await store.write(createFrameAt(3), createFrameAt(1, { payloadJson, caller: "调度", downlink: true }));
  await store.write(createFrameAt(2, { data: new Uint8Array() }));
  assert.deepEqual(await (await store.get("bytes", { uri: `${SEGMENT}/3` })).bytes(), Uint8Array.of(0x7e, 3));
  const firstPage = await (await store.get("frames", { uri: SEGMENT, limit: 1 })).json();
  const [{ ingest_time, ...item }] = firstPage.items;
  assert.equal(Date.parse(ingest_time), toTimeMs(1));
  assert.deepEqual(item, {
    ...{
      raw_uri: `${SEGMENT}/1`,
      raw_id: `${TEST_VIN}.${toTimeMs(1)}.1001`,
      source: "JT808",
      device_id: "13900000001",
    },
    ...{
      peer: "10.0.0.1:5000",
      vehicle: TEST_VIN,
      vin: TEST_VIN,
      profile: "gps51",
      message_id: "0x0200",
      caller: "调度",
    },
    ...{ downlink: true, redacted: false, joined: true, hex: "7e01" },
  });
  const secondPage = await (await store.get("frames", { uri: SEGMENT, cursor: firstPage.next_cursor })).json();
  assert.deepEqual([secondPage.items.map(({ hex }) => hex), secondPage.next_cursor], [["", "7e03"], null]);
  const queries = [{ uri: `${SEGMENT}/4` }, { uri: SEGMENT }, { uri: "../lock" }, { raw_id: "x" }, {}];
  const responses = await Promise.all(queries.map((query) => store.get("bytes", query)));
  assert.deepEqual(responses.map(({ status }) => status), [404, 400, 400, 400, 400]);
});

Deno.test("a frame that bypassed the gateway archive is found by its raw_id", async () => {
  using directory = createTempDirectory();
  using store = await openTestStore(directory.environment);
  await store.write(createFrameAt(1, {}, { rawUri: "" }), createFrameAt(2, {}, { rawUri: "" }));
  assert.deepEqual(
    await (await store.get("bytes", { raw_id: createFrameAt(2).rawId })).bytes(),
    Uint8Array.of(0x7e, 2),
  );
  assert.equal((await store.get("bytes", { raw_id: `${TEST_VIN}.5.1002` })).status, 404);
});

Deno.test("duplicates, retractions and rebinds write nothing", async () => {
  using directory = createTempDirectory();
  using store = await openTestStore(directory.environment);
  await store.write(createFrameAt(1), createFrameAt(2), createFrameAt(1));
  const before = Deno.readFileSync(listRawFiles(directory.dir)[0]);
  await store.write(
    createRetraction(0, 9, { rawId: "raw" }),
    createFrameAt(2, {}, { vehicle: "ANOTHER" }),
    createFrameAt(1),
  );
  assert.deepEqual(listRawFiles(directory.dir).map((path) => Deno.readFileSync(path)), [before]);
  assert.deepEqual(await store.listOffsets(), [1, 2]);
});

Deno.test("a failed fsync fails the batch, and the retry uses a new file", async () => {
  using directory = createTempDirectory();
  let failing = false;
  const create = (path) => {
    const file = localDisk.createFile(path);
    return { ...file, sync: () => failing ? Promise.reject(new Error("EIO")) : file.sync() };
  };
  using store = await openTestStore(directory.environment, { ...localDisk, createFile: create });
  await store.write(createFrameAt(1));
  failing = true;
  for (let attempt = 0; attempt < 3; attempt++) await assert.rejects(store.write(createFrameAt(2)), /EIO/);
  assert.deepEqual(await store.listOffsets(), [1]);
  failing = false;
  await store.write(createFrameAt(2));
  assert.deepEqual([await store.listOffsets(), listRawFiles(directory.dir).length], [[1, 2], 2]);
});

Deno.test("index rebuild skips a corrupt block and a truncated tail, and a replay restores their frames", async () => {
  using directory = createTempDirectory();
  const sizes = [];
  {
    using store = await openTestStore(directory.environment);
    for (const n of [1, 2, 3, 4]) {
      await store.write(createFrameAt(n));
      sizes.push(Deno.statSync(listRawFiles(directory.dir)[0]).size);
    }
    flipByte(listRawFiles(directory.dir)[0], sizes[1] - 1);
    const response = await store.get("bytes", { uri: `${SEGMENT}/2` });
    assert.match((await response.json()).detail, /checksum/);
  }
  Deno.truncateSync(listRawFiles(directory.dir)[0], sizes[3] - 5);
  deleteIndex(directory.dir);
  using store = await openTestStore(directory.environment);
  assert.deepEqual([await store.listOffsets(), await store.readMetric("damage_total")], [[1, 3], 2]);
  await store.write(createFrameAt(1), createFrameAt(2), createFrameAt(3), createFrameAt(4));
  assert.deepEqual(await store.listOffsets(), [1, 2, 3, 4]);
});

Deno.test("retention removes files by age, and the oldest files by size", async () => {
  using directory = createTempDirectory({ RAW_ARCHIVE_MAX_BYTES: "250000" });
  using store = await openTestStore(directory.environment);
  for (const n of [1, 2, 3, 4]) await store.write(createFrameAt(n, { data: randomBytes(100_000) }));
  await store.expire();
  assert.deepEqual(await store.listOffsets(), [3, 4]);
  await store.expire(toTimeMs(4));
  assert.deepEqual([await store.listOffsets(), listRawFiles(directory.dir).length], [[4], 1]);
  await store.expire(toTimeMs(5));
  await store.write(createFrameAt(5));
  assert.deepEqual(await store.listOffsets(), [5]);
});

Deno.test("a second writer and a newer format version are rejected", async () => {
  using directory = createTempDirectory();
  {
    using _first = await openTestStore(directory.environment);
    await assert.rejects(openTestStore(directory.environment), /in use by another process/);
  }
  const file = createRawFile(1);
  Deno.writeFileSync(join(directory.dir, "raw-archive", file.name), encodeBlock([], getBlockMarker(file), 2));
  await assert.rejects(openTestStore(directory.environment), /format version 2/);
});
