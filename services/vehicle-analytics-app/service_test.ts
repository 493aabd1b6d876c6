import assert from "node:assert/strict";
import { createEmbeddedBackend } from "../../tests/support/consumer_app.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { createContext } from "../shared/core/mod.ts";
import { HOUR_MS } from "../shared/util/mod.ts";
import { defineArrivalOrderSuite } from "./arrival_order_suite.ts";
import { createMileageAggregator } from "./day.ts";
import { defineDistanceSuite } from "./distance_suite.ts";
import { defineMileageSuite } from "./mileage_suite.ts";
import { defineRecomputeSuite } from "./recompute_suite.ts";
import { service } from "./service.ts";
import { openMileageStore } from "./store.ts";
import { defineTotalSuite } from "./total_suite.ts";

defineMileageSuite("SQLite", createEmbeddedBackend);
defineRecomputeSuite("SQLite", createEmbeddedBackend);
defineDistanceSuite("SQLite", createEmbeddedBackend);
defineTotalSuite("SQLite", createEmbeddedBackend);
defineArrivalOrderSuite("SQLite", createEmbeddedBackend);

Deno.test("SQLite mileage: an append sees the writes of another process, and of this one's other statements", async () => {
  using directory = createTempDirectory();
  const context = createContext("test", service.settings, directory.environment);
  const [store, otherStore] = [openMileageStore(context), openMileageStore(context)];
  async function mergeReadings(target, ...readings) {
    for (const [hour, km] of readings) {
      const aggregator = createMileageAggregator();
      aggregator.add("v", "2026-03-01", km, hour * HOUR_MS);
      await target.merge(aggregator.getDays());
    }
    const [row] = await store.list({ limit: 1 });
    return [row.quality, row.metric_value];
  }
  assert.deepEqual(await mergeReadings(store, [1, 10], [2, 20]), ["ok", 10]);
  await (await store.database.ready()).deleteFrom("vehicle_stat_metric").execute();
  assert.deepEqual(await mergeReadings(store, [3, 30], [4, 35]), ["ok", 5]);
  await mergeReadings(otherStore, [5, 9000]);
  assert.deepEqual(await mergeReadings(store, [6, 40]), ["suspect", null]);
  await Promise.all([store.database.close(), otherStore.database.close()]);
});
