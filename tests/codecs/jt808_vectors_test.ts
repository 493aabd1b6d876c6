// Frames from other projects, with independently computed values. We may not copy them, so they are not checked in.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import {
  createFramer,
  createReassembler,
  decodeFrame,
  encodeFrame,
  explainFrame,
  read,
} from "../../codecs/jt808/mod.ts";
import { extractActualValues } from "../support/jt808_vector_keys.ts";
import { assertTelemetryKeysDeclared } from "../support/telemetry.ts";

const VECTORS_FILE = new URL("../../../shared/vectors/jt808.jsonl", import.meta.url);
const ignore = !existsSync(VECTORS_FILE);
const vectors = ignore ? [] : Deno.readTextFileSync(VECTORS_FILE).trim().split("\n").map((line) => JSON.parse(line));

type Vector = typeof vectors[number];

/** Reports every vector that fails, not only the first. */
function testEveryVector(name: string, check: (vector: Vector, wire: Uint8Array) => void) {
  Deno.test({ name, ignore }, () => {
    assert.ok(vectors.length > 0);
    const failures = vectors.flatMap((vector) => {
      try {
        check(vector, Uint8Array.fromHex(vector.hex));
        return [];
      } catch (error) {
        return `${vector.id}: ${error}`;
      }
    });
    assert.ok(failures.length === 0, failures.join("\n"));
  });
}

function joinFragmentGroup(group: string): Uint8Array {
  const reassembler = createReassembler();
  const results = vectors.filter((vector) => vector.group === group).map(({ hex }) => {
    const frame = decodeFrame(Uint8Array.fromHex(hex));
    assert.ok(frame.kind === "fragment");
    return reassembler.add(frame, 0);
  });
  return results.at(-1)!;
}

testEveryVector("every JT/T 808 vector has its id, edition, phone and serial", (vector, wire) => {
  const result = read(wire);
  assert.ok(result.ok);
  assert.deepEqual(
    [result.messageId, result.edition, result.device, decodeFrame(wire).header?.serial],
    [vector.message_id, vector.version, vector.phone, vector.serial],
  );
  assertTelemetryKeysDeclared(result.reports);
});

testEveryVector("every JT/T 808 vector decodes to its expected values", (vector, wire) => {
  const { reassembled, ...expected } = vector.expect;
  assert.deepEqual(extractActualValues(wire, expected), expected);
  if (reassembled) {
    assert.deepEqual(extractActualValues(joinFragmentGroup(vector.group), reassembled, true), reassembled);
  }
});

testEveryVector("every conforming JT/T 808 vector encodes from its JSON to the same bytes", (vector, wire) => {
  const encoded = encodeFrame(JSON.parse(JSON.stringify(read(wire).parsed)));
  assert.ok(encoded.ok);
  if (vector.nonconforming) assert.deepEqual(read(encoded.bytes).parsed, read(wire).parsed);
  else assert.equal(encoded.bytes.toHex(), wire.toHex());
});

testEveryVector("every JT/T 808 vector is one frame, and its explanation shows each byte once", (_, wire) => {
  const frames: string[] = [];
  createFramer().push(wire, (frame) => frames.push(frame.toHex()), assert.fail);
  assert.deepEqual(frames, [wire.toHex()]);
  assert.equal(explainFrame(wire).rows.map((row) => row.hex).join(""), wire.toHex());
});

Deno.test("extractActualValues() throws for an unknown vector key", () => {
  const heartbeat = Uint8Array.fromHex("7e000200000000000000010001027e");
  assert.throws(() => extractActualValues(heartbeat, { battery_level: 1 }), /No field for the key battery_level/);
});
