import assert from "node:assert/strict";
import { decodeFrame, encodeFrame, type FrameOptions, profiles, read } from "./mod.ts";
import * as T from "./test_frames.ts";

const { buildFrame, toPlainJson, buildReportFrame, TIME_HEX, UNITS_2016, UNITS_2025 } = T;
const IN_2025 = { edition: "2025" };

const readSingleReport = (wire: Uint8Array, options?: FrameOptions) => T.getSingleReport(read(wire, options));

const COMMON_FIELDS = {
  vehicle_state: "started",
  speed_kmh: 62.3,
  total_mileage_km: 12345.6,
  total_voltage_v: 548,
  total_current_a: -12.3,
  soc_percent: 76,
  insulation_kohm: 5000,
  fuel_cell_voltage_v: 370,
  fuel_cell_current_a: 123.4,
  hydrogen_max_temperature_probe: 3,
  hydrogen_max_concentration_sensor: 2,
  hydrogen_max_pressure_mpa: 35,
  hydrogen_max_pressure_sensor: 1,
  fuel_cell_dcdc_state: "working",
  engine_speed_rpm: 1800,
  position_valid: true,
  longitude: 121.473701,
  latitude: 31.230416,
  max_cell_voltage_v: 3.333,
  max_cell_voltage_pack: 1,
  max_cell_voltage_cell: 2,
  min_cell_voltage_v: 3.3,
  max_battery_temperature_c: 31,
  motor_fault_codes: [],
  engine_fault_codes: [],
  other_fault_codes: [],
};

Deno.test("every quantity of a 2016 report maps to its telemetry key", () => {
  const { fields, alarms, deviceTimeMs, backfill } = readSingleReport(T.FULL_REPORT_2016);
  assert.deepEqual([deviceTimeMs, backfill], [Date.UTC(2026, 2, 14, 1, 26, 53), false]);
  assert.deepEqual(fields, {
    ...COMMON_FIELDS,
    charging_state: "not_charging",
    running_mode: "electric",
    dcdc_state: "working",
    gear: "drive",
    driving_force: true,
    braking_force: false,
    accelerator_percent: 35,
    brake_percent: 0,
    brake_applied: false,
    motor_numbers: [1, 2],
    motor_states: [1, 2],
    motor_controller_temperatures_c: [45, 40],
    motor_speeds_rpm: [3100, -1000],
    motor_torques_nm: [100, -50],
    motor_temperatures_c: [60, 55],
    motor_controller_voltages_v: [548, 547.9],
    motor_controller_currents_a: [50, -10],
    hydrogen_consumption_kg_per_100km: 8.5,
    fuel_cell_temperatures_c: [65, 66],
    hydrogen_max_temperature_c: 25.1,
    hydrogen_max_concentration_mg_per_kg: 120,
    engine_state: "running",
    fuel_consumption_l_per_100km: 12.5,
    min_cell_voltage_pack: 1,
    min_cell_voltage_cell: 3,
    max_battery_temperature_pack: 1,
    max_battery_temperature_probe: 2,
    min_battery_temperature_c: 29,
    min_battery_temperature_pack: 1,
    min_battery_temperature_probe: 1,
    alarm_level: 2,
    battery_fault_codes: [0xa001],
    pack_numbers: [1],
    pack_voltages_v: [548],
    pack_currents_a: [-12.3],
    pack_cell_totals: [3],
    pack_first_cells: [1],
    pack_cell_counts: [3],
    cell_voltages_v: [3.31, 3.333, 3.3],
    probe_pack_numbers: [1],
    probe_counts: [2],
    probe_temperatures_c: [29, 31],
  });
  assert.deepEqual(alarms, [{ key: "soc_low" }, { key: "insulation" }, {
    key: "battery_fault",
    details: { codes: "0x0000a001" },
  }]);
});

