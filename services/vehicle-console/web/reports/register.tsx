import { useMutation } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import type { RegisterEntry, StatementDetail } from "../../../../contracts/statement.ts";
import { fetchJson, queryClient, useApi, useList } from "../api.ts";
import { t } from "../i18n.ts";
import { Badge, Card, Dialog, type StatusTone, Table } from "../ui/components.tsx";
import { Loaded, LoadMoreButton, Notice } from "../ui/states.tsx";
import { StatementView } from "./statement_view.tsx";

const REGISTER_PATH = "/api/v1/statements";
const TONES: Partial<Record<RegisterEntry["state"], StatusTone>> = { issued: "good", undelivered: "warn" };

function StatementDialog({ number, onClose }: { number: string; onClose(): void }) {
  const path = `${REGISTER_PATH}/${number}`;
  const checkMutation = useMutation({
    mutationFn: () => fetchJson(`${path}/check`, { method: "POST", admin: true }),
    onSuccess: () =>
      queryClient.invalidateQueries({ predicate: ({ queryKey }) => String(queryKey[0]).startsWith(REGISTER_PATH) }),
  });
  return (
    <Dialog title={number} wide onClose={onClose}>
      <Loaded query={useApi<StatementDetail>(path)}>
        {({ lines, findings, record, status, replaced_by, needs_correction }) => (
          <div class="stack">
            <StatementView
              lines={lines ?? []}
              findings={findings}
              totals={record?.type === "issued" ? record : undefined}
            />
            {checkMutation.error && <Notice tone="bad">{checkMutation.error.message}</Notice>}
            {status === "issued" && !replaced_by && (
              <div class="buttons">
                {checkMutation.isSuccess && !needs_correction && <Badge tone="good">{t("reports.unchanged")}</Badge>}
                <button type="button" disabled={checkMutation.isPending} onClick={() => checkMutation.mutate()}>
                  {t("reports.check")}
                </button>
              </div>
            )}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

function RegisterRow({ entry, onOpen }: { entry: RegisterEntry; onOpen(): void }) {
  const { state, record } = entry;
  return (
    <tr>
      <td class="nowrap">{entry.number}</td>
      <td class="long">{entry.fleet}</td>
      <td class="nowrap">{entry.month}</td>
      <td class="nowrap">
        <Badge tone={TONES[state] ?? "plain"}>{t(`reports.${state}`, { number: entry.replaced_by ?? "" })}</Badge>{" "}
        {entry.needs_correction && <Badge tone="bad">{t("reports.needsCorrection")}</Badge>}
      </td>
      <td>{record?.type === "issued" ? `${record.currency} ${record.total}` : record?.reason}</td>
      <td>{entry.status === "issued" && <button type="button" onClick={onOpen}>{t("reports.lines")}</button>}</td>
    </tr>
  );
}

export function RegisterCard() {
  const [month, setMonth] = useState("");
  const [isFiltered, setIsFiltered] = useState(false);
  const [selectedNumber, setSelectedNumber] = useState<string>();
  const query = { month: month || undefined, needs_correction: isFiltered ? "true" : undefined, limit: 25 };
  const entries = useList<RegisterEntry>(REGISTER_PATH, query, { pollIntervalMs: 5000 });
  const filters = (
    <div class="row">
      <input type="month" aria-label={t("reports.month")} onChange={(event) => setMonth(event.currentTarget.value)} />
      <button type="button" aria-pressed={isFiltered} onClick={() => setIsFiltered(!isFiltered)}>
        {t("reports.needsCorrection")}
      </button>
    </div>
  );
  return (
    <Card title={t("reports.register")} actions={filters}>
      <Loaded query={entries} empty={t("reports.noStatements")}>
        {(items) => (
          <Table columns={["reports.number", "label.fleet", "reports.month", "label.state", "reports.amount", null]}>
            {items.map((entry) => (
              <RegisterRow
                key={entry.number}
                entry={entry}
                onOpen={() => setSelectedNumber(entry.number)}
              />
            ))}
          </Table>
        )}
      </Loaded>
      <LoadMoreButton list={entries} />
      {selectedNumber && <StatementDialog number={selectedNumber} onClose={() => setSelectedNumber(undefined)} />}
    </Card>
  );
}
