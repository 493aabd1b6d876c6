// Each test starts its own brokers and injects faults into them.
import assert from "node:assert/strict";
import { kafkajs } from "../../services/shared/bus/kafka/library.ts";
import type { Bus, BusRecord } from "../../services/shared/bus/mod.ts";
import { startKafka } from "../../tasks/infra/kafka.ts";
import { startKafkaCluster } from "../../tasks/infra/kafka_cluster.ts";
import {
  collectRecords,
  createBusFixture,
  createBusRecord,
  EVENT_TOPIC,
  getRecordTexts,
  readAllRecords,
} from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";

const FAST_TIMEOUT_SETTINGS = {
  KAFKA_PARTITIONS: "3",
  KAFKA_REQUEST_TIMEOUT_MS: "3000",
  KAFKA_SESSION_TIMEOUT_MS: "3000",
};

/** Publishes with retries, as the relay does, and asserts that each key's first deliveries are complete and ordered. */
function createTraffic(bus: Bus) {
  const sent: BusRecord[] = [];
  const collector = collectRecords(bus, "group");
  const getFirstArrivals = (records: BusRecord[]) =>
    new Map(
      [...Map.groupBy(records, ({ key }) => key)].map((
        [key, keyRecords],
      ) => [key, [...new Set(getRecordTexts(keyRecords))]]),
    );
  return {
    async assertDelivery() {
      const batch = Array.from(
        { length: 300 },
        (_, index) => createBusRecord(`key-${index % 30}`, String(sent.length + index)),
      );
      sent.push(...batch);
      await waitUntil(() => bus.publish(batch), 120_000);
      await waitUntil(() => assert.deepEqual(getFirstArrivals(collector.records), getFirstArrivals(sent)), 120_000);
    },
    sent,
  };
}

Deno.test("the bus opens while its broker is down, and recovers after a stop, a kill and a freeze", async (test) => {
  await using broker = await startKafka();
  await broker.stop();
  await using fixture = createBusFixture({ KAFKA_BROKERS: broker.url, ...FAST_TIMEOUT_SETTINGS });
  const { bus } = fixture;
  const { assertDelivery, sent } = createTraffic(bus);
  const followed = new Set<string>();
  const following = (async () => {
    for await (const records of bus.read({ topics: [EVENT_TOPIC], follow: true })) {
      getRecordTexts(records).forEach((text) => followed.add(text));
    }
  })();

  await test.step("down from the start", async () => {
    await assert.rejects(bus.ping(), /Kafka: .*ECONNREFUSED/);
    await assert.rejects(bus.publish([createBusRecord("k", "lost")]), /ECONNREFUSED/);
    await assert.rejects(readAllRecords(bus), /ECONNREFUSED/);
    await broker.restart();
    await assertDelivery();
  });
  for (const fault of ["stop", "kill"] as const) {
    await test.step(fault, async () => {
      await broker[fault]();
      await assert.rejects(bus.publish([createBusRecord("k", "lost")]));
      await broker.restart();
      await assertDelivery();
    });
  }
  await test.step("freeze", async () => {
    broker.freeze();
    await assert.rejects(bus.ping());
    broker.resume();
    await assertDelivery();
    await waitUntil(() => assert.equal(followed.size, sent.length));
  });
  await test.step("closing does not wait for a frozen broker", async () => {
    const longTimeoutBus = fixture.open({ KAFKA_REQUEST_TIMEOUT_MS: "3600000" }).bus;
    await longTimeoutBus.publish([createBusRecord("k", "1")]);
    await new Promise((resolve) =>
      // The broker is frozen during a batch, so the offset commit gets no response.
      longTimeoutBus.subscribe({
        group: "long-timeout",
        topics: [EVENT_TOPIC],
        handle: () => Promise.resolve(resolve(broker.freeze())),
      })
    );
    const publishing = assert.rejects(longTimeoutBus.publish([createBusRecord("k", "2")]));
    await Promise.all([longTimeoutBus.close(), bus.close(), publishing, following]);
  });
});

