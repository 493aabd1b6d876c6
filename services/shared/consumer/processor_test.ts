import assert from "node:assert/strict";
import * as fc from "fast-check";
import { scrapeRegistry } from "../../../tests/support/archive.ts";
import {
  createBusFixture,
  createBusRecord,
  createEnvelopeRecord,
  EVENT_TOPIC,
  getMetricValue,
} from "../../../tests/support/bus.ts";
import { waitUntil } from "../../../tests/support/wait_until.ts";
import { type BusRecord, listRecentDeadLetters, RECORD_MAX_BYTES } from "../bus/mod.ts";
import { BadRowError, createEnvelopeConsumerProcessor, type EnvelopeSink, startConsumer } from "./mod.ts";

const createControl = (signal = new AbortController().signal) => ({ signal, heartbeat: () => Promise.resolve() });
const toConsumedRecords = (records: BusRecord[]) =>
  records.map((busRecord, index) => ({ ...busRecord, partition: 3, offset: `${index}` }));

/** Skips "skip…", rejects any batch that contains "bad…", and stores the rest. */
function createRejectingSink(overrides: Partial<EnvelopeSink> = {}) {
  const stored: string[] = [];
  const sink: EnvelopeSink = {
    group: "group",
    topics: [EVENT_TOPIC],
    skip: ({ rawId }) => rawId.startsWith("skip") ? "unwanted" : undefined,
    store(envelopes) {
      if (envelopes.some(({ rawId }) => rawId.startsWith("bad"))) throw new BadRowError("value too long");
      stored.push(...envelopes.map(({ rawId }) => rawId));
    },
    ...overrides,
  };
  return { sink, stored };
}

Deno.test("each record gets a result, and a dead letter contains its reason, bus position and bytes", async () => {
  await using fixture = createBusFixture();
  const { bus, context } = fixture;
  const { sink, stored } = createRejectingSink();
  const records = toConsumedRecords([
    ...["a", "skip", "bad"].map((name) => createEnvelopeRecord(name)),
    createBusRecord("k", ""),
    createEnvelopeRecord("b"),
  ]);
  const results = await createEnvelopeConsumerProcessor(context, bus, sink).process(records, createControl());

  const unreadable = "The record has schema version 0, and this program reads version 1";
  assert.deepEqual(results, [
    { result: "stored" },
    { result: "skipped", reason: "unwanted" },
    { result: "dead_lettered", reason: "bad_row", detail: "value too long", rawUri: "archive://test/bad" },
    { result: "dead_lettered", reason: "unreadable", detail: unreadable, rawUri: "" },
    { result: "stored" },
  ]);
  assert.deepEqual(stored, ["a", "b"]);
  const deadLetters = await listRecentDeadLetters(bus, { limit: 10 });
  const common = { consumer: "group", replayedTimeMs: undefined };
  assert.deepEqual(deadLetters.map(({ failedTimeMs: _, ...letter }) => letter), [
    { ...common, ...records[3], id: "0-1", reason: "unreadable", detail: unreadable, rawUri: "" },
    {
      ...common,
      ...records[2],
      value: new Uint8Array(records[2].value),
      id: "0-0",
      reason: "bad_row",
      detail: "value too long",
      rawUri: "archive://test/bad",
    },
  ]);
  for (const [result, count] of Object.entries({ stored: 2, skipped: 1, dead_lettered: 2 })) {
    assert.equal(await getMetricValue(context, "vehicle_consumer_records_total", { result }), count);
  }
});

Deno.test("bisection isolates exactly the bad rows and preserves the order of the others", async () => {
  await using fixture = createBusFixture();
  const property = fc.asyncProperty(fc.array(fc.constantFrom("ok", "ok", "bad"), { size: "medium" }), async (kinds) => {
    const names = kinds.map((kind, index) => kind + index);
    const { sink, stored } = createRejectingSink();
    const results = await createEnvelopeConsumerProcessor(fixture.context, fixture.bus, sink)
      .process(toConsumedRecords(names.map((name) => createEnvelopeRecord(name))), createControl());
    assert.deepEqual(stored, names.filter((name) => name.startsWith("ok")));
    assert.deepEqual(results.map(({ result }) => result === "stored" ? "ok" : "bad"), kinds);
  });
  await fc.assert(property, { seed: 808, numRuns: 30 });
});

