import type { Admin, ITopicMetadata } from "kafkajs";
import { DEAD_LETTER_TOPIC, EVENT_TOPICS, RAW_TOPICS } from "../../../contracts/topics.ts";
import { hasKafkaErrorType, TOPIC_MESSAGE_MAX_BYTES } from "../../shared/bus/mod.ts";
import { type DoctorFinding, reportFailure, reportOk, reportSkip, reportWarning } from "./finding.ts";

/** The config resource type of a topic in Kafka's DescribeConfigs request. */
const TOPIC_RESOURCE = 2;

interface TopicConfigRule {
  setting: string;
  expectedValue: string | number;
  isUnsafe(value: string, replicas: number): boolean;
  createFinding: typeof reportWarning;
  effect: string;
}

/** Topics that the services create satisfy these rules. A topic that an operator created has the cluster defaults. */
const RULES: TopicConfigRule[] = [{
  setting: "cleanup.policy",
  expectedValue: "delete",
  isUnsafe: (value) => value.includes("compact"),
  createFinding: reportFailure,
  effect: "Compaction would remove all but each vehicle's last record",
}, {
  setting: "unclean.leader.election.enable",
  expectedValue: "false",
  isUnsafe: (value, replicas) => replicas > 1 && value === "true",
  createFinding: reportFailure,
  effect: "A replica that lacks acknowledged records could become the leader",
}, {
  setting: "message.timestamp.type",
  expectedValue: "LogAppendTime",
  isUnsafe: (value) => value !== "LogAppendTime",
  createFinding: reportWarning,
  effect: "A wrong clock on a gateway could expire its records early or make Kafka reject them",
}, {
  setting: "min.insync.replicas",
  expectedValue: 2,
  isUnsafe: (value, replicas) => replicas > 1 && Number(value) < 2,
  createFinding: reportWarning,
  effect: "A record could be acknowledged while only one broker has it",
}, {
  setting: "max.message.bytes",
  expectedValue: TOPIC_MESSAGE_MAX_BYTES,
  isUnsafe: (value) => Number(value) < TOPIC_MESSAGE_MAX_BYTES,
  createFinding: reportWarning,
  effect: "A large frame would lose its decoded payload or become a dead letter",
}];

export async function checkTopics(admin: Admin, prefix: string): Promise<DoctorFinding[]> {
  const expectedTopics = [...EVENT_TOPICS, ...RAW_TOPICS, DEAD_LETTER_TOPIC].map((topic) => prefix + topic);
  // A metadata request for a missing topic could auto-create it with the cluster defaults.
  const existing = new Set(await admin.listTopics());
  const { present = [], absent = [] } = Object.groupBy(
    expectedTopics,
    (topic) => existing.has(topic) ? "present" : "absent",
  );
  const fix = "Start a service, which creates them, or correct KAFKA_TOPIC_PREFIX.";
  if (present.length === 0) return [reportWarning("The topics do not exist yet.", fix)];
  const { topics } = await admin.fetchTopicMetadata({ topics: present });
  const topicFinding = absent.length > 0
    ? reportWarning(`${absent.join(", ")} do not exist yet, or this user may not describe them.`, fix)
    : checkReplicas(topics);
  return [topicFinding, ...await checkTopicConfigs(admin, topics)];
}

function checkReplicas(topics: ITopicMetadata[]): DoctorFinding {
  const partitions = topics.flatMap((topic) => topic.partitions);
  const underReplicatedCount = partitions.filter(({ isr, replicas }) => isr.length < replicas.length).length;
  if (underReplicatedCount > 0) {
    return reportWarning(
      `${underReplicatedCount} of ${partitions.length} partitions are under-replicated.`,
      "Restart the unavailable broker.",
    );
  }
  if (partitions.some(({ replicas }) => replicas.length === 1)) {
    return reportWarning(
      "Records are stored on only one broker.",
      "Run three brokers, and give the topics three replicas.",
    );
  }
  return reportOk(`All ${partitions.length} partitions have every replica in sync.`);
}

async function checkTopicConfigs(admin: Admin, topics: ITopicMetadata[]): Promise<DoctorFinding[]> {
  const replicas = new Map(topics.map(({ name, partitions }) => [name, partitions[0].replicas.length]));
  const configNames = RULES.map(({ setting }) => setting);
  const resources = topics.map(({ name }) => ({ type: TOPIC_RESOURCE, name, configNames }));
  const described = await admin.describeConfigs({ resources, includeSynonyms: false }).catch((error) => {
    if (!hasKafkaErrorType(error, "TOPIC_AUTHORIZATION_FAILED")) throw error;
  });
  if (!described) return [reportSkip("This user may not read the topics' settings, which requires DescribeConfigs.")];
  return RULES.flatMap(({ setting, expectedValue, isUnsafe, createFinding, effect }) => {
    const unsafeTopics = described.resources.filter(({ resourceName, configEntries }) =>
      configEntries.some((entry) =>
        entry.configName === setting && isUnsafe(entry.configValue, replicas.get(resourceName)!)
      )
    );
    const names = unsafeTopics.map(({ resourceName }) => resourceName).sort().join(", ");
    if (unsafeTopics.length === 0) return [];
    return [createFinding(`${effect}, on ${names}.`, `Set ${setting}=${expectedValue} there.`)];
  });
}
