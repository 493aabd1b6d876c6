import { vehicleKey } from "../../../../contracts/ids.ts";
import {
  type BindingRow,
  findDeviceRows,
  getBindingVehicle,
  getRowKey,
  type IdentityConnection,
} from "../store/mod.ts";
import { createDefaultRow, mergeColumns, rejectDuplicateVins } from "./binding_rows.ts";
import type { EnrolmentDiagnostics } from "./diagnostics.ts";
import type { ValidatedEnrolment } from "./enrolment.ts";
import type { KeyChange } from "./history_moves.ts";
import {
  findKeyChange,
  getBindingRecord,
  inheritFromVehicle,
  installBinding,
  uninstallBinding,
  validateReplacement,
} from "./installations.ts";
import { toDeviceKey } from "./queries.ts";
import { applyVehicleChanges, type VehicleChange } from "./vehicle_changes.ts";
import { loadVehicleWorkspace, type VehicleWorkspace } from "./vehicle_workspace.ts";

export interface EnrolmentReport {
  added: number;
  updated: number;
  unchanged: number;
  warnings: string[];
}

export interface EnrolmentPlan {
  /** The resulting binding of every enrolment, in input order. */
  rows: BindingRow[];
  workspace: VehicleWorkspace;
  keyChanges: KeyChange[];
  report: EnrolmentReport;
}

const listReplacedDevices = (enrolments: ValidatedEnrolment[]) =>
  enrolments.flatMap(({ source, replaces }) => replaces ? [{ source, device_id: replaces }] : []);

const groupByVehicle = ({ bindings }: VehicleWorkspace) => Map.groupBy(bindings.values(), getBindingVehicle);

/** Writes the binding of each enrolment to `workspace`, and deletes the replaced ones. Returns the written rows. */
async function bindDevices(
  db: IdentityConnection,
  workspace: VehicleWorkspace,
  enrolments: ValidatedEnrolment[],
  diagnostics: EnrolmentDiagnostics,
): Promise<BindingRow[]> {
  const stored = workspace.stored.bindings;
  const added = enrolments.filter((enrolment) => !stored.has(getRowKey(enrolment)));
  const tombstones = await findDeviceRows(db, "vehicle_identity_removal", added);
  const rows = enrolments.map((enrolment) => {
    const { source, replaces, columns } = enrolment;
    const key = getRowKey(enrolment);
    const before = stored.get(key) ?? createDefaultRow(enrolment, tombstones.get(key)?.auth_rotation ?? 0);
    const replaced = replaces ? stored.get(getRowKey({ source, device_id: replaces })) : undefined;
    // A replacement that names no VIN goes into the vehicle of the replaced device.
    const vin = "vin" in columns ? columns.vin ?? null : replaced?.vin ?? before.vin;
    const row = mergeColumns(before, { ...enrolment, columns: { ...columns, vin } }, diagnostics);
    validateReplacement(workspace, enrolment, row, diagnostics);
    if (replaced && (!replaced.vin || replaced.vin === vin)) workspace.bindings.delete(getRowKey(replaced));
    return row;
  });
  for (const row of rows) workspace.bindings.set(getRowKey(row), row);
  rejectDuplicateVins(enrolments, rows, workspace.bindings.values(), diagnostics);
  return rows;
}

/** Ends the installations of moved and replaced devices, and starts those of the enrolled `rows`. */
function updateInstallations(
  workspace: VehicleWorkspace,
  enrolments: ValidatedEnrolment[],
  rows: BindingRow[],
  nowMs: number,
  diagnostics: EnrolmentDiagnostics,
): void {
  const { stored, bindings } = workspace;
  for (const [key, before] of stored.bindings) {
    if (bindings.get(key)?.vin !== before.vin) uninstallBinding(workspace, before, nowMs);
  }
  enrolments.forEach((enrolment, index) => {
    const { source, replaces, device_id } = enrolment;
    const record = getBindingRecord(workspace, rows[index]);
    const before = stored.bindings.get(getRowKey({ source, device_id: replaces ?? device_id }));
    const previous = before && stored.records.get(getBindingVehicle(before));
    if (previous && !stored.records.has(record.row.vehicle)) {
      inheritFromVehicle(record, previous, enrolment, nowMs, diagnostics);
    }
    installBinding(workspace, rows[index], enrolment.installedFromMs, nowMs);
  });
}

