// Stored format: one zstd frame that contains a length-prefixed JSON array of keys, then each length-prefixed value.
import { constants, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import type { BusRecord, ConsumedRecord } from "../bus.ts";

const LENGTH_BYTES = 4;
const ZSTD_PARAMS = { [constants.ZSTD_c_compressionLevel]: 1 };
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A zlib result retains its entire output chunk, so a fixed chunk size would waste memory on many small batches. */
const getChunkBytes = (expectedBytes: number) => expectedBytes + 256;

export function packBatch(records: readonly BusRecord[]): Uint8Array {
  const parts = [encoder.encode(JSON.stringify(records.map(({ key }) => key))), ...records.map(({ value }) => value)];
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + LENGTH_BYTES + part.length, 0));
  const view = new DataView(bytes.buffer);
  let position = 0;
  for (const part of parts) {
    view.setUint32(position, part.length, true);
    bytes.set(part, position + LENGTH_BYTES);
    position += LENGTH_BYTES + part.length;
  }
  return zstdCompressSync(bytes, { params: ZSTD_PARAMS, chunkSize: getChunkBytes(bytes.length) });
}

export function unpackBatch(packed: Uint8Array, topic: string, firstOffset: number): ConsumedRecord[] {
  const { buffer, byteOffset } = zstdDecompressSync(packed, { chunkSize: getChunkBytes(packed.length * 4) });
  const view = new DataView(buffer);
  let position = byteOffset;
  function readNextPart(): Uint8Array {
    const part = new Uint8Array(buffer, position + LENGTH_BYTES, view.getUint32(position, true));
    position += LENGTH_BYTES + part.length;
    return part;
  }
  const keys: string[] = JSON.parse(decoder.decode(readNextPart()));
  return keys.map((key, index) => ({
    topic,
    key,
    value: readNextPart(),
    partition: 0,
    offset: String(firstOffset + index),
  }));
}
