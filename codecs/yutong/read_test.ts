import assert from "node:assert/strict";
import { readSingleReport, splitAndReadPayload } from "./test_mapping.ts";

Deno.test("readRecord() scales values, converts units and omits sentinels", () => {
  const cases = [
    ["speed_kmh", { scale: 0.1 }, 123, 12.3],
    ["speed_kmh", { unit: "m/s" }, " 12.5 ", 45],
    ["speed_kmh", { missing: [65535] }, "65535.0", undefined],
    ["speed_kmh", { missing: "--" }, "--", undefined],
    ["speed_kmh", {}, "", undefined],
    ["speed_kmh", {}, null, undefined],
    ["speed_kmh", {}, 0, 0],
    ["total_current_a", { scale: 0.1, offset: -1000 }, 10001, 0.1],
    ["total_current_a", { scale: -1 }, 0, 0],
    ["total_mileage_km", { scale: 0.1 }, 12345678, 1234567.8],
    ["cargo_temperature_c", { unit: "K", scale: 0.1 }, 2981.5, 25],
    ["cargo_temperature_c", { unit: "F" }, 212, 100],
    ["hydrogen_max_pressure_mpa", { unit: "kPa" }, 35000, 35],
    ["cell_voltages_v", { unit: "mV", missing: [0] }, [3312, 0, null, "3309"], [3.312, null, null, 3.309]],
    ["probe_temperatures_c", { separator: "_", offset: -40 }, "65_66", [25, 26]],
    ["motor_speeds_rpm", {}, 1500, [1500]],
    ["acc_on", {}, "0", false],
    ["acc_on", { when: "ON" }, "ON", true],
    ["acc_on", { bit: 33 }, 2 ** 33, true],
    ["acc_on", { bit: 1 }, "0x05", false],
    ["gear", { values: { 14: "drive" } }, 14, "drive"],
    ["gear", { values: { 14: "drive" } }, "constructor", "constructor"],
  ];
  for (const [key, entry, v, expected] of cases) {
    const { fields, warnings } = readSingleReport({ fields: { [key]: { path: "v", ...entry } } }, { v });
    assert.deepEqual([fields, warnings], [expected === undefined ? {} : { [key]: expected }, []], `${key} ${v}`);
  }
});

Deno.test("readRecord() warns about a non-numeric value and keeps the other fields", () => {
  for (const v of ["12,5", "0x10", "fast", true, [1], {}, "1e999"]) {
    const { fields, warnings } = readSingleReport({ fields: { speed_kmh: "v", soc_percent: "s" } }, { v, s: 5 });
    assert.deepEqual([fields, warnings], [{ soc_percent: 5 }, ["bad_value v"]]);
  }
});

Deno.test("readRecord() resolves array indexes, selectors and quoted names", () => {
  const fields = { speed_kmh: "items[code=2001].value", soc_percent: '["a.b"][1]', fuel_l: "车辆.油量" };
  const members = { items: [null, { code: 2001, value: "7" }], "a.b": [1, 2], 车辆: { 油量: 3 } };
  assert.deepEqual(readSingleReport({ fields }, members).fields, { speed_kmh: 7, soc_percent: 2, fuel_l: 3 });
});

Deno.test("readRecord() parses each time format and rejects invalid dates", () => {
  const cases = [
    ["unix_s", undefined, "1772323200.5", "2026-03-01T00:00:00.500Z"],
    ["unix_ms", undefined, 1772323200000, "2026-03-01T00:00:00Z"],
    ["unix_s", undefined, 1772323200000, undefined],
    ["iso", undefined, "2026-03-01T08:00:00.25+0800", "2026-03-01T00:00:00.250Z"],
    ["iso", "Asia/Shanghai", "2026-03-01T08:00:00-03:30", "2026-03-01T11:30:00Z"],
    ["iso", "+08:00", "2026-03-01 08:00:00", "2026-03-01T00:00:00Z"],
    ["iso", undefined, "2026-03-01 08:00:00", undefined],
    ["yyMMddHHmmss", "Asia/Shanghai", 260301080000, "2026-03-01T00:00:00Z"],
    ["yyyy年M月d日 H:mm:ss.SSS", "Europe/Berlin", "2026年7月1日 8:00:00.001", "2026-07-01T06:00:00.001Z"],
    ["yyyy-MM-dd'T'HH:mm:ss'Z'", "UTC", "2026-03-01T08:00:00Z", "2026-03-01T08:00:00Z"],
    ["yyyy-MM-dd HH:mm:ss", "UTC", "2026-03-01T08:00:00", "2026-03-01T08:00:00Z"],
    ["yyyy-MM-dd HH:mm:ss", "UTC", "2026-02-30 08:00:00", undefined],
    ["yyyy-MM-dd HH:mm:ss", "UTC", "0000-00-00 00:00:00", undefined],
  ];
  for (const [format, zone, t, expected] of cases) {
    const { deviceTimeMs, warnings } = readSingleReport({ time: { path: "t", format, zone } }, { t });
    assert.deepEqual(
      [deviceTimeMs, warnings],
      expected ? [Date.parse(expected), []] : [undefined, ["bad_time t"]],
      `${t}`,
    );
  }
});

