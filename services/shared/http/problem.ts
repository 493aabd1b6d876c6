import { STATUS_CODES } from "node:http";
import { z } from "@hono/zod-openapi";

/** Throw from a route to respond with an RFC 9457 problem document. */
export class HttpProblem extends Error {
  override name = "HttpProblem";
  constructor(
    readonly status: number,
    detail: string,
    readonly extra: { members?: Record<string, unknown>; headers?: Record<string, string> } = {},
  ) {
    super(detail);
  }

  toResponse(): Response {
    const { status, message: detail, extra } = this;
    const body = { type: "about:blank", title: STATUS_CODES[status], status, detail, ...extra.members };
    return Response.json(body, { status, headers: { "content-type": "application/problem+json", ...extra.headers } });
  }
}

export function createParameterProblem(parameter: string, cause: string): HttpProblem {
  return new HttpProblem(400, `${parameter}: ${cause}`, { members: { parameter } });
}

export const problemSchema = z.looseObject({
  type: z.string(),
  title: z.string(),
  status: z.number().int(),
  detail: z.string(),
  parameter: z.string().optional().describe("The invalid parameter, in a 400 response."),
}).openapi("Problem");
