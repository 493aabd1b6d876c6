import assert from "node:assert/strict";
import { sql } from "kysely";
import type { Envelope } from "../../contracts/mod.ts";
import {
  type BackendFactory,
  type ConsumerApp,
  createEnvelope,
  startConsumerApp,
} from "../../tests/support/consumer_app.ts";
import { TEST_AUTH_SECRET } from "../../tests/support/identity.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { listRecentDeadLetters } from "../shared/bus/mod.ts";
import { createContext } from "../shared/core/mod.ts";
import { createApiClient } from "../shared/http/mod.ts";
import { identitySettings, openIdentityAdmin } from "../shared/identity/admin/mod.ts";
import { createMileageAggregator } from "./day.ts";
import { service } from "./service.ts";
import { type MileageStore, openMileageStore } from "./store.ts";

/** Creates an odometer report. `time` is in Asia/Shanghai, such as "03-01T08:00". */
export function createOdometerReport(time: string, km: number, overrides: Partial<Envelope> = {}): Envelope {
  return createEnvelope(Date.parse(`2026-${time}+08:00`), { fields: { total_mileage_km: km } }, overrides);
}

/** The tests use fixed dates, which retention must not remove. */
export const UNLIMITED_RETENTION = { MILEAGE_RETENTION_DAYS: "100000" };

/** Reads all pages of the mileage list and returns the `members` of each item. */
export async function listMileageFields(
  app: ConsumerApp,
  query: Record<string, string | number>,
  ...members: string[]
) {
  const pages = createApiClient(app.url).fetchPages<Record<string, unknown>>("/api/v1/daily-mileage", query);
  return (await Array.fromAsync(pages)).flat().map((item) => members.map((member) => item[member]));
}

/** Opens the identity tables that `app` reads, for `await using`. */
export const openAppIdentity = ({ environment }: ConsumerApp) =>
  openIdentityAdmin(createContext("test", identitySettings, { JT808_AUTH_SECRET: TEST_AUTH_SECRET, ...environment }));

