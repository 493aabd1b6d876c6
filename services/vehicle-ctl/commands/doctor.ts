import { Argument, type Command } from "commander";
import { commonSettings, readSettings } from "../../shared/core/mod.ts";
import { escapeUnprintable } from "../../shared/util/mod.ts";
import { CHECK_NAMES, type CheckName, type CheckResult, runChecks } from "../doctor/mod.ts";

export function defineCommand(command: Command): void {
  command.addArgument(new Argument("[checks...]", "run only these checks").choices(CHECK_NAMES))
    .option("--json", "print a JSON line for each finding")
    .addHelpText("after", "\nRun with a service's settings and as that service's user. Exits with 1 if a check fails.")
    .action(async (names: CheckName[], { json }: { json?: boolean }) => {
      const environment = Deno.env.toObject();
      // Validate the common settings once. Otherwise every check would report the same error.
      readSettings(commonSettings, environment);
      const results = await runChecks(names.length > 0 ? names : CHECK_NAMES, environment);
      const countResults = (expected: CheckResult["status"]) =>
        results.filter(({ status }) => status === expected).length;
      for (const result of results) console.log(json ? JSON.stringify(result) : formatResult(result));
      if (!json) console.log(`\nFailures: ${countResults("fail")}. Warnings: ${countResults("warn")}.`);
      // Exit explicitly, because a connection to an unresponsive server may still be open.
      Deno.exit(countResults("fail") > 0 ? 1 : 0);
    });
}

function formatResult({ check, status, message, fix }: CheckResult): string {
  const prefix = `${status.padEnd(6)}${check.padEnd(13)}`;
  const lines = [...message.split("\n"), ...fix ? [`Fix: ${fix}`] : []];
  return prefix + lines.map(escapeUnprintable).join(`\n${" ".repeat(prefix.length)}`);
}
