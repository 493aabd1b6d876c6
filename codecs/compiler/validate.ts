/** Finds the spec errors that TypeScript cannot detect, so that the generators can assume a valid spec. */
import { joinPath } from "../runtime/reader.ts";
import type * as M from "../spec/model.ts";
import * as model from "./model.ts";
import { type ProtocolSpec, SpecError } from "./model.ts";
import { type FieldScope, listSizeDependencies, renderComputedExtent, renderCondition } from "./scope.ts";
import { capitalizeName, toHexLiteral } from "./source.ts";
import { getFeedSignature, getReadingKind } from "./telemetry.ts";

interface ValidationContext {
  spec: ProtocolSpec;
  file: string;
  path: string;
  scope: FieldScope;
  /** The editions in which `path` is reachable. */
  editions: readonly string[];
  errors: Set<string>;
}

const RESERVED_TYPE_NAMES = ["Bodies", "DecodedMessage", "Edition", "Options", "Profile", "Array", "Record", "Exclude"];
const CAMEL_CASE_PATTERN = /^[a-z][A-Za-z\d]*$/;
const ZONE_PATTERN = /^[+-](0\d|1[0-4]):[0-5]\d$/;

/** Throws one `SpecError` that lists every error with its file and field. */
export function validateSpec(spec: ProtocolSpec, protocolFile: string): void {
  const errors = new Set<string>();
  const { editions, zone } = spec.protocol;
  const createContext = (file: string, path: string): ValidationContext => ({
    spec,
    file,
    path,
    scope: new Map(),
    editions,
    errors,
  });
  requireCondition(createContext(protocolFile, "zone"), ZONE_PATTERN.test(zone), 'must look like "+08:00"');
  requireCondition(createContext(protocolFile, "editions"), editions.length > 0, "must list at least one edition");

  const messageNamesById = new Map<number, string>();
  for (const { name, file, type } of spec.named.values()) {
    const context = createContext(file, name);
    requireCondition(
      context,
      CAMEL_CASE_PATTERN.test(name) && !RESERVED_TYPE_NAMES.includes(capitalizeName(name)),
      "must have a camelCase name that is not reserved",
    );
    if (model.isCompositeType(type)) validateType(context, type, true);
    if (!model.isMessageType(type)) continue;
    requireCondition(context, decodesToObject(spec, type), "a message must decode to an object; wrap it in a struct");
    const { id } = type.message;
    if (id === undefined) continue;
    requireCondition(
      context,
      !messageNamesById.has(id),
      `id ${toHexLiteral(id)} is already used by ${messageNamesById.get(id)}`,
    );
    messageNamesById.set(id, name);
  }
  for (const profile of spec.profiles) validateProfile(createContext(profile.file, ""), profile);
  if (errors.size > 0) throw new SpecError([...errors].join("\n"));
}

function requireCondition(context: ValidationContext, condition: unknown, message: string): void {
  if (!condition) context.errors.add(`${context.file}: ${context.path}: ${message}`);
}

/** Runs the generator function `step` and records the `SpecError` that it throws, if any. */
function collectSpecError(context: ValidationContext, step: () => unknown): void {
  try {
    step();
  } catch (error) {
    if (!(error instanceof SpecError)) throw error;
    requireCondition(context, false, error.message);
  }
}

const createChildContext = (context: ValidationContext, name: string): ValidationContext => ({
  ...context,
  path: joinPath(context.path, name),
});

function decodesToObject(spec: ProtocolSpec, type: M.SpecType): boolean {
  if (type.kind === "choice") return model.listChildTypes(spec, type).every((child) => decodesToObject(spec, child));
  return type.kind === "struct" || type.kind === "firstFit";
}

function consumesRemainingBytes(type: M.SpecType): boolean {
  if (type.kind === "text" || type.kind === "bytes") return type.size === undefined;
  if (type.kind === "list" || type.kind === "tagged") return type.count === undefined;
  return type.kind === "struct" &&
    model.listFields(type).some((field) => field.conditions.length === 0 && consumesRemainingBytes(field.type));
}

