import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import {
  createEmptyArchiveDirectory,
  createFaultyDisk,
  createRecordBuffer,
  DEVICE_CONTEXT,
  encodeUtf8,
  INGEST_TIME_MS,
  readArchiveDirectory,
  scrapeRegistry,
  writeSegment,
} from "../support/archive.ts";
import { DEAD_LETTER_TOPIC, decodeDeadLetter, decodeEnvelope } from "../../contracts/mod.ts";
import { getShardDirectory, listSegments } from "../../services/shared/archive/mod.ts";
import { encodeSegmentHeader } from "../../services/shared/archive/segment.ts";
import { type Bus, RECORD_MAX_BYTES } from "../../services/shared/bus/mod.ts";
import { ALL_SEGMENTS_CLOSED } from "../../services/shared/ingest/relay/outbox.ts";
import { startRelayThread } from "../../services/shared/ingest/relay/relay_thread.ts";
import { createBusFixture, RAW_TOPIC, readAllRecords } from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createLocationFrame, startArchiveWriter } from "../support/archive_writer.ts";
import { createTempDirectory } from "../support/temp_directory.ts";

const createReportFrame = (km: number) => createLocationFrame("260301080000", km);
const getArchiveDirectory = (dataDirectory: string) => getShardDirectory(`${dataDirectory}/archive`, "JT808", 0);

async function readEvents(bus: Bus) {
  return (await readAllRecords(bus)).map(({ value }) => decodeEnvelope(value)).flatMap(({ body, rawUri }) =>
    body.kind === "telemetry" ? [{ km: body.fields.total_mileage_km, rawUri }] : []
  );
}
const readMileages = async (bus: Bus) => (await readEvents(bus)).map(({ km }) => km);

Deno.test("stored frames reach the bus, and the relay's metrics are merged with the app's", async () => {
  await using fixture = createBusFixture();
  await using gateway = await startArchiveWriter(fixture.environment);
  gateway.archiveWriter.append(DEVICE_CONTEXT, createReportFrame(100.5), INGEST_TIME_MS);
  gateway.archiveWriter.append(DEVICE_CONTEXT, encodeUtf8("~invalid~"), INGEST_TIME_MS);
  await gateway.waitUntilStored();
  await waitUntil(async () =>
    assert.equal(await scrapeRegistry(gateway.metrics, "vehicle_relay_published_records_total"), 2)
  );
  const [{ id }] = listSegments(getArchiveDirectory(fixture.dir));
  assert.deepEqual(await readEvents(fixture.bus), [{ km: 100.5, rawUri: `archive://jt808/${id}/256` }]);
  assert.equal((await readAllRecords(fixture.bus, { topics: [RAW_TOPIC] })).length, 2);
  assert.equal(await scrapeRegistry(gateway.metrics, "vehicle_archive_records_total"), 2);
  assert.equal(await scrapeRegistry(gateway.metrics, "vehicle_frame_errors_total"), 1);
  assert.equal(await scrapeRegistry(gateway.metrics, "vehicle_relay_backlog_bytes"), 0);
  assert.equal(await scrapeRegistry(gateway.metrics, "vehicle_archive_commit_seconds_bucket", "+Inf"), 2);
  await assert.rejects(
    startArchiveWriter(fixture.environment),
    /is in use by another process. Stop that process, or set a different ARCHIVE_DIR/,
  );
});

Deno.test("a stop stores and publishes the appended frames, and the next start republishes none", async () => {
  await using fixture = createBusFixture();
  for (const km of [1, 2]) {
    await using gateway = await startArchiveWriter(fixture.environment);
    gateway.archiveWriter.append(DEVICE_CONTEXT, createReportFrame(km), INGEST_TIME_MS);
  }
  assert.deepEqual(await readMileages(fixture.bus), [1, 2]);
});

Deno.test("the backlog of a paused relay in a removed shard is published at the next start", async () => {
  await using fixture = createBusFixture();
  {
    await using gateway = await startArchiveWriter({ ...fixture.environment, RELAY_PAUSED: "true" }, {
      shard: 1,
      shardCount: 2,
    });
    gateway.archiveWriter.append(DEVICE_CONTEXT, createReportFrame(1), Date.now() - 60_000);
    await gateway.waitUntilStored();
    await waitUntil(async () => {
      assert.ok((await scrapeRegistry(gateway.metrics, "vehicle_relay_backlog_age_seconds", 'shard="1"'))! >= 60);
    });
  }
  assert.deepEqual(await readAllRecords(fixture.bus), []);
  await using _ = await startArchiveWriter(fixture.environment);
  await waitUntil(async () => assert.equal((await readAllRecords(fixture.bus)).length, 1));
});

