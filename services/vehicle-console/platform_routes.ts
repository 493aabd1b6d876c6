import { z } from "@hono/zod-openapi";
import { createPageSchema, defineJsonBody, defineJsonResponses, HttpProblem } from "../shared/http/mod.ts";
import type { IdentityRouteContext } from "./identity_context.ts";
import * as schemas from "./identity_schemas.ts";

export function addPlatformRoutes({ api, identity, readAccess, adminAccess }: IdentityRouteContext): void {
  api.openapi({
    ...readAccess,
    method: "get",
    path: "/api/v1/platforms",
    summary: "List GB/T 32960 platform accounts",
    responses: defineJsonResponses("All platform accounts.", createPageSchema(schemas.platformSchema)),
  }, async (c) => {
    const items = (await identity.listPlatforms()).map(({ user, fleet }) => ({ user, fleet: fleet || null }));
    return c.json({ items, next_cursor: null }, 200);
  });

  const generatedPasswordSchema = z.string().optional().describe("Returned once, and only if it was generated.");
  api.openapi({
    ...adminAccess,
    method: "post",
    path: "/api/v1/platforms",
    summary: "Add a platform account, or update its password or fleet",
    request: { body: defineJsonBody(schemas.platformInputSchema) },
    responses: defineJsonResponses(
      "The account.",
      schemas.platformSchema.extend({ password: generatedPasswordSchema }),
    ),
  }, async (c) => {
    const body = c.req.valid("json");
    const saved = await identity.savePlatform({ ...body, fleet: body.fleet === null ? "" : body.fleet });
    c.header("cache-control", "no-store");
    return c.json({ user: saved.user, fleet: saved.fleet || null, password: saved.generatedPassword }, 200);
  });

  api.openapi({
    ...adminAccess,
    method: "delete",
    path: "/api/v1/platforms/{user}",
    summary: "Remove a platform account and close its links",
    request: { params: z.object({ user: z.string() }) },
    responses: defineJsonResponses("The removed account.", z.object({ user: z.string() })),
  }, async (c) => {
    const { user } = c.req.valid("param");
    if (!await identity.removePlatform(user)) throw new HttpProblem(404, `Platform account ${user} does not exist.`);
    return c.json({ user }, 200);
  });
}
