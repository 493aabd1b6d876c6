// An in-memory copy of the vehicles and bindings that one change affects. A dry run modifies it and does not save it.
import {
  type BindingRow,
  createVehicleRecord,
  type DeviceKey,
  findVehicleBindings,
  getBindingVehicle,
  getRowKey,
  type IdentityConnection,
  type IdentityWriter,
  type Installation,
  installDevice,
  isShallowEqual,
  listDeviceInstallations,
  loadVehicleRecords,
  type Period,
  saveVehicleRecords,
  uninstallDevice,
  type VehicleRecord,
  withVehicleColumns,
} from "../store/mod.ts";

export interface VehicleWorkspace {
  /** The state before the change. Bindings are keyed by `getRowKey`. */
  stored: { records: ReadonlyMap<string, VehicleRecord>; bindings: ReadonlyMap<string, BindingRow> };
  /** The bindings of the loaded vehicles. Replace or delete entries to change them. */
  bindings: Map<string, BindingRow>;
  /** Returns the modifiable record of a loaded vehicle, or creates one. */
  getRecord(vehicle: string, vin: string | null): VehicleRecord;
  /** Returns the installations that a loaded `device` had before the change, in time order. */
  listStoredInstallations(device: DeviceKey): Installation[];
  /** Installs a loaded `device` in the vehicle of `record` during `period`, and in no other vehicle. */
  moveDevice(device: DeviceKey, record: VehicleRecord, period: Period): void;
  /** Copies the plate and the fleet at `nowMs` to the bindings of every vehicle that `getRecord` returned. */
  updateBindingCopies(nowMs: number): void;
  isRecordChanged(vehicle: string): boolean;
  isBindingChanged(row: BindingRow): boolean;
  /** Calls `updateBindingCopies`, and writes what has changed. */
  save(writer: IdentityWriter, nowMs: number): Promise<void>;
}

const areListsEqual = <Item extends object>(a: readonly Item[], b: readonly Item[]) =>
  a.length === b.length && a.every((item, index) => isShallowEqual(item, b[index]));

const formatDeviceKey = ({ source, deviceId }: DeviceKey) => getRowKey({ source, device_id: deviceId });

/** Loads `vehicles`, and every vehicle in which one of `devices` was ever installed. */
export async function loadVehicleWorkspace(
  db: IdentityConnection,
  vehicles: string[],
  devices: DeviceKey[] = [],
): Promise<VehicleWorkspace> {
  const deviceInstallations = await listDeviceInstallations(db, devices);
  const installationsByDevice = Map.groupBy(deviceInstallations, formatDeviceKey);
  const storedRecords = await loadVehicleRecords(db, [...vehicles, ...deviceInstallations.map((item) => item.vehicle)]);
  const bindingRows = await findVehicleBindings(db, [...storedRecords.values()]);
  const storedBindings = new Map(bindingRows.map((row) => [getRowKey(row), row]));
  const bindings = new Map(storedBindings);
  const records = new Map<string, VehicleRecord>();

  const listStoredInstallations = (device: DeviceKey) => installationsByDevice.get(formatDeviceKey(device)) ?? [];
  const getRecord = (vehicle: string, vin: string | null) =>
    records.getOrInsertComputed(
      vehicle,
      () => ({ ...storedRecords.get(vehicle) ?? createVehicleRecord(vehicle, vin) }),
    );

  function updateBindingCopies(nowMs: number): void {
    for (const [key, row] of bindings) {
      const record = records.get(getBindingVehicle(row));
      if (record) bindings.set(key, withVehicleColumns(row, record, nowMs));
    }
  }

  function isRecordChanged(vehicle: string): boolean {
    const [before, after] = [storedRecords.get(vehicle), records.get(vehicle)];
    if (!before || !after) return after !== undefined;
    return !isShallowEqual(before.row, after.row) || !areListsEqual(before.assignments, after.assignments) ||
      !areListsEqual(before.installations, after.installations);
  }

  function isBindingChanged(row: BindingRow): boolean {
    const before = storedBindings.get(getRowKey(row));
    return !before || (before !== row && !isShallowEqual(before, row));
  }

  return {
    stored: { records: storedRecords, bindings: storedBindings },
    bindings,
    getRecord,
    listStoredInstallations,
    moveDevice(device, record, period) {
      for (const { vehicle, toMs } of listStoredInstallations(device)) {
        if (toMs > period.fromMs) uninstallDevice(getRecord(vehicle, null), device, period);
      }
      installDevice(record, device, period);
    },
    updateBindingCopies,
    isRecordChanged,
    isBindingChanged,
    async save(writer, nowMs) {
      updateBindingCopies(nowMs);
      await writer.remove([...storedBindings.values().filter((row) => !bindings.has(getRowKey(row)))]);
      await writer.save([...bindings.values().filter(isBindingChanged)]);
      await saveVehicleRecords(writer, [...records.values().filter(({ row }) => isRecordChanged(row.vehicle))], nowMs);
    },
  };
}
