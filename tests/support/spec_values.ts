/** Generates random decoded values from a spec. It interprets the spec, so it shares no logic with generated code. */
import * as fc from "fast-check";
import {
  groupFields,
  listFields,
  listSentinels,
  listVariants,
  type ProtocolSpec,
  type StructField,
} from "../../codecs/compiler/model.ts";
import type * as M from "../../codecs/spec/model.ts";

interface GeneratorContext {
  spec: ProtocolSpec;
  edition: string;
  profile: { name: string; zone: string };
  /** Returns a random integer from `min` to `max` inclusive. */
  int(min: number, max: number): number;
  /** Raw codes and lists of earlier fields. */
  previousFields: Map<string, { type: M.SpecType; raw: number }>;
  /** The fields that hold a size or count, whose values must stay small. */
  sizes: Set<string>;
  /** True if more data may follow, in which case `bytesLeft` fields must be present. */
  hasFollowingData: boolean;
  /** `valid` becomes false when a generated code has no layout. */
  status: { ambiguous: boolean; valid: boolean };
}

interface GeneratedValue {
  value: unknown;
  raw?: number;
}

export interface SpecSample {
  value: unknown;
  /** True if a layout other than the first was chosen, so an earlier layout may match the same bytes. */
  ambiguous: boolean;
}

export function createSpecValueArbitrary(
  spec: ProtocolSpec,
  type: M.SpecType,
  edition: string,
  profile: GeneratorContext["profile"],
): fc.Arbitrary<SpecSample> {
  const sizes = new Set<string>();
  JSON.stringify(type, (_, node) => {
    if (node?.kind === "sum" || node?.kind === "product") node.fields.forEach((name: string) => sizes.add(name));
    return node;
  });
  const generateSample = (generator: fc.GeneratorValue): SpecSample => {
    const int = (min: number, max: number) => min + generator(fc.nat, max - min);
    const context = {
      spec,
      edition,
      profile,
      int,
      previousFields: new Map(),
      sizes,
      hasFollowingData: false,
      status: { ambiguous: false, valid: true },
    };
    const { value } = generateValue(context, type);
    return context.status.valid ? { value, ambiguous: context.status.ambiguous } : generateSample(generator);
  };
  return fc.noBias(fc.gen()).map(generateSample);
}

const pickOne = <T>(context: GeneratorContext, options: readonly T[]) => options[context.int(0, options.length - 1)];
const generateArray = <T>(count: number, generate: () => T) => Array.from({ length: count }, generate);
const generateHex = (context: GeneratorContext, size: number) =>
  generateArray(size, () => context.int(0, 255).toString(16).padStart(2, "0")).join("");
const findCode = (names: M.NamesByCode = {}, name: unknown) =>
  Object.keys(names).map(Number).find((n) => names[n] === name);

function generateNumber(
  context: GeneratorContext,
  int: M.IntOptions & { size?: number },
  min: number,
  max: number,
  isSmall = false,
): GeneratedValue {
  [min, max] = int.only ?? [min, max];
  const specialCodes = [...Object.keys(int.values ?? {}).map(Number), ...listSentinels(int).map(([, code]) => code)];
  const useSpecialCode = int.values ? context.int(0, 5) > 0 : context.int(0, 3) === 0;
  const raw = isSmall
    ? context.int(0, 3)
    : useSpecialCode
    ? pickOne(context, int.values ? specialCodes : [min, max, ...specialCodes])
    : context.int(min, max);
  const name = listSentinels(int).find(([, code]) => code === raw)?.[0] ?? int.values?.[raw];
  return { raw, value: name ?? Number((raw * (int.scale ?? 1) + (int.offset ?? 0)).toFixed(7)) + 0 };
}

function generateFlags(context: GeneratorContext, names: M.NamesByCode, bits: number[]): GeneratedValue {
  const setBitIndexes = bits.filter(() => context.int(0, 2) === 0);
  return {
    raw: setBitIndexes.reduce((word, bit) => word + 2 ** bit, 0),
    value: setBitIndexes.map((bit) => names[bit] ?? bit),
  };
}

