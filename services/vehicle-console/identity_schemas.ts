import { z } from "@hono/zod-openapi";
import { SOURCES } from "../../contracts/sources.ts";
import { pageQuery } from "../shared/http/mod.ts";
import { PIN_STATES, PLATE_COLOURS } from "../shared/identity/admin/mod.ts";

export const sourceSchema = z.enum(SOURCES);
export const textSchema = z.string().max(256);
export const nullableTextSchema = z.string().nullable();
export const timeInputSchema = z.union([textSchema.min(1), z.int()]);

export const vehicleInputShape = {
  plate: textSchema.nullish(),
  plate_colour: textSchema.nullish().describe(`One of ${PLATE_COLOURS.join(", ")}, or its Chinese name or code.`),
  model: textSchema.nullish(),
  tank_volume_l: z.number().nullish().describe("The total volume of the hydrogen tanks, in litres."),
  fleet: textSchema.nullish().describe("A changed fleet starts an assignment now."),
};

export const bindingSchema = z.object({
  vehicle: z.string().describe("The vehicle key used by the other APIs."),
  source: sourceSchema,
  device_id: z.string(),
  phone: nullableTextSchema,
  vin: nullableTextSchema,
  plate: nullableTextSchema,
  fleet: nullableTextSchema,
  terminal_id: nullableTextSchema,
  profile: nullableTextSchema,
  has_auth_code: z.boolean().describe("True if an auth code (鉴权码) from another platform was imported or adopted."),
  auth_rotation: z.number().int(),
  clock_correction_ms: z.number().int(),
  adopt_until: nullableTextSchema.describe("Until this time, any auth code is accepted from the terminal."),
}).openapi("Binding");

export const bindingsQuerySchema = z.object({
  search: textSchema.optional().describe("Substring of a VIN, plate or phone number."),
  fleet: textSchema.optional(),
  source: sourceSchema.optional(),
  vin: textSchema.optional().describe("Exact VIN."),
  ...pageQuery,
});

export const deviceParamsSchema = z.object({ source: sourceSchema, device_id: textSchema });

export const terminalPinSchema = z.object({
  device_id: z.string(),
  state: z.enum(PIN_STATES),
  terminal_id: z.string().nullable().describe("Set if the state is enrolled or pinned."),
  pinned_time: z.string().nullable(),
}).openapi("TerminalPin");

export const enrolmentSchema = z.strictObject({
  source: sourceSchema.optional().describe("Default: JT808 if phone or device_id is set, otherwise GB32960."),
  phone: textSchema.nullish(),
  device_id: textSchema.nullish(),
  vin: textSchema.nullish(),
  ...vehicleInputShape,
  installed_from: timeInputSchema.optional().describe("When the device was installed in this vehicle."),
  replaces: textSchema.optional().describe("The id of the vehicle's current device, which is removed."),
  terminal_id: textSchema.nullish(),
  profile: textSchema.nullish(),
  auth_code: textSchema.nullish().describe("Auth code issued by another platform. Only a keyed hash is stored."),
  clock_correction_ms: z.number().int().nullish().describe("Offset added to the device's timestamps."),
}).describe("An omitted field keeps its stored value, and null clears it.");

export const importQuerySchema = z.object({
  encoding: textSchema.optional().describe("Encoding of a CSV file that is not UTF-8: gbk, gb18030 or utf-16."),
  sheet: textSchema.optional().describe("Sheet to import, if several sheets of an xlsx file list vehicles."),
  column: z.union([textSchema, z.array(textSchema)]).optional()
    .describe("FIELD=TITLE chooses the column of a field, as in phone=终端标识. May be repeated."),
  dry_run: z.stringbool().default(false).describe("Validate and count the rows without writing."),
});

export const warningsSchema = z.array(z.string());
export const importReportSchema = z.object({
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  warnings: warningsSchema,
});

export const platformSchema = z.object({ user: z.string(), fleet: nullableTextSchema }).openapi("Platform");

export const platformInputSchema = z.strictObject({
  user: textSchema,
  password: textSchema.optional().describe(
    "If omitted, an existing account keeps its password and a new account gets a generated one.",
  ),
  fleet: textSchema.nullish().describe(
    "The only fleet whose data the account may forward. null removes the restriction.",
  ),
});
