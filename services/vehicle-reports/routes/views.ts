import type { ReportJob, ReportJobDetail } from "../../../contracts/report_job.ts";
import { HttpProblem } from "../../shared/http/mod.ts";
import type { ZonedCalendar } from "../../shared/util/mod.ts";
import { isExpired } from "../queue/files.ts";
import type { JobRow, ReportsDatabase } from "../queue/tables.ts";

type NumberedJob = JobRow & { number?: string | null };

export const selectJobs = (db: ReportsDatabase) =>
  db.selectFrom("vehicle_report_job").leftJoin("vehicle_report_statement", "job_id", "id")
    .selectAll("vehicle_report_job").select("number");

export const findJob = (db: ReportsDatabase, id: string): Promise<NumberedJob> =>
  selectJobs(db).where("id", "=", id).executeTakeFirstOrThrow(() => new HttpProblem(404, `Job ${id} does not exist.`));

export function toJobResponse(job: NumberedJob, time: ZonedCalendar): ReportJob {
  const { id, type, title, state, reason, detail, attempts } = job;
  return {
    ...{ id, type, title, state, reason, detail, attempts },
    progress: { rows: job.rows_done, percent: job.percent },
    created_time: time.format(job.created_ms),
    updated_time: time.format(job.updated_ms),
    retry_time: state === "retryable" ? time.format(job.due_ms) : null,
    number: job.number ?? null,
    file: job.file_name === null ? null : {
      url: `/api/v1/jobs/${id}/file`,
      name: job.file_name,
      size_bytes: job.file_bytes,
      sha256: job.file_sha256,
      expires_time: job.expires_ms === null ? null : time.format(job.expires_ms),
      expired: isExpired(job),
    },
  };
}

export async function readJobDetail(db: ReportsDatabase, id: string, time: ZonedCalendar): Promise<ReportJobDetail> {
  const job = await findJob(db, id);
  const events = await db.selectFrom("vehicle_report_event").selectAll().where("job_id", "=", id)
    .where("version", "<=", job.version).orderBy("version").execute();
  const { request } = await db.selectFrom("vehicle_report_input").select("request").where("job_id", "=", id)
    .executeTakeFirstOrThrow();
  return {
    ...toJobResponse(job, time),
    request: JSON.parse(request),
    findings: JSON.parse(events.at(-1)?.findings ?? "[]"),
    history: events.map(({ time_ms, state, reason, detail }) => ({
      time: time.format(time_ms),
      state,
      reason,
      detail,
    })),
  };
}
