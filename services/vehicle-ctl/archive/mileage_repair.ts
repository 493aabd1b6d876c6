import type { Source } from "../../../contracts/mod.ts";
import type { ApiClient } from "../../shared/http/mod.ts";
import { MINUTE_MS, type ZonedCalendar } from "../../shared/util/mod.ts";
import type { ReplayTrack } from "./plan.ts";

export interface RepairClients {
  history: ApiClient;
  analytics: ApiClient;
}

const READING_NAMES = ["min", "max", "first", "last"] as const;
type ReadingName = typeof READING_NAMES[number];
type MileageDay =
  & { date: string; source: Source; quality: string }
  & Record<`${ReadingName}_time`, string>
  & Record<`${ReadingName}_total_mileage_km`, number>;

const RECOMPUTE_TIMEOUT_MS = 15 * MINUTE_MS;
const RECOMPUTE_MAX_DAYS = 31;

/** Recomputes the days that the track's reports moved to or from. Call after history has consumed the replay. */
export async function repairMileage(
  clients: RepairClients,
  calendar: ZonedCalendar,
  { vehicle, source, dates, eventRange }: ReplayTrack,
) {
  const { whole_from } = await clients.history.fetchJson<{ whole_from: string | null }>("/api/v1/history/coverage");
  const isComplete = (date: string) =>
    whole_from === null || calendar.getDayRange(date).fromMs >= Date.parse(whole_from);
  const affectedDates = [...dates].filter(isComplete);
  const query = {
    vehicle,
    source,
    from: calendar.formatDate(eventRange.fromMs),
    to: calendar.formatDate(eventRange.toMs),
  };
  for await (const days of clients.analytics.fetchPages<MileageDay>("/api/v1/daily-mileage", query)) {
    const otherDays = days.filter(({ date }) => !dates.has(date) && isComplete(date));
    for (const day of otherDays) {
      const isStale = day.quality === "suspect" || await hasMissingReading(clients.history, vehicle, day);
      if (isStale) affectedDates.push(day.date);
    }
  }
  for (const { from, to } of groupDateRanges(affectedDates.sort())) {
    const signal = AbortSignal.timeout(RECOMPUTE_TIMEOUT_MS);
    await clients.analytics.fetchJson("/api/v1/daily-mileage/recompute", {
      body: { vehicle, source, from, to },
      signal,
    });
  }
  return { recomputed: affectedDates.length, expired: [...dates].filter((date) => !isComplete(date)).sort() };
}

/**
 * The dates that the previous spec gave to reports are not recorded. But an `ok` day's mileage depends on only four
 * readings, so it is stale only if history no longer has one of them. This also detects days left stale by an
 * interrupted replay.
 */
async function hasMissingReading(history: ApiClient, vehicle: string, day: MileageDay): Promise<boolean> {
  const readings = new Set(
    READING_NAMES.map((name) => `${Date.parse(day[`${name}_time`])} ${day[`${name}_total_mileage_km`]}`),
  );
  for (const reading of readings) {
    const [timeMs, km] = reading.split(" ").map(Number);
    const query = { vehicle, source: day.source, include_unlocated: true, from: timeMs, to: timeMs + 1 };
    const rows = (await Array.fromAsync(history.fetchPages<{ total_mileage_km?: number }>("/api/v1/locations", query)))
      .flat();
    if (!rows.some((row) => row.total_mileage_km === km)) return true;
  }
  return false;
}

/** Groups sorted `dates` into ranges of consecutive days, each at most RECOMPUTE_MAX_DAYS long. */
function groupDateRanges(dates: string[]): { from: string; to: string }[] {
  const ranges: { from: string; to: string; days: number }[] = [];
  for (const date of dates) {
    const range = ranges.at(-1);
    const isConsecutive = range && Temporal.PlainDate.from(range.to).add({ days: 1 }).equals(date);
    if (isConsecutive && range.days < RECOMPUTE_MAX_DAYS) Object.assign(range, { to: date, days: range.days + 1 });
    else ranges.push({ from: date, to: date, days: 1 });
  }
  return ranges;
}
