import type { JobFinding } from "../../../../contracts/report_job.ts";
import type { StatementLine } from "../../../../contracts/statement.ts";
import { getSourceTitle } from "../format.ts";
import { t } from "../i18n.ts";
import { Table } from "../ui/components.tsx";
import { Notice } from "../ui/states.tsx";

const FINDINGS_MAX = 100;

interface StatementViewProps {
  lines: StatementLine[];
  findings: JobFinding[];
  totals?: { total_km: string; total: string; currency: string };
}

/** Shows the findings, lines and total of a preview or of an issued statement. */
export function StatementView({ lines, findings, totals }: StatementViewProps) {
  return (
    <div class="stack">
      {findings.slice(0, FINDINGS_MAX).map(({ message }, index) => <Notice key={index} tone="warn">{message}</Notice>)}
      {findings.length > FINDINGS_MAX && <p>{t("reports.moreFindings", { count: findings.length - FINDINGS_MAX })}</p>}
      {totals && (
        <strong>{t("reports.totals", { km: totals.total_km, currency: totals.currency, amount: totals.total })}</strong>
      )}
      <Table
        columns={["label.vehicle", "label.plate", "reports.item", "reports.lineKm", "reports.rate", "reports.amount"]}
      >
        {lines.map(({ vehicle, plate, item, count = 1, odometer, settlement, km, rate, amount }, index) => (
          <tr key={index}>
            <td>{vehicle}</td>
            <td class="nowrap">{plate}</td>
            <td class="long">
              {[
                t(`reports.${item}`, { count }),
                odometer && getSourceTitle(odometer.source),
                settlement?.date,
                settlement?.reason,
              ].filter(Boolean).join(" · ")}
            </td>
            <td>{km}</td>
            <td>{rate}</td>
            <td>{amount}</td>
          </tr>
        ))}
      </Table>
    </div>
  );
}
