import type { Admin } from "kafkajs";
import { DAY_MS } from "../../util/mod.ts";
import { TOPIC_MESSAGE_MAX_BYTES } from "../limits.ts";
import type { BusContext } from "../settings.ts";
import { hasKafkaErrorType } from "./client.ts";

const REPLICAS_MAX = 3;
const IN_SYNC_REPLICAS_MAX = 2;
/** The config resource type of a broker in Kafka's DescribeConfigs request. */
const BROKER_RESOURCE = 4;

type CreationFailure = Error & { topic: string };

/** The brokers' `offsets.topic.replication.factor` shows the cluster's intended size before all of them have started. */
async function fetchMinReplicas(admin: Admin): Promise<number> {
  const { brokers } = await admin.describeCluster();
  const configNames = ["offsets.topic.replication.factor"];
  const described = await admin.describeConfigs({
    resources: [{ type: BROKER_RESOURCE, name: String(brokers[0].nodeId), configNames }],
    includeSynonyms: false,
  }).catch((error) => {
    // Hosted clusters often deny this request.
    if (error.name !== "KafkaJSProtocolError") throw error;
  });
  const intendedCount = Number(described?.resources[0].configEntries[0]?.configValue) || 1;
  return Math.min(REPLICAS_MAX, Math.max(brokers.length, intendedCount));
}

/** Returns the failures other than a topic that exists already. */
async function requestTopics(
  { settings, log }: BusContext,
  admin: Admin,
  topics: string[],
  replicas: number,
): Promise<CreationFailure[]> {
  const configEntries = Object.entries({
    "min.insync.replicas": Math.min(IN_SYNC_REPLICAS_MAX, replicas),
    "retention.ms": settings.BUS_RETENTION_DAYS * DAY_MS,
    "max.message.bytes": TOPIC_MESSAGE_MAX_BYTES,
    // Cluster defaults could compact a vehicle's records to its last one, or recompress with an unsupported codec.
    "cleanup.policy": "delete",
    "compression.type": "producer",
    // They could also elect a leader that lacks acknowledged records.
    "unclean.leader.election.enable": false,
    // With the publisher's time, its wrong clock would expire records early or make the broker reject them.
    "message.timestamp.type": "LogAppendTime",
  }).map(([name, value]) => ({ name, value: String(value) }));
  const topicConfig = { numPartitions: settings.KAFKA_PARTITIONS, replicationFactor: replicas, configEntries };
  try {
    // `waitForLeaders` fails on KRaft, where a new topic is briefly unknown.
    const created = await admin.createTopics({
      topics: topics.map((topic) => ({ topic, ...topicConfig })),
      waitForLeaders: false,
      timeout: settings.KAFKA_REQUEST_TIMEOUT_MS,
    });
    if (created) log.info("kafka_topics_created", { topics, partitions: settings.KAFKA_PARTITIONS, replicas });
    return [];
  } catch (error) {
    if (!(error instanceof Error && "errors" in error)) throw error;
    return (error.errors as CreationFailure[]).filter((failure) => !hasKafkaErrorType(failure, "TOPIC_ALREADY_EXISTS"));
  }
}

/** Creates `topics`, and returns those that this user may not create. One denied topic does not affect the others. */
export async function createTopics(context: BusContext, admin: Admin, topics: string[]): Promise<string[]> {
  const { KAFKA_REPLICAS } = context.settings;
  const minReplicas = KAFKA_REPLICAS || await fetchMinReplicas(admin);
  // Kafka also places replicas on registered brokers that are down, which its metadata omits.
  for (let replicas = KAFKA_REPLICAS || REPLICAS_MAX;; replicas--) {
    const failures = await requestTopics(context, admin, topics, replicas);
    const failure = failures.find((candidate) => !hasKafkaErrorType(candidate, "TOPIC_AUTHORIZATION_FAILED"));
    if (!failure) return failures.map(({ topic }) => topic);
    const lacksBrokers = hasKafkaErrorType(failure, "INVALID_REPLICATION_FACTOR");
    if (lacksBrokers && replicas > minReplicas) continue;
    const cause = lacksBrokers
      ? `${replicas} replicas need ${replicas} brokers. Start the other brokers, or set KAFKA_REPLICAS`
      : failure.message;
    throw new Error(`Cannot create topic "${failure.topic}": ${cause}`, { cause: failure });
  }
}
