import { DEAD_LETTER_TOPIC, EVENT_TOPICS, RAW_TOPICS } from "../../../../contracts/topics.ts";
import { computeBackoffMs, delay } from "../../util/mod.ts";
import type { BusContext } from "../settings.ts";
import { createSharedClient, hasKafkaErrorType, type KafkaClientFactory, toKafkaError } from "./client.ts";
import { createTopics } from "./topic_creation.ts";
import { fetchGroupOffsets, listOffsets, loadTopicLayout, type PartitionOffsets } from "./topic_layout.ts";

const PRODUCT_TOPICS = [...EVENT_TOPICS, ...RAW_TOPICS, DEAD_LETTER_TOPIC];

/** Manages topics and reads offsets. Callers pass names without `KAFKA_TOPIC_PREFIX`. */
export function createKafkaAdmin(context: BusContext, clientFactory: KafkaClientFactory) {
  const { settings } = context;
  const prefix = settings.KAFKA_TOPIC_PREFIX;
  const withAdmin = createSharedClient(clientFactory, ({ kafka }) => kafka.admin());
  const withCluster = createSharedClient(clientFactory, (client) => client.createClusterClient());
  const knownTopics = new Set<string>();

  /** Retries `operation` while a topic, or the cluster's first group coordinator, is still being created. */
  async function retryUntilReady<Result>(operation: () => Promise<Result>): Promise<Result> {
    const deadlineMs = performance.now() + settings.KAFKA_REQUEST_TIMEOUT_MS;
    for (let attempt = 0;; attempt++) {
      try {
        return await operation();
      } catch (error) {
        if (!isNotReadyError(error) || performance.now() > deadlineMs) throw error;
        await delay(computeBackoffMs(attempt, 50, 500));
      }
    }
  }

  /**
   * Creates the missing topics among `topics`, and throws if one of them is inaccessible. The other `PRODUCT_TOPICS` are
   * created too, if this user may. An existing topic is never altered.
   */
  async function ensureTopics(topics: Iterable<string>): Promise<void> {
    const required = [...new Set(topics)].filter((topic) => !knownTopics.has(topic));
    if (required.length === 0) return;
    const requiredNames = required.map((topic) => prefix + topic);
    const names = [...new Set([...requiredNames, ...PRODUCT_TOPICS.map((topic) => prefix + topic)])];
    const descriptions = await withCluster(({ cluster, patches }) => patches.describeTopics(cluster, names));
    for (const { topic, error } of descriptions) {
      if (requiredNames.includes(topic) && isAuthorizationError(error)) throw toKafkaError(error);
    }
    const missing = descriptions.filter(({ error }) => hasKafkaErrorType(error, "UNKNOWN_TOPIC_OR_PARTITION"))
      .map(({ topic }) => topic);
    if (missing.length > 0) {
      const denied = await withAdmin((admin) => createTopics(context, admin, missing));
      const deniedName = denied.find((topic) => requiredNames.includes(topic));
      if (deniedName) throw new Error(`Kafka: Topic "${deniedName}" does not exist, and this user may not create it`);
    }
    // Also for a topic that another service has just created: a request that fails on one partition is resent whole.
    await waitForLeaders(requiredNames);
    for (const topic of required) knownTopics.add(topic);
  }

  const waitForLeaders = (names: string[]) =>
    withCluster((client) =>
      retryUntilReady(async () =>
        listOffsets(client, (await loadTopicLayout(client, names)).partitions, { fromBeginning: false })
      )
    );

  /** The topic names in the result have no prefix either. */
  async function fetchPartitionOffsets(group: string, topics: readonly string[]): Promise<PartitionOffsets[]> {
    await ensureTopics(topics);
    const partitions = await withCluster((client) =>
      retryUntilReady(async () => {
        const layout = await loadTopicLayout(client, topics.map((topic) => prefix + topic));
        return await fetchGroupOffsets(client, prefix + group, layout.partitions);
      })
    ).catch((error) => {
      knownTopics.clear();
      throw error;
    });
    return partitions.map((partition) => ({ ...partition, topic: partition.topic.slice(prefix.length) }));
  }

  return {
    ensureTopics,
    retryUntilReady,
    fetchPartitionOffsets,
    /** Call after a failure, which may have been caused by a deleted topic. */
    clearTopicCache: () => knownTopics.clear(),
    ping: () => withAdmin(async (admin) => void await admin.describeCluster()),
  };
}

export type KafkaAdmin = ReturnType<typeof createKafkaAdmin>;

const isAuthorizationError = (error: unknown) => hasKafkaErrorType(error, "TOPIC_AUTHORIZATION_FAILED");

function isNotReadyError(error: unknown): boolean {
  return (error instanceof Error && error.name === "KafkaJSGroupCoordinatorNotFound") || hasKafkaErrorType(
    error,
    "UNKNOWN_TOPIC_OR_PARTITION",
    "LEADER_NOT_AVAILABLE",
    "NOT_LEADER_FOR_PARTITION",
    "GROUP_COORDINATOR_NOT_AVAILABLE",
    "GROUP_LOAD_IN_PROGRESS",
    "NOT_COORDINATOR_FOR_GROUP",
  );
}
