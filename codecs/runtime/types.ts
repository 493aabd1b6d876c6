/** The parameter and result types of generated codecs. */

/** A string, or `{ text, hex }` if the string would encode to other bytes: unusual padding or invalid characters. */
export type DecodedText = string | { text: string; hex: string };

/** RFC 3339 with an offset, or the six raw bytes if they are not a valid date, as in a daily time window. */
export type DecodedTime = string | { hex: string };

export type Sentinel = "abnormal" | "invalid";

/** Offsets count from the start of the array that was passed in. `end` is exclusive. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface NamedByteRange extends ByteRange {
  name: string;
}

export type DecodeIssueCode =
  | "truncated"
  | "bad_value"
  | "bad_length"
  | "unknown_message"
  | "unknown_item"
  | "item_mismatch"
  | "unread_bytes"
  | "short_list"
  | "trailing_bytes"
  | "too_many_items"
  | "too_many_warnings";

/** A decoding error or warning. */
export interface DecodeIssue {
  code: DecodeIssueCode;
  path: string;
  offset: number;
  message: string;
}

export interface DecodeSuccess<Name, Value> {
  ok: true;
  name: Name;
  value: Value;
  /** The offset after the last byte read. */
  end: number;
  warnings: readonly DecodeIssue[];
  /** Fields that the spec marks with `span`, in wire order. */
  spans: readonly NamedByteRange[];
  /** Secret fields without their length prefixes, and the unread bytes of a message that can contain secrets. */
  secrets: readonly ByteRange[];
}

export interface DecodeFailure {
  ok: false;
  error: DecodeIssue;
}

export type MessageDecodeResult<Name, Value> = DecodeSuccess<Name, Value> | DecodeFailure;

export interface EncodeError {
  code: "missing" | "wrong_type" | "out_of_range" | "unexpected" | "unknown_message";
  path: string;
  message: string;
}

/** The caller may retain or modify `bytes`. It is a view of a pool, so `bytes.buffer` also contains other results. */
export type EncodeResult = { ok: true; bytes: Uint8Array<ArrayBuffer> } | { ok: false; error: EncodeError };

export interface BaseProfile {
  name: string;
  description: string;
  zone: string;
}

export interface BaseCodecOptions {
  edition: string;
  profile?: BaseProfile;
}

export interface MessageCodec<Name, Value, Options> {
  name: Name;
  id: number | undefined;
  direction: "up" | "down" | "both" | undefined;
  original: string | undefined;
  /** True if the message can contain a secret in any edition or profile. */
  hasSecrets: boolean;
  /** Never throws for any input. */
  decode(bytes: Uint8Array, start: number, end: number, options: Options): MessageDecodeResult<Name, Value>;
  /** Validates all of `value`, so it may come directly from `JSON.parse`. */
  encode(value: Value, options: Options): EncodeResult;
  /** Does not allocate. Returns the offset after the last byte, which exceeds `target.length` on overflow. */
  encodeInto(target: Uint8Array, offset: number, value: Value, options: Options): number | EncodeError;
}

/** One field of an explanation. */
export interface ExplanationRow {
  offset: number;
  hex: string;
  path: string;
  original?: string;
  value: unknown;
  /** The integer as sent, before scaling or enum lookup. */
  raw?: number;
  unit?: string;
  secret?: boolean;
}

/** `rows` has every field that was read, up to the error if there is one. */
export interface MessageExplanation {
  rows: ExplanationRow[];
  result: MessageDecodeResult<string, unknown>;
}

/** The object in which generated `feed…` functions set telemetry keys. */
export type TelemetryFields = Record<string, unknown>;
