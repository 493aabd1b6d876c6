/** Generates encoders. They validate all input, and throw an `EncodeException` that the runtime returns as an error. */
import { joinPath } from "../runtime/reader.ts";
import type * as M from "../spec/model.ts";
import { listFunctionVariants } from "./dispatch.ts";
import * as model from "./model.ts";
import { describeChoiceConditions, describeCondition, renderComputedExtent, renderCondition } from "./scope.ts";
import {
  capitalizeName,
  type ConstantTable,
  createConstantTable,
  createNameAllocator,
  renderAddition,
  renderDocComment,
  renderFunction,
  toHexLiteral,
  toJsonLiteral,
  toPathLiteral,
} from "./source.ts";
import { emitWriteEntries } from "./write_tagged.ts";
import {
  emitAppendInteger,
  emitConstant,
  emitObjectCheck,
  emitStoreInteger,
  emitWriteBytes,
  emitWriteWord,
  getNonSentinelRange,
  type WriteContext,
} from "./write_values.ts";

export function generateWriters(spec: model.ProtocolSpec, names: ConstantTable): string[] {
  const constants = createConstantTable();
  const functions = model.listCompositeExports(spec).flatMap((exported) => {
    const hasOuterCount = model.getOuterCount(exported.type) !== undefined;
    const parameters = [
      "context: runtime.CodecContext",
      "bytes: Uint8Array",
      "offset: number",
      "value: unknown",
      "path: string",
    ];
    if (hasOuterCount) parameters.push("outerCount: number");
    const args = parameters.map((parameter) => parameter.split(":")[0]).join(", ");
    return listFunctionVariants(spec, exported, "write", "context", args).map(({ name, type, lines }) => {
      const context: WriteContext = {
        spec,
        names,
        constants,
        lines,
        allocateName: createNameAllocator(),
        scope: new Map(),
        hint: exported.name,
        path: "",
      };
      lines.push("try {");
      emitWriteInline(
        context,
        type,
        context.allocateName("value"),
        hasOuterCount ? context.allocateName("outerCount") : undefined,
      );
      lines.push("return offset;", "} catch (thrown) {", "throw runtime.prefixExceptionPath(thrown, path);", "}");
      return renderDocComment(type) + renderFunction(name, parameters, "number", lines);
    });
  });
  return [constants.render(), ...functions];
}

/** Emits the code that writes `input` and advances `offset`. Returns the expression that later fields refer to. */
export function emitWrite(context: WriteContext, type: M.SpecType, input: string): string {
  const name = model.isCompositeType(type) ? context.spec.named.get(type)?.name : undefined;
  if (name === undefined) return emitWriteInline(context, type, input);
  const count = model.getOuterCount(type);
  const args = `context, bytes, offset, ${input}, ${toJsonLiteral(context.path)}${
    count ? `, ${renderComputedExtent(count, context.scope)}` : ""
  }`;
  context.lines.push(`offset = write${capitalizeName(name)}(${args});`);
  return input;
}

function emitWriteInline(context: WriteContext, type: M.SpecType, input: string, outerCount?: string): string {
  if (model.isWordType(type)) return emitWriteWord(context, type, input);
  if (type.kind === "struct") emitWriteStruct(context, type, input);
  else if (type.kind === "choice") emitWriteChoice(context, type, input);
  else if (type.kind === "firstFit") emitWriteFirstFit(context, type, input);
  else if (type.kind === "list" || type.kind === "tagged") emitWriteCounted(context, type, input, outerCount);
  else if (type.kind === "sized") emitWriteRegion(context, type.size, () => emitWrite(context, type.type, input));
  else if (type.kind === "text") {
    emitWriteRegion(context, type.size, () => emitWriteText(context, type, input), type.pad ?? "nul");
  } else if (type.kind === "bytes") emitWriteRegion(context, type.size, () => emitWriteBytes(context, type, input));
  else emitWriteBytes(context, type, input);
  return input;
}

function emitWriteText(context: WriteContext, text: M.Text, input: string): void {
  const start = text.maxBytes !== undefined && emitConstant(context, "start", "offset");
  emitWriteBytes(context, text, input);
  if (start) {
    context.lines.push(
      `runtime.requireAtMost(offset - ${start}, ${toJsonLiteral(context.path)}, ${text.maxBytes}, "bytes");`,
    );
  }
}

