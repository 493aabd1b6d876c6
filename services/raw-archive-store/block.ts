// A block is the unit of a raw file: a checksummed zstd frame with columnar frame metadata and then the frames' bytes.
import { Buffer } from "node:buffer";
import { crc32, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import type { Source } from "../../contracts/mod.ts";
import { createNewerFormatError } from "../shared/storage/sql/mod.ts";

export const BLOCK_FORMAT_VERSION = 1;
export const BLOCK_MARKER_BYTES = 8;
export const BLOCK_HEADER_BYTES = 20;
const HEADER_OFFSETS = { checksum: 8, length: 12, version: 16 };

/** A frame's address in a gateway archive: the segment URI and the offset in that segment. */
export interface FrameAddress {
  segment: string;
  offset: number;
}

export interface ArchivedFrame extends FrameAddress {
  source: Source;
  vehicle: string;
  vin: string;
  deviceId: string;
  ingestTimeMs: number;
  /** The last component of the raw id. */
  counter: number;
  peer: string;
  messageId: string;
  profile: string;
  caller: string;
  downlink: boolean;
  redacted: boolean;
  joined: boolean;
  data: Uint8Array;
}

const PLAIN_COLUMNS = [
  ...["segment", "source", "vehicle", "vin", "deviceId", "peer", "messageId", "profile", "caller"],
  ...["downlink", "redacted", "joined"],
] as (keyof ArchivedFrame)[];
/** These values increase from frame to frame, so they compress much better as deltas. */
const DELTA_COLUMNS = ["offset", "ingestTimeMs", "counter"] as const;

export function encodeBlock(frames: ArchivedFrame[], marker: Uint8Array, version = BLOCK_FORMAT_VERSION): Buffer {
  const columns: Record<string, unknown[]> = { length: frames.map(({ data }) => data.length) };
  for (const name of PLAIN_COLUMNS) columns[name] = frames.map((frame) => frame[name]);
  for (const name of DELTA_COLUMNS) {
    columns[name] = frames.map((frame, index) => frame[name] - (index && frames[index - 1][name]));
  }
  const content = Buffer.concat([Buffer.from(`${JSON.stringify(columns)}\n`), ...frames.map(({ data }) => data)]);
  const block = Buffer.concat([Buffer.alloc(BLOCK_HEADER_BYTES), zstdCompressSync(content)]);
  block.set(marker);
  block.writeUInt32LE(block.length, HEADER_OFFSETS.length);
  block.writeUInt32LE(version, HEADER_OFFSETS.version);
  block.writeUInt32LE(crc32(block.subarray(HEADER_OFFSETS.length)), HEADER_OFFSETS.checksum);
  return block;
}

/** Returns the total block length declared in `header`, or 0 if the header is incomplete. */
export const readBlockLength = (header: Buffer): number =>
  header.length < BLOCK_HEADER_BYTES ? 0 : header.readUInt32LE(HEADER_OFFSETS.length);

/** Decodes the block at the start of `bytes`. Returns undefined if it is corrupt or truncated. */
export function decodeBlock(bytes: Buffer, path: string): ArchivedFrame[] | undefined {
  const length = readBlockLength(bytes);
  if (length < BLOCK_HEADER_BYTES || length > bytes.length) return undefined;
  if (crc32(bytes.subarray(HEADER_OFFSETS.length, length)) !== bytes.readUInt32LE(HEADER_OFFSETS.checksum)) {
    return undefined;
  }
  const version = bytes.readUInt32LE(HEADER_OFFSETS.version);
  if (version > BLOCK_FORMAT_VERSION) throw createNewerFormatError(`"${path}"`, version, BLOCK_FORMAT_VERSION);

  const content = zstdDecompressSync(bytes.subarray(BLOCK_HEADER_BYTES, length));
  let offset = content.indexOf("\n") + 1;
  const columns = JSON.parse(content.toString("utf8", 0, offset));
  return columns.length.map((dataBytes: number, index: number) => {
    const frame: Record<string, unknown> = { data: content.subarray(offset, offset += dataBytes) };
    for (const name of PLAIN_COLUMNS) frame[name] = columns[name][index];
    for (const name of DELTA_COLUMNS) frame[name] = columns[name][index] += index && columns[name][index - 1];
    return frame;
  });
}
