import { z } from "@hono/zod-openapi";
import { parseTimeRange, problemResponses } from "../../shared/http/mod.ts";
import { DAY_MS } from "../../shared/util/mod.ts";
import { downsampleItems } from "../derive/downsampling.ts";
import { type HistoryRouteContext, OPENAPI_TAGS, validateRangeLength, vehicleRangeQuery } from "./listing.ts";
import { locationSchema, toLocationItem } from "./locations.ts";
import { readLastPosition, readPositionSlices } from "./positions.ts";

const trackQuery = vehicleRangeQuery.extend({
  points: z.coerce.number().int().min(2).max(10_000).default(1000).describe("Maximum number of points to return."),
  format: z.enum(["json", "geojson"]).default("json"),
});

const trackSchema = z.object({
  vehicle: z.string(),
  total_points: z.number().describe("Number of positions in the range."),
  points: z.array(locationSchema),
}).openapi("Track");

const geoJsonSchema = z.looseObject({ type: z.literal("FeatureCollection"), features: z.array(z.looseObject({})) });

/** Returns a LineString, if there are at least two points, followed by each Point with its readings. */
function toGeoJson({ points, ...properties }: z.infer<typeof trackSchema>): z.infer<typeof geoJsonSchema> {
  const createFeature = (type: string, coordinates: unknown, properties: object) => (
    { type: "Feature", geometry: { type, coordinates }, properties }
  );
  const positions = points.map(({ longitude, latitude }) => [longitude, latitude]);
  const line = points.length > 1 ? [createFeature("LineString", positions, properties)] : [];
  const features = [...line, ...points.map((point, index) => createFeature("Point", positions[index], point))];
  return { type: "FeatureCollection", features };
}

export function addTrackRoute(routeContext: HistoryRouteContext): void {
  const { api, store, time } = routeContext;

  async function readTrack({ vehicle, source, points, ...parameters }: z.infer<typeof trackQuery>) {
    const range = parseTimeRange(time, parameters);
    const positions = { vehicle, source, ...range };
    const toMs = range.toMs ?? Date.now();
    if (range.fromMs !== undefined) validateRangeLength(routeContext, range.fromMs, toMs);
    else {
      const lastRow = await readLastPosition(store, positions);
      positions.fromMs = (lastRow?.timeMs ?? toMs) - DAY_MS;
      positions.toMs = lastRow ? lastRow.timeMs + 1 : range.toMs;
    }
    const { items, total } = await downsampleItems(
      readPositionSlices(store, { ...positions, order: "asc" }),
      points,
    );
    return { vehicle, total_points: total, points: items.map((row) => toLocationItem(time, row)) };
  }

  api.openapi({
    method: "get",
    path: "/api/v1/track",
    tags: OPENAPI_TAGS,
    summary: "A vehicle's positions, evenly downsampled. Without from, the 24 hours up to the last position",
    request: { query: trackQuery },
    responses: {
      200: {
        description: "The track.",
        content: { "application/json": { schema: trackSchema }, "application/geo+json": { schema: geoJsonSchema } },
      },
      ...problemResponses,
    },
  }, async (c) => {
    const parameters = c.req.valid("query");
    const track = await readTrack(parameters);
    if (parameters.format === "json") return c.json(track, 200);
    return c.json(toGeoJson(track), 200, { "content-type": "application/geo+json" });
  });
}
