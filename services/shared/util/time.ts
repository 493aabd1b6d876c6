export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Formats and parses times and dates in one time zone. */
export interface ZonedCalendar {
  /** Returns RFC 3339 with the zone's offset. Milliseconds are omitted when they are 0. */
  format(timeMs: number): string;
  /** Returns the local date, such as "2026-03-01". */
  formatDate(timeMs: number): string;
  /** Returns the first millisecond of `date` and of the following day. */
  getDayRange(date: string): { fromMs: number; toMs: number };
  /**
   * Parses RFC 3339, epoch milliseconds, or a local date or date and time. With `bound` "end", a date without a time
   * means the end of that day. Returns undefined for any other `text`.
   */
  parse(text: string, bound?: "start" | "end"): number | undefined;
}

const YEAR_10000_MS = 253_402_300_800_000;

export function createZonedCalendar(zone: string): ZonedCalendar {
  // A Temporal call takes microseconds, so the constant-offset interval around the last formatted time is cached.
  let offsetInterval = { fromMs: 0, toMs: 0, offsetMs: 0, offset: "" };

  function formatWallClock(timeMs: number): string {
    if (timeMs < offsetInterval.fromMs || timeMs >= offsetInterval.toMs) {
      const time = Temporal.Instant.fromEpochMilliseconds(timeMs).toZonedDateTimeISO(zone);
      offsetInterval = {
        fromMs: time.add({ milliseconds: 1 }).getTimeZoneTransition("previous")?.epochMilliseconds ?? -Infinity,
        toMs: time.getTimeZoneTransition("next")?.epochMilliseconds ?? Infinity,
        offsetMs: time.offsetNanoseconds / 1e6,
        offset: time.offset,
      };
    }
    return new Date(timeMs + offsetInterval.offsetMs).toISOString();
  }

  function getDayRange(date: string) {
    const day = Temporal.PlainDate.from(date);
    const getStartMs = (plainDate: Temporal.PlainDate) => plainDate.toZonedDateTime(zone).epochMilliseconds;
    return { fromMs: getStartMs(day), toMs: getStartMs(day.add({ days: 1 })) };
  }

  function parseTimeMs(text: string, bound: "start" | "end"): number {
    // Shorter numbers are dates without hyphens or epoch seconds, and both would be parsed as 1970.
    if (/^(0|\d{11,15})$/.test(text)) return Number(text);
    if (/^\d{4}-\d\d-\d\d$/.test(text)) return getDayRange(text)[bound === "start" ? "fromMs" : "toMs"];
    if (!/^\d{4}-\d\d-\d\d[T ]/i.test(text)) return NaN;
    // An unescaped + in a query string arrives as a space.
    const time = text.replace(/(:\d\d(?:\.\d+)?) (\d\d:?\d\d)$/, "$1+$2");
    if (/(Z|[+-]\d\d(:?\d\d)?)$/i.test(time)) return Temporal.Instant.from(time).epochMilliseconds;
    return Temporal.PlainDateTime.from(time).toZonedDateTime(zone).epochMilliseconds;
  }

  return {
    format: (timeMs) => formatWallClock(timeMs).slice(0, timeMs % 1000 === 0 ? -5 : -1) + offsetInterval.offset,
    formatDate: (timeMs) => formatWallClock(timeMs).slice(0, 10),
    getDayRange,
    parse(text, bound = "start") {
      try {
        const timeMs = parseTimeMs(text.trim(), bound);
        return timeMs <= YEAR_10000_MS ? timeMs : undefined;
      } catch {
        return undefined;
      }
    },
  };
}

export const TIME_FORMATS_HELP =
  "RFC 3339, epoch milliseconds, or a local date or date and time such as 2026-03-01 08:00";
