import { escapeUnprintable } from "../../shared/util/mod.ts";

const WIDE_CHARACTER = /[\p{Script=Han}\u3000-\u303f\uff01-\uff60]/gu;
const measureWidth = (text: string) => text.length + (text.match(WIDE_CHARACTER)?.length ?? 0);

/** Formats `rows` as aligned columns. Omits columns that are empty in every row, and escapes control characters. */
export function formatTable(titles: string[], rows: (string | null)[][]): string {
  const usedColumns = titles.map((_, column) => column).filter((column) => rows.some((cells) => cells[column]));
  const lines = [titles, ...rows].map((cells) => usedColumns.map((column) => escapeUnprintable(cells[column] || "-")));
  const widths = usedColumns.map((_, column) =>
    lines.reduce((maxWidth, cells) => Math.max(maxWidth, measureWidth(cells[column])), 0)
  );
  const padCell = (cell: string, column: number) => cell + " ".repeat(widths[column] - measureWidth(cell));
  return lines.map((cells) => cells.map(padCell).join("  ").trimEnd()).join("\n");
}
