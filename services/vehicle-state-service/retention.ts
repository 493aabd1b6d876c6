import { setImmediate } from "node:timers/promises";
import { SOURCES } from "../../contracts/mod.ts";
import {
  createRetentionClock,
  defineIntegerSetting,
  type RetentionClock,
  type RuntimeContext,
} from "../shared/core/mod.ts";
import { DAY_MS, isPlausibleTime } from "../shared/util/mod.ts";
import { getLastSeenMs } from "./state.ts";
import type { StateStore } from "./store/mod.ts";
import type { VehicleSummary } from "./summary.ts";
import type { StateUpdater } from "./updater.ts";

export const retentionSettings = {
  STATE_RETENTION_DAYS: defineIntegerSetting(180).describe(
    "Days of inactivity after which a vehicle's latest state is removed.",
  ),
  STATE_MAX_VEHICLES: defineIntegerSetting(1_000_000).describe(
    "Above this many vehicles, the least recently seen are removed from the latest state.",
  ),
};

const PAGE_ROWS = 2000;

async function* readLastSeenPages(store: StateStore): AsyncGenerator<{ vehicle: string; seenMs: number }[]> {
  for (let after = "";; await setImmediate()) {
    const rows = await store.list("summary", after, PAGE_ROWS);
    if (rows.length === 0) return;
    after = rows[rows.length - 1][0];
    yield rows.flatMap(([vehicle, text]) => text ? { vehicle, seenMs: (JSON.parse(text) as VehicleSummary)[0] } : []);
  }
}

export function createStateClock(context: RuntimeContext<typeof retentionSettings>, store: StateStore): RetentionClock {
  return createRetentionClock(context, {
    storeName: "state",
    retentionMs: context.settings.STATE_RETENTION_DAYS * DAY_MS,
    storage: store.clockStorage,
    async findNewestTimeMs(beforeMs) {
      let newestMs = 0;
      for await (const page of readLastSeenPages(store)) {
        for (const { seenMs } of page) if (seenMs < beforeMs) newestMs = Math.max(newestMs, seenMs);
      }
      return newestMs || undefined;
    },
  });
}

export async function applyStateRetention(
  { settings, log, metrics }: RuntimeContext<typeof retentionSettings>,
  store: StateStore,
  updater: StateUpdater,
  nowMs: number,
): Promise<void> {
  const expiredCounter = metrics.counter("vehicle_state_expired_total", "Vehicles that retention removed.", ["reason"]);
  const times: number[] = [];
  for await (const page of readLastSeenPages(store)) times.push(...page.map(({ seenMs }) => seenMs));
  const sortedTimes = Float64Array.from(times).sort();
  const ageCutoffMs = nowMs - settings.STATE_RETENTION_DAYS * DAY_MS;
  const sizeCutoffMs = sortedTimes.at(-settings.STATE_MAX_VEHICLES) ?? 0;
  // The age of a state with an implausible receive time is unknown, so only the size limit removes it.
  const isExpired = (seenMs: number) =>
    seenMs < sizeCutoffMs || (seenMs < ageCutoffMs && (seenMs === 0 || isPlausibleTime(seenMs)));
  if (!sortedTimes.some(isExpired)) return;

  for await (const page of readLastSeenPages(store)) {
    const expiredVehicles = page.filter(({ seenMs }) => isExpired(seenMs));
    await updater.update(new Map(expiredVehicles.map(({ vehicle }) => [vehicle, undefined])), (state) => {
      // The vehicle may have reported since the scan.
      if (isExpired(getLastSeenMs(state))) { for (const source of SOURCES) delete state[source]; }
    });
    for (
      const [reason, { length }] of Map.groupBy(expiredVehicles, ({ seenMs }) => seenMs < ageCutoffMs ? "age" : "size")
    ) {
      expiredCounter.inc({ reason }, length);
      log[reason === "size" ? "warn" : "info"]("state_expired", { reason, vehicles: length });
    }
  }
}
