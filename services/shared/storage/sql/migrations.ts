// The migration runner of every versioned schema: MySQL, SQLite and TDengine. Locking is the caller's responsibility.
import { UserError } from "../../util/mod.ts";

/** A store to migrate. `Result` is a promise for an asynchronous driver. */
export interface MigrationTarget<Migration, Result> {
  /** The subject of error messages, such as "The metrics database". */
  storeName: string;
  /** The number of migrations that the store has recorded, or 0 for a new store. */
  storedVersion: number;
  /** Also runs the recorded migrations, to recreate dropped tables. All migrations must then be idempotent. */
  reapplyAll?: boolean;
  applyMigration(migration: Migration): Result;
  saveVersion(version: number): Result;
}

export function createNewerFormatError(storeName: string, storedVersion: number, supportedVersion: number): UserError {
  return new UserError(
    `${storeName} has format version ${storedVersion}, but this program supports up to ${supportedVersion}. ` +
      "Upgrade the program.",
  );
}

/** Yields the result of each step, so that an asynchronous caller can await it before the next step starts. */
function* runSteps<Migration, Result>(target: MigrationTarget<Migration, Result>, migrations: readonly Migration[]) {
  const { storeName, storedVersion, reapplyAll } = target;
  if (storedVersion > migrations.length) throw createNewerFormatError(storeName, storedVersion, migrations.length);
  for (let version = reapplyAll ? 0 : storedVersion; version < migrations.length; version++) {
    yield target.applyMigration(migrations[version]);
    yield target.saveVersion(version + 1);
  }
}

/**
 * Applies the pending `migrations` in order and records the version after each. Rejects if the store is newer than
 * this program. The length of `migrations` is the format version: only append to that list.
 */
export async function runMigrations<Migration>(
  target: MigrationTarget<Migration, Promise<unknown>>,
  migrations: readonly Migration[],
): Promise<void> {
  for (const step of runSteps(target, migrations)) await step;
}

/** `runMigrations` for a synchronous driver. */
export function runMigrationsSync<Migration>(
  target: MigrationTarget<Migration, void>,
  migrations: readonly Migration[],
): void {
  Array.from(runSteps(target, migrations));
}
