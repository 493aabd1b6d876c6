// Parsers for a vehicle's attributes and for dates. Invalid input throws a UserError.
import { normalizeTimeText } from "../../spreadsheet/mod.ts";
import { compactText, type ZonedCalendar } from "../../util/mod.ts";
import { rejectValue } from "./field_parsers.ts";

/** The stored name of each plate colour (车牌颜色), with its JT/T 697.7 code and its Chinese names without 色 or 牌. */
const PLATE_COLOUR_ALIASES = {
  "blue": ["1", "蓝"],
  "yellow": ["2", "黄"],
  "black": ["3", "黑"],
  "white": ["4", "白"],
  "green": ["5", "绿"],
  "other": ["9", "其他", "其它"],
  "farm-yellow": ["91", "农黄"],
  "farm-green": ["92", "农绿"],
  "yellow-green": ["93", "黄绿", "黄绿双拼", "黄绿双"],
  "gradient-green": ["94", "渐变绿"],
};

export const PLATE_COLOURS = Object.keys(PLATE_COLOUR_ALIASES);

/** Returns "" for the code 0, which JT/T 808 uses for a vehicle with no plate. */
export function parsePlateColour(text: string): string {
  const name = compactText(text).toLowerCase().replace(/\.0+$|色?牌?$|[-_]/g, "");
  if (name === "0" || name === "未上") return "";
  const entry = Object.entries(PLATE_COLOUR_ALIASES)
    .find(([colour, aliases]) => colour.replace("-", "") === name || aliases.includes(name));
  return entry?.[0] ?? rejectValue(`must be one of ${PLATE_COLOURS.join(", ")}, or its Chinese name or code.`);
}

const TANK_VOLUME_MAX_L = 100_000;

export function parseTankVolumeLitres(text: string): number {
  const digits = compactText(text).replace(/(l|升)$/i, "").replace(/,(?=\d{3}(\.|$))/, "").replace(/,(?=\d\d?$)/, ".");
  // "1.680" is 1680 in some locales.
  const litres = /^\d+(\.\d+)?$/.test(digits) && !/^\d\d?\.\d{3}$/.test(digits) ? Number(digits) : NaN;
  if (litres > 0 && litres <= TANK_VOLUME_MAX_L) return litres;
  return rejectValue(`must be the total in litres, above 0 and at most ${TANK_VOLUME_MAX_L}, such as 1680.`);
}

/** With `bound` "end", a date without a time means the end of that day. */
export function parseTimeMs(text: string, calendar: ZonedCalendar, bound: "start" | "end"): number {
  const timeMs = calendar.parse(normalizeTimeText(text), bound);
  if (timeMs !== undefined && timeMs >= 0) return timeMs;
  return rejectValue("must be a date or a time with the year first, such as 2026-03-01 or 2026-03-01 08:00.");
}
