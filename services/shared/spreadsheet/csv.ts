import { parse } from "csv-parse/sync";
import { createCsvDecoder, CSV_OPTIONS, detectDelimiter, toCsvError } from "./csv_format.ts";
import type { HeaderFinder, SheetRows } from "./header.ts";
import { createTooLargeError, SHEET_CELLS_MAX, SHEET_ROWS_MAX } from "./limits.ts";

export function readCsv(bytes: Uint8Array, findHeader: HeaderFinder, encoding?: string): SheetRows {
  const text = createCsvDecoder(encoding)(bytes, true);
  const delimiter = detectDelimiter(text, findHeader);
  for (let offset = 0, cellCount = 0; (offset = text.indexOf(delimiter, offset) + 1) > 0;) {
    if (++cellCount > SHEET_CELLS_MAX) throw createTooLargeError(`${SHEET_CELLS_MAX} cells`);
  }
  try {
    const rows = parse(text, { ...CSV_OPTIONS, delimiter, to: SHEET_ROWS_MAX + 1 });
    if (rows.length > SHEET_ROWS_MAX) throw createTooLargeError(`${SHEET_ROWS_MAX} rows`);
    return rows;
  } catch (error) {
    throw toCsvError(error);
  }
}
