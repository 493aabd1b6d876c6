import assert from "node:assert/strict";
import { assertTelemetryKeysDeclared } from "../../tests/support/telemetry.ts";
import { profiles } from "./mod.ts";
import {
  ALARM_MARK_HEX,
  ALARM_SITUATION_HEX,
  buildBatchRecordHex,
  buildItemHex,
  buildJt808Frame,
  buildLocationHex,
  LONG_PHONE,
  readLocationReport,
  readValidFrame,
  TIME_TEXT,
} from "./test_frames.ts";

const BASIC_FIELDS = {
  latitude: 31.230416,
  longitude: 121.473701,
  position_valid: true,
  altitude_m: 12,
  speed_kmh: 62.3,
  direction_deg: 90,
  acc_on: true,
  status_flags: "accOn positioned",
  load_state: "empty",
};
const readAlarmKeys = (body: string) => readLocationReport(body).alarms?.map(({ key }) => key);

Deno.test("a report's standard items map to their telemetry keys", () => {
  const items =
    "0104 00013d35 0202 007b 0302 0270 0402 0005 0602 8005 2504 00000011 2a02 0002 2b04 00020001 3001 1b 3101 09";
  const { deviceTimeMs, fields, alarms, backfill } = readLocationReport(buildLocationHex() + items);
  assert.deepEqual([deviceTimeMs, alarms, backfill], [Date.parse(TIME_TEXT), [], false]);
  assert.deepEqual(fields, {
    ...BASIC_FIELDS,
    total_mileage_km: 8120.5,
    fuel_l: 12.3,
    tachograph_speed_kmh: 62.4,
    alarm_to_confirm: 5,
    cargo_temperature_c: -5,
    signal_flags: "lowBeam brake",
    brake_applied: true,
    io_flags: "sleep",
    analog_0: 1,
    analog_1: 2,
    signal_strength: 27,
    satellites: 9,
  });
});

Deno.test("a zero position, an out-of-range position and sentinels are omitted from telemetry", () => {
  for (const position of ["00000000 00000000", "073d8aa5 01dc89d0"]) {
    const { fields } = readLocationReport(buildLocationHex({ position }));
    assert.deepEqual([fields.position_valid, "latitude" in fields, "longitude" in fields], [false, false, false]);
  }
  const { fields } = readLocationReport(
    "00000000 00000000 01dc89d0 073d8aa5 fff6 ffff ffff 250219204100 0104 ffffffff 0202 ffff",
  );
  assert.deepEqual(fields, {
    latitude: 31.230416,
    longitude: 121.473701,
    position_valid: false,
    altitude_m: -10,
    acc_on: false,
    status_flags: "none",
    load_state: "empty",
  });
});

Deno.test("a location has the same identity when live, resent, in a command response and in a batch", () => {
  const fix = buildLocationHex() + "0104 00007d7e";
  const otherFix = buildLocationHex({ time: "250219204101" });
  const batch =
    readValidFrame(buildJt808Frame(0x0704, `0002 01 ${buildBatchRecordHex(otherFix)} ${buildBatchRecordHex(fix)}`))
      .reports;
  const reports = [
    buildJt808Frame(0x0200, fix, { serial: 1 }),
    buildJt808Frame(0x0200, fix, { serial: 2, phone: LONG_PHONE, part: [1, 1] }),
    buildJt808Frame(0x0201, "0005" + fix),
    buildJt808Frame(0x0500, "0006" + fix),
  ].map((wire) => readValidFrame(wire).reports[0]);
  for (const { identity } of [...reports, batch[1]]) assert.equal(identity.toHex(), fix.replaceAll(" ", ""));
  assert.deepEqual([...batch, ...reports].map((report) => report.backfill), [true, true, false, false, false, false]);
});

Deno.test("a photo's location is a backfill report with undefined alarms", () => {
  for (
    const wire of [
      buildJt808Frame(0x0801, `00000005 00000001 ${buildLocationHex()} ffd8`),
      buildJt808Frame(0x0802, `0001 0001 00000005 000100 ${buildLocationHex()}`),
    ]
  ) {
    const [{ fields, alarms, backfill, identity }] = readValidFrame(wire).reports;
    assert.deepEqual([fields, alarms, backfill, identity.length], [BASIC_FIELDS, undefined, true, 28]);
  }
});

Deno.test("each of the 32 flag bits raises a distinct declared alarm", () => {
  assert.deepEqual(readAlarmKeys(buildLocationHex({ alarms: "80000101" })), [
    "emergency",
    "main_power_lost",
    "illegal_door_opening",
  ]);
  const report = readLocationReport(buildLocationHex({ alarms: "ffffffff" }));
  assert.equal(report.alarms?.length, 32);
  assertTelemetryKeysDeclared([report]);
});