async function startCluster(size: number, properties = {}) {
  await using stack = new AsyncDisposableStack();
  const { brokers, url } = stack.use(await startKafkaCluster(size, properties));
  const { bus } = stack.use(createBusFixture({ KAFKA_BROKERS: url, ...FAST_TIMEOUT_SETTINGS }));
  const admin = new kafkajs.Kafka({ brokers: [brokers[0].url], logLevel: kafkajs.logLevel.NOTHING }).admin();
  stack.defer(admin.disconnect);
  await admin.connect();
  await waitUntil(async () => assert.equal((await admin.describeCluster()).brokers.length, size));
  const fetchPartitions = async () => (await admin.fetchTopicMetadata({ topics: [EVENT_TOPIC] })).topics[0].partitions;
  const owned = stack.move();
  return { brokers, bus, admin, fetchPartitions, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

Deno.test("a resolved publish has stored every record after a partition leader has moved", async () => {
  await using cluster = await startCluster(2);
  const { bus, admin, fetchPartitions } = cluster;
  const waitForLeaders = (leaders: number[]) =>
    waitUntil(async () => {
      const inOrder = (await fetchPartitions()).toSorted((a, b) => a.partitionId - b.partitionId);
      assert.deepEqual(inOrder.map(({ leader }) => leader), leaders);
    });
  const createAssignment = (leaders: number[]) =>
    leaders.map((leader, partition) => ({ partition, replicas: [leader] }));
  await admin.createTopics({
    waitForLeaders: false,
    topics: [{ topic: EVENT_TOPIC, replicaAssignment: createAssignment([1, 2]) }],
  });
  await waitForLeaders([1, 2]);

  const sent = [];
  async function publishOnce() {
    const batch = Array.from(
      { length: 100 },
      (_, index) => createBusRecord(`key-${index}`, String(sent.length + index)),
    );
    sent.push(...batch);
    assert.deepEqual(await bus.publish(batch), []);
  }
  await publishOnce();
  // Broker 1 accepts its previous partition of the next publish, and broker 2 rejects the one that moved to broker 1.
  await admin.alterPartitionReassignments({
    topics: [{ topic: EVENT_TOPIC, partitionAssignment: createAssignment([1, 1]) }],
  });
  await waitForLeaders([1, 1]);
  await publishOnce();
  assert.deepEqual(new Set(getRecordTexts(await readAllRecords(bus))), new Set(getRecordTexts(sent)));
});

Deno.test("a topic that is created while a broker is down still gets a replica on it", async () => {
  await using cluster = await startCluster(2, { "offsets.topic.replication.factor": 1 });
  await cluster.brokers[1].stop();
  await waitUntil(async () => assert.equal((await cluster.admin.describeCluster()).brokers.length, 1));
  await readAllRecords(cluster.bus);
  assert.deepEqual((await cluster.fetchPartitions()).map(({ replicas }) => replicas.length), [2, 2, 2]);
});

Deno.test("no topic is created before the brokers that the cluster is configured for have started", async () => {
  await using cluster = await startCluster(1, { "offsets.topic.replication.factor": 3 });
  await assert.rejects(
    cluster.bus.publish([createBusRecord("k", "1")]),
    /Cannot create topic "vehicle\..*": 3 replicas need 3 brokers\. Start the other brokers, or set KAFKA_REPLICAS/,
  );
  assert.deepEqual(await cluster.admin.listTopics(), []);
});

Deno.test("on three brokers, topics get 3 replicas and safe settings, and a publish needs 2 replicas", async () => {
  await using cluster = await startCluster(3, {
    "unclean.leader.election.enable": true,
    "log.cleanup.policy": "compact",
  });
  const { brokers, bus, admin, fetchPartitions } = cluster;
  const { assertDelivery, sent } = createTraffic(bus);
  await assertDelivery();
  assert.deepEqual((await fetchPartitions()).map(({ replicas }) => replicas.length), [3, 3, 3]);
  const expectedConfig = { "unclean.leader.election.enable": "false", "cleanup.policy": "delete" };
  const { resources: [{ configEntries }] } = await admin.describeConfigs({
    includeSynonyms: false,
    resources: [{
      type: kafkajs.ConfigResourceTypes.TOPIC,
      name: EVENT_TOPIC,
      configNames: Object.keys(expectedConfig),
    }],
  });
  assert.deepEqual(
    Object.fromEntries(configEntries.map((entry) => [entry.configName, entry.configValue])),
    expectedConfig,
  );

  await brokers[2].kill();
  await assertDelivery();
  assert.equal(new Set(getRecordTexts(await readAllRecords(bus))).size, sent.length);
  await brokers[1].stop();
  await waitUntil(() => assert.rejects(bus.publish(sent.slice(0, 1)), /in-sync replicas/));
  await brokers[1].restart();
  await assertDelivery();
});