Deno.test("readRecord() returns a complete WGS-84 position or no position", () => {
  const readPosition = (coordinates, y, x) =>
    readSingleReport({ coordinates, fields: { latitude: "y", longitude: "x" } }, { y, x });
  // GCJ-02 shifts Beijing's 39.915, 116.404 by about 150 m north and 530 m east.
  assert.deepEqual(readPosition("gcj02", 39.91640428150164, 116.41024449916938).fields, {
    latitude: 39.915,
    longitude: 116.404,
    position_valid: true,
  });
  const zeroPosition = readPosition("gcj02", 0, 0);
  assert.deepEqual([zeroPosition.fields, zeroPosition.warnings], [{ position_valid: false }, []]);
  for (const [y, x] of [[113.6, 34.7], [34.7, undefined]]) {
    const { fields, warnings } = readPosition("wgs84", y, x);
    assert.deepEqual([fields, warnings], [{ position_valid: false }, ["bad_position y"]]);
  }
});

Deno.test("readRecord() distinguishes no active alarms from absent alarm members", () => {
  const alarms = { hydrogen_leak: { path: "a", bit: 2, level: 3 }, soc_low: { path: "codes", when: [7, "LOW"] } };
  assert.equal(readSingleReport({ alarms }, {}).alarms, undefined);
  assert.deepEqual(readSingleReport({ alarms }, { a: 3, codes: [] }).alarms, []);
  assert.deepEqual(readSingleReport({ alarms }, { a: 4, codes: ["7"] }).alarms, [{ key: "hydrogen_leak", level: 3 }, {
    key: "soc_low",
  }]);
});

Deno.test("a report's identity is unchanged by its batch, a resend or a unit correction in the mapping", () => {
  const base = { batch: "r", backfill: "again", serials: ["head.seq"], fields: { speed_kmh: "v" } };
  const computeIdentity = (payload, entries = {}) =>
    splitAndReadPayload({ ...base, ...entries }, payload)[0].decodeResult.reports[0].identity;
  const report = { id: "A", t: 1, v: 5, head: { seq: 1 } };
  const first = computeIdentity({ r: [report] });
  const resent = { ...report, head: { seq: 2 }, again: true };
  assert.deepEqual(computeIdentity(JSON.stringify({ sent: 9, r: [resent, { id: "B" }] }, null, 2)), first);
  assert.deepEqual(computeIdentity({ r: report }, { fields: { speed_kmh: { path: "v", scale: 2 } } }), first);
  assert.notDeepEqual(computeIdentity({ r: [{ ...report, unmapped: 1 }] }), first);
  const sharedTime = { time: { path: "$.t", format: "unix_s" } };
  assert.notDeepEqual(
    computeIdentity({ t: 1, r: [report] }, sharedTime),
    computeIdentity({ t: 2, r: [report] }, sharedTime),
  );
});

Deno.test("readRecord() preserves every digit of an unsafe integer", () => {
  const [{ deviceId, decodeResult }] = splitAndReadPayload(
    {},
    '{"id":12345678901234567891,"t":1,"n":[-9007199254740993,1e999,7]}',
  );
  assert.equal(deviceId, "12345678901234567891");
  assert.deepEqual(decodeResult.parsed, { id: deviceId, t: 1, n: ["-9007199254740993", "1e999", 7] });
});