Deno.test("with the disk full, frames are published directly until space is available", async () => {
  await using fixture = createBusFixture();
  const faults = createFaultyDisk();
  faults.freeBytes = 0;
  await using gateway = await startArchiveWriter(fixture.environment, { disk: faults.disk });
  gateway.archiveWriter.append(DEVICE_CONTEXT, createReportFrame(1), INGEST_TIME_MS);
  await gateway.waitUntilStored();
  assert.deepEqual(await readEvents(fixture.bus), [{ km: 1, rawUri: "" }]);
  assert.equal(await scrapeRegistry(gateway.metrics, "vehicle_archive_broken"), 1);
  await gateway.checkReadiness();

  faults.freeBytes = Infinity;
  await waitUntil(async () => assert.equal(await scrapeRegistry(gateway.metrics, "vehicle_archive_broken"), 0));
  gateway.archiveWriter.append(DEVICE_CONTEXT, createReportFrame(2), INGEST_TIME_MS);
  await waitUntil(async () => assert.match((await readEvents(fixture.bus))[1].rawUri, /^archive:/));
});

Deno.test("with the disk full, a frame over the bus limit is stored in dead letters and blocks no reply", async () => {
  await using fixture = createBusFixture();
  const faults = createFaultyDisk();
  faults.freeBytes = 0;
  await using gateway = await startArchiveWriter(fixture.environment, { disk: faults.disk });
  const huge = randomBytes(RECORD_MAX_BYTES);
  for (const frame of [createReportFrame(1), huge, createReportFrame(2)]) {
    gateway.archiveWriter.append(DEVICE_CONTEXT, frame, INGEST_TIME_MS);
  }
  await gateway.waitUntilStored();
  assert.deepEqual(await readMileages(fixture.bus), [1, 2]);
  const deadLetters = (await readAllRecords(fixture.bus, { topics: [DEAD_LETTER_TOPIC] })).map(({ value }) =>
    decodeDeadLetter(value)
  );
  assert.partialDeepStrictEqual(deadLetters[38], {
    reason: "unarchived_piece",
    key: DEVICE_CONTEXT.vehicle,
    topic: RAW_TOPIC,
  });
  assert.match(deadLetters[38].detail, /^Piece 39 of 39 of frame .+: too_large$/);
  assert.ok(Buffer.concat(deadLetters.map(({ value }) => value)).equals(huge));
});

Deno.test("with the disk full and Kafka down, nothing is acknowledged and the gateway is not ready", async () => {
  const broker = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(broker, "listening");
  await using _ = broker;
  using tempDirectory = createTempDirectory({ KAFKA_BROKERS: `127.0.0.1:${(broker.address() as AddressInfo).port}` });
  const faults = createFaultyDisk();
  await using gateway = await startArchiveWriter(tempDirectory.environment, { disk: faults.disk });
  await gateway.checkReadiness();

  faults.freeBytes = 0;
  let acknowledged = false;
  gateway.archiveWriter.append(DEVICE_CONTEXT, createReportFrame(1), INGEST_TIME_MS);
  gateway.archiveWriter.afterStored(() => acknowledged = true);
  await waitUntil(() =>
    assert.rejects(
      gateway.checkReadiness(),
      /Both the archive \(No space left on device\) and the bus .* are unavailable/,
    )
  );
  assert.equal(acknowledged, false);
  faults.freeBytes = Infinity;
  await gateway.waitUntilStored();
  await gateway.checkReadiness();
  assert.equal(readArchiveDirectory(getArchiveDirectory(tempDirectory.dir)).records.length, 1);
});

