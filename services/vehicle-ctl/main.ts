// This module imports no shared package statically, so that `decode` starts quickly.
import { Command } from "commander";
import config from "../../deno.json" with { type: "json" };
import { COMMANDS } from "./commands.ts";

const program = new Command("vehicle-ctl").description("The command line of vehicle-ingest.").version(config.version)
  .enablePositionalOptions();

// Only the selected command is loaded, so that `decode` does not load the Kafka and MySQL clients.
const selectedCommand = Deno.args[0] === "help" ? Deno.args[1] : Deno.args[0];
for (const [name, { summary, loadModule }] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(summary);
  if (name === selectedCommand) (await loadModule()).defineCommand(command);
}
await program.parseAsync(Deno.args, { from: "user" }).catch(async (error) => {
  const { exitWithError } = await import("../shared/util/mod.ts");
  exitWithError(error);
});
