import { z } from "@hono/zod-openapi";
import { pageQuery, rangeQuery, vehicleParameter } from "../shared/http/mod.ts";
import { TIME_FORMATS_HELP } from "../shared/util/mod.ts";
import {
  nullableTextSchema,
  sourceSchema,
  textSchema,
  timeInputSchema,
  vehicleInputShape,
} from "./identity_schemas.ts";

export const vehicleSchema = z.object({
  vehicle: z.string().describe("The vehicle key used by the other APIs."),
  vin: nullableTextSchema,
  plate: nullableTextSchema,
  plate_colour: nullableTextSchema,
  model: nullableTextSchema,
  tank_volume_l: z.number().nullable(),
  fleet: nullableTextSchema.describe("The fleet that the vehicle is in now."),
}).openapi("VehicleRecord");

export const vehiclesQuerySchema = z.object({
  search: textSchema.optional().describe("Substring of a vehicle key or plate."),
  fleet: textSchema.optional().describe("Only the vehicles that are in this fleet now."),
  ...pageQuery,
});

export const vehicleInputSchema = z.strictObject({
  vehicle: vehicleParameter.describe("The key of a stored vehicle, or the VIN of a new one."),
  ...vehicleInputShape,
}).describe("An omitted field keeps its stored value, and null clears it.");

const periodShape = {
  from: nullableTextSchema.describe("Inclusive. null if the period covers all earlier time."),
  to: nullableTextSchema.describe("Exclusive. null if the period has no end."),
};

export const assignmentSchema = z.object({ vehicle: z.string(), fleet: nullableTextSchema, ...periodShape })
  .openapi("Assignment");

export const assignmentsQuerySchema = z.object({
  vehicle: vehicleParameter.optional(),
  fleet: textSchema.optional(),
  ...rangeQuery,
  ...pageQuery,
});

export const assignmentInputSchema = z.strictObject({
  vehicle: vehicleParameter,
  fleet: textSchema.nullable().describe("An existing or a new fleet, or null for no fleet."),
  from: timeInputSchema.nullable().describe(`Inclusive: ${TIME_FORMATS_HELP}. null covers all earlier time.`),
  to: timeInputSchema.nullish().describe(
    "Exclusive. A date without a time includes that day. If omitted, all later assignments are replaced.",
  ),
});

export const installationSchema = z.object({
  vehicle: z.string(),
  source: sourceSchema,
  device_id: z.string(),
  ...periodShape,
}).openapi("Installation");

export const installationsQuerySchema = z.object({
  vehicle: vehicleParameter.optional(),
  source: sourceSchema.optional(),
  device_id: textSchema.optional(),
  ...rangeQuery,
  ...pageQuery,
});

export const installationInputSchema = z.strictObject({
  vehicle: vehicleParameter.describe("The key of a stored vehicle."),
  source: sourceSchema.exclude(["GB32960"]).default("JT808"),
  device_id: textSchema.min(1),
  from: timeInputSchema.describe(`Not in the future: ${TIME_FORMATS_HELP}.`),
  to: timeInputSchema.nullish().describe("If set, records an installation that has ended, and changes no binding."),
  replaces: textSchema.optional().describe("The id of the vehicle's current device, which is removed."),
});
