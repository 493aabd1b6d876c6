import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { getErrorMessage, UserError } from "../../services/shared/util/mod.ts";
import { bundleService, stopBundler } from "./bundle.ts";
import { compileBundle, type ServiceBundle } from "./compile.ts";
import { ALL_EXECUTABLES, selectExecutables } from "./executables.ts";
import { createPacker } from "./pack.ts";
import { installPackages } from "./packages.ts";
import { getTargetPlatform } from "./platform.ts";

export interface BuildOptions {
  out: string;
  offline?: boolean;
  with?: string[];
  target?: string;
}

/** Builds the executables and returns their paths. The previous build is replaced only after all are built. */
export async function buildExecutables(
  { out: outputDirectory, offline, with: profiles = [], target = Deno.build.target }: BuildOptions,
) {
  const names = selectExecutables(profiles);
  const platform = getTargetPlatform(target);
  if (offline && (target !== Deno.build.target || platform.os === "win32")) {
    throw new UserError(
      `--offline packs this machine's Deno (${Deno.build.target}) with a shell script, so it cannot build for ` +
        `${target}. Omit --offline, or build on a Linux machine with the target's architecture.`,
    );
  }
  const getFileName = (name: string) => platform.os === "win32" ? `${name}.exe` : name;

  await using cleanup = new AsyncDisposableStack();
  const removeRecursively = (path: string) => rmSync(path, { recursive: true, force: true });
  const workDirectory = cleanup.adopt(
    Deno.realPathSync(Deno.makeTempDirSync({ prefix: "vehicle-build-" })),
    removeRecursively,
  );
  const stagingDirectory = cleanup.adopt(createStagingDirectory(outputDirectory), removeRecursively);
  cleanup.defer(stopBundler);

  const writeExecutable = offline
    ? createPacker()
    : (bundled: ServiceBundle, output: string) => compileBundle(bundled, output, target);
  const packagesDirectory = await installPackages(names, workDirectory, platform);
  for (const name of names) {
    const directory = join(workDirectory, name);
    await writeExecutable(
      { name, directory, files: await bundleService(name, directory, packagesDirectory, platform) },
      join(stagingDirectory, getFileName(name)),
    );
  }

  // Only known executable names are removed, because the output directory may be shared, such as /usr/local/bin.
  const files = names.map(getFileName);
  const staleFiles = ALL_EXECUTABLES.flatMap((name) => [name, `${name}.exe`]).filter((file) => !files.includes(file));
  for (const file of staleFiles) rmSync(join(outputDirectory, file), { force: true });
  for (const file of files) Deno.renameSync(join(stagingDirectory, file), join(outputDirectory, file));
  return files.map((file) => join(outputDirectory, file));
}

/** The staging directory is inside `outputDirectory`, so that a rename can replace a running executable. */
function createStagingDirectory(outputDirectory: string): string {
  const stagingDirectory = resolve(outputDirectory, ".building");
  try {
    rmSync(stagingDirectory, { recursive: true, force: true });
    Deno.mkdirSync(stagingDirectory, { recursive: true });
    return stagingDirectory;
  } catch (error) {
    throw new UserError(
      `Cannot write to "${outputDirectory}": ${getErrorMessage(error)}. Choose another directory with --out.`,
    );
  }
}
