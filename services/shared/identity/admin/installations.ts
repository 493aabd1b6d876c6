// Keeps installations consistent with bindings: when a device is enrolled, moved, replaced or removed.
import { vehicleKey } from "../../../../contracts/ids.ts";
import { isIdentifiedByVin } from "../../../../contracts/sources.ts";
import { quoteText } from "../../util/mod.ts";
import {
  type BindingRow,
  getBindingVehicle,
  getFleetAt,
  getRowKey,
  setFleet,
  UNBOUNDED_FROM_MS,
  UNBOUNDED_TO_MS,
  uninstallDevice,
  type VehicleRecord,
} from "../store/mod.ts";
import type { EnrolmentDiagnostics } from "./diagnostics.ts";
import type { ValidatedEnrolment } from "./enrolment.ts";
import type { KeyChange } from "./history_moves.ts";
import { toDeviceKey } from "./queries.ts";
import { changeCurrentFleet } from "./vehicle_changes.ts";
import type { VehicleWorkspace } from "./vehicle_workspace.ts";

export const getBindingRecord = (workspace: VehicleWorkspace, row: BindingRow): VehicleRecord =>
  workspace.getRecord(getBindingVehicle(row), row.vin);

/** Makes `binding` the open-ended installation of its vehicle, from `fromMs` if that is given. */
export function installBinding(
  workspace: VehicleWorkspace,
  binding: BindingRow,
  fromMs: number | undefined,
  nowMs: number,
): void {
  const [device, record] = [toDeviceKey(binding), getBindingRecord(workspace, binding)];
  const installations = record.installations.filter(({ source }) => source === device.source);
  const current = installations.find(({ deviceId, toMs }) => deviceId === device.deviceId && toMs === UNBOUNDED_TO_MS);
  if (current && fromMs === undefined) return;
  if (current) uninstallDevice(record, device, current);
  const isFirst = installations.length === 0 && workspace.listStoredInstallations(device).length === 0;
  fromMs ??= isFirst ? UNBOUNDED_FROM_MS : nowMs;
  workspace.moveDevice(device, record, { fromMs, toMs: UNBOUNDED_TO_MS });
}

/** Ends the installation of `binding`. A vehicle with no VIN is known only by that device, so it leaves its fleet. */
export function uninstallBinding(workspace: VehicleWorkspace, binding: BindingRow, nowMs: number): void {
  const [record, period] = [getBindingRecord(workspace, binding), { fromMs: nowMs, toMs: UNBOUNDED_TO_MS }];
  uninstallDevice(record, toDeviceKey(binding), period);
  if (!binding.vin) setFleet(record, "", period);
}

/** Gives a new vehicle the values of the `previous` vehicle of its device, except those that `enrolment` sets. */
export function inheritFromVehicle(
  record: VehicleRecord,
  previous: VehicleRecord,
  { row, changes }: ValidatedEnrolment,
  nowMs: number,
  diagnostics: EnrolmentDiagnostics,
): void {
  const { vehicle, vin } = record.row;
  if (!previous.row.vin || !vin) {
    // The same truck under another key.
    record.row = { ...previous.row, vehicle, vin };
    record.assignments = previous.assignments.map((assignment) => ({ ...assignment, vehicle }));
    return;
  }
  const fleet = getFleetAt(previous, nowMs);
  if (!fleet || changes.some((change) => change.fleet !== undefined)) return;
  changeCurrentFleet(record, fleet, nowMs);
  diagnostics.addWarning("the new VIN has no fleet, and is assigned to the fleet of the previous VIN.", row);
}

/** Returns the key under which the device of `binding` may have stored data that belongs to its vehicle. */
export function findKeyChange(
  workspace: VehicleWorkspace,
  { installedFromMs }: ValidatedEnrolment,
  binding: BindingRow,
): KeyChange | undefined {
  const [device, vehicle] = [toDeviceKey(binding), getBindingVehicle(binding)];
  const before = workspace.stored.bindings.get(getRowKey(binding));
  if (isIdentifiedByVin(binding.source) || (before?.vin === binding.vin && installedFromMs === undefined)) return;
  const previous = workspace.listStoredInstallations(device)
    .find((item) => item.vehicle !== vehicle && item.toMs > (installedFromMs ?? Infinity));
  if (!previous && before?.vin) return;
  const previousVehicle = previous?.vehicle ?? vehicleKey(device.source, device.deviceId);
  if (previousVehicle === vehicle) return;
  return { ...device, vehicle, previousVehicle, wasBound: Boolean(before ?? previous), fromMs: installedFromMs };
}

/** Reports an error unless the device that `enrolment` replaces is, or once was, in the vehicle of `binding`. */
export function validateReplacement(
  workspace: VehicleWorkspace,
  { row, source, replaces }: ValidatedEnrolment,
  binding: BindingRow,
  diagnostics: EnrolmentDiagnostics,
): void {
  if (!replaces) return;
  const replaced = workspace.stored.bindings.get(getRowKey({ source, device_id: replaces }));
  const installations = workspace.stored.records.get(getBindingVehicle(binding))?.installations ?? [];
  if (installations.some((item) => item.source === source && item.deviceId === replaces)) return;
  if (replaced?.vin) {
    const cause = `this device is in the vehicle ${quoteText(replaced.vin)}, and not in the vehicle of this row.`;
    diagnostics.addError({ row, field: "replaced device", value: replaces, cause });
  } else if (!replaced && workspace.listStoredInstallations({ source, deviceId: replaces }).length === 0) {
    diagnostics.addWarning("the replaced device was never enrolled, so nothing is removed.", row);
  }
}
