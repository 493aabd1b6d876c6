// A vehicle's state is a pure function of time. Each cycle is several laps, then a depot stop to charge or refuel.
import { computeRandomFraction } from "./random.ts";
import type { SimulatedVehicle } from "./fleet.ts";
import { computeRoutePosition } from "./route.ts";

const EPOCH_S = Date.UTC(2025, 0, 1) / 1000;
const ALARM_DURATION_S = 180;
const ALARM_PROBABILITY = 0.012;
const FULL_PERCENT = 96;
const SOC_LOW_PERCENT = 20;
/** The fraction of a depot stop that charging or refuelling takes. */
const REFILL_FRACTION = { battery: 0.8, hydrogen: 0.15 };

/** Values are rounded to the protocols' precision, so every feed reports the same state. */
export interface VehicleState {
  latitude: number;
  longitude: number;
  altitudeM: number;
  directionDeg: number;
  speedKmh: number;
  accelerationMPerS2: number;
  odometerKm: number;
  /** At the depot, switched off. */
  parked: boolean;
  charging: boolean;
  socPercent: number;
  socLow: boolean;
  voltageV: number;
  /** Negative while the battery charges. */
  currentA: number;
  /** Only on a fuel-cell vehicle. */
  hydrogen: { percent: number; pressureMpa: number } | undefined;
  /** Occasionally 0, 1 or 2, for a few minutes. Each feed maps the number to an alarm of its protocol. */
  alarm: number | undefined;
}

export const roundToTenths = (value: number): number => Math.round(value * 10) / 10;
const roundToMillionths = (value: number) => Math.round(value * 1e6) / 1e6;

export function computeVehicleState(vehicle: SimulatedVehicle, timeMs: number): VehicleState {
  const { route, laps, restS, fuelCell } = vehicle;
  const shiftS = laps * route.lapS;
  const ageS = Math.max(0, Math.floor(timeMs / 1000) - EPOCH_S) + vehicle.timeOffsetS;
  const shifts = Math.floor(ageS / (shiftS + restS));
  const cycleOffsetS = Math.max(0, ageS - shifts * (shiftS + restS));
  const parked = cycleOffsetS >= shiftS;
  const lap = parked ? laps : Math.floor(cycleOffsetS / route.lapS);
  const position = computeRoutePosition(route, parked ? 0 : Math.max(0, cycleOffsetS - lap * route.lapS));
  const shiftM = lap * route.lapM + position.distanceM;

  const refilledFraction = parked
    ? (cycleOffsetS - shiftS) / (restS * REFILL_FRACTION[fuelCell ? "hydrogen" : "battery"])
    : 0;
  const usedFraction = shiftM / (laps * route.lapM) * Math.max(0, 1 - refilledFraction);
  const levelPercent = FULL_PERCENT - (FULL_PERCENT - vehicle.minLevelPercent) * usedFraction;
  // A fuel cell keeps the charge of its small battery between 58% and 72%.
  const socPercent = Math.round(fuelCell ? 72 - 14 * usedFraction : levelPercent);
  const charging = parked && !fuelCell && refilledFraction < 1;
  const drawA = parked ? 0 : 6 + position.speedKmh * (1.1 + 4 * position.accelerationMPerS2);
  const currentA = roundToTenths(charging ? -180 : drawA);

  const alarmSample =
    computeRandomFraction(vehicle.seed, vehicle.number, Math.floor(timeMs / 1000 / ALARM_DURATION_S)) /
    ALARM_PROBABILITY;
  return {
    latitude: roundToMillionths(position.latitude),
    longitude: roundToMillionths(position.longitude),
    altitudeM: route.city.altitudeM,
    directionDeg: position.directionDeg,
    speedKmh: roundToTenths(position.speedKmh),
    accelerationMPerS2: position.accelerationMPerS2,
    odometerKm: roundToTenths(1000 + (shifts * laps * route.lapM + shiftM) / 1000),
    parked,
    charging,
    socPercent,
    socLow: socPercent < SOC_LOW_PERCENT,
    voltageV: roundToTenths(560 + 0.6 * socPercent - 0.04 * currentA),
    currentA,
    hydrogen: fuelCell
      ? { percent: Math.round(levelPercent), pressureMpa: roundToTenths(0.35 * levelPercent) }
      : undefined,
    alarm: alarmSample < 1 && !parked ? Math.floor(alarmSample * 3) : undefined,
  };
}
