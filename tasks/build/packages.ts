import { globSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import config from "../../deno.json" with { type: "json" };
import type { TargetPlatform } from "./platform.ts";
import { runDeno } from "./run_deno.ts";

export const PROJECT_ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Returns the imports that `services` reference, so that a build needs no test tool or other profile's package. */
function findUsedImports(services: string[]): Record<string, string> {
  const directories = ["codecs", "contracts", "services/shared", ...services.map((name) => `services/${name}`)];
  const source = globSync(`{${directories}}/**/*.{ts,tsx,js}`, { cwd: PROJECT_ROOT })
    .filter((path) => !/_(test|suite)\.ts$/.test(path))
    .map((path) => Deno.readTextFileSync(join(PROJECT_ROOT, path))).join("");
  const isImported = (name: string) => source.includes(`"${name}"`) || source.includes(`"${name}/`);
  return Object.fromEntries(Object.entries(config.imports).filter(([name]) => isImported(name)));
}

/** Installs the locked packages from Deno's cache into a node_modules directory for esbuild, and returns its path. */
export async function installPackages(
  services: string[],
  directory: string,
  { os, arch }: TargetPlatform,
): Promise<string> {
  Deno.writeTextFileSync(join(directory, "deno.json"), JSON.stringify({ imports: findUsedImports(services) }));
  Deno.copyFileSync(join(PROJECT_ROOT, "deno.lock"), join(directory, "deno.lock"));
  const args = ["install", "--quiet", "--node-modules-dir=auto", `--os=${os}`, `--arch=${arch}`];
  await runDeno(
    args,
    directory,
    'Some packages are missing from the cache. Run "deno install" with access to the npm registry.',
  );
  return join(directory, "node_modules");
}
