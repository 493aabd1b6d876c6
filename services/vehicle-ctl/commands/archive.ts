import { type Command, InvalidArgumentError, Option } from "commander";
import { TRUST_MAX_SECONDS } from "../../shared/archive/mod.ts";
import { parseDurationMs } from "../../shared/util/mod.ts";
import { printRecords } from "../archive/cat.ts";
import { listArchive, verifyArchive } from "../archive/inspect.ts";
import type { ReplayOptions } from "../archive/replay.ts";
import { createSourceOption, createVehicleOption, createWaitOption } from "../options.ts";

const PARTIAL_HELP = "continue even if the archive no longer holds the whole range";
const VEHICLE_HELP = "a VIN, a key such as jt808:13912345678, or a phone; may be repeated";

export function defineCommand(command: Command): void {
  command.addHelpText("after", "\nThese commands read DATA_DIR or ARCHIVE_DIR, even while a gateway is running.");
  withRangeOptions(command.command("ls").description("List the segments, and how much of each is published."))
    .option("--json", "a JSON object per line")
    .action(listArchive);
  withRangeOptions(command.command("cat").description("Print records, a JSON object per line."))
    .argument("[uri...]", "archive:// URIs of records or segments; default: all records that match the options")
    .addOption(createVehicleOption(VEHICLE_HELP))
    .option("--hex", "print only the frame bytes, in the input format of `decode`")
    .option("--allow-partial", PARTIAL_HELP)
    .action(printRecords);
  withRangeOptions(command.command("verify").description("Verify every record's checksum. Fails if any is corrupt."))
    .action(verifyArchive);
  withRangeOptions(command.command("replay"))
    .summary("Decode archived frames again, and repair history and mileage.")
    .description(
      "Decode archived frames again, replace their rows in history and recompute their days of mileage.\n" +
        "Needs the bus's settings, HISTORY_URL, ANALYTICS_URL and ADMIN_TOKEN.",
    )
    .addOption(createVehicleOption(VEHICLE_HELP))
    .option("--rebind", "use the current VIN, profile and clock correction; needs --vehicle and --from")
    .option("--default-profile <name>", "with --rebind: the listener's profile, or none, for bindings without one")
    .option(
      "--trust-past <duration>",
      "trust device times this long before the receive time, such as 60d",
      parseTrustSeconds,
    )
    .option("--trust-future <duration>", "trust device times this long after the receive time", parseTrustSeconds)
    .option("--trust-backfill <duration>", "trust backfill this long before the receive time", parseTrustSeconds)
    .option("--allow-partial", PARTIAL_HELP)
    .option("--dry-run", "print what would be replayed, and change nothing")
    .addOption(
      new Option("--publish-only", "skip retracting, waiting and recomputing").conflicts([
        "rebind",
        "trustPast",
        "trustFuture",
        "trustBackfill",
      ]),
    )
    .addOption(createWaitOption())
    // Loaded lazily, because only a replay needs the bus and database clients.
    .action(async (options: ReplayOptions) => (await import("../archive/replay.ts")).replayArchive(options));
}

function withRangeOptions(command: Command): Command {
  return command
    .addOption(createSourceOption())
    .option("--from <time>", "the first receive time, such as 2026-03-01 or '2026-03-01 08:00'")
    .option("--to <time>", "the exclusive end time; a bare date includes that day");
}

function parseTrustSeconds(text: string): number {
  const seconds = Math.round((parseDurationMs(text) ?? NaN) / 1000);
  if (seconds >= 0 && seconds <= TRUST_MAX_SECONDS) return seconds;
  throw new InvalidArgumentError("Use a duration from 0s to 136 years, with a unit, such as 400d or 12h.");
}
