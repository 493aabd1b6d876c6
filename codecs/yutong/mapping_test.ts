import assert from "node:assert/strict";
import { parseMapping } from "./mod.ts";

const BASE_YAML = "version: 1\ndevice: id\ntime: { path: t, format: unix_s }\n";

function listIssues(text: string) {
  const parsed = parseMapping(text);
  return parsed.ok ? [] : parsed.issues.map(({ line, path, cause }) => `${line} ${path}: ${cause}`);
}

Deno.test("parseMapping() reports the line, the entry and the cause of every issue", () => {
  const fields = [
    "speed: v",
    "soc_percent: { path: s, scale: '0,1' }",
    "total_mileage_km: { path: o, unit: kg }",
    "acc_on: { path: a, scale: 2 }",
    "altitude_m: a..b",
  ];
  assert.deepEqual(listIssues(`${BASE_YAML}fields:\n  ${fields.join("\n  ")}\nsecret: x`), [
    "5 fields.speed: unknown telemetry key. Did you mean speed_kmh or lead_speed_kmh or engine_speed_rpm? " +
    "docs/reference/telemetry.md lists the keys",
    "6 fields.soc_percent.scale: expected a number, such as 0.1",
    "7 fields.total_mileage_km.unit: use one of m, km, cm, mi, ft",
    "8 fields.acc_on.scale: unknown entry",
    '9 fields.altitude_m.path: "a..b" is not a path. Paths look like gps.lat, cells[0], items[code=SOC].value, ' +
    '["a.b"], $.sent_at or $topic[2]',
    "10 secret: unknown entry",
  ]);
});

Deno.test("parseMapping() rejects a missing time zone, coordinate system or device path, and other invalid entries", () => {
  const cases = [
    [BASE_YAML.replace("unix_s", "yyyyMMddHHmmss"), /^3 time.zone: use a zone/],
    [BASE_YAML.replace("unix_s", "yyyy-MM-dd hh:mm:ss, zone: UTC"), /^3 time.format: use iso/],
    [BASE_YAML.replace("unix_s", "iso, zone: Beijing"), /^3 time.zone: use a zone/],
    [`${BASE_YAML}fields: { latitude: a, longitude: b }`, /coordinates: set the coordinate system/],
    [`${BASE_YAML}coordinates: wgs84\nfields: { latitude: a }`, /^5 fields: map both/],
    [BASE_YAML.replace("device: id\n", ""), /device: set device to the path/],
    [BASE_YAML.replace("version: 1", "version: 2"), /^1 version: unsupported mapping version/],
    [`${BASE_YAML}device: again`, /^4 : Map keys must be unique/],
    [`${BASE_YAML}alarms: { fire: f }`, /^4 alarms.fire: unknown alarm key/],
    [`${BASE_YAML}secrets: $topic[1]`, /secrets.0: expected a path of payload member names/],
    ["", /a mapping must be a set of/],
  ];
  for (const [text, expected] of cases) {
    assert.equal(listIssues(text).length, 1, text);
    assert.match(listIssues(text)[0], expected);
  }
});

Deno.test("parseMapping() accepts any line ending and quoted numbers", () => {
  const parsed = parseMapping(`${BASE_YAML}fields: { fuel_l: { path: f, scale: "0.1" } }`.replaceAll("\n", "\r"));
  assert.equal(parsed.mapping.file.fields.fuel_l.scale, 0.1);
});
