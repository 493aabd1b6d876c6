import { globSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { compileSpec, resolveSpec, SpecError, type SpecModules } from "../../codecs/compiler/mod.ts";

const findSourceFiles = (pattern: string) =>
  globSync(pattern).map((path) => path.replaceAll("\\", "/")).filter((path) => !path.endsWith("_test.ts")).sort();

/** Returns the names of the directories in codecs/ that contain spec files. */
export function listProtocols(): string[] {
  return [...new Set(findSourceFiles("codecs/*/spec/*.ts").map((path) => path.split("/")[1]))];
}

export async function loadSpecModules(protocol: string): Promise<SpecModules> {
  const modules: SpecModules = {};
  for (const file of findSourceFiles(`codecs/${protocol}/{spec,profiles}/*.ts`)) {
    modules[file] = await import(pathToFileURL(file).href).catch((error) => {
      throw new SpecError(`${file}: ${error instanceof Error ? error.stack : error}`);
    });
  }
  return modules;
}

export async function generateCodec(protocol: string): Promise<Record<string, string>> {
  const { code, reference } = compileSpec(resolveSpec(await loadSpecModules(protocol)));
  return {
    ...Object.fromEntries(Object.entries(code).map(([path, source]) => [`codecs/${protocol}/${path}`, source])),
    [`docs/reference/${protocol}.md`]: reference,
  };
}
