/** Converts a report's units (信息体) to telemetry. Handles the keys that a spec's `telemetry` option cannot express. */
import gcoordModule from "gcoord";
import type { Alarm, TelemetryValues } from "../../contracts/report.ts";
import { addAlarms } from "./alarms.ts";
import { addCellVoltages, addExtremes, addProbeTemperatures, deriveExtremes } from "./battery.ts";
import * as G from "./codec.gen.ts";
import {
  appendReading,
  appendReadings,
  countReadings,
  getListItems,
  type TypedTelemetryFields,
} from "./telemetry_lists.ts";

type ReportUnits = G.Bodies["realtime"]["units"];

// gcoord's type declarations are read as CommonJS, so they nest the default export that the ES module has directly.
const gcoord = gcoordModule as unknown as typeof gcoordModule.default;

const BRAKE_TRAVEL_UNKNOWN = 101;
const MOTOR_STATE_CODES = { consuming: 1, generating: 2, off: 3, ready: 4, abnormal: undefined, invalid: undefined };

/** If a unit is repeated, the first scalar reading is used, and lists and alarms are concatenated. */
export function toTelemetry(
  units: ReportUnits,
  edition: G.Edition,
  profile?: G.Profile,
): { fields: TelemetryValues; alarms: Alarm[] | undefined } {
  const values: TelemetryValues = {};
  if (edition === "2016") G.feedUnits2016(units as G.Units2016Entry[], values);
  else G.feedUnits2025(units as G.Units2025Entry[], values);

  const fields: TypedTelemetryFields = values;
  const alarmUnits: G.AlarmData[] = [];
  for (const { name, value } of units) {
    if (name === "vehicle") addGear(fields, value.gear);
    else if (name === "location") addPosition(fields, value, profile);
    else if (name === "motors") addMotors(fields, getListItems(value));
    else if (name === "extremes") addExtremes(fields, value);
    else if (name === "packVoltages") {
      addCellVoltages(fields, getListItems<G.PackVoltages2016 | G.PackVoltages2025>(value));
    } else if (name === "packTemperatures") addProbeTemperatures(fields, getListItems(value));
    else if (name === "alarms") alarmUnits.push(value);
    else if (name === "stacks") addStacks(fields, getListItems(value));
    else if (name === "supercapacitor") addSupercapacitor(fields, value);
  }
  deriveExtremes(fields);
  addBrake(fields);
  addSingleStackTotals(fields);
  return { fields: values, alarms: addAlarms(fields, alarmUnits) };
}

function addGear(fields: TypedTelemetryFields, gear: G.VehicleData["gear"]): void {
  if (gear.invalid) return;
  fields.gear ??= String(gear.position);
  fields.driving_force ??= gear.drivingForce;
  fields.braking_force ??= gear.brakingForce;
}

function addBrake(fields: TypedTelemetryFields): void {
  if (fields.brake_percent === undefined) return;
  fields.brake_applied = fields.brake_percent > 0;
  if (fields.brake_percent === BRAKE_TRAVEL_UNKNOWN) delete fields.brake_percent;
}

function addPosition(fields: TypedTelemetryFields, position: G.Position, profile?: G.Profile): void {
  if (fields.position_valid !== undefined) return;
  const { status, longitude, latitude } = position;
  fields.position_valid = false;
  if (typeof longitude !== "number" || typeof latitude !== "number") return;
  if ((longitude === 0 && latitude === 0) || longitude > 180 || latitude > 90) return;
  // With an unknown datum the coordinates could be hundreds of metres off, so they appear only in `parsed`.
  if (position.datum === "other") return;
  fields.position_valid = !status.noFix;
  // `0 - x` rather than `-x`, which would produce -0 at the equator.
  let point: number[] = [status.west ? 0 - longitude : longitude, status.south ? 0 - latitude : latitude];
  if (position.datum === "gcj02" || (position.datum !== "wgs84" && profile?.datum === "gcj02")) {
    point = gcoord.transform([point[0], point[1]], gcoord.GCJ02, gcoord.WGS84).map(toMicrodegrees);
  }
  fields.longitude = point[0];
  fields.latitude = point[1];
}

