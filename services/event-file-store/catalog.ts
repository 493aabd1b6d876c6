// SQLite index of the Parquet files and of the write that contains each row. It can be rebuilt from the files.
import type { SQLInputValue } from "node:sqlite";
import { getSourceCode, type Source } from "../../contracts/mod.ts";
import { inTransaction, openMigratedSqlite } from "../shared/storage/sql/mod.ts";
import type { EventPartition, ParquetFileId } from "./layout.ts";
import type { EventRowId } from "./rows.ts";

// The `rows` table is ordered by time, so a batch modifies the same few pages regardless of the partition's size.
const MIGRATIONS = [`
  CREATE TABLE files (
    id INTEGER PRIMARY KEY, source TEXT, day TEXT, firstWrite INTEGER, lastWrite INTEGER, rows INTEGER, bytes INTEGER,
    minMs INTEGER, maxMs INTEGER, minIngestMs INTEGER, maxIngestMs INTEGER, state TEXT
  );
  CREATE INDEX files_in_order ON files (source, day, firstWrite);
  CREATE INDEX files_moving ON files (state) WHERE state IS NOT NULL;
  CREATE TABLE rows (
    part INTEGER, time INTEGER, key, write INTEGER, digest INTEGER, PRIMARY KEY (part, time, key)
  ) WITHOUT ROWID`];

/** Row count and the bounds of event and receive times. The members are columns of the `files` table. */
export interface RowStatistics {
  rows: number;
  minMs: number;
  maxMs: number;
  minIngestMs: number;
  maxIngestMs: number;
}

export interface StoredParquetFile extends ParquetFileId, RowStatistics {
  bytes: number;
}

/** An atomic change to the files of one partition. */
export interface FileSetChange {
  obsoleteFiles: StoredParquetFile[];
  newFile?: StoredParquetFile;
  /** Rows that are new in `newFile`. A row without a digest is replaced by any later duplicate. */
  addedRows?: (EventRowId & { digest?: number })[];
  /** Rows that are deleted together with `obsoleteFiles`. */
  removedRows?: EventRowId[] | "all";
}

const toPartitionId = ({ source, day }: EventPartition) =>
  Number(day.replaceAll("-", "")) * 100 + getSourceCode(source) - 1;
/** Stores a hex event_id as bytes, which halves its size. */
const KEY_PARAMETER_SQL = "coalesce(unhex(?3), ?3)";

export function openCatalog(directory: string) {
  const db = openMigratedSqlite(directory, "index", {
    storeName: `The index in "${directory}"`,
    migrations: MIGRATIONS,
  });
  const findRow = db.prepare(
    `SELECT write, digest FROM rows WHERE part = ?1 AND time = ?2 AND key = ${KEY_PARAMETER_SQL}`,
  );
  const addRow = db.prepare(`INSERT OR REPLACE INTO rows VALUES (?1, ?2, ${KEY_PARAMETER_SQL}, ?4, ?5)`);
  const dropRow = db.prepare(`DELETE FROM rows WHERE part = ?1 AND time = ?2 AND key = ${KEY_PARAMETER_SQL}`);
  const dropRows = db.prepare("DELETE FROM rows WHERE part = ? AND time BETWEEN ? AND ? AND write BETWEEN ? AND ?");
  const markObsolete = db.prepare("UPDATE files SET state = 'leaving' WHERE id = ?");
  const addFile = db.prepare(`INSERT INTO files VALUES (:id, :source, :day, :firstWrite, :lastWrite, :rows, :bytes,
    :minMs, :maxMs, :minIngestMs, :maxIngestMs, :state)`);
  const selectFiles = (where: string, ...values: SQLInputValue[]) =>
    db.prepare(`SELECT * FROM files WHERE ${where}`).all(...values) as unknown as StoredParquetFile[];
  const selectAggregate = (expression: string) => Number(db.prepare(`SELECT ${expression} AS n FROM files`).get()?.n);

  function recordChange(
    { obsoleteFiles, newFile, addedRows = [], removedRows = [] }: FileSetChange,
    state: "entering" | null,
  ): void {
    const partitionId = toPartitionId(newFile ?? obsoleteFiles[0]);
    for (const { id } of obsoleteFiles) markObsolete.run(id);
    if (removedRows === "all") {
      const timeRangeMs = [
        Math.min(...obsoleteFiles.map(({ minMs }) => minMs)),
        Math.max(...obsoleteFiles.map(({ maxMs }) => maxMs)),
      ];
      dropRows.run(partitionId, ...timeRangeMs, obsoleteFiles[0].firstWrite, obsoleteFiles.at(-1)!.lastWrite);
    } else for (const { timeMs, key } of removedRows) dropRow.run(partitionId, timeMs, key);
    if (!newFile) return;
    addFile.run({ ...newFile, state });
    for (const { timeMs, key, digest } of addedRows) {
      addRow.run(partitionId, timeMs, key, newFile.lastWrite, digest ?? null);
    }
  }

  return {
    /** Commits `change`, so that recovery completes it after a crash. `obsoleteFiles` must be adjacent. */
    commit: (change: FileSetChange) => inTransaction(db, () => recordChange(change, "entering")),
    /** Registers a file that is already at its final path. */
    registerFile: (newFile: StoredParquetFile, addedRows: EventRowId[]) =>
      inTransaction(db, () => recordChange({ obsoleteFiles: [], newFile, addedRows }, null)),
    listPendingFiles: (state: "leaving" | "entering") => selectFiles("state IS NOT NULL AND state = ?", state),
    markApplied: () =>
      inTransaction(db, () =>
        db.exec(`DELETE FROM files WHERE state IS NOT NULL AND state = 'leaving';
          UPDATE files SET state = NULL WHERE state IS NOT NULL`)),
    createRowFinder(partition: EventPartition) {
      const partitionId = toPartitionId(partition);
      return ({ timeMs, key }: EventRowId) =>
        findRow.get(partitionId, timeMs, key) as { write: number; digest: number } | undefined;
    },
    listPartitionFiles: ({ source, day }: EventPartition) =>
      selectFiles("source = ? AND day = ? ORDER BY firstWrite", source, day),
    listSourceFiles: (source: Source) => selectFiles("source = ?", source),
    /** Returns the days with rows from `fromMs` to `toMs` inclusive, oldest first. */
    listDaysBetween: (fromMs: number, toMs: number) =>
      db.prepare("SELECT DISTINCT day FROM files WHERE maxMs >= ? AND minMs <= ? ORDER BY day").all(fromMs, toMs)
        .map(({ day }) => String(day)),
    listAllFiles: () => selectFiles("true"),
    /** Returns the partitions, oldest first. */
    listPartitions: () =>
      db.prepare("SELECT source, day, sum(bytes) AS bytes FROM files GROUP BY source, day ORDER BY day")
        .all() as unknown as (EventPartition & { bytes: number })[],
    getLastId: () => selectAggregate("max(id)"),
    getStoredBytes: () => selectAggregate("total(bytes)"),
    getFileCount: () => selectAggregate("count(*)"),
    [Symbol.dispose]: () => db.close(),
  };
}

export type FileCatalog = ReturnType<typeof openCatalog>;
