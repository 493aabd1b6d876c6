import { type Kysely, type Selectable, sql } from "kysely";
import type { RuntimeContext } from "../shared/core/mod.ts";
import {
  type databaseSettings,
  openDatabase,
  type SqlDatabase,
  type SqlEngine,
  type SqlMigration,
} from "../shared/storage/sql/mod.ts";
import { NO_CLOCK_EVIDENCE } from "./clock_faults.ts";
import type { DayState } from "./evaluation.ts";
import { type Exclusion, mergeProfiles } from "./profile.ts";
import { decodeProfiles } from "./profile_codec.ts";

/** The MySQL driver returns a decimal as a string. */
type Decimal = string | number;
export const READING_KINDS = ["min", "max", "first", "last"] as const;
type ReadingKind = typeof READING_KINDS[number];

interface MetricTable
  extends Record<`${ReadingKind}_total_mileage_km`, Decimal | null>, Record<`${ReadingKind}_time_ms`, number | null> {
  metric_key: string;
  stat_date: string;
  vehicle: string;
  metric_value: Decimal | null;
  calculation_method: string;
  /** "excluded" means that the row has exclusions and no other readings. */
  quality: "ok" | "suspect" | "settled" | "excluded";
  estimated_km: Decimal | null;
  /** Null on a settlement, and on a row that release 0.1.0 stored. */
  profile: Uint8Array | null;
  /** A JSON array of `Exclusion`, or null. */
  exclusions: string | null;
  settlement_reason: string | null;
}

interface Tables {
  vehicle_stat_metric: MetricTable;
  /** Has one row once retention has removed a date. */
  vehicle_mileage_coverage: { id: 1; whole_from: string };
}

export type MetricRow = Selectable<MetricTable>;
export type MetricQueryBuilder = Kysely<Tables>;
export type MetricDatabase = SqlDatabase<Tables>;

// The date precedes the vehicle in the primary key, so that today's rows share pages.
const createTable: SqlMigration = async (db, engine) => {
  const readings = ["min", "max", "first", "last"]
    .map((kind) => `${kind}_total_mileage_km decimal(12, 3), ${kind}_time_ms bigint`);
  const table = `create table if not exists vehicle_stat_metric (
    metric_key varchar(64) not null, stat_date date not null, vehicle varchar(128) not null,
    metric_value decimal(18, 3), calculation_method varchar(64) not null, quality varchar(16) not null,
    ${readings.join(", ")}, primary key (metric_key, stat_date, vehicle)`;
  const vehicleIndexColumns = "(vehicle, metric_key, stat_date)";
  // A binary collation compares as SQLite does. MySQL 8 has no "create index if not exists", so its key is inline.
  const statements = engine === "mysql"
    ? [
      `${table}, key by_vehicle ${vehicleIndexColumns}) engine = InnoDB default character set utf8mb4 collate utf8mb4_bin`,
    ]
    : [`${table}) without rowid`, `create index by_vehicle on vehicle_stat_metric ${vehicleIndexColumns}`];
  for (const statement of statements) await sql.raw(statement).execute(db);
};

const addProfileColumns: SqlMigration = async (db, engine) => {
  const columns = [
    "estimated_km decimal(18, 3)",
    "profile mediumblob",
    "exclusions mediumtext",
    "settlement_reason text",
  ]
    .map((column) => `add column ${column}`);
  for (const change of engine === "mysql" ? [columns.join(", ")] : columns) {
    await sql.raw(`alter table vehicle_stat_metric ${change}`).execute(db).catch((error) => {
      if (error.code !== "ER_DUP_FIELDNAME") throw error;
    });
  }
};

const createCoverageTable: SqlMigration = (db) =>
  sql`create table if not exists vehicle_mileage_coverage (id integer not null primary key, whole_from date not null)`
    .execute(db);

/**
 * Every batch rewrites the pages of today's rows, about 4 MB for 10,000 vehicles. SQLite's defaults would read them
 * from the file each time, and copy them from the WAL after each batch.
 */
const SQLITE_PRAGMAS = ["cache_size = -32768", "wal_autocheckpoint = 8000"];

export function openMetricDatabase(context: RuntimeContext<typeof databaseSettings>): MetricDatabase {
  const database = openDatabase<Tables>(context, "metrics", [createTable, addProfileColumns, createCoverageTable]);
  let isConfigured = database.engine !== "sqlite";
  return {
    ...database,
    async ready() {
      const db = await database.ready();
      if (!isConfigured) { for (const pragma of SQLITE_PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(db); }
      isConfigured = true;
      return db;
    },
  };
}

/** Returns the table with an index hint, for queries on few vehicles. Without it, a planner may scan all vehicles. */
export const getVehicleIndexedTable = (engine: SqlEngine) =>
  sql.raw(`vehicle_stat_metric ${engine === "mysql" ? "force index (by_vehicle)" : "indexed by by_vehicle"}`);

export const readExclusions = (row: MetricRow): Exclusion[] => JSON.parse(row.exclusions ?? "[]");

/** `row` must not be a settlement. */
export function readDayState(row: MetricRow): DayState {
  const exclusions = readExclusions(row);
  if (row.profile) return { profiles: decodeProfiles(row.profile), exclusions };
  const readings = READING_KINDS.map((kind) => ({
    km: Number(row[`${kind}_total_mileage_km`]),
    timeMs: row[`${kind}_time_ms`]!,
  }));
  return { profiles: mergeProfiles([{ deviceId: null, readings, clock: NO_CLOCK_EVIDENCE }], exclusions), exclusions };
}
