/** Generates a protocol's reference page: a table for each message and shared type. */
import { formatHexId } from "../runtime/hex.ts";
import { joinPath } from "../runtime/reader.ts";
import type * as M from "../spec/model.ts";
import * as model from "./model.ts";
import { describeCondition } from "./scope.ts";
import { GENERATED_FILE_NOTICE } from "./source.ts";

type TableRow = (string | undefined)[];

const FIELD_TABLE_HEADER = ["Field", "Name", "Type", "Meaning"];

function renderTable(header: string[], tableRows: TableRow[]): string {
  const renderLine = (cells: TableRow) => `| ${cells.map((cell = "") => cell.replace(/[|*<]/g, "\\$&")).join(" | ")} |`;
  return [renderLine(header), renderLine(header.map(() => "-")), ...tableRows.map(renderLine)].join("\n");
}

const renderLink = (name: string) => `[${name}](#${name.toLowerCase()})`;
const formatNames = (names: M.NamesByCode) => Object.entries(names).map(([code, name]) => `${code} ${name}`).join(", ");
const formatIntType = ({ sign, size }: M.Int) =>
  `${{ none: "u", twosComplement: "i", magnitude: "±" }[sign]}${size * 8}`;

function describeExtent(size: M.Extent | M.UntilTerminator | undefined): string {
  if (size === undefined) return "to the end";
  if (typeof size === "number") return String(size);
  if (size.kind === "until") return `until ${String.fromCharCode(size.byte)}`;
  return size.kind === "int" ? `${formatIntType(size)} prefix` : size.fields.join(size.kind === "sum" ? " + " : " × ");
}

function describeType(type: M.SpecType | M.BitMember): string {
  switch (type.kind) {
    case "int":
      return formatIntType(type);
    case "flags":
    case "bits":
      return `${type.kind}, u${type.size * 8}`;
    case "flag":
      return `bit ${type.bit}`;
    case "bitField":
      return `bits ${type.from}-${type.to}`;
    case "flagSet":
      return "other bits";
    case "time":
      return `time, ${type.digits}${type.zone ? `, ${type.zone}` : ""}`;
    case "constant":
      return `always ${type.hex}`;
    case "list":
      return `list (${describeExtent(type.count)})`;
    case "tagged":
      if (type.lengthFirst && type.length) {
        return `${formatIntType(type.length)} length of id and value, ${formatIntType(type.tag)} id, value (${
          describeExtent(type.count)
        })`;
      }
      return `${formatIntType(type.tag)} id${type.length ? `, ${formatIntType(type.length)} length` : ""}, value (${
        describeExtent(type.count)
      })`;
    case "firstFit":
      return "first layout that fits";
    default:
      return "size" in type || type.kind === "text" || type.kind === "bytes"
        ? `${type.kind} (${describeExtent(type.size)})`
        : type.kind;
  }
}

function describeMeaning(type: M.SpecType | M.BitMember, conditions: string[]): string {
  const int = type.kind === "int" || type.kind === "bitField" ? model.getIntegerRange(type) : undefined;
  const names = "names" in type ? type.names : int?.values;
  return [
    conditions.length > 0 && `When ${conditions.join(" and ")}`,
    int && [int.scale && `× ${int.scale}`, int.offset && `offset ${int.offset}`, int.unit].filter(Boolean).join(", "),
    names && ("names" in type ? "Bits: " : "") + formatNames(names),
    int && model.listSentinels(int).map(([name, code]) => `${code < 0 ? code : formatHexId(code)} ${name}`).join(", "),
    type.secret && "Secret",
    type.telemetry && `Telemetry key \`${type.telemetry}\``,
    type.kind === "text" && type.maxBytes !== undefined && `At most ${type.maxBytes} bytes`,
    type.kind === "list" && type.maxCount !== undefined && `At most ${type.maxCount}`,
    type.note,
    type.ref,
  ].filter(Boolean).join(". ");
}

function describeOtherCases(spec: model.ProtocolSpec, { cases }: M.Choice): string {
  const listedEditions = cases.flatMap(({ condition }) => condition.kind === "edition" ? condition.editions : []);
  if (listedEditions.length === 0) return "no other case applies";
  return describeCondition({
    kind: "edition",
    editions: spec.protocol.editions.filter((edition) => !listedEditions.includes(edition)),
  });
}

