/** Generates decoders. With `explain`, the generated code also records an explanation row for each field. */
import { joinPath } from "../runtime/reader.ts";
import type * as M from "../spec/model.ts";
import { listFunctionVariants } from "./dispatch.ts";
import * as model from "./model.ts";
import { emitReadTagged } from "./read_tagged.ts";
import {
  emitBoundsCheck,
  emitConstant,
  emitExplanationRow,
  emitGuard,
  emitRangeAnnotations,
  emitReadFixed,
  type ReadContext,
  type ReadExpression,
  renderNotSentinelTest,
  renderStringRead,
} from "./read_values.ts";
import { describeChoiceConditions, renderComputedExtent, renderCondition } from "./scope.ts";
import {
  capitalizeName,
  type ConstantTable,
  createNameAllocator,
  renderDocComment,
  renderFunction,
  renderLabelledBlock,
  renderProperty,
  toHexLiteral,
  toJsonLiteral,
  toPathLiteral,
} from "./source.ts";
import { renderTypeReference } from "./types.ts";

/** The parameter through which an exported list receives the count that its caller computed. */
const OUTER_COUNT_PARAMETER = "outerCount";

export function generateReaders(spec: model.ProtocolSpec, names: ConstantTable, explain: boolean): string[] {
  return model.listCompositeExports(spec).flatMap((exported) => {
    const hasOuterCount = model.getOuterCount(exported.type) !== undefined;
    const parameters = ["state: runtime.DecoderState", "bytes: Uint8Array", "offset: number", "end: number"];
    if (hasOuterCount) parameters.push(`${OUTER_COUNT_PARAMETER}: number`);
    const args = parameters.map((parameter) => parameter.split(":")[0]).join(", ");
    return listFunctionVariants(spec, exported, "read", "state", args).map(({ name, type, lines }) => {
      const renderFailure = (call = "undefined") => `return ${call};`;
      const hint = exported.name;
      const context: ReadContext = {
        spec,
        explain,
        names,
        lines,
        allocateName: createNameAllocator(),
        scope: new Map(),
        hint,
        path: "",
        end: "end",
        renderFailure,
      };
      const { value } = emitReadInline(context, type, {
        count: hasOuterCount ? OUTER_COUNT_PARAMETER : undefined,
        declared: exported.type,
      });
      lines.push("state.offset = offset;", `return ${value};`);
      return renderDocComment(type) +
        renderFunction(name, parameters, `types.${capitalizeName(hint)} | undefined`, lines);
    });
  });
}

/** True if reading `type` can add annotations, whose paths the caller must prefix or which it must roll back. */
export function emitsAnnotations(context: ReadContext, type: M.SpecType): boolean {
  const isAnnotated = (inner: M.SpecType) =>
    inner.secret || inner.span !== undefined || inner.kind === "tagged" || (inner.kind === "list" && inner.partial);
  return context.explain || model.containsType(context.spec, type, isAnnotated);
}

/** Emits the code that reads `type` at `offset` and advances `offset` past it. */
export function emitRead(context: ReadContext, type: M.SpecType): ReadExpression {
  const name = model.isCompositeType(type) ? context.spec.named.get(type)?.name : undefined;
  if (name === undefined) return emitReadInline(context, type);
  const path = toPathLiteral(context.path);
  const count = model.getOuterCount(type);
  const savepoint = emitsAnnotations(context, type) && context.path !== "" &&
    emitConstant(context, "savepoint", "state.annotations.length");
  const args = `state, bytes, offset, ${context.end}${count ? `, ${renderComputedExtent(count, context.scope)}` : ""}`;
  const value = emitConstant(context, context.hint, `read${capitalizeName(name)}(${args})`);
  if (savepoint) {
    context.lines.push(
      `if (state.annotations.length > ${savepoint} && runtime.hasAnnotationPaths(state, ${savepoint})) runtime.prefixAnnotationPaths(state, ${savepoint}, ${path});`,
    );
  }
  emitGuard(context, `${value} === undefined`, `runtime.prefixErrorPath(state, ${path})`);
  context.lines.push("offset = state.offset;");
  return { value, raw: value };
}