const renderExtent = (context: WriteContext, extent: number | M.ComputedExtent) =>
  typeof extent === "number" ? String(extent) : renderComputedExtent(extent, context.scope);

function emitWriteRegion(
  context: WriteContext,
  size: M.Extent | M.UntilTerminator | undefined,
  emitBody: () => unknown,
  pad?: string,
): void {
  if (size === undefined) return void emitBody();
  const path = toJsonLiteral(context.path);
  if (model.isPrefixExtent(size)) {
    const lengthOffset = emitConstant(context, "lengthOffset", "offset");
    context.lines.push(`offset += ${size.size};`);
    emitBody();
    const checked = `runtime.requireAtMost(${renderAddition(`offset - ${lengthOffset}`, -size.size)}, ${path}, ${
      model.getIntegerRange(size).max
    }, "bytes")`;
    return emitStoreInteger(context, lengthOffset, emitConstant(context, "length", checked), size.size);
  }
  const start = emitConstant(context, "start", "offset");
  emitBody();
  if (typeof size === "object" && size.kind === "until") {
    context.lines.push(
      `offset = runtime.writeTerminator(bytes, ${start}, offset, ${path}, ${toHexLiteral(size.byte)});`,
    );
  } else if (pad) {
    context.lines.push(
      `offset = runtime.padText(bytes, ${start}, offset, ${path}, ${renderExtent(context, size)}, ${
        toJsonLiteral(pad)
      });`,
    );
  } else {
    context.lines.push(
      `runtime.assertExactCount(offset - ${start}, ${path}, ${renderExtent(context, size)}, "bytes");`,
    );
  }
}

function emitWriteStruct(context: WriteContext, struct: M.Struct, input: string, extraKeys: string[] = []): void {
  const fields = model.listFields(struct);
  const keys = fields.filter(({ type }) => type.kind !== "constant").map(({ name }) => name);
  const object = emitObjectCheck(context, input, [...extraKeys, ...keys]);
  const renderFieldInput = (name: string) => {
    const { type } = fields.find((field) => field.name === name) ?? {};
    const countedListName = (type?.kind === "int" && type.countOf) ||
      fields.find((field) => model.getOuterCount(field.type)?.fields.join() === name)?.name;
    return countedListName
      ? `(${object}.${name} ?? runtime.getArrayLength(${object}.${countedListName}))`
      : `${object}.${name}`;
  };

  const emitWriteFields = (blockContext: WriteContext, fields: model.StructField[]) => {
    for (const step of model.groupFields(fields)) {
      if (!("condition" in step)) {
        const code = emitWrite(
          { ...blockContext, hint: step.name, path: joinPath(blockContext.path, step.name) },
          step.type,
          renderFieldInput(step.name),
        );
        blockContext.scope.set(step.name, { type: step.type, code });
        continue;
      }
      const names = step.fields.map(({ name }) => name).filter((name) => keys.includes(name));
      const anyFieldPresent = names.map((name) => `${object}.${name} !== undefined`).join(" || ") || "false";
      blockContext.lines.push(
        `if (${renderCondition(step.condition, blockContext.scope, "context", anyFieldPresent)}) {`,
      );
      emitWriteFields({ ...blockContext, scope: new Map(blockContext.scope) }, step.fields);
      if (step.condition.kind !== "bytesLeft" && names.length > 0) {
        const conditionText = toJsonLiteral(describeCondition(step.condition));
        blockContext.lines.push(
          "} else {",
          ...names.map((name) =>
            `runtime.assertAbsent(${object}.${name}, ${
              toJsonLiteral(joinPath(blockContext.path, name))
            }, ${conditionText});`
          ),
        );
      }
      blockContext.lines.push("}");
    }
  };
  emitWriteFields({ ...context, scope: new Map(context.scope) }, fields);
}

