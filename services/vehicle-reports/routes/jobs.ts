import { z } from "@hono/zod-openapi";
import { JOB_STATES, JOB_TYPES, jobDetailSchema, jobSchema } from "../../../contracts/report_job.ts";
import {
  createPageSchema,
  decodeCursor,
  defineJsonBody,
  defineJsonResponses,
  HttpProblem,
  orderQuery,
  pageQuery,
  problemResponses,
  requireAdminToken,
  toPage,
} from "../../shared/http/mod.ts";
import { isExpired, readJobFile } from "../queue/files.ts";
import { abandonJob, requeueJob } from "../review.ts";
import { createSingleLineSchema } from "../text.ts";
import { OPENAPI_TAGS, type ReportsRouteContext, withDatabase } from "./route_context.ts";
import { findJob, readJobDetail, selectJobs, toJobResponse } from "./views.ts";

const params = z.object({ id: z.string().max(64) });
const responses = defineJsonResponses("The job.", jobDetailSchema);

const CONTENT_TYPES: Record<string, string> = {
  csv: "text/csv; charset=utf-8",
  jsonl: "application/x-ndjson",
  pdf: "application/pdf",
};

export function addJobListRoute({ api, store, time }: ReportsRouteContext): void {
  const filters = { type: z.enum(JOB_TYPES).optional(), state: z.enum(JOB_STATES).optional() };
  api.openapi({
    method: "get",
    path: "/api/v1/jobs",
    tags: OPENAPI_TAGS,
    summary: "List jobs, ordered by acceptance time",
    request: { query: z.object({ ...filters, ...orderQuery, ...pageQuery }) },
    responses: defineJsonResponses("A page of jobs.", createPageSchema(jobSchema)),
  }, async (c) => {
    const { type, state, order, limit, cursor } = c.req.valid("query");
    const after = decodeCursor(cursor, z.tuple([z.int(), z.string()]));
    const jobs = await withDatabase(store, (db) => {
      let query = selectJobs(db).orderBy("created_ms", order).orderBy("id", order).limit(limit + 1);
      if (type) query = query.where("type", "=", type);
      if (state) query = query.where("state", "=", state);
      if (!after) return query.execute();
      const operator = order === "asc" ? ">" : "<";
      return query.where("created_ms", `${operator}=`, after[0])
        .where((eb) => eb("created_ms", operator, after[0]).or("id", operator, after[1])).execute();
    });
    return c.json(toPage(jobs, limit, (job) => [job.created_ms, job.id], (job) => toJobResponse(job, time)), 200);
  });
}

export function addJobRoutes({ api, store, time, wakeWorkers }: ReportsRouteContext): void {
  const loadJobDetail = (id: string) => withDatabase(store, (db) => readJobDetail(db, id, time));
  const reviewRoute = {
    method: "post",
    tags: OPENAPI_TAGS,
    middleware: requireAdminToken(store.settings),
    responses,
  } as const;

  api.openapi({
    method: "get",
    path: "/api/v1/jobs/{id}",
    tags: OPENAPI_TAGS,
    summary: "Get a job with its state transitions",
    request: { params },
    responses,
  }, async (c) => c.json(await loadJobDetail(c.req.valid("param").id), 200));

  api.openapi({
    ...reviewRoute,
    path: "/api/v1/jobs/{id}/requeue",
    summary: "Requeue a failed job with the same input and statement number",
    request: { params },
  }, async (c) => {
    const { id } = c.req.valid("param");
    await withDatabase(store, () => requeueJob(store, id));
    return c.json(await loadJobDetail(id).finally(wakeWorkers), 200);
  });

  api.openapi({
    ...reviewRoute,
    path: "/api/v1/jobs/{id}/abandon",
    summary: "Abandon a job permanently and void its statement number",
    request: { params, body: defineJsonBody(z.strictObject({ reason: createSingleLineSchema(200) })) },
  }, async (c) => {
    const { id } = c.req.valid("param");
    await withDatabase(store, () => abandonJob(store, id, c.req.valid("json").reason));
    return c.json(await loadJobDetail(id).finally(wakeWorkers), 200);
  });
}

export function addFileRoute({ api, store }: ReportsRouteContext): void {
  const schema = { type: "string", format: "binary" } as const;
  const content = Object.fromEntries(Object.values(CONTENT_TYPES).map((type) => [type, { schema }]));
  api.openapi({
    method: "get",
    path: "/api/v1/jobs/{id}/file",
    tags: OPENAPI_TAGS,
    summary: "Download a job's result file",
    request: { params },
    responses: {
      200: {
        description: "The file. The status is 409 before the job is published, and 410 after the file expires.",
        content,
      },
      ...problemResponses,
    },
  }, async (c) => {
    const job = await withDatabase(store, (db) => findJob(db, c.req.valid("param").id));
    const name = job.file_name;
    if (name === null) throw new HttpProblem(409, `The job is ${job.state} (${job.reason}), and has no file.`);
    if (isExpired(job)) {
      throw new HttpProblem(410, "The export has expired. Request it again with a new Idempotency-Key.");
    }
    const dispositionParameters = `filename="${name.replace(/[^\w.-]+/g, "-")}"; filename*=UTF-8''${
      encodeURIComponent(name)
    }`;
    return c.body(ReadableStream.from(readJobFile(store, job)), 200, {
      "content-type": CONTENT_TYPES[name.slice(name.lastIndexOf(".") + 1)],
      "content-length": `${job.file_bytes}`,
      "content-disposition": `attachment; ${dispositionParameters}`,
      "x-content-type-options": "nosniff",
      // Compression would remove Content-Length, which a client needs to detect a truncated download.
      "cache-control": "private, no-transform",
    });
  });
}
