/** Generates the loop that writes a tagged list. */
import type * as M from "../spec/model.ts";
import { declareSizeVariables, getFramingWidth, renderEntryDispatch, renderIdTest } from "./dispatch.ts";
import { isSizedByLength } from "./model.ts";
import { listSizeDependencies } from "./scope.ts";
import { renderLabelledBlock, toHexLiteral, toJsonLiteral } from "./source.ts";
import { emitWrite } from "./write.ts";
import {
  emitAppendInteger,
  emitConstant,
  emitObjectCheck,
  emitStoreInteger,
  emitWordCheck,
  type WriteContext,
} from "./write_values.ts";

type ElementLoopEmitter = (emitBody: (element: WriteContext, input: string) => void) => void;

export function emitWriteEntries(
  outerContext: WriteContext,
  table: M.Tagged,
  emitElementLoop: ElementLoopEmitter,
): void {
  const scope = new Map(outerContext.scope);
  const sizeVariables = declareSizeVariables(table, scope, outerContext.lines, outerContext.allocateName);
  emitElementLoop((element, input) => {
    const context = { ...element, scope, hint: "entry" };
    const entry = emitObjectCheck(context, input, ["id", "name", "value", ...table.intsByLength ? ["length"] : []]);
    const writeBytesStatement = `offset = runtime.writeHex(bytes, offset, ${entry}.value, "value");`;
    context.lines.push(`if (${entry}.name === "unread") {`, writeBytesStatement, "continue;", "}");
    const writePaddingStatement = `offset = runtime.writePadding(bytes, offset, ${entry}.value);`;
    context.lines.push(`if (${entry}.name === "padding") {`, writePaddingStatement, "continue;", "}");

    const { id, finish } = emitWriteEntryHeader(context, outerContext.hint, table, entry);
    const label = context.allocateName("writeValue");
    const knownEntryLines = renderEntryDispatch(table, id, "context", (name, definition) => {
      const entryContext: WriteContext = {
        ...context,
        lines: [`runtime.assertEntryName(${entry}, ${toJsonLiteral(name)});`],
        hint: name,
        path: "value",
      };
      const raw = emitWriteEntryValue(entryContext, table, definition, entry);
      return [
        ...entryContext.lines,
        ...sizeVariables.has(name) ? [`${sizeVariables.get(name)} = ${raw};`] : [],
        `break ${label};`,
      ];
    });
    const lines = table.length
      ? [
        `if (${entry}.name !== "unknown") {`,
        ...knownEntryLines,
        `runtime.assertEntryName(${entry}, "unknown");`,
        "}",
        writeBytesStatement,
      ]
      : [
        ...knownEntryLines,
        `runtime.throwEncodeError("out_of_range", "id", "has no layout in this edition and profile");`,
      ];
    context.lines.push(...renderLabelledBlock(label, lines));
    finish();
  });
}

/** Emits the write of the tag and reserves the length field. `finish` emits the write of the length. */
function emitWriteEntryHeader(context: WriteContext, listName: string, table: M.Tagged, entry: string) {
  const singleIdEntries = Object.entries(table.entries).filter(([, { from, to }]) => from === to);
  const ids = context.constants.add(
    `${listName}Ids`,
    `new Map<unknown, number>([${
      singleIdEntries.map(([name, { from }]) => `[${toJsonLiteral(name)}, ${toHexLiteral(from)}]`)
    }])`,
  );
  const maxTagBytes = Math.max(table.tag.size, ...Object.values(table.entries).map(({ tag }) => tag?.size ?? 0));
  const id = emitConstant(
    context,
    "id",
    `runtime.resolveEntryId(${entry}, ${ids}, ${toHexLiteral(2 ** (8 * maxTagBytes) - 1)})`,
  );
  const [tagSize, lengthSize] = (["tag", "length"] as const).map((part) => {
    const width = getFramingWidth(table, part, (definition) => renderIdTest(id, definition));
    return typeof width === "number" ? width : emitConstant(context, `${part}Size`, width);
  });
  const renderMaxValue = (size: number | string) =>
    typeof size === "number" ? toHexLiteral(2 ** (8 * size) - 1) : `256 ** ${size} - 1`;
  if (typeof tagSize === "string") {
    context.lines.push(`runtime.requireInteger(${id}, "id", 0, ${renderMaxValue(tagSize)});`);
  }

  if (table.stopTag !== undefined) {
    context.lines.push(
      `if (${id} === ${
        toHexLiteral(table.stopTag)
      }) runtime.throwEncodeError("out_of_range", "id", "is the stop tag, which ends the list");`,
    );
  }

  if (!table.lengthFirst) emitAppendInteger(context, id, tagSize);
  if (!table.length) return { id, finish() {} };
  const lengthOffset = emitConstant(context, "lengthOffset", "offset");
  context.lines.push(`offset += ${lengthSize};`);
  if (table.lengthFirst) emitAppendInteger(context, id, tagSize);
  const length = `runtime.requireAtMost(offset - ${lengthOffset} - ${lengthSize}, "value", ${
    renderMaxValue(lengthSize)
  }, "bytes")`;
  return {
    id,
    finish: () => emitStoreInteger(context, lengthOffset, emitConstant(context, "length", length), lengthSize),
  };
}

function emitWriteEntryValue(context: WriteContext, table: M.Tagged, definition: M.TaggedEntry, entry: string): string {
  const { type } = definition;
  for (const name of listSizeDependencies(table, definition)) {
    context.lines.push(
      `if (${context.scope.get(name)?.code} < 0) runtime.throwEncodeError("missing", "", ${
        toJsonLiteral(`needs ${name} before it`)
      });`,
    );
  }
  if (!isSizedByLength(table, type)) return emitWrite(context, type, `${entry}.value`);
  const raw = emitWordCheck(context, { ...type, size: 4 }, `${entry}.value`);
  context.lines.push(`offset = runtime.writeEntryUint(bytes, offset, ${raw}, ${entry}.length ?? ${type.size});`);
  return raw;
}
