import { Buffer } from "node:buffer";
import { sql } from "kysely";
import type { SqlEngine } from "../shared/storage/sql/mod.ts";
import { getVehicleIndexedTable, type MetricQueryBuilder, type MetricRow } from "./table.ts";

export interface MileageQuery {
  metricKey: string;
  /** In ascending order. All vehicles when undefined. */
  vehicles?: readonly string[];
  /** Both bounds are inclusive. */
  fromDate?: string;
  toDate?: string;
  after?: [date: string, vehicle: string];
  descending?: boolean;
  limit: number;
}

/** Well below SQLite's limit of 32,766 parameters. */
const VEHICLES_PER_QUERY = 10_000;
/** About one page. Passing a complete fleet to the query of every page would take quadratic time. */
const VEHICLES_PER_SEEK = 1024;
/** Up to this many vehicles, sorting their rows is cheaper than scanning past the rows of other vehicles. */
const VEHICLE_INDEX_MAX_VEHICLES = 50;
/** SQLite allows 500 terms in a compound select. */
const SEEKS_PER_QUERY = 100;

/**
 * Returns rows ordered by date and vehicle. Uses two queries because each is an index seek on every engine, and a row
 * value comparison is not.
 */
export async function listDays(db: MetricQueryBuilder, engine: SqlEngine, query: MileageQuery): Promise<MetricRow[]> {
  const { vehicles, after, limit } = query;
  if (vehicles?.length === 0) return [];
  const rows = after ? await listCursorDay(db, engine, query, after) : [];
  if (rows.length === limit) return rows;
  return [...rows, ...await listFollowingDays(db, engine, { ...query, limit: limit - rows.length })];
}

const getSortDirection = ({ descending }: MileageQuery) => descending ? ["desc", "<"] as const : ["asc", ">"] as const;

function selectRows(db: MetricQueryBuilder, engine: SqlEngine, metricKey: string, vehicles: MileageQuery["vehicles"]) {
  const table = vehicles && vehicles.length <= VEHICLE_INDEX_MAX_VEHICLES
    ? getVehicleIndexedTable(engine)
    : sql`vehicle_stat_metric`;
  return db.selectFrom(sql<MetricRow>`(select * from ${table})`.as("metric")).selectAll()
    .where("metric_key", "=", metricKey).where("quality", "!=", "excluded").$if(
      vehicles !== undefined,
      (rows) => rows.where("vehicle", "in", vehicles!),
    );
}

function* splitVehicles(
  { vehicles, descending }: MileageQuery,
  size: number,
  from?: string,
): Generator<MileageQuery["vehicles"]> {
  if (!vehicles || vehicles.length <= size) return yield vehicles;
  const chunkCount = Math.ceil(vehicles.length / size);
  for (let step = 0; step < chunkCount; step++) {
    const start = size * (descending ? chunkCount - 1 - step : step);
    const end = Math.min(start + size, vehicles.length);
    const isBeforeCursor = from !== undefined && (descending ? vehicles[start] > from : vehicles[end - 1] < from);
    if (!isBeforeCursor) yield vehicles.slice(start, end);
  }
}

async function listCursorDay(
  db: MetricQueryBuilder,
  engine: SqlEngine,
  query: MileageQuery,
  [date, vehicle]: [string, string],
) {
  const [order, operator] = getSortDirection(query);
  const rows: MetricRow[] = [];
  for (const vehicles of splitVehicles(query, VEHICLES_PER_SEEK, vehicle)) {
    const remainingRows = selectRows(db, engine, query.metricKey, vehicles).where("stat_date", "=", date).where(
      "vehicle",
      operator,
      vehicle,
    );
    rows.push(...await remainingRows.orderBy("vehicle", order).limit(query.limit - rows.length).execute());
    if (rows.length === query.limit) break;
  }
  return rows;
}