/** Defines the tests that the analytics app must pass on every database. */
export function defineMileageSuite(name: string, backend: BackendFactory): void {
  const defineAppTest = (title: string, run: (app: ConsumerApp) => Promise<void>) =>
    Deno.test(`${name} mileage: ${title}`, async () => {
      await using app = await startConsumerApp(service, backend, UNLIMITED_RETENTION);
      await run(app);
    });

  const defineStoreTest = (title: string, run: (openStore: () => MileageStore) => Promise<void>) =>
    Deno.test(`${name} mileage: ${title}`, async () => {
      await using stack = new AsyncDisposableStack();
      const { environment } = stack.use(createTempDirectory(stack.use(await backend()).env));
      const context = createContext("test", service.settings, environment);
      await run(() => stack.adopt(openMileageStore(context), (store) => store.database.close()));
    });

  defineAppTest("daily mileage is the maximum minus the minimum of the valid JT808 readings", async (app) => {
    await app.publishAndWait([
      createOdometerReport("03-01T18:40", 8162),
      createOdometerReport("03-01T06:00", 0),
      createOdometerReport("03-01T09:00", 429496729.5),
    ]);
    await app.publishAndWait([
      createOdometerReport("03-01T06:05", 8120.3, { backfill: true }),
      createOdometerReport("03-01T06:30", 8120.3),
      createOdometerReport("03-01T19:00", 9999, { timeTrusted: false }),
      createOdometerReport("03-01T23:59:59.999", 8162),
      createOdometerReport("03-02T00:00", 8163),
      createEnvelope(Date.parse("2026-03-01T05:00+08:00"), { fields: { speed_kmh: 1 } }),
    ]);
    assert.deepEqual(await app.get("/api/v1/daily-mileage?vehicle=LTEST000000000001&from=2026-03-01&to=2026-03-01"), {
      items: [{
        vehicle: "LTEST000000000001",
        date: "2026-03-01",
        daily_mileage_km: 41.7,
        min_total_mileage_km: 8120.3,
        min_time: "2026-03-01T06:05:00+08:00",
        max_total_mileage_km: 8162,
        max_time: "2026-03-01T23:59:59.999+08:00",
        first_total_mileage_km: 8120.3,
        first_time: "2026-03-01T06:05:00+08:00",
        last_total_mileage_km: 8162,
        last_time: "2026-03-01T23:59:59.999+08:00",
        calculation_method: "JT808_TOTAL_MILEAGE_DIFF",
        quality: "ok",
        suspect_reason: null,
        source: "JT808",
        estimated_km: null,
        anomalies: [],
        gap: null,
        exclusions: [],
        settlement_reason: null,
      }],
      next_cursor: null,
    });
    assert.deepEqual(await listMileageFields(app, { date: "2026-03-02" }, "daily_mileage_km", "quality"), [[0, "ok"]]);
  });

  defineAppTest("each rule marks a day suspect just past its threshold, in one batch or several", async (app) => {
    const cases: [readings: number[], km: number | null, reason: string | null][] = [
      [[1024.4, 1023.4, 1030], 6.6, null],
      [[1024.5, 1023.4, 1030], null, "first_above_minimum"],
      [[1000, 1024.4, 1023.4], 24.4, null],
      [[1000, 1024.5, 1023.4], null, "last_below_maximum"],
      [[1023.4, 1164.4, 1305.4], 282, null],
      [[1023.4, 1164.4, 1305.5], null, "too_fast"],
    ];
    const createHourReports = (hour: number, prefix: string) =>
      cases.map(([kms], index) => createOdometerReport(`03-01T0${hour}:00`, kms[hour], { vehicle: prefix + index }));
    await app.publishAndWait([0, 1, 2].flatMap((hour) => createHourReports(hour, "a")));
    for (const hour of [1, 0, 2]) await app.publishAndWait(createHourReports(hour, "b"));
    const expected = cases.map(([, km, reason]) => [km, reason ? "suspect" : "ok", reason]);
    assert.deepEqual(await listMileageFields(app, {}, "daily_mileage_km", "quality", "suspect_reason"), [
      ...expected,
      ...expected,
    ]);
  });

  defineAppTest("lists paginate by date and vehicle, with case-sensitive keys of arbitrary text", async (app) => {
    const vehicles = ["ABC", "a'? \\", "abc", "jt808:13900000007", "京A！", "京A🚚"];
    const dates = ["03-01", "03-02", "03-03"];
    await app.publishAndWait(
      dates.flatMap((date) => vehicles.map((vehicle) => createOdometerReport(`${date}T08:00`, 5, { vehicle }))),
    );
    await using identity = openAppIdentity(app);
    await identity.enrol([{ phone: "13900000007", fleet: "东区" }, { phone: "13900000008", fleet: "other" }]);
    const listKeys = (query: Record<string, string | number>) => listMileageFields(app, query, "date", "vehicle");
    const buildExpectedKeys = (dates: string[], vehicleKeys: string[]) =>
      dates.flatMap((date) => vehicleKeys.map((key) => [`2026-${date}`, key]));

    assert.deepEqual(await listKeys({ limit: 2 }), buildExpectedKeys(dates, vehicles));
    assert.deepEqual(
      await listKeys({ limit: 4, order: "desc", from: "2026-03-02 23:00" }),
      buildExpectedKeys(dates.slice(1), vehicles).reverse(),
    );
    assert.deepEqual(
      await listKeys({ limit: 1, vehicle: "abc", to: "2026-03-02" }),
      buildExpectedKeys(dates.slice(0, 2), ["abc"]),
    );
    assert.deepEqual(
      await listKeys({ limit: 1, fleet: "东区", date: "2026-03-02" }),
      buildExpectedKeys(["03-02"], ["jt808:13900000007"]),
    );
    assert.partialDeepStrictEqual(await app.get("/api/v1/daily-mileage?fleet=x"), { status: 400, parameter: "fleet" });
    const invalidQueries = {
      date: "date=2026-02-30",
      fleet: "fleet=a&vehicle=b",
      from: "from=soon",
      cursor: "cursor=x",
    };
    for (const [parameter, query] of Object.entries(invalidQueries)) {
      assert.partialDeepStrictEqual(await app.get(`/api/v1/daily-mileage?${query}`), { status: 400, parameter });
    }
  });

  defineAppTest("an invalid row is dead-lettered without affecting its batch", async (app) => {
    await app.publishAndWait([
      createOdometerReport("03-01T08:00", 5, { vehicle: "x".repeat(129) }),
      createOdometerReport("03-01T08:00", 5),
    ]);
    assert.deepEqual(await listMileageFields(app, {}, "vehicle"), [["LTEST000000000001"]]);
    assert.deepEqual((await listRecentDeadLetters(app.bus, { limit: 5 })).map(({ reason }) => reason), ["bad_row"]);
  });

  defineStoreTest("a fleet too large for one query is listed in order", async (openStore) => {
    const store = openStore();
    const vehicles = Array.from({ length: 40_000 }, (_, index) => `v${String(index).padStart(5, "0")}`);
    // Vehicles on both sides of each chunk boundary.
    const reporting = [0, 1023, 1024, 9999, 10_000, 39_999].map((index) => vehicles[index]);
    const dates = ["2026-03-01", "2026-03-02", "2026-03-04", "2026-03-05"];
    const days = createMileageAggregator();
    for (const date of dates) for (const vehicle of [...reporting, "v01023x", "w"]) days.add(vehicle, date, 1, 1);
    await store.merge(days.getDays());
    const expected = dates.slice(1, 3).flatMap((date) => reporting.map((vehicle) => [date, vehicle]));
    for (const descending of [false, true]) {
      const query = { vehicles, fromDate: dates[1], toDate: dates[2], descending, limit: descending ? 4 : 2 };
      const listedKeys: [string, string][] = [];
      for (let rows; (rows = await store.list({ ...query, after: listedKeys.at(-1) })).length > 0;) {
        listedKeys.push(...rows.map((row): [string, string] => [row.stat_date, row.vehicle]));
      }
      assert.deepEqual(listedKeys, descending ? expected.toReversed() : expected);
    }
  });

  defineStoreTest("a database with a newer format version is rejected", async (openStore) => {
    await sql`update vehicle_schema_version set version = 99`.execute(await openStore().database.ready());
    await assert.rejects(openStore().database.ready(), /format version 99/);
  });
}
