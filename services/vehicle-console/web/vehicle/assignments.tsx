import { useMutation } from "@tanstack/preact-query";
import { fetchJson, queryClient, useList } from "../api.ts";
import { formatDateTime, MISSING_VALUE_TEXT } from "../format.ts";
import { t } from "../i18n.ts";
import { FleetDatalist } from "../reports/request_forms.tsx";
import { currentRoute } from "../router.ts";
import { Card, createSubmitHandler, FormField, Table } from "../ui/components.tsx";
import { Loaded, LoadMoreButton, Notice } from "../ui/states.tsx";

const ASSIGNMENTS_PATH = "/api/v1/assignments";

interface Assignment {
  fleet: string;
  from: string | null;
  to: string | null;
}

const formatBound = (time: string | null) => time ? formatDateTime(time) : MISSING_VALUE_TEXT;

export function AssignmentsTab() {
  const vehicle = currentRoute.value.parameters.key;
  const assignments = useList<Assignment>(ASSIGNMENTS_PATH, { vehicle });
  const { mutate, error, isPending } = useMutation({
    mutationFn: ({ fleet, from, to }: Record<string, string>) =>
      fetchJson(ASSIGNMENTS_PATH, { body: { vehicle, fleet: fleet || null, from, to: to || undefined }, admin: true }),
    onSuccess: () => queryClient.invalidateQueries(),
  });
  return (
    <Card title={t("tab.assignments")}>
      <Loaded query={assignments} empty={t("assignments.empty")}>
        {(items) => (
          <Table columns={["label.fleet", "assignments.from", "assignments.to"]}>
            {items.map(({ fleet, from, to }) => (
              <tr key={from}>
                <td class="long">{fleet}</td>
                <td class="nowrap">{formatBound(from)}</td>
                <td class="nowrap">{formatBound(to)}</td>
              </tr>
            ))}
          </Table>
        )}
      </Loaded>
      <LoadMoreButton list={assignments} />
      <form class="stack padded" onSubmit={createSubmitHandler(mutate)}>
        <FleetDatalist />
        <div class="row fields">
          <FormField label={t("label.fleet")}>
            <input name="fleet" list="fleets" maxLength={64} />
          </FormField>
          <FormField label={t("assignments.from")}>
            <input name="from" type="datetime-local" required />
          </FormField>
          <FormField label={t("assignments.to")}>
            <input name="to" type="datetime-local" />
          </FormField>
          <button type="submit" class="primary" disabled={isPending}>{t("assignments.assign")}</button>
        </div>
        <p class="muted small">{t("assignments.hint")}</p>
        {error && <Notice tone="bad">{error.message}</Notice>}
      </form>
    </Card>
  );
}