/** `outer.declared` is the type as the spec exports it. It differs from `type` in a profile's variant function. */
function emitReadInline(
  context: ReadContext,
  type: M.SpecType,
  outer: { count?: string; declared?: M.SpecType } = {},
): ReadExpression {
  if (!model.isCompositeType(type)) {
    const size = model.getFixedSize(type);
    if (size === undefined && (type.kind === "text" || type.kind === "bytes")) return emitReadString(context, type);
    emitBoundsCheck(context, size ?? 0);
    const result = emitReadFixed(context, type, 0);
    context.lines.push(`offset += ${size};`);
    return result;
  }
  const start = (type.secret || type.span) && emitConstant(context, "start", "offset");
  const value = emitReadComposite(context, type, outer.declared ?? type, outer.count);
  if (start) emitRangeAnnotations(context, start, "offset", type);
  return { value, raw: type.kind === "list" ? value : undefined };
}

function emitReadComposite(
  context: ReadContext,
  type: model.CompositeType,
  declared: M.SpecType,
  count?: string,
): string {
  switch (type.kind) {
    case "struct":
      return emitReadStruct(context, type);
    case "sized":
      return emitReadExactly(context, type.type, emitReadRegion(context, type.size)).value;
    case "choice":
      return emitReadChoice(context, type);
    case "firstFit":
      return emitReadFirstFit(context, type);
    case "list":
    case "tagged":
      return emitReadCounted(context, type, renderTypeReference(context, declared), count);
  }
}

/** Returns a numeric literal, or the name of the variable that holds the extent. */
function emitReadExtent(context: ReadContext, extent: M.Extent, hint: string): string {
  if (typeof extent === "number") return String(extent);
  if (!model.isPrefixExtent(extent)) {
    const code = renderComputedExtent(extent, context.scope);
    return /^\w+$/.test(code) ? code : emitConstant(context, hint, code);
  }
  emitBoundsCheck(context, extent.size);
  const { raw = "" } = emitReadFixed({ ...context, hint, role: hint }, extent, 0);
  context.lines.push(`offset += ${extent.size};`);
  return raw;
}

/** Emits the read of `size` and its bounds check. Returns the variable that holds the region's end offset. */
function emitReadRegion(context: ReadContext, size: M.Extent): string {
  const raw = emitReadExtent(context, size, "length");
  emitBoundsCheck(context, raw);
  return emitConstant(context, `${context.hint}End`, `offset + ${raw}`);
}

export function emitReadExactly(context: ReadContext, type: M.SpecType, end: string): ReadExpression {
  const start = emitConstant(context, "start", "offset");
  const result = emitRead({ ...context, end }, type);
  emitGuard(
    context,
    `offset !== ${end}`,
    `runtime.failBadLength(state, ${toPathLiteral(context.path)}, ${start}, ${end} - ${start}, offset - ${start})`,
  );
  return result;
}

function emitReadString(context: ReadContext, type: M.Text | M.Bytes): ReadExpression {
  const { size } = type;
  const terminator = typeof size === "object" && size.kind === "until" ? size.byte : undefined;
  let to = context.end;
  if (terminator !== undefined) {
    to = emitConstant(
      context,
      `${context.hint}End`,
      `runtime.findByte(bytes, offset, ${context.end}, ${toHexLiteral(terminator)})`,
    );
    const message = toJsonLiteral(`has no closing ${String.fromCharCode(terminator)}`);
    emitGuard(
      context,
      `${to} === ${context.end}`,
      `runtime.setDecodeError(state, "truncated", ${toPathLiteral(context.path)}, offset, ${message})`,
    );
  } else if (model.isPrefixExtent(size) || model.isComputedExtent(size)) {
    to = emitReadRegion(context, size);
  }
  const value = emitConstant(
    context,
    context.hint,
    renderStringRead(context, type, "offset", to, model.isComputedExtent(size)),
  );
  const next = terminator === undefined ? to : `${to} + 1`;
  emitExplanationRow(context, "offset", next, type, { value });
  emitRangeAnnotations(context, "offset", to, type);
  context.lines.push(`offset = ${next};`);
  return { value };
}

