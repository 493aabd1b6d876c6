import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { UploadStreamParser } from "./stream_parser.ts";

const FRAME = "7e000200000139123456780001313063647e";
/** Chunk data that contains the bytes of a frame and of a chunk header. */
const DATA = `7e7e${FRAME}303163647d`;
const buildChunkHeadHex = (nameHex) => `30316364${nameHex}0000007e${(DATA.length / 2).toString(16).padStart(8, "0")}`;
const HEAD = buildChunkHeadHex("7e61".padEnd(100, "0"));

function parseStream(reads, hasLengthPrefixedNames = false) {
  const events = [];
  const parser = new UploadStreamParser({
    onFrame: (wire) => events.push(wire.toHex()),
    onChunkHead: ({ name, offset }) => events.push(`${name}@${offset}:`),
    onChunkData: (bytes) => events.push(events.pop() + bytes.toHex()),
    onStreamError: (reason) => events.push(reason),
  });
  parser.hasLengthPrefixedNames = hasLengthPrefixedNames;
  for (const read of reads) parser.push(read);
  assert.equal(parser.pendingBytes, 0);
  return events;
}

Deno.test("the parser emits the same frames and chunks wherever the stream is split", () => {
  for (const [chunkHead, hasLengthPrefixedNames] of [[HEAD, false], [buildChunkHeadHex("027e61"), true]]) {
    const stream = Buffer.from(`${FRAME}${chunkHead}${DATA}7e${chunkHead}${DATA}7e${FRAME}${FRAME}`, "hex");
    const expected = [FRAME, `~a@126:${DATA}`, `~a@126:${DATA}`, FRAME, FRAME];
    assert.deepEqual(parseStream([...stream].map((byte) => Uint8Array.of(byte)), hasLengthPrefixedNames), expected);
    for (let splitOffset = 0; splitOffset <= stream.length; splitOffset++) {
      assert.deepEqual(
        parseStream([stream.subarray(0, splitOffset), stream.subarray(splitOffset)], hasLengthPrefixedNames),
        expected,
      );
    }
  }
});

Deno.test("the parser stops at the first invalid byte or oversized frame", () => {
  const parseAfterFrame = (hex) => parseStream([FRAME + hex, FRAME].map((read) => Buffer.from(read, "hex")));
  assert.deepEqual(parseAfterFrame("ff"), [FRAME, "junk"]);
  assert.deepEqual(parseAfterFrame(`30316365${HEAD.slice(8)}`), [FRAME, "junk"]);
  assert.deepEqual(parseAfterFrame("7e".padEnd(6000, "1")), [FRAME, "oversize"]);
});
