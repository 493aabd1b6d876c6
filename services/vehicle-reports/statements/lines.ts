import type { JobFinding } from "../../../contracts/report_job.ts";
import type { StatementLine } from "../../../contracts/statement.ts";
import type { FleetDistance } from "./input.ts";
import { Big, sumDecimals } from "./money.ts";

export type UnpricedLine = Omit<StatementLine, "rate" | "amount">;

export interface DraftLines {
  lines: UnpricedLine[];
  findings: JobFinding[];
  failure?: FleetDistance["failure"];
}

export const sumKm = (lines: { km: string }[]): Big => sumDecimals(lines.map(({ km }) => km));

/** Returns the line that bills the difference between the agreed total `km` and the sum of `lines`. */
export function createTotalAdjustment(lines: UnpricedLine[], km: string | number, reason: string): UnpricedLine {
  const settlement = { km: Big(km).toFixed(), reason };
  return { vehicle: "", plate: "", item: "settled_month", settlement, km: Big(km).minus(sumKm(lines)).toFixed() };
}
