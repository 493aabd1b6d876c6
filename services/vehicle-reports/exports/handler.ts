import type { ZonedCalendar } from "../../shared/util/mod.ts";
import type { JobHandler } from "../queue/attempt.ts";
import type { ReportDataSources } from "../sources.ts";
import { requireHeldRange } from "./coverage.ts";
import { EXPORT_DEFINITIONS } from "./kinds.ts";
import type { ExportInput } from "./request.ts";

type ExportRow = Record<string, unknown>;

/** Requests the next page while the caller processes the current one. */
async function* prefetchPages<Page>(pages: AsyncGenerator<Page>): AsyncGenerator<Page> {
  for (let current = await pages.next(); !current.done;) {
    const nextPage = pages.next();
    // Prevent an unhandled rejection if the job ends before `nextPage` is awaited.
    nextPage.catch(() => {});
    yield current.value;
    current = await nextPage;
  }
}

/** The APIs require epoch milliseconds to have at least 11 digits. No data is older, so smaller values become 0. */
const toTimeParameter = (timeMs: number | undefined) => timeMs === undefined || timeMs >= 1e10 ? timeMs : 0;

type ExportMember = ExportInput["members"][number];

/** Yields the pages of one vehicle, for each period in which it was in the fleet. */
async function* fetchMemberPages(
  sources: ReportDataSources,
  input: ExportInput,
  member: ExportMember,
  signal: AbortSignal,
) {
  const { kind } = input;
  const isDaily = kind === "daily-mileage";
  // Release 0.1.0 had daily mileage only for JT808.
  const source = input.source ?? (isDaily && !member.periods ? "JT808" : undefined);
  let lastDate: unknown;
  for (const { fromMs, toMs } of member.periods ?? [input]) {
    const query = {
      vehicle: member.vehicle,
      source,
      from: toTimeParameter(fromMs || undefined),
      to: toTimeParameter(toMs),
    };
    for await (
      const items of sources[EXPORT_DEFINITIONS[kind].source].fetchPages<ExportRow>(`/api/v1/${kind}`, query, signal)
    ) {
      // Two periods can overlap the same day.
      yield isDaily ? items.filter(({ date }) => date !== lastDate) : items;
      lastDate = items.at(-1)?.date ?? lastDate;
    }
  }
}

/** Writes the rows of an API list to the job's file page by page, ordered by vehicle and then by time. */
export const createExportHandler =
  (sources: ReportDataSources, calendar: ZonedCalendar, retentionMs: number): JobHandler<ExportInput> =>
  async (input, { file, progress, signal }) => {
    const { kind, members, toMs, fileName } = input;
    const { header, formatLine, timeField } = EXPORT_DEFINITIONS[kind];
    await requireHeldRange(sources, input, calendar);
    await file.write(header);
    for (const [index, member] of members.entries()) {
      const getRowTimeMs = (item: ExportRow) => Date.parse(String(item[timeField]));
      let firstMs: number | undefined;
      for await (const items of prefetchPages(fetchMemberPages(sources, input, member, signal))) {
        if (items.length === 0) continue;
        for (const item of items) item.plate = member.plate || null;
        await file.write(items.map(formatLine).join(""));
        firstMs ??= getRowTimeMs(items[0]);
        const fraction = (getRowTimeMs(items[items.length - 1]) - firstMs) / (Math.min(toMs, Date.now()) - firstMs);
        progress.rows_done += items.length;
        progress.percent = Math.floor(99 * (index + Math.max(0, Math.min(1, fraction || 0))) / members.length);
      }
    }
    // Retention may have run while the rows were read.
    await requireHeldRange(sources, input, calendar);
    return { fileName, retentionMs };
  };
