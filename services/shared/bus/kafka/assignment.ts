// Consumes the partitions that a member holds between two rebalances.
import { startPeriodicTask } from "../../util/mod.ts";
import type { BatchControl, ConsumedRecord, RecordHandler, SubscribeOptions } from "../bus.ts";
import { waitForBatchInterval } from "../deliver.ts";
import type { BusContext } from "../settings.ts";
import type { KafkaAdmin } from "./admin.ts";
import type { ClusterClient } from "./client.ts";
import type { createExpiryReporter } from "./expiry.ts";
import { createFetcher, isLagging, type PartitionCursor } from "./fetcher.ts";
import type { GroupMember } from "./patches/group_member.ts";
import { createReadAhead } from "./read_ahead.ts";
import { fetchGroupOffsets, listOffsets, toCommitMetadata, type TopicLayout } from "./topic_layout.ts";

const EXPIRY_CHECK_MS = 60_000;

export interface ConsumerSession {
  context: BusContext;
  options: SubscribeOptions;
  admin: KafkaAdmin;
  client: ClusterClient;
  member: GroupMember;
  reportGap: ReturnType<typeof createExpiryReporter>;
  deliver(records: ConsumedRecord[], handler: RecordHandler, control: BatchControl): Promise<void>;
}

/** Consumes `assignment` from its committed offsets. Ends only by throwing, such as the reason of `signal`. */
export async function consumeAssignment(
  { context, options, admin, client, member, reportGap, deliver }: ConsumerSession,
  layout: TopicLayout,
  assignment: Record<string, number[]>,
  signal: AbortSignal,
): Promise<never> {
  const topicPrefix = context.settings.KAFKA_TOPIC_PREFIX;
  const control = { signal, heartbeat: () => Promise.try(() => signal.throwIfAborted()) };
  const partitions = layout.partitions.filter(({ topic, partition }) => assignment[topic]?.includes(partition));
  const offsets = await admin.retryUntilReady(() => fetchGroupOffsets(client, topicPrefix + options.group, partitions));
  for (const partition of offsets) reportGap(partition, partition.committed, partition.low);
  const cursors = offsets.map(({ low, committed, ...partition }) => ({
    ...partition,
    offset: Math.max(low, committed),
  }));
  const committedOffsets = new Map<PartitionCursor, number>();

  async function commitOffsets(): Promise<void> {
    const advanced = cursors.filter((cursor) => cursor.offset !== committedOffsets.get(cursor));
    if (advanced.length === 0) return;
    await member.commit(advanced.map((cursor) => ({ ...cursor, metadata: toCommitMetadata(cursor) })));
    for (const cursor of advanced) committedOffsets.set(cursor, cursor.offset);
  }

  /** Reports expiry while the handler is blocked, when nothing is fetched. */
  async function checkExpiry(): Promise<void> {
    const lows = await listOffsets(client, cursors, { fromBeginning: true });
    cursors.forEach((cursor, index) => reportGap(cursor, cursor.offset, lows[index]));
  }

  const fetchChunks = createFetcher({
    client,
    layout,
    topicPrefix,
    onOutOfRange: (cursor, lowOffset) => committedOffsets.has(cursor) && reportGap(cursor, cursor.offset, lowOffset),
  });
  const aheadTopics = options.readAhead?.topics.map((topic) => topicPrefix + topic) ?? [];
  const readAhead = createReadAhead(client, fetchChunks, cursors.filter(({ topic }) => aheadTopics.includes(topic)));

  // The first commit includes idle partitions, so that every offset has a topic id and a retention time.
  await commitOffsets();
  using stack = new DisposableStack();
  stack.defer(startPeriodicTask(EXPIRY_CHECK_MS, checkExpiry, () => {}));
  while (true) {
    signal.throwIfAborted();
    for await (const records of fetchChunks(cursors)) {
      const startedMs = performance.now();
      await deliver(records, options, control);
      await commitOffsets();
      options.onProgress?.();
      if (!cursors.some(isLagging)) {
        if (records.length > 0) await waitForBatchInterval(startedMs, signal);
      } else if (options.readAhead) {
        for await (const newest of readAhead(signal)) await deliver(newest, options.readAhead, control);
      }
    }
  }
}
