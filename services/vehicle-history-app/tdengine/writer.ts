import { BadRowError } from "../../shared/consumer/mod.ts";
import { TdengineError, type TdengineExecutor } from "../../shared/storage/tdengine/mod.ts";
import { GrowableBuffer } from "../../shared/util/mod.ts";
import type { HistoryChange, HistoryRetraction } from "../store/store.ts";
import {
  type AnyHistoryRow,
  COMMON_COLUMNS,
  type HistoryRows,
  isRawTable,
  TABLE_NAMES,
  type TableName,
  toVehicleTag,
} from "../store/tables.ts";
import { assertNoRows } from "./reader.ts";
import {
  FIELD_KEY_TAG,
  getNullBit,
  getPartKey,
  getPartsTableName,
  getSubtableName,
  PART_BYTES,
  PARTS_MAX,
  SUPERTABLES,
} from "./schema.ts";
import { buildInserts, fitsColumn, formatLiteral, quoteBytes, quoteString } from "./sql.ts";

const RETRACTION_BATCH_ROWS = 10_000;

type RowChange = Extract<HistoryChange, { table: TableName }>;

interface SubtableRow {
  subtable: string;
  field?: string;
  row: AnyHistoryRow;
}

function toFieldRows(report: HistoryRows["telemetry_fields"]): SubtableRow[] {
  const { vehicle, timeMs, key, source, device_id, ingest_time_ms, raw_id, time_trusted } = report;
  return Object.entries(report.fields).flatMap(([field, value]) => {
    const isNumber = typeof value === "number";
    if (isNumber && !Number.isFinite(value)) return [];
    const values = { num_value: isNumber ? value : null, json_value: isNumber ? null : JSON.stringify(value) };
    const row = { vehicle, timeMs, key, source, device_id, ingest_time_ms, raw_id, time_trusted, ...values };
    return { subtable: getSubtableName("telemetry_fields", vehicle, field), field, row };
  });
}

/** Returns the last version of each row. TDengine merges duplicates in a statement, and old values override nulls. */
function deduplicateRows(changes: RowChange[]): Iterable<SubtableRow> {
  const latest = new Map<string, SubtableRow>();
  for (const { table, row } of changes) {
    const subtableRows = table === "telemetry_fields"
      ? toFieldRows(row)
      : [{ subtable: getSubtableName(table, row.vehicle), row }];
    for (const subtableRow of subtableRows) latest.set(`${subtableRow.subtable} ${row.timeMs} ${row.key}`, subtableRow);
  }
  return latest.values();
}

/**
 * A row that its columns cannot store exactly, because a value is too long or contains NUL, is also stored in
 * `row_parts`. Appends its parts to `parts` and returns their size in bytes, or 0 for any other row.
 */
function addParts(table: TableName, { subtable, row }: SubtableRow, parts: string[]): number {
  const { columns, codec } = SUPERTABLES[table];
  if (Object.keys(columns).every((name) => fitsColumn(columns[name], row[name]))) return 0;
  const encodedRow = new GrowableBuffer();
  codec.encode(row, encodedRow);
  if (encodedRow.length > PARTS_MAX * PART_BYTES) {
    throw new BadRowError(`Encoded row has ${encodedRow.length} bytes, over the limit of ${PARTS_MAX * PART_BYTES}`);
  }
  const prefix = `'${getPartsTableName(subtable)}',${quoteString(toVehicleTag(row.vehicle))},${row.timeMs}`;
  for (let start = 0; start < encodedRow.length; start += PART_BYTES) {
    const part = encodedRow.bytes.subarray(start, start + PART_BYTES);
    parts.push(`${prefix},${getPartKey(row.key, start / PART_BYTES)},${quoteBytes(part)}`);
  }
  return encodedRow.length;
}

