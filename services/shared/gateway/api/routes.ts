import { z } from "@hono/zod-openapi";
import type { ServiceContext } from "../../host/mod.ts";
import {
  createPageSchema,
  defineJsonBody,
  defineJsonResponses,
  pageQuery,
  requireAdminToken,
  vehicleParameter,
} from "../../http/mod.ts";
import {
  commandResultSchema,
  commandSchema,
  downlinkSchema,
  type GatewayApi,
  loginRejectionSchema,
  sessionSchema,
  sourceParameterSchema,
} from "./schemas.ts";

const tags = ["Sessions and commands"];

export function addGatewayRoutes({ api, settings }: ServiceContext<Record<never, never>>, gateway: GatewayApi): void {
  api.openapi({
    method: "get",
    path: "/api/v1/sessions",
    tags,
    summary: "List the sessions of logged-in devices",
    request: { query: z.object({ vehicle: vehicleParameter.optional(), source: sourceParameterSchema, ...pageQuery }) },
    responses: defineJsonResponses("Sessions grouped by node, oldest first.", createPageSchema(sessionSchema)),
  }, async (c) => c.json(await gateway.listSessions(c.req.valid("query")), 200));

  api.openapi({
    method: "delete",
    path: "/api/v1/sessions/{vehicle}",
    tags,
    summary: "End a vehicle's session, and close its link unless other vehicles share it",
    middleware: requireAdminToken(settings),
    request: { params: z.object({ vehicle: vehicleParameter }), query: z.object({ source: sourceParameterSchema }) },
    responses: defineJsonResponses("The session that was ended.", sessionSchema),
  }, async (c) => c.json(await gateway.closeSession(c.req.valid("param").vehicle, c.req.valid("query").source), 200));

  api.openapi({
    method: "get",
    path: "/api/v1/refusals",
    tags,
    summary: "List the last 1,000 rejected devices that have not logged in since",
    responses: defineJsonResponses("Rejected devices, newest first.", createPageSchema(loginRejectionSchema)),
  }, async (c) => c.json({ items: await gateway.listLoginRejections(), next_cursor: null }, 200));

  api.openapi({
    method: "get",
    path: "/api/v1/downlinks",
    tags,
    summary: "List the downlink messages that can be sent to a device",
    responses: defineJsonResponses("Downlinks by source and message id.", createPageSchema(downlinkSchema)),
  }, async (c) => c.json({ items: await gateway.listDownlinks(), next_cursor: null }, 200));

  api.openapi({
    method: "post",
    path: "/api/v1/commands",
    tags,
    summary: "Send a downlink and wait for the device's response",
    description: "A failure is a problem document whose `outcome` is offline (409), refused (422), busy (429), " +
      "link_lost (502) or timeout (504).",
    middleware: requireAdminToken(settings),
    request: { body: defineJsonBody(commandSchema) },
    responses: defineJsonResponses("The device responded.", commandResultSchema),
  }, async (c) => c.json(await gateway.sendCommand(c.req.valid("json")), 200));
}