const listBitIndexes = (size: number) => [...Array(size * 8).keys()];

function generateBitMembers(context: GeneratorContext, type: M.Bits): GeneratedValue {
  const members = Object.entries(type.members);
  const claimsBit = (member: M.BitMember, bit: number) =>
    member.kind === "flag" ? member.bit === bit : member.kind === "bitField" && bit >= member.from && bit <= member.to;
  const unclaimedBits = listBitIndexes(type.size).filter((bit) =>
    !members.some(([, member]) => claimsBit(member, bit))
  );
  const value: Record<string, unknown> = {};
  let word = 0;
  for (const [name, member] of members) {
    const from = member.kind === "flag" ? member.bit : member.kind === "bitField" ? member.from : 0;
    const generated = member.kind === "flagSet"
      ? generateFlags(context, member.names, unclaimedBits.splice(0))
      : member.kind === "flag"
      ? pickOne(context, [{ raw: 0, value: false }, { raw: 1, value: true }])
      : generateNumber(context, member, 0, 2 ** (member.to - from + 1) - 1);
    value[name] = generated.value;
    word += (generated.raw ?? 0) * 2 ** from;
  }
  const { raw: reserved = 0 } = generateFlags(context, {}, unclaimedBits);
  return { raw: word + reserved, value: reserved ? { ...value, reserved } : value };
}

function evaluateCondition(context: GeneratorContext, condition: M.Condition): boolean {
  if (condition.kind === "bytesLeft") return context.hasFollowingData || context.int(0, 3) > 0;
  if (condition.kind === "edition") return condition.editions.includes(context.edition);
  if (condition.kind === "not") return !evaluateCondition(context, condition.condition);
  const { type, raw } = context.previousFields.get(condition.field)!;
  if (condition.kind === "is") {
    return condition.codes.some((code) => raw === (type.kind === "int" ? findCode(type.values, code) ?? code : code));
  }
  const members = type.kind === "bits" ? Object.entries(type.members) : [["", type] as const];
  return members.some(([name, member]) => {
    const bit = "names" in member
      ? findCode(member.names, condition.flag)
      : name === condition.flag && "bit" in member && member.bit;
    return typeof bit === "number" && Math.floor(raw / 2 ** bit) % 2 === 1;
  });
}

/** Returns undefined if no constant or earlier field determines the size. */
function resolveExtent(context: GeneratorContext, size: M.Extent | M.UntilTerminator | undefined): number | undefined {
  if (typeof size !== "object") return size;
  if (!("fields" in size)) return undefined;
  const terms = size.fields.map((name) => context.previousFields.get(name)?.raw ?? 0);
  return terms.reduce((a, b) => size.kind === "sum" ? a + b : a * b);
}

function generateText(context: GeneratorContext, maxBytes: number): string {
  let result = "";
  for (let remainingBytes = maxBytes && context.int(1, maxBytes); remainingBytes > 0;) {
    const isDoubleByte = remainingBytes > 1 && context.int(0, 3) === 0;
    result += pickOne(context, [...isDoubleByte ? "京粤车测" : "Az09.-_"]);
    remainingBytes -= isDoubleByte ? 2 : 1;
  }
  return result;
}

function generateTime(context: GeneratorContext, type: M.Time): unknown {
  if (context.int(0, 9) === 0) return { hex: `0000${generateHex(context, 4)}` };
  const local = new Date(Date.UTC(2000, 0, 1 + context.int(0, 36524), 0, 0, context.int(0, 86399)));
  return local.toISOString().slice(0, 19) + (type.zone ?? context.profile.zone);
}

function generateFields(
  context: GeneratorContext,
  list: StructField[],
  target: Record<string, unknown>,
): Record<string, unknown> {
  for (const step of groupFields(list)) {
    if ("condition" in step) {
      if (evaluateCondition(context, step.condition)) generateFields(context, step.fields, target);
      continue;
    }
    const { value, raw = 0 } = generateValue(context, step.type, context.sizes.has(step.name));
    context.previousFields.set(step.name, { type: step.type, raw });
    if (value !== undefined) target[step.name] = value;
  }
  return target;
}

