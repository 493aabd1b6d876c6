import { useQuery } from "@tanstack/preact-query";
import { useMemo } from "preact/hooks";
import { fetchAllItems, fetchJson } from "../api.ts";
import { hasStateService } from "../config.ts";
import type { DeviceBinding, DeviceSession, ListPage, LocationPoint } from "../types.ts";
import { groupBindingsByVehicle, mergeVehicleStatuses, type VehicleStatus } from "./vehicle_list.ts";

export const POSITION_POLL_INTERVAL_MS = 3000;
const SLOW_POLL_INTERVAL_MS = 30_000;

async function fetchStatusesFromState(signal: AbortSignal): Promise<VehicleStatus[]> {
  const statuses: VehicleStatus[] = [];
  let cursor: string | undefined;
  do {
    const page: ListPage<unknown[]> & { columns: string[] } = await fetchJson("/api/v1/fleet-map", {
      query: { cursor },
      signal,
    });
    for (const values of page.items) {
      const row: Record<string, unknown> = {};
      page.columns.forEach((name, index) => row[name] = values[index]);
      statuses.push(row as unknown as VehicleStatus);
    }
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  return statuses;
}

/**
 * The fallback while the state service is unconfigured or unavailable. Returns each vehicle's last position, and treats
 * a vehicle as online while it has a session.
 */
async function fetchStatusesFromHistory(signal: AbortSignal): Promise<VehicleStatus[]> {
  const [vehicles, sessions] = await Promise.all([
    fetchAllItems<{ vehicle: string; location: LocationPoint | null }>("/api/v1/vehicles", {}, signal),
    fetchAllItems<DeviceSession>("/api/v1/sessions", {}, signal).catch(() => undefined),
  ]);
  const lastSeen = new Map(sessions?.map(({ vehicle, last_seen }) => [vehicle, last_seen]));
  return vehicles.map(({ vehicle, location }) => {
    const time = lastSeen.get(vehicle) ?? location?.ingest_time;
    const status = {
      online: sessions && lastSeen.has(vehicle),
      last_seen_ms: time ? Date.parse(time) : null,
      alarm_count: 0,
    };
    return { latitude: null, longitude: null, ...location, vehicle, ...status };
  });
}

/** Joins the bindings and the vehicle statuses. If one query fails, the other's data is still returned. */
export function useVehicleList() {
  const bindings = useQuery({
    queryKey: ["/api/v1/bindings", "all"],
    queryFn: async ({ signal }) =>
      groupBindingsByVehicle(await fetchAllItems<DeviceBinding>("/api/v1/bindings", {}, signal)),
    refetchInterval: 2 * SLOW_POLL_INTERVAL_MS,
    staleTime: SLOW_POLL_INTERVAL_MS,
    gcTime: Infinity,
  });
  const state = useQuery({
    queryKey: ["statuses", "state"],
    queryFn: ({ signal }) => fetchStatusesFromState(signal),
    enabled: hasStateService(),
    refetchInterval: POSITION_POLL_INTERVAL_MS,
    structuralSharing: false,
  });
  const needsHistory = !hasStateService() || (!state.data && state.errorUpdateCount > 0);
  const history = useQuery({
    queryKey: ["statuses", "history"],
    queryFn: ({ signal }) => fetchStatusesFromHistory(signal),
    enabled: needsHistory,
    refetchInterval: SLOW_POLL_INTERVAL_MS,
    structuralSharing: false,
  });
  const statuses = needsHistory ? history : state;
  const entries = useMemo(() => mergeVehicleStatuses(bindings.data ?? new Map(), statuses.data ?? []), [
    bindings.data,
    statuses.data,
  ]);
  return { entries, bindings, statuses, state };
}
