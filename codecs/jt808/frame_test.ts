import assert from "node:assert/strict";
import { UnescapeBuffer } from "./escaping.ts";
import { decodeFrameWithBuffer } from "./frame.ts";
import {
  decodeFrame,
  encodeFragments,
  encodeFrame,
  explainFrame,
  messageById,
  peekPhone,
  read,
  redact,
} from "./mod.ts";
import {
  buildItemHex,
  buildJt808Frame,
  buildLocationHex,
  formatHex,
  LONG_PHONE,
  parseHex,
  readValidFrame,
  toAsciiHex,
} from "./test_frames.ts";

function getFaultSummary(wire: Uint8Array) {
  const frame = decodeFrame(wire);
  assert.ok(!frame.ok);
  return [frame.kind, frame.error.code, frame.error.path, frame.error.offset];
}

Deno.test("a short header reads as 2013, with an escaped serial and checksum", () => {
  // 00^02 ^ 01 ^ 7D^00 = 7E.
  const { edition, parsed } = readValidFrame(parseHex("7e 0002 0000 000000000001 7d0100 7d02 7e"));
  assert.equal(edition, "2013");
  assert.deepEqual(parsed, {
    edition: "2013",
    header: {
      messageId: 2,
      properties: { bodyLength: 0, encryption: 0, split: false, versioned: false },
      phone: "000000000001",
      serial: 0x7d00,
    },
    name: "heartbeat",
    body: {},
  });
});

Deno.test("a long header reads as 2019, and keeps all 20 digits", () => {
  const { edition, device, parsed } = readValidFrame(buildJt808Frame(0x0002, "", { phone: "98765432109876543211" }));
  assert.deepEqual([edition, device, parsed.header.protocolVersion], ["2019", "98765432109876543211", 1]);
});

Deno.test("peekPhone() ignores a wrong checksum, and returns undefined for a wrong length", () => {
  const frames = ["7e 0002 0000 013912345678 0001 00 7e", "7e 0002 0001 013912345678 0001 00 7e", "7e 7e"];
  assert.deepEqual(frames.map(parseHex).map(peekPhone), ["013912345678", undefined, undefined]);
  assert.equal(peekPhone(buildJt808Frame(0x0002, "", { phone: LONG_PHONE })), LONG_PHONE);
});

Deno.test("decodeFrameWithBuffer() leaves the bytes in the caller's buffer, which other calls do not modify", () => {
  const unescaped = new UnescapeBuffer();
  const frame = decodeFrameWithBuffer(unescaped, buildJt808Frame(0x0102, "417e42"));
  assert.ok(frame.kind === "message");
  const otherWire = buildJt808Frame(0x0102, "434445");
  for (const processFrame of [decodeFrame, read, explainFrame, peekPhone, redact]) processFrame(otherWire);
  const [{ start, end }] = frame.message.secrets;
  assert.equal(unescaped.bytes.subarray(start, end).toHex(), "417e42");
});

Deno.test("escape sequences are decoded in a single pass", () => {
  assert.equal(readValidFrame(buildJt808Frame(0x0900, "41 7d02 7e01")).body.data, "7d027e01");
});

Deno.test("the 2011 edition is detected from the bodies of four messages", () => {
  const readEdition = (id: number, body: string) => readValidFrame(buildJt808Frame(id, body)).edition;
  const buildRegisterBody = (modelBytes: number, plate: string) =>
    `001f 0073 ${toAsciiHex("MAKER")} ${toAsciiHex("M", modelBytes)} ${toAsciiHex("T000001")} 02 ${toAsciiHex(plate)}`;
  assert.equal(readEdition(0x0100, buildRegisterBody(8, "A1234567890")), "2011");
  assert.equal(readEdition(0x0100, buildRegisterBody(20, "")), "2013");
  assert.equal(readEdition(0x0702, `03 ${toAsciiHex("Lee")} ${toAsciiHex("1", 20)} ${toAsciiHex("2", 40)} 00`), "2011");
  assert.equal(readEdition(0x0702, "02 250219204100"), "2013");
  assert.equal(readEdition(0x0802, `0001 0001 00 01 00 ${buildLocationHex()}`), "2011");
  assert.equal(readEdition(0x0802, `0001 0001 00000009 00 01 00 ${buildLocationHex()}`), "2013");
  assert.equal(readEdition(0x0801, `00000009 00 00 00 01 ffd8ffe0 ${"aa".repeat(40)}`), "2011");
  assert.equal(
    readEdition(0x0801, `00000009 00 00 00 01 ${buildLocationHex({ time: "000000000000" })} ffd8ffe0`),
    "2013",
  );
});

