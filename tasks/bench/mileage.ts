// Times the analytics app from the bus to the mileage table, and its list routes, each at two sizes.
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { createApiClient, toPage } from "../../services/shared/http/mod.ts";
import { createZonedCalendar, DAY_MS } from "../../services/shared/util/mod.ts";
import { createMileageAggregator } from "../../services/vehicle-analytics-app/day.ts";
import { SLOT_MS } from "../../services/vehicle-analytics-app/profile.ts";
import { service } from "../../services/vehicle-analytics-app/service.ts";
import { openMileageStore } from "../../services/vehicle-analytics-app/store.ts";
import { createBusFixture } from "../../tests/support/bus.ts";
import { type BackendFactory, createEnvelope } from "../../tests/support/consumer_app.ts";
import { createIdentityFixture, createPhone } from "../../tests/support/identity.ts";
import { createMysqlScope } from "../../tests/support/infra.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import {
  createBenchVin,
  listBackends,
  measureCatchUp,
  measureMedianRequestMs,
  publishReports,
  VEHICLE_COUNT,
} from "./consumer.ts";
import { LARGE_ROWS, SMALL_ROWS } from "./pages.ts";

const FLEET_DAYS = 5;

/** Returns a time zone in which it is now between 22:00 and 23:00. The sign in an Etc/GMT name is inverted. */
function getLateEveningZone(): string {
  const offsetHours = (22 - new Date().getUTCHours() + 35) % 24 - 11;
  return `Etc/GMT${offsetHours > 0 ? "-" : "+"}${Math.abs(offsetHours)}`;
}

/** Gives every vehicle 21 hours of driving today, so that the reports are merged into full profiles. */
async function populateProfiles(environment: Environment): Promise<void> {
  const context = createContext("bench", service.settings, environment);
  const store = openMileageStore(context);
  const time = createZonedCalendar(context.settings.TIME_ZONE);
  const date = time.formatDate(Date.now());
  const { fromMs } = time.getDayRange(date);
  const odometer = createEnvelope(0, {});
  const aggregator = createMileageAggregator();
  for (let index = 0; index < VEHICLE_COUNT; index++) {
    const vehicle = createBenchVin(index);
    for (let slot = 0; slot <= 126; slot++) {
      aggregator.add(vehicle, date, 7112 + 8 * slot, fromMs + slot * SLOT_MS, odometer);
    }
  }
  await store.merge(aggregator.getDays());
  await store.database.close();
}

async function measureUpserts(backend: BackendFactory, reports: number) {
  await using scope = await backend();
  await using fixture = createBusFixture({ ...scope.env, TIME_ZONE: getLateEveningZone() });
  await populateProfiles(fixture.environment);
  await publishReports(fixture.bus, reports);
  const { running, row } = await measureCatchUp(service, fixture.bus, fixture.environment, reports);
  await running.stop();
  return row;
}

/** Writes `days` days of mileage for each vehicle, and returns the last date. */
async function populateMileage(environment: Environment, vehicles: number, days: number): Promise<string> {
  const store = openMileageStore(createContext("bench", service.settings, environment));
  let date = "";
  for (let day = days; day > 0; day--) {
    const timeMs = Date.now() - day * DAY_MS;
    date = createZonedCalendar("Asia/Shanghai").formatDate(timeMs);
    const aggregator = createMileageAggregator();
    for (let index = 0; index < vehicles; index++) aggregator.add(createBenchVin(index), date, 8120.5, timeMs);
    await store.merge(aggregator.getDays());
  }
  await store.database.close();
  return date;
}

async function measureFleet(backend: BackendFactory, vehicles: number) {
  await using scope = await backend();
  await using fixture = createIdentityFixture(scope.env);
  await fixture.identity.enrol(
    Array.from({ length: vehicles }, (_, n) => ({ phone: createPhone(n), vin: createBenchVin(n), fleet: "all" })),
  );
  await populateMileage(fixture.environment, vehicles, FLEET_DAYS);
  await using running = await startService(service, fixture.environment);
  const startMs = performance.now();
  let rows = 0;
  for await (const items of createApiClient(running.url).fetchPages("/api/v1/daily-mileage", { fleet: "all" })) {
    rows += items.length;
  }
  return { vehicles, rows, "every page of the fleet, ms": Math.round(performance.now() - startMs) };
}

async function measurePages(backend: BackendFactory, days: number) {
  await using scope = await backend();
  using tempDirectory = createTempDirectory({ ...scope.env, MILEAGE_MAX_BYTES: String(2 ** 34) });
  const date = await populateMileage(tempDirectory.environment, VEHICLE_COUNT, days);
  await using running = await startService(service, tempDirectory.environment);
  const measureQueryMs = (query: string) => measureMedianRequestMs(`${running.url}/api/v1/daily-mileage?${query}`);
  const { next_cursor } = toPage([0, 0], 1, () => [date, createBenchVin(VEHICLE_COUNT - 101)], String);
  return {
    rows: days * VEHICLE_COUNT,
    "first 100, ms": await measureQueryMs(""),
    "last 100, ms": await measureQueryMs(`cursor=${next_cursor}`),
    "a vehicle's 10 days, ms": await measureQueryMs(`vehicle=${createBenchVin(5000)}&order=desc&limit=10`),
  };
}

export async function runMileageBenchmark(): Promise<void> {
  const [upserts, fleets, pages]: object[][] = [[], [], []];
  for (const [store, backend] of listBackends("MySQL", "MYSQL_URL", createMysqlScope)) {
    await measureUpserts(backend, 10_000);
    for (const reports of [20_000, 200_000]) upserts.push({ store, ...await measureUpserts(backend, reports) });
    for (const vehicles of [5000, 50_000]) fleets.push({ store, ...await measureFleet(backend, vehicles) });
    for (const days of [SMALL_ROWS, LARGE_ROWS].map((rows) => rows / VEHICLE_COUNT)) {
      pages.push({ store, ...await measurePages(backend, days) });
    }
  }
  console.table(upserts);
  console.table(fleets);
  console.table(pages);
}
