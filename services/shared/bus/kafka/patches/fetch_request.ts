// PRIVATE API: kafkajs. Its own fetch shuffles the partitions and decompresses the entire response at once, so it can
// neither give an oversize batch its turn nor bound memory.
import type { Buffer } from "node:buffer";
import type { Broker } from "kafkajs";
import Decoder from "kafkajs/src/protocol/decoder.js";
import Fetch from "kafkajs/src/protocol/requests/fetch/index.js";
import { type BrokerInternals, createTopicError } from "./cluster.ts";
import { requireMembers } from "./require_members.ts";

export interface FetchOptions {
  /** The broker fills the response in this order. */
  partitions: readonly { topic: string; partition: number; offset: number }[];
  maxBytes: number;
  maxBytesPerPartition: number;
  maxWaitMs: number;
}

export interface FetchedPartition {
  topic: string;
  partition: number;
  error: Error | undefined;
  /** The offset after the last readable record. */
  highOffset: number;
  abortedTransactions: { producerId: bigint; firstOffset: number }[];
  /** Encoded record batches. The last one may be truncated. */
  bytes: Buffer;
}

const API_KEY = 1;
/** The first version that returns zstd batches. */
const VERSION_MAX = 10;

requireMembers("Fetch", Fetch, ["protocol"]);
requireMembers("Decoder", Decoder.prototype, ["readArray", "readString", "forward"]);

function decodeResponse(bytes: Buffer, version: number) {
  const decoder = new Decoder(bytes);
  const readInt64 = () => bytes.readBigInt64BE((decoder.offset += 8) - 8);
  function readPartition(topic: string): FetchedPartition {
    const [partition, errorCode] = [decoder.readInt32(), decoder.readInt16()];
    const [_highWatermark, lastStableOffset] = [readInt64(), readInt64()];
    // The log start offset.
    if (version >= 5) decoder.forward(8);
    const abortedTransactions = decoder.readArray(() => ({
      producerId: readInt64(),
      firstOffset: Number(readInt64()),
    }));
    const length = Math.max(0, decoder.readInt32());
    return {
      topic,
      partition,
      error: errorCode === 0 ? undefined : createTopicError(errorCode, topic),
      highOffset: Number(lastStableOffset),
      abortedTransactions,
      bytes: bytes.subarray(decoder.offset, decoder.offset += length),
    };
  }
  const clientSideThrottleTime = decoder.readInt32();
  // The error code and the id of the fetch session, which is not used.
  if (version >= 7) decoder.forward(2 + 4);
  const topics: FetchedPartition[][] = decoder.readArray(() => {
    const topic = decoder.readString();
    return decoder.readArray(() => readPartition(topic));
  });
  return { clientSideThrottleTime, partitions: topics.flat() };
}

/** Fetches committed records from `broker`, and leaves their batches encoded. */
export function fetchPartitions(broker: Broker, options: FetchOptions): Promise<FetchedPartition[]> {
  const { versions, connectionPool } = broker as BrokerInternals;
  const version = Math.min(VERSION_MAX, versions[API_KEY].maxVersion);
  const { request } = Fetch.protocol({ version })({
    maxWaitTime: options.maxWaitMs,
    minBytes: 1,
    maxBytes: options.maxBytes,
    topics: options.partitions.map(({ topic, partition, offset }) => ({
      topic,
      partitions: [{ partition, fetchOffset: String(offset), maxBytes: options.maxBytesPerPartition }],
    })),
  });
  return connectionPool.send({
    request,
    response: {
      decode: (bytes: Buffer) => decodeResponse(bytes, version),
      parse: ({ partitions }: ReturnType<typeof decodeResponse>) => partitions,
    },
  });
}
