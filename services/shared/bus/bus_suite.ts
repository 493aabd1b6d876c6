import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import {
  type BusFixture,
  collectRecords,
  createBusRecord,
  EVENT_TOPIC,
  getRecordTexts,
  RAW_TOPIC,
  readAllRecords,
} from "../../../tests/support/bus.ts";
import { waitUntil } from "../../../tests/support/wait_until.ts";
import { delay } from "../util/mod.ts";
import { type BusRecord, RECORD_MAX_BYTES } from "./mod.ts";

const createNumberedRecords = (count: number, keyCount: number) =>
  Array.from({ length: count }, (_, index) => createBusRecord(`key-${index % keyCount}`, String(index)));

/** The contract tests of `Bus`. Each call of `createFixture` must return an empty bus. */
export function defineBusSuite(backend: string, createFixture: () => BusFixture): void {
  const defineTest = (name: string, run: (fixture: BusFixture) => Promise<void>) =>
    Deno.test(`${backend} bus: ${name}`, async () => {
      await using fixture = createFixture();
      await run(fixture);
    });

  defineTest("keys and values round-trip exactly", async ({ bus }) => {
    const everyByte = Uint8Array.from({ length: 300 }, (_, index) => index);
    const sent = [
      { topic: EVENT_TOPIC, key: "", value: everyByte.subarray(7, 270) },
      { topic: RAW_TOPIC, key: 'a "\0\n', value: new Uint8Array() },
      { topic: "vehicle.statement.v1", key: "京A·12345🚚", value: everyByte },
    ];
    assert.deepEqual(await bus.publish(sent), []);
    for (const expected of sent) {
      const [{ topic, key, value, offset }, ...rest] = await readAllRecords(bus, { topics: [expected.topic] });
      assert.deepEqual([{ topic, key, value }, offset, rest], [expected, "0", []]);
    }
  });

  defineTest("each key keeps its order across large and concurrent publishes", async ({ bus }) => {
    const sent = createNumberedRecords(12_000, 7);
    await Promise.all([bus.publish(sent.slice(0, 11_000)), bus.publish([]), bus.publish(sent.slice(11_000))]);
    const collector = collectRecords(bus, "group");
    await waitUntil(() => assert.equal(collector.records.length, sent.length));
    for (const [key, records] of Map.groupBy(sent, ({ key }) => key)) {
      assert.deepEqual(
        getRecordTexts(collector.records.filter((record) => record.key === key)),
        getRecordTexts(records),
      );
    }
    assert.ok(Math.max(...collector.batchSizes) <= 5000);
  });

  defineTest("each new group consumes its topics from the earliest offset", async ({ bus }) => {
    await bus.publish([createBusRecord("k", "event"), createBusRecord("k", "raw", RAW_TOPIC)]);
    const [events, both] = [collectRecords(bus, "events"), collectRecords(bus, "both", [EVENT_TOPIC, RAW_TOPIC])];
    await waitUntil(() => assert.deepEqual(getRecordTexts(both.records).sort(), ["event", "raw"]));
    await waitUntil(() => assert.deepEqual(getRecordTexts(events.records), ["event"]));
  });

  defineTest(
    "a group resumes at its committed offset, and getLag() counts the remaining records",
    async ({ bus, open }) => {
      await bus.publish([createBusRecord("k", "1"), createBusRecord("k", "2")]);
      assert.equal(await bus.getLag("group", [EVENT_TOPIC, RAW_TOPIC]), 2);
      const first = collectRecords(bus, "group");
      await waitUntil(() => assert.equal(first.records.length, 2));
      await first.stop();
      await bus.publish([createBusRecord("k", "3")]);
      assert.equal(await bus.getLag("group", [EVENT_TOPIC]), 1);
      await bus.close();

      const reopened = open().bus;
      const second = collectRecords(reopened, "group");
      await waitUntil(async () => assert.equal(await reopened.getLag("group", [EVENT_TOPIC]), 0));
      assert.deepEqual(getRecordTexts(second.records), ["3"]);
    },
  );

  defineTest("captureEndOffsets() reports true once the group has consumed the earlier records", async ({ bus }) => {
    await bus.publish([createBusRecord("k", "1")]);
    const isCaughtUp = await bus.captureEndOffsets("group", [EVENT_TOPIC, RAW_TOPIC]);
    assert.equal(await isCaughtUp(), false);
    const member = collectRecords(bus, "group");
    await waitUntil(async () => assert.ok(await isCaughtUp()));
    await member.stop();
    await bus.publish([createBusRecord("k", "2")]);
    assert.deepEqual([await isCaughtUp(), await bus.getLag("group", [EVENT_TOPIC])], [true, 1]);
  });

  defineTest("a failed batch is redelivered for any error type", async ({ bus }) => {
    await bus.publish([createBusRecord("k", "1")]);
    const errors = [new TypeError("fetch failed"), new SyntaxError("bad JSON"), new RangeError("too far")];
    const lags: number[] = [];
    bus.subscribe({
      group: "group",
      topics: [EVENT_TOPIC],
      async handle() {
        lags.push(await bus.getLag("group", [EVENT_TOPIC]));
        if (errors.length > 0) throw errors.pop();
      },
    });
    await waitUntil(async () => assert.equal(await bus.getLag("group", [EVENT_TOPIC]), 0));
    assert.deepEqual(lags, [1, 1, 1, 1]);
  });

  for (const [outcome, lag] of [["finishes", 0], ["aborts", 1]] as const) {
    defineTest(`stop() waits for the current batch, and leaves a lag of ${lag} if it ${outcome}`, async ({ bus }) => {
      await bus.publish([createBusRecord("k", "1")]);
      const started = Promise.withResolvers<void>();
      const subscription = bus.subscribe({
        group: "group",
        topics: [EVENT_TOPIC],
        async handle(_, control) {
          started.resolve();
          await delay(60_000, control.signal);
          if (outcome === "aborts") await control.heartbeat();
        },
      });
      await started.promise;
      await subscription.stop();
      assert.equal(await bus.getLag("group", [EVENT_TOPIC]), lag);
    });
  }

  defineTest("members of a group handle each record once, and one takes over from another", async ({ bus, open }) => {
    const first = collectRecords(bus, "group");
    await bus.publish(createNumberedRecords(100, 20));
    await waitUntil(async () => assert.equal(await bus.getLag("group", [EVENT_TOPIC]), 0));
    const second = collectRecords(open().bus, "group");
    await bus.publish(createNumberedRecords(200, 20).slice(100));
    await waitUntil(async () => assert.equal(await bus.getLag("group", [EVENT_TOPIC]), 0));
    await first.stop();
    await bus.publish(createNumberedRecords(300, 20).slice(200));
    await waitUntil(async () => assert.equal(await bus.getLag("group", [EVENT_TOPIC]), 0));
    assert.deepEqual(
      getRecordTexts([...first.records, ...second.records]).sort(),
      getRecordTexts(createNumberedRecords(300, 20)).sort(),
    );
  });

  defineTest("a record over the size limit is rejected, and the other records are stored", async ({ bus }) => {
    const createRandomRecord = (bytes: number): BusRecord => ({
      topic: EVENT_TOPIC,
      key: "k",
      value: new Uint8Array(randomBytes(bytes)),
    });
    const sent = [
      createRandomRecord(600_000),
      createRandomRecord(RECORD_MAX_BYTES),
      createRandomRecord(RECORD_MAX_BYTES - 1),
      createRandomRecord(600_000),
    ];
    const rejected = await bus.publish(sent);
    assert.deepEqual(rejected.map(({ record, reason }) => [sent.indexOf(record), reason]), [[1, "too_large"]]);
    assert.deepEqual((await readAllRecords(bus)).map(({ value }) => value), [
      sent[0].value,
      sent[2].value,
      sent[3].value,
    ]);
  });

  defineTest("read() stops at the initial end offset, and commits no offsets", async ({ bus }) => {
    assert.deepEqual(await readAllRecords(bus), []);
    await bus.publish(createNumberedRecords(6000, 5));
    let count = 0;
    for await (const records of bus.read({ topics: [EVENT_TOPIC] })) {
      if (count === 0) await bus.publish([createBusRecord("key-0", "late")]);
      count += records.length;
    }
    assert.equal(count, 6000);
    assert.equal(await bus.getLag("group", [EVENT_TOPIC]), 6001);
  });

  defineTest("read() with fromTimeMs skips earlier records", async ({ bus }) => {
    await bus.publish([createBusRecord("a", "old"), createBusRecord("b", "old")]);
    const fromTimeMs = Date.now() + 1;
    await waitUntil(() => assert.ok(Date.now() > fromTimeMs));
    assert.deepEqual(await readAllRecords(bus, { fromTimeMs }), []);
    await bus.publish([createBusRecord("a", "new")]);
    assert.deepEqual(getRecordTexts(await readAllRecords(bus, { fromTimeMs })), ["new"]);
  });

  for (const endCondition of ["its signal aborts", "the bus closes"]) {
    defineTest(`read() with follow yields new records until ${endCondition}`, async ({ bus }) => {
      await bus.publish([createBusRecord("k", "1")]);
      const stop = new AbortController();
      const received: string[] = [];
      for await (const records of bus.read({ topics: [EVENT_TOPIC], follow: true, signal: stop.signal })) {
        received.push(...getRecordTexts(records));
        if (received.length < 3) await bus.publish([createBusRecord("k", String(received.length + 1))]);
        else if (endCondition === "the bus closes") await bus.close();
        else stop.abort();
      }
      assert.deepEqual(received, ["1", "2", "3"]);
    });
  }

  defineTest("a closed bus rejects ping(), publish() and read()", async ({ bus }) => {
    await bus.ping();
    await bus.close();
    await assert.rejects(bus.ping());
    await assert.rejects(bus.publish([createBusRecord("k", "1")]));
    await assert.rejects(readAllRecords(bus));
  });
}
