import { sql } from "kysely";
import type { Source } from "../../contracts/mod.ts";
import { defineIntegerSetting, type RuntimeContext } from "../shared/core/mod.ts";
import { DEFAULT_SPEED_MAX_KMH } from "../shared/domain/mod.ts";
import type { databaseSettings } from "../shared/storage/sql/mod.ts";
import { computeBackoffMs, delay } from "../shared/util/mod.ts";
import type { DayKey, DayReadings } from "./day.ts";
import type { DayState } from "./evaluation.ts";
import { type GetCachedHeads, withHeadCache } from "./head_cache.ts";
import { findPreviousRows, listDays, type MileageQuery, type RowKey } from "./list.ts";
import { type DetectedClockFault, evaluateState, mergeDays } from "./merge.ts";
import { getMetricSource, listMetricKeys, MILEAGE_METRICS, SETTLEMENT_METRIC } from "./metric_keys.ts";
import type { Exclusion } from "./profile.ts";
import { getLockClause, lockRows, writeDays } from "./row_writes.ts";
import {
  getVehicleIndexedTable,
  type MetricDatabase,
  type MetricQueryBuilder,
  type MetricRow,
  openMetricDatabase,
  readDayState,
  readExclusions,
} from "./table.ts";

export const stepSettings = {
  MILEAGE_SPEED_MAX_KMH: defineIntegerSetting(DEFAULT_SPEED_MAX_KMH).describe(
    "The highest plausible speed between two odometer readings. Half of it applies after 2 hours, a third after 12.",
  ),
};

const TRANSACTION_ATTEMPTS = 8;
const ER_LOCK_DEADLOCK = 1213;
const ER_DUP_ENTRY = 1062;

/** The `days` that replace a vehicle's readings from the start of a range through `throughDate`. */
export interface MileageReplacement {
  throughDate: string;
  days: DayReadings[];
}

export interface MileageStore {
  database: MetricDatabase;
  speedMaxKmh: number;
  /** Merges `days`. The result does not depend on order, duplicates or the number of writers. */
  merge(days: readonly DayReadings[]): Promise<void>;
  /** `metricKey` defaults to that of JT808. */
  list(query: Omit<MileageQuery, "metricKey"> & { metricKey?: string }): Promise<MetricRow[]>;
  readState(key: DayKey): Promise<DayState | undefined>;
  findPrevious(keys: readonly RowKey[]): Promise<(MetricRow | undefined)[]>;
  /**
   * Locks the vehicle's rows in `range`, calls `compute`, and atomically replaces their readings with its result.
   * Exclusions and settlements remain, and concurrent merges are applied afterwards. `deletedDates` lists the dates that
   * no longer have readings.
   */
  replace(
    range: { vehicle: string; source?: Source; fromDate: string; toDate: string },
    compute: () => Promise<MileageReplacement>,
  ): Promise<MileageReplacement & { deletedDates: string[] }>;
  /** Replaces a row's exclusions with the result of `edit`. */
  editExclusions(key: DayKey, edit: (exclusions: Exclusion[]) => Exclusion[]): Promise<void>;
  saveSettlement(vehicle: string, date: string, km: number, reason: string): Promise<void>;
  /** Returns false if the day is not settled. */
  deleteSettlement(vehicle: string, date: string): Promise<boolean>;
}

/**
 * Yields the runs of `days` that have the same source and date. A vehicle key with trailing spaces starts a new run,
 * because MySQL maps it to the row of the key without them.
 */
function* groupDays(days: readonly DayReadings[]): Generator<DayReadings[]> {
  for (let start = 0, end = 0; start < days.length; start = end) {
    const { source, date } = days[end++];
    while (days[end]?.source === source && days[end].date === date && !days[end].vehicle.endsWith(" ")) end++;
    yield days.slice(start, end);
  }
}

const deleteRow = (db: MetricQueryBuilder, metricKey: string, date: string, vehicle: string) =>
  db.deleteFrom("vehicle_stat_metric").where("metric_key", "=", metricKey).where("stat_date", "=", date)
    .where("vehicle", "=", vehicle).executeTakeFirstOrThrow();

