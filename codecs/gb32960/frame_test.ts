import assert from "node:assert/strict";
import { Command, decodeFrame, encodeFrame, explainFrame, messageById } from "./mod.ts";
import * as T from "./test_frames.ts";

const { encodeAsciiHex, buildFrame, toPlainJson, TIME_HEX, TIME_TEXT: time, TEST_VIN } = T;
const IN_2025 = { edition: "2025" };

const PARAMETERS = `01 03e8  02 000a  03 01f4  04 03  05 ${encodeAsciiHex("a.b")}  06 1b30  07 ${
  encodeAsciiHex("HW1", 5)
}
  08 ${encodeAsciiHex("FW2.0")}  09 1e  0a 0005  0b 0006  0c 1e  0d 02  0e ${encodeAsciiHex("cd")}  0f ffff  10 02`;

const parameters = Object.entries({
  storagePeriodMs: 1000,
  reportPeriodS: 10,
  alarmReportPeriodMs: 500,
  hostLength: 3,
  host: "a.b",
  port: 6960,
  hardwareVersion: "HW1",
  firmwareVersion: "FW2.0",
  heartbeatPeriodS: 30,
  terminalTimeoutS: 5,
  platformTimeoutS: 6,
  loginRetryWaitMin: 30,
  publicHostLength: 2,
  publicHost: "cd",
  publicPort: "invalid",
  underInspection: "no",
}).map(([name, value], index) => ({ id: index + 1, name, value }));

const CASES: Record<string, [wire: Uint8Array, name: string, body: object]> = {
  "a 2016 login": [T.LOGIN_FRAME, "vehicleLogin", {
    time,
    serial: 7,
    iccid: T.TEST_ICCID,
    subsystemCount: 2,
    codeLength: 3,
    subsystemCodes: ["AB1", "AB2"],
  }],
  "a 2025 login": [
    buildFrame(
      0x01,
      `${TIME_HEX} 0007 ${encodeAsciiHex(T.TEST_ICCID)} 02 01 01 ${encodeAsciiHex("P1", 24)} ${
        encodeAsciiHex("P2", 24)
      }`,
      IN_2025,
    ),
    "vehicleLogin",
    { time, serial: 7, iccid: T.TEST_ICCID, packCounts: [1, 1], packCodes: ["P1", "P2"] },
  ],
  "a logout": [buildFrame(0x04, `${TIME_HEX} 0107`), "vehicleLogout", { time, serial: 263 }],
  "a platform login": [buildFrame(0x05, T.PLATFORM_LOGIN_BODY), "platformLogin", {
    time,
    serial: 1,
    user: "forwarder",
    password: "open-sesame",
    encryptionRule: "none",
  }],
  "a platform logout": [buildFrame(0x06, `${TIME_HEX} 0001`), "platformLogout", { time, serial: 1 }],
  "a heartbeat": [buildFrame(0x07), "heartbeat", {}],
  "a time request": [buildFrame(0x08), "timeSync", {}],
  "an activation": [buildFrame(0x09, T.ACTIVATION_BODY, IN_2025), "activation", {
    time,
    chipId: "CHIP1",
    publicKey: "abcd",
    vin: TEST_VIN,
    signature: { algorithm: "rsa", r: "99", s: "" },
  }],
  "an activation result": [buildFrame(0x0a, "02 01", IN_2025), "activationResult", {
    status: "failure",
    info: "chipAlreadyActivated",
  }],
  "a key exchange": [buildFrame(0x0b, T.KEY_EXCHANGE_BODY, IN_2025), "keyExchange", {
    keyType: "sm4",
    key: "deadbeef",
    validFrom: time,
    validUntil: "2027-03-14T09:26:53+08:00",
  }],
  "a query": [buildFrame(0x80, `${TIME_HEX} 02 01 09`), "queryParameters", { layout: "query", time, ids: [1, 9] }],
  "a query response": [buildFrame(0x80, `${TIME_HEX} 10 ${PARAMETERS}`, { flag: 1 }), "queryParameters", {
    layout: "answer",
    time,
    parameters,
  }],
  "2025's one-byte periods": [buildFrame(0x81, `${TIME_HEX} 02 02 0a 03 01`, IN_2025), "setParameters", {
    time,
    parameters: [{ id: 2, name: "reportPeriodS", value: 10 }, { id: 3, name: "alarmReportPeriodS", value: 1 }],
  }],
  "a reset": [buildFrame(0x82, `${TIME_HEX} 03`), "control", { time, action: "reset" }],
  "a warning": [buildFrame(0x82, `${TIME_HEX} 06 02 4142`), "control", {
    time,
    action: "warning",
    arguments: { level: 2, data: "4142" },
  }],
  "a custom control": [buildFrame(0x82, `${TIME_HEX} 90 0102`), "control", { time, action: 0x90, arguments: "0102" }],
  "an upgrade": [buildFrame(0x82, T.UPGRADE_BODY), "control", {
    time,
    action: "upgrade",
    arguments: {
      layout: "binary",
      apn: "cmnet",
      dialUser: "dial",
      dialPassword: "hunter2",
      address: "0000c0000201",
      port: 0x3b3b,
      makerId: "MAKR",
      hardwareVersion: "1.0.0",
      firmwareVersion: "2.0.0",
      url: "ftp://u:hunter3@host/fw",
      timeLimitMin: 30,
    },
  }],
  "an upgrade in a vendor-specific order": [
    buildFrame(0x82, `${TIME_HEX} 01 ${encodeAsciiHex("ftp://h/f;;;")}`),
    "control",
    {
      time,
      action: "upgrade",
      arguments: { layout: "joined", joined: "ftp://h/f;;;" },
    },
  ],
  "a time-only reply": [buildFrame(0x01, TIME_HEX, { flag: 1 }), "reply", { time }],
  "an empty reply": [buildFrame(0x02, "", { flag: 2 }), "reply", {}],
  "an echo reply": [buildFrame(0x04, `${TIME_HEX} 0007`, { flag: 1 }), "vehicleLogout", { time, serial: 7 }],
  "an encrypted report": [buildFrame(0x02, "0badc0de", { encryption: 3 }), "encrypted", { ciphertext: "0badc0de" }],
  "a custom command": [buildFrame(0xc1, "0102"), "custom", { data: "0102" }],
  "a logout with an invalid date": [buildFrame(0x04, "000000000000 0001"), "vehicleLogout", {
    time: { hex: "000000000000" },
    serial: 1,
  }],
};

