import { toHex } from "./hex.ts";
import type { DecodedText } from "./types.ts";

export type Charset = "gbk" | "gb18030" | "utf-8";
/** "none" is for variable-length text, which has no padding. */
export type TextPadding = "none" | "nul" | "space" | "nulInFront";

const gb18030Decoder = new TextDecoder("gb18030");
const utf8Decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const utf8Encoder = new TextEncoder();

export const textOf = (text: DecodedText): string => typeof text === "string" ? text : text.text;

export function readText(
  source: Uint8Array,
  start: number,
  end: number,
  charset: Charset,
  pad: TextPadding,
): DecodedText {
  let from = start;
  let to = end;
  while (to > from && (source[to - 1] & 0xdf) === 0) to--; // 00 or a space.
  while (from < to && (source[from] & 0xdf) === 0) from++;
  if (from === to && pad === "nulInFront") from = to = end;

  let isCanonical = pad === "nulInFront" ? to === end : from === start && (pad !== "none" || to === end);
  const paddingByte = pad === "space" ? 0x20 : 0;
  for (let offset = start; offset < from; offset++) isCanonical &&= source[offset] === paddingByte;
  for (let offset = to; offset < end; offset++) isCanonical &&= source[offset] === paddingByte;

  let text = readShortAscii(source, from, to);
  if (text === undefined) {
    const trimmedBytes = source.subarray(from, to);
    text = (charset === "utf-8" ? utf8Decoder : gb18030Decoder).decode(trimmedBytes);
    const reencoded = new Uint8Array(trimmedBytes.length);
    isCanonical &&= writeText(reencoded, 0, text, charset) === trimmedBytes.length &&
      reencoded.every((byte, i) => byte === trimmedBytes[i]);
  }
  return isCanonical ? text : { text, hex: toHex(source, start, end) };
}

function readShortAscii(bytes: Uint8Array, from: number, to: number): string | undefined {
  if (to - from > 64) return undefined;
  const charCodes = new Array<number>(to - from);
  for (let offset = from; offset < to; offset++) {
    if (bytes[offset] > 0x7f) return undefined;
    charCodes[offset - from] = bytes[offset];
  }
  return String.fromCharCode.apply(null, charCodes);
}

/** Returns the offset after the text, or -1 if `charset` cannot encode one of its characters. */
export function writeText(bytes: Uint8Array, offset: number, text: string, charset: Charset): number {
  for (let i = 0; i < text.length; i++) {
    const codeUnit = text.charCodeAt(i);
    if (codeUnit < 0x80) {
      bytes[offset++] = codeUnit;
    } else if (charset === "utf-8") {
      if (!text.isWellFormed()) return -1;
      for (const byte of utf8Encoder.encode(text.slice(i))) bytes[offset++] = byte;
      break;
    } else {
      const codePoint = text.codePointAt(i) ?? codeUnit;
      if (codePoint > 0xffff) i++;
      const code = codePoint > 0xffff
        ? computeFourByteCode(codePoint - 0x10000 + FIRST_ASTRAL_INDEX)
        : (gb18030EncodeTable ??= buildEncodeTable())[codePoint];
      if (code === 0 || (code > 0xffff && charset === "gbk")) return -1;
      for (let shift = code > 0xffff ? 24 : 8; shift >= 0; shift -= 8) bytes[offset++] = code >>> shift;
    }
  }
  return offset;
}

const FOUR_BYTE_BMP_CODES = 39420;
const FIRST_ASTRAL_INDEX = 189000;
let gb18030EncodeTable: Uint32Array | undefined;

/** GB 18030 four-byte codes are numbers in the mixed radix 126, 10, 126, 10. */
function computeFourByteCode(index: number): number {
  const getDigit = (weight: number, radix: number) => Math.floor(index / weight) % radix;
  return 0x81308130 + getDigit(12600, 126) * 0x1000000 +
    (getDigit(1260, 10) << 16 | getDigit(10, 126) << 8 | getDigit(1, 10));
}

/** TextDecoder supports GB 18030 but TextEncoder does not, so this decodes every code once and inverts the mapping. */
function buildEncodeTable(): Uint32Array {
  const allCodes: number[] = [];
  for (let lead = 0x81; lead <= 0xfe; lead++) {
    for (let trail = 0x40; trail <= 0xfe; trail++) if (trail !== 0x7f) allCodes.push(lead << 8 | trail);
  }
  for (let index = 0; index < FOUR_BYTE_BMP_CODES; index++) allCodes.push(computeFourByteCode(index));
  const bytes = new Uint8Array(allCodes.length * 4);
  let size = 0;
  for (const code of allCodes) {
    for (let shift = code > 0xffff ? 24 : 8; shift >= 0; shift -= 8) bytes[size++] = code >>> shift;
  }
  const characters = gb18030Decoder.decode(bytes.subarray(0, size));
  const table = new Uint32Array(0x10000);
  allCodes.forEach((code, i) => table[characters.charCodeAt(i)] ||= code);
  return table;
}
