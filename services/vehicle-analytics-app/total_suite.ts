import assert from "node:assert/strict";
import type { Envelope } from "../../contracts/mod.ts";
import type { VehicleSpans } from "../../contracts/odometer_spans.ts";
import { type BackendFactory, createEnvelope } from "../../tests/support/consumer_app.ts";
import { assertItems, type MileageApps, startMileageApps } from "../../tests/support/mileage.ts";
import { DAY_MS, HOUR_MS } from "../shared/util/mod.ts";
import { openAppIdentity } from "./mileage_suite.ts";

const vehicle = "LTEST000000000001";
const MARCH = { from: "2026-03-01", to: "2026-03-30" };
const toMs = (day: number, hour: number) => Date.parse("2026-03-01T00:00+08:00") + (day - 1) * DAY_MS + hour * HOUR_MS;

/**
 * Returns hourly reports from 08:00 to 17:00 of a truck that drives 200 km a day: 20 km each hour, and 20 km overnight.
 * Day 1 is 2026-03-01. `getOffsetKm` is added to a reading, and omits it by returning NaN.
 */
function createDriving(
  fromDay: number,
  toDay: number,
  overrides: Partial<Envelope> = {},
  getOffsetKm = (_timeMs: number) => 0,
) {
  const reports: Envelope[] = [];
  for (let day = fromDay; day <= toDay; day++) {
    for (let hour = 8; hour <= 17; hour++) {
      const km = 10_000 + day * 200 + (hour - 8) * 20 + getOffsetKm(toMs(day, hour));
      if (km) reports.push(createEnvelope(toMs(day, hour), { fields: { total_mileage_km: km } }, overrides));
    }
  }
  return reports;
}

