// Kafka-specific behaviour, on the shared broker.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { DEAD_LETTER_TOPIC, EVENT_TOPICS, RAW_TOPICS } from "../../contracts/topics.ts";
import { kafkajs } from "../../services/shared/bus/kafka/library.ts";
import { startConsumer } from "../../services/shared/consumer/mod.ts";
import { delay } from "../../services/shared/util/mod.ts";
import { findProgram } from "../../tasks/infra/server.ts";
import {
  collectRecords,
  createBusRecord,
  createEnvelopeRecord,
  EVENT_TOPIC,
  getMetricValue,
  getRecordTexts,
  RAW_TOPIC,
  readAllRecords,
} from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createKafkaFixture } from "../support/kafka.ts";

async function runCommand(program: string, args: string[], input: string | Uint8Array = "") {
  const child = new Deno.Command(program, { args, stdin: "piped", stdout: "piped", stderr: "piped" }).spawn();
  await new Blob([Buffer.from(input)]).stream().pipeTo(child.stdin);
  const { success, stdout, stderr } = await child.output();
  assert.ok(success, new TextDecoder().decode(stderr));
  return Buffer.from(stdout);
}

const runKcat = (kafka, topic: string, args: string[], input?: string) =>
  runCommand(
    findProgram("kcat", "kcat"),
    ["-b", kafka.brokers, "-q", "-t", kafka.withTopicPrefix(topic), ...args],
    input,
  );

Deno.test("services that start concurrently create the seven topics, with 12 partitions and 35 days of retention", async () => {
  await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "" });
  await Promise.all([kafka, kafka.open(), kafka.open()].map(({ bus }) => bus.publish([createBusRecord("k", "1")])));
  const topics = [...EVENT_TOPICS, ...RAW_TOPICS, DEAD_LETTER_TOPIC].map(kafka.withTopicPrefix);
  const metadata = await kafka.admin.fetchTopicMetadata({ topics });
  assert.deepEqual(metadata.topics.map(({ partitions }) => partitions.length), Array(7).fill(12));
  const { resources: [{ configEntries }] } = await kafka.admin.describeConfigs({
    includeSynonyms: false,
    resources: [{ type: kafkajs.ConfigResourceTypes.TOPIC, name: topics[0], configNames: ["retention.ms"] }],
  });
  assert.equal(configEntries[0].configValue, "3024000000");
});

for (const compression of ["zstd", "gzip", "none"]) {
  Deno.test(`kcat and protoc read an envelope with envelope.proto alone (${compression})`, async () => {
    await using kafka = await createKafkaFixture({ KAFKA_COMPRESSION: compression });
    await kafka.bus.publish([createEnvelopeRecord("r1")]);
    await Deno.copyFile(new URL("../../contracts/envelope.proto", import.meta.url), `${kafka.dir}/envelope.proto`);
    const bytes = await runKcat(kafka, EVENT_TOPIC, ["-C", "-X", "check.crcs=true", "-c", "1", "-e", "-f", "%s"]);
    const protoc = findProgram("protoc", "protobuf-compiler");
    const text = await runCommand(protoc, ["--decode=vehicle.v1.Envelope", "-I", kafka.dir, "envelope.proto"], bytes);
    assert.equal(
      text.toString().replace(/\s+/g, " "),
      'schema_version: 1 event_id: "0123456789abcdef0123456789abcdef" trace_id: "fedcba9876543210fedcba9876543210" ' +
        'vehicle: "LTEST000000000001" vin: "LTEST000000000001" source: JT808 device_id: "13900000001" ' +
        'event_time_ms: 1772323200000 ingest_time_ms: 1772323201500 raw_uri: "archive://test/r1" raw_id: "r1" ' +
        'telemetry { numbers { key: "speed_kmh" value: 12.3 } } time_trusted: true ',
    );
  });
}

for (const compression of ["snappy", "lz4"]) {
  Deno.test(`${compression} batches from the broker and from librdkafka are decompressed`, async () => {
    await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "1" });
    const configEntries = [{ name: "compression.type", value: compression }];
    const topics = [{ topic: kafka.withTopicPrefix(EVENT_TOPIC), numPartitions: 1, configEntries }];
    await kafka.admin.createTopics({ waitForLeaders: false, topics });
    // Long enough for several blocks, with back-references to earlier blocks.
    const values = Array.from({ length: 300 }, (_, index) => `report ${index};`.repeat(100));
    await kafka.bus.publish(values.map((value) => createBusRecord("k", value)));
    await runKcat(kafka, EVENT_TOPIC, ["-P", "-z", compression, "-X", "linger.ms=500"], values.join("\n"));
    const read = await readAllRecords(kafka.bus);
    assert.deepEqual(read.map(({ value }) => Buffer.from(value).toString()), [...values, ...values]);
  });
}

for (const partitions of [12, 5, 17]) {
  Deno.test(`keys get the same partition as with librdkafka's murmur2 partitioner, on ${partitions} partitions`, async () => {
    await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: String(partitions) });
    await readAllRecords(kafka.bus);
    const { bus } = kafka.open({ KAFKA_PARTITIONS: "12" });
    const keys = Array.from(
      { length: 400 },
      (_, index) => ["jt808:139", "LTEST0000000", "京A", "x"][index % 4] + index ** 2,
    );
    await bus.publish(keys.map((key) => createBusRecord(key, "v")));
    await runKcat(
      kafka,
      RAW_TOPIC,
      ["-P", "-K", "|", "-X", "partitioner=murmur2"],
      keys.map((key) => `${key}|v\n`).join(""),
    );
    const readPartitionKeys = async (topic: string) =>
      (await readAllRecords(bus, { topics: [topic] })).map(({ key, partition }) => `${partition} ${key}`).sort();
    const actual = await readPartitionKeys(EVENT_TOPIC);
    assert.deepEqual(actual, await readPartitionKeys(RAW_TOPIC));
    assert.deepEqual([actual.length, new Set(actual.map((partitionKey) => parseInt(partitionKey))).size], [
      400,
      partitions,
    ]);
  });
}

