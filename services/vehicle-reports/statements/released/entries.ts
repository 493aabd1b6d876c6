// Derives the ledger entries of a statement that release 0.1.0 accepted.
import { DISTANCE_TOLERANCE_METRES, encodeClaims, findSilence } from "../../ledger/segments.ts";
import { toMetres } from "../../../shared/domain/mod.ts";
import { createZonedCalendar } from "../../../shared/util/mod.ts";
import type { LedgerEntry } from "../input.ts";
import { getSubjectKey } from "../request.ts";
import type { ReleasedStatementInput } from "./input.ts";
import { listBillingIntervals } from "./intervals.ts";

export function listReleasedEntries(input: ReleasedStatementInput): LedgerEntry[] {
  const month = {
    fromMs: createZonedCalendar(input.zone).getDayRange(`${input.month}-01`).fromMs,
    toMs: input.monthEndMs,
  };
  const settledKm = new Map(input.settlements.map((settlement) => [getSubjectKey(settlement), Number(settlement.km)]));
  return input.vehicles.map((vehicleMonth) => {
    let hasExcessSettlement = false;
    const claims = listBillingIntervals(vehicleMonth).map(({ subject, period = month, metres, anomaly }) => {
      const km = settledKm.get(getSubjectKey(subject));
      if (km === undefined) return { ...period, metres };
      hasExcessSettlement ||= toMetres(km) > metres + DISTANCE_TOLERANCE_METRES;
      // The month without readings had its own settlement.
      const fromMs = anomaly?.reason === "spans_month_without_readings" ? month.fromMs : period.fromMs;
      return { fromMs, toMs: period.toMs, metres: toMetres(km) };
    });
    return {
      vehicle: vehicleMonth.vehicle,
      claims: encodeClaims(claims.filter(({ metres }) => metres !== 0)),
      silence: findSilence([month], vehicleMonth.days.length > 0 || hasExcessSettlement ? claims : []),
      hasExcessSettlement,
    };
  });
}