Deno.test("every quantity of a 2025 report maps to its telemetry key, and extremes are computed from the lists", () => {
  const { fields, alarms } = readSingleReport(T.FULL_REPORT_2025);
  assert.deepEqual(fields, {
    ...COMMON_FIELDS,
    charging_state: "parked_charging",
    running_mode: "hybrid",
    dcdc_state: "off",
    gear: "3",
    driving_force: false,
    braking_force: true,
    motor_numbers: [1],
    motor_states: [1],
    motor_controller_temperatures_c: [45],
    motor_speeds_rpm: [3100],
    motor_torques_nm: [100],
    motor_temperatures_c: [60],
    hydrogen_max_temperature_c: 25,
    hydrogen_max_concentration_ppm: 120,
    hydrogen_remaining_percent: 63,
    fuel_cell_dcdc_temperature_c: 50,
    alarm_level: 4,
    battery_fault_codes: [],
    pack_numbers: [1, 2],
    pack_voltages_v: [548, 547.9],
    pack_currents_a: [-12.3, 0],
    pack_cell_totals: [2, 2],
    pack_first_cells: [1, 1],
    pack_cell_counts: [2, 2],
    cell_voltages_v: [3.31, 3.333, 3.3, 3.32],
    min_cell_voltage_pack: 2,
    min_cell_voltage_cell: 1,
    probe_pack_numbers: [1, 2],
    probe_counts: [1, 2],
    probe_temperatures_c: [29, 31, 28],
    max_battery_temperature_pack: 2,
    max_battery_temperature_probe: 1,
    min_battery_temperature_c: 28,
    min_battery_temperature_pack: 2,
    min_battery_temperature_probe: 2,
    stack_numbers: [1],
    stack_voltages_v: [370],
    stack_currents_a: [123.4],
    stack_hydrogen_inlet_pressures_kpa: [150],
    stack_air_inlet_pressures_kpa: [120],
    stack_air_inlet_temperatures_c: [35],
    stack_probe_counts: [2],
    coolant_outlet_temperatures_c: [65, 66],
    supercap_numbers: [1],
    supercap_voltages_v: [400],
    supercap_currents_a: [10],
    supercap_cell_counts: [2],
    supercap_probe_counts: [1],
    supercap_cell_voltages_v: [2.6, 2.61],
    supercap_temperatures_c: [30],
    supercap_max_voltage_system: 1,
    supercap_max_voltage_cell: 2,
    supercap_max_voltage_v: 2.61,
    supercap_min_voltage_system: 1,
    supercap_min_voltage_cell: 1,
    supercap_min_voltage_v: 2.6,
    supercap_max_temperature_system: 1,
    supercap_max_temperature_probe: 1,
    supercap_max_temperature_c: 30,
    supercap_min_temperature_system: 1,
    supercap_min_temperature_probe: 1,
    supercap_min_temperature_c: 30,
  });
  assert.deepEqual(alarms, [{ key: "battery_thermal_event", level: 4 }, { key: "hydrogen_leak", level: 3 }]);
});

Deno.test("reports with every unit encode to the same bytes", () => {
  for (const bytes of [T.FULL_REPORT_2016, T.FULL_REPORT_2025]) {
    assert.deepEqual(encodeFrame(toPlainJson(decodeFrame(bytes)).frame), { ok: true, bytes });
  }
});

Deno.test("a sentinel omits a scalar key and becomes null in a list", () => {
  assert.deepEqual(
    readSingleReport(buildReportFrame("01 ff fe ff fffe ffffffff ffff fffe ff fe ff ffff ff fe")).fields,
    {},
  );
  const { fields } = readSingleReport(buildReportFrame("08 01 01 ffff 2710 0003 0001 03 0cee fffe 0ce4"));
  assert.deepEqual([fields.pack_voltages_v, fields.cell_voltages_v], [[null], [3.31, null, 3.3]]);
});

Deno.test("a brake value of 101 sets brake_applied and omits brake_percent", () => {
  const { fields } = readSingleReport(buildReportFrame(UNITS_2016.vehicle.replace(/00$/, "65")));
  assert.deepEqual([fields.brake_applied, "brake_percent" in fields], [true, false]);
});

Deno.test("south and west are negative", () => {
  const { fields } = readSingleReport(buildReportFrame("05 06 073d8aa5 01dc89d0"));
  assert.deepEqual(fields, { position_valid: true, longitude: -121.473701, latitude: -31.230416 });
});

