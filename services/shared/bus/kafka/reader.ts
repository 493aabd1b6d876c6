import { computeBackoffMs, delay, getErrorMessage } from "../../util/mod.ts";
import type { BusReadOptions, ConsumedRecord } from "../bus.ts";
import type { BusContext } from "../settings.ts";
import type { KafkaAdmin } from "./admin.ts";
import { type ClusterClient, type KafkaClientFactory, toKafkaError } from "./client.ts";
import { createFetcher, fetchUntilLimits, type PartitionCursor } from "./fetcher.ts";
import { getPartitionKey, listOffsets, loadTopicLayout, type TopicLayout } from "./topic_layout.ts";

const ATTEMPTS_MAX = 3;

/** Fetches directly from the partition leaders, without a consumer group. */
export async function* readKafkaRecords(
  { settings, log }: BusContext,
  clientFactory: KafkaClientFactory,
  admin: KafkaAdmin,
  options: BusReadOptions,
  closeSignal: AbortSignal,
): AsyncIterable<ConsumedRecord[]> {
  const topicPrefix = settings.KAFKA_TOPIC_PREFIX;
  const topics = options.topics.map((topic) => topicPrefix + topic);
  const isCancelled = () => Boolean(options.signal?.aborted || (options.follow && closeSignal.aborted));
  let cursors: PartitionCursor[] | undefined;

  for (let failureCount = 0; !isCancelled(); failureCount++) {
    try {
      await admin.ensureTopics(options.topics);
      using kafkaClient = await clientFactory.open();
      const client = kafkaClient.createClusterClient();
      await client.connect();
      const layout = await admin.retryUntilReady(async () => {
        const layout = await loadTopicLayout(client, topics);
        cursors = await resolveCursors(client, layout, options, cursors);
        return layout;
      });
      options.onStart?.();
      const fetchChunks = createFetcher({ client, layout, topicPrefix });
      for await (const records of fetchUntilLimits(fetchChunks, cursors!, isCancelled)) {
        failureCount = 0;
        yield records;
      }
      return;
    } catch (error) {
      if (isCancelled()) return;
      admin.clearTopicCache();
      if (!options.follow && (closeSignal.aborted || failureCount + 1 >= ATTEMPTS_MAX)) throw toKafkaError(error);
      log.warn("bus_read_retrying", { error: getErrorMessage(error) });
      await delay(computeBackoffMs(failureCount), options.signal);
    }
  }
}

/** Resumes `previousCursors` after a reconnect. A bounded read fails if one of its topics has been deleted. */
async function resolveCursors(
  client: ClusterClient,
  { partitions }: TopicLayout,
  { fromTimeMs, follow }: BusReadOptions,
  previousCursors: PartitionCursor[] | undefined,
): Promise<PartitionCursor[]> {
  const highs = await listOffsets(client, partitions, { fromBeginning: false });
  // A partition that appears during the read has only new records.
  const startQuery = fromTimeMs && fromTimeMs > 0 && !previousCursors
    ? { fromTimestamp: fromTimeMs }
    : { fromBeginning: true };
  const starts = await listOffsets(client, partitions, startQuery);
  const previousByKey = new Map(previousCursors?.map((cursor) => [getPartitionKey(cursor), cursor]));
  return partitions.map((partition, index) => {
    const [high, start] = [highs[index], starts[index]];
    const previous = previousByKey.get(getPartitionKey(partition));
    if (previous?.topicId === partition.topicId) return { ...previous, high };
    if (previous && !follow) throw new Error(`Topic "${partition.topic}" was deleted while it was being read`);
    const offset = start < 0 ? high : start;
    return { ...partition, offset, high, limit: follow ? undefined : previousCursors ? offset : high };
  });
}
