import type { JobState } from "../../../contracts/report_job.ts";

export const WAITING_STATES: JobState[] = ["queued", "retryable"];
export const LEASED_STATES: JobState[] = ["running", "validated"];
export const UNFINISHED_STATES = [...WAITING_STATES, ...LEASED_STATES];

export const NEXT_STATES: Record<JobState, JobState[]> = {
  queued: ["running", "failed"],
  running: ["validated", "retryable", "failed"],
  validated: ["published", "retryable", "failed"],
  retryable: ["running", "failed"],
  // A statement stays issued when its webhook delivery fails. Requeuing the job repeats only the delivery.
  published: ["failed"],
  failed: ["queued", "published", "failed"],
};

export const ABANDONED_REASON = "abandoned";
/** An expected failure that is resolved by a new request, so it raises no alert. */
export const UNSETTLED_REASON = "unsettled";
/** The most findings that a failed job lists. */
export const FINDINGS_MAX = 10_000;
