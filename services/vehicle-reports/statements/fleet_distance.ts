// Computes a fleet's distance for a month in batches, so that only the lines of each vehicle stay in memory.
import { createHash } from "node:crypto";
import type { VehicleSpans } from "../../../contracts/odometer_spans.ts";
import type { JobFinding } from "../../../contracts/report_job.ts";
import type { Period } from "../../shared/identity/store/mod.ts";
import { createZonedCalendar, type ZonedCalendar } from "../../shared/util/mod.ts";
import { readLedgerClaims } from "../ledger/store.ts";
import { encodeClaims, getEnclosingPeriod, intersectPeriods } from "../ledger/segments.ts";
import { computeVehicleDistance } from "../ledger/vehicle_distance.ts";
import { FINDINGS_MAX } from "../queue/states.ts";
import type { ReportsStore } from "../queue/store.ts";
import type { FleetMember, ReportDataSources } from "../sources.ts";
import { describeStraySettlement, describeWrongZone, formatVehicleName } from "./findings.ts";
import type { FleetDistance } from "./input.ts";
import type { StatementTerms } from "./terms.ts";
import { getSubjectKey } from "./request.ts";
import { fetchMonthSpans } from "./spans.ts";

const BATCH_VEHICLES = 50;

export function getMonthPeriod(month: string, time: ZonedCalendar): Period {
  const nextMonth = Temporal.PlainYearMonth.from(month).add({ months: 1 });
  return { fromMs: time.getDayRange(`${month}-01`).fromMs, toMs: time.getDayRange(`${nextMonth}-01`).fromMs };
}

/** Returns the time that `month` and the spans cover. A step can begin long before the month, or end after it. */
const getSpansPeriod = (items: VehicleSpans[], month: Period): Period =>
  getEnclosingPeriod([
    month,
    ...items.flatMap(({ odometers }) => odometers).flatMap(({ before, last }) =>
      last ? [{ fromMs: before?.time_ms ?? month.fromMs, toMs: last.time_ms }] : []
    ),
  ]);

const findMisdatedSpan = ({ odometers }: VehicleSpans, time: ZonedCalendar) =>
  odometers.flatMap(({ spans }) => spans).find(({ kind, date, from, to }) =>
    time.formatDate(to.time_ms) !== date || (kind === "day" && time.formatDate(from.time_ms) !== date)
  );

/** Ignores the claims of the existing statement for the same fleet and month, which is being corrected or checked. */
export async function computeFleetDistance(
  store: ReportsStore,
  sources: ReportDataSources,
  terms: Pick<StatementTerms, "fleet" | "month" | "zone" | "settlements" | "sources">,
  members: FleetMember[],
): Promise<FleetDistance> {
  const time = createZonedCalendar(terms.zone);
  const month = getMonthPeriod(terms.month, time);
  const settlementsByVehicle = Map.groupBy(terms.settlements, (item) => "vehicle" in item ? item.vehicle : undefined);
  const requiredSources = new Map(Object.entries(terms.sources ?? {}));
  const revision = createHash("sha256");
  const distances: FleetDistance["distances"] = [];
  const findings: JobFinding[] = [];
  let failure: FleetDistance["failure"];

  for (let start = 0; start < members.length; start += BATCH_VEHICLES) {
    const batch = members.slice(start, start + BATCH_VEHICLES);
    const db = await store.ready();
    const readClaims = (range: Period) => readLedgerClaims(db, batch.map(({ vehicle }) => vehicle), range, terms);
    const monthClaims = await readClaims(month);
    const queries = batch.map((member) => ({ ...member, ledgerClaims: monthClaims.get(member.vehicle) ?? [] }));
    const spansByVehicle = await fetchMonthSpans(sources.analytics, queries, month, time);
    const claimsByVehicle = await readClaims(getSpansPeriod([...spansByVehicle.values()], month));
    const installations = await sources.listDeviceInstallations([...spansByVehicle.values()]);

    for (const query of queries) {
      const { vehicle, plate } = query;
      const ledgerClaims = claimsByVehicle.get(vehicle) ?? [];
      const allSpans = spansByVehicle.get(vehicle)!;
      const odometers = allSpans.odometers.filter(({ source }) => source === (requiredSources.get(vehicle) ?? source));
      const spans = { ...allSpans, odometers };
      revision.update(JSON.stringify(spans));
      const misdatedSpan = findMisdatedSpan(spans, time);
      if (misdatedSpan) failure ??= describeWrongZone(vehicle, misdatedSpan.date, terms.zone);

      const { lines, claims, silence, hasExcessSettlement, ...result } = computeVehicleDistance({
        ...{ spans, month, time, ledgerClaims, assignments: query.assignments },
        foreignInstallations: installations.filter((installation) => installation.vehicle !== vehicle),
        settlements: settlementsByVehicle.get(vehicle) ?? [],
      });
      settlementsByVehicle.set(vehicle, result.unmatchedSettlements);
      const name = formatVehicleName(query);
      const listedFindings = result.findings.slice(0, FINDINGS_MAX - findings.length);
      findings.push(...listedFindings.map((finding) => ({ ...finding, message: `${name}: ${finding.message}` })));
      const deductedNumbers = [...new Set(ledgerClaims.map(({ number }) => number))];
      const entry = { vehicle, claims: encodeClaims(claims), silence, hasExcessSettlement, deductedNumbers };
      distances.push({ ...entry, plate, lines, periods: intersectPeriods([month], query.assignments) });
    }
  }

  const stray = [...settlementsByVehicle.values()].flat().find((item) => "vehicle" in item && item.kind !== "omission");
  if (stray) failure ??= describeStraySettlement(getSubjectKey(stray));
  return { distances, findings, failure, inputRevision: revision.digest("hex") };
}
