import type { getTimeBounds, HistoryQuery } from "../store/store.ts";
import { comparePositions, type RowPosition } from "../store/tables.ts";
import { readRecordLength, readRowKey, readSequence, type RecordBytes } from "./records.ts";

/** A slice ends early once its records reach this size. */
const SLICE_MAX_BYTES = 16 * 2 ** 20;

export interface SelectedRecord extends RowPosition {
  sequence: number;
  records: RecordBytes;
  offset: number;
}

export type TimeBounds = ReturnType<typeof getTimeBounds>;

/** Selects the first `limit` row positions among the candidates, each in its latest version. */
export function createSelection({ order, after }: HistoryQuery, bounds: TimeBounds, limit: number) {
  const sign = order === "asc" ? 1 : -1;
  let { firstMs, lastMs } = bounds;
  let candidates: SelectedRecord[] = [];
  let sortedCount = 0;
  let unsortedBytes = 0;

  function sortAndTruncate(): SelectedRecord[] {
    if (candidates.length === sortedCount) return candidates;
    candidates.sort((a, b) => sign * comparePositions(a, b) || b.sequence - a.sequence);
    candidates = candidates.filter((candidate, index) =>
      index === 0 || comparePositions(candidate, candidates[index - 1]) !== 0
    );
    let sizeBytes = 0;
    const overflowIndex = candidates.findIndex(({ records, offset }) =>
      (sizeBytes += readRecordLength(records.view, offset)) > SLICE_MAX_BYTES
    );
    if (overflowIndex >= 0) limit = Math.min(limit, overflowIndex + 1);
    if (candidates.length >= limit) {
      candidates.length = limit;
      if (order === "asc") lastMs = candidates[limit - 1].timeMs;
      else firstMs = candidates[limit - 1].timeMs;
    }
    sortedCount = candidates.length;
    unsortedBytes = 0;
    return candidates;
  }

  return {
    sortAndTruncate,
    /** Returns the time bounds outside which no record can still be selected. */
    getBounds: (): TimeBounds => ({ firstMs, lastMs }),
    isFull: () => sortAndTruncate().length === limit,
    /** Returns true if a record at `timeMs`, or further in the read direction, can still be selected. */
    canInclude(timeMs: number): boolean {
      if (candidates.length >= limit || unsortedBytes > SLICE_MAX_BYTES) sortAndTruncate();
      return order === "asc" ? timeMs <= lastMs : timeMs >= firstMs;
    },
    addCandidate(records: RecordBytes, offset: number, timeMs: number): void {
      if (timeMs < firstMs || timeMs > lastMs) return;
      const { view } = records;
      const key = readRowKey(view, offset);
      if (timeMs === after?.timeMs && sign * (key - after.key) <= 0) return;
      unsortedBytes += readRecordLength(view, offset);
      if (candidates.push({ timeMs, key, sequence: readSequence(view, offset), records, offset }) > 2 * limit + 256) {
        sortAndTruncate();
      }
    },
  };
}
