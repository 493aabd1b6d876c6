// SQL statements that write and inspect Parquet files. All variable values are bound parameters.
import { join } from "node:path";
import type { Envelope, Retraction } from "../../contracts/mod.ts";
import type { RowStatistics } from "./catalog.ts";
import type { DuckDbConnection, SqlParameters } from "./duckdb.ts";
import { EVENT_FORMAT_VERSION } from "./layout.ts";
import { EVENT_COLUMNS, type EventRow, type EventRowId, ROW_KEY_SQL, TIME_COLUMNS } from "./rows.ts";

/** Uses union_by_name because files written before a telemetry key was added lack its column. */
export const READ_FILES_SQL = "read_parquet($files, union_by_name = true, hive_partitioning = false)";

const buildJsonTableSql = (parameter: string, columns: Record<string, string>) => {
  const columnList = Object.entries(columns).map(([name, type]) => `"${name}": '${type}'`).join(", ");
  return `read_json($${parameter}, format = 'newline_delimited', hive_partitioning = false, columns = {${columnList}})`;
};

const NEW_ROWS_SQL = `
  SELECT * REPLACE (${TIME_COLUMNS.map((name) => `epoch_ms(${name})::TIMESTAMPTZ AS ${name}`).join(", ")})
  FROM ${
  buildJsonTableSql("rows", { ...EVENT_COLUMNS, ...Object.fromEntries(TIME_COLUMNS.map((name) => [name, "BIGINT"])) })
}`;

const IDS_SQL = buildJsonTableSql("ids", { id_ms: "BIGINT", id_key: "VARCHAR" });
const RETRACTED_RANGES_SQL = buildJsonTableSql("spans", {
  of_vehicle: "VARCHAR",
  of_device: "VARCHAR",
  from_ms: "BIGINT",
  to_ms: "BIGINT",
});
const ID_COLUMNS_SQL = `epoch_ms(event_time)::DOUBLE AS timeMs, ${ROW_KEY_SQL} AS key`;

export function createParquetOperations(duckDb: DuckDbConnection, workDirectory: string) {
  /** Passes rows to DuckDB as a JSON Lines file, which is much faster than one native call per value. */
  function writeJsonLines(name: string, lines: string[]): string {
    const path = join(workDirectory, `${name}.jsonl`);
    Deno.writeTextFileSync(path, lines.join("\n"));
    return path;
  }

  const copyToFile = (select: string, values: SqlParameters, outputPath: string) =>
    duckDb.query(
      `COPY (${select}) TO $to (FORMAT parquet, COMPRESSION zstd, ROW_GROUP_SIZE 16384, ROW_GROUP_SIZE_BYTES '48MB',
        USE_TMP_FILE false, KV_METADATA {vehicle_ingest_format: '${EVENT_FORMAT_VERSION}'})`,
      { ...values, to: outputPath },
    );

  return {
    write: (rows: EventRow[], outputPath: string) =>
      copyToFile(NEW_ROWS_SQL, { rows: writeJsonLines("rows", rows.map(({ json }) => json)) }, outputPath),
    /** Merges without sorting, because a sort would hold all cell voltages of the file in memory. */
    merge: (files: string[], outputPath: string) => copyToFile(`FROM ${READ_FILES_SQL}`, { files }, outputPath),
    copyWithout(file: string, excludedIds: EventRowId[], outputPath: string) {
      const ids = writeJsonLines(
        "ids",
        excludedIds.map(({ timeMs, key }) => JSON.stringify({ id_ms: timeMs, id_key: key })),
      );
      const select =
        `FROM ${READ_FILES_SQL} ANTI JOIN ${IDS_SQL} ON id_ms = epoch_ms(event_time) AND id_key = ${ROW_KEY_SQL}`;
      return copyToFile(select, { files: [file], ids }, outputPath);
    },
    readRowIds: (file: string) =>
      duckDb.query<EventRowId>(`SELECT ${ID_COLUMNS_SQL} FROM ${READ_FILES_SQL}`, { files: [file] }),
    /** Excludes session changes: they are not derived from frames, so a replay would not restore another gateway's. */
    findRetractedRows(file: string, retractions: Envelope<Retraction>[]): Promise<EventRowId[]> {
      const lines = retractions.map(({ vehicle, deviceId, body }) =>
        JSON.stringify({
          of_vehicle: vehicle,
          of_device: deviceId.toWellFormed(),
          from_ms: Math.max(body.fromIngestTimeMs, 0),
          to_ms: Math.min(body.toIngestTimeMs, Number.MAX_SAFE_INTEGER),
        })
      );
      return duckDb.query(
        `SELECT ${ID_COLUMNS_SQL} FROM ${READ_FILES_SQL} SEMI JOIN ${RETRACTED_RANGES_SQL} ON of_vehicle = vehicle AND of_device = device_id
          AND epoch_ms(ingest_time) >= from_ms AND epoch_ms(ingest_time) < to_ms WHERE kind = 'telemetry'`,
        { files: [file], spans: writeJsonLines("spans", lines) },
      );
    },
    async readStatistics(file: string): Promise<RowStatistics> {
      const [statistics] = await duckDb.query<RowStatistics>(
        `SELECT count(*)::DOUBLE AS rows, epoch_ms(min(event_time))::DOUBLE AS minMs,
          epoch_ms(max(event_time))::DOUBLE AS maxMs, epoch_ms(min(ingest_time))::DOUBLE AS minIngestMs,
          epoch_ms(max(ingest_time))::DOUBLE AS maxIngestMs FROM ${READ_FILES_SQL}`,
        { files: [file] },
      );
      return statistics;
    },
  };
}
