// Sums a vehicle's distance over a range, counting each moment once: from a settlement, or else the best odometer.
import type { Source } from "../../contracts/mod.ts";
import type { ClockFault, DaySettlement, Odometer, OdometerSpan, StepAnomaly } from "../../contracts/odometer_spans.ts";
import { isDrivenSpan, toMetres } from "../shared/domain/mod.ts";
import type { Period } from "../shared/identity/store/mod.ts";
import { DAY_MS, MINUTE_MS, type ZonedCalendar } from "../shared/util/mod.ts";
import { buildOdometers, type VehicleRows } from "./odometers.ts";

export interface VehicleTotal {
  /** Undefined if the periods have no reading and no settlement. */
  metres?: number;
  sources: Source[];
  /** The invalid spans that neither a settlement nor another odometer covers. */
  anomalies: { source: Source; date: string; reason: StepAnomaly | ClockFault }[];
}

type SourceSpan = OdometerSpan & { source: Source };
type Segment = Period & { metres: number };

/** Two sources report at different moments, so one rarely covers the other's step exactly. */
const UNCOVERED_MAX_RATIO = 0.1;
/** An uncovered remainder up to this duration is the offset between two sources' reports, as on a statement. */
const REPORT_OFFSET_MAX_MS = 10 * MINUTE_MS;

const getDurationMs = ({ from, to }: OdometerSpan) => to.time_ms - from.time_ms;
const isReliable = ({ anomaly, clock_fault }: OdometerSpan) => !anomaly && !clock_fault;
const isLongGap = (span: OdometerSpan) => getDurationMs(span) > DAY_MS;

/** Compares `span` with the disjoint `segments`. Returns their distance during it, and the parts that they omit. */
function findCoverage(segments: Segment[], { from, to }: OdometerSpan) {
  const overlapping = segments.filter(({ fromMs, toMs }) => fromMs < to.time_ms && toMs > from.time_ms)
    .sort((a, b) => a.fromMs - b.fromMs);
  const holes: Period[] = [];
  let [coveredMetres, cursorMs] = [0, from.time_ms];
  for (const { fromMs, toMs, metres } of overlapping) {
    if (fromMs > cursorMs) holes.push({ fromMs: cursorMs, toMs: fromMs });
    const overlapMs = Math.min(toMs, to.time_ms) - Math.max(fromMs, from.time_ms);
    coveredMetres += toMs === fromMs ? metres : metres * overlapMs / (toMs - fromMs);
    cursorMs = Math.max(cursorMs, toMs);
  }
  if (cursorMs < to.time_ms || overlapping.length === 0) holes.push({ fromMs: cursorMs, toMs: to.time_ms });
  const uncoveredMs = holes.reduce((sum, { fromMs, toMs }) => sum + toMs - fromMs, 0);
  return { isOverlapped: overlapping.length > 0, coveredMetres, holes, uncoveredMs };
}

/** Adds the part of `span` that `segments` do not cover yet. Returns its distance, or undefined if there is none. */
function addSpan(segments: Segment[], span: OdometerSpan): number | undefined {
  const { isOverlapped, coveredMetres, holes, uncoveredMs } = findCoverage(segments, span);
  const isReportOffset = isOverlapped &&
    uncoveredMs <= Math.min(REPORT_OFFSET_MAX_MS, UNCOVERED_MAX_RATIO * getDurationMs(span));
  if (holes.length === 0 || isReportOffset) return undefined;
  const spanMetres = toMetres(span.to.km) - toMetres(span.from.km);
  const metres = isOverlapped ? Math.max(0, Math.round(spanMetres - coveredMetres)) : spanMetres;
  for (const hole of holes) {
    segments.push({ ...hole, metres: uncoveredMs === 0 ? metres : metres * (hole.toMs - hole.fromMs) / uncoveredMs });
  }
  return metres;
}

/** Returns the spans of `odometers`, and an invalid one for the time between two successive devices of a source. */
function listSourceSpans(odometers: Odometer[], time: ZonedCalendar): SourceSpan[] {
  return odometers.flatMap(({ source, before, first, spans }, index): SourceSpan[] => {
    const sourceSpans = spans.map((span) => ({ ...span, source }));
    const previous = odometers[index - 1];
    const from = previous?.source === source && (previous.last ?? previous.before);
    if (!from || before || !first || from.time_ms > first.time_ms) return sourceSpans;
    const date = time.formatDate(first.time_ms);
    return [{ source, kind: "gap", date, from, to: first, anomaly: "device_changed" }, ...sourceSpans];
  });
}

