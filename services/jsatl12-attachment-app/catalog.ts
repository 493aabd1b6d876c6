// The SQLite index of attachments. A byte range is recorded only after fsync, so every recorded range is on disk.
import type { SQLInputValue } from "node:sqlite";
import { inTransaction, openMigratedSqlite } from "../shared/storage/sql/mod.ts";
import { type ByteRangeSet, countBytes } from "./ranges.ts";

/** An alarm whose alarm number (报警编号) has been verified. The member names are column names. */
export type VerifiedAlarm = {
  number: string;
  vehicle: string;
  deviceId: string;
  mark: string;
  timeMs: number;
};

export type AttachmentEntry = VerifiedAlarm & {
  id: number;
  name: string;
  /** Null until a 0x1211 or a 0x1212 message provides the file type. */
  type: string | null;
  sizeBytes: number;
  receivedBytes: number;
  announcedMs: number;
  completedMs: number | null;
};

export interface AttachmentQuery {
  vehicle: string;
  mark?: string;
  number?: string;
  fromMs?: number;
  toMs?: number;
  order: "asc" | "desc";
  after?: [timeMs: number, id: number];
}

/** Disk usage is estimated as a file's bytes, plus one block per byte range and one for its row. */
export const DISK_BLOCK_BYTES = 4096;

const MIGRATIONS = [`
  CREATE TABLE files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    number TEXT NOT NULL, vehicle TEXT NOT NULL, deviceId TEXT NOT NULL, mark TEXT NOT NULL, timeMs INTEGER NOT NULL,
    name TEXT NOT NULL, type TEXT, sizeBytes INTEGER NOT NULL, announcedMs INTEGER NOT NULL, completedMs INTEGER,
    receivedBytes INTEGER NOT NULL DEFAULT 0, diskBytes INTEGER NOT NULL DEFAULT ${DISK_BLOCK_BYTES},
    ranges TEXT NOT NULL DEFAULT '[]',
    UNIQUE (number, name)
  ) STRICT;
  CREATE INDEX by_time ON files (vehicle, timeMs);
  CREATE INDEX by_mark ON files (vehicle, mark, timeMs);
  CREATE INDEX by_vehicle_day ON files (vehicle, announcedMs, sizeBytes);
  CREATE INDEX by_age ON files (announcedMs);
  CREATE TABLE total (diskBytes INTEGER NOT NULL) STRICT;
  INSERT INTO total VALUES (0);
  CREATE TRIGGER added AFTER INSERT ON files BEGIN UPDATE total SET diskBytes = diskBytes + new.diskBytes; END;
  CREATE TRIGGER removed AFTER DELETE ON files BEGIN UPDATE total SET diskBytes = diskBytes - old.diskBytes; END;
  CREATE TRIGGER grown AFTER UPDATE OF diskBytes ON files BEGIN
    UPDATE total SET diskBytes = diskBytes + new.diskBytes - old.diskBytes;
  END;
`];

const SELECT_ENTRIES_SQL =
  `SELECT id, number, vehicle, deviceId, mark, timeMs, name, type, sizeBytes, receivedBytes, announcedMs,
  completedMs FROM files`;

