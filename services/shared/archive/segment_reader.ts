import { withDescriptorReserve } from "../util/mod.ts";
import { Buffer } from "node:buffer";
import {
  type ArchivedRecord,
  decodeRecord,
  decodeSeal,
  hasCorruptLength,
  hasRecordMarker,
  isRecordIntact,
  isSealRecord,
  readRecordLength,
  RECORD_HEADER_BYTES,
  SEAL_BYTES,
  type SegmentSeal,
  toDataView,
} from "./record.ts";
import { type Segment, SEGMENT_HEADER_BYTES, validateSegmentHeader } from "./segment.ts";

/** A byte range that contains no intact record. */
export interface CorruptRange {
  /** "torn_tail" is a write that a crash interrupted, so no record in it was acknowledged. */
  kind: "damaged" | "torn_tail";
  offset: number;
  bytes: number;
}

/** Consecutive records, optionally followed by a corrupt range. */
export interface SegmentBatch<Records = ArchivedRecord[]> {
  records: Records;
  corruption?: CorruptRange;
  nextOffset: number;
}

/** Each call decodes the records again, one at a time. An array of them would be promoted to the old GC generation. */
export type LazyRecords = () => IteratorObject<ArchivedRecord, undefined>;
export type LazySegmentBatch = SegmentBatch<LazyRecords>;

export interface SegmentReader extends Disposable {
  getSize(): number;
  /** Reads from `offset`, which is 0 or a previous `nextOffset`, up to at most `endOffset`. */
  read(offset: number, endOffset: number, targetBytes?: number): LazySegmentBatch;
  /** Reads the file up to its current size. */
  readBatches(): Generator<SegmentBatch>;
  /** Returns undefined unless an intact record starts at `offset`. */
  readRecordAt(offset: number): ArchivedRecord | undefined;
  /** Returns undefined if the segment is still open for writing, or its writer crashed. */
  readSeal(): SegmentSeal | undefined;
  /** Flushes the data that a killed writer left in the page cache. */
  sync(): void;
}

const BATCH_BYTES = 256 * 1024;
const NO_RECORDS: LazyRecords = () => [].values();

/** Opens a segment read-only. Throws if it has a newer format version. */
export function openSegment({ path, salt }: Segment): SegmentReader {
  using resources = new DisposableStack();
  const file = resources.use(withDescriptorReserve(() => Deno.openSync(path)));
  const getSize = () => file.statSync().size;
  const marker = Buffer.alloc(4);
  marker.writeUInt32LE(salt.marker);

  function readBytesAt(offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(Math.max(0, length));
    file.seekSync(offset, Deno.SeekMode.Start);
    let filledBytes = 0;
    for (let readBytes; filledBytes < length && (readBytes = file.readSync(bytes.subarray(filledBytes)));) {
      filledBytes += readBytes;
    }
    return bytes.subarray(0, filledBytes);
  }

  /** Returns the length field of the record at `offset`, or undefined if its marker does not match. */
  function readDeclaredLength(offset: number): number | undefined {
    const header = toDataView(readBytesAt(offset, RECORD_HEADER_BYTES));
    return header.byteLength === RECORD_HEADER_BYTES && hasRecordMarker(header, 0, salt)
      ? readRecordLength(header, 0)
      : undefined;
  }

  function readIntactRecordBytes(offset: number, endOffset: number): Uint8Array | undefined {
    const length = readDeclaredLength(offset) ?? Infinity;
    if (offset + length > endOffset) return undefined;
    const bytes = readBytesAt(offset, length);
    return bytes.length >= RECORD_HEADER_BYTES && isRecordIntact(bytes, toDataView(bytes), 0, salt) ? bytes : undefined;
  }

  function findNextIntactOffset(fromOffset: number, endOffset: number): number {
    for (let offset = fromOffset; offset < endOffset; offset += BATCH_BYTES) {
      const { buffer, length } = readBytesAt(offset, Math.min(BATCH_BYTES + marker.length, endOffset - offset));
      const bytes = Buffer.from(buffer, 0, length);
      for (let index = bytes.indexOf(marker); index >= 0; index = bytes.indexOf(marker, index + 1)) {
        if (readIntactRecordBytes(offset + index, endOffset)) return offset + index;
      }
    }
    return endOffset;
  }

  function isTruncated(offset: number, endOffset: number): boolean {
    const length = endOffset - offset;
    if (length < (offset === 0 ? SEGMENT_HEADER_BYTES : RECORD_HEADER_BYTES)) return true;
    return (readDeclaredLength(offset) ?? 0) > length && !hasCorruptLength(readBytesAt(offset, length), salt);
  }

  function skipCorruption(offset: number, endOffset: number): LazySegmentBatch {
    const nextOffset = findNextIntactOffset(offset + 1, endOffset);
    const kind = nextOffset === endOffset && isTruncated(offset, endOffset) ? "torn_tail" : "damaged";
    return { records: NO_RECORDS, corruption: { kind, offset, bytes: nextOffset - offset }, nextOffset };
  }

  function parseRecords(bytes: Uint8Array, offset: number): LazySegmentBatch {
    const view = toDataView(bytes);
    const starts: number[] = [];
    let index = 0;
    while (index + RECORD_HEADER_BYTES <= bytes.length && isRecordIntact(bytes, view, index, salt)) {
      if (!isSealRecord(view, index)) starts.push(index);
      index += readRecordLength(view, index);
    }
    const records = () => starts.values().map((start) => decodeRecord(bytes, view, start, offset + start));
    return { records, nextOffset: offset + index };
  }

  const hasHeader = () => validateSegmentHeader(readBytesAt(0, SEGMENT_HEADER_BYTES), path);

  function read(offset: number, endOffset: number, targetBytes = BATCH_BYTES): LazySegmentBatch {
    if (offset === 0 && endOffset > 0) {
      if (!hasHeader()) return skipCorruption(0, endOffset);
      offset = SEGMENT_HEADER_BYTES;
    }
    if (offset >= endOffset) return { records: NO_RECORDS, nextOffset: offset };
    const batch = parseRecords(readBytesAt(offset, Math.min(targetBytes, endOffset - offset)), offset);
    if (batch.nextOffset > offset) return batch;
    const longRecord = readIntactRecordBytes(offset, endOffset);
    return longRecord ? parseRecords(longRecord, offset) : skipCorruption(offset, endOffset);
  }

  hasHeader();
  const ownedResources = resources.move();
  return {
    getSize,
    read,
    *readBatches() {
      for (let offset = 0, endOffset = getSize(); offset < endOffset;) {
        const batch = read(offset, endOffset);
        offset = batch.nextOffset;
        yield { ...batch, records: batch.records().toArray() };
      }
    },
    readRecordAt(offset) {
      const bytes = readIntactRecordBytes(offset, getSize());
      return bytes && parseRecords(bytes, offset).records().next().value;
    },
    readSeal: () => decodeSeal(readBytesAt(Math.max(0, getSize() - SEAL_BYTES), SEAL_BYTES), salt),
    sync: () => file.syncDataSync(),
    [Symbol.dispose]: () => ownedResources.dispose(),
  };
}