function generateEntries(context: GeneratorContext, tagged: M.Tagged, count: number): unknown[] {
  const variants = listVariants(context.spec, tagged);
  const { table } = variants.find(({ profile }) => profile?.name === context.profile.name) ?? variants[0];
  const usable = Object.entries(table.entries).filter(([, { editions }]) =>
    editions?.includes(context.edition) ?? true
  );
  const inner = { ...context, previousFields: new Map(context.previousFields), hasFollowingData: !table.length };
  const result = [];
  while (result.length < count) {
    const [name, entry] = pickOne(context, usable);
    const { type } = entry;
    const id = context.int(entry.from, entry.to);
    const shadowed = entry.from < entry.to && usable.some(([, other]) => other.from === id && other.to === id);
    const size = "size" in type ? type.size : "count" in type ? type.count : undefined;
    if (shadowed || (typeof size === "object" && "fields" in size && !inner.previousFields.has(size.fields[0]))) {
      continue;
    }
    const { value, raw = 0 } = generateValue(inner, type, context.sizes.has(name));
    inner.previousFields.set(name, { type, raw });
    result.push({ id, name, value });
    if (!table.length && size === undefined && ["text", "bytes", "list", "tagged"].includes(type.kind)) break;
  }
  return result;
}

function generateCountedList(context: GeneratorContext, type: M.List | M.Tagged, isSmall: boolean): GeneratedValue {
  const sentinels = typeof type.count === "object" && type.count.kind === "int" ? listSentinels(type.count) : [];
  if (sentinels.length > 0 && !isSmall && context.int(0, 7) === 0) return { value: pickOne(context, sentinels)[0] };
  const count = resolveExtent(context, type.count) ?? context.int(0, 3);
  if (type.kind === "tagged") return { value: generateEntries(context, type, count) };
  const elements = generateArray(
    count,
    () => generateValue({ ...context, hasFollowingData: true }, type.element, isSmall),
  );
  return { value: elements.map(({ value }) => value), raw: elements.reduce((sum, { raw = 0 }) => sum + raw, 0) };
}

function generateValue(context: GeneratorContext, type: M.SpecType, isSmall = false): GeneratedValue {
  switch (type.kind) {
    case "int": {
      const max = 2 ** (type.size * 8 - (type.sign === "none" ? 0 : 1)) - 1;
      return generateNumber(
        context,
        type,
        { none: 0, magnitude: -max, twosComplement: -max - 1 }[type.sign],
        max,
        isSmall,
      );
    }
    case "u64":
      return { value: BigInt(`0x${generateHex(context, 8)}`).toString() };
    case "flags":
      return generateFlags(context, type.names, listBitIndexes(type.size));
    case "bits":
      return generateBitMembers(context, type);
    case "text":
      return { value: generateText(context, resolveExtent(context, type.size) ?? 8) };
    case "bytes":
    case "bcd":
      return { value: generateHex(context, resolveExtent(context, type.size) ?? context.int(1, 8)) };
    case "reserved":
      return { value: pickOne(context, [undefined, `01${generateHex(context, type.size - 1)}`]) };
    case "constant":
      return { value: undefined };
    case "time":
      return { value: generateTime(context, type) };
    case "struct":
      return {
        value: generateFields({ ...context, previousFields: new Map(context.previousFields) }, listFields(type), {}),
      };
    case "sized":
      return generateValue({ ...context, hasFollowingData: false }, type.type);
    case "choice": {
      const chosen = type.cases.find(({ condition }) => evaluateCondition(context, condition))?.type ?? type.otherwise;
      context.status.valid &&= chosen !== undefined;
      return chosen ? generateValue(context, chosen) : { value: undefined };
    }
    case "firstFit": {
      const [layout, struct] = pickOne(context, Object.entries(type.layouts));
      context.status.ambiguous ||= layout !== Object.keys(type.layouts)[0];
      return {
        value: generateFields({ ...context, previousFields: new Map(context.previousFields) }, listFields(struct), {
          layout,
        }),
      };
    }
    case "list":
    case "tagged":
      return generateCountedList(context, type, isSmall);
  }
}
