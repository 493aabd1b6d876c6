import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { JobFinding, ReportJob, ReportJobDetail } from "../../../contracts/report_job.ts";
import { type ApiClient, ApiError } from "../../shared/http/mod.ts";
import { escapeUnprintable, getErrorMessage, HOUR_MS, pollUntil, UserError } from "../../shared/util/mod.ts";

const POLL_INTERVAL_MS = 250;
/** A job survives a restart of the service, so polling tolerates an outage of this duration. */
const OUTAGE_MAX_MS = 60_000;

export const getJobPath = (id: string): string => `/api/v1/jobs/${encodeURIComponent(id)}`;

export function formatJobState({ state, reason, detail, progress }: ReportJob): string {
  if (state === "running") return `running: ${progress.percent}%, ${progress.rows.toLocaleString("en")} rows`;
  if (state === "retryable" || state === "failed") {
    return escapeUnprintable(`${state} (${reason}) ${detail ?? ""}`).trimEnd();
  }
  return state;
}

/** Returns the YAML of one settlement for each finding. A confirmation has no km. */
export function formatSettlementEntries(findings: JobFinding[]): string {
  const entries = findings.map(({ kind, vehicle, date, message, estimated_km, periods = [] }) => {
    const km = kind === "month" || kind === "omission" ? undefined : "";
    const estimate = estimated_km === undefined ? "" : ` The valid steps sum to ${estimated_km} km.`;
    const ranges = periods.map(({ from_time, to_time }) => `from ${from_time} to ${to_time}`).join(" and ");
    const scope = ranges && ` Enter the distance ${ranges}.`;
    return `  # ${escapeUnprintable(message)}${estimate}${scope}\n  - ${
      JSON.stringify({ kind, vehicle, date, km, reason: "" })
    }`;
  });
  return `Fill in each entry, add it to the request file, and submit it again:\nsettlements:\n${entries.join("\n")}`;
}

function createJobError(job: ReportJobDetail): UserError {
  if (job.reason !== "unsettled") return new UserError(`Job ${job.id} ${formatJobState(job)}`);
  return new UserError(`Job ${job.id} failed (unsettled). ${formatSettlementEntries(job.findings)}`);
}

/** Shows progress on standard error until the job is published. Throws if it fails. */
export async function followJob(reports: ApiClient, id: string): Promise<ReportJobDetail> {
  let lastLine = "";
  let lastResponseMs = 0;
  const overwrite = Deno.stderr.isTerminal();
  return await pollUntil(async () => {
    const job = await reports.fetchJson<ReportJobDetail>(getJobPath(id)).catch((error) => {
      const isOutage = error instanceof ApiError && (error.status ?? 500) >= 500;
      if (!isOutage || Date.now() - lastResponseMs > OUTAGE_MAX_MS) throw error;
    });
    if (!job) return undefined;
    lastResponseMs = Date.now();
    if (job.state === "failed") throw createJobError(job);
    const line = formatJobState(job);
    if (line !== lastLine) {
      console.error("%s", overwrite && lastLine.startsWith("running") ? `\x1b[1A\x1b[2K${line}` : line);
    }
    lastLine = line;
    return job.state === "published" && job;
  }, { intervalMs: POLL_INTERVAL_MS });
}

/** Downloads the job's file to a temporary path, and renames it once its SHA-256 is verified. Returns the path. */
export async function downloadJobFile(reports: ApiClient, job: ReportJob, output?: string): Promise<string> {
  const path = output ?? basename(job.file?.name ?? job.id);
  if (!output && existsSync(path)) throw new UserError(`${path} exists. Use: reports wait ${job.id} --output FILE`);
  const { body } = await reports.send(`${getJobPath(job.id)}/file`, { signal: AbortSignal.timeout(6 * HOUR_MS) });
  const tempPath = `${path}.${crypto.randomUUID()}.part`;
  const hash = createHash("sha256");
  const hashing = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, stream) {
      hash.update(bytes);
      stream.enqueue(bytes);
    },
  });
  try {
    await Deno.writeFile(tempPath, body!.pipeThrough(hashing), { createNew: true });
    if (hash.digest("hex") !== job.file?.sha256) {
      throw new Error("the downloaded file does not match the job's SHA-256");
    }
    await Deno.rename(tempPath, path);
    return path;
  } catch (error) {
    await Deno.remove(tempPath).catch(() => {});
    throw new UserError(`Cannot save ${path}: ${getErrorMessage(error)}. To try again: reports wait ${job.id}`);
  }
}