Deno.test("with a lower topic size limit, only the records that exceed it are rejected", async () => {
  await using kafka = await createKafkaFixture();
  const configEntries = [{ name: "max.message.bytes", value: "10000" }];
  await kafka.admin.createTopics({
    waitForLeaders: false,
    topics: [{ topic: kafka.withTopicPrefix(EVENT_TOPIC), configEntries }],
  });
  const sent = [6000, 6001, 20_000, 6002].map((bytes) => ({ topic: EVENT_TOPIC, key: "k", value: randomBytes(bytes) }));
  assert.deepEqual(await kafka.bus.publish(sent), [{ record: sent[2], reason: "too_large" }]);
  assert.deepEqual((await readAllRecords(kafka.bus)).map(({ value }) => value.length), [6000, 6001, 6002]);
});

Deno.test("a record with a null key and value is dead-lettered, and its partition advances", async () => {
  await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "1" });
  await kafka.bus.publish([createEnvelopeRecord("a")]);
  await runKcat(kafka, EVENT_TOPIC, ["-P", "-Z", "-K", "|"], "|\n");
  await kafka.bus.publish([createEnvelopeRecord("b")]);
  const stored: string[] = [];
  const consumer = startConsumer(kafka.context, kafka.bus, {
    group: "group",
    topics: [EVENT_TOPIC],
    store: (envelopes) => void stored.push(...envelopes.map(({ rawId }) => rawId)),
  });
  await kafka.waitUntilDrained().finally(consumer.stop);
  assert.deepEqual(stored, ["a", "b"]);
  assert.equal(await getMetricValue(kafka.context, "vehicle_dead_letters_total", { reason: "unreadable" }), 1);
});

Deno.test("a rebalance interrupts a stuck batch, and both members then share the partitions", async () => {
  await using kafka = await createKafkaFixture();
  const sent = Array.from({ length: 200 }, (_, index) => createBusRecord(`key-${index}`, String(index)));
  await kafka.bus.publish(sent);
  const stuck = Promise.withResolvers<void>();
  const first: typeof sent = [];
  let calls = 0;
  kafka.bus.subscribe({
    group: "group",
    topics: [EVENT_TOPIC],
    async handle(records, { signal, heartbeat }) {
      stuck.resolve();
      if (calls++ === 0) await delay(600_000, signal);
      await heartbeat();
      first.push(...records);
    },
  });
  await stuck.promise;
  const second = collectRecords(kafka.open().bus, "group");
  await kafka.waitUntilDrained();
  assert.deepEqual(getRecordTexts([...first, ...second.records]).sort(), getRecordTexts(sent).sort());
  assert.equal(new Set(second.records.map(({ partition }) => partition)).size, 2);
});

Deno.test("a batch that outlasts the session timeout keeps its partitions, and all partitions arrive in one call", async () => {
  await using kafka = await createKafkaFixture({ KAFKA_SESSION_TIMEOUT_MS: "3000" });
  await kafka.bus.publish(Array.from({ length: 100 }, (_, index) => createBusRecord(`key-${index}`, "v")));
  const sizes: number[] = [];
  kafka.bus.subscribe({
    group: "group",
    topics: [EVENT_TOPIC],
    async handle(records) {
      sizes.push(records.length);
      await delay(5000);
    },
  });
  await kafka.waitUntilDrained();
  assert.deepEqual(sizes, [100]);
});

Deno.test("records that expire unread are counted once, whether the consumer is stopped or busy", async () => {
  await using kafka = await createKafkaFixture({ KAFKA_PARTITIONS: "1" });
  const publish = (...values: string[]) => kafka.bus.publish(values.map((value) => createBusRecord("k", value)));
  const expireBefore = (offset: string) =>
    kafka.admin.deleteTopicRecords({
      topic: kafka.withTopicPrefix(EVENT_TOPIC),
      partitions: [{ partition: 0, offset }],
    });
  await publish("0");
  await kafka.admin.fetchTopicOffsets(kafka.withTopicPrefix(EVENT_TOPIC)); // Loads the metadata that deleting needs.
  const first = collectRecords(kafka.bus, "group");
  await kafka.waitUntilDrained();
  await first.stop();
  await publish("1", "2", "3");
  await expireBefore("3");

  const received: string[] = [];
  kafka.bus.subscribe({
    group: "group",
    topics: [EVENT_TOPIC],
    async handle(records) {
      if (received.push(...getRecordTexts(records)) > 1) return;
      await publish("4", "5", "6", "7");
      await expireBefore("7");
    },
  });
  await waitUntil(() => assert.deepEqual(received, ["3", "7"]));
  assert.equal(await getMetricValue(kafka.context, "vehicle_consumer_expired_records_total"), 2 + 3);
});

Deno.test("read() creates no consumer group", async () => {
  await using kafka = await createKafkaFixture();
  await kafka.bus.publish([createBusRecord("k", "1")]);
  await readAllRecords(kafka.bus);
  const { groups } = await kafka.admin.listGroups();
  assert.deepEqual(
    groups.filter(({ groupId }) => groupId === "never-joined" || groupId.startsWith(kafka.withTopicPrefix(""))),
    [],
  );
});
