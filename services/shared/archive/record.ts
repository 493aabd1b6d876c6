// The stored binary format of one record. docs/archive.md has the layout as a table.
import { crc32 } from "node:zlib";
import { findSourceByCode, getSourceCode } from "../../../contracts/mod.ts";
import { GrowableBuffer } from "../util/mod.ts";
import type { DeviceContext, RecordMetadata } from "./archive_writer.ts";

/** The maximum difference between a trusted device time and the receive time. */
export interface TrustWindow {
  readonly trustPastSeconds: number;
  readonly trustFutureSeconds: number;
  /** Extends `trustPastSeconds` for backfill (补传) reports. It is 0 in a record of archive format 1. */
  readonly trustBackfillSeconds: number;
}

/** The complete input for converting a frame to envelopes. */
export interface ArchivedRecord {
  /** The byte offset of the record in its segment. */
  offset: number;
  deviceContext: DeviceContext & TrustWindow;
  ingestTimeMs: number;
  counter: number;
  metadata: Readonly<RecordMetadata>;
  data: Uint8Array;
}

/**
 * Random per segment and never sent to a device, so that frame content cannot be mistaken for a record when the reader
 * resynchronises after corruption. The member names are stored in the segment header.
 */
export interface SegmentSalt {
  marker: number;
  seed: number;
}

const RECORD_OFFSETS = {
  marker: 0,
  checksum: 4,
  length: 8,
  flags: 12,
  time: 13,
  counter: 21,
  contextBytes: 29,
  metadataBytes: 33,
};
export const RECORD_HEADER_BYTES = 37;
const RECORD_FLAGS = { downlink: 1, redacted: 2, joined: 4, seal: 128 };

const CONTEXT_OFFSETS = { source: 0, correction: 1, past: 9, future: 13, lengths: 17, backfill: 27, text: 31 };
/** Set in the source byte since format 2. Without it, the context has no `backfill` field and its text starts there. */
const HAS_BACKFILL_WINDOW = 0x80;
const TEXT_MAX_UNITS = 0xffff;

const EMPTY_BYTES: Uint8Array = new Uint8Array();
const EMPTY_METADATA: RecordMetadata = {};
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export const toDataView = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function encodeDeviceContext(deviceContext: DeviceContext, trustWindow: TrustWindow): Uint8Array {
  const { vehicle, vin, deviceId, peer, profile } = deviceContext;
  const texts = [vehicle, vin, deviceId, peer, profile].map((text) => text.slice(0, TEXT_MAX_UNITS).toWellFormed());
  const text = encoder.encode(texts.join(""));
  const bytes = new Uint8Array(CONTEXT_OFFSETS.text + text.length);
  const view = toDataView(bytes);
  view.setUint8(CONTEXT_OFFSETS.source, getSourceCode(deviceContext.source) | HAS_BACKFILL_WINDOW);
  view.setFloat64(CONTEXT_OFFSETS.correction, deviceContext.clockCorrectionMs, true);
  view.setUint32(CONTEXT_OFFSETS.past, trustWindow.trustPastSeconds, true);
  view.setUint32(CONTEXT_OFFSETS.future, trustWindow.trustFutureSeconds, true);
  view.setUint32(CONTEXT_OFFSETS.backfill, trustWindow.trustBackfillSeconds, true);
  texts.forEach(({ length }, index) => view.setUint16(CONTEXT_OFFSETS.lengths + 2 * index, length, true));
  bytes.set(text, CONTEXT_OFFSETS.text);
  return bytes;
}

/** Contiguous encoded records, in their on-disk layout. A class, because `add` runs for every frame. */
export class RecordBuffer {
  readonly #buffer: GrowableBuffer;
  count = 0;
  firstTimeMs = Infinity;
  lastTimeMs = -Infinity;

  constructor(capacityBytes = 64 * 1024) {
    this.#buffer = new GrowableBuffer(capacityBytes);
  }

