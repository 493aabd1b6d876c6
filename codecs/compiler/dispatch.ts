/** Code generation shared by the decoder and the encoder of a tagged list. */
import type * as M from "../spec/model.ts";
import { listVariants, type ProtocolSpec, type SpecExport } from "./model.ts";
import { type FieldScope, listSizeDependencies, renderCondition } from "./scope.ts";
import { capitalizeName, toHexLiteral, toJsonLiteral } from "./source.ts";

export function renderIdTest(id: string, { from, to }: M.TaggedEntry): string {
  return from === to
    ? `${id} === ${toHexLiteral(from)}`
    : `${id} >= ${toHexLiteral(from)} && ${id} <= ${toHexLiteral(to)}`;
}

/** Renders a switch over the single ids, then one test for each id range. `renderBody` must end with a jump. */
export function renderEntryDispatch(
  table: M.Tagged,
  id: string,
  context: string,
  renderBody: (name: string, entry: M.TaggedEntry) => string[],
): string[] {
  const renderEditionTest = ({ editions }: M.TaggedEntry) =>
    editions && renderCondition({ kind: "edition", editions }, new Map(), context, "");
  const entries = Object.entries(table.entries);
  const entriesById = Map.groupBy(entries.filter(([, { from, to }]) => from === to), ([, { from }]) => from);
  const cases = [...entriesById].sort(([a], [b]) => a - b).flatMap(([code, sameIdEntries]) => {
    const bodies = sameIdEntries.flatMap(([name, entry]) =>
      entry.editions ? [`if (${renderEditionTest(entry)}) {`, ...renderBody(name, entry), "}"] : renderBody(name, entry)
    );
    return [
      `case ${toHexLiteral(code)}: {`,
      ...bodies,
      ...sameIdEntries.every(([, entry]) => entry.editions) ? ["break;"] : [],
      "}",
    ];
  });
  const ranges = entries.filter(([, { from, to }]) => from !== to).flatMap(([name, entry]) => [
    `if (${renderIdTest(id, entry)}${entry.editions ? ` && (${renderEditionTest(entry)})` : ""}) {`,
    ...renderBody(name, entry),
    "}",
  ]);
  return [...cases.length > 0 ? [`switch (${id}) {`, ...cases, "}"] : [], ...ranges];
}

/** The tag or length width in bytes: a number, or an expression if some entries override the default width. */
export function getFramingWidth(
  table: M.Tagged,
  part: keyof M.EntryFraming,
  renderTest: (entry: M.TaggedEntry) => string,
): number | string {
  const defaultWidth = table[part]?.size ?? 0;
  const overridingEntries = Object.values(table.entries).filter((entry) =>
    (entry[part]?.size ?? defaultWidth) !== defaultWidth
  );
  return overridingEntries.length === 0
    ? defaultWidth
    : overridingEntries.map((entry) => `${renderTest(entry)} ? ${entry[part]?.size} : `).join("") + defaultWidth;
}

/** Declares a variable for each entry that holds the size of a later entry. It is -1 until that entry is processed. */
export function declareSizeVariables(
  table: M.Tagged,
  scope: FieldScope,
  lines: string[],
  allocateName: (hint: string) => string,
) {
  const names = new Set(Object.values(table.entries).flatMap((entry) => listSizeDependencies(table, entry)));
  const variables = new Map([...names].map((name) => [name, allocateName(name)]));
  for (const [name, code] of variables) {
    lines.push(`let ${code} = -1;`);
    scope.set(name, { type: table.entries[name].type, code });
  }
  return variables;
}

/** Lists the functions of one export: the base function, which delegates by profile, and one per extending profile. */
export function listFunctionVariants(
  spec: ProtocolSpec,
  { name, type }: SpecExport,
  verb: string,
  context: string,
  args: string,
) {
  const baseName = verb + capitalizeName(name);
  const profileVariants = (type.kind === "tagged" ? listVariants(spec, type) : []).flatMap(({ profile, table }) =>
    profile
      ? [{ profile, name: `${baseName}For${profile.name.split(/[-_]/).map(capitalizeName).join("")}`, type: table }]
      : []
  );
  const delegations = profileVariants.map((variant) =>
    `if (${context}.profile === ${toJsonLiteral(variant.profile.name)}) return ${variant.name}(${args});`
  );
  return [
    { name: baseName, type, lines: delegations },
    ...profileVariants.map(({ name, type }) => ({ name, type, lines: [] })),
  ];
}
