// PRIVATE API: kafkajs. Its consumer owns the fetch loop and the offsets, so the bus sends the group requests itself.
import type { Buffer } from "node:buffer";
import kafkajs, { type Cluster, type GroupMember as AssignerMember, type Logger } from "kafkajs";
import OffsetCommit from "kafkajs/src/protocol/requests/offsetCommit/index.js";
import { DAY_MS } from "../../../util/mod.ts";
import { type BrokerInternals, createTopicError } from "./cluster.ts";
import { requireMembers } from "./require_members.ts";

export interface CommittedOffset {
  topic: string;
  partition: number;
  /** Negative if the group has none. */
  offset: number;
  metadata: string;
}

export interface GroupMember {
  /** Joins or rejoins the group, and returns the assigned partitions by topic. */
  join(): Promise<Record<string, number[]>>;
  heartbeat(): Promise<unknown>;
  commit(offsets: readonly CommittedOffset[]): Promise<void>;
  leave(): Promise<void>;
}

interface Coordinator extends BrokerInternals {
  joinGroup(request: object): Promise<
    { generationId: number; leaderId: string; memberId: string; members: AssignerMember[] }
  >;
  syncGroup(request: object): Promise<{ memberAssignment: Buffer }>;
  heartbeat(request: object): Promise<unknown>;
  leaveGroup(request: object): Promise<unknown>;
}

interface CommitResponse {
  responses: { topic: string; partitions: { errorCode: number }[] }[];
}

const COMMIT_API_KEY = 8;
/** The last version with a retention time. Later ones let Kafka drop a stopped group's offsets after 7 days. */
const COMMIT_VERSION_MAX = 4;
const OFFSET_RETENTION_MS = 3650 * DAY_MS;
const REBALANCE_TIMEOUT_MS = 60_000;

requireMembers("OffsetCommit", OffsetCommit, ["protocol"]);

export function createGroupMember(
  cluster: Cluster,
  options: { groupId: string; topics: string[]; sessionTimeoutMs: number; logger: Logger },
): GroupMember {
  const { groupId, topics, sessionTimeoutMs, logger } = options;
  const assigner = kafkajs.PartitionAssigners.roundRobin({ cluster, groupId, logger });
  let coordinator: Coordinator;
  let memberId = "";
  let generationId = -1;

  async function join(): Promise<Record<string, number[]>> {
    coordinator = await cluster.findGroupCoordinator({ groupId }) as Coordinator;
    const joined = await coordinator.joinGroup({
      groupId,
      memberId,
      sessionTimeout: sessionTimeoutMs,
      rebalanceTimeout: REBALANCE_TIMEOUT_MS,
      groupProtocols: [assigner.protocol({ topics })],
    });
    ({ memberId, generationId } = joined);
    await cluster.refreshMetadata();
    const isLeader = joined.leaderId === memberId;
    const groupAssignment = isLeader ? await assigner.assign({ members: joined.members, topics }) : [];
    const { memberAssignment } = await coordinator.syncGroup({ groupId, generationId, memberId, groupAssignment });
    return kafkajs.AssignerProtocol.MemberAssignment.decode(memberAssignment)?.assignment ?? {};
  }

  async function commit(offsets: readonly CommittedOffset[]): Promise<void> {
    const version = Math.min(COMMIT_VERSION_MAX, coordinator.versions[COMMIT_API_KEY].maxVersion);
    const { request, response } = OffsetCommit.protocol({ version })({
      groupId,
      groupGenerationId: generationId,
      memberId,
      retentionTime: OFFSET_RETENTION_MS,
      topics: [...Map.groupBy(offsets, ({ topic }) => topic)].map(([topic, partitions]) => ({ topic, partitions })),
    });
    const { responses } = await coordinator.connectionPool.send<CommitResponse>({
      request,
      response: { ...response, parse: (decoded: unknown) => decoded },
    });
    for (const { topic, partitions } of responses) {
      for (const { errorCode } of partitions) if (errorCode !== 0) throw createTopicError(errorCode, topic);
    }
  }

  return {
    join,
    commit,
    heartbeat: () => coordinator.heartbeat({ groupId, memberId, groupGenerationId: generationId }),
    async leave() {
      if (memberId) await coordinator.leaveGroup({ groupId, memberId });
    },
  };
}

export async function fetchCommittedOffsets(
  cluster: Cluster,
  groupId: string,
  partitions: readonly { topic: string; partition: number }[],
): Promise<CommittedOffset[]> {
  const coordinator = await cluster.findGroupCoordinator({ groupId });
  const topics = [...Map.groupBy(partitions, ({ topic }) => topic)].map(([topic, topicPartitions]) => ({
    topic,
    partitions: topicPartitions.map(({ partition }) => ({ partition, offset: "" })),
  }));
  const { responses } = await coordinator.offsetFetch({ groupId, topics });
  return responses.flatMap(({ topic, partitions }) =>
    partitions.map(({ partition, offset, metadata }: { partition: number; offset: string; metadata?: string }) => (
      { topic, partition, offset: Number(offset), metadata: metadata ?? "" }
    ))
  );
}
