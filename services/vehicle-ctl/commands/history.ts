import { type Command, InvalidArgumentError, Option } from "commander";
import { commonSettings } from "../../shared/core/mod.ts";
import { HISTORY_LAYOUT } from "../history/columns.ts";
import { importHistory } from "../history/import.ts";
import { removeImportedHistory } from "../history/remove.ts";
import { COORDINATE_SYSTEMS } from "../history/rows.ts";
import { createSourceOption, createVehicleOption, createWaitOption } from "../options.ts";

export function defineCommand(command: Command): void {
  command.command("import")
    .summary("Import another platform's positions and odometer readings from a CSV file.")
    .description(
      "Import another platform's positions and odometer readings from a CSV file. Importing a row again changes nothing.\n" +
        "Needs the settings of the bus and the bindings, HISTORY_URL and a token.",
    )
    .argument("<file>")
    .option("--dry-run", "check the whole file, and import nothing")
    .option("--skip-invalid", "import the valid rows, even if others are invalid")
    .option(
      "--column <field=title>",
      `choose the column of ${Object.keys(HISTORY_LAYOUT.titles).join(", ")}; may be repeated`,
      (choice, choices: string[] = []) => [...choices, choice],
    )
    .option("--vehicle <key>", "the VIN, key, plate or phone of every row, for a file without such a column")
    .option("--encoding <name>", "such as gbk or utf-16; default: utf-8")
    .option("--time-zone <zone>", "the zone of times without an offset; default: TIME_ZONE", parseTimeZone)
    .addOption(
      new Option("--coordinates <system>", "the file's coordinate system").choices(Object.keys(COORDINATE_SYSTEMS))
        .default("wgs84"),
    )
    .addOption(new Option("--odometer-unit <unit>", "default: the unit in the title, else km").choices(["km", "m"]))
    .addOption(new Option("--decimal <separator>", "for numbers such as 1,234").choices(["point", "comma"]))
    .addOption(createSourceOption("the source of the rows; default: that of the vehicle's terminal"))
    .addOption(createWaitOption())
    .action(importHistory);
  command.command("remove-imported")
    .description(
      "Remove a vehicle's imported rows, and recompute its mileage. Also needs ANALYTICS_URL and ADMIN_TOKEN.",
    )
    .addOption(createVehicleOption("a VIN or a vehicle key; may be repeated").makeOptionMandatory())
    .option("--from <time>", "the first event time")
    .option("--to <time>", "the exclusive end time; a bare date includes that day")
    .addOption(createWaitOption())
    .action(removeImportedHistory);
}

function parseTimeZone(zone: string): string {
  if (commonSettings.TIME_ZONE.safeParse(zone).success) return zone;
  throw new InvalidArgumentError("Use an IANA zone such as Asia/Shanghai or UTC.");
}
