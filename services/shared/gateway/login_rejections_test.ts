import assert from "node:assert/strict";
import { ManualClock } from "../../../tests/support/clock.ts";
import { createContext } from "../core/mod.ts";
import { createLoginRejectionTracker } from "./login_rejections.ts";

const link = { peer: "192.0.2.1:1", reportLimit() {}, discardInput() {} };

function createTracker(clock) {
  const { log, metrics } = createContext("test", {}, { LOG_LEVEL: "silent" });
  return createLoginRejectionTracker({ log, metrics, clock, attemptsPerMinuteMax: 1 });
}

Deno.test("a lockout ends with its one-minute window", () => {
  const clock = new ManualClock();
  const tracker = createTracker(clock);
  tracker.countAttempt(link, "account");
  clock.advance(59_999);
  assert.equal(tracker.enforceLockout(link, "account"), true);
  clock.advance(1);
  assert.equal(tracker.enforceLockout(link, "account"), false);
});

Deno.test("a full attempt table evicts only its least recently used account", () => {
  const tracker = createTracker(new ManualClock());
  for (let index = 0; index <= 200_000; index++) tracker.countAttempt(link, String(index));
  const lockouts = ["0", "1", "200000"].map((account) => tracker.enforceLockout(link, account));
  assert.deepEqual(lockouts, [false, true, true]);
});
