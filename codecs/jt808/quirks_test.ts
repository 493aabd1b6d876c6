// Nonstandard behaviour of real terminals. Session and auth code quirks are tested with the gateway.
import assert from "node:assert/strict";
import { textOf } from "../runtime/mod.ts";
import * as jt from "./mod.ts";
import * as f from "./test_frames.ts";

const {
  toAsciiHex,
  parseHex,
  formatHex,
  buildItemHex,
  buildJt808Frame,
  buildLocationHex,
  readValidFrame,
  buildBatchRecordHex,
  readLocationReport,
} = f;
const HEARTBEAT = buildJt808Frame(0x0002);
const getReplyHex = (wire: Uint8Array) => formatHex(jt.standardReply(jt.decodeFrame(wire), 0, 0));
const buildAcknowledgement = (id: string, serial = "0000") => formatHex(buildJt808Frame(0x8001, `${serial} ${id} 00`));
const readItems = (items: string, profile?: jt.Profile) =>
  readValidFrame(buildJt808Frame(0x0200, buildLocationHex() + items), { profile }).body.items;

function getFrameKinds(...chunks: Uint8Array[]) {
  const framer = jt.createFramer();
  const kinds: string[] = [];
  for (const chunk of chunks) {
    framer.push(chunk, (wire) => kinds.push(jt.decodeFrame(wire).kind), (reason) => kinds.push(reason));
  }
  return kinds;
}

function buildFragment(id: number, body: string, serial: number, part: [number, number]) {
  const frame = jt.decodeFrame(buildJt808Frame(id, body, { serial, part }));
  assert.ok(frame.kind === "fragment");
  return frame;
}

Deno.test("quirk: a short header with the version flag is decoded and acknowledged as 2013", () => {
  const wire = parseHex("7e 0002 4000 000000000001 0007 44 7e");
  assert.deepEqual([readValidFrame(wire).edition, readValidFrame(wire).codes], ["2013", ["false_version_flag"]]);
  assert.equal(getReplyHex(wire), formatHex(buildJt808Frame(0x8001, "0007 0002 00", { phone: "000000000001" })));
});

Deno.test("quirk: a checksum of 7D is accepted with or without escaping", () => {
  for (const checksum of ["7d", "7d01"]) {
    assert.equal(readValidFrame(parseHex(`7e 0002 0000 000000000000 007f ${checksum} 7e`)).parsed.header.serial, 0x7f);
  }
});

Deno.test("quirk: a 7D followed by neither 01 nor 02 is literal, and the checksum still applies", () => {
  assert.equal(readValidFrame(parseHex("7e 0002 0000 000000000000 7d03 7c 7e")).parsed.header.serial, 0x7d03);
  assert.equal(jt.decodeFrame(parseHex("7e 0002 0000 000000000000 7d03 7f 7e")).ok, false);
});

Deno.test("quirk: an unescaped 7E in a body invalidates only that frame", () => {
  const wire = buildJt808Frame(0x0200, buildLocationHex() + buildItemHex(0xe1, "00".repeat(20)));
  wire[40] = 0x7e;
  assert.deepEqual(getFrameKinds(wire, HEARTBEAT), ["broken", "broken", "message"]);
});

Deno.test("quirk: bytes before the first 7E are discarded", () => {
  assert.deepEqual(getFrameKinds(parseHex(toAsciiHex("AT+CIPSEND=15\r\nOK\r\n")), HEARTBEAT), ["junk", "message"]);
});

Deno.test("quirk: a frame with a wrong checksum is rejected, unless the profile sets lenientChecksum", () => {
  const wire = parseHex("7e 0002 0000 000000000001 0007 00 7e");
  assert.equal(jt.decodeFrame(wire).kind, "broken");
  assert.deepEqual(readValidFrame(wire, { profile: { ...jt.profiles.standard, lenientChecksum: true } }).codes, [
    "bad_checksum",
  ]);
});

const decodeRegistration = (maker: string, model: string, id: string, plate: string) => {
  const frame = jt.decodeFrame(buildJt808Frame(0x0100, `001f 0073 ${maker} ${model} ${id} 02 ${plate}`));
  assert.ok(frame.kind === "message" && frame.message.name === "register");
  return frame.message.value;
};

Deno.test("quirk: NUL bytes and spaces are trimmed at both ends, and the digit 0 is not", () => {
  const { maker, model, terminalId } = decodeRegistration(
    toAsciiHex(" AB  "),
    "00".repeat(18) + toAsciiHex("M1"),
    toAsciiHex("00120", 7),
    "",
  );
  assert.deepEqual([maker, model, terminalId].map(textOf), ["AB", "M1", "00120"]);
});

