import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  createEmptyArchiveDirectory,
  createFaultyDisk,
  createRecordBuffer,
  createTestSegmentWriter,
  readArchiveDirectory,
} from "../../../tests/support/archive.ts";
import { createTempDirectory } from "../../../tests/support/temp_directory.ts";
import { listSegments } from "./segment.ts";

Deno.test("segments rotate by size and by age, and at every start", async () => {
  using tempDirectory = createTempDirectory();
  const directory = createEmptyArchiveDirectory(tempDirectory.dir);
  let nowMs = 0;
  const writer = createTestSegmentWriter(directory, { segmentMaxBytes: 1024, segmentMaxAgeMs: 1000, now: () => nowMs });
  const sequences = [];
  for (const frame of ["a".repeat(1024), "b", "c"]) {
    await writer.commit(createRecordBuffer([frame]));
    sequences.push(writer.syncPosition.sequence);
  }
  assert.deepEqual(sequences, [1, 2, 2]);
  nowMs = 1000;
  assert.equal(writer.isRotationDue, true);
  await writer.commit(createRecordBuffer([]));
  assert.deepEqual(writer.syncPosition, { sequence: 3, bytes: 256 });
  nowMs = 5000;
  assert.equal(writer.isRotationDue, false, "an empty segment is kept");
  await writer.close();

  const restartedWriter = createTestSegmentWriter(directory);
  await restartedWriter.commit(createRecordBuffer(["d"]));
  await restartedWriter.close();
  assert.deepEqual(listSegments(directory).map(({ sequence }) => sequence), [1, 2, 3, 4]);
  assert.deepEqual(readArchiveDirectory(directory).texts.map((text) => text[0]), ["a", "b", "c", "d"]);
});

Deno.test("after a failed fsync the group is written to a new segment", async () => {
  using tempDirectory = createTempDirectory();
  const directory = createEmptyArchiveDirectory(tempDirectory.dir);
  const faults = createFaultyDisk();
  const writer = createTestSegmentWriter(directory, { disk: faults.disk });
  await writer.commit(createRecordBuffer(["a"]));
  const group = createRecordBuffer(["b"]);
  faults.failSync = true;
  await assert.rejects(writer.commit(group), /Input\/output error/);
  await assert.rejects(writer.commit(group), /Input\/output error/);
  faults.failSync = false;
  await writer.commit(group);
  await writer.close();
  assert.deepEqual(listSegments(directory).map(({ sequence }) => sequence), [1, 3], "a failed attempt leaves no file");
  const { texts, corruption } = readArchiveDirectory(directory);
  assert.deepEqual({ texts, corruption }, { texts: ["a", "b"], corruption: [] });
});

Deno.test("commit() rejects when the open segment has been deleted", async () => {
  using tempDirectory = createTempDirectory();
  const directory = createEmptyArchiveDirectory(tempDirectory.dir);
  const writer = createTestSegmentWriter(directory);
  await writer.commit(createRecordBuffer(["a"]));
  Deno.removeSync(listSegments(directory)[0].path);
  await assert.rejects(writer.commit(createRecordBuffer(["b"])), /deleted while in use/);
});

Deno.test("after any sequence of disk faults, every committed record survives a power loss during a write", async () => {
  const step = fc.record({
    frames: fc.integer({ min: 1, max: 4 }),
    freeBytes: fc.oneof(fc.constant(Infinity), fc.constant(Infinity), fc.nat(600)),
    failSync: fc.constantFrom(false, false, false, true),
    failTruncate: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), fc.nat(300), async (steps, survivingBytes) => {
    using tempDirectory = createTempDirectory();
    const directory = createEmptyArchiveDirectory(tempDirectory.dir);
    const faults = createFaultyDisk();
    const writer = createTestSegmentWriter(directory, { disk: faults.disk, segmentMaxBytes: 1024 });
    const committed: string[] = [];
    for (const [index, { frames, ...fault }] of steps.entries()) {
      Object.assign(faults, fault);
      const texts = Array.from({ length: frames }, (_, frame) => `${index}.${frame}`);
      await writer.commit(createRecordBuffer(texts)).then(() => committed.push(...texts), () => {});
    }
    const gate = Promise.withResolvers<void>();
    Object.assign(faults, { freeBytes: Infinity, failSync: true, failTruncate: true, syncGate: gate.promise });
    const interrupted = writer.commit(createRecordBuffer(["x", "y", "z"]));
    faults.simulatePowerLoss(survivingBytes);
    assert.deepEqual(readArchiveDirectory(directory).texts.filter((text) => committed.includes(text)), committed);
    gate.resolve();
    await assert.rejects(interrupted);
  });
  await fc.assert(property, { seed: 808, numRuns: 60 });
});
