/** The outer framing: delimiters (标识位), escape sequences (转义) and the checksum (校验码). */
import { bufferPool, ensurePoolCapacity, takePooledBytes } from "../runtime/pool.ts";
import { foldXorToByte } from "../runtime/xor.ts";

export const FRAME_DELIMITER = 0x7e;
const ESCAPE_BYTE = 0x7d;

/** The short header and the checksum, between two delimiters. */
export const FRAME_MIN_BYTES = 15;
/** The longest header, a maximum-size body and the checksum, with every byte escaped, between two delimiters. */
export const FRAME_MAX_BYTES = 2092;

/** The worst-case frame size for `contentBytes` of header and body. */
export const computeMaxFrameBytes = (contentBytes: number): number => 2 * (contentBytes + 1) + 2;

/** A 7D followed by neither 01 nor 02 is taken literally. The checksum then determines if the frame is valid. */
const isEscapeAt = (wire: Uint8Array, index: number): boolean =>
  wire[index] === ESCAPE_BYTE && (wire[index + 1] === 1 || wire[index + 1] === 2);

/** True if any byte of `word` is from 7C to 7F. Such bytes are rare, so frames are processed four bytes at a time. */
function mayContainSpecialByte(word: number): boolean {
  const differing = (word ^ 0x7c7c7c7c) & 0xfcfcfcfc;
  return ((differing - 0x01010101 | 0) & ~differing & 0x80808080) !== 0;
}

/** A reusable buffer for an unescaped frame. Index 0 is the delimiter, so offsets match the wire until an escape. */
export class UnescapeBuffer {
  bytes = new Uint8Array(FRAME_MAX_BYTES);
  #view = new DataView(this.bytes.buffer);
  /** The offset after the last unescaped byte. In a complete frame, that byte is the checksum. */
  end = 1;
  /** The XOR of all unescaped bytes, which is 0 if the checksum is correct. */
  xor = 0;

  /** Unescapes `wire` from offset 1 up to the next delimiter. Returns the offset in `wire` at which it stopped. */
  load(wire: Uint8Array): number {
    const wireEnd = wire.length;
    if (wireEnd > this.bytes.length) {
      this.bytes = new Uint8Array(2 * wireEnd);
      this.#view = new DataView(this.bytes.buffer);
    }
    const { bytes } = this, view = this.#view;
    bytes.set(wire);
    let index = 1, end = 1, xor = 0;
    for (; index < wireEnd; index++) {
      for (; index + 4 < wireEnd; index += 4, end += 4) {
        const word = view.getInt32(index, true);
        if (mayContainSpecialByte(word)) break;
        view.setInt32(end, word, true);
        xor ^= word;
      }
      let byte = bytes[index];
      if (byte === FRAME_DELIMITER) break;
      if (byte === ESCAPE_BYTE && isEscapeAt(wire, index)) byte += wire[++index] - 1;
      xor ^= byte;
      bytes[end++] = byte;
    }
    this.end = end;
    this.xor = foldXorToByte(xor);
    return index;
  }
}

/** Reads the message id without validating or unescaping the rest of the frame. */
export function peekMessageId(wire: Uint8Array): number {
  const lowByteOffset = isEscapeAt(wire, 1) ? 3 : 2;
  return readUnescapedByte(wire, 1) << 8 | readUnescapedByte(wire, lowByteOffset);
}

const readUnescapedByte = (wire: Uint8Array, index: number): number =>
  isEscapeAt(wire, index) ? ESCAPE_BYTE + wire[index + 1] - 1 : wire[index];

/** Returns a function that maps an offset in `UnescapeBuffer.bytes` to the corresponding offset in `wire`. */
export function createWireOffsetMapper(wire: Uint8Array): (offset: number) => number {
  // Offsets are mostly requested in ascending order. A table would take many times the memory of a large frame.
  let currentOffset = 0, wireOffset = 0;
  return (offset) => {
    if (offset < currentOffset) currentOffset = wireOffset = 0;
    for (; currentOffset < offset && wireOffset < wire.length; currentOffset++) {
      wireOffset += wireOffset > 0 && isEscapeAt(wire, wireOffset) ? 2 : 1;
    }
    return wireOffset;
  };
}

/** Writes the header and body in `content[start..end]` to `target` as a frame. Returns the offset after the frame. */
export function wrapFrameInto(
  target: Uint8Array,
  offset: number,
  content: Uint8Array,
  start: number,
  end: number,
): number {
  let checksum = 0;
  target[offset++] = FRAME_DELIMITER;
  for (let index = start; index < end; index++) {
    const byte = content[index];
    checksum ^= byte;
    offset = writeEscapedByte(target, offset, byte);
  }
  offset = writeEscapedByte(target, offset, checksum);
  target[offset] = FRAME_DELIMITER;
  return offset + 1;
}

function writeEscapedByte(target: Uint8Array, offset: number, byte: number): number {
  target[offset] = byte;
  if ((byte - ESCAPE_BYTE) >>> 0 >= 2) return offset + 1;
  target[offset] = ESCAPE_BYTE;
  target[offset + 1] = byte - ESCAPE_BYTE + 1;
  return offset + 2;
}

export function wrapFrame(content: Uint8Array, start: number, end: number): Uint8Array<ArrayBuffer> {
  ensurePoolCapacity(computeMaxFrameBytes(end - start));
  return takePooledBytes(wrapFrameInto(bufferPool.bytes, bufferPool.usedBytes, content, start, end));
}
