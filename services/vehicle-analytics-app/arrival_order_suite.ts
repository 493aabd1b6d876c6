import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { BackendFactory } from "../../tests/support/consumer_app.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { createContext } from "../shared/core/mod.ts";
import { HOUR_MS } from "../shared/util/mod.ts";
import { getClockEvidence } from "./clock_faults.ts";
import { createMileageAggregator } from "./day.ts";
import { evaluateDay, listOdometerDays } from "./evaluation.ts";
import { service } from "./service.ts";
import { openMileageStore } from "./store.ts";
import { readDayState } from "./table.ts";

const START_MS = Date.parse("2026-03-01T08:00+08:00");

interface TestReading {
  timeMs: number;
  km: number;
  deviceId: string;
  lagMs: number;
}

const createSkewedArbitrary = <Value>(usual: fc.Arbitrary<Value>, weight: number, ...others: Value[]) =>
  fc.oneof({ withCrossShrink: false }, { arbitrary: usual, weight }, {
    arbitrary: fc.constantFrom(...others),
    weight: 1,
  });

/** Driving with ties, slot boundaries, jitter, jumps, resets, outliers, another terminal and late reports. */
const readingsArbitrary = fc.array(
  fc.record({
    elapsedMs: fc.constantFrom(0, 1, 30_000, 200_000, 570_000, 600_000, HOUR_MS),
    metres: createSkewedArbitrary(fc.constantFrom(0, 1, 100, 3000), 8, -600, -1001, 9000, 30_000, 800_000, -9_000_000),
    outlierKm: createSkewedArbitrary(fc.constant(0), 25, 5000, -5),
    deviceId: createSkewedArbitrary(fc.constant("a"), 50, "b"),
    lagMs: createSkewedArbitrary(fc.constant(0), 8, 8 * HOUR_MS),
  }),
  { minLength: 2, maxLength: 12 },
).map((steps) => {
  let [timeMs, odometerMetres] = [START_MS, 9_000_000];
  return steps.map(({ elapsedMs, metres, outlierKm, ...rest }): TestReading => {
    odometerMetres = Math.max(6000, odometerMetres + metres);
    return { timeMs: timeMs += elapsedMs, km: odometerMetres / 1000 + outlierKm, ...rest };
  });
});

function aggregateReadings(vehicle: string, readings: TestReading[]) {
  const aggregator = createMileageAggregator();
  for (const { timeMs, km, deviceId, lagMs } of readings) {
    const times = { eventTimeMs: timeMs, ingestTimeMs: timeMs + lagMs, claimedTimeMs: undefined };
    const clock = getClockEvidence({ ...times, timeTrusted: true, backfill: false });
    aggregator.add(vehicle, "2026-03-01", km, timeMs, { source: "JT808", deviceId }, clock);
  }
  return aggregator.getDays();
}

export function defineArrivalOrderSuite(name: string, backend: BackendFactory): void {
  Deno.test(`${name} mileage: the row does not depend on order, duplicates, batches or the number of instances`, async () => {
    await using stack = new AsyncDisposableStack();
    const { environment } = stack.use(createTempDirectory(stack.use(await backend()).env));
    const context = createContext("test", service.settings, environment);
    const openStore = () => stack.adopt(openMileageStore(context), (store) => store.database.close());
    const store = openStore();
    // SQLite's driver is synchronous, so two connections in one thread would block each other.
    const stores = [store, store.database.engine === "mysql" ? openStore() : store];
    const cases = await fc.sample(
      readingsArbitrary.chain((readings) =>
        fc.record({
          readings: fc.constant(readings),
          shuffled: fc.shuffledSubarray([...readings, ...readings], { minLength: readings.length * 2 }),
        })
      ),
      { seed: 808, numRuns: 600 },
    );
    /** Returns the readings from `start` to `end` of every case in one batch. */
    const createBatch = (prefix: string, member: "readings" | "shuffled", start: number, end: number) =>
      cases.flatMap((testCase, index) =>
        aggregateReadings(`${prefix}${1000 + index}`, testCase[member].slice(start, end))
      );
    await store.merge(createBatch("single", "readings", 0, Infinity));
    for (let start = 0; start < 12; start++) await store.merge(createBatch("live", "readings", start, start + 1));
    for (let start = 0; start < 12; start += 3) await store.merge(createBatch("batched", "readings", start, start + 3));
    for (let start = 0; start < 24; start += 4) {
      await Promise.all(
        stores.map((instance, index) =>
          instance.merge(createBatch("shuffled", "shuffled", start + 2 * index, start + 2 * index + 2))
        ),
      );
    }

    const rows = new Map((await store.list({ limit: 10_000 })).map((row) => [row.vehicle, { ...row, vehicle: "" }]));
    const outcomes = new Set<string>();
    for (const [index, { readings }] of cases.entries()) {
      const expected = rows.get(`single${1000 + index}`)!;
      for (const prefix of ["live", "batched", "shuffled"]) {
        assert.deepEqual(rows.get(`${prefix}${1000 + index}`), expected, `${prefix}: ${JSON.stringify(readings)}`);
      }
      const metres = readings.map(({ km }) => Math.round(km * 1000));
      if (expected.quality === "ok") {
        assert.equal(Number(expected.metric_value), (Math.max(...metres) - Math.min(...metres)) / 1000);
      }
      const day = evaluateDay(listOdometerDays(readDayState(expected), store.speedMaxKmh))!;
      outcomes.add(day.suspectReason ?? "ok");
      for (const { anomaly } of day.anomalies) outcomes.add(anomaly!);
    }
    const anomalies = ["too_fast", "went_backwards", "reset_to_zero", "outlier", "device_changed"];
    assert.deepEqual(outcomes, new Set(["ok", "clock_utc", "first_above_minimum", "last_below_maximum", ...anomalies]));
  });
}
