import type { StatementRecord } from "../../../contracts/statement.ts";
import { createParameterProblem } from "../../shared/http/mod.ts";
import { quoteText } from "../../shared/util/mod.ts";
import { lockLedger } from "../ledger/lock.ts";
import { deleteLedgerEntries, findLedgerConflict, insertLedgerEntries } from "../ledger/store.ts";
import { addToOutbox } from "../outbox/outbox.ts";
import { JobFailure } from "../queue/failure.ts";
import type { JobLease } from "../queue/lease.ts";
import type { ReportsStore } from "../queue/store.ts";
import type { ReportsDatabase, StatementNumberRow } from "../queue/tables.ts";
import type { LedgerEntry } from "./input.ts";
import type { StatementRequest } from "./request.ts";
import { getNextSequence } from "./series.ts";

type StatementSubject = Pick<StatementRequest, "prefix" | "fleet" | "month" | "replaces">;

export const formatStatementNumber = (prefix: string, sequence: number): string =>
  `${prefix}-${String(sequence).padStart(6, "0")}`;

export const createClaimKey = (subject: { fleet: string; month: string; replaces?: string | null }): string =>
  JSON.stringify([subject.fleet, subject.month, subject.replaces ?? null]);

export const findNumberRow = (db: ReportsDatabase, column: "job_id" | "claim" | "number", value: string) =>
  db.selectFrom("vehicle_report_statement").selectAll().where(column, "=", value).executeTakeFirst();

/** Follows the corrections of `row`, and returns the last one, which is standing or reserved. */
async function findLatestCorrection(db: ReportsDatabase, row: StatementNumberRow): Promise<StatementNumberRow> {
  const correction = await findNumberRow(db, "claim", createClaimKey({ ...row, replaces: row.number }));
  return correction ? findLatestCorrection(db, correction) : row;
}

function createAlreadyBilledError({ fleet, month, number, status, job_id }: StatementNumberRow): JobFailure {
  const remedy = status === "issued"
    ? `To correct it, send a request with "replaces": "${number}".`
    : `Job ${job_id} has reserved that number: wait for it to finish, or abandon it and requeue this job.`;
  return new JobFailure("already_exists", `${quoteText(fleet)} already has ${number} for ${month}. ${remedy}`);
}

/**
 * Reserves the next number of the series and enters `entries` in the ledger, in one transaction. Returns the same
 * number if an earlier attempt of this job reserved one.
 */
export function reserveStatementNumber(
  store: ReportsStore,
  lease: JobLease,
  subject: StatementSubject,
  entries: LedgerEntry[],
): Promise<StatementNumberRow> {
  const { prefix: series, fleet, month, replaces } = subject;
  const claim = createClaimKey(subject);
  const job_id = lease.job.id;
  return lease.transaction(async (tx) => {
    await lockLedger(store, tx);
    const existing = await findNumberRow(tx, "job_id", job_id) ?? await findNumberRow(tx, "claim", claim);
    if (existing?.job_id === job_id) return existing;
    if (existing) throw createAlreadyBilledError(await findLatestCorrection(tx, existing));
    const conflict = await findLedgerConflict(tx, entries, replaces);
    if (conflict) {
      throw new JobFailure(
        "ledger_changed",
        `${conflict.number} billed part of the same time for ${conflict.vehicle}, and this job's input does not ` +
          "account for that. Abandon this job, and send the request again.",
      );
    }
    const sequence = await getNextSequence(store, tx, series);
    const number = formatStatementNumber(series, sequence);
    const row = { series, sequence, number, job_id, fleet, month, claim, status: "reserved", record: null } as const;
    await tx.insertInto("vehicle_report_statement").values(row).execute();
    await insertLedgerEntries(tx, number, entries);
    return row;
  });
}

/** Schedules the checks of an issued statement, and releases the claims of the statement that it replaces. */
export async function recordIssue(
  tx: ReportsDatabase,
  { number, replaces }: StatementRecord & { type: "issued" },
): Promise<void> {
  const nowMs = Date.now();
  const unchecked = { checked_ms: null, findings: null };
  await tx.insertInto("vehicle_report_review")
    .values({ number, replaced_by: null, issued_ms: nowMs, scheduled_ms: nowMs, ...unchecked }).execute();
  if (!replaces) return;
  await tx.updateTable("vehicle_report_review").set({ replaced_by: number, scheduled_ms: null, ...unchecked })
    .where("number", "=", replaces).execute();
  await deleteLedgerEntries(tx, replaces);
}

export function createRecordHeader<Type extends StatementRecord["type"]>(row: StatementNumberRow, type: Type) {
  const { number, series, sequence, job_id, fleet, month } = row;
  return { schema_version: 1, id: `${number}.${type}`, type, number, series, sequence, job_id, fleet, month } as const;
}

/** Marks a reserved number as issued or voided, and adds its outbox rows. */
export async function finaliseStatementNumber(
  store: ReportsStore,
  tx: ReportsDatabase,
  record: StatementRecord,
): Promise<void> {
  const { numUpdatedRows } = await tx.updateTable("vehicle_report_statement")
    .set({ status: record.type, record: JSON.stringify(record), ...record.type === "voided" && { claim: null } })
    .where("job_id", "=", record.job_id).where("status", "=", "reserved").executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) {
    throw new JobFailure("already_exists", `Statement ${record.number} is already issued or voided.`);
  }
  if (record.type === "issued") await recordIssue(tx, record);
  else await deleteLedgerEntries(tx, record.number);
  await addToOutbox(store, tx, record);
}

export async function voidStatementNumber(
  store: ReportsStore,
  tx: ReportsDatabase,
  jobId: string,
  reason: string,
): Promise<void> {
  const row = await findNumberRow(tx, "job_id", jobId);
  if (row?.status === "reserved") {
    await finaliseStatementNumber(store, tx, { ...createRecordHeader(row, "voided"), reason });
  }
}

/** Returns the statement that `replaces` names. Throws a 400 unless it was issued for the same fleet and month. */
export async function findReplacedStatement(
  store: ReportsStore,
  { replaces, fleet, month }: StatementSubject,
): Promise<StatementNumberRow | undefined> {
  if (replaces === undefined) return;
  const row = await findNumberRow(await store.ready(), "number", replaces);
  if (row?.number === replaces && row.status === "issued" && row.fleet === fleet && row.month === month) return row;
  throw createParameterProblem(
    "replaces",
    `${quoteText(replaces)} is not an issued statement of this fleet and month.`,
  );
}
