import assert from "node:assert/strict";
import {
  createEmptyArchiveDirectory,
  createRecordBuffer,
  createTestSegmentWriter,
  decodeStubFrame,
  decodeUtf8,
  DEVICE_CONTEXT,
  flipByte,
  INGEST_TIME_MS,
  readArchiveDirectory,
  scrapeRegistry,
  writeSegment,
} from "../../../../tests/support/archive.ts";
import { DEAD_LETTER_TOPIC, decodeDeadLetter, decodeEnvelope } from "../../../../contracts/mod.ts";
import { createBusFixture, RAW_TOPIC, readAllRecords, withPublish } from "../../../../tests/support/bus.ts";
import { waitUntil } from "../../../../tests/support/wait_until.ts";
import { createRebinder, getSegmentUri, listSegments, type SyncPosition } from "../../archive/mod.ts";
import { rejectAsTooLarge } from "../../bus/limits.ts";
import type { Bus } from "../../bus/mod.ts";
import type { FrameDecoder } from "../decoder_types.ts";
import { getCheckpointPath, loadCheckpoint } from "./checkpoint.ts";
import { ALL_SEGMENTS_CLOSED, openOutbox } from "./outbox.ts";
import { createRecordPublisher } from "./publisher.ts";
import { startRelay } from "./relay.ts";

function createFixture() {
  const base = createBusFixture();
  const { context, bus } = base;
  const directory = createEmptyArchiveDirectory(base.dir);
  const state = {
    down: false,
    publishAttempts: 0,
    topicMaxBytes: Infinity,
    syncPosition: ALL_SEGMENTS_CLOSED as SyncPosition,
    decoder: decodeStubFrame as FrameDecoder,
    rebind: createRebinder([]),
    /** Runs while a publish is in flight. */
    onPublish: (_attempt: number): unknown => undefined,
  };
  const publish: Bus["publish"] = async (records) => {
    if (++state.publishAttempts && state.down) throw new Error("no broker");
    await state.onPublish(state.publishAttempts);
    const { over = [], under = [] } = Object.groupBy(
      records,
      ({ value }) => value.length > state.topicMaxBytes ? "over" : "under",
    );
    return [...over.map(rejectAsTooLarge), ...await bus.publish(under)];
  };
  const createTestPublisher = () => createRecordPublisher(context, withPublish(bus, publish), "JT808", state.decoder);

  function start() {
    const outbox = openOutbox(directory, () => state.syncPosition, context.log);
    const relay = startRelay(context, outbox, createTestPublisher(), () => state.rebind);
    return { outbox, wake: relay.wake, stop: () => relay.stop(60_000).finally(outbox[Symbol.dispose]) };
  }
  const readRawEnvelopes = async () =>
    (await readAllRecords(bus, { topics: [RAW_TOPIC] })).map(({ value }) => decodeEnvelope(value));
  const readFrames = async () =>
    (await readRawEnvelopes()).map(({ body }) => body.kind === "raw" && decodeUtf8(body.data));
  async function readDeadLetters() {
    const deadLetters = (await readAllRecords(bus, { topics: [DEAD_LETTER_TOPIC] })).map(({ value }) =>
      decodeDeadLetter(value)
    );
    return deadLetters.map(({ reason, rawUri }) => [reason, rawUri]);
  }
  const getMetric = (name: string, label?: string) => scrapeRegistry(context.metrics, name, label);
  return {
    ...base,
    directory,
    state,
    createTestPublisher,
    start,
    drain: () => start().stop(),
    readRawEnvelopes,
    readFrames,
    readDeadLetters,
    getMetric,
  };
}

Deno.test("the relay publishes in order across segments, and resumes at its checkpoint", async () => {
  await using fixture = createFixture();
  const first = await writeSegment(fixture.directory, createRecordBuffer(["a", "b"]));
  await writeSegment(fixture.directory, createRecordBuffer([]));
  await writeSegment(fixture.directory, createRecordBuffer(["c"]));
  await fixture.drain();
  await writeSegment(fixture.directory, createRecordBuffer(["d"]));
  await fixture.drain();
  assert.deepEqual(await fixture.readFrames(), ["a", "b", "c", "d"]);
  assert.equal((await fixture.readRawEnvelopes())[0].rawUri, `${getSegmentUri(first)}/256`);
  assert.equal((await readAllRecords(fixture.bus)).length, 4);
  assert.equal(await fixture.getMetric("vehicle_relay_published_records_total"), 4);
});

