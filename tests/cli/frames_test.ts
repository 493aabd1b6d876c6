import assert from "node:assert/strict";
import { buildReportFrame, UNITS_2016 } from "../../codecs/gb32960/test_frames.ts";
import { buildJt808Frame, buildLocationHex, TIME_TEXT } from "../../codecs/jt808/test_frames.ts";
import { runCtl } from "../support/run_ctl.ts";

const POSITION = buildJt808Frame(0x0200, buildLocationHex() + "0104 00013d35 6102 04d2").toHex();
const HEARTBEAT = buildJt808Frame(0x0002).toHex();
const VEHICLE_DATA = buildReportFrame(UNITS_2016.vehicle).toHex();

async function runFrameCommand(args: string[], input = "") {
  const result = await runCtl({}, args, input);
  const lines = result.out.split("\n").filter(Boolean);
  return { ...result, lines, parseJson: () => lines.map((line) => JSON.parse(line)) };
}
const getOutcomes = (result: Awaited<ReturnType<typeof runFrameCommand>>) =>
  result.parseJson().map((line) => line.ok ? line.message_id : line.error.code);

Deno.test("decode prints one JSON line for a frame passed as unquoted arguments, with a profile", async () => {
  const result = await runFrameCommand(["decode", "jt808", "--profile", "gps51", ...POSITION.match(/../g)!]);
  const [{ parsed, telemetry: [{ event_time, fields }], ...rest }] = result.parseJson();
  assert.deepEqual(rest, { ok: true, edition: "2013", message_id: "0x0200", device: "013912345678", warnings: [] });
  assert.deepEqual([parsed.name, event_time], ["locationReport", TIME_TEXT]);
  assert.deepEqual([fields.latitude, fields.total_mileage_km, fields.supply_voltage_v], [31.230416, 8120.5, 12.34]);
  assert.deepEqual([result.code, result.lines.length], [0, 1]);
});

Deno.test("decode continues after an invalid line, and finds every frame on a line", async () => {
  const badChecksum = HEARTBEAT.slice(0, -4) + "007e";
  const lines = [`\ufeff${HEARTBEAT}`, "", "hello", `ffff${POSITION} 7e ${HEARTBEAT} 7e0200`, badChecksum, POSITION];
  const result = await runFrameCommand(["decode", "jt808"], lines.join("\r\n"));
  assert.deepEqual(getOutcomes(result), [
    "0x0002",
    "bad_hex",
    "bad_frame",
    "0x0200",
    "0x0002",
    "truncated",
    "bad_checksum",
    "0x0200",
  ]);
  assert.deepEqual(Object.keys(result.parseJson()[1].error), ["code", "path", "offset", "message"]);
  assert.equal(result.code, 1);
});

Deno.test("decode and encode round-trip GB/T 32960 frames", async () => {
  const result = await runFrameCommand([
    "decode",
    "gb32960",
    VEHICLE_DATA + VEHICLE_DATA,
    "zz",
    VEHICLE_DATA.slice(0, -2),
    VEHICLE_DATA,
  ]);
  assert.deepEqual(getOutcomes(result), ["0x02", "0x02", "bad_hex", "bad_length", "0x02"]);
  assert.deepEqual((await runFrameCommand(["encode", "gb32960", result.lines[0]])).lines, [VEHICLE_DATA.toUpperCase()]);
});

Deno.test("decode reassembles fragments across lines, and encode reproduces each frame", async () => {
  const body = buildLocationHex().replaceAll(" ", "");
  const frames = [
    buildJt808Frame(0x0200, body.slice(0, 20), { serial: 1, part: [1, 2] }).toHex(),
    POSITION,
    buildJt808Frame(0x0200, body.slice(20), { serial: 2, part: [2, 2] }).toHex(),
  ];
  const decoded = await runFrameCommand(["decode", "jt808"], frames.join("\n"));
  const [first, , last] = decoded.parseJson();
  assert.deepEqual([first.telemetry, first.warnings[0].code], [[], "fragment"]);
  assert.deepEqual([last.parsed.joined.header.serial, last.telemetry[0].fields.speed_kmh], [1, 62.3]);
  assert.deepEqual(
    (await runFrameCommand(["encode", "jt808"], decoded.out)).lines,
    frames.map((hex) => hex.toUpperCase()),
  );
});

Deno.test("decode --explain shows the fields of a truncated frame up to the error", async () => {
  const { lines } = await runFrameCommand(["decode", "jt808", "--explain", POSITION.slice(0, 68)]);
  assert.deepEqual(lines.slice(-2).map((line) => line.split(/ {2,}/)), [
    ["31", "026F", "body.speedKmh", "速度", "62.3", "km/h"],
    ["error truncated at offset 34: the frame ends before its closing 7E"],
  ]);
});

Deno.test("encode reports the line and field of invalid input, and continues", async () => {
  const line = (serial: number) => JSON.stringify({ name: "heartbeat", header: { phone: "13912345678", serial } });
  const result = await runFrameCommand(["encode", "jt808"], [line(-1), "{", line(0)].join("\n"));
  assert.match(
    result.err,
    /^Line 1: header\.serial: expected a whole number from 0 to 65535\nLine 2: not one JSON value/,
  );
  assert.deepEqual([result.lines, result.code], [[HEARTBEAT.toUpperCase()], 1]);
});

Deno.test("an unknown profile is rejected with the list of valid profiles", async () => {
  assert.match(
    (await runFrameCommand(["decode", "jt808", "--profile", "nope"])).err,
    /no profile "nope"\. Choose one of: standard, /,
  );
});
