// Validates a rendered PDF with pdf.js, which shares no code with pdfkit.
import { getDocumentProxy } from "unpdf";
import { getErrorMessage } from "../../shared/util/mod.ts";
import { JobFailure } from "../queue/failure.ts";
import type { StatementContent } from "./content.ts";

const MIN_BYTES = 2000;
const BASE_MAX_BYTES = 4 * 2 ** 20;
const PAGE_MAX_BYTES = 64 * 1024;
/** Bounds on the rows per page, for every page size and font size that a template allows. */
const ROWS_PER_PAGE = { min: 4, max: 60 };

export interface PositionedText {
  text: string;
  x: number;
  y: number;
}

/** Yields the text of each page, and releases that page before it reads the next. */
async function* iteratePdfPages(bytes: Uint8Array): AsyncGenerator<PositionedText[]> {
  // pdf.js detaches the buffer that it receives, so pass a copy.
  const pdf = await getDocumentProxy(bytes.slice(), { verbosity: 0, stopAtErrors: true });
  try {
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      page.cleanup();
      yield items.flatMap((item) =>
        "str" in item && item.str.trim() ? [{ text: item.str, x: item.transform[4], y: item.transform[5] }] : []
      );
    }
  } finally {
    await pdf.loadingTask.destroy();
  }
}

export const readPdfPages = (bytes: Uint8Array): Promise<PositionedText[][]> => Array.fromAsync(iteratePdfPages(bytes));

const removeWhitespace = (text: string) => text.replace(/\s/g, "");

/** Throws a JobFailure unless `bytes` is a valid PDF with a plausible size and the statement's number and total. */
export async function checkPdf(
  bytes: Uint8Array,
  { rows, settlements, number, total }: StatementContent,
): Promise<void> {
  const createPdfError = (cause: string) => new JobFailure("bad_pdf", `The rendered file ${cause}.`);
  const readAscii = (start: number, end?: number) => String.fromCharCode(...bytes.subarray(start, end));
  if (readAscii(0, 5) !== "%PDF-" || !readAscii(-8).includes("%%EOF")) throw createPdfError("is not a complete PDF");
  const toPageText = (page: PositionedText[]) => removeWhitespace(page.map(({ text }) => text).join(""));
  const pages = await Array.fromAsync(iteratePdfPages(bytes), toPageText).catch((error) =>
    Promise.reject(createPdfError(`is unreadable: ${getErrorMessage(error)}`))
  );

  const lineCount = rows.length + settlements.length;
  if (pages.length < lineCount / ROWS_PER_PAGE.max || pages.length > 3 + lineCount / ROWS_PER_PAGE.min) {
    throw createPdfError(`has ${pages.length} pages for ${lineCount} lines`);
  }
  if (bytes.length < MIN_BYTES || bytes.length > BASE_MAX_BYTES + pages.length * PAGE_MAX_BYTES) {
    throw createPdfError(`has ${bytes.length} bytes for ${pages.length} pages`);
  }
  if (!pages.every((text) => text.includes(number))) throw createPdfError(`lacks the number ${number}`);
  if (!pages.some((text) => text.includes(removeWhitespace(total)))) throw createPdfError(`lacks the total ${total}`);
}
