import type { Command } from "commander";
import {
  enrolDevice,
  type EnrolmentOptions,
  runImport,
  runList,
  runListPins,
  runRemove,
  runRotate,
  runSet,
  runUnpin,
} from "../identity/device_actions.ts";
import { createSourceOption, withVehicleOptions } from "../identity/options.ts";
import { defineVehicleCommands } from "../identity/vehicle_commands.ts";
import { withIdentity } from "../identity/with_identity.ts";

const DEVICE_HELP = "a phone, a device id or a VIN";

const withHistoryOption = (command: Command) =>
  command.option("--no-history-check", "do not ask HISTORY_URL whether a device has reported under another key");

const withDetailOptions = (command: Command) =>
  withHistoryOption(withVehicleOptions(command.addOption(createSourceOption()).option("--vin <vin>", "17 characters")))
    .option("--installed-from <time>", "when the device was installed in this vehicle")
    .option("--replaces <device>", "the phone or id of the vehicle's current device, which is removed")
    .option("--terminal-id <id>", "the id that a JT808 terminal must register with")
    .option("--profile <profile>", "the device profile")
    .option("--clock-correction <length>", "added to the device's times: +8h for a clock on UTC, 0 for none");

export function defineCommand(command: Command): void {
  withHistoryOption(command.command("import")).description(
    "Add or update vehicles from a CSV or xlsx file, in one transaction.",
  )
    .argument("<file>", "a file with a phone or vin column, titled in English or Chinese")
    .option("--encoding <encoding>", "the encoding of a CSV file that is not UTF-8: gbk, gb18030 or utf-16")
    .option("--sheet <name>", "the sheet to import, if several sheets of an xlsx file list vehicles")
    .option(
      "--column <field=title>",
      "the column of a field, as in phone=终端标识; may be repeated",
      (choice, previous: string[] = []) => [...previous, choice],
    )
    .option("--dry-run", "check the file and count the changes, but write nothing")
    .action(runImport);

  command.command("list").description("List the enrolled devices.")
    .argument("[search]", "part of a VIN, a plate or a phone")
    .option("--fleet <fleet>", "only this fleet").addOption(createSourceOption()).option("--json", "print a JSON array")
    .action(runList);

  withDetailOptions(
    command.command("add").description("Enrol one device, or update it.")
      .option("--phone <phone>", "the phone of a JT808 terminal")
      .option("--device-id <id>", "the id of a YUTONG_MQTT device, or any id that /api/v1/refusals lists"),
  ).action((options: EnrolmentOptions) => withIdentity((identity) => enrolDevice(identity, options)));

  withDetailOptions(
    command.command("set").description("Change a vehicle or an enrolled device.").argument("<device>", DEVICE_HELP),
  )
    .action(runSet);

  command.command("remove").description("Remove devices, which closes their links. Their history is kept.")
    .argument("<device...>", `${DEVICE_HELP}; a VIN selects all of its devices, and also leaves its fleet`).addOption(
      createSourceOption(),
    )
    .action(runRemove);

  defineVehicleCommands(command);

  command.command("rotate").description("Revoke the auth codes (鉴权码) of JT808 terminals.")
    .argument("<device...>", "a phone or a VIN").action(runRotate);

  command.command("pins").description("List the terminal id that each JT808 registration (注册) must match.")
    .argument("[search]", "part of a VIN, a plate or a phone")
    .option("--fleet <fleet>", "only this fleet").option("--json", "print a JSON array").action(runListPins);

  command.command("unpin").description("Let another JT808 terminal register, and revoke the current auth codes.")
    .argument("<device...>", "a phone or a VIN").action(runUnpin);

  command.command("adopt").description("Accept and store the auth codes that another platform issued to terminals.")
    .argument("[device...]", "only these JT808 terminals, even if they already have a code")
    .option("--until <time>", "the window's end: a time, a duration such as 2h, or now (default: resume)")
    .option("--fleet <fleet>", "only this fleet")
    .option("--no-wait", "record the codes that have arrived, and return")
    .action(async (devices, options, self) => (await import("../identity/adopt.ts")).runAdopt(devices, options, self));
}