Deno.test("status bits 6 and 7 raise alarms only in the 2019 edition", () => {
  const body = buildLocationHex({ status: "000000c3" });
  const { alarms } = readValidFrame(buildJt808Frame(0x0200, body, { phone: LONG_PHONE })).reports[0];
  assert.deepEqual([readAlarmKeys(body), alarms], [[], [{ key: "emergency_braking_warning" }, {
    key: "lane_departure_warning",
  }]]);
});

Deno.test("area and video items add details to their alarms", () => {
  const items = "1105 01 00000007 1206 04 00000008 01 1504 00000005 1404 00000021 1803 0002 32";
  const { alarms, fields } = readLocationReport(buildLocationHex({ alarms: "00200002" }) + items);
  assert.deepEqual(alarms, [
    { key: "overspeed", details: { place: "circle", place_id: "7" } },
    { key: "route_crossing", details: { place: "route", place_id: "8", direction: "out" } },
    { key: "video_lost", details: { channels: "1 3" } },
    { key: "abnormal_driving", details: { kinds: "phone", fatigue_percent: "50" } },
  ]);
  assert.deepEqual([fields.video_lost_channels, fields.fatigue_percent], [[1, 3], 50]);
  assert.deepEqual(readAlarmKeys(buildLocationHex() + "1504 00000005"), []);
});

const buildAdasItem = (phase: string, type: string) =>
  buildItemHex(0x64, `0000002a ${phase} ${type} 02 32 0c 00 00 00 ${ALARM_SITUATION_HEX} ${ALARM_MARK_HEX}`);

Deno.test("an ADAS alarm has its level and details, in the report's hemisphere", () => {
  const { alarms, fields } = readLocationReport(buildLocationHex({ status: "0000000f" }) + buildAdasItem("01", "01"));
  assert.deepEqual(alarms, [{
    key: "adas_forward_collision",
    level: 2,
    details: {
      type: "forwardCollision",
      lead_speed_kmh: "50",
      headway_s: "1.2",
      alarm_id: "42",
      phase: "start",
      time: TIME_TEXT,
      latitude: "-31.230416",
      longitude: "-121.473701",
      altitude_m: "12",
      speed_kmh: "60",
      state: "accOn positioned",
      terminal_id: "T000001",
      sequence: "3",
      attachment_count: "2",
      mark: "adas-250219204100-3",
    },
  }]);
  assert.deepEqual([fields.lead_speed_kmh, fields.headway_s], [50, 1.2]);
});

Deno.test("an item in the end phase sets the phase field and raises no alarm", () => {
  const { alarms, fields } = readLocationReport(buildLocationHex() + buildAdasItem("02", "02"));
  assert.deepEqual([alarms, fields.adas_event, fields.adas_phase], [[], "adas_lane_departure", "end"]);
});

Deno.test("driver, blind-spot, harsh-driving and vendor alarms have their keys", () => {
  const items = buildItemHex(0x65, `00000001 00 01 01 07 00000000 ${ALARM_SITUATION_HEX} ${ALARM_MARK_HEX}`) +
    buildItemHex(0x67, `00000002 00 03 ${ALARM_SITUATION_HEX} ${ALARM_MARK_HEX}`) +
    buildItemHex(0x70, `00000003 00 01 0001 0002 0003 ${ALARM_SITUATION_HEX} ${ALARM_MARK_HEX}`) +
    buildAdasItem("00", "1f") + buildAdasItem("00", "03");
  assert.deepEqual(readAlarmKeys(buildLocationHex() + items), [
    "dsm_fatigue",
    "blind_spot_right_rear",
    "harsh_driving",
    "adas_other",
    "adas_too_close",
  ]);
  assert.equal(readLocationReport(buildLocationHex() + items).fields.fatigue_level, 7);
  assertTelemetryKeysDeclared([readLocationReport(buildLocationHex() + items)]);
});

Deno.test("tyre readings are indexed by position, and each tyre alarm lists the affected positions", () => {
  const tyres = "03 00 0001 0320 0028 0064  02 0004 01f4 0029 0050  03 000c 01fe 005a 0046";
  const report = readLocationReport(
    buildLocationHex() + buildItemHex(0x66, `00000001 00 ${ALARM_SITUATION_HEX} ${ALARM_MARK_HEX} ${tyres}`),
  );
  const { fields, alarms } = report;
  assert.deepEqual([fields.tyre_pressures_kpa, fields.tyre_temperatures_c, fields.tyre_batteries_percent], [
    [800, null, 500, 510],
    [40, null, 41, 90],
    [100, null, 80, 70],
  ]);
  assert.deepEqual(alarms?.map(({ key, details }) => [key, details?.tyres]), [["tyre_low_pressure", "2 3"], [
    "tyre_hot",
    "3",
  ]]);
  assertTelemetryKeysDeclared([report]);
});

Deno.test("the device time is interpreted in the profile's zone", () => {
  const { deviceTimeMs } = readLocationReport(buildLocationHex(), {
    profile: { ...profiles.standard, zone: "+00:00" },
  });
  assert.equal(deviceTimeMs, Date.parse("2025-02-19T20:41:00Z"));
});
