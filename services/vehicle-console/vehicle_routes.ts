// Vehicles, and the fleets and devices that they have over time. /api/v1/vehicles belongs to history.
import { z } from "@hono/zod-openapi";
import {
  createPageSchema,
  createParameterProblem,
  decodeCursor,
  defineJsonBody,
  defineJsonResponses,
  HttpProblem,
  parseTimeRange,
  toPage,
  vehicleParameter,
} from "../shared/http/mod.ts";
import {
  findVehicleKey,
  listVehicles,
  parseName,
  parseSourceDeviceId,
  parseVin,
  queryAssignments,
  queryInstallations,
  toAssignmentView,
  toInstallationView,
  toVehicleView,
} from "../shared/identity/admin/mod.ts";
import {
  type IdentityConnection,
  type Period,
  UNBOUNDED_FROM_MS,
  UNBOUNDED_TO_MS,
} from "../shared/identity/store/mod.ts";
import { quoteText, type ZonedCalendar } from "../shared/util/mod.ts";
import {
  type IdentityRouteContext,
  parseParameter,
  resolveFleetFilter,
  throwAsHttpError,
  toEnrolment,
} from "./identity_context.ts";
import { warningsSchema } from "./identity_schemas.ts";
import * as schemas from "./vehicle_schemas.ts";

async function requireVehicleKey(db: IdentityConnection, name: string): Promise<string> {
  const vehicle = await findVehicleKey(db, name);
  if (vehicle) return vehicle;
  throw createParameterProblem("vehicle", `no vehicle has the key ${quoteText(name)}. Enrol the vehicle first.`);
}

function parsePeriod(
  calendar: ZonedCalendar,
  body: { from: string | number | null; to?: string | number | null },
): Period {
  const range = parseTimeRange(calendar, { from: body.from?.toString(), to: body.to?.toString() });
  const { fromMs = UNBOUNDED_FROM_MS, toMs = UNBOUNDED_TO_MS } = range;
  if (fromMs < UNBOUNDED_FROM_MS) throw createParameterProblem("from", "must not be earlier than 1970.");
  if (fromMs >= toMs) throw createParameterProblem("to", "must be later than from.");
  return { fromMs, toMs };
}

export function addVehicleRecordRoutes({ api, identity, readAccess, adminAccess }: IdentityRouteContext): void {
  const path = "/api/v1/vehicle-records";
  const readVehicleView = async (vehicle: string) =>
    toVehicleView((await listVehicles(await identity.database.ready(), { vehicle, limit: 1 }))[0]);

  api.openapi({
    ...readAccess,
    method: "get",
    path,
    summary: "List vehicles, with or without a device, ordered by key",
    request: { query: schemas.vehiclesQuerySchema },
    responses: defineJsonResponses("A page of vehicles.", createPageSchema(schemas.vehicleSchema)),
  }, async (c) => {
    const { search, fleet, limit, cursor } = c.req.valid("query");
    const filter = {
      search,
      fleet: await resolveFleetFilter(identity, fleet),
      after: decodeCursor(cursor, z.string()),
    };
    const rows = await listVehicles(await identity.database.ready(), { ...filter, limit: limit + 1 });
    return c.json(toPage(rows, limit, ({ vehicle }) => vehicle, toVehicleView), 200);
  });

  api.openapi({
    ...readAccess,
    method: "get",
    path: `${path}/{vehicle}`,
    summary: "Get one vehicle",
    request: { params: z.object({ vehicle: vehicleParameter }) },
    responses: defineJsonResponses("The vehicle.", schemas.vehicleSchema),
  }, async (c) => {
    const name = c.req.valid("param").vehicle;
    const vehicle = await findVehicleKey(await identity.database.ready(), name);
    if (!vehicle) throw new HttpProblem(404, `No vehicle has the key ${quoteText(name)}.`);
    return c.json(await readVehicleView(vehicle), 200);
  });

  api.openapi({
    ...adminAccess,
    method: "post",
    path,
    summary: "Edit a vehicle, or add one that has no device yet",
    request: { body: defineJsonBody(schemas.vehicleInputSchema) },
    responses: defineJsonResponses("The vehicle.", schemas.vehicleSchema.extend({ warnings: warningsSchema })),
  }, async (c) => {
    const { vehicle: name, ...fields } = c.req.valid("json");
    const storedKey = await findVehicleKey(await identity.database.ready(), name);
    const vehicle = storedKey ?? parseParameter("vehicle", () => parseVin(name));
    const { warnings } = await identity.saveVehicle(
      { vehicle, vin: storedKey ? undefined : vehicle },
      toEnrolment(fields),
    )
      .catch(throwAsHttpError);
    return c.json({ ...await readVehicleView(vehicle), warnings }, 200);
  });
}

