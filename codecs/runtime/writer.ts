/**
 * The validation and write functions that generated encoders share. Input is untrusted, so it is typed `unknown`.
 * Writes need no bounds checks: a typed array ignores writes past its end, and the caller checks the final offset.
 */
import type { NameTable } from "./names.ts";
import { type CodecContext, formatByteCount, joinPath } from "./reader.ts";
import { type Charset, readText, type TextPadding, writeText } from "./text.ts";
import { formatTime, isValidDate, parseTwoDigits } from "./time.ts";
import type { EncodeError } from "./types.ts";

export type WriteFunction = (
  context: CodecContext,
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
) => number;

/** Thrown inside an encoder, which returns it as an `EncodeError`. Not an `Error`, to avoid capturing a stack trace. */
export class EncodeException implements EncodeError {
  constructor(public code: EncodeError["code"], public path: string, public message: string) {}
}

/** Prepends `path` to the path of an `EncodeException`. Returns `thrown`. */
export function prefixExceptionPath(thrown: unknown, path: string): unknown {
  if (thrown instanceof EncodeException) thrown.path = joinPath(path, thrown.path);
  return thrown;
}

export function throwEncodeError(code: EncodeError["code"], path: string, message: string): never {
  throw new EncodeException(code, path, message);
}

/** The message never includes `value`, which may be a secret. */
function throwExpected(value: unknown, path: string, expectation: string, hasExpectedType = false): never {
  if (value === undefined) throwEncodeError("missing", path, `is missing; expected ${expectation}`);
  throwEncodeError(hasExpectedType ? "out_of_range" : "wrong_type", path, `expected ${expectation}`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Rejects any key that is not in `keys`, so that a misspelt optional field is not silently ignored. */
export function requireObject(value: unknown, path: string, keys: readonly string[]): Record<string, unknown> {
  if (!isObject(value)) throwExpected(value, path, "an object");
  let keyIndex = 0;
  for (const key in value) if (key !== keys[keyIndex++]) assertKnownKey(value, path, keys, key);
  return value;
}

function assertKnownKey(value: Record<string, unknown>, path: string, keys: readonly string[], key: string): void {
  if (keys.includes(key) || value[key] === undefined) return;
  throwEncodeError("unexpected", joinPath(path, key), `is not a field here; expected ${keys.join(", ") || "none"}`);
}

export function requireArray(value: unknown, path: string): readonly unknown[] {
  return Array.isArray(value) ? value : throwExpected(value, path, "an array");
}

/** The default for an omitted count field. A non-array counts as 0, and the list's own validation reports it. */
export const getArrayLength = (value: unknown): number => Array.isArray(value) ? value.length : 0;

export function assertAbsent(value: unknown, path: string, condition: string): void {
  if (value !== undefined) throwEncodeError("unexpected", path, `is sent only when ${condition}`);
}

export function encodeBoolean(value: unknown, path: string): number {
  return value === true ? 1 : value === false ? 0 : throwExpected(value, path, "true or false");
}

export function requireInteger(value: unknown, path: string, min: number, max: number): number {
  if (typeof value === "number" && value >= min && value <= max && Number.isInteger(value)) return value;
  throwInvalidInteger(value, path, min, max);
}

// Errors are thrown from separate functions, to keep the validators small enough for V8 to inline.
function throwInvalidInteger(value: unknown, path: string, min: number, max: number): never {
  throwExpected(value, path, `a whole number from ${min} to ${max}`, typeof value === "number");
}

/** value = (raw × step + offset) / divisor. All are integers, so that a value such as 12.3 is exact. */
export interface IntegerScale {
  step: number;
  offset: number;
  divisor: number;
  min: number;
  max: number;
}

export function encodeScaledNumber(value: unknown, path: string, scale: IntegerScale): number {
  if (typeof value === "number") {
    const steps = value * scale.divisor - scale.offset;
    const raw = Math.floor((scale.step === 1 ? steps : steps / scale.step) + 0.5);
    if (raw >= scale.min && raw <= scale.max) return raw;
  }
  throwInvalidScaledNumber(value, path, scale);
}

function throwInvalidScaledNumber(
  value: unknown,
  path: string,
  { step, offset, divisor, min, max }: IntegerScale,
): never {
  const [low, high] = [min, max].map((raw) => (raw * step + offset) / divisor);
  throwExpected(value, path, `a number from ${low} to ${high}`, typeof value === "number");
}

export function requireNonSentinel(raw: number, path: string, sentinel: number): number {
  return raw !== sentinel ? raw : throwEncodeError("out_of_range", path, "would encode to a sentinel code");
}

export function encodeEnum(value: unknown, path: string, names: NameTable<string>, min: number, max: number): number {
  return typeof value === "number" ? requireInteger(value, path, min, max) : encodeName(value, path, names);
}

export function encodeName(value: unknown, path: string, names: NameTable<string>): number {
  return names.byName.get(value) ?? throwUnknownName(value, path, names.byName, "a number");
}

function throwUnknownName(
  value: unknown,
  path: string,
  knownNames: ReadonlyMap<unknown, number>,
  alternative: string,
): never {
  throwExpectedOneOf(value, path, [...knownNames.keys(), alternative]);
}

export function throwExpectedOneOf(value: unknown, path: string, choices: readonly unknown[]): never {
  throwExpected(value, path, `one of ${choices.join(", ")}`, typeof value === "string");
}

/** Encodes an array of flag names or bit indexes as a word. `mask` has the bits that may be set. */
export function encodeFlags(value: unknown, path: string, names: NameTable<string>, mask: number): number {
  const flags = requireArray(value, path);
  let word = 0;
  for (let i = 0; i < flags.length; i++) {
    const bit = names.byName.get(flags[i]) ?? encodeEnum(flags[i], `${path}[${i}]`, names, 0, 31);
    if ((mask >>> bit & 1) === 0) throwEncodeError("out_of_range", `${path}[${i}]`, `bit ${bit} is not a flag here`);
    word |= 1 << bit;
  }
  return word >>> 0;
}

export function encodeReservedBits(value: unknown, path: string, mask: number): number {
  if (value === undefined) return 0;
  const word = requireInteger(value, path, 0, mask);
  return (word & ~mask) === 0 ? word : throwEncodeError("out_of_range", path, "sets bits that are not reserved");
}

/** Returns the length or count `actual`, and throws if it exceeds `max`. */
export function requireAtMost(actual: number, path: string, max: number, unit: string): number {
  return actual <= max ? actual : throwLimitExceeded(actual, path, max, unit);
}

function throwLimitExceeded(actual: number, path: string, max: number, unit: string): never {
  throwEncodeError("out_of_range", path, `has ${actual} ${unit}; at most ${max} fit`);
}

export function assertExactCount(actual: number, path: string, expectedCount: number, unit: string): void {
  if (actual !== expectedCount) {
    throwEncodeError("out_of_range", path, `has ${actual} ${unit}; expected ${expectedCount}`);
  }
}

export function resolveEntryId(entry: Record<string, unknown>, ids: ReadonlyMap<unknown, number>, max: number): number {
  if (entry.id !== undefined || entry.name === undefined) return requireInteger(entry.id, "id", 0, max);
  return ids.get(entry.name) ?? throwUnknownName(entry.name, "name", ids, "or an id");
}

export function assertEntryName(entry: Record<string, unknown>, name: string): void {
  if (entry.name === undefined || entry.name === name) return;
  throwEncodeError("out_of_range", "name", `expected ${name} for this id, edition and profile`);
}

export function writeUint(bytes: Uint8Array, offset: number, raw: number, size: number): number {
  for (let shift = size * 8 - 8; shift >= 0; shift -= 8) bytes[offset++] = raw >>> shift;
  return offset;
}

/** Writes the integer of an `intsByLength` entry in `length` bytes. */
export function writeEntryUint(bytes: Uint8Array, offset: number, raw: number, length: unknown): number {
  const size = requireInteger(length, "length", 1, 4);
  if (raw >= 256 ** size) throwEncodeError("out_of_range", "value", `does not fit in ${formatByteCount(size)}`);
  return writeUint(bytes, offset, raw, size);
}

export function writeU64(bytes: Uint8Array, offset: number, value: unknown, path: string): number {
  const digits = Number.isSafeInteger(value) ? String(value) : value;
  if (typeof digits !== "string" || !/^\d{1,20}$/.test(digits) || BigInt(digits) >> 64n) {
    throwExpected(value, path, "a 64-bit number in decimal digits", typeof digits === "string");
  }
  return writeHex(bytes, offset, BigInt(digits).toString(16).padStart(16, "0"), path);
}

const NIBBLES = Int8Array.from({ length: 128 }, (_, code) => {
  const nibble = parseInt(String.fromCharCode(code), 16);
  return Number.isNaN(nibble) ? -1 : nibble;
});

function readNibble(hex: string, index: number): number {
  return index < 0 ? 0 : NIBBLES[hex.charCodeAt(index)] ?? -1;
}

/** Writes `size` bytes, left-padding a short `hex` with zeros. Returns -1 if `hex` has an invalid digit. */
function writeNibbles(bytes: Uint8Array, offset: number, hex: string, size: number): number {
  for (let i = hex.length - size * 2; i < hex.length; i += 2) {
    const byte = readNibble(hex, i) << 4 | readNibble(hex, i + 1);
    if (byte < 0) return -1;
    bytes[offset++] = byte;
  }
  return offset;
}

export function writeHex(bytes: Uint8Array, offset: number, value: unknown, path: string): number {
  const end = typeof value === "string" && value.length % 2 === 0
    ? writeNibbles(bytes, offset, value, value.length / 2)
    : -1;
  return end >= 0 ? end : throwExpected(value, path, "pairs of hex digits", typeof value === "string");
}

const PADDING_MAX_BYTES = 2 ** 24;

export function writePadding(bytes: Uint8Array, offset: number, byteCount: unknown): number {
  const end = offset + requireInteger(byteCount, "value", 0, PADDING_MAX_BYTES);
  bytes.fill(0, offset, end);
  return end;
}

/** Also accepts the digits a to f, because a device may send them and the reply must echo them. */
export function writeBcd(bytes: Uint8Array, offset: number, value: unknown, path: string, size: number): number {
  const end = typeof value === "string" && value.length <= size * 2 ? writeNibbles(bytes, offset, value, size) : -1;
  return end >= 0 ? end : throwExpected(value, path, `a string of up to ${size * 2} digits`, typeof value === "string");
}

export function writeReserved(bytes: Uint8Array, offset: number, value: unknown, path: string, size: number): number {
  if (value === undefined) return writeNibbles(bytes, offset, "", size);
  assertExactCount(writeHex(bytes, offset, value, path) - offset, path, size, "bytes");
  return offset + size;
}

export function writeTextValue(
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
  charset: Charset,
): number {
  if (typeof value === "string") {
    const end = writeText(bytes, offset, value, charset);
    return end >= 0 ? end : throwEncodeError("out_of_range", path, `has a character that ${charset} cannot encode`);
  }
  if (!isObject(value)) throwExpected(value, path, "a string");
  const { text, hex } = requireObject(value, path, ["text", "hex"]);
  const end = writeHex(bytes, offset, hex, joinPath(path, "hex"));
  if (text !== undefined && end <= bytes.length) {
    const decoded = readText(bytes, offset, end, charset, "none");
    if (text !== (typeof decoded === "string" ? decoded : decoded.text)) {
      throwEncodeError("out_of_range", joinPath(path, "text"), "differs from hex; pass a plain string to change it");
    }
  }
  return end;
}

/** Pads the text between `start` and `offset` to `size` bytes. */
export function padText(
  bytes: Uint8Array,
  start: number,
  offset: number,
  path: string,
  size: number,
  pad: TextPadding,
): number {
  const paddingBytes = size - (offset - start);
  if (paddingBytes < 0) {
    throwEncodeError("out_of_range", path, `has ${formatByteCount(offset - start)}; at most ${size} fit`);
  }
  if (pad === "nulInFront") bytes.copyWithin(start + paddingBytes, start, offset).fill(0, start, start + paddingBytes);
  else for (let i = 0; i < paddingBytes; i++) bytes[offset + i] = pad === "space" ? 0x20 : 0;
  return start + size;
}

export function writeTerminator(bytes: Uint8Array, start: number, offset: number, path: string, byte: number): number {
  if (bytes.subarray(start, offset).includes(byte)) {
    throwEncodeError("out_of_range", path, `cannot contain the terminator "${String.fromCharCode(byte)}"`);
  }
  bytes[offset] = byte;
  return offset + 1;
}

const RFC_3339 = /^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/;

const AS_BINARY = Uint8Array.from({ length: 256 }, (_, n) => n);
const AS_BCD = AS_BINARY.map((n) => n + 6 * Math.floor(n / 10));

function throwInvalidTime(value: unknown, path: string, zone: string): never {
  throwExpected(value, path, `a time such as 2025-02-19T20:41:00${zone}`, typeof value === "string");
}

export function writeTime(
  bytes: Uint8Array,
  offset: number,
  value: unknown,
  path: string,
  zone: string,
  bcd: boolean,
): number {
  if (isObject(value)) {
    assertExactCount(
      writeHex(bytes, offset, requireObject(value, path, ["hex"]).hex, joinPath(path, "hex")) - offset,
      path,
      6,
      "bytes",
    );
    return offset + 6;
  }
  if (typeof value !== "string" || !RFC_3339.test(value)) throwInvalidTime(value, path, zone);
  const year = parseTwoDigits(value, 0) * 100 + parseTwoDigits(value, 2) - 2000;
  const month = parseTwoDigits(value, 5);
  const day = parseTwoDigits(value, 8);
  if (!isValidDate(year, month, day)) throwInvalidTime(value, path, zone);
  if (!value.endsWith(zone)) return writeTime(bytes, offset, formatTime(Date.parse(value), zone), path, zone, bcd);

  const lastYear = bcd ? 99 : 255;
  if (year < 0 || year > lastYear) {
    throwEncodeError("out_of_range", path, `expected a year from 2000 to ${2000 + lastYear}`);
  }
  const codes = bcd ? AS_BCD : AS_BINARY;
  bytes[offset] = codes[year];
  bytes[offset + 1] = codes[month];
  bytes[offset + 2] = codes[day];
  for (let i = 3; i < 6; i++) bytes[offset + i] = codes[parseTwoDigits(value, 2 + i * 3)];
  return offset + 6;
}

/** Selects the more specific of two layouts' errors: an invalid value takes precedence over an unexpected field. */
export function selectLayoutError(previous: EncodeException | undefined, thrown: unknown): EncodeException {
  if (!(thrown instanceof EncodeException)) throw thrown;
  return previous === undefined || previous.code === "unexpected" ? thrown : previous;
}
