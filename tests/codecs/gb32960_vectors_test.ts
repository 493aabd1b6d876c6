// Frames from other projects, with independently computed values. We may not copy them, so they are not checked in.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createPublicKey, verify } from "node:crypto";
import { existsSync } from "node:fs";
import { createFramer, decodeFrame, encodeFrame, explainFrame, profiles, read } from "../../codecs/gb32960/mod.ts";
import { concatBytes, formatHex, parseHex, toPlainJson } from "../../codecs/gb32960/test_frames.ts";
import { textOf } from "../../codecs/runtime/mod.ts";
import { assertTelemetryKeysDeclared } from "../support/telemetry.ts";

const VECTORS_FILE = new URL("../../../shared/vectors/gb32960.jsonl", import.meta.url);
const ignore = !existsSync(VECTORS_FILE);
const vectors = ignore ? [] : Deno.readTextFileSync(VECTORS_FILE).trim().split("\n").map((line) => JSON.parse(line));

type Json = ReturnType<typeof toPlainJson>;

const formatHexId = (id: number) => `0x${id.toString(16).toUpperCase().padStart(2, "0")}`;
const getEnumCode = (names: string[], value: string | number) =>
  typeof value === "number" ? value : names.indexOf(value);
const findLastUnit = (body: Json, ...names: string[]) =>
  body.units.findLast((unit: Json) => names.includes(unit.name)).value;
const getSignature = (body: Json) => body.signature ?? findLastUnit(body, "signature");
const replaceSentinelsWithNull = (value: unknown) =>
  JSON.parse(JSON.stringify(value), (_, item) => item === "abnormal" || item === "invalid" ? null : item);

/** Returns the raw word of the last explanation row whose path ends in `suffix`. */
const readRawWord = (wire: Uint8Array, suffix: string) =>
  parseInt(explainFrame(wire).rows.findLast((row) => row.path.endsWith(suffix))!.hex, 16);

function getCoordinate(body: Json, axis: string, negative: string) {
  const location = findLastUnit(body, "location");
  return location.status[negative] && typeof location[axis] === "number" ? 0 - location[axis] : location[axis];
}

const VALUE_GETTERS: Record<
  string,
  (actual: { frame: Json; body: Json; header: Json; fields: Json; wire: Uint8Array }) => unknown
> = {
  response_flag: ({ header }) => formatHexId(header.flag),
  body_length: ({ header }) => header.bodyLength,
  event_time: ({ body }) => body.time,
  serial: ({ body }) => body.serial,
  iccid: ({ body }) => textOf(body.iccid),
  subsystem_count: ({ body }) => body.subsystemCount,
  code_length: ({ body }) => body.codeLength,
  codes: ({ body }) => (body.subsystemCodes ?? body.packCodes ?? []).map(textOf),
  packs_per_bms: ({ body }) => body.packCounts,
  username: ({ body }) => textOf(body.user),
  password: ({ body }) => textOf(body.password),
  encryption_rule: ({ body }) => getEnumCode(["", "none", "rsa", "aes", "sm2", "sm4"], body.encryptionRule),
  units: ({ body }) => body.units.filter((unit: Json) => unit.name !== "unread").map((unit: Json) => unit.id),
  speed_kmh: ({ fields }) => fields.speed_kmh ?? null,
  total_mileage_km: ({ fields }) => fields.total_mileage_km ?? null,
  total_voltage_v: ({ fields }) => fields.total_voltage_v ?? null,
  total_current_a: ({ fields }) => fields.total_current_a ?? null,
  soc_percent: ({ fields }) => fields.soc_percent ?? null,
  fc_voltage_v: ({ fields }) => fields.fuel_cell_voltage_v ?? null,
  fc_current_a: ({ fields }) => fields.fuel_cell_current_a ?? null,
  fc_consumption_kg_per_100km: ({ fields }) => fields.hydrogen_consumption_kg_per_100km ?? null,
  fc_probe_temps_c: ({ fields }) => fields.fuel_cell_temperatures_c,
  h2_max_temp_c: ({ fields }) => fields.hydrogen_max_temperature_c ?? null,
  h2_max_concentration_raw: ({ fields, frame }) =>
    fields[`hydrogen_max_concentration_${frame.edition === "2016" ? "mg_per_kg" : "ppm"}`] ?? null,
  h2_max_pressure_mpa: ({ fields }) => fields.hydrogen_max_pressure_mpa ?? null,
  h2_remaining_percent: ({ fields }) => fields.hydrogen_remaining_percent ?? null,
  fc_stacks: ({ body }) =>
    findLastUnit(body, "stacks").map((stack: Json) => ({
      no: stack.number,
      voltage_v: stack.voltageV,
      current_a: stack.currentA,
      h2_inlet_kpa: stack.hydrogenInletKpa,
      air_inlet_kpa: stack.airInletKpa,
      air_inlet_temp_c: stack.airInletTemperatureC,
      coolant_outlet_temps_c: stack.coolantTemperaturesC,
    })),
  // The vectors list positions as sent, with no datum conversion and no range validation.
  position_valid: ({ body }) => !findLastUnit(body, "location").status.noFix,
  longitude: ({ body }) => getCoordinate(body, "longitude", "west"),
  latitude: ({ body }) => getCoordinate(body, "latitude", "south"),
  coordinate_system: ({ wire }) => readRawWord(wire, ".datum"),
  max_alarm_level: ({ body }) => findLastUnit(body, "alarms").level,
  alarm_flags: ({ wire }) => readRawWord(wire, ".flags"),
  signature_type: ({ body }) => getEnumCode(["", "sm2", "rsa", "ecc"], getSignature(body).algorithm),
  signature_r_length: ({ body }) => getSignature(body).r.length / 2,
  signature_s_length: ({ body }) => getSignature(body).s.length / 2,
  signed_length: ({ frame }) => frame.signedLength,
  chip_id: ({ body }) => textOf(body.chipId),
  public_key_length: ({ body }) => body.publicKey.length / 2,
  body_vin: ({ body }) => textOf(body.vin),
  activation_status: ({ body }) => getEnumCode(["", "success", "failure"], body.status),
  activation_info: ({ body }) => getEnumCode(["success", "chipAlreadyActivated", "duplicateVin"], body.info),
  key_type: ({ body }) => getEnumCode(["", "", "rsa", "aes", "sm2", "sm4"], body.keyType),
  key_length: ({ body }) => body.key.length / 2,
  valid_from: ({ body }) => body.validFrom,
  valid_until: ({ body }) => body.validUntil,
  parameter_ids: ({ body }) => body.ids,
  parameters: ({ body }) => Object.fromEntries(body.parameters.map(({ id, value }: Json) => [formatHexId(id), value])),
  control_id: ({ body }) =>
    getEnumCode(["", "upgrade", "powerOff", "reset", "factorySettings", "dropLink", "warning"], body.action),
};