export function openCatalog(directory: string) {
  const db = openMigratedSqlite(directory, "index", {
    storeName: `The attachment index in "${directory}"`,
    migrations: MIGRATIONS,
  });
  const statements = db.createTagStore();
  const selectEntries = (clauses: string, ...values: SQLInputValue[]) =>
    db.prepare(`${SELECT_ENTRIES_SQL} ${clauses}`).all(...values) as AttachmentEntry[];
  const readTotalDiskBytes = () => Number(statements.get`SELECT diskBytes FROM total`?.diskBytes);
  let diskBytes = readTotalDiskBytes();

  return {
    get diskBytes(): number {
      return diskBytes;
    },
    /** Wrap every write in this method, which also refreshes `diskBytes`. */
    runTransaction<Result>(operation: () => Result): Result {
      const result = inTransaction(db, operation);
      diskBytes = readTotalDiskBytes();
      return result;
    },
    getEntry: (id: number): AttachmentEntry | undefined => selectEntries("WHERE id = ?", id)[0],
    listAlarmEntries: ({ number }: VerifiedAlarm): AttachmentEntry[] => selectEntries("WHERE number = ?", number),
    getRanges: (id: number): ByteRangeSet =>
      JSON.parse(String(statements.get`SELECT ranges FROM files WHERE id = ${id}`?.ranges)),
    sumAnnouncedBytes: (vehicle: string, sinceMs: number, untilMs: number): number =>
      Number(
        statements.get`SELECT total(sizeBytes + ${DISK_BLOCK_BYTES}) AS bytes FROM files
          WHERE vehicle = ${vehicle} AND announcedMs > ${sinceMs} AND announcedMs <= ${untilMs}`?.bytes,
      ),
    findNewestAnnouncedMs: (beforeMs: number): number | undefined =>
      Number(statements.get`SELECT max(announcedMs) AS timeMs FROM files WHERE announcedMs < ${beforeMs}`?.timeMs) ||
      undefined,
    /** Sets `announcedMs` to `nowMs` wherever it is outside the range from `minMs` to `maxMs`. */
    resetAnnouncedTimes: (minMs: number, maxMs: number, nowMs: number) =>
      void statements
        .run`UPDATE files SET announcedMs = ${nowMs} WHERE announcedMs < ${minMs} OR announcedMs > ${maxMs}`,
    listIdsAnnouncedBefore: (timeMs: number, limit: number): number[] =>
      statements.all`SELECT id FROM files WHERE announcedMs < ${timeMs} LIMIT ${limit}`.map(({ id }) => Number(id)),

    listEntries(
      { vehicle, mark, number, fromMs, toMs, order, after }: AttachmentQuery,
      limit: number,
    ): AttachmentEntry[] {
      const conditions = Object.entries({
        "vehicle = ?": vehicle,
        "mark = ?": mark,
        "number = ?": number,
        "timeMs >= ?": fromMs,
        "timeMs < ?": toMs,
        [`(timeMs, id) ${order === "asc" ? ">" : "<"} (?, ?)`]: after,
      }).flatMap(([sql, value]) => value === undefined ? [] : { sql, value });
      const where = conditions.map(({ sql }) => sql).join(" AND ");
      const values = conditions.flatMap(({ value }): SQLInputValue[] => [value].flat());
      return selectEntries(`WHERE ${where} ORDER BY timeMs ${order}, id ${order} LIMIT ?`, ...values, limit);
    },

    addEntry(
      { number, vehicle, deviceId, mark, timeMs }: VerifiedAlarm,
      name: string,
      sizeBytes: number,
      nowMs: number,
    ): void {
      statements.run`INSERT INTO files (number, vehicle, deviceId, mark, timeMs, name, sizeBytes, announcedMs)
        VALUES (${number}, ${vehicle}, ${deviceId}, ${mark}, ${timeMs}, ${name}, ${sizeBytes}, ${nowMs})`;
    },
    setSize: (id: number, sizeBytes: number) =>
      void statements.run`UPDATE files SET sizeBytes = ${sizeBytes} WHERE id = ${id}`,
    setType: (id: number, type: string | null) => void statements.run`UPDATE files SET type = ${type} WHERE id = ${id}`,
    setRanges(id: number, ranges: ByteRangeSet, completedMs: number | null = null): void {
      const receivedBytes = countBytes(ranges);
      const fileDiskBytes = receivedBytes + (ranges.length + 1) * DISK_BLOCK_BYTES;
      statements.run`UPDATE files SET ranges = ${JSON.stringify(ranges)}, receivedBytes = ${receivedBytes},
        diskBytes = ${fileDiskBytes}, completedMs = ${completedMs} WHERE id = ${id}`;
    },
    removeEntry: (id: number) => void statements.run`DELETE FROM files WHERE id = ${id}`,
    close: () => db.close(),
  };
}
export type AttachmentCatalog = ReturnType<typeof openCatalog>;