function buildFieldRows(
  spec: model.ProtocolSpec,
  type: M.SpecType,
  path: string,
  conditions: string[] = [],
  isTop = false,
): TableRow[] {
  const name = isTop || !model.isCompositeType(type) ? undefined : spec.named.get(type)?.name;
  const buildRow = (
    rowPath: string,
    rowType: M.SpecType | M.BitMember,
    rowConditions: string[],
  ) => [`\`${rowPath}\``, rowType.original, describeType(rowType), describeMeaning(rowType, rowConditions)];
  if (name) {
    return [[`\`${path || "body"}\``, type.original, renderLink(name), describeMeaning({ kind: "u64" }, conditions)]];
  }
  const ownRows = path === "" ? [] : [buildRow(path, type, conditions)];
  const inherited = path === "" ? conditions : [];
  switch (type.kind) {
    case "bits":
      return [
        ...ownRows,
        ...Object.entries(type.members).map(([key, member]) => buildRow(joinPath(path, key), member, [])),
      ];
    case "struct":
      return ownRows.concat(
        model.listFields(type).flatMap((field) =>
          buildFieldRows(spec, field.type, joinPath(path, field.name), [
            ...inherited,
            ...field.conditions.map(describeCondition),
          ])
        ),
      );
    case "list":
      return [buildRow(path || "list", type, conditions), ...buildFieldRows(spec, type.element, `${path}[]`)];
    case "sized":
      return [...ownRows, ...buildFieldRows(spec, type.type, path)];
    case "choice":
      return [
        ...type.cases.flatMap((option) =>
          buildFieldRows(spec, option.type, path, [...conditions, describeCondition(option.condition)])
        ),
        ...type.otherwise
          ? buildFieldRows(spec, type.otherwise, path, [...conditions, describeOtherCases(spec, type)])
          : [],
      ];
    case "firstFit":
      return ownRows.concat(
        Object.entries(type.layouts).flatMap(([key, layout]) =>
          buildFieldRows(spec, layout, path, [...inherited, `the layout is ${key}`])
        ),
      );
    case "tagged":
      return [buildRow(path || "list", type, conditions), ...buildEntryRows(spec, type.entries, path)];
    default:
      return ownRows;
  }
}

function buildEntryRows(spec: model.ProtocolSpec, entries: M.TaggedEntries, path: string): TableRow[] {
  return Object.entries(entries).flatMap(([name, { from, to, type, editions }]) => {
    const rowConditions = editions ? [describeCondition({ kind: "edition", editions })] : [];
    const [[field, ...cells], ...rest] = buildFieldRows(spec, type, joinPath(path, name), rowConditions);
    return [[`${formatHexId(from)}${from === to ? "" : `-${formatHexId(to)}`} ${field}`, ...cells], ...rest];
  });
}

function renderProfileSection(spec: model.ProtocolSpec, profile: model.NamedProfile): string[] {
  const settings = Object.entries({ ...profile.zone && { zone: profile.zone }, ...profile.settings });
  return [
    `### ${profile.name}`,
    [profile.description, ...settings.map(([name, value]) => `\`${name}\`: ${value}.`)].join(" "),
    ...(profile.tables ?? []).flatMap(({ table: extended, entries }) => [
      `In ${renderLink(spec.named.get(extended)?.name ?? "")}:`,
      renderTable(FIELD_TABLE_HEADER, buildEntryRows(spec, entries, "")),
    ]),
  ];
}

export function generateReference(spec: model.ProtocolSpec): string {
  const messages = model.listMessages(spec);
  const idSize = messages.some(({ type }) => (type.message.id ?? 0) > 0xff) ? 2 : 1;
  const formatMessageId = (type: M.SpecType) =>
    model.isMessageType(type) && type.message.id !== undefined ? formatHexId(type.message.id, idSize) : "";
  const renderSection = ({ name, type }: model.SpecExport) => {
    const fields = buildFieldRows(spec, type, "", [], true);
    const summary = [formatMessageId(type), type.original, type.ref, type.note].filter(Boolean).join(" · ");
    return [`### ${name}`, summary, fields.length > 0 ? renderTable(FIELD_TABLE_HEADER, fields) : "No fields."];
  };
  const sharedTypes = model.listCompositeExports(spec).filter(({ type }) => !model.isMessageType(type));
  return [
    `<!-- ${GENERATED_FILE_NOTICE} -->`,
    `# ${spec.protocol.title}`,
    `Editions: ${
      spec.protocol.editions.join(", ")
    }. Integers are big-endian, and times are in ${spec.protocol.zone}. ` +
    "[Codecs](../codecs.md) describes the JSON form of each type.",
    renderTable(
      ["Id", "Message", "Name", "Direction"],
      messages.map((
        { name, type },
      ) => [formatMessageId(type), renderLink(name), type.original, type.message.direction]),
    ),
    "## Messages",
    ...messages.flatMap(renderSection),
    ...sharedTypes.length > 0 ? ["## Shared types", ...sharedTypes.flatMap(renderSection)] : [],
    ...spec.profiles.length > 0
      ? ["## Profiles", ...spec.profiles.flatMap((profile) => renderProfileSection(spec, profile))]
      : [],
  ].filter(Boolean).join("\n\n") + "\n";
}
