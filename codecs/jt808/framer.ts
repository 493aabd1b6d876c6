/** Splits a byte stream into frames at the delimiters. `decodeFrame` validates their content. */
import { copyToPool } from "../runtime/pool.ts";
import { FRAME_DELIMITER, FRAME_MAX_BYTES, FRAME_MIN_BYTES } from "./escaping.ts";

/** "junk": bytes before the first delimiter, or a span too short for a frame. "oversize": a span too long for one. */
export type DiscardReason = "junk" | "oversize";
type FrameCallback = (wire: Uint8Array) => void;
type DiscardCallback = (reason: DiscardReason, byteCount: number) => void;

export interface Framer {
  /** A frame includes both delimiters. A frame contained in `chunk` is a view of it, so copy it to retain it. */
  push(chunk: Uint8Array, onFrame: FrameCallback, onDiscard: DiscardCallback): void;
  /** The number of buffered bytes of an incomplete frame. */
  readonly pendingBytes: number;
}

const CONTENT_MIN_BYTES = FRAME_MIN_BYTES - 2;
const CONTENT_MAX_BYTES = FRAME_MAX_BYTES - 2;

/**
 * Every delimiter ends one span and starts the next, so joining a stream mid-frame, or an unescaped 7E, loses only the
 * affected frame. A class rather than closures, to save memory: a gateway has one framer per link.
 */
class DelimiterFramer implements Framer {
  /** Set while bytes are being discarded up to the next delimiter. */
  private discardReason: DiscardReason | undefined = "junk";
  /**
   * The opening delimiter followed by `pendingContentBytes` bytes. The buffer is reused: invalid input ends every read
   * in mid-span, and one buffer per read would survive long enough to cause major garbage collections.
   */
  private pendingBuffer: Uint8Array | undefined = undefined;
  private pendingContentBytes = 0;

  get pendingBytes(): number {
    return this.pendingContentBytes === 0 ? 0 : this.pendingContentBytes + 1;
  }

  push(chunk: Uint8Array, onFrame: FrameCallback, onDiscard: DiscardCallback): void {
    const { length: chunkEnd, byteOffset } = chunk;
    // Views are created with the Uint8Array constructor, because a Buffer's `subarray` takes twice as long.
    let buffer: ArrayBufferLike | undefined;
    for (let start = 0, end = 0; start < chunkEnd; start = ++end) {
      while (end < chunkEnd && chunk[end] !== FRAME_DELIMITER) end++;
      const isClosed = end < chunkEnd;
      const spanBytes = this.pendingContentBytes + end - start;
      if (spanBytes > CONTENT_MAX_BYTES) this.discardReason ??= "oversize";

      if (this.discardReason !== undefined || (isClosed && spanBytes < CONTENT_MIN_BYTES)) {
        const reason = this.discardReason ?? "junk";
        this.pendingContentBytes = 0;
        if (isClosed) this.discardReason = undefined;
        if (spanBytes > 0) onDiscard(reason, spanBytes);
      } else if (!isClosed) {
        this.appendPending(chunk, start, chunkEnd);
      } else if (start > 0) {
        const wireBytes = spanBytes + 2;
        onFrame(
          wireBytes === chunkEnd ? chunk : new Uint8Array(buffer ??= chunk.buffer, byteOffset + start - 1, wireBytes),
        );
      } else {
        const wire = copyToPool(this.appendPending(chunk, 0, end + 1), 0, spanBytes + 2);
        this.pendingContentBytes = 0;
        onFrame(wire);
      }
    }
  }

  private appendPending(chunk: Uint8Array, from: number, to: number): Uint8Array {
    const end = 1 + this.pendingContentBytes + to - from;
    if (this.pendingBuffer === undefined || this.pendingBuffer.length < end) {
      const grown = new Uint8Array(Math.min(2 * end + 128, FRAME_MAX_BYTES));
      grown.set(this.pendingBuffer ?? [FRAME_DELIMITER]);
      this.pendingBuffer = grown;
    }
    this.pendingBuffer.set(chunk.subarray(from, to), 1 + this.pendingContentBytes);
    this.pendingContentBytes = end - 1;
    return this.pendingBuffer;
  }
}

export const createFramer = (): Framer => new DelimiterFramer();
