import { setImmediate } from "node:timers/promises";
import { z } from "@hono/zod-openapi";
import { CLOCK_FAULTS, STEP_ANOMALIES } from "../../../contracts/odometer_spans.ts";
import { createParameterProblem, defineJsonResponses, vehicleParameter } from "../../shared/http/mod.ts";
import type { Period } from "../../shared/identity/store/mod.ts";
import { getChunkSize, loadVehicleRows } from "../odometers.ts";
import { computeVehicleTotal, findLookbackDate, type VehicleTotal } from "../total.ts";
import {
  dateSchema,
  fleetParameter,
  MILEAGE_PATH,
  type MileageRouteContext,
  OPENAPI_TAGS,
  sourceSchema,
  validateDateRange,
  withDatabase,
} from "./common.ts";

const REQUEST_MAX_VEHICLE_DAYS = 500_000;

const totalQuery = z.object({
  vehicle: vehicleParameter.optional(),
  fleet: fleetParameter,
  source: sourceSchema.optional().describe("Only this source's readings, without settlements."),
  from: dateSchema.describe("The first day."),
  to: dateSchema.describe("The last day, inclusive."),
});

const totalShape = {
  total_km: z.number().nullable().describe("Null if a vehicle has an anomaly or no readings."),
  estimated_km: z.number().nullable().describe(
    "The same sum without the invalid steps. Null if there are no readings.",
  ),
};

const totalSchema = z.object({
  ...totalShape,
  vehicles: z.array(z.object({
    vehicle: z.string(),
    ...totalShape,
    sources: z.array(sourceSchema).describe("The sources that contributed distance."),
    anomalies: z.array(z.object({
      source: sourceSchema,
      date: dateSchema,
      reason: z.enum([...STEP_ANOMALIES, ...CLOCK_FAULTS]),
    })).describe("The invalid steps that neither a settlement nor another odometer covers."),
  })),
}).openapi("MileageTotal");

export type MileageTotal = z.infer<typeof totalSchema>;

function sumTotals(totals: VehicleTotal[]): Pick<MileageTotal, keyof typeof totalShape> {
  const known = totals.flatMap(({ metres }) => metres ?? []);
  const km = known.length === 0 ? null : known.reduce((sum, metres) => sum + metres) / 1000;
  const isComplete = known.length === totals.length && totals.every(({ anomalies }) => anomalies.length === 0);
  return { total_km: isComplete ? km : null, estimated_km: km };
}

async function computeTotals(routeContext: MileageRouteContext, query: z.infer<typeof totalQuery>) {
  const { time, store, listAssignments } = routeContext;
  const { vehicle, fleet, source, from, to } = query;
  const dayCount = validateDateRange(query);
  const range = { fromMs: time.getDayRange(from).fromMs, toMs: time.getDayRange(to).toMs };
  const assignments = Map.groupBy(
    fleet ? await listAssignments(fleet, range) : [{ vehicle: vehicle!, ...range }],
    (assignment) => assignment.vehicle,
  );
  const vehicles = [...assignments.keys()];
  if (vehicles.length * dayCount > REQUEST_MAX_VEHICLE_DAYS) {
    const limit = Math.floor(REQUEST_MAX_VEHICLE_DAYS / vehicles.length);
    throw createParameterProblem("to", `for ${vehicles.length} vehicles, the range must not exceed ${limit} days.`);
  }
  const clip = ({ fromMs, toMs }: Period) => ({
    fromMs: Math.max(fromMs, range.fromMs),
    toMs: Math.min(toMs, range.toMs),
  });
  const loadRows = (chunk: string[], fromDate: string) =>
    loadVehicleRows(store, chunk, { fromDate, toDate: to }, source);
  const totals: (VehicleTotal & { vehicle: string })[] = [];
  for (let start = 0, size = getChunkSize(dayCount); start < vehicles.length; start += size) {
    for (let rows of await loadRows(vehicles.slice(start, start + size), from)) {
      const lookbackDate = findLookbackDate(rows, from);
      if (lookbackDate) [rows] = await loadRows([rows.vehicle], lookbackDate);
      const periods = assignments.get(rows.vehicle)!.map(clip);
      const cutTimesMs = periods.flatMap(({ fromMs, toMs }) => [fromMs, toMs]);
      const scope = { fromDate: lookbackDate ?? from, periods, cutTimesMs };
      totals.push({ vehicle: rows.vehicle, ...computeVehicleTotal(rows, scope, time, store.speedMaxKmh) });
    }
    // SQLite's driver is synchronous, so the consumer and other requests would otherwise wait.
    await setImmediate();
  }
  return totals;
}

export function addTotalRoute(routeContext: MileageRouteContext): void {
  routeContext.context.api.openapi({
    method: "get",
    path: `${MILEAGE_PATH}/total`,
    tags: OPENAPI_TAGS,
    summary: "The distance of a vehicle or a fleet over a range, including the distance between days",
    request: { query: totalQuery },
    responses: defineJsonResponses("The total, and each vehicle's share of it.", totalSchema),
  }, async (c) => {
    const query = c.req.valid("query");
    if (!query.vehicle === !query.fleet) throw createParameterProblem("fleet", "specify either vehicle or fleet.");
    const totals = await withDatabase(routeContext, () => computeTotals(routeContext, query));
    const vehicles = totals.map((total) => {
      const { vehicle, sources, anomalies } = total;
      return { vehicle, ...sumTotals([total]), sources, anomalies };
    });
    return c.json({ ...sumTotals(totals), vehicles }, 200);
  });
}