/** A settlement covers its day from the first reading to the last, or the complete day if it has no readings. */
function toSettledSegment({ sources }: VehicleRows, { date, km }: DaySettlement, time: ZonedCalendar): Segment {
  const rows = sources.flatMap(({ rows }) => rows.filter((row) => row.stat_date === date));
  if (rows.length === 0) return { ...time.getDayRange(date), metres: toMetres(km) };
  const fromMs = Math.min(...rows.map((row) => row.first_time_ms!));
  return { fromMs, toMs: Math.max(...rows.map((row) => row.last_time_ms!)), metres: toMetres(km) };
}

/**
 * Sums the steps that end in one of `periods`. `vehicleRows` starts at `fromDate`, which may be earlier than `periods`,
 * so that a long gap is reduced by what was already counted during it.
 */
export function computeVehicleTotal(
  vehicleRows: VehicleRows,
  { fromDate, periods, cutTimesMs }: { fromDate: string; periods: Period[]; cutTimesMs: number[] },
  time: ZonedCalendar,
  speedMaxKmh: number,
): VehicleTotal {
  let odometers = buildOdometers(vehicleRows, fromDate, cutTimesMs, speedMaxKmh);
  if (odometers.length > 1) {
    // Where one odometer's reliable data starts or ends, the others' runs must be divisible.
    const boundaries = odometers.flatMap(({ first, last, spans }) => [
      ...first && last ? [first, last] : [],
      ...spans.filter((span) => !isReliable(span) || isLongGap(span)).flatMap(({ from, to }) => [from, to]),
    ]).map(({ time_ms }) => time_ms);
    odometers = buildOdometers(vehicleRows, fromDate, [...cutTimesMs, ...boundaries], speedMaxKmh);
  }
  const isInPeriods = (timeMs: number) => periods.some(({ fromMs, toMs }) => fromMs <= timeMs && timeMs < toMs);
  // A step that ends exactly at an assignment change was driven before it.
  const isCounted = ({ kind, to }: OdometerSpan) =>
    isInPeriods(to.time_ms - (kind === "day" && cutTimesMs.includes(to.time_ms) ? 1 : 0));

  const hasReading = odometers.some(({ first }) => first && isInPeriods(first.time_ms));
  const total: VehicleTotal = { metres: hasReading ? 0 : undefined, sources: [], anomalies: [] };
  const segments = vehicleRows.settlements.map((settlement) => toSettledSegment(vehicleRows, settlement, time));
  for (const { fromMs, metres } of segments) if (isInPeriods(fromMs)) total.metres = (total.metres ?? 0) + metres;

  const settledDates = new Set(vehicleRows.settlements.map(({ date }) => date));
  const spans = listSourceSpans(odometers, time).filter(({ kind, date }) => kind === "gap" || !settledDates.has(date));
  function countSpan(span: SourceSpan): void {
    const metres = addSpan(segments, span);
    if (metres === undefined || !isCounted(span)) return;
    total.metres = (total.metres ?? 0) + metres;
    if (metres > 0 && !total.sources.includes(span.source)) total.sources.push(span.source);
  }
  const reliableSpans = spans.filter(isReliable);
  reliableSpans.filter((span) => !isLongGap(span)).forEach(countSpan);
  reliableSpans.filter(isLongGap).sort((a, b) => getDurationMs(a) - getDurationMs(b)).forEach(countSpan);

  const unreliableSpans = spans.filter((span) => !isReliable(span));
  for (const span of unreliableSpans.filter((span) => isCounted(span) && !settledDates.has(span.date))) {
    const { isOverlapped, uncoveredMs } = findCoverage(segments, span);
    if (isOverlapped && uncoveredMs <= UNCOVERED_MAX_RATIO * getDurationMs(span)) continue;
    total.metres ??= 0;
    const { source, date } = span;
    const reason = (span.anomaly ?? span.clock_fault)!;
    if (!total.anomalies.some((other) => other.source === source && other.date === date && other.reason === reason)) {
      total.anomalies.push({ source, date, reason });
    }
  }
  unreliableSpans.filter(isDrivenSpan).forEach(countSpan);
  return total;
}

/** Returns the earlier date from which `computeVehicleTotal` needs rows, if a first gap overlaps other distance. */
export function findLookbackDate({ sources, settlements }: VehicleRows, fromDate: string): string | undefined {
  const previousDates = sources.map(({ rows }) => rows[0].stat_date).filter((date) => date < fromDate);
  const [gapDate] = sources.filter(({ rows }) => rows.length > 1).map(({ rows }) => rows[0].stat_date).sort();
  const otherDates = [...previousDates, ...settlements.map(({ date }) => date)];
  return otherDates.some((date) => gapDate < date && date < fromDate) ? gapDate : undefined;
}