function emitReadStruct(context: ReadContext, struct: M.Struct, layout?: string): string {
  const fields = model.listFields(struct);
  const values = new Map<string, string>();
  const valueFields = fields.filter(({ type }) => type.kind !== "constant");
  for (const { name, type } of valueFields.filter(({ conditions }) => conditions.length > 0)) {
    values.set(name, context.allocateName(name));
    context.lines.push(`let ${values.get(name)}: ${renderTypeReference(context, type)} | undefined;`);
  }
  emitReadFields({ ...context, scope: new Map(context.scope) }, fields, (name, value) => {
    if (values.has(name)) context.lines.push(`${values.get(name)} = ${value};`);
    else values.set(name, value);
  });
  // Absent fields are set to `undefined`, so that all values of a struct share one V8 hidden class.
  const properties = valueFields.map(({ name }) => renderProperty(name, values.get(name) ?? ""));
  return `{ ${[...layout === undefined ? [] : [`layout: ${toJsonLiteral(layout)}`], ...properties].join(", ")} }`;
}

function emitReadFields(
  context: ReadContext,
  fields: model.StructField[],
  storeValue: (name: string, value: string) => void,
): void {
  const createFieldContext = (name: string) => ({ ...context, hint: name, path: joinPath(context.path, name) });
  const bindField = ({ name, type }: model.StructField, { value, raw }: ReadExpression) => {
    storeValue(name, value);
    if (raw) context.scope.set(name, { type, code: raw });
  };
  // Adjacent fixed-size fields share one bounds check. The explainer checks each field, to show all that are present.
  const fixedFields: { field: model.StructField; type: M.LeafType; size: number }[] = [];
  const flushFixedFields = () => {
    if (fixedFields.length === 0) return;
    const totalBytes = fixedFields.reduce((sum, { size }) => sum + size, 0);
    const sizes = fixedFields.map(({ field, size }) => `${field.name}: ${size}`).join(", ");
    if (fixedFields.length === 1) {
      emitBoundsCheck(createFieldContext(fixedFields[0].field.name), totalBytes);
    } else {
      emitGuard(
        context,
        `offset + ${totalBytes} > ${context.end}`,
        `runtime.failTruncatedFields(state, ${toPathLiteral(context.path)}, offset, ${context.end}, { ${sizes} })`,
      );
    }
    let offset = 0;
    for (const { field, type, size } of fixedFields.splice(0)) {
      bindField(field, emitReadFixed(createFieldContext(field.name), type, offset));
      offset += size;
    }
    context.lines.push(`offset += ${totalBytes};`);
  };

  for (const step of model.groupFields(fields)) {
    if ("condition" in step) {
      flushFixedFields();
      context.lines.push(
        `if (${renderCondition(step.condition, context.scope, "state", `offset < ${context.end}`)}) {`,
      );
      emitReadFields({ ...context, scope: new Map(context.scope) }, step.fields, storeValue);
      context.lines.push("}");
      continue;
    }
    const { type } = step;
    const size = context.explain ? undefined : model.getFixedSize(type);
    if (size === undefined || model.isCompositeType(type)) {
      flushFixedFields();
      bindField(step, emitRead(createFieldContext(step.name), type));
    } else {
      fixedFields.push({ field: step, type, size });
      // An invalid value must be reported before the truncation of a later field, as the explainer does.
      if (type.kind === "constant" || (type.kind === "int" && type.only)) flushFixedFields();
    }
  }
  flushFixedFields();
}

