// Installs the test servers that Debian lacks, or packages only in an old version, from conda-forge.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureCacheDirectory } from "./cache.ts";
import { runProgram } from "./server.ts";

/** Returns the prefix of an environment that has `name` at `version`. micromamba creates it on first use. */
export async function ensureCondaPackage(name: string, version: string): Promise<string> {
  const prefix = join(await ensureCacheDirectory(), `${name}-${version}`);
  using lock = await Deno.open(`${prefix}.lock`, { create: true, write: true });
  await lock.lock(true);
  // An environment contains its own path, so it cannot be created elsewhere and then renamed.
  const completionMarker = join(prefix, ".installed");
  if (existsSync(completionMarker)) return prefix;
  if (existsSync(prefix)) await Deno.remove(prefix, { recursive: true });
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", `${name}=${version}`];
  await runProgram("micromamba", args).catch((error) => {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new Error(`Cannot find micromamba, which installs ${name} ${version} from conda-forge: put it on PATH`);
  });
  await Deno.writeTextFile(completionMarker, "");
  return prefix;
}
