import { computed, signal } from "@preact/signals";
import { type Source, SOURCE_DEFINITIONS } from "../../../contracts/sources.ts";
import { getAlarmKeyInfo } from "../../../contracts/telemetry.ts";
import { getConfig } from "./config.ts";
import { currentLanguage, t } from "./i18n.ts";

export const MISSING_VALUE_TEXT = "–";
export const DAY_MS = 86_400_000;

export const getSourceTitle = (source: Source): string => SOURCE_DEFINITIONS[source].title;

// The sv-SE locale formats a time as 2026-03-01 08:00:00.
const dateTimeFormat = computed(() =>
  new Intl.DateTimeFormat("sv-SE", { timeZone: getConfig().time_zone, dateStyle: "short", timeStyle: "medium" })
);
const relativeTimeFormat = computed(() => new Intl.RelativeTimeFormat(currentLanguage.value, { style: "narrow" }));
const numberFormat = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** Formats `time` in the platform's TIME_ZONE, not in the browser's time zone. */
export const formatDateTime = (time: string | number): string => dateTimeFormat.value.format(new Date(time));
export const formatDate = (time: string | number): string => formatDateTime(time).slice(0, 10);
export const formatTimeOfDay = (time: string | number): string => formatDateTime(time).slice(11);

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const formatNumber = (value: number | null | undefined): string =>
  typeof value === "number" ? numberFormat.format(value) : MISSING_VALUE_TEXT;

const TIME_UNITS = [["day", DAY_MS], ["hour", 3_600_000], ["minute", 60_000], ["second", 1000]] as const;

const nowMs = signal(Date.now());
setInterval(() => nowMs.value = Date.now(), 1000);

/** A component that calls this re-renders every second. */
export function formatRelativeTime(time: string | number): string {
  const ageMs = nowMs.value - new Date(time).getTime();
  if (ageMs < 5000) return t("time.now");
  const [unit, unitMs] = TIME_UNITS.find(([, unitMs]) => ageMs >= unitMs)!;
  return relativeTimeFormat.value.format(-Math.floor(ageMs / unitMs), unit);
}

/** Formats the two largest units of `durationMs`, such as "8 h 5 min". */
export function formatDuration(durationMs: number): string {
  const seconds = Math.round(Math.abs(durationMs) / 1000);
  const counts = [seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60].map(Math.floor);
  const firstUnitIndex = seconds === 0 ? 3 : counts.findIndex(Boolean);
  return TIME_UNITS.map(([unit], index) => t(`time.${unit}`, { count: counts[index] }))
    .filter((_, index) => index === firstUnitIndex || (index === firstUnitIndex + 1 && counts[index] > 0)).join(" ");
}

/** Formats `correctionMs` exactly, in the syntax of `vehicle-ctl vehicles set --clock-correction`, such as "+8h". */
export function formatClockCorrection(correctionMs: number): string {
  const units = [["h", 3_600_000], ["m", 60_000], ["s", 1000], ["ms", 1]] as const;
  const [unit, unitMs] = units.find(([, unitMs]) => correctionMs % unitMs === 0)!;
  return `${correctionMs < 0 ? "" : "+"}${correctionMs / unitMs}${unit}`;
}

export function formatByteSize(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${formatNumber(bytes / 1024 ** power)} ${["B", "KiB", "MiB", "GiB"][power]}`;
}

export const getAlarmName = (key: string): string => getAlarmKeyInfo(key)?.[currentLanguage.value] ?? key;
