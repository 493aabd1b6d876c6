// Nonstandard behaviour of real terminals and platforms. Each test is a row of the table in docs/gb32960.md.
import assert from "node:assert/strict";
import { createFramer, encodeFrame, type FrameOptions, profiles, read, readHeader, replyTo } from "./mod.ts";
import * as T from "./test_frames.ts";

const {
  encodeAsciiHex,
  buildFrame,
  getSingleReport,
  toPlainJson,
  buildReportFrame,
  TIME_HEX,
  UNITS_2016,
  UNITS_2025,
} = T;
const IN_2025 = { edition: "2025" };
const SAMPLES = "01 0f 02 65 03 001e 04 2788" + "01 00 02 00 03 0000 04 2710".repeat(9);

/** Reads `wire`, and asserts that its parsed form encodes to the same bytes. */
function readAndRoundTrip(wire: Uint8Array, options?: FrameOptions) {
  const result = read(wire, options);
  const { parsed, warnings, device, reports } = toPlainJson(result);
  assert.deepEqual(encodeFrame(parsed, options), { ok: true, bytes: wire });
  const codes = warnings.map(({ code }: { code: string }) => code);
  return { parsed, body: parsed.body, device, codes, fields: reports[0]?.fields, alarms: reports[0]?.alarms };
}

Deno.test("quirk: frames are split across reads, share a read, or have a bad checksum", () => {
  const stream = T.concatBytes(T.LOGIN_FRAME, T.FULL_REPORT_2016.with(40, 0x55), T.FULL_REPORT_2025);
  const framer = createFramer();
  const frames: Uint8Array[] = [];
  for (const chunk of [stream.subarray(0, 9), stream.subarray(9)]) {
    framer.push(chunk, (wire) => frames.push(wire), () => {});
  }
  assert.deepEqual(frames, [T.LOGIN_FRAME, T.FULL_REPORT_2025]);
});

Deno.test("quirk: a blank VIN reads as an empty device id, and the reply echoes its bytes", () => {
  for (const vin of ["", " ".repeat(17), "0".repeat(17), "\xff".repeat(17)]) {
    const wire = buildReportFrame(UNITS_2016.vehicle, { vin });
    assert.deepEqual([readHeader(wire).vin, readAndRoundTrip(wire).device, readAndRoundTrip(wire).fields.soc_percent], [
      "",
      "",
      76,
    ]);
    assert.deepEqual(replyTo(wire, 0), buildFrame(0x02, TIME_HEX, { vin, flag: 1 }));
  }
});

Deno.test("quirk: short identifiers and credentials are trimmed, and echoed as sent", () => {
  const vin = "PLATFORM1  ";
  const wire = buildFrame(
    0x05,
    `${TIME_HEX} 0001 ${encodeAsciiHex("user".padEnd(12))} ${encodeAsciiHex("word", 20)} 01`,
    {
      vin,
    },
  );
  const { device, body } = readAndRoundTrip(wire);
  assert.deepEqual([device, body.user.text, body.password], ["PLATFORM1", "user", "word"]);
  assert.deepEqual(replyTo(wire, 0), buildFrame(0x05, TIME_HEX, { vin, flag: 1 }));
});

Deno.test("quirk: a clock on UTC is corrected by a profile", () => {
  const { deviceTimeMs } = getSingleReport(
    read(buildReportFrame(UNITS_2016.vehicle), { profile: profiles["utc-clock"] }),
  );
  assert.equal(deviceTimeMs, Date.UTC(2026, 2, 14, 9, 26, 53));
});

Deno.test("quirk: after an OEM unit with no length, earlier units decode and the remainder is kept as bytes", () => {
  const { fields, body, codes } = readAndRoundTrip(buildReportFrame(`${UNITS_2016.vehicle} 81 ${SAMPLES}`));
  assert.deepEqual([fields.speed_kmh, codes], [62.3, ["unread_bytes"]]);
  assert.deepEqual(body.units[1], { id: null, name: "unread", value: T.formatHex(T.parseHex(`81 ${SAMPLES}`)) });
});

