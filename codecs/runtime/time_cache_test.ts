import assert from "node:assert/strict";
import { formatTime, readBcdTime, timeMs } from "./time.ts";

Deno.test("the time cache distinguishes times that have the same second but another date, minute or zone", () => {
  const cases = [
    ["250219204107", "+08:00", "2025-02-19T20:41:07+08:00"],
    ["250219204107", "-03:30", "2025-02-19T20:41:07-03:30"],
    ["250219204207", "-03:30", "2025-02-19T20:42:07-03:30"],
    ["240229204207", "-03:30", "2024-02-29T20:42:07-03:30"],
  ];
  for (const [hex, zone, text] of [...cases, ...cases.toReversed()]) {
    assert.equal(readBcdTime(Uint8Array.fromHex(hex), 0, zone), text);
    for (const [, otherZone, otherText] of cases) {
      assert.equal(timeMs(otherText), Date.parse(otherText));
      assert.equal(formatTime(Date.parse(otherText), otherZone), otherText);
    }
  }
  assert.deepEqual(readBcdTime(Uint8Array.fromHex("250229204207"), 0, "-03:30"), { hex: "250229204207" });
});
