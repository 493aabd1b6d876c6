// How a consumer behaves beside a backlog and during a stall.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { startConsumer } from "../../services/shared/consumer/mod.ts";
import { delay } from "../../services/shared/util/mod.ts";
import { type BusFixture, createEnvelopeRecord, EVENT_TOPIC, getMetricValue } from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";

const BACKLOG_COUNT = 30_000;

const createReport = (name: string, overrides = {}) =>
  createEnvelopeRecord(name, { eventId: randomBytes(16).toString("hex"), eventTimeMs: Date.now(), ...overrides });
const createRetraction = () =>
  createEnvelopeRecord("retraction", { body: { kind: "retraction", fromIngestTimeMs: 0, toIngestTimeMs: 2 ** 42 } });

/** Publishes `records` for the same vehicle behind a backlog that is being consumed. Returns the stored order. */
async function consumeBesideBacklog({ bus, context }: BusFixture, records): Promise<string[]> {
  await bus.publish(Array.from({ length: BACKLOG_COUNT }, () => createReport("backfill", { backfill: true })));
  const stored: string[] = [];
  const consumer = startConsumer(context, bus, {
    group: "group",
    topics: [EVENT_TOPIC],
    storesLiveReportsFirst: true,
    async store(envelopes) {
      if (stored.length === 0) await bus.publish(records);
      stored.push(...envelopes.map(({ rawId }) => rawId));
    },
  });
  await waitUntil(async () => assert.equal(await bus.getLag("group", [EVENT_TOPIC]), 0)).finally(consumer.stop);
  const storedCount = await getMetricValue(context, "vehicle_consumer_records_total", { result: "stored" });
  assert.equal(storedCount, BACKLOG_COUNT + records.length);
  assert.equal(stored.filter((name) => name === "backfill").length, BACKLOG_COUNT);
  return stored;
}

/** Makes `performance.now()` jump ahead, until the result is disposed. */
function createAdvanceableClock() {
  const readTime = performance.now.bind(performance);
  let offsetMs = 0;
  performance.now = () => readTime() + offsetMs;
  return { advance: (durationMs: number) => offsetMs += durationMs, [Symbol.dispose]: () => delete performance.now };
}

export function defineConsumerProgressSuite(backend: string, createFixture: () => BusFixture): void {
  Deno.test(`${backend}: a live report is stored once, after at most one more batch of a backlog`, async () => {
    await using fixture = createFixture();
    const stale = createReport("stale", { eventTimeMs: Date.now() - 3_600_000 });
    const stored = await consumeBesideBacklog(fixture, [stale, createReport("live")]);
    assert.ok(stored.indexOf("live") <= 5000, `The live report has index ${stored.indexOf("live")}`);
    assert.deepEqual([stored.length, stored.at(-1)], [BACKLOG_COUNT + 2, "stale"]);
  });

  Deno.test(`${backend}: reports that overtake a backlog end in bus order relative to a retraction`, async () => {
    await using fixture = createFixture();
    const stored = await consumeBesideBacklog(fixture, [
      createReport("before"),
      createRetraction(),
      createReport("after"),
    ]);
    assert.deepEqual(stored.filter((name) => name !== "backfill"), ["before", "after", "retraction", "after"]);
  });

  Deno.test(`${backend}: a consumer is unready while its write fails or hangs, and ready while idle or on standby`, async () => {
    await using fixture = createFixture();
    using clock = createAdvanceableClock();
    let store: () => Promise<void>;
    const checks: (() => void)[] = [];
    const checkAll = () => checks.forEach((check) => check());
    const findError = () => Promise.try(checkAll).then(() => "", ({ message }) => message);
    await using stack = new AsyncDisposableStack();
    for (const { bus, context } of [fixture, fixture.open()]) {
      const service = { ...context, addReadinessCheck: (_name: string, check: () => void) => checks.push(check) };
      stack.defer(startConsumer(service, bus, { group: "group", topics: [EVENT_TOPIC], store: () => store() }).stop);
    }
    assert.equal(checks.length, 2);

    for (const cause of [/read-only/, /has not returned/]) {
      const recovered = Promise.withResolvers<void>();
      stack.defer(recovered.resolve);
      let callCount = 0;
      store = () => {
        callCount++;
        return cause.test("read-only") ? Promise.reject(new Error("read-only")) : recovered.promise;
      };
      await fixture.bus.publish([createReport("report")]);
      await waitUntil(() => assert.ok(callCount > 0));
      clock.advance(31_000);
      // The other member is ready again after its next poll.
      await delay(500);
      await waitUntil(async () => assert.match(await findError(), cause));
      assert.match(await findError(), /^Consumer group group has made no progress for \d+ s: /);
      store = () => Promise.resolve();
      recovered.resolve();
      await waitUntil(checkAll);
    }
  });
}
