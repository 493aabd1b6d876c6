/** Generates a `feed<List>` function for each exported tagged list, which copies its values to their telemetry keys. */
import type * as M from "../spec/model.ts";
import { listChildTypes, listFields, listVariants, type ProtocolSpec } from "./model.ts";
import { capitalizeName, renderFunction, toJsonLiteral } from "./source.ts";

type TelemetrySource = M.SpecType | M.BitMember;

/** An expression for a decoded value. If `typed` is true, its members are statically known and can be read directly. */
interface ValueExpression {
  code: string;
  typed: boolean;
}

/** The kind of telemetry reading that `type` produces, or undefined if it cannot set a telemetry key. */
export function getReadingKind(type: TelemetrySource): "number" | "enum" | "flag" | "text" | "list" | undefined {
  switch (type.kind) {
    case "int":
    case "bitField":
      return type.values ? "enum" : "number";
    case "flag":
      return "flag";
    case "text":
    case "bcd":
    case "bytes":
    case "u64":
    case "time":
      return "text";
    case "list":
      return getReadingKind(type.element) === "number" ? "list" : undefined;
  }
}

/** Renders the statements that set the telemetry keys named in `type`. */
function renderFeedStatements(
  spec: ProtocolSpec,
  type: TelemetrySource,
  value: ValueExpression,
  depth: number,
): string[] {
  const key = type.telemetry ?? (type.kind === "list" ? type.element.telemetry : undefined);
  if (key) {
    const converter = `runtime.to${capitalizeName(getReadingKind(type) ?? "unsupported")}Reading`;
    return [`reading = ${converter}(${value.code});\nif (reading !== undefined) fields.${key} ??= reading;`];
  }
  const renderMemberFeed = (name: string, inner: TelemetrySource, isAlwaysPresent = true) => {
    const code = value.typed ? `${value.code}.${name}` : `runtime.getMembers(${value.code}).${name}`;
    return renderFeedStatements(spec, inner, { code, typed: value.typed && isAlwaysPresent }, depth);
  };
  switch (type.kind) {
    case "bits":
      return Object.entries(type.members).flatMap(([name, inner]) => renderMemberFeed(name, inner));
    case "struct":
      return listFields(type).flatMap((field) =>
        renderMemberFeed(field.name, field.type, field.conditions.length === 0)
      );
    case "sized":
      return renderFeedStatements(spec, type.type, value, depth);
    case "choice":
    case "firstFit":
      return [
        ...new Set(
          listChildTypes(spec, type).flatMap((child) =>
            renderFeedStatements(spec, child, { ...value, typed: false }, depth)
          ),
        ),
      ];
    case "tagged":
      return renderEntryLoop(spec, type, { code: `runtime.getEntries(${value.code})`, typed: false }, depth + 1);
    default:
      return [];
  }
}

function renderEntryLoop(spec: ProtocolSpec, tagged: M.Tagged, list: ValueExpression, depth: number): string[] {
  const entry = depth === 1 ? "entry" : `entry${depth}`;
  const allEntries = listVariants(spec, tagged).flatMap(({ table }) => Object.entries(table.entries));
  const cases = [...Map.groupBy(allEntries, ([name]) => name)].flatMap(([name, sameNameEntries]) => {
    const [[, { type }]] = sameNameEntries;
    const typed = list.typed && sameNameEntries.every(([, other]) => other.type === type);
    const lines = renderFeedStatements(spec, type, { code: `${entry}.value`, typed }, depth);
    return lines.length === 0 ? [] : [`case ${toJsonLiteral(name)}:`, ...lines, "break;"];
  });
  if (cases.length === 0) return [];
  return [[`for (const ${entry} of ${list.code}) {`, `switch (${entry}.name) {`, ...cases, "}", "}"].join("\n")];
}

/** A string that is equal for two entry types if they produce the same telemetry. Used to compare profiles. */
export const getFeedSignature = (spec: ProtocolSpec, type: M.SpecType): string =>
  renderFeedStatements(spec, type, { code: "", typed: false }, 1).join();

/** Every exported list gets a function, even with no telemetry key, so that a profile can add one without new calls. */
export function generateTelemetryFeeds(spec: ProtocolSpec): string[] {
  return [...spec.named.values()].flatMap(({ name, type }) => {
    if (type.kind !== "tagged") return [];
    const loop = renderEntryLoop(spec, type, { code: "entries", typed: true }, 1);
    const parameters = [`entries: readonly types.${capitalizeName(name)}Entry[]`, "fields: runtime.TelemetryFields"];
    return "/** Sets the telemetry keys named in the specs. A key that is already set in `fields` keeps its value. */\n" +
      renderFunction(
        `feed${capitalizeName(name)}`,
        parameters,
        "void",
        loop.length === 0 ? [] : ["let reading;", ...loop],
      );
  });
}
