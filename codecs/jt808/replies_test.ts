import assert from "node:assert/strict";
import * as jt from "./mod.ts";
import { buildJt808Frame, buildLocationHex, formatHex, LONG_PHONE, parseHex, toAsciiHex } from "./test_frames.ts";

const NOW_MS = Date.parse("2025-02-19T20:41:00+08:00");
const getReplyHex = (wire: Uint8Array, profile?: jt.Profile) =>
  formatHex(jt.standardReply(jt.decodeFrame(wire), 9, NOW_MS, profile));
const decodeHeader = (wire: Uint8Array) => jt.decodeFrame(wire).header!;
const buildExpectedHex = (id: number, body: string, phone?: string) =>
  formatHex(buildJt808Frame(id, body, { serial: 9, phone }));

Deno.test("a reply has the sender's header form, version byte and phone", () => {
  // 80^01 ^ 05 ^ 01 ^ 09 ^ 07 ^ 02 = 89.
  const short = parseHex("7e 0002 0000 000000000001 0007 04 7e");
  assert.equal(getReplyHex(short), formatHex(parseHex("7e 8001 0005 000000000001 0009 0007 0002 00 89 7e")));
  const long = parseHex("7e 0002 4000 02 0000000000000000000f 0007 48 7e");
  assert.equal(getReplyHex(long), formatHex(parseHex("7e 8001 4005 02 0000000000000000000f 0009 0007 0002 00 c5 7e")));
});

Deno.test("generalReply() escapes the echoed serial", () => {
  const reply = jt.generalReply(decodeHeader(buildJt808Frame(0x0102, "41", { serial: 0x7d7e })), "failure", 9);
  assert.equal(formatHex(reply), buildExpectedHex(0x8001, "7d7e 0102 01"));
});

Deno.test("generalReply() returns the same bytes as frameTo()", () => {
  for (const phone of [undefined, LONG_PHONE]) {
    const requestHeader = decodeHeader(buildJt808Frame(0x0002, "", { serial: 0xfffe, phone }));
    for (const result of ["success", "failure", "malformed", "unsupported", "alarmHandled"] as const) {
      const body = { replySerial: 0xfffe, messageId: 2, result };
      assert.equal(
        formatHex(jt.generalReply(requestHeader, result, 0x7e00)),
        formatHex(jt.frameTo(requestHeader, "platformReply", body, 0x7e00)),
      );
    }
  }
});

Deno.test("standardReply() returns the expected reply for each kind of uplink", () => {
  assert.equal(getReplyHex(buildJt808Frame(0x0200, buildLocationHex())), buildExpectedHex(0x8001, "0000 0200 00"));
  assert.equal(getReplyHex(buildJt808Frame(0x0702, "02 250219204100")), buildExpectedHex(0x8001, "0000 0702 00"));
  assert.equal(getReplyHex(buildJt808Frame(0x0200, "00")), buildExpectedHex(0x8001, "0000 0200 02"));
  assert.equal(getReplyHex(buildJt808Frame(0x0f01)), buildExpectedHex(0x8001, "0000 0f01 03"));
  assert.equal(getReplyHex(buildJt808Frame(0x8201)), buildExpectedHex(0x8001, "0000 8201 03"));
  assert.equal(
    getReplyHex(buildJt808Frame(0x0004, "", { phone: LONG_PHONE })),
    buildExpectedHex(0x8004, "250219124100", LONG_PHONE),
  );
  assert.equal(
    getReplyHex(buildJt808Frame(0x0801, `00000005 00000001 ${buildLocationHex()} ffd8`)),
    buildExpectedHex(0x8800, "00000005"),
  );
  assert.equal(getReplyHex(buildJt808Frame(0x0001, "0001 8300 00")), undefined);
  assert.equal(getReplyHex(buildJt808Frame(0x0001, "00")), undefined);
  assert.equal(getReplyHex(parseHex("7e 0002 0000 000000000001 0007 05 7e")), undefined);
});

Deno.test("a command response is acknowledged only if it is a fragment or the profile sets answerCommandReplies", () => {
  const response = buildJt808Frame(0x0201, "0001" + buildLocationHex());
  assert.equal(getReplyHex(response), undefined);
  assert.equal(
    getReplyHex(response, { ...jt.profiles.standard, answerCommandReplies: true }),
    buildExpectedHex(0x8001, "0000 0201 00"),
  );
  assert.equal(
    getReplyHex(buildJt808Frame(0x0104, "0001", { part: [1, 2] })),
    buildExpectedHex(0x8001, "0000 0104 00"),
  );
});

Deno.test("a register reply has an auth code only on success, with no length prefix", () => {
  const requestHeader = decodeHeader(buildJt808Frame(0x0100, "", { serial: 4, phone: LONG_PHONE }));
  const accepted = jt.registerReply(requestHeader, { result: "success", authCode: "abc" }, 9);
  assert.equal(formatHex(accepted), buildExpectedHex(0x8100, `0004 00 ${toAsciiHex("abc")}`, LONG_PHONE));
  assert.equal(
    formatHex(jt.registerReply(requestHeader, { result: "terminalUnknown" }, 9)),
    buildExpectedHex(0x8100, "0004 04", LONG_PHONE),
  );
});

Deno.test("expectedAnswer() returns the id of the uplink that completes a command", () => {
  assert.deepEqual([0x8300, 0x8106, 0x9201, 0x8001].map(jt.expectedAnswer), [0x0001, 0x0104, 0x1205, undefined]);
});

Deno.test("matchAnswer() matches by serial and id, or by id alone if the response has no serial", () => {
  const pending = [
    { messageId: 0x8201, serials: [1] },
    { messageId: 0x8201, serials: [2] },
    { messageId: 0x8300, serials: [3] },
    { messageId: 0x8107, serials: [4] },
  ];
  const matchResponse = (id: number, body: string) => {
    const result = jt.matchAnswer(jt.decodeFrame(buildJt808Frame(id, body)), pending);
    return result && [result.command.serials[0], result.final];
  };
  assert.deepEqual(matchResponse(0x0201, "0002" + buildLocationHex()), [2, true]);
  assert.deepEqual(matchResponse(0x0001, "0003 8300 00"), [3, true]);
  assert.deepEqual(matchResponse(0x0001, "0001 8201 00"), [1, false]);
  assert.deepEqual(matchResponse(0x0001, "0001 8201 03"), [1, true]);
  assert.deepEqual(matchResponse(0x0107, "00".repeat(48)), [4, true]);
  assert.equal(matchResponse(0x0001, "0003 8201 00"), undefined);
  assert.equal(matchResponse(0x0201, "0009" + buildLocationHex()), undefined);
  assert.equal(matchResponse(0x0200, buildLocationHex()), undefined);
});