Deno.test("quirk: an empty auth code is never sent", () => {
  const { header } = jt.decodeFrame(HEARTBEAT);
  assert.throws(() => jt.registerReply(header!, { result: "success", authCode: "" }, 0), /must not be empty/);
});

Deno.test("quirk: negative coordinates are negated once, with or without the hemisphere bits", () => {
  const negative = "fe237630 f8c2755b";
  for (const [status, position] of [["00000003", negative], ["0000000f", negative], ["0000000f", undefined]]) {
    const { fields } = readLocationReport(buildLocationHex({ status, position }));
    assert.deepEqual([fields.latitude, fields.longitude], [-31.230416, -121.473701]);
  }
});

Deno.test("quirk: a report with an invalid date is acknowledged and has no deviceTimeMs", () => {
  for (const time of ["000000000000", "250230120000", "25021920410a", "ffffffffffff"]) {
    const { deviceTimeMs, fields } = readLocationReport(buildLocationHex({ time }));
    assert.deepEqual([deviceTimeMs, fields.latitude], [undefined, 31.230416]);
    assert.equal(getReplyHex(buildJt808Frame(0x0200, buildLocationHex({ time }))), buildAcknowledgement("0200"));
  }
});

Deno.test("quirk: a standard item with an unexpected length is kept as raw bytes", () => {
  const mismatchedItems: [number, number][] = [[0x05, 40], [0x17, 1], [0x18, 4], [0x2b, 8], [0x01, 0], [0x64, 3]];
  const items = readItems(
    mismatchedItems.map(([id, size]) => buildItemHex(id, "01".repeat(size))).join("") + "3101 09",
  );
  assert.deepEqual(items, [
    ...mismatchedItems.map(([id, size]) => ({ id, name: "unknown", value: "01".repeat(size) })),
    { id: 0x31, name: "satellites", value: 9 },
  ]);
});

Deno.test("quirk: a duplicate item appears twice in parsed, and telemetry uses the first", () => {
  const items = "0104 0000000a 0104 00000014";
  assert.deepEqual([readItems(items).length, readLocationReport(buildLocationHex() + items).fields.total_mileage_km], [
    2,
    1,
  ]);
});

Deno.test("quirk: a vendor item with a wide id or length does not affect earlier items", () => {
  const body = buildLocationHex() + "0104 0000000a f0f1 0002 abcd";
  const { fields } = readLocationReport(body);
  assert.deepEqual([fields.latitude, fields.total_mileage_km], [31.230416, 1]);
  assert.deepEqual(readValidFrame(buildJt808Frame(0x0200, body)).body.items[1], {
    id: null,
    name: "unread",
    value: "f0f10002abcd",
  });
});

Deno.test("quirk: the profile determines the layout of a vendor item", () => {
  assert.deepEqual(readItems("6102 04d2"), [{ id: 0x61, name: "unknown", value: "04d2" }]);
  assert.equal(
    readLocationReport(buildLocationHex() + "6102 04d2", { profile: jt.profiles.gps51 }).fields.supply_voltage_v,
    12.34,
  );
});

Deno.test("quirk: a batch with a wrong count or length returns its complete records", () => {
  const twoRecords = buildBatchRecordHex(buildLocationHex()) +
    buildBatchRecordHex(buildLocationHex({ time: "250219204101" }));
  for (const [count, rest] of [["0005", ""], ["0001", ""], ["0003", "0030 0000"]]) {
    const wire = buildJt808Frame(0x0704, `${count} 01 ${twoRecords} ${rest}`);
    const { reports, codes, body } = readValidFrame(wire);
    assert.deepEqual([reports.length, codes.at(-1), body.trailing ?? ""], [2, "wrong_count", rest.replace(" ", "")]);
    assert.equal(getReplyHex(wire), buildAcknowledgement("0704"));
  }
});

Deno.test("quirk: parameters decode despite a high count, a wide integer or padding", () => {
  const readParameters = (rest: string) =>
    readValidFrame(buildJt808Frame(0x0104, `0001 09 00000001 04 0000001e 00000084 04 00000002 ${rest}`)).body
      .parameters;
  for (const rest of ["", "00".repeat(12), "00000013 20 41"]) {
    assert.deepEqual(readParameters(rest).slice(0, 2).map((entry: { value: unknown }) => entry.value), [30, "yellow"]);
  }
  assert.deepEqual(readValidFrame(buildJt808Frame(0x0104, "0001 01 00000090 04 00000003")).body.parameters[0].value, [
    "gps",
    "beidou",
  ]);
});

