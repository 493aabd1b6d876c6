/** Resolves references to earlier fields into expressions, for the decoder and encoder generators and validation. */
import type * as M from "../spec/model.ts";
import { getBitMask, getIntegerRange, type IntegerRange, listSentinels, SpecError } from "./model.ts";
import { toHexLiteral, toJsonLiteral } from "./source.ts";

export interface FieldBinding {
  type: M.SpecType;
  /** The expression for the raw integer of a word, or for the array of a list. */
  code: string;
}

export type FieldScope = Map<string, FieldBinding>;

function getBinding(scope: FieldScope, field: string): FieldBinding {
  const binding = scope.get(field);
  if (binding) return binding;
  const visibleFields = [...scope.keys()].join(", ") || "none";
  throw new SpecError(
    `refers to "${field}", which is not an earlier field that is always present here (${visibleFields})`,
  );
}

export function renderBitField(word: string, member: M.BitMember & { kind: "bitField" }): string {
  const mask = toHexLiteral(getBitMask(member) / 2 ** member.from);
  return member.from === 0 ? `(${word} & ${mask})` : `(${word} >>> ${member.from} & ${mask})`;
}

/** Resolves `field`, which names an integer field or, as "word.member", a bit field. */
function resolveInteger(scope: FieldScope, field: string): { code: string; options: IntegerRange } {
  const [name, memberName] = field.split(".");
  const { type, code } = getBinding(scope, name);
  if (type.kind === "int" && memberName === undefined) return { code, options: getIntegerRange(type) };
  const member = type.kind === "bits" ? type.members[memberName] : undefined;
  if (member?.kind === "bitField") return { code: renderBitField(code, member), options: getIntegerRange(member) };
  throw new SpecError(`refers to "${field}", which is not an integer`);
}

function findCode(names: M.NamesByCode | undefined, name: string): number | undefined {
  const entry = Object.entries(names ?? {}).find(([, candidate]) => candidate === name);
  return entry && Number(entry[0]);
}

function findFlagBit(type: M.SpecType, flag: string): number | undefined {
  if (type.kind === "flags") return findCode(type.names, flag);
  if (type.kind !== "bits") return undefined;
  for (const [name, member] of Object.entries(type.members)) {
    if (member.kind === "flag" && name === flag) return member.bit;
    if (member.kind === "flagSet" && findCode(member.names, flag) !== undefined) return findCode(member.names, flag);
  }
}

/** `context` names the variable that holds the edition. `bytesLeft` is the expression for the bytesLeft() condition. */
export function renderCondition(condition: M.Condition, scope: FieldScope, context: string, bytesLeft: string): string {
  switch (condition.kind) {
    case "bytesLeft":
      return bytesLeft;
    case "edition":
      return condition.editions.map((edition) => `${context}.edition === ${toJsonLiteral(edition)}`).join(" || ");
    case "not":
      return `!(${renderCondition(condition.condition, scope, context, bytesLeft)})`;
    case "has": {
      const { type, code } = getBinding(scope, condition.field);
      const bit = findFlagBit(type, condition.flag);
      if (bit === undefined) throw new SpecError(`"${condition.field}" has no flag "${condition.flag}"`);
      return `(${code} & ${toHexLiteral(2 ** bit)}) !== 0`;
    }
    case "is": {
      const { code, options } = resolveInteger(scope, condition.field);
      return condition.codes.map((expected) => {
        const raw = typeof expected === "number" ? expected : findCode(options.values, expected);
        if (raw === undefined) throw new SpecError(`"${condition.field}" has no value "${expected}"`);
        if (raw < options.min || raw > options.max) throw new SpecError(`"${condition.field}" cannot be ${raw}`);
        return `${code} === ${raw}`;
      }).join(" || ");
    }
  }
}

export function describeCondition(condition: M.Condition): string {
  switch (condition.kind) {
    case "bytesLeft":
      return "bytes remain";
    case "edition":
      return `the edition is ${condition.editions.join(" or ")}`;
    case "not":
      return describeCondition(condition.condition).replace(
        / (is|has) /,
        (_, verb) => verb === "is" ? " is not " : " lacks ",
      );
    case "has":
      return `${condition.field} has ${condition.flag}`;
    case "is":
      return `${condition.field} is ${condition.codes.join(" or ")}`;
  }
}

/** The error message for a `choice` in which no case matches. */
export function describeChoiceConditions({ cases }: M.Choice): string {
  return `has a layout only when ${cases.map(({ condition }) => describeCondition(condition)).join(", or ")}`;
}

export function renderComputedExtent(computed: M.ComputedExtent, scope: FieldScope): string {
  return computed.fields.map((field) => {
    const list = scope.get(field);
    if (list?.type.kind === "list" && list.type.element.kind === "int") return `runtime.sumNumbers(${list.code})`;
    const { code, options } = resolveInteger(scope, field);
    const sentinelTests = listSentinels(options).map(([, sentinel]) => `${code} === ${toHexLiteral(sentinel)}`);
    return sentinelTests.length === 0 ? code : `(${sentinelTests.join(" || ")} ? 0 : ${code})`;
  }).join(computed.kind === "sum" ? " + " : " * ");
}

/** Lists the integer entries of `table` from which the given entry takes its size or count. */
export function listSizeDependencies(table: M.Tagged, { type }: M.TaggedEntry): string[] {
  const extent = "count" in type ? type.count : "size" in type ? type.size : undefined;
  const fields = typeof extent === "object" && "fields" in extent ? extent.fields : [];
  return fields.filter((field) => table.entries[field]?.type.kind === "int");
}
