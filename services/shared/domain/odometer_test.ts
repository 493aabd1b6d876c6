import assert from "node:assert/strict";
import { computeDistanceKm, validateOdometerInterval } from "./odometer.ts";

const validateAfterMinutes = (minutes, km) =>
  validateOdometerInterval({ km: 1023.4, timeMs: 0 }, { km, timeMs: minutes * 60_000 });

Deno.test("validateOdometerInterval() allows a decrease of exactly 1 km, and exactly 250 km/h plus 1 km", () => {
  assert.deepEqual([validateAfterMinutes(60, 1022.4), validateAfterMinutes(60, 1022.3)], [undefined, "went_backwards"]);
  assert.deepEqual([validateAfterMinutes(60, 1274.4), validateAfterMinutes(60, 1274.5)], [undefined, "too_fast"]);
  assert.deepEqual([validateAfterMinutes(0, 1024.4), validateAfterMinutes(0, 1024.5)], [undefined, "too_fast"]);
});

Deno.test("computeDistanceKm() has no floating-point error", () => {
  assert.equal(computeDistanceKm(8120.3, 8162), 41.7);
});
