import assert from "node:assert/strict";
import { DAY_MS } from "../../services/shared/util/mod.ts";
import {
  createEmptyArchiveDirectory,
  createRecordBuffer,
  DEVICE_CONTEXT,
  INGEST_TIME_MS,
  writeSegment,
} from "../support/archive.ts";
import { createLocationFrame, startArchiveWriter } from "../support/archive_writer.ts";
import { createBusFixture, readAllRecords } from "../support/bus.ts";
import { runCtl } from "../support/run_ctl.ts";
import { waitUntil } from "../support/wait_until.ts";

/** Writes one segment for each of `dayCount` days from `firstMs`. */
async function writeDailySegments(dataDirectory, dayCount, firstMs = INGEST_TIME_MS) {
  const directory = createEmptyArchiveDirectory(`${dataDirectory}/archive`);
  const segments = [];
  for (let day = 0; day < dayCount; day++) {
    const frames = [createLocationFrame("260301080000", 1000 + day)];
    segments.push(await writeSegment(directory, createRecordBuffer(frames, DEVICE_CONTEXT, firstMs + day * DAY_MS)));
  }
  return segments;
}

Deno.test("a replay or cat over a range that is no longer held names the missing part, and fails", async () => {
  await using fixture = createBusFixture();
  const segments = await writeDailySegments(fixture.dir, 3);
  Deno.removeSync(segments[0].path);
  const runArchive = (...args) => runCtl(fixture.environment, ["archive", ...args]);
  const gap =
    "jt808 shard 0: frames received from 2026-03-01T00:00:00+08:00 to 2026-03-02T08:00:00+08:00 are not in the archive.";
  for (const command of [["cat"], ["replay", "--publish-only"]]) {
    const { code, out, err } = await runArchive(...command, "--from", "2026-03-01");
    assert.deepEqual([code, out, err.split("\n")[0]], [1, "", gap]);
  }
  assert.deepEqual(await readAllRecords(fixture.bus), []);

  const partial = await runArchive("replay", "--publish-only", "--from", "2026-03-01", "--allow-partial");
  assert.deepEqual([partial.code, partial.err, (await readAllRecords(fixture.bus)).length], [0, gap, 2]);
  const held = await runArchive("cat", "--from", "2026-03-02 08:00");
  assert.deepEqual([held.code, held.err, held.out.split("\n").length], [0, "", 2]);
  const everything = await runArchive("cat");
  assert.deepEqual([everything.code, everything.out], [0, held.out]);
  assert.match(everything.err, /frames received before 2026-03-02T08:00:00\+08:00 are not in the archive/);
});

Deno.test("a replay fails on a segment that is missing between two others, or that has a corrupt record", async () => {
  await using fixture = createBusFixture();
  const segments = await writeDailySegments(fixture.dir, 3);
  Deno.removeSync(segments[1].path);
  const replay = (...args) => runCtl(fixture.environment, ["archive", "replay", "--publish-only", ...args]);
  const missing = await replay("--from", "0");
  assert.match(missing.err, /from 2026-03-01T08:00:00.001\+08:00 to 2026-03-03T08:00:00\+08:00 are not in the archive/);
  const bytes = Deno.readFileSync(segments[2].path);
  bytes[350] ^= 1;
  Deno.writeFileSync(segments[2].path, bytes);
  const corrupt = await replay("--from", "2026-03-03 08:00");
  assert.match(corrupt.err, /bytes are corrupt.\nNothing was changed/);
  assert.deepEqual([missing.code, corrupt.code], [1, 1]);
});

Deno.test("vehicle_archive_held_seconds is the age of the oldest frame after a segment was removed", async () => {
  await using fixture = createBusFixture();
  const segments = await writeDailySegments(fixture.dir, 2, Date.now() - 2 * DAY_MS);
  await using writer = await startArchiveWriter(fixture.environment);
  const readHeldDays = async () =>
    [...(await writer.metrics.registry.metrics()).matchAll(/^vehicle_archive_held_seconds\{.*\} (.+)$/gm)].map((
      [, seconds],
    ) => Math.round(seconds / 3600) / 24);
  await waitUntil(async () => assert.equal((await readAllRecords(fixture.bus)).length, 2));
  assert.deepEqual(await readHeldDays(), []);
  Deno.removeSync(segments[0].path);
  await waitUntil(async () => assert.deepEqual(await readHeldDays(), [1]));
});
