// taosAdapter truncates a result, with code 0, at its row limit or when a fetch fails midway. A short result is
// therefore treated as the end only if COUNT(*) confirms it.
import { Buffer } from "node:buffer";
import { type TdengineCell, TdengineError, type TdengineExecutor } from "../../shared/storage/tdengine/mod.ts";
import { getTimeBounds, type HistoryQuery, type RowSlice } from "../store/store.ts";
import {
  type AnyHistoryRow,
  HISTORY_TABLES,
  parseVehicleTag,
  type RowPosition,
  type TableName,
  toVehicleTag,
} from "../store/tables.ts";
import { getNullBit, getPartKey, getPartsTableName, getSubtableName, PART_BYTES, SUPERTABLES } from "./schema.ts";
import { formatColumnList, formatLiteral, quoteString } from "./sql.ts";

/** A slice ends early once its rows reassembled from parts reach this size. */
const SLICE_MAX_BYTES = 16 * 2 ** 20;
/** A raw frame row can take 62 KB of a response. */
const RAW_SLICE_MAX_ROWS = 1001;

async function countRows(execute: TdengineExecutor, fromClause: string): Promise<number> {
  const [row] = await execute(`SELECT COUNT(*) FROM ${fromClause}`);
  if (!row) throw new TdengineError("COUNT(*) returned no row");
  return Number(row[0]);
}

/** Verifies that an empty SELECT result from `fromClause` was not caused by truncation. */
export async function assertNoRows(execute: TdengineExecutor, fromClause: string): Promise<void> {
  if (await countRows(execute, fromClause) > 0) throw new TdengineError("SELECT result was truncated");
}

function buildNotNullCondition(column: keyof typeof HISTORY_TABLES.locations): string {
  return `(null_columns & ${getNullBit(Object.keys(HISTORY_TABLES.locations).indexOf(column))}) = 0`;
}

function buildConditions(table: TableName, query: HistoryQuery, floorMs: number): string {
  const { vehicle, order, after, source, messageId, located, alarmStateOtherThan, field } = query;
  const { firstMs, lastMs } = getTimeBounds(query, floorMs);
  const operator = order === "asc" ? ">" : "<";
  return [
    // Queries the supertable, because naming a nonexistent subtable is an error.
    vehicle !== undefined && `tbname = '${getSubtableName(table, vehicle, field)}'`,
    `ts >= ${firstMs} AND ts <= ${lastMs} AND withdrawn = false`,
    after && `(ts ${operator} ${after.timeMs} OR row_key ${operator} ${after.key})`,
    source && `\`source\` = ${quoteString(source)}`,
    messageId !== undefined && `message_id = ${formatLiteral(HISTORY_TABLES.raw_frames.message_id, messageId)}`,
    located && buildNotNullCondition("latitude"),
    alarmStateOtherThan !== undefined &&
    `${buildNotNullCondition("alarm_state")} AND alarm_state <> ${alarmStateOtherThan}`,
  ].filter(Boolean).join(" AND ");
}

function withFields(row: AnyHistoryRow, field: string): AnyHistoryRow {
  return { ...row, fields: { [field]: row.num_value ?? JSON.parse(String(row.json_value)) } };
}

