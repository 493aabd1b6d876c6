import assert from "node:assert/strict";
import { DAY_MS, HOUR_MS } from "../util/mod.ts";
import { createContext } from "./context.ts";
import { createRetentionClock } from "./retention_clock.ts";

const START_MS = Date.UTC(2026, 5);
const YEAR_2002_MS = Date.UTC(2002, 0);

/** A clock with a retention period of 30 days. `read` returns days since START_MS. */
function createFixture(storedTimesMs = []) {
  const context = createContext("test", {}, { LOG_LEVEL: "silent" });
  const fixture = {
    wallMs: START_MS,
    monotonicMs: 0,
    savedText: undefined,
    storage: { load: () => fixture.savedText, save: (text) => fixture.savedText = text },
    restart() {
      const clock = createRetentionClock(context, {
        storeName: "test",
        retentionMs: 30 * DAY_MS,
        storage: fixture.storage,
        findNewestTimeMs: (beforeMs) => storedTimesMs.findLast((timeMs) => timeMs < beforeMs),
        readWallMs: () => fixture.wallMs,
        readMonotonicMs: () => fixture.monotonicMs,
      });
      fixture.read = async () => (await clock() - START_MS) / DAY_MS;
      return fixture.read();
    },
    runDays(days) {
      fixture.wallMs += days * DAY_MS;
      fixture.monotonicMs += days * DAY_MS;
      return fixture.read();
    },
  };
  return fixture;
}

for (const method of ["read", "restart"]) {
  Deno.test(`a forward jump before ${method}() has no effect, and correcting it leaves no lag`, async () => {
    const fixture = createFixture();
    await fixture.restart();
    fixture.wallMs += 1461 * DAY_MS;
    for (let count = 0; count < 100; count++) assert.equal(await fixture[method](), 0);
    assert.equal(await fixture.runDays(2), 2);
    fixture.wallMs -= 1461 * DAY_MS;
    assert.equal(await fixture[method](), 2);
    assert.deepEqual(JSON.parse(fixture.savedText).jumps, []);
  });

  Deno.test(`times stored in 2002 get a complete retention period after a correction before ${method}()`, async () => {
    const fixture = createFixture();
    const resetDays = (YEAR_2002_MS - START_MS) / DAY_MS;
    await fixture.restart();
    fixture.wallMs = YEAR_2002_MS;
    assert.equal(await fixture[method](), resetDays);
    fixture.wallMs = START_MS;
    assert.equal(await fixture[method](), resetDays);
    assert.deepEqual([await fixture.runDays(29), await fixture.runDays(1)], [resetDays + 29, 30]);
  });
}

Deno.test("after a long shutdown, retention continues at once and reaches the wall clock after one period", async () => {
  const fixture = createFixture();
  await fixture.restart();
  fixture.wallMs += 500 * DAY_MS;
  assert.deepEqual([await fixture.restart(), await fixture.runDays(20)], [0, 20]);
  assert.deepEqual([await fixture.restart(), await fixture.runDays(10)], [20, 530]);
});

Deno.test("a short shutdown counts as elapsed time, and weekly shutdowns cause a bounded lag", async () => {
  const fixture = createFixture();
  await fixture.restart();
  fixture.wallMs += 12 * HOUR_MS;
  assert.equal(await fixture.restart(), 0.5);
  for (let week = 0; week < 100; week++) {
    fixture.wallMs += 2 * DAY_MS;
    await fixture.restart();
    await fixture.runDays(5);
  }
  assert.equal(await fixture.read(), 700.5 - 5 * 2);
});

Deno.test("without a valid saved reading, the newest stored time before the last hour replaces it", async () => {
  for (const savedText of [undefined, "", "{}"]) {
    const wallMs = START_MS + 1461 * DAY_MS;
    const fixture = Object.assign(createFixture([START_MS - DAY_MS, START_MS, wallMs - 1000]), { wallMs, savedText });
    assert.equal(await fixture.restart(), 0);
  }
});

Deno.test("a failed save does not stop the clock", async () => {
  const fixture = createFixture();
  fixture.storage.save = () => Promise.reject(new Error("No space left on device"));
  assert.deepEqual([await fixture.restart(), await fixture.runDays(3)], [0, 3]);
});
