import type { DatabaseSync } from "node:sqlite";
import { zstdDecompressSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import { inTransaction } from "../../shared/storage/sql/mod.ts";
import { GrowableBuffer } from "../../shared/util/mod.ts";
import type { HistoryChange, HistoryRetraction } from "../store/store.ts";
import { isRawTable, TABLE_NAMES, toVehicleTag } from "../store/tables.ts";
import { compressRecords, prepareQuery } from "./database.ts";
import {
  appendRecord,
  FLEET_SERIES,
  getSeriesId,
  isInFleetSeries,
  readRecordLength,
  readSeriesId,
  readTimeMs,
} from "./records.ts";

const CACHED_VEHICLES_MAX = 500_000;

interface JournalProgress {
  sequence: number;
  packedThrough: number;
  /** Retention has removed rows before this time, so readers hide all earlier rows. */
  floorMs: number;
}

/** The buffer offsets and times of a series' records, in write order. */
export interface SeriesIndex {
  offsets: number[];
  timesMs: number[];
}

export type HistoryJournal = ReturnType<typeof createJournal>;

/**
 * The journal holds the changes that are not packed yet. Each batch is one row on disk regardless of its vehicle count,
 * and an in-memory copy is indexed by series. The copy is only a cache, so processes can share the file.
 */
export function createJournal(db: DatabaseSync) {
  const selectProgress = prepareQuery<JournalProgress>(
    db,
    "SELECT sequence, packed_through AS packedThrough, floor_ms AS floorMs FROM progress",
  );
  const selectBatches = prepareQuery<{ records: Uint8Array }>(
    db,
    "SELECT records FROM journal WHERE last_sequence > ? ORDER BY last_sequence",
  );
  const selectVehicle = prepareQuery<{ id: number }>(db, "SELECT id FROM vehicles WHERE tag = ?");
  const insertVehicle = db.prepare("INSERT INTO vehicles (tag) VALUES (?)");
  const insertBatch = db.prepare("INSERT INTO journal VALUES (?, ?)");
  const insertRetractionRow = db.prepare("INSERT INTO withdrawals VALUES (?, ?, ?, ?, ?, ?)");
  const updateSequence = db.prepare("UPDATE progress SET sequence = ?");

  const buffer = new GrowableBuffer();
  const index = new Map<number, SeriesIndex>();
  const progress: JournalProgress = { sequence: 0, packedThrough: 0, floorMs: 0 };
  const vehicleIds = new LRUCache<string, number>({ maxSize: CACHED_VEHICLES_MAX, sizeCalculation: () => 1 });

  function addToIndex(series: number, offset: number): void {
    let entry = index.get(series);
    if (!entry) index.set(series, entry = { offsets: [], timesMs: [] });
    entry.offsets.push(offset);
    entry.timesMs.push(readTimeMs(buffer.view, offset));
  }

  function indexRecordsFrom(start: number): void {
    for (let offset = start; offset < buffer.length; offset += readRecordLength(buffer.view, offset)) {
      const series = readSeriesId(buffer.view, offset);
      addToIndex(series, offset);
      if (isInFleetSeries(series)) addToIndex(FLEET_SERIES, offset);
    }
  }

  function evictThrough(sequence: number): void {
    buffer.length = 0;
    index.clear();
    progress.sequence = progress.packedThrough = sequence;
  }

  /** Synchronizes the in-memory copy with the database. Call inside a transaction. */
  function refresh(): void {
    const stored = selectProgress.get()!;
    if (stored.packedThrough !== progress.packedThrough) evictThrough(stored.packedThrough);
    const start = buffer.length;
    try {
      if (stored.sequence !== progress.sequence) {
        for (const { records } of selectBatches.all(progress.sequence)) buffer.append(zstdDecompressSync(records));
      }
    } catch (error) {
      buffer.length = start;
      throw error;
    }
    indexRecordsFrom(start);
    Object.assign(progress, stored);
  }

  const findVehicle = (vehicle: string) => vehicleIds.get(vehicle) ?? selectVehicle.get(toVehicleTag(vehicle))?.id;

  function registerVehicle(vehicle: string): number {
    let id = vehicleIds.get(vehicle);
    if (id !== undefined) return id;
    id = findVehicle(vehicle) ?? Number(insertVehicle.run(toVehicleTag(vehicle)).lastInsertRowid);
    vehicleIds.set(vehicle, id);
    return id;
  }

  function insertRetraction({ vehicle, source, deviceId, raw, ...range }: HistoryRetraction, sequence: number): void {
    const id = findVehicle(vehicle);
    if (id === undefined) return;
    for (const table of TABLE_NAMES.filter((table) => isRawTable(table) === raw)) {
      const { fromIngestTimeMs, toIngestTimeMs } = range;
      insertRetractionRow.run(
        getSeriesId(id, table),
        sequence,
        source,
        toVehicleTag(deviceId),
        fromIngestTimeMs,
        toIngestTimeMs,
      );
    }
  }

  function append(changes: Iterable<HistoryChange>): void {
    let start: number | undefined;
    let sequence = 0;
    try {
      inTransaction(db, () => {
        refresh();
        start = buffer.length;
        sequence = progress.sequence;
        for (const change of changes) {
          if (!change.table) insertRetraction(change.retraction, ++sequence);
          else {appendRecord(
              buffer,
              getSeriesId(registerVehicle(change.row.vehicle), change.table),
              ++sequence,
              change.row,
            );}
        }
        if (buffer.length > start) insertBatch.run(sequence, compressRecords(buffer.bytes.subarray(start)));
        updateSequence.run(sequence);
      });
    } catch (error) {
      buffer.length = start ?? buffer.length;
      // The rollback may have discarded newly assigned ids.
      vehicleIds.clear();
      throw error;
    }
    indexRecordsFrom(start!);
    progress.sequence = sequence;
  }

  return { buffer, index, progress, refresh, findVehicle, append };
}
