import { Buffer } from "node:buffer";
import { finished } from "node:stream/promises";
import { parse } from "csv-parse";
import { UserError } from "../util/mod.ts";
import { createCsvDecoder, CSV_OPTIONS, detectDelimiter, toCsvError } from "./csv_format.ts";
import type { HeaderFinder } from "./header.ts";

/** The first bytes of an xlsx or other ZIP file, an xls file and a gzip file. */
const BINARY_SIGNATURE_PATTERN = /^(504b0304|d0cf11e0|1f8b)/;

/** Yields the rows of each chunk, so memory use is independent of the file's size. Empty lines are rows too. */
export async function* readCsvRows(
  chunks: AsyncIterable<Uint8Array>,
  findHeader: HeaderFinder,
  encoding?: string,
): AsyncGenerator<{ rows: string[][]; delimiter: string }> {
  const decodeChunk = createCsvDecoder(encoding);
  let reader: ReturnType<typeof createRowReader> | undefined;
  try {
    for await (const chunk of chunks) {
      if (!reader && BINARY_SIGNATURE_PATTERN.test(Buffer.from(chunk.subarray(0, 4)).toString("hex"))) {
        throw new UserError("This is an Excel workbook or a compressed file. Save or unpack it as CSV.");
      }
      const text = decodeChunk(chunk, false);
      reader ??= createRowReader(detectDelimiter(text, findHeader));
      yield await reader.parseText(text);
    }
    if (reader) yield await reader.parseLastText(decodeChunk(new Uint8Array(), true));
  } catch (error) {
    throw toCsvError(error);
  }
}

function createRowReader(delimiter: string) {
  const rows: string[][] = [];
  // Rows are collected by `on_record`, because iterating the stream would cost a promise for each row.
  const parser = parse({ ...CSV_OPTIONS, delimiter, on_record: (row: string[]) => void rows.push(row) });
  const completion = finished(parser.resume());
  // The write callback reports the same error.
  completion.catch(() => {});
  const takeRows = () => ({ rows: rows.splice(0), delimiter });
  return {
    async parseText(text: string) {
      await new Promise<void>((resolve, reject) => parser.write(text, (error) => error ? reject(error) : resolve()));
      return takeRows();
    },
    async parseLastText(text: string) {
      parser.end(text);
      await completion;
      return takeRows();
    },
  };
}