  add(
    encodedContext: Uint8Array,
    data: Uint8Array,
    timeMs: number,
    counter: number,
    metadata: RecordMetadata = EMPTY_METADATA,
  ): void {
    const { caller, session } = metadata;
    const metadataBytes = caller || session ? encoder.encode(JSON.stringify({ caller, session })) : EMPTY_BYTES;
    const buffer = this.#buffer;
    const start = buffer.length;
    const dataOffset = start + RECORD_HEADER_BYTES + encodedContext.length + metadataBytes.length;
    const end = dataOffset + data.length;
    buffer.reserve(end - start);
    const { storage, view } = buffer;
    const flags = (metadata.downlink ? RECORD_FLAGS.downlink : 0) | (metadata.redacted ? RECORD_FLAGS.redacted : 0) |
      (metadata.joined ? RECORD_FLAGS.joined : 0);
    view.setUint32(start + RECORD_OFFSETS.length, end - start, true);
    view.setUint8(start + RECORD_OFFSETS.flags, flags);
    view.setFloat64(start + RECORD_OFFSETS.time, timeMs, true);
    view.setFloat64(start + RECORD_OFFSETS.counter, counter, true);
    view.setUint32(start + RECORD_OFFSETS.contextBytes, encodedContext.length, true);
    view.setUint32(start + RECORD_OFFSETS.metadataBytes, metadataBytes.length, true);
    storage.set(encodedContext, start + RECORD_HEADER_BYTES);
    if (metadataBytes.length > 0) storage.set(metadataBytes, dataOffset - metadataBytes.length);
    storage.set(data, dataOffset);
    buffer.length = end;
    this.count++;
    if (timeMs < this.firstTimeMs) this.firstTimeMs = timeMs;
    if (timeMs > this.lastTimeMs) this.lastTimeMs = timeMs;
  }

  /** The size of the records in bytes. */
  get length(): number {
    return this.#buffer.length;
  }

  /** The encoded records. Their markers and checksums are unset until `writeRecordChecksums` has run. */
  get bytes(): Uint8Array {
    return this.#buffer.bytes;
  }

  clear(): void {
    this.#buffer.length = this.count = 0;
    this.firstTimeMs = Infinity;
    this.lastTimeMs = -Infinity;
  }
}

export const readRecordLength = (view: DataView, start: number): number =>
  view.getUint32(start + RECORD_OFFSETS.length, true);
export const hasRecordMarker = (view: DataView, start: number, salt: SegmentSalt): boolean =>
  view.getUint32(start, true) === salt.marker;

function computeChecksum(bytes: Uint8Array, start: number, length: number, salt: SegmentSalt): number {
  return crc32(bytes.subarray(start + RECORD_OFFSETS.length, start + length), salt.seed);
}

/** Sets each marker and checksum. Runs at write time, because a retried group goes to a segment with a different salt. */
export function writeRecordChecksums(bytes: Uint8Array, salt: SegmentSalt): Uint8Array {
  const view = toDataView(bytes);
  for (let start = 0, length; start < bytes.length; start += length) {
    length = readRecordLength(view, start);
    view.setUint32(start + RECORD_OFFSETS.marker, salt.marker, true);
    view.setUint32(start + RECORD_OFFSETS.checksum, computeChecksum(bytes, start, length, salt), true);
  }
  return bytes;
}

export function isRecordIntact(bytes: Uint8Array, view: DataView, start: number, salt: SegmentSalt): boolean {
  const length = readRecordLength(view, start);
  return hasRecordMarker(view, start, salt) && length >= RECORD_HEADER_BYTES && start + length <= bytes.length &&
    view.getUint32(start + RECORD_OFFSETS.checksum, true) === computeChecksum(bytes, start, length, salt);
}

/** True if `bytes` is exactly one record in which only the length field is corrupt. */
export function hasCorruptLength(bytes: Uint8Array, salt: SegmentSalt): boolean {
  const repaired = bytes.slice();
  toDataView(repaired).setUint32(RECORD_OFFSETS.length, bytes.length, true);
  return isRecordIntact(repaired, toDataView(repaired), 0, salt);
}

export function decodeRecord(bytes: Uint8Array, view: DataView, start: number, offset: number): ArchivedRecord {
  const flags = view.getUint8(start + RECORD_OFFSETS.flags);
  const contextOffset = start + RECORD_HEADER_BYTES;
  const metadataOffset = contextOffset + view.getUint32(start + RECORD_OFFSETS.contextBytes, true);
  const dataOffset = metadataOffset + view.getUint32(start + RECORD_OFFSETS.metadataBytes, true);
  return {
    offset,
    deviceContext: decodeDeviceContext(bytes, view, contextOffset, metadataOffset),
    ingestTimeMs: view.getFloat64(start + RECORD_OFFSETS.time, true),
    counter: view.getFloat64(start + RECORD_OFFSETS.counter, true),
    metadata: flags === 0 && metadataOffset === dataOffset
      ? EMPTY_METADATA
      : decodeMetadata(flags, bytes.subarray(metadataOffset, dataOffset)),
    data: bytes.subarray(dataOffset, start + readRecordLength(view, start)),
  };
}

