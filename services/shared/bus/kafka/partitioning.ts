import type { ICustomPartitioner, Message } from "kafkajs";
import { LRUCache } from "lru-cache";
import type { BusRecord, RejectedRecord } from "../bus.ts";
import { estimateRecordBytes, fitsBatch, isRecordTooLarge, rejectAsTooLarge } from "../limits.ts";
import { hashRecordKey } from "./patches/murmur2.ts";
import { type CompressionCodec, type PackedRecords, RecordPacker } from "./record_packer.ts";

export interface PartitionBatch extends Message {
  topic: string;
  partition: number;
  /** The partition count that was assumed when the batch was built. */
  partitionCount: number;
  records: PackedRecords;
}

export interface PartitionedRecords {
  /** Each request has at most one batch per partition. Sending them sequentially preserves each key's order. */
  requests: PartitionBatch[][];
  rejected: RejectedRecord[];
}

/** A batch was built for the wrong partition count. The actual count is now cached, so repartitioning succeeds. */
export class PartitionCountMismatchError extends Error {}

/** The total of all partitions, before compression. A broker's default request limit is 100 MB. */
const REQUEST_MAX_BYTES = 4_000_000;
const FREE_LIST_MAX_BYTES = 2 * REQUEST_MAX_BYTES;
const CACHED_KEYS_MAX = 250_000;

/** Partitions records as the Java client does. Assumes `defaultPartitionCount` until Kafka reports a topic's count. */
export function createPartitioning(defaultPartitionCount: number, codec: CompressionCodec) {
  const partitionCounts = new Map<string, number>();
  // kafkajs's murmur2 uses BigInts and is slow. `maxSize` bounds the entry count without preallocating, unlike `max`.
  const keyHashes = new LRUCache<string, number>({ maxSize: CACHED_KEYS_MAX, sizeCalculation: () => 1 });
  // Allocating buffers per request would cause a full garbage collection twice a second during a backlog.
  let freePackers: RecordPacker[] = [];

  /** One slot per partition, by topic. */
  type PackersByTopic = Map<string, (RecordPacker | undefined)[]>;
  const createPartitionSlots = (topic: string) =>
    Array(partitionCounts.get(topic) ?? defaultPartitionCount).fill(undefined);

  function getPacker({ topic, key }: BusRecord, openPackers: PackersByTopic): RecordPacker {
    const packers = openPackers.getOrInsertComputed(topic, createPartitionSlots);
    let hash = keyHashes.get(key);
    if (hash === undefined) keyHashes.set(key, hash = hashRecordKey(key));
    return packers[hash % packers.length] ??= freePackers.pop() ?? new RecordPacker();
  }

  function finishRequest(openPackers: PackersByTopic): PartitionBatch[] {
    const request = [...openPackers].flatMap(([topic, packers]) =>
      packers.flatMap((packer, partition) => {
        if (!packer?.count) return [];
        const records = packer.finishBatch(codec);
        freePackers.push(packer);
        return [{ topic, partition, partitionCount: packers.length, records, value: null }];
      })
    );
    openPackers.clear();
    if (freePackers.reduce((sum, { capacityBytes }) => sum + capacityBytes, 0) > FREE_LIST_MAX_BYTES) freePackers = [];
    return request;
  }

  function buildRequests(records: Iterable<BusRecord>): PartitionedRecords {
    const partitioned: PartitionedRecords = { requests: [], rejected: [] };
    const openPackers: PackersByTopic = new Map();
    let openBytes = 0;
    for (const record of records) {
      if (isRecordTooLarge(record)) {
        partitioned.rejected.push(rejectAsTooLarge(record));
        continue;
      }
      let packer = getPacker(record, openPackers);
      if (openBytes >= REQUEST_MAX_BYTES || !fitsBatch(record, packer.count, packer.length)) {
        partitioned.requests.push(finishRequest(openPackers));
        packer = getPacker(record, openPackers);
        openBytes = 0;
      }
      packer.add(record);
      openBytes += estimateRecordBytes(record);
    }
    if (openBytes > 0) partitioned.requests.push(finishRequest(openPackers));
    return partitioned;
  }

  /** Verifies the partition count against kafkajs's metadata. kafkajs would drop a batch for an unknown partition. */
  const createPartitioner: ICustomPartitioner = () => ({ message, partitionMetadata }) => {
    const { topic, partition, partitionCount } = message as PartitionBatch;
    if (partitionCount === partitionMetadata.length) return partition;
    partitionCounts.set(topic, partitionMetadata.length);
    throw new PartitionCountMismatchError(
      `${topic} has ${partitionMetadata.length} partitions, expected ${partitionCount}`,
    );
  };

  return { buildRequests, createPartitioner };
}
