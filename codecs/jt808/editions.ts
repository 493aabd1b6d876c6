/** Detects a frame's edition. The header identifies 2019, and only a few bodies distinguish 2011 from 2013. */
import { readBcdTime } from "../runtime/time.ts";
import type { Edition } from "./codec.gen.ts";

export type HeaderForm = "2013" | "2019";
export const SHORT_HEADER_OPTIONS = { edition: "2013" } as const;
export const LONG_HEADER_OPTIONS = { edition: "2019" } as const;

export const BODY_MAX_BYTES = 1023;
export const SHORT_HEADER_BYTES = 12;
export const LONG_HEADER_BYTES = 17;
const FRAGMENT_FIELD_BYTES = 4;

/** The offset of the properties word (消息体属性) in an unescaped frame, whose header starts at offset 1. */
export const PROPERTIES_OFFSET = 3;
export const readDeclaredBodyBytes = (bytes: Uint8Array): number => (bytes[3] << 8 | bytes[4]) & BODY_MAX_BYTES;
export const readDeclaredHeaderForm = (bytes: Uint8Array): HeaderForm => bytes[3] & 0x40 ? "2019" : "2013";

export function getHeaderBytes(bytes: Uint8Array, form: HeaderForm): number {
  return (form === "2019" ? LONG_HEADER_BYTES : SHORT_HEADER_BYTES) + (bytes[3] & 0x20 ? FRAGMENT_FIELD_BYTES : 0);
}

/**
 * Returns the header form whose size plus the declared body length equals the size of `bytes[1..end]`. Some terminals
 * set the version flag on a short header. If `joined` is true, the declared length is compared modulo 1024.
 */
export function detectHeaderForm(bytes: Uint8Array, end: number, joined: boolean): HeaderForm | undefined {
  const declaredForm = readDeclaredHeaderForm(bytes);
  if (matchesDeclaredLength(bytes, end, declaredForm, joined)) return declaredForm;
  return matchesDeclaredLength(bytes, end, "2013", joined) ? "2013" : undefined;
}

function matchesDeclaredLength(bytes: Uint8Array, end: number, form: HeaderForm, joined: boolean): boolean {
  const bodyBytes = end - 1 - getHeaderBytes(bytes, form);
  return bodyBytes >= 0 && (joined ? bodyBytes & BODY_MAX_BYTES : bodyBytes) === readDeclaredBodyBytes(bytes);
}

const REGISTER_2013_MIN_BYTES = 37;
const SEARCH_RECORD_2011_BYTES = 31;
const MEDIA_TIME_OFFSET = 30;
const MEDIA_OFFSET = 36;

/** Detects the edition of a complete, unencrypted body. */
export function detectBodyEdition(
  form: HeaderForm,
  id: number,
  bytes: Uint8Array,
  start: number,
  end: number,
): Edition {
  return form === "2013" && isEdition2011Body(id, bytes, start, end - start) ? "2011" : form;
}

function isEdition2011Body(id: number, bytes: Uint8Array, start: number, size: number): boolean {
  switch (id) {
    case 0x0100:
      return size < REGISTER_2013_MIN_BYTES;
    case 0x0702: // 2011 starts with the length of a name, and later editions with a card state of 1 or 2.
      return size > 0 && bytes[start] > 2;
    case 0x0801:
      return size < MEDIA_OFFSET || !hasLocationBeforeMedia(bytes, start);
    case 0x0802:
      return size > 4 && size - 4 === (bytes[start + 2] << 8 | bytes[start + 3]) * SEARCH_RECORD_2011_BYTES;
    default:
      return false;
  }
}

/** The magic numbers of JPEG, TIFF, MP3, WAV and WMV files. */
const MEDIA_SIGNATURE = /^(ffd8ff|49492a00|4d4d002a|494433|fff[23ab]|52494646|3026b275)/;

/** A terminal with no fix may send an invalid time, so only a magic number at the location's offset proves absence. */
function hasLocationBeforeMedia(bytes: Uint8Array, start: number): boolean {
  if (typeof readBcdTime(bytes, start + MEDIA_TIME_OFFSET, "+08:00") === "string") return true;
  return !MEDIA_SIGNATURE.test(bytes.subarray(start + 8, start + 12).toHex());
}
