/** Generates the loop that reads a tagged list. An undecodable entry never fails the list: it is kept as raw bytes. */
import type * as M from "../spec/model.ts";
import { declareSizeVariables, getFramingWidth, renderEntryDispatch, renderIdTest } from "./dispatch.ts";
import { containsSecrets, getFixedSize, isCompositeType, isSizedByLength, listVariants } from "./model.ts";
import { createRecoverableContext, emitRead, emitReadExactly, emitsAnnotations } from "./read.ts";
import {
  emitBoundsCheck,
  emitConstant,
  emitExplanationRow,
  emitGuard,
  emitRangeAnnotations,
  emitReadFixed,
  emitReadWord,
  type ReadContext,
  type ReadExpression,
  renderIntegerRead,
} from "./read_values.ts";
import { listSizeDependencies } from "./scope.ts";
import { renderLabelledBlock, renderProperty, toHexLiteral, toJsonLiteral, toPathLiteral } from "./source.ts";

/** The generated variable names for one entry. `length` and `next` exist only in lists with a length field. */
interface EntryHeaderVariables {
  id: string;
  start: string;
  length?: string;
  next?: string;
}

export function emitReadTagged(outerContext: ReadContext, table: M.Tagged, arrayType: string, count?: string): string {
  const [entries, entryCount, listLabel, entryLabel] = [outerContext.hint, "entryCount", "readEntry", "readValue"].map(
    outerContext.allocateName,
  );
  const context = {
    ...outerContext,
    scope: new Map(outerContext.scope),
    path: `${outerContext.path}[\${${entryCount}}]`,
  };
  const renderAppend = (item: string) => `${entries}[${entryCount}++] = ${item};`;
  const entriesEnd = definesZeroTag(context, table)
    ? context.end
    : emitConstant(context, "paddingStart", `runtime.findPaddingStart(bytes, offset, ${context.end})`);
  const entriesMax = emitConstant(context, "entriesMax", "Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries)");
  const listStart = emitConstant(context, "listStart", "offset");
  const hasRemainingCount = count ? ` && ${entryCount} < ${count}` : "";
  const initialArray = count === undefined && isCountable(table)
    ? `new Array(runtime.countEntries(bytes, offset, ${entriesEnd}, ${entriesMax}))`
    : "[]";
  context.lines.push(`const ${entries}: ${arrayType} = ${initialArray};`, `let ${entryCount} = 0;`);
  const sizeVariables = declareSizeVariables(table, context.scope, context.lines, context.allocateName);
  context.lines.push(`while (offset < ${entriesEnd}${hasRemainingCount}) {`);
  const start = emitConstant(context, "start", "offset");
  const hasAnnotations = context.explain ||
    Object.values(table.entries).some((entry) => emitsAnnotations(context, entry.type));
  const emitSavepoint = (target: ReadContext) =>
    hasAnnotations && emitConstant(target, "savepoint", "state.annotations.length");
  const listSavepoint = (context.explain || !table.length) && emitSavepoint(context);

  const listContext = createRecoverableContext(context, listLabel);
  emitGuard(
    listContext,
    `${entryCount} >= ${entriesMax}`,
    `runtime.failTooManyEntries(state, ${toPathLiteral(context.path)}, offset)`,
  );
  const header = emitReadEntryHeader(listContext, table, start);
  const valueSavepoint = table.length && emitSavepoint(listContext);
  const entryContext = table.length ? createRecoverableContext(listContext, entryLabel) : listContext;
  entryContext.lines.push(
    ...renderEntryDispatch(table, header.id, "state", (name, entry) => {
      const target = { ...entryContext, lines: [], hint: name, path: `${context.path}.value` };
      const { value, raw } = emitReadEntry(target, table, entry, header);
      const fields = `${renderProperty("id", entry.from === entry.to ? toHexLiteral(entry.from) : header.id)}, name: ${
        toJsonLiteral(name)
      }, value: ${value}`;
      const widthTest = isSizedByLength(table, entry.type) &&
        `${header.length} === ${entry.type.size} ? { ${fields} } : `;
      const sizeAssignments = sizeVariables.has(name) ? [`${sizeVariables.get(name)} = ${raw};`] : [];
      const item = widthTest
        ? `${widthTest}{ ${fields}, ${renderProperty("length", header.length ?? "")} }`
        : `{ ${fields} }`;
      return [...target.lines, ...sizeAssignments, renderAppend(item), "continue;"];
    }),
    `runtime.failUnknownTag(state, ${toPathLiteral(context.path)}, ${start}, ${header.id});`,
  );
  if (header.next) {
    const from = `${header.next} - ${header.length}`;
    listContext.lines.push(
      ...renderLabelledBlock(entryLabel, entryContext.lines),
      ...valueSavepoint ? [`state.annotations.length = ${valueSavepoint};`] : [],
    );
    const secretEntries = Object.values(table.entries).filter(({ type }) => containsSecrets(context.spec, type));
    if (secretEntries.length > 0) {
      listContext.lines.push(
        `if (${
          secretEntries.map((entry) => renderIdTest(header.id, entry)).join(" || ")
        }) runtime.addSecretRange(state, ${from}, ${header.next});`,
      );
    }
    emitRawBytesRow(listContext, from, header.next);
    listContext.lines.push(
      renderAppend(`runtime.createUnknownEntry(state, bytes, ${from}, ${header.next}, ${header.id})`),
      `offset = ${header.next};`,
      "continue;",
    );
  }

  context.lines.push(...renderLabelledBlock(listLabel, listContext.lines));
  const explainedEnd = context.explain
    ? emitConstant(context, "explainedEnd", `runtime.rollBackExceptRows(state, ${listSavepoint}, ${start})`)
    : start;
  if (listSavepoint && !context.explain) context.lines.push(`state.annotations.length = ${listSavepoint};`);
  if (Object.values(table.entries).some(({ type }) => containsSecrets(context.spec, type))) {
    context.lines.push(`runtime.addSecretRange(state, ${start}, ${context.end});`);
  }
  if (context.explain) context.lines.push(`if (${explainedEnd} < ${context.end})`);
  emitRawBytesRow(context, explainedEnd, context.end);
  context.lines.push(
    renderAppend(`runtime.createUnreadEntry(state, bytes, ${start}, ${context.end})`),
    `offset = ${context.end};`,
    "}",
    `runtime.consumeEntries(state, ${entryCount}, offset - ${listStart});`,
  );
  if (entriesEnd !== context.end) {
    context.lines.push(`if (offset < ${context.end}${hasRemainingCount}) {`);
    emitExplanationRow({ ...context, role: "value" }, "offset", context.end, {}, { value: `${context.end} - offset` });
    // Padding is not counted in `entryCount`, so a list that it cuts short still gets its warning.
    context.lines.push(
      `${entries}[${entryCount}] = { id: null, name: "padding", value: ${context.end} - offset };`,
      `offset = ${context.end};`,
      "}",
    );
  }
  if (count) {
    const message = `\`has \${${entryCount}} of \${${count}} entries\``;
    context.lines.push(
      `if (${entryCount} < ${count}) runtime.addWarning(state, "short_list", ${
        toPathLiteral(outerContext.path)
      }, offset, ${message});`,
    );
  }
  return entries;
}

