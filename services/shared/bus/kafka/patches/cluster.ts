// PRIVATE API: kafkajs. The bus sends its fetch and group requests through the internal Cluster and Broker.
import kafkajs, { type Broker, type Cluster, type Kafka } from "kafkajs";
import BrokerClass from "kafkajs/src/broker/index.js";
import ClusterClass from "kafkajs/src/cluster/index.js";
import ConnectionPool from "kafkajs/src/network/connectionPool.js";
import protocolErrors from "kafkajs/src/protocol/error.js";
import { requireMembers } from "./require_members.ts";

requireMembers("Cluster", ClusterClass.prototype, [
  "connect",
  "addMultipleTargetTopics",
  "refreshMetadata",
  "findTopicPartitionMetadata",
  "fetchTopicsOffset",
  "findBroker",
  "findGroupCoordinator",
]);
requireMembers("Broker", BrokerClass.prototype, ["offsetFetch", "joinGroup", "syncGroup", "heartbeat", "leaveGroup"]);
requireMembers("ConnectionPool", ConnectionPool.prototype, ["send"]);
requireMembers("protocol/error", protocolErrors, ["createErrorFromCode"]);

/** The members of a connected Broker that kafkajs leaves untyped. */
export interface BrokerInternals extends Broker {
  versions: Record<number, { minVersion: number; maxVersion: number }>;
  connectionPool: { send<Response>(protocolRequest: unknown): Promise<Response> };
}

/** Returns the kafkajs error for a Kafka error code, with `topic` added to its message. */
export function createTopicError(errorCode: number, topic: string): Error {
  const error: Error & { type: string } = protocolErrors.createErrorFromCode(errorCode);
  error.message = error.type === "TOPIC_AUTHORIZATION_FAILED"
    ? `Not authorized to access topic "${topic}"`
    : `Topic "${topic}": ${error.message}`;
  return error;
}

/** kafkajs exposes a Cluster only to partition assigners, so this creates a consumer that never joins its group. */
export function createCluster(kafka: Kafka): Cluster {
  let cluster!: Cluster;
  kafka.consumer({
    groupId: "never-joined",
    allowAutoTopicCreation: false,
    partitionAssigners: [(config) => {
      cluster = config.cluster;
      return kafkajs.PartitionAssigners.roundRobin(config);
    }],
  });
  return cluster;
}
