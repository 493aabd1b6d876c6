// kafkajs with its patches applied. The bus imports this module dynamically, so the embedded bus never loads it.
import kafkajs from "kafkajs";
import "./patches/produce_request.ts";
import "./patches/request_queue.ts";

export { decompressBatch } from "./compression.ts";
export { createCluster } from "./patches/cluster.ts";
export { describeTopics } from "./patches/describe_topics.ts";
export { fetchPartitions } from "./patches/fetch_request.ts";
export { createGroupMember, fetchCommittedOffsets } from "./patches/group_member.ts";
export { kafkajs };