const toMicrodegrees = (degrees: number) => Math.round(degrees * 1e6) / 1e6;

function addMotors(fields: TypedTelemetryFields, motors: G.Motor[]): void {
  for (const motor of motors) {
    const state = typeof motor.state === "number" ? motor.state : MOTOR_STATE_CODES[motor.state];
    fields.motor_numbers = appendReading(fields.motor_numbers, motor.number);
    fields.motor_states = appendReading(fields.motor_states, state);
    fields.motor_speeds_rpm = appendReading(fields.motor_speeds_rpm, motor.speedRpm);
    fields.motor_torques_nm = appendReading(fields.motor_torques_nm, motor.torqueNm);
    fields.motor_temperatures_c = appendReading(fields.motor_temperatures_c, motor.temperatureC);
    fields.motor_controller_temperatures_c = appendReading(
      fields.motor_controller_temperatures_c,
      motor.controllerTemperatureC,
    );
    if (motor.controllerVoltageV === undefined) continue;
    fields.motor_controller_voltages_v = appendReading(fields.motor_controller_voltages_v, motor.controllerVoltageV);
    fields.motor_controller_currents_a = appendReading(fields.motor_controller_currents_a, motor.controllerCurrentA);
  }
}

function addStacks(fields: TypedTelemetryFields, stacks: G.Stack[]): void {
  for (const stack of stacks) {
    fields.stack_numbers = appendReading(fields.stack_numbers, stack.number);
    fields.stack_voltages_v = appendReading(fields.stack_voltages_v, stack.voltageV);
    fields.stack_currents_a = appendReading(fields.stack_currents_a, stack.currentA);
    fields.stack_hydrogen_inlet_pressures_kpa = appendReading(
      fields.stack_hydrogen_inlet_pressures_kpa,
      stack.hydrogenInletKpa,
    );
    fields.stack_air_inlet_pressures_kpa = appendReading(fields.stack_air_inlet_pressures_kpa, stack.airInletKpa);
    fields.stack_air_inlet_temperatures_c = appendReading(
      fields.stack_air_inlet_temperatures_c,
      stack.airInletTemperatureC,
    );
    fields.stack_probe_counts = appendReading(fields.stack_probe_counts, countReadings(stack.coolantTemperaturesC));
    fields.coolant_outlet_temperatures_c = appendReadings(
      fields.coolant_outlet_temperatures_c,
      stack.coolantTemperaturesC,
    );
  }
}

/** A single stack equals the 2016 edition's fuel cell. Several may be in series or in parallel, so have no total. */
function addSingleStackTotals(fields: TypedTelemetryFields): void {
  if (fields.stack_numbers?.length !== 1) return;
  const voltageV = fields.stack_voltages_v?.[0];
  const currentA = fields.stack_currents_a?.[0];
  if (typeof voltageV === "number") fields.fuel_cell_voltage_v = voltageV;
  if (typeof currentA === "number") fields.fuel_cell_current_a = currentA;
}

function addSupercapacitor(fields: TypedTelemetryFields, system: G.Supercapacitor): void {
  fields.supercap_numbers = appendReading(fields.supercap_numbers, system.number);
  fields.supercap_voltages_v = appendReading(fields.supercap_voltages_v, system.voltageV);
  fields.supercap_currents_a = appendReading(fields.supercap_currents_a, system.currentA);
  fields.supercap_cell_counts = appendReading(fields.supercap_cell_counts, countReadings(system.cellVoltagesV));
  fields.supercap_probe_counts = appendReading(fields.supercap_probe_counts, countReadings(system.temperaturesC));
  fields.supercap_cell_voltages_v = appendReadings(fields.supercap_cell_voltages_v, system.cellVoltagesV);
  fields.supercap_temperatures_c = appendReadings(fields.supercap_temperatures_c, system.temperaturesC);
}
