import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { DEAD_LETTER_TOPIC } from "../../../../contracts/topics.ts";
import {
  collectRecords,
  createBusFixture,
  createBusRecord,
  EVENT_TOPIC,
  getMetricValue,
  getRecordTexts,
  RAW_TOPIC,
  readAllRecords,
} from "../../../../tests/support/bus.ts";
import { waitUntil } from "../../../../tests/support/wait_until.ts";
import { DAY_MS } from "../../util/mod.ts";
import { defineBusSuite } from "../bus_suite.ts";
import type { Bus } from "../mod.ts";
import { openBusDatabase } from "./record_log.ts";
import { openEmbeddedBus } from "./mod.ts";

defineBusSuite("embedded", createBusFixture);

async function consumeAll(bus: Bus, group: string) {
  const subscription = collectRecords(bus, group);
  await waitUntil(async () => assert.equal(await bus.getLag(group, [EVENT_TOPIC]), 0));
  await subscription.stop();
}

Deno.test("age retention removes only records that every group has consumed, and old dead letters", async () => {
  await using fixture = createBusFixture();
  const { bus, open } = fixture;
  await bus.publish([
    createBusRecord("k", "consumed"),
    createBusRecord("k", "no group", RAW_TOPIC),
    createBusRecord("k", "letter", DEAD_LETTER_TOPIC),
  ]);
  await consumeAll(bus, "slow");
  await bus.publish([createBusRecord("k", "waiting")]);
  await consumeAll(bus, "fast");
  const readRetained = async () =>
    getRecordTexts(await readAllRecords(bus, { topics: [EVENT_TOPIC, RAW_TOPIC, DEAD_LETTER_TOPIC] }));
  function openAfterDays(days: number) {
    using db = openBusDatabase(fixture.dir);
    db.prepare("UPDATE batches SET time_ms = ?").run(Date.now() - days * DAY_MS);
    return open();
  }

  await consumeAll(openAfterDays(34).bus, "fast");
  assert.deepEqual(await readRetained(), ["consumed", "no group", "letter", "waiting"]);
  const laterClient = openAfterDays(36);
  await consumeAll(laterClient.bus, "fast");
  assert.deepEqual(await readRetained(), ["no group", "waiting"]);
  assert.equal(await getMetricValue(laterClient.context, "vehicle_bus_removed_records_total", { reason: "age" }), 2);
  assert.equal(await bus.getLag("new", [EVENT_TOPIC]), 1);
});

Deno.test("size retention removes the oldest consumed records, and reports an unconsumed excess", async () => {
  await using fixture = createBusFixture();
  const { bus, open } = fixture;
  const publish = async (...keys: string[]) => {
    for (const key of keys) await bus.publish([{ topic: EVENT_TOPIC, key, value: randomBytes(400_000) }]);
  };
  async function applySizeLimit() {
    const { bus: limitedBus, context } = open({ BUS_MAX_MB: "1" });
    collectRecords(limitedBus, "other", [RAW_TOPIC]);
    await waitUntil(async () => assert.ok(await getMetricValue(context, "vehicle_bus_stored_bytes") > 0));
    return [(await readAllRecords(bus)).map(({ key }) => key), await getMetricValue(context, "vehicle_bus_over_limit")];
  }
  await publish("a", "b", "c");
  await consumeAll(bus, "group");
  assert.deepEqual(await applySizeLimit(), [["b", "c"], 0]);
  await publish("d", "e", "f");
  assert.deepEqual(await applySizeLimit(), [["d", "e", "f"], 1]);
});

Deno.test("a read by time skips no record after the clock moves backwards", async () => {
  await using fixture = createBusFixture();
  let nowMs = 2000;
  const { bus } = fixture.open({}, (context) => openEmbeddedBus(context, () => nowMs));
  await bus.publish([createBusRecord("k", "1")]);
  nowMs = 1000;
  await bus.publish([createBusRecord("k", "2")]);
  assert.deepEqual(getRecordTexts(await readAllRecords(bus)), ["1", "2"]);
  assert.deepEqual(getRecordTexts(await readAllRecords(bus, { topics: [EVENT_TOPIC], fromTimeMs: 500 })), ["1", "2"]);
});

Deno.test("a batch published under a clock that is ahead does not block retention by age", async () => {
  await using fixture = createBusFixture();
  let days = 0;
  const { bus } = fixture.open({}, (context) => openEmbeddedBus(context, () => Date.now() + days * DAY_MS));
  for (days of [1461, -36, -0.1]) await bus.publish([createBusRecord("k", String(days))]);
  await consumeAll(bus, "group");
  await consumeAll(fixture.open().bus, "group");
  await waitUntil(async () => assert.deepEqual(getRecordTexts(await readAllRecords(bus)), ["-0.1"]));
});

Deno.test("opening fails without EMBEDDED=true, and for a newer format version", async () => {
  await using fixture = createBusFixture();
  assert.throws(() => fixture.open({ EMBEDDED: "false" }), /KAFKA_BROKERS is not set/);
  using db = openBusDatabase(fixture.dir);
  db.exec("PRAGMA user_version = 99");
  assert.throws(() => fixture.open(), /format version 99/);
});

Deno.test("a consumer continues while another process holds the write lock, and commits afterwards", async () => {
  await using fixture = createBusFixture();
  const { bus } = fixture;
  await bus.publish(Array.from({ length: 12_000 }, () => createBusRecord("k", "v")));
  using writer = openBusDatabase(fixture.dir);
  const collector = collectRecords(bus, "group");
  writer.exec("BEGIN IMMEDIATE");
  await waitUntil(() => assert.equal(collector.records.length, 12_000));
  assert.equal(await bus.getLag("group", [EVENT_TOPIC]), 12_000);
  writer.exec("COMMIT");
  await waitUntil(async () => assert.equal(await bus.getLag("group", [EVENT_TOPIC]), 0));
});
