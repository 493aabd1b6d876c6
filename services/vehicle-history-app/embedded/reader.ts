import type { DatabaseSync } from "node:sqlite";
import { getTimeBounds, type HistoryQuery, type RowSlice } from "../store/store.ts";
import { type AnyHistoryRow, type TableName, toVehicleTag } from "../store/tables.ts";
import { createBlockLoader, createSpanFinder } from "./blocks.ts";
import { prepareQuery, runInSnapshot } from "./database.ts";
import type { HistoryJournal } from "./journal.ts";
import { scanJournal } from "./journal_scan.ts";
import {
  createHeaderFilter,
  decodeRow,
  FLEET_SERIES,
  getSeriesId,
  readRecordLength,
  readSeriesId,
  readTimeMs,
} from "./records.ts";
import { createSelection, type SelectedRecord, type TimeBounds } from "./selection.ts";

interface StoredRetraction {
  sequence: number;
  source: string;
  deviceTag: string;
  fromMs: number;
  toMs: number;
}

/** Returns a function that reads a series from both the journal and the blocks. */
export function createEmbeddedReader(db: DatabaseSync, journal: HistoryJournal) {
  const spans = createSpanFinder(db);
  const loadBlock = createBlockLoader(db);
  const selectRetractions = prepareQuery<StoredRetraction>(
    db,
    `SELECT sequence, source, device_tag AS deviceTag, from_ingest_ms AS fromMs, to_ingest_ms AS toMs
     FROM withdrawals WHERE series = ?`,
  );

  /** Advances the start of `bounds` past all records that the summaries exclude, without loading a block. */
  function narrowBounds(series: number, query: HistoryQuery, bounds: TimeBounds): TimeBounds {
    const mayMatch = createHeaderFilter(query);
    const pickNearer = query.order === "asc" ? Math.min : Math.max;
    const outOfRangeMs = query.order === "asc" ? bounds.lastMs + 1 : bounds.firstMs - 1;
    let nearestMs = spans.findFirstCandidate(series, query, bounds)?.edgeMs ?? outOfRangeMs;
    const getNarrowedBounds = () =>
      query.order === "asc"
        ? { firstMs: bounds.firstMs, lastMs: nearestMs }
        : { firstMs: nearestMs, lastMs: bounds.lastMs };
    const { view } = journal.buffer;
    scanJournal(journal.index.get(series), query.order, getNarrowedBounds, (offset, timeMs) => {
      if (timeMs < bounds.firstMs || timeMs > bounds.lastMs || pickNearer(nearestMs, timeMs) === nearestMs) return;
      if (mayMatch(view, offset)) nearestMs = timeMs;
    });
    return query.order === "asc"
      ? { ...bounds, firstMs: Math.max(bounds.firstMs, nearestMs) }
      : { ...bounds, lastMs: Math.min(bounds.lastMs, nearestMs) };
  }

  function selectRecords(series: number, query: HistoryQuery, limit: number) {
    const bounds = narrowBounds(series, query, getTimeBounds(query, journal.progress.floorMs));
    const selection = createSelection(query, bounds, limit);
    if (bounds.firstMs > bounds.lastMs) return selection;
    const addCandidate = (offset: number, timeMs: number) => selection.addCandidate(journal.buffer, offset, timeMs);
    scanJournal(journal.index.get(series), query.order, selection.getBounds, addCandidate);
    for (const { block, edgeMs, start, end } of spans.iterateOverlapping(series, query, bounds)) {
      if (!selection.canInclude(edgeMs)) break;
      const records = loadBlock(block);
      const { view } = records;
      for (let offset = start; offset < end; offset += readRecordLength(view, offset)) {
        selection.addCandidate(records, offset, readTimeMs(view, offset));
      }
    }
    return selection;
  }

  function decodeMatchingRows(candidates: SelectedRecord[], query: HistoryQuery): AnyHistoryRow[] {
    const mayMatch = createHeaderFilter(query);
    const retractions = new Map<number, StoredRetraction[]>();
    const rows: AnyHistoryRow[] = [];
    for (const candidate of candidates) {
      const { records, offset } = candidate;
      if (!mayMatch(records.view, offset)) continue;
      const row = decodeRow(records, offset, candidate);
      if (query.messageId !== undefined && row.message_id !== query.messageId) continue;
      if (query.field !== undefined && !hasField(row, query.field)) continue;
      const seriesRetractions = retractions.getOrInsertComputed(
        readSeriesId(records.view, offset),
        (id) => selectRetractions.all(id),
      );
      if (!seriesRetractions.some((retraction) => isRetractedBy(retraction, row, candidate.sequence))) rows.push(row);
    }
    return rows;
  }

  return (table: TableName, query: HistoryQuery, limit: number): RowSlice<AnyHistoryRow> =>
    runInSnapshot(db, () => {
      journal.refresh();
      const vehicleId = query.vehicle === undefined ? 0 : journal.findVehicle(query.vehicle);
      if (vehicleId === undefined) return { rows: [], next: undefined };
      const selection = selectRecords(vehicleId === 0 ? FLEET_SERIES : getSeriesId(vehicleId, table), query, limit);
      const candidates = selection.sortAndTruncate();
      const last = selection.isFull() ? candidates.at(-1) : undefined;
      return { rows: decodeMatchingRows(candidates, query), next: last && { timeMs: last.timeMs, key: last.key } };
    });
}

// JSON serialization stored non-finite numbers as null.
function hasField({ fields }: AnyHistoryRow, field: string): boolean {
  return Object.hasOwn(fields as object, field) && (fields as Record<string, unknown>)[field] !== null;
}

function isRetractedBy(retraction: StoredRetraction, row: AnyHistoryRow, sequence: number): boolean {
  return sequence < retraction.sequence && row.source === retraction.source &&
    row.ingest_time_ms >= retraction.fromMs && row.ingest_time_ms < retraction.toMs &&
    toVehicleTag(row.device_id) === retraction.deviceTag;
}