Deno.test("an unknown id, an encrypted body and a fragment are kept as raw bytes", () => {
  const opaqueFrames = [
    buildJt808Frame(0x0f01, "7e01"),
    parseHex("7e 0200 0402 000000000001 0000 7d02 01 7a 7e"),
    buildJt808Frame(0x0200, "7e01", { part: [1, 2] }),
  ];
  const frames = opaqueFrames.map((wire) => decodeFrame(wire));
  assert.deepEqual(frames.map((frame) => [frame.kind, "body" in frame && frame.body.toHex()]), [
    ["unknown", "7e01"],
    ["encrypted", "7e01"],
    ["fragment", "7e01"],
  ]);
  assert.deepEqual(opaqueFrames.map((wire) => readValidFrame(wire).codes), [["unknown_message"], ["encrypted"], [
    "fragment",
  ]]);
  for (const wire of opaqueFrames) {
    assert.deepEqual(encodeFrame(readValidFrame(wire).parsed), { ok: true, bytes: new Uint8Array(wire) });
  }
});

Deno.test("fragment 1 of 1 is a complete message, and a fragment number outside the total is rejected", () => {
  assert.equal(readValidFrame(buildJt808Frame(0x0200, buildLocationHex(), { part: [1, 1] })).reports.length, 1);
  for (const number of [0, 3]) {
    const wire = buildJt808Frame(0x0200, "00", { part: [number, 2] });
    assert.deepEqual(getFaultSummary(wire), ["broken", "bad_fragment", "header.packetNumber", 15]);
  }
});

Deno.test("a malformed body keeps its header, and the error offset includes escape sequences", () => {
  const wire = buildJt808Frame(0x0200, "00000000 00000003 01dc", { serial: 0x7e7e });
  assert.deepEqual(getFaultSummary(wire), ["malformed", "truncated", "body.latitude", 23]);
  assert.equal(decodeFrame(wire).header?.serial, 0x7e7e);
  assert.deepEqual([read(wire).messageId, read(wire).device], ["0x0200", "013912345678"]);
});

Deno.test("an invalid frame returns an error code, path and offset", () => {
  const faults = [
    "0002 0000 000000000001 0000 03 7e",
    "7e 0002 0000 000000000001 0000 03",
    "7e 0002 7e",
    "7e 0002 0001 000000000001 0000 02 7e",
    "7e 0002 0000 000000000001 0000 04 7e",
  ].map((text) => getFaultSummary(parseHex(text)).slice(1));
  assert.deepEqual(faults, [
    ["bad_frame", "", 0],
    ["truncated", "", 14],
    ["truncated", "", 3],
    ["bad_length", "header.properties.bodyLength", 3],
    ["bad_checksum", "checksum", 13],
  ]);
});

const HEADER = { messageId: 0x8300, phone: "13912345678", serial: 7 };

Deno.test("encodeFrame() requires only the id or name, phone, serial and body", () => {
  const body = { flags: ["show"], text: "沪~" };
  const expected = formatHex(buildJt808Frame(0x8300, "04 bba6 7e", { serial: 7 }));
  for (
    const parsed of [
      { header: HEADER, body },
      { header: { ...HEADER, messageId: "0x8300" }, body },
      { header: { phone: HEADER.phone, serial: 7 }, name: messageById(0x8300)?.name, body },
    ]
  ) {
    const encoded = encodeFrame(parsed);
    assert.equal(encoded.ok && formatHex(encoded.bytes), expected);
  }
  const long = encodeFrame({ edition: "2019", header: { ...HEADER, messageId: 0x8201 } });
  assert.equal(
    long.ok && formatHex(long.bytes),
    formatHex(buildJt808Frame(0x8201, "", { serial: 7, phone: LONG_PHONE })),
  );
});