function emitWriteChoice(context: WriteContext, choice: M.Choice, input: string): void {
  for (const { condition, type } of choice.cases) {
    context.lines.push(`if (${renderCondition(condition, context.scope, "context", "")}) {`);
    emitWrite(context, type, input);
    context.lines.push("} else");
  }
  const message = toJsonLiteral(describeChoiceConditions(choice));
  context.lines.push("{");
  if (choice.otherwise) emitWrite(context, choice.otherwise, input);
  else context.lines.push(`runtime.throwEncodeError("out_of_range", ${toJsonLiteral(context.path)}, ${message});`);
  context.lines.push("}");
}

function emitWriteFirstFit(context: WriteContext, type: M.FirstFit, input: string): void {
  const [doneLabel, bestError] = ["writeLayout", "layoutError"].map(context.allocateName);
  const layout = emitConstant(context, "layout", `runtime.getMembers(${input}).layout`);
  const start = emitConstant(context, "start", "offset");
  context.lines.push(`${doneLabel}: {`, `let ${bestError}: runtime.EncodeException | undefined;`);
  for (const [name, struct] of Object.entries(type.layouts)) {
    context.lines.push(`if (${layout} === undefined || ${layout} === ${toJsonLiteral(name)}) {`, "try {");
    emitWriteStruct(context, struct, input, ["layout"]);
    context.lines.push(
      `break ${doneLabel};`,
      "} catch (thrown) {",
      `${bestError} = runtime.selectLayoutError(${bestError}, thrown);`,
      `offset = ${start};`,
      "}",
      "}",
    );
  }
  const unknownLayout = `runtime.throwExpectedOneOf(${layout}, ${toJsonLiteral(joinPath(context.path, "layout"))}, ${
    toJsonLiteral(Object.keys(type.layouts))
  })`;
  context.lines.push(`throw ${bestError} ?? ${unknownLayout};`, "}");
}

function emitWriteCounted(context: WriteContext, type: M.List | M.Tagged, input: string, outerCount?: string): void {
  const { count } = type;
  const path = toJsonLiteral(context.path);
  const sentinels = model.isPrefixExtent(count) ? model.listSentinels(count) : [];
  for (const [name, code] of sentinels) {
    context.lines.push(
      `if (${input} === ${toJsonLiteral(name)}) offset = runtime.writeUint(bytes, offset, ${toHexLiteral(code)}, ${
        model.isPrefixExtent(count) && count.size
      }); else`,
    );
  }
  if (sentinels.length > 0) context.lines.push("{");

  const list = emitConstant(context, context.hint, `runtime.requireArray(${input}, ${path})`);
  if (type.kind === "list" && type.maxCount !== undefined) {
    context.lines.push(`runtime.requireAtMost(${list}.length, ${path}, ${type.maxCount}, "elements");`);
  }
  if (model.isPrefixExtent(count)) {
    const { max } = getNonSentinelRange(model.getIntegerRange(count));
    emitAppendInteger(
      context,
      emitConstant(context, "count", `runtime.requireAtMost(${list}.length, ${path}, ${max}, "elements")`),
      count.size,
    );
  } else if (count !== undefined) {
    // A list that can decode with fewer elements than its count must also encode that way.
    const assertionName = type.kind === "tagged" || type.partial ? "requireAtMost" : "assertExactCount";
    context.lines.push(
      `runtime.${assertionName}(${list}.length, ${path}, ${outerCount ?? renderExtent(context, count)}, "elements");`,
    );
  }

  const emitElementLoop = (emitBody: (element: WriteContext, input: string) => void) => {
    const index = context.allocateName("index");
    context.lines.push(`let ${index} = 0;`, "try {", `for (; ${index} < ${list}.length; ${index}++) {`);
    emitBody(
      { ...context, hint: `${context.hint}Element`, path: "" },
      emitConstant(context, "element", `${list}[${index}]`),
    );
    context.lines.push(
      "}",
      "} catch (thrown) {",
      `throw runtime.prefixExceptionPath(thrown, ${toPathLiteral(`${context.path}[\${${index}}]`)});`,
      "}",
    );
  };
  if (type.kind === "list") emitElementLoop((element, input) => emitWrite(element, type.element, input));
  else emitWriteEntries(context, type, emitElementLoop);
  if (sentinels.length > 0) context.lines.push("}");
}