function validateType(context: ValidationContext, type: M.SpecType, isExport = false): void {
  if (typeof type?.kind !== "string") {
    return requireCondition(context, false, "is not a type; call the builder, as in u8()");
  }
  if (model.getOuterCount(type) && !isExport) validateExtent(context, model.getOuterCount(type));
  if (model.isCompositeType(type) && context.spec.named.has(type) && !isExport) return;
  validateMetadata(context, type);
  switch (type.kind) {
    case "int":
      requireCondition(
        context,
        !type.sentinels || type.sign === "none",
        "sentinels: true requires an unsigned integer; set abnormal and invalid explicitly",
      );
      return validateQuantity(context, type);
    case "flags":
      return validateNames(context, type.names, type.size * 8 - 1);
    case "bits":
      return validateBits(context, type);
    case "constant":
      return requireCondition(context, /^([\da-f]{2})+$/i.test(type.hex), "must be pairs of hex digits");
    case "time":
      return requireCondition(context, ZONE_PATTERN.test(type.zone ?? "+00:00"), 'zone must look like "+08:00"');
    case "struct":
      return validateFields({ ...context, scope: new Map(context.scope) }, model.listFields(type));
    case "list":
      if (!model.isComputedExtent(type.count)) validateExtent(context, type.count, true);
      return validateValueType(createChildContext(context, "[]"), type.element);
    case "sized":
      validateExtent(context, type.size);
      return validateValueType(context, type.type);
    case "choice":
      return validateChoice(context, type);
    case "firstFit":
      requireCondition(context, Object.keys(type.layouts).length > 1, "needs at least two layouts");
      for (const [name, layout] of Object.entries(type.layouts)) {
        requireCondition(
          createChildContext(context, name),
          !("layout" in layout.fields),
          'cannot have a field named "layout"',
        );
        validateType(createChildContext(context, name), layout);
      }
      return;
    case "tagged":
      if (!model.isComputedExtent(type.count)) validateExtent(context, type.count, true);
      return validateEntries(context, type, type.entries);
    case "u64":
      return;
    default:
      return validateExtent(context, type.size);
  }
}

/** Validates a type in a position that must decode to a value, such as a list element. */
function validateValueType(context: ValidationContext, type: M.SpecType): void {
  requireCondition(
    context,
    type?.kind !== "reserved" && type?.kind !== "constant",
    `${type?.kind} can only be a field of a struct`,
  );
  validateType(context, type);
}

function validateMetadata(context: ValidationContext, type: M.SpecType | M.BitMember): void {
  const { telemetry, secret } = type;
  requireCondition(
    context,
    !telemetry || getReadingKind(type),
    "only a number, enum, flag, text or list of numbers can feed telemetry",
  );
  const hasTelemetryInElements = type.kind === "list" && type.element?.kind === "struct" &&
    model.listFields(type.element).some((field) => field.type.telemetry);
  requireCondition(context, !hasTelemetryInElements, "only a list of plain numbers can feed telemetry");
  requireCondition(
    context,
    /^[a-z][a-z\d_]*$/.test(telemetry ?? "none"),
    `telemetry key "${telemetry}" must be in snake_case`,
  );
  requireCondition(context, !(telemetry && secret), "is secret, so it cannot feed telemetry");
}

function validateExtent(
  context: ValidationContext,
  extent: M.Extent | M.UntilTerminator | undefined,
  isCount = false,
): void {
  if (typeof extent === "number") {
    requireCondition(context, Number.isInteger(extent) && extent > 0, "size must be a positive integer");
  }
  if (model.isComputedExtent(extent)) collectSpecError(context, () => renderComputedExtent(extent, context.scope));
  if (!model.isPrefixExtent(extent)) return;
  const { sign, scale, offset, values } = extent;
  requireCondition(
    context,
    sign === "none" && !scale && !offset && !values,
    "a length or count prefix must be an unsigned integer with no scale, offset or values",
  );
  requireCondition(
    context,
    isCount || model.listSentinels(extent).length === 0,
    "only a count can have sentinels, not a length",
  );
}

function validateNames(context: ValidationContext, names: M.NamesByCode, max: number): void {
  const seenNames = new Set<string>();
  for (const [code, name] of Object.entries(names)) {
    requireCondition(
      context,
      /^\d+$/.test(code) && Number(code) <= max,
      `"${name}" has the code ${code}, outside the range 0 to ${max}`,
    );
    requireCondition(context, !seenNames.has(name), `duplicate name "${name}"`);
    seenNames.add(name);
  }
}

function validateQuantity(context: ValidationContext, int: Parameters<typeof model.getIntegerRange>[0]): void {
  const quantity = model.getIntegerRange(int);
  const sentinels = model.listSentinels(quantity);
  collectSpecError(context, () => model.computeScale(int));
  requireCondition(context, !int.values || (!int.scale && !int.offset), "an enum cannot have a scale or offset");
  for (const [name, code] of sentinels) {
    requireCondition(
      context,
      code >= quantity.min && code <= quantity.max,
      `${name} code ${toHexLiteral(code)} is outside the range ${quantity.min} to ${quantity.max}`,
    );
  }
  validateNames(
    context,
    { ...int.values, ...int.values && Object.fromEntries(sentinels.map(([name, code]) => [code, name])) },
    quantity.max,
  );
}