function emitReadChoice(context: ReadContext, choice: M.Choice): string {
  const value = context.allocateName(context.hint);
  const emitBranch = (type: M.SpecType) => context.lines.push(`${value} = ${emitRead(context, type).value};`, "}");
  context.lines.push(`let ${value}: ${renderTypeReference(context, choice)};`);
  choice.cases.forEach(({ condition, type }, index) => {
    context.lines.push(`${index > 0 ? "else " : ""}if (${renderCondition(condition, context.scope, "state", "")}) {`);
    emitBranch(type);
  });
  if (choice.otherwise) {
    context.lines.push("else {");
    emitBranch(choice.otherwise);
  } else {
    const message = toJsonLiteral(describeChoiceConditions(choice));
    const call = `runtime.setDecodeError(state, "bad_value", ${toPathLiteral(context.path)}, offset, ${message})`;
    context.lines.push(`else ${context.renderFailure(call)}`);
  }
  return value;
}

/** Creates a context in which a failure breaks out of the block `label` instead of returning from the function. */
export function createRecoverableContext(context: ReadContext, label: string): ReadContext {
  return { ...context, lines: [], renderFailure: (call) => call ? `{ ${call}; break ${label}; }` : `break ${label};` };
}

function emitReadFirstFit(context: ReadContext, type: M.FirstFit): string {
  const layouts = Object.entries(type.layouts);
  const [value, attemptIndex, label] = [context.hint, "attempt", "layout"].map(context.allocateName);
  const start = emitConstant(context, "start", "offset");
  const savepoint = emitsAnnotations(context, type) && emitConstant(context, "savepoint", "state.annotations.length");
  const innerContext = createRecoverableContext(context, label);
  layouts.forEach(([name, layout], index) => {
    innerContext.lines.push(`${index > 0 ? "else " : ""}if (${attemptIndex} % ${layouts.length} === ${index}) {`);
    const fields = emitReadStruct(innerContext, layout, name);
    emitRangeAnnotations(innerContext, start, "offset", layout);
    innerContext.lines.push(`${value} = ${fields};`, "}");
  });
  context.lines.push(
    `let ${value}: ${renderTypeReference(context, type)} | undefined;`,
    "// Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.",
    `for (let ${attemptIndex} = 0;; ${attemptIndex}++) {`,
    ...renderLabelledBlock(label, innerContext.lines),
    `if (${value} !== undefined && (offset === ${context.end} || ${attemptIndex} >= ${layouts.length})) break;`,
    `if (${attemptIndex} === ${2 * layouts.length}) ${context.renderFailure()}`,
    `${value} = undefined;`,
    `offset = ${start};`,
    ...savepoint ? [`state.annotations.length = ${savepoint};`] : [],
    "}",
  );
  return value;
}

function emitReadCounted(context: ReadContext, type: M.List | M.Tagged, declared: string, outerCount?: string): string {
  const count = outerCount ?? (type.count === undefined ? undefined : emitReadExtent(context, type.count, "count"));
  const sentinels = model.isPrefixExtent(type.count) ? model.listSentinels(type.count) : [];
  const emitReadElements = (arrayType: string) =>
    type.kind === "list" ? emitReadList(context, type, count) : emitReadTagged(context, type, arrayType, count);
  if (sentinels.length === 0) return emitReadElements(declared);

  const value = context.allocateName(context.hint);
  context.lines.push(`let ${value}: ${declared};`);
  for (const [name, code] of sentinels) {
    context.lines.push(`if (${count} === ${toHexLiteral(code)}) ${value} = ${toJsonLiteral(name)}; else`);
  }
  context.lines.push("{");
  context.lines.push(`${value} = ${emitReadElements(`Exclude<${declared}, string>`)};`, "}");
  return value;
}

/**
 * Scaled list elements are read as plain numbers, and sentinels are substituted afterwards. Once V8 has seen a string
 * in an array from one `new Array` call site, it boxes every number in all later arrays from that site.
 */
function splitSentinels(element: M.LeafType): { plain: M.LeafType; sentinels?: { sourceType: M.Int; scaled: string } } {
  if (element.kind !== "int" || element.sign !== "none" || !element.sentinels) return { plain: element };
  const { step, offset, divisor } = model.computeScale(element);
  if (divisor === 1) return { plain: element };
  const codes = model.listSentinels(element).map(([, code]) => code);
  return {
    plain: { ...element, sentinels: false, abnormal: undefined, invalid: undefined },
    sentinels: { sourceType: element, scaled: codes.map((code) => (code * step + offset) / divisor).join(", ") },
  };
}

