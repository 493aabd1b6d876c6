/** The vehicle list: the enrolled bindings joined with the status of each vehicle that has reported. */
import type { DeviceBinding } from "../types.ts";

export interface VehicleStatus {
  vehicle: string;
  /** Undefined if it is derived from sessions and a gateway does not respond. */
  online: boolean | undefined;
  last_seen_ms: number | null;
  latitude: number | null;
  longitude: number | null;
  speed_kmh?: number | null;
  direction_deg?: number | null;
  alarm_count: number;
}

export interface VehicleEntry {
  vehicle: string;
  /** The plate, or the vehicle key if there is no plate. */
  name: string;
  bindings: DeviceBinding[];
  status?: VehicleStatus;
  searchText: string;
}

export const VEHICLE_FILTERS = {
  all: () => true,
  online: ({ status }) => status?.online === true,
  offline: ({ status }) => status?.online === false,
  alarm: ({ status }) => (status?.alarm_count ?? 0) > 0,
  never: ({ status }) => !status,
  unbound: ({ bindings }) => bindings.length === 0,
} satisfies Record<string, (entry: VehicleEntry) => boolean>;

export type VehicleFilter = keyof typeof VEHICLE_FILTERS;

/** Removes separators (沪A·12345, 139-0000-0001) and normalises case and full-width characters. */
const normaliseSearchText = (text: string) => text.normalize("NFKC").toUpperCase().replace(/[ \t·•・.\p{Cf}-]/gu, "");

function createEntry(vehicle: string, bindings: DeviceBinding[]): VehicleEntry {
  const searchText = normaliseSearchText(
    [vehicle, ...bindings.flatMap((binding) => [binding.plate, binding.device_id])].join("\n"),
  );
  return { vehicle, name: bindings.find(({ plate }) => plate)?.plate ?? vehicle, bindings, searchText };
}

/** Separate from `mergeVehicleStatuses`, because bindings change far less often than positions. */
export const groupBindingsByVehicle = (bindings: DeviceBinding[]): Map<string, VehicleEntry> =>
  new Map(
    [...Map.groupBy(bindings, ({ vehicle }) => vehicle)].map((
      [key, vehicleBindings],
    ) => [key, createEntry(key, vehicleBindings)]),
  );

/** Sorts by vehicle key, so that rows keep their order when the list refreshes. */
export function mergeVehicleStatuses(enrolled: Map<string, VehicleEntry>, statuses: VehicleStatus[]): VehicleEntry[] {
  const entries = new Map(enrolled);
  for (const status of statuses) {
    entries.set(status.vehicle, { ...enrolled.get(status.vehicle) ?? createEntry(status.vehicle, []), status });
  }
  return [...entries.values()].sort((a, b) => a.vehicle < b.vehicle ? -1 : 1);
}

export function searchVehicles(entries: VehicleEntry[], text: string): VehicleEntry[] {
  const searchTerm = normaliseSearchText(text);
  if (!searchTerm) return entries;
  // A phone number is stored without leading zeros or a country code.
  const phone = /^(?:\+86|0+)(\d{6,})$/.exec(searchTerm)?.[1];
  return entries.filter(({ searchText }) => searchText.includes(searchTerm) || (phone && searchText.includes(phone)));
}