Deno.test("a GCJ-02 position is WGS-84 in telemetry and as sent in parsed", () => {
  // By the published forward formula, 116.404 E, 39.915 N in WGS-84 is 116.410244 E, 39.916404 N in GCJ-02.
  const coordinatesHex = "06f04784 02611374";
  const wire = buildReportFrame(`05 00 02 ${coordinatesHex}`, IN_2025);
  const { fields } = readSingleReport(wire);
  assert.deepEqual(fields, { position_valid: true, longitude: 116.404, latitude: 39.915 });
  assert.equal(toPlainJson(read(wire)).parsed.body.units[0].value.longitude, 116.410244);

  const profile = { ...profiles.standard, datum: "gcj02" } as const;
  assert.deepEqual(readSingleReport(buildReportFrame(`05 00 ${coordinatesHex}`), { profile }).fields, fields);
  assert.equal(
    readSingleReport(buildReportFrame(`05 00 01 ${coordinatesHex}`, IN_2025), { profile }).fields.longitude,
    116.410244,
  );
  assert.deepEqual(readSingleReport(buildReportFrame(`05 00 03 ${coordinatesHex}`, IN_2025)).fields, {
    position_valid: false,
  });
});

Deno.test("a reissue has the identity of its live report, even with a different signature", () => {
  const live = readSingleReport(buildReportFrame(UNITS_2025.vehicle + UNITS_2025.signature, IN_2025));
  const reissued = readSingleReport(
    buildFrame(0x03, `${TIME_HEX} ${UNITS_2025.vehicle} ff 01 0001 55 0001 66`, IN_2025),
  );
  assert.deepEqual([live.identity, live.backfill], [T.parseHex(TIME_HEX + UNITS_2025.vehicle), false]);
  assert.deepEqual([reissued.identity, reissued.backfill], [live.identity, true]);
});

Deno.test("alarms is undefined for a report with no valid alarm unit, and empty when no alarm is raised", () => {
  assert.equal(readSingleReport(buildReportFrame(UNITS_2016.vehicle)).alarms, undefined);
  assert.equal(readSingleReport(buildReportFrame("07 ff ffffffff ff ff ff ff")).alarms, undefined);
  assert.deepEqual(readSingleReport(buildReportFrame("07 00 00000000 00 00 00 00")).alarms, []);
});

Deno.test("a flag that 2016 reserves is not read as the hydrogen leak of 2025", () => {
  const { alarms } = readSingleReport(buildReportFrame("07 01 01000000 00 00 00 00"));
  assert.deepEqual(alarms, [{ key: "reserved_alarm", details: { bits: "24" } }]);
});

Deno.test("unit 0x30 in a 2016 frame, or a truncated unit, stays unread and earlier units decode", () => {
  for (const rest of [UNITS_2025.stacks, "01 01 03"]) {
    const result = read(buildReportFrame(UNITS_2016.engine + rest));
    assert.deepEqual(Object.keys(T.getSingleReport(result).fields).length, 3);
    assert.deepEqual(toPlainJson(result).warnings.map(({ code }: { code: string }) => code), ["unread_bytes"]);
  }
});

Deno.test("an echoed or encrypted report produces no telemetry", () => {
  assert.deepEqual(toPlainJson(read(buildReportFrame(UNITS_2016.vehicle, { flag: 1 }))).reports, []);
  const { reports, warnings } = toPlainJson(read(buildReportFrame(UNITS_2016.vehicle, { encryption: 3 })));
  assert.deepEqual([reports, warnings[0].code], [[], "encrypted"]);
});

Deno.test("a report with an invalid date has telemetry and no deviceTimeMs", () => {
  const { deviceTimeMs, fields } = readSingleReport(buildFrame(0x02, `1a021e000000 ${UNITS_2016.engine}`));
  assert.deepEqual([deviceTimeMs, fields.engine_speed_rpm], [undefined, 1800]);
});

Deno.test("the result for an undecodable body has the edition, message id and device", () => {
  const { error, ...rest } = toPlainJson(read(buildFrame(0x02, "1a03")));
  assert.deepEqual([error.path, rest], ["body.time", {
    ok: false,
    edition: "2016",
    messageId: "0x02",
    device: T.TEST_VIN,
  }]);
});
