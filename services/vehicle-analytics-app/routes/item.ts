// The items of GET /daily-mileage.
import { z } from "@hono/zod-openapi";
import { STEP_ANOMALIES } from "../../../contracts/odometer_spans.ts";
import { computeDistanceKm, type ReadingSpan } from "../../shared/domain/mod.ts";
import { DAY_MS, type ZonedCalendar } from "../../shared/util/mod.ts";
import { evaluateDay, listOdometerDays, SUSPECT_REASONS } from "../evaluation.ts";
import { getMetricSource } from "../metric_keys.ts";
import { findGap } from "../odometers.ts";
import { type MetricRow, readDayState, readExclusions } from "../table.ts";
import { dateSchema, type MileageRouteContext, sourceSchema } from "./common.ts";

const stepShape = { from_time: z.string(), from_km: z.number(), to_time: z.string(), to_km: z.number() };
const kmSchema = z.number().nullable();
const timeSchema = z.string().nullable();

export const mileageSchema = z.object({
  vehicle: z.string(),
  date: dateSchema,
  daily_mileage_km: kmSchema.describe(
    "Maximum minus minimum odometer, or the settled distance. Null on a suspect day.",
  ),
  min_total_mileage_km: kmSchema,
  min_time: timeSchema,
  max_total_mileage_km: kmSchema,
  max_time: timeSchema,
  first_total_mileage_km: kmSchema,
  first_time: timeSchema,
  last_total_mileage_km: kmSchema,
  last_time: timeSchema,
  calculation_method: z.string(),
  quality: z.enum(["ok", "suspect", "settled"]),
  suspect_reason: z.enum(SUSPECT_REASONS).nullable(),
  source: sourceSchema.nullable().describe("Null, like the readings, on a settled day that has no readings."),
  estimated_km: kmSchema.describe("The sum of the valid steps. Null unless the readings are suspect."),
  anomalies: z.array(z.object({
    reason: z.enum(STEP_ANOMALIES),
    ...stepShape,
    outlier_time: z.string().optional(),
    outlier_km: z.number().optional(),
  })).describe("The day's invalid steps."),
  gap: z.object({
    ...stepShape,
    km: kmSchema.describe("Null if the step is invalid."),
    anomaly: z.enum(STEP_ANOMALIES).nullable(),
    silent_days: z.int().describe("The number of days without readings that the step crosses."),
  }).nullable().describe("The step from the source's previous day with readings. It is in neither day's mileage."),
  exclusions: z.array(z.object({ time: z.string(), to_time: z.string(), reason: z.string() })),
  settlement_reason: z.string().nullable(),
}).openapi("DailyMileage");

export type MileageItem = z.infer<typeof mileageSchema>;

const toStep = (time: ZonedCalendar, { from, to }: ReadingSpan) => ({
  from_time: time.format(from.timeMs),
  from_km: from.km,
  to_time: time.format(to.timeMs),
  to_km: to.km,
});

const toGap = (time: ZonedCalendar, gap: ReadingSpan, previous: MetricRow, row: MetricRow): MileageItem["gap"] => ({
  ...toStep(time, gap),
  km: gap.anomaly ? null : computeDistanceKm(gap.from.km, gap.to.km),
  anomaly: gap.anomaly ?? null,
  silent_days: (Date.parse(row.stat_date) - Date.parse(previous.stat_date)) / DAY_MS - 1,
});

const findReadingsRow = (rows: MetricRow[]) => rows.find(({ quality }) => quality !== "settled");

function toMileageItem({ time, store }: MileageRouteContext, rows: MetricRow[], previous?: MetricRow): MileageItem {
  const readOdometers = (row: MetricRow) => listOdometerDays(readDayState(row), store.speedMaxKmh);
  const row = findReadingsRow(rows);
  const settlement = rows.find(({ quality }) => quality === "settled");
  const odometers = row ? readOdometers(row) : [];
  const day = evaluateDay(odometers);
  const formatTime = (timeMs?: number) => timeMs === undefined ? null : time.format(timeMs);
  return {
    vehicle: rows[0].vehicle,
    date: rows[0].stat_date,
    daily_mileage_km: settlement ? Number(settlement.metric_value) : day!.km,
    min_total_mileage_km: day?.min.km ?? null,
    min_time: formatTime(day?.min.timeMs),
    max_total_mileage_km: day?.max.km ?? null,
    max_time: formatTime(day?.max.timeMs),
    first_total_mileage_km: day?.first.km ?? null,
    first_time: formatTime(day?.first.timeMs),
    last_total_mileage_km: day?.last.km ?? null,
    last_time: formatTime(day?.last.timeMs),
    calculation_method: (settlement ?? row!).calculation_method,
    quality: settlement ? "settled" : day!.suspectReason ? "suspect" : "ok",
    suspect_reason: day?.suspectReason ?? null,
    source: row ? getMetricSource(row.metric_key) : null,
    estimated_km: day?.estimatedKm ?? null,
    anomalies: (day?.anomalies ?? []).map((span) => ({
      reason: span.anomaly!,
      ...toStep(time, span),
      ...span.outlier && { outlier_time: time.format(span.outlier.timeMs), outlier_km: span.outlier.km },
    })),
    gap: row && previous
      ? toGap(time, findGap(readOdometers(previous), odometers[0], store.speedMaxKmh), previous, row)
      : null,
    exclusions: (row ? readExclusions(row) : []).map(({ fromMs, toMs, reason }) => ({
      time: time.format(fromMs),
      to_time: time.format(toMs),
      reason,
    })),
    settlement_reason: settlement?.settlement_reason ?? null,
  };
}

/** Each of `days` has one vehicle's rows of one date, in order of preference. */
export async function toMileageItems(routeContext: MileageRouteContext, days: MetricRow[][]): Promise<MileageItem[]> {
  const previousRows = await routeContext.store.findPrevious(days.map((rows) => findReadingsRow(rows) ?? rows[0]));
  return days.map((rows, index) => toMileageItem(routeContext, rows, previousRows[index]));
}
