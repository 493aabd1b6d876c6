// The positions that tracks and last positions consist of.
import { DAY_MS, getFutureThresholdMs } from "../../shared/util/mod.ts";
import { readSlices } from "../store/read.ts";
import type { HistoryQuery, HistoryStore } from "../store/store.ts";
import type { HistoryRows } from "../store/tables.ts";

type LocationRow = HistoryRows["locations"];

/** An untrusted report is keyed by its receive time. That approximates a live report's time, but not backfill's. */
const hasKnownTime = (row: LocationRow): boolean => row.time_trusted || !row.backfill;

export async function* readPositionSlices(
  store: HistoryStore,
  query: HistoryQuery,
  initialLimit?: number,
): AsyncGenerator<LocationRow[]> {
  for await (const rows of readSlices(store, "locations", { ...query, located: true }, initialLimit)) {
    yield rows.filter(hasKnownTime);
  }
}

/** Without `toMs`, skips the positions that were stored under a clock that was ahead, unless there is no other. */
export async function readLastPosition(
  store: HistoryStore,
  query: Omit<HistoryQuery, "order">,
): Promise<LocationRow | undefined> {
  for await (const [row] of readPositionSlices(store, { ...query, order: "desc" }, 1)) {
    if (!row) continue;
    // A trusted device time may be somewhat ahead of its receive time.
    const toMs = getFutureThresholdMs() + DAY_MS;
    if (query.toMs !== undefined || row.timeMs < toMs) return row;
    return await readLastPosition(store, { ...query, toMs }) ?? row;
  }
}
