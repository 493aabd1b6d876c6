// The actions of the `vehicles` subcommands that enrol, list and remove devices.
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { isIdentifiedByVin, type Source } from "../../../contracts/sources.ts";
import { createContext } from "../../shared/core/mod.ts";
import { createApiClient, peerSettings, tokenSettings } from "../../shared/http/mod.ts";
import {
  type BindingFilter,
  type BindingRow,
  type Enrolment,
  type EnrolmentResult,
  findVehicleKey,
  type IdentityAdmin,
  listTerminalPins,
  offerHistoryMoves,
  resetTerminalPins,
  toBindingView,
  toDeviceKey,
} from "../../shared/identity/admin/mod.ts";
import { IMPORT_FILE_MAX_BYTES, type TableOptions } from "../../shared/spreadsheet/mod.ts";
import {
  createZonedCalendar,
  escapeUnprintable,
  formatCount,
  formatDuration,
  getErrorMessage,
  quoteText,
  UserError,
} from "../../shared/util/mod.ts";
import { formatJsonArray, printWarnings } from "./options.ts";
import { formatTable } from "./table.ts";
import { saveVehicle } from "./vehicle_commands.ts";
import { withIdentity } from "./with_identity.ts";

const formatDevice = ({ source, device_id, vin }: BindingRow) =>
  escapeUnprintable(`${source} ${device_id}${vin && vin !== device_id ? ` (${vin})` : ""}`);

interface HistoryOptions {
  historyCheck: boolean;
}

/** Prints the warnings of `result`, and the commands that move the earlier history of its devices. */
async function printEnrolmentWarnings({ warnings, keyChanges }: EnrolmentResult, { historyCheck }: HistoryOptions) {
  printWarnings(warnings);
  if (!historyCheck || keyChanges.length === 0) return;
  const { settings } = createContext("vehicle-ctl", { ...tokenSettings, HISTORY_URL: peerSettings.HISTORY_URL });
  const history = createApiClient(settings.HISTORY_URL, settings.API_TOKEN ?? settings.ADMIN_TOKEN);
  printWarnings(await offerHistoryMoves(history, keyChanges, createZonedCalendar(settings.TIME_ZONE)));
}

const resolveDevices = async (identity: IdentityAdmin, names: string[], source?: Source) =>
  (await Promise.all(names.map((name) => identity.resolve(name, source)))).flat();

/** Reads at most one byte more than IMPORT_FILE_MAX_BYTES, which is enough for the import to reject the file. */
async function readFile(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: IMPORT_FILE_MAX_BYTES }));
  } catch (error) {
    throw new UserError(`Cannot read ${quoteText(path)}: ${getErrorMessage(error)}`);
  }
}

export async function runImport(
  path: string,
  options: TableOptions & HistoryOptions & { column?: string[]; dryRun?: boolean },
): Promise<void> {
  const bytes = await readFile(path);
  await withIdentity(async (identity) => {
    const result = await identity.importFile(bytes, { ...options, columns: options.column });
    await printEnrolmentWarnings(result, options);
    const { added, updated, unchanged } = result;
    const vehicles = formatCount(added + updated + unchanged, "vehicle");
    const prefix = options.dryRun ? `Dry run, nothing written. Would import ${vehicles}` : `Imported ${vehicles}`;
    console.log(`${prefix}: ${added} added, ${updated} updated, ${unchanged} unchanged.`);
  });
}

const COLUMN_TITLES = "SOURCE,DEVICE,VIN,PLATE,FLEET,TERMINAL ID,PROFILE,CLOCK,AUTH CODE".split(",");

function toTableCells(view: ReturnType<typeof toBindingView>): (string | null)[] {
  const clock = view.clock_correction_ms ? formatDuration(view.clock_correction_ms) : null;
  const code = view.adopt_until && `any, until ${view.adopt_until}` || view.has_auth_code && "foreign" ||
    (view.auth_rotation ? `rotation ${view.auth_rotation}` : null);
  return [view.source, view.device_id, view.vin, view.plate, view.fleet, view.terminal_id, view.profile, clock, code];
}

/** Bindings that release 0.1.0 stored can disagree about one vehicle's fleet, until its first edit. */
function warnAboutSplitFleets(rows: BindingRow[]): void {
  for (const [vin, bindings] of Map.groupBy(rows.filter(({ vin, fleet }) => vin && fleet), ({ vin }) => vin)) {
    const fleets = [...new Set(bindings.map(({ fleet }) => quoteText(fleet)))];
    if (fleets.length < 2) continue;
    printWarnings([
      `The bindings of ${vin} are in ${fleets.join(" and ")}. Choose one fleet with \`vehicles assign\`.`,
    ]);
  }
}

