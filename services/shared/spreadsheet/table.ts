import { Buffer } from "node:buffer";
import { quoteText, UserError } from "../util/mod.ts";
import {
  createHeaderFinder,
  HEADER_SEARCH_ROWS,
  type HeaderFinder,
  type HeaderRow,
  parseColumnChoices,
  type SheetRows,
  type TableLayout,
  validateHeader,
} from "./header.ts";
import { createTooLargeError, formatMiB, IMPORT_FILE_MAX_BYTES } from "./limits.ts";
import { unwrapCell } from "./values.ts";

export interface TableOptions {
  /** Text encoding of a CSV file. Defaults to UTF-8. */
  encoding?: string;
  /** Sheet name. Required if several sheets of an xlsx file have a header. */
  sheet?: string;
  /** Choices of the form FIELD=TITLE, which override the layout's titles. `FIELD=` ignores the field. */
  columns?: string[];
}

export interface TableRecord<Field extends string> {
  /** One-based row number. */
  row: number;
  /** The text of each field whose cell is not blank. */
  values: Partial<Record<Field, string>>;
  cells: string[];
  /** True if a cell beyond the header's last column has text, as after an unquoted delimiter. */
  hasExtraCells: boolean;
}

export interface Table<Field extends string> {
  header: HeaderRow<Field>;
  /** The fields that `TableOptions.columns` names. */
  chosenFields: Field[];
  ignoredTitles: string[];
  /** Yields the rows below the header, except those with no value and repeated headers. */
  readRecords(): Generator<TableRecord<Field>>;
}

const EMPTY_VALUE_PATTERN = /^(-+|—+|–|\/|\\N|#?N\/A|NA|NaN|NULL|none|无|暂无|空)$/i;

// The two readers are loaded lazily, so that a program pays for their libraries only when it imports a file.
async function readRows(
  bytes: Uint8Array,
  options: TableOptions,
  findHeader: HeaderFinder,
  rowNoun: string,
): Promise<SheetRows> {
  if (bytes.length > IMPORT_FILE_MAX_BYTES) throw createTooLargeError(formatMiB(IMPORT_FILE_MAX_BYTES));
  const signature = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (signature === "d0cf11e0") {
    throw new UserError(
      "This is an old .xls file, or one with a password. Save it as .xlsx or CSV, without a password.",
    );
  }
  if (signature !== "504b0304") return (await import("./csv.ts")).readCsv(bytes, findHeader, options.encoding);
  return await (await import("./xlsx.ts")).readXlsx(bytes, findHeader, rowNoun, options.sheet);
}

function* readRecords<Field extends string>(
  rows: SheetRows,
  { index, titles, fields }: HeaderRow<Field>,
  previousRowCount = 0,
): Generator<TableRecord<Field>> {
  for (let row = Math.max(index + 2, previousRowCount + 1); row <= previousRowCount + rows.length; row++) {
    const cells = rows[row - previousRowCount - 1];
    const values: Partial<Record<Field, string>> = {};
    fields.forEach((field, column) => {
      const text = field && unwrapCell(cells[column] ?? "");
      if (text && !EMPTY_VALUE_PATTERN.test(text)) values[field] = text;
    });
    if (Object.keys(values).length === 0 || titles.every((title, column) => title === cells[column])) continue;
    yield { row, values, cells, hasExtraCells: cells.slice(titles.length).some((cell) => cell.trim()) };
  }
}

/** Parses a CSV or xlsx file in memory. Throws a UserError with the cause if it has no valid header or is unreadable. */
export async function readTable<Field extends string>(
  bytes: Uint8Array,
  options: TableOptions,
  layout: TableLayout<Field>,
): Promise<Table<Field>> {
  const chosenTitles = parseColumnChoices(layout, options.columns ?? []);
  const findHeader = createHeaderFinder(layout, chosenTitles);
  const rows = await readRows(bytes, options, findHeader, layout.rowNoun);
  const header = requireHeader(findHeader(rows), layout, chosenTitles);
  return {
    header,
    chosenFields: [...chosenTitles.keys()],
    ignoredTitles: header.titles.filter((title, column) => title.trim() && !header.fields[column]),
    readRecords: () => readRecords(rows, header),
  };
}

/** The records of one chunk of a CSV file. */
export interface TableChunk<Field extends string> {
  header: HeaderRow<Field>;
  delimiter: string;
  records: Iterable<TableRecord<Field>>;
}

/** Like `readTable`, for a CSV file of any size, in constant memory. The first of `chunks` must contain the header. */
export async function* streamTable<Field extends string>(
  chunks: AsyncIterable<Uint8Array>,
  options: Omit<TableOptions, "sheet">,
  layout: TableLayout<Field>,
): AsyncGenerator<TableChunk<Field>> {
  const chosenTitles = parseColumnChoices(layout, options.columns ?? []);
  const findHeader = createHeaderFinder(layout, chosenTitles);
  let header: HeaderRow<Field> | undefined;
  let rowCount = 0;
  for await (
    const { rows, delimiter } of (await import("./csv_stream.ts")).readCsvRows(chunks, findHeader, options.encoding)
  ) {
    if (rows.length === 0) continue;
    header ??= requireHeader(findHeader(rows), layout, chosenTitles);
    yield { header, delimiter, records: readRecords(rows, header, rowCount) };
    rowCount += rows.length;
  }
}

function requireHeader<Field extends string>(
  header: HeaderRow<Field> | undefined,
  layout: TableLayout<Field>,
  chosenTitles: Map<Field, string>,
): HeaderRow<Field> {
  if (!header) {
    const chosen = [...chosenTitles.values()].filter(Boolean).map(quoteText).join(", ");
    throw new UserError(
      `No header was found in the first ${HEADER_SEARCH_ROWS} rows. One row must have the column titles, including ` +
        `${layout.requiredTitles}. ${
          chosen ? `Check the chosen titles: ${chosen}.` : "Name other titles with --column FIELD=TITLE."
        }`,
    );
  }
  validateHeader(header, chosenTitles);
  return header;
}
