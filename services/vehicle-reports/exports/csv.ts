/** Makes Excel decode the file as UTF-8. */
export const UTF8_BOM = "\uFEFF";

// If Excel's list separator is a semicolon, a cell can also start after a semicolon or a line break.
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\t\r\n])/g;
const READ_AS_NUMBER_OR_DATE = /^\s*\.?\d[\d\s.,:/%eE+-]*$/;
/** Excel displays longer integers as 1.39E+11, and drops digits after the 15th. */
const PRESERVED_INTEGER = /^(0|[1-9]\d{0,10})$/;
const PLAIN_TEXT = /^[A-Za-z\u4e00-\u9fff][\w:/.\u4e00-\u9fff-]*$/;

/** Escapes `text`, with an apostrophe prefix where a spreadsheet would parse it as a formula, number or date. */
export function escapeTextCell(text: string): string {
  if (PLAIN_TEXT.test(text)) return text;
  const needsTextPrefix = READ_AS_NUMBER_OR_DATE.test(text) && !PRESERVED_INTEGER.test(text);
  const escaped = (needsTextPrefix ? `'${text}` : text).replace(FORMULA_START, "'");
  return /[",;\t\r\n]/.test(escaped) ? `"${escaped.replaceAll('"', '""')}"` : escaped;
}

/** A date or timestamp in the format of the APIs. */
const TIME_PATTERN = /^\d{4}-\d\d-\d\d(T[\d:.+-]+)?$/;

function formatCell(value: unknown, isTime: boolean): string {
  if (value === undefined || value === null) return "";
  if (typeof value !== "string") return typeof value === "object" ? escapeTextCell(JSON.stringify(value)) : `${value}`;
  return isTime && TIME_PATTERN.test(value) ? value : escapeTextCell(value);
}

/** A missing value becomes an empty cell. Numbers, including negative ones, are not escaped. */
export function createCsvFormat(
  columns: string[],
): { header: string; formatLine(item: Record<string, unknown>): string } {
  const isTime = columns.map((column) => /^date$|_time$/.test(column));
  return {
    header: `${UTF8_BOM}${columns.join(",")}\r\n`,
    formatLine: (item) => `${columns.map((column, index) => formatCell(item[column], isTime[index])).join(",")}\r\n`,
  };
}
