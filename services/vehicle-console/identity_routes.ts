import { z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { phoneDeviceId } from "../../contracts/ids.ts";
import { SOURCE_DEFINITIONS } from "../../contracts/sources.ts";
import type { RuntimeContext } from "../shared/core/mod.ts";
import type { ServiceLifecycle } from "../shared/host/mod.ts";
import {
  createApiClient,
  createPageSchema,
  decodeCursor,
  defineJsonBody,
  defineJsonResponses,
  type HttpApi,
  HttpProblem,
  peerSettings,
  requireAdminToken,
  type tokenSettings,
  toPage,
} from "../shared/http/mod.ts";
import {
  type IdentityAdmin,
  identitySettings,
  listTerminalPins,
  offerHistoryMoves,
  openIdentityAdmin,
  resetTerminalPins,
  toBindingView,
  toDeviceKey,
} from "../shared/identity/admin/mod.ts";
import { type DeviceKey, startCurrentViewRefresh } from "../shared/identity/store/mod.ts";
import { createZonedCalendar } from "../shared/util/mod.ts";
import { type IdentityRouteContext, resolveFleetFilter, throwAsHttpError, toEnrolment } from "./identity_context.ts";
import * as schemas from "./identity_schemas.ts";
import { addPlatformRoutes } from "./platform_routes.ts";
import { addAssignmentRoutes, addInstallationRoutes, addVehicleRecordRoutes } from "./vehicle_routes.ts";

export const identityRouteSettings = { ...identitySettings, HISTORY_URL: peerSettings.HISTORY_URL };

type IdentityContext =
  & RuntimeContext<typeof identityRouteSettings & typeof tokenSettings>
  & Pick<ServiceLifecycle, "onStop">;

export function addIdentityRoutes(api: HttpApi, context: IdentityContext): IdentityAdmin {
  const identity = openIdentityAdmin(context);
  context.onStop(() => identity.close());
  context.onStop(startCurrentViewRefresh(identity.database, context.log));
  const { TIME_ZONE, HISTORY_URL, API_TOKEN, ADMIN_TOKEN } = context.settings;
  const calendar = createZonedCalendar(TIME_ZONE);
  const history = createApiClient(HISTORY_URL, API_TOKEN ?? ADMIN_TOKEN);
  const requireDatabase: MiddlewareHandler = async (_, next) => {
    await identity.ping().catch((error) => {
      throw new HttpProblem(503, error.message);
    });
    await next();
  };
  const tags = ["Identity"];
  const routes: IdentityRouteContext = {
    api,
    identity,
    readAccess: { tags, middleware: [requireDatabase] },
    adminAccess: { tags, middleware: [requireAdminToken(context.settings), requireDatabase] },
    calendar,
    listWarnings: async (
      { warnings, keyChanges },
    ) => [...warnings, ...await offerHistoryMoves(history, keyChanges, calendar)],
  };
  addListRoutes(routes);
  addEnrolmentRoutes(routes);
  addDeviceRoutes(routes);
  addPinRoutes(routes);
  addVehicleRecordRoutes(routes);
  addAssignmentRoutes(routes);
  addInstallationRoutes(routes);
  addPlatformRoutes(routes);
  return identity;
}

function addListRoutes({ api, identity, readAccess, calendar }: IdentityRouteContext): void {
  api.openapi({
    ...readAccess,
    method: "get",
    path: "/api/v1/bindings",
    summary: "List enrolled devices, ordered by source and device id",
    request: { query: schemas.bindingsQuerySchema },
    responses: defineJsonResponses("A page of bindings.", createPageSchema(schemas.bindingSchema)),
  }, async (c) => {
    const { limit, cursor, fleet, ...filter } = c.req.valid("query");
    const after = decodeCursor(cursor, z.object({ source: schemas.sourceSchema, deviceId: z.string() }));
    const rows = await identity.list({
      ...filter,
      fleet: await resolveFleetFilter(identity, fleet),
      after,
      limit: limit + 1,
    });
    return c.json(toPage(rows, limit, toDeviceKey, (row) => toBindingView(row, calendar)), 200);
  });

  api.openapi({
    ...readAccess,
    method: "get",
    path: "/api/v1/fleets",
    summary: "List every fleet that ever existed, with its current device and vehicle counts",
    responses: defineJsonResponses(
      "All fleets.",
      createPageSchema(z.object({ fleet: z.string(), bindings: z.int(), vehicles: z.int() })),
    ),
  }, async (c) => c.json({ items: await identity.listFleets(), next_cursor: null }, 200));
}

function addEnrolmentRoutes({ api, identity, adminAccess, calendar, listWarnings }: IdentityRouteContext): void {
  api.openapi({
    ...adminAccess,
    method: "post",
    path: "/api/v1/bindings",
    summary: "Enrol a device, or update its binding",
    request: { body: defineJsonBody(schemas.enrolmentSchema) },
    responses: defineJsonResponses("The binding.", schemas.bindingSchema.extend({ warnings: schemas.warningsSchema })),
  }, async (c) => {
    const result = await identity.enrol([toEnrolment(c.req.valid("json"))]).catch(throwAsHttpError);
    return c.json({ ...toBindingView(result.rows[0], calendar), warnings: await listWarnings(result) }, 200);
  });

  api.openapi({
    ...adminAccess,
    method: "post",
    path: "/api/v1/bindings/import",
    summary: "Import a CSV or xlsx file atomically",
    description: "The request body is the file. A 400 response lists the invalid rows in `problems`.",
    request: {
      query: schemas.importQuerySchema,
      body: { content: { "*/*": { schema: { type: "string", format: "binary" } } } },
    },
    responses: defineJsonResponses("Counts of added, updated and unchanged bindings.", schemas.importReportSchema),
  }, async (c) => {
    const { dry_run: dryRun, column = [], ...options } = c.req.valid("query");
    const bytes = new Uint8Array(await c.req.arrayBuffer());
    const result = await identity.importFile(bytes, { ...options, columns: [column].flat(), dryRun }).catch(
      throwAsHttpError,
    );
    const { added, updated, unchanged } = result;
    return c.json({ added, updated, unchanged, warnings: await listWarnings(result) }, 200);
  });
}

function addDeviceRoutes({ api, identity, readAccess, adminAccess, calendar }: IdentityRouteContext): void {
  const path = "/api/v1/bindings/{source}/{device_id}";
  const routes = [
    { ...readAccess, method: "get", path, summary: "Get one binding", handleDevice: identity.get },
    {
      ...adminAccess,
      method: "delete",
      path,
      summary: "Remove a device and close its link",
      handleDevice: async (key: DeviceKey) => (await identity.remove(key)).at(0),
    },
    {
      ...adminAccess,
      method: "post",
      path: `${path}/rotate`,
      summary: "Invalidate a JT808 terminal's auth codes (鉴权码)",
      async handleDevice({ source, deviceId }: DeviceKey) {
        if (source !== "JT808") {
          throw new HttpProblem(400, `Only JT808 terminals have auth codes, but source is ${source}.`);
        }
        return (await identity.rotateAuthCodes([deviceId])).at(0);
      },
    },
  ] as const;
  for (const { handleDevice, ...route } of routes) {
    const responses = defineJsonResponses("The binding.", schemas.bindingSchema);
    api.openapi({ ...route, request: { params: schemas.deviceParamsSchema }, responses }, async (c) => {
      const { source, device_id } = c.req.valid("param");
      const row = await handleDevice({
        source,
        deviceId: SOURCE_DEFINITIONS[source].deviceIdKind === "phone" ? phoneDeviceId(device_id) : device_id,
      });
      if (!row) throw new HttpProblem(404, `No ${source} device ${device_id} is enrolled.`);
      return c.json(toBindingView(row, calendar), 200);
    });
  }
}

function addPinRoutes({ api, identity, readAccess, adminAccess, calendar }: IdentityRouteContext): void {
  const routes = [
    {
      ...readAccess,
      method: "get",
      summary: "Get the terminal id that a JT808 registration (注册) must match",
      findRow: (deviceId: string) => identity.get({ source: "JT808", deviceId }),
    },
    {
      ...adminAccess,
      method: "delete",
      summary: "Let another JT808 terminal register, and invalidate the current auth codes",
      findRow: async (deviceId: string) => (await resetTerminalPins(identity.database, [deviceId])).at(0),
    },
  ] as const;
  for (const { findRow, ...route } of routes) {
    api.openapi({
      ...route,
      path: "/api/v1/bindings/JT808/{device_id}/pin",
      request: { params: schemas.deviceParamsSchema.pick({ device_id: true }) },
      responses: defineJsonResponses("The pin.", schemas.terminalPinSchema),
    }, async (c) => {
      const { device_id } = c.req.valid("param");
      const row = await findRow(phoneDeviceId(device_id));
      if (!row) throw new HttpProblem(404, `No JT808 device ${device_id} is enrolled.`);
      return c.json((await listTerminalPins(identity.database, [row], calendar))[0], 200);
    });
  }
}
