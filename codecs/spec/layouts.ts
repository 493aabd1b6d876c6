/** Composite types. Each one that a spec file exports gets read and write functions and a TypeScript type. */
import { edition, is } from "./conditions.ts";
import type * as M from "./model.ts";

export const struct = (meta: M.FieldMetadata, fields: M.StructFields): M.Struct => ({
  ...meta,
  kind: "struct",
  fields,
});

/** If the count is a sentinel, no elements follow, and the list decodes to "abnormal" or "invalid". */
export function list(element: M.SpecType, options: Omit<M.List, "kind" | "element"> = {}): M.List {
  return { ...options, kind: "list", element };
}

/** A type that occupies exactly `size` bytes. An inner field with no size ends at that boundary. */
export function sized(size: M.Extent, type: M.SpecType, meta: M.FieldMetadata = {}): M.Sized {
  return { ...meta, kind: "sized", size, type };
}

/** Selects a type by the earlier integer `field`. Keys are raw codes or enum names. Others require `otherwise`. */
export function choice(field: string, cases: Readonly<Record<string, M.SpecType>>, otherwise?: M.SpecType): M.Choice {
  const parseKey = (key: string) => /^\d+$/.test(key) ? Number(key) : key;
  return createChoice(cases, (keys) => is(field, ...keys.map(parseKey)), otherwise);
}

/** Selects a type by edition. Without `otherwise`, every edition must be listed. */
export function byEdition(cases: Readonly<Record<string, M.SpecType>>, otherwise?: M.SpecType): M.Choice {
  return createChoice(cases, (keys) => edition(...keys), otherwise);
}

function createChoice(
  cases: Readonly<Record<string, M.SpecType>>,
  createCondition: (keys: string[]) => M.Condition,
  otherwise?: M.SpecType,
): M.Choice {
  const keysByType = Map.groupBy(Object.keys(cases), (key) => cases[key]);
  const grouped = [...keysByType].map(([type, keys]) => ({ condition: createCondition(keys), type }));
  return { kind: "choice", cases: grouped, otherwise };
}

/**
 * Selects the first layout that consumes exactly the remaining bytes or, failing that, the first that decodes.
 * The value's `layout` key names it. Without that key, the encoder uses the first layout that accepts the value.
 */
export function firstFit(meta: M.FieldMetadata, layouts: M.FirstFit["layouts"]): M.FirstFit {
  return { ...meta, kind: "firstFit", layouts };
}

/**
 * A list of tag, optional length and value (TLV). Decodes to `{ id, name, value }` in wire order, with duplicates.
 * In a list without lengths, `ref` can name an earlier integer entry.
 */
export function tagged(options: Omit<M.Tagged, "kind" | "entries">, entries: M.TaggedEntries): M.Tagged {
  return { ...options, kind: "tagged", entries };
}

/**
 * An entry of `tagged`, for one id or an inclusive range. A single id takes precedence over a range.
 * `options.tag` and `options.length` override the list's widths for this entry.
 */
export function tag(
  id: number | readonly [from: number, to: number],
  type: M.SpecType,
  options: Omit<M.TaggedEntry, "from" | "to" | "type"> = {},
): M.TaggedEntry {
  const [from, to] = typeof id === "number" ? [id, id] : id;
  return { ...options, from, to, type };
}