export function runList(
  search: string | undefined,
  { json, ...filter }: BindingFilter & { json?: boolean },
): Promise<void> {
  return withIdentity(async (identity, calendar) => {
    const rows = (await Array.fromAsync(identity.listPages({ ...filter, search }))).flat();
    const items = rows.map((row) => toBindingView(row, calendar));
    warnAboutSplitFleets(rows);
    if (json) console.log(formatJsonArray(items));
    else if (items.length > 0) console.log(formatTable(COLUMN_TITLES, items.map(toTableCells)));
    else console.error("No vehicles.");
  });
}

export type EnrolmentOptions = Enrolment & HistoryOptions;

export async function enrolDevice(identity: IdentityAdmin, options: EnrolmentOptions): Promise<void> {
  const result = await identity.enrol([options]);
  await printEnrolmentWarnings(result, options);
  console.log(`${result.added ? "Added" : result.updated ? "Updated" : "Unchanged:"} ${formatDevice(result.rows[0])}.`);
}

const DEVICE_FIELDS = ["vin", "installedFrom", "replaces", "terminalId", "profile", "clockCorrection"] as const;

export function runSet(name: string, options: EnrolmentOptions & { source?: Source }): Promise<void> {
  return withIdentity(async (identity) => {
    const vehicle = await findVehicleKey(await identity.database.ready(), name);
    if (vehicle && !options.source && DEVICE_FIELDS.every((field) => options[field] === undefined)) {
      return await saveVehicle(identity, { vehicle }, options);
    }
    const [row, ...otherRows] = await identity.resolve(name, options.source);
    if (otherRows.length > 0) {
      throw new UserError(
        `${quoteText(name)} matches ${[row, ...otherRows].map(formatDevice).join(" and ")}. Choose one with --source.`,
      );
    }
    if (isIdentifiedByVin(row.source) && options.vin !== undefined) {
      throw new UserError(
        `--vin cannot change a ${row.source} device, whose id is its VIN. Add the correct VIN, and remove this device.`,
      );
    }
    await enrolDevice(identity, { ...options, source: row.source, deviceId: row.device_id });
  });
}

export function runRemove(names: string[], { source }: { source?: Source }): Promise<void> {
  return withIdentity(async (identity) => {
    const db = await identity.database.ready();
    const [devices, vehicles]: [BindingRow[], string[]] = [[], []];
    for (const name of names) {
      const vehicle = source ? undefined : await findVehicleKey(db, name);
      if (vehicle) vehicles.push(vehicle);
      // A vehicle may have no device.
      devices.push(
        ...await identity.resolve(name, source).catch((error) =>
          vehicle && error instanceof UserError ? [] : Promise.reject(error)
        ),
      );
    }
    const ended = await identity.assign(vehicles.map((vehicle) => ({ vehicle, fleet: "", fromMs: Date.now() })));
    for (const row of await identity.remove(devices.map(toDeviceKey))) console.log(`Removed ${formatDevice(row)}.`);
    for (const { vehicle, fleet } of ended) {
      console.log(`Removed ${escapeUnprintable(vehicle)} from the fleet ${quoteText(fleet)}, from now on.`);
    }
  });
}

export function runRotate(names: string[]): Promise<void> {
  return withIdentity(async (identity) => {
    const rows = await identity.rotateAuthCodes(
      (await resolveDevices(identity, names, "JT808")).map((row) => row.device_id),
    );
    for (const row of rows) {
      console.log(`Rotated the auth code of ${formatDevice(row)}. The terminal must register again.`);
    }
  });
}

export function runListPins(
  search: string | undefined,
  { json, fleet }: { json?: boolean; fleet?: string },
): Promise<void> {
  return withIdentity(async (identity, calendar) => {
    const rows = (await Array.fromAsync(identity.listPages({ source: "JT808", search, fleet }))).flat();
    const items = await listTerminalPins(identity.database, rows, calendar);
    const toCells = (item: typeof items[number]) => [item.device_id, item.state, item.terminal_id, item.pinned_time];
    if (json) console.log(formatJsonArray(items));
    else if (items.length > 0) {
      console.log(formatTable(["DEVICE", "STATE", "TERMINAL ID", "SINCE"], items.map(toCells)));
    } else console.error("No JT808 terminals.");
  });
}

export function runUnpin(names: string[]): Promise<void> {
  return withIdentity(async (identity) => {
    const deviceIds = (await resolveDevices(identity, names, "JT808")).map((row) => row.device_id);
    for (const row of await resetTerminalPins(identity.database, deviceIds)) {
      const effect = row.terminal_id
        ? "Its enrolled terminal id still applies."
        : "The next terminal to register is pinned.";
      console.log(`Unpinned ${formatDevice(row)} and revoked its auth code. ${effect}`);
    }
  });
}
