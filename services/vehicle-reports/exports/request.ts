import { z } from "@hono/zod-openapi";
import { EXPORT_KINDS } from "../../../contracts/report_job.ts";
import { type Source, SOURCES } from "../../../contracts/sources.ts";
import { createParameterProblem, parseTimeRange, vehicleParameter } from "../../shared/http/mod.ts";
import { type Period, UNBOUNDED_FROM_MS } from "../../shared/identity/store/mod.ts";
import { TIME_FORMATS_HELP, type ZonedCalendar } from "../../shared/util/mod.ts";
import { intersectPeriods } from "../ledger/segments.ts";
import type { JobSnapshot } from "../queue/admission.ts";
import { checkFleetSize, type FleetVehicle, type ReportDataSources } from "../sources.ts";
import { buildFileName, createFleetNameSchema } from "../text.ts";
import { EXPORT_DEFINITIONS, type ExportKind } from "./kinds.ts";

const VEHICLES_MAX = 100_000;

const createTimeSchema = () => z.union([z.string().max(64), z.int()], { error: `use ${TIME_FORMATS_HELP}` }).optional();

export const exportRequestSchema = z.strictObject({
  kind: z.enum(EXPORT_KINDS),
  format: z.enum(["csv", "jsonl"]).optional().describe("jsonl for raw-frames, otherwise csv."),
  vehicle: vehicleParameter.optional(),
  fleet: createFleetNameSchema().optional().describe(
    "Alternative to vehicle: each vehicle of this fleet, for the time during which it was assigned.",
  ),
  source: z.enum(SOURCES).optional().describe("Export only this source, for a vehicle with several terminals."),
  from: createTimeSchema().describe(`Start, included: ${TIME_FORMATS_HELP}.`),
  to: createTimeSchema().describe(
    "End of the range. A date without a time includes that day. Default: the time of acceptance.",
  ),
}).openapi("ExportRequest");

export interface ExportInput {
  kind: ExportKind;
  /** `periods` is absent in an input of release 0.1.0. */
  members: (FleetVehicle & { periods?: Period[] })[];
  source?: Source;
  fromMs?: number;
  toMs: number;
  fileName: string;
}

async function listFleetPeriods(sources: ReportDataSources, fleet: string, range: Period) {
  const members = await sources.listFleetMembers(fleet, range);
  await checkFleetSize(sources, fleet, members, VEHICLES_MAX);
  return members.map(({ assignments, ...member }) => ({ ...member, periods: intersectPeriods([range], assignments) }));
}

/** Validates the request synchronously. The returned function looks up the vehicles and creates the job's snapshot. */
export function prepareExport(
  sources: ReportDataSources,
  localTime: ZonedCalendar,
  { kind, format, vehicle, fleet, source, from, to }: z.infer<typeof exportRequestSchema>,
): () => Promise<JobSnapshot> {
  const subject = vehicle ?? fleet;
  if (!subject || (vehicle && fleet)) throw createParameterProblem("vehicle", "set exactly one of vehicle and fleet.");
  const expectedFormat = EXPORT_DEFINITIONS[kind].format;
  if (format && format !== expectedFormat) {
    throw createParameterProblem("format", `the format for kind ${kind} must be ${expectedFormat}.`);
  }
  const { fromMs, toMs = Math.max(Date.now(), fromMs ?? 0) } = parseTimeRange(localTime, {
    from: from?.toString(),
    to: to?.toString(),
  });
  const dates = [...fromMs === undefined ? [] : [localTime.formatDate(fromMs)], localTime.formatDate(toMs - 1)];

  return async () => {
    const range = { fromMs: fromMs ?? UNBOUNDED_FROM_MS, toMs };
    const members = fleet
      ? await listFleetPeriods(sources, fleet, range)
      : [{ ...await sources.resolveVehicle(subject), periods: [range] }];
    const fileName = buildFileName([kind, subject, ...dates], expectedFormat);
    const input: ExportInput = { kind, members, source, fromMs, toMs, fileName };
    return { title: `${kind} ${subject} ${dates.at(-2) ?? ""}..${dates.at(-1)}`, input };
  };
}
