import type { GrowableBuffer } from "../../shared/util/mod.ts";
import type { AnyHistoryRow, ColumnDefinitions, RowPosition } from "./tables.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Appends a 32-bit little-endian length and then `value`. */
function appendLengthPrefixed(output: GrowableBuffer, value: string | Uint8Array): void {
  output.reserve(4 + value.length * (typeof value === "string" ? 3 : 1));
  const start = output.length += 4;
  if (typeof value === "string") output.length += encoder.encodeInto(value, output.storage.subarray(start)).written;
  else output.append(value);
  output.view.setUint32(start - 4, output.length - start, true);
}

export interface RowCodec {
  encode(row: AnyHistoryRow, output: GrowableBuffer): void;
  /** The returned row does not reference `bytes`. */
  decode(bytes: Uint8Array, start: number, position: RowPosition): AnyHistoryRow;
}

/** Encodes a row without its position: a JSON array of the vehicle and inline columns, then each large column. */
export function createRowCodec(columns: ColumnDefinitions): RowCodec {
  const names = Object.keys(columns);
  const inlineColumns = ["vehicle", ...names.filter((name) => !columns[name].isLarge)];
  const largeColumns = names.filter((name) => columns[name].isLarge);
  // Copies of one template share a V8 hidden class, which keeps property access fast.
  const rowTemplate = Object.fromEntries(
    ["timeMs", "key", ...inlineColumns, ...largeColumns].map((name) => [name, null]),
  );

  return {
    encode(row, output) {
      appendLengthPrefixed(output, JSON.stringify(inlineColumns.map((name) => row[name])));
      for (const name of largeColumns) appendLengthPrefixed(output, row[name] as string | Uint8Array);
    },
    decode(bytes, start, { timeMs, key }) {
      let end = start;
      function readField(): Uint8Array {
        const length = bytes[end] | bytes[end + 1] << 8 | bytes[end + 2] << 16 | bytes[end + 3] << 24;
        end += 4 + length;
        return bytes.subarray(end - length, end);
      }
      const row: Record<string, unknown> = { ...rowTemplate, timeMs, key };
      const values: unknown[] = JSON.parse(decoder.decode(readField()));
      for (let index = 0; index < values.length; index++) row[inlineColumns[index]] = values[index];
      for (const name of largeColumns) {
        row[name] = columns[name].type === "VARCHAR" ? decoder.decode(readField()) : new Uint8Array(readField());
      }
      return row as AnyHistoryRow;
    },
  };
}
