import { existsSync } from "node:fs";
import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { type CommonSettings, requireEmbedded } from "../../core/mod.ts";
import { inTransaction, LARGE_PAGE_BYTES, openMigratedSqlite } from "../../storage/sql/mod.ts";
import { UserError } from "../../util/mod.ts";
import type { BusRecord, ConsumedRecord } from "../bus.ts";
import { DELIVERY_MAX_BYTES, DELIVERY_MAX_RECORDS } from "../limits.ts";
import { packBatch, unpackBatch } from "./batch.ts";

const MIGRATIONS = [`
  CREATE TABLE topics (
    topic TEXT PRIMARY KEY, end_offset INTEGER NOT NULL, stored_bytes INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE batches (
    id INTEGER PRIMARY KEY, topic TEXT NOT NULL, first_offset INTEGER NOT NULL, end_offset INTEGER NOT NULL,
    time_ms INTEGER NOT NULL, data BLOB NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX batches_by_offset ON batches (topic, first_offset);
  CREATE INDEX batches_by_time ON batches (topic, time_ms, first_offset);
  CREATE TABLE group_offsets (
    group_name TEXT NOT NULL, topic TEXT NOT NULL, next_offset INTEGER NOT NULL, PRIMARY KEY (group_name, topic)
  ) STRICT, WITHOUT ROWID;
`];

/** The next offset of each topic. It is always on a batch boundary. */
export type TopicPositions = Map<string, number>;

/** For commands that inspect the bus: with a wrong DATA_DIR they would create an empty bus and report no problem. */
export function requireBusFile(settings: CommonSettings): void {
  requireEmbedded(settings, "KAFKA_BROKERS");
  if (existsSync(join(settings.DATA_DIR, "bus.sqlite"))) return;
  throw new UserError(
    `There is no embedded bus in "${settings.DATA_DIR}". Set DATA_DIR to the services' data directory.`,
  );
}

export function openBusDatabase(dataDir: string): DatabaseSync {
  return openMigratedSqlite(dataDir, "bus", {
    storeName: `The embedded bus in "${dataDir}"`,
    migrations: MIGRATIONS,
    pageBytes: LARGE_PAGE_BYTES,
  });
}

/** Each topic is one partition, stored as a row per published batch. */
export function createRecordLog(db: DatabaseSync, now: () => number) {
  const upsertTopic = db.prepare(`
    INSERT INTO topics VALUES (?, ?, ?) ON CONFLICT DO UPDATE
    SET end_offset = end_offset + excluded.end_offset, stored_bytes = stored_bytes + excluded.stored_bytes
    RETURNING end_offset`);
  const insertBatch = db.prepare(`
    INSERT INTO batches (topic, first_offset, end_offset, time_ms, data) VALUES (:topic, :first, :end, :timeMs, :data)`);
  const selectNextBatch = db.prepare(`
    SELECT id, topic, first_offset, end_offset FROM batches
    WHERE topic = ? AND first_offset >= ? AND first_offset < ? ORDER BY first_offset LIMIT 1`);
  const selectBatchData = db.prepare("SELECT data FROM batches WHERE id = ?");
  const selectEndOffset = db.prepare("SELECT end_offset FROM topics WHERE topic = ?");
  const selectFirstOffset = db.prepare("SELECT min(first_offset) AS offset FROM batches WHERE topic = ?");
  // After a clock step, `time_ms` is not in offset order.
  const selectFirstOffsetSince = db.prepare(
    "SELECT min(first_offset) AS offset FROM batches INDEXED BY batches_by_time WHERE topic = ? AND time_ms >= ?",
  );

  const getEndOffset = (topic: string) => Number(selectEndOffset.get(topic)?.end_offset ?? 0);

  /** Appends all `batches` in one transaction, with one fsync. */
  function append(batches: BusRecord[][]): void {
    if (batches.length === 0) return;
    const rows = batches.flatMap((batch) => [...Map.groupBy(batch, ({ topic }) => topic)])
      .map(([topic, records]) => ({ topic, count: records.length, data: packBatch(records) }));
    inTransaction(db, () => {
      for (const { topic, count, data } of rows) {
        const end = Number(upsertTopic.get(topic, count, data.length)?.end_offset);
        insertBatch.run({ topic, first: end - count, end, timeMs: now(), data });
      }
    });
  }

  /** Returns the next records and the positions after them. Publication order ensures that no topic starves another. */
  function readNext(
    startPositions: TopicPositions,
    endPositions?: TopicPositions,
  ): { records: ConsumedRecord[]; positions: TopicPositions; atEnd: boolean } {
    const positions = new Map(startPositions);
    const getNextBatch = (topic: string) =>
      selectNextBatch.all(topic, positions.get(topic) ?? 0, endPositions?.get(topic) ?? Number.MAX_SAFE_INTEGER);
    const nextBatches = [...startPositions.keys()].flatMap(getNextBatch);
    const records: ConsumedRecord[] = [];
    let bytes = 0;
    while (bytes < DELIVERY_MAX_BYTES) {
      const batch = nextBatches.sort((a, b) => Number(a.id) - Number(b.id)).at(0);
      if (!batch) break;
      const [topic, first, end] = [String(batch.topic), Number(batch.first_offset), Number(batch.end_offset)];
      if (records.length + end - first > DELIVERY_MAX_RECORDS) break;
      const data = selectBatchData.get(batch.id)?.data;
      // For a reader without a group, another process's retention may have just removed the batch.
      for (const record of data instanceof Uint8Array ? unpackBatch(data, topic, first) : []) {
        records.push(record);
        bytes += record.value.length;
      }
      positions.set(topic, end);
      nextBatches.splice(0, 1, ...getNextBatch(topic));
    }
    return { records, positions, atEnd: nextBatches.length === 0 };
  }

  /** Returns the first offset published at or after `timeMs`, or the end offset if there is none. */
  function findOffsetByTime(topic: string, timeMs: number): number {
    // Read the end offset first, so that a batch which another process appends in between is not skipped.
    const end = getEndOffset(topic);
    const first = timeMs > 0 ? selectFirstOffsetSince.get(topic, timeMs) : selectFirstOffset.get(topic);
    return Number(first?.offset ?? end);
  }

  return { append, readNext, getEndOffset, findOffsetByTime };
}

export type RecordLog = ReturnType<typeof createRecordLog>;
