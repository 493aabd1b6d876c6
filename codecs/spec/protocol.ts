/** The top-level definitions that spec and profile files export to the compiler. */
import { struct } from "./layouts.ts";
import type * as M from "./model.ts";

type Body = M.Struct | M.Choice | M.FirstFit;

/** Exactly one spec file of a protocol exports this. */
export const protocol = (options: Omit<M.Protocol, "kind">): M.Protocol => ({ ...options, kind: "protocol" });

/** A message body, named by its export. Bytes after its last field are kept in `trailing`, with a warning. */
export function message({ id, direction, ...meta }: M.MessageOptions, body: M.StructFields | Body = {}): M.Message {
  return { ...toBody(body), ...meta, message: { id, direction, keepsTrailing: true } };
}

/** Like `message`, for a header or similar: decoding stops after the last field and returns that offset in `end`. */
export function part(meta: M.FieldMetadata, body: M.StructFields | Body): M.Message {
  return { ...toBody(body), ...meta, message: { keepsTrailing: false } };
}

function toBody(body: M.StructFields | Body): Body {
  const isType = (value: M.StructFields | Body): value is Body => typeof value.kind === "string";
  return isType(body) ? body : struct({}, body);
}

/** The default export of a file in a protocol's profiles/ directory. The file name is the profile name. */
export const profile = (options: Omit<M.Profile, "kind">): M.Profile => ({ ...options, kind: "profile" });

/** Adds entries to an exported `tagged` list, replacing those with the same id. `framing` overrides its widths. */
export function extend(
  table: M.Tagged,
  entries: M.TaggedEntries,
  framing: Partial<M.EntryFraming> = {},
): M.TableExtension {
  return { ...framing, table, entries };
}