/** Zero bytes at the end of a list are padding, unless 0 is the id of an entry in some profile. */
function definesZeroTag({ spec }: ReadContext, table: M.Tagged): boolean {
  return listVariants(spec, table).some((variant) =>
    Object.values(variant.table.entries).some(({ from }) => from === 0)
  );
}

/** True if the entries can be counted in advance. Preallocating the array is faster than growing it. */
function isCountable(table: M.Tagged): boolean {
  const isOneByte = (part: keyof M.EntryFraming) => getFramingWidth(table, part, () => "") === 1;
  return isOneByte("tag") && isOneByte("length") && !table.lengthFirst && table.stopTag === undefined;
}

function emitRawBytesRow(context: ReadContext, from: string, to: string): void {
  emitExplanationRow({ ...context, role: "value" }, from, to, {}, { value: `runtime.toHex(bytes, ${from}, ${to})` });
}

/** Emits the reads of the tag and length, which leave `offset` at the entry's value. */
function emitReadEntryHeader(context: ReadContext, table: M.Tagged, start: string): EntryHeaderVariables {
  const { tag, length: lengthType, lengthFirst, stopTag } = table;
  const renderTagPeek = (entry: M.TaggedEntry) => {
    const size = entry.tag?.size ?? tag.size;
    return `offset + ${size} <= ${context.end} && ${renderIdTest(`(${renderIntegerRead(size, 0)})`, entry)}`;
  };
  const emitReadNumber = (role: string, meta: M.FieldMetadata, width: number | string) => {
    const size = typeof width === "number" ? width : emitConstant(context, `${role}Size`, width);
    emitBoundsCheck(context, size);
    const raw = emitConstant(
      context,
      role,
      typeof size === "number" ? renderIntegerRead(size, 0) : `runtime.readUint(bytes, offset, ${size})`,
    );
    emitExplanationRow({ ...context, role }, "offset", `offset + ${size}`, meta, {
      value: role === "id" ? `runtime.formatHexId(${raw}, ${size})` : raw,
      raw,
    });
    context.lines.push(`offset += ${size};`);
    return raw;
  };

  const totalLength = lengthFirst && lengthType && emitReadNumber("length", lengthType, lengthType.size);
  const id = emitReadNumber("id", tag, getFramingWidth(table, "tag", renderTagPeek));
  if (stopTag !== undefined) {
    emitGuard(
      context,
      `${id} === ${toHexLiteral(stopTag)}`,
      `runtime.failUnknownTag(state, ${toPathLiteral(context.path)}, ${start}, ${id})`,
    );
  }
  if (!lengthType) return { id, start };
  if (totalLength) {
    emitGuard(
      context,
      `${totalLength} < ${tag.size}`,
      `runtime.failBadLength(state, ${toPathLiteral(context.path)}, ${start}, ${totalLength}, ${tag.size})`,
    );
  }
  const length = totalLength
    ? emitConstant(context, "length", `${totalLength} - ${tag.size}`)
    : emitReadNumber("length", lengthType, getFramingWidth(table, "length", (entry) => renderIdTest(id, entry)));
  emitBoundsCheck({ ...context, path: `${context.path}.value` }, length);
  return { id, start, length, next: emitConstant(context, "entryEnd", `offset + ${length}`) };
}

