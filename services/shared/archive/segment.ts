// A segment's name, URI and header.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { getSourceSlug, type Source, SOURCES } from "../../../contracts/mod.ts";
import { UserError, withDescriptorReserve } from "../util/mod.ts";
import type { ArchiveDirectory } from "./directory.ts";
import { type SegmentSalt, toDataView } from "./record.ts";

export const ARCHIVE_VERSION = 2;

export interface Segment {
  source: Source;
  /** Orders the segments of one directory, independently of the clock. */
  sequence: number;
  /** The sequence and a random suffix, which makes the id unique across gateways. */
  id: string;
  salt: SegmentSalt;
  path: string;
}

// The file name contains the salt so that records stay readable after header corruption. The id, shown in URIs, omits it.
const FILE_NAME_PATTERN = /^(\d{8,})-([0-9a-f]{12})\.([0-9a-f]{8})([0-9a-f]{8})\.seg$/;

function parseSegmentName({ source, path }: ArchiveDirectory, name: string): Segment | undefined {
  const [, sequence, random, marker, seed] = FILE_NAME_PATTERN.exec(name) ?? [];
  if (!sequence) return undefined;
  const salt = { marker: parseInt(marker, 16), seed: parseInt(seed, 16) };
  return { source, sequence: Number(sequence), id: `${Number(sequence)}-${random}`, salt, path: join(path, name) };
}

export function createSegment(directory: ArchiveDirectory, sequence: number): Segment {
  const createRandomHex = (bytes: number) => randomBytes(bytes).toString("hex");
  return parseSegmentName(
    directory,
    `${String(sequence).padStart(8, "0")}-${createRandomHex(6)}.${createRandomHex(8)}.seg`,
  )!;
}

/** Returns the segments, oldest first. */
export function listSegments(directory: ArchiveDirectory): Segment[] {
  return withDescriptorReserve(() => [...Deno.readDirSync(directory.path)]).flatMap(({ name }) =>
    parseSegmentName(directory, name) ?? []
  )
    .sort((a, b) => a.sequence - b.sequence || (a.id < b.id ? -1 : 1));
}

/** A record's URI is `${segmentUri}/${offset}`. */
export const getSegmentUri = ({ source, id }: Segment): string => `archive://${getSourceSlug(source)}/${id}`;

export interface ArchiveAddress {
  source: Source;
  segmentId: string;
  /** Undefined if the URI identifies a segment and not a record. */
  offset: number | undefined;
}

export function parseArchiveUri(uri: string): ArchiveAddress | undefined {
  const [, slug, segmentId, offset] = /^archive:\/\/([^/]+)\/(\d+-[0-9a-f]{12})(?:\/(\d{1,15}))?$/.exec(uri) ?? [];
  const source = SOURCES.find((source) => getSourceSlug(source) === slug);
  return source && { source, segmentId, offset: offset === undefined ? undefined : Number(offset) };
}

// The magic, a checksum and one line of JSON, padded to a fixed size. Every future version must keep this layout.
export const SEGMENT_HEADER_BYTES = 256;
const MAGIC = "VIARCHIV";
const HEADER_OFFSETS = { checksum: 8, json: 12 };

export function encodeSegmentHeader(
  { source, id, salt }: Segment,
  createdMs: number,
  version = ARCHIVE_VERSION,
): Uint8Array {
  const json = JSON.stringify({ version, source, id, salt, createdMs });
  const bytes = new TextEncoder().encode(`${MAGIC}....${json}`.padEnd(SEGMENT_HEADER_BYTES - 1) + "\n");
  toDataView(bytes).setUint32(HEADER_OFFSETS.checksum, crc32(bytes.subarray(HEADER_OFFSETS.json)), true);
  return bytes;
}

/** Returns false if the header is corrupt. Throws if it has a newer format version. */
export function validateSegmentHeader(bytes: Uint8Array, path: string): boolean {
  if (bytes.length < SEGMENT_HEADER_BYTES) return false;
  const json = bytes.subarray(HEADER_OFFSETS.json, SEGMENT_HEADER_BYTES);
  if (toDataView(bytes).getUint32(HEADER_OFFSETS.checksum, true) !== crc32(json)) return false;
  const decoder = new TextDecoder();
  requireSupportedArchiveVersion(JSON.parse(decoder.decode(json)).version, path);
  return decoder.decode(bytes.subarray(0, MAGIC.length)) === MAGIC;
}

export function requireSupportedArchiveVersion(version: number, path: string): void {
  if (version <= ARCHIVE_VERSION) return;
  throw new UserError(
    `"${path}" has archive format ${version}, and this program reads format ${ARCHIVE_VERSION}. Use a newer release.`,
  );
}
