import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  createEmptyArchiveDirectory,
  createRecordBuffer,
  DEVICE_CONTEXT,
  encodeUtf8,
  flipByte,
  INGEST_TIME_MS,
  readArchiveDirectory,
  TRUST_WINDOW,
  writeSegment,
} from "../../../tests/support/archive.ts";
import { createTempDirectory } from "../../../tests/support/temp_directory.ts";
import { encodeDeviceContext, RecordBuffer, SEAL_BYTES, writeRecordChecksums } from "./record.ts";
import { encodeSegmentHeader, getSegmentUri, parseArchiveUri, SEGMENT_HEADER_BYTES } from "./segment.ts";
import { openSegment } from "./segment_reader.ts";

const FRAMES = ["first", "", "third frame, a longer one", "4", "fifth"];
const PROPERTY_OPTIONS = { seed: 32960, numRuns: 300 };

async function writeSampleSegment(root: string) {
  const directory = createEmptyArchiveDirectory(root);
  const { path } = await writeSegment(directory, createRecordBuffer(FRAMES));
  const bytes = Deno.readFileSync(path);
  const starts = readArchiveDirectory(directory).records.map(({ offset }) => offset);
  return { directory, path, bytes, starts, ends: [...starts.slice(1), bytes.length - SEAL_BYTES] };
}

Deno.test("a record round-trips with its device context and metadata, including non-ASCII text", async () => {
  using tempDirectory = createTempDirectory();
  const directory = createEmptyArchiveDirectory(tempDirectory.dir);
  const deviceContext = {
    ...DEVICE_CONTEXT,
    vehicle: "\ufeff京A🚚",
    peer: "a\0\nb",
    profile: "厂商",
    clockCorrectionMs: -28_800_000,
  };
  const session = { change: "login", reason: "é", node: "n1", authCodeHash: "" } as const;
  const metadataCases = [{}, { downlink: true, caller: "ops" }, { redacted: true, joined: true }, { session }];
  const records = new RecordBuffer(1);
  for (const metadata of metadataCases) {
    records.add(
      encodeDeviceContext(deviceContext, TRUST_WINDOW),
      encodeUtf8("x"),
      INGEST_TIME_MS,
      2 ** 43 - 1,
      metadata,
    );
  }
  await writeSegment(directory, records);

  const context = {
    deviceContext: { ...deviceContext, ...TRUST_WINDOW },
    ingestTimeMs: INGEST_TIME_MS,
    counter: 2 ** 43 - 1,
  };
  assert.deepEqual(
    readArchiveDirectory(directory).records.map(({ offset: _, ...record }) => record),
    metadataCases.map((metadata) => ({ ...context, metadata, data: encodeUtf8("x") })),
  );
});

Deno.test("a format 1 record that was encoded from the documented layout is decoded", () => {
  using tempDirectory = createTempDirectory();
  const directory = createEmptyArchiveDirectory(tempDirectory.dir);
  const record = "44332211f0e54c9e4b000000020000c01d6bca794200000000000022402400000000000000" +
    "020000000000408fc03c00000005000000070000000100010000006a743830383a3737707e7e";
  const path = `${directory.path}/00000007-0123456789ab.1122334455667788.seg`;
  Deno.writeFileSync(path, Uint8Array.fromHex("00".repeat(SEGMENT_HEADER_BYTES) + record));
  const identity = { source: "JT808", vehicle: "jt808:7", vin: "", deviceId: "7", peer: "p", profile: "" };
  assert.deepEqual(readArchiveDirectory(directory).records, [{
    offset: 256,
    deviceContext: {
      ...identity,
      clockCorrectionMs: -1000,
      trustPastSeconds: 60,
      trustFutureSeconds: 5,
      trustBackfillSeconds: 0,
    },
    ingestTimeMs: 1_772_323_200_000,
    counter: 9,
    metadata: { redacted: true },
    data: Uint8Array.of(0x7e, 0x7e),
  }]);
});

Deno.test("a flipped byte loses at most the record that contains it, and is reported", async () => {
  using tempDirectory = createTempDirectory();
  const { directory, path, bytes, starts, ends } = await writeSampleSegment(tempDirectory.dir);
  const flips = [fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), fc.boolean()] as const;
  await fc.assert(
    fc.property(...flips, (byteOffset, mask, sealed) => {
      fc.pre(sealed || byteOffset < bytes.length - SEAL_BYTES);
      Deno.writeFileSync(path, sealed ? bytes : bytes.subarray(0, -SEAL_BYTES));
      flipByte(path, byteOffset, mask);
      const { texts, corruption } = readArchiveDirectory(directory);
      const boundaries = [0, ...starts, ends.at(-1)!, bytes.length];
      const offset = boundaries.findLast((boundary) => boundary <= byteOffset)!;
      assert.deepEqual(texts, FRAMES.filter((_, index) => starts[index] !== offset));
      assert.deepEqual(corruption, [{
        kind: "damaged",
        offset,
        bytes: boundaries.find((boundary) => boundary > byteOffset)! - offset,
      }]);
    }),
    PROPERTY_OPTIONS,
  );
});

