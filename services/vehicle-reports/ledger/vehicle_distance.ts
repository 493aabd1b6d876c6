// Computes what one statement bills for one vehicle. It does no I/O.
import type { VehicleSpans } from "../../../contracts/odometer_spans.ts";
import type { JobFinding } from "../../../contracts/report_job.ts";
import { toMetres } from "../../shared/domain/mod.ts";
import type { Installation, Period } from "../../shared/identity/store/mod.ts";
import { DAY_MS } from "../../shared/util/mod.ts";
import type { DistanceLine } from "../statements/input.ts";
import { formatKm } from "../statements/money.ts";
import { getSubjectKey, type Settlement } from "../statements/request.ts";
import { attributeSegment, type BillingScope } from "./attribution.ts";
import {
  findAnomaly,
  findOmission,
  formatPeriods,
  getSubject,
  listSettlementFindings,
  type UnsettledGroup,
} from "./findings.ts";
import { listSegments } from "./odometers.ts";
import {
  type Claim,
  DISTANCE_TOLERANCE_METRES,
  distributeMetres,
  findSilence,
  intersectPeriods,
  type LedgerClaim,
  overlapsSignificantly,
  type Segment,
  type SelectedSegment,
  sumDurationsMs,
  sumMetres,
} from "./segments.ts";
import { selectSegments } from "./selection.ts";
import { applySettlements, listExcessClaims } from "./settlements.ts";

export interface VehicleData extends BillingScope {
  spans: VehicleSpans;
  /** The installations of this vehicle's devices in other vehicles. */
  foreignInstallations: Installation[];
  ledgerClaims: LedgerClaim[];
  /** The request's settlements for this vehicle. */
  settlements: Settlement[];
}

export interface VehicleResult {
  lines: DistanceLine[];
  findings: JobFinding[];
  claims: Claim[];
  /** The time from the last billed reading to the end of the month or assignment, if it is longer than a day. */
  silence?: Period;
  /** True if a settlement exceeds the measured distance, and may therefore include `silence`. */
  hasExcessSettlement: boolean;
  unmatchedSettlements: Settlement[];
}

function sumMeasuredLines(segments: SelectedSegment[]): DistanceLine[] {
  return [...Map.groupBy(segments, ({ odometer }) => odometer)].flatMap(([odometer, odometerSegments]) =>
    (["day", "gap"] as const).flatMap((kind): DistanceLine[] => {
      const items = odometerSegments.filter((item) => item.kind === kind && (kind === "day" || item.metres !== 0));
      const count = new Set(items.map(({ date }) => date)).size;
      return count > 0 ? [{ item: `${kind}s`, count, odometer, km: formatKm(sumMetres(items)) }] : [];
    })
  );
}

/** Joins the adjacent ranges of one day or gap. A range without distance is not claimed. */
function toClaims(segments: { metres: number; ranges: Period[] }[]): Claim[] {
  const claims: Claim[] = [];
  for (const claim of segments.flatMap(({ metres, ranges }) => distributeMetres(metres, ranges))) {
    const previous = claims.at(-1);
    if (previous?.toMs !== claim.fromMs) claims.push(claim);
    else {Object.assign(previous, {
        toMs: claim.toMs,
        metres: sumMetres([previous, claim]),
        isShare: previous.isShare || claim.isShare,
      });}
  }
  return claims.filter(({ metres }) => metres !== 0);
}

function exceedsMeasurement({ kind, date, metres }: Segment, segments: Segment[]): boolean {
  const readings = segments.filter((segment) => segment.kind === kind && segment.date === date);
  const odometers = Map.groupBy(readings.filter(({ anomaly }) => !anomaly), ({ odometer }) => odometer);
  return readings.length > 0 && metres > Math.max(0, ...odometers.values().map(sumMetres)) + DISTANCE_TOLERANCE_METRES;
}

export function computeVehicleDistance(data: VehicleData): VehicleResult {
  const { spans, month, assignments, ledgerClaims, settlements, time } = data;
  const { vehicle } = spans;
  const periods = intersectPeriods([month], assignments);
  const segments = listSegments(spans.odometers, data.foreignInstallations, time);
  const { measured, settled, matched } = applySettlements(segments, spans.settlements, settlements, data);
  const excessClaims = listExcessClaims(segments, [...settled, ...ledgerClaims], time);
  const selectBilled = (claims: Claim[]) =>
    selectSegments(measured, settled, [...claims, ...excessClaims]).flatMap((segment) =>
      attributeSegment(segment, data) ?? []
    );
  const billed = selectBilled(ledgerClaims);
  const competingClaims = ledgerClaims.filter((claim) =>
    claim.metres !== null && periods.some((period) => overlapsSignificantly(period, claim))
  );

  const claims: Claim[] = [];
  const unsettled: UnsettledGroup[] = [];
  const measuredSegments: SelectedSegment[] = [];
  const settledLines: DistanceLine[] = [];
  let hasExcessSettlement = false;
  const requested = new Map(settlements.map((settlement) => [getSubjectKey(settlement), settlement]));

  function addSettledLine(group: SelectedSegment[], metres: number, reason: string): void {
    const { kind, date } = getSubject(group[0], vehicle);
    const km = formatKm(metres);
    settledLines.push({ item: `settled_${kind}`, settlement: { date, km, reason }, km });
    const settledClaims = toClaims([{ metres, ranges: group.flatMap(({ ranges }) => ranges) }]);
    claims.push(...settledClaims.map((claim) => ({ ...claim, isShare: settledClaims.length > 1 })));
    hasExcessSettlement ||= exceedsMeasurement({ ...group[0], metres }, segments);
  }

  for (const [key, group] of Map.groupBy(billed, (segment) => getSubjectKey(getSubject(segment, vehicle)))) {
    const settlement = requested.get(key);
    const { settlementReason } = group[0];
    if (settlement?.kind === "gap") {
      matched.add(settlement);
      addSettledLine(group, toMetres(Number(settlement.km)), settlement.reason);
    } else if (settlementReason !== undefined && group.every(({ anomaly }) => !anomaly)) {
      addSettledLine(group, sumMetres(group), settlementReason);
    } else {
      const anomaly = findAnomaly(group, segments, data);
      if (anomaly) unsettled.push({ group, anomaly });
      else {
        measuredSegments.push(...group);
        claims.push(...toClaims(group));
      }
    }
  }

  const findings = listSettlementFindings(vehicle, unsettled, segments, competingClaims, data);
  const omission = competingClaims.length > 0 ? findOmission(selectBilled([]), competingClaims) : undefined;
  if (omission && !settlements.some(({ kind }) => kind === "omission")) {
    findings.push({ kind: "omission", vehicle, ...omission });
  }
  const isAccounted = billed.length > 0 || competingClaims.length > 0;
  if (!isAccounted && sumDurationsMs(periods) > DAY_MS) {
    const message = "no odometer readings in the month.";
    findings.push({ kind: "vehicle", vehicle, reason: "no_readings", message, periods: formatPeriods(periods, time) });
  }

  return {
    lines: [...sumMeasuredLines(measuredSegments), ...settledLines],
    findings,
    claims,
    silence: findSilence(periods, [...billed, ...ledgerClaims]),
    hasExcessSettlement,
    unmatchedSettlements: settlements.filter((item) => item.kind !== "omission" && !matched.has(item)),
  };
}
