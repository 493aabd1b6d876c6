// /rest/sql has no bound parameters, so every value must be escaped by this module.
import { Buffer } from "node:buffer";
import type { ColumnDefinition } from "../store/tables.ts";

/** Below TDengine's limit of 1,048,576 bytes. */
const STATEMENT_MAX_BYTES = 900_000;
const SMALLEST_NORMAL_DOUBLE = 2.2250738585072014e-308;

/** Unlike in MySQL, only backslash and single quote may be escaped. `text` must not contain NUL. */
export const quoteString = (text: string): string => `'${text.replace(/[\\']/g, "\\$&")}'`;

export const quoteBytes = (bytes: Uint8Array): string => `'\\x${bytes.toHex()}'`;

/** Quotes the names, because newer TDengine releases reserve words such as `source`. */
export const formatColumnList = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(",");

/** Returns true if the column can store `value` exactly. */
export function fitsColumn({ widthBytes = 0 }: ColumnDefinition, value: unknown): boolean {
  if (typeof value === "number") return value === 0 || Math.abs(value) >= SMALLEST_NORMAL_DOUBLE;
  if (value instanceof Uint8Array) return value.length <= widthBytes;
  if (typeof value !== "string") return true;
  // A NUL would terminate the statement.
  return !value.includes("\0") && (value.length * 3 <= widthBytes || Buffer.byteLength(value) <= widthBytes);
}

/** Formats `value` as a SQL literal, truncated to the capacity of `column`. */
export function formatLiteral(column: ColumnDefinition, value: unknown): string {
  const fitsExactly = fitsColumn(column, value);
  const { widthBytes = 0 } = column;
  if (value instanceof Uint8Array) return quoteBytes(value.subarray(0, widthBytes));
  if (typeof value !== "string") return fitsExactly ? String(value ?? "NULL") : "0";
  return quoteString(fitsExactly ? value : value.slice(0, widthBytes / 3).replaceAll("\0", "\ufffd").toWellFormed());
}

/** Yields the fewest INSERT statements that contain `rows` within the statement size limit. */
export function* buildInserts(table: string, names: readonly string[], rows: Iterable<string>): Generator<string> {
  const prefix = `INSERT INTO ${table} (tbname,${formatColumnList(names)}) VALUES `;
  let batch: string[] = [];
  let sizeBytes = 0;
  for (const row of rows) {
    const rowBytes = Buffer.byteLength(row) + 3;
    if (batch.length > 0 && sizeBytes + rowBytes > STATEMENT_MAX_BYTES) {
      yield prefix + batch.join(" ");
      batch = [];
      sizeBytes = 0;
    }
    batch.push(`(${row})`);
    sizeBytes += rowBytes;
  }
  if (batch.length > 0) yield prefix + batch.join(" ");
}
