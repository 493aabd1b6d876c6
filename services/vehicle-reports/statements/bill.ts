import type { StatementLine } from "../../../contracts/statement.ts";
import { JobFailure } from "../queue/failure.ts";
import { createUnsettledFailure, findEarlyMonth } from "./findings.ts";
import type { FleetDistance, StatementInput } from "./input.ts";
import type { StatementTerms } from "./terms.ts";
import { createTotalAdjustment, type DraftLines, sumKm, type UnpricedLine } from "./lines.ts";
import { Big, computeAmount, sumDecimals } from "./money.ts";
import { computeReleasedLines } from "./released/lines.ts";

export interface MileageBill {
  lines: StatementLine[];
  totalKm: string;
  total: string;
}

/** A confirmation may repeat the total that its finding showed, with or without the settled lines. */
function checkConfirmedTotal(km: string | number, lines: UnpricedLine[]): FleetDistance["failure"] {
  const shownTotals = [sumKm(lines), sumKm(lines.filter(({ settlement }) => !settlement))];
  if (shownTotals.some((total) => total.eq(km))) return;
  const detail = `The month settlement has km ${km}, but the total is ${shownTotals[0].toFixed()} km. Remove km to ` +
    'confirm the month as measured, or use a settlement of kind "total" to bill an agreed total.';
  return { reason: "total_mismatch", detail };
}

function computeLines(input: StatementTerms & FleetDistance): DraftLines {
  const lines = input.distances.flatMap(({ vehicle, plate, lines }) =>
    lines.map((line): UnpricedLine => ({ vehicle, plate, ...line }))
  );
  const confirmation = input.settlements.find((settlement) => settlement.kind === "month");
  const agreedTotal = input.settlements.find((settlement) => settlement.kind === "total");
  const earlyMonth = confirmation ? undefined : findEarlyMonth(input, sumKm(lines).toFixed());
  if (agreedTotal) lines.push(createTotalAdjustment(lines, agreedTotal.km, agreedTotal.reason));
  const mismatch = confirmation?.km === undefined ? undefined : checkConfirmedTotal(confirmation.km, lines);
  return {
    lines,
    findings: [...input.findings, ...earlyMonth ? [earlyMonth] : []],
    failure: input.failure ?? mismatch,
  };
}

/** Prices the distance that has no finding. It never throws. */
export function computeDraftBill(input: StatementInput): MileageBill & Omit<DraftLines, "lines"> {
  const draft = "distances" in input ? computeLines(input) : computeReleasedLines(input);
  const rates = new Map(Object.entries(input.rates));
  const lines = draft.lines.map((line) => {
    const rate = rates.get(line.vehicle) ?? input.rate;
    return { ...line, rate, amount: computeAmount(line.km, rate, input.currencyDecimals) };
  });
  const total = sumDecimals(lines.map(({ amount }) => amount)).toFixed(input.currencyDecimals);
  return { ...draft, lines, totalKm: sumKm(lines).toFixed(), total };
}

/** Throws a JobFailure that lists every finding, unless the statement can be issued. */
export function computeBill(input: StatementInput): MileageBill {
  const { findings, failure, ...bill } = computeDraftBill(input);
  if (failure) throw new JobFailure(failure.reason, failure.detail, findings);
  if (findings.length > 0) throw createUnsettledFailure(findings);
  if (Big(bill.total).lt(0)) {
    throw new JobFailure("negative_total", `The total is negative: ${bill.total} ${input.currency}.`);
  }
  return bill;
}
