import type { JobFinding } from "../../../contracts/report_job.ts";
import { DAY_MS } from "../../shared/util/mod.ts";
import { JobFailure } from "../queue/failure.ts";
import { FINDINGS_MAX, UNSETTLED_REASON } from "../queue/states.ts";
import type { FleetVehicle } from "../sources.ts";
import type { StatementTerms } from "./terms.ts";

const BACKFILL_DAYS = 7;
const DETAIL_FINDINGS_MAX = 3;

export const formatVehicleName = ({ vehicle, plate }: FleetVehicle): string =>
  plate ? `${vehicle} (${plate})` : vehicle;

/** Returns a finding if backfill may still arrive for the month. `km` is the total so far. */
export function findEarlyMonth({ month, acceptedMs, monthEndMs }: StatementTerms, km: string): JobFinding | undefined {
  if (acceptedMs >= monthEndMs + BACKFILL_DAYS * DAY_MS) return;
  const monthStatus = acceptedMs < monthEndMs ? "has not ended" : `ended less than ${BACKFILL_DAYS} days ago`;
  const message = `${month} ${monthStatus}, so backfill may still arrive. The current total is ${km} km.`;
  return { kind: "month", reason: "month_too_recent", message };
}

export function describeStraySettlement(subjectKey: string): { reason: string; detail: string } {
  const rule = "Name the vehicle by its key, and not by its plate. " +
    "A day must be within the month and the vehicle's assignment, a gap must end on its date, " +
    "and a vehicle settlement requires a vehicle of the fleet that has no readings.";
  return { reason: "stray_settlement", detail: `Settlement "${subjectKey}" matches nothing. ${rule}` };
}

export function describeWrongZone(vehicle: string, date: string, zone: string): { reason: string; detail: string } {
  const remedy = "Set the same TIME_ZONE for analytics and reports, and recompute the mileage.";
  const detail = `The readings of ${vehicle} for ${date} are not all on that date in ${zone}. ${remedy}`;
  return { reason: "wrong_zone", detail };
}

export function createUnsettledFailure(findings: JobFinding[]): JobFailure {
  const listedMessages = findings.slice(0, DETAIL_FINDINGS_MAX).map(({ message }) => message).join(" ");
  const omittedCount = findings.length - DETAIL_FINDINGS_MAX;
  const omittedText = omittedCount > 0
    ? ` And ${findings.length < FINDINGS_MAX ? "" : "at least "}${omittedCount} more.`
    : "";
  const detail = `${listedMessages}${omittedText} Send a new request with a settlement for each finding.`;
  return new JobFailure(UNSETTLED_REASON, detail, findings);
}