export function openMileageStore(context: RuntimeContext<typeof databaseSettings & typeof stepSettings>): MileageStore {
  const database = openMetricDatabase(context);
  const { engine } = database;
  const speedMaxKmh = context.settings.MILEAGE_SPEED_MAX_KMH;
  const deadlockCounter = context.metrics.counter(
    "vehicle_mileage_deadlocks_total",
    "Transactions retried after a deadlock.",
  );
  const clockFaultCounter = context.metrics.counter(
    "vehicle_mileage_clock_faults_total",
    "Vehicle-days on which a terminal's clock was detected to be on UTC or 1,024 weeks behind.",
    ["fault"],
  );

  async function runTransaction<Result>(operation: (db: MetricQueryBuilder) => Promise<Result>): Promise<Result> {
    let transaction = (await database.ready()).transaction();
    // Under REPEATABLE READ, locking a missing row locks its gap, and instances would deadlock on each new day.
    if (engine === "mysql") transaction = transaction.setIsolationLevel("read committed");
    for (let attempt = 1;; attempt++) {
      try {
        return await transaction.execute(operation);
      } catch (error) {
        const { errno } = error as { errno?: number };
        if ((errno !== ER_LOCK_DEADLOCK && errno !== ER_DUP_ENTRY) || attempt === TRANSACTION_ATTEMPTS) throw error;
        if (errno === ER_LOCK_DEADLOCK) deadlockCounter.inc();
        await delay(computeBackoffMs(attempt, 5));
      }
    }
  }

  const runMergeTransaction = engine === "sqlite" ? withHeadCache(runTransaction) : runTransaction;

  async function mergeAll(db: MetricQueryBuilder, days: readonly DayReadings[], getCachedHeads?: GetCachedHeads) {
    const faults: DetectedClockFault[] = [];
    for (const groupedDays of groupDays(days)) {
      const group = { db, engine, source: groupedDays[0].source, date: groupedDays[0].date };
      faults.push(...await mergeDays(group, groupedDays, speedMaxKmh, getCachedHeads?.(group)));
    }
    return faults;
  }

  /** Overwrites a locked row, or deletes it if `state` is empty. */
  async function saveState(db: MetricQueryBuilder, { source, date, vehicle }: DayKey, state: DayState): Promise<void> {
    if (state.profiles.length + state.exclusions.length === 0) {
      await deleteRow(db, MILEAGE_METRICS[source].key, date, vehicle);
    } else await writeDays({ db, engine, source, date }, "update", [evaluateState(vehicle, state, speedMaxKmh)]);
  }

  return {
    database,
    speedMaxKmh,
    async merge(days) {
      const faults = await runMergeTransaction((db: MetricQueryBuilder, cache?: GetCachedHeads) =>
        mergeAll(db, days, cache)
      );
      for (const { deviceId, ...detected } of faults) {
        clockFaultCounter.inc({ fault: detected.fault });
        context.log.warn("clock_fault_detected", { ...detected, device_id: deviceId });
      }
    },
    list: async (query) =>
      await listDays(await database.ready(), engine, { metricKey: MILEAGE_METRICS.JT808.key, ...query }),
    async readState({ source, date, vehicle }) {
      const row = await (await database.ready()).selectFrom("vehicle_stat_metric").selectAll()
        .where("metric_key", "=", MILEAGE_METRICS[source].key).where("stat_date", "=", date)
        .where("vehicle", "=", vehicle).executeTakeFirst();
      return row && readDayState(row);
    },
    findPrevious: async (keys) => await findPreviousRows(await database.ready(), engine, keys),
    replace: ({ vehicle, source, fromDate, toDate }, compute) =>
      runTransaction(async (db) => {
        const { rows: lockedRows } = await sql<MetricRow>`select * from ${getVehicleIndexedTable(engine)}
          where vehicle = ${vehicle} and metric_key in (${sql.join(listMetricKeys(source))})
          and stat_date between ${fromDate} and ${toDate} ${sql.raw(getLockClause(engine))}`.execute(db);
        const replacement = await compute();
        // Clears only the locked rows: a consumer may have inserted another day since.
        const staleRows = lockedRows.filter((row) => row.stat_date <= replacement.throughDate);
        for (const row of staleRows) {
          const key = { source: getMetricSource(row.metric_key), date: row.stat_date, vehicle };
          await saveState(db, key, { profiles: [], exclusions: readExclusions(row) });
        }
        await mergeAll(db, replacement.days);
        const staleDates = new Set(staleRows.filter((row) => row.quality !== "excluded").map((row) => row.stat_date));
        const deletedDates = [...staleDates.difference(new Set(replacement.days.map((day) => day.date)))].sort();
        return { ...replacement, deletedDates };
      }),
    editExclusions: (key, edit) =>
      runTransaction(async (db) => {
        const row = (await lockRows({ db, engine, ...key }, [key.vehicle]))(key.vehicle);
        const { profiles, exclusions } = row ? readDayState(row) : { profiles: [], exclusions: [] };
        await saveState(db, key, { profiles, exclusions: edit(exclusions) });
      }),
    async saveSettlement(vehicle, date, km, reason) {
      await sql`replace into vehicle_stat_metric
        (metric_key, calculation_method, quality, stat_date, vehicle, metric_value, settlement_reason)
        values (${sql.join([SETTLEMENT_METRIC.key, SETTLEMENT_METRIC.method, "settled", date, vehicle, km, reason])})`
        .execute(await database.ready());
    },
    deleteSettlement: async (vehicle, date) =>
      (await deleteRow(await database.ready(), SETTLEMENT_METRIC.key, date, vehicle)).numDeletedRows > 0,
  };
}
