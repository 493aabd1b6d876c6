import type { MiddlewareHandler } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import { z } from "zod";
import type { Settings } from "../core/mod.ts";
import { isLoopbackHost } from "../util/mod.ts";
import { HttpProblem } from "./problem.ts";

const createTokenSchema = () => z.string().regex(/^[\x21-\x7e]+$/, "use printable ASCII without spaces").optional();

export const tokenSettings = {
  API_TOKEN: createTokenSchema().describe("Bearer token for read access. If unset, HTTP listens on loopback only."),
  ADMIN_TOKEN: createTokenSchema().describe(
    "Bearer token for commands, writes and reads. If unset, commands and writes are rejected.",
  ),
};
type TokenSettings = Settings<typeof tokenSettings>;

const BEARER_CHALLENGE = { headers: { "www-authenticate": "Bearer" } };

async function hasBearerToken(authorization: string | undefined, expected: string | undefined): Promise<boolean> {
  const actual = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
  return actual !== undefined && expected !== undefined && await timingSafeEqual(actual, expected);
}

/** Without a token, loopback is the only access control, so DNS rebinding and cross-origin requests must be rejected. */
export const requireLocalRequest: MiddlewareHandler = (c, next) => {
  const host = c.req.header("host") ?? new URL(c.req.url).host;
  const origin = c.req.header("origin");
  if (!isLoopbackHost(host) || (origin !== undefined && URL.parse(origin)?.host !== host)) {
    throw new HttpProblem(
      403,
      "Requests with a non-loopback Host or a foreign Origin are rejected while API_TOKEN is not set.",
    );
  }
  return next();
};

export const requireReadToken = ({ API_TOKEN, ADMIN_TOKEN }: TokenSettings): MiddlewareHandler => async (c, next) => {
  const header = c.req.header("authorization");
  if (API_TOKEN && !await hasBearerToken(header, API_TOKEN) && !await hasBearerToken(header, ADMIN_TOKEN)) {
    throw new HttpProblem(401, "Send the header Authorization: Bearer <API_TOKEN>.", BEARER_CHALLENGE);
  }
  await next();
};

/** Add this to the `middleware` of every route that sends a command or modifies data. */
export const requireAdminToken = ({ API_TOKEN, ADMIN_TOKEN }: TokenSettings): MiddlewareHandler => async (c, next) => {
  const header = c.req.header("authorization");
  if (!ADMIN_TOKEN) throw new HttpProblem(403, "This route requires ADMIN_TOKEN, which is not set on this service.");
  if (await hasBearerToken(header, ADMIN_TOKEN)) return await next();
  if (await hasBearerToken(header, API_TOKEN)) {
    throw new HttpProblem(403, "API_TOKEN is read-only. This route requires ADMIN_TOKEN.");
  }
  throw new HttpProblem(401, "Send the header Authorization: Bearer <ADMIN_TOKEN>.", BEARER_CHALLENGE);
};