/** Defines the tests of range totals, fleet filters and spans. */
export function defineTotalSuite(name: string, backend: BackendFactory): void {
  const defineTest = (title: string, run: (app: MileageApps) => Promise<void>) =>
    Deno.test(`${name} total: ${title}`, async () => {
      await using app = await startMileageApps(backend);
      await run(app);
    });
  const getKm = async (app: MileageApps, query: Record<string, string>) => {
    const { total_km, estimated_km } = await app.getTotal({ ...!query.fleet && { vehicle }, ...MARCH, ...query });
    return [total_km, estimated_km];
  };

  defineTest("it includes the distance between days, and is null without readings", async (app) => {
    await app.publishAndWait(createDriving(0, 31));
    assert.deepEqual(await getKm(app, {}), [6000, 6000]);
    assert.deepEqual(await getKm(app, { from: "2026-05-01", to: "2026-05-31" }), [null, null]);
  });

  defineTest("a jump leaves only an estimate, until the day is settled", async (app) => {
    await app.publishAndWait(createDriving(0, 30, {}, (timeMs) => timeMs > toMs(9, 12) ? 800 : 0));
    const anomalies = [{ source: "JT808", date: "2026-03-09", reason: "too_fast" }];
    assert.deepEqual(await app.getTotal({ vehicle, ...MARCH }), {
      total_km: null,
      estimated_km: 5980,
      vehicles: [{ vehicle, total_km: null, estimated_km: 5980, sources: ["JT808"], anomalies }],
    });
    await app.post("settlements", { vehicle, date: "2026-03-09", km: 180, reason: "行车单" });
    assert.deepEqual(await getKm(app, {}), [6000, 6000]);
  });

  defineTest("GB/T 32960 covers a jump and an unplugged JT/T 808 terminal, and adjacent ranges add up", async (app) => {
    const getOffsetKm = (timeMs: number) =>
      timeMs > toMs(10, 12) && timeMs < toMs(35, 11) ? NaN : timeMs > toMs(3, 12) ? 800 : 0;
    await app.publishAndWait([
      ...createDriving(0, 40, {}, getOffsetKm),
      ...createDriving(0, 40, { source: "GB32960", deviceId: vehicle }, () => 70_000),
    ]);
    assert.deepEqual(await getKm(app, {}), [6000, 6000]);
    assert.deepEqual(await getKm(app, { from: "2026-03-31", to: "2026-04-09" }), [2000, 2000]);
    assert.deepEqual(await getKm(app, { to: "2026-04-09" }), [8000, 8000]);
    assert.deepEqual(await getKm(app, { source: "JT808" }), [null, 1880]);
  });

  defineTest("the seconds between two sources' reports add no distance", async (app) => {
    const createReport = (source: Envelope["source"], day: number, hour: number, km: number) =>
      createEnvelope(toMs(day, hour) + (source === "JT808" ? 0 : 7000), { fields: { total_mileage_km: km } }, {
        source,
      });
    await app.publishAndWait((["JT808", "GB32960"] as const).flatMap((source) => [
      createReport(source, 1, 8, 1000),
      createReport(source, 1, 16, 1200),
    ]));
    assert.deepEqual(await getKm(app, {}), [200, 200]);
  });

  defineTest("a gap is reduced by the settled days that it covers", async (app) => {
    await app.publishAndWait([...createDriving(0, 28), ...createDriving(33, 33)]);
    for (const date of ["2026-03-29", "2026-03-30"]) {
      await app.post("settlements", { vehicle, date, km: 200, reason: "x" });
    }
    assert.deepEqual(await getKm(app, {}), [6000, 6000]);
    assert.deepEqual(await getKm(app, { from: "2026-03-31", to: "2026-04-02" }), [600, 600]);
  });

  defineTest("the time between two terminals is an anomaly and no distance", async (app) => {
    await app.publishAndWait([...createDriving(0, 10), ...createDriving(21, 30, { deviceId: "13900000002" })]);
    assert.deepEqual(await getKm(app, {}), [null, 3980]);
  });

  defineTest("a fleet has its vehicles' days and distance while they were assigned", async (app) => {
    const other = "LTEST000000000002";
    await using identity = openAppIdentity(app);
    await identity.enrol([{ vin: vehicle, fleet: "old" }, { vin: other, fleet: "old" }]);
    await identity.assign([{ vehicle, fleet: "new", fromMs: toMs(16, 12) }]);
    await app.publishAndWait([...createDriving(0, 30), ...createDriving(0, 30, { vehicle: other })]);
    assert.deepEqual(await getKm(app, { fleet: "old" }), [9100, 9100]);
    assert.deepEqual(await getKm(app, { fleet: "new" }), [2900, 2900]);
    assertItems(await app.list({ fleet: "new", to: "2026-03-17", limit: 1 }), [{ date: "2026-03-16" }, {
      date: "2026-03-17",
    }]);
    assertItems(await app.list({ fleet: "old", from: "2026-03-16", to: "2026-03-17", limit: 2 }), [
      { date: "2026-03-16", vehicle },
      { date: "2026-03-16", vehicle: other },
      { date: "2026-03-17", vehicle: other },
    ]);
    await assert.rejects(getKm(app, { fleet: "nobody" }), { status: 400 });
  });

  defineTest("spans start at the last earlier reading, and isolate invalid steps and cut times", async (app) => {
    await app.publishAndWait([
      ...createDriving(-40, -40),
      ...createDriving(1, 2, {}, (timeMs) => timeMs > toMs(2, 12) ? 800 : 0),
    ]);
    await app.post("settlements", { vehicle, date: "2026-02-10", km: 5, reason: "x" });
    const vehicles = [
      ...Array.from({ length: 60 }, (_, index) => ({ vehicle: `absent${index}` })),
      { vehicle, cut_times_ms: [toMs(1, 10.5), toMs(1, 15)] },
    ];
    const firstPage = await app.post("spans", { vehicles, ...MARCH });
    const secondPage = await app.post("spans", { vehicles, ...MARCH, cursor: firstPage.next_cursor });
    const items = [firstPage.items, secondPage.items].flat() as VehicleSpans[];
    assert.deepEqual([items.length, secondPage.next_cursor], [61, null]);
    assert.deepEqual(items[0], { vehicle: "absent0", odometers: [], settlements: [] });
    const { odometers: [{ device_id, before, spans }], settlements } = items[60];
    assert.deepEqual([device_id, before], ["13900000001", { time_ms: toMs(-40, 17), km: 2180 }]);
    assert.deepEqual(settlements, [{ date: "2026-02-10", km: 5, reason: "x" }]);
    assert.deepEqual(spans.map(({ kind, date, from, to, anomaly }) => [kind, date.slice(8), from.km, to.km, anomaly]), [
      ["gap", "01", 2180, 10_200, undefined],
      ["day", "01", 10_200, 10_240, undefined],
      ["day", "01", 10_240, 10_260, undefined],
      ["day", "01", 10_260, 10_340, undefined],
      ["day", "01", 10_340, 10_380, undefined],
      ["gap", "02", 10_380, 10_400, undefined],
      ["day", "02", 10_400, 10_480, undefined],
      ["day", "02", 10_480, 11_300, "too_fast"],
      ["day", "02", 11_300, 11_380, undefined],
    ]);
  });
}
