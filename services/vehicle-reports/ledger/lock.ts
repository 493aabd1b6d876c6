import type { ReportsStore } from "../queue/store.ts";
import type { ReportsDatabase } from "../queue/tables.ts";

/** Serialises all changes to the number series and all additions to the ledger, until `tx` ends. */
export const lockLedger = (store: ReportsStore, tx: ReportsDatabase) =>
  store.withRowLock(tx.selectFrom("vehicle_report_lane").selectAll().where("type", "=", "ledger")).execute();
