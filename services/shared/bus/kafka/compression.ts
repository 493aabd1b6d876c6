// A broker or another producer may use any of Kafka's compression types.
import { Buffer } from "node:buffer";
import { gunzipSync, zstdDecompressSync } from "node:zlib";
import { lz4Decompress, snappyDecompress } from "@platformatic/wasm-utils/bundled";

const XERIAL_MAGIC = Buffer.from("\x82SNAPPY\0", "latin1");
const XERIAL_HEADER_BYTES = 16;

/** librdkafka writes one raw block. The Java client writes an Xerial header followed by length-prefixed blocks. */
function decompressSnappy(batch: Buffer): Buffer {
  if (!batch.subarray(0, XERIAL_MAGIC.length).equals(XERIAL_MAGIC)) return snappyDecompress(batch);
  const blocks: Buffer[] = [];
  for (let offset = XERIAL_HEADER_BYTES; offset < batch.length;) {
    const start = offset + 4;
    offset = start + batch.readUInt32BE(offset);
    blocks.push(snappyDecompress(batch.subarray(start, offset)));
  }
  return Buffer.concat(blocks);
}

/** Indexed by compression type. */
const DECOMPRESSORS: ((body: Buffer) => Buffer)[] = [
  // A copy, so that a retained record does not retain the entire fetch response.
  (body) => Buffer.from(body),
  gunzipSync,
  decompressSnappy,
  lz4Decompress,
  zstdDecompressSync,
];

export function decompressBatch(compressionType: number, body: Buffer): Buffer {
  const decompress = DECOMPRESSORS[compressionType];
  if (!decompress) throw new Error(`Record batch has the unknown compression type ${compressionType}`);
  return decompress(body);
}