Deno.test("a store or bus outage is retried, also during bisection", async () => {
  await using fixture = createBusFixture();
  const { sink, stored } = createRejectingSink();
  let [storeCount, publishCount] = [0, 0];
  const flakySink: EnvelopeSink = {
    ...sink,
    store: (...args) => ++storeCount === 2 ? Promise.reject(new TypeError("fetch failed")) : sink.store(...args),
  };
  const publish = (records: readonly BusRecord[]) =>
    ++publishCount === 1 ? Promise.reject(new Error("down")) : fixture.bus.publish(records);
  await createEnvelopeConsumerProcessor(fixture.context, { ...fixture.bus, publish }, flakySink)
    .process(toConsumedRecords([createEnvelopeRecord("a"), createEnvelopeRecord("bad")]), createControl());
  assert.deepEqual(stored, ["a"]);
  assert.deepEqual((await listRecentDeadLetters(fixture.bus, { limit: 10 })).map(({ offset }) => offset), ["1"]);
  assert.equal(await getMetricValue(fixture.context, "vehicle_consumer_failures_total"), 2);
});

Deno.test("isBadRow() errors are dead-lettered, and an oversized dead letter keeps its raw_uri", async () => {
  await using fixture = createBusFixture();
  const { sink } = createRejectingSink({
    store: () => Promise.reject(new RangeError("too wide")),
    isBadRow: (error) => error instanceof RangeError,
  });
  await createEnvelopeConsumerProcessor(fixture.context, fixture.bus, sink)
    .process(toConsumedRecords([createEnvelopeRecord("wide", { vin: "x".repeat(RECORD_MAX_BYTES) })]), createControl());
  const [{ reason, rawUri, value }] = await listRecentDeadLetters(fixture.bus, { limit: 10 });
  assert.deepEqual([reason, rawUri, value.length], ["bad_row", "archive://test/wide", 0]);
});

Deno.test("a consumer stopped during an outage commits no offset, and its successor passes the undecodable record", async () => {
  await using fixture = createBusFixture();
  const { bus, context } = fixture;
  await bus.publish([createEnvelopeRecord("a"), createBusRecord("k", "garbage"), createEnvelopeRecord("b")]);
  const failingConsumer = startConsumer(
    context,
    bus,
    createRejectingSink({ store: () => Promise.reject(new Error("down")) }).sink,
  );
  await waitUntil(async () => assert.ok(await getMetricValue(context, "vehicle_consumer_failures_total") > 0));
  await failingConsumer.stop();
  assert.equal(await getMetricValue(context, "vehicle_consumer_lag_records", { group: "group" }), 3);
  assert.deepEqual(await listRecentDeadLetters(bus, { limit: 10 }), []);

  const { sink, stored } = createRejectingSink();
  const healthyConsumer = startConsumer(context, bus, sink);
  await waitUntil(async () => assert.equal(await bus.getLag("group", [EVENT_TOPIC]), 0));
  await healthyConsumer.stop();
  assert.deepEqual(stored, ["a", "b"]);
});

for (
  const [outcome, getLag] of Object.entries({
    fails: () => Promise.reject(new Error("down")),
    hangs: () => new Promise(() => {}),
  })
) {
  Deno.test(`the lag series is removed when reading the lag ${outcome}`, async () => {
    await using fixture = createBusFixture();
    const { context, bus } = fixture;
    let callCount = 0;
    const failingBus = { ...bus, getLag: () => callCount++ === 0 ? Promise.resolve(7) : getLag() };
    const consumer = startConsumer(context, failingBus, createRejectingSink().sink);
    const readLag = () => scrapeRegistry(context.metrics, "vehicle_consumer_lag_records");
    await waitUntil(async () => assert.equal(await readLag(), 7));
    await waitUntil(async () => assert.equal(await readLag(), undefined), 30_000).finally(consumer.stop);
  });
}
