// On SQLite, reading each row before an append costs nearly as much as writing it. SQLite can tell whether anything else
// has written since the last merge, so the values that the merge wrote can be reused safely. MySQL cannot.
import { sql } from "kysely";
import type { DayKey } from "./day.ts";
import type { RowHead } from "./row_writes.ts";
import type { MetricQueryBuilder } from "./table.ts";

/** Returns the cached heads of one source and date by vehicle. A merge must update or delete the ones that it writes. */
export type GetCachedHeads = (group: Omit<DayKey, "vehicle">) => Map<string, RowHead>;

type RunTransaction = <Result>(operation: (db: MetricQueryBuilder) => Promise<Result>) => Promise<Result>;

/** The cache is cleared after this many row updates, so that rows of past days do not accumulate. */
const CACHE_MAX_UPDATES = 500_000;

/** `data_version` changes with other connections' commits, and `total_changes()` with this connection's writes. */
async function readWriteStamp(db: MetricQueryBuilder) {
  const { rows } = await sql<{ version: number; changeCount: number }>`
    select data_version as version, total_changes() as changeCount from pragma_data_version`.execute(db);
  return rows[0];
}

/** Returns a `runTransaction` for merges on SQLite, whose operation also receives the cache. */
export function withHeadCache(runTransaction: RunTransaction) {
  const groups = new Map<string, Map<string, RowHead>>();
  const getCachedHeads: GetCachedHeads = ({ source, date }) =>
    groups.getOrInsertComputed(source + date, () => new Map());
  let validStamp: Awaited<ReturnType<typeof readWriteStamp>> | undefined;
  let clearedChangeCount = 0;
  return async <Result>(operation: (db: MetricQueryBuilder, getCachedHeads: GetCachedHeads) => Promise<Result>) => {
    const { result, stamp } = await runTransaction(async (db) => {
      const { version, changeCount } = await readWriteStamp(db);
      const isValid = version === validStamp?.version && changeCount === validStamp.changeCount;
      if (!isValid || changeCount - clearedChangeCount > CACHE_MAX_UPDATES) {
        groups.clear();
        clearedChangeCount = changeCount;
      }
      // Remains undefined if the transaction rolls back.
      validStamp = undefined;
      return { result: await operation(db, getCachedHeads), stamp: await readWriteStamp(db) };
    });
    validStamp = stamp;
    return result;
  };
}
