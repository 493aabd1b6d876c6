import assert from "node:assert/strict";
import {
  createEmptyArchiveDirectory,
  createRecordBuffer,
  readArchiveDirectory,
  writeSegment,
} from "../../../tests/support/archive.ts";
import { createTempDirectory } from "../../../tests/support/temp_directory.ts";
import { DAY_MS } from "../util/mod.ts";
import { applyRetention } from "./retention.ts";

const CASES = [
  // Name, first unpublished sequence, maximum age in days, maximum size in segments, retained frames, removal counts.
  ["nothing within the limits", 4, 10, 4, "abcd", { age: 0, size: 0 }],
  ["segments older than maxAgeMs", 4, 2.5, 4, "cd", { age: 2, size: 0 }],
  ["the oldest segments until the size is within maxBytes", 4, 10, 3, "bcd", { age: 0, size: 1 }],
  ["no unpublished segment", 2, 0, 0, "bcd", { age: 1, size: 0 }],
  ["nothing while the checkpoint is lost", 0, 0, 0, "abcd", { age: 0, size: 0 }],
] as const;

for (const [name, unpublishedSequence, maxAgeDays, maxSegments, expectedFrames, removed] of CASES) {
  Deno.test(`retention removes ${name}`, async () => {
    using tempDirectory = createTempDirectory();
    const directory = createEmptyArchiveDirectory(tempDirectory.dir);
    let segmentBytes = 0;
    for (const [index, frame] of [..."abcd"].entries()) {
      const { path } = await writeSegment(directory, createRecordBuffer([frame]));
      const modifiedTime = new Date(Date.now() - (4 - index) * DAY_MS);
      Deno.utimeSync(path, modifiedTime, modifiedTime);
      segmentBytes = Deno.statSync(path).size;
    }
    const result = applyRetention(directory, unpublishedSequence, {
      maxAgeMs: maxAgeDays * DAY_MS,
      maxBytes: maxSegments * segmentBytes,
    });
    assert.deepEqual(result, { retainedBytes: expectedFrames.length * segmentBytes, removed });
    assert.equal(readArchiveDirectory(directory).texts.join(""), expectedFrames);
  });
}

Deno.test("a segment written under a clock that is ahead does not block retention by age", async () => {
  using tempDirectory = createTempDirectory();
  const directory = createEmptyArchiveDirectory(tempDirectory.dir);
  for (const [frame, days] of Object.entries({ a: 1461, b: -40, c: 1461, d: -1 })) {
    const { path } = await writeSegment(directory, createRecordBuffer([frame]));
    const modifiedTime = new Date(Date.now() + days * DAY_MS);
    Deno.utimeSync(path, modifiedTime, modifiedTime);
  }
  applyRetention(directory, 5, { maxAgeMs: 35 * DAY_MS, maxBytes: Infinity });
  assert.equal(readArchiveDirectory(directory).texts.join(""), "cd");
});
