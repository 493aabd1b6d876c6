import type { StatementTemplate } from "../statements/template.ts";

/** All the text of a statement, formatted for layout. */
export interface StatementContent {
  page: StatementTemplate["page"];
  title: string;
  number: string;
  issueDate: string;
  /** Label-value pairs for the left and right header columns. */
  headerFields: [string, string][][];
  columns: string[];
  rows: string[][];
  totalRow: string[];
  totalLabel: string;
  total: string;
  settlementsLabel: string;
  settlements: string[];
  notes: string[];
  footer: string;
  pageLabel: string;
}
