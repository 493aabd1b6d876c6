// Bundles one service into a flat directory of JavaScript, workers, assets and native addons with no package imports.
import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, join, relative, resolve } from "node:path";
import * as esbuild from "esbuild";
import { getErrorMessage, UserError } from "../../services/shared/util/mod.ts";
import { PROJECT_ROOT } from "./packages.ts";
import type { TargetPlatform } from "./platform.ts";

export const MAIN_FILE_NAME = "main.mjs";

const RELATIVE_URL_PATTERN = /new URL\(\s*["'](\.\.?\/[^"']+)["'],\s*import\.meta\.url,?\s*\)/g;
const PACKAGE_URL_PATTERN = /import\.meta\.resolve\(\s*["']([^"']+)["'],?\s*\)/g;
/** Bundled CommonJS packages still call `require` for Node's built-in modules. */
const REQUIRE_BANNER = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

/** The entry points and assets of a bundle. Each map is from a file name in the bundle to its source path. */
interface BundleInputs {
  entries: Map<string, string>;
  files: Map<string, string>;
}

function getBundledName(path: string): string {
  // The hash distinguishes files with the same base name. It excludes the temporary directory of the packages.
  const relativePath = relative(PROJECT_ROOT, path).replace(/^.*node_modules/, "");
  return `${createHash("sha256").update(relativePath).digest("hex").slice(0, 8)}-${basename(path)}`;
}

/** Adds to `inputs` each worker and file that a module references by URL, and rewrites the URL to the bundled file. */
const createUrlRewritePlugin = (inputs: BundleInputs, packagesDirectory: string): esbuild.Plugin => ({
  name: "follow-urls",
  setup(build) {
    function addToBundle(path: string): string {
      const isWorker = path.endsWith("_worker.ts");
      const name = isWorker ? getBundledName(path).replace(/ts$/, "mjs") : getBundledName(path);
      inputs[isWorker ? "entries" : "files"].set(name, path);
      return `new URL("./${name}", import.meta.url)`;
    }
    build.onLoad({ filter: /\.(tsx?|m?js)$/ }, ({ path, with: { type } }) => {
      const source = Deno.readTextFileSync(path);
      if (type || !source.includes("import.meta")) return;
      const isProjectSource = !path.startsWith(packagesDirectory);
      const createReplacer = (suffix: string) => (expression: string, name: string) => {
        const target = name.startsWith(".") ? resolve(dirname(path), name) : join(packagesDirectory, name);
        // A package may reference a directory or an optional file. Those references are not rewritten.
        return isProjectSource || statSync(target, { throwIfNoEntry: false })?.isFile()
          ? addToBundle(target) + suffix
          : expression;
      };
      return {
        contents: source.replace(RELATIVE_URL_PATTERN, createReplacer("")).replace(
          PACKAGE_URL_PATTERN,
          createReplacer(".href"),
        ),
        loader: "default",
      };
    });
  },
});

const prefixBuiltinsPlugin: esbuild.Plugin = {
  name: "prefix-builtins",
  setup: (build) =>
    build.onResolve({ filter: /^[a-z_/2]+$/ }, ({ path }) => {
      if (isBuiltin(path)) return { path: `node:${path}`, external: true };
    }),
};

/** DuckDB has one addon package per platform. This bundles the target's addon and the shared library that it links. */
const createDuckDbAddonPlugin = (inputs: BundleInputs, { os, arch }: TargetPlatform): esbuild.Plugin => ({
  name: "duckdb-addon",
  setup(build) {
    build.onLoad({ filter: /@duckdb[\\/]node-bindings[\\/]duckdb\.js$/ }, ({ path }) => {
      const directory = join(dirname(path), `../node-bindings-${os}-${arch}`);
      for (const name of readdirSync(directory)) {
        if (/\.(node|so|dylib|dll)$/.test(name)) inputs.files.set(name, join(directory, name));
      }
      return { contents: 'module.exports = require("./duckdb.node");' };
    });
    build.onResolve({ filter: /^\.\/duckdb\.node$/ }, ({ path }) => ({ path, external: true }));
  },
});

/** From source, the console bundles its page script on the first request. An executable embeds the bundled script. */
const createConsolePagePlugin = (packagesDirectory: string): esbuild.Plugin => ({
  name: "console-page",
  setup: (build) =>
    build.onLoad({ filter: /vehicle-console[\\/]page_script\.ts$/ }, async ({ path }) => {
      const webDirectory = join(dirname(path), "web");
      const { outputFiles: [script] } = await esbuild.build({
        entryPoints: [join(webDirectory, "main.tsx")],
        nodePaths: [packagesDirectory],
        bundle: true,
        minify: true,
        format: "esm",
        tsconfigRaw: Deno.readTextFileSync(join(webDirectory, "tsconfig.json")),
        write: false,
        logLevel: "silent",
      });
      return { contents: `export const bundlePageScript = async () => ${JSON.stringify(script.text)};` };
    }),
});

/** Writes the bundle of `services/<name>/main.ts`, and returns the names of its files. */
export async function bundleService(
  name: string,
  directory: string,
  packagesDirectory: string,
  platform: TargetPlatform,
): Promise<string[]> {
  const inputs: BundleInputs = {
    entries: new Map([[MAIN_FILE_NAME, join(PROJECT_ROOT, "services", name, "main.ts")]]),
    files: new Map(),
  };
  const plugins = [
    createConsolePagePlugin(packagesDirectory),
    createUrlRewritePlugin(inputs, packagesDirectory),
    prefixBuiltinsPlugin,
    createDuckDbAddonPlugin(inputs, platform),
  ];
  // `inputs.entries` grows as workers are discovered. Each entry is bundled into one file, because esbuild's code
  // splitting loses the named exports of a lazily imported CommonJS package.
  for (const [file, source] of inputs.entries) {
    await esbuild.build({
      entryPoints: [source],
      outfile: join(directory, file),
      // The output contains paths relative to this directory. Any other base would add a random name to each build.
      absWorkingDir: dirname(packagesDirectory),
      nodePaths: [packagesDirectory],
      bundle: true,
      format: "esm",
      platform: "node",
      conditions: ["deno"],
      tsconfigRaw: {},
      banner: { js: REQUIRE_BANNER },
      plugins,
      logLevel: "silent",
    }).catch((error) => {
      throw new UserError(`Cannot bundle ${name}. ${getErrorMessage(error)}`);
    });
  }
  for (const [file, source] of inputs.files) Deno.copyFileSync(source, join(directory, file));
  return readdirSync(directory).sort();
}

export const stopBundler = (): Promise<void> => esbuild.stop();
