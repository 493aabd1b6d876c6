/** The resolved spec of a protocol, and the queries on spec types that all generators share. */
import type * as M from "../spec/model.ts";

/** Thrown for an invalid spec. */
export class SpecError extends Error {}

export interface SpecExport {
  name: string;
  file: string;
  type: M.SpecType;
}

export interface NamedProfile extends M.Profile {
  name: string;
  file: string;
}

export interface ProtocolSpec {
  protocol: M.Protocol;
  exports: SpecExport[];
  /** The first export of each type. */
  named: Map<M.SpecType, SpecExport>;
  profiles: NamedProfile[];
}

export type WordType = M.Int | M.Flags | M.Bits;
export type CompositeType = Exclude<M.SpecType, M.LeafType>;

const COMPOSITE_KINDS = new Set(["struct", "list", "sized", "choice", "firstFit", "tagged"]);

export const isCompositeType = (type: M.SpecType): type is CompositeType => COMPOSITE_KINDS.has(type.kind);
export const isMessageType = (type: M.SpecType): type is M.Message => "message" in type;
export const isWordType = (type: M.SpecType): type is WordType => ["int", "flags", "bits"].includes(type.kind);

export function isComputedExtent(extent: M.Extent | M.UntilTerminator | undefined): extent is M.ComputedExtent {
  return typeof extent === "object" && (extent.kind === "sum" || extent.kind === "product");
}

export function isPrefixExtent(extent: M.Extent | M.UntilTerminator | undefined): extent is M.Int {
  return typeof extent === "object" && extent.kind === "int";
}

/** The exports for which read and write functions are generated. */
export const listCompositeExports = (spec: ProtocolSpec): SpecExport[] =>
  [...spec.named.values()].filter(({ type }) => isCompositeType(type));

export function listMessages(spec: ProtocolSpec): (SpecExport & { type: M.Message })[] {
  return [...spec.named.values()]
    .flatMap(({ type, ...rest }) => isMessageType(type) ? [{ ...rest, type }] : [])
    .sort((a, b) => (a.type.message.id ?? -1) - (b.type.message.id ?? -1));
}

/** The count of a list when it is computed from fields of the enclosing struct, which passes it as an argument. */
export function getOuterCount(type: M.SpecType): M.ComputedExtent | undefined {
  return (type.kind === "list" || type.kind === "tagged") && isComputedExtent(type.count) ? type.count : undefined;
}

export interface StructField {
  name: string;
  type: M.SpecType;
  conditions: readonly M.Condition[];
}

export function listFields(struct: M.Struct): StructField[] {
  return Object.entries(struct.fields).map(([name, field]) =>
    field.kind === "conditional" ? { ...field, name } : { name, type: field, conditions: [] }
  );
}

export interface ConditionalGroup {
  condition: M.Condition;
  fields: StructField[];
}

/** Groups adjacent fields that share a `when` condition. That outermost condition is removed from grouped fields. */
export function groupFields(fields: StructField[]): (StructField | ConditionalGroup)[] {
  const steps: (StructField | ConditionalGroup)[] = [];
  for (const field of fields) {
    const [condition, ...conditions] = field.conditions;
    const lastStep = steps.at(-1);
    if (condition === undefined) steps.push(field);
    else if (lastStep && "condition" in lastStep && lastStep.condition === condition) {
      lastStep.fields.push({ ...field, conditions });
    } else steps.push({ condition, fields: [{ ...field, conditions }] });
  }
  return steps;
}

/** The size in bytes of a fixed-size leaf type, or undefined for any other type. */
export function getFixedSize(type: M.SpecType): number | undefined {
  if (isCompositeType(type)) return undefined;
  if (type.kind === "u64") return 8;
  if (type.kind === "time") return 6;
  if (type.kind === "constant") return type.hex.length / 2;
  return typeof type.size === "number" ? type.size : undefined;
}

export interface TaggedListVariant {
  profile?: NamedProfile;
  table: M.Tagged;
}

/** Lists the standard variant of a tagged list, then one variant for each profile that extends the list. */
export function listVariants(spec: ProtocolSpec, table: M.Tagged): TaggedListVariant[] {
  const extended = spec.profiles.flatMap((profile) => {
    const extensions = profile.tables?.filter((extension) => extension.table === table) ?? [];
    return extensions.length === 0 ? [] : [{ profile, table: extensions.reduce(applyExtension, table) }];
  });
  return [{ table }, ...extended];
}

