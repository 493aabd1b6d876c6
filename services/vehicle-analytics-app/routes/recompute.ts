import { z } from "@hono/zod-openapi";
import {
  defineJsonBody,
  defineJsonResponses,
  requireAdminToken,
  vehicleParameter,
  withStoreErrorHandling,
} from "../../shared/http/mod.ts";
import {
  dateSchema,
  MILEAGE_PATH,
  type MileageRouteContext,
  OPENAPI_TAGS,
  sourceSchema,
  validateDateRange,
} from "./common.ts";

const requestSchema = z.strictObject({
  vehicle: vehicleParameter,
  from: dateSchema,
  to: dateSchema,
  source: sourceSchema.optional().describe("By default, all sources."),
});

const resultSchema = z.object({
  recomputed: z.array(dateSchema).describe("Days that have readings."),
  deleted: z.array(dateSchema).describe("Days that no longer have readings."),
});

export function addRecomputeRoute({ context, recompute }: MileageRouteContext): void {
  context.api.openapi({
    method: "post",
    path: `${MILEAGE_PATH}/recompute`,
    tags: OPENAPI_TAGS,
    summary: "Recompute a vehicle's daily mileage from history",
    middleware: requireAdminToken(context.settings),
    request: { body: defineJsonBody(requestSchema) },
    responses: defineJsonResponses(
      "The recomputed and deleted days. A day with incomplete history returns 409 and changes nothing.",
      resultSchema,
    ),
  }, async (c) => {
    const request = c.req.valid("json");
    validateDateRange(request);
    const result = await withStoreErrorHandling(context, "The mileage database or the bus", () => recompute(request));
    context.log.info("mileage_recomputed", { ...request, days: result.recomputed.length, deleted: result.deleted });
    return c.json(result, 200);
  });
}
