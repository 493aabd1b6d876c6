// The `fleet` column of a binding is a copy of the assignment in effect, so it must change when a dated one starts.
import type { Logger } from "../../core/mod.ts";
import { getErrorMessage, startPeriodicTask } from "../../util/mod.ts";
import type { IdentityConnection, IdentityDatabase } from "./tables.ts";
import { runWriteTransaction } from "./transaction.ts";
import {
  findVehicleBindings,
  getBindingVehicle,
  loadVehicleRecords,
  saveVehicleRecords,
  withVehicleColumns,
} from "./vehicle_records.ts";

const REFRESH_INTERVAL_MS = 2000;

/** Checks both bounds, so that a refresh under a clock that was ahead is undone once the clock is correct. */
async function listOutdatedVehicles(db: IdentityConnection, nowMs: number): Promise<string[]> {
  const query = db.selectFrom("vehicle_identity_vehicle").select("vehicle");
  const rows = await query.where("view_to_ms", "<=", nowMs).unionAll(query.where("view_from_ms", ">", nowMs)).execute();
  return rows.map(({ vehicle }) => vehicle);
}

/** Copies the assignments that are in effect now to the bindings. Only reads if none has started or ended. */
export async function refreshCurrentView(database: IdentityDatabase, getNowMs = Date.now): Promise<void> {
  if ((await listOutdatedVehicles(await database.ready(), getNowMs())).length === 0) return;
  await runWriteTransaction(database, async (writer) => {
    const nowMs = getNowMs();
    const records = await loadVehicleRecords(writer.db, await listOutdatedVehicles(writer.db, nowMs));
    const bindings = await findVehicleBindings(writer.db, [...records.values()]);
    await writer.save(bindings.map((row) => withVehicleColumns(row, records.get(getBindingVehicle(row))!, nowMs)));
    await saveVehicleRecords(writer, [...records.values()], nowMs);
  });
}

/** Runs `refreshCurrentView` periodically, and returns a function that stops it. Any number of nodes may run it. */
export function startCurrentViewRefresh(database: IdentityDatabase, log: Logger): () => void {
  let isStopped = false;
  const stop = startPeriodicTask(
    REFRESH_INTERVAL_MS,
    () => refreshCurrentView(database),
    // A refresh that is running at shutdown fails when the database closes.
    (error) => isStopped || log.warn("assignment_refresh_failed", { error: getErrorMessage(error) }),
  );
  // Not awaited, because a query to an unresponsive server would delay the shutdown.
  return () => {
    isStopped = true;
    stop();
  };
}
