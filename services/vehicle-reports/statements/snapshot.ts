import type { JobFinding } from "../../../contracts/report_job.ts";
import { ApiError, createParameterProblem, HttpProblem } from "../../shared/http/mod.ts";
import { createZonedCalendar, quoteText } from "../../shared/util/mod.ts";
import type { JobSnapshot } from "../queue/admission.ts";
import type { ReportsStore } from "../queue/store.ts";
import { checkFleetSize, type FleetVehicle, type ReportDataSources } from "../sources.ts";
import { formatVehicleName } from "./findings.ts";
import { computeFleetDistance, getMonthPeriod } from "./fleet_distance.ts";
import type { FleetDistance } from "./input.ts";
import type { StatementTerms } from "./terms.ts";
import { getCurrencyDecimals } from "./money.ts";
import { findReplacedStatement } from "./numbers.ts";
import type { StatementRequest } from "./request.ts";
import { listStatementVehicles, readStatementInput } from "./stored.ts";
import { findTemplate, pinTemplate } from "./templates.ts";

const VEHICLES_MAX = 5000;

export function throwAnalyticsProblem(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  const detail = `Cannot read the odometer spans from analytics. ${error.message}`;
  throw new HttpProblem(503, detail, { headers: { "retry-after": "5" } });
}

/** A correction never drops a vehicle of the statement that it replaces without a confirmation. */
function findRemovedVehicles(
  request: StatementRequest,
  previous: FleetVehicle[],
  members: FleetVehicle[],
): JobFinding[] {
  const confirmations = request.settlements.filter((settlement) => settlement.kind === "omission");
  const keys = new Set([...members, ...confirmations].map(({ vehicle }) => vehicle));
  return previous.filter(({ vehicle }) => !keys.has(vehicle)).map((removed) => ({
    kind: "omission",
    vehicle: removed.vehicle,
    reason: "no_longer_assigned",
    message: `${formatVehicleName(removed)}: it is on ${request.replaces}, but has no assignment to this fleet in ` +
      `${request.month}. Backdate its assignment, or confirm that the correction omits it.`,
  }));
}

function checkVehicleKeys(request: StatementRequest, vehicles: FleetVehicle[]): void {
  const keys = new Set(vehicles.map(({ vehicle }) => vehicle));
  for (const parameter of ["rates", "sources"] as const) {
    const unknownVehicle = Object.keys(request[parameter] ?? {}).find((vehicle) => !keys.has(vehicle));
    if (unknownVehicle === undefined) continue;
    const detail = `${quoteText(unknownVehicle)} is not a vehicle key of this fleet in ${request.month}.`;
    throw createParameterProblem(parameter, detail);
  }
}

/** Reads everything that determines the statement, and computes its distances. */
export async function createStatementInput(
  store: ReportsStore,
  sources: ReportDataSources,
  request: StatementRequest,
): Promise<StatementTerms & FleetDistance> {
  const { TIME_ZONE: zone, REPORTS_TEMPLATE_DIR } = store.settings;
  const time = createZonedCalendar(zone);
  const acceptedMs = Date.now();
  const today = time.formatDate(acceptedMs);
  const { fleet, issue_date = today } = request;
  if (request.month > today) throw createParameterProblem("month", `${request.month} is in the future.`);
  if (issue_date < request.month) {
    throw createParameterProblem("issue_date", `${issue_date} is before month ${request.month}.`);
  }
  const template = await findTemplate(REPORTS_TEMPLATE_DIR, request.template);
  const replaced = await findReplacedStatement(store, request);
  const replacedInput = replaced && await readStatementInput(await store.ready(), replaced);
  const previousVehicles = replacedInput ? listStatementVehicles(replacedInput) : [];

  const month = getMonthPeriod(request.month, time);
  const members = await sources.listFleetMembers(fleet, month);
  // A correction may have no vehicle left, which cancels the statement that it replaces.
  if (!replaced || members.length > 0) await checkFleetSize(sources, fleet, members, VEHICLES_MAX);
  checkVehicleKeys(request, [...members, ...previousVehicles]);

  const currencyDecimals = getCurrencyDecimals(request.currency);
  const terms = { ...request, issue_date, zone, currencyDecimals, acceptedMs, monthEndMs: month.toMs, template };
  const distance = await computeFleetDistance(store, sources, terms, members)
    .catch(throwAnalyticsProblem);
  const findings = [...findRemovedVehicles(request, previousVehicles, members), ...distance.findings];
  return { ...terms, ...distance, findings };
}

export async function createStatementSnapshot(
  store: ReportsStore,
  sources: ReportDataSources,
  request: StatementRequest,
): Promise<JobSnapshot> {
  const input = await createStatementInput(store, sources, request);
  return { title: `${request.fleet} ${request.month}`, input, onAccept: (tx) => pinTemplate(tx, input.template) };
}
