// MySQL and SQLite behind one query builder, with migrations.
export { databaseSettings, openDatabase, type SqlDatabase, type SqlEngine, type SqlMigration } from "./database.ts";
export { createNewerFormatError, runMigrations } from "./migrations.ts";
export { createMysqlOptions, MYSQL_TLS_HINT } from "./mysql.ts";
export { inTransaction, LARGE_PAGE_BYTES, openMigratedSqlite, openSqlite } from "./sqlite.ts";
