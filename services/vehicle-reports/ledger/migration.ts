import type { StatementRecord } from "../../../contracts/statement.ts";
import type { SqlMigration } from "../../shared/storage/sql/mod.ts";
import { readJobInput } from "../queue/input.ts";
import type { ReportsDatabase } from "../queue/tables.ts";
import { computeDraftBill } from "../statements/bill.ts";
import type { StatementInput } from "../statements/input.ts";
import { deleteLedgerEntries, insertLedgerEntries, listLedgerEntries } from "./store.ts";

/** Enters the statements of release 0.1.0 in the ledger. Their stored inputs say what they billed. */
export const enterReleasedStatements: SqlMigration = async (connection) => {
  const db = connection as ReportsDatabase;
  const rows = await db.selectFrom("vehicle_report_statement").innerJoin("vehicle_report_job", "id", "job_id")
    .select(["number", "job_id", "status", "record", "updated_ms"]).where("status", "!=", "voided").execute();
  const replacements = new Map(rows.map(({ number, record }) => {
    const parsed: StatementRecord | null = JSON.parse(record ?? "null");
    return [parsed?.type === "issued" ? parsed.replaces : null, number];
  }));
  for (const { number, job_id, status, updated_ms } of rows) {
    const replaced_by = replacements.get(number) ?? null;
    if (status === "issued") {
      await db.replaceInto("vehicle_report_review")
        .values({
          number,
          replaced_by,
          issued_ms: updated_ms,
          scheduled_ms: replaced_by ? null : 0,
          checked_ms: null,
          findings: null,
        }).execute();
    }
    if (replaced_by) continue;
    const input = await readJobInput<StatementInput>(db, job_id);
    await deleteLedgerEntries(db, number);
    await insertLedgerEntries(db, number, listLedgerEntries(input, computeDraftBill(input)));
  }
};