Deno.test("quirk: a reissue of one-second samples has no vehicle or location unit", () => {
  const wire = buildFrame(0x03, `${TIME_HEX} 81 ${SAMPLES}`);
  assert.deepEqual(readAndRoundTrip(wire).fields, {});
  const { fields, body, codes } = readAndRoundTrip(wire, { profile: profiles["city-bus"] });
  assert.deepEqual(fields, { accelerator_percent: 15, brake_applied: true, speed_kmh: 3, total_current_a: 12 });
  assert.deepEqual([body.units[0].value.length, codes], [40, []]);
});

Deno.test("quirk: ten OEM units are delimited by their lengths", () => {
  const ids = Array.from({ length: 10 }, (_, index) => 0x80 + index);
  const { body, fields } = readAndRoundTrip(
    buildReportFrame(ids.map((id) => `${id.toString(16)} 0002 0105`).join("") + UNITS_2016.engine),
  );
  assert.deepEqual(body.units.slice(0, 10), ids.map((id) => ({ id, name: "oem", value: "0105" })));
  assert.equal(fields.engine_speed_rpm, 1800);
});

Deno.test("quirk: the two halves of a split pack have their own first cell number and report identity", () => {
  const [first, second] = [`0001 c8 ${"0ce4".repeat(200)}`, "00c9 02 0cee 0cef"]
    .map((cells) => getSingleReport(read(buildReportFrame(`${UNITS_2016.vehicle} 08 01 01 1568 2695 00ca ${cells}`))));
  assert.deepEqual([first.fields.pack_first_cells, first.fields.pack_cell_counts], [[1], [200]]);
  assert.deepEqual([second.fields.pack_first_cells, second.fields.cell_voltages_v], [[201], [3.31, 3.311]]);
  assert.equal(first.deviceTimeMs, second.deviceTimeMs);
  assert.notDeepEqual(first.identity, second.identity);
});

Deno.test("quirk: missing extremes are computed from the cell list if it covers the complete pack", () => {
  const missing = "06 01 00 ffff 01 00 ffff 01 02 47 01 01 45";
  const { fields, body } = readAndRoundTrip(buildReportFrame(missing + UNITS_2016.packVoltages));
  assert.equal(body.units[0].value.maxVoltageV, "invalid");
  assert.deepEqual([fields.max_cell_voltage_v, fields.max_cell_voltage_cell, fields.min_cell_voltage_v], [
    3.333,
    2,
    3.3,
  ]);
  const partialPackFields =
    readAndRoundTrip(buildReportFrame(`${missing} 08 01 01 1568 2695 00ca 00c9 02 0cee 0cef`)).fields;
  assert.deepEqual(Object.keys(partialPackFields).filter((key) => key.includes("_cell_voltage")), []);
});

Deno.test("quirk: a pack voltage that contradicts the total voltage is passed through", () => {
  const { fields, codes } = readAndRoundTrip(
    buildReportFrame(`${UNITS_2016.vehicle} 08 01 01 000a 2695 0001 0001 01 0cee`),
  );
  assert.deepEqual([fields.total_voltage_v, fields.pack_voltages_v, codes], [548, [1], []]);
});

Deno.test("quirk: the order of units does not affect telemetry", () => {
  const { vehicle, motors, location, extremes, alarms, packVoltages, packTemperatures } = UNITS_2016;
  assert.deepEqual(
    readAndRoundTrip(
      buildReportFrame(vehicle + motors + packVoltages + packTemperatures + extremes + location + alarms),
    ).fields,
    readAndRoundTrip(
      buildReportFrame(vehicle + motors + location + extremes + alarms + packVoltages + packTemperatures),
    ).fields,
  );
});

Deno.test("quirk: a login with one subsystem and a code length of 0 has no codes", () => {
  const { body, codes } = readAndRoundTrip(buildFrame(0x01, `${TIME_HEX} 0001 ${encodeAsciiHex(T.TEST_ICCID)} 01 00`));
  assert.deepEqual([body.subsystemCount, body.subsystemCodes, codes], [1, undefined, []]);
});

