import assert from "node:assert/strict";
import { createReassembler, decodeFrame, read, redact } from "./mod.ts";
import {
  buildJt808Frame,
  buildLocationHex,
  formatHex,
  LONG_PHONE,
  parseHex,
  readValidFrame,
  toAsciiHex,
} from "./test_frames.ts";

const SECRET = toAsciiHex("s3~cret");
const REDACTED_SECRET = "00".repeat(7);

Deno.test("a frame without secrets is returned as the same array", () => {
  const framesWithoutSecrets = [
    buildJt808Frame(0x0200, buildLocationHex()),
    buildJt808Frame(0x0f01, SECRET),
    buildJt808Frame(0x8100, "0001 04"),
    buildJt808Frame(0x0104, "0001 00"),
  ];
  for (const wire of framesWithoutSecrets) assert.equal(redact(wire), wire);
});

Deno.test("secret fields are zeroed and the checksum is recomputed", () => {
  const cases: [number, string, string?][] = [
    [0x0102, "*"],
    [0x0102, `07 * ${toAsciiHex("860000000000001")} ${toAsciiHex("v1", 20)}`, LONG_PHONE],
    [0x8100, "0001 00 *"],
    [0x8103, "02 00000012 07 * 00000001 04 0000001e"],
    [0x0104, "0001 01 00000016 07 *"],
    [0x8105, "02 *"],
    [0x0702, `03 ${toAsciiHex("Lee")} * ${"00".repeat(13)} * ${"00".repeat(33)} 00`],
  ];
  for (const [id, body, phone] of cases) {
    const wire = buildJt808Frame(id, body.replaceAll("*", SECRET), { phone });
    const originalHex = formatHex(wire);
    assert.equal(
      formatHex(redact(wire)),
      formatHex(buildJt808Frame(id, body.replaceAll("*", REDACTED_SECRET), { phone })),
    );
    assert.equal(formatHex(wire), originalHex);
  }
});

Deno.test("a fragment is reduced to its header, and still decodes as that fragment", () => {
  const redacted = redact(buildJt808Frame(0x0104, SECRET, { part: [2, 3] }));
  assert.equal(formatHex(redacted), formatHex(buildJt808Frame(0x0104, "", { part: [2, 3] })));
  assert.deepEqual(readValidFrame(redacted).codes, ["fragment"]);
});

Deno.test("an undecodable frame is reduced to its header, and still fails to decode", () => {
  // 01^02 ^ 07 ^ 01 = 05, and 45 with the version flag.
  const cases = [
    [`7e 0102 0007 000000000001 0000 ${toAsciiHex("s3-cret")} ff 7e`, "7e 0102 0007 000000000001 0000 05 7e"],
    [`7e 0102 4007 000000000001 0000 ${toAsciiHex("s3-cret")} ff 7e`, "7e 0102 4007 000000000001 0000 45 7e"],
    [`7e 0102 4007 000000000001 0000 ${toAsciiHex("s3-c")} 7e`, "7e 0102 4007 000000000001 0000 45 7e"],
    [`7e 0102 0007 000000000001 0000 ${SECRET} 7e`, "7e 0102 0007 000000000001 0000 05 7e"],
  ];
  for (const [wire, redacted] of cases) {
    assert.equal(formatHex(redact(parseHex(wire))), formatHex(parseHex(redacted)));
    assert.equal(read(parseHex(redacted)).ok, false);
  }
  const malformed = redact(buildJt808Frame(0x0102, `20 ${SECRET}`, { phone: LONG_PHONE }));
  assert.deepEqual([malformed.length, read(malformed).ok], [20, false]);
});

Deno.test("the unread bytes of a parameter list are zeroed", () => {
  assert.ok(
    !formatHex(redact(buildJt808Frame(0x0104, `0001 01 00000012 09 ${toAsciiHex("s3-cret")}`)))?.includes(
      toAsciiHex("s3-cret"),
    ),
  );
});

Deno.test("the secrets of a joined message are zeroed", () => {
  const reassembler = createReassembler();
  const parameter = `0000f001 c8 ${"41".repeat(200)}`;
  const [, joined] = [`0001 07 ${parameter.repeat(4)}`, `${parameter.repeat(2)} 00000012 07 ${SECRET}`].map(
    (body, i) => {
      const frame = decodeFrame(buildJt808Frame(0x0104, body, { serial: i, part: [i + 1, 2] }));
      return frame.kind === "fragment" ? reassembler.add(frame, 0) : undefined;
    },
  );
  const { parameters } = readValidFrame(redact(joined!, { joined: true }), { joined: true }).body;
  assert.deepEqual([parameters.length, parameters[6].value], [7, { text: "", hex: REDACTED_SECRET }]);
});