/** Decodes the bytes of a `RecordBuffer` that was not written to disk. Checksums are not verified. */
export function decodeRecords(bytes: Uint8Array): ArchivedRecord[] {
  const view = toDataView(bytes);
  const records = [];
  for (let start = 0; start < bytes.length; start += readRecordLength(view, start)) {
    records.push(decodeRecord(bytes, view, start, start));
  }
  return records;
}

function decodeDeviceContext(
  bytes: Uint8Array,
  view: DataView,
  start: number,
  end: number,
): ArchivedRecord["deviceContext"] {
  const sourceByte = view.getUint8(start + CONTEXT_OFFSETS.source);
  const hasBackfillWindow = (sourceByte & HAS_BACKFILL_WINDOW) !== 0;
  const textOffset = start + (hasBackfillWindow ? CONTEXT_OFFSETS.text : CONTEXT_OFFSETS.backfill);
  const text = decoder.decode(bytes.subarray(textOffset, end));
  const vinIndex = view.getUint16(start + CONTEXT_OFFSETS.lengths, true);
  const deviceIdIndex = vinIndex + view.getUint16(start + CONTEXT_OFFSETS.lengths + 2, true);
  const peerIndex = deviceIdIndex + view.getUint16(start + CONTEXT_OFFSETS.lengths + 4, true);
  const profileIndex = peerIndex + view.getUint16(start + CONTEXT_OFFSETS.lengths + 6, true);
  return {
    source: findSourceByCode(sourceByte & ~HAS_BACKFILL_WINDOW)!,
    vehicle: text.slice(0, vinIndex),
    vin: text.slice(vinIndex, deviceIdIndex),
    deviceId: text.slice(deviceIdIndex, peerIndex),
    peer: text.slice(peerIndex, profileIndex),
    profile: text.slice(profileIndex),
    clockCorrectionMs: view.getFloat64(start + CONTEXT_OFFSETS.correction, true),
    trustPastSeconds: view.getUint32(start + CONTEXT_OFFSETS.past, true),
    trustFutureSeconds: view.getUint32(start + CONTEXT_OFFSETS.future, true),
    trustBackfillSeconds: hasBackfillWindow ? view.getUint32(start + CONTEXT_OFFSETS.backfill, true) : 0,
  };
}

function decodeMetadata(flags: number, json: Uint8Array): RecordMetadata {
  const metadata: RecordMetadata = json.length > 0 ? JSON.parse(decoder.decode(json)) : {};
  if (flags & RECORD_FLAGS.downlink) metadata.downlink = true;
  if (flags & RECORD_FLAGS.redacted) metadata.redacted = true;
  if (flags & RECORD_FLAGS.joined) metadata.joined = true;
  return metadata;
}

/** The summary in the last record of a cleanly closed segment. */
export interface SegmentSeal {
  count: number;
  firstTimeMs: number;
  lastTimeMs: number;
}

export const SEAL_BYTES = RECORD_HEADER_BYTES + 8;
export const isSealRecord = (view: DataView, start: number): boolean =>
  view.getUint8(start + RECORD_OFFSETS.flags) === RECORD_FLAGS.seal;

export function encodeSeal({ count, firstTimeMs, lastTimeMs }: SegmentSeal, salt: SegmentSalt): Uint8Array {
  const buffer = new RecordBuffer(SEAL_BYTES);
  buffer.add(EMPTY_BYTES, new Uint8Array(8), firstTimeMs, count);
  const view = toDataView(buffer.bytes);
  view.setUint8(RECORD_OFFSETS.flags, RECORD_FLAGS.seal);
  view.setFloat64(RECORD_HEADER_BYTES, lastTimeMs, true);
  return writeRecordChecksums(buffer.bytes, salt);
}

export function decodeSeal(bytes: Uint8Array, salt: SegmentSalt): SegmentSeal | undefined {
  const view = toDataView(bytes);
  if (bytes.length < SEAL_BYTES || !isRecordIntact(bytes, view, 0, salt) || !isSealRecord(view, 0)) return undefined;
  return {
    count: view.getFloat64(RECORD_OFFSETS.counter, true),
    firstTimeMs: view.getFloat64(RECORD_OFFSETS.time, true),
    lastTimeMs: view.getFloat64(RECORD_HEADER_BYTES, true),
  };
}
