import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createFramer } from "./framer.ts";

const HEARTBEAT = "7e00020000040021679287002b7d027e";

function runFramer(...chunks: (string | Uint8Array)[]) {
  const framer = createFramer();
  const frames: string[] = [];
  const discarded: Record<string, number> = {};
  for (const chunk of chunks) {
    framer.push(
      typeof chunk === "string" ? Uint8Array.fromHex(chunk) : chunk,
      (wire) => frames.push(wire.toHex()),
      (reason, byteCount) => discarded[reason] = (discarded[reason] ?? 0) + byteCount,
    );
  }
  return { frames, discarded, pendingBytes: framer.pendingBytes };
}

Deno.test("the framer delivers each frame of a chunk and leaves no pending bytes", () => {
  assert.deepEqual(runFramer(HEARTBEAT + HEARTBEAT), {
    frames: [HEARTBEAT, HEARTBEAT],
    discarded: {},
    pendingBytes: 0,
  });
});

Deno.test("a frame contained in one chunk is not copied", () => {
  const chunk = Uint8Array.fromHex("0000" + HEARTBEAT).subarray(1);
  const views: [boolean, number][] = [];
  createFramer().push(chunk, (wire) => views.push([wire.buffer === chunk.buffer, wire.byteOffset]), () => {});
  assert.deepEqual(views, [[true, 2]]);
});

Deno.test("a frame that spans two chunks is not overwritten by the next such frame", () => {
  const otherFrame = "7e" + "41".repeat(14) + "7e";
  const framer = createFramer();
  const frames = [];
  for (const hex of [HEARTBEAT.slice(0, 10), HEARTBEAT.slice(10) + otherFrame.slice(0, 10), otherFrame.slice(10)]) {
    framer.push(Uint8Array.fromHex(hex), (wire) => frames.push(wire), () => {});
  }
  assert.deepEqual(frames.map((wire) => wire.toHex()), [HEARTBEAT, otherFrame]);
});

Deno.test("chunks that end in mid-frame do not each allocate a buffer", () => {
  const framer = createFramer();
  const buffers = new Set();
  const chunk = Uint8Array.fromHex(HEARTBEAT.slice(10) + HEARTBEAT.slice(0, 10));
  let frames = 0;
  for (let n = 0; n <= 500; n++) framer.push(chunk, (wire) => (frames++, buffers.add(wire.buffer)), () => {});
  assert.equal(frames, 500);
  assert.ok(buffers.size <= 2, `${buffers.size} buffers`);
});

Deno.test("a chunk may end inside an escape sequence", () => {
  assert.equal(runFramer(HEARTBEAT.slice(0, -4)).pendingBytes, 14);
  assert.deepEqual(runFramer(HEARTBEAT.slice(0, -4), "027e").frames, [HEARTBEAT]);
});

Deno.test("two frames may share a delimiter", () => {
  assert.deepEqual(runFramer(HEARTBEAT, HEARTBEAT.slice(2)).frames, [HEARTBEAT, HEARTBEAT]);
});

Deno.test("bytes before the first delimiter and line endings between frames are discarded", () => {
  assert.deepEqual(runFramer("41".repeat(5000), HEARTBEAT + "0d0a" + HEARTBEAT), {
    frames: [HEARTBEAT, HEARTBEAT],
    discarded: { junk: 5002 },
    pendingBytes: 0,
  });
});

Deno.test("a frame may have 2092 bytes, and a longer span is discarded without being buffered", () => {
  assert.equal(runFramer("7e", "41".repeat(2090), "7e").frames[0].length / 2, 2092);
  assert.deepEqual(runFramer("7e", "41".repeat(2091)), { frames: [], discarded: { oversize: 2091 }, pendingBytes: 0 });
  assert.deepEqual(runFramer("7e", "41".repeat(2091), "41".repeat(20), HEARTBEAT).frames, [HEARTBEAT]);
});

Deno.test("the frames and discards of a stream do not depend on chunk boundaries", async () => {
  const segment = fc.oneof(
    fc.constantFrom(HEARTBEAT, "7e", "7d", "41".repeat(1045)),
    fc.uint8Array({ maxLength: 40 }).map((bytes) => bytes.toHex()),
  );
  const property = fc.property(
    fc.array(segment, { maxLength: 20 }),
    fc.array(fc.nat(), { maxLength: 30 }),
    (segments, positions) => {
      const stream = Uint8Array.fromHex(segments.join(""));
      const splitOffsets = [0, ...positions.map((n) => n % (stream.length + 1)).sort((a, b) => a - b)];
      assert.deepEqual(
        runFramer(...splitOffsets.map((splitOffset, i) => stream.subarray(splitOffset, splitOffsets[i + 1]))),
        runFramer(stream),
      );
    },
  );
  await fc.assert(property, { seed: 808, numRuns: 500 });
});
