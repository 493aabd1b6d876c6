// Converts the spans that analytics returns into segments.
import type { Odometer, OdometerSpan, SpanReading } from "../../../contracts/odometer_spans.ts";
import { toMetres } from "../../shared/domain/mod.ts";
import type { Installation } from "../../shared/identity/store/mod.ts";
import { DAY_MS, type ZonedCalendar } from "../../shared/util/mod.ts";
import { getDurationMs, overlapsSignificantly, type Segment } from "./segments.ts";

/** The reason of a time between two odometers that is too long to assume that the vehicle was parked. */
export const NO_ODOMETER_REASON = "no_odometer";
export const NO_ODOMETER_MAX_MS = DAY_MS;

const describeReading = ({ km, time_ms }: SpanReading, time: ZonedCalendar) => `${km} km at ${time.format(time_ms)}`;

function listOdometerSegments(
  { source, device_id, first, spans }: Odometer,
  foreignInstallations: Installation[],
  time: ZonedCalendar,
): Segment[] {
  const odometer = { source, device_id };
  const installations = foreignInstallations.filter((item) => item.source === source && item.deviceId === device_id);

  function toSegments({ kind, date, from, to, anomaly, clock_fault }: OdometerSpan): Segment[] {
    const period = { fromMs: from.time_ms, toMs: to.time_ms };
    const otherVehicle = installations.find((installation) => overlapsSignificantly(installation, period))?.vehicle;
    // A step across a change of device is never distance.
    if (kind === "gap" && (otherVehicle || anomaly === "device_changed")) return [];
    const segment: Segment = { ...period, kind, date, odometer, metres: toMetres(to.km) - toMetres(from.km) };
    if (otherVehicle) {
      const message = `on ${date}, it has readings of ${source} device ${device_id}, which was then installed in ` +
        `${otherVehicle}. Move them with \`vehicle-ctl archive replay --rebind\`, or correct the installation.`;
      return [{ ...segment, anomaly: { reason: "device_in_other_vehicle", message } }];
    }
    const reason = anomaly ?? clock_fault;
    if (!reason) return [segment];
    const readings = `from ${describeReading(from, time)} to ${describeReading(to, time)}`;
    return [{ ...segment, anomaly: { reason, message: `the ${source} step ${readings} is suspect (${reason}).` } }];
  }

  const segments = spans.flatMap(toSegments);
  // A day with one reading has no step, but it is still a day with readings.
  const dates = new Set(segments.filter(({ kind }) => kind === "day").map(({ date }) => date));
  for (const { time_ms } of [...first ? [first] : [], ...spans.map(({ to }) => to)]) {
    const date = time.formatDate(time_ms);
    if (!dates.has(date)) segments.push({ fromMs: time_ms, toMs: time_ms, kind: "day", date, odometer, metres: 0 });
    dates.add(date);
  }
  return segments;
}

function listUnmeasuredSegments(odometers: Odometer[], segments: Segment[], time: ZonedCalendar): Segment[] {
  const earlierReadings = odometers.flatMap(({ before }) =>
    before ? [{ fromMs: before.time_ms, toMs: before.time_ms }] : []
  );
  const periods = [...earlierReadings, ...segments].sort((a, b) => a.fromMs - b.fromMs);
  const unmeasured: Segment[] = [];
  let measuredToMs = periods[0]?.toMs;
  for (const { fromMs, toMs } of periods) {
    const period = { fromMs: measuredToMs, toMs: fromMs };
    measuredToMs = Math.max(measuredToMs, toMs);
    if (getDurationMs(period) <= NO_ODOMETER_MAX_MS) continue;
    const message = `no odometer measured the time from ${time.format(period.fromMs)} to ${time.format(period.toMs)}.`;
    const anomaly = { reason: NO_ODOMETER_REASON, message };
    unmeasured.push({ ...period, kind: "gap", date: time.formatDate(period.toMs), metres: 0, anomaly });
  }
  return unmeasured;
}

/**
 * Returns the segments of `odometers`, in their order of preference, and then the times between odometers.
 * `foreignInstallations` are the installations of the same devices in other vehicles.
 */
export function listSegments(
  odometers: Odometer[],
  foreignInstallations: Installation[],
  time: ZonedCalendar,
): Segment[] {
  const segments = odometers.flatMap((odometer) => listOdometerSegments(odometer, foreignInstallations, time));
  return [...segments, ...listUnmeasuredSegments(odometers, segments, time)];
}
