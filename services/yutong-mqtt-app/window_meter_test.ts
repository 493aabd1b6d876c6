import assert from "node:assert/strict";
import { createWindowMeter } from "./window_meter.ts";

const [ROUND_TRIP_MS, STORAGE_MS] = [40, 10];

/** Delivers `counts[n]` messages in round `n`, one round every `periodMs`. Returns the last round's results. */
function simulate(counts, { periodMs = ROUND_TRIP_MS + STORAGE_MS, isMqtt5 = true, inFlightMax = 4096 } = {}) {
  const meter = createWindowMeter({ isMqtt5, inFlightMax });
  return counts.map((count, round) => {
    meter.onPingRequest(round * periodMs);
    for (let index = 0; index < count; index++) meter.onMessage();
    const isFull = meter.onPingResponse(round * periodMs + ROUND_TRIP_MS);
    const usage = meter.onAcknowledged(count, count * STORAGE_MS) * 1000 / periodMs;
    return { isFull, usage: Math.round(usage * 100) / 100 };
  }).at(-1);
}
const repeat = (count, times = 6) => Array(times).fill(count);

Deno.test("a constant in-flight count at the peak is a full window, whatever its size", () => {
  for (const size of [10, 20, 32, 100]) assert.deepEqual(simulate(repeat(size)), { isFull: true, usage: 1 });
  assert.deepEqual(simulate([50, ...repeat(32, 30)]), { isFull: true, usage: 1 });
});

Deno.test("a varying count, periodic bursts, a small count and the app's own limit are not a full window", () => {
  const results = [
    simulate([30, 31, 31, 30, 31, 31]),
    simulate([50, ...repeat(32)]),
    simulate(repeat(100), { periodMs: 1000 }),
    simulate(repeat(2)),
    simulate(repeat(20), { inFlightMax: 20 }),
  ];
  assert.deepEqual(results.map(({ isFull }) => isFull), repeat(false, 5));
});

Deno.test("before the window has been full, usage is relative to the smallest default that fits the samples", () => {
  const results = [simulate([16]), simulate([16], { isMqtt5: false }), simulate([41])];
  assert.deepEqual(results.map(({ usage }) => usage), [0.5, 0.8, 0.01]);
});
