import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { ReplayTrack } from "./plan.ts";
import { isInTimeRange } from "./selection.ts";
import { planSafeRetraction } from "./retractions.ts";

const TRACK = { source: "JT808", vehicle: "V", deviceId: "1", fromMs: 0, toMs: 12 } as ReplayTrack;

Deno.test("retraction ranges cover local frames, but no millisecond with a frame missing locally", async () => {
  const row = fc.record({
    timeMs: fc.nat(11),
    raw_uri: fc.constantFrom("own", "own", "other", null),
    device_id: fc.constantFrom("1", "1", "2"),
  });
  const property = fc.asyncProperty(fc.array(row, { maxLength: 12 }), async (input) => {
    const rows = input.toSorted((a, b) => a.timeMs - b.timeMs);
    async function* fetchPages<Item>() {
      for (const row of rows) yield [{ ...row, ingest_time: new Date(row.timeMs).toISOString() } as Item];
    }
    const { ranges, missingFrameCount } = await planSafeRetraction(
      { fetchPages },
      TRACK,
      (uri) => uri === "own",
    );
    const deviceRows = rows.filter(({ device_id }) => device_id === "1");
    const missingTimesMs = deviceRows.filter(({ raw_uri }) => raw_uri !== "own").map(({ timeMs }) => timeMs);
    assert.equal(missingFrameCount, missingTimesMs.length);
    for (const { timeMs } of deviceRows) {
      assert.equal(ranges.some((range) => isInTimeRange(range, timeMs)), !missingTimesMs.includes(timeMs));
    }
  });
  await fc.assert(property, { seed: 808, numRuns: 500 });
});
