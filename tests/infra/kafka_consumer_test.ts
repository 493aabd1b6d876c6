// Consuming while topics change, and records of unusual size, on the shared broker.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import type { ConsumedRecord } from "../../services/shared/bus/mod.ts";
import { runProgram } from "../../tasks/infra/server.ts";
import {
  collectRecords,
  createBusRecord,
  EVENT_TOPIC,
  getMetricValue,
  getRecordTexts,
  readAllRecords,
} from "../support/bus.ts";
import { createKafkaFixture } from "../support/kafka.ts";
import { waitUntil } from "../support/wait_until.ts";

const createTexts = (label: string, count: number) => Array.from({ length: count }, (_, index) => `${label} ${index}`);
const publishTexts = (bus, texts: string[]) => bus.publish(texts.map((text) => createBusRecord(text, text)));

/** Deletes the event topic, and publishes `texts` to a new one. */
async function recreateTopic(kafka, texts: string[]): Promise<void> {
  const topic = kafka.withTopicPrefix(EVENT_TOPIC);
  await kafka.admin.deleteTopics({ topics: [topic] });
  await publishTexts(kafka.open().bus, texts);
}

for (const state of ["blocked in a write", "blocked in a write and then stopped", "stopped", "idle"]) {
  Deno.test(`a recreated topic is read from its start by a consumer that is ${state}`, async () => {
    await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "1" });
    const [oldTexts, newTexts] = [createTexts("old", 10), createTexts("new", 30)];
    await publishTexts(kafka.bus, oldTexts);
    const received: string[] = [];
    const writeGate = Promise.withResolvers<void>();
    const subscribe = () =>
      kafka.bus.subscribe({
        group: "group",
        topics: [EVENT_TOPIC],
        async handle(records) {
          received.push(...getRecordTexts(records));
          if (state.startsWith("blocked")) await writeGate.promise;
        },
      });
    const first = subscribe();
    await waitUntil(() => assert.deepEqual(received, oldTexts));
    if (state === "stopped") await first.stop();
    await recreateTopic(kafka, newTexts).finally(writeGate.resolve);
    if (state.endsWith("stopped")) {
      await first.stop();
      assert.equal(await kafka.bus.getLag("group", [EVENT_TOPIC]), newTexts.length);
      subscribe();
    }
    await waitUntil(() => assert.deepEqual(received, [...oldTexts, ...newTexts]), 20_000);
  });
}

Deno.test("a publisher and read() with follow continue on a recreated topic, and a bounded read fails", async () => {
  await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "1" });
  // Three batches above the fetch limit, so that the bounded read needs three fetches.
  const photo = { topic: EVENT_TOPIC, key: "photo", value: randomBytes(600_000) };
  await kafka.bus.publish([photo, photo, photo]);
  const [bounded, following] = [false, true].map((follow) =>
    kafka.bus.read({ topics: [EVENT_TOPIC], follow })[Symbol.asyncIterator]()
  );
  await Promise.all([bounded.next(), following.next()]);
  await kafka.admin.deleteTopics({ topics: [kafka.withTopicPrefix(EVENT_TOPIC)] });
  const texts = createTexts("new", 5);
  await publishTexts(kafka.bus, texts);
  assert.deepEqual(getRecordTexts((await following.next()).value), texts);
  await following.return();
  await assert.rejects(bounded.next(), /vehicle\.event\.jt808\.v1" was deleted while it was being read/);
});

Deno.test("added partitions are consumed, followed and counted in the lag without a restart", async () => {
  await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "1" });
  await publishTexts(kafka.bus, ["first"]);
  const members = [kafka, kafka.open()].map(({ bus }) => collectRecords(bus, "group"));
  const following = kafka.bus.read({ topics: [EVENT_TOPIC], follow: true })[Symbol.asyncIterator]();
  await Promise.all([kafka.waitUntilDrained(), following.next()]);
  const topic = kafka.withTopicPrefix(EVENT_TOPIC);
  await kafka.admin.createPartitions({ topicPartitions: [{ topic, count: 4 }] });
  await waitUntil(async () => assert.equal((await kafka.admin.fetchTopicOffsets(topic)).length, 4));
  const texts = createTexts("added", 40);
  await publishTexts(kafka.open().bus, texts);

  const getConsumed = () => members.flatMap(({ records }) => records);
  await waitUntil(() => assert.deepEqual(new Set(getRecordTexts(getConsumed())), new Set(["first", ...texts])), 20_000);
  assert.equal(new Set(getConsumed().map(({ partition }) => partition)).size, 4);
  assert.equal(await kafka.bus.getLag("other", [EVENT_TOPIC]), 41);
  const followed: string[] = [];
  while (followed.length < texts.length) followed.push(...getRecordTexts((await following.next()).value));
  await following.return();
  assert.deepEqual(followed.sort(), texts.sort());
});

