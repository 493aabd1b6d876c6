/** Generates the TypeScript types of decoded values. */
import type * as M from "../spec/model.ts";
import {
  hasReservedBits,
  isPrefixExtent,
  isSizedByLength,
  listChildTypes,
  listFields,
  listSentinels,
  listVariants,
  type ProtocolSpec,
} from "./model.ts";
import { capitalizeName, renderDocComment, toHexLiteral, toJsonLiteral } from "./source.ts";

/** With `inTypesFile`, members get doc comments and type names are unqualified. Otherwise they are `types.Name`. */
export interface TypeRenderOptions {
  spec: ProtocolSpec;
  inTypesFile?: boolean;
}

const renderUnion = (members: string[]) => [...new Set(members)].join(" | ");
const renderArrayType = (element: string) => /^[\w.]+$/.test(element) ? `${element}[]` : `(${element})[]`;
const renderNamesType = (names: M.NamesByCode) => renderUnion([...Object.values(names).map(toJsonLiteral), "number"]);
const renderSentinelTypes = (int: M.IntOptions) =>
  listSentinels({ size: 1, ...int }).map(([name]) => toJsonLiteral(name));
const renderIntType = (int: M.IntOptions) =>
  renderUnion([renderNamesType(int.values ?? {}), ...renderSentinelTypes(int)]);

export function renderTypeReference(options: TypeRenderOptions, type: M.SpecType): string {
  const name = options.spec.named.get(type)?.name;
  return name ? (options.inTypesFile ? "" : "types.") + capitalizeName(name) : renderTypeDefinition(options, type);
}

function renderObjectType(
  options: TypeRenderOptions,
  members: [key: string, type: string, meta?: M.FieldMetadata][],
): string {
  if (members.length === 0) return "Record<never, never>";
  if (!options.inTypesFile) return `{ ${members.map(([key, type]) => `${key}: ${type}`).join("; ")} }`;
  return `{\n${members.map(([key, type, meta]) => `${renderDocComment(meta ?? {})}${key}: ${type};`).join("\n")}\n}`;
}

function renderStructType(options: TypeRenderOptions, struct: M.Struct, layout?: string): string {
  const valueFields = listFields(struct).filter(({ type }) => type.kind !== "constant");
  const members = valueFields.map(({ name, type, conditions }): [string, string, M.FieldMetadata] => {
    const isOptional = conditions.length > 0 || type.kind === "reserved";
    return [name + (isOptional ? "?" : ""), renderTypeReference(options, type), type];
  });
  return renderObjectType(options, layout === undefined ? members : [["layout?", toJsonLiteral(layout)], ...members]);
}

function renderBitMemberType(member: M.BitMember): string {
  return member.kind === "flag"
    ? "boolean"
    : member.kind === "flagSet"
    ? renderArrayType(renderNamesType(member.names))
    : renderIntType(member);
}

function renderEntryType(options: TypeRenderOptions, tagged: M.Tagged): string {
  const knownEntryTypes = listVariants(options.spec, tagged).flatMap(({ table }) =>
    Object.entries(table.entries).map(([name, { from, to, type }]) => {
      const length = isSizedByLength(table, type) ? "; length?: number" : "";
      return `{ id: ${from === to ? toHexLiteral(from) : "number"}; name: ${toJsonLiteral(name)}; value: ${
        renderTypeReference(options, type)
      }${length} }`;
    })
  );
  const hasLengths = listVariants(options.spec, tagged).some(({ table }) => table.length);
  return renderUnion([
    ...knownEntryTypes,
    ...hasLengths ? ["runtime.UnknownEntry"] : [],
    "runtime.UnreadEntry",
    "runtime.PaddingEntry",
  ]);
}

function renderTypeDefinition(options: TypeRenderOptions, type: M.SpecType): string {
  switch (type.kind) {
    case "int":
      return renderIntType(type);
    case "flags":
      return renderArrayType(renderNamesType(type.names));
    case "bits":
      return renderObjectType(options, [
        ...Object.entries(type.members).map((
          [name, member],
        ): [string, string, M.FieldMetadata] => [name, renderBitMemberType(member), member]),
        ...hasReservedBits(type) ? [["reserved?", "number"] satisfies [string, string]] : [],
      ]);
    case "text":
      return "runtime.DecodedText";
    case "time":
      return "runtime.DecodedTime";
    case "struct":
      return renderStructType(options, type);
    case "list":
      return renderUnion([
        renderArrayType(renderTypeReference(options, type.element)),
        ...isPrefixExtent(type.count) ? renderSentinelTypes(type.count) : [],
      ]);
    case "sized":
    case "choice":
      return renderUnion(listChildTypes(options.spec, type).map((child) => renderTypeReference(options, child)));
    case "firstFit":
      return renderUnion(Object.entries(type.layouts).map(([name, layout]) => renderStructType(options, layout, name)));
    case "tagged":
      return renderUnion([
        renderArrayType(renderEntryType(options, type)),
        ...isPrefixExtent(type.count) ? renderSentinelTypes(type.count) : [],
      ]);
    default:
      return "string";
  }
}

export function generateTypes(spec: ProtocolSpec): string[] {
  const options = { spec, inTypesFile: true };
  return spec.exports.map(({ name, type }) => {
    const alias = capitalizeName(name);
    if (spec.named.get(type)?.name !== name) return `export type ${alias} = ${renderTypeReference(options, type)};`;
    if (type.kind !== "tagged") {
      return `${renderDocComment(type)}export type ${alias} = ${renderTypeDefinition(options, type)};`;
    }
    const list = renderUnion([`${alias}Entry[]`, ...isPrefixExtent(type.count) ? renderSentinelTypes(type.count) : []]);
    return `${renderDocComment(type)}export type ${alias} = ${list};\n\nexport type ${alias}Entry = ${
      renderEntryType(options, type)
    };`;
  });
}
