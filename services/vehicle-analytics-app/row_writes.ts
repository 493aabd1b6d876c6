// The SQL of the write path. It is built as text, because the query builder would cost more than the merge.
import { CompiledQuery } from "kysely";
import type { OdometerReading } from "../shared/domain/mod.ts";
import type { SqlEngine } from "../shared/storage/sql/mod.ts";
import type { DayKey } from "./day.ts";
import type { DayFigures, DayState } from "./evaluation.ts";
import { MILEAGE_METRICS } from "./metric_keys.ts";
import { encodeProfiles } from "./profile_codec.ts";
import { type MetricQueryBuilder, type MetricRow, READING_KINDS } from "./table.ts";

/** The rows of one source and date. */
export interface RowGroup extends Omit<DayKey, "vehicle"> {
  db: MetricQueryBuilder;
  engine: SqlEngine;
}

export interface EvaluatedDay {
  vehicle: string;
  state: DayState;
  figures: DayFigures | undefined;
}

/** A day that remains `ok`, and whose new last reading is also its highest. */
export interface AppendedDay {
  vehicle: string;
  last: OdometerReading;
  profile: Uint8Array;
  /** The length of the end of `profile` that the stored one also ends with. */
  unchangedByteCount: number;
}

/** `ok_max_km` is the highest reading if the day is `ok` and has no exclusions, and null otherwise. */
export type RowHead = Pick<MetricRow, "vehicle" | "profile"> & { ok_max_km: MetricRow["metric_value"] };

/** SQLite prepares one statement per row count, and the cache holds 64. A full MySQL statement has under 1 MB. */
const STATEMENT_MAX_ROWS: Record<SqlEngine, number> = { sqlite: 128, mysql: 1000 };

const VALUE_COLUMNS = [
  ...["metric_value", "quality", "estimated_km", "profile", "exclusions"],
  ...READING_KINDS.flatMap((kind) => [`${kind}_total_mileage_km`, `${kind}_time_ms`]),
];

/** On SQLite the transaction has already locked the database file. */
export const getLockClause = (engine: SqlEngine): string => engine === "mysql" ? "for update" : "";

/** Splits `items` into statements. On SQLite their sizes are powers of two, so that few distinct ones are prepared. */
function* splitIntoStatements<Item>(engine: SqlEngine, items: readonly Item[]): Generator<Item[]> {
  let size = STATEMENT_MAX_ROWS[engine];
  for (let start = 0; start < items.length; start += size) {
    while (engine === "sqlite" && size > items.length - start) size /= 2;
    yield items.slice(start, start + size);
  }
}

const repeatPlaceholder = (placeholder: string, count: number) => placeholder + `, ${placeholder}`.repeat(count - 1);

async function lockColumns<Row extends { vehicle: string }>(group: RowGroup, columns: string, vehicles: string[]) {
  const rows = new Map<string, Row>();
  for (const chunk of splitIntoStatements(group.engine, vehicles)) {
    const text = `select ${columns} from vehicle_stat_metric ${group.engine === "mysql" ? "force index (primary)" : ""}
      where metric_key = ? and stat_date = ? and vehicle in (${repeatPlaceholder("?", chunk.length)})
      ${getLockClause(group.engine)}`;
    const query = CompiledQuery.raw(text, [MILEAGE_METRICS[group.source].key, group.date, ...chunk]);
    for (const row of (await group.db.executeQuery<Row>(query)).rows) rows.set(toRowKey(group, row.vehicle), row);
  }
  return (vehicle: string) => rows.get(toRowKey(group, vehicle));
}

/** MySQL's collation ignores trailing spaces, so such keys select the same row. */
const toRowKey = ({ engine }: RowGroup, vehicle: string) =>
  engine === "mysql" && vehicle.endsWith(" ") ? vehicle.replace(/ +$/, "") : vehicle;

/** Locks the existing rows of `vehicles`, and returns a function that looks one up. */
export const lockRows = (group: RowGroup, vehicles: string[]) => lockColumns<MetricRow>(group, "*", vehicles);

