// Faults that keep Kafka available but change partition leaders, so that the clients' metadata is stale.
import type { Admin, PartitionMetadata } from "kafkajs";
import { getEventTopic, getRawTopic } from "../../../contracts/mod.ts";
import { kafkajs } from "../../../services/shared/bus/kafka/library.ts";
import type { KafkaCluster } from "../../infra/kafka_cluster.ts";
import { CHAOS_SOURCES } from "../checker/fleet.ts";
import type { FaultContext, FaultInjector } from "./context.ts";

type Partition = PartitionMetadata & { topic: string };

const TOPICS = CHAOS_SOURCES.flatMap((source) => [getEventTopic(source), getRawTopic(source)]);

const getCluster = ({ harness }: FaultContext) => harness.servers!.kafka as KafkaCluster;

/** Uses a new admin client for each call, because a previous one may be connected to a stopped broker. */
export async function withAdmin<Result>(
  context: FaultContext,
  action: (admin: Admin) => Promise<Result>,
): Promise<Result> {
  // The controller, which is never stopped alone, is listed last.
  const config = {
    brokers: context.harness.servers!.kafka.url.split(",").slice(-1),
    logLevel: kafkajs.logLevel.NOTHING,
  };
  const admin = new kafkajs.Kafka(config).admin();
  await admin.connect();
  return await action(admin).finally(admin.disconnect);
}

async function fetchPartitions(context: FaultContext): Promise<Partition[]> {
  const { topics } = await withAdmin(context, (admin) => admin.fetchTopicMetadata({ topics: TOPICS }));
  return topics.flatMap(({ name, partitions }) => partitions.map((partition) => ({ topic: name, ...partition })));
}

const waitForAllPartitions = (
  context: FaultContext,
  description: string,
  predicate: (partition: Partition) => boolean,
) =>
  context.waitUntil(
    description,
    () => fetchPartitions(context).then((partitions) => partitions.every(predicate) && partitions, () => undefined),
  );

const waitUntilInSync = (context: FaultContext) =>
  waitForAllPartitions(
    context,
    "every replica to be in sync, under its preferred leader",
    ({ isr, leader, replicas }) => isr.length === replicas.length && leader === replicas[0],
  );

async function waitUntilPublishing({ harness, waitUntil }: FaultContext): Promise<void> {
  for (const { name, archive } of harness.gateways) {
    const sequence = archive.getNewestSequence();
    await waitUntil(`${name} to publish a new segment`, () => archive.readCheckpoint().sequence > sequence);
  }
}

const createBrokerLossFault = (stopMethod: "stop" | "kill"): FaultInjector => async (context) => {
  const nodeId = context.random.pick([2, 3]);
  const broker = getCluster(context).brokers[nodeId - 1];
  const leaderCount = (await waitUntilInSync(context)).filter(({ leader }) => leader === nodeId).length;
  if (leaderCount === 0) throw new Error(`Broker ${nodeId} is not the leader of any partition`);
  await broker[stopMethod]();
  await waitForAllPartitions(context, `broker ${nodeId} to be out of sync`, ({ isr }) => !isr.includes(nodeId));
  await waitUntilPublishing(context);
  await broker.restart();
  await waitUntilInSync(context);
  return `broker ${nodeId} lost and regained ${leaderCount} partitions, and the relays kept publishing`;
};

export const clusterFaults: Record<string, FaultInjector> = {
  kafka_member_stopped: createBrokerLossFault("stop"),
  kafka_member_killed: createBrokerLossFault("kill"),

  async kafka_leaders_moved(context) {
    // One partition per topic moves, so that the other leaders still accept their part of a produce request.
    const partitionsByTopic = Map.groupBy(await waitUntilInSync(context), ({ topic }) => topic);
    const reassigned = [...partitionsByTopic.values()].map(context.random.pick);
    const topics = reassigned.map(({ topic, partitionId, replicas: [first, ...others] }) => ({
      topic,
      partitionAssignment: [{ partition: partitionId, replicas: [...others, first] }],
    }));
    await withAdmin(context, (admin) => admin.alterPartitionReassignments({ topics }));
    const isUnmoved = (current: Partition) =>
      reassigned.some((previous) =>
        previous.topic === current.topic && previous.partitionId === current.partitionId &&
        previous.leader === current.leader
      );
    await waitForAllPartitions(context, "the leaders to move", (current) => !isUnmoved(current));
    await waitUntilPublishing(context);
    return `${reassigned.length} partitions changed leader, and the relays kept publishing`;
  },
};