for (const [title, [wire, name, body]] of Object.entries(CASES)) {
  Deno.test(`${title} decodes, and encodes to the same bytes`, () => {
    const { frame, warnings } = toPlainJson(decodeFrame(wire));
    assert.deepEqual({ name: frame.name, body: frame.body, warnings }, { name, body, warnings: [] });
    assert.deepEqual(encodeFrame(frame), { ok: true, bytes: wire });
  });
}

Deno.test("the header is part of the JSON form", () => {
  assert.deepEqual(toPlainJson(decodeFrame(buildFrame(0x07, "", { edition: "2025", flag: 4 }))).frame, {
    edition: "2025",
    command: 7,
    response: "unknownVin",
    vin: TEST_VIN,
    encryption: "none",
    name: "reply",
    body: {},
  });
});

Deno.test("the Command ids match the message ids in the specs", () => {
  for (const [name, id] of Object.entries(Command)) assert.equal(messageById(id)?.name, name);
});

Deno.test("an invalid frame returns an error code, path and offset", () => {
  const faults: [Uint8Array, string, string, number][] = [
    [new Uint8Array(0), "bad_frame", "start", 0],
    [T.LOGIN_FRAME.with(1, 0x24), "bad_frame", "start", 0],
    [T.LOGIN_FRAME.slice(0, 10), "truncated", "header", 10],
    [T.LOGIN_FRAME.slice(0, 40), "bad_length", "bodyLength", 22],
    [T.LOGIN_FRAME.with(30, 0x55), "bad_checksum", "checksum", 60],
    [buildFrame(0x55), "unknown_message", "command", 2],
    [buildFrame(0x09, T.ACTIVATION_BODY), "unknown_message", "command", 2],
    [buildFrame(0x04, `${TIME_HEX} 01`), "truncated", "body.serial", 30],
  ];
  for (const [wire, ...expected] of faults) {
    const { error } = toPlainJson(decodeFrame(wire));
    assert.deepEqual([error.code, error.path, error.offset], expected);
    assert.deepEqual(explainFrame(wire).error, error);
  }
});

