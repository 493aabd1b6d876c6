import { createParameterProblem } from "../../http/mod.ts";
import { quoteText } from "../../util/mod.ts";
import { ALL_TIME, overlapsPeriod, type Period } from "./periods.ts";
import { type IdentityConnection, type IdentityDatabase, readIdentityVersion } from "./tables.ts";
import type { Assignment } from "./vehicles.ts";

export interface FleetAssignment extends Assignment {
  /** The vehicle's current plate, or "". */
  plate: string;
}

/** Returns the assignments to `fleet` that overlap `range`, unclipped, ordered by vehicle key and time. */
export function listFleetAssignments(db: IdentityConnection, fleet: string, range: Period): Promise<FleetAssignment[]> {
  return db.selectFrom("vehicle_identity_assignment as a")
    .innerJoin("vehicle_identity_vehicle as v", "v.vehicle", "a.vehicle")
    .select(["a.vehicle", "fleet", "from_ms as fromMs", "to_ms as toMs", "plate"])
    .where("fleet", "=", fleet).where("from_ms", "<", range.toMs).where("to_ms", ">", range.fromMs)
    .orderBy("a.vehicle").orderBy("from_ms").execute();
}

/** True if `fleet` has or ever had a vehicle or a platform account. */
export async function isKnownFleet(db: IdentityConnection, fleet: string): Promise<boolean> {
  const row = await db.selectFrom("vehicle_identity_fleet").selectAll().where("fleet", "=", fleet).executeTakeFirst();
  // MySQL's comparison ignores trailing spaces.
  return row?.fleet === fleet;
}

/** Throws a 400 that names the parameter `fleet`, unless `isKnownFleet` is true. */
export async function requireKnownFleet(db: IdentityConnection, fleet: string): Promise<void> {
  if (await isKnownFleet(db, fleet)) return;
  throw createParameterProblem("fleet", `no fleet is named ${quoteText(fleet)}. GET /api/v1/fleets lists the names.`);
}

/**
 * Returns a cached `listFleetAssignments` for paginated callers, which also applies `requireKnownFleet`. Any change to
 * the identity tables invalidates the cache.
 */
export function createAssignmentCache(database: IdentityDatabase) {
  let cache = { stamp: "", fleets: new Map<string, FleetAssignment[]>() };
  return async (fleet: string, range: Period): Promise<FleetAssignment[]> => {
    const db = await database.ready();
    const { stamp } = await readIdentityVersion(db);
    if (stamp !== cache.stamp) cache = { stamp, fleets: new Map() };
    const { fleets } = cache;
    let assignments = fleets.get(fleet);
    if (!assignments) {
      await requireKnownFleet(db, fleet);
      fleets.set(fleet, assignments = await listFleetAssignments(db, fleet, ALL_TIME));
    }
    return assignments.filter((assignment) => overlapsPeriod(assignment, range));
  };
}
