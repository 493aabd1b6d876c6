import { useMutation } from "@tanstack/preact-query";
import type { JobFinding, ReportJobDetail } from "../../../../contracts/report_job.ts";
import { fetchJson, useApi } from "../api.ts";
import { formatDateTime } from "../format.ts";
import { t } from "../i18n.ts";
import { createSubmitHandler, Dialog, FormField, Table } from "../ui/components.tsx";
import { Loaded, Notice } from "../ui/states.tsx";
import { JOBS_PATH, refreshJobs, useSubmitJob } from "./submit.ts";

/** A finding's message names one step, but its settlement replaces all of `periods`. */
function describeSettlement({ periods = [], estimated_km }: JobFinding): string {
  const ranges = periods.map(({ from_time, to_time }) => `${formatDateTime(from_time)} – ${formatDateTime(to_time)}`);
  return [
    ranges.length > 0 && t("reports.settledPeriods", { periods: ranges.join(", ") }),
    estimated_km !== undefined && t("reports.estimate", { km: estimated_km }),
  ].filter(Boolean).join(" ");
}

/** A job's input is immutable, so the form submits a new job: the same request with the settlements added. */
function SettlementForm({ job: { findings, request }, onDone }: { job: ReportJobDetail; onDone(): void }) {
  const submitMutation = useSubmitJob("statements", onDone);
  function submitSettlements(fields: Record<string, string>): void {
    const added = findings.map(({ kind, vehicle, date }, index) => (
      { kind, vehicle, date, km: fields[`km${index}`], reason: fields[`reason${index}`] }
    ));
    submitMutation.mutate({ ...request, settlements: [request.settlements, added].flat() });
  }
  return (
    <form class="stack" onSubmit={createSubmitHandler(submitSettlements)}>
      <Table columns={["reports.finding", "reports.km", "label.reason"]}>
        {findings.map((finding, index) => (
          <tr key={index}>
            <td class="long">
              {finding.message}
              <p class="muted small">{describeSettlement(finding)}</p>
            </td>
            <td>
              {finding.kind !== "month" && finding.kind !== "omission" && (
                <input name={`km${index}`} aria-label={t("reports.km")} inputMode="decimal" size={8} required />
              )}
            </td>
            <td>
              <input name={`reason${index}`} aria-label={t("label.reason")} maxLength={200} required />
            </td>
          </tr>
        ))}
      </Table>
      {submitMutation.error && <Notice tone="bad">{submitMutation.error.message}</Notice>}
      <div class="buttons">
        <button type="submit" class="primary" disabled={submitMutation.isPending}>{t("reports.settle")}</button>
      </div>
    </form>
  );
}

function JobReviewForm({ job }: { job: ReportJobDetail }) {
  const reviewMutation = useMutation({
    mutationFn: ([action, body]: [string, object]) =>
      fetchJson(`${JOBS_PATH}/${job.id}/${action}`, { body, admin: true }),
    onSettled: refreshJobs,
  });
  return (
    <form class="row fields" onSubmit={createSubmitHandler((body) => reviewMutation.mutate(["abandon", body]))}>
      <FormField label={t("reports.abandonReason")}>
        <input name="reason" maxLength={200} required />
      </FormField>
      <button type="submit" disabled={reviewMutation.isPending}>{t("reports.abandon")}</button>
      {job.state === "failed" && job.findings.length === 0 && (
        <button
          type="button"
          class="push"
          onClick={() => reviewMutation.mutate(["requeue", {}])}
        >
          {t("reports.requeue")}
        </button>
      )}
      {reviewMutation.error && <Notice tone="bad">{reviewMutation.error.message}</Notice>}
    </form>
  );
}

export function JobDialog({ id, title, onClose }: { id: string; title: string; onClose(): void }) {
  return (
    <Dialog title={title} wide onClose={onClose}>
      <Loaded query={useApi<ReportJobDetail>(`${JOBS_PATH}/${id}`, {}, { pollIntervalMs: 1000 })}>
        {(job) => (
          <div class="stack">
            {job.reason === "unsettled" && <SettlementForm job={job} onDone={onClose} />}
            <Table columns={["label.time", "label.state", "label.reason"]}>
              {job.history.map(({ time, state, reason, detail }, index) => (
                <tr key={index}>
                  <td class="nowrap">{formatDateTime(time)}</td>
                  <td class="nowrap">{t(`reports.${state}`)}</td>
                  <td class="long">
                    <code>{reason}</code> {detail}
                  </td>
                </tr>
              ))}
            </Table>
            {job.state !== "published" && job.reason !== "abandoned" && <JobReviewForm job={job} />}
            <p class="muted small">{id}</p>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
