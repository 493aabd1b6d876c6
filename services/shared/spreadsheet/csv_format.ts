import { type Options, parse } from "csv-parse/sync";
import { quoteText, UserError } from "../util/mod.ts";
import { countKnownColumns, HEADER_SEARCH_ROWS, type HeaderFinder } from "./header.ts";

const DELIMITERS = [",", ";", "\t", "|", "，"];
const ROW_MAX_BYTES = 64 * 1024;
const SAMPLE_LENGTH = 64 * 1024;

export const CSV_OPTIONS = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: ROW_MAX_BYTES,
} satisfies Options;

/** Returns the delimiter with which the first rows of `text` have the header with the most known columns. */
export function detectDelimiter(text: string, findHeader: HeaderFinder): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const scores = DELIMITERS.map((delimiter) =>
    countKnownColumns(
      findHeader(parse(sample, { ...CSV_OPTIONS, delimiter, skip_records_with_error: true, to: HEADER_SEARCH_ROWS })),
    )
  );
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}

/** Converts a parse error to a UserError, and returns any other `error` unchanged. */
export function toCsvError(error: unknown): unknown {
  if (!(error instanceof Error && "records" in error && "code" in error)) return error;
  // The library's message is not used: it quotes the row, which may contain an auth code.
  const cause = error.code === "CSV_MAX_RECORD_SIZE" ? `the row exceeds ${ROW_MAX_BYTES} bytes, or ` : "";
  return new UserError(`Row ${Number(error.records) + 1}: ${cause}a quotation mark is not closed.`);
}

function createTextDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new UserError(`The encoding ${quoteText(encoding)} is not known. Use utf-8, gbk, gb18030 or utf-16.`);
  }
}

/** Returns a function that decodes consecutive chunks of a file. It throws a UserError if `encoding` is wrong. */
export function createCsvDecoder(encoding = "utf-8"): (chunk: Uint8Array, isLast: boolean) => string {
  const decoder = createTextDecoder(encoding);
  const countLineBreaks = (text: string) => text.match(/\r\n?|\n/g)?.length ?? 0;
  let lineBreakCount = 0;
  let isFirst = true;
  return (chunk, isLast) => {
    const stream = !isLast;
    if (isFirst && decoder.encoding !== "utf-8") {
      // Nearly all UTF-8 is also valid GBK, and decoding it as GBK would corrupt the plates.
      const utf8Text = new TextDecoder().decode(chunk, { stream });
      if (!utf8Text.includes("\ufffd") && /\p{Script=Han}/u.test(utf8Text)) {
        throw new UserError(`The file is UTF-8, and not ${encoding}. Omit the encoding option.`);
      }
    }
    isFirst = false;
    const text = decoder.decode(chunk, { stream });
    const invalidOffset = text.search(/[\ufffd\0]/);
    if (invalidOffset < 0) {
      if (stream) lineBreakCount += countLineBreaks(text.replace(/\r$/, ""));
      return text;
    }
    throw new UserError(
      `Row ${
        lineBreakCount + countLineBreaks(text.slice(0, invalidOffset)) + 1
      }: the text is not ${decoder.encoding.toUpperCase()}` +
        `${text[invalidOffset] === "\0" ? ", or contains a NUL byte" : ""}. ` +
        'Specify the encoding: --encoding gbk for a CSV from Chinese Excel, or --encoding utf-16 for "Unicode Text".',
    );
  };
}