Deno.test("quirk: an undefined state code of 0 is preserved", () => {
  const { body, fields } = readAndRoundTrip(buildReportFrame(UNITS_2016.vehicle.replace("01 01 03 01", "01 00 00 00")));
  assert.equal(body.units[0].value.state, 0);
  assert.deepEqual([fields.vehicle_state, fields.charging_state, fields.running_mode], ["0", "0", "0"]);
});

Deno.test("quirk: zeros sent instead of sentinels are passed through", () => {
  const { fields } = readAndRoundTrip(buildReportFrame(`01 ${"00".repeat(20)}`));
  assert.deepEqual([fields.total_voltage_v, fields.soc_percent], [0, 0]);
});

Deno.test("quirk: 0, 0 and out-of-range coordinates produce no position, regardless of the status", () => {
  for (const unit of ["05 00000000 00000000", "00 00000000 00000000", "00 ffffffff ffffffff", "00 01dc89d0 073d8aa5"]) {
    assert.deepEqual(readAndRoundTrip(buildReportFrame(`05 ${unit}`)).fields, { position_valid: false });
  }
});

Deno.test("quirk: coordinates without a fix are the last known position", () => {
  const { fields } = readAndRoundTrip(buildReportFrame("05 01 073d8aa5 01dc89d0"));
  assert.deepEqual(fields, { position_valid: false, longitude: 121.473701, latitude: 31.230416 });
});

Deno.test("quirk: an alarm level with no flag raises unspecified_alarm", () => {
  const { fields, alarms } = readAndRoundTrip(buildReportFrame("07 03 00000000 00 00 00 00"));
  assert.deepEqual([fields.alarm_level, alarms], [3, [{ key: "unspecified_alarm", level: 3 }]]);
});

Deno.test("quirk: a fault count of 0xFF is followed by no codes", () => {
  const { fields, alarms, codes } = readAndRoundTrip(
    buildReportFrame(`07 00 00000000 ff ff ff ff ${UNITS_2016.engine}`),
  );
  assert.deepEqual([fields.battery_fault_codes, fields.engine_speed_rpm, alarms, codes], [[], 1800, [], []]);
});

Deno.test("quirk: a heartbeat may contain a time", () => {
  const { body, codes } = readAndRoundTrip(buildFrame(0x07, TIME_HEX));
  assert.deepEqual([body, codes], [{ time: T.TIME_TEXT }, []]);
  assert.deepEqual(replyTo(buildFrame(0x07, TIME_HEX), 0), buildFrame(0x07, "", { flag: 1 }));
});

Deno.test("quirk: a flag of 0x00 marks a reply", () => {
  const wire = buildFrame(0x02, TIME_HEX, { flag: 0 });
  assert.deepEqual([readHeader(wire).isRequest, readAndRoundTrip(wire).parsed.name, replyTo(wire, 0)], [
    false,
    "reply",
    undefined,
  ]);
});

Deno.test("quirk: repeated alarm units merge, unsigned units get a warning, and a reserved type ends decoding", () => {
  const repeated = readAndRoundTrip(buildReportFrame("07 03 00000001 00 00 00 00  07 01 00000010 00 00 00 00"));
  assert.deepEqual([repeated.fields.alarm_level, repeated.alarms], [3, [{ key: "battery_temperature_spread" }, {
    key: "soc_low",
  }]]);

  const unsigned = readAndRoundTrip(
    buildReportFrame(UNITS_2025.engine + UNITS_2025.signature + UNITS_2025.oem, IN_2025),
  );
  assert.deepEqual([unsigned.parsed.signedLength, unsigned.body.units.length, unsigned.codes], [9, 3, [
    "unsigned_units",
  ]]);

  const reserved = readAndRoundTrip(buildReportFrame(`${UNITS_2025.engine} 79 00 ${UNITS_2025.signature}`, IN_2025));
  assert.deepEqual([reserved.parsed.signedLength, reserved.body.units[1].name], [undefined, "unread"]);
});

Deno.test("quirk: a 2025 report needs no signature, and may have an empty one", () => {
  for (const signature of ["", "ff 01 0000 0000"]) {
    const { fields, codes } = readAndRoundTrip(buildReportFrame(UNITS_2025.engine + signature, IN_2025));
    assert.deepEqual([fields, codes], [{ engine_speed_rpm: 1800 }, []]);
  }
});