async function listFollowingDays(db: MetricQueryBuilder, engine: SqlEngine, query: MileageQuery): Promise<MetricRow[]> {
  const { fromDate, toDate, after, descending, limit } = query;
  const [order, operator] = getSortDirection(query);
  const rows: MetricRow[] = [];
  for (const vehicles of splitVehicles(query, VEHICLES_PER_QUERY)) {
    let days = selectRows(db, engine, query.metricKey, vehicles).orderBy("stat_date", order);
    // With one vehicle, this clause would make MariaDB sort all of its days.
    if (vehicles?.length !== 1) days = days.orderBy("vehicle", order);
    // The cursor replaces the nearer bound, because a query planner seeks by only one of them.
    if (after) days = days.where("stat_date", operator, after[0]);
    if (fromDate !== undefined && (!after || descending)) days = days.where("stat_date", ">=", fromDate);
    if (toDate !== undefined && (!after || !descending)) days = days.where("stat_date", "<=", toDate);
    rows.push(...await days.limit(limit).execute());
  }
  // The chunks were read in vehicle order, and the sort is stable.
  const compareByDate = (a: MetricRow, b: MetricRow) => +(a.stat_date > b.stat_date) - +(a.stat_date < b.stat_date);
  return rows.sort((a, b) => descending ? compareByDate(b, a) : compareByDate(a, b)).slice(0, limit);
}

/** Returns the rows of the first `limit` vehicle-days that have a row under any of `metricKeys`, in that key order. */
export async function listVehicleDays(
  list: (query: MileageQuery) => Promise<MetricRow[]>,
  metricKeys: readonly string[],
  query: Omit<MileageQuery, "metricKey">,
): Promise<MetricRow[][]> {
  const rows: MetricRow[] = [];
  for (const metricKey of metricKeys) rows.push(...await list({ ...query, metricKey }));
  // The databases order text by its UTF-8 bytes, and JavaScript by UTF-16 code units.
  const days = [...Map.groupBy(rows, (row) => row.stat_date + row.vehicle)]
    .map(([key, rows]) => ({ key: Buffer.from(key), rows }))
    .sort((a, b) => (query.descending ? -1 : 1) * Buffer.compare(a.key, b.key));
  return days.slice(0, query.limit).map(({ rows }) => rows);
}

export type RowKey = Pick<MetricRow, "metric_key" | "stat_date" | "vehicle">;

/** For each of `keys`, finds the latest earlier row with readings of the same metric and vehicle. */
export async function findPreviousRows(
  db: MetricQueryBuilder,
  engine: SqlEngine,
  keys: readonly RowKey[],
): Promise<(MetricRow | undefined)[]> {
  const previousRows = new Map<RowKey, MetricRow | undefined>();
  // Most vehicles have a row on the day before, and one query for all of those is much cheaper than a seek for each.
  for (const group of Map.groupBy(keys, (key) => key.stat_date + key.metric_key).values()) {
    if (group.length === 1) continue;
    const date = Temporal.PlainDate.from(group[0].stat_date).subtract({ days: 1 }).toString();
    const rows = await selectRows(db, engine, group[0].metric_key, group.map(({ vehicle }) => vehicle))
      .where("stat_date", "=", date).execute();
    const rowsByVehicle = new Map(rows.map((row) => [row.vehicle, row]));
    for (const key of group) previousRows.set(key, rowsByVehicle.get(key.vehicle));
  }
  const remainingKeys = keys.filter((key) => !previousRows.get(key));
  (await seekPreviousRows(db, engine, remainingKeys)).forEach((row, index) =>
    previousRows.set(remainingKeys[index], row)
  );
  return keys.map((key) => previousRows.get(key));
}

async function seekPreviousRows(
  db: MetricQueryBuilder,
  engine: SqlEngine,
  keys: readonly RowKey[],
): Promise<(MetricRow | undefined)[]> {
  const previousRows = new Array<MetricRow | undefined>(keys.length).fill(undefined);
  for (let start = 0; start < keys.length; start += SEEKS_PER_QUERY) {
    const seeks = keys.slice(start, start + SEEKS_PER_QUERY).map(({ metric_key, stat_date, vehicle }, index) =>
      sql`select ${sql.lit(index)} as key_index, previous.* from (select * from ${getVehicleIndexedTable(engine)}
        where vehicle = ${vehicle} and metric_key = ${metric_key} and stat_date < ${stat_date} and quality != 'excluded'
        order by stat_date desc limit 1) as previous`
    );
    const { rows } = await sql<MetricRow & { key_index: number }>`${sql.join(seeks, sql` union all `)}`.execute(db);
    for (const row of rows) previousRows[start + row.key_index] = row;
  }
  return previousRows;
}
