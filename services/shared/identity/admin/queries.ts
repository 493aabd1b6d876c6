import { sql } from "kysely";
import { phoneDeviceId, vehicleKey } from "../../../../contracts/ids.ts";
import { getSourceSlug, type Source, SOURCE_DEFINITIONS, SOURCES } from "../../../../contracts/sources.ts";
import { compactText, quoteText, UserError, type ZonedCalendar } from "../../util/mod.ts";
import {
  type BindingRow,
  type DeviceKey,
  getAdoptionDeadlineMs,
  type IdentityConnection,
  isKnownFleet,
} from "../store/mod.ts";
import { parseName } from "./field_parsers.ts";

export interface BindingFilter {
  /** Case-insensitive substring of a VIN, plate or phone. */
  search?: string;
  fleet?: string;
  source?: Source;
  vin?: string;
}

export interface BindingQuery extends BindingFilter {
  limit: number;
  after?: DeviceKey;
}

export const toLikePattern = (text: string) => `%${text.replace(/[!%_]/g, "!$&")}%`;

function buildSearchCondition(search: string) {
  const text = compactText(search).replace(/[a-z]+/g, (letters) => letters.toUpperCase());
  const phone = text.replace(/^\+86/, "");
  // Leading zeros are either protocol padding or part of a substring, so both forms are matched.
  const normalizedPhone = /^\d+$/.test(phone) ? phoneDeviceId(phone) : phone;
  const plate = toLikePattern(text.replaceAll("·", ""));
  const [vinPattern, phonePattern] = [toLikePattern(text), toLikePattern(phone)];
  return sql<boolean>`(vin like ${vinPattern} escape '!' or upper(device_id) like ${phonePattern} escape '!'
    or device_id = ${normalizedPhone} or upper(replace(replace(plate, ' ', ''), '·', '')) like ${plate} escape '!')`;
}

/** The `after` cursor compares source names, so pages must visit the sources in lexicographic order. */
const SORTED_SOURCES = SOURCES.toSorted();

/** Returns up to `limit` rows, ordered by source and device id. */
export async function listBindings(db: IdentityConnection, { search, fleet, source, vin, limit, after }: BindingQuery) {
  const rows: BindingRow[] = [];
  // One query per source lets both SQL engines seek to the cursor on the primary key.
  for (const currentSource of SORTED_SOURCES) {
    if (rows.length >= limit || (source && currentSource !== source) || (after && currentSource < after.source)) {
      continue;
    }
    let query = db.selectFrom("vehicle_identity_binding").selectAll().where("source", "=", currentSource);
    if (after?.source === currentSource) query = query.where("device_id", ">", after.deviceId);
    if (fleet !== undefined) query = query.where("fleet", "=", parseName(fleet));
    if (vin) query = query.where("vin", "in", [vin, vin.toUpperCase()]);
    if (search) query = query.where(buildSearchCondition(search));
    rows.push(...await query.orderBy("device_id").limit(limit - rows.length).execute());
  }
  return rows;
}

export const toDeviceKey = (row: Pick<BindingRow, "source" | "device_id">): DeviceKey => ({
  source: row.source,
  deviceId: row.device_id,
});

const PAGE_ROW_COUNT = 2000;

export async function* listBindingPages(db: IdentityConnection, filter: BindingFilter): AsyncGenerator<BindingRow[]> {
  if (filter.fleet) await resolveFleet(db, filter.fleet);
  let after: DeviceKey | undefined;
  while (true) {
    const rows = await listBindings(db, { ...filter, after, limit: PAGE_ROW_COUNT });
    if (rows.length > 0) yield rows;
    if (rows.length < PAGE_ROW_COUNT) return;
    after = toDeviceKey(rows[PAGE_ROW_COUNT - 1]);
  }
}

/** Returns the bindings that match `name`: a phone, device id, VIN or vehicle key. Throws if none matches. */
export async function resolveBindings(
  db: IdentityConnection,
  name: string,
  sourceFilter?: Source,
): Promise<BindingRow[]> {
  const prefixSource = SOURCES.find((source) => name.startsWith(`${getSourceSlug(source)}:`));
  const id = prefixSource ? name.slice(name.indexOf(":") + 1) : name;
  const source = sourceFilter ?? prefixSource;
  const baseQuery = db.selectFrom("vehicle_identity_binding").selectAll();
  const byId = await baseQuery.where("source", "in", SOURCES).where("device_id", "in", [id, phoneDeviceId(id)])
    .execute();
  const byVin = await baseQuery.where("vin", "=", id.toUpperCase()).execute();
  const unique = new Map([...byId, ...byVin].map((row) => [row.revision, row]));
  const rows = [...unique.values()].filter((row) => !source || row.source === source);
  if (rows.length > 0) return rows;
  throw new UserError(
    `No ${source ? `${source} ` : ""}device is enrolled as ${quoteText(name)}. Specify a phone or a VIN.`,
  );
}

export interface FleetSummary {
  fleet: string;
  bindings: number;
  vehicles: number;
}

/** Returns every fleet that ever existed, with its current counts. */
export function listFleets(db: IdentityConnection): Promise<FleetSummary[]> {
  const nowMs = Date.now();
  return db.selectFrom("vehicle_identity_fleet as f").orderBy("fleet").select([
    "fleet",
    sql<number>`(select count(*) from vehicle_identity_binding b where b.fleet = f.fleet)`.as("bindings"),
    sql<number>`(select count(*) from vehicle_identity_assignment a
      where a.fleet = f.fleet and from_ms <= ${nowMs} and to_ms > ${nowMs})`.as("vehicles"),
  ]).execute();
}

/** Returns the stored form of the fleet name `text`. Throws a UserError if no such fleet ever existed. */
export async function resolveFleet(db: IdentityConnection, text: string): Promise<string> {
  const fleet = parseName(text);
  if (!fleet || await isKnownFleet(db, fleet)) return fleet;
  throw new UserError(`No fleet is named ${quoteText(text)}. "vehicle-ctl vehicles fleets" lists the names.`);
}

/** The JSON form of a binding in commands and APIs. It omits the auth code hash. */
export function toBindingView(row: BindingRow, calendar: ZonedCalendar) {
  return {
    vehicle: vehicleKey(row.source, row.device_id, row.vin),
    source: row.source,
    device_id: row.device_id,
    phone: SOURCE_DEFINITIONS[row.source].deviceIdKind === "phone" ? row.device_id : null,
    vin: row.vin,
    plate: row.plate || null,
    fleet: row.fleet || null,
    terminal_id: row.terminal_id || null,
    profile: row.profile || null,
    has_auth_code: row.auth_code_hash !== "",
    auth_rotation: row.auth_rotation,
    clock_correction_ms: row.clock_correction_ms,
    adopt_until: getAdoptionDeadlineMs(row) > Date.now() ? calendar.format(row.adopt_until_ms) : null,
  };
}
