import { toHex } from "./hex.ts";
import type { DecodedTime } from "./types.ts";

const TWO_DIGITS = Array.from({ length: 60 }, (_, n) => String(n).padStart(2, "0"));
const HOUR_MINUTE_PREFIXES = Array.from(
  { length: 24 * 60 },
  (_, n) => `${TWO_DIGITS[Math.floor(n / 60)]}:${TWO_DIGITS[n % 60]}:`,
);
const NOT_BCD = 255;
const FROM_BCD = Uint8Array.from({ length: 256 }, (_, n) => n < 0xa0 && n % 16 < 10 ? n - 6 * (n >> 4) : NOT_BCD);

// Caches the last date, because nearly all frames have today's date.
const lastDate = { key: -1, zone: "", text: "", startMs: 0 };

// Caches the last time for each second of the minute, because thousands of live frames share each timestamp.
const timeCacheBySecond = Array.from(
  { length: 60 },
  () => ({ dateKey: -1, minuteOfDay: -1, zone: "", text: "", epochMs: 0 }),
);

/** `year` counts from 2000. */
export function isValidDate(year: number, month: number, day: number): boolean {
  if (month < 1 || month > 12 || day < 1) return false;
  return day <= 28 || new Date(Date.UTC(2000 + year, month - 1, day)).getUTCDate() === day;
}

function formatDateTime(
  year: number,
  month: number,
  day: number,
  hour: number,
  minuteOfHour: number,
  second: number,
  zone: string,
) {
  if (hour > 23 || minuteOfHour > 59 || second > 59) return undefined;
  const dateKey = year << 16 | month << 8 | day;
  const minuteOfDay = hour * 60 + minuteOfHour;
  const time = timeCacheBySecond[second];
  const isCached = time.minuteOfDay === minuteOfDay && time.dateKey === dateKey && time.zone === zone;
  return isCached ? time.text : formatAndCache(dateKey, minuteOfDay, second, zone);
}

/** The cache miss path. It is separate from `formatDateTime`, to keep that small enough for V8 to inline. */
function formatAndCache(dateKey: number, minuteOfDay: number, second: number, zone: string) {
  if (dateKey !== lastDate.key || zone !== lastDate.zone) {
    const [year, month, day] = [dateKey >> 16, dateKey >> 8 & 0xff, dateKey & 0xff];
    if (!isValidDate(year, month, day)) return undefined;
    lastDate.key = dateKey;
    lastDate.zone = zone;
    lastDate.text = `${2000 + year}-${TWO_DIGITS[month]}-${TWO_DIGITS[day]}T`;
    lastDate.startMs = Date.UTC(2000 + year, month - 1, day) - parseZoneOffsetMs(zone);
  }
  const time = timeCacheBySecond[second];
  time.dateKey = dateKey;
  time.minuteOfDay = minuteOfDay;
  time.zone = zone;
  time.epochMs = lastDate.startMs + (minuteOfDay * 60 + second) * 1000;
  return time.text = lastDate.text + HOUR_MINUTE_PREFIXES[minuteOfDay] + TWO_DIGITS[second] + zone;
}

/** Parses the two decimal digits at `index` in `text`, without validation. */
export const parseTwoDigits = (text: string, index: number): number =>
  text.charCodeAt(index) * 10 + text.charCodeAt(index + 1) - 11 * 0x30;

function parseZoneOffsetMs(zone: string): number {
  return (parseTwoDigits(zone, 1) * 60 + parseTwoDigits(zone, 4)) * (zone[0] === "-" ? -60_000 : 60_000);
}

export function readBcdTime(bytes: Uint8Array, offset: number, zone: string): DecodedTime {
  const fromBcd = FROM_BCD;
  const time = fromBcd[bytes[offset]] === NOT_BCD ? undefined : formatDateTime(
    fromBcd[bytes[offset]],
    fromBcd[bytes[offset + 1]],
    fromBcd[bytes[offset + 2]],
    fromBcd[bytes[offset + 3]],
    fromBcd[bytes[offset + 4]],
    fromBcd[bytes[offset + 5]],
    zone,
  );
  return time ?? { hex: toHex(bytes, offset, offset + 6) };
}

export function readBinaryTime(bytes: Uint8Array, offset: number, zone: string): DecodedTime {
  return formatDateTime(
    bytes[offset],
    bytes[offset + 1],
    bytes[offset + 2],
    bytes[offset + 3],
    bytes[offset + 4],
    bytes[offset + 5],
    zone,
  ) ?? { hex: toHex(bytes, offset, offset + 6) };
}

/** Converts `time` to epoch milliseconds. Returns undefined if the device sent an invalid date. */
export function timeMs(time: DecodedTime): number | undefined {
  if (typeof time !== "string") return undefined;
  const cached = timeCacheBySecond[parseTwoDigits(time, 17)];
  return cached?.text === time ? cached.epochMs : Date.parse(time);
}

/** Formats `epochMs` as RFC 3339 with second precision. `zone` is an offset such as "+08:00". */
export function formatTime(epochMs: number, zone: string): string {
  const cached = timeCacheBySecond[epochMs / 1000 % 60];
  if (cached?.epochMs === epochMs && cached.zone === zone) return cached.text;
  return new Date(epochMs + parseZoneOffsetMs(zone)).toISOString().slice(0, 19) + zone;
}
