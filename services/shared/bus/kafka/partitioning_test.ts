import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { createPartitioning } from "./partitioning.ts";
import { COMPRESSION_CODECS, unpackRecords } from "./record_packer.ts";

const unpackBatch = ({ topic, records }) => unpackRecords(topic, records);
const groupByKey = (records) => Object.groupBy(records, ({ topic, key }) => `${topic} ${key}`);
const summarizeRecord = ({ topic, key, value }) => ({
  topic,
  key,
  bytes: value.length,
  first: value[0],
  last: value.at(-1),
});

Deno.test("requests contain each record once, in order per key, in batches within Kafka's default limit", async () => {
  const { buildRequests } = createPartitioning(3, COMPRESSION_CODECS.none);
  const record = fc.record({
    topic: fc.constantFrom("a", "b"),
    key: fc.constantFrom(..."klmnop"),
    bytes: fc.constantFrom(1, 900, 400_000, 1_500_000),
  });
  const property = fc.property(fc.array(record, { maxLength: 25, size: "max" }), (shapes) => {
    const sent = shapes.map(({ bytes, ...rest }, index) => ({ ...rest, value: Buffer.alloc(bytes, index) }));
    const { requests, rejected } = buildRequests(sent.values());
    assert.deepEqual(rejected, []);
    assert.deepEqual(
      groupByKey(requests.flat().flatMap(unpackBatch).map(summarizeRecord)),
      groupByKey(sent.map(summarizeRecord)),
    );
    for (const request of requests) {
      assert.equal(new Set(request.map(({ topic, partition }) => topic + partition)).size, Math.max(1, request.length));
      for (const { records } of request) assert.ok(records.count === 1 || records.bytes.length <= 1_000_000);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

Deno.test("records packed before the input iterator throws appear in no later request", () => {
  const { buildRequests } = createPartitioning(1, COMPRESSION_CODECS.zstd);
  const createRecord = (text) => ({ topic: "a", key: "k", value: Buffer.from(text) });
  function* generateThenThrow() {
    yield createRecord("discarded");
    throw new Error("unreadable");
  }
  buildRequests([createRecord("first")]);
  assert.throws(() => buildRequests(generateThenThrow()), /unreadable/);
  assert.deepEqual(buildRequests([createRecord("next")]).requests.flat().flatMap(unpackBatch), [createRecord("next")]);
});
