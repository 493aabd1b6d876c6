/** The codec compiler: turns a protocol's spec modules into source text. It is protocol-independent and does no I/O. */
import type * as M from "../spec/model.ts";
import { generateApi, generateExplainer } from "./api.ts";
import { validateSpec } from "./validate.ts";
import { type NamedProfile, type ProtocolSpec, SpecError, type SpecExport } from "./model.ts";
import { generateReaders } from "./read.ts";
import { generateReference } from "./reference.ts";
import { createConstantTable, renderModule, toJsonLiteral } from "./source.ts";
import { generateTelemetryFeeds } from "./telemetry.ts";
import { generateTypes } from "./types.ts";
import { generateWriters } from "./write.ts";

export { type ProtocolSpec, SpecError };

/** The exports of each spec and profile file, keyed by file path. */
export type SpecModules = Record<string, Record<string, unknown>>;

const TYPE_KINDS = "int u64 flags bits text bytes bcd time struct list sized choice firstFit tagged".split(" ");

const getKind = (value: unknown) =>
  typeof value === "object" && value !== null && "kind" in value ? value.kind : undefined;
const isType = (value: unknown): value is M.SpecType => TYPE_KINDS.includes(String(getKind(value)));
const isProtocol = (value: unknown): value is M.Protocol => getKind(value) === "protocol";
const isProfile = (value: unknown): value is M.Profile => getKind(value) === "profile";
const getSortedEntries = <T>(record: Record<string, T>) => Object.entries(record).sort(([a], [b]) => a < b ? -1 : 1);

/** Collects and validates a protocol's modules. Throws a `SpecError` that names the file and field of each error. */
export function resolveSpec(modules: SpecModules): ProtocolSpec {
  const protocols = new Map<M.Protocol, string>();
  const exports = new Map<string, SpecExport>();
  const profiles: NamedProfile[] = [];
  for (const [file, module] of getSortedEntries(modules)) {
    const profileName = /(?:^|\/)profiles\/([^/]+)\.ts$/.exec(file)?.[1];
    if (profileName !== undefined) {
      if (!isProfile(module.default)) throw new SpecError(`${file}: default: must be profile({ … })`);
      profiles.push({ ...module.default, name: profileName, file });
      continue;
    }
    for (const [name, type] of getSortedEntries(module)) {
      if (isProtocol(type)) protocols.set(type, file);
      if (!isType(type)) continue;
      const firstExport = exports.get(name) ?? { name, file, type };
      if (firstExport.type !== type) throw new SpecError(`${file}: ${name}: ${firstExport.file} exports this name too`);
      exports.set(name, firstExport);
    }
  }
  if (protocols.size !== 1) {
    throw new SpecError(`${Object.keys(modules).join(", ")}: exactly one of these must export protocol({ … })`);
  }
  const [[protocol, protocolFile]] = protocols;
  const named = new Map<M.SpecType, SpecExport>();
  for (const exported of exports.values()) if (!named.has(exported.type)) named.set(exported.type, exported);
  const spec = { protocol, exports: [...exports.values()], named, profiles };
  validateSpec(spec, protocolFile);
  return spec;
}

export interface CompiledProtocol {
  /** Unformatted TypeScript, keyed by path relative to the protocol's directory. */
  code: Record<string, string>;
  /** The Markdown reference page. */
  reference: string;
}

/** `runtimePath` is the import specifier of codecs/runtime/support.ts, as seen from the protocol's directory. */
export function compileSpec(spec: ProtocolSpec, runtimePath = "../runtime/support.ts"): CompiledProtocol {
  const names = createConstantTable("export const");
  const internalRuntimePath = runtimePath.startsWith(".") ? `../${runtimePath}` : runtimePath;
  const internalImports = {
    runtime: `import * as runtime from ${toJsonLiteral(internalRuntimePath)};`,
    nameTables: 'import * as nameTables from "./names.gen.ts";',
    types: 'import type * as types from "./types.gen.ts";',
  };
  const publicImports = {
    runtime: `import * as runtime from ${toJsonLiteral(runtimePath)};`,
    messages: 'import { type Bodies, messages, type Options } from "./codec.gen.ts";',
    decode: 'import * as decode from "./gen/decode.gen.ts";',
    encode: 'import * as encode from "./gen/encode.gen.ts";',
    rows: 'import * as rows from "./gen/rows.gen.ts";',
    types: 'import type * as types from "./gen/types.gen.ts";',
  };
  const { messages, rows, ...codecImports } = publicImports;
  const toTypeImport = (line: string) => line.replace("import", "import type");
  const code = {
    "codec.gen.ts": renderModule(codecImports, [...generateApi(spec), ...generateTelemetryFeeds(spec)]),
    "explain.gen.ts": renderModule(
      { runtime: toTypeImport(publicImports.runtime), messages, rows },
      generateExplainer(spec),
    ),
    "gen/types.gen.ts": renderModule({ runtime: toTypeImport(internalImports.runtime) }, generateTypes(spec)),
    "gen/decode.gen.ts": renderModule(internalImports, generateReaders(spec, names, false)),
    "gen/rows.gen.ts": renderModule(internalImports, generateReaders(spec, names, true)),
    "gen/encode.gen.ts": renderModule(internalImports, generateWriters(spec, names)),
    "gen/names.gen.ts": renderModule({ runtime: internalImports.runtime }, [names.render()]),
  };
  return { code, reference: generateReference(spec) };
}
