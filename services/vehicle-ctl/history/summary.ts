// Validates a whole history file, in constant memory, before any of it is published.
import { formatCount, quoteText, type ZonedCalendar } from "../../shared/util/mod.ts";
import { createProgressPrinter } from "../progress.ts";
import type { HistoryBatch } from "./file.ts";

const LISTED_MAX = 20;

/** A set of ascending row numbers, of which only the first ranges are retained. */
class RowRanges {
  count = 0;
  #unlistedCount = 0;
  readonly #ranges: [first: number, last: number][] = [];

  add(rowNumber: number): void {
    this.count++;
    const range = this.#ranges.at(-1);
    if (range?.[1] === rowNumber - 1) range[1] = rowNumber;
    else if (this.#ranges.length < LISTED_MAX) this.#ranges.push([rowNumber, rowNumber]);
    else this.#unlistedCount++;
  }

  toString(): string {
    const list = this.#ranges.map(([first, last]) => first === last ? first : `${first}-${last}`).join(", ");
    return list + (this.#unlistedCount > 0 ? ` and ${this.#unlistedCount} more` : "");
  }
}

export interface FileSummary {
  /** The number of rows that can be imported. */
  reportCount: number;
  invalidCount: number;
  expiredCount: number;
  /** Describes the columns and the importable rows. */
  description: string;
  /** Names the invalid and expired rows. */
  problems: string[];
}

export async function summarizeFile(
  batches: AsyncIterable<HistoryBatch>,
  retainedFromMs: number,
  calendar: ZonedCalendar,
): Promise<FileSummary> {
  const printProgress = createProgressPrinter();
  const vehicles = new Set<string>();
  const [invalidRows, expiredRows] = [new RowRanges(), new RowRanges()];
  const causes = new Map<string, number>();
  const totals = { reports: 0, positions: 0, odometers: 0, firstMs: Infinity, lastMs: 0, oldestExpiredMs: Infinity };
  let columns = "";
  for await (const { header: { titles, fields }, reports, errors, percent } of batches) {
    columns ||= titles.flatMap((title, index) =>
      title.trim() ? `${quoteText(title)}: ${fields[index] ?? "ignored"}` : []
    ).join(", ");
    for (const { rowNumber, cause } of errors) {
      invalidRows.add(rowNumber);
      // One unknown vehicle can have thousands of rows, which must not hide the other causes.
      if (causes.size < LISTED_MAX && !causes.has(cause)) causes.set(cause, rowNumber);
    }
    for (const { rowNumber, target, timeMs, fields } of reports) {
      if (timeMs < retainedFromMs) {
        expiredRows.add(rowNumber);
        totals.oldestExpiredMs = Math.min(totals.oldestExpiredMs, timeMs);
        continue;
      }
      vehicles.add(target.vehicle);
      totals.reports++;
      if ("latitude" in fields) totals.positions++;
      if ("total_mileage_km" in fields) totals.odometers++;
      totals.firstMs = Math.min(totals.firstMs, timeMs);
      totals.lastMs = Math.max(totals.lastMs, timeMs);
    }
    printProgress(`Checking: ${percent}%`);
  }

  const problems = [...causes].map(([cause, rowNumber]) => `Row ${rowNumber}: ${cause}`);
  if (invalidRows.count > 0) problems.push(`Invalid: ${formatCount(invalidRows.count, "row")} (${invalidRows}).`);
  if (expiredRows.count > 0) {
    problems.push(
      `Too old to import: ${formatCount(expiredRows.count, "row")} (${expiredRows}), back to ${
        calendar.format(totals.oldestExpiredMs)
      }. ` +
        `History retains nothing before ${calendar.format(retainedFromMs)}. See HISTORY_RETENTION_DAYS.`,
    );
  }
  const content = totals.reports === 0
    ? ""
    : `\n${formatCount(totals.reports, "row")} of ${formatCount(vehicles.size, "vehicle")}, ` +
      `from ${calendar.format(totals.firstMs)} to ${calendar.format(totals.lastMs)}: ` +
      `${formatCount(totals.positions, "position")} and ${formatCount(totals.odometers, "odometer reading")}.`;
  return {
    reportCount: totals.reports,
    invalidCount: invalidRows.count,
    expiredCount: expiredRows.count,
    description: `Columns: ${columns}.${content}`,
    problems,
  };
}
