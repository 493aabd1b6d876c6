import { formatCount, quoteText, truncateText, UserError } from "../../util/mod.ts";

/** The console's API serves this object as JSON. */
export interface EnrolmentIssue {
  /** One-based spreadsheet row number. Absent if the enrolment did not come from a file. */
  row?: number;
  field?: string;
  /** The rejected value. Omitted for an auth code. */
  value?: string;
  cause: string;
}

const capitalize = (text: string) => text[0].toUpperCase() + text.slice(1);

function formatIssue({ row, field, value, cause }: EnrolmentIssue): string {
  const subject = [field, value !== undefined && quoteText(value)].filter(Boolean).join(" ");
  return capitalize([row && `Row ${row}`, subject, cause].filter(Boolean).join(": "));
}

export class EnrolmentError extends UserError {
  constructor(readonly problems: EnrolmentIssue[]) {
    const invalidRowCount = new Set(problems.flatMap(({ row }) => row ?? [])).size;
    const summary = invalidRowCount > 0 ? [`Nothing was imported: ${formatCount(invalidRowCount, "row")} to fix.`] : [];
    super([...problems.map(formatIssue), ...summary].join("\n"));
  }
}

/** Accumulates all errors and warnings of one enrolment, so that the user can correct a file in one pass. */
export interface EnrolmentDiagnostics {
  addError(issue: EnrolmentIssue): void;
  /** Warnings with the same `text` are merged into one message that lists their rows. */
  addWarning(text: string, row?: number): void;
  throwIfInvalid(): void;
  formatWarnings(): string[];
}

const LISTED_ROWS_MAX = 20;

function formatWarning([text, rows]: [string, number[]]): string {
  if (rows.length === 0) return capitalize(text);
  const overflowText = rows.length > LISTED_ROWS_MAX ? ` and ${rows.length - LISTED_ROWS_MAX} more` : "";
  return `${rows.length === 1 ? "Row" : "Rows"} ${rows.slice(0, LISTED_ROWS_MAX).join(", ")}${overflowText}: ${text}`;
}

export function createEnrolmentDiagnostics(): EnrolmentDiagnostics {
  const issues: EnrolmentIssue[] = [];
  const rowsByWarning = new Map<string, number[]>();
  return {
    addError: (issue) => void issues.push({ ...issue, value: issue.value && truncateText(issue.value) }),
    addWarning(text, row) {
      if (!rowsByWarning.has(text)) rowsByWarning.set(text, []);
      if (row) rowsByWarning.get(text)?.push(row);
    },
    throwIfInvalid() {
      if (issues.length > 0) throw new EnrolmentError(issues.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)));
    },
    formatWarnings: () => [...rowsByWarning].map(formatWarning),
  };
}
