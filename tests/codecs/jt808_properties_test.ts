import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as jt from "../../codecs/jt808/mod.ts";
import {
  ALARM_MARK_HEX,
  ALARM_SITUATION_HEX,
  buildBatchRecordHex,
  buildItemHex,
  buildJt808Frame,
  buildLocationHex,
  LONG_PHONE,
  readLocationReport,
  toAsciiHex,
} from "../../codecs/jt808/test_frames.ts";
import { assertTelemetryKeysDeclared } from "../support/telemetry.ts";
import { PHONE } from "../support/wire.ts";

const PROPERTY_OPTIONS = { seed: 808, numRuns: 1500 };
const createHexArbitrary = (maxLength: number) =>
  fc.uint8Array({ maxLength, size: "max" }).map((bytes) => bytes.toHex());
const profile = fc.constantFrom(...Object.values(jt.profiles), { ...jt.profiles.standard, lenientChecksum: true });
const phone = fc.constantFrom(PHONE, LONG_PHONE);
const ids = Object.values(jt.messages).flatMap(({ id }) => id ?? []);

const SAFETY_ITEMS_HEX =
  buildItemHex(0x64, `0000002a 01 01 02 32 0c 00 00 00 ${ALARM_SITUATION_HEX} ${ALARM_MARK_HEX}`) +
  buildItemHex(0x66, `00000001 00 ${ALARM_SITUATION_HEX} ${ALARM_MARK_HEX} 01 02 0004 01f4 0029 0050`);
const SAMPLES: [number, string][] = [
  [0x0200, buildLocationHex() + "0104 00013d35 1404 00000021 1504 00000005" + SAFETY_ITEMS_HEX],
  [0x0704, `0002 01 ${buildBatchRecordHex(buildLocationHex() + "3101 09")} ${buildBatchRecordHex(buildLocationHex())}`],
  [0x0104, "0001 02 00000012 02 4142 00000001 04 0000001e"],
  [0x0802, `0001 0001 00000005 000100 ${buildLocationHex()}`],
];

function createMutationArbitrary(bytes: Uint8Array): fc.Arbitrary<Uint8Array> {
  const edits = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 4 });
  return fc.tuple(edits, fc.option(fc.nat(bytes.length), { freq: 2 })).map(([edits, truncatedLength]) => {
    const copy = Uint8Array.from(bytes);
    for (const [index, byte] of edits) copy[index] = byte;
    return copy.subarray(0, truncatedLength ?? bytes.length);
  });
}

/** Frames with a valid length and checksum, so that the corruption reaches the body decoder. */
const validFrame = fc.tuple(
  fc.oneof(
    fc.tuple(fc.constantFrom(...ids), createHexArbitrary(120)),
    ...SAMPLES.map(([id, body]) =>
      fc.tuple(
        fc.constant(id),
        createMutationArbitrary(Uint8Array.fromHex(body.replaceAll(" ", ""))).map((bytes) => bytes.toHex()),
      )
    ),
  ),
  phone,
).map(([[id, body], phone]) => buildJt808Frame(id, body, { phone }));

Deno.test("JT/T 808: mutated, truncated and random bytes never throw", async () => {
  const anyBytes = fc.oneof(
    validFrame,
    validFrame.chain(createMutationArbitrary),
    fc.uint8Array({ maxLength: 60, size: "max" }),
  );
  await fc.assert(
    fc.property(anyBytes, profile, fc.boolean(), (wire, profile, joined) => {
      const options = { profile, joined };
      const result = jt.read(wire, options);
      if (result.ok) assertTelemetryKeysDeclared(result.reports);
      else assert.ok(result.error.offset <= wire.length);
      jt.standardReply(jt.decodeFrame(wire, options), 0, 1_740_000_000_000, profile);
      jt.read(jt.redact(wire, options), options);
      for (const { offset, hex } of jt.explainFrame(wire, options).rows) {
        assert.equal(wire.subarray(offset, offset + hex.length / 2).toHex(), hex);
      }
    }),
    PROPERTY_OPTIONS,
  );
});