Deno.test("the framer splits the concatenated GB/T 32960 vectors into the original frames", { ignore }, () => {
  const frames: string[] = [];
  createFramer().push(
    concatBytes(...vectors.map(({ hex }) => parseHex(hex))),
    (wire) => frames.push(formatHex(wire)),
    assert.fail,
  );
  assert.ok(frames.length > 0);
  assert.deepEqual(frames, vectors.map(({ hex }) => hex));
});

for (const vector of vectors) {
  Deno.test(`GB/T 32960 vector ${vector.id}`, () => {
    const wire = parseHex(vector.hex);
    const [decoded, result] = [decodeFrame(wire), read(wire)];
    assert.ok(decoded.ok && result.ok, JSON.stringify(decoded));
    assert.deepEqual([result.edition, result.messageId, result.device], [
      vector.edition,
      vector.command,
      vector.vin,
    ]);
    assertTelemetryKeysDeclared(result.reports);

    const frame = toPlainJson(decoded.frame);
    const actual = { frame, body: frame.body, header: decoded.header, fields: result.reports[0]?.fields, wire };
    for (const [key, expected] of Object.entries(vector.expect)) {
      assert.ok(key in VALUE_GETTERS, `VALUE_GETTERS has no entry for the key ${key}`);
      assert.deepEqual({ [key]: replaceSentinelsWithNull({ value: VALUE_GETTERS[key](actual) }).value }, {
        [key]: expected,
      });
    }

    const warnings = decoded.warnings.filter(({ code }) => code !== "unsigned_units");
    assert.equal(warnings.length === 0, vector.body_conforms !== false, JSON.stringify(warnings));
    assert.deepEqual(encodeFrame(frame), { ok: true, bytes: wire });
    // The only bytes without a row are the semicolons that end the texts of an upgrade command.
    const explained = new Uint8Array(wire.length).fill(vector.expect.control_id === 1 ? 0x3b : 0xee);
    for (const { offset, hex } of explainFrame(wire).rows) explained.set(parseHex(hex), offset);
    assert.equal(formatHex(explained), vector.hex);
  });
}

Deno.test("the signed GB/T 32960 vectors verify over their first signedLength bytes", { ignore }, () => {
  const { n } = vectors.find((vector) => vector.rsa_public_key).rsa_public_key;
  const key = createPublicKey({
    format: "jwk",
    key: { kty: "RSA", n: Buffer.from(n, "hex").toString("base64url"), e: "AQAB" },
  });
  const signed = vectors.filter((vector) => vector.command !== "0x09" && vector.expect.signed_length);
  assert.ok(signed.length > 0);
  for (const { id, hex } of signed) {
    const { parsed } = toPlainJson(read(parseHex(hex)));
    const signedBytes = parseHex(hex).subarray(24, 24 + parsed.signedLength);
    assert.ok(verify("sha256", signedBytes, key, parseHex(getSignature(parsed.body).r)), id);
  }
});

Deno.test("the city-bus profile reads the vectors whose units have no length word", { ignore }, () => {
  const vectorsWithoutLength = vectors.filter(({ id }) => id.endsWith("-no-length"));
  assert.equal(vectorsWithoutLength.length, 2);
  for (const { hex } of vectorsWithoutLength) {
    const options = { profile: profiles["city-bus"] };
    const { parsed, warnings } = toPlainJson(read(parseHex(hex), options));
    assert.deepEqual(warnings, []);
    assert.deepEqual(encodeFrame(parsed, options), { ok: true, bytes: parseHex(hex) });
  }
});