Deno.test("encodeFrame() rejects an invalid value with its path", () => {
  const body = { flags: [], text: "" };
  const errorPaths = [
    null,
    { header: HEADER, boddy: body },
    { header: HEADER, body, edition: 2013 },
    { header: HEADER, body, name: "heartbeat" },
    { header: { ...HEADER, messageId: 0x8f00 }, body },
    { header: { ...HEADER, serial: 65536 }, body },
    { header: { ...HEADER, phone: "1".repeat(13) }, body },
    { header: HEADER, body: { ...body, flags: ["show", "shout"] } },
    { header: HEADER, body: { ...body, text: "a".repeat(1023) } },
    { header: HEADER, bodyHex: "0" },
  ].map((parsed) => encodeFrame(parsed)).map((encoded) => !encoded.ok && encoded.error.path);
  assert.deepEqual(errorPaths, [
    "",
    "boddy",
    "edition",
    "name",
    "header.messageId",
    "header.serial",
    "header.phone",
    "body.flags[1]",
    "body",
    "bodyHex",
  ]);
});

Deno.test("encodeFragments() splits a long body, with serials that wrap", () => {
  const data = "ab".repeat(1022) + "cd".repeat(1023) + "ef".repeat(5000 - 2045);
  const encoded = encodeFragments({
    header: { ...HEADER, messageId: 0x8900, serial: 65535 },
    body: { type: 0xf0, data },
  });
  assert.ok(encoded.ok);
  assert.deepEqual(encoded.frames.slice(0, 2).map(formatHex), [
    formatHex(buildJt808Frame(0x8900, "f0" + "ab".repeat(1022), { serial: 65535, part: [1, 5] })),
    formatHex(buildJt808Frame(0x8900, "cd".repeat(1023), { serial: 0, part: [2, 5] })),
  ]);
  assert.equal(
    formatHex(encoded.frames[4]),
    formatHex(buildJt808Frame(0x8900, "ef".repeat(909), { serial: 3, part: [5, 5] })),
  );
});

const summarizeRows = (wire: Uint8Array) =>
  explainFrame(wire).rows.map(({ offset, hex, path }) => `${offset} ${hex} ${path}`);

Deno.test("explainFrame() returns offsets and bytes as received", () => {
  const wire = buildJt808Frame(0x0200, buildLocationHex() + buildItemHex(0x01, "0000007d"), { serial: 0x7e });
  const { rows, error } = explainFrame(wire);
  assert.equal(error, undefined);
  assert.deepEqual(summarizeRows(wire).slice(4, 6), ["11 007d02 header.serial", "14 00000000 body.alarms"]);
  const { offset, hex, original, value, unit } = rows.at(-3)!;
  assert.deepEqual([offset, hex, original, value, unit], [44, "0000007d01", "里程", 12.5, "km"]);
  assert.deepEqual(rows.slice(-2).map((row) => [row.offset, row.path]), [[49, "checksum"], [50, "end"]]);
});

Deno.test("explainFrame() explains an invalid frame up to the error", () => {
  const wire = buildJt808Frame(0x0200, buildLocationHex());
  assert.equal(summarizeRows(wire.subarray(0, 27)).at(-1), "21 01dc89d0 body.latitude");
  assert.equal(explainFrame(wire.subarray(0, 27)).error?.code, "truncated");
  wire[wire.length - 2] ^= 1;
  assert.equal(summarizeRows(wire).at(-3), "35 250219204100 body.time");
  assert.equal(explainFrame(wire).error?.code, "bad_checksum");
});
