// PRIVATE API: kafkajs. Replaces the Produce request encoder, so that each partition takes one "message" that contains
// a pre-encoded batch of records. Its errors also name the topic. Routing and connections stay in kafkajs.
import Encoder from "kafkajs/src/protocol/encoder.js";
import Produce from "kafkajs/src/protocol/requests/produce/index.js";
import { isPlausibleTime } from "../../../util/mod.ts";
import type { PartitionBatch } from "../partitioning.ts";
import { createTopicError } from "./cluster.ts";
import { encodeRecordBatch } from "./record_batch.ts";
import { createPatchError, requireMembers } from "./require_members.ts";

interface ProduceArguments {
  acks: number;
  timeout: number;
  topicData: { topic: string; partitions: { partition: number; messages: [PartitionBatch] }[] }[];
}

interface ProduceResponse {
  topics: { topicName: string; partitions: { errorCode: number }[] }[];
}

const NO_TRANSACTION = null;
const LAYOUT_VERSION_MAX = 7;

/** Produce versions 3 to 7 (Kafka 0.11 and later) share this layout. */
function encodeProduceRequest({ acks, timeout, topicData }: ProduceArguments): unknown {
  const request = new Encoder().writeString(NO_TRANSACTION).writeInt16(acks).writeInt32(timeout);
  request.writeInt32(topicData.length);
  for (const { topic, partitions } of topicData) {
    request.writeString(topic).writeInt32(partitions.length);
    for (const { partition, messages: [{ records }] } of partitions) {
      request.writeInt32(partition).writeBytes(encodeRecordBatch(records, getTimestampMs()));
    }
  }
  return request;
}

function parseProduceResponse(response: ProduceResponse): ProduceResponse {
  for (const { topicName, partitions } of response.topics) {
    for (const { errorCode } of partitions) if (errorCode !== 0) throw createTopicError(errorCode, topicName);
  }
  return response;
}

requireMembers("Produce", Produce, ["protocol", "versions"]);
if (Math.max(...Produce.versions) > LAYOUT_VERSION_MAX) {
  throw createPatchError(`supports Produce versions above ${LAYOUT_VERSION_MAX}, whose layout is not implemented`);
}
requireMembers("Encoder", new Encoder(), ["writeString", "writeInt16", "writeInt32", "writeBytes"]);

const { protocol } = Produce;
Produce.protocol = (version: unknown) => (call: ProduceArguments) => {
  const { request, response } = protocol(version)(call);
  return {
    request: { ...request, encode: () => Promise.try(encodeProduceRequest, call) },
    response: { ...response, parse: parseProduceResponse },
  };
};

/** -1 means no timestamp, with which a CreateTime topic expires a segment by its modification time. */
function getTimestampMs(): number {
  const nowMs = Date.now();
  return isPlausibleTime(nowMs) ? nowMs : -1;
}