Deno.test("the relay publishes only what is synced", async () => {
  await using fixture = createFixture();
  await writeSegment(fixture.directory, createRecordBuffer(["a", "b"]));
  await writeSegment(fixture.directory, createRecordBuffer(["c"]));
  fixture.state.syncPosition = { sequence: 1, bytes: readArchiveDirectory(fixture.directory).records[1].offset };
  await fixture.drain();
  assert.deepEqual(await fixture.readFrames(), ["a"]);

  fixture.state.syncPosition = { sequence: 2, bytes: 0 };
  const relay = fixture.start();
  await waitUntil(async () => assert.deepEqual(await fixture.readFrames(), ["a", "b"]));
  fixture.state.syncPosition = ALL_SEGMENTS_CLOSED;
  relay.wake();
  await waitUntil(async () => assert.deepEqual(await fixture.readFrames(), ["a", "b", "c"]));
  await relay.stop();
});

Deno.test("while the bus is down, the checkpoint does not advance and the backlog is measured", async () => {
  await using fixture = createFixture();
  const { path, id } = await writeSegment(fixture.directory, createRecordBuffer(["a", "b"]));
  fixture.state.down = true;
  await fixture.drain();
  assert.deepEqual(loadCheckpoint(fixture.directory), { segmentId: id, offset: 0 });

  const relay = fixture.start();
  await waitUntil(() => assert.ok(fixture.state.publishAttempts > 3));
  assert.deepEqual(relay.outbox.measureBacklog(), { bytes: Deno.statSync(path).size, oldestTimeMs: INGEST_TIME_MS });
  fixture.state.down = false;
  await waitUntil(() => assert.deepEqual(relay.outbox.measureBacklog(), { bytes: 0, oldestTimeMs: undefined }));
  await relay.stop();
  assert.deepEqual(await fixture.readFrames(), ["a", "b"]);
});

// Each frame fills one batch.
const LONG_FRAMES = ["a", "b", "c", "d"].map((character) => character.repeat(200_000));

Deno.test("the relay prefetches one batch, and a failed publish preserves the order", async () => {
  await using fixture = createFixture();
  await writeSegment(fixture.directory, createRecordBuffer(LONG_FRAMES));
  let decoded = "";
  fixture.state.decoder = (wire) => (decoded += decodeUtf8(wire)[0], decodeStubFrame(wire));
  fixture.state.onPublish = async (attempt) => {
    if (attempt !== 2) return;
    await waitUntil(() => assert.equal(decoded, "abc"));
    throw new Error("no broker");
  };
  const relay = fixture.start();
  await waitUntil(() => assert.equal(relay.outbox.measureBacklog().bytes, 0));
  await relay.stop();
  assert.deepEqual((await fixture.readFrames()).map((text) => text[0]), ["a", "b", "c", "d"]);
  assert.equal(decoded, "abcbcd");
});

Deno.test("a new rebinding applies to a batch that was already prefetched", async () => {
  await using fixture = createFixture();
  await writeSegment(fixture.directory, createRecordBuffer(LONG_FRAMES));
  const { vehicle, deviceId } = readArchiveDirectory(fixture.directory).records[0].deviceContext;
  const binding = { vehicle: "RIGHT", vin: "RIGHT", profile: "", clockCorrectionMs: 0 };
  let decoded = 0;
  fixture.state.decoder = (wire) => (decoded++, decodeStubFrame(wire));
  fixture.state.onPublish = async (attempt) => {
    if (attempt !== 1) return;
    await waitUntil(() => assert.equal(decoded, 2));
    fixture.state.rebind = createRebinder([{ deviceId, fromMs: 0, toMs: Infinity, binding }]);
  };
  await fixture.drain();
  assert.deepEqual((await fixture.readRawEnvelopes()).map((raw) => raw.vehicle), [vehicle, "RIGHT", "RIGHT", "RIGHT"]);
});

const createFileModifier = (transform: (text: string) => string) => (path: string) =>
  Deno.writeTextFileSync(path, transform(Deno.readTextFileSync(path)));
const CHECKPOINT_FAULTS = {
  lost: (path: string) => Deno.removeSync(path),
  empty: createFileModifier(() => ""),
  "modified to a later offset": createFileModifier((text) => text.replace('"offset":', '"offset":9')),
};

for (const [name, injectFault] of Object.entries(CHECKPOINT_FAULTS)) {
  Deno.test(`a checkpoint that is ${name} causes the same envelopes to be republished, and skips none`, async () => {
    await using fixture = createFixture();
    await writeSegment(fixture.directory, createRecordBuffer(["a"]));
    await writeSegment(fixture.directory, createRecordBuffer(["b"]));
    await fixture.drain();
    const before = await fixture.readRawEnvelopes();
    injectFault(getCheckpointPath(fixture.directory));
    await fixture.drain();
    assert.deepEqual(await fixture.readRawEnvelopes(), [...before, ...before]);
  });
}

