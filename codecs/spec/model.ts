/** The data model that the spec language's builders return and the compiler reads. */

/** The metadata that any field can have. */
export interface FieldMetadata {
  /** The field's name in the standard's language. */
  original?: string;
  /** The clause or table of the standard that defines the field. */
  ref?: string;
  note?: string;
  /** The decoder reports the field's byte range in `secrets`, for redaction. */
  secret?: boolean;
  /** The decoder reports the field's byte range in `spans` under this name. */
  span?: string;
  /** The telemetry key that receives the value. Applies inside the entries of an exported `tagged` list. */
  telemetry?: string;
}

/** Names by code, or by bit number. */
export type NamesByCode = Readonly<Record<number, string>>;

export interface IntOptions extends FieldMetadata {
  /** value = raw × scale + offset, exact to the decimal. */
  scale?: number;
  offset?: number;
  unit?: string;
  /** Makes the field an enum. A code with no name decodes to a number. */
  values?: NamesByCode;
  /** The raw code that decodes to "abnormal". */
  abnormal?: number;
  /** The raw code that decodes to "invalid". */
  invalid?: number;
  /** Shorthand for `invalid` = all bits set, and `abnormal` = `invalid` − 1. */
  sentinels?: boolean;
  /** Raw codes outside this range fail to decode. Use it to distinguish the layouts of a `firstFit`. */
  only?: readonly [min: number, max: number];
  /** The list in the same struct whose length the encoder writes if this field is omitted. The decoder ignores it. */
  countOf?: string;
}

export interface Int extends IntOptions {
  kind: "int";
  size: number;
  sign: "none" | "twosComplement" | "magnitude";
}

export interface U64 extends FieldMetadata {
  kind: "u64";
}

export interface Flags extends FieldMetadata {
  kind: "flags";
  size: number;
  names: NamesByCode;
}

export type BitMember =
  | (FieldMetadata & { kind: "flag"; bit: number })
  | (IntOptions & { kind: "bitField"; from: number; to: number })
  | (FieldMetadata & { kind: "flagSet"; names: NamesByCode });

export interface Bits extends FieldMetadata {
  kind: "bits";
  size: number;
  members: Readonly<Record<string, BitMember>>;
}

/** A length or count computed from earlier fields. */
export interface ComputedExtent {
  kind: "sum" | "product";
  fields: readonly string[];
}

/** A length or count: a constant, an integer prefix, or computed. If omitted, the field extends to the end. */
export type Extent = number | Int | ComputedExtent;

export interface UntilTerminator {
  kind: "until";
  byte: number;
}

export type Charset = "gbk" | "gb18030" | "utf-8";

export interface Text extends FieldMetadata {
  kind: "text";
  size?: Extent | UntilTerminator;
  /** Defaults to the protocol's charset. */
  charset?: Charset;
  /** How the encoder pads a fixed width. The default is trailing NUL bytes. */
  pad?: "nul" | "space" | "nulInFront";
  /** The encoder rejects longer text. The decoder does not enforce this limit. */
  maxBytes?: number;
}

export interface Bytes extends FieldMetadata {
  kind: "bytes";
  size?: Extent | UntilTerminator;
}

export interface Bcd extends FieldMetadata {
  kind: "bcd";
  size: number;
}

export interface Reserved extends FieldMetadata {
  kind: "reserved";
  size: number;
}

export interface Constant extends FieldMetadata {
  kind: "constant";
  hex: string;
}

export interface Time extends FieldMetadata {
  kind: "time";
  digits: "bcd" | "binary";
  /** An offset such as "+00:00". Defaults to the zone of the profile, or else of the protocol. */
  zone?: string;
}

export type Condition =
  | { kind: "is"; field: string; codes: readonly (number | string)[] }
  | { kind: "has"; field: string; flag: string }
  | { kind: "edition"; editions: readonly string[] }
  | { kind: "not"; condition: Condition }
  | { kind: "bytesLeft" };

export interface ConditionalField {
  kind: "conditional";
  /** Outermost first. */
  conditions: readonly Condition[];
  type: SpecType;
}

/** In wire order. */
export type StructFields = Readonly<Record<string, SpecType | ConditionalField>>;

export interface Struct extends FieldMetadata {
  kind: "struct";
  fields: StructFields;
}

export interface List extends FieldMetadata {
  kind: "list";
  element: SpecType;
  count?: Extent;
  /** Stop with a warning at the first undecodable element, and return the elements before it. */
  partial?: boolean;
  /** The encoder rejects more elements. The decoder does not enforce this limit. */
  maxCount?: number;
}

export interface Sized extends FieldMetadata {
  kind: "sized";
  size: Extent;
  type: SpecType;
}

export interface Choice extends FieldMetadata {
  kind: "choice";
  cases: readonly { condition: Condition; type: SpecType }[];
  otherwise?: SpecType;
}

export interface FirstFit extends FieldMetadata {
  kind: "firstFit";
  layouts: Readonly<Record<string, Struct>>;
}

export interface EntryFraming {
  tag: Int;
  /** If omitted, entries have no length field, so an unknown tag ends the list. */
  length?: Int;
}

export interface TaggedEntry extends Partial<EntryFraming> {
  from: number;
  to: number;
  type: SpecType;
  editions?: readonly string[];
}

export type TaggedEntries = Readonly<Record<string, TaggedEntry>>;

export interface Tagged extends FieldMetadata, EntryFraming {
  kind: "tagged";
  entries: TaggedEntries;
  /** The number of entries. Fewer entries produce a warning. If omitted, the list extends to the end. */
  count?: Int | ComputedExtent;
  /** The length comes before the tag and covers both tag and value. */
  lengthFirst?: boolean;
  /** The width of an unsigned integer is taken from the entry's length, from 1 to 4 bytes. */
  intsByLength?: boolean;
  /** This tag ends the list, and the remaining bytes are kept as an "unread" entry. */
  stopTag?: number;
}

export type LeafType = Int | U64 | Flags | Bits | Text | Bytes | Bcd | Reserved | Constant | Time;
export type SpecType = LeafType | Struct | List | Sized | Choice | FirstFit | Tagged;

export interface MessageOptions extends FieldMetadata {
  /** If omitted, the message is accessible only by name, such as a reply that shares its request's id. */
  id?: number;
  direction?: "up" | "down" | "both";
}

/** A message is also a type, so one message can contain the body of another. */
export type Message = (Struct | Choice | FirstFit) & {
  message: Pick<MessageOptions, "id" | "direction"> & { keepsTrailing: boolean };
};

export type SettingValue = string | number | boolean;

export interface Protocol {
  kind: "protocol";
  title: string;
  editions: readonly string[];
  /** The default UTC offset of times, such as "+08:00". */
  zone: string;
  charset: Charset;
  /** The settings that a profile can override, each with its allowed values. The first value is the default. */
  settings?: Readonly<Record<string, readonly SettingValue[]>>;
}

export interface TableExtension extends Partial<EntryFraming> {
  table: Tagged;
  entries: TaggedEntries;
}

export interface Profile {
  kind: "profile";
  description: string;
  zone?: string;
  settings?: Readonly<Record<string, SettingValue>>;
  tables?: readonly TableExtension[];
}