/** Like `lockRows`, but reads only the columns that an append needs. */
export const lockRowHeads = (group: RowGroup, vehicles: string[]) =>
  lockColumns<RowHead>(
    group,
    "vehicle, profile, case when quality = 'ok' and exclusions is null then max_total_mileage_km end as ok_max_km",
    vehicles,
  );

async function insertRows<Item>(
  { db, engine, source, date }: RowGroup,
  items: readonly Item[],
  statement: { columns: string; placeholders: string; assignments?: string },
  pushValues: (values: unknown[], item: Item) => void,
): Promise<void> {
  const { key, method } = MILEAGE_METRICS[source];
  const placeholder = `('${key}', '${method}', ?, ${statement.placeholders})`;
  const onConflict = engine === "mysql" ? "on duplicate key update" : "on conflict do update set";
  for (const chunk of splitIntoStatements(engine, items)) {
    const values: unknown[] = [];
    for (const item of chunk) {
      values.push(date);
      pushValues(values, item);
    }
    const text = `insert into vehicle_stat_metric (metric_key, calculation_method, stat_date, ${statement.columns})
      values ${repeatPlaceholder(placeholder, chunk.length)}
      ${statement.assignments ? `${onConflict} ${statement.assignments}` : ""}`;
    await db.executeQuery(CompiledQuery.raw(text, values));
  }
}

const getIncomingColumn = (engine: SqlEngine, column: string) =>
  engine === "mysql" ? `values(${column})` : `excluded.${column}`;

const buildAssignments = (engine: SqlEngine, columns: string[]) =>
  columns.map((column) => `${column} = ${getIncomingColumn(engine, column)}`).join(", ");

/**
 * Writes complete rows. "update" needs the rows' locks. "insert" fails with a duplicate key error if another writer has
 * created one of the rows, so that its readings are not overwritten.
 */
export function writeDays(group: RowGroup, mode: "insert" | "update", days: readonly EvaluatedDay[]): Promise<void> {
  const statement = {
    columns: `vehicle, ${VALUE_COLUMNS.join(", ")}`,
    placeholders: repeatPlaceholder("?", VALUE_COLUMNS.length + 1),
    assignments: mode === "update" ? buildAssignments(group.engine, VALUE_COLUMNS) : undefined,
  };
  return insertRows(group, days, statement, (values, { vehicle, state, figures }) => {
    const quality = !figures ? "excluded" : figures.suspectReason ? "suspect" : "ok";
    values.push(vehicle, figures?.km ?? null, quality, figures?.estimatedKm ?? null, encodeProfiles(state.profiles));
    values.push(state.exclusions.length > 0 ? JSON.stringify(state.exclusions) : null);
    for (const kind of READING_KINDS) values.push(figures?.[kind].km ?? null, figures?.[kind].timeMs ?? null);
  });
}

/**
 * Updates locked rows. An upsert is the only multi-row update that both engines have. MySQL receives only the changed
 * start of each profile, and the length of the remainder in the otherwise unused `first_time_ms`.
 */
export function writeAppendedDays(group: RowGroup, days: readonly AppendedDay[]): Promise<void> {
  const isMysql = group.engine === "mysql";
  const columns = ["last_total_mileage_km", "last_time_ms", "profile", ...isMysql ? ["first_time_ms"] : []];
  const [km, timeMs, profile, unchangedByteCount] = columns.map((column) => getIncomingColumn(group.engine, column));
  const statement = {
    columns: `quality, vehicle, ${columns.join(", ")}`,
    placeholders: `'ok', ${repeatPlaceholder("?", columns.length + 1)}`,
    // SQLite stores a decimal as the nearest double. Rounding to the metre makes the difference exact.
    assignments: `last_total_mileage_km = ${km}, last_time_ms = ${timeMs},
      max_total_mileage_km = ${km}, max_time_ms = ${timeMs}, metric_value = round(${km} - min_total_mileage_km, 3),
      profile = ${isMysql ? `concat(${profile}, right(profile, ${unchangedByteCount}))` : profile}`,
  };
  return insertRows(group, days, statement, (values, day) => {
    values.push(day.vehicle, day.last.km, day.last.timeMs);
    if (!isMysql) values.push(day.profile);
    else values.push(day.profile.subarray(0, day.profile.length - day.unchangedByteCount), day.unchangedByteCount);
  });
}
