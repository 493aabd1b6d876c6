// Options and output that the subcommands of `vehicles` share.
import { type Command, Option } from "commander";
import { SOURCES } from "../../../contracts/sources.ts";
import { parseSource, PLATE_COLOURS } from "../../shared/identity/admin/mod.ts";
import { formatTable } from "./table.ts";

export const createSourceOption = (): Option =>
  new Option("--source <source>", `one of ${SOURCES.join(", ")}`).argParser(parseSource);

/** Adds the options that describe a vehicle. Their attribute names are the fields of an Enrolment. */
export function withVehicleOptions(command: Command): Command {
  const tankVolumeOption = new Option("--tank-volume-l <litres>", "the total volume of the hydrogen tanks");
  tankVolumeOption.attributeName = () => "tankVolume";
  return command.option("--plate <plate>", "the number plate")
    .option("--plate-colour <colour>", PLATE_COLOURS.join(", "))
    .option("--model <model>", "the vehicle's model")
    .addOption(tankVolumeOption)
    .option("--fleet <fleet>", "the fleet from now on; `assign` sets it for another period")
    .addHelpText("after", '\nAn omitted option keeps the stored value, and "" clears it.');
}

export const printWarnings = (warnings: string[]): void =>
  warnings.forEach((text) => console.error("Warning: %s", text));

export const formatJsonArray = (items: object[]): string =>
  `[${items.map((item) => `\n  ${JSON.stringify(item)}`).join(",")}${items.length ? "\n" : ""}]`;

/** Prints `items` as a JSON array, or as a table with one column per member. */
export function printItems(items: object[], pluralNoun: string, isJson = false): void {
  if (isJson) return console.log(formatJsonArray(items));
  if (items.length === 0) return console.error(`No ${pluralNoun}.`);
  const titles = Object.keys(items[0]).map((name) => name.replaceAll("_", " ").toUpperCase());
  console.log(formatTable(titles, items.map((item) => Object.values(item).map((value) => value?.toString() ?? null))));
}
