import { useQuery } from "@tanstack/preact-query";
import { ApiError, fetchJson, useApi } from "../api.ts";
import { hasStateService } from "../config.ts";
import type { DeviceBinding, DeviceSession, LatestVehicleState, ListPage } from "../types.ts";
import { withData } from "../ui/states.tsx";

const POLL_INTERVAL_MS = 3000;

/** The data is null if `vehicle` has never reported. */
export const useLatestState = (vehicle: string) =>
  useQuery({
    queryKey: ["latest", vehicle],
    queryFn: ({ signal }) =>
      fetchJson<LatestVehicleState>(`/api/v1/vehicles/${encodeURIComponent(vehicle)}/latest`, { signal }).catch(
        (error) => {
          if (error instanceof ApiError && error.status === 404 && !error.problem.setting) return null;
          throw error;
        },
      ),
    refetchInterval: hasStateService() && POLL_INTERVAL_MS,
  });

export function useSessions(vehicle: string) {
  const query = useApi<ListPage<DeviceSession>>("/api/v1/sessions", { vehicle }, { pollIntervalMs: POLL_INTERVAL_MS });
  return withData(query, query.data?.items);
}

/** `vehicle` is a VIN, or has the form `<source>:<device id>`. */
export function useBindings(vehicle: string): DeviceBinding[] | undefined {
  const colonIndex = vehicle.indexOf(":");
  const query = colonIndex < 0 ? { vin: vehicle } : { search: vehicle.slice(colonIndex + 1) };
  const { data } = useApi<ListPage<DeviceBinding>>("/api/v1/bindings", { ...query, limit: 1000 });
  return data?.items.filter((binding) => binding.vehicle === vehicle);
}
