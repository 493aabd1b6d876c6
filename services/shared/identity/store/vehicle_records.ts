// Vehicles are edited in memory: load their records, modify them, and save the result in the same transaction.
import { vehicleKey } from "../../../../contracts/ids.ts";
import { splitBatches } from "./batches.ts";
import type { DeviceKey } from "./binding.ts";
import {
  findPeriodAt,
  mergePeriods,
  type Period,
  subtractPeriod,
  UNBOUNDED_FROM_MS,
  UNBOUNDED_TO_MS,
} from "./periods.ts";
import type { BindingRow, IdentityConnection, VehicleRow } from "./tables.ts";
import { findBindingsByVins, findDeviceRows, type IdentityWriter } from "./transaction.ts";
import { type Assignment, findVehicles, type Installation, listAssignments, listInstallations } from "./vehicles.ts";

/** Everything that is stored about one vehicle, except its bindings. The arrays are replaced, never mutated. */
export interface VehicleRecord {
  row: VehicleRow;
  assignments: readonly Assignment[];
  installations: readonly Installation[];
}

export const getBindingVehicle = (row: BindingRow): string => vehicleKey(row.source, row.device_id, row.vin);

export function createVehicleRecord(vehicle: string, vin: string | null): VehicleRecord {
  const row = { vehicle, vin, plate: "", plate_colour: "", model: "", tank_volume_l: null };
  return { row, assignments: [], installations: [] };
}

/** Returns the records of the stored ones of `vehicles`, by vehicle key. */
export async function loadVehicleRecords(db: IdentityConnection, vehicles: string[]) {
  const records = new Map<string, VehicleRecord>();
  const rows = await findVehicles(db, vehicles);
  const keys = [...rows.keys()];
  const assignments = Map.groupBy(await listAssignments(db, keys), ({ vehicle }) => vehicle);
  const installations = Map.groupBy(await listInstallations(db, keys), ({ vehicle }) => vehicle);
  for (const [key, row] of rows) {
    records.set(key, { row, assignments: assignments.get(key) ?? [], installations: installations.get(key) ?? [] });
  }
  return records;
}

/** Replaces the assignments within `period`. If `fleet` is "", the vehicle is in no fleet during it. */
export function setFleet(record: VehicleRecord, fleet: string, period: Period): void {
  const assignments = record.assignments.flatMap((assignment) => subtractPeriod(assignment, period));
  if (fleet) assignments.push({ vehicle: record.row.vehicle, fleet, fromMs: period.fromMs, toMs: period.toMs });
  record.assignments = mergePeriods(assignments, (assignment) => assignment.fleet);
}

export const getFleetAt = ({ assignments }: VehicleRecord, timeMs: number): string =>
  findPeriodAt(assignments, timeMs)?.fleet ?? "";

/** Returns `binding` with the plate and the fleet that its vehicle has at `timeMs`, or itself if it has them. */
export function withVehicleColumns(binding: BindingRow, record: VehicleRecord, timeMs: number): BindingRow {
  const [plate, fleet] = [record.row.plate, getFleetAt(record, timeMs)];
  return binding.plate === plate && binding.fleet === fleet ? binding : { ...binding, plate, fleet };
}

/** Returns the longest period around `timeMs` in which the vehicle's fleet does not change. */
function getUnchangedFleetPeriod({ assignments }: VehicleRecord, timeMs: number): Period {
  const boundaries = assignments.flatMap(({ fromMs, toMs }) => [fromMs, toMs]);
  return {
    fromMs: boundaries.findLast((boundaryMs) => boundaryMs <= timeMs) ?? UNBOUNDED_FROM_MS,
    toMs: boundaries.find((boundaryMs) => boundaryMs > timeMs) ?? UNBOUNDED_TO_MS,
  };
}

/** Removes `period` from the installations of `source`, or only from those of `deviceId` if it is given. */
export function uninstallDevice(
  record: VehicleRecord,
  { source, deviceId }: Pick<DeviceKey, "source"> & Partial<DeviceKey>,
  period: Period,
): void {
  record.installations = record.installations.flatMap((installation) =>
    installation.source === source && (deviceId ?? installation.deviceId) === installation.deviceId
      ? subtractPeriod(installation, period)
      : [installation]
  );
}

/** Replaces the vehicle's device of `source` within `period`. The caller uninstalls it from other vehicles. */
export function installDevice(record: VehicleRecord, { source, deviceId }: DeviceKey, period: Period): void {
  uninstallDevice(record, { source }, period);
  const added = { vehicle: record.row.vehicle, source, deviceId, fromMs: period.fromMs, toMs: period.toMs };
  record.installations = mergePeriods([...record.installations, added], (item) => `${item.source}:${item.deviceId}`);
}

/** Returns the stored bindings of the vehicles of `records`. */
export async function findVehicleBindings(db: IdentityConnection, records: VehicleRecord[]): Promise<BindingRow[]> {
  const devicesWithoutVin = records.filter(({ row }) => !row.vin).flatMap(({ installations }) => installations)
    .map(({ source, deviceId }) => ({ source, device_id: deviceId }));
  const rowsByDevice = await findDeviceRows(db, "vehicle_identity_binding", devicesWithoutVin);
  const rowsByVin = await findBindingsByVins(db, records.flatMap(({ row }) => row.vin ?? []));
  return [...rowsByVin, ...rowsByDevice.values().filter(({ vin }) => !vin)];
}

/** Records that `fleets` exist. */
export async function saveFleets(db: IdentityConnection, fleets: string[]): Promise<void> {
  for (const batch of splitBatches([...new Set(fleets)].filter(Boolean))) {
    await db.replaceInto("vehicle_identity_fleet").values(batch.map((fleet) => ({ fleet }))).execute();
  }
}

const VEHICLE_TABLES = [
  "vehicle_identity_vehicle",
  "vehicle_identity_assignment",
  "vehicle_identity_installation",
] as const;

/** Inserts or replaces `records`. The caller saves their bindings, as `withVehicleColumns` returns them for `nowMs`. */
export async function saveVehicleRecords(writer: IdentityWriter, records: VehicleRecord[], nowMs: number) {
  if (records.length === 0) return;
  const { db } = writer;
  // All deletes come first, because an installation may move between two vehicles of different batches.
  for (const batch of splitBatches(records.map(({ row }) => row.vehicle))) {
    for (const table of VEHICLE_TABLES) await db.deleteFrom(table).where("vehicle", "in", batch).execute();
  }
  for (const batch of splitBatches(records)) {
    await db.insertInto("vehicle_identity_vehicle").values(batch.map((record) => {
      const { fromMs, toMs } = getUnchangedFleetPeriod(record, nowMs);
      return { ...record.row, view_from_ms: fromMs, view_to_ms: toMs };
    })).execute();
  }
  const assignments = records.flatMap((record) => record.assignments);
  for (const batch of splitBatches(assignments)) {
    const rows = batch.map(({ vehicle, fleet, fromMs, toMs }) => ({ vehicle, fleet, from_ms: fromMs, to_ms: toMs }));
    await db.insertInto("vehicle_identity_assignment").values(rows).execute();
  }
  for (const batch of splitBatches(records.flatMap((record) => record.installations))) {
    await db.insertInto("vehicle_identity_installation").values(batch.map((
      { vehicle, source, deviceId, fromMs, toMs },
    ) => ({ vehicle, source, device_id: deviceId, from_ms: fromMs, to_ms: toMs }))).execute();
  }
  await saveFleets(db, assignments.map(({ fleet }) => fleet));
  writer.bumpRevision();
}
