import { useMutation } from "@tanstack/preact-query";
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import type { StatementPreview } from "../../../../contracts/statement.ts";
import { fetchJson, useApi } from "../api.ts";
import { addDays, formatDate } from "../format.ts";
import { type MessageKey, t } from "../i18n.ts";
import type { ListPage } from "../types.ts";
import { Card, createSubmitHandler, Dialog, FormField, readFormFields } from "../ui/components.tsx";
import { Notice } from "../ui/states.tsx";
import { StatementView } from "./statement_view.tsx";
import { omitEmptyFields, useSubmitJob } from "./submit.ts";

const EXPORT_KINDS = ["locations", "daily-mileage", "raw-frames"] as const;

const Input = ({ label, ...attributes }: { label: MessageKey } & InputHTMLAttributes<HTMLInputElement>) => (
  <FormField label={t(label)}>
    <input {...attributes} />
  </FormField>
);

export function FleetDatalist() {
  const { data } = useApi<ListPage<{ fleet: string }>>("/api/v1/fleets");
  return <datalist id="fleets">{data?.items.map(({ fleet }) => <option key={fleet} value={fleet} />)}</datalist>;
}

interface FormProps {
  title: MessageKey;
  action: MessageKey;
  path: Parameters<typeof useSubmitJob>[0];
  buildBody(fields: Record<string, string>): object;
  children: ComponentChildren;
}

function PreviewButton({ buildBody }: Pick<FormProps, "buildBody">) {
  const { mutate, reset, data, error, isPending } = useMutation({
    mutationFn: (body: object) => fetchJson<StatementPreview>("/api/v1/statements/preview", { body, admin: true }),
  });
  function requestPreview(form: HTMLFormElement): void {
    if (form.reportValidity()) mutate(buildBody(omitEmptyFields(readFormFields(form))));
  }
  return (
    <>
      <button type="button" disabled={isPending} onClick={({ currentTarget }) => requestPreview(currentTarget.form!)}>
        {t("reports.preview")}
      </button>
      {(data || error) && (
        <Dialog title={t("reports.preview")} wide onClose={reset}>
          {error && <Notice tone="bad">{error.message}</Notice>}
          {data && <StatementView lines={data.lines} findings={data.findings} totals={data} />}
        </Dialog>
      )}
    </>
  );
}

function RequestForm({ title, action, path, buildBody, children }: FormProps) {
  const submitMutation = useSubmitJob(path);
  return (
    <Card title={t(title)}>
      <form
        class="stack padded"
        onSubmit={createSubmitHandler((fields) => submitMutation.mutate(buildBody(omitEmptyFields(fields))))}
      >
        <div class="form-grid">{children}</div>
        {submitMutation.error && <Notice tone="bad">{submitMutation.error.message}</Notice>}
        <div class="buttons">
          {path === "statements" && <PreviewButton buildBody={buildBody} />}
          <button type="submit" class="primary" disabled={submitMutation.isPending}>{t(action)}</button>
        </div>
      </form>
    </Card>
  );
}

export function ExportForm() {
  const [subject, setSubject] = useState<"vehicle" | "fleet">("fleet");
  const today = formatDate(Date.now());
  return (
    <RequestForm title="reports.export" action="reports.startExport" path="exports" buildBody={(fields) => fields}>
      <FormField label={t("reports.kind")}>
        <select name="kind">
          {EXPORT_KINDS.map((kind) => <option key={kind} value={kind}>{t(`reports.${kind}`)}</option>)}
        </select>
      </FormField>
      <FormField label={t("reports.scope")}>
        <select onChange={({ currentTarget }) => setSubject(currentTarget.value === "fleet" ? "fleet" : "vehicle")}>
          <option value="fleet">{t("reports.aFleet")}</option>
          <option value="vehicle">{t("reports.aVehicle")}</option>
        </select>
      </FormField>
      <Input key={subject} label={`label.${subject}`} name={subject} list={`${subject}s`} required />
      <Input label="reports.from" name="from" type="date" defaultValue={addDays(today, -7)} />
      <Input label="reports.to" name="to" type="date" defaultValue={today} />
    </RequestForm>
  );
}

const buildStatementRequest = ({ id, name, tax_id, seller_name, seller_tax_id, ...rest }: Record<string, string>) => ({
  ...rest,
  customer: { id, name, tax_id },
  seller: seller_name || seller_tax_id ? { name: seller_name, tax_id: seller_tax_id } : undefined,
});

export function StatementForm() {
  const lastMonth = addDays(`${formatDate(Date.now()).slice(0, 7)}-01`, -1).slice(0, 7);
  return (
    <RequestForm title="reports.statement" action="reports.issue" path="statements" buildBody={buildStatementRequest}>
      <Input label="label.fleet" name="fleet" list="fleets" required />
      <Input label="reports.month" name="month" type="month" defaultValue={lastMonth} required />
      <Input label="reports.rate" name="rate" inputMode="decimal" required />
      <Input label="reports.currency" name="currency" placeholder="CNY" />
      <Input label="reports.customer" name="name" required />
      <Input label="reports.customerId" name="id" required />
      <Input label="reports.taxId" name="tax_id" required />
      <Input label="reports.prefix" name="prefix" placeholder="ST" />
      <Input label="reports.seller" name="seller_name" />
      <Input label="reports.sellerTaxId" name="seller_tax_id" />
      <Input label="reports.template" name="template" placeholder="standard" />
      <Input label="reports.replaces" name="replaces" />
    </RequestForm>
  );
}
