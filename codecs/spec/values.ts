/** Leaf types. Integers are big-endian, and bit 0 is the least significant. */
import type * as M from "./model.ts";

type BuilderOptions<T> = Omit<T, "kind">;

const createIntBuilder = (size: number, sign: M.Int["sign"]) => (options: M.IntOptions = {}): M.Int => ({
  ...options,
  kind: "int",
  size,
  sign,
});

export const u8 = createIntBuilder(1, "none");
export const u16 = createIntBuilder(2, "none");
export const u24 = createIntBuilder(3, "none");
export const u32 = createIntBuilder(4, "none");
export const i8 = createIntBuilder(1, "twosComplement");
export const i16 = createIntBuilder(2, "twosComplement");
export const i32 = createIntBuilder(4, "twosComplement");
/** The top bit is the sign, and the rest is the magnitude. Minus zero decodes to 0. */
export const signMagnitude16 = createIntBuilder(2, "magnitude");

/** Decodes to a string of decimal digits, because a JSON number cannot represent all 64-bit values. */
export const u64 = (meta: M.FieldMetadata = {}): M.U64 => ({ ...meta, kind: "u64" });

/** Decodes to the names of the bits that are set. A bit with no name appears as its number. */
export function flags(word: M.Int, names: M.NamesByCode): M.Flags {
  return { ...word, kind: "flags", names };
}

/** Decodes to an object. Bits that belong to no member go in its `flagSet` or else, if any is set, in `reserved`. */
export function bits(word: M.Int, members: M.Bits["members"]): M.Bits {
  return { ...word, kind: "bits", members };
}

/** A member of `bits`: a boolean. */
export const flag = (bit: number, meta: M.FieldMetadata = {}): M.BitMember => ({ ...meta, kind: "flag", bit });

/** A member of `bits`: a number or enum in bits `from` to `to` inclusive. */
export function bitField(from: number, to: number, options: M.IntOptions = {}): M.BitMember {
  return { ...options, kind: "bitField", from, to };
}

/** A member of `bits`: all bits that belong to no other member, decoded like `flags`. */
export const flagSet = (names: M.NamesByCode, meta: M.FieldMetadata = {}): M.BitMember => ({
  ...meta,
  kind: "flagSet",
  names,
});

/** Decodes with 00 and spaces trimmed at both ends. */
export const text = (options: BuilderOptions<M.Text> = {}): M.Text => ({ ...options, kind: "text" });

/** Decodes to lower-case hex. */
export const bytes = (options: BuilderOptions<M.Bytes> = {}): M.Bytes => ({ ...options, kind: "bytes" });

/** Decodes to a string of two digits per byte. The encoder pads with leading zeros. */
export const bcd = (size: number, meta: M.FieldMetadata = {}): M.Bcd => ({ ...meta, kind: "bcd", size });

/** Decodes to `undefined` if all bytes are zero, and otherwise to hex. */
export const reserved = (size: number, meta: M.FieldMetadata = {}): M.Reserved => ({ ...meta, kind: "reserved", size });

/** Bytes that must equal `hex`. They are omitted from the decoded value. */
export const constant = (hex: string, meta: M.FieldMetadata = {}): M.Constant => ({ ...meta, kind: "constant", hex });

/** Six bytes, YYMMDDhhmmss from the year 2000, two digits each. */
export function bcdTime(options: Omit<M.Time, "kind" | "digits"> = {}): M.Time {
  return { ...options, kind: "time", digits: "bcd" };
}

/** Six plain bytes: year − 2000, month, day, hour, minute, second. */
export function binaryTime(options: Omit<M.Time, "kind" | "digits"> = {}): M.Time {
  return { ...options, kind: "time", digits: "binary" };
}

/** A size: up to the ASCII terminator `character`, which is also consumed. */
export const until = (character: string): M.UntilTerminator => ({ kind: "until", byte: character.charCodeAt(0) });

/** A size or count stored in the earlier `field`. The encoder computes a list's count field if it is omitted. */
export const ref = (field: string): M.ComputedExtent => sum(field);

/** The sum of earlier fields. A list of integers counts as its total, and a sentinel as 0. */
export const sum = (...fields: string[]): M.ComputedExtent => ({ kind: "sum", fields });

export const product = (...fields: string[]): M.ComputedExtent => ({ kind: "product", fields });
