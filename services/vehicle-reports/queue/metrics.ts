import type { Gauge } from "prom-client";
import { JOB_TYPES } from "../../../contracts/report_job.ts";
import { getErrorMessage } from "../../shared/util/mod.ts";
import type { ReportsContext } from "../settings.ts";
import { ABANDONED_REASON, UNFINISHED_STATES, UNSETTLED_REASON } from "./states.ts";
import type { JobRow, ReportsDatabase } from "./tables.ts";

const DURATION_BUCKETS_S = [0.1, 0.5, 1, 5, 15, 60, 300, 900, 3600];
const computeAgeSeconds = (timeMs: number | null | undefined) => timeMs ? Math.max(0, Date.now() - timeMs) / 1000 : 0;

export type JobMetrics = ReturnType<typeof createJobMetrics>;

/** These gauges are read from the database, so every process reports the same values. */
function addQueueGauges({ metrics, log, settings }: ReportsContext, ready: () => Promise<ReportsDatabase>): void {
  function gauge(
    name: string,
    help: string,
    labels: string[],
    collectValues: (db: ReportsDatabase, gauge: Gauge) => Promise<void>,
  ) {
    metrics.gauge(name, help, labels, (gauge) =>
      ready().then((db) => collectValues(db, gauge)).catch((error) => {
        gauge.reset();
        log.warn("queue_not_measured", { error: getErrorMessage(error) });
      }));
  }

  const addGaugePerJobType = (
    name: string,
    help: string,
    states: JobRow["state"][],
    computeValue: (jobCount: number, oldestCreatedMs?: number) => number,
  ) =>
    gauge(name, help, ["type"], async (db, gauge) => {
      const rows = await db.selectFrom("vehicle_report_job").where("state", "in", states)
        .where("reason", "not in", [ABANDONED_REASON, UNSETTLED_REASON]).groupBy("type")
        .select(({ fn }) => ["type", fn.countAll<number>().as("jobs"), fn.min("created_ms").as("oldest")]).execute();
      for (const type of JOB_TYPES) {
        const row = rows.find((candidate) => candidate.type === type);
        gauge.set({ type }, computeValue(row?.jobs ?? 0, row?.oldest));
      }
    });

  const limit = settings.REPORTS_QUEUE_MAX;
  addGaugePerJobType("vehicle_reports_queue_depth", "Unfinished jobs.", UNFINISHED_STATES, (jobs) => jobs);
  addGaugePerJobType(
    "vehicle_reports_queue_saturation",
    "Queue depth divided by REPORTS_QUEUE_MAX.",
    UNFINISHED_STATES,
    (jobs) => jobs / limit,
  );
  addGaugePerJobType(
    "vehicle_reports_oldest_job_age_seconds",
    "Age of the oldest unfinished job.",
    UNFINISHED_STATES,
    (_, oldestCreatedMs) => computeAgeSeconds(oldestCreatedMs),
  );
  addGaugePerJobType(
    "vehicle_reports_failed_jobs",
    "Failed jobs that require an operator.",
    ["failed"],
    (jobs) => jobs,
  );
  gauge(
    "vehicle_reports_outbox_age_seconds",
    "Age of the oldest undelivered record.",
    ["destination"],
    async (db, outboxGauge) => {
      for (const destination of ["bus", "webhook"] as const) {
        const row = await db.selectFrom("vehicle_report_outbox").where("destination", "=", destination)
          .select(({ fn }) => fn.min("created_ms").as("oldest")).executeTakeFirst();
        outboxGauge.set({ destination }, computeAgeSeconds(row?.oldest));
      }
    },
  );
}

export function createJobMetrics(context: ReportsContext, ready: () => Promise<ReportsDatabase>) {
  addQueueGauges(context, ready);
  const { counter, histogram, gauge } = context.metrics;
  const createReasonCounter = (name: string, help: string) => counter(name, help, ["type", "reason"]);
  const latency = histogram(
    "vehicle_reports_latency_seconds",
    "Time from job acceptance to publication.",
    DURATION_BUCKETS_S,
    [
      "type",
    ],
  );
  const queueWait = histogram(
    "vehicle_reports_queue_wait_seconds",
    "Time from when a job is due until it is claimed.",
    DURATION_BUCKETS_S,
    [
      "type",
    ],
  );
  const attempts = histogram("vehicle_reports_attempts", "Attempts per finished job.", [1, 2, 3, 5, 8], ["type"]);
  const bytes = counter("vehicle_reports_published_bytes_total", "Size of published files.", ["type"]);
  const retries = createReasonCounter("vehicle_reports_retries_total", "Attempts that ended in a retry.");
  const finished = counter("vehicle_reports_finished_total", "Jobs that were published or failed.", [
    "type",
    "state",
    "reason",
  ]);

  return {
    attemptDuration: histogram("vehicle_reports_work_seconds", "Duration of an attempt.", DURATION_BUCKETS_S, ["type"]),
    workers: gauge("vehicle_reports_workers", "Workers in this process.", ["type", "status"]),
    rejectedRequests: createReasonCounter("vehicle_reports_refused_total", "Requests rejected with HTTP 429."),
    fencedAttempts: counter("vehicle_reports_fenced_total", "Attempts that ended because their lease was lost.", [
      "type",
    ]),
    removedItems: counter("vehicle_reports_swept_total", "Files and jobs removed by maintenance.", ["what"]),
    deliveries: counter("vehicle_reports_deliveries_total", "Outbox delivery attempts.", ["destination", "result"]),
    recordTransition(before: JobRow, { type, state, reason, ...job }: JobRow): void {
      if (state === "running") queueWait.observe({ type }, computeAgeSeconds(before.due_ms));
      if (state === "retryable") retries.inc({ type, reason });
      if (UNFINISHED_STATES.includes(state)) return;
      // A requeued delivery does not count as a second publication.
      if (before.state === "failed" && state === "published") return;
      finished.inc({ type, state, reason });
      if (UNFINISHED_STATES.includes(before.state)) attempts.observe({ type }, job.attempts);
      if (state !== "published") return;
      latency.observe({ type }, computeAgeSeconds(job.created_ms));
      bytes.inc({ type }, job.file_bytes);
    },
  };
}
