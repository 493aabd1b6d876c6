// Streams the reports of a history file.
import { createReadStream } from "node:fs";
import { type HeaderRow, streamTable } from "../../shared/spreadsheet/mod.ts";
import { getErrorMessage, UserError } from "../../shared/util/mod.ts";
import { HISTORY_LAYOUT, type HistoryField, requireHistoryColumns } from "./columns.ts";
import { createRowParser, type ImportedReport, type RowContext, type RowOptions, type RowParser } from "./rows.ts";

export interface HistoryFileOptions extends RowOptions {
  encoding?: string;
  column?: string[];
}

export interface HistoryBatch {
  header: HeaderRow<HistoryField>;
  /** `rowNumber` counts from 1, as in a spreadsheet. */
  reports: (ImportedReport & { rowNumber: number })[];
  errors: { rowNumber: number; cause: string }[];
  /** The share of the file that has been read. */
  percent: number;
}

const CHUNK_BYTES = 256 * 1024;

async function getFileBytes(path: string): Promise<number> {
  const info = await Deno.stat(path).catch((error) => {
    throw new UserError(`Cannot read "${path}": ${getErrorMessage(error)}`);
  });
  if (!info.isFile) throw new UserError(`"${path}" is not a regular file. An import reads its file twice.`);
  if (info.size === 0) throw new UserError(`"${path}" is empty.`);
  return info.size;
}

export async function* readHistoryFile(
  path: string,
  options: HistoryFileOptions,
  context: RowContext,
): AsyncGenerator<HistoryBatch> {
  const { encoding, column: columns } = options;
  const fileBytes = await getFileBytes(path);
  const chunks = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  let parseRow: RowParser | undefined;
  for await (const { header, delimiter, records } of streamTable(chunks, { encoding, columns }, HISTORY_LAYOUT)) {
    if (!parseRow) requireHistoryColumns(header, options.vehicle !== undefined);
    parseRow ??= createRowParser(header, delimiter, options, context);
    const batch: HistoryBatch = {
      header,
      reports: [],
      errors: [],
      percent: Math.floor(100 * chunks.bytesRead / fileBytes),
    };
    for (const record of records) {
      const rowNumber = record.row;
      try {
        const report = parseRow(record);
        if (report) batch.reports.push({ ...report, rowNumber });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        batch.errors.push({ rowNumber, cause: error.message });
      }
    }
    yield batch;
  }
}
