// Lists vehicles, assignments and installations for commands and APIs, and formats them as JSON.
import { sql } from "kysely";
import { phoneDeviceId } from "../../../../contracts/ids.ts";
import type { Source } from "../../../../contracts/sources.ts";
import { compactText, type ZonedCalendar } from "../../util/mod.ts";
import {
  ALL_TIME,
  type Assignment,
  findPeriodAt,
  findVehicles,
  type IdentityConnection,
  type Installation,
  listAssignments,
  type Period,
  selectAssignments,
  selectInstallations,
  selectVehicles,
  UNBOUNDED_FROM_MS,
  UNBOUNDED_TO_MS,
  type VehicleRow,
} from "../store/mod.ts";
import { toLikePattern } from "./queries.ts";

/** A vehicle with the fleet that it is in now, or "". */
export type CurrentVehicle = VehicleRow & { fleet: string };

export interface VehicleQuery {
  /** Case-insensitive substring of a vehicle key or plate. */
  search?: string;
  fleet?: string;
  vehicle?: string;
  after?: string;
  limit: number;
}

/** Returns up to `limit` vehicles, ordered by key. */
export async function listVehicles(
  db: IdentityConnection,
  { search, fleet, vehicle, after, limit }: VehicleQuery,
): Promise<CurrentVehicle[]> {
  const nowMs = Date.now();
  let query = selectVehicles(db).orderBy("vehicle").limit(limit);
  if (vehicle !== undefined) query = query.where("vehicle", "=", vehicle);
  if (after !== undefined) query = query.where("vehicle", ">", after);
  if (fleet) {
    const members = db.selectFrom("vehicle_identity_assignment").select("vehicle").where("fleet", "=", fleet)
      .where("from_ms", "<=", nowMs).where("to_ms", ">", nowMs);
    query = query.where("vehicle", "in", members);
  }
  if (search) {
    const pattern = toLikePattern(compactText(search).toUpperCase().replaceAll("·", ""));
    query = query.where(sql<boolean>`(upper(vehicle) like ${pattern} escape '!'
      or upper(replace(replace(plate, ' ', ''), '·', '')) like ${pattern} escape '!')`);
  }
  const rows = await query.execute();
  const assignments = Map.groupBy(await listAssignments(db, rows.map((row) => row.vehicle)), (item) => item.vehicle);
  return rows.map((row) => ({ ...row, fleet: findPeriodAt(assignments.get(row.vehicle) ?? [], nowMs)?.fleet ?? "" }));
}

/** Returns the stored key of `name`, which is a vehicle key or a VIN in any letter case. */
export async function findVehicleKey(db: IdentityConnection, name: string): Promise<string | undefined> {
  const candidates = [name, name.toUpperCase()];
  const vehicles = await findVehicles(db, candidates);
  return candidates.find((candidate) => vehicles.has(candidate));
}

/** Selects the periods that overlap the range from `fromMs` to `toMs`. */
interface PeriodQuery<Key> extends Partial<Period> {
  vehicle?: string;
  after?: Key;
  limit?: number;
}

export type AssignmentQuery = PeriodQuery<[vehicle: string, fromMs: number]> & { fleet?: string };

/** Ordered by vehicle key and time. */
export function queryAssignments(db: IdentityConnection, filter: AssignmentQuery): Promise<Assignment[]> {
  const { vehicle, fleet, fromMs = ALL_TIME.fromMs, toMs = ALL_TIME.toMs, after, limit } = filter;
  let query = selectAssignments(db).where("to_ms", ">", fromMs).where("from_ms", "<", toMs);
  if (vehicle) query = query.where("vehicle", "=", vehicle);
  if (fleet) query = query.where("fleet", "=", fleet);
  if (after) {
    query = query.where("vehicle", ">=", after[0]).where(sql<boolean>`(vehicle, from_ms) > (${sql.join(after)})`);
  }
  return (limit ? query.limit(limit) : query).execute();
}

export type InstallationQuery = PeriodQuery<[vehicle: string, source: string, fromMs: number]> & {
  source?: Source;
  deviceId?: string;
};

/** Ordered by vehicle key, source and time. */
export function queryInstallations(db: IdentityConnection, filter: InstallationQuery): Promise<Installation[]> {
  const { vehicle, source, deviceId, fromMs = ALL_TIME.fromMs, toMs = ALL_TIME.toMs, after, limit } = filter;
  let query = selectInstallations(db).where("to_ms", ">", fromMs).where("from_ms", "<", toMs)
    .orderBy("vehicle").orderBy("source").orderBy("from_ms");
  if (vehicle) query = query.where("vehicle", "=", vehicle);
  if (source) query = query.where("source", "=", source);
  if (deviceId) query = query.where("device_id", "in", [deviceId, phoneDeviceId(deviceId)]);
  if (after) {
    query = query.where("vehicle", ">=", after[0]).where(
      sql<boolean>`(vehicle, source, from_ms) > (${sql.join(after)})`,
    );
  }
  return (limit ? query.limit(limit) : query).execute();
}

export const toVehicleView = (row: CurrentVehicle) => ({
  vehicle: row.vehicle,
  vin: row.vin,
  plate: row.plate || null,
  plate_colour: row.plate_colour || null,
  model: row.model || null,
  tank_volume_l: row.tank_volume_l,
  fleet: row.fleet || null,
});

/** An unbounded end of the period is null. */
const toPeriodView = ({ fromMs, toMs }: Period, calendar: ZonedCalendar) => ({
  from: fromMs === UNBOUNDED_FROM_MS ? null : calendar.format(fromMs),
  to: toMs === UNBOUNDED_TO_MS ? null : calendar.format(toMs),
});

export const toAssignmentView = (assignment: Assignment, calendar: ZonedCalendar) => ({
  vehicle: assignment.vehicle,
  fleet: assignment.fleet || null,
  ...toPeriodView(assignment, calendar),
});

export const toInstallationView = (installation: Installation, calendar: ZonedCalendar) => ({
  vehicle: installation.vehicle,
  source: installation.source,
  device_id: installation.deviceId,
  ...toPeriodView(installation, calendar),
});