Deno.test("retention removes a segment only once it is published", async () => {
  await using fixture = createBusFixture({ ARCHIVE_RETENTION_DAYS: "0", ARCHIVE_MAX_BYTES: "1" });
  const directory = createEmptyArchiveDirectory(`${fixture.dir}/archive`);
  await writeSegment(directory, createRecordBuffer([createReportFrame(1)]));
  {
    await using paused = await startArchiveWriter({ ...fixture.environment, RELAY_PAUSED: "true" });
    await waitUntil(async () => assert.equal(await scrapeRegistry(paused.metrics, "vehicle_archive_over_limit"), 1));
    assert.equal(readArchiveDirectory(directory).records.length, 1);
  }
  // Retention runs at each start, so the first publishes and the second removes.
  for (let start = 0; start < 2; start++) await (await startArchiveWriter(fixture.environment))[Symbol.asyncDispose]();
  assert.deepEqual(readArchiveDirectory(directory).records, []);
  assert.deepEqual(await readMileages(fixture.bus), [1]);
});

Deno.test("openArchiveWriter() reports a missing bus, an unusable directory and a newer format", async () => {
  await using fixture = createBusFixture();
  await assert.rejects(
    startArchiveWriter({ ...fixture.environment, EMBEDDED: "false" }),
    /^UserError: KAFKA_BROKERS is not set/,
  );
  Deno.writeTextFileSync(`${fixture.dir}/file`, "");
  const starting = startArchiveWriter({ ...fixture.environment, ARCHIVE_DIR: `${fixture.dir}/file` });
  await assert.rejects(starting, /Cannot open archive ".*file.*Fix the directory, or set ARCHIVE_DIR/);
  const segment = await writeSegment(getArchiveDirectory(fixture.dir), createRecordBuffer([]));
  Deno.writeFileSync(segment.path, encodeSegmentHeader(segment, 0, 3));
  await assert.rejects(startArchiveWriter(fixture.environment), /has archive format 3/);
});

Deno.test("a crashed relay thread is restarted", async () => {
  await using fixture = createBusFixture();
  const directory = createEmptyArchiveDirectory(fixture.dir);
  await writeSegment(directory, createRecordBuffer([createReportFrame(1)]));
  const workerUrl = import.meta.resolve("../../services/shared/ingest/relay/relay_worker.ts");
  const crashingSource = `import "${workerUrl}";
    addEventListener("message", ({ data }) => { if (Object.values(data).includes("ping")) throw new Error("crash"); });`;
  const urls = [`data:text/javascript,${encodeURIComponent(crashingSource)}`, workerUrl];
  const createWorker = () => new Worker(urls.shift()!, { type: "module" });
  const relay = await startRelayThread(
    fixture.context,
    { directory, orphans: [], shardCount: 1 },
    () => ALL_SEGMENTS_CLOSED,
    createWorker,
  );
  try {
    await relay.ping().catch(() => {});
    await waitUntil(async () =>
      assert.equal(await scrapeRegistry(fixture.context.metrics, "vehicle_relay_restarts_total"), 1)
    );
    await writeSegment(directory, createRecordBuffer([createReportFrame(2)]));
    await waitUntil(async () => {
      relay.notifySyncPosition();
      assert.deepEqual(new Set(await readMileages(fixture.bus)), new Set([1, 2]));
    });
  } finally {
    await relay.stop();
  }
});

Deno.test("after SIGKILL the lock is released and every acknowledged frame is published", async () => {
  await using fixture = createBusFixture({ ARCHIVE_SEGMENT_BYTES: "20000" });
  const acknowledged = [];
  for (const [round, groups] of [3, 40, 15].entries()) {
    const first = 1 + round * 100_000;
    const app = fileURLToPath(new URL("../support/archive_writer_app.ts", import.meta.url));
    await using child = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", "-q", app, String(first)],
      env: fixture.environment as Record<string, string>,
      stdout: "piped",
    }).spawn();
    const lines = [];
    for await (const line of createInterface({ input: Readable.from(child.stdout) })) {
      if (lines.push(line) === groups) child.kill("SIGKILL");
    }
    assert.equal((await child.status).signal, "SIGKILL");
    for (let km = first; km <= Number(lines.at(-1)); km++) acknowledged.push(km);
  }
  assert.ok(acknowledged.length >= 58 * 20);
  await using gateway = await startArchiveWriter(fixture.environment);
  await waitUntil(async () => assert.equal(await scrapeRegistry(gateway.metrics, "vehicle_relay_backlog_bytes"), 0));
  const published = new Set(await readMileages(fixture.bus));
  assert.deepEqual(acknowledged.filter((km) => !published.has(km)), []);
});
