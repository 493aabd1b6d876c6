import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { type Dialect, Kysely, sql, SqliteDialect } from "kysely";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { defineIntegerSetting, requireEmbedded, type RuntimeContext } from "../../core/mod.ts";
import { HOUR_MS } from "../../util/mod.ts";
import { runMigrations } from "./migrations.ts";
import { createMysqlDialect, createMysqlOptions } from "./mysql.ts";
import { openSqlite } from "./sqlite.ts";

export const databaseSettings = {
  MYSQL_URL: z.url({ protocol: /^mysql$/, error: "use mysql://user:password@host:3306/database" }).optional()
    .describe("MySQL 8 or MariaDB, as mysql://user:password@host:3306/database."),
  MYSQL_TLS_CA_FILE: z.string().optional()
    .describe("PEM file of the server's CA certificate. Enables TLS, which a remote MySQL 8 requires."),
  MYSQL_TIMEOUT_MS: defineIntegerSetting(30_000)
    .refine((timeoutMs) => timeoutMs < 2 ** 31, "use less than 2147483648")
    .describe("Timeout of each MySQL query. The statements of a migration get at least one hour."),
  MYSQL_CONNECTION_MAX_AGE_MS: defineIntegerSetting(60_000)
    .describe("Age at which a MySQL connection is replaced, so that readers also follow a failover."),
};

export type SqlEngine = "mysql" | "sqlite";

/** MySQL commits each DDL statement separately, so a migration must be safe to repeat after a crash. */
export type SqlMigration = (db: Kysely<unknown>, engine: SqlEngine) => Promise<unknown>;

export interface SqlDatabase<Tables> {
  engine: SqlEngine;
  /** Resolves to the query builder after migration. Rejects while the server is down, and can be called again. */
  ready(): Promise<Kysely<Tables>>;
  close(): Promise<void>;
}

const MIGRATION_LOCK_TIMEOUT_SECONDS = 120;
const MIGRATION_MIN_TIMEOUT_MS = HOUR_MS;
const CACHED_STATEMENTS_MAX = 64;

/**
 * Opens the tables of `component` in MySQL, or in a SQLite file named after it. Connects lazily, so a service can start
 * while MySQL is down. The length of `migrations` is the format version: only append to that list.
 */
export function openDatabase<Tables>(
  { settings }: RuntimeContext<typeof databaseSettings>,
  component: string,
  migrations: readonly SqlMigration[],
): SqlDatabase<Tables> {
  const engine = settings.MYSQL_URL ? "mysql" : "sqlite";
  if (engine === "sqlite") requireEmbedded(settings, "MYSQL_URL");
  const mysqlOptions = settings.MYSQL_URL && createMysqlOptions(settings.MYSQL_URL, settings.MYSQL_TLS_CA_FILE);
  const createDialect = (timeoutMs: number) =>
    mysqlOptions
      ? createMysqlDialect(mysqlOptions, { timeoutMs, connectionMaxAgeMs: settings.MYSQL_CONNECTION_MAX_AGE_MS })
      : createSqliteDialect(() => openSqlite(settings.DATA_DIR, component));
  const db = new Kysely<unknown>({ dialect: createDialect(settings.MYSQL_TIMEOUT_MS) });

  async function migrateIfOutdated(): Promise<Kysely<Tables>> {
    // An up-to-date schema needs no lock and no write privilege, so a reader can use a read-only account.
    const isCurrent = await readSchemaVersion(db, component).then(
      (version) => version === migrations.length,
      (error) => {
        // `fatal` marks a connection failure. Any other error most likely means that the table does not exist yet.
        if (error.fatal) throw error;
      },
    );
    const applyMigrations = (lockedDb: Kysely<unknown>) =>
      applyPendingMigrations(lockedDb, engine, component, migrations);
    if (isCurrent) return db as Kysely<Tables>;
    if (engine === "sqlite") await db.transaction().execute(applyMigrations);
    else {
      const dialect = createDialect(Math.max(settings.MYSQL_TIMEOUT_MS, MIGRATION_MIN_TIMEOUT_MS));
      await using migrationDb = new Kysely<unknown>({ dialect });
      await runWithMigrationLock(migrationDb, applyMigrations);
    }
    return db as Kysely<Tables>;
  }

  let migrated: Promise<Kysely<Tables>> | undefined;
  return {
    engine,
    ready: () =>
      migrated ??= migrateIfOutdated().catch((error) => {
        migrated = undefined;
        throw error;
      }),
    close: () => db.destroy(),
  };
}

function createSqliteDialect(open: () => DatabaseSync): Dialect {
  return new SqliteDialect({
    database() {
      const db = open();
      // A bulk write repeats a few long statements, and preparing one costs nearly as much as running it.
      const statements = new LRUCache<string, StatementSync>({
        max: CACHED_STATEMENTS_MAX,
        memoMethod: (text) => db.prepare(text),
      });
      return Promise.resolve({
        close: () => db.close(),
        prepare(text) {
          // An immediate transaction waits for other processes' writes, whereas a deferred one would fail.
          if (text === "begin") text = "begin immediate";
          const statement = statements.memo(text);
          return {
            reader: statement.columns().length > 0,
            all: (values) => statement.all(...values as SQLInputValue[]),
            run: (values) => statement.run(...values as SQLInputValue[]),
            iterate: (values) => statement.iterate(...values as SQLInputValue[]),
          };
        },
      });
    },
  });
}

async function readSchemaVersion(db: Kysely<unknown>, component: string): Promise<number> {
  const { rows } = await sql<{ version: number }>`
    select version from vehicle_schema_version where component = ${component}`.execute(db);
  return rows[0]?.version ?? 0;
}

async function applyPendingMigrations(
  lockedDb: Kysely<unknown>,
  engine: SqlEngine,
  component: string,
  migrations: readonly SqlMigration[],
): Promise<void> {
  await sql`create table if not exists vehicle_schema_version (
    component varchar(64) not null primary key, version integer not null)`.execute(lockedDb);
  await runMigrations({
    storeName: `The ${component} database`,
    storedVersion: await readSchemaVersion(lockedDb, component),
    applyMigration: (migration) => migration(lockedDb, engine),
    saveVersion: (version) =>
      sql`replace into vehicle_schema_version values (${component}, ${version})`.execute(lockedDb),
  }, migrations);
}

function runWithMigrationLock(db: Kysely<unknown>, operation: (lockedDb: Kysely<unknown>) => Promise<void>) {
  return db.connection().execute(async (connection) => {
    const lock = sql`concat('vehicle_schema.', crc32(database()))`;
    const { rows } = await sql<
      { acquired: number }
    >`select get_lock(${lock}, ${MIGRATION_LOCK_TIMEOUT_SECONDS}) as acquired`
      .execute(connection);
    if (rows[0].acquired !== 1) {
      throw new Error(
        "Cannot acquire the migration lock: MYSQL_URL has no database name, or another node holds the lock",
      );
    }
    try {
      await operation(connection);
    } finally {
      await sql`do release_lock(${lock})`.execute(connection);
    }
  });
}
