import assert from "node:assert/strict";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { createContext } from "../shared/core/mod.ts";
import { createMileageAggregator } from "./day.ts";
import { applyMileageRetention, retentionSettings } from "./retention.ts";
import { openMileageStore, stepSettings } from "./store.ts";

async function listRetainedDates(settings) {
  using directory = createTempDirectory(settings);
  const context = createContext("test", { ...retentionSettings, ...stepSettings }, directory.environment);
  const store = openMileageStore(context);
  const aggregator = createMileageAggregator();
  for (const day of [1, 2, 3, 4, 5]) aggregator.add("v", `2026-03-0${day}`, 1, 1);
  await store.merge(aggregator.getDays());
  await applyMileageRetention(context, await store.database.ready(), Date.parse("2026-03-05T00:30+08:00"));
  const rows = await store.list({ limit: 10 });
  await store.database.close();
  return rows.map((row) => row.stat_date.slice(-2));
}

Deno.test("retention deletes the oldest days by age or size, but never the last two", async () => {
  assert.deepEqual(await listRetainedDates({}), ["01", "02", "03", "04", "05"]);
  assert.deepEqual(await listRetainedDates({ MILEAGE_RETENTION_DAYS: "3" }), ["02", "03", "04", "05"]);
  assert.deepEqual(await listRetainedDates({ MILEAGE_MAX_BYTES: "1" }), ["04", "05"]);
});
