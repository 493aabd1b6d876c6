/** Parses hex in the formats that are pasted from logs, packet analysers, source code and chat. */
import type { DecodeDiagnostic } from "../contracts/report.ts";

export type PastedHexResult = { ok: true; bytes: Uint8Array } | { ok: false; error: DecodeDiagnostic };

const NON_HEX_CHARACTER = /[^0-9a-f]/i;
/** \p{Cf} matches the byte-order mark and the zero-width characters that copying from web pages adds. */
const SEPARATORS = /[\s\p{Cf},;:|、'"‘’“”`[\]{}()-]+/gu;
/** Source code may write a byte below 0x10 with one digit. */
const ONE_DIGIT_BYTE = /[0\\]x([0-9a-f])(?![0-9a-f])/gi;
const PREFIX = /[0\\]x(?=[0-9a-f])/gi;

/** Blank text and `#` comments produce no bytes. An error's `offset` is the number of bytes parsed before it. */
export function parsePastedHex(text: string): PastedHexResult {
  const isPlain = !NON_HEX_CHARACTER.test(text);
  const digits = isPlain ? text : stripFormatting(text);
  const invalidIndex = isPlain ? -1 : digits.search(NON_HEX_CHARACTER);
  if (invalidIndex >= 0) return createHexFailure(invalidIndex, describeInvalidCharacter(digits.slice(invalidIndex)));
  if (digits.length % 2 === 1) {
    return createHexFailure(digits.length, `${digits.length} hex digits are not whole bytes: one is missing or extra`);
  }
  return { ok: true, bytes: Uint8Array.fromHex(digits) };
}

function stripFormatting(text: string): string {
  // NFKC converts the full-width digits and commas of a Chinese input method to ASCII.
  const normalized = text.normalize("NFKC").replace(/^\s*#.*/gm, "");
  return normalized.replace(ONE_DIGIT_BYTE, "0$1").replace(PREFIX, "").replace(SEPARATORS, "");
}

function describeInvalidCharacter(remaining: string): string {
  if (remaining[0] === "\0" || remaining[0] === "\ufffd") {
    return "This is not hex in UTF-8 text: save the file as UTF-8";
  }
  return `Not a hex digit at ${JSON.stringify(remaining.slice(0, 12))}`;
}

function createHexFailure(digitCount: number, message: string): PastedHexResult {
  return { ok: false, error: { code: "bad_hex", path: "", offset: digitCount >> 1, message } };
}
