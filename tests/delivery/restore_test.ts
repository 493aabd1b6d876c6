import assert from "node:assert/strict";
import { openBusDatabase } from "../../services/shared/bus/mod.ts";
import { collectRecords, createBusFixture, createBusRecord, EVENT_TOPIC, getRecordTexts } from "../support/bus.ts";
import { createEmbeddedBackends } from "../support/pipeline.ts";
import { runCtl } from "../support/run_ctl.ts";
import { waitUntil } from "../support/wait_until.ts";
import { defineRestoreSuite } from "./restore_suite.ts";

defineRestoreSuite("embedded", createEmbeddedBackends);

Deno.test("a rewind names the records that have expired since the backup, and needs --allow-partial", async () => {
  await using fixture = createBusFixture();
  const group = "vehicle-analytics-app";
  async function consumeRecords(...expected) {
    const consumer = collectRecords(fixture.bus, group);
    await waitUntil(() => assert.deepEqual(getRecordTexts(consumer.records), expected));
    await consumer.stop();
  }
  const runRestore = (...args) => runCtl(fixture.environment, ["restore", ...args]);
  await fixture.bus.publish([createBusRecord("key", "a")]);
  await consumeRecords("a");
  const path = `${fixture.dir}/offsets.json`;
  Deno.writeTextFileSync(path, (await runRestore("save-offsets")).out);
  for (const text of ["b", "c"]) await fixture.bus.publish([createBusRecord("key", text)]);
  await consumeRecords("b", "c");
  using db = openBusDatabase(fixture.dir);
  db.exec("DELETE FROM batches WHERE first_offset < 2");

  for (
    const [args, loss] of [[["--offsets", path], "1 record expired (offsets 1 to 1)"], [
      ["--from", "2026-01-01"],
      "records since --from may have expired",
    ]]
  ) {
    const { code, err } = await runRestore("rewind", group, ...args);
    assert.deepEqual([code, err.split("\n")[0]], [1, `${group}, ${EVENT_TOPIC}/0: ${loss}.`]);
  }
  assert.equal(await fixture.bus.getLag(group, [EVENT_TOPIC]), 0);
  assert.equal(
    (await runRestore("rewind", group, "--offsets", path, "--allow-partial")).out,
    `${group}: rewound by 1 record.`,
  );
  await consumeRecords("c");
});
