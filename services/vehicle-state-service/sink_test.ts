import assert from "node:assert/strict";
import { getSkipReason } from "./sink.ts";
import { createSessionChange, toTimeMs } from "./test_envelopes.ts";

Deno.test("a terminal pin, which a gateway can repeat by itself, does not count as activity", () => {
  const envelopes = (["pin", "connected"] as const).map((change) => createSessionChange(toTimeMs(0), change, "node-1"));
  assert.deepEqual(envelopes.map(getSkipReason), ["terminal_pin", undefined]);
});
