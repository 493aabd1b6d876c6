// The subcommands of `vehicles` that concern a vehicle over time, and not one of its devices.
import type { Command } from "commander";
import type { Source } from "../../../contracts/sources.ts";
import {
  type Enrolment,
  findVehicleKey,
  type IdentityAdmin,
  listVehicles,
  parseName,
  parseSourceDeviceId,
  parseTimeMs,
  parseVin,
  queryAssignments,
  queryInstallations,
  resolveFleet,
  toAssignmentView,
  toInstallationView,
  toVehicleView,
} from "../../shared/identity/admin/mod.ts";
import { type Assignment, getBindingVehicle, UNBOUNDED_TO_MS } from "../../shared/identity/store/mod.ts";
import { escapeUnprintable, quoteText, UserError, type ZonedCalendar } from "../../shared/util/mod.ts";
import { createSourceOption, printItems, printWarnings, withVehicleOptions } from "./options.ts";
import { withIdentity } from "./with_identity.ts";

const VEHICLE_HELP = "a VIN, a vehicle key, or the phone or id of its device";
const PAGE_ROW_COUNT = 2000;

interface PeriodOptions {
  from?: string;
  to?: string;
}

/** Converts a UserError of `parse` to one that names `option` and its value. */
function parseOption<Value>(option: string, text: string, parse: (text: string) => Value): Value {
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${option} ${quoteText(text)}: ${error.message}`) : error;
  }
}

function parsePeriodOptions({ from = "0", to }: PeriodOptions, calendar: ZonedCalendar) {
  return {
    fromMs: parseOption("--from", from, (text) => parseTimeMs(text, calendar, "start")),
    toMs: to === undefined ? UNBOUNDED_TO_MS : parseOption("--to", to, (text) => parseTimeMs(text, calendar, "end")),
  };
}

async function resolveVehicle(identity: IdentityAdmin, name: string): Promise<string> {
  const storedKey = await findVehicleKey(await identity.database.ready(), name);
  const vehicles = storedKey ? [storedKey] : [...new Set((await identity.resolve(name)).map(getBindingVehicle))];
  if (vehicles.length === 1) return vehicles[0];
  throw new UserError(
    `${quoteText(name)} matches devices of ${vehicles.map(quoteText).join(" and ")}. Specify one of these.`,
  );
}

/** Sets the vehicle fields of `input`, and prints the outcome. */
export async function saveVehicle(identity: IdentityAdmin, key: { vehicle: string; vin?: string }, input: Enrolment) {
  const { outcome, warnings } = await identity.saveVehicle(key, input);
  printWarnings(warnings);
  const verb = { added: "Added", updated: "Updated", unchanged: "Unchanged:" }[outcome];
  console.log(`${verb} vehicle ${escapeUnprintable(key.vehicle)}.`);
}

function describeAssignment(assignment: Assignment, calendar: ZonedCalendar): string {
  const { fleet, from, to } = toAssignmentView(assignment, calendar);
  return `${fleet ? quoteText(fleet) : "no fleet"} ${from ? `from ${from}` : "for all earlier time"}${
    to ? ` until ${to}` : ""
  }`;
}

function runAssign(names: string[], options: PeriodOptions & { fleet: string }): Promise<void> {
  return withIdentity(async (identity, calendar) => {
    const common = {
      fleet: parseOption("--fleet", options.fleet, parseName),
      ...parsePeriodOptions(options, calendar),
    };
    const assignments = await Promise.all(
      names.map(async (name) => ({ vehicle: await resolveVehicle(identity, name), ...common })),
    );
    const overwritten = Map.groupBy(await identity.assign(assignments), ({ vehicle }) => vehicle);
    for (const assignment of assignments) {
      console.log(`Assigned ${escapeUnprintable(assignment.vehicle)} to ${describeAssignment(assignment, calendar)}.`);
      for (const other of overwritten.get(assignment.vehicle) ?? []) {
        console.log(`  This replaces ${describeAssignment(other, calendar)}.`);
      }
    }
  });
}

function runAddInstallation(
  name: string,
  deviceName: string,
  options: PeriodOptions & { source?: Source },
): Promise<void> {
  return withIdentity(async (identity, calendar) => {
    const { source = "JT808" } = options;
    const deviceId = parseOption("Device", deviceName, (text) => parseSourceDeviceId(source, text));
    const vehicle = await resolveVehicle(identity, name);
    await identity.addPastInstallation({ vehicle, source, deviceId, ...parsePeriodOptions(options, calendar) });
    console.log(escapeUnprintable(`Recorded ${source} ${deviceId} in ${vehicle}.`));
  });
}

type ListOptions = PeriodOptions & { fleet?: string; json?: boolean };

function runListRecords(search: string | undefined, options: ListOptions): Promise<void> {
  return withIdentity(async (identity) => {
    const db = await identity.database.ready();
    const query = { search, fleet: await resolveFleet(db, options.fleet ?? ""), limit: PAGE_ROW_COUNT };
    const rows = [];
    for (let page; (page = await listVehicles(db, { ...query, after: rows.at(-1)?.vehicle })).length > 0;) {
      rows.push(...page);
    }
    printItems(rows.map(toVehicleView), "vehicles", options.json);
  });
}

function runListPeriods(kind: "assignments" | "installations", name: string | undefined, options: ListOptions) {
  return withIdentity(async (identity, calendar) => {
    const db = await identity.database.ready();
    const query = {
      vehicle: name && await resolveVehicle(identity, name),
      fleet: await resolveFleet(db, options.fleet ?? ""),
      ...parsePeriodOptions(options, calendar),
    };
    const items = kind === "assignments"
      ? (await queryAssignments(db, query)).map((row) => toAssignmentView(row, calendar))
      : (await queryInstallations(db, query)).map((row) => toInstallationView(row, calendar));
    printItems(items, kind, options.json);
  });
}

export function defineVehicleCommands(command: Command): void {
  withVehicleOptions(command.command("create").description("Add a vehicle that has no device yet.").argument("<vin>"))
    .action((text: string, options: Enrolment) => {
      const vin = parseOption("VIN", text, parseVin);
      return withIdentity((identity) => saveVehicle(identity, { vehicle: vin, vin }, options));
    });

  command.command("records").description("List the vehicles, with or without a device.")
    .argument("[search]", "part of a vehicle key or a plate")
    .option("--fleet <fleet>", "only the vehicles that are in this fleet now").option("--json", "print a JSON array")
    .action(runListRecords);

  command.command("fleets").description("List every fleet that ever existed.").option("--json", "print a JSON array")
    .action(({ json }: ListOptions) =>
      withIdentity(async (identity) => printItems(await identity.listFleets(), "fleets", json))
    );

  command.command("assign").description("Assign vehicles to a fleet for a past or future period.")
    .argument("<vehicle...>", VEHICLE_HELP)
    .requiredOption("--fleet <fleet>", 'the fleet (lessee), or "" for none')
    .requiredOption("--from <time>", "the start, such as 2026-03-15 or '2026-03-15 14:00', or 0 for all earlier time")
    .option("--to <time>", "the end; a bare date includes that day (default: no end, replacing later assignments)")
    .action(runAssign);

  command.command("add-installation").description("Record a past installation. Use add or set for a current one.")
    .argument("<vehicle>", VEHICLE_HELP).argument("<device>", "a phone or a device id").addOption(createSourceOption())
    .requiredOption("--from <time>", "the start").requiredOption(
      "--to <time>",
      "the end; a bare date includes that day",
    )
    .action(runAddInstallation);

  const defineListCommand = (kind: "assignments" | "installations", description: string) =>
    command.command(kind).description(description).argument("[vehicle]", VEHICLE_HELP)
      .option("--from <time>", "only periods that end after this time")
      .option("--to <time>", "only periods that start before this time").option("--json", "print a JSON array")
      .action((name, options) => runListPeriods(kind, name, options));
  defineListCommand("assignments", "List the fleets of vehicles over time.").option(
    "--fleet <fleet>",
    "only this fleet",
  );
  defineListCommand("installations", "List the devices of vehicles over time.");
}
