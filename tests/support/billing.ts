import assert from "node:assert/strict";
import type { Source } from "../../contracts/sources.ts";
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { identitySettings, openIdentityAdmin } from "../../services/shared/identity/admin/mod.ts";
import { service as analyticsService } from "../../services/vehicle-analytics-app/service.ts";
import { service as reportsService } from "../../services/vehicle-reports/service.ts";
import { type BackendFactory, createEnvelope, startConsumerApp } from "./consumer_app.ts";
import { TEST_AUTH_SECRET } from "./identity.ts";
import { ADMIN_TOKEN, createReportsClient, createStatementRequest } from "./reports.ts";

export interface OdometerDevice {
  vehicle: string;
  source: Source;
  deviceId: string;
}

/** Day 1 is 1 March 2026 in Beijing time, and day 32 is 1 April. */
export const toMarchTimeMs = (day: number, hour = 0): number => Date.UTC(2026, 2, day, -8) + hour * 3_600_000;

export const createOdometerReport = (device: OdometerDevice, timeMs: number, km: number) =>
  createEnvelope(timeMs, { fields: { total_mileage_km: km } }, device);

/** Returns hourly reports of 20 km per hour from 08:00 to 18:00, which is 200 km on each day. */
export function createDrivingReports(device: OdometerDevice, firstDay: number, lastDay: number, offsetKm = 10_000) {
  return Array.from({ length: (lastDay - firstDay + 1) * 11 }, (_, index) => {
    const [day, hour] = [firstDay + Math.floor(index / 11), index % 11];
    // The sources of one vehicle never report at the same instant.
    const timeMs = toMarchTimeMs(day, 8 + hour) + (device.source === "JT808" ? 0 : 5000);
    return createOdometerReport(device, timeMs, offsetKm + (day - 1) * 200 + hour * 20);
  });
}

/** Starts the real analytics and reports services on one database. Use with `await using`. */
export async function createBillingFixture(backend: BackendFactory, settings: Environment = {}) {
  await using resources = new AsyncDisposableStack();
  const analytics = resources.use(
    await startConsumerApp(analyticsService, backend, { ADMIN_TOKEN, JT808_AUTH_SECRET: TEST_AUTH_SECRET }),
  );
  const environment = { ...analytics.environment, ANALYTICS_URL: analytics.url, REPORTS_POLL_MS: "20", ...settings };
  const identity = resources.use(openIdentityAdmin(createContext("test", identitySettings, environment)));
  const reports = createReportsClient(resources.use(await startService(reportsService, environment)).url);
  const stack = resources.move();

  const runStatement = (request: object) => reports.runJob("statements", createStatementRequest(request));
  const getStatement = (number: string) => reports.api.fetchJson(`/api/v1/statements/${number}`);
  return {
    ...{ analytics, identity, reports, environment, runStatement, getStatement },
    publishReports: analytics.publishAndWait,
    /** Issues a statement, and returns its register entry with its lines. */
    async issueStatement(request: object) {
      const { state, number, detail } = await runStatement(request);
      assert.equal(state, "published", detail ?? undefined);
      return await getStatement(number!);
    },
    previewStatement: (request: object) =>
      reports.api.fetchJson("/api/v1/statements/preview", { body: createStatementRequest(request) }),
    checkStatement: (number: string) => reports.api.fetchJson(`/api/v1/statements/${number}/check`, { method: "POST" }),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}
