import { useMutation } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import type { JobState, ReportJob } from "../../../../contracts/report_job.ts";
import { downloadFile, useList } from "../api.ts";
import { formatByteSize, formatDateTime, formatNumber } from "../format.ts";
import { t } from "../i18n.ts";
import { Badge, Card, type StatusTone, Table } from "../ui/components.tsx";
import { Loaded, LoadMoreButton, Notice } from "../ui/states.tsx";
import { JobDialog } from "./job_dialog.tsx";
import { RegisterCard } from "./register.tsx";
import { ExportForm, FleetDatalist, StatementForm } from "./request_forms.tsx";
import { JOBS_PATH } from "./submit.ts";

const TONES: Partial<Record<JobState, StatusTone>> = { published: "good", retryable: "warn", failed: "bad" };

function FileButton({ file }: { file: NonNullable<ReportJob["file"]> }) {
  const downloadMutation = useMutation({ mutationFn: () => downloadFile(file.url, file.name) });
  if (file.expired) return <span class="muted">{t("reports.expired")}</span>;
  return (
    <>
      <button type="button" disabled={downloadMutation.isPending} onClick={() => downloadMutation.mutate()}>
        {t("action.download")} · {formatByteSize(file.size_bytes)}
      </button>
      {downloadMutation.error && <Notice tone="bad">{downloadMutation.error.message}</Notice>}
    </>
  );
}

function JobRow({ job, onOpen }: { job: ReportJob; onOpen(): void }) {
  const { state, progress, file } = job;
  return (
    <tr>
      <td class="nowrap">{formatDateTime(job.created_time)}</td>
      <td class="long">{job.title}</td>
      <td class="nowrap">{job.number}</td>
      <td class="nowrap" title={job.detail ?? ""}>
        <Badge tone={TONES[state] ?? "plain"}>{t(`reports.${state}`)}</Badge>{" "}
        {state === "running" && <progress max={100} value={progress.percent} />}
        {(state === "failed" || state === "retryable") && <code>{job.reason}</code>}
      </td>
      <td>{progress.rows > 0 && formatNumber(progress.rows)}</td>
      <td class="nowrap">{file && <FileButton file={file} />}</td>
      <td>
        <button type="button" onClick={onOpen}>{t("reports.details")}</button>
      </td>
    </tr>
  );
}

export function ReportsPage() {
  const [state, setState] = useState<JobState>();
  const [selectedJob, setSelectedJob] = useState<ReportJob>();
  const jobs = useList<ReportJob>(JOBS_PATH, { state, order: "desc", limit: 25 }, { pollIntervalMs: 1000 });
  const failedOnlyButton = (
    <button
      type="button"
      aria-pressed={state === "failed"}
      onClick={() => setState(state ? undefined : "failed")}
    >
      {t("reports.failedOnly")}
    </button>
  );
  return (
    <div class="stack">
      <FleetDatalist />
      <div class="columns">
        <ExportForm />
        <StatementForm />
      </div>
      <Card title={t("reports.jobs")} actions={failedOnlyButton}>
        <Loaded query={jobs} empty={t("reports.empty")}>
          {(items) => (
            <Table columns={["label.time", "reports.job", "reports.number", "label.state", "reports.rows", null, null]}>
              {items.map((job) => (
                <JobRow
                  key={job.id}
                  job={job}
                  onOpen={() => setSelectedJob(job)}
                />
              ))}
            </Table>
          )}
        </Loaded>
        <LoadMoreButton list={jobs} />
      </Card>
      <RegisterCard />
      {selectedJob && (
        <JobDialog
          id={selectedJob.id}
          title={selectedJob.title}
          onClose={() => setSelectedJob(undefined)}
        />
      )}
    </div>
  );
}
