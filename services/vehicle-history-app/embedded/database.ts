import type { DatabaseSync } from "node:sqlite";
import { constants, zstdCompressSync } from "node:zlib";
import { LARGE_PAGE_BYTES, openMigratedSqlite } from "../../shared/storage/sql/mod.ts";

const MIGRATIONS = [
  `
  -- sequence numbers every change. The journal holds those after packed_through.
  CREATE TABLE progress (sequence INTEGER NOT NULL, packed_through INTEGER NOT NULL, floor_ms INTEGER NOT NULL);
  INSERT INTO progress VALUES (0, 0, 0);
  CREATE TABLE vehicles (id INTEGER PRIMARY KEY, tag TEXT NOT NULL UNIQUE);
  CREATE TABLE journal (last_sequence INTEGER PRIMARY KEY, records BLOB NOT NULL);
  CREATE TABLE blocks (id INTEGER PRIMARY KEY AUTOINCREMENT, last_ms INTEGER NOT NULL, records BLOB NOT NULL);
  CREATE INDEX blocks_by_age ON blocks (last_ms);
  -- The byte range of one series' records in a block, and their summary.
  CREATE TABLE spans (
    series INTEGER, slot INTEGER, block INTEGER,
    first_ms INTEGER NOT NULL, last_ms INTEGER NOT NULL, start INTEGER NOT NULL, end INTEGER NOT NULL,
    traits INTEGER NOT NULL, alarm_state INTEGER NOT NULL,
    PRIMARY KEY (series, slot, block)
  ) WITHOUT ROWID;
  CREATE TABLE withdrawals (
    series INTEGER, sequence INTEGER,
    source TEXT NOT NULL, device_tag TEXT NOT NULL, from_ingest_ms REAL NOT NULL, to_ingest_ms REAL NOT NULL,
    PRIMARY KEY (series, sequence)
  ) WITHOUT ROWID;
`,
  `
  -- floor_ms can decrease, so the start of complete history is stored separately.
  ALTER TABLE progress ADD COLUMN complete_from_ms INTEGER NOT NULL DEFAULT 0;
  UPDATE progress SET complete_from_ms = floor_ms;
`,
];

export function openHistoryDatabase(dataDir: string): DatabaseSync {
  const db = openMigratedSqlite(dataDir, "history", {
    storeName: `The history in "${dataDir}"`,
    migrations: MIGRATIONS,
    pageBytes: LARGE_PAGE_BYTES,
  });
  db.exec("PRAGMA cache_size = -16384; PRAGMA wal_autocheckpoint = 1000; PRAGMA temp_store = MEMORY");
  return db;
}

/** Prepares a query whose column names match the members of `Row`. */
export function prepareQuery<Row>(db: DatabaseSync, sql: string) {
  const statement = db.prepare(sql);
  type Parameters = (number | string)[];
  return {
    get: (...parameters: Parameters) => statement.get(...parameters) as Row | undefined,
    all: (...parameters: Parameters) => statement.all(...parameters) as Row[],
    iterate: (...parameters: Parameters) => statement.iterate(...parameters) as Iterable<Row>,
  };
}

/** Runs `operation` in a read transaction, so that its reads are isolated from other processes' writes. */
export function runInSnapshot<Result>(db: DatabaseSync, operation: () => Result): Result {
  db.exec("BEGIN");
  try {
    return operation();
  } finally {
    if (db.isTransaction) db.exec("COMMIT");
  }
}

const ZSTD_OPTIONS = {
  chunkSize: 32_768,
  params: { [constants.ZSTD_c_compressionLevel]: 1, [constants.ZSTD_c_checksumFlag]: 1 },
};

export const compressRecords = (bytes: Uint8Array): Uint8Array => zstdCompressSync(bytes, ZSTD_OPTIONS);
