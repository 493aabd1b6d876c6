// The identity, partitions and offsets of topics. Every topic name here includes KAFKA_TOPIC_PREFIX.
import type { ClusterClient } from "./client.ts";
import type { TopicDescription } from "./patches/describe_topics.ts";

export interface TopicPartition {
  topic: string;
  /** See `TopicDescription.id`. An offset is valid only in the topic that has this id. */
  topicId: string;
  partition: number;
}

export interface PartitionOffsets extends TopicPartition {
  low: number;
  high: number;
  /** Negative if the group has no offset in this topic. */
  committed: number;
}

export type OffsetQuery = { fromBeginning: boolean } | { fromTimestamp: number };

/** A topic was deleted, created again or given more partitions, so its offsets must be resolved again. */
export class TopicChangedError extends Error {}

const COMMIT_METADATA_PREFIX = "topic_id=";

/** The metadata of a committed offset. It is a stored format. */
export const toCommitMetadata = ({ topicId }: TopicPartition): string => topicId && COMMIT_METADATA_PREFIX + topicId;

export const getPartitionKey = ({ topic, partition }: Omit<TopicPartition, "topicId">): string =>
  `${topic}/${partition}`;

/** Identifies the sequence that an offset belongs to. Unlike the partition key, it changes when a topic is recreated. */
export const getOffsetKey = (source: TopicPartition): string => `${source.topicId}/${getPartitionKey(source)}`;

/** The state of some topics at one time. */
export interface TopicLayout {
  partitions: TopicPartition[];
  /** Throws a `TopicChangedError` if the topics differ from this layout. */
  verify(): Promise<void>;
}

export async function loadTopicLayout({ cluster, patches }: ClusterClient, topics: string[]): Promise<TopicLayout> {
  const descriptions = await patches.describeTopics(cluster, topics);
  for (const { error } of descriptions) if (error) throw error;
  await cluster.addMultipleTargetTopics(topics);
  await cluster.refreshMetadata();
  const isUnchanged = ({ topic, id, partitionCount }: TopicDescription) =>
    descriptions.some((loaded) =>
      loaded.topic === topic && loaded.id === id && loaded.partitionCount === partitionCount
    );
  return {
    partitions: descriptions.flatMap(({ topic, id, partitionCount }) =>
      Array.from({ length: partitionCount }, (_, partition) => ({ topic, topicId: id, partition }))
    ),
    async verify() {
      const changed = (await patches.describeTopics(cluster, topics)).find((current) => !isUnchanged(current));
      if (changed) throw new TopicChangedError(`Topic "${changed.topic}" was deleted or has new partitions`);
    },
  };
}

/** Returns the offset that `query` selects in each of `partitions`, or -1 if no record is that recent. */
export async function listOffsets(
  { cluster }: ClusterClient,
  partitions: readonly TopicPartition[],
  query: OffsetQuery,
): Promise<number[]> {
  const topics = await cluster.fetchTopicsOffset(
    [...Map.groupBy(partitions, ({ topic }) => topic)].map(([topic, partitions]) => ({ topic, partitions, ...query })),
  );
  const offsets = new Map(
    topics.flatMap(({ topic, partitions }) =>
      partitions.map(({ partition, offset }) => [getPartitionKey({ topic, partition }), Number(offset)] as const)
    ),
  );
  return partitions.map(getPartitionKey).map((key) => {
    if (!offsets.has(key)) throw new Error(`ListOffsets response lacks partition ${key}`);
    return offsets.get(key)!;
  });
}

/** An offset that was committed for a deleted topic of the same name is ignored. One without a topic id is used. */
export async function fetchGroupOffsets(
  client: ClusterClient,
  groupId: string,
  partitions: readonly TopicPartition[],
): Promise<PartitionOffsets[]> {
  if (partitions.length === 0) return [];
  const lows = await listOffsets(client, partitions, { fromBeginning: true });
  const highs = await listOffsets(client, partitions, { fromBeginning: false });
  // Read the committed offsets last, so that a stale value is never mistaken for an expired one.
  const commits = await client.patches.fetchCommittedOffsets(client.cluster, groupId, partitions);
  const commitsByKey = new Map(commits.map((commit) => [getPartitionKey(commit), commit]));
  return partitions.map((partition, index) => {
    const { offset = -1, metadata = "" } = commitsByKey.get(getPartitionKey(partition)) ?? {};
    const isOtherTopic = metadata.startsWith(COMMIT_METADATA_PREFIX) && metadata !== toCommitMetadata(partition);
    return { ...partition, low: lows[index], high: highs[index], committed: isOtherTopic ? -1 : offset };
  });
}
