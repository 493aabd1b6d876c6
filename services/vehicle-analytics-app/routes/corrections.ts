// An operator's corrections: excluded readings and settled days.
import { z } from "@hono/zod-openapi";
import type { Source } from "../../../contracts/mod.ts";
import { toMetres } from "../../shared/domain/mod.ts";
import {
  createParameterProblem,
  defineJsonBody,
  defineJsonResponses,
  HttpProblem,
  requireAdminToken,
  vehicleParameter,
} from "../../shared/http/mod.ts";
import { TIME_FORMATS_HELP, type ZonedCalendar } from "../../shared/util/mod.ts";
import { addExclusion, removeExclusion } from "../exclusions.ts";
import { listVehicleDays } from "../list.ts";
import { ALL_METRIC_KEYS, listMetricKeys } from "../metric_keys.ts";
import {
  dateSchema,
  MILEAGE_PATH,
  type MileageRouteContext,
  OPENAPI_TAGS,
  sourceSchema,
  withDatabase,
} from "./common.ts";
import { mileageSchema, toMileageItems } from "./item.ts";

/** Rejects a total odometer value or metres that were entered as a day's kilometres. */
const SETTLEMENT_MAX_KM = 10_000;

const reasonSchema = z.string().trim().min(1, { error: "state a reason" }).max(500).regex(/^\P{Cc}*$/u, {
  error: "use one line of text",
});
const settlementKeyShape = { vehicle: vehicleParameter, date: dateSchema };
const exclusionKeyShape = {
  vehicle: vehicleParameter,
  time: z.string().describe(`The reading's event time: ${TIME_FORMATS_HELP}.`),
  source: sourceSchema.optional().describe("Needed only if several sources match."),
};
const responses = defineJsonResponses(
  "The day after the change.",
  z.object({ day: mileageSchema.nullable().describe("Null if the day has no readings and no settlement.") }),
);

function parseTime(time: ZonedCalendar, name: string, text: string): number {
  const timeMs = time.parse(text);
  if (timeMs !== undefined && timeMs >= 0) return timeMs;
  throw createParameterProblem(name, `${JSON.stringify(text)} is not a time. Use ${TIME_FORMATS_HELP}.`);
}

async function readDay(routeContext: MileageRouteContext, vehicle: string, date: string, source?: Source) {
  const query = { vehicles: [vehicle], fromDate: date, toDate: date, limit: 1 };
  const days = await listVehicleDays(routeContext.store.list, source ? listMetricKeys(source) : ALL_METRIC_KEYS, query);
  return { day: (await toMileageItems(routeContext, days)).at(0) ?? null };
}

export function addExclusionRoutes(routeContext: MileageRouteContext): void {
  const { context, time, store } = routeContext;
  const route = {
    path: `${MILEAGE_PATH}/exclusions`,
    tags: OPENAPI_TAGS,
    middleware: requireAdminToken(context.settings),
    responses,
  };
  const bodySchema = z.strictObject({
    ...exclusionKeyShape,
    to_time: z.string().optional().describe("Also excludes the later readings through this time, on the same day."),
    reason: reasonSchema,
  });

  context.api.openapi({
    ...route,
    method: "post",
    summary: "Exclude an odometer reading, or a day's readings between two times",
    request: { body: defineJsonBody(bodySchema) },
  }, async (c) => {
    const body = c.req.valid("json");
    const fromMs = parseTime(time, "time", body.time);
    const toMs = body.to_time === undefined ? fromMs : parseTime(time, "to_time", body.to_time);
    const date = time.formatDate(fromMs);
    if (toMs < fromMs || time.formatDate(toMs) !== date) {
      throw createParameterProblem("to_time", `must be on ${date}, and not earlier than time.`);
    }
    const result = await withDatabase(routeContext, async () => {
      const source = await addExclusion(store, { ...body, date }, { fromMs, toMs, reason: body.reason });
      context.log.info("mileage_reading_excluded", { ...body, source });
      return await readDay(routeContext, body.vehicle, date, source);
    });
    return c.json(result, 200);
  });

  context.api.openapi({
    ...route,
    method: "delete",
    summary: "Undo the exclusion that contains a time",
    request: { query: z.object(exclusionKeyShape) },
  }, async (c) => {
    const query = c.req.valid("query");
    const timeMs = parseTime(time, "time", query.time);
    const date = time.formatDate(timeMs);
    const result = await withDatabase(routeContext, async () => {
      const source = await removeExclusion(store, { ...query, date }, timeMs);
      context.log.info("mileage_exclusion_removed", { ...query, source });
      return await readDay(routeContext, query.vehicle, date, source);
    });
    return c.json(result, 200);
  });
}

export function addSettlementRoutes(routeContext: MileageRouteContext): void {
  const { context, time, store } = routeContext;
  const route = {
    path: `${MILEAGE_PATH}/settlements`,
    tags: OPENAPI_TAGS,
    middleware: requireAdminToken(context.settings),
    responses,
  };
  const bodySchema = z.strictObject({
    ...settlementKeyShape,
    km: z.number().min(0).max(SETTLEMENT_MAX_KM),
    reason: reasonSchema,
  });

  context.api.openapi({
    ...route,
    method: "post",
    summary: "Settle a vehicle's distance for a day, which need not have readings",
    request: { body: defineJsonBody(bodySchema) },
  }, async (c) => {
    const { vehicle, date, km, reason } = c.req.valid("json");
    if (date < "2000" || date > time.formatDate(Date.now())) {
      throw createParameterProblem("date", "must be between 2000-01-01 and today.");
    }
    const result = await withDatabase(routeContext, async () => {
      const hasMileage =
        (await listVehicleDays(store.list, ALL_METRIC_KEYS, { vehicles: [vehicle], limit: 1 })).length > 0;
      if (!hasMileage && !await routeContext.isEnrolled(vehicle)) {
        throw createParameterProblem("vehicle", `${JSON.stringify(vehicle)} is not enrolled and has no mileage.`);
      }
      await store.saveSettlement(vehicle, date, toMetres(km) / 1000, reason);
      context.log.info("mileage_day_settled", { vehicle, date, km, reason });
      return await readDay(routeContext, vehicle, date);
    });
    return c.json(result, 200);
  });

  context.api.openapi({
    ...route,
    method: "delete",
    summary: "Undo a day's settlement",
    request: { query: z.object(settlementKeyShape) },
  }, async (c) => {
    const { vehicle, date } = c.req.valid("query");
    const result = await withDatabase(routeContext, async () => {
      if (!await store.deleteSettlement(vehicle, date)) {
        throw new HttpProblem(404, `${vehicle} has no settlement on ${date}.`);
      }
      context.log.info("mileage_settlement_removed", { vehicle, date });
      return await readDay(routeContext, vehicle, date);
    });
    return c.json(result, 200);
  });
}
