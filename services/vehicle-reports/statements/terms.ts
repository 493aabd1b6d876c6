import type { StatementRequest } from "./request.ts";
import type { StatementTemplate } from "./template.ts";

/** The request, and the settings and clock readings at its acceptance. Its property names are a stored format. */
export interface StatementTerms extends Omit<StatementRequest, "template"> {
  issue_date: string;
  zone: string;
  currencyDecimals: number;
  acceptedMs: number;
  monthEndMs: number;
  template: StatementTemplate;
}
