// Keeps a number series from repeating a number after the database is restored from a backup.
import { join } from "node:path";
import { sql } from "kysely";
import { lockLedger } from "../ledger/lock.ts";
import { JobFailure } from "../queue/failure.ts";
import { isDuplicateKeyError, type ReportsStore } from "../queue/store.ts";
import type { ReportsDatabase } from "../queue/tables.ts";

/** The row whose storage id applies to every series without its own row. */
const DEFAULT_SERIES = "";

/** Identifies the file or table that holds the register. A restore creates a new one, so its id differs. */
async function readStorageId({ engine, settings }: ReportsStore, db: ReportsDatabase): Promise<string> {
  if (engine === "sqlite") {
    const { ino, birthtime } = await Deno.stat(join(settings.DATA_DIR, "reports.sqlite"));
    return `${ino} ${birthtime?.getTime()}`;
  }
  const { rows } = await sql<{ created: number }>`select unix_timestamp(create_time) as created
    from information_schema.tables where table_schema = database() and table_name = 'vehicle_report_series'`.execute(
    db,
  );
  return `${rows[0].created}`;
}

const listSeriesRows = (db: ReportsDatabase, series: string) =>
  db.selectFrom("vehicle_report_series").selectAll().where("series", "in", [series, DEFAULT_SERIES])
    .orderBy("series", "desc").execute();

async function readLastSequence(db: ReportsDatabase, series: string): Promise<number> {
  const lastRow = await db.selectFrom("vehicle_report_statement").select("sequence").where("series", "=", series)
    .orderBy("sequence", "desc").limit(1).executeTakeFirst();
  const [seriesRow] = await listSeriesRows(db, series);
  return Math.max(lastRow?.sequence ?? 0, seriesRow?.last_sequence ?? 0);
}

/** Records which storage holds the register, unless that is already recorded. It must precede the first backup. */
export async function recordStorageId(store: ReportsStore): Promise<void> {
  const db = await store.ready();
  if ((await listSeriesRows(db, DEFAULT_SERIES)).length > 0) return;
  const row = { series: DEFAULT_SERIES, last_sequence: 0, storage_id: await readStorageId(store, db) };
  await db.insertInto("vehicle_report_series").values(row).execute().catch((error) => {
    if (!isDuplicateKeyError(error)) throw error;
  });
}

/** Throws a JobFailure if the database was restored after `series` was last confirmed. `tx` must lock the ledger. */
export async function getNextSequence(store: ReportsStore, tx: ReportsDatabase, series: string): Promise<number> {
  const [row] = await listSeriesRows(tx, series);
  const lastSequence = await readLastSequence(tx, series);
  if (!row || row.storage_id === await readStorageId(store, tx)) return lastSequence + 1;
  throw new JobFailure(
    "series_unconfirmed",
    `The reports database was restored or moved, so series ${series} may have published numbers after its last ` +
      `known sequence, ${lastSequence}. State the highest one with "vehicle-ctl reports continue-series ${series} ` +
      '--after SEQUENCE", and requeue this job.',
  );
}

/** Records that `series` has published no sequence above `lastSequence`. Returns the next one, which never decreases. */
export function continueSeries(store: ReportsStore, series: string, lastSequence: number): Promise<number> {
  return store.transaction(async (tx) => {
    await lockLedger(store, tx);
    const last_sequence = Math.max(lastSequence, await readLastSequence(tx, series));
    const row = { series, last_sequence, storage_id: await readStorageId(store, tx) };
    await tx.replaceInto("vehicle_report_series").values(row).execute();
    return last_sequence + 1;
  });
}