Deno.test("a segment truncated at any offset keeps every complete record, and the rest is a torn tail", async () => {
  using tempDirectory = createTempDirectory();
  const { directory, path, bytes, ends } = await writeSampleSegment(tempDirectory.dir);
  await fc.assert(
    fc.property(fc.nat(bytes.length - 1), (length) => {
      Deno.writeFileSync(path, bytes.subarray(0, length));
      const { texts, corruption } = readArchiveDirectory(directory);
      const offset = [0, SEGMENT_HEADER_BYTES, ...ends].findLast((boundary) => boundary <= length)!;
      assert.deepEqual(texts, FRAMES.filter((_, index) => ends[index] <= length));
      assert.deepEqual(corruption, offset === length ? [] : [{ kind: "torn_tail", offset, bytes: length - offset }]);
      assert.equal(Deno.statSync(path).size, length);
    }),
    PROPERTY_OPTIONS,
  );
});

Deno.test("records after a zeroed range longer than one read batch are recovered", async () => {
  using tempDirectory = createTempDirectory();
  const directory = createEmptyArchiveDirectory(tempDirectory.dir);
  const frames = Array.from({ length: 4000 }, (_, index) => `${index}`.padEnd(100));
  const { path } = await writeSegment(directory, createRecordBuffer(frames));
  const offsets = readArchiveDirectory(directory).records.map(({ offset }) => offset);
  Deno.writeFileSync(path, Deno.readFileSync(path).fill(0, 0, offsets[2999] + 1));
  const { texts, corruption } = readArchiveDirectory(directory);
  assert.deepEqual(texts, frames.slice(3000));
  assert.deepEqual(corruption, [{ kind: "damaged", offset: 0, bytes: offsets[3000] }]);
});

Deno.test("a forged record inside a frame is not decoded as a record after corruption", async () => {
  using tempDirectory = createTempDirectory();
  const directory = createEmptyArchiveDirectory(tempDirectory.dir);
  // The worst case: the device knows the format and the salt of a previous segment.
  const previousSegment = await writeSegment(directory, createRecordBuffer(["earlier"]));
  const forged = writeRecordChecksums(createRecordBuffer(["forged"]).bytes, previousSegment.salt);
  const { path } = await writeSegment(directory, createRecordBuffer([forged, "after"]));
  flipByte(path, SEGMENT_HEADER_BYTES);
  assert.deepEqual(readArchiveDirectory(directory).texts, ["earlier", "after"]);
});

Deno.test("a record larger than a read batch is read completely", async () => {
  using tempDirectory = createTempDirectory();
  const directory = createEmptyArchiveDirectory(tempDirectory.dir);
  const frames = ["a", "b".repeat(700_000), "c"];
  await writeSegment(directory, createRecordBuffer(frames));
  assert.deepEqual(readArchiveDirectory(directory).texts, frames);
});

Deno.test("a URI identifies one record, and the seal summarises the segment", async () => {
  using tempDirectory = createTempDirectory();
  const segment = await writeSegment(createEmptyArchiveDirectory(tempDirectory.dir), createRecordBuffer(["a", "b"]));
  assert.match(getSegmentUri(segment), /^archive:\/\/jt808\/1-[0-9a-f]{12}$/);
  const address = parseArchiveUri(`${getSegmentUri(segment)}/256`);
  assert.deepEqual(address, { source: "JT808", segmentId: segment.id, offset: 256 });
  assert.equal(parseArchiveUri("archive://jt808/../../etc/passwd"), undefined);
  using reader = openSegment(segment);
  assert.deepEqual(reader.readRecordAt(256)?.data, encodeUtf8("a"));
  assert.equal(reader.readRecordAt(257), undefined);
  assert.deepEqual(reader.readSeal(), { count: 2, firstTimeMs: INGEST_TIME_MS, lastTimeMs: INGEST_TIME_MS + 1 });
});

Deno.test("openSegment() rejects a newer format version", async () => {
  using tempDirectory = createTempDirectory();
  const segment = await writeSegment(createEmptyArchiveDirectory(tempDirectory.dir), createRecordBuffer(["a"]));
  Deno.writeFileSync(segment.path, encodeSegmentHeader(segment, 0, 3));
  assert.throws(() => openSegment(segment), /has archive format 3, and this program reads format 2/);
});
