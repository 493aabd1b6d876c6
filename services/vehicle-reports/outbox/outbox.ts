import type { StatementRecord } from "../../../contracts/statement.ts";
import { buildDueCondition } from "../queue/due_time.ts";
import type { ReportsStore } from "../queue/store.ts";
import type { OutboxRow, ReportsDatabase } from "../queue/tables.ts";

export type OutboxDestination = OutboxRow["destination"];

/** `tx` must be the transaction that issues or voids the statement in `record`. */
export async function addToOutbox(
  { settings }: ReportsStore,
  tx: ReportsDatabase,
  record: StatementRecord,
): Promise<void> {
  const destinations: OutboxDestination[] = settings.REPORTS_WEBHOOK_URL ? ["bus", "webhook"] : ["bus"];
  const { job_id, number, id: record_id } = record;
  const times = { created_ms: Date.now(), due_ms: Date.now() };
  const row = { job_id, number, record_id, record: JSON.stringify(record), attempts: 0, ...times };
  await tx.insertInto("vehicle_report_outbox").values(destinations.map((destination) => ({ ...row, destination })))
    .execute();
}

export const updateDelivery = (
  db: ReportsDatabase,
  jobId: string,
  destination: OutboxDestination,
  values: Partial<OutboxRow>,
) =>
  db.updateTable("vehicle_report_outbox").set(values).where("job_id", "=", jobId).where(
    "destination",
    "=",
    destination,
  );

export const resumeDelivery = (tx: ReportsDatabase, jobId: string) =>
  updateDelivery(tx, jobId, "webhook", { attempts: 0, due_ms: Date.now() }).execute();

export const deleteDelivery = (db: ReportsDatabase, jobId: string, destination: OutboxDestination) =>
  db.deleteFrom("vehicle_report_outbox").where("job_id", "=", jobId).where("destination", "=", destination).execute();

/**
 * Claims up to `limit` due rows and hides them from other relays for `visibilityTimeoutMs`. If this process crashes,
 * the rows become due again after that timeout.
 */
export async function claimDueDeliveries(
  db: ReportsDatabase,
  destination: OutboxDestination,
  limit: number,
  visibilityTimeoutMs: number,
): Promise<OutboxRow[]> {
  const dueRows = await db.selectFrom("vehicle_report_outbox").selectAll().where("destination", "=", destination)
    .where(buildDueCondition()).orderBy("due_ms").limit(limit).execute();
  const claimedRows: OutboxRow[] = [];
  for (const row of dueRows) {
    const claimValues = { attempts: row.attempts + 1, due_ms: Date.now() + visibilityTimeoutMs };
    const { numUpdatedRows } = await updateDelivery(db, row.job_id, destination, claimValues).where(
      "due_ms",
      "=",
      row.due_ms,
    )
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 1n) claimedRows.push({ ...row, ...claimValues });
  }
  return claimedRows;
}
