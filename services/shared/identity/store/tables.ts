import type { Kysely } from "kysely";
import type { Source } from "../../../../contracts/sources.ts";
import type { RuntimeContext } from "../../core/mod.ts";
import { type databaseSettings, openDatabase, type SqlDatabase } from "../../storage/sql/mod.ts";
import type { StoredPlatform } from "./binding.ts";
import { IDENTITY_MIGRATIONS } from "./migrations.ts";

export interface BindingRow {
  source: Source;
  device_id: string;
  /** Null instead of "", so that many rows without a VIN satisfy the unique key. */
  vin: string | null;
  /** Copies of the vehicle's plate and current fleet. */
  plate: string;
  fleet: string;
  terminal_id: string;
  profile: string;
  auth_code_hash: string;
  auth_rotation: number;
  clock_correction_ms: number;
  /** The adoption window's start and end, and the receive time of the code that closed it. Each is 0 if unset. */
  adopt_from_ms: number;
  adopt_until_ms: number;
  adopted_at_ms: number;
  /** Every written row gets the next revision, so readers can page through changes by this column alone. */
  revision: number;
}

/** A missing text value is "". */
export interface VehicleRow {
  /** The key of the vehicle's data: its VIN, or a key such as `jt808:13912345678`. */
  vehicle: string;
  vin: string | null;
  plate: string;
  plate_colour: string;
  model: string;
  /** The water volume of all hydrogen tanks, in litres. */
  tank_volume_l: number | null;
}

/** What the registrations of one JT808 device must match. The row outlives the binding, to preserve `epoch`. */
export interface TerminalPinRow {
  device_id: string;
  /** See terminal_pin.ts. */
  pin: string;
  pinned_at_ms: number;
  /** Incremented by a reset, a removal or a conflict. */
  epoch: number;
}

type PeriodColumns = { from_ms: number; to_ms: number };

/** Stored as JSON in the cache file. */
export interface IdentityVersion {
  revision: number;
  /** Random for each change. Distinguishes two databases, or a database and its backup, at the same revision. */
  stamp: string;
}

export interface IdentityTables {
  vehicle_identity_binding: BindingRow;
  /** Tombstones. They notify readers of a removal, and preserve `auth_rotation` in case the device is added again. */
  vehicle_identity_removal: Pick<BindingRow, "source" | "device_id" | "auth_rotation" | "revision">;
  /** One row. Writers lock it, so revisions become visible in order. */
  vehicle_identity_version: IdentityVersion & { id: number };
  vehicle_platform_account: { user_name: string; password_hash: string; fleet: string };
  /** The `view_` columns bound the period in which the `fleet` column of the vehicle's bindings is correct. */
  vehicle_identity_vehicle: VehicleRow & { view_from_ms: number; view_to_ms: number };
  vehicle_identity_installation: Pick<BindingRow, "source" | "device_id"> & PeriodColumns & { vehicle: string };
  vehicle_identity_assignment: PeriodColumns & { vehicle: string; fleet: string };
  /** Every fleet that ever had a vehicle or a platform account. Rows are never deleted. */
  vehicle_identity_fleet: { fleet: string };
  vehicle_identity_terminal_pin: TerminalPinRow;
}

export type IdentityConnection = Kysely<IdentityTables>;
export type IdentityDatabase = SqlDatabase<IdentityTables>;

export const openIdentityDatabase = (context: RuntimeContext<typeof databaseSettings>): IdentityDatabase =>
  openDatabase<IdentityTables>(context, "identity", IDENTITY_MIGRATIONS);

export const readIdentityVersion = (db: IdentityConnection): Promise<IdentityVersion> =>
  db.selectFrom("vehicle_identity_version").select(["revision", "stamp"]).executeTakeFirstOrThrow();

export const readPlatforms = (db: IdentityConnection): Promise<StoredPlatform[]> =>
  db.selectFrom("vehicle_platform_account").select(["user_name as user", "fleet", "password_hash as passwordHash"])
    .orderBy("user_name").execute();

/** Returns the end of the adoption window, or 0 once an adopted code has closed it. */
export const getAdoptionDeadlineMs = (row: BindingRow): number => row.adopted_at_ms ? 0 : row.adopt_until_ms;

export const NO_ADOPTION_WINDOW = { adopt_from_ms: 0, adopt_until_ms: 0, adopted_at_ms: 0 };

export const revokeAuthCodes = (row: BindingRow): BindingRow => (
  { ...row, auth_rotation: row.auth_rotation + 1, auth_code_hash: "", ...NO_ADOPTION_WINDOW }
);