function* buildInsertStatements(database: string, table: TableName, changes: RowChange[]): Generator<string> {
  const columns = Object.entries(SUPERTABLES[table].columns);
  const parts: string[] = [];
  const rows = Array.from(deduplicateRows(changes), (subtableRow) => {
    const { subtable, field, row } = subtableRow;
    const tags = quoteString(toVehicleTag(row.vehicle)) +
      (field === undefined ? "" : `,${formatLiteral(FIELD_KEY_TAG, field)}`);
    const values = columns.map(([name, column]) => formatLiteral(column, row[name])).join();
    const nulls = columns.reduce((bits, [name], index) => row[name] === null ? bits | getNullBit(index) : bits, 0);
    return `'${subtable}',${tags},${row.timeMs},${row.key},${values},${nulls},${
      addParts(table, subtableRow, parts)
    },false`;
  });
  // Parts are written first, so that they exist whenever a reader sees the row.
  yield* buildInserts(`${database}.row_parts`, ["vehicle", "ts", "row_key", "part"], parts);
  // Every column is listed, because an omitted column keeps its old value.
  const tagNames = table === "telemetry_fields" ? ["vehicle", "field_key"] : ["vehicle"];
  const names = [
    ...tagNames,
    "ts",
    "row_key",
    ...columns.map(([name]) => name),
    "null_columns",
    "parts_bytes",
    "withdrawn",
  ];
  yield* buildInserts(`${database}.${table}`, names, rows);
}

export function createTdengineWriter(execute: TdengineExecutor, database: string, getRetentionStartMs: () => number) {
  /** Writes tombstones, because TDengine deletes only by time and would remove other rows of the same millisecond. */
  async function retractRows(
    table: TableName,
    retraction: HistoryRetraction,
    executeWrite: (statement: string) => Promise<void>,
  ) {
    const { vehicle, source, deviceId, fromIngestTimeMs, toIngestTimeMs } = retraction;
    const fromClause = `${database}.${table} WHERE \`vehicle\` = ${
      quoteString(toVehicleTag(vehicle))
    } AND ts >= ${getRetentionStartMs()}
      AND \`source\` = ${quoteString(source)} AND device_id = ${formatLiteral(COMMON_COLUMNS.device_id, deviceId)}
      AND ingest_time_ms >= ${fromIngestTimeMs} AND ingest_time_ms < ${toIngestTimeMs} AND withdrawn = false`;
    while (true) {
      const resultRows = await execute(
        `SELECT tbname, CAST(ts AS BIGINT), row_key FROM ${fromClause} LIMIT ${RETRACTION_BATCH_ROWS}`,
      );
      if (resultRows.length === 0) return await assertNoRows(execute, fromClause);
      const tombstones = resultRows.map(([subtable, timeMs, key]) =>
        `${quoteString(String(subtable))},${timeMs},${key},true`
      );
      for (const insert of buildInserts(`${database}.${table}`, ["ts", "row_key", "withdrawn"], tombstones)) {
        await executeWrite(insert);
      }
    }
  }

  return async function write(changes: Iterable<HistoryChange>, keepAlive: () => Promise<void>): Promise<void> {
    async function executeWrite(statement: string): Promise<void> {
      await execute(statement).catch((error) => {
        throw error instanceof TdengineError && error.isBadRow ? new BadRowError(error.message) : error;
      });
      await keepAlive();
    }

    const pendingChanges: RowChange[] = [];
    async function flushPending(): Promise<void> {
      for (const [table, tableChanges] of Map.groupBy(pendingChanges.splice(0), ({ table }) => table)) {
        for (const statement of buildInsertStatements(database, table, tableChanges)) await executeWrite(statement);
      }
    }

    for (const change of changes) {
      if (change.table) {
        pendingChanges.push(change);
        continue;
      }
      await flushPending();
      const { retraction } = change;
      for (const table of TABLE_NAMES) {
        if (isRawTable(table) === retraction.raw) await retractRows(table, retraction, executeWrite);
      }
      await keepAlive();
    }
    await flushPending();
  };
}
