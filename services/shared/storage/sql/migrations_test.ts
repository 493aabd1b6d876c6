import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { createTempDirectory } from "../../../../tests/support/temp_directory.ts";
import { runMigrations } from "./migrations.ts";
import { openMigratedSqlite } from "./sqlite.ts";

function createTarget(storedVersion, overrides = {}) {
  const steps = [];
  return {
    steps,
    storeName: "The test store",
    storedVersion,
    async applyMigration(migration) {
      await setImmediate();
      if (migration === "failing") throw new Error("migration failed");
      steps.push(migration);
    },
    saveVersion: (version) => Promise.resolve(steps.push(version)),
    ...overrides,
  };
}

Deno.test("runMigrations() applies pending migrations in order and saves each version after its migration", async () => {
  const targets = [createTarget(1), createTarget(3), createTarget(3, { reapplyAll: true })];
  for (const target of targets) await runMigrations(target, ["a", "b", "c"]);
  assert.deepEqual(targets.map(({ steps }) => steps), [["b", 2, "c", 3], [], ["a", 1, "b", 2, "c", 3]]);
});

Deno.test("runMigrations() stops at a failed migration, and does not modify a newer store", async () => {
  const [interrupted, newer] = [createTarget(0), createTarget(2, { reapplyAll: true })];
  await assert.rejects(runMigrations(interrupted, ["a", "failing", "c"]), /migration failed/);
  await assert.rejects(runMigrations(newer, ["a"]), /The test store has format version 2, but .* up to 1\./);
  assert.deepEqual([interrupted.steps, newer.steps], [["a", 1], []]);
});

Deno.test("openMigratedSqlite() rolls back all pending scripts if one fails", () => {
  using directory = createTempDirectory();
  const openStore = (...migrations) =>
    openMigratedSqlite(directory.dir, "test", { storeName: "The test store", migrations });
  const [first, second] = ["CREATE TABLE a (id)", "CREATE TABLE b (id)"];
  openStore(first).close();
  assert.throws(() => openStore(first, second, "invalid SQL"), /syntax error/);
  using db = openStore(first, second);
  assert.equal(db.prepare("PRAGMA user_version").get().user_version, 2);
});
