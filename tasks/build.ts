import { Command } from "commander";
import { exitWithError } from "../services/shared/util/mod.ts";
import { EXECUTABLE_BY_PROFILE } from "./build/executables.ts";
import { buildExecutables, type BuildOptions } from "./build/mod.ts";

const parseList = (text: string, previous: string[] = []) => [...previous, ...text.split(/[\s,]+/).filter(Boolean)];

await new Command("deno task build").description("Builds a single-file executable for each service.")
  .option("--offline", "pack this machine's Deno instead of the runtime that deno compile downloads")
  .option(
    "--with <profiles>",
    `comma-separated profiles to build as well: ${Object.keys(EXECUTABLE_BY_PROFILE).join(", ")}, all`,
    parseList,
  )
  .option("--target <target>", "a deno compile target, such as aarch64-unknown-linux-gnu")
  .option("--out <directory>", "the output directory", "dist")
  .action(async (options: BuildOptions) => {
    for (const path of await buildExecutables(options)) {
      console.log(`${path}  ${Math.round(Deno.statSync(path).size / 2 ** 20)} MiB`);
    }
  })
  .parseAsync(Deno.args, { from: "user" }).catch(exitWithError);
