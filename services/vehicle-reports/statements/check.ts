// Compares issued statements with the current readings, assignments and ledger.
import { sql } from "kysely";
import type { JobFinding } from "../../../contracts/report_job.ts";
import { ODOMETER_TOLERANCE_KM } from "../../shared/domain/mod.ts";
import { createZonedCalendar, DAY_MS, delay } from "../../shared/util/mod.ts";
import { type PollingLoop, startPollingLoop } from "../queue/loop.ts";
import type { ReportsStore } from "../queue/store.ts";
import type { StatementNumberRow } from "../queue/tables.ts";
import type { ReportDataSources } from "../sources.ts";
import { computeDraftBill } from "./bill.ts";
import { formatVehicleName } from "./findings.ts";
import { computeFleetDistance, getMonthPeriod } from "./fleet_distance.ts";
import type { StatementInput, VehicleDistance } from "./input.ts";
import { sumKm } from "./lines.ts";
import { listStatementVehicles, readStatementInput } from "./stored.ts";

const FINDINGS_MAX = 1000;
const CHECK_PERIOD_MS = 400 * DAY_MS;
/** After a check, the loop sleeps this many times the check's duration, which bounds its load on analytics. */
const IDLE_FACTOR = 20;

export const RECOVERED_FINDING: JobFinding = {
  kind: "month",
  reason: "input_lost",
  message: "The statement was recovered from the bus after a restore, without its PDF and its ledger entries.",
};

/** A settled distance stays the same when an assignment changes, although it now stands for a different time. */
function listChangedAssignments(input: StatementInput, distances: VehicleDistance[]): JobFinding[] {
  const currentPeriods = new Map(distances.map(({ vehicle, periods }) => [vehicle, JSON.stringify(periods)]));
  const settled = "distances" in input
    ? input.distances.filter(({ lines }) => lines.some((line) => line.settlement))
    : [];
  return settled.filter(({ vehicle, periods }) => currentPeriods.get(vehicle) !== JSON.stringify(periods)).map((
    item,
  ) => ({
    kind: "vehicle",
    vehicle: item.vehicle,
    reason: "assignment_changed",
    message: `${formatVehicleName(item)}: its assignment changed after its distance was settled.`,
  }));
}

async function listChanges(store: ReportsStore, sources: ReportDataSources, input: StatementInput) {
  const members = await sources.listFleetMembers(
    input.fleet,
    getMonthPeriod(input.month, createZonedCalendar(input.zone)),
  );
  const { distances, findings, failure } = await computeFleetDistance(store, sources, input, members);
  const billedLines = Map.groupBy(computeDraftBill(input).lines, ({ vehicle }) => vehicle);
  const currentLines = new Map(distances.map(({ vehicle, lines }) => [vehicle, lines]));
  // Release 0.1.0 billed a day's maximum minus its minimum, which includes odometer jitter.
  const toleranceKm = "distances" in input ? 0 : ODOMETER_TOLERANCE_KM;
  const vehicles = new Map([...listStatementVehicles(input), ...members].map((item) => [item.vehicle, item]));
  const changes = [...vehicles.values()].flatMap((item): JobFinding[] => {
    const { vehicle } = item;
    const [billedKm, currentKm] = [billedLines, currentLines].map((lines) => sumKm(lines.get(vehicle) ?? []));
    if (billedKm.minus(currentKm).abs().lte(toleranceKm)) return [];
    const reason = currentLines.has(vehicle) ? "distance_changed" : "no_longer_assigned";
    const figures = `${billedKm.toFixed()} km were billed, and a correction would bill ${currentKm.toFixed()} km`;
    return [{ kind: "vehicle", vehicle, reason, message: `${formatVehicleName(item)}: ${figures}.` }];
  });
  changes.push(...listChangedAssignments(input, distances));
  const failures: JobFinding[] = failure ? [{ kind: "month", reason: failure.reason, message: failure.detail }] : [];
  return [...failures, ...changes, ...findings];
}

/** Recomputes an issued statement with its own settlements, and stores the differences. */
export async function checkStatement(
  store: ReportsStore,
  sources: ReportDataSources,
  row: Pick<StatementNumberRow, "number" | "job_id">,
): Promise<void> {
  const db = await store.ready();
  const checked_ms = Date.now();
  const input = await readStatementInput(db, row);
  const changes = input ? await listChanges(store, sources, input) : [RECOVERED_FINDING];
  const findings = changes.length > 0 ? JSON.stringify(changes.slice(0, FINDINGS_MAX)) : null;
  await db.updateTable("vehicle_report_review").set({ checked_ms, findings }).where("number", "=", row.number)
    .where("replaced_by", "is", null)
    .where((eb) => eb("checked_ms", "is", null).or("checked_ms", "<=", checked_ms)).execute();
}

/** Checks the standing statements in rotation. Processes share the work through `scheduled_ms`. */
export function startStatementChecks(store: ReportsStore, sources: ReportDataSources): PollingLoop {
  return startPollingLoop(store, "statement_check", async (stopSignal) => {
    const db = await store.ready();
    const startMs = Date.now();
    const intervalMs = store.settings.REPORTS_CHECK_MS;
    const row = await db.selectFrom("vehicle_report_review as review")
      .innerJoin("vehicle_report_statement as statement", "statement.number", "review.number")
      .select(["review.number", "job_id", "scheduled_ms"]).where("scheduled_ms", "<=", startMs - intervalMs)
      .orderBy("scheduled_ms").limit(1).executeTakeFirst();
    if (!row) return false;
    const { numUpdatedRows } = await db.updateTable("vehicle_report_review")
      .set({ scheduled_ms: sql`case when issued_ms > ${startMs - CHECK_PERIOD_MS} then ${startMs} end` })
      .where("number", "=", row.number).where("scheduled_ms", "=", row.scheduled_ms).executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return true;
    try {
      await checkStatement(store, sources, row);
    } finally {
      await delay((Date.now() - startMs) * IDLE_FACTOR, stopSignal);
    }
    return true;
  });
}
