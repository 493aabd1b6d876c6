// Generates the vehicles and their reports. The checker is independent: it uses none of the product's codecs or rules.
import { hashNumbers } from "../random.ts";

export const CHAOS_SOURCES = ["JT808", "GB32960", "YUTONG_MQTT"] as const;
export type ChaosSource = typeof CHAOS_SOURCES[number];

export interface ChaosVehicle {
  seed: number;
  number: number;
  source: ChaosSource;
  vin: string;
  deviceId: string;
  firstTimeMs: number;
}

/** All values are integers in wire units. */
export interface ChaosReport {
  timeMs: number;
  latitudeMicrodeg: number;
  longitudeMicrodeg: number;
  altitudeM: number;
  speedTenthsKmh: number;
  directionDeg: number;
  odometerTenthsKm: number;
  socPercent: number;
}

const DAY_MS = 86_400_000;
const CHINA_OFFSET_MS = 8 * 3_600_000;
const REPORT_INTERVAL_MS = 20_000;
const DAYS_BACK = 28;
/** With at most this many reports, every report time is within the past 30 days and is trusted. */
export const REPORTS_PER_VEHICLE_MAX = (DAYS_BACK - 1) * DAY_MS / REPORT_INTERVAL_MS;

export function createFleet(seed: number, vehiclesPerSource: number): ChaosVehicle[] {
  const midnightMs = Math.floor(Date.now() / DAY_MS - DAYS_BACK) * DAY_MS - CHINA_OFFSET_MS;
  return Array.from({ length: vehiclesPerSource * CHAOS_SOURCES.length }, (_, number) => {
    const source = CHAOS_SOURCES[number % CHAOS_SOURCES.length];
    const digits = String(number).padStart(6, "0");
    const vin = `LCHA0S00000${digits}`;
    const deviceId = { JT808: `13900${digits}`, GB32960: vin, YUTONG_MQTT: `T${digits}` }[source];
    // The first report is shortly before midnight, so that even the shortest run covers two days.
    const firstTimeMs = midnightMs - (10 + number % 20) * REPORT_INTERVAL_MS;
    return { seed, number, source, vin, deviceId, firstTimeMs };
  });
}

export function generateReport({ seed, number, firstTimeMs }: ChaosVehicle, index: number): ChaosReport {
  const drawBelow = (limit: number, field: number) => hashNumbers(seed, number, index, field) % limit;
  return {
    timeMs: firstTimeMs + index * REPORT_INTERVAL_MS,
    latitudeMicrodeg: 22_000_000 + drawBelow(20_000_000, 0),
    longitudeMicrodeg: 100_000_000 + drawBelow(22_000_000, 1),
    altitudeM: drawBelow(4000, 2),
    speedTenthsKmh: drawBelow(1200, 3),
    directionDeg: drawBelow(360, 4),
    odometerTenthsKm: 10_000 + hashNumbers(seed, number) % 5_000_000 + 3 * index + drawBelow(3, 5),
    socPercent: drawBelow(101, 6),
  };
}

/** The result is not an integer if the vehicle has no report at `timeMs`. */
export const getReportIndex = ({ firstTimeMs }: ChaosVehicle, timeMs: number): number =>
  (timeMs - firstTimeMs) / REPORT_INTERVAL_MS;

/** Formats `timeMs` in UTC+8, as in "2026-03-01 08:00:00". */
export const formatChinaTime = (timeMs: number): string =>
  new Date(timeMs + CHINA_OFFSET_MS).toISOString().slice(0, 19).replace("T", " ");

/** Returns the telemetry fields that the APIs must return for `report`. */
export function getExpectedFields(source: ChaosSource, report: ChaosReport): Record<string, number | boolean> {
  return {
    latitude: report.latitudeMicrodeg / 1e6,
    longitude: report.longitudeMicrodeg / 1e6,
    position_valid: true,
    speed_kmh: report.speedTenthsKmh / 10,
    total_mileage_km: report.odometerTenthsKm / 10,
    ...source === "JT808" ? { altitude_m: report.altitudeM } : { soc_percent: report.socPercent },
    ...source !== "GB32960" && { direction_deg: report.directionDeg },
  };
}
