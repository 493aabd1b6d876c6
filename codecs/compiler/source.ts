/** Helpers that render TypeScript source. Formatting is left to `deno fmt`. */
import { formatHexId } from "../runtime/hex.ts";
import type { FieldMetadata } from "../spec/model.ts";

export const GENERATED_FILE_NOTICE = "Generated from the specs by `deno task gen`. Do not edit.";

export const toHexLiteral = (code: number, size?: number): string =>
  code < 0 ? String(code) : formatHexId(code, size).toLowerCase();
export const toJsonLiteral = (value: unknown): string => JSON.stringify(value);
export const capitalizeName = (name: string): string => name[0].toUpperCase() + name.slice(1);

/** `path` is the content of a template literal, such as `items[${index}].value`. */
export const toPathLiteral = (path: string): string => path.includes("${") ? `\`${path}\`` : toJsonLiteral(path);

/** Renders `base + addend`, or `base` alone if `addend` is 0. */
export const renderAddition = (base: string, addend: number): string =>
  addend === 0 ? base : `${base} ${addend < 0 ? "-" : "+"} ${Math.abs(addend)}`;

export const renderProperty = (key: string, value: string): string => key === value ? key : `${key}: ${value}`;

export function renderDocComment(meta: FieldMetadata & { unit?: string }): string {
  const parts = [meta.original, meta.unit, meta.ref, meta.note, meta.secret && "Secret"].filter(Boolean);
  return parts.length === 0 ? "" : `/** ${parts.join(" · ").replaceAll("*/", "* /").replaceAll("\n", " ")} */\n`;
}

/** The parameters and imports of generated functions, then JavaScript's keywords and globals. */
const RESERVED_IDENTIFIERS = `state context bytes offset end path thrown runtime types nameTables
  arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof undefined var void while with yield window process`.split(/\s+/);

/** Returns a function that allocates unique variable names, none of them in `RESERVED_IDENTIFIERS`. */
export function createNameAllocator(): (hint: string) => string {
  const usedNames = new Set(RESERVED_IDENTIFIERS);
  return (hint) => {
    let name = hint;
    for (let suffix = 2; usedNames.has(name); suffix++) name = hint + suffix;
    usedNames.add(name);
    return name;
  };
}

/** Collects the module-level constants of a generated file. Equal constants share one declaration. */
export function createConstantTable(keyword = "const") {
  const initialisers = new Map<string, string>();
  return {
    /** Returns the name: `hint` in upper snake case. On a conflict, `qualifier` and then a number are appended. */
    add(hint: string, initialiser: string, qualifier = ""): string {
      for (let suffix = 0;; suffix++) {
        const words = suffix === 0 ? hint : `${hint}${qualifier && `_${qualifier}`}${suffix > 1 ? `_${suffix}` : ""}`;
        const name = words.replace(/(?<=[a-z\d])[A-Z]/g, "_$&").replace(/\W/g, "_").toUpperCase();
        if ((initialisers.get(name) ?? initialiser) !== initialiser) continue;
        initialisers.set(name, initialiser);
        return name;
      }
    },
    render: () => [...initialisers].map(([name, initialiser]) => `${keyword} ${name} = ${initialiser};`).join("\n"),
  };
}

export type ConstantTable = ReturnType<typeof createConstantTable>;

const matchesOutsideStrings = (code: string, pattern: string) =>
  new RegExp(pattern).test(code.replace(/"(\\.|[^"\\])*"/g, ""));

/** Renders an exported function. Unused parameters get the `_` prefix that `deno lint` requires. */
export function renderFunction(name: string, parameters: string[], returnType: string, body: string[]): string {
  const code = body.join("\n");
  const isUsed = (parameter: string) => matchesOutsideStrings(code, `(?<![.\\w])${parameter.split(":")[0]}\\b(?!:)`);
  const parameterList = parameters.map((parameter) => isUsed(parameter) ? parameter : `_${parameter}`);
  return `export function ${name}(${parameterList.join(", ")}): ${returnType} {\n${code}\n}\n`;
}

/** Renders a block for `break label`. The label is omitted if no line refers to it. */
export function renderLabelledBlock(label: string, lines: string[]): string[] {
  return [lines.some((line) => line.includes(`break ${label};`)) ? `${label}: {` : "{", ...lines, "}"];
}

/** Renders a module. `imports` maps each imported name to its statement, and unused imports are omitted. */
export function renderModule(imports: Record<string, string>, parts: string[]): string {
  const code = parts.filter(Boolean).join("\n\n").replace(/\n{3,}/g, "\n\n");
  const usedImports = Object.entries(imports).filter(([name]) =>
    matchesOutsideStrings(code, `(?<![.\\w])${name}[.[]\\w`)
  );
  const importLines = usedImports.map(([, line]) => line);
  return [`// ${GENERATED_FILE_NOTICE}`, ...importLines, "", code || "export {};", ""].join("\n");
}
