import { globSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";

const isTestFile = (path: string): boolean => /(_test|_suite|test_frames)\.ts$|\/test_[^/]*$/.test(path);

export const listSourceFiles = (pattern: string): string[] =>
  globSync(`${pattern}/**/*.{ts,tsx}`).filter((path) => !isTestFile(path));

/**
 * Returns each module's imports as Deno resolves them: paths from the project root, "npm:name" and "node:name".
 * Dynamic imports and the workers that a module starts are included.
 */
export async function loadModuleGraph(files: string[]): Promise<Map<string, string[]>> {
  const imports = files.map((path) => `import ${JSON.stringify(new URL(path, `file://${Deno.cwd()}/`))};`).join("");
  const root = await Deno.makeTempFile({ suffix: ".ts" });
  await Deno.writeTextFile(root, imports);
  const info = await new Deno.Command(Deno.execPath(), { args: ["info", "--json", "--config", "deno.json", root] })
    .output();
  await Deno.remove(root);
  if (!info.success) throw new Error(new TextDecoder().decode(info.stderr));

  const getModuleName = (specifier: string) =>
    specifier.startsWith("file:")
      ? relative(Deno.cwd(), fileURLToPath(specifier))
      : specifier.replace(/^npm:\/?(@?[^@]+).*/, "npm:$1");
  const graph = new Map<string, string[]>();
  for (const { specifier, dependencies = [], error } of JSON.parse(new TextDecoder().decode(info.stdout)).modules) {
    if (error) throw new Error(error);
    if (!specifier.startsWith("file:") || fileURLToPath(specifier) === root) continue;
    const workers = Deno.readTextFileSync(new URL(specifier)).matchAll(
      /new URL\("([^"]+_worker\.ts)", import\.meta\.url\)/g,
    );
    graph.set(getModuleName(specifier), [
      ...dependencies.map(({ code, type }) => getModuleName((code ?? type).specifier)),
      ...workers.map(([, path]) => getModuleName(new URL(path, specifier).href)),
    ]);
  }
  return graph;
}

export function listReachableModules(graph: Map<string, string[]>, entry: string): string[] {
  const reached = new Set([entry]);
  for (const module of reached) graph.get(module)?.forEach((imported) => reached.add(imported));
  return [...reached];
}
