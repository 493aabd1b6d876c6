// Measures the relay's CPU time per frame on a real broker, and the Kafka client's share of it.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { compatibilityPartitioner, ProduceAcks, Producer } from "@platformatic/kafka";
import { getEventTopic, getRawTopic } from "../../contracts/mod.ts";
import { splitIntoBatches } from "../../services/shared/bus/limits.ts";
import { type Bus, openBus } from "../../services/shared/bus/mod.ts";
import { withPublish } from "../../tests/support/bus.ts";
import { startKafka } from "../infra/mod.ts";
import { measureCpuMicrosPerItem } from "./consumer.ts";
import { createPopulatedArchive } from "./populated_archive.ts";
import { readCpuSeconds } from "./servers.ts";

const FRAMES = 100_000;
const ROUNDS = 3;
const TOPICS = [getRawTopic("JT808"), getEventTopic("JT808")];
const NO_CLIENT = "no client";

/** Uses the same batches, keys, partitions, acks and compression as the bus. Its zstd level is fixed at 3, not 1. */
function createPlatformaticProducer(broker: string) {
  const producer = new Producer({
    clientId: "bench",
    bootstrapBrokers: [broker],
    acks: ProduceAcks.ALL,
    compression: "zstd",
    partitioner: compatibilityPartitioner,
  });
  const publish: Bus["publish"] = async (records) => {
    const { batches, rejected } = splitIntoBatches(records);
    for (const batch of batches) {
      const messages = batch.map(({ topic, key, value }) => ({
        topic,
        key: Buffer.from(key),
        value: Buffer.from(value.buffer, value.byteOffset, value.length),
      }));
      await producer.send({ messages });
    }
    return rejected;
  };
  return { publish, [Symbol.asyncDispose]: () => producer.close() };
}

const discardRecords: Bus["preparePublish"] = (records) => {
  Iterator.from(records).forEach(() => {});
  return () => Promise.resolve([]);
};

export async function runRelayKafkaBenchmark(): Promise<void> {
  await using kafka = await startKafka();
  using archive = await createPopulatedArchive(FRAMES, { KAFKA_BROKERS: kafka.url });
  await using stack = new AsyncDisposableStack();
  const bus = stack.adopt(openBus(archive.context), (openedBus) => openedBus.close());
  // The product's bus runs first, because it creates the topics.
  const clients: Record<string, Bus> = {
    kafkajs: bus,
    "@platformatic/kafka": withPublish(bus, stack.use(createPlatformaticProducer(kafka.url)).publish),
    [NO_CLIENT]: { ...bus, preparePublish: discardRecords },
  };

  async function measureClient(client: string) {
    const [recordsBefore, brokerBefore] = [await bus.getLag("bench", TOPICS), readCpuSeconds(kafka.pid)];
    const relayMicros = await measureCpuMicrosPerItem(FRAMES, () => archive.relayTo(clients[client]));
    const brokerMicros = (readCpuSeconds(kafka.pid) - brokerBefore) / FRAMES * 1e6;
    const receivedCount = await bus.getLag("bench", TOPICS) - recordsBefore;
    assert.equal(receivedCount, client === NO_CLIENT ? 0 : 2 * FRAMES, `record count received from ${client}`);
    return { client, relayMicros, brokerMicros };
  }

  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) for (const client in clients) rounds.push(await measureClient(client));
  const byCost = rounds.toSorted((a, b) => a.relayMicros - b.relayMicros);
  const getBestRound = (client: string) => byCost.find((round) => round.client === client)!;
  console.log(`CPU per frame, which is two records: the best of ${ROUNDS} rounds of ${FRAMES} frames`);
  console.table(
    Object.keys(clients).map(getBestRound).map(({ client, relayMicros, brokerMicros }) => {
      const clientMicros = relayMicros - getBestRound(NO_CLIENT).relayMicros;
      return {
        client,
        "relay µs": relayMicros,
        "client µs": Number(clientMicros.toFixed(1)),
        "client %": Math.round(100 * clientMicros / relayMicros),
        "broker µs": Number(brokerMicros.toFixed(1)),
      };
    }),
  );
}
