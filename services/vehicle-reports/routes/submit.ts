import { z } from "@hono/zod-openapi";
import { jobSchema, type JobType } from "../../../contracts/report_job.ts";
import { defineJsonBody, problemResponses, requireAdminToken } from "../../shared/http/mod.ts";
import { exportRequestSchema, prepareExport } from "../exports/request.ts";
import { createJobSubmitter, type JobSnapshot } from "../queue/admission.ts";
import type { ReportDataSources } from "../sources.ts";
import { createStatementSnapshot } from "../statements/snapshot.ts";
import { statementRequestSchema } from "../statements/request.ts";
import { OPENAPI_TAGS, type ReportsRouteContext, withDatabase } from "./route_context.ts";
import { findJob, toJobResponse } from "./views.ts";

const KEY_FORMAT_MESSAGE = "send this header with 1 to 255 printable ASCII characters, such as a UUID";

const headers = z.object({
  "idempotency-key": z.string({ error: KEY_FORMAT_MESSAGE }).regex(/^[\x20-\x7e]{1,255}$/, KEY_FORMAT_MESSAGE)
    .describe("Repeating a key with the same body returns the same job. With a different body, the status is 422."),
});

const responses = {
  202: {
    description: "The accepted job. If the queue is full, the status is 429.",
    content: { "application/json": { schema: jobSchema } },
  },
  ...problemResponses,
};

export function addSubmitRoutes(
  { api, store, time, wakeWorkers }: ReportsRouteContext,
  sources: ReportDataSources,
): void {
  const admitJob = createJobSubmitter(store);

  const submitJob = (type: JobType, key: string, request: unknown, createSnapshot: () => Promise<JobSnapshot>) =>
    withDatabase(store, async (db) => {
      const job = await admitJob(type, key, request, createSnapshot);
      // Deferred, so that the response is sent before a worker starts the job.
      setTimeout(wakeWorkers);
      return toJobResponse(job.attempts === 0 ? job : await findJob(db, job.id), time);
    });
  const createLocationHeader = (id: string) => ({ location: `/api/v1/jobs/${id}` });

  api.openapi({
    method: "post",
    path: "/api/v1/exports",
    tags: OPENAPI_TAGS,
    summary: "Export locations, daily mileage or raw frames",
    request: { headers, body: defineJsonBody(exportRequestSchema) },
    responses,
  }, async (c) => {
    const request = c.req.valid("json");
    const createSnapshot = prepareExport(sources, time, request);
    const job = await submitJob("export", c.req.valid("header")["idempotency-key"], request, createSnapshot);
    return c.json(job, 202, createLocationHeader(job.id));
  });

  api.openapi({
    method: "post",
    path: "/api/v1/statements",
    tags: OPENAPI_TAGS,
    summary: "Issue a fleet's mileage statement for a month",
    middleware: requireAdminToken(store.settings),
    request: { headers, body: defineJsonBody(statementRequestSchema) },
    responses,
  }, async (c) => {
    const request = c.req.valid("json");
    const createSnapshot = () => createStatementSnapshot(store, sources, request);
    const job = await submitJob("statement", c.req.valid("header")["idempotency-key"], request, createSnapshot);
    return c.json(job, 202, createLocationHeader(job.id));
  });
}