export function createTdengineReader(execute: TdengineExecutor, database: string, getRetentionStartMs: () => number) {
  async function readParts(subtable: string, { timeMs, key }: RowPosition, sizeBytes: number): Promise<Uint8Array> {
    const parts: Uint8Array[] = [];
    const count = Math.ceil(sizeBytes / PART_BYTES);
    while (parts.length < count) {
      const resultRows = await execute(
        `SELECT part FROM ${database}.row_parts WHERE tbname = '${getPartsTableName(subtable)}' AND ts = ${timeMs}
         AND row_key >= ${getPartKey(key, parts.length)} AND row_key < ${getPartKey(key, count)} ORDER BY row_key`,
      );
      if (resultRows.length === 0) break;
      parts.push(...resultRows.map(([hex]) => Uint8Array.fromHex(String(hex))));
    }
    const rowBytes = Buffer.concat(parts);
    if (rowBytes.length !== sizeBytes) {
      throw new TdengineError(`row is incomplete: read ${rowBytes.length} of ${sizeBytes} bytes from row_parts`);
    }
    return rowBytes;
  }

  async function decodeRows(
    table: TableName,
    resultRows: TdengineCell[][],
    field: string | undefined,
  ): Promise<AnyHistoryRow[]> {
    const { columns, codec } = SUPERTABLES[table];
    const columnEntries = Object.entries(columns);
    const rows: AnyHistoryRow[] = [];
    let sizeBytes = 0;
    for (const [timeMs, key, tag, nulls, partsBytes, ...cells] of resultRows) {
      let row = { timeMs, key, vehicle: parseVehicleTag(String(tag)) } as AnyHistoryRow;
      columnEntries.forEach(([name, { type }], index) => {
        if (Number(nulls) & getNullBit(index)) row[name] = null;
        else row[name] = type === "VARBINARY" ? Uint8Array.fromHex(String(cells[index])) : cells[index];
      });
      if (partsBytes) {
        row = codec.decode(
          await readParts(getSubtableName(table, row.vehicle, field), row, Number(partsBytes)),
          0,
          row,
        );
      }
      rows.push(field === undefined ? row : withFields(row, field));
      if ((sizeBytes += Number(partsBytes)) > SLICE_MAX_BYTES) break;
    }
    return rows;
  }

  async function read(table: TableName, query: HistoryQuery, requestedLimit: number): Promise<RowSlice<AnyHistoryRow>> {
    const limit = table === "raw_frames" ? Math.min(requestedLimit, RAW_SLICE_MAX_ROWS) : requestedLimit;
    const { order } = query;
    const fromClause = `${database}.${table} WHERE ${buildConditions(table, query, getRetentionStartMs())}`;
    // Ordering by both keys sorts the complete range. Ordering by time does not, so this query narrows the range first.
    const [boundaryRow] = await execute(
      `SELECT CAST(ts AS BIGINT) FROM ${fromClause} ORDER BY ts ${order} LIMIT 1 OFFSET ${limit - 1}`,
    );
    const narrowed = boundaryRow
      ? `${fromClause} AND ts ${order === "asc" ? "<=" : ">="} ${boundaryRow[0]}`
      : fromClause;
    // Counts before selecting, so that concurrent inserts are not mistaken for truncation.
    const expected = boundaryRow ? Infinity : await countRows(execute, fromClause);
    if (expected === 0) return { rows: [], next: undefined };
    const names = formatColumnList([
      "row_key",
      "vehicle",
      "null_columns",
      "parts_bytes",
      ...Object.keys(SUPERTABLES[table].columns),
    ]);
    const resultRows = await execute(
      `SELECT CAST(ts AS BIGINT), ${names} FROM ${narrowed} ORDER BY ts ${order}, row_key ${order} LIMIT ${limit}`,
    );
    if (resultRows.length === 0) await assertNoRows(execute, fromClause);
    const rows = await decodeRows(table, resultRows, query.field);
    const isEnd = rows.length >= expected && rows.length === resultRows.length && rows.length < limit;
    const last = isEnd ? undefined : rows.at(-1);
    return { rows, next: last && { timeMs: last.timeMs, key: last.key } };
  }

  async function listTags(table: TableName, afterTag: string, limit: number): Promise<string[]> {
    const tags: string[] = [];
    while (tags.length < limit) {
      const remainingTagsSql = `SELECT TAGS \`vehicle\` FROM ${database}.${table} WHERE \`vehicle\` > ${
        quoteString(tags.at(-1) ?? afterTag)
      }`;
      const expected = await countRows(execute, `(${remainingTagsSql})`);
      if (expected === 0) break;
      const resultRows = await execute(`${remainingTagsSql} ORDER BY \`vehicle\` LIMIT ${limit - tags.length}`);
      if (resultRows.length === 0) throw new TdengineError("SELECT result was truncated");
      tags.push(...resultRows.flat().map(String));
      if (resultRows.length >= expected) break;
    }
    return tags;
  }

  async function listVehicles(after: string, limit: number): Promise<string[]> {
    const lists = await Promise.all(
      (["locations", "raw_frames"] as const).map((table) => listTags(table, toVehicleTag(after), limit)),
    );
    const tags = [...new Set(lists.flat())].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
    return tags.slice(0, limit).map(parseVehicleTag);
  }

  return { read, listVehicles };
}
