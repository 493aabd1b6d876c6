// Writes the generated files. With --check, only verifies that they are up to date.
import { Command } from "commander";
import { fileURLToPath } from "node:url";
import { SpecError } from "../codecs/compiler/mod.ts";
import { listGenerators } from "./gen/mod.ts";
import { findStaleFiles, formatFiles, writeFiles } from "./gen/output.ts";
import { watchSpecs } from "./gen/watch.ts";

Deno.chdir(fileURLToPath(new URL("..", import.meta.url)));
const generators = listGenerators();
const generatorNames = Object.keys(generators);

const command = new Command("deno task gen")
  .description("Generates code and reference pages from the codec specs, the envelope and the settings.")
  .argument("[names...]", `the generators to run (default: all): ${generatorNames.join(", ")}`)
  .option("--check", "write nothing, and fail if a generated file is out of date")
  .option("--watch", "regenerate whenever a spec, profile or contract changes")
  .parse(Deno.args, { from: "user" });
const { check, watch } = command.opts<{ check?: boolean; watch?: boolean }>();
const unknownName = command.args.find((name) => !generatorNames.includes(name));
if (unknownName) command.error(`No generator "${unknownName}"; there are ${generatorNames.join(", ")}`);

async function runGenerator(name: string): Promise<boolean> {
  try {
    const staleOutputs = findStaleFiles(await formatFiles(await generators[name]()));
    if (!check) writeFiles(staleOutputs);
    for (const path of Object.keys(staleOutputs)) {
      console.log(check ? `${path} is out of date; run deno task gen` : `Wrote ${path}`);
    }
    return !check || Object.keys(staleOutputs).length === 0;
  } catch (error) {
    console.error(error instanceof SpecError ? error.message : error);
    return false;
  }
}

if (watch) await watchSpecs(fileURLToPath(import.meta.url), Deno.args.filter((arg) => arg !== "--watch"));
// Sequentially, because the codecs are generated first and later generators may import them.
for (const name of command.args.length > 0 ? command.args : generatorNames) {
  if (!await runGenerator(name)) Deno.exitCode = 1;
}
