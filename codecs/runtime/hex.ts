const HEX_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
const [HIGH_DIGIT_CODES, LOW_DIGIT_CODES] = [0, 1].map((digit) =>
  Uint8Array.from(HEX_PAIRS, (pair) => pair.charCodeAt(digit))
);
const BYTE_IDS = HEX_PAIRS.map((pair) => `0x${pair.toUpperCase()}`);

/** Above this size, the native `toHex` saves more time than creating its subarray costs. */
const MANUAL_HEX_MAX_BYTES = 16;

/** Formats `bytes[start..end]` as lower-case hex, which for BCD is the decimal digits. */
export function toHex(bytes: Uint8Array, start = 0, end = bytes.length): string {
  if (end - start > MANUAL_HEX_MAX_BYTES) return bytes.subarray(start, end).toHex();
  const isLong = end - start >= 6;
  let hex = isLong ? formatSixBytes(bytes, start) : "";
  for (let offset = isLong ? start + 6 : start; offset < end; offset++) hex += HEX_PAIRS[bytes[offset]];
  return hex;
}

/** Creates one string. Concatenating six pairs would create and copy five. */
function formatSixBytes(bytes: Uint8Array, offset: number): string {
  const a = bytes[offset],
    b = bytes[offset + 1],
    c = bytes[offset + 2],
    d = bytes[offset + 3],
    e = bytes[offset + 4],
    f = bytes[offset + 5];
  // deno-fmt-ignore
  return String.fromCharCode(
    HIGH_DIGIT_CODES[a], LOW_DIGIT_CODES[a], HIGH_DIGIT_CODES[b], LOW_DIGIT_CODES[b], HIGH_DIGIT_CODES[c], LOW_DIGIT_CODES[c], HIGH_DIGIT_CODES[d], LOW_DIGIT_CODES[d], HIGH_DIGIT_CODES[e], LOW_DIGIT_CODES[e], HIGH_DIGIT_CODES[f], LOW_DIGIT_CODES[f],
  );
}

/** Throws unless `hex` is pairs of hex digits. */
export const fromHex = (hex: string): Uint8Array<ArrayBuffer> => Uint8Array.fromHex(hex);

/** Formats an id in the standards' notation, such as 0x0200. `size` is the width in bytes. */
export function formatHexId(id: number, size = id > 0xffff ? 4 : id > 0xff ? 2 : 1): string {
  // Precomputed, because some terminals send unknown one-byte item ids in every report.
  if (size === 1) return BYTE_IDS[id];
  return "0x" + id.toString(16).toUpperCase().padStart(size * 2, "0");
}