Deno.test("encodeFrame() requires only the command, the VIN and the body", () => {
  const body = { time: "2026-03-14T01:26:53Z", action: "reset" };
  assert.deepEqual(encodeFrame({ command: "control", vin: TEST_VIN, body }), {
    ok: true,
    bytes: buildFrame(0x82, `${TIME_HEX} 03`),
  });
  assert.deepEqual(encodeFrame({ command: 7, vin: TEST_VIN }), { ok: true, bytes: buildFrame(0x07) });
});

Deno.test("encodeFrame() rejects an invalid value with its error code and path", () => {
  const outOfRangeFrame = toPlainJson(decodeFrame(T.FULL_REPORT_2016)).frame;
  outOfRangeFrame.body.units[0].value.speedKmh = 7000;
  const heartbeat = { command: 7, vin: TEST_VIN };
  const errorCases: [unknown, string, string][] = [
    [null, "wrong_type", ""],
    [outOfRangeFrame, "out_of_range", "body.units[0].value.speedKmh"],
    [{ vin: TEST_VIN }, "missing", "command"],
    [{ command: 7 }, "missing", "vin"],
    [{ ...heartbeat, command: "hearbeat" }, "unknown_message", "command"],
    [{ ...heartbeat, command: "activation" }, "unknown_message", "command"],
    [{ ...heartbeat, command: 263 }, "out_of_range", "command"],
    [{ ...heartbeat, vin: `${TEST_VIN}8` }, "out_of_range", "vin"],
    [{ ...heartbeat, edition: "2019" }, "out_of_range", "edition"],
    [{ ...heartbeat, respones: "success" }, "unexpected", "respones"],
    [{ ...heartbeat, name: "control" }, "unexpected", "name"],
    [{ ...heartbeat, encryption: "aes", body: { time } }, "unexpected", "encryption"],
    [{ ...heartbeat, body: { ciphertext: "00" } }, "unexpected", "encryption"],
    [{ ...heartbeat, command: 0xc0, body: { data: "00".repeat(65532) } }, "out_of_range", "body"],
  ];
  for (const [parsed, ...expected] of errorCases) {
    const { error } = toPlainJson(encodeFrame(parsed));
    assert.deepEqual([error.code, error.path], expected);
  }
  assert.ok(encodeFrame({ ...heartbeat, command: 0xc0, body: { data: "00".repeat(65531) } }).ok);
});

Deno.test("explainFrame() returns rows that cover every byte in order", () => {
  for (const wire of [T.FULL_REPORT_2016, T.FULL_REPORT_2025, T.LOGIN_FRAME]) {
    let offset = 0;
    for (const row of explainFrame(wire).rows) {
      assert.deepEqual([row.offset, row.hex], [
        offset,
        T.formatHex(wire.subarray(offset, offset += row.hex.length / 2)),
      ]);
    }
    assert.equal(offset, wire.length);
  }
  assert.deepEqual(toPlainJson(explainFrame(T.FULL_REPORT_2016).rows.find((row) => row.offset === 34)), {
    offset: 34,
    hex: "026f",
    path: "body.units[0].value.speedKmh",
    original: "车速",
    value: 62.3,
    raw: 623,
    unit: "km/h",
  });
});

Deno.test("explainFrame() explains a truncated frame up to the last complete field", () => {
  assert.deepEqual(explainFrame(T.LOGIN_FRAME.slice(0, 40)).rows.map((row) => row.path).slice(-3), [
    "bodyLength",
    "body.time",
    "body.serial",
  ]);
});
