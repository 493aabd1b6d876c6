import { ApiError } from "../../shared/http/mod.ts";
import { getErrorMessage, startPeriodicTask } from "../../shared/util/mod.ts";
import type { JobTransition } from "./transition.ts";
import { isTransientStatus, JobFailure, LeaseLostError } from "./failure.ts";
import { storeJobFile } from "./files.ts";
import { createRetryTransition, type JobLease, type JobProgress } from "./lease.ts";
import { readJobInput } from "./input.ts";
import type { ReportsStore } from "./store.ts";
import type { ReportsDatabase } from "./tables.ts";
import { createTempFile, type TempFile } from "./temp_files.ts";

/** Each heartbeat also writes the job's progress, which clients poll. */
const HEARTBEAT_MAX_MS = 1000;

export interface JobAttempt {
  lease: JobLease;
  file: TempFile;
  /** Updated by the handler. */
  progress: JobProgress;
  /** Aborts when the lease is lost or the service stops. */
  signal: AbortSignal;
}

export interface JobOutput {
  fileName: string;
  /** How long the file is retained. If undefined, it never expires. */
  retentionMs?: number;
  /** Runs in the transaction that publishes the job. */
  onPublish?(tx: ReportsDatabase): Promise<void>;
}

/** Writes and validates the job's file from the input that was stored at acceptance. */
export type JobHandler<Input = never> = (input: Input, attempt: JobAttempt) => Promise<JobOutput>;

async function produceFile(store: ReportsStore, handler: JobHandler, attempt: Omit<JobAttempt, "file">): Promise<void> {
  const { lease, progress, signal } = attempt;
  await using file = await createTempFile(store, lease.job);
  const input = await readJobInput<never>(await store.ready(), lease.job.id);
  const { fileName, retentionMs, onPublish } = await handler(input, { ...attempt, file });
  const storedBytes = await storeJobFile(lease, file, signal);
  await lease.transition({ state: "validated", reason: "checks_passed" });
  const { sizeBytes, sha256 } = file.digest();
  await lease.transition({
    ...{ state: "published", reason: "done", rows_done: progress.rows_done, percent: 100 },
    ...{ file_name: fileName, file_bytes: sizeBytes, file_sha256: sha256 },
    ...retentionMs !== undefined && { stored_bytes: storedBytes, expires_ms: Date.now() + retentionMs },
  }, onPublish);
}

function toFailureTransition(
  store: ReportsStore,
  { job }: JobLease,
  error: unknown,
  stopSignal: AbortSignal,
): JobTransition {
  const detail = getErrorMessage(error);
  if (error instanceof JobFailure) return { state: "failed", reason: error.reason, detail, findings: error.findings };
  // A shutdown does not count towards the job's attempts.
  if (stopSignal.aborted) {
    return { state: "retryable", reason: "worker_stopped", attempts: job.attempts - 1, due_ms: Date.now() };
  }
  if (!(error instanceof ApiError)) return createRetryTransition(store, job, "interrupted", detail);
  if (error.status && !isTransientStatus(error.status)) return { state: "failed", reason: "source_refused", detail };
  return createRetryTransition(store, job, "source_unavailable", detail);
}

/**
 * Runs a claimed job until it is published, retryable or failed. If that state cannot be written, the lease expires.
 */
export async function runAttempt(
  store: ReportsStore,
  lease: JobLease,
  handler: JobHandler,
  stopSignal: AbortSignal,
): Promise<void> {
  const { type, id } = lease.job;
  const leaseController = new AbortController();
  const progress = { rows_done: 0, percent: 0 };
  const stopTimer = store.jobMetrics.attemptDuration.startTimer({ type });
  const stopHeartbeat = startPeriodicTask(
    Math.min(HEARTBEAT_MAX_MS, store.settings.REPORTS_LEASE_MS / 4),
    () => lease.renew(progress),
    (error) =>
      error instanceof LeaseLostError ? leaseController.abort(error) : store.log.warn("heartbeat_failed", { job: id }),
  );
  try {
    await produceFile(store, handler, {
      lease,
      progress,
      signal: AbortSignal.any([leaseController.signal, stopSignal]),
    })
      .catch((error) => lease.transition(toFailureTransition(store, lease, error, stopSignal)));
  } catch (error) {
    if (!(error instanceof LeaseLostError)) throw error;
    store.jobMetrics.fencedAttempts.inc({ type });
    store.log.warn("lease_lost", { job: id, type });
  } finally {
    await stopHeartbeat();
    stopTimer();
  }
}
