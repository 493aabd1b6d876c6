import type { VehicleSpans } from "../../contracts/odometer_spans.ts";
import { type ApiClient, createApiClient, createParameterProblem } from "../shared/http/mod.ts";
import {
  findVehicles,
  type Installation,
  listDeviceInstallations,
  listFleetAssignments,
  openIdentityDatabase,
  type Period,
  requireKnownFleet,
} from "../shared/identity/store/mod.ts";
import { quoteText } from "../shared/util/mod.ts";
import type { ReportsContext } from "./settings.ts";

export interface FleetVehicle {
  vehicle: string;
  /** Empty if the vehicle has no plate. */
  plate: string;
}

export interface FleetMember extends FleetVehicle {
  /** In time order, and not clipped to the requested range. */
  assignments: Period[];
}

export interface ReportDataSources {
  history: ApiClient;
  analytics: ApiClient;
  /** Returns the vehicles that were in `fleet` at any time in `range`, sorted by vehicle key. */
  listFleetMembers(fleet: string, range: Period): Promise<FleetMember[]>;
  /** Throws a 400 if no fleet ever had this name. */
  requireKnownFleet(fleet: string): Promise<void>;
  /** Returns all installations, in any vehicle, of the devices that reported `spans`. */
  listDeviceInstallations(spans: VehicleSpans[]): Promise<Installation[]>;
  /** Looks up the plate of `key`. The vehicle need not be enrolled. */
  resolveVehicle(key: string): Promise<FleetVehicle>;
  close(): Promise<void>;
}

/** Throws a 400 if `members` is empty or longer than `maxCount`. */
export async function checkFleetSize(
  sources: ReportDataSources,
  fleet: string,
  members: FleetMember[],
  maxCount: number,
): Promise<void> {
  if (members.length > maxCount) {
    throw createParameterProblem("fleet", `the fleet has more than ${maxCount} vehicles. Split it.`);
  }
  if (members.length > 0) return;
  await sources.requireKnownFleet(fleet);
  throw createParameterProblem("fleet", `no vehicle was assigned to ${quoteText(fleet)} in the requested time.`);
}

/** Reads fleets from the identity tables, like every other service, because their API is in the optional console. */
export function openDataSources(context: ReportsContext): ReportDataSources {
  const { settings } = context;
  const token = settings.API_TOKEN ?? settings.ADMIN_TOKEN;
  const identity = openIdentityDatabase(context);
  return {
    history: createApiClient(settings.HISTORY_URL, token),
    analytics: createApiClient(settings.ANALYTICS_URL, token),
    async listFleetMembers(fleet, range) {
      const assignments = await listFleetAssignments(await identity.ready(), fleet, range);
      return [...Map.groupBy(assignments, ({ vehicle }) => vehicle)].map(([vehicle, rows]) => (
        { vehicle, plate: rows[0].plate, assignments: rows.map(({ fromMs, toMs }) => ({ fromMs, toMs })) }
      ));
    },
    requireKnownFleet: async (fleet) => await requireKnownFleet(await identity.ready(), fleet),
    async listDeviceInstallations(spans) {
      const devices = spans.flatMap(({ odometers }) => odometers)
        .flatMap(({ source, device_id }) => device_id === null ? [] : [{ source, deviceId: device_id }]);
      return await listDeviceInstallations(await identity.ready(), devices);
    },
    async resolveVehicle(vehicle) {
      return { vehicle, plate: (await findVehicles(await identity.ready(), [vehicle])).get(vehicle)?.plate ?? "" };
    },
    close: () => identity.close(),
  };
}
