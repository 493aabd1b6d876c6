import { hash } from "node:crypto";
import { runMigrations } from "../../shared/storage/sql/mod.ts";
import type { TdengineExecutor } from "../../shared/storage/tdengine/mod.ts";
import type { HistoryContext } from "../settings.ts";
import { createRowCodec, type RowCodec } from "../store/row_codec.ts";
import {
  type ColumnDefinitions,
  COMMON_COLUMNS,
  defineTextColumn,
  HISTORY_TABLES,
  NULLABLE_DOUBLE_COLUMN,
  type TableName,
} from "../store/tables.ts";
import { DURABLE_WAL_OPTIONS, readDatabaseOptions } from "./database_options.ts";

export const PART_BYTES = 48_000;
export const FIELD_KEY_TAG = defineTextColumn(256);
const VEHICLE_TAG = "`vehicle` VARCHAR(768)";

export interface Supertable {
  prefix: string;
  columns: ColumnDefinitions;
  codec: RowCodec;
}

const defineSupertable = (prefix: string, columns: ColumnDefinitions): Supertable => ({
  prefix,
  columns,
  codec: createRowCodec(columns),
});

export const SUPERTABLES: Record<TableName, Supertable> = {
  locations: defineSupertable("lo", HISTORY_TABLES.locations),
  raw_frames: defineSupertable("rf", HISTORY_TABLES.raw_frames),
  media: defineSupertable("me", HISTORY_TABLES.media),
  // A row per value and a subtable per key, so that plain SQL can aggregate them.
  telemetry_fields: defineSupertable("tf", {
    ...COMMON_COLUMNS,
    time_trusted: HISTORY_TABLES.telemetry_fields.time_trusted,
    num_value: NULLABLE_DOUBLE_COLUMN,
    json_value: defineTextColumn(8000),
  }),
};

/** The name is a hash, which keeps device-supplied text out of identifiers and distinguishes keys by case. */
export function getSubtableName(table: TableName, vehicle: string, field?: string): string {
  return `${SUPERTABLES[table].prefix}_${hash("sha256", JSON.stringify([vehicle, field])).slice(0, 32)}`;
}

/**
 * `null_columns` has one bit per null column, counted from `source`. On TDengine 3.3.5.8, a NULL that overwrites a
 * value on disk reads as 0 or '' after the files are merged, which would position a vehicle at 0, 0.
 */
export const getNullBit = (columnIndex: number): number => 1 << columnIndex;

/** The parts table stores complete rows that exceed a column's capacity. A part key is the row key plus 10 bits. */
export const getPartsTableName = (subtable: string): string => `p_${subtable}`;
export const PARTS_MAX = 1024;
export const getPartKey = (rowKey: number, index: number): bigint => BigInt(rowKey) * BigInt(PARTS_MAX) + BigInt(index);

function buildCreateStatements(database: string): string[] {
  // The second key is a BIGINT because a VARCHAR key returns duplicate rows while they are partially flushed.
  const buildCreateStable = (name: string, columns: string, tags: string) =>
    `CREATE STABLE IF NOT EXISTS ${database}.${name} (ts TIMESTAMP, row_key BIGINT PRIMARY KEY, ${columns}) TAGS (${tags})`;
  const supertables = Object.entries(SUPERTABLES).map(([name, { columns }]) => {
    const columnDefinitions = Object.entries(columns)
      .map(([column, { type, widthBytes }]) => `\`${column}\` ${type}${widthBytes ? `(${widthBytes})` : ""}`);
    const fieldTag = name === "telemetry_fields" ? `, field_key VARCHAR(${FIELD_KEY_TAG.widthBytes})` : "";
    return buildCreateStable(
      name,
      `${columnDefinitions.join(", ")}, null_columns INT, parts_bytes INT, withdrawn BOOL`,
      VEHICLE_TAG + fieldTag,
    );
  });
  return [...supertables, buildCreateStable("row_parts", `part VARBINARY(${PART_BYTES})`, VEHICLE_TAG)];
}

/** Each migration returns idempotent statements. Their count is the format version: only append to this list. */
const MIGRATIONS: ((database: string) => string[])[] = [buildCreateStatements];

/** Returns the database name quoted for use in statements. */
export const getQuotedDatabaseName = ({ settings }: HistoryContext): string => `\`${settings.TDENGINE_DATABASE}\``;

/** Creates the missing database and tables. Every step is idempotent, so nodes can start concurrently. */
export async function ensureSchema(execute: TdengineExecutor, context: HistoryContext): Promise<void> {
  const { HISTORY_RETENTION_DAYS: keepDays, TDENGINE_VGROUPS, TDENGINE_REPLICAS, TDENGINE_DATABASE } = context.settings;
  const database = getQuotedDatabaseName(context);
  // A user without the privilege to create databases can still use an existing one.
  if (await readDatabaseOptions(execute, TDENGINE_DATABASE) === undefined) {
    await execute(
      `CREATE DATABASE IF NOT EXISTS ${database} PRECISION 'ms' KEEP ${keepDays}d ` +
        `DURATION ${Math.min(10, Math.floor(keepDays / 3))}d VGROUPS ${TDENGINE_VGROUPS} ` +
        `REPLICA ${TDENGINE_REPLICAS} ${DURABLE_WAL_OPTIONS}`,
    );
  }
  // The version is stored as a tag, because a row would expire.
  const versions = `${database}.schema_versions`;
  await execute(`CREATE STABLE IF NOT EXISTS ${versions} (ts TIMESTAMP, unused BOOL) TAGS (schema_version INT)`);
  const storedVersions = await execute(`SELECT TAGS schema_version FROM ${versions}`);
  await runMigrations({
    storeName: `The TDengine database ${TDENGINE_DATABASE}`,
    storedVersion: Math.max(0, ...storedVersions.flat().map(Number)),
    reapplyAll: true,
    async applyMigration(buildStatements) {
      for (const statement of buildStatements(database)) await execute(statement);
    },
    saveVersion: (version) =>
      execute(`CREATE TABLE IF NOT EXISTS ${database}.schema_v${version} USING ${versions} TAGS (${version})`),
  }, MIGRATIONS);
}
