// The information units of a simulated report.
import type { Bodies, Edition } from "../../../../codecs/gb32960/mod.ts";
import { roundToTenths, type VehicleState } from "../vehicle_state.ts";

type Unit = Bodies["realtime"]["units"][number];
type UnitValue<Name> = Extract<Unit, { name: Name }>["value"];
/** A unit without an id. The encoder derives the id, which differs by edition, from `name`. */
type NamedUnit = { [Name in Unit["name"]]: { name: Name; value: UnitValue<Name> } }[Unit["name"]];

/** Maximum number of cells that one pack may list in a 2016 frame. */
const CELLS_PER_PACK = 200;
const PROBES_PER_PACK = 8;
const ALARMS = ["battery_temperature_spread", "motor_temperature", "insulation"] as const;

export const countPacks = (cells: number): number => Math.ceil(cells / CELLS_PER_PACK);

function createVehicleData(state: VehicleState, is2016: boolean): UnitValue<"vehicle"> {
  const { parked, speedKmh, odometerKm, voltageV, currentA, socPercent } = state;
  const brakingForce = state.accelerationMPerS2 < 0;
  const drivingForce = speedKmh > 0 && !brakingForce;
  const pedal = drivingForce ? Math.round(speedKmh / 2 + 50 * state.accelerationMPerS2) : 0;
  return {
    state: parked ? "off" : "started",
    charging: state.charging ? "parked_charging" : "not_charging",
    mode: "electric",
    speedKmh,
    odometerKm,
    voltageV,
    currentA,
    socPercent,
    dcdc: parked ? "off" : "working",
    gear: { position: parked ? "park" : "drive", brakingForce, drivingForce, invalid: false },
    insulationKohm: 5000,
    ...is2016 && { acceleratorPercent: pedal, brakePercent: brakingForce ? 30 : 0 },
  };
}

function createMotorData({ parked, speedKmh, voltageV, currentA }: VehicleState, is2016: boolean): UnitValue<"motors"> {
  return [{
    number: 1,
    state: parked ? "off" : speedKmh === 0 ? "ready" : currentA < 0 ? "generating" : "consuming",
    controllerTemperatureC: Math.round(35 + speedKmh / 4),
    speedRpm: Math.round(speedKmh * 38),
    torqueNm: speedKmh === 0 ? 0 : roundToTenths(currentA * 2.4),
    temperatureC: Math.round(42 + speedKmh / 3),
    ...is2016 && { controllerVoltageV: voltageV, controllerCurrentA: parked ? 0 : currentA },
  }];
}

function createHydrogenUnits({ hydrogen, parked, speedKmh }: VehicleState, is2016: boolean): NamedUnit[] {
  if (!hydrogen) return [];
  const output = {
    voltageV: parked ? 0 : roundToTenths(420 - speedKmh),
    currentA: parked ? 0 : roundToTenths(20 + 2 * speedKmh),
  };
  const temperaturesC = parked ? [30, 31] : [66, 68];
  const tanks = {
    maxTemperatureC: Math.round(18 + hydrogen.pressureMpa / 3),
    maxTemperatureProbe: 1,
    maxConcentrationSensor: 1,
    maxPressureMpa: hydrogen.pressureMpa,
    maxPressureSensor: 1,
    dcdc: parked ? "off" : "working",
  } as const;
  if (is2016) {
    const consumption = { consumptionKgPer100Km: roundToTenths(7 + speedKmh / 40), maxConcentrationMgPerKg: 12 };
    return [{ name: "fuelCell", value: { ...output, temperaturesC, ...tanks, ...consumption } }];
  }
  const inlets = { hydrogenInletKpa: 150, airInletKpa: 120, airInletTemperatureC: 35 };
  const system = { ...tanks, maxConcentrationPpm: 170, remainingPercent: hydrogen.percent, dcdcTemperatureC: 48 };
  return [
    { name: "hydrogenSystem", value: system },
    { name: "stacks", value: [{ number: 1, ...output, ...inlets, coolantTemperaturesC: temperaturesC }] },
  ];
}

function createBatteryUnits(
  { socPercent, voltageV, currentA }: VehicleState,
  cells: number,
  is2016: boolean,
): NamedUnit[] {
  if (cells === 0) return [];
  const lowestMv = Math.round(3150 + 2 * socPercent - currentA / 5);
  const lowestC = Math.round(26 + Math.abs(currentA) / 60);
  const temperaturesC = Array.from({ length: PROBES_PER_PACK }, (_, probe) => lowestC + probe % 4);
  const packs = Array.from({ length: countPacks(cells) }, (_, pack) => {
    const cellVoltagesV: number[] = [];
    const size = Math.min(CELLS_PER_PACK, cells - pack * CELLS_PER_PACK);
    for (let cell = 0; cell < size; cell++) cellVoltagesV.push((lowestMv + cell * 7 % 23) / 1000);
    return { number: pack + 1, voltageV, currentA, cellVoltagesV };
  });
  const temperatures: NamedUnit = {
    name: "packTemperatures",
    value: packs.map(({ number }) => ({ number, temperaturesC })),
  };
  if (!is2016) return [{ name: "packVoltages", value: packs }, temperatures];

  const { cellVoltagesV } = packs[0];
  const maxVoltageV = Math.max(...cellVoltagesV);
  const extremes = {
    maxVoltagePack: 1,
    maxVoltageCell: cellVoltagesV.indexOf(maxVoltageV) + 1,
    maxVoltageV,
    minVoltagePack: 1,
    minVoltageCell: 1,
    minVoltageV: cellVoltagesV[0],
    maxTemperaturePack: 1,
    maxTemperatureProbe: 4,
    maxTemperatureC: temperaturesC[3],
    minTemperaturePack: 1,
    minTemperatureProbe: 1,
    minTemperatureC: lowestC,
  };
  const numbered = packs.map((pack) => ({ ...pack, cellTotal: pack.cellVoltagesV.length, firstCell: 1 }));
  return [{ name: "extremes", value: extremes }, { name: "packVoltages", value: numbered }, temperatures];
}

function createAlarmData({ alarm, socLow, hydrogen }: VehicleState, is2016: boolean): UnitValue<"alarms"> {
  const raised = alarm === undefined
    ? []
    : [alarm === 0 && hydrogen && !is2016 ? "hydrogen_leak" as const : ALARMS[alarm]];
  const flags = socLow ? [...raised, "soc_low" as const] : raised;
  const level = raised.length > 0 ? 2 : Number(socLow);
  const faults = { batteryFaults: [], motorFaults: [], engineFaults: [], otherFaults: [] };
  return { level, flags, ...faults, ...!is2016 && { flagLevels: flags.map((flag) => ({ flag, level })) } };
}

export function createReportUnits(state: VehicleState, edition: Edition, cells: number): NamedUnit[] {
  const is2016 = edition === "2016";
  const { longitude, latitude } = state;
  const status = { noFix: false, south: false, west: false };
  return [
    { name: "vehicle", value: createVehicleData(state, is2016) },
    { name: "motors", value: createMotorData(state, is2016) },
    { name: "location", value: { status, datum: is2016 ? undefined : "wgs84", longitude, latitude } },
    ...createHydrogenUnits(state, is2016),
    { name: "alarms", value: createAlarmData(state, is2016) },
    ...createBatteryUnits(state, cells, is2016),
  ];
}