Deno.test("the checkpoint of an emptied archive skips no record of the new segments", async () => {
  await using fixture = createFixture();
  await writeSegment(fixture.directory, createRecordBuffer(["a", "b"]));
  await fixture.drain();
  Deno.removeSync(listSegments(fixture.directory)[0].path);
  await writeSegment(fixture.directory, createRecordBuffer(["c"]));
  await fixture.drain();
  assert.deepEqual(await fixture.readFrames(), ["a", "b", "c"]);
});

Deno.test("corruption, a rejected record and a decoder exception each affect one record and are reported", async () => {
  await using fixture = createFixture();
  const segment = await writeSegment(
    fixture.directory,
    createRecordBuffer(["a", "flipped", "x".repeat(5_100_000), "bug", "b", "torn"]),
  );
  const offsets = readArchiveDirectory(fixture.directory).records.map(({ offset }) => offset);
  flipByte(segment.path, offsets[1] + 50);
  Deno.truncateSync(segment.path, offsets[5] + 50);
  fixture.state.decoder = (wire) => decodeUtf8(wire) === "bug" ? assert.fail("a bug") : decodeStubFrame(wire);
  await fixture.drain();
  assert.deepEqual(await fixture.readFrames(), ["a", "bug", "b"]);
  const getUri = (index: number) => `${getSegmentUri(segment)}/${offsets[index]}`;
  assert.deepEqual(await fixture.readDeadLetters(), [["archive_damage", getUri(1)], ["refused", getUri(2)]]);
  assert.equal(await fixture.getMetric("vehicle_archive_damage_total", 'kind="damaged"'), 1);
  assert.equal(await fixture.getMetric("vehicle_archive_damage_total", 'kind="torn_tail"'), 1);
  assert.equal(await fixture.getMetric("vehicle_frame_errors_total", 'code="reader_failed"'), 1);
});

Deno.test("a frame over the topic's size limit is republished without its parsed JSON", async () => {
  await using fixture = createFixture();
  await writeSegment(fixture.directory, createRecordBuffer(["x".repeat(400_000), "small"]));
  fixture.state.topicMaxBytes = 1_000_000;
  fixture.state.decoder = (wire) => ({ ...decodeStubFrame(wire), parsed: { hex: wire.toHex() } });
  await fixture.drain();
  const bodies = (await fixture.readRawEnvelopes()).map((
    { body },
  ) => [body.data.length, JSON.parse(body.payloadJson).parsed]);
  assert.deepEqual(bodies, [[400_000, null], [5, { hex: "736d616c6c" }]]);
  assert.deepEqual(await fixture.readDeadLetters(), []);
});

Deno.test("publishing an unarchived frame fails if the bus also rejects its dead-letter chunks", async () => {
  await using fixture = createFixture();
  await writeSegment(fixture.directory, createRecordBuffer(["x".repeat(20_000)]));
  fixture.state.topicMaxBytes = 10_000;
  await assert.rejects(
    fixture.createTestPublisher().publish(readArchiveDirectory(fixture.directory).records, ""),
    /The bus rejected a dead letter/,
  );
});

for (const segmentMaxBytes of [1e9, 100_000]) {
  Deno.test(`live reports overtake the relay's backlog, and are repeated in order (segments of ${segmentMaxBytes} bytes)`, async () => {
    await using fixture = createFixture();
    const writer = createTestSegmentWriter(fixture.directory, { segmentMaxBytes });
    const vehicles: string[] = [];
    async function commitFrames(vehicle: string, count: number, messageId: number[]) {
      const frames = Array(count).fill(Uint8Array.of(0x7e, ...messageId, ...new Uint8Array(1000)));
      await writer.commit(createRecordBuffer(frames, { ...DEVICE_CONTEXT, vehicle }));
      vehicles.push(...frames.map(() => vehicle));
      fixture.state.syncPosition = writer.syncPosition;
    }
    const [location, batch] = [[0x02, 0x00], [0x07, 0x04]];
    for (let index = 0; index < 4; index++) await commitFrames("backlog", 500, location);
    fixture.state.onPublish = async (attempt) => {
      if (attempt > 1) return;
      await commitFrames("live", 1, location);
      await commitFrames("backfill", 200, batch);
      await commitFrames("burst", 200, location);
    };
    await fixture.drain().finally(writer.close);

    const published = (await readAllRecords(fixture.bus)).map(({ key }) => key);
    const earlyIndex = published.indexOf("live");
    assert.ok(earlyIndex < 500, `The live report has index ${earlyIndex}`);
    assert.deepEqual(published.splice(earlyIndex, 5), ["live", ...Array(4).fill("burst")]);
    assert.deepEqual(published, vehicles);
    assert.deepEqual((await fixture.readRawEnvelopes()).map(({ vehicle }) => vehicle), vehicles);
  });
}
