import type { Bus } from "../bus.ts";
import type { BusContext } from "../settings.ts";
import { createSubscriptions } from "../subscriptions.ts";
import { createKafkaAdmin } from "./admin.ts";
import { runKafkaConsumer } from "./consumer.ts";
import { createKafkaPublisher } from "./producer.ts";
import { readKafkaRecords } from "./reader.ts";
import { createKafkaClientFactory } from "./client.ts";
import { getOffsetKey } from "./topic_layout.ts";

/** The Kafka implementation of `Bus`. kafkajs is loaded, and connections are opened, on first use. */
export function openKafkaBus(context: BusContext, brokers: string[]): Bus {
  const clientFactory = createKafkaClientFactory(context, brokers);
  const admin = createKafkaAdmin(context, clientFactory);
  const subscriptions = createSubscriptions();
  const closing = new AbortController();
  const preparePublish = createKafkaPublisher(context, clientFactory, admin);
  return {
    preparePublish,
    publish: async (records) => await preparePublish(records)(),
    subscribe: (options) =>
      subscriptions.start((signal) => runKafkaConsumer(context, clientFactory, admin, options, signal)),
    read: (options) => readKafkaRecords(context, clientFactory, admin, options, closing.signal),
    async getLag(group, topics) {
      const partitions = await admin.fetchPartitionOffsets(group, topics);
      return partitions.reduce(
        (sum, { low, high, committed }) => sum + Math.max(0, high - Math.max(low, committed)),
        0,
      );
    },
    async captureEndOffsets(group, topics) {
      const partitions = await admin.fetchPartitionOffsets(group, topics);
      const endOffsets = new Map(partitions.map((offsets) => [getOffsetKey(offsets), offsets.high]));
      return async () =>
        (await admin.fetchPartitionOffsets(group, topics)).every((offsets) =>
          Math.max(offsets.low, offsets.committed) >= (endOffsets.get(getOffsetKey(offsets)) ?? 0)
        );
    },
    ping: admin.ping,
    async close() {
      closing.abort();
      await subscriptions.stopAll();
      clientFactory.close();
    },
  };
}
