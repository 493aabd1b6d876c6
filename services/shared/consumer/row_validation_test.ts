import assert from "node:assert/strict";
import { createEnvelope } from "../../../tests/support/consumer_app.ts";
import { findValidationError, validateRowTime, validateVehicleKey } from "./row_validation.ts";

const YEAR_9999_MS = Date.UTC(9999, 0);

Deno.test("the default limits reject a long or non-text vehicle key and a time outside 1970 to 9999", () => {
  const cases = [
    [{ vehicle: "x".repeat(128), eventTimeMs: 0, ingestTimeMs: YEAR_9999_MS - 1 }, undefined],
    [{ vehicle: "x".repeat(129) }, "The vehicle key has 129 characters, over the limit of 128"],
    [{ vehicle: "a\0b" }, "The vehicle key contains NUL or a lone surrogate"],
    [{ vehicle: "\ud800" }, "The vehicle key contains NUL or a lone surrogate"],
    [{ eventTimeMs: -1 }, "event_time -1 is not between 1970 and 9999"],
    [{ ingestTimeMs: YEAR_9999_MS }, `ingest_time ${YEAR_9999_MS} is not between 1970 and 9999`],
  ];
  for (const [overrides, expected] of cases) {
    assert.equal(findValidationError(createEnvelope(1, {}, overrides)), expected);
  }
});

Deno.test("a store's own limits can allow any text and set an earlier end time", () => {
  const limits = { endTimeMs: Date.UTC(2900, 0), escapesVehicleKey: true };
  validateVehicleKey("a\0\ud800", limits);
  assert.throws(() => validateVehicleKey("x".repeat(129), limits), { name: "BadRowError" });
  assert.equal(validateRowTime("event_time", limits.endTimeMs - 1, limits), limits.endTimeMs - 1);
  assert.throws(() => validateRowTime("event_time", limits.endTimeMs, limits), {
    name: "BadRowError",
    message: /between 1970 and 2900$/,
  });
});
