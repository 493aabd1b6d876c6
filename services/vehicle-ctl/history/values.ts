// Parsers for the times and numbers of a history file. Invalid or ambiguous input throws a UserError.
import { normalizeTimeText } from "../../shared/spreadsheet/mod.ts";
import { UserError, type ZonedCalendar } from "../../shared/util/mod.ts";

export type DecimalSeparator = "point" | "comma";

/** Parses a year-first date and time, in `calendar`'s zone unless it has an offset, or Unix seconds or milliseconds. */
export function parseRowTimeMs(cell: string, calendar: ZonedCalendar): number {
  if (/^1\d{9}$/.test(cell)) return 1000 * Number(cell);
  if (/^1\d{12}$/.test(cell)) return Number(cell);
  const text = normalizeTimeText(cell);
  const timeMs = /^\d{4}-\d\d-\d\d \d\d:/.test(text) ? calendar.parse(text) : undefined;
  if (timeMs === undefined) {
    throw new UserError("must be a valid date and time with the year first, such as 2026-03-01 08:00:00.");
  }
  return timeMs;
}

const NUMBER_PATTERNS = {
  point: /^[+-]?(([1-9]\d{0,2}(,\d{3})+|\d+)(\.\d*)?|\.\d+)$/,
  comma: /^[+-]?([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d+)?$/,
};

export interface NumberFormat {
  /** The operator's choice. */
  decimal: DecimalSeparator | undefined;
  /** False if the file's delimiter suggests a locale in which 1.234 may be an integer. */
  prefersPoint: boolean;
  min: number;
  max: number;
}

/** Accepts either decimal separator, unless the text is a different number within the range under each. */
export function parseRowNumber(cell: string, { decimal, prefersPoint, min, max }: NumberFormat): number {
  const text = cell.normalize("NFKC").replace("−", "-").replace(/(?<=\d)[\s'’](?=\d{3}(\D|$))/g, "");
  const candidates = [];
  if (decimal !== "comma" && NUMBER_PATTERNS.point.test(text)) candidates.push(Number(text.replaceAll(",", "")));
  const isSettled = candidates.length > 0 && prefersPoint && !text.includes(",");
  if (!isSettled && decimal !== "point" && NUMBER_PATTERNS.comma.test(text)) {
    candidates.push(Number(text.replaceAll(".", "").replace(",", ".")));
  }
  if (candidates.length === 0) {
    throw new UserError("must be a plain number, without a unit, and without an exponent, which hides rounded digits.");
  }
  const [value, otherValue = value] = candidates.filter((candidate) => candidate >= min && candidate <= max);
  if (value === undefined) throw new UserError(`must be from ${min} to ${max}.`);
  if (value !== otherValue) {
    throw new UserError(`could be ${value} or ${otherValue}. Pass --decimal point or --decimal comma.`);
  }
  return value;
}
