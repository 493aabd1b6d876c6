import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { getErrorMessage, sleepThread, UserError } from "../../util/mod.ts";
import { runMigrationsSync } from "./migrations.ts";

const BUSY_TIMEOUT_MS = 30_000;

/** Page size for a database of mostly large blobs. SQLite writes one page per system call. */
export const LARGE_PAGE_BYTES = 16_384;

/** Opens `<dataDir>/<name>.sqlite` with durable commits, in WAL mode so that other processes can share the file. */
export function openSqlite(dataDir: string, name: string, pageBytes = 4096): DatabaseSync {
  const path = join(dataDir, `${name}.sqlite`);
  try {
    Deno.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const db = new DatabaseSync(path);
    db.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA page_size = ${pageBytes}`);
    switchToWal(db);
    db.exec("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 67108864");
    return db;
  } catch (error) {
    throw new UserError(`Cannot open "${path}": ${getErrorMessage(error)}. Make it writable, or set DATA_DIR.`);
  }
}

// SQLite does not apply the busy timeout to this pragma, and processes that start concurrently race for it.
function switchToWal(db: DatabaseSync): void {
  const deadlineMs = Date.now() + BUSY_TIMEOUT_MS;
  while (true) {
    try {
      return db.exec("PRAGMA journal_mode = WAL");
    } catch (error) {
      if (!/locked|busy/.test(getErrorMessage(error)) || Date.now() > deadlineMs) throw error;
      sleepThread(5 + Math.random() * 20);
    }
  }
}

export function inTransaction<Result>(db: DatabaseSync, operation: () => Result): Result {
  // A deferred transaction fails immediately if another writer holds the lock. An immediate one waits for the lock.
  db.exec("BEGIN IMMEDIATE");
  try {
    const result = operation();
    db.exec("COMMIT");
    return result;
  } catch (error) {
    if (db.isTransaction) db.exec("ROLLBACK");
    throw error;
  }
}

/** Runs the pending `scripts` in one transaction. The format version is stored in `PRAGMA user_version`. */
function migrateSqlite(db: DatabaseSync, storeName: string, scripts: readonly string[]): void {
  inTransaction(db, () =>
    runMigrationsSync({
      storeName,
      storedVersion: Number(db.prepare("PRAGMA user_version").get()?.user_version),
      applyMigration: (script) => db.exec(script),
      saveVersion: (version) => db.exec(`PRAGMA user_version = ${version}`),
    }, scripts));
}

export interface SqliteSchema {
  /** The subject of error messages, such as "The latest state database". */
  storeName: string;
  /** SQL scripts. Their count is the format version: only append to this list. */
  migrations: readonly string[];
  pageBytes?: number;
}

/** Opens `<dataDir>/<name>.sqlite` and migrates it to `schema`. Closes the database if the migration fails. */
export function openMigratedSqlite(dataDir: string, name: string, schema: SqliteSchema): DatabaseSync {
  using resources = new DisposableStack();
  const db = resources.use(openSqlite(dataDir, name, schema.pageBytes));
  migrateSqlite(db, schema.storeName, schema.migrations);
  resources.move();
  return db;
}
