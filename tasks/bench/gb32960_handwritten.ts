/**
 * The baseline for the generated decoder: a handwritten decoder of a battery vehicle's 2016 report, with equal output.
 * It checks every length and sentinel, and uses the runtime's time formatter. It returns undefined for invalid input,
 * from which the generated decoder recovers.
 */
import { readBinaryTime } from "../../codecs/runtime/time.ts";

const readU16 = (bytes: Uint8Array, position: number) => bytes[position] << 8 | bytes[position + 1];
const readU32 = (bytes: Uint8Array, position: number) =>
  (bytes[position] << 24 | bytes[position + 1] << 16 | bytes[position + 2] << 8 | bytes[position + 3]) >>> 0;
const toSentinelName = (raw: number) => raw & 1 ? "invalid" : "abnormal";
const toInteger8 = (raw: number, offset = 0) => raw >= 0xfe ? toSentinelName(raw) : raw + offset;
const toInteger16 = (raw: number, offset = 0) => raw >= 0xfffe ? toSentinelName(raw) : raw + offset;
const toScaled16 = (raw: number, divisor: number, offset = 0) =>
  raw >= 0xfffe ? toSentinelName(raw) : (raw + offset) / divisor;
const toScaled32 = (raw: number, divisor: number) => raw >= 0xfffffffe ? toSentinelName(raw) : raw / divisor;
const toEnumName = (raw: number, names: string[]) => raw >= 0xfe ? toSentinelName(raw) : names[raw - 1] ?? raw;

const STATES = ["started", "off", "other"];
const CHARGING = ["parked_charging", "driving_charging", "not_charging", "complete"];
const MODES = ["electric", "hybrid", "fuel"];
const DCDC = ["working", "off"];
const MOTOR_STATES = ["consuming", "generating", "off", "ready"];
const GEARS = ["neutral", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, "reverse", "drive", "park"];

/** The offset at which the last unit reader stopped. */
let nextOffset = 0;

function readVehicle(bytes: Uint8Array, position: number, end: number) {
  if ((nextOffset = position + 20) > end) return undefined;
  const gear = bytes[position + 15];
  return {
    state: toEnumName(bytes[position], STATES),
    charging: toEnumName(bytes[position + 1], CHARGING),
    mode: toEnumName(bytes[position + 2], MODES),
    speedKmh: toScaled16(readU16(bytes, position + 3), 10),
    odometerKm: toScaled32(readU32(bytes, position + 5), 10),
    voltageV: toScaled16(readU16(bytes, position + 9), 10),
    currentA: toScaled16(readU16(bytes, position + 11), 10, -10000),
    socPercent: toInteger8(bytes[position + 13]),
    dcdc: toEnumName(bytes[position + 14], DCDC),
    gear: {
      position: GEARS[gear & 15],
      brakingForce: (gear & 16) !== 0,
      drivingForce: (gear & 32) !== 0,
      invalid: gear > 127,
      reserved: gear & 64 || undefined,
    },
    insulationKohm: toInteger16(readU16(bytes, position + 16)),
    acceleratorPercent: toInteger8(bytes[position + 18]),
    brakePercent: toInteger8(bytes[position + 19]),
  };
}

function readMotor(bytes: Uint8Array, position: number, end: number) {
  if ((nextOffset = position + 12) > end) return undefined;
  return {
    number: toInteger8(bytes[position]),
    state: toEnumName(bytes[position + 1], MOTOR_STATES),
    controllerTemperatureC: toInteger8(bytes[position + 2], -40),
    speedRpm: toInteger16(readU16(bytes, position + 3), -20000),
    torqueNm: toScaled16(readU16(bytes, position + 5), 10, -20000),
    temperatureC: toInteger8(bytes[position + 7], -40),
    controllerVoltageV: toScaled16(readU16(bytes, position + 8), 10),
    controllerCurrentA: toScaled16(readU16(bytes, position + 10), 10, -10000),
  };
}

