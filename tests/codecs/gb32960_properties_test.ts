import assert from "node:assert/strict";
import * as fc from "fast-check";
import { encodeFrame, explainFrame, profiles, read, redact, refusalTo, replyTo } from "../../codecs/gb32960/mod.ts";
import * as T from "../../codecs/gb32960/test_frames.ts";
import { assertTelemetryKeysDeclared } from "../support/telemetry.ts";

const PROPERTY_OPTIONS = { seed: 32960, numRuns: 3000 };

const BODIES: [command: number, hex: string][] = [
  [0x01, T.formatHex(T.LOGIN_FRAME.subarray(24, -1))],
  [0x02, T.TIME_HEX + Object.values(T.UNITS_2016).join("")],
  [0x03, T.TIME_HEX + Object.values(T.UNITS_2025).join("")],
  [0x03, `${T.TIME_HEX} 81 01 0f 02 65 03 001e 04 2788`],
  [0x05, T.PLATFORM_LOGIN_BODY],
  [0x09, T.ACTIVATION_BODY],
  [0x0b, T.KEY_EXCHANGE_BODY],
  [0x80, `${T.TIME_HEX} 02 01 09`],
  [0x81, `${T.TIME_HEX} 03 04 02 05 6162 09 1e`],
  [0x82, T.UPGRADE_BODY],
];

const byte = fc.oneof(fc.constantFrom(0, 1, 0xfe, 0xff), fc.nat(255));
const profile = fc.constantFrom(...Object.values(profiles));
const header = fc.record({
  edition: fc.constantFrom("2016", "2025"),
  flag: fc.constantFrom(0xfe, 0xfe, 0xfe, 1, 0),
  encryption: fc.constantFrom(1, 1, 1, 1, 3, 0xff),
});

/** Valid frames with corrupted bodies. With a wrong checksum, the body decoders would not run. */
const mutatedFrame = fc.tuple(fc.constantFrom(...BODIES), fc.array(fc.tuple(fc.nat(), byte)), fc.nat(400), header)
  .map(([[command, hex], edits, length, header]) => {
    const body = T.parseHex(hex);
    for (const [index, value] of edits) body[index % body.length] = value;
    return T.buildFrame(command, T.formatHex(body.subarray(0, length)), header);
  });

const randomFrame = fc.tuple(fc.oneof(fc.nat(12), byte), fc.uint8Array({ maxLength: 80, size: "max" }), header)
  .map(([command, body, header]) => T.buildFrame(command, T.formatHex(body), header));

Deno.test("any decodable GB/T 32960 body has only declared telemetry keys and encodes to the same bytes", async () => {
  const property = fc.property(fc.oneof(mutatedFrame, mutatedFrame, randomFrame), profile, (wire, profile) => {
    const result = read(wire, { profile });
    assert.deepEqual(explainFrame(wire, { profile }).error, result.ok ? undefined : result.error);
    if (!result.ok) return;
    assertTelemetryKeysDeclared(result.reports);
    // The encoder writes the actual element count, not the higher count that was received.
    if (result.warnings.some(({ code }) => code === "short_list")) return;
    assert.deepEqual(encodeFrame(T.toPlainJson(result.parsed), { profile }), { ok: true, bytes: wire });
  });
  await fc.assert(property, PROPERTY_OPTIONS);
});

Deno.test("every GB/T 32960 reply and redacted frame is a valid frame, and a reply gets no reply", async () => {
  const property = fc.property(fc.oneof(mutatedFrame, randomFrame), profile, (wire, profile) => {
    const replies = [replyTo(wire, 1.8e12, profile), refusalTo(wire, 1.8e12, "unknownVin", profile)];
    for (const output of [redact(wire), ...replies].filter((output) => output !== undefined)) {
      const header = { edition: wire[0] === 0x23 ? "2016" : "2025", flag: output[3], encryption: output[21] };
      assert.deepEqual(output, T.buildFrame(output[2], T.formatHex(output.subarray(24, -1)), header));
    }
    for (const reply of replies) assert.equal(reply && replyTo(reply, 0, profile), undefined);
  });
  await fc.assert(property, { ...PROPERTY_OPTIONS, numRuns: 1000 });
});

Deno.test("truncated and random bytes return a GB/T 32960 error and never throw", async () => {
  const truncatedFrame = fc.tuple(mutatedFrame, fc.nat()).map(([wire, length]) => wire.slice(0, length % wire.length));
  const property = fc.property(fc.oneof(truncatedFrame, fc.uint8Array()), (bytes) => {
    assert.equal(read(bytes).ok, false);
    assert.ok(explainFrame(bytes).error);
    assert.ok(redact(bytes).length <= bytes.length);
  });
  await fc.assert(property, { ...PROPERTY_OPTIONS, numRuns: 1000 });
});
