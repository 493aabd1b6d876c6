import { OpenAPIHono, type z } from "@hono/zod-openapi";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { defineIntegerSetting, type RuntimeContext } from "../core/mod.ts";
import { getErrorMessage, UserError } from "../util/mod.ts";
import { requireLocalRequest, requireReadToken, tokenSettings } from "./access.ts";
import { createParameterProblem, HttpProblem, problemSchema } from "./problem.ts";
import { rejectUnknownQueryParameters } from "./query_parameters.ts";

export type HttpApi = OpenAPIHono;

export const apiSettings = {
  ...tokenSettings,
  HTTP_BODY_MAX_BYTES: defineIntegerSetting(32 * 2 ** 20).describe("Maximum size of a request body."),
};

/** Creates an app with the middleware of all services: access control, the body limit and problem documents. */
export function createApi({ settings, log, metrics }: RuntimeContext<typeof apiSettings>): HttpApi {
  const problemCounter = metrics.counter("vehicle_http_problems_total", "HTTP error responses.", ["status"]);
  const api = new OpenAPIHono({
    defaultHook(result) {
      if (result.success) return;
      const [issue] = result.error.issues;
      const path = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]] : issue.path;
      throw createParameterProblem(path.join(".") || "body", issue.message);
    },
  });

  rejectUnknownQueryParameters(api);
  if (!settings.API_TOKEN) api.use(requireLocalRequest);
  api.use("/api/*", requireReadToken(settings));
  api.use("/metrics", requireReadToken(settings));
  api.use(bodyLimit({
    maxSize: settings.HTTP_BODY_MAX_BYTES,
    onError() {
      throw new HttpProblem(
        413,
        `The request body exceeds HTTP_BODY_MAX_BYTES (${settings.HTTP_BODY_MAX_BYTES} bytes).`,
      );
    },
  }));

  function toHttpProblem(error: Error, path: string): HttpProblem {
    if (error instanceof HttpProblem) return error;
    if (error instanceof HTTPException) return new HttpProblem(error.status, error.message);
    if (error instanceof UserError) return new HttpProblem(400, error.message);
    log.error("request_failed", { path, error: getErrorMessage(error), stack: error.stack });
    return new HttpProblem(500, "The request failed. See the service log for the cause.");
  }

  api.notFound((c) => new HttpProblem(404, `There is no route ${c.req.method} ${c.req.path}.`).toResponse());
  api.onError((error, c) => {
    const problem = toHttpProblem(error, c.req.path);
    problemCounter.inc({ status: problem.status });
    return problem.toResponse();
  });
  return api;
}

/** The `responses` of a route that returns JSON. */
export function defineJsonResponses<Schema extends z.ZodType>(description: string, schema: Schema) {
  return { 200: { description, content: { "application/json": { schema } } }, ...problemResponses };
}

export const problemResponses = {
  default: { description: "An error.", content: { "application/problem+json": { schema: problemSchema } } },
};

/** The `request.body` of a route that accepts JSON. */
export function defineJsonBody<Schema extends z.ZodType>(schema: Schema) {
  return { required: true, content: { "application/json": { schema } } };
}