export function addAssignmentRoutes({ api, identity, calendar, readAccess, adminAccess }: IdentityRouteContext): void {
  const path = "/api/v1/assignments";
  api.openapi({
    ...readAccess,
    method: "get",
    path,
    summary: "List the assignments of vehicles to fleets that overlap a time range, ordered by vehicle and time",
    request: { query: schemas.assignmentsQuerySchema },
    responses: defineJsonResponses("A page of assignments.", createPageSchema(schemas.assignmentSchema)),
  }, async (c) => {
    const { vehicle, fleet, limit, cursor, ...range } = c.req.valid("query");
    const rows = await queryAssignments(await identity.database.ready(), {
      vehicle,
      fleet: await resolveFleetFilter(identity, fleet),
      ...parseTimeRange(calendar, range),
      after: decodeCursor(cursor, z.tuple([z.string(), z.int()])),
      limit: limit + 1,
    });
    return c.json(
      toPage(rows, limit, (row) => [row.vehicle, row.fromMs], (row) => toAssignmentView(row, calendar)),
      200,
    );
  });

  const overwrittenSchema = z.array(schemas.assignmentSchema).describe("The periods that other fleets lost.");
  api.openapi({
    ...adminAccess,
    method: "post",
    path,
    summary: "Assign a vehicle to a fleet for a past or future period",
    description: "Overwrites the vehicle's assignments within the period, and keeps their other parts.",
    request: { body: defineJsonBody(schemas.assignmentInputSchema) },
    responses: defineJsonResponses(
      "The assignment.",
      schemas.assignmentSchema.extend({ overwritten: overwrittenSchema }),
    ),
  }, async (c) => {
    const body = c.req.valid("json");
    const assignment = {
      vehicle: await requireVehicleKey(await identity.database.ready(), body.vehicle),
      fleet: parseParameter("fleet", () => parseName(body.fleet ?? "")),
      ...parsePeriod(calendar, body),
    };
    const overwritten = (await identity.assign([assignment])).map((row) => toAssignmentView(row, calendar));
    return c.json({ ...toAssignmentView(assignment, calendar), overwritten }, 200);
  });
}

export function addInstallationRoutes(routes: IdentityRouteContext): void {
  const { api, identity, calendar, readAccess, adminAccess, listWarnings } = routes;
  const path = "/api/v1/installations";
  api.openapi({
    ...readAccess,
    method: "get",
    path,
    summary: "List the installations of devices in vehicles that overlap a time range, ordered by vehicle",
    request: { query: schemas.installationsQuerySchema },
    responses: defineJsonResponses("A page of installations.", createPageSchema(schemas.installationSchema)),
  }, async (c) => {
    const { vehicle, source, device_id: deviceId, limit, cursor, ...range } = c.req.valid("query");
    const after = decodeCursor(cursor, z.tuple([z.string(), z.string(), z.int()]));
    const filter = { vehicle, source, deviceId, ...parseTimeRange(calendar, range), after, limit: limit + 1 };
    const rows = await queryInstallations(await identity.database.ready(), filter);
    return c.json(
      toPage(rows, limit, (row) => [row.vehicle, row.source, row.fromMs], (row) => toInstallationView(row, calendar)),
      200,
    );
  });

  api.openapi({
    ...adminAccess,
    method: "post",
    path,
    summary: "Record that a device was installed in a vehicle, and bind it unless the installation has ended",
    request: { body: defineJsonBody(schemas.installationInputSchema) },
    responses: defineJsonResponses(
      "The installation.",
      schemas.installationSchema.extend({ warnings: warningsSchema }),
    ),
  }, async (c) => {
    const { source, replaces, ...body } = c.req.valid("json");
    const installation = {
      vehicle: await requireVehicleKey(await identity.database.ready(), body.vehicle),
      source,
      deviceId: parseParameter("device_id", () => parseSourceDeviceId(source, body.device_id)),
      ...parsePeriod(calendar, body),
    };
    const { vehicle, deviceId, fromMs, toMs } = installation;
    let warnings: string[] = [];
    if (toMs === UNBOUNDED_TO_MS) {
      const enrolment = { source, deviceId, vin: vehicle, installedFrom: calendar.format(fromMs), replaces };
      warnings = await listWarnings(await identity.enrol([enrolment]).catch(throwAsHttpError));
    } else if (replaces) throw createParameterProblem("replaces", "is allowed only without to.");
    else await identity.addPastInstallation(installation);
    return c.json({ ...toInstallationView(installation, calendar), warnings }, 200);
  });
}
