import type { Source, TelemetryValues } from "../../../contracts/mod.ts";

export interface ColumnDefinition<Value = unknown> {
  type: "DOUBLE" | "BIGINT" | "BOOL" | "VARCHAR" | "VARBINARY";
  /** The column width on TDengine. A longer value is still stored completely: see tdengine/writer.ts. */
  widthBytes?: number;
  /** Stored outside the row's JSON, which avoids escaping. */
  isLarge?: boolean;
  /** Phantom member that carries the value type. It is never set. */
  value?: Value;
}

export type ColumnDefinitions = Record<string, ColumnDefinition>;

export const defineTextColumn = <Value = string>(widthBytes: number): ColumnDefinition<Value> => ({
  type: "VARCHAR",
  widthBytes,
});
export const NULLABLE_DOUBLE_COLUMN: ColumnDefinition<number | null> = { type: "DOUBLE" };
const defineIntegerColumn = <Value = number>(): ColumnDefinition<Value> => ({ type: "BIGINT" });
const defineBooleanColumn = <Value = boolean>(): ColumnDefinition<Value> => ({ type: "BOOL" });

/** Columns of every table. A retraction matches rows by the first three. */
export const COMMON_COLUMNS = {
  source: defineTextColumn<Source>(16),
  device_id: defineTextColumn(256),
  ingest_time_ms: defineIntegerColumn(),
  raw_id: defineTextColumn(256),
};

/** The telemetry keys that are columns of `locations`, under their own names. */
export const READING_COLUMNS = {
  latitude: NULLABLE_DOUBLE_COLUMN,
  longitude: NULLABLE_DOUBLE_COLUMN,
  position_valid: defineBooleanColumn<boolean | null>(),
  altitude_m: NULLABLE_DOUBLE_COLUMN,
  speed_kmh: NULLABLE_DOUBLE_COLUMN,
  direction_deg: NULLABLE_DOUBLE_COLUMN,
  total_mileage_km: NULLABLE_DOUBLE_COLUMN,
  soc_percent: NULLABLE_DOUBLE_COLUMN,
  hydrogen_remaining_percent: NULLABLE_DOUBLE_COLUMN,
  hydrogen_consumption_kg_per_100km: NULLABLE_DOUBLE_COLUMN,
  hydrogen_max_pressure_mpa: NULLABLE_DOUBLE_COLUMN,
  hydrogen_max_temperature_c: NULLABLE_DOUBLE_COLUMN,
  hydrogen_max_concentration_mg_per_kg: NULLABLE_DOUBLE_COLUMN,
  hydrogen_max_concentration_ppm: NULLABLE_DOUBLE_COLUMN,
};

// The order of tables and of columns is part of the stored format.
export const HISTORY_TABLES = {
  locations: {
    ...COMMON_COLUMNS,
    event_id: defineTextColumn(64),
    raw_uri: defineTextColumn(256),
    time_trusted: defineBooleanColumn(),
    claimed_time_ms: defineIntegerColumn<number | null>(),
    backfill: defineBooleanColumn(),
    ...READING_COLUMNS,
    /** The raised alarms as JSON, or null if there are none. */
    alarms: defineTextColumn<string | null>(4000),
    /** Hash of the alarm keys and levels, 0 for no alarms, and null if the report has no alarm information. */
    alarm_state: defineIntegerColumn<number | null>(),
  },
  raw_frames: {
    ...COMMON_COLUMNS,
    raw_uri: defineTextColumn(256),
    trace_id: defineTextColumn(64),
    message_id: defineTextColumn(64),
    peer: defineTextColumn(256),
    caller: defineTextColumn(256),
    error_code: defineTextColumn(64),
    downlink: defineBooleanColumn(),
    redacted: defineBooleanColumn(),
    wire: { type: "VARBINARY", widthBytes: 16_000, isLarge: true } as ColumnDefinition<Uint8Array>,
    payload_json: { ...defineTextColumn(30_000), isLarge: true },
  },
  media: {
    ...COMMON_COLUMNS,
    /** A MediaInfo as JSON. */
    info: defineTextColumn(1000),
  },
  telemetry_fields: {
    ...COMMON_COLUMNS,
    time_trusted: defineBooleanColumn(),
    fields: defineTextColumn<TelemetryValues>(0),
  },
};

export type TableName = keyof typeof HISTORY_TABLES;

/** Rows are ordered by time, then key. For rows with the same vehicle, time and key, the last write wins. */
export type RowPosition = { timeMs: number; key: number };

export type TableRow<Definitions extends ColumnDefinitions> =
  & RowPosition
  & { vehicle: string }
  & { [Name in keyof Definitions]: Definitions[Name] extends ColumnDefinition<infer Value> ? Value : never };

export type HistoryRows = { [Table in TableName]: TableRow<typeof HISTORY_TABLES[Table]> };
export type AnyHistoryRow = TableRow<typeof COMMON_COLUMNS> & Record<string, unknown>;

export const comparePositions = (a: RowPosition, b: RowPosition): number => a.timeMs - b.timeMs || a.key - b.key;

/** The tables that are derived from the raw topics. The others come from the event topics. */
export const isRawTable = (table: TableName): boolean => table === "raw_frames" || table === "media";

export const TABLE_NAMES = Object.keys(HISTORY_TABLES) as TableName[];

/** Returns the stored form of a vehicle key: the key with JSON string escaping applied. */
export const toVehicleTag = (vehicle: string): string => JSON.stringify(vehicle).slice(1, -1);
export const parseVehicleTag = (tag: string): string => JSON.parse(`"${tag}"`);
