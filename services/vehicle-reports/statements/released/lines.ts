// The billing rules of release 0.1.0. They apply to the job inputs that it stored, and to the template sample.
import type { JobFinding } from "../../../../contracts/report_job.ts";
import { createZonedCalendar } from "../../../shared/util/mod.ts";
import { describeStraySettlement, describeWrongZone, findEarlyMonth, formatVehicleName } from "../findings.ts";
import { createTotalAdjustment, type DraftLines, sumKm, type UnpricedLine } from "../lines.ts";
import { Big, formatKm } from "../money.ts";
import { getSubjectKey } from "../request.ts";
import type { ReleasedSettlement, ReleasedStatementInput, VehicleMonth } from "./input.ts";
import { type BillingInterval, listBillingIntervals } from "./intervals.ts";

/** Removes each settlement that it matches from `unused`, and appends each unsettled anomaly to `findings`. */
function computeVehicleLines(
  month: VehicleMonth,
  unused: Map<string, ReleasedSettlement>,
  findings: JobFinding[],
): UnpricedLine[] {
  const { vehicle, plate } = month;
  const measured: BillingInterval[] = [];
  const settled: UnpricedLine[] = [];
  for (const interval of listBillingIntervals(month)) {
    const { subject, anomaly } = interval;
    const settlement = unused.get(getSubjectKey(subject));
    unused.delete(getSubjectKey(subject));
    if (settlement) {
      const [km, reason] = [Big(settlement.km).toFixed(), settlement.reason];
      const item = `settled_${subject.kind}` as const;
      settled.push({ vehicle, plate, item, settlement: { date: subject.date, km, reason }, km });
      continue;
    }
    measured.push(interval);
    if (anomaly) findings.push({ ...subject, ...anomaly, message: `${formatVehicleName(month)}: ${anomaly.message}` });
  }
  function sumIntervals(item: "days" | "gaps", intervals: BillingInterval[]): UnpricedLine[] {
    const km = formatKm(intervals.reduce((metres, interval) => metres + interval.metres, 0));
    return intervals.length > 0 ? [{ vehicle, plate, item, count: intervals.length, km }] : [];
  }
  return [
    ...sumIntervals("days", measured.filter(({ subject }) => subject.kind === "day")),
    ...sumIntervals("gaps", measured.filter(({ subject, metres }) => subject.kind === "gap" && metres !== 0)),
    ...settled,
  ];
}

function checkTimeZone({ vehicles, zone }: ReleasedStatementInput): DraftLines["failure"] {
  const time = createZonedCalendar(zone);
  for (const { vehicle, days } of vehicles) {
    const day = days.find(({ date, first, last }) =>
      time.formatDate(first.timeMs) !== date || time.formatDate(last.timeMs) !== date
    );
    if (day) return describeWrongZone(vehicle, day.date, zone);
  }
}

export function computeReleasedLines(input: ReleasedStatementInput): DraftLines {
  const failure = checkTimeZone(input);
  if (failure) return { lines: [], findings: [], failure };
  const unused = new Map(input.settlements.map((settlement) => [getSubjectKey(settlement), settlement]));
  const findings: JobFinding[] = [];
  const lines = input.vehicles.flatMap((vehicle) => computeVehicleLines(vehicle, unused, findings));

  // In this format, one month settlement both confirms an early month and overrides its total.
  const monthSettlement = unused.get("month");
  unused.delete("month");
  const earlyMonth = findEarlyMonth(input, sumKm(lines).toFixed());
  if (monthSettlement) lines.push(createTotalAdjustment(lines, monthSettlement.km, monthSettlement.reason));
  else if (earlyMonth) findings.push(earlyMonth);

  const [strayKey] = unused.keys();
  return { lines, findings, failure: strayKey ? describeStraySettlement(strayKey) : undefined };
}
