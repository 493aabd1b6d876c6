import { Argument, type Command, Option } from "commander";
import { createWaitOption } from "../options.ts";
import { restoreAuthRotations } from "../restore/auth_codes.ts";
import { finishRestore } from "../restore/finish.ts";
import { GROUP_NAMES, printOffsetsFile } from "../restore/offsets_file.ts";
import { rewindGroups } from "../restore/rewind.ts";

/** Consuming a day of records again can take hours. */
const CATCH_UP_TIMEOUT_SECONDS = 86_400;

export function defineCommand(command: Command): void {
  command.addHelpText("after", "\ndocs/restore.md gives the whole procedure.");
  command.command("save-offsets")
    .description("Print the consumer groups' offsets. Run this before each backup, and keep the output with it.")
    .action(printOffsetsFile);
  withRestorePointOptions(command.command("rewind"))
    .description(
      "Move stopped consumer groups back, so that their restored stores consume everything since the backup.",
    )
    .addArgument(new Argument("<group...>", "the services whose stores were restored").choices(GROUP_NAMES))
    .option("--allow-partial", "rewind even if the bus no longer holds everything since the backup")
    .option("--dry-run", "print the distance and what is missing, and change nothing")
    .action(rewindGroups);
  command.command("auth-codes")
    .description("Write the auth code rotations that this JT/T 808 gateway has seen to the restored database.")
    .action(restoreAuthRotations);
  withRestorePointOptions(command.command("finish"))
    .description("Wait for history and analytics, and recompute the mileage of the repairs since the backup.")
    .addOption(createWaitOption(CATCH_UP_TIMEOUT_SECONDS))
    .action(finishRestore);
}

function withRestorePointOptions(command: Command): Command {
  return command
    .option("--offsets <file>", "the output of save-offsets from before the backup")
    .addOption(
      new Option("--from <time>", "without that file: a time before the backup, or 0 for the oldest record").conflicts(
        "offsets",
      ),
    );
}
