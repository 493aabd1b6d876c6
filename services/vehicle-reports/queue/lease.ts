import { sql } from "kysely";
import type { JobType } from "../../../contracts/report_job.ts";
import { computeBackoffMs, MINUTE_MS } from "../../shared/util/mod.ts";
import { buildDueCondition, isDueTime } from "./due_time.ts";
import { type JobTransition, transitionJob } from "./transition.ts";
import { LeaseLostError } from "./failure.ts";
import { LEASED_STATES, WAITING_STATES } from "./states.ts";
import type { ReportsStore } from "./store.ts";
import type { JobRow, ReportsDatabase, ReportsTables } from "./tables.ts";

const CLAIM_CANDIDATES_MAX = 16;
const RETRY_MAX_MS = 5 * MINUTE_MS;

export type JobProgress = Pick<JobRow, "rows_done" | "percent">;

/** A claimed job. If its fencing token is no longer current, each method throws LeaseLostError and writes nothing. */
export interface JobLease {
  job: JobRow;
  renew(progress: JobProgress): Promise<void>;
  /** `onTransition` runs in the same transaction as the state change. */
  transition(transition: JobTransition, onTransition?: (tx: ReportsDatabase) => Promise<void>): Promise<void>;
  /** Runs `work` in a transaction during which the lease cannot be revoked. */
  transaction<Result>(work: (tx: ReportsDatabase) => Promise<Result>): Promise<Result>;
  /** Runs as one autocommit statement, so that a pause of this process cannot hold its locks. */
  insert<Table extends keyof ReportsTables>(table: Table, row: ReportsTables[Table]): Promise<void>;
}

function createLease(store: ReportsStore, job: JobRow): JobLease {
  const isLeaseValid = sql<boolean>`id = ${job.id} and token = ${job.token} and state in (${sql.join(LEASED_STATES)})`;
  return {
    job,
    async renew(progress) {
      const { numUpdatedRows } = await (await store.ready()).updateTable("vehicle_report_job")
        .set({ ...progress, due_ms: Date.now() + store.settings.REPORTS_LEASE_MS }).where(isLeaseValid)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw new LeaseLostError();
    },
    async transition(transition, onTransition) {
      const changed = await transitionJob(store, job.id, async ({ token, state }, tx) => {
        if (token !== job.token || !LEASED_STATES.includes(state)) return;
        await onTransition?.(tx);
        return transition;
      });
      if (!changed) throw new LeaseLostError();
    },
    transaction: (work) =>
      store.transaction(async (tx) => {
        const jobQuery = tx.selectFrom("vehicle_report_job").select("id").where(isLeaseValid);
        await store.withRowLock(jobQuery).executeTakeFirstOrThrow(() => new LeaseLostError());
        return await work(tx);
      }),
    async insert(table, row) {
      const db = await store.ready();
      const columns = sql.join(Object.keys(row).map((name) => sql.ref(name)));
      const { numAffectedRows } = await sql`insert into ${sql.table(table)} (${columns})
        select ${sql.join(Object.values(row))} from vehicle_report_job where ${isLeaseValid}
        ${sql.raw(store.engine === "mysql" ? "for update" : "")}`.execute(db);
      if (!numAffectedRows) throw new LeaseLostError();
    },
  };
}

const selectDueJobs = (db: ReportsDatabase, states: JobRow["state"][]) =>
  db.selectFrom("vehicle_report_job").select("id").where("state", "in", states).where(buildDueCondition());

const isDue = (job: JobRow, states: JobRow["state"][]) => states.includes(job.state) && isDueTime(job.due_ms);

/** Claims the oldest due job of `type`. */
export async function claimJob(store: ReportsStore, type: JobType): Promise<JobLease | undefined> {
  const candidates = await selectDueJobs(await store.ready(), WAITING_STATES).where("type", "=", type).orderBy(
    "created_ms",
  )
    .limit(CLAIM_CANDIDATES_MAX).execute();
  const createClaimTransition = (job: JobRow): JobTransition => ({
    state: "running",
    reason: "claimed",
    token: job.token + 1,
    attempts: job.attempts + 1,
    due_ms: Date.now() + store.settings.REPORTS_LEASE_MS,
    rows_done: 0,
    percent: 0,
  });
  for (const { id } of candidates) {
    const job = await transitionJob(
      store,
      id,
      (job) => isDue(job, WAITING_STATES) ? createClaimTransition(job) : undefined,
      "skip",
    );
    if (job) return createLease(store, job);
  }
}

/** Returns the transition after a transient failure: a retry with backoff, or `failed` at REPORTS_ATTEMPTS_MAX. */
export function createRetryTransition(
  { settings }: ReportsStore,
  { attempts }: JobRow,
  reason: string,
  detail: string,
): JobTransition {
  if (attempts >= settings.REPORTS_ATTEMPTS_MAX) {
    const summary = `Attempt ${attempts} failed, and REPORTS_ATTEMPTS_MAX is ${settings.REPORTS_ATTEMPTS_MAX}.`;
    return { state: "failed", reason: "attempts_exhausted", detail: `${summary} ${detail}` };
  }
  const delayMs = Math.round(computeBackoffMs(attempts - 1, settings.REPORTS_RETRY_MS, RETRY_MAX_MS));
  return { state: "retryable", reason, detail, due_ms: Date.now() + delayMs };
}

/** Treats each expired lease as a transient failure of its job. */
export async function reclaimExpiredLeases(store: ReportsStore): Promise<void> {
  const createExpiryTransition = (job: JobRow) =>
    createRetryTransition(store, job, "lease_expired", "The worker did not renew its lease within REPORTS_LEASE_MS.");
  for (const { id } of await selectDueJobs(await store.ready(), LEASED_STATES).execute()) {
    await transitionJob(
      store,
      id,
      (job) => isDue(job, LEASED_STATES) ? createExpiryTransition(job) : undefined,
      "skip",
    );
  }
}
