/** The state of one decode call, and the slow paths that generated decoders share. */
import { formatHexId, toHex } from "./hex.ts";
import {
  LIST_ELEMENTS_MAX,
  LIST_ENTRIES_MAX,
  MESSAGE_ENTRIES_MAX,
  MESSAGE_ENTRY_BYTES_MAX,
  WARNINGS_MAX,
} from "./limits.ts";
import type { ByteRange, DecodeIssue, DecodeIssueCode, ExplanationRow, NamedByteRange } from "./types.ts";

/** All annotations share one array, so that a failed layout is rolled back by truncating that array. */
export type DecodeAnnotation =
  | { kind: "warning"; item: DecodeIssue }
  | { kind: "row"; item: ExplanationRow }
  | { kind: "span"; item: NamedByteRange }
  | { kind: "secret"; item: ByteRange };

export interface CodecContext {
  edition: string;
  profile: string;
  zone: string;
}

export interface DecoderState extends CodecContext {
  /** The offset at which the last successful read function stopped. */
  offset: number;
  /** The error of the last read function that returned `undefined`. */
  error: DecodeIssue;
  annotations: DecodeAnnotation[];
  /** The number of tagged entries that the message may still have. */
  remainingEntries: number;
  /** The bytes of the tagged lists so far, without padding. */
  entryBytes: number;
  /** Includes the warnings that were omitted or rolled back. */
  warningCount: number;
  hasTooManyItems: boolean;
}

export type ReadFunction<Value> = (
  state: DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
) => Value | undefined;

export interface UnknownEntry {
  id: number;
  name: "unknown";
  value: string;
}

export interface UnreadEntry {
  id: null;
  name: "unread";
  value: string;
}

/** Zero bytes that fill the rest of a tagged list. `value` is their count. */
export interface PaddingEntry {
  id: null;
  name: "padding";
  value: number;
}

export function joinPath(outer: string, inner: string): string {
  return outer === "" || inner === "" || inner[0] === "[" ? outer + inner : `${outer}.${inner}`;
}

export const formatByteCount = (count: number): string => count === 1 ? "1 byte" : `${count} bytes`;

export function setDecodeError(
  state: DecoderState,
  code: DecodeIssueCode,
  path: string,
  offset: number,
  message: string,
): undefined {
  state.error = { code, path, offset, message };
}

export function failTruncated(state: DecoderState, path: string, offset: number, end: number, size: number): undefined {
  return setDecodeError(state, "truncated", path, offset, `needs ${formatByteCount(size)}, has ${end - offset}`);
}

/** Reports the first truncated field of a group of adjacent fields that share one bounds check. */
export function failTruncatedFields(
  state: DecoderState,
  path: string,
  offset: number,
  end: number,
  sizes: Record<string, number>,
): undefined {
  for (const [name, size] of Object.entries(sizes)) {
    if (offset + size > end) return failTruncated(state, joinPath(path, name), offset, end, size);
    offset += size;
  }
}

/** Reports the first truncated element of a list whose elements have `size` bytes each. */
export function failTruncatedList(
  state: DecoderState,
  path: string,
  offset: number,
  end: number,
  size: number,
): undefined {
  const index = Math.floor((end - offset) / size);
  return failTruncated(state, `${path}[${index}]`, offset + index * size, end, size);
}

export function failBadLength(
  state: DecoderState,
  path: string,
  offset: number,
  length: number,
  usedBytes: number,
): undefined {
  return setDecodeError(
    state,
    "bad_length",
    path,
    offset,
    `has ${formatByteCount(length)}, but its layout takes ${usedBytes}`,
  );
}

export function failUnknownTag(state: DecoderState, path: string, offset: number, id: number): undefined {
  return setDecodeError(state, "unknown_item", path, offset, `no layout for id ${formatHexId(id)}`);
}

export function failTooManyElements(state: DecoderState, path: string, offset: number): undefined {
  return setDecodeError(state, "too_many_items", path, offset, `exceeds the limit of ${LIST_ELEMENTS_MAX} elements`);
}

export function failTooManyEntries(state: DecoderState, path: string, offset: number): undefined {
  const message = `exceeds the limit of ${LIST_ENTRIES_MAX} entries per list, ` +
    `or ${MESSAGE_ENTRIES_MAX} entries or ${MESSAGE_ENTRY_BYTES_MAX} bytes of entries per message`;
  return setDecodeError(state, "too_many_items", path, offset, message);
}

/** Subtracts a decoded tagged list from what the message may still have. */
export function consumeEntries(state: DecoderState, entryCount: number, byteCount: number): void {
  const isExhausted = (state.entryBytes += byteCount) > MESSAGE_ENTRY_BYTES_MAX || entryCount > state.remainingEntries;
  state.remainingEntries = isExhausted ? 0 : state.remainingEntries - entryCount;
}

/** Paths are built only on failure: each caller prepends its own `path`. */
export function prefixErrorPath(state: DecoderState, path: string): undefined {
  state.error.path = joinPath(path, state.error.path);
}

