import type { JobFinding } from "../../../contracts/report_job.ts";

/** A permanent failure: invalid input or a failed check. Any other error in a job is treated as transient. */
export class JobFailure extends Error {
  constructor(readonly reason: string, detail: string, readonly findings?: JobFinding[]) {
    super(detail);
  }
}

/** This worker no longer holds the job's lease. */
export class LeaseLostError extends Error {
  override message = "The job's lease expired or was revoked.";
}

export const isTransientStatus = (status: number): boolean => status === 408 || status === 429 || status >= 500;
