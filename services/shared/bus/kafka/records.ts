// Decodes fetched record batches. The layout is in the message format chapter of Kafka's documentation.
import type { Buffer } from "node:buffer";
import protobuf from "protobufjs/minimal.js";
import type { ConsumedRecord } from "../bus.ts";
import type { FetchedPartition } from "./patches/fetch_request.ts";

export interface EncodedBatch {
  firstOffset: number;
  nextOffset: number;
  /** 0 for a transaction marker and for a batch of an aborted transaction. */
  recordCount: number;
  compressionType: number;
  body: Buffer;
}

const BATCH_OFFSETS = {
  length: 8,
  lengthEnd: 12,
  magic: 16,
  attributes: 21,
  lastOffsetDelta: 23,
  producerId: 43,
  recordCount: 57,
  body: 61,
};
const ATTRIBUTE_MASKS = { compression: 0x07, transactional: 0x10, control: 0x20 };
const FORMAT_VERSION = 2;

/** Yields the complete batches of a fetch response, without decompressing them. */
export function* splitBatches({ topic, bytes, abortedTransactions }: FetchedPartition): Generator<EncodedBatch> {
  const openAborted = new Set(abortedTransactions);
  for (let remaining = bytes; remaining.length >= BATCH_OFFSETS.body;) {
    const length = BATCH_OFFSETS.lengthEnd + remaining.readInt32BE(BATCH_OFFSETS.length);
    if (length > remaining.length) return;
    const magic = remaining[BATCH_OFFSETS.magic];
    if (magic !== FORMAT_VERSION) {
      throw new Error(`Topic "${topic}" has message format ${magic}, expected ${FORMAT_VERSION} (Kafka 0.11 or later)`);
    }
    const firstOffset = Number(remaining.readBigInt64BE(0));
    const attributes = remaining.readInt16BE(BATCH_OFFSETS.attributes);
    const producerId = remaining.readBigInt64BE(BATCH_OFFSETS.producerId);
    const aborted = attributes & ATTRIBUTE_MASKS.transactional
      ? openAborted.values().find((open) => open.producerId === producerId && open.firstOffset <= firstOffset)
      : undefined;
    const isMarker = (attributes & ATTRIBUTE_MASKS.control) !== 0;
    if (aborted && isMarker) openAborted.delete(aborted);
    yield {
      firstOffset,
      nextOffset: firstOffset + remaining.readInt32BE(BATCH_OFFSETS.lastOffsetDelta) + 1,
      recordCount: aborted || isMarker ? 0 : remaining.readInt32BE(BATCH_OFFSETS.recordCount),
      compressionType: attributes & ATTRIBUTE_MASKS.compression,
      body: remaining.subarray(BATCH_OFFSETS.body, length),
    };
    remaining = remaining.subarray(length);
  }
}

/** Decodes a batch's `uncompressed` body. A null key or value, which other producers may write, becomes empty. */
export function decodeBatchRecords(
  topic: string,
  partition: number,
  { firstOffset, recordCount }: Pick<EncodedBatch, "firstOffset" | "recordCount">,
  uncompressed: Buffer,
): ConsumedRecord[] {
  const reader = new protobuf.Reader(uncompressed);
  const { buffer, byteOffset } = uncompressed;
  return Array.from({ length: recordCount }, () => {
    const recordEnd = reader.sint32() + reader.pos;
    // Skip the attributes and the timestamp delta.
    const offset = String(firstOffset + reader.skip(1).skip().sint32());
    const keyBytes = Math.max(0, reader.sint32());
    const key = uncompressed.toString("utf8", reader.pos, reader.pos += keyBytes);
    const valueBytes = Math.max(0, reader.sint32());
    const value = new Uint8Array(buffer, byteOffset + reader.pos, valueBytes);
    reader.pos = recordEnd;
    return { topic, key, value, partition, offset };
  });
}
