import { TdengineError, type TdengineExecutor } from "../../shared/storage/tdengine/mod.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, UserError } from "../../shared/util/mod.ts";
import { quoteString } from "./sql.ts";

/** With these options a write is synced before it is acknowledged, so its offset is safe to commit. */
export const DURABLE_WAL_OPTIONS = "WAL_LEVEL 2 WAL_FSYNC_PERIOD 0";

/** The options that an operator may have set or altered. */
export interface DatabaseOptions {
  keepMs: number;
  walLevel: number;
  walFsyncPeriodMs: number;
  /** The server's time, from which KEEP is counted. */
  serverTimeMs: number;
}

/** Returns undefined if the database `name` does not exist. */
export async function readDatabaseOptions(
  execute: TdengineExecutor,
  name: string,
): Promise<DatabaseOptions | undefined> {
  const [row] = await execute(
    "SELECT `keep`, `precision`, `wal_level`, `wal_fsync_period`, CAST(NOW() AS BIGINT) " +
      `FROM information_schema.ins_databases WHERE name = ${quoteString(name)}`,
  );
  if (!row) return undefined;
  const [keep, precision, walLevel, walFsyncPeriod, serverTime] = row;
  if (precision !== "ms") {
    throw new UserError(
      `The TDengine database ${name} has precision ${precision}, not ms. Set TDENGINE_DATABASE to another.`,
    );
  }
  const [, amount, unit] = /(\d+)([dhm])$/.exec(String(keep)) ?? [];
  if (!unit) throw new TdengineError(`cannot parse KEEP value "${keep}" of database ${name}`);
  return {
    keepMs: Number(amount) * (unit === "d" ? DAY_MS : unit === "h" ? HOUR_MS : MINUTE_MS),
    walLevel: Number(walLevel),
    walFsyncPeriodMs: Number(walFsyncPeriod),
    serverTimeMs: Number(serverTime),
  };
}

/** Throws if the database `name` acknowledges writes that a power failure could lose. */
export function requireDurableWal(name: string, { walLevel, walFsyncPeriodMs }: DatabaseOptions): void {
  if (walLevel === 2 && walFsyncPeriodMs === 0) return;
  throw new TdengineError(
    `database ${name} has WAL_LEVEL ${walLevel} and WAL_FSYNC_PERIOD ${walFsyncPeriodMs}, so a power failure could ` +
      `lose acknowledged rows. Writes are paused until you run: ALTER DATABASE \`${name}\` ${DURABLE_WAL_OPTIONS}`,
  );
}
