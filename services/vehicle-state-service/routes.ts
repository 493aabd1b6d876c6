import { z } from "@hono/zod-openapi";
import { type Source, SOURCES } from "../../contracts/mod.ts";
import { defineIntegerSetting } from "../shared/core/mod.ts";
import type { ServiceContext } from "../shared/host/mod.ts";
import {
  createPageSchema,
  createParameterProblem,
  decodeCursor,
  defineJsonResponses,
  HttpProblem,
  pageQuery,
  toPage,
  vehicleParameter,
  withStoreErrorHandling,
} from "../shared/http/mod.ts";
import { createZonedCalendar } from "../shared/util/mod.ts";
import type { StateStore } from "./store/mod.ts";
import { SUMMARY_COLUMNS, type VehicleSummary } from "./summary.ts";
import { isOnline, latestSchema, type LatestView, toLatestView } from "./view.ts";

export const routeSettings = {
  ONLINE_WINDOW_MS: defineIntegerSetting(300_000).describe(
    "A vehicle is online for this long after anything was received from it.",
  ),
};

const VEHICLES_MAX = 1000;
const MAP_ROWS_MAX = 20_000;
const MAP_COLUMNS = ["vehicle", "online", ...SUMMARY_COLUMNS];
const tags = ["Latest state"];

export const sourceQuery = { source: z.enum(SOURCES).optional().describe("Only data from this source.") };

const listQuery = z.object({
  vehicles: z.string().transform((list) => [...new Set(list.split(",").map((key) => key.trim()).filter(Boolean))])
    .pipe(z.array(vehicleParameter).min(1).max(VEHICLES_MAX)).optional()
    .describe(`Up to ${VEHICLES_MAX} comma-separated keys. Known vehicles are returned in one page, in this order.`),
  ...sourceQuery,
  ...pageQuery,
});

const mapQuery = z.object({
  limit: z.coerce.number().int().min(1).max(MAP_ROWS_MAX).default(MAP_ROWS_MAX),
  cursor: pageQuery.cursor,
});
const mapSchema = createPageSchema(z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])))
  .extend({ columns: z.array(z.string()).describe(`The columns of each item: ${MAP_COLUMNS.join(", ")}.`) });

export function addStateRoutes(context: ServiceContext<typeof routeSettings>, store: StateStore): void {
  const { api, settings } = context;
  const time = createZonedCalendar(settings.TIME_ZONE);
  const getOnlineFromMs = () => Date.now() - settings.ONLINE_WINDOW_MS;
  const queryStore = <Result>(operation: () => Promise<Result>) =>
    withStoreErrorHandling(context, "The state store", operation);

  function parseLatestView(vehicle: string, text: string | undefined, source?: Source): LatestView | undefined {
    return text
      ? toLatestView(vehicle, JSON.parse(text), { time, onlineFromMs: getOnlineFromMs(), source })
      : undefined;
  }

  async function readVehicles(vehicles: string[], source?: Source): Promise<LatestView[]> {
    const rows = await queryStore(() => store.read(vehicles));
    return vehicles.flatMap((vehicle, index) => parseLatestView(vehicle, rows[index]?.state, source) ?? []);
  }

  /** The cursor is based on the stored rows, so filtering can shorten a page but never skips a row. */
  async function readPage<Item>(
    text: "state" | "summary",
    { cursor, limit }: { cursor?: string; limit: number },
    toItem: (vehicle: string, text: string) => Item | undefined,
  ) {
    const after = decodeCursor(cursor, z.string()) ?? "";
    const rows = await queryStore(() => store.list(text, after, limit + 1));
    const { items, next_cursor } = toPage(rows, limit, ([vehicle]) => vehicle, (row) => toItem(...row));
    return { items: items.filter((item): item is Item => item !== undefined), next_cursor };
  }

  api.openapi({
    method: "get",
    path: "/api/v1/vehicles/{vehicle}/latest",
    tags,
    summary: "A vehicle's latest state",
    request: { params: z.object({ vehicle: vehicleParameter }), query: z.object(sourceQuery) },
    responses: defineJsonResponses("The latest state. An unknown vehicle returns 404.", latestSchema),
  }, async (c) => {
    const [{ vehicle }, { source }] = [c.req.valid("param"), c.req.valid("query")];
    const [latest] = await readVehicles([vehicle], source);
    if (!latest) {
      throw new HttpProblem(404, `Nothing has been received from ${vehicle}${source ? ` on ${source}` : ""}.`);
    }
    return c.json(latest, 200);
  });

  api.openapi({
    method: "get",
    path: "/api/v1/latest",
    tags,
    summary: "The latest state of all or selected vehicles",
    request: { query: listQuery },
    responses: defineJsonResponses("States, by vehicle key.", createPageSchema(latestSchema)),
  }, async (c) => {
    const { vehicles, source, ...page } = c.req.valid("query");
    if (!vehicles) {
      return c.json(await readPage("state", page, (vehicle, text) => parseLatestView(vehicle, text, source)), 200);
    }
    if (page.cursor) {
      throw createParameterProblem("cursor", "cannot be combined with vehicles, which returns a single page.");
    }
    return c.json({ items: await readVehicles(vehicles, source), next_cursor: null }, 200);
  });

  api.openapi({
    method: "get",
    path: "/api/v1/fleet-map",
    tags,
    summary: "Every vehicle's position and status, compact enough to poll",
    request: { query: mapQuery },
    responses: defineJsonResponses("One row per vehicle, ordered by key. Unknown values are null.", mapSchema),
  }, async (c) => {
    const fromMs = getOnlineFromMs();
    const page = await readPage("summary", c.req.valid("query"), (vehicle, text) => {
      const summary: VehicleSummary = JSON.parse(text || "[0]");
      return summary[0] > 0 ? [vehicle, isOnline(summary[0], fromMs), ...summary] : undefined;
    });
    return c.json({ columns: MAP_COLUMNS, ...page }, 200);
  });
}
