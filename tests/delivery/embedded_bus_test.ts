import assert from "node:assert/strict";
import { collectRecords, createBusFixture, EVENT_TOPIC, getRecordTexts } from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";
import { defineConsumerProgressSuite } from "./consumer_progress_suite.ts";

defineConsumerProgressSuite("embedded", createBusFixture);

Deno.test("killing processes that share the embedded bus loses no acknowledged record", async () => {
  await using fixture = createBusFixture();
  const collector = collectRecords(fixture.bus, "group");
  const confirmed = await Promise.all(["a", "b", "c"].map(async (key) => {
    const child = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", "-q", import.meta.resolve("../support/bus_publisher.ts"), key],
      env: { KAFKA_BROKERS: "", ...fixture.environment },
      stdout: "piped",
    }).spawn();
    let [lines, killed] = [0, false];
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      lines += text.split("\n").length - 1;
      if (lines < 100 || killed) continue;
      child.kill("SIGKILL");
      killed = true;
    }
    assert.equal((await child.status).signal, "SIGKILL");
    return { key, lines };
  }));

  await waitUntil(async () => assert.equal(await fixture.bus.getLag("group", [EVENT_TOPIC]), 0));
  for (const { key, lines } of confirmed) {
    const numbers = getRecordTexts(collector.records.filter((record) => record.key === key)).map(Number);
    assert.deepEqual(numbers, numbers.map((_, index) => index));
    assert.ok(numbers.length >= lines);
  }
});
