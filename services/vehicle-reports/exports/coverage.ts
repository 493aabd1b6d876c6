import type { ZonedCalendar } from "../../shared/util/mod.ts";
import { JobFailure } from "../queue/failure.ts";
import type { ReportDataSources } from "../sources.ts";
import { EXPORT_DEFINITIONS } from "./kinds.ts";
import type { ExportInput } from "./request.ts";

const COVERAGE_PATHS = { history: "/api/v1/history/coverage", analytics: "/api/v1/daily-mileage/coverage" };

/** Fails the job if retention has removed part of its range. Without `from`, or with 0, the range is what is held. */
export async function requireHeldRange(
  sources: ReportDataSources,
  { kind, fromMs, toMs }: ExportInput,
  calendar: ZonedCalendar,
): Promise<void> {
  const { source } = EXPORT_DEFINITIONS[kind];
  const { whole_from } = await sources[source].fetchJson<{ whole_from: string | null }>(COVERAGE_PATHS[source]);
  const heldFromMs = whole_from ? calendar.parse(whole_from) : undefined;
  if (heldFromMs === undefined || (fromMs ? fromMs >= heldFromMs : toMs > heldFromMs)) return;
  const end = calendar.format(Math.min(toMs, heldFromMs));
  throw new JobFailure(
    "range_expired",
    `The ${kind} rows ${fromMs ? `from ${calendar.format(fromMs)} to` : "before"} ${end} are no longer held. ` +
      `Export a range from ${calendar.format(heldFromMs)} or later.`,
  );
}
