/** Splits a TCP stream into frames. The result does not depend on the chunk boundaries. */
import {
  computeChecksum,
  HEADER_BYTES,
  isPlausibleHeader,
  isStartByte,
  isStrictHeader,
  readFrameLength,
} from "./wire.ts";

export type DiscardReason = "junk" | "bad_checksum" | "incomplete";
export type FrameCallback = (wire: Uint8Array) => void;
export type DiscardCallback = (reason: DiscardReason, byteCount: number) => void;

export interface Framer {
  /** A frame contained in `chunk` is delivered as a view of it. The framer keeps no reference to `chunk`. */
  push(chunk: Uint8Array, onFrame: FrameCallback, onDiscard: DiscardCallback): void;
  /** Discards the incomplete pending frame, and delivers any complete frames buffered after its start. */
  giveUp(onFrame: FrameCallback, onDiscard: DiscardCallback): void;
  /** At most the size of the largest frame, 65,556 bytes. */
  readonly pendingBytes: number;
}

/**
 * The protocol has no escaping, so a body can contain a frame header. A declared length up to this size is trusted.
 * A longer frame that contains a strict header is a false start, which must not delay up to 64 KB of valid frames.
 */
const TRUSTED_LENGTH_MAX_BYTES = 1024;

const EMPTY_BYTES = new Uint8Array(0);

// A class rather than closures, to save memory: a gateway has one framer per link.
class StreamFramer implements Framer {
  /** The start of an incomplete frame. Its buffer is append-only, so views that were delivered stay valid. */
  #pending = EMPTY_BYTES;
  // The next three fields count from the first byte that is neither delivered nor discarded.
  /** The number of bytes required to evaluate the pending frame again. */
  #requiredBytes = 0;
  /** The number of bytes of a long frame that were already searched for an embedded header. */
  #searchedBytes = 0;
  /** The extent of the last invalid frame. Only a strict header is accepted inside it, so the scan stays linear. */
  #corruptBytes = 0;

  get pendingBytes(): number {
    return this.#pending.length;
  }

  push(chunk: Uint8Array, onFrame: FrameCallback, onDiscard: DiscardCallback): void {
    let offset = 0;
    while (this.#pending.length > 0) {
      if (offset === chunk.length) return;
      const consumed = chunk.subarray(offset, offset + this.#requiredBytes - this.#pending.length);
      offset += consumed.length;
      this.#appendPending(consumed);
      const remainingBytes = this.#pending.length - this.#scanFrames(this.#pending, 0, false, onFrame, onDiscard);
      if (remainingBytes <= offset && offset < chunk.length) {
        offset -= remainingBytes;
        this.#pending = EMPTY_BYTES;
      } else {
        this.#pending = remainingBytes === 0 ? EMPTY_BYTES : this.#pending.subarray(-remainingBytes);
      }
    }
    const pendingStart = this.#scanFrames(chunk, offset, false, onFrame, onDiscard);
    if (pendingStart < chunk.length) this.#appendPending(chunk.subarray(pendingStart));
  }

  giveUp(onFrame: FrameCallback, onDiscard: DiscardCallback): void {
    const pending = this.#pending;
    this.#pending = EMPTY_BYTES;
    this.#scanFrames(pending, 0, true, onFrame, onDiscard);
    this.#corruptBytes = 0;
  }

  #appendPending(bytes: Uint8Array): void {
    const { buffer, byteOffset, length } = this.#pending;
    const totalBytes = length + bytes.length;
    if (byteOffset + totalBytes <= buffer.byteLength) {
      this.#pending = new Uint8Array(buffer, byteOffset, totalBytes);
    } else {
      // The allocation is proportional to the bytes received, not to the length that the header declares.
      const grown = new Uint8Array(Math.min(this.#requiredBytes, Math.max(2 * totalBytes, TRUSTED_LENGTH_MAX_BYTES)));
      grown.set(this.#pending);
      this.#pending = grown.subarray(0, totalBytes);
    }
    this.#pending.set(bytes, length);
  }

  /** Returns the offset of the first byte that requires more input. If `isFinal` is true, all bytes are processed. */
  #scanFrames(
    bytes: Uint8Array,
    from: number,
    isFinal: boolean,
    onFrame: FrameCallback,
    onDiscard: DiscardCallback,
  ): number {
    let corruptEnd = from + this.#corruptBytes;
    let reason: DiscardReason = "junk";
    let processedEnd = from;
    let offset = from;
    for (; offset < bytes.length; offset++) {
      const frameBytes = getCandidateFrameBytes(bytes, offset, offset < corruptEnd);
      if (frameBytes === 0) continue;
      const end = offset + frameBytes;
      const isFalseStart = frameBytes > TRUSTED_LENGTH_MAX_BYTES && this.#containsHeader(bytes, offset, end);
      const isComplete = !isFalseStart && end <= bytes.length;
      if (!isFalseStart && !isComplete && !isFinal) {
        this.#requiredBytes = frameBytes;
        break;
      }
      this.#searchedBytes = 0;
      if (offset > processedEnd) onDiscard(reason, offset - processedEnd);
      if (isComplete && computeChecksum(bytes, offset, end) === bytes[end - 1]) {
        onFrame(frameBytes === bytes.length ? bytes : bytes.subarray(offset, end));
        reason = "junk";
        processedEnd = corruptEnd = end;
        offset = end - 1;
      } else {
        reason = isComplete ? "bad_checksum" : "incomplete";
        processedEnd = offset;
        corruptEnd = Math.max(corruptEnd, end);
      }
    }
    if (offset > processedEnd) onDiscard(reason, offset - processedEnd);
    this.#corruptBytes = Math.max(0, corruptEnd - offset);
    return offset;
  }

  #containsHeader(bytes: Uint8Array, start: number, end: number): boolean {
    const lastOffset = Math.min(end, bytes.length) - HEADER_BYTES;
    let offset = start + this.#searchedBytes + 1;
    for (; offset <= lastOffset; offset++) if (isStartByte(bytes[offset]) && isStrictHeader(bytes, offset)) return true;
    this.#searchedBytes = offset - start - 1;
    return false;
  }
}

/** Returns the size of the frame at `offset`, the header size if the header is incomplete, or 0 for no frame. */
function getCandidateFrameBytes(bytes: Uint8Array, offset: number, isStrict: boolean): number {
  if (!isStartByte(bytes[offset])) return 0;
  if (offset + HEADER_BYTES > bytes.length) {
    return offset + 1 === bytes.length || bytes[offset + 1] === bytes[offset] ? HEADER_BYTES : 0;
  }
  return (isStrict ? isStrictHeader(bytes, offset) : isPlausibleHeader(bytes, offset))
    ? readFrameLength(bytes, offset)
    : 0;
}

export const createFramer = (): Framer => new StreamFramer();
