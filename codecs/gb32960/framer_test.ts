import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createFramer } from "./framer.ts";
import {
  buildFrame,
  buildReportFrame,
  concatBytes,
  formatHex,
  FULL_REPORT_2016,
  FULL_REPORT_2025,
  LOGIN_FRAME,
  parseHex,
} from "./test_frames.ts";

const HEARTBEAT = buildFrame(0x07);
const LONG_REPORT = buildReportFrame(`80 0800 ${"2324".repeat(512)} ${"23".repeat(1024)}`);

function runFramer(chunks: Uint8Array[], { giveUp = false } = {}) {
  const framer = createFramer();
  const views: Uint8Array[] = [];
  const discarded: Record<string, number> = {};
  const onFrame = (wire: Uint8Array) => views.push(wire);
  const onDiscard = (reason: string, byteCount: number) => discarded[reason] = (discarded[reason] ?? 0) + byteCount;
  for (const chunk of chunks) framer.push(chunk, onFrame, onDiscard);
  if (giveUp) framer.giveUp(onFrame, onDiscard);
  return { frames: views.map(formatHex), views, discarded, pendingBytes: framer.pendingBytes };
}

function splitStream(stream: Uint8Array, sizes: number[]) {
  const chunks = [];
  for (let offset = 0, chunkIndex = 0; offset < stream.length; chunkIndex++) {
    chunks.push(stream.slice(offset, offset += sizes[chunkIndex % sizes.length]));
  }
  return chunks;
}

Deno.test("frames are delivered when the stream is split at any offset", () => {
  const stream = concatBytes(LOGIN_FRAME, FULL_REPORT_2025, LONG_REPORT, HEARTBEAT);
  const expected = [LOGIN_FRAME, FULL_REPORT_2025, LONG_REPORT, HEARTBEAT].map(formatHex);
  for (let offset = 0; offset <= stream.length; offset++) {
    const { frames, discarded, pendingBytes } = runFramer([stream.subarray(0, offset), stream.subarray(offset)]);
    assert.deepEqual({ frames, discarded, pendingBytes }, { frames: expected, discarded: {}, pendingBytes: 0 });
  }
});

Deno.test("a frame contained in a chunk is a view of it, also after the remainder of a pending frame", () => {
  const second = concatBytes(LOGIN_FRAME.subarray(30), HEARTBEAT, FULL_REPORT_2016);
  const { views } = runFramer([LOGIN_FRAME.subarray(0, 30), second]);
  assert.deepEqual(views.map((view) => view.buffer === second.buffer), [false, true, true]);
});

Deno.test("the caller may reuse its read buffer", () => {
  const framer = createFramer();
  const frames: string[] = [];
  const buffer = LOGIN_FRAME.slice(0, 30);
  framer.push(buffer, assert.fail as never, assert.fail);
  assert.equal(framer.pendingBytes, 30);
  buffer.fill(0);
  framer.push(LOGIN_FRAME.subarray(30), (wire) => frames.push(formatHex(wire)), assert.fail);
  assert.deepEqual(frames, [formatHex(LOGIN_FRAME)]);
});

Deno.test("invalid bytes and a frame with a bad checksum are discarded alone and reported by reason", () => {
  const corrupted = LOGIN_FRAME.with(30, LOGIN_FRAME[30] ^ 1);
  const { frames, discarded } = runFramer([concatBytes(parseHex("474554 23"), HEARTBEAT, corrupted, FULL_REPORT_2016)]);
  assert.deepEqual(frames, [HEARTBEAT, FULL_REPORT_2016].map(formatHex));
  assert.deepEqual(discarded, { junk: 4, bad_checksum: LOGIN_FRAME.length });
});

Deno.test("a false start with a large length does not delay the following frames", () => {
  for (
    const falseStart of [
      FULL_REPORT_2016.slice(0, 40).with(22, 0xff).with(23, 0xf0),
      parseHex("2323 02fe"),
      parseHex("2323"),
    ]
  ) {
    const stream = concatBytes(falseStart, HEARTBEAT, LOGIN_FRAME);
    for (const size of [1, 7, stream.length]) {
      const { frames, pendingBytes } = runFramer(splitStream(stream, [size]));
      assert.deepEqual({ frames, pendingBytes }, { frames: [HEARTBEAT, LOGIN_FRAME].map(formatHex), pendingBytes: 0 });
    }
  }
});

