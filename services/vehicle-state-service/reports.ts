import type { Alarm, TelemetryValues } from "../../contracts/mod.ts";
import { isPlausibleTime } from "../shared/util/mod.ts";

/** A report without the fields that newer reports superseded. Its members are a stored format. */
export interface RetainedReport {
  eventId: string;
  deviceId: string;
  eventTimeMs: number;
  ingestTimeMs: number;
  /** Set if both times were in the future. It replaces them in the order of reports. */
  orderingTimeMs?: number;
  fields: TelemetryValues;
  alarms?: Alarm[];
}

/** These keys describe one position fix, so their values always come from the same report. */
const POSITION_KEYS = new Set(["latitude", "longitude", "position_valid", "altitude_m", "direction_deg"]);

export const isPositionKey = (key: string): boolean => POSITION_KEYS.has(key);

export const hasPosition = ({ fields }: RetainedReport): boolean =>
  fields.latitude !== undefined && fields.longitude !== undefined;

/** Capped at a plausible receive time, so that a report from a fast clock does not block updates until its event time. */
export function getOrderingTimeMs({ orderingTimeMs, eventTimeMs, ingestTimeMs }: RetainedReport): number {
  return orderingTimeMs ?? (isPlausibleTime(ingestTimeMs) ? Math.min(eventTimeMs, ingestTimeMs) : eventTimeMs);
}

/** Negative if `a` is newer. For duplicates the first reception wins, so a retransmission changes nothing. */
export function compareNewestFirst(a: RetainedReport, b: RetainedReport): number {
  return getOrderingTimeMs(b) - getOrderingTimeMs(a) || b.eventTimeMs - a.eventTimeMs ||
    (a.eventId === b.eventId ? a.ingestTimeMs - b.ingestTimeMs : a.eventId > b.eventId ? -1 : 1);
}

/** Inserts `added` into one source's `reports`, which are ordered newest first. Replaces an identical entry. */
export function withReport(reports: readonly RetainedReport[], added: RetainedReport): RetainedReport[] {
  const retained: RetainedReport[] = [];
  let isInserted = false;
  for (const report of reports) {
    const order = isInserted ? -1 : compareNewestFirst(added, report);
    if (!isInserted && order <= 0) {
      appendUnsupersededFields(retained, added);
      isInserted = true;
    }
    if (order !== 0) appendUnsupersededFields(retained, report);
  }
  if (!isInserted) appendUnsupersededFields(retained, added);
  return retained;
}

function appendUnsupersededFields(newer: RetainedReport[], report: RetainedReport): void {
  const hasLatestPosition = hasPosition(report) && !newer.some(hasPosition);
  if (hasLatestPosition && newer.length === 0) return void newer.push(report);
  let fields: TelemetryValues | undefined;
  for (const key in report.fields) {
    // The speed is retained with the position for `location`, even if a report without a position has a newer one.
    const isRetained = isPositionKey(key)
      ? hasLatestPosition
      : (hasLatestPosition && key === "speed_kmh") || !hasFieldInAny(newer, key);
    if (isRetained) (fields ??= {})[key] = report.fields[key];
  }
  const alarms = newer.some((newerReport) => newerReport.alarms) ? undefined : report.alarms;
  if (fields || alarms) newer.push({ ...report, fields: fields ?? {}, alarms });
}

function hasFieldInAny(reports: readonly RetainedReport[], key: string): boolean {
  for (const { fields } of reports) if (Object.hasOwn(fields, key)) return true;
  return false;
}
