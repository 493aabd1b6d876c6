// Converts the rows of a history file to reports.
import gcoordModule from "gcoord";
import { type HeaderRow, isTotalLabel, type TableRecord } from "../../shared/spreadsheet/mod.ts";
import { HOUR_MS, quoteText, UserError, type ZonedCalendar } from "../../shared/util/mod.ts";
import { type HistoryField, isTitleInMetres, VEHICLE_FIELDS } from "./columns.ts";
import { type DecimalSeparator, parseRowNumber, parseRowTimeMs } from "./values.ts";
import type { ImportTarget, VehicleResolver } from "./vehicles.ts";

// The types of gcoord describe its CommonJS build.
const gcoord = gcoordModule as unknown as typeof gcoordModule.default;

export const COORDINATE_SYSTEMS = { wgs84: gcoord.WGS84, gcj02: gcoord.GCJ02, bd09: gcoord.BD09 };

export interface RowOptions {
  /** The vehicle of every row. */
  vehicle?: string;
  coordinates: keyof typeof COORDINATE_SYSTEMS;
  odometerUnit?: "km" | "m";
  decimal?: DecimalSeparator;
}

export interface RowContext {
  calendar: ZonedCalendar;
  resolveVehicle: VehicleResolver;
  nowMs: number;
}

export interface ImportedReport {
  target: ImportTarget;
  timeMs: number;
  fields: Record<string, number>;
}

/** Returns undefined for a totals row. Throws a UserError for an invalid row. */
export type RowParser = (record: TableRecord<HistoryField>) => ImportedReport | undefined;

const ODOMETER_MAX_KM = 10_000_000;
const SPEED_MAX_KMH = 1000;
/** The tolerance for a time that is ahead of this machine's clock. */
const FUTURE_MAX_MS = HOUR_MS;

export function createRowParser(
  { titles, fields }: HeaderRow<HistoryField>,
  delimiter: string,
  options: RowOptions,
  { calendar, resolveVehicle, nowMs }: RowContext,
): RowParser {
  const isInMetres = (field: HistoryField) => isTitleInMetres(titles[fields.indexOf(field)] ?? "");
  const unitsPerKm = (options.odometerUnit ? options.odometerUnit === "m" : isInMetres("odometer")) ? 1000 : 1;
  if (isInMetres("speed")) throw new UserError("The speed must be in km/h. Ignore it with --column speed=.");
  const createNumberParser = (min: number, max: number) => (text: string) =>
    parseRowNumber(text, { decimal: options.decimal, prefersPoint: delimiter !== ";", min, max });
  const parseLatitude = createNumberParser(-90, 90);
  const parseLongitude = createNumberParser(-180, 180);
  const parseOdometer = createNumberParser(0, ODOMETER_MAX_KM * unitsPerKm);
  const parseSpeed = createNumberParser(0, SPEED_MAX_KMH);

  function parseTime(text: string): number {
    const timeMs = parseRowTimeMs(text, calendar);
    if (timeMs > nowMs + FUTURE_MAX_MS) throw new UserError("is in the future. Check --time-zone.");
    return timeMs;
  }

  function parseText<Value>(label: string, text: string | undefined, parse: (text: string) => Value) {
    try {
      return text ? parse(text) : undefined;
    } catch (error) {
      throw error instanceof UserError ? new UserError(`${label} ${quoteText(text!)} ${error.message}`) : error;
    }
  }

  function toWgs84(longitude: number, latitude: number): number[] {
    if (options.coordinates === "wgs84") return [longitude, latitude];
    return gcoord.transform([longitude, latitude], COORDINATE_SYSTEMS[options.coordinates], gcoord.WGS84)
      .map((degrees) => Math.round(degrees * 1e6) / 1e6);
  }

  return ({ cells, values, hasExtraCells }) => {
    const parseField = <Value>(field: HistoryField, parse: (text: string) => Value) =>
      parseText(field, values[field], parse);
    if (!/\d:\d|^\d{10,}$/.test(values.time ?? "") && isTotalLabel(cells.find((cell) => cell.trim()) ?? "")) {
      return undefined;
    }
    if (hasExtraCells) {
      throw new UserError("the row has more cells than the header. Quote any value that contains the delimiter.");
    }
    const timeMs = parseField("time", parseTime);
    if (timeMs === undefined) throw new UserError("the time is empty.");
    const vehicleField = VEHICLE_FIELDS.find((field) => values[field]);
    const target = vehicleField
      ? parseField(vehicleField, (text) => resolveVehicle(vehicleField, text, timeMs))
      : parseText("--vehicle", options.vehicle, (text) => resolveVehicle("vehicle", text, timeMs));
    if (!target) throw new UserError("the vehicle is empty. Merged cells fill only their first row.");

    const readings: Record<string, number> = {};
    const [latitude, longitude] = [parseField("latitude", parseLatitude), parseField("longitude", parseLongitude)];
    if ((latitude === undefined) !== (longitude === undefined)) {
      throw new UserError("the position has only one coordinate.");
    }
    // Platforms store 0, 0 for a report without a fix.
    if (latitude || longitude) [readings.longitude, readings.latitude] = toWgs84(longitude!, latitude!);
    const odometer = parseField("odometer", parseOdometer);
    if (odometer !== undefined) readings.total_mileage_km = odometer / unitsPerKm;
    const speedKmh = parseField("speed", parseSpeed);
    if (speedKmh !== undefined) readings.speed_kmh = speedKmh;
    return { target, timeMs, fields: readings };
  };
}
