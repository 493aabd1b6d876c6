// Undoes what spreadsheets do to the text of a cell.

/** Strips Excel's two number-as-text forms, ="0139" and '0139, and quotes that a trailing space left unparsed. */
export const unwrapCell = (cell: string): string => cell.trim().replace(/^=?"(.*)"$|^['’‘](.*)$/s, "$1$2").trim();

/** Returns the digits of an integer that was formatted as a number, such as 1234567.0 or 1,234,567, or else `text`. */
export function stripNumberFormat(text: string): string {
  const digits = /^(\d+|\d{1,3}(?:[,.'’\s]\d{3})+)(?:[.,]00?)?$/.exec(text)?.[1];
  return digits?.replace(/\D/g, "") ?? text;
}

const TOTAL_LABEL = /^((grand )?total|sum|[合总小]\s*计|共)([\s:：]+\d.*|\d+\s*[台辆条].*|[\s:：]*)$/i;

/** True if `cell`, the first filled cell of a row, marks it as a totals row. */
export const isTotalLabel = (cell: string): boolean => TOTAL_LABEL.test(cell.trim());

const DATE = String.raw`(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)日?`;
const CLOCK = String.raw`(上午|下午)? ?(\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?(AM|PM)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?`;
const LOCAL_TIME = new RegExp(`^${DATE}(?:[T ]+${CLOCK})?$`, "i");

/** Converts the year-first forms that spreadsheets write, such as 2026/3/1 8:00 PM or 2026年3月1日, to ISO 8601. */
export function normalizeTimeText(text: string): string {
  const trimmed = text.normalize("NFKC").trim();
  const separated = trimmed.replace(/^(20\d\d)(\d\d)(\d\d)(?:[T ]?(\d\d)(\d\d)(\d\d)(Z?))?$/, "$1-$2-$3 $4:$5:$6$7")
    .replace(" ::", "");
  const [, year, month, day, chineseHalf, hour, rest, englishHalf, offset = ""] = LOCAL_TIME.exec(separated) ??
    [];
  if (!year) return trimmed;
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  if (!hour) return date;
  const half = englishHalf ?? chineseHalf;
  const hourOfDay = half && Number(hour) <= 12 ? Number(hour) % 12 + (/PM|下午/i.test(half) ? 12 : 0) : hour;
  return `${date} ${String(hourOfDay).padStart(2, "0")}${rest}${offset.replace(/UTC/i, "Z")}`;
}
