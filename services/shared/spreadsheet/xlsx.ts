import { type Unzipped, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { escapeUnprintable, getErrorMessage, quoteText, UserError } from "../util/mod.ts";
import type { HeaderFinder, SheetRows } from "./header.ts";
import { createTooLargeError, formatMiB, SHEET_CELLS_MAX, SHEET_ROWS_MAX, UNPACKED_MAX_BYTES } from "./limits.ts";
import { applyIdFormats, readIdFormats } from "./number_formats.ts";

// Excel keeps 15 digits of a number, and writes zeros for the rest.
const EXACT_NUMBER_LIMIT = 1e15;

function unzipXmlParts(bytes: Uint8Array): Unzipped {
  let totalBytes = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.xml(\.rels)?$/.test(name)) return false;
      totalBytes += Math.max(size, originalSize);
      if (totalBytes > UNPACKED_MAX_BYTES) throw createTooLargeError(`${formatMiB(UNPACKED_MAX_BYTES)} once unpacked`);
      return true;
    },
  });
}

/** read-excel-file allocates every cell up to the last row and column, so one distant cell could use gigabytes. */
function rejectOversizedSheets(parts: Unzipped): void {
  let cells = 0;
  for (const part of Object.values(parts)) {
    let [rows, columns] = [0, 0];
    for (const [, letters, row] of new TextDecoder().decode(part).matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(columns, [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0));
    }
    if (rows > SHEET_ROWS_MAX) throw createTooLargeError(`${SHEET_ROWS_MAX} rows`);
    cells += rows * columns;
  }
  if (cells > SHEET_CELLS_MAX) {
    throw createTooLargeError(`${SHEET_CELLS_MAX} cells, counting the empty ones up to the last row and column`);
  }
}

function convertIdCellsToText(parts: Unzipped): void {
  const stylesName = Object.keys(parts).find((name) => /(^|\/)styles\.xml$/.test(name));
  const idFormats = readIdFormats(stylesName ? new TextDecoder().decode(parts[stylesName]) : "");
  if (idFormats.size === 0) return;
  for (const [name, part] of Object.entries(parts)) {
    parts[name] = new TextEncoder().encode(applyIdFormats(new TextDecoder().decode(part), idFormats));
  }
}

/** Uses slashes, so that the text cannot pass for a hyphenated phone number. A cell's time has no zone. */
function formatDateCell(date: Date): string {
  const text = new Date(Math.round(date.getTime() / 1000) * 1000).toJSON() ?? "an invalid date";
  return text.replace(/(T00:00:00)?\.000Z$/, "").replace("T", " ").replaceAll("-", "/");
}

function formatCell(cell: unknown): string {
  if (typeof cell === "number" && cell >= EXACT_NUMBER_LIMIT) return cell.toExponential().toUpperCase();
  return cell instanceof Date ? formatDateCell(cell) : String(cell ?? "");
}

async function readSheets(bytes: Uint8Array): Promise<{ name: string; rows: SheetRows }[]> {
  try {
    const parts = unzipXmlParts(bytes);
    rejectOversizedSheets(parts);
    convertIdCellsToText(parts);
    // Zipped again without compression, so that the library reads only the parts whose size was checked.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(formatCell)) }));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `The file cannot be read as xlsx: ${escapeUnprintable(getErrorMessage(error))}. Save it as .xlsx or CSV.`,
    );
  }
}

/** Returns the rows of `sheetName`, or by default of the only sheet that has a header. */
export async function readXlsx(
  bytes: Uint8Array,
  findHeader: HeaderFinder,
  rowNoun: string,
  sheetName?: string,
): Promise<SheetRows> {
  const sheets = await readSheets(bytes);
  const formatNames = (candidates: typeof sheets) => candidates.map(({ name }) => quoteText(name)).join(", ");
  if (sheetName !== undefined) {
    const sheet = sheets.find(({ name }) => name === sheetName);
    if (!sheet) {
      throw new UserError(`There is no sheet ${quoteText(sheetName)}. The sheets are ${formatNames(sheets)}.`);
    }
    return sheet.rows;
  }
  const tableSheets = sheets.filter(({ rows }) => findHeader(rows));
  if (tableSheets.length > 1) {
    throw new UserError(`The sheets ${formatNames(tableSheets)} all list ${rowNoun}. Choose one with --sheet.`);
  }
  return tableSheets[0]?.rows ?? [];
}