/** Adds a GB32960 binding for each of `vins` that has no binding, so that the vehicle is admitted on that protocol. */
function admitUnboundVins(workspace: VehicleWorkspace, vins: string[], nowMs: number): void {
  const boundVehicles = groupByVehicle(workspace);
  for (const vin of new Set(vins)) {
    if (boundVehicles.has(vin)) continue;
    const row = { ...createDefaultRow({ source: "GB32960", device_id: vin }, 0), vin };
    workspace.bindings.set(getRowKey(row), row);
    installBinding(workspace, row, undefined, nowMs);
  }
}

/** Bindings that release 0.1.0 stored can disagree about one vehicle's fleet, until its first edit. */
function warnAboutSplitFleets(
  { stored }: VehicleWorkspace,
  bindings: BindingRow[],
  changes: VehicleChange[],
  diagnostics: EnrolmentDiagnostics,
): void {
  if (bindings.length < 2 || changes.some(({ fleet }) => fleet !== undefined)) return;
  const storedRows = bindings.flatMap((row) => stored.bindings.get(getRowKey(row)) ?? []);
  if (new Set(storedRows.flatMap(({ vin, fleet }) => vin === bindings[0].vin && fleet || [])).size < 2) return;
  diagnostics.addWarning(
    "the vehicle's bindings had different fleets, and now all have the vehicle's.",
    changes[0].row,
  );
}

/** Computes the changes that `enrolments` make. Throws an EnrolmentError if `diagnostics` has any error. */
export async function planEnrolment(
  db: IdentityConnection,
  enrolments: ValidatedEnrolment[],
  nowMs: number,
  diagnostics: EnrolmentDiagnostics,
): Promise<EnrolmentPlan> {
  const workspace = await loadVehicleWorkspace(
    db,
    enrolments.map(({ source, device_id, columns }) => vehicleKey(source, device_id, columns.vin)),
    [...enrolments, ...listReplacedDevices(enrolments)].map(toDeviceKey),
  );
  const devices = enrolments.filter(({ isVehicleOnly }) => !isVehicleOnly);
  const deviceRows = await bindDevices(db, workspace, devices, diagnostics);
  updateInstallations(workspace, devices, deviceRows, nowMs, diagnostics);
  const previousVins = devices.flatMap((device) => workspace.stored.bindings.get(getRowKey(device))?.vin ?? []);
  const namedVins = enrolments.filter(({ isVehicleOnly }) => isVehicleOnly).map(({ device_id }) => device_id);
  admitUnboundVins(workspace, [...previousVins, ...namedVins], nowMs);

  const bindingsByVehicle = groupByVehicle(workspace);
  const findBinding = (enrolment: ValidatedEnrolment) =>
    workspace.bindings.get(getRowKey(enrolment)) ?? bindingsByVehicle.get(enrolment.device_id)![0];
  const bindingKeys = enrolments.map((enrolment) => getRowKey(findBinding(enrolment)));
  const changesByRecord = Map.groupBy(enrolments, (enrolment) => getBindingRecord(workspace, findBinding(enrolment)));
  for (const [record, recordEnrolments] of changesByRecord) {
    const changes: VehicleChange[] = recordEnrolments.flatMap((enrolment) => enrolment.changes);
    warnAboutSplitFleets(workspace, bindingsByVehicle.get(record.row.vehicle)!, changes, diagnostics);
    applyVehicleChanges(record, changes, nowMs, diagnostics);
  }
  workspace.updateBindingCopies(nowMs);
  diagnostics.throwIfInvalid();

  const rows = bindingKeys.map((key) => workspace.bindings.get(key)!);
  const counts = { added: 0, updated: 0, unchanged: 0 };
  rows.forEach((row, index) => {
    const vehicle = getBindingVehicle(row);
    const isChanged = workspace.isRecordChanged(vehicle) ||
      bindingsByVehicle.get(vehicle)!.some((other) =>
        workspace.isBindingChanged(workspace.bindings.get(getRowKey(other))!)
      );
    const isAdded = bindingKeys[index] === getRowKey(enrolments[index]) &&
      !workspace.stored.bindings.has(bindingKeys[index]);
    counts[isAdded ? "added" : isChanged ? "updated" : "unchanged"]++;
  });
  const keyChanges = devices.flatMap((device, index) => findKeyChange(workspace, device, deviceRows[index]) ?? []);
  return { rows, workspace, keyChanges, report: { ...counts, warnings: diagnostics.formatWarnings() } };
}