function validateBits(context: ValidationContext, bits: M.Bits): void {
  const memberNamesByBit = new Map<number, string>();
  const members = Object.entries(bits.members);
  requireCondition(
    context,
    members.filter(([, { kind }]) => kind === "flagSet").length <= 1,
    "can have only one flagSet",
  );
  for (const [name, member] of members) {
    const childContext = createChildContext(context, name);
    requireCondition(
      childContext,
      CAMEL_CASE_PATTERN.test(name) && name !== "reserved",
      "must have a camelCase name that is not reserved",
    );
    requireCondition(childContext, !member.secret && !member.span, "set secret or span on the word, not on a member");
    validateMetadata(childContext, member);
    if (member.kind === "bitField") validateQuantity(childContext, member);
    if (member.kind === "flagSet") validateNames(childContext, member.names, bits.size * 8 - 1);
    const memberBits = member.kind === "flag"
      ? [member.bit]
      : member.kind === "flagSet"
      ? Object.keys(member.names).map(Number)
      : Array.from({ length: member.to - member.from + 1 }, (_, i) => member.from + i);
    requireCondition(
      childContext,
      member.kind === "flagSet" || (memberBits.length > 0 && memberBits.length < 32),
      "must have 1 to 31 bits, lowest first",
    );
    for (const bit of memberBits) {
      requireCondition(childContext, bit >= 0 && bit < bits.size * 8, `bit ${bit} is outside the word`);
      requireCondition(
        childContext,
        !memberNamesByBit.has(bit),
        `bit ${bit} also belongs to ${memberNamesByBit.get(bit)}`,
      );
      memberNamesByBit.set(bit, name);
    }
  }
}

function validateEditions(context: ValidationContext, editions: readonly string[]): void {
  const knownEditions = context.spec.protocol.editions;
  for (const edition of editions) {
    requireCondition(
      context,
      knownEditions.includes(edition),
      `"${edition}" is not an edition (${knownEditions.join(", ")})`,
    );
  }
}

/** Returns the context for the fields that `condition` guards. */
function validateCondition(context: ValidationContext, condition: M.Condition): ValidationContext {
  collectSpecError(context, () => renderCondition(condition, context.scope, "", ""));
  if (condition.kind === "not") {
    requireCondition(context, condition.condition.kind !== "bytesLeft", "no field can be read when no bytes are left");
    validateCondition(context, condition.condition);
  }
  if (condition.kind !== "edition") return context;
  validateEditions(context, condition.editions);
  return { ...context, editions: condition.editions };
}

function validateFields(context: ValidationContext, fields: model.StructField[]): void {
  let unboundedFieldName: string | undefined;
  for (const step of model.groupFields(fields)) {
    const childContext = createChildContext(context, "condition" in step ? step.fields[0].name : step.name);
    requireCondition(
      childContext,
      unboundedFieldName === undefined,
      `follows ${unboundedFieldName}, which consumes all remaining bytes`,
    );
    if ("condition" in step) {
      const { editions } = validateCondition(childContext, step.condition);
      validateFields({ ...context, editions, scope: new Map(context.scope) }, step.fields);
      continue;
    }
    const { name, type } = step;
    requireCondition(
      childContext,
      CAMEL_CASE_PATTERN.test(name) && name !== "trailing" && !(name in {}),
      "must have a camelCase name that is not reserved",
    );
    validateType(childContext, type);
    if (typeof type?.kind !== "string") continue;
    if (type.kind === "int" && type.countOf !== undefined) {
      const isList = fields.some((field) => field.name === type.countOf && field.type?.kind === "list");
      requireCondition(childContext, isList, `countOf "${type.countOf}" is not a list in the same struct`);
    }
    context.scope.set(name, { type, code: name });
    if (consumesRemainingBytes(type)) unboundedFieldName = name;
  }
}

function validateChoice(context: ValidationContext, choice: M.Choice): void {
  requireCondition(context, choice.cases.length > 0, "needs at least one case");
  for (const { condition, type } of choice.cases) validateValueType(validateCondition(context, condition), type);
  if (choice.otherwise) return validateValueType(context, choice.otherwise);
  const listedEditions = choice.cases.flatMap(({ condition }) =>
    condition.kind === "edition" ? condition.editions : []
  );
  const missingEditions = context.editions.filter((edition) => !listedEditions.includes(edition));
  requireCondition(
    context,
    listedEditions.length === 0 || missingEditions.length === 0,
    `has no layout for the edition ${missingEditions.join(", ")}`,
  );
}