function emitReadEntry(
  context: ReadContext,
  table: M.Tagged,
  entry: M.TaggedEntry,
  { length, next }: EntryHeaderVariables,
): ReadExpression {
  const { type } = entry;
  const path = toPathLiteral(context.path);
  for (const name of listSizeDependencies(table, entry)) {
    emitGuard(
      context,
      `${context.scope.get(name)?.code} < 0`,
      `runtime.setDecodeError(state, "bad_value", ${path}, offset, ${toJsonLiteral(`needs ${name} before it`)})`,
    );
  }
  if (next === undefined) return emitRead(context, type);
  const size = getFixedSize(type);
  if (size === undefined || isCompositeType(type)) return emitReadExactly(context, type, next);

  const mismatch = `runtime.failBadLength(state, ${path}, offset, ${length}, ${size})`;
  let result: ReadExpression;
  if (isSizedByLength(table, type)) {
    emitGuard(context, `${length} < 1 || ${length} > 4`, mismatch);
    result = emitReadWord(context, type, `runtime.readUint(bytes, offset, ${length})`, "offset");
    emitExplanationRow(context, "offset", next, type, result);
    emitRangeAnnotations(context, "offset", next, type);
  } else {
    emitGuard(context, `${length} !== ${size}`, mismatch);
    result = emitReadFixed(context, type, 0);
  }
  context.lines.push(`offset = ${next};`);
  return result;
}
