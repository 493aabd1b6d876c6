// Reads vehicles, and the devices and fleets that they had over time.
import type { DeviceKey } from "./binding.ts";
import { selectInBatches } from "./batches.ts";
import type { Period } from "./periods.ts";
import type { IdentityConnection, VehicleRow } from "./tables.ts";

/** A vehicle in a fleet. The assignments of one vehicle never overlap, and there may be gaps between them. */
export interface Assignment extends Period {
  vehicle: string;
  fleet: string;
}

/**
 * A device in a vehicle. At any time a device is in at most one vehicle, and a vehicle has at most one device per
 * source. A vehicle can also report with no installation: on GB/T 32960 under its VIN, and over MQTT.
 */
export interface Installation extends Period, DeviceKey {
  vehicle: string;
}

const PERIOD_COLUMNS = ["from_ms as fromMs", "to_ms as toMs"] as const;

export const selectVehicles = (db: IdentityConnection) =>
  db.selectFrom("vehicle_identity_vehicle")
    .select(["vehicle", "vin", "plate", "plate_colour", "model", "tank_volume_l"]);

export const selectAssignments = (db: IdentityConnection) =>
  db.selectFrom("vehicle_identity_assignment").select(["vehicle", "fleet", ...PERIOD_COLUMNS])
    .orderBy("vehicle").orderBy("from_ms");

export const selectInstallations = (db: IdentityConnection) =>
  db.selectFrom("vehicle_identity_installation")
    .select(["vehicle", "source", "device_id as deviceId", ...PERIOD_COLUMNS]);

/** Returns the stored ones of `vehicles`, by vehicle key. */
export async function findVehicles(db: IdentityConnection, vehicles: string[]): Promise<Map<string, VehicleRow>> {
  const rows = await selectInBatches(vehicles, (batch) => selectVehicles(db).where("vehicle", "in", batch).execute());
  return new Map(rows.map((row) => [row.vehicle, row]));
}

/** Returns all assignments of `vehicles`. Those of one vehicle are in time order. */
export function listAssignments(db: IdentityConnection, vehicles: string[]): Promise<Assignment[]> {
  return selectInBatches(vehicles, (batch) => selectAssignments(db).where("vehicle", "in", batch).execute());
}

/** Returns all installations of `vehicles`. Those of one vehicle are in time order. */
export function listInstallations(db: IdentityConnection, vehicles: string[]): Promise<Installation[]> {
  const query = selectInstallations(db).orderBy("from_ms").orderBy("source");
  return selectInBatches(vehicles, (batch) => query.where("vehicle", "in", batch).execute());
}

/** Returns all installations of `devices`. Those of one device are in time order. */
export async function listDeviceInstallations(db: IdentityConnection, devices: DeviceKey[]): Promise<Installation[]> {
  const results: Installation[][] = [];
  for (const [source, sourceDevices] of Map.groupBy(devices, (device) => device.source)) {
    const query = selectInstallations(db).where("source", "=", source).orderBy("from_ms");
    const deviceIds = sourceDevices.map(({ deviceId }) => deviceId);
    results.push(await selectInBatches(deviceIds, (batch) => query.where("device_id", "in", batch).execute()));
  }
  return results.flat();
}
