import assert from "node:assert/strict";
import { join } from "node:path";
import { createZonedCalendar, MINUTE_MS } from "../../services/shared/util/mod.ts";
import { createLocationFrame } from "../support/archive_writer.ts";
import { createPhone, createVin } from "../support/identity.ts";
import { createPipelineFixture } from "../support/pipeline.ts";
import { waitUntil } from "../support/wait_until.ts";

Deno.test("binding a terminal that has reported prints a command that moves its history", async () => {
  await using fixture = createPipelineFixture();
  await fixture.startServices(["history", "analytics", "gateway"]);
  const time = createZonedCalendar("Asia/Shanghai").format(Date.now() - MINUTE_MS);
  await fixture.sendFrames([createLocationFrame(time.slice(2, 19).replace(/\D/g, ""), 100)]);
  const previousKey = `jt808:${createPhone(1)}`;
  await waitUntil(async () => assert.equal((await fixture.listReadings(previousKey)).length, 1));
  await waitUntil(async () =>
    assert.ok((await fixture.listItems("history", "raw-frames", { vehicle: previousKey })).length > 0)
  );

  // A large file is compared with history's list of keys, and a single device is looked up.
  const file = join(fixture.dir, "fleet.csv");
  const rows = Array.from({ length: 30 }, (_, index) => `${createPhone(30 - index)},${createVin(30 - index)}`);
  Deno.writeTextFileSync(file, ["phone,vin", ...rows].join("\n"));
  const dryRun = await fixture.runCtl(["vehicles", "import", file, "--dry-run"]);
  const { err } = await fixture.runCtl(["vehicles", "add", "--phone", createPhone(1), "--vin", createVin(1)]);
  assert.equal(dryRun.err, err);
  const [offer, command] = err.split(", run: vehicle-ctl ");
  assert.equal(
    offer,
    `Warning: JT808 device "${createPhone(1)}" has history under "${previousKey}". To move it to "${createVin(1)}"`,
  );

  await fixture.runCtl(command.split(" "));
  assert.deepEqual(await fixture.listReadings(previousKey), []);
  assert.deepEqual((await fixture.listReadings(createVin(1))).map(([, km]) => km), [100]);
});
