import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import encodeRecord from "kafkajs/src/protocol/recordBatch/record/v0/index.js";
import batches from "kafkajs/src/protocol/recordBatch/v0/index.js";
import { encodeRecordBatch } from "./record_batch.ts";
import { COMPRESSION_CODECS, RecordPacker, unpackRecords } from "../record_packer.ts";

const TIME_MS = 1772323200000;
const packer = new RecordPacker();

function packRecords(records, codec) {
  for (const record of records) packer.add(record);
  return packer.finishBatch(codec);
}

async function assertMatchesKafkajs(records) {
  const expected = await batches.RecordBatch({
    records: records.map((record, offsetDelta) => encodeRecord({ ...record, offsetDelta })),
    lastOffsetDelta: records.length - 1,
    firstTimestamp: TIME_MS,
    maxTimestamp: TIME_MS,
    partitionLeaderEpoch: -1,
    producerEpoch: -1,
    firstSequence: -1,
  });
  assert.ok(expected.buffer.equals(encodeRecordBatch(packRecords(records, COMPRESSION_CODECS.none), TIME_MS)));
}

const recordsArbitrary = fc.array(
  fc.record({
    key: fc.oneof(fc.string({ unit: "binary", maxLength: 80, size: "max" }), fc.constantFrom("\ud800", "\ufeffk")),
    value: fc.uint8Array({ maxLength: 200, size: "max" }).map((bytes) => Buffer.from(bytes)),
  }),
  { minLength: 1 },
);

Deno.test("encodeRecordBatch() produces the same bytes as kafkajs", async () => {
  await fc.assert(fc.asyncProperty(recordsArbitrary, assertMatchesKafkajs), { seed: 1 });
});

Deno.test("unpackRecords() returns the packed records after the packer has been reused", async () => {
  const property = fc.property(
    recordsArbitrary,
    fc.constantFrom(...Object.values(COMPRESSION_CODECS)),
    (records, codec) => {
      const packed = packRecords(records, codec);
      packRecords([{ key: "other", value: Buffer.alloc(100, 0xff) }], codec);
      const expected = records.map(({ key, value }) => ({ topic: "t", key: key.toWellFormed(), value }));
      assert.deepEqual(unpackRecords("t", packed), expected);
    },
  );
  await fc.assert(property, { seed: 1 });
});

Deno.test("encodeRecordBatch() matches kafkajs on both sides of each varint size boundary", async () => {
  for (const boundary of [2 ** 6, 2 ** 13, 2 ** 20]) {
    const lengths = Array.from({ length: 16 }, (_, index) => boundary - 14 + index);
    await assertMatchesKafkajs(lengths.map((length) => ({ key: "k", value: Buffer.alloc(length, 0xab) })));
  }
  await assertMatchesKafkajs(Array(2 ** 13 + 1).fill({ key: "", value: Buffer.alloc(0) }));
});