function readLocation(bytes: Uint8Array, position: number, end: number) {
  if ((nextOffset = position + 9) > end) return undefined;
  const bits = bytes[position];
  return {
    status: {
      noFix: (bits & 1) !== 0,
      south: (bits & 2) !== 0,
      west: (bits & 4) !== 0,
      reserved: bits & ~7 || undefined,
    },
    datum: undefined,
    longitude: toScaled32(readU32(bytes, position + 1), 1e6),
    latitude: toScaled32(readU32(bytes, position + 5), 1e6),
  };
}

function readPackVoltages(bytes: Uint8Array, position: number, end: number) {
  if (position + 10 > end) return undefined;
  const count = bytes[position + 9] >= 0xfe ? 0 : bytes[position + 9];
  if ((nextOffset = position + 10 + 2 * count) > end) return undefined;
  const cells = new Array<number>(count);
  let hasSentinel = false;
  for (let i = 0, cellOffset = position + 10; i < count; i++, cellOffset += 2) {
    const raw = readU16(bytes, cellOffset);
    if (raw >= 0xfffe) hasSentinel = true;
    cells[i] = raw / 1000;
  }
  // Sentinel strings go in a copy, so that V8 keeps the numeric array unboxed.
  const readings = hasSentinel ? cells.map((_, i) => toScaled16(readU16(bytes, position + 10 + 2 * i), 1000)) : cells;
  return {
    number: toInteger8(bytes[position]),
    voltageV: toScaled16(readU16(bytes, position + 1), 10),
    currentA: toScaled16(readU16(bytes, position + 3), 10, -10000),
    cellTotal: toInteger16(readU16(bytes, position + 5)),
    firstCell: toInteger16(readU16(bytes, position + 7)),
    cellVoltagesV: bytes[position + 9] >= 0xfe ? toSentinelName(bytes[position + 9]) : readings,
  };
}

function readPackTemperatures(bytes: Uint8Array, position: number, end: number) {
  if (position + 3 > end) return undefined;
  const raw = readU16(bytes, position + 1);
  const count = raw >= 0xfffe ? 0 : raw;
  if ((nextOffset = position + 3 + count) > end) return undefined;
  const temperatures = new Array(count);
  for (let i = 0; i < count; i++) temperatures[i] = toInteger8(bytes[position + 3 + i], -40);
  return { number: toInteger8(bytes[position]), temperaturesC: raw >= 0xfffe ? toSentinelName(raw) : temperatures };
}

type UnitReader = (bytes: Uint8Array, position: number, end: number) => unknown;

function readCountedList(bytes: Uint8Array, position: number, end: number, readItem: UnitReader) {
  if ((nextOffset = position + 1) > end) return undefined;
  if (bytes[position] >= 0xfe) return toSentinelName(bytes[position]);
  const items = new Array(bytes[position]);
  for (let i = 0; i < items.length; i++) {
    if ((items[i] = readItem(bytes, nextOffset, end)) === undefined) return undefined;
  }
  return items;
}

export function decodeReportHandwritten(bytes: Uint8Array, start: number, end: number) {
  if (start + 6 > end) return undefined;
  const units = [];
  for (let position = start + 6; position < end; position = nextOffset) {
    const id = bytes[position++];
    let name, value;
    if (id === 1) name = "vehicle", value = readVehicle(bytes, position, end);
    else if (id === 2) name = "motors", value = readCountedList(bytes, position, end, readMotor);
    else if (id === 5) name = "location", value = readLocation(bytes, position, end);
    else if (id === 8) name = "packVoltages", value = readCountedList(bytes, position, end, readPackVoltages);
    else if (id === 9) name = "packTemperatures", value = readCountedList(bytes, position, end, readPackTemperatures);
    if (value === undefined) return undefined;
    units.push({ id, name, value });
  }
  return { time: readBinaryTime(bytes, start, "+08:00"), units };
}
