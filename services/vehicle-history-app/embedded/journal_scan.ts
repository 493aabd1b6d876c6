import type { HistoryQuery } from "../store/store.ts";
import type { SeriesIndex } from "./journal.ts";
import type { TimeBounds } from "./selection.ts";

export const RECORDS_PER_RUN = 256;

/** The time bounds of each full run of a series. Computed lazily by readers, so they add no cost to writes. */
const runBounds = new WeakMap<SeriesIndex, TimeBounds[]>();

function getRunBounds(index: SeriesIndex): TimeBounds[] {
  const runs = runBounds.getOrInsertComputed(index, () => []);
  while ((runs.length + 1) * RECORDS_PER_RUN <= index.timesMs.length) {
    const timesMs = index.timesMs.slice(runs.length * RECORDS_PER_RUN, (runs.length + 1) * RECORDS_PER_RUN);
    runs.push({ firstMs: Math.min(...timesMs), lastMs: Math.max(...timesMs) });
  }
  return runs;
}

/**
 * Visits a series' records, skipping runs outside `getBounds()`. The journal is roughly in time order, so the nearest
 * records are visited first and narrow the bounds for the remaining runs.
 */
export function scanJournal(
  index: SeriesIndex | undefined,
  order: HistoryQuery["order"],
  getBounds: () => TimeBounds,
  visit: (offset: number, timeMs: number) => void,
): void {
  if (!index) return;
  const { offsets, timesMs } = index;
  const runs = getRunBounds(index);
  for (let step = 0; step <= runs.length; step++) {
    const run = order === "asc" ? step : runs.length - step;
    const { firstMs, lastMs } = getBounds();
    if (run < runs.length && (runs[run].lastMs < firstMs || runs[run].firstMs > lastMs)) continue;
    const start = run * RECORDS_PER_RUN;
    const end = Math.min(offsets.length, start + RECORDS_PER_RUN);
    if (order === "asc") {
      for (let recordIndex = start; recordIndex < end; recordIndex++) {
        visit(offsets[recordIndex], timesMs[recordIndex]);
      }
    } else {for (let recordIndex = end - 1; recordIndex >= start; recordIndex--) {
        visit(offsets[recordIndex], timesMs[recordIndex]);
      }}
  }
}
