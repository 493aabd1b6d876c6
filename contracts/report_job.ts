// The job schemas of the vehicle-reports API, shared by that service and its clients.
import { z } from "zod";

export const JOB_TYPES = ["export", "statement"] as const;
export const JOB_STATES = ["queued", "running", "validated", "published", "retryable", "failed"] as const;
export const EXPORT_KINDS = ["locations", "daily-mileage", "raw-frames"] as const;

export const findingSchema = z.object({
  kind: z.enum(["day", "gap", "vehicle", "month", "omission"]),
  vehicle: z.string().optional(),
  date: z.string().optional().describe("The date of the day, or the date on which the gap ends."),
  reason: z.string(),
  message: z.string(),
  periods: z.array(z.object({ from_time: z.string(), to_time: z.string() })).optional()
    .describe("The time that a settlement's km stands for."),
  estimated_km: z.number().optional().describe("The sum of the valid steps of the day or gap."),
});

export const jobSchema = z.object({
  id: z.string(),
  type: z.enum(JOB_TYPES),
  title: z.string(),
  state: z.enum(JOB_STATES),
  reason: z.string().describe("Stable reason code of the last state transition."),
  detail: z.string().nullable(),
  attempts: z.int(),
  progress: z.object({ rows: z.int(), percent: z.int().describe("Estimated completion.") }),
  created_time: z.string(),
  updated_time: z.string(),
  retry_time: z.string().nullable(),
  number: z.string().nullable().describe("The statement number, or null if none is reserved."),
  file: z.object({
    url: z.string(),
    name: z.string(),
    size_bytes: z.int(),
    sha256: z.string(),
    expires_time: z.string().nullable(),
    expired: z.boolean(),
  }).nullable(),
});

export const jobDetailSchema = jobSchema.extend({
  request: z.record(z.string(), z.any()).describe("The accepted request, with defaults applied."),
  findings: z.array(findingSchema).describe("Anomalies that failed a statement. A new request can settle each."),
  history: z.array(
    z.object({ time: z.string(), state: z.enum(JOB_STATES), reason: z.string(), detail: z.string().nullable() }),
  ),
});

export type JobType = typeof JOB_TYPES[number];
export type JobState = typeof JOB_STATES[number];
export type JobFinding = z.infer<typeof findingSchema>;
export type ReportJob = z.infer<typeof jobSchema>;
export type ReportJobDetail = z.infer<typeof jobDetailSchema>;
