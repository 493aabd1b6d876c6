import type { JobFinding } from "../../../../contracts/report_job.ts";
import { computeDistanceKm, toMetres, validateOdometerInterval } from "../../../shared/domain/mod.ts";
import type { Period } from "../../../shared/identity/store/mod.ts";
import type { OdometerDay, VehicleMonth } from "./input.ts";

/** The unit of billing and settlement: a day, a gap between days, or a vehicle's month without readings. */
export interface BillingInterval {
  subject: { kind: "day" | "gap" | "vehicle"; vehicle: string; date?: string };
  /** Undefined for a month without readings. */
  period?: Period;
  metres: number;
  anomaly?: Pick<JobFinding, "reason" | "message">;
}

const toMonthIndex = (date: string) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));

function createDayInterval(vehicle: string, { date, km, suspectReason, first, last }: OdometerDay): BillingInterval {
  const subject = { kind: "day", vehicle, date } as const;
  const period = { fromMs: first.timeMs, toMs: last.timeMs };
  if (km !== null) return { subject, period, metres: toMetres(km) };
  const reason = suspectReason ?? "suspect";
  const message = `${date} is suspect (${reason}): the first reading is ${first.km} km and the last is ${last.km} km.`;
  return { subject, period, metres: 0, anomaly: { reason, message } };
}

/** A gap belongs to the day on which it ends, so a gap across a month boundary is billed once, in the later month. */
function createGapInterval(vehicle: string, previous: OdometerDay, next: OdometerDay): BillingInterval {
  const subject = { kind: "gap", vehicle, date: next.date } as const;
  const period = { fromMs: previous.last.timeMs, toMs: next.first.timeMs };
  const metres = toMetres(computeDistanceKm(previous.last.km, next.first.km));
  // A month without readings has its own settlement, which may already include this distance.
  const spansMonth = metres > 0 && toMonthIndex(next.date) - toMonthIndex(previous.date) > 1;
  const reason = validateOdometerInterval(previous.last, next.first) ??
    (spansMonth ? "spans_month_without_readings" : undefined);
  if (!reason) return { subject, period, metres };
  const readings = `from ${previous.last.km} km on ${previous.date} to ${next.first.km} km on ${next.date}`;
  return { subject, period, metres: 0, anomaly: { reason, message: `the gap ${readings} is suspect (${reason}).` } };
}

export function listBillingIntervals({ vehicle, before, days }: VehicleMonth): BillingInterval[] {
  if (days.length === 0) {
    const anomaly = { reason: "no_readings", message: "no JT/T 808 odometer readings in the month." };
    return [{ subject: { kind: "vehicle", vehicle }, metres: 0, anomaly }];
  }
  return days.flatMap((day, index) => {
    const previous = days[index - 1] ?? before;
    return [...previous ? [createGapInterval(vehicle, previous, day)] : [], createDayInterval(vehicle, day)];
  });
}
