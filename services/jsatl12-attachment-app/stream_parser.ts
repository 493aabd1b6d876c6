// Splits an upload link's byte stream into 0x7E frames and data chunks (码流). A chunk has no delimiter, escaping or
// checksum, so only the first byte after a message identifies the next one, and the parser cannot resynchronise.
import { Buffer } from "node:buffer";
import { type ChunkHead, FRAME_MAX_BYTES, messages } from "../../codecs/jt808/mod.ts";

export interface UploadStreamListener {
  onFrame(wire: Uint8Array): void;
  /** `head.length` bytes follow, in any number of `onChunkData` calls. */
  onChunkHead(head: ChunkHead): void;
  onChunkData(bytes: Uint8Array): void;
  /** The stream is invalid, and parsing has stopped. */
  onStreamError(reason: "junk" | "oversize"): void;
}

const DELIMITER = 0x7e;
const CHUNK_FIRST_BYTE = 0x30;
/** Magic number, the longest length-prefixed (Heilongjiang) name, offset and length. */
const HEAD_MAX_BYTES = 4 + 256 + 8;
const EMPTY_BYTES: Uint8Array = new Uint8Array();

export class UploadStreamParser {
  /** Heilongjiang's layout has a length-prefixed file name instead of a 50-byte field. */
  hasLengthPrefixedNames = false;
  #buffered = EMPTY_BYTES;
  #remainingDataBytes = 0;
  #stopped = false;

  constructor(private readonly listener: UploadStreamListener) {}

  get pendingBytes(): number {
    return this.#buffered.length;
  }

  stop(): void {
    this.#stopped = true;
  }

  push(received: Uint8Array): void {
    let bytes = this.#buffered.length > 0 ? Buffer.concat([this.#buffered, received]) : received;
    while (bytes.length > 0 && !this.#stopped) {
      const consumedBytes = this.#parseNext(bytes);
      if (consumedBytes === 0) break;
      bytes = bytes.subarray(consumedBytes);
    }
    this.#buffered = bytes.length === 0 || this.#stopped ? EMPTY_BYTES : new Uint8Array(bytes);
  }

  /** Returns the number of bytes consumed, or 0 if more input is required. */
  #parseNext(bytes: Uint8Array): number {
    if (this.#remainingDataBytes > 0) {
      const data = bytes.subarray(0, this.#remainingDataBytes);
      this.#remainingDataBytes -= data.length;
      this.listener.onChunkData(data);
      return data.length;
    }
    if (bytes[0] === DELIMITER) return this.#parseFrame(bytes);
    return bytes[0] === CHUNK_FIRST_BYTE ? this.#parseChunkHead(bytes) : this.#abort("junk");
  }

  #parseFrame(bytes: Uint8Array): number {
    // No message id starts with either byte, so the delimiter at offset 0 is redundant and is skipped.
    if (bytes[1] === DELIMITER || bytes[1] === CHUNK_FIRST_BYTE) return 1;
    const length = bytes.subarray(0, FRAME_MAX_BYTES).indexOf(DELIMITER, 1) + 1;
    if (length > 0) this.listener.onFrame(bytes.subarray(0, length));
    return length === 0 && bytes.length >= FRAME_MAX_BYTES ? this.#abort("oversize") : length;
  }

  #parseChunkHead(bytes: Uint8Array): number {
    const codec = this.hasLengthPrefixedNames ? messages.heilongjiangChunkHead : messages.chunkHead;
    const head = codec.decode(bytes, 0, Math.min(bytes.length, HEAD_MAX_BYTES), { edition: "2013" });
    if (!head.ok) return head.error.code === "truncated" ? 0 : this.#abort("junk");
    this.#remainingDataBytes = head.value.length;
    this.listener.onChunkHead(head.value);
    return head.end;
  }

  #abort(reason: "junk" | "oversize"): 0 {
    this.stop();
    this.listener.onStreamError(reason);
    return 0;
  }
}
