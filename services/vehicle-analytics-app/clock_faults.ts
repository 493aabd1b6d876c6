// Detects terminals whose clock has one of the two common faults, by comparing device times with receive times.
import type { EnvelopeHeader } from "../../contracts/mod.ts";
import type { ClockFault } from "../../contracts/odometer_spans.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../shared/util/mod.ts";

export type ReportTimes = Pick<
  EnvelopeHeader,
  "eventTimeMs" | "ingestTimeMs" | "timeTrusted" | "claimedTimeMs" | "backfill"
>;

/** What one device's live reports of one day show about its clock. Backfill shows nothing. */
export interface ClockEvidence {
  /** A report had a trusted time that was not 8 hours behind. */
  readonly hasNormalReport: boolean;
  readonly hasRolloverReport: boolean;
  /** The first and last event time of the reports that were 8 hours behind. */
  readonly utcRange?: readonly [fromMs: number, toMs: number];
}

/** The protocols specify Beijing time, whatever TIME_ZONE is. */
const UTC_LAG_MS = 8 * HOUR_MS;
const WEEK_ROLLOVER_MS = 1024 * 7 * DAY_MS;
const LAG_TOLERANCE_MS = 10 * MINUTE_MS;
/** A buffer that is uploaded without the backfill mark matches UTC_LAG_MS for twice the tolerance at most. */
const UTC_RANGE_MIN_MS = 30 * MINUTE_MS;

export const NO_CLOCK_EVIDENCE: ClockEvidence = { hasNormalReport: false, hasRolloverReport: false };
const NORMAL_EVIDENCE: ClockEvidence = { ...NO_CLOCK_EVIDENCE, hasNormalReport: true };
const ROLLOVER_EVIDENCE: ClockEvidence = { ...NO_CLOCK_EVIDENCE, hasRolloverReport: true };

/**
 * Returns undefined if the report's event time is unusable. A live report that is 1,024 weeks behind is usable: its
 * event time is the receive time, which the device's time of day confirms.
 */
export function getClockEvidence(report: ReportTimes): ClockEvidence | undefined {
  const { eventTimeMs, ingestTimeMs, claimedTimeMs } = report;
  if (!report.timeTrusted) {
    const isRollover = claimedTimeMs !== undefined &&
      Math.abs(ingestTimeMs - claimedTimeMs - WEEK_ROLLOVER_MS) <= LAG_TOLERANCE_MS;
    return isRollover ? ROLLOVER_EVIDENCE : undefined;
  }
  if (report.backfill) return NO_CLOCK_EVIDENCE;
  if (Math.abs(ingestTimeMs - eventTimeMs - UTC_LAG_MS) > LAG_TOLERANCE_MS) return NORMAL_EVIDENCE;
  return { ...NO_CLOCK_EVIDENCE, utcRange: [eventTimeMs, eventTimeMs] };
}

export function mergeClockEvidence(a: ClockEvidence, b: ClockEvidence): ClockEvidence {
  if (a === b) return a;
  return {
    hasNormalReport: a.hasNormalReport || b.hasNormalReport,
    hasRolloverReport: a.hasRolloverReport || b.hasRolloverReport,
    utcRange: a.utcRange && b.utcRange
      ? [Math.min(a.utcRange[0], b.utcRange[0]), Math.max(a.utcRange[1], b.utcRange[1])]
      : a.utcRange ?? b.utcRange,
  };
}

export function getClockFault({ hasNormalReport, hasRolloverReport, utcRange }: ClockEvidence): ClockFault | undefined {
  if (utcRange && (!hasNormalReport || utcRange[1] - utcRange[0] >= UTC_RANGE_MIN_MS)) return "clock_utc";
  return hasRolloverReport && !hasNormalReport ? "clock_week_rollover" : undefined;
}
