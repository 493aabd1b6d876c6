import assert from "node:assert/strict";
import * as fc from "fast-check";
import { findGaps, withRange } from "./ranges.ts";

const rangeArbitrary = fc.tuple(fc.nat(59), fc.nat(9)).map(([start, extra]) => [start, start + extra + 1]);
const findRuns = (text, letter, baseOffset = 0) =>
  [...text.matchAll(new RegExp(`${letter}+`, "g"))]
    .map((run) => [baseOffset + run.index, baseOffset + run.index + run[0].length]);

Deno.test("withRange() and findGaps() agree with a per-byte reference model", async () => {
  await fc.assert(
    fc.property(fc.array(rangeArbitrary), rangeArbitrary, (inputRanges, [start, end]) => {
      const byteMap = inputRanges.reduce((bytes, range) => bytes.fill("x", ...range), Array(70).fill("o")).join("");
      const ranges = inputRanges.reduce(withRange, []);
      assert.deepEqual(ranges, findRuns(byteMap, "x"));
      assert.deepEqual(findGaps(ranges, [start, end]), findRuns(byteMap.slice(start, end), "o", start));
      assert.deepEqual(findGaps(ranges, [0, 70]), findRuns(byteMap, "o"));
    }),
    { seed: 1, numRuns: 500 },
  );
});