function emitReadList(context: ReadContext, list: M.List, count?: string): string {
  const { element } = list;
  const [values, index] = [context.hint, "index"].map(context.allocateName);
  const elementType = renderTypeReference(context, element);
  const elementContext = { ...context, hint: "element", path: `${context.path}[\${${index}}]` };
  const size = context.explain || list.partial ? undefined : model.getFixedSize(element);

  if (count !== undefined && size !== undefined && !model.isCompositeType(element)) {
    // The bounds check precedes the allocation, so an untrusted count cannot allocate more than the input size.
    emitGuard(
      context,
      `offset + ${count} * ${size} > ${context.end}`,
      `runtime.failTruncatedList(state, ${toPathLiteral(context.path)}, offset, ${context.end}, ${size})`,
    );
    const { plain, sentinels } = splitSentinels(element);
    context.lines.push(`const ${values} = new Array<${sentinels ? "number" : elementType}>(${count});`);
    const hasSentinels = context.allocateName("hasSentinels");
    if (sentinels) context.lines.push(`let ${hasSentinels} = false;`);
    context.lines.push(`for (let ${index} = 0; ${index} < ${count}; ${index}++, offset += ${size}) {`);
    const { value, raw = "" } = emitReadFixed(elementContext, plain, 0);
    context.lines.push(`${values}[${index}] = ${value};`);
    if (sentinels) {
      context.lines.push(`if (!(${renderNotSentinelTest(sentinels.sourceType, raw)})) ${hasSentinels} = true;`);
    }
    context.lines.push("}");
    if (!sentinels) return values;
    return emitConstant(
      context,
      context.hint,
      `${hasSentinels} ? runtime.withSentinels(${values}, ${sentinels.scaled}) : ${values}`,
    );
  }

  // Elements are never empty, so a count above the remaining byte count fails before the array is full.
  const initialArray = count === undefined || list.partial
    ? "[]"
    : `new Array(Math.min(${count}, ${context.end} - offset, runtime.LIST_ELEMENTS_MAX))`;
  context.lines.push(`const ${values}: Array<${elementType}> = ${initialArray};`);
  const loopCondition = count === undefined ? `offset < ${context.end}` : `${index} < ${count}`;
  context.lines.push(`for (let ${index} = 0; ${loopCondition}; ${index}++) {`);
  const start = (list.partial || model.getFixedSize(element) === undefined) && emitConstant(context, "start", "offset");
  const savepoint = list.partial && emitsAnnotations(context, element) &&
    emitConstant(context, "savepoint", "state.annotations.length");
  const label = context.allocateName("readElement");
  const bodyContext = list.partial ? createRecoverableContext(elementContext, label) : elementContext;
  // The explainer also reads counted scalars here. It must accept as many as the decoder does above.
  if (count === undefined || list.partial || model.isCompositeType(element) || !model.getFixedSize(element)) {
    emitGuard(
      bodyContext,
      `${index} === runtime.LIST_ELEMENTS_MAX`,
      `runtime.failTooManyElements(state, ${toPathLiteral(elementContext.path)}, offset)`,
    );
  }
  const { value } = emitRead(bodyContext, element);
  // An empty element does not advance `offset`, so the iteration count would not be bounded by the input size.
  if (start) {
    emitGuard(
      bodyContext,
      `offset === ${start}`,
      `runtime.setDecodeError(state, "bad_length", ${toPathLiteral(elementContext.path)}, offset, "is empty")`,
    );
  }
  bodyContext.lines.push(`${values}[${index}] = ${value};`);
  if (list.partial) {
    context.lines.push(...renderLabelledBlock(label, [...bodyContext.lines, "continue;"]), `offset = ${start};`);
    if (savepoint) context.lines.push(`state.annotations.length = ${savepoint};`);
    context.lines.push(
      `runtime.downgradeErrorToWarning(state, "short_list", "the elements before it are kept");`,
      "break;",
    );
  }
  context.lines.push("}");
  return values;
}
