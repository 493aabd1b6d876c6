import type { DatabaseSync } from "node:sqlite";
import { zstdDecompressSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { HistoryQuery } from "../store/store.ts";
import { prepareQuery } from "./database.ts";
import { getTimeSlot } from "./packer.ts";
import { ALARMS_UNREPORTED, getRequiredTraits, type RecordBytes } from "./records.ts";
import type { TimeBounds } from "./selection.ts";

const CACHED_BLOCKS_MAX = 16;

interface StoredSpan {
  block: number;
  /** The time of the span's first record in the read direction. */
  edgeMs: number;
  start: number;
  end: number;
}

/** Finds the spans of a series that overlap the bounds, nearest first. */
export function createSpanFinder(db: DatabaseSync) {
  const prepareSelect = (order: HistoryQuery["order"], condition: string) => {
    const edge = order === "asc" ? "first_ms" : "last_ms";
    return prepareQuery<StoredSpan>(
      db,
      `SELECT block, ${edge} AS edgeMs, start, end FROM spans
       WHERE series = ? AND slot BETWEEN ? AND ? AND last_ms >= ? AND first_ms <= ? AND ${condition}
       ORDER BY slot ${order}, ${edge} ${order}`,
    );
  };
  const prepareBothOrders = (condition: string) => ({
    asc: prepareSelect("asc", condition),
    desc: prepareSelect("desc", condition),
  });
  const all = prepareBothOrders("true");
  const withTraits = prepareBothOrders("? & ~traits = 0");
  const withOtherAlarms = prepareBothOrders(`? & ~traits = 0 AND alarm_state NOT IN (${ALARMS_UNREPORTED}, ?)`);
  const getRangeParameters = (
    series: number,
    { firstMs, lastMs }: TimeBounds,
  ) => [series, getTimeSlot(series, firstMs), getTimeSlot(series, lastMs), firstMs, lastMs];

  return {
    iterateOverlapping: (series: number, { order }: HistoryQuery, bounds: TimeBounds) =>
      all[order].iterate(...getRangeParameters(series, bounds)),
    /** Returns the first span whose summary may match `query`. */
    findFirstCandidate(series: number, query: HistoryQuery, bounds: TimeBounds): StoredSpan | undefined {
      const { order, alarmStateOtherThan: excludedState } = query;
      const parameters = [...getRangeParameters(series, bounds), getRequiredTraits(query)];
      return excludedState === undefined
        ? withTraits[order].get(...parameters)
        : withOtherAlarms[order].get(...parameters, excludedState);
    },
  };
}

/** Returns a block loader with a small cache, because the next slice or vehicle is often in the same block. */
export function createBlockLoader(db: DatabaseSync): (id: number) => RecordBytes {
  const selectBlock = prepareQuery<{ records: Uint8Array }>(db, "SELECT records FROM blocks WHERE id = ?");
  const cache = new LRUCache<number, RecordBytes>({
    max: CACHED_BLOCKS_MAX,
    memoMethod(id) {
      const storage = zstdDecompressSync(selectBlock.get(id)!.records, { chunkSize: 40 * 1024 });
      return { storage, view: new DataView(storage.buffer, storage.byteOffset, storage.length) };
    },
  });
  return (id) => cache.memo(id);
}