Deno.test("large photos are consumed while every other partition has new records", async () => {
  await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "24" });
  const photoCount = 20;
  await kafka.bus.publish(
    Array.from({ length: photoCount }, () => ({ topic: EVENT_TOPIC, key: "photo", value: randomBytes(600_000) })),
  );
  const photoCounts: number[] = [];
  const getTotal = () => photoCounts.reduce((sum, count) => sum + count, 0);
  const publishReports = () => publishTexts(kafka.bus, createTexts("report", 200));
  const maxCalls = 2 * photoCount;
  const ended = Promise.withResolvers<void>();
  await publishReports();
  const subscription = kafka.bus.subscribe({
    group: "group",
    topics: [EVENT_TOPIC],
    async handle(records) {
      photoCounts.push(records.filter(({ key }) => key === "photo").length);
      if (getTotal() === photoCount || photoCounts.length === maxCalls) ended.resolve();
      else await publishReports();
    },
  });
  await ended.promise.finally(subscription.stop);
  assert.equal(getTotal(), photoCount);
});

Deno.test("highly compressible records are decompressed in batches of bounded size", async () => {
  await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "1" });
  const value = new Uint8Array(4_000_000);
  await kafka.bus.publish(Array.from({ length: 25 }, () => ({ topic: EVENT_TOPIC, key: "photo", value })));
  const consumedCounts: number[] = [];
  const handle = (records: ConsumedRecord[]) => Promise.resolve(void consumedCounts.push(records.length));
  kafka.bus.subscribe({ group: "group", topics: [EVENT_TOPIC], handle });
  await kafka.waitUntilDrained();
  const readCounts = await Array.fromAsync(kafka.bus.read({ topics: [EVENT_TOPIC] }), ({ length }) => length);
  const expected = [...Array(8).fill(3), 1];
  assert.deepEqual({ consumedCounts, readCounts }, { consumedCounts: expected, readCounts: expected });
});

Deno.test("a group whose offsets were deleted counts every removed record as expired, once", async () => {
  await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "1" });
  const first = collectRecords(kafka.bus, "group");
  await publishTexts(kafka.bus, ["consumed"]);
  await kafka.waitUntilDrained();
  await first.stop();
  await kafka.admin.deleteGroups([kafka.withTopicPrefix("group")]);
  await publishTexts(kafka.bus, [...createTexts("expired", 50), "retained"]);
  const topic = kafka.withTopicPrefix(EVENT_TOPIC);
  await kafka.admin.fetchTopicOffsets(topic); // Loads the metadata that deleting needs.
  await kafka.admin.deleteTopicRecords({ topic, partitions: [{ partition: 0, offset: "51" }] });
  for (const [text, expiredCount] of [["retained", 51], ["later", 0]] as const) {
    const { bus, context } = kafka.open();
    const collector = collectRecords(bus, "group");
    await waitUntil(() => assert.deepEqual(getRecordTexts(collector.records), [text]));
    await collector.stop();
    assert.equal(await getMetricValue(context, "vehicle_consumer_expired_records_total"), expiredCount);
    await publishTexts(bus, ["later"]);
  }
});

Deno.test("an offset that another tool has set is used, and one past the end restarts the partition", async () => {
  await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "1" });
  await publishTexts(kafka.bus, ["0", "1", "2"]);
  const [groupId, topic] = ["group", EVENT_TOPIC].map(kafka.withTopicPrefix);
  for (const [offset, expected] of [["1", ["1", "2"]], ["9", ["0", "1", "2"]]] as const) {
    await kafka.admin.setOffsets({ groupId, topic, partitions: [{ partition: 0, offset }] });
    const collector = collectRecords(kafka.bus, "group");
    await waitUntil(() => assert.deepEqual(getRecordTexts(collector.records), expected));
    await collector.stop();
  }
});

Deno.test("the records of another producer's aborted transaction, and transaction markers, are skipped", async () => {
  await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "1" });
  await publishTexts(kafka.bus, ["before"]);
  // A separate process, because the bus replaces the Produce encoder of kafkajs in this one.
  const script = `
    import kafkajs from "kafkajs";
    const [broker, topic] = Deno.args;
    const kafka = new kafkajs.Kafka({ brokers: [broker], logLevel: 0, retry: { retries: 10 } });
    const producer = kafka.producer({ transactionalId: topic, idempotent: true });
    await producer.connect();
    for (const [value, action] of [["first", "commit"], ["aborted", "abort"], ["second", "commit"]]) {
      const transaction = await producer.transaction();
      await transaction.send({ topic, messages: [{ value, headers: { name: "value" } }] });
      await transaction[action]();
    }
    Deno.exit();`;
  await runProgram(Deno.execPath(), ["eval", script, kafka.brokers, kafka.withTopicPrefix(EVENT_TOPIC)]);
  const collector = collectRecords(kafka.bus, "group");
  const expected = ["before", "first", "second"];
  await waitUntil(() => assert.deepEqual(getRecordTexts(collector.records), expected));
  await kafka.waitUntilDrained();
  assert.deepEqual(getRecordTexts(await readAllRecords(kafka.bus)), expected);
});
