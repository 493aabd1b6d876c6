import type { OffsetAdmin } from "../offset_admin.ts";
import type { BusContext } from "../settings.ts";
import { createKafkaAdmin } from "./admin.ts";
import { createKafkaClientFactory, createSharedClient } from "./client.ts";
import { listOffsets, loadTopicLayout, toCommitMetadata } from "./topic_layout.ts";

export function openKafkaOffsetAdmin(context: BusContext, brokers: string[]): OffsetAdmin {
  const prefix = context.settings.KAFKA_TOPIC_PREFIX;
  const clientFactory = createKafkaClientFactory(context, brokers);
  const withAdmin = createSharedClient(clientFactory, ({ kafka }) => kafka.admin());
  const withCluster = createSharedClient(clientFactory, (client) => client.createClusterClient());
  return {
    listPartitions: createKafkaAdmin(context, clientFactory).fetchPartitionOffsets,
    findOffsetsByTime: (partitions, timeMs) =>
      withCluster(async (client) => {
        const prefixed = partitions.map((partition) => ({ ...partition, topic: prefix + partition.topic }));
        await loadTopicLayout(client, [...new Set(prefixed.map(({ topic }) => topic))]);
        const offsets = await listOffsets(client, prefixed, { fromTimestamp: timeMs });
        return offsets.map((offset, index) => offset < 0 ? partitions[index].high : offset);
      }),
    hasActiveMember: (group) =>
      withAdmin(async (admin) => (await admin.describeGroups([prefix + group])).groups[0].members.length > 0),
    // A commit without a member id is accepted only while the group is empty.
    commitOffsets: (group, partitions) =>
      withCluster(async ({ cluster }) => {
        const groupId = prefix + group;
        const coordinator = await cluster.findGroupCoordinator({ groupId });
        const topics = [...Map.groupBy(partitions, ({ topic }) => topic)].map(([topic, topicPartitions]) => ({
          topic: prefix + topic,
          partitions: topicPartitions.map((item) => ({
            partition: item.partition,
            offset: String(item.committed),
            metadata: toCommitMetadata(item),
          })),
        }));
        await coordinator.offsetCommit({ groupId, groupGenerationId: -1, memberId: "", topics });
      }),
    [Symbol.dispose]: () => clientFactory.close(),
  };
}
