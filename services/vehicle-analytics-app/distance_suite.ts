import assert from "node:assert/strict";
import { sql } from "kysely";
import { type BackendFactory, createEnvelope } from "../../tests/support/consumer_app.ts";
import {
  assertItems,
  decodeReports,
  GB32960_FRAMES,
  JUMP_FRAMES,
  type MileageApps,
  OUTLIER_FRAMES,
  startMileageApps,
} from "../../tests/support/mileage.ts";
import { createContext } from "../shared/core/mod.ts";
import { DAY_MS, HOUR_MS } from "../shared/util/mod.ts";
import { createOdometerReport as createReport } from "./mileage_suite.ts";
import { service } from "./service.ts";
import { openMetricDatabase } from "./table.ts";

const vehicle = "LTEST000000000001";
const toMs = (time: string) => Date.parse(`2026-${time}+08:00`);

async function queryTable(app: MileageApps, statement: string) {
  const database = openMetricDatabase(createContext("test", service.settings, app.environment));
  return (await sql.raw<Record<string, unknown>>(statement).execute(await database.ready()).finally(database.close))
    .rows;
}

/** Defines the tests of step validation, sources, corrections and clock faults. */
export function defineDistanceSuite(name: string, backend: BackendFactory): void {
  const defineTest = (title: string, run: (app: MileageApps) => Promise<void>, settings = {}) =>
    Deno.test(`${name} distance: ${title}`, async () => {
      await using app = await startMileageApps(backend, settings);
      await run(app);
    });

  defineTest("a jump of 1,500 km in 30 s makes the day suspect, with 50 km estimated", async (app) => {
    await app.publishAndWait(await decodeReports("JT808", JUMP_FRAMES));
    const [from_time, to_time] = ["2027-01-07T12:00:00+08:00", "2027-01-07T12:00:30+08:00"];
    assertItems(await app.list(), [{
      daily_mileage_km: null,
      quality: "suspect",
      suspect_reason: "too_fast",
      estimated_km: 50,
      anomalies: [{ reason: "too_fast", from_time, from_km: 10_030, to_time, to_km: 11_530 }],
    }]);
    const [row] = await queryTable(app, "select * from vehicle_stat_metric");
    assert.deepEqual([row.metric_value, row.quality, Number(row.estimated_km)], [null, "suspect", 50]);
  });

  defineTest(
    "an outlier is skipped in the estimate, and its exclusion survives redelivery and recompute",
    async (app) => {
      const reports = await decodeReports("JT808", OUTLIER_FRAMES);
      await app.publishAndWait(reports);
      const suspectDay = { daily_mileage_km: null, estimated_km: 40, exclusions: [] };
      assertItems(await app.list(), [suspectDay]);
      const time = "2027-01-07T09:00:00+08:00";
      assert.partialDeepStrictEqual(await app.list(), [{
        anomalies: [{ outlier_time: time, outlier_km: 42_949_672.9 }],
      }]);

      await assert.rejects(app.post("exclusions", { vehicle, time: "2027-01-07 09:01", reason: "x" }), { status: 404 });
      await assert.rejects(app.post("exclusions", { vehicle, time, reason: " " }), /reason: state a reason/);
      await app.post("exclusions", { vehicle, time, reason: "CAN 故障" });
      await app.publishAndWait(reports);
      const exclusions = [{ time, to_time: time, reason: "CAN 故障" }];
      const correctedDay = { daily_mileage_km: 40, quality: "ok", max_total_mileage_km: 5040, exclusions };
      assertItems(await app.list(), [correctedDay]);
      await app.post("recompute", { vehicle, from: "2027-01-07", to: "2027-01-07" });
      assertItems(await app.list(), [correctedDay]);
      assert.equal(Number((await queryTable(app, "select * from vehicle_stat_metric"))[0].metric_value), 40);

      await app.delete("exclusions", { vehicle, time });
      assertItems(await app.list(), [suspectDay]);
    },
  );

  defineTest("a day whose readings are all excluded has no item and interrupts no gap", async (app) => {
    const readings = { "03-01T18:00": 100, "03-02T08:00": 9000, "03-02T09:00": 9001, "03-03T08:00": 130 };
    await app.publishAndWait(Object.entries(readings).map(([time, km]) => createReport(time, km)));
    const exclusion = { vehicle, time: "2026-03-02 00:00", to_time: "2026-03-02 23:59", reason: "bench test" };
    assert.deepEqual(await app.post("exclusions", exclusion), { day: null });
    await app.post("recompute", { vehicle, from: "2026-03-01", to: "2026-03-03" });
    assert.deepEqual((await app.list()).map(({ date, gap }) => [date, (gap as { km: number })?.km]), [
      ["2026-03-01", undefined],
      ["2026-03-03", 30],
    ]);
  });

  defineTest("a settled day keeps its readings, survives a recompute, and can be undone", async (app) => {
    await app.publishAndWait([createReport("03-01T08:00", 900), createReport("03-01T09:00", 12)]);
    await app.post("settlements", { vehicle, date: "2026-03-01", km: 188, reason: "行车单" });
    await app.post("settlements", { vehicle, date: "2026-03-02", km: 0, reason: "停驶" });
    await app.post("recompute", { vehicle, from: "2026-03-01", to: "2026-03-02" });
    assertItems(await app.list(), [
      {
        daily_mileage_km: 188,
        quality: "settled",
        settlement_reason: "行车单",
        source: "JT808",
        min_total_mileage_km: 12,
      },
      { daily_mileage_km: 0, quality: "settled", source: null, min_total_mileage_km: null },
    ]);
    assertItems(await app.list({ source: "JT808" }), [{ quality: "suspect" }]);
    await app.delete("settlements", { vehicle, date: "2026-03-01" });
    assertItems(await app.list({ date: "2026-03-01" }), [{ quality: "suspect", daily_mileage_km: null }]);

    await assert.rejects(app.delete("settlements", { vehicle, date: "2026-03-01" }), { status: 404 });
    const settlement = { vehicle, date: "2026-03-01", km: 1, reason: "x" };
    for (const [parameter, value] of Object.entries({ vehicle: "typo", date: "2099-01-01", km: -1 })) {
      await assert.rejects(
        app.post("settlements", { ...settlement, [parameter]: value }),
        new RegExp(`${parameter}: `),
      );
    }
    for (const path of [`settlements?vehicle=${vehicle}&date=2026-03-02`, `exclusions?vehicle=${vehicle}&time=0`]) {
      assert.equal((await app.send(`/api/v1/daily-mileage/${path}`, { method: "DELETE" })).status, 401);
    }
  });

  defineTest("a vehicle with only GB/T 32960 has mileage, and a recompute gives the same", async (app) => {
    await app.publishAndWait(await decodeReports("GB32960", GB32960_FRAMES));
    const days = await app.list();
    assertItems(days, [{ source: "GB32960", daily_mileage_km: 40, calculation_method: "GB32960_TOTAL_MILEAGE_DIFF" }]);
    assert.deepEqual(await app.post("recompute", { vehicle, from: "2027-01-07", to: "2027-01-07" }), {
      recomputed: ["2027-01-07"],
      deleted: [],
    });
    assert.deepEqual(await app.list(), days);
  });

  defineTest("a day's item is from JT808, else GB32960, else MQTT, unless source selects one", async (app) => {
    const sources = ["YUTONG_MQTT", "GB32960", "JT808"] as const;
    await app.publishAndWait(
      sources.flatMap((source, rank) =>
        [1, 2, 3].slice(rank).flatMap((
          day,
        ) => [
          createReport(`03-0${day}T08:00`, 100, { source }),
          createReport(`03-0${day}T09:00`, 101 + rank, { source }),
        ])
      ),
    );
    const expected = sources.map((source, rank) => ({ source, daily_mileage_km: 1 + rank }));
    assertItems(await app.list({ limit: 1 }), expected);
    assertItems(await app.list({ limit: 2, order: "desc" }), expected.toReversed());
    assertItems(await app.list({ source: "GB32960" }), [expected[1], expected[1]]);
  });

  defineTest("the step between days names a jump, a reset, a new terminal and silent days", async (app) => {
    await app.publishAndWait([
      createReport("03-01T18:00", 5000),
      createReport("03-02T08:00", 7500),
      createReport("03-03T08:00", 6000),
      createReport("03-04T08:00", 0.4),
      createReport("03-08T08:00", 600.4),
      createReport("03-09T08:00", 610, { deviceId: "13900000002" }),
    ]);
    const gaps = (await app.list()).slice(1).map(({ gap }) => gap as Record<string, unknown>);
    assert.deepEqual(gaps.map(({ anomaly, km, silent_days }) => [anomaly, km, silent_days]), [
      ["too_fast", null, 0],
      ["went_backwards", null, 0],
      ["reset_to_zero", null, 0],
      [null, 600, 3],
      ["device_changed", null, 0],
    ]);
  });

  defineTest("the step to another terminal is never distance, even if it is plausible", async (app) => {
    const replacement = { deviceId: "13900000002" };
    await app.publishAndWait([
      ...[createReport("03-01T08:00", 100), createReport("03-01T10:00", 130)],
      ...[createReport("03-01T14:00", 200, replacement), createReport("03-01T16:00", 220, replacement)],
    ]);
    assertItems(await app.list(), [{ daily_mileage_km: null, suspect_reason: "device_changed", estimated_km: 50 }]);
  });

  defineTest("MILEAGE_SPEED_MAX_KMH sets the bound", async (app) => {
    await app.publishAndWait([createReport("03-01T08:00", 100), createReport("03-01T09:00", 162)]);
    assertItems(await app.list(), [{ suspect_reason: "too_fast" }]);
  }, { MILEAGE_SPEED_MAX_KMH: "60" });

  defineTest("a clock on UTC or 1,024 weeks behind makes the day suspect, and late uploads do not", async (app) => {
    const createDay = (vehicle: string, getOverrides: (timeMs: number) => object) =>
      [1, 2, 3, 4].map((hour) => {
        const timeMs = toMs(`03-01T0${hour}:00`);
        return createEnvelope(timeMs, { fields: { total_mileage_km: 10 * hour } }, {
          vehicle,
          ...getOverrides(timeMs),
        });
      });
    await app.publishAndWait([
      ...createDay("backfill", (timeMs) => ({ ingestTimeMs: timeMs + 8 * HOUR_MS, backfill: true })),
      ...createDay("buffered", () => ({ ingestTimeMs: toMs("03-01T12:00") })),
      ...createDay("rollover", (timeMs) => ({ timeTrusted: false, claimedTimeMs: timeMs - 7168 * DAY_MS - 2000 })),
      ...createDay("utc", (timeMs) => ({ ingestTimeMs: timeMs + 8 * HOUR_MS + 2000 })),
    ]);
    const expected = [
      { vehicle: "backfill", daily_mileage_km: 30 },
      { vehicle: "buffered", daily_mileage_km: 30 },
      { date: "2026-03-01", daily_mileage_km: null, suspect_reason: "clock_week_rollover", estimated_km: 30 },
      { daily_mileage_km: null, suspect_reason: "clock_utc", estimated_km: 30 },
    ];
    assertItems(await app.list(), expected);
    const metrics = await (await fetch(`${app.url}/metrics`)).text();
    assert.match(metrics, /^vehicle_mileage_clock_faults_total\{.*fault="clock_utc".*\} 1$/m);
    for (const vehicle of ["rollover", "utc"]) {
      await app.post("recompute", { vehicle, from: "2026-03-01", to: "2026-03-01" });
    }
    assertItems(await app.list(), expected);
  });

  defineTest(
    "a row of release 0.1.0 keeps its figures, merges with new readings, and is replaced by a recompute",
    async (app) => {
      // 700 km in 4 hours was within that release's bound.
      const [first, last] = [`1000, ${toMs("03-01T08:00")}`, `1700, ${toMs("03-01T12:00")}`];
      await queryTable(
        app,
        `insert into vehicle_stat_metric (metric_key, stat_date, vehicle, metric_value, calculation_method, quality,
        min_total_mileage_km, min_time_ms, max_total_mileage_km, max_time_ms,
        first_total_mileage_km, first_time_ms, last_total_mileage_km, last_time_ms)
      values ('daily_mileage_km', '2026-03-01', '${vehicle}', 700, 'JT808_TOTAL_MILEAGE_DIFF', 'ok',
        ${first}, ${last}, ${first}, ${last})`,
      );
      assertItems(await app.list(), [{ daily_mileage_km: 700, quality: "ok" }]);
      await app.publishAndWait([
        createReport("03-01T12:00", 1700),
        createReport("03-01T13:00", 1750),
        createReport("03-02T08:00", 1760),
      ]);
      assertItems(await app.list(), [{ daily_mileage_km: 750, first_total_mileage_km: 1000 }, { daily_mileage_km: 0 }]);
      assert.equal((await app.getTotal({ vehicle, from: "2026-03-01", to: "2026-03-02" })).total_km, 760);
      await app.publishAndWait([createReport("03-01T13:30", 2550)]);
      assertItems(await app.list({ date: "2026-03-01" }), [{ quality: "suspect", estimated_km: 750 }]);
      await app.post("recompute", { vehicle, from: "2026-03-01", to: "2026-03-01" });
      assertItems(await app.list({ date: "2026-03-01" }), [{ first_total_mileage_km: 1700, estimated_km: 50 }]);
    },
  );
}
