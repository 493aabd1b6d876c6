import type { JobFinding } from "../../../contracts/report_job.ts";
import { FINDINGS_MAX, LEASED_STATES, NEXT_STATES } from "./states.ts";
import type { ReportsStore } from "./store.ts";
import type { JobRow, ReportsDatabase } from "./tables.ts";

const DETAIL_MAX_CHARS = 2000;

export type JobTransition = Pick<JobRow, "state" | "reason"> & Partial<JobRow> & { findings?: JobFinding[] };

export async function recordJobEvent(tx: ReportsDatabase, job: JobRow, findings?: JobFinding[]): Promise<void> {
  const { id: job_id, version, state, reason, detail, updated_ms: time_ms } = job;
  const findingsJson = findings ? JSON.stringify(findings.slice(0, FINDINGS_MAX)) : null;
  await tx.insertInto("vehicle_report_event")
    .values({ job_id, version, state, reason, detail, time_ms, findings: findingsJson }).execute();
}

/**
 * The only function that changes a job's state: a compare-and-set that records the reason in the same transaction.
 * `selectTransition` receives the locked row, may write through `tx`, and returns undefined to leave the job unchanged.
 */
export async function transitionJob(
  store: ReportsStore,
  id: string,
  selectTransition: (
    job: JobRow,
    tx: ReportsDatabase,
  ) => JobTransition | undefined | Promise<JobTransition | undefined>,
  whenLocked: "wait" | "skip" = "wait",
): Promise<JobRow | undefined> {
  const changed = await store.transaction(async (tx) => {
    const before = await store.withRowLock(
      tx.selectFrom("vehicle_report_job").selectAll().where("id", "=", id),
      whenLocked,
    )
      .executeTakeFirst();
    const transition = before && await selectTransition(before, tx);
    if (!transition) return;
    if (!NEXT_STATES[before.state].includes(transition.state)) {
      throw new Error(`Job ${id} cannot transition from ${before.state} to ${transition.state}`);
    }
    const { findings, ...columns } = transition;
    const detail = transition.detail?.slice(0, DETAIL_MAX_CHARS).toWellFormed() ?? null;
    const values = { ...columns, detail, version: before.version + 1, updated_ms: Date.now() };
    const { numUpdatedRows } = await tx.updateTable("vehicle_report_job").set(values)
      .where("id", "=", id).where("version", "=", before.version).executeTakeFirstOrThrow();
    if (numUpdatedRows !== 1n) throw new Error(`Job ${id} changed while it was locked`);
    const after = { ...before, ...values };
    await recordJobEvent(tx, after, findings);
    // Chunks are inserted only under the lease, so this removes every chunk of the attempt that ends here.
    if (LEASED_STATES.includes(before.state) && (after.state === "retryable" || after.state === "failed")) {
      await tx.deleteFrom("vehicle_report_chunk").where("job_id", "=", id).execute();
    }
    return { before, after };
  });
  if (!changed) return;
  const { type, state, reason, detail, attempts } = changed.after;
  store.jobMetrics.recordTransition(changed.before, changed.after);
  const level = state === "failed" ? "error" : state === "retryable" ? "warn" : "debug";
  store.log[level](`job_${state}`, { job: id, type, reason, detail, attempts });
  return changed.after;
}
