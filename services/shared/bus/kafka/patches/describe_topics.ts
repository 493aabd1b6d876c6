// PRIVATE API: kafkajs. Its Metadata request has no topic ids, and its errors do not name the topic.
import { Buffer } from "node:buffer";
import type { Cluster } from "kafkajs";
import BrokerPool from "kafkajs/src/cluster/brokerPool.js";
import Decoder from "kafkajs/src/protocol/decoder.js";
import Encoder from "kafkajs/src/protocol/encoder.js";
import Metadata from "kafkajs/src/protocol/requests/metadata/index.js";
import { type BrokerInternals, createTopicError } from "./cluster.ts";
import { requireMembers } from "./require_members.ts";

export interface TopicDescription {
  topic: string;
  /** Differs between a deleted topic and a new one of the same name. Empty before Kafka 2.8. */
  id: string;
  partitionCount: number;
  /** Set if the topic is missing or inaccessible. */
  error: Error | undefined;
}

interface TopicMetadata {
  topicErrorCode: number;
  topic: string;
  topicId?: string;
  partitionMetadata: unknown[];
}

const API_KEY = 3;
const TOPIC_ID_VERSION = 10;
const FALLBACK_VERSION = 4;
const UUID_BYTES = 16;
const NO_TAGGED_FIELDS = 0;

requireMembers("BrokerPool", BrokerPool.prototype, ["findConnectedBroker"]);
requireMembers("Decoder", Decoder.prototype, ["readUVarIntArray", "readUVarIntString", "readTaggedFields", "forward"]);
requireMembers("Encoder", Encoder.prototype, ["writeUVarInt", "writeUVarIntString", "writeBuffer"]);

/** The request and the response both begin with the tagged fields of their header, which kafkajs does not handle. */
function encodeRequest(topics: readonly string[]): unknown {
  const request = new Encoder().writeUVarInt(NO_TAGGED_FIELDS).writeUVarInt(topics.length + 1);
  for (const topic of topics) {
    request.writeBuffer(Buffer.alloc(UUID_BYTES)).writeUVarIntString(topic).writeUVarInt(NO_TAGGED_FIELDS);
  }
  // No automatic topic creation, and no authorized operations of the cluster or of the topics.
  return request.writeBoolean(false).writeBoolean(false).writeBoolean(false).writeUVarInt(NO_TAGGED_FIELDS);
}

function decodeResponse(bytes: Buffer): { topicMetadata: TopicMetadata[] } {
  const decoder = new Decoder(bytes);
  function skipBroker(): void {
    const [_nodeId, _host] = [decoder.readInt32(), decoder.readUVarIntString()];
    const [_port, _rack] = [decoder.readInt32(), decoder.readUVarIntString()];
    decoder.readTaggedFields();
  }
  function skipPartition(): void {
    // The error code, index, leader and leader epoch, then the three replica lists.
    decoder.forward(2 + 3 * 4);
    for (let index = 0; index < 3; index++) decoder.readUVarIntArray(() => decoder.readInt32());
    decoder.readTaggedFields();
  }
  function readTopic(): TopicMetadata {
    const [topicErrorCode, topic] = [decoder.readInt16(), decoder.readUVarIntString()];
    const id = bytes.subarray(decoder.offset, decoder.offset + UUID_BYTES);
    decoder.forward(UUID_BYTES);
    const [_isInternal, partitionMetadata] = [decoder.readBoolean(), decoder.readUVarIntArray(skipPartition)];
    const [_authorizedOperations, _tags] = [decoder.readInt32(), decoder.readTaggedFields()];
    return { topicErrorCode, topic, topicId: id.some(Boolean) ? id.toString("base64url") : "", partitionMetadata };
  }
  const [_tags, _throttleMs] = [decoder.readTaggedFields(), decoder.readInt32()];
  decoder.readUVarIntArray(skipBroker);
  const [_clusterId, _controllerId] = [decoder.readUVarIntString(), decoder.readInt32()];
  return { topicMetadata: decoder.readUVarIntArray(readTopic) };
}

/** Requests the current state of `topics` from a broker, bypassing the cluster's metadata cache. */
export async function describeTopics(cluster: Cluster, topics: readonly string[]): Promise<TopicDescription[]> {
  const { brokerPool } = cluster as Cluster & { brokerPool: { findConnectedBroker(): Promise<BrokerInternals> } };
  const broker = await brokerPool.findConnectedBroker();
  let { request, response } = Metadata.protocol({ version: FALLBACK_VERSION })({
    topics,
    allowAutoTopicCreation: false,
  });
  if (broker.versions[API_KEY].maxVersion >= TOPIC_ID_VERSION) {
    request = { ...request, apiVersion: TOPIC_ID_VERSION, encode: () => encodeRequest(topics) };
    response = { decode: decodeResponse };
  }
  const { topicMetadata } = await broker.connectionPool.send<{ topicMetadata: TopicMetadata[] }>({
    request,
    response: { ...response, parse: (decoded: unknown) => decoded },
  });
  return topicMetadata.map(({ topicErrorCode, topic, topicId = "", partitionMetadata }) => ({
    topic,
    id: topicId,
    partitionCount: partitionMetadata.length,
    error: topicErrorCode === 0 ? undefined : createTopicError(topicErrorCode, topic),
  }));
}
