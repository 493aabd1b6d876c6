import { z } from "@hono/zod-openapi";
import { ODOMETER_SPANS_PATH, spanRequestSchema, vehicleSpansSchema } from "../../../contracts/odometer_spans.ts";
import {
  createPageSchema,
  decodeCursor,
  defineJsonBody,
  defineJsonResponses,
  encodeCursor,
} from "../../shared/http/mod.ts";
import { buildOdometers, getChunkSize, loadVehicleRows } from "../odometers.ts";
import { type MileageRouteContext, OPENAPI_TAGS, validateDateRange, withDatabase } from "./common.ts";

export function addSpansRoute(routeContext: MileageRouteContext): void {
  const { context, store } = routeContext;
  context.api.openapi({
    method: "post",
    path: ODOMETER_SPANS_PATH,
    tags: OPENAPI_TAGS,
    summary: "The valid runs and invalid steps of each odometer of the given vehicles",
    request: { body: defineJsonBody(spanRequestSchema) },
    responses: defineJsonResponses(
      "One item per vehicle, in the order of the request. Repeat the request with next_cursor as cursor.",
      createPageSchema(vehicleSpansSchema),
    ),
  }, async (c) => {
    const request = c.req.valid("json");
    const start = decodeCursor(request.cursor, z.int().min(0)) ?? 0;
    const end = start + getChunkSize(validateDateRange(request));
    const chunk = request.vehicles.slice(start, end);
    const range = { fromDate: request.from, toDate: request.to };
    const loaded = await withDatabase(
      routeContext,
      () => loadVehicleRows(store, chunk.map(({ vehicle }) => vehicle), range),
    );
    const items = loaded.map((vehicleRows, index) => ({
      vehicle: vehicleRows.vehicle,
      odometers: buildOdometers(vehicleRows, request.from, chunk[index].cut_times_ms ?? [], store.speedMaxKmh),
      settlements: vehicleRows.settlements,
    }));
    return c.json({ items, next_cursor: end < request.vehicles.length ? encodeCursor(end) : null }, 200);
  });
}