/** `entries` are either the entries of `table` or those that a profile adds to it. */
function validateEntries(context: ValidationContext, table: M.Tagged, entries: M.TaggedEntries): void {
  requireCondition(
    context,
    table.length || !(table.lengthFirst || table.intsByLength),
    "lengthFirst and intsByLength require the length option",
  );
  const previousEntries: [string, M.TaggedEntry][] = [];
  for (const [name, entry] of Object.entries(entries)) {
    const childContext = {
      ...createChildContext(context, name),
      scope: new Map(context.scope),
      editions: entry.editions ?? context.editions,
    };
    if (entry.type === undefined) return requireCondition(childContext, false, "must be tag(id, type)");
    const { from, to, editions } = entry;
    requireCondition(
      childContext,
      CAMEL_CASE_PATTERN.test(name) && !["unknown", "unread", "padding"].includes(name),
      "must have a camelCase name that is not reserved",
    );
    requireCondition(
      childContext,
      from >= 0 && from <= to && to < 256 ** (entry.tag ?? table.tag).size,
      `id ${toHexLiteral(to)} does not fit the tag width`,
    );
    requireCondition(
      childContext,
      !entry.length || table.length,
      "cannot override length in a list without lengths; use sized()",
    );
    requireCondition(
      childContext,
      !table.lengthFirst || !(entry.tag || entry.length),
      "cannot override the tag or length width in a list with lengthFirst",
    );
    validateEditions(childContext, editions ?? []);
    const conflictingEntry = previousEntries.find(([, other]) =>
      (from === to) === (other.from === other.to) && from <= other.to && other.from <= to &&
      (!editions || !other.editions || editions.some((edition) => other.editions?.includes(edition)))
    );
    requireCondition(
      childContext,
      !conflictingEntry,
      `id ${toHexLiteral(from)} is already used by ${conflictingEntry?.[0]}`,
    );
    previousEntries.push([name, entry]);
    for (const dependencyName of listSizeDependencies(table, entry)) {
      childContext.scope.set(dependencyName, { type: table.entries[dependencyName].type, code: dependencyName });
    }
    validateValueType(childContext, entry.type);
  }
}

function validateProfile(context: ValidationContext, profile: model.NamedProfile): void {
  const { spec } = context;
  const isValidName = /^[a-z][a-z\d]*([-_][a-z\d]+)*$/.test(profile.name) && profile.name !== "standard";
  requireCondition(
    createChildContext(context, "name"),
    isValidName,
    'the file needs a lower-case name other than "standard"',
  );
  requireCondition(
    createChildContext(context, "zone"),
    ZONE_PATTERN.test(profile.zone ?? "+00:00"),
    'must look like "+08:00"',
  );
  const settings = spec.protocol.settings ?? {};
  for (const [name, value] of Object.entries(profile.settings ?? {})) {
    const childContext = createChildContext(context, `settings.${name}`);
    if (!Object.hasOwn(settings, name)) {
      requireCondition(childContext, false, `is not a setting (${Object.keys(settings).join(", ")})`);
    } else {
      requireCondition(childContext, settings[name].includes(value), `must be one of ${settings[name].join(", ")}`);
    }
  }
  for (const { table, entries } of profile.tables ?? []) {
    const childContext = createChildContext(context, spec.named.get(table)?.name ?? "tables");
    requireCondition(childContext, spec.named.has(table), "can extend only a tagged list that a spec file exports");
    const variants = model.listVariants(spec, table);
    validateEntries(childContext, variants.find((variant) => variant.profile === profile)?.table ?? table, entries);
    for (const [name, { type, from }] of Object.entries(entries)) {
      const standard = table.entries[name];
      requireCondition(
        createChildContext(childContext, name),
        !standard || standard.from === from,
        "is the name of a standard entry with another id",
      );
      // The generated feed function dispatches on the entry name and ignores the profile.
      const sameNameTypes = type ? variants.flatMap((variant) => variant.table.entries[name]?.type ?? []) : [];
      const hasSameTelemetry = sameNameTypes.every((other) =>
        getFeedSignature(spec, other) === getFeedSignature(spec, type)
      );
      requireCondition(
        createChildContext(childContext, name),
        hasSameTelemetry,
        "sets different telemetry keys than the entry of the same name in another profile; rename it",
      );
    }
  }
}
