import type { Producer } from "kafkajs";
import type { Bus, BusRecord, RejectedRecord } from "../bus.ts";
import { rejectAsTooLarge, splitInHalf } from "../limits.ts";
import type { BusContext } from "../settings.ts";
import type { KafkaAdmin } from "./admin.ts";
import {
  createPartitioning,
  type PartitionBatch,
  PartitionCountMismatchError,
  type PartitionedRecords,
} from "./partitioning.ts";
import { COMPRESSION_CODECS, unpackRecords } from "./record_packer.ts";
import { createSharedClient, hasKafkaErrorType, type KafkaClientFactory } from "./client.ts";

const ALL_REPLICAS = -1;
/** After partitions are added, publishers disagree about a key's partition for this long. */
const METADATA_MAX_AGE_MS = 5000;

const unpackRequest = (request: PartitionBatch[]) =>
  request.flatMap(({ topic, records }) => unpackRecords(topic, records));

export function createKafkaPublisher(
  { settings }: BusContext,
  clientFactory: KafkaClientFactory,
  admin: KafkaAdmin,
): Bus["preparePublish"] {
  const codec = COMPRESSION_CODECS[settings.KAFKA_COMPRESSION];
  const { buildRequests, createPartitioner } = createPartitioning(settings.KAFKA_PARTITIONS, codec);
  // Not idempotent: in that mode kafkajs can get a new batch acknowledged as a duplicate. Consumers deduplicate.
  const withProducer = createSharedClient(
    clientFactory,
    ({ kafka }) =>
      kafka.producer({ allowAutoTopicCreation: false, createPartitioner, metadataMaxAge: METADATA_MAX_AGE_MS }),
  );

  /**
   * A resolved `sendBatch` does not imply delivery. Its retry skips the brokers that have responded, including any
   * partition that has just moved to one of them. A batch is stored only if its own partition is in the response.
   */
  async function produceRequest(producer: Producer, request: PartitionBatch[]): Promise<void> {
    const prefix = settings.KAFKA_TOPIC_PREFIX;
    const responses = await admin.retryUntilReady(async () => {
      await admin.ensureTopics(request.map(({ topic }) => topic));
      return await producer.sendBatch({
        acks: ALL_REPLICAS,
        timeout: settings.KAFKA_REQUEST_TIMEOUT_MS,
        topicMessages: request.map((batch) => ({ topic: prefix + batch.topic, messages: [batch] })),
      }).catch((error) => {
        if (hasKafkaErrorType(error, "UNKNOWN_TOPIC_OR_PARTITION")) admin.clearTopicCache();
        throw error;
      });
    });
    const acknowledged = new Set(responses.map(({ topicName, partition }) => `${topicName} ${partition}`));
    const skipped = request.filter(({ topic, partition }) => !acknowledged.has(`${prefix}${topic} ${partition}`));
    if (skipped.length === request.length) {
      throw new Error(`Produce response acknowledged 0 of ${request.length} partitions`);
    }
    if (skipped.length > 0) await produceRequest(producer, skipped);
  }

  async function sendRequest(producer: Producer, request: PartitionBatch[]): Promise<RejectedRecord[]> {
    try {
      await produceRequest(producer, request);
      return [];
    } catch (error) {
      if (error instanceof PartitionCountMismatchError) {
        return await repartitionAndSend(producer, [unpackRequest(request)]);
      }
      if (!hasKafkaErrorType(error, "MESSAGE_TOO_LARGE", "RECORD_LIST_TOO_LARGE")) throw error;
      // The topic's size limit may be below RECORD_MAX_BYTES. Bisection isolates the records that exceed it.
      const records = unpackRequest(request);
      return records.length === 1
        ? records.map(rejectAsTooLarge)
        : await repartitionAndSend(producer, splitInHalf(records));
    }
  }

  async function sendAll(producer: Producer, parts: PartitionedRecords[]): Promise<RejectedRecord[]> {
    const rejected = parts.flatMap((part) => part.rejected);
    for (const request of parts.flatMap((part) => part.requests)) {
      rejected.push(...await sendRequest(producer, request));
    }
    return rejected;
  }

  const repartitionAndSend = (producer: Producer, parts: BusRecord[][]) => sendAll(producer, parts.map(buildRequests));

  const publishNow = (partitioned: PartitionedRecords) => withProducer((producer) => sendAll(producer, [partitioned]));

  // Publishes are queued, because concurrent sends could be reordered. A failure also rejects those queued behind it.
  let queue: Promise<RejectedRecord[]> = Promise.resolve([]);
  async function enqueuePublish(partitioned: PartitionedRecords): Promise<RejectedRecord[]> {
    if (partitioned.requests.length === 0) return partitioned.rejected;
    const queuedPublish = queue = queue.then(() => publishNow(partitioned));
    try {
      return await queuedPublish;
    } catch (error) {
      admin.clearTopicCache();
      if (queue === queuedPublish) queue = Promise.resolve([]);
      throw error;
    }
  }

  return (records) => {
    const partitioned = buildRequests(records);
    return () => enqueuePublish(partitioned);
  };
}
