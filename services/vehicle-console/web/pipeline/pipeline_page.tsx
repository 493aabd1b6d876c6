import { useList } from "../api.ts";
import { formatDateTime } from "../format.ts";
import { t } from "../i18n.ts";
import { buildVehicleHref } from "../router.ts";
import type { DeadLetterItem } from "../types.ts";
import { Badge, Card, Table } from "../ui/components.tsx";
import { Loaded } from "../ui/states.tsx";
import { RejectedLogins } from "./rejected_logins.tsx";
import { ThroughputPanel } from "./throughput.tsx";

function DeadLetterRow(
  { deadLetter: { id, time, key, consumer, reason, detail, replayed } }: { deadLetter: DeadLetterItem },
) {
  return (
    <tr>
      <td class="nowrap">{formatDateTime(time)}</td>
      <td class="mono">{id}</td>
      <td>{key && <a href={buildVehicleHref(key)}>{key}</a>}</td>
      <td class="nowrap">{consumer}</td>
      <td>
        <div class="long">
          <Badge tone={replayed ? "plain" : "bad"}>{reason}</Badge>{" "}
          {replayed && <Badge tone="good">{t("deadLetters.replayed")}</Badge>} {detail}
        </div>
      </td>
    </tr>
  );
}

function DeadLetters() {
  const deadLetters = useList<DeadLetterItem>("/api/v1/dead-letters", {}, { pollIntervalMs: 30_000 });
  return (
    <Card title={t("deadLetters.title")} actions={<span class="muted small">{t("deadLetters.help")}</span>}>
      <Loaded query={deadLetters} empty={t("deadLetters.empty")}>
        {(items) => (
          <Table columns={["label.time", "deadLetters.id", "label.vehicle", "deadLetters.consumer", "label.reason"]}>
            {items.map((deadLetter) => <DeadLetterRow key={deadLetter.id} deadLetter={deadLetter} />)}
          </Table>
        )}
      </Loaded>
    </Card>
  );
}

export const PipelinePage = () => (
  <div class="stack">
    <ThroughputPanel />
    <RejectedLogins />
    <DeadLetters />
  </div>
);
