import type { StatementLine } from "../../../contracts/statement.ts";
import type { StatementContent } from "../pdf/content.ts";
import type { MileageBill } from "./bill.ts";
import type { StatementInput } from "./input.ts";
import { addThousandsSeparators, Big } from "./money.ts";
import { fillPlaceholders, getTemplateId } from "./template.ts";

/** Returns a formatter that uses the most decimals found in `values`, so that the column aligns without rounding. */
function createColumnFormatter(values: string[], minDecimals: number): (value: string | number) => string {
  const decimals = values.reduce(
    (maxDecimals, value) => Math.max(maxDecimals, value.split(".")[1]?.length ?? 0),
    minDecimals,
  );
  return (value) => addThousandsSeparators(Big(value).toFixed(decimals));
}

function buildHeaderFields(input: StatementInput, number: string): StatementContent["headerFields"] {
  const { template: { labels }, customer, seller } = input;
  const buildColumn = (...fields: [string, string | undefined][]) =>
    fields.filter((field): field is [string, string] => field[1] !== undefined);
  return [
    buildColumn(
      [labels.customer, customer.name],
      [labels.customer_id, customer.id],
      [labels.tax_id, customer.tax_id],
      [labels.seller, seller?.name],
      [labels.tax_id, seller?.tax_id],
    ),
    buildColumn(
      [labels.number, number],
      [labels.issue_date, input.issue_date],
      [labels.month, input.month],
      [labels.fleet, input.fleet],
      [labels.replaces, input.replaces],
    ),
  ];
}

/** A confirmation has no line, so only its subject and its reason are printed. */
function listConfirmations(input: StatementInput): string[] {
  if (!("distances" in input)) return [];
  return input.settlements.flatMap((settlement) => {
    if (settlement.kind === "omission") return [`${settlement.vehicle}: ${settlement.reason}`];
    return settlement.kind === "month" ? [`${input.month}: ${settlement.reason}`] : [];
  });
}

export function buildStatementContent(
  input: StatementInput,
  { lines, totalKm, total }: MileageBill,
  number: string,
): StatementContent {
  const { template, currency, zone } = input;
  const { labels, columns, items } = template;
  const formatKm = createColumnFormatter(lines.map((line) => line.km), 1);
  const formatRate = createColumnFormatter(lines.map((line) => line.rate), input.currencyDecimals);
  const formatItem = (line: StatementLine) =>
    fillPlaceholders(items[line.item], { count: line.count, ...line.settlement });

  const settlements: string[] = [];
  const rows = lines.map((line, index) => {
    // The gaps of an odometer follow its days, and do not repeat its source.
    const previous = lines[index - 1];
    const isSameSource = previous?.vehicle === line.vehicle && previous.odometer?.source === line.odometer?.source;
    const sourceSuffix = line.odometer && !(isSameSource && line.item === "gaps") ? ` · ${line.odometer.source}` : "";
    let footnoteMarker = "";
    if (line.settlement) {
      footnoteMarker = ` [${settlements.length + 1}]`;
      const subject = [line.vehicle, line.plate, formatItem(line)].filter(Boolean).join(" ");
      settlements.push(
        `${footnoteMarker.trim()} ${subject}: ${formatKm(line.settlement.km)} km. ${line.settlement.reason}`,
      );
    }
    return [
      line.vehicle,
      line.plate,
      formatItem(line) + sourceSuffix + footnoteMarker,
      formatKm(line.km),
      formatRate(line.rate),
      addThousandsSeparators(line.amount),
    ];
  });
  settlements.push(...listConfirmations(input));

  return {
    page: template.page,
    title: template.title,
    number,
    issueDate: input.issue_date,
    headerFields: buildHeaderFields(input, number),
    columns: [columns.vehicle, columns.plate, columns.item, columns.distance, columns.rate, columns.amount]
      .map((title) => fillPlaceholders(title, { currency })),
    rows,
    totalRow: [labels.total, "", "", formatKm(totalKm), "", addThousandsSeparators(total)],
    totalLabel: labels.total,
    total: `${currency} ${addThousandsSeparators(total)}`,
    settlementsLabel: labels.settlements,
    settlements,
    notes: template.notes.map((note) => fillPlaceholders(note, { zone })),
    footer: `${number} · ${getTemplateId(template)} · ${input.inputRevision.slice(0, 16)}`,
    pageLabel: labels.page,
  };
}
