import { LRUCache } from "lru-cache";
import { toScalarText } from "./path.ts";

/** Returns epoch milliseconds, or undefined if `value` is not a time in the parser's format. */
export type TimeParser = (value: unknown) => number | undefined;

const TOKEN_PATTERNS: Record<string, string> = {
  yyyy: "(?<year>\\d{4})",
  yy: "(?<year>\\d\\d)",
  MM: "(?<month>\\d\\d)",
  M: "(?<month>\\d\\d?)",
  dd: "(?<day>\\d\\d)",
  d: "(?<day>\\d\\d?)",
  HH: "(?<hour>\\d\\d)",
  H: "(?<hour>\\d\\d?)",
  mm: "(?<minute>\\d\\d)",
  ss: "(?<second>\\d\\d)",
  SSS: "(?<fraction>\\d{3})",
};
const REQUIRED_GROUPS = ["year", "month", "day", "hour", "minute", "second"];
const ISO_PATTERN = new RegExp(
  `^${TOKEN_PATTERNS.yyyy}-${TOKEN_PATTERNS.MM}-${TOKEN_PATTERNS.dd}[T ]` +
    `${TOKEN_PATTERNS.HH}:${TOKEN_PATTERNS.mm}:${TOKEN_PATTERNS.ss}(?:[.,](?<fraction>\\d{1,9}))?` +
    "(?<offset>Z|[+-](?:[01]\\d|2[0-3])(?::?[0-5]\\d)?)?$",
  "i",
);
const EPOCH_UNITS_MS = new Map([["unix_s", 1000], ["unix_ms", 1]]);
const YEAR_10000_MS = 253_402_300_800_000;
/** A time zone's offset changes only on a quarter-hour boundary. */
const QUARTER_HOUR_MS = 15 * 60_000;
const OFFSET_CACHE_MAX_ENTRIES = 10_000;

function compileTimePattern(format: string): RegExp | undefined {
  if (format === "iso") return ISO_PATTERN;
  const source = format.replaceAll("'", "").replace(
    /([a-zA-SU-Y])\1*|[^]/g,
    (token, letter) =>
      letter ? TOKEN_PATTERNS[token] ?? "(?<unknown>)" : /[T ]/.test(token) ? "[T ]" : RegExp.escape(token),
  );
  const isComplete = REQUIRED_GROUPS.every((part) => source.split(`<${part}>`).length === 2);
  return isComplete && !/<unknown>|<fraction>.*<fraction>/.test(source) ? new RegExp(`^${source}$`) : undefined;
}

export const isTimeFormat = (format: string): boolean =>
  EPOCH_UNITS_MS.has(format) || compileTimePattern(format) !== undefined;
export const isZoneRequired = (format: string): boolean => !EPOCH_UNITS_MS.has(format) && format !== "iso";

export function isTimeZone(zone: string): boolean {
  try {
    return Boolean(new Temporal.ZonedDateTime(0n, zone));
  } catch {
    return false;
  }
}

export function createTimeParser(format: string, zone: string | undefined): TimeParser {
  const pattern = compileTimePattern(format);
  if (!pattern) return (value) => parseEpochMs(toScalarText(value) ?? "", EPOCH_UNITS_MS.get(format) ?? NaN);
  const getOffsetMs = zone === undefined ? undefined : createZoneOffsetLookup(zone);
  return (value) => {
    const parts = pattern.exec(toScalarText(value) ?? "")?.groups;
    const wallMs = parts && toWallClockMs(parts);
    if (!parts || wallMs === undefined) return undefined;
    if (parts.offset) return wallMs - parseOffsetMs(parts.offset);
    return getOffsetMs && wallMs - getOffsetMs(wallMs);
  };
}

function parseEpochMs(text: string, unitMs: number): number | undefined {
  const timeMs = /^\d+(\.\d+)?$/.test(text) ? Math.round(Number(text) * unitMs) : NaN;
  return timeMs < YEAR_10000_MS ? timeMs : undefined;
}

function toWallClockMs({ year, month, day, hour, minute, second, fraction = "" }: Record<string, string>) {
  const fullYear = year.length === 2 ? 2000 + +year : +year;
  const ms = +fraction.padEnd(3, "0").slice(0, 3);
  const timeMs = Date.UTC(fullYear, +month - 1, +day, +hour, +minute, +second, ms);
  const isInRange = fullYear >= 1900 && +month >= 1 && +month <= 12 && +hour < 24 && +minute < 60 && +second < 60;
  return isInRange && new Date(timeMs).getUTCDate() === +day ? timeMs : undefined;
}

function parseOffsetMs(offset: string): number {
  const digits = offset.replace(/\D/g, "").padEnd(4, "0");
  return (offset[0] === "-" ? -60_000 : 60_000) * (60 * +digits.slice(0, 2) + +digits.slice(2));
}

/** Returns a function from a wall-clock time to its UTC offset in `zone`. Cached, as Temporal takes microseconds. */
function createZoneOffsetLookup(zone: string): (wallMs: number) => number {
  const offsets = new LRUCache<number, number>({ maxSize: OFFSET_CACHE_MAX_ENTRIES, sizeCalculation: () => 1 });
  return (wallMs) => {
    const quarterHourIndex = Math.floor(wallMs / QUARTER_HOUR_MS);
    let offsetMs = offsets.get(quarterHourIndex);
    if (offsetMs === undefined) {
      const wallClock = Temporal.Instant.fromEpochMilliseconds(wallMs).toZonedDateTimeISO("UTC").toPlainDateTime();
      offsets.set(quarterHourIndex, offsetMs = wallMs - wallClock.toZonedDateTime(zone).epochMilliseconds);
    }
    return offsetMs;
  };
}
