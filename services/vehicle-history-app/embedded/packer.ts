import type { DatabaseSync } from "node:sqlite";
import { inTransaction } from "../../shared/storage/sql/mod.ts";
import { delay, GrowableBuffer, HOUR_MS, MINUTE_MS } from "../../shared/util/mod.ts";
import { SOCKET_POLL_DELAY_MS } from "../store/store.ts";
import { compressRecords, runInSnapshot } from "./database.ts";
import type { HistoryJournal } from "./journal.ts";
import {
  ALARMS_MIXED,
  ALARMS_UNREPORTED,
  FLEET_SERIES,
  readAlarmState,
  readRecordLength,
  readSeriesId,
  readTimeMs,
  readTraits,
  SERIES_PER_VEHICLE,
} from "./records.ts";

const BLOCK_BYTES = 32 * 1024;
/** Maximum time that packing blocks the event loop before it yields to queries. */
const TIME_SLICE_MS = 10;

export const toEpochHour = (timeMs: number): number => Math.floor(timeMs / HOUR_MS);

/** Each span is within one time slot. A read sorts a slot's spans, so the much denser fleet series uses minutes. */
export const getTimeSlot = (series: number, timeMs: number): number =>
  Math.floor(timeMs / (series === FLEET_SERIES ? MINUTE_MS : HOUR_MS));

interface Span {
  series: number;
  slot: number;
  firstMs: number;
  lastMs: number;
  start: number;
  end: number;
  traits: number;
  alarmState: number;
}

function createEmptySpan(series: number, slot: number, start: number): Span {
  return { series, slot, firstMs: Infinity, lastMs: 0, start, end: start, traits: 0, alarmState: ALARMS_UNREPORTED };
}

function extendSpan(span: Span, view: DataView, offset: number): void {
  span.firstMs = Math.min(span.firstMs, readTimeMs(view, offset));
  span.lastMs = Math.max(span.lastMs, readTimeMs(view, offset));
  span.end += readRecordLength(view, offset);
  span.traits |= readTraits(view, offset);
  const state = readAlarmState(view, offset);
  if (state === ALARMS_UNREPORTED || state === span.alarmState) return;
  span.alarmState = span.alarmState === ALARMS_UNREPORTED ? state : ALARMS_MIXED;
}

interface PlannedBlock {
  offsets: number[];
  forFleet: boolean;
}

/** Splits `lists` of record offsets into blocks that each cover at most one clock hour. */
function* splitIntoBlocks(
  buffer: GrowableBuffer,
  lists: Iterable<number[]>,
  forFleet: boolean,
): Generator<PlannedBlock> {
  const openBlocks = new Map<number, PlannedBlock & { sizeBytes: number }>();
  for (const offsets of lists) {
    for (const offset of offsets) {
      const hour = toEpochHour(readTimeMs(buffer.view, offset));
      let block = openBlocks.get(hour);
      if (!block) openBlocks.set(hour, block = { offsets: [], forFleet, sizeBytes: 0 });
      block.offsets.push(offset);
      if ((block.sizeBytes += readRecordLength(buffer.view, offset)) < BLOCK_BYTES) continue;
      openBlocks.delete(hour);
      yield block;
    }
  }
  yield* openBlocks.values();
}

/** Plans each table's blocks in vehicle order, then a copy of the locations in time order for fleet-wide queries. */
function* planBlocks({ buffer, index }: HistoryJournal): Generator<PlannedBlock> {
  const vehicleSeries = Uint32Array.from(index.keys()).sort().filter((series) => series !== FLEET_SERIES);
  for (const tableSeries of Map.groupBy(vehicleSeries, (series) => series % SERIES_PER_VEHICLE).values()) {
    yield* splitIntoBlocks(buffer, tableSeries.map((series) => index.get(series)!.offsets), false);
  }
  const { offsets = [], timesMs = [] } = index.get(FLEET_SERIES) ?? {};
  const byTime = offsets.map((_, recordIndex) => recordIndex).sort((a, b) => timesMs[a] - timesMs[b]).map((
    recordIndex,
  ) => offsets[recordIndex]);
  yield* splitIntoBlocks(buffer, [byTime], true);
}

/**
 * Returns a function that moves the journal into compressed blocks. A crash during packing leaves some records in both,
 * which is harmless: readers select the version of a row with the highest sequence number.
 */
export function createPacker(db: DatabaseSync, journal: HistoryJournal): () => Promise<void> {
  const insertBlock = db.prepare("INSERT INTO blocks (last_ms, records) VALUES (?, ?)");
  const insertSpan = db.prepare("INSERT INTO spans VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
  const deleteBatches = db.prepare("DELETE FROM journal WHERE last_sequence <= ?");
  const updatePacked = db.prepare("UPDATE progress SET packed_through = max(packed_through, ?)");
  const block = new GrowableBuffer();

  function writeBlock({ offsets, forFleet }: PlannedBlock): void {
    const { storage, view } = journal.buffer;
    const spans: Span[] = [];
    block.length = 0;
    for (const offset of offsets) {
      const series = forFleet ? FLEET_SERIES : readSeriesId(view, offset);
      const slot = getTimeSlot(series, readTimeMs(view, offset));
      const last = spans.at(-1);
      if (last?.series !== series || last.slot !== slot) spans.push(createEmptySpan(series, slot, block.length));
      extendSpan(spans[spans.length - 1], view, offset);
      block.append(storage.subarray(offset, offset + readRecordLength(view, offset)));
    }
    const newestMs = Math.max(...spans.map(({ lastMs }) => lastMs));
    const id = insertBlock.run(newestMs, compressRecords(block.bytes)).lastInsertRowid;
    for (const { series, slot, firstMs, lastMs, start, end, traits, alarmState } of spans) {
      insertSpan.run(series, slot, id, firstMs, lastMs, start, end, traits, alarmState);
    }
  }

  /** Returns true if blocks remain. The journal still contains these records, so this commit needs no fsync. */
  function writeBlockBatch(blocks: Iterator<PlannedBlock>): boolean {
    const deadlineMs = performance.now() + TIME_SLICE_MS;
    db.exec("PRAGMA synchronous = NORMAL");
    try {
      return inTransaction(db, () => {
        for (let next = blocks.next(); !next.done; next = blocks.next()) {
          writeBlock(next.value);
          if (performance.now() > deadlineMs) return true;
        }
        return false;
      });
    } finally {
      db.exec("PRAGMA synchronous = FULL");
    }
  }

  async function packJournal(): Promise<void> {
    runInSnapshot(db, journal.refresh);
    const { sequence, packedThrough } = journal.progress;
    const blocks = planBlocks(journal);
    while (writeBlockBatch(blocks)) {
      await delay(SOCKET_POLL_DELAY_MS);
      // Another process has packed these records, so the offsets are stale.
      if (journal.progress.packedThrough !== packedThrough) return;
    }
    inTransaction(db, () => {
      deleteBatches.run(sequence);
      updatePacked.run(sequence);
    });
    runInSnapshot(db, journal.refresh);
  }

  let running: Promise<void> | undefined;
  return () => running ??= packJournal().finally(() => running = undefined);
}
