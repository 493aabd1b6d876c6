import assert from "node:assert/strict";
import {
  decodeUtf8,
  DEVICE_CONTEXT,
  encodeUtf8,
  INGEST_TIME_MS,
  scrapeRegistry,
} from "../../../tests/support/archive.ts";
import { waitUntil } from "../../../tests/support/wait_until.ts";
import { createContext } from "../core/mod.ts";
import { createFailover } from "../ingest/failover.ts";
import { createGroupCommit } from "./group_commit.ts";
import { decodeRecords } from "./record.ts";
import { archiveSettings } from "./settings.ts";

const decodeTexts = (bytes: Uint8Array) => decodeRecords(bytes).map(({ data }) => decodeUtf8(data));

/** A group commit over a fake archive and a fake bus, both controlled by `state`. */
function createFixture(settings = {}) {
  const context = createContext("test", archiveSettings, { LOG_LEVEL: "silent", ...settings });
  const state = { archive: "up", bus: "up", publishAttempts: 0, gate: Promise.resolve() };
  const [archived, published, acknowledged] = [[] as string[][], [] as string[][], [] as string[]];
  const abortController = new AbortController();
  const failover = createFailover(context, {
    async archive({ bytes }) {
      await state.gate;
      if (state.archive === "down") throw new Error("disk full");
      archived.push(decodeTexts(bytes));
    },
    async publish(bytes) {
      state.publishAttempts++;
      if (state.bus === "frozen") await new Promise(() => {});
      if (state.bus === "down") throw new Error("no broker");
      published.push(decodeTexts(bytes));
    },
    signal: abortController.signal,
  });
  const writer = createGroupCommit(context, failover.storeGroup);
  function appendFrame(text: string) {
    writer.append(DEVICE_CONTEXT, encodeUtf8(text), INGEST_TIME_MS);
    writer.afterStored(() => acknowledged.push(text));
  }
  const getMetric = (name: string) => scrapeRegistry(context.metrics, name);
  return { writer, state, appendFrame, archived, published, acknowledged, abortController, getMetric };
}

Deno.test("frames appended during a commit share the next commit, and callbacks run in order", async () => {
  const { writer, state, appendFrame, archived, acknowledged } = createFixture();
  const gate = Promise.withResolvers<void>();
  state.gate = gate.promise;
  appendFrame("a");
  await waitUntil(() => assert.ok(writer.getCommitElapsedMs() > 0));
  writer.afterStored(() => acknowledged.push("nothing new"));
  writer.afterStored(() => assert.fail("a bug in one callback"));
  appendFrame("b");
  appendFrame("c");
  assert.deepEqual(acknowledged, []);
  gate.resolve();
  await writer.waitUntilIdle();
  assert.deepEqual(archived, [["a"], ["b", "c"]]);
  assert.deepEqual(acknowledged, ["a", "nothing new", "b", "c"]);
});

Deno.test("afterStored() with no pending record calls back asynchronously, without a commit", async () => {
  const { writer, archived } = createFixture();
  let called = false;
  writer.afterStored(() => called = true);
  assert.equal(called, false);
  await writer.waitUntilIdle();
  assert.deepEqual({ called, archived }, { called: true, archived: [] });
});

Deno.test("an unavailable archive is bypassed, and used again after it recovers", async () => {
  const { writer, state, appendFrame, archived, published, acknowledged, getMetric } = createFixture();
  state.archive = "down";
  appendFrame("a");
  await writer.waitUntilIdle();
  assert.deepEqual({ published, acknowledged }, { published: [["a"]], acknowledged: ["a"] });
  assert.equal(await getMetric("vehicle_archive_broken"), 1);
  assert.equal(await getMetric("vehicle_archive_bypassed_records_total"), 1);
  state.archive = "up";
  await waitUntil(async () => {
    appendFrame("b");
    await writer.waitUntilIdle();
    assert.deepEqual(archived, [["b"]]);
  });
  assert.equal(await getMetric("vehicle_archive_broken"), 0);
});

for (const [bus, recovered] of [["down", "bus"], ["down", "archive"], ["frozen", "archive"]] as const) {
  Deno.test(`with the archive down and the bus ${bus}, backpressure lasts until the ${recovered} recovers`, async () => {
    const { writer, state, appendFrame, acknowledged, getMetric } = createFixture({
      ARCHIVE_PENDING_MAX_BYTES: "200",
    });
    Object.assign(state, { archive: "down", bus });
    appendFrame("a");
    await waitUntil(async () => assert.ok((await getMetric("vehicle_archive_failures_total"))! >= 2));
    assert.equal(writer.isFull, false);
    appendFrame("b");
    assert.deepEqual({ isFull: writer.isFull, acknowledged }, { isFull: true, acknowledged: [] });
    assert.equal(await getMetric("vehicle_archive_full_total"), 1);
    state[recovered] = "up";
    await writer.waitUntilIdle();
    assert.deepEqual({ isFull: writer.isFull, acknowledged }, { isFull: false, acknowledged: ["a", "b"] });
  });
}

Deno.test("isFull becomes true at 32,768 pending callbacks with no pending bytes", async () => {
  const { writer } = createFixture();
  for (let count = 0; count < 32_768; count++) writer.afterStored(() => {});
  assert.equal(writer.isFull, true);
  await writer.waitUntilIdle();
  assert.equal(writer.isFull, false);
});

Deno.test("after a commit is aborted at shutdown, neither it nor a later record is acknowledged", async () => {
  const { writer, state, appendFrame, acknowledged, abortController } = createFixture();
  Object.assign(state, { archive: "down", bus: "down" });
  appendFrame("a");
  await waitUntil(() => assert.ok(state.publishAttempts > 0));
  abortController.abort();
  await writer.waitUntilIdle();
  state.bus = "up";
  appendFrame("b");
  await writer.waitUntilIdle();
  assert.deepEqual(acknowledged, []);
});
