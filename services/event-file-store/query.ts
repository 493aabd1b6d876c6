// Reads a page of records from as few files as possible.
import { type Source, SOURCES } from "../../contracts/mod.ts";
import type { FileCatalog, StoredParquetFile } from "./catalog.ts";
import type { DuckDbConnection, SqlParameters } from "./duckdb.ts";
import { getFilePath } from "./layout.ts";
import { READ_FILES_SQL } from "./parquet.ts";
import { TIME_COLUMNS } from "./rows.ts";

export type RecordKey = [timeMs: number, eventId: string];

export interface RecordQuery {
  source?: Source;
  vehicle?: string;
  kind?: string;
  alarm?: string;
  fromMs?: number;
  /** Exclusive. */
  toMs?: number;
  after?: RecordKey;
  order: "asc" | "desc";
  limit: number;
}

/** A row's columns. Missing values are null, and times are Unix milliseconds. */
export type StoredRecord = Record<string, unknown> & { source: Source; event_id: string; event_time: number };

const MAX_TIME_MS = Date.UTC(9999, 0);
const FILES_PER_QUERY = { initial: 4, max: 64 };
const toTimestampSql = (parameter: string) => `epoch_ms($${parameter}::BIGINT)::TIMESTAMPTZ`;
const FILTERS = {
  vehicle: "vehicle = $vehicle",
  kind: "kind = $kind",
  alarm: "list_contains([each.key FOR each IN alarms], $alarm)",
};

function buildStatement(query: RecordQuery, fromMs: number, toMs: number): { sql: string; values: SqlParameters } {
  const { order, after, limit } = query;
  const conditions = [`event_time BETWEEN ${toTimestampSql("from")} AND ${toTimestampSql("to")}`];
  const values: SqlParameters = { from: BigInt(fromMs), to: BigInt(toMs), limit };
  for (const name of ["vehicle", "kind", "alarm"] as const) {
    if (!query[name]) continue;
    conditions.push(FILTERS[name]);
    values[name] = query[name];
  }
  if (after) {
    conditions.push(`(event_time != ${toTimestampSql("time")} OR event_id ${order === "asc" ? ">" : "<"} $id)`);
    Object.assign(values, { time: BigInt(after[0]), id: after[1] });
  }
  const direction = order === "asc" ? "ASC" : "DESC";
  const sql = `SELECT to_json(record)::VARCHAR AS json FROM (
    SELECT * REPLACE (${TIME_COLUMNS.map((name) => `epoch_ms(${name}) AS ${name}`).join(", ")}) FROM (
      FROM ${READ_FILES_SQL} WHERE ${
    conditions.join(" AND ")
  } ORDER BY event_time ${direction}, event_id ${direction} LIMIT $limit
    )) record`;
  return { sql, values };
}

/** Returns the inclusive time range that the query's page can cover. */
function getTimeRange({ fromMs = 0, toMs = MAX_TIME_MS, after, order }: RecordQuery): [number, number] {
  if (after && order === "asc") return [Math.max(fromMs, after[0]), toMs - 1];
  return [Math.max(fromMs, 0), Math.min(toMs - 1, after?.[0] ?? Infinity)];
}

export function listDaysToRead(catalog: FileCatalog, query: RecordQuery): string[] {
  const days = catalog.listDaysBetween(...getTimeRange(query));
  return query.order === "asc" ? days : days.reverse();
}

export async function findRecordsInDay(
  root: string,
  catalog: FileCatalog,
  duckDb: DuckDbConnection,
  day: string,
  query: RecordQuery,
) {
  const { limit } = query;
  const ascending = query.order === "asc";
  let [fromMs, toMs] = getTimeRange(query);
  const overlapsRange = ({ minMs, maxMs }: StoredParquetFile) => maxMs >= fromMs && minMs <= toMs;
  let files = (query.source ? [query.source] : SOURCES).flatMap((source) => catalog.listPartitionFiles({ source, day }))
    .filter(overlapsRange).sort((a, b) => ascending ? a.minMs - b.minMs : b.maxMs - a.maxMs);
  const compareRecords = (a: StoredRecord, b: StoredRecord) =>
    (ascending ? 1 : -1) * (a.event_time - b.event_time || (a.event_id < b.event_id ? -1 : 1));
  let records: StoredRecord[] = [];

  async function readFiles(source: Source, group: StoredParquetFile[]): Promise<void> {
    const { sql, values } = buildStatement(query, fromMs, toMs);
    const rows = await duckDb.query<{ json: string }>(sql, {
      ...values,
      files: group.map((file) => getFilePath(root, file)),
    });
    records = [...records, ...rows.map(({ json }) => Object.assign(JSON.parse(json), { source }))]
      .sort(compareRecords).slice(0, limit);
    // Once the page is full, records beyond its last time can be skipped.
    if (records.length < limit) return;
    if (ascending) toMs = records[limit - 1].event_time;
    else fromMs = records[limit - 1].event_time;
  }

  for (
    let groupSize = FILES_PER_QUERY.initial;
    files.length > 0;
    groupSize = Math.min(2 * groupSize, FILES_PER_QUERY.max)
  ) {
    for (const [source, group] of Map.groupBy(files.splice(0, groupSize), ({ source }) => source)) {
      await readFiles(source, group);
    }
    files = files.filter(overlapsRange);
  }
  return records;
}
