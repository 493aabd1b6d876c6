import { z } from "@hono/zod-openapi";
import { type Source, SOURCES } from "../../contracts/mod.ts";
import { safetyKeys } from "../../contracts/telemetry.ts";
import { CLOCK_SKEW_MAX_MS, type ZonedCalendar } from "../shared/util/mod.ts";
import { compareNewestFirst, hasPosition, isPositionKey, type RetainedReport } from "./reports.ts";
import { detectSteadySkew } from "./skew.ts";
import { getSessionNode, type SourceState, type VehicleState } from "./state.ts";

const valuesSchema = z.record(
  z.string(),
  z.union([z.number(), z.boolean(), z.string(), z.array(z.number().nullable())]),
);
const origin = z.object({ source: z.enum(SOURCES), event_time: z.string() });
const node = z.string().nullable().describe("The protocol app that holds the session, while the device is online.");

const deviceSchema = z.object({
  source: z.enum(SOURCES),
  device_id: z.string(),
  online: z.boolean(),
  last_seen: z.string(),
  node,
  clock_skew: z.object({
    skew_ms: z.number().describe("Device time minus receive time of the device's live reports."),
    correction_ms: z.number().describe("Add this to the binding's clock correction."),
  }).nullable(),
});

export const latestSchema = z.object({
  vehicle: z.string(),
  event_time: z.string().nullable().describe(
    "Event time of the newest report. Null until a report has a trusted time.",
  ),
  online: z.boolean(),
  last_seen: z.string().describe("The last receive time of any frame or event."),
  node,
  fields: valuesSchema.describe("The newest value of every telemetry key."),
  field_origins: z.record(z.string(), origin).describe("The source and event time of each value in fields."),
  location: origin.extend({
    latitude: z.number(),
    longitude: z.number(),
    position_valid: z.boolean().optional(),
    altitude_m: z.number().optional(),
    speed_kmh: z.number().optional(),
    direction_deg: z.number().optional(),
  }).nullable().describe("All values come from the newest report with a position."),
  safety: z.object({
    event_time: z.string().nullable().describe("Event time of the newest report with alarm information."),
    alarms: z.array(origin.extend({
      key: z.string(),
      level: z.number().optional(),
      details: z.record(z.string(), z.string()).optional(),
    })),
    fields: valuesSchema,
  }),
  devices: z.array(deviceSchema).describe("One per source, most recently seen first."),
}).openapi("Latest");

export type LatestView = z.infer<typeof latestSchema>;

export interface ViewOptions {
  time: ZonedCalendar;
  /** A vehicle is online if something was received at or after this time. */
  onlineFromMs: number;
  source?: Source;
}

/** A receive time in the future came from a wrong clock, and does not show that the vehicle is online now. */
export const isOnline = (seenMs: number, onlineFromMs: number): boolean =>
  seenMs >= onlineFromMs && seenMs <= Date.now() + CLOCK_SKEW_MAX_MS;

/** Returns undefined if nothing was received from `vehicle`, or from `options.source` if that is set. */
export function toLatestView(vehicle: string, state: VehicleState, options: ViewOptions): LatestView | undefined {
  const sources = (options.source ? [options.source] : SOURCES).flatMap((source) => {
    const sourceState = state[source];
    return sourceState?.seen
      ? { source, sourceState, seenMs: sourceState.seen.ingestTimeMs, deviceId: sourceState.seen.deviceId }
      : [];
  });
  if (sources.length === 0) return undefined;
  const devices = sources.toSorted((a, b) => b.seenMs - a.seenMs).map((entry) => toDeviceView(entry, options));
  const reports = sources.flatMap(({ source, sourceState }) =>
    sourceState.reports.map((report) => ({
      report,
      origin: { source, event_time: options.time.format(report.eventTimeMs) },
    }))
  ).sort((a, b) => compareNewestFirst(a.report, b.report));
  const { fields, field_origins, location } = mergeReadings(reports);
  const alarmReports = reports.filter(({ report }) => report.alarms);
  return {
    vehicle,
    event_time: reports[0]?.origin.event_time ?? null,
    online: devices[0].online,
    last_seen: devices[0].last_seen,
    node: devices.find((entry) => entry.node)?.node ?? null,
    fields,
    field_origins,
    location,
    safety: {
      event_time: alarmReports[0]?.origin.event_time ?? null,
      alarms: alarmReports.flatMap(({ report, origin }) => report.alarms!.map((alarm) => ({ ...alarm, ...origin }))),
      fields: Object.fromEntries(safetyKeys.filter((key) => key in fields).map((key) => [key, fields[key]])),
    },
    devices,
  };
}

function mergeReadings(reports: { report: RetainedReport; origin: z.infer<typeof origin> }[]) {
  const fields: LatestView["fields"] = {};
  const field_origins: LatestView["field_origins"] = {};
  const located = reports.find(({ report }) => hasPosition(report));
  for (const entry of reports) {
    for (const key in entry.report.fields) {
      if (Object.hasOwn(fields, key) || (isPositionKey(key) && entry !== located)) continue;
      fields[key] = entry.report.fields[key];
      field_origins[key] = entry.origin;
    }
  }
  if (!located) return { fields, field_origins, location: null };
  const fix = Object.entries(located.report.fields).filter(([key]) => isPositionKey(key) || key === "speed_kmh");
  return {
    fields,
    field_origins,
    location: { ...Object.fromEntries(fix), ...located.origin } as LatestView["location"],
  };
}

function toDeviceView(
  { source, sourceState, seenMs, deviceId }: {
    source: Source;
    sourceState: SourceState;
    seenMs: number;
    deviceId: string;
  },
  { time, onlineFromMs }: ViewOptions,
): z.infer<typeof deviceSchema> {
  const online = isOnline(seenMs, onlineFromMs);
  const skew = detectSteadySkew(sourceState.skews);
  return {
    source,
    device_id: deviceId,
    online,
    last_seen: time.format(seenMs),
    // A killed node publishes no disconnect events, so an offline device has no node.
    node: (online && getSessionNode(sourceState)) || null,
    clock_skew: skew ? { skew_ms: skew.skewMs, correction_ms: skew.correctionMs } : null,
  };
}