Deno.test("JT/T 808: the JSON of any valid frame encodes to a frame that decodes to the same JSON", async () => {
  await fc.assert(
    fc.property(validFrame, profile, (wire, profile) => {
      const json = JSON.stringify(jt.read(wire, { profile }).parsed);
      const encoded = jt.encodeFrame(JSON.parse(json), { profile });
      // The only standard limit that such short bodies can exceed. Encoders enforce it, and decoders do not.
      fc.pre(encoded.ok || encoded.error.path !== "body.number" || !encoded.error.message.endsWith("at most 20 fit"));
      assert.ok(encoded.ok, encoded.ok ? "" : `${encoded.error.path}: ${encoded.error.message}`);
      assert.equal(JSON.stringify(jt.read(encoded.bytes, { profile }).parsed), json);
    }),
    PROPERTY_OPTIONS,
  );
});

Deno.test("JT/T 808: a position decodes regardless of the bytes after it", async () => {
  const anyItem = fc.tuple(fc.nat(255), createHexArbitrary(50)).map(([id, value]) => buildItemHex(id, value));
  const tail = fc.array(fc.oneof(anyItem, createHexArbitrary(10)), { maxLength: 8 }).map((parts) => parts.join(""));
  await fc.assert(
    fc.property(tail, profile, (tail, profile) => {
      const { fields } = readLocationReport(buildLocationHex() + tail, { profile });
      assert.deepEqual([fields.latitude, fields.longitude, fields.speed_kmh], [31.230416, 121.473701, 62.3]);
    }),
    PROPERTY_OPTIONS,
  );
});

Deno.test("JT/T 808: an auth code is redacted under any corruption that preserves the message id", async () => {
  const code = toAsciiHex("SECRETCODE");
  const frames = [
    buildJt808Frame(0x0102, code),
    buildJt808Frame(0x0102, `0a ${code} ${"31".repeat(35)}`, { phone: LONG_PHONE }),
  ];
  await fc.assert(
    fc.property(fc.constantFrom(...frames).chain(createMutationArbitrary), (wire) => {
      fc.pre(wire[1] === 0x01 && wire[2] === 0x02);
      assert.ok(!jt.redact(wire).toHex().includes(code.slice(0, 6)));
    }),
    PROPERTY_OPTIONS,
  );
});

Deno.test("JT/T 808: fragments in any order reassemble to the original message", async () => {
  const splitArbitrary = fc.tuple(
    createHexArbitrary(3000),
    fc.integer({ min: 20, max: 1023 }),
    fc.nat(0xffff),
    fc.array(fc.nat(), { minLength: 1 }),
  );
  await fc.assert(
    fc.property(splitArbitrary, ([data, fragmentBytes, serial, order]) => {
      fc.pre(data.length / 2 >= fragmentBytes);
      const parsed = { header: { messageId: 0x0900, phone: PHONE, serial }, body: { type: 0xf0, data } };
      const encoded = jt.encodeFragments(parsed, { fragmentBytes });
      assert.ok(encoded.ok);
      const reassembler = jt.createReassembler();
      let joined;
      while (encoded.frames.length > 0) {
        const frame = jt.decodeFrame(
          encoded.frames.splice(order[encoded.frames.length % order.length] % encoded.frames.length, 1)[0],
        );
        assert.ok(frame.kind === "fragment" && joined === undefined);
        joined = reassembler.add(frame, 0);
      }
      const joinedFrame = jt.decodeFrame(joined!, { joined: true });
      assert.ok(joinedFrame.kind === "message");
      assert.deepEqual([joinedFrame.header.serial, joinedFrame.message.value], [serial, parsed.body]);
    }),
    { ...PROPERTY_OPTIONS, numRuns: 60 },
  );
});