function applyExtension(table: M.Tagged, { entries, tag, length }: M.TableExtension): M.Tagged {
  const addedEntries = Object.values(entries);
  const retainedEntries = Object.entries(table.entries).flatMap(([name, existing]) => {
    const replacements = addedEntries.filter(({ from, to }) => from <= existing.from && to >= existing.to);
    if (replacements.some(({ editions }) => editions === undefined)) return [];
    return [[name, existing] as const];
  }).filter(([name]) => !Object.hasOwn(entries, name));
  // The profile's entries come first, so they take precedence even if they cover only some editions or part of a range.
  const merged = { ...entries, ...Object.fromEntries(retainedEntries) };
  return { ...table, tag: tag ?? table.tag, length: length ?? table.length, entries: merged };
}

export function listChildTypes(spec: ProtocolSpec, type: M.SpecType): M.SpecType[] {
  switch (type.kind) {
    case "struct":
      return listFields(type).map((field) => field.type);
    case "list":
      return [type.element];
    case "sized":
      return [type.type];
    case "choice":
      return [...type.cases.map((option) => option.type), ...type.otherwise ? [type.otherwise] : []];
    case "firstFit":
      return Object.values(type.layouts);
    case "tagged":
      return listVariants(spec, type).flatMap(({ table }) => Object.values(table.entries).map((entry) => entry.type));
    default:
      return [];
  }
}

export function containsType(
  spec: ProtocolSpec,
  type: M.SpecType,
  predicate: (type: M.SpecType) => boolean | undefined,
): boolean {
  return predicate(type) || listChildTypes(spec, type).some((child) => containsType(spec, child, predicate));
}

export const containsSecrets = (spec: ProtocolSpec, type: M.SpecType): boolean =>
  containsType(spec, type, (inner) => inner.secret);

/** True if the entry's integer width is taken from its length field. */
export function isSizedByLength(table: M.Tagged, type: M.SpecType): type is M.Int | M.Flags {
  if (!table.intsByLength) return false;
  return type.kind === "flags" || (type.kind === "int" && type.sign === "none" && listSentinels(type).length === 0);
}

export function listSentinels(int: M.IntOptions & { size?: number }): [name: string, code: number][] {
  const allOnes = int.sentinels ? 2 ** (8 * (int.size ?? 0)) - 1 : undefined;
  const codes = { abnormal: int.abnormal ?? (allOnes && allOnes - 1), invalid: int.invalid ?? allOnes };
  return Object.entries(codes).flatMap(([name, code]) => code === undefined ? [] : [[name, code]]);
}

/** An integer or bit field with its range of raw codes. */
export interface IntegerRange extends M.IntOptions {
  size: number;
  min: number;
  max: number;
}

export function getIntegerRange(int: M.Int | (M.BitMember & { kind: "bitField" })): IntegerRange {
  const width = int.kind === "int" ? int.size * 8 : int.to - int.from + 1;
  const sign = int.kind === "int" ? int.sign : "none";
  const max = 2 ** (sign === "none" ? width : width - 1) - 1;
  const min = sign === "none" ? 0 : sign === "magnitude" ? -max : -max - 1;
  return { ...int, size: width / 8, min: int.only?.[0] ?? min, max: int.only?.[1] ?? max };
}

/** Finds integers with value = (raw × step + offset) / divisor. One division of exact operands rounds correctly. */
export function computeScale(
  { scale = 1, offset = 0 }: M.IntOptions,
): { step: number; offset: number; divisor: number } {
  for (let divisor = 1; divisor <= 1e12; divisor *= 10) {
    const integerScale = { step: Math.round(scale * divisor), offset: Math.round(offset * divisor), divisor };
    if (integerScale.step > 0 && integerScale.step / divisor === scale && integerScale.offset / divisor === offset) {
      return integerScale;
    }
  }
  throw new SpecError("scale must be positive, and scale and offset can have at most 12 decimals");
}

export function getBitMask(member: M.BitMember): number {
  if (member.kind === "flagSet") return 0;
  return member.kind === "flag" ? 2 ** member.bit : 2 ** (member.to + 1) - 2 ** member.from;
}

/** The mask of the bits that belong to no flag or bit field. */
export function getUnclaimedBitMask(bits: M.Bits): number {
  return Object.values(bits.members).reduce((mask, member) => mask - getBitMask(member), 2 ** (8 * bits.size) - 1);
}

export function hasReservedBits(bits: M.Bits): boolean {
  return getUnclaimedBitMask(bits) !== 0 && Object.values(bits.members).every((member) => member.kind !== "flagSet");
}
