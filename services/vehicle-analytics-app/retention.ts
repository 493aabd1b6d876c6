import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import {
  createClockFile,
  createRetentionClock,
  defineIntegerSetting,
  type RetentionClock,
  type RuntimeContext,
} from "../shared/core/mod.ts";
import { createZonedCalendar, DAY_MS } from "../shared/util/mod.ts";
import { ALL_METRIC_KEYS } from "./metric_keys.ts";
import type { MetricQueryBuilder } from "./table.ts";

export const retentionSettings = {
  MILEAGE_RETENTION_DAYS: defineIntegerSetting(1100).describe(
    "Days of mileage that the embedded store retains. MySQL retains all days.",
  ),
  MILEAGE_MAX_BYTES: defineIntegerSetting(2 ** 31).describe(
    "Size above which the embedded store deletes its oldest days of mileage.",
  ),
};

export function createMileageClock(
  context: RuntimeContext<typeof retentionSettings>,
  db: MetricQueryBuilder,
): RetentionClock {
  const { settings } = context;
  const calendar = createZonedCalendar(settings.TIME_ZONE);
  return createRetentionClock(context, {
    storeName: "mileage",
    retentionMs: settings.MILEAGE_RETENTION_DAYS * DAY_MS,
    storage: createClockFile(join(settings.DATA_DIR, "mileage.clock.json")),
    async findNewestTimeMs(beforeMs) {
      const newest = await db.selectFrom("vehicle_stat_metric").select("stat_date")
        .where("stat_date", "<", calendar.formatDate(beforeMs)).orderBy("stat_date", "desc").limit(1)
        .executeTakeFirst();
      return newest && calendar.getDayRange(newest.stat_date).toMs;
    },
  });
}

/**
 * Deletes the embedded store's oldest dates, each for all vehicles at once. Age is counted from `retentionTimeMs`. Never
 * deletes the date of `wallMs` or the day before.
 */
export async function applyMileageRetention(
  { settings, log, metrics }: RuntimeContext<typeof retentionSettings>,
  db: MetricQueryBuilder,
  retentionTimeMs: number,
  wallMs = retentionTimeMs,
): Promise<void> {
  const expiredRowCounter = metrics.counter("vehicle_mileage_expired_rows_total", "Rows that retention removed.", [
    "reason",
  ]);
  const getDateDaysBefore = (timeMs: number, days: number) =>
    createZonedCalendar(settings.TIME_ZONE).formatDate(Math.max(0, timeMs - days * DAY_MS));
  while (true) {
    const date = await findOldestDate(db);
    if (!date || date >= getDateDaysBefore(wallMs, 1)) return;
    const reason = date < getDateDaysBefore(retentionTimeMs, settings.MILEAGE_RETENTION_DAYS) ? "age" : "size";
    if (reason === "size" && await getUsedBytes(db) <= settings.MILEAGE_MAX_BYTES) return;
    await sql`insert into vehicle_mileage_coverage values (1, date(${date}, '+1 day'))
      on conflict do update set whole_from = max(whole_from, excluded.whole_from)`.execute(db);
    const { numDeletedRows } = await db.deleteFrom("vehicle_stat_metric").where("metric_key", "in", ALL_METRIC_KEYS)
      .where("stat_date", "=", date).executeTakeFirstOrThrow();
    const rows = Number(numDeletedRows);
    expiredRowCounter.inc({ reason }, rows);
    log[reason === "size" ? "warn" : "info"]("mileage_expired", { reason, date, rows });
    await setImmediate();
  }
}

/** Returns the day after the latest one that retention has removed, if any. */
export async function findCompleteFromDate(db: MetricQueryBuilder): Promise<string | undefined> {
  return (await db.selectFrom("vehicle_mileage_coverage").select("whole_from").executeTakeFirst())?.whole_from;
}

async function findOldestDate(db: MetricQueryBuilder): Promise<string | undefined> {
  const rows = await Promise.all(
    ALL_METRIC_KEYS.map((key) =>
      db.selectFrom("vehicle_stat_metric").select("stat_date").where("metric_key", "=", key).orderBy("stat_date").limit(
        1,
      ).execute()
    ),
  );
  return rows.flat().map((row) => row.stat_date).sort()[0];
}

async function getUsedBytes(db: MetricQueryBuilder): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`select (page_count - freelist_count) * page_size as bytes
    from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(db);
  return rows[0].bytes;
}
