import { delay } from "../../util/mod.ts";
import type { ConsumedRecord } from "../bus.ts";
import { DELIVERY_MAX_BYTES, DELIVERY_MAX_RECORDS } from "../limits.ts";
import { type ClusterClient, hasKafkaErrorType } from "./client.ts";
import type { FetchedPartition } from "./patches/fetch_request.ts";
import { decodeBatchRecords, splitBatches } from "./records.ts";
import { getPartitionKey, listOffsets, type TopicLayout, type TopicPartition } from "./topic_layout.ts";

export interface PartitionCursor extends TopicPartition {
  /** The next offset to read. */
  offset: number;
  /** The partition's end offset when it was last seen. */
  high: number;
  /** Records from this offset on are not returned. */
  limit?: number;
  /** The number of the last fetch that returned records for this cursor. */
  lastServedFetch?: number;
}

export interface FetcherOptions {
  client: ClusterClient;
  layout: TopicLayout;
  topicPrefix: string;
  /** Called before `cursor` moves to `lowOffset`, because its offset is no longer in the partition. */
  onOutOfRange?(cursor: PartitionCursor, lowOffset: number): void;
}

/** Compressed bytes, for each broker. A response exceeds them by at most one batch. */
const FETCH_LIMITS = { maxBytes: 2 << 20, maxBytesPerPartition: 256 << 10 };
const IDLE_WAIT_MS = 200;
const LEADER_RETRY_MS = 100;
const LAYOUT_CHECK_MS = 1000;
const LEADER_ERROR_TYPES = ["NOT_LEADER_FOR_PARTITION", "UNKNOWN_TOPIC_OR_PARTITION", "KAFKA_STORAGE_ERROR"];

export const isLagging = ({ offset, high }: PartitionCursor): boolean => offset < high;

/**
 * A broker returns a batch above `maxBytesPerPartition` only for the first partition of the request that has records.
 * The lagging partition that has waited longest therefore comes first.
 */
const compareFetchOrder = (a: PartitionCursor, b: PartitionCursor) =>
  Number(isLagging(b)) - Number(isLagging(a)) || (a.lastServedFetch ?? 0) - (b.lastServedFetch ?? 0);

/** Returns a function that sends one fetch to each leader, and yields the records in chunks of bounded size. */
export function createFetcher({ client, layout, topicPrefix, onOutOfRange }: FetcherOptions) {
  const { cluster, patches } = client;
  let fetchCount = 0;
  let verifiedMs = performance.now();

  const getLeaderId = ({ topic, partition }: PartitionCursor) =>
    String(cluster.findTopicPartitionMetadata(topic).find(({ partitionId }) => partitionId === partition)?.leader);

  async function sendFetches(cursors: readonly PartitionCursor[]): Promise<FetchedPartition[]> {
    // A member can be left without partitions.
    if (cursors.length === 0) await delay(IDLE_WAIT_MS);
    const maxWaitMs = cursors.some(isLagging) ? 0 : IDLE_WAIT_MS;
    const responses = await Promise.all(
      [...Map.groupBy(cursors.toSorted(compareFetchOrder), getLeaderId)].map(async ([nodeId, partitions]) =>
        patches.fetchPartitions(await cluster.findBroker({ nodeId }), { ...FETCH_LIMITS, partitions, maxWaitMs })
      ),
    );
    const fetched = responses.flat();
    // A fetch names its topics, so only a later check shows that the response is not from a new topic of that name.
    const isEmpty = fetched.every(({ bytes, error }) => bytes.length === 0 && !error);
    if (!isEmpty || performance.now() - verifiedMs >= LAYOUT_CHECK_MS) {
      await layout.verify();
      verifiedMs = performance.now();
    }
    return fetched;
  }

  async function recoverPartitions(failures: { cursor: PartitionCursor; error: Error }[]): Promise<void> {
    for (const { cursor, error } of failures) {
      if (hasKafkaErrorType(error, "OFFSET_OUT_OF_RANGE")) {
        const [lowOffset] = await listOffsets(client, [cursor], { fromBeginning: true });
        onOutOfRange?.(cursor, lowOffset);
        cursor.offset = lowOffset;
      } else if (!hasKafkaErrorType(error, ...LEADER_ERROR_TYPES)) throw error;
    }
    if (!failures.some(({ error }) => hasKafkaErrorType(error, ...LEADER_ERROR_TYPES))) return;
    await delay(LEADER_RETRY_MS);
    await cluster.refreshMetadata();
  }

  /** When a chunk is yielded, `cursors` have advanced past it and no further. The last chunk may be empty. */
  return async function* fetchChunks(cursors: readonly PartitionCursor[]): AsyncGenerator<ConsumedRecord[]> {
    const cursorsByKey = new Map(cursors.map((cursor) => [getPartitionKey(cursor), cursor]));
    const results = (await sendFetches(cursors))
      .map((fetched) => ({ fetched, cursor: cursorsByKey.get(getPartitionKey(fetched))! }));
    await recoverPartitions(results.flatMap(({ cursor, fetched: { error } }) => error ? { cursor, error } : []));
    const successes = results.filter(({ fetched }) => !fetched.error);
    for (const { cursor, fetched } of successes) cursor.high = fetched.highOffset;
    fetchCount++;

    let chunk: ConsumedRecord[] = [];
    let chunkBytes = 0;
    for (const { cursor, fetched } of successes) {
      const { topic, partition, limit = Infinity } = cursor;
      for (const batch of splitBatches(fetched)) {
        if (batch.firstOffset >= limit) {
          cursor.offset = limit;
          break;
        }
        const isFull = chunk.length + batch.recordCount > DELIVERY_MAX_RECORDS || chunkBytes >= DELIVERY_MAX_BYTES;
        if (isFull && chunk.length > 0) {
          yield chunk;
          [chunk, chunkBytes] = [[], 0];
        }
        if (batch.recordCount > 0) {
          const uncompressed = patches.decompressBatch(batch.compressionType, batch.body);
          chunkBytes += uncompressed.length;
          // A broker returns complete batches, which may begin before the requested offset.
          const isInRange = batch.firstOffset >= cursor.offset && batch.nextOffset <= limit;
          for (const record of decodeBatchRecords(topic.slice(topicPrefix.length), partition, batch, uncompressed)) {
            if (isInRange || Number(record.offset) >= cursor.offset && Number(record.offset) < limit) {
              chunk.push(record);
            }
          }
        }
        cursor.offset = Math.min(limit, batch.nextOffset);
        cursor.lastServedFetch = fetchCount;
      }
    }
    yield chunk;
  };
}

export type Fetcher = ReturnType<typeof createFetcher>;

/** Yields the non-empty chunks of `cursors` until each has reached its limit, or `isCancelled` returns true. */
export async function* fetchUntilLimits(
  fetchChunks: Fetcher,
  cursors: readonly PartitionCursor[],
  isCancelled: () => boolean,
): AsyncGenerator<ConsumedRecord[]> {
  while (!isCancelled()) {
    const unfinished = cursors.filter(({ offset, limit = Infinity }) => offset < limit);
    if (unfinished.length === 0) return;
    for await (const chunk of fetchChunks(unfinished)) if (chunk.length > 0) yield chunk;
  }
}
