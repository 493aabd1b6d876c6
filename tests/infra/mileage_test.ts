import assert from "node:assert/strict";
import { sql } from "kysely";
import { createContext } from "../../services/shared/core/mod.ts";
import { createMileageAggregator } from "../../services/vehicle-analytics-app/day.ts";
import { listDays } from "../../services/vehicle-analytics-app/list.ts";
import { defineMileageSuite } from "../../services/vehicle-analytics-app/mileage_suite.ts";
import { defineRecomputeSuite } from "../../services/vehicle-analytics-app/recompute_suite.ts";
import { defineArrivalOrderSuite } from "../../services/vehicle-analytics-app/arrival_order_suite.ts";
import { defineDistanceSuite } from "../../services/vehicle-analytics-app/distance_suite.ts";
import { defineTotalSuite } from "../../services/vehicle-analytics-app/total_suite.ts";
import { service } from "../../services/vehicle-analytics-app/service.ts";
import { openMileageStore } from "../../services/vehicle-analytics-app/store.ts";
import { getMetricValue } from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";
import { forEachSqlServer } from "../support/infra.ts";

forEachSqlServer(defineMileageSuite);
forEachSqlServer(defineRecomputeSuite);
forEachSqlServer(defineDistanceSuite);
forEachSqlServer(defineTotalSuite);
forEachSqlServer(defineArrivalOrderSuite);

async function createCluster(createScope, count) {
  const stack = new AsyncDisposableStack();
  const context = createContext("test", service.settings, stack.use(await createScope()).env);
  const openStore = () => stack.adopt(openMileageStore(context), (store) => store.database.close());
  return {
    context,
    stores: Array.from({ length: count }, openStore),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

function createDays(vehicles, km) {
  const aggregator = createMileageAggregator();
  for (const vehicle of vehicles) aggregator.add(vehicle, "2026-03-01", km, km * 60_000);
  return aggregator.getDays();
}

forEachSqlServer((serverName, createScope) => {
  Deno.test(`${serverName} mileage: concurrent nodes migrate once, and no concurrent write to the same rows is lost`, async () => {
    await using cluster = await createCluster(createScope, 6);
    const vehicles = Array.from({ length: 300 }, (_, index) => `v${index}`);
    await Promise.all(cluster.stores.map(async (store, node) => {
      for (let round = 0; round < 4; round++) await store.merge(createDays(vehicles, 1 + node * 4 + round));
    }));
    const [store] = cluster.stores;
    assert.deepEqual((await store.list({ limit: 1000 })).map((row) => row.metric_value), vehicles.map(() => "23.000"));
    const { rows } = await sql`select * from vehicle_schema_version`.execute(await store.database.ready());
    assert.deepEqual(rows, [{ component: "metrics", version: 3 }]);
  });

  Deno.test(`${serverName} mileage: a write that is rolled back by a deadlock is retried`, async () => {
    await using cluster = await createCluster(createScope, 1);
    const [store] = cluster.stores;
    const others = Array.from({ length: 50 }, (_, index) => `z${index}`);
    await store.merge(createDays(["a", "b", ...others], 1));
    const db = await store.database.ready();
    let merged;
    await db.transaction().execute(async (competingTransaction) => {
      const lockRow = (vehicle) =>
        competingTransaction.updateTable("vehicle_stat_metric").set({ calculation_method: "x" }).where(
          "stat_date",
          "=",
          "2026-03-01",
        )
          .where("metric_key", "=", "daily_mileage_km").where("vehicle", "=", vehicle).execute();
      // InnoDB rolls back the transaction with fewer changes.
      for (const vehicle of ["b", ...others]) await lockRow(vehicle);
      merged = store.merge(createDays(["a", "b"], 2));
      await waitUntil(() =>
        assert.rejects(
          sql`select quality from vehicle_stat_metric where metric_key = 'daily_mileage_km' and stat_date = '2026-03-01'
          and vehicle = 'a' for update nowait`.execute(db),
        )
      );
      await lockRow("a");
    });
    await merged;
    assert.deepEqual((await store.list({ limit: 2 })).map((row) => row.metric_value), ["1.000", "1.000"]);
    assert.equal(await getMetricValue(cluster.context, "vehicle_mileage_deadlocks_total"), 1);
  });

  Deno.test(`${serverName} mileage: a page of a vehicle's days reads only those rows`, async () => {
    await using cluster = await createCluster(createScope, 1);
    const [store] = cluster.stores;
    const aggregator = createMileageAggregator();
    for (let day = 1; day <= 300; day++) {
      const timeMs = Date.UTC(2026, 0, day);
      for (const vehicle of ["a", "b"]) aggregator.add(vehicle, new Date(timeMs).toISOString().slice(0, 10), 1, timeMs);
    }
    await store.merge(aggregator.getDays());
    await (await store.database.ready()).connection().execute(async (db) => {
      async function countIndexReads() {
        const { rows } =
          await sql`show session status where Variable_name in ('Handler_read_next', 'Handler_read_prev')`
            .execute(db);
        return rows.reduce((sum, { Value }) => sum + Number(Value), 0);
      }
      for (const descending of [false, true]) {
        const before = await countIndexReads();
        const rows = await listDays(db, "mysql", {
          metricKey: "daily_mileage_km",
          vehicles: ["a"],
          descending,
          limit: 2,
        });
        const expected = descending ? ["2026-10-27", "2026-10-26"] : ["2026-01-01", "2026-01-02"];
        assert.deepEqual([rows.map((row) => row.stat_date), await countIndexReads() - before], [expected, 1]);
      }
    });
  });
});
