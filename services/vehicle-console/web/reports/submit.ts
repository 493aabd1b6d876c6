import { useMutation } from "@tanstack/preact-query";
import type { ReportJob } from "../../../../contracts/report_job.ts";
import { fetchJson, queryClient } from "../api.ts";

export const JOBS_PATH = "/api/v1/jobs";

export const refreshJobs = () =>
  queryClient.invalidateQueries({ predicate: ({ queryKey: [path] }) => String(path).startsWith(JOBS_PATH) });

/** `crypto.randomUUID` is unavailable on a page served over plain HTTP. */
const createIdempotencyKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const useSubmitJob = (path: "exports" | "statements", onAccepted?: (job: ReportJob) => void) =>
  useMutation({
    mutationFn: (body: object) =>
      fetchJson<ReportJob>(`/api/v1/${path}`, {
        body,
        headers: { "idempotency-key": createIdempotencyKey() },
        admin: path === "statements",
      }),
    onSuccess(job) {
      refreshJobs();
      onAccepted?.(job);
    },
  });

export const omitEmptyFields = (fields: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(fields).filter(([, text]) => text));
