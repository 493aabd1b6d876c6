// Joins a vehicle's rows into one sequence of spans per odometer.
import type { Source } from "../../contracts/mod.ts";
import type { DaySettlement, Odometer, OdometerSpan, SpanReading } from "../../contracts/odometer_spans.ts";
import { findSpans, type OdometerReading, type ReadingSpan, validateStep } from "../shared/domain/mod.ts";
import { listOdometerDays, type OdometerDay } from "./evaluation.ts";
import { listSources, MILEAGE_METRICS, SETTLEMENT_METRIC } from "./metric_keys.ts";
import type { MileageStore } from "./store.ts";
import { type MetricRow, readDayState } from "./table.ts";

/** Both dates are inclusive. */
export interface DateRange {
  fromDate: string;
  toDate: string;
}

/** A vehicle's rows in a range. Each source's rows are ordered by date, and start with its last one before the range. */
export interface VehicleRows {
  vehicle: string;
  sources: { source: Source; rows: MetricRow[] }[];
  /** From the date of the earliest row. */
  settlements: DaySettlement[];
}

const CHUNK_MAX_VEHICLES = 50;
const CHUNK_MAX_VEHICLE_DAYS = 2000;

/** Returns how many vehicles to load at once, which bounds memory and the time for which the consumer is blocked. */
export const getChunkSize = (dayCount: number): number =>
  Math.max(1, Math.min(CHUNK_MAX_VEHICLES, Math.floor(CHUNK_MAX_VEHICLE_DAYS / dayCount)));

export async function loadVehicleRows(
  store: MileageStore,
  vehicles: string[],
  { fromDate, toDate }: DateRange,
  onlySource?: Source,
): Promise<VehicleRows[]> {
  const listByVehicle = async (metricKey: string, fromDate?: string) =>
    Map.groupBy(await store.list({ metricKey, vehicles, fromDate, toDate, limit: 2 ** 31 }), (row) => row.vehicle);
  const results = vehicles.map((vehicle): VehicleRows => ({ vehicle, sources: [], settlements: [] }));
  for (const source of listSources(onlySource)) {
    const { key } = MILEAGE_METRICS[source];
    const rowsInRange = await listByVehicle(key, fromDate);
    const previousRows = await store.findPrevious(
      vehicles.map((vehicle) => ({ metric_key: key, stat_date: fromDate, vehicle })),
    );
    results.forEach(({ vehicle, sources }, index) => {
      const rows = [previousRows[index] ?? [], rowsInRange.get(vehicle) ?? []].flat();
      if (rows.length > 0) sources.push({ source, rows });
    });
  }
  if (onlySource) return results;
  const settlementRows = await listByVehicle(SETTLEMENT_METRIC.key);
  for (const result of results) {
    const [earliestDate] = [fromDate, ...result.sources.map(({ rows }) => rows[0].stat_date)].sort();
    result.settlements = (settlementRows.get(result.vehicle) ?? []).filter((row) => row.stat_date >= earliestDate)
      .map((row) => ({ date: row.stat_date, km: Number(row.metric_value), reason: row.settlement_reason! }));
  }
  return results;
}

/** Returns the step to `odometer`'s first reading from the source's previous day with readings. */
export function findGap(previousDay: OdometerDay[], odometer: OdometerDay, speedMaxKmh: number): ReadingSpan {
  const previous = previousDay.findLast(({ deviceId }) =>
    deviceId === odometer.deviceId || deviceId === null || odometer.deviceId === null
  );
  const [from, to] = [(previous ?? previousDay.at(-1)!).readings.at(-1)!, odometer.readings[0]];
  return { from, to, anomaly: previous ? validateStep(from, to, speedMaxKmh) : "device_changed" };
}

const toSpanReading = ({ timeMs, km }: OdometerReading): SpanReading => ({ time_ms: timeMs, km });

const toOdometerSpan = (
  kind: OdometerSpan["kind"],
  date: string,
  { from, to, anomaly, outlier }: ReadingSpan,
  clockFault: OdometerSpan["clock_fault"],
): OdometerSpan => ({
  kind,
  date,
  from: toSpanReading(from),
  to: toSpanReading(to),
  anomaly,
  outlier: outlier && toSpanReading(outlier),
  clock_fault: clockFault,
});

/** A day of release 0.1.0 takes the device of the next day that has one, or else of the previous one. */
function assignMissingDevices(days: OdometerDay[][]): void {
  for (const odometers of [days.flat().reverse(), days.flat()]) {
    let deviceId: string | null = null;
    for (const odometer of odometers) deviceId = odometer.deviceId ??= deviceId;
  }
}

/** Returns the odometers of `vehicleRows`, ordered by source and then by time, with their spans from `fromDate`. */
export function buildOdometers(
  { sources }: VehicleRows,
  fromDate: string,
  cutTimesMs: readonly number[],
  speedMaxKmh: number,
): Odometer[] {
  return sources.flatMap(({ source, rows }) => {
    const days = rows.map((row) => listOdometerDays(readDayState(row), speedMaxKmh));
    assignMissingDevices(days);
    const odometers = new Map<string | null, Odometer>();
    const previousDays = new Map<string | null, OdometerDay>();
    for (const [index, { stat_date: date }] of rows.entries()) {
      for (const day of days[index]) {
        const { deviceId, readings, clockFault } = day;
        const [first, last] = [readings[0], readings.at(-1)!];
        const odometer = odometers.getOrInsert(deviceId, {
          source,
          device_id: deviceId,
          before: null,
          first: null,
          last: null,
          spans: [],
        });
        const previous = previousDays.get(deviceId);
        previousDays.set(deviceId, day);
        if (date < fromDate) {
          odometer.before = toSpanReading(last);
          continue;
        }
        if (previous) {
          // After a day with only other devices, this one may have been in another vehicle.
          const gap = { ...findGap(days[index - 1], day, speedMaxKmh), from: previous.readings.at(-1)! };
          odometer.spans.push(toOdometerSpan("gap", date, gap, clockFault ?? previous.clockFault));
        }
        const dayCutsMs = cutTimesMs.filter((cutMs) => first.timeMs < cutMs && cutMs < last.timeMs);
        for (const span of findSpans(readings, day.validate, dayCutsMs)) {
          odometer.spans.push(toOdometerSpan("day", date, span, clockFault));
        }
        odometer.first ??= toSpanReading(first);
        odometer.last = toSpanReading(last);
      }
    }
    return [...odometers.values()];
  });
}
