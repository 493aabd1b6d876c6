// The layout is "Record" in the message format chapter of Kafka's documentation. kafkajs's encoder allocates several
// buffers per record, which took a third of the relay's CPU time.
import { Buffer } from "node:buffer";
import { constants, gunzipSync, gzipSync, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import protobuf from "protobufjs/minimal.js";
import { GrowableBuffer } from "../../util/mod.ts";
import type { BusRecord } from "../bus.ts";
import { estimateRecordBytes } from "../limits.ts";
import { decodeBatchRecords } from "./records.ts";

// For short strings this is several times faster than Buffer's UTF-8 methods.
const { utf8 } = protobuf.util;

const params = { [constants.ZSTD_c_compressionLevel]: 1 };

/** `id` is Kafka's compression type. Each `compress` returns a new buffer, never a view of its input. */
export const COMPRESSION_CODECS = {
  none: {
    id: 0,
    compress: (uncompressed: Uint8Array) => Buffer.from(uncompressed),
    decompress: (uncompressed: Buffer) => uncompressed,
  },
  gzip: { id: 1, compress: (uncompressed: Uint8Array) => gzipSync(uncompressed), decompress: gunzipSync },
  zstd: {
    id: 4,
    // With `pledgedSrcSize`, zstd allocates only the memory that it needs.
    compress: (uncompressed: Uint8Array) =>
      zstdCompressSync(uncompressed, { params, pledgedSrcSize: uncompressed.length }),
    decompress: zstdDecompressSync,
  },
};

export type CompressionCodec = typeof COMPRESSION_CODECS[keyof typeof COMPRESSION_CODECS];

/** The body of a record batch. */
export interface PackedRecords {
  codec: CompressionCodec;
  count: number;
  bytes: Buffer;
}

/** A record's attributes, timestamp delta and header count. Each is one zero byte. */
const ZERO_FIELD_COUNT = 3;

/** The size of a non-negative `value` as a zigzag varint, which uses the lowest bit for the sign. */
const getVarintBytes = (value: number) => Math.ceil((32 - Math.clz32(value << 1 | 1)) / 7);

/** Encodes the records of one batch. Its buffer is reused for successive batches. */
export class RecordPacker {
  readonly #buffer = new GrowableBuffer();
  count = 0;

  /** The size of the encoded records in bytes. */
  get length(): number {
    return this.#buffer.length;
  }

  get capacityBytes(): number {
    return this.#buffer.storage.length;
  }

  add(record: BusRecord): void {
    const buffer = this.#buffer;
    buffer.reserve(estimateRecordBytes(record));
    const { key, value } = record;
    const { storage } = buffer;
    const keyBytes = utf8.length(key);
    const contentBytes = getVarintBytes(keyBytes) + keyBytes + getVarintBytes(value.length) + value.length;
    this.#writeVarint(ZERO_FIELD_COUNT + getVarintBytes(this.count) + contentBytes);
    storage[buffer.length++] = storage[buffer.length++] = 0;
    this.#writeVarint(this.count++);
    this.#writeVarint(keyBytes);
    buffer.length += utf8.write(key.toWellFormed(), storage, buffer.length);
    this.#writeVarint(value.length);
    buffer.append(value);
    storage[buffer.length++] = 0;
  }

  /** Returns the compressed records and empties the packer. */
  finishBatch(codec: CompressionCodec): PackedRecords {
    const packed = { codec, count: this.count, bytes: codec.compress(this.#buffer.bytes) };
    this.#buffer.length = this.count = 0;
    return packed;
  }

  #writeVarint(value: number): void {
    const buffer = this.#buffer;
    for (value <<= 1; value > 0x7f; value >>>= 7) buffer.storage[buffer.length++] = value & 0x7f | 0x80;
    buffer.storage[buffer.length++] = value;
  }
}

/** Decodes a packed batch, for the rare case that it must be split or repartitioned. */
export function unpackRecords(topic: string, { codec, count, bytes }: PackedRecords): BusRecord[] {
  return decodeBatchRecords(topic, 0, { firstOffset: 0, recordCount: count }, codec.decompress(bytes))
    .map(({ key, value }) => ({ topic, key, value: Buffer.from(value.buffer, value.byteOffset, value.length) }));
}