Deno.test("quirk: a 0x0104 with 0x8104 as its replySerial matches the oldest pending 0x8104", () => {
  const pending = [{ messageId: 0x8106, serials: [1] }, { messageId: 0x8104, serials: [2] }, {
    messageId: 0x8104,
    serials: [3],
  }];
  assert.equal(jt.matchAnswer(jt.decodeFrame(buildJt808Frame(0x0104, "8104 00")), pending)?.command, pending[1]);
});

Deno.test("quirk: fragments with non-consecutive serials are joined by fragment number", () => {
  const reassembler = jt.createReassembler();
  reassembler.add(buildFragment(0x0900, "f0aa", 1233, [1, 3]), 0);
  reassembler.add(buildFragment(0x0900, "cc", 1260, [3, 3]), 0);
  assert.equal(readValidFrame(reassembler.add(buildFragment(0x0900, "bb", 1250, [2, 3]), 0)!).body.data, "aabbcc");
});

Deno.test("quirk: each media fragment gets a 0x8001, and only the joined message gets a 0x8800", () => {
  const reassembler = jt.createReassembler();
  const parts = [
    buildFragment(0x0801, `00000005 00000001 ${buildLocationHex()}`, 1, [1, 2]),
    buildFragment(0x0801, "ffd8", 2, [2, 2]),
  ];
  assert.deepEqual(parts.map((part) => formatHex(jt.standardReply(part, 0, 0))), [
    buildAcknowledgement("0801", "0001"),
    buildAcknowledgement("0801", "0002"),
  ]);
  const [, joined] = parts.map((part) => reassembler.add(part, 0));
  assert.equal(
    formatHex(jt.joinedReply(jt.decodeFrame(joined!, { joined: true }), 0)),
    formatHex(buildJt808Frame(0x8800, "00000005")),
  );
});

Deno.test("quirk: a split command matches any of its serials, and the last serial completes it", () => {
  const pending = [{ messageId: 0x8103, serials: [4, 5, 6] }];
  const finals = ["0004", "0006", "0007"].map((serial) =>
    jt.matchAnswer(jt.decodeFrame(buildJt808Frame(0x0001, `${serial} 8103 00`)), pending)?.final
  );
  assert.deepEqual(finals, [false, true, undefined]);
});

Deno.test("quirk: a driver identity may be truncated, and any message may have trailing bytes", () => {
  assert.deepEqual(readValidFrame(buildJt808Frame(0x0702, "01 250219204100")).body, {
    state: "cardIn",
    time: f.TIME_TEXT,
  });
  assert.equal(readValidFrame(buildJt808Frame(0x0702, "01 250219204100 03")).body.readResult, "cardPulledOut");
  const completeBody = `01 250219204100 00 01 41 ${toAsciiHex("L", 20)} 01 42 20301231 ${toAsciiHex("N", 20)} 5f`;
  assert.equal(readValidFrame(buildJt808Frame(0x0702, completeBody, { phone: f.LONG_PHONE })).body.trailing, "5f");
  assert.deepEqual(readValidFrame(buildJt808Frame(0x0002, "6401")).body, { trailing: "6401" });
});

Deno.test("quirk: the item's length, not the edition, selects the alarm mark layout", () => {
  const wideMark = `${toAsciiHex("T000001", 30)} 250219204100 03 02 0000`;
  for (
    const [mark, phone, layout] of [[f.ALARM_MARK_HEX, f.LONG_PHONE, "jiangsu"], [wideMark, undefined, "guangdong"]]
  ) {
    const wire = buildJt808Frame(
      0x0200,
      buildLocationHex() + buildItemHex(0x67, `00000002 00 03 ${f.ALARM_SITUATION_HEX} ${mark}`),
      { phone },
    );
    assert.equal(readValidFrame(wire).body.items[0].value.mark.layout, layout);
  }
});

Deno.test("quirk: invalid GBK text is decoded leniently and preserves its bytes as hex", () => {
  const { plate } = decodeRegistration(toAsciiHex("MAKER"), toAsciiHex("M", 20), toAsciiHex("T000001"), "bba6 ff 41");
  assert.deepEqual(plate, { text: "沪\ufffdA", hex: "bba6ff41" });
});
