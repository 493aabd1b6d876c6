// The request and response of the analytics route that statements are billed from.
import { z } from "zod";
import { SOURCES } from "./sources.ts";

export const ODOMETER_SPANS_PATH = "/api/v1/daily-mileage/spans";
export const SPAN_REQUEST_MAX_VEHICLES = 500;

/** Why a step between two readings of one odometer is not accepted as driven distance. */
export const STEP_ANOMALIES = ["went_backwards", "reset_to_zero", "too_fast", "outlier", "device_changed"] as const;
export type StepAnomaly = typeof STEP_ANOMALIES[number];

/** A terminal's clock is on UTC instead of Beijing time, or 1,024 weeks behind after a GPS week rollover. */
export const CLOCK_FAULTS = ["clock_utc", "clock_week_rollover"] as const;
export type ClockFault = typeof CLOCK_FAULTS[number];

const dateSchema = z.iso.date({ error: "use a date such as 2026-03-01" });
const readingSchema = z.object({ time_ms: z.int(), km: z.number() });

export const spanRequestSchema = z.strictObject({
  vehicles: z.array(z.strictObject({
    vehicle: z.string().min(1).max(128),
    cut_times_ms: z.array(z.int()).max(1000).optional().describe(
      "Times that no run crosses. The single step that contains such a time is a span of its own.",
    ),
  })).max(SPAN_REQUEST_MAX_VEHICLES),
  from: dateSchema.describe("The first local date."),
  to: dateSchema.describe("The last local date, inclusive."),
  cursor: z.string().optional(),
});

export const odometerSpanSchema = z.object({
  kind: z.enum(["day", "gap"]).describe("A gap is the single step between two days that have readings."),
  date: dateSchema.describe("The local date of `to`."),
  from: readingSchema,
  to: readingSchema,
  anomaly: z.enum(STEP_ANOMALIES).optional().describe(
    "Absent on a run of valid steps, whose distance is to.km − from.km. That can be slightly negative.",
  ),
  outlier: readingSchema.optional().describe("The skipped reading. The step from `from` to `to` is itself plausible."),
  clock_fault: z.enum(CLOCK_FAULTS).optional().describe("The times, and therefore the date, are unreliable."),
});

export const odometerSchema = z.object({
  source: z.enum(SOURCES),
  device_id: z.string().nullable().describe("Null if all readings were stored by release 0.1.0, which kept no device."),
  before: readingSchema.nullable().describe("Its last reading on the source's last day with readings before `from`."),
  first: readingSchema.nullable().describe("Its first reading in the range."),
  last: readingSchema.nullable().describe("Its last reading in the range."),
  spans: z.array(odometerSpanSchema).describe("Contiguous and in time order, from `before` or `first` to `last`."),
});

export const daySettlementSchema = z.object({
  date: dateSchema,
  km: z.number().describe("Replaces that date's `day` spans of every odometer."),
  reason: z.string(),
});

export const vehicleSpansSchema = z.object({
  vehicle: z.string(),
  odometers: z.array(odometerSchema).describe("Ordered by source (JT808, GB32960, MQTT), then by time."),
  settlements: z.array(daySettlementSchema).describe("By date, from the date of the earliest `before` through `to`."),
});

export type SpanRequest = z.infer<typeof spanRequestSchema>;
export type SpanReading = z.infer<typeof readingSchema>;
export type OdometerSpan = z.infer<typeof odometerSpanSchema>;
export type Odometer = z.infer<typeof odometerSchema>;
export type DaySettlement = z.infer<typeof daySettlementSchema>;
export type VehicleSpans = z.infer<typeof vehicleSpansSchema>;