Deno.test("giveUp() delivers the frames that follow a truncated frame", () => {
  const stream = concatBytes(FULL_REPORT_2016.subarray(0, 30), HEARTBEAT);
  assert.equal(runFramer([stream]).pendingBytes, 55);
  const { frames, discarded, pendingBytes } = runFramer([stream], { giveUp: true });
  assert.deepEqual([frames, discarded, pendingBytes], [[formatHex(HEARTBEAT)], { incomplete: 30 }, 0]);
});

Deno.test("a frame embedded in the body of a short frame is treated as data", () => {
  const outer = buildReportFrame(`80 0019 ${formatHex(HEARTBEAT)}`);
  assert.deepEqual(runFramer(splitStream(outer, [1])).frames, [formatHex(outer)]);
});

Deno.test("frames with one undefined header code, a non-ASCII VIN or the largest body are delivered", () => {
  const frames = [
    buildFrame(0x55),
    buildFrame(0x07, "", { flag: 0 }),
    buildFrame(0x07, "", { encryption: 0 }),
    buildFrame(0x07, "", { vin: "\xff".repeat(17) }),
    buildFrame(0xc0, "00".repeat(65531)),
  ];
  assert.deepEqual(runFramer(splitStream(concatBytes(...frames), [1400])).frames, frames.map(formatHex));
});

Deno.test("1 MB of start bytes or false headers produces no frame, and pendingBytes stays bounded", () => {
  const buildFalseHeader = (length: string) => formatHex(HEARTBEAT).slice(0, 44) + length;
  for (const pattern of ["23", "2424", "232302fe", buildFalseHeader("fff0"), buildFalseHeader("03e0")]) {
    const invalidBytes = parseHex(pattern.repeat(2 ** 21 / pattern.length));
    const { frames, pendingBytes } = runFramer(splitStream(invalidBytes, [65536, 1, 1, 13]));
    assert.deepEqual(frames, []);
    assert.ok(pendingBytes <= 65556);
  }
});

const validFrame = fc.constantFrom(HEARTBEAT, LOGIN_FRAME, FULL_REPORT_2016, FULL_REPORT_2025, LONG_REPORT);
const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 3000 })), { minLength: 1 });

Deno.test("the frames of any stream do not depend on chunk sizes, and every byte is delivered or discarded", async () => {
  const segment = fc.oneof(
    validFrame,
    fc.uint8Array({ maxLength: 40 }),
    fc.array(fc.constantFrom(0x23, 0x24, 0xfe, 0, 1, 2), { maxLength: 60 }).map((bytes) => Uint8Array.from(bytes)),
    fc.tuple(validFrame, fc.nat(80)).map(([wire, length]) => wire.slice(0, length)),
    fc.tuple(validFrame, fc.nat(24), fc.nat(255)).map(([wire, offset, byte]) => wire.with(offset, byte)),
  );
  const property = fc.property(fc.array(segment, { maxLength: 12, size: "max" }), sizes, (segments, sizes) => {
    const stream = concatBytes(...segments);
    const [unsplitResult, splitResult] = [runFramer([stream]), runFramer(splitStream(stream, sizes))];
    assert.deepEqual([splitResult.frames, splitResult.pendingBytes], [
      unsplitResult.frames,
      unsplitResult.pendingBytes,
    ]);
    const { views, discarded } = runFramer(splitStream(stream, sizes), { giveUp: true });
    const byteCounts = [...views.map((view) => view.length), ...Object.values(discarded)];
    assert.equal(byteCounts.reduce((sum, count) => sum + count, 0), stream.length);
  });
  await fc.assert(property, { seed: 32960, numRuns: 1000 });
});

Deno.test("no frame is lost when random bytes lie between frames", async () => {
  const property = fc.property(
    fc.array(fc.tuple(fc.uint8Array({ maxLength: 60 }), validFrame)),
    sizes,
    (pairs, sizes) => {
      assert.deepEqual(
        runFramer(splitStream(concatBytes(...pairs.flat()), sizes)).frames,
        pairs.map(([, wire]) => formatHex(wire)),
      );
    },
  );
  await fc.assert(property, { seed: 32960, numRuns: 300 });
});