/** True if an annotation since `savepoint` has a path. Spans and secrets have none, and building a path is slow. */
export function hasAnnotationPaths({ annotations }: DecoderState, savepoint: number): boolean {
  for (let i = savepoint; i < annotations.length; i++) {
    if (annotations[i].kind === "warning" || annotations[i].kind === "row") return true;
  }
  return false;
}

export function prefixAnnotationPaths(state: DecoderState, savepoint: number, path: string): void {
  for (let i = savepoint; i < state.annotations.length; i++) {
    const { item } = state.annotations[i];
    if ("path" in item) item.path = joinPath(path, item.path);
  }
}

/** Removes the annotations since `savepoint`, except explanation rows. Returns the end offset of those rows. */
export function rollBackExceptRows(state: DecoderState, savepoint: number, start: number): number {
  const rows = state.annotations.splice(savepoint).filter((annotation) => annotation.kind === "row");
  for (const annotation of rows) state.annotations.push(annotation);
  const lastRow = rows.at(-1)?.item;
  return lastRow ? lastRow.offset + lastRow.hex.length / 2 : start;
}

export function addWarning(
  state: DecoderState,
  code: DecodeIssueCode,
  path: string,
  offset: number,
  message: string,
): void {
  // Other warnings must not displace "trailing_bytes" or the first "too_many_items", which report undecoded bytes.
  if (code === "too_many_items" && !state.hasTooManyItems) state.hasTooManyItems = true;
  else if (code !== "trailing_bytes" && ++state.warningCount > WARNINGS_MAX) return;
  state.annotations.push({ kind: "warning", item: { code, path, offset, message } });
}

/** Records `state.error` as a warning, with `consequence` appended to its message. */
export function downgradeErrorToWarning(state: DecoderState, code: DecodeIssueCode, consequence: string): void {
  const { error } = state;
  const warningCode = error.code === "too_many_items" ? error.code : code;
  addWarning(state, warningCode, error.path, error.offset, `${error.message}; ${consequence}`);
}

export function addSpan(state: DecoderState, name: string, start: number, end: number): void {
  state.annotations.push({ kind: "span", item: { name, start, end } });
}

export function addSecretRange(state: DecoderState, start: number, end: number): void {
  state.annotations.push({ kind: "secret", item: { start, end } });
}

export function addExplanationRow(
  state: DecoderState,
  bytes: Uint8Array,
  start: number,
  end: number,
  item: Omit<ExplanationRow, "offset" | "hex">,
): void {
  state.annotations.push({ kind: "row", item: { offset: start, hex: toHex(bytes, start, end), ...item } });
}

export function createUnknownEntry(
  state: DecoderState,
  bytes: Uint8Array,
  start: number,
  end: number,
  id: number,
): UnknownEntry {
  downgradeErrorToWarning(
    state,
    state.error.code === "unknown_item" ? "unknown_item" : "item_mismatch",
    "kept as bytes",
  );
  return { id, name: "unknown", value: toHex(bytes, start, end) };
}

export function createUnreadEntry(state: DecoderState, bytes: Uint8Array, start: number, end: number): UnreadEntry {
  downgradeErrorToWarning(state, "unread_bytes", "the rest is kept as bytes");
  return { id: null, name: "unread", value: toHex(bytes, start, end) };
}

/** Reads an unsigned integer whose `size` is known only at run time. */
export function readUint(bytes: Uint8Array, offset: number, size: number): number {
  let value = 0;
  for (let i = 0; i < size; i++) value = value * 256 + bytes[offset + i];
  return value;
}

export const readU64 = (bytes: Uint8Array, offset: number): string =>
  BigInt("0x" + toHex(bytes, offset, offset + 8)).toString();

export function readReserved(bytes: Uint8Array, start: number, end: number): string | undefined {
  for (let offset = start; offset < end; offset++) if (bytes[offset] !== 0) return toHex(bytes, start, end);
}

/** Returns the offset of the first `byte`, or `end` if there is none. */
export function findByte(bytes: Uint8Array, offset: number, end: number, byte: number): number {
  while (offset < end && bytes[offset] !== byte) offset++;
  return offset;
}

/** Returns the start of the run of zero bytes that ends at `end`, or `end` if there is none. */
export function findPaddingStart(bytes: Uint8Array, offset: number, end: number): number {
  while (end > offset && bytes[end - 1] === 0) end--;
  return end;
}

/** Counts up to `countMax` entries with a one-byte tag and a one-byte length that start before `end`. */
export function countEntries(bytes: Uint8Array, offset: number, end: number, countMax: number): number {
  let count = 0;
  for (; offset < end && count < countMax; count++) offset += offset + 1 < end ? 2 + bytes[offset + 1] : 1;
  return count;
}

/** Copies `list`, replacing the scaled sentinel values `abnormal` and `invalid` with their names. */
export function withSentinels(list: number[], abnormal: number, invalid: number): (number | "abnormal" | "invalid")[] {
  return list.map((value) => value === abnormal ? "abnormal" : value === invalid ? "invalid" : value);
}
