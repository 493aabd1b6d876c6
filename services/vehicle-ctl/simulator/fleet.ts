import type { Source } from "../../../contracts/sources.ts";
import type { Enrolment } from "../../shared/identity/admin/mod.ts";
import { createRandomSequence } from "./random.ts";
import { createRoute, type VehicleRoute } from "./route.ts";

export const SEED_MAX = 9999;
/** These two limits keep a vehicle number within seven digits. */
export const FLEET_SIZE_MAX = 1_000_000;
export const FIRST_VEHICLE_NUMBER_MAX = 9_000_000;
/** Larger fleets share routes, with a different time offset per vehicle. */
const ROUTES_MAX = 500;

export interface FleetOptions {
  count: number;
  /** Reduced modulo 10,000. Part of every VIN and phone, so that a new seed never decreases an existing odometer. */
  seed?: number;
  /** The number of the first vehicle. */
  first?: number;
  power?: "battery" | "fuel-cell" | "mixed";
  /** Uses the VINs, phones and plates of the `deno task dev` demo fleet. */
  demo?: boolean;
}

export interface SimulatedVehicle {
  seed: number;
  number: number;
  vin: string;
  /** Twelve digits, so it cannot match a real mobile number. */
  phone: string;
  terminalId: string;
  iccid: string;
  plate: string;
  fleet: string;
  fuelCell: boolean;
  route: VehicleRoute;
  /** Number of laps between two depot stops. */
  laps: number;
  restS: number;
  timeOffsetS: number;
  /** The remaining charge or hydrogen when a depot stop begins. */
  minLevelPercent: number;
}

const padDigits = (value: number, width: number) => String(value).padStart(width, "0");

export function createFleet(
  { count, first = 1, power = "mixed", demo = false, ...options }: FleetOptions,
): SimulatedVehicle[] {
  const seed = Math.abs(options.seed ?? 1) % (SEED_MAX + 1);
  const routes: VehicleRoute[] = [];
  return Array.from({ length: count }, (_, index) => {
    const number = first + index;
    const nextRandom = createRandomSequence(seed, number);
    const route = routes[number % ROUTES_MAX] ??= createRoute(seed, number % ROUTES_MAX);
    const phone = `${demo ? 8 : 9}${padDigits(seed, 4)}${padDigits(number, 7)}`;
    return {
      seed,
      number,
      // A VIN has no letter O.
      vin: `${demo ? "DEM0TRUCK" : `TEST${padDigits(seed, 5)}`}${padDigits(number, 8)}`,
      phone,
      terminalId: padDigits(number, 7),
      iccid: `89860000${phone}`,
      plate: `${route.city.province}${demo ? "DEMO" : "TEST"}${padDigits(number, 2)}`,
      fleet: demo ? "demo" : "simulated",
      fuelCell: power === "mixed" ? Math.ceil(number / 2) % 2 === 0 : power === "fuel-cell",
      route,
      laps: Math.floor(nextRandom(3, 7)),
      restS: nextRandom(1.5, 3.5) * 3600,
      timeOffsetS: nextRandom(0, 90) * 86_400,
      minLevelPercent: nextRandom(14, 40),
    };
  });
}

/** Assigns `editions` round-robin by vehicle number. */
export const selectEdition = <Edition>({ number }: SimulatedVehicle, editions: readonly Edition[]): Edition =>
  editions[number % editions.length];

export function toEnrolment({ vin, phone, terminalId, plate, fleet }: SimulatedVehicle, source: Source): Enrolment {
  return { source, vin, plate, fleet, ...source === "JT808" && { phone, terminalId } };
}

/** Yields the lines of a CSV file for `vehicles import`. No generated value needs quoting. */
export function* generateFleetCsv(vehicles: SimulatedVehicle[], source: Source): Generator<string> {
  for (const [index, vehicle] of vehicles.entries()) {
    const enrolment = toEnrolment(vehicle, source);
    if (index === 0) yield `${Object.keys(enrolment).join(",").replace("terminalId", "terminal id")}\n`;
    yield `${Object.values(enrolment).join(",")}\n`;
  }
}
