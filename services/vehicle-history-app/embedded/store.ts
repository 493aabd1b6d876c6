import { BadRowError } from "../../shared/consumer/mod.ts";
import { delay, getErrorMessage, HOUR_MS, MINUTE_MS, startPeriodicTask } from "../../shared/util/mod.ts";
import type { HistoryContext } from "../settings.ts";
import type { HistoryQuery, HistoryStore, RowSlice } from "../store/store.ts";
import { type HistoryRows, parseVehicleTag, type TableName, toVehicleTag } from "../store/tables.ts";
import { openHistoryDatabase, prepareQuery, runInSnapshot } from "./database.ts";
import { createJournal } from "./journal.ts";
import { createPacker } from "./packer.ts";
import { createEmbeddedReader } from "./reader.ts";
import { createRetention } from "./retention.ts";

/** A small fleet never fills the journal, so it is also packed at this interval. */
const PACK_INTERVAL_MS = HOUR_MS;
/** Packing a full journal takes seconds, so each write waits only this long for it, to keep live reports flowing. */
const PACK_WAIT_MS = 250;
/** A journal that exceeds its limit by this factor blocks writes until it is packed. */
const JOURNAL_OVERFLOW_FACTOR = 1.25;

export interface EmbeddedHistory extends HistoryStore {
  /** Moves the journal into blocks now. */
  pack(): Promise<void>;
  /** Applies retention now. `nowMs` defaults to the retention clock's time. */
  trim(nowMs?: number): Promise<void>;
}

/** History in one SQLite file: writes go to a journal, which is packed into compressed blocks by vehicle and hour. */
export function openEmbeddedHistory(context: HistoryContext): EmbeddedHistory {
  const { settings, log } = context;
  const db = openHistoryDatabase(settings.DATA_DIR);
  const journal = createJournal(db);
  const pack = createPacker(db, journal);
  const read = createEmbeddedReader(db, journal);
  const retention = createRetention(db, context);
  const selectVehicles = prepareQuery<{ tag: string }>(
    db,
    "SELECT tag FROM vehicles WHERE tag > ? ORDER BY tag LIMIT ?",
  );
  const refreshJournal = () => runInSnapshot(db, journal.refresh);
  let writeError: unknown;
  let lastWriteMs = -Infinity;

  const trim = (nowMs?: number) => retention.trim(nowMs).then(refreshJournal);
  let nextPackMs = performance.now() + PACK_INTERVAL_MS;
  const stopMaintenance = startPeriodicTask(MINUTE_MS, async () => {
    // The first run does this synchronously, before the consumer can skip a row as expired.
    retention.lowerFloor(Date.now());
    if (performance.now() >= nextPackMs) {
      await pack();
      nextPackMs = performance.now() + PACK_INTERVAL_MS;
    }
    await trim();
  }, (error) => log.error("history_upkeep_failed", { error: getErrorMessage(error) }));

  let packing = Promise.resolve();

  /** Runs before each append, so that the journal cannot keep growing while packing fails. */
  async function packIfFull(): Promise<void> {
    const fillRatio = journal.buffer.length / (settings.HISTORY_JOURNAL_MAX_MB * 2 ** 20);
    if (fillRatio < 1) return;
    packing = pack();
    if (fillRatio >= JOURNAL_OVERFLOW_FACTOR) return await packing;
    const settled = new AbortController();
    await Promise.race([packing, delay(PACK_WAIT_MS, settled.signal)]).finally(() => settled.abort());
  }

  return {
    pack,
    trim,
    isInProcess: true,
    getLastWriteMs: () => lastWriteMs,
    async write(changes) {
      try {
        await packIfFull();
        journal.append(changes);
        writeError = undefined;
        lastWriteMs = performance.now();
      } catch (error) {
        if (!(error instanceof BadRowError)) writeError = error;
        throw error;
      }
    },
    read: <Table extends TableName>(table: Table, query: HistoryQuery, limit: number) =>
      Promise.try(() => read(table, query, limit) as RowSlice<HistoryRows[Table]>),
    listVehicles: (after, limit) =>
      Promise.try(() => selectVehicles.all(toVehicleTag(after), limit).map(({ tag }) => parseVehicleTag(tag))),
    getCompleteFromMs: () => Promise.try(retention.getCompleteFromMs),
    isExpired: (timeMs) => timeMs < journal.progress.floorMs,
    ping: () => writeError ? Promise.reject(writeError) : Promise.try(refreshJournal),
    async close() {
      await stopMaintenance();
      await packing.catch(() => {});
      db.close();
    },
  };
}
