/** The table that `decode --explain` prints. */
import type { ExplanationRow, FrameInspection, ProtocolDialect } from "../../../codecs/mod.ts";
import type { DecodeDiagnostic, DecodeResult } from "../../../contracts/report.ts";

const HEADINGS = ["offset", "bytes", "field", "name", "value", "unit"];
/** Longer byte strings wrap to the next line. Values wider than COLUMN_MAX_WIDTH overflow their column. */
const BYTES_PER_LINE = 12;
const COLUMN_MAX_WIDTH = 48;
const WIDE_CHARACTER = /[\u2e80-\ua4cf\uf900-\ufaff\uff00-\uff60]/g;

export function formatExplanation(
  { wire, result, joined }: FrameInspection,
  dialect: ProtocolDialect,
): string {
  const text = formatResult(result, wire.length === 0 ? [] : dialect.explain(wire).rows);
  return joined ? `${text}\nJoined: ${formatResult(joined.result, dialect.explain(joined.wire, true).rows)}` : text;
}

function formatResult(result: DecodeResult, rows: ExplanationRow[]): string {
  const { messageId, edition, device } = result;
  const title = [
    messageId ?? "Not a frame",
    edition && `edition ${edition}`,
    device && `device ${formatValue(device)}`,
  ];
  const issueLines = result.ok
    ? result.warnings.map((issue) => formatIssue("warning", issue))
    : [formatIssue("error", result.error)];
  const table = rows.length === 0 ? [] : alignColumns([HEADINGS, ...rows.flatMap(toTableRows)]);
  return [title.filter(Boolean).join(", "), ...table, ...issueLines, ""].join("\n");
}

function formatIssue(kind: string, { code, path, offset, message }: DecodeDiagnostic): string {
  return `${kind} ${code} at offset ${offset}${path && ` (${path})`}: ${message}`;
}

function toTableRows({ offset, hex, path, original = "", value, raw, unit = "" }: ExplanationRow): string[][] {
  const [first = "", ...rest] = hex.toUpperCase().match(new RegExp(`.{1,${2 * BYTES_PER_LINE}}`, "g")) ?? [];
  const isNamedCode = typeof value === "string" && raw !== undefined;
  const text = value === hex && rest.length > 0
    ? `${hex.length / 2} bytes`
    : formatValue(value) + (isNamedCode ? ` (${raw})` : "");
  return [[String(offset), first, path, original, text, unit], ...rest.map((bytes) => ["", bytes])];
}

/** Escapes control characters, so that text from a device cannot move the cursor or start a line. */
function formatValue(value: unknown): string {
  const text = typeof value === "string" ? value : JSON.stringify(value) ?? "";
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** Returns the display width of `text`. A Chinese character occupies two terminal columns. */
const measureWidth = (text: string): number => text.length + (text.match(WIDE_CHARACTER)?.length ?? 0);

function alignColumns(table: string[][]): string[] {
  const widths = HEADINGS.map((_, column) =>
    table.map((cells) => measureWidth(cells[column] ?? "")).reduce((maxWidth, width) => {
      return width > COLUMN_MAX_WIDTH ? maxWidth : Math.max(maxWidth, width);
    })
  );
  const padCell = (cell: string, column: number) => cell + " ".repeat(Math.max(0, widths[column] - measureWidth(cell)));
  return table.map((cells) => cells.map(padCell).join("  ").trimEnd());
}
