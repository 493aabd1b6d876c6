// Publishes another platform's history as events, so that every consumer stores it as it stores a device's backfill.
import { hash } from "node:crypto";
import { basename } from "node:path";
import {
  encodeEnvelope,
  getEventTopic,
  IMPORT_URI_PREFIX,
  IMPORTED_DEVICE_ID,
  type Source,
} from "../../../contracts/mod.ts";
import type { BusRecord } from "../../shared/bus/mod.ts";
import { createZonedCalendar, formatCount, UserError } from "../../shared/util/mod.ts";
import { withIdentity } from "../identity/with_identity.ts";
import {
  ANALYTICS_GROUP,
  connectPipeline,
  HISTORY_GROUP,
  type Pipeline,
  requirePeer,
  retryPublish,
  waitUntilConsumed,
} from "../pipeline.ts";
import { createProgressPrinter } from "../progress.ts";
import { type HistoryBatch, type HistoryFileOptions, readHistoryFile } from "./file.ts";
import { summarizeFile } from "./summary.ts";
import { loadVehicleResolver, type VehicleResolver } from "./vehicles.ts";

export interface HistoryImportOptions extends HistoryFileOptions {
  source?: Source;
  timeZone?: string;
  dryRun?: boolean;
  skipInvalid?: boolean;
  /** Timeout in seconds for a consumer to catch up. */
  wait: number;
}

/** The import waits for history after this many rows, so that live reports never queue behind more of them. */
const UNCONSUMED_ROWS_MAX = 20_000;
/** Keeps `raw_uri` within its column. */
const FILE_NAME_MAX_LENGTH = 60;

function toBusRecord(
  { target, timeMs, fields, rowNumber }: HistoryBatch["reports"][number],
  fileUri: string,
): BusRecord {
  // The id and the receive time depend only on the row's content, so a row that is imported again replaces itself.
  const id = hash("sha256", `import\n${target.vehicle}\n${timeMs}\n${JSON.stringify(fields)}`, "hex").slice(0, 32);
  const value = encodeEnvelope({
    ...target,
    eventId: id,
    traceId: id,
    deviceId: IMPORTED_DEVICE_ID,
    eventTimeMs: timeMs,
    ingestTimeMs: timeMs,
    rawUri: `${fileUri}/${rowNumber}`,
    rawId: "",
    timeTrusted: true,
    backfill: true,
    claimedTimeMs: undefined,
    body: { kind: "telemetry", fields, alarms: undefined },
  });
  return { topic: getEventTopic(target.source), key: target.vehicle, value };
}

async function publishBatches(
  pipeline: Pipeline,
  batches: AsyncIterable<HistoryBatch>,
  path: string,
  retainedFromMs: number,
): Promise<number> {
  const fileUri = IMPORT_URI_PREFIX + basename(path).slice(-FILE_NAME_MAX_LENGTH).toWellFormed();
  const printProgress = createProgressPrinter();
  const topics = new Set<string>();
  let [publishedCount, consumedCount] = [0, 0];
  for await (const { reports, percent } of batches) {
    const records = reports.filter(({ timeMs }) => timeMs >= retainedFromMs).map((report) =>
      toBusRecord(report, fileUri)
    );
    const [rejection] = await retryPublish(() => pipeline.bus.publish(records));
    if (rejection) throw new UserError(`The bus rejected a row of ${rejection.record.key}: ${rejection.reason}.`);
    for (const { topic } of records) topics.add(topic);
    publishedCount += records.length;
    printProgress(`Importing: ${percent}%, ${publishedCount} rows`);
    if (publishedCount - consumedCount < UNCONSUMED_ROWS_MAX) continue;
    await waitUntilConsumed(pipeline, HISTORY_GROUP, [...topics]);
    consumedCount = publishedCount;
  }
  for (const group of [HISTORY_GROUP, ANALYTICS_GROUP]) await waitUntilConsumed(pipeline, group, [...topics]);
  return publishedCount;
}

export async function importHistory(path: string, options: HistoryImportOptions): Promise<void> {
  await using pipeline = await connectPipeline(options.wait);
  const { retained_from } = await requirePeer(
    "HISTORY_URL",
    pipeline.history.fetchJson<{ retained_from: string }>("/api/v1/history/coverage"),
  );
  const retainedFromMs = Date.parse(retained_from);
  if (Number.isNaN(retainedFromMs)) {
    throw new UserError("The history app at HISTORY_URL is an older release. Upgrade it first.");
  }
  let resolveVehicle!: VehicleResolver;
  await withIdentity(async ({ database }) => {
    resolveVehicle = await loadVehicleResolver(await database.ready(), options.source);
  });
  const calendar = options.timeZone ? createZonedCalendar(options.timeZone) : pipeline.calendar;
  const rowContext = { calendar, resolveVehicle, nowMs: Date.now() };

  const summary = await summarizeFile(readHistoryFile(path, options, rowContext), retainedFromMs, pipeline.calendar);
  console.log(summary.description);
  for (const problem of summary.problems) console.error(problem);
  if (summary.invalidCount > 0 && !options.skipInvalid) {
    throw new UserError("Nothing was imported. Correct the invalid rows, or pass --skip-invalid.");
  }
  if (summary.reportCount === 0) throw new UserError("Nothing was imported, because the file has no importable row.");
  if (summary.expiredCount > 0) Deno.exitCode = 1;
  if (options.dryRun) return console.log("Dry run: nothing was imported.");
  const rowCount = await publishBatches(pipeline, readHistoryFile(path, options, rowContext), path, retainedFromMs)
    .catch((error) => {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(`${error.message}\nThe import is incomplete. Run the same command again.`);
    });
  console.log(`Imported ${formatCount(rowCount, "row")}.`);
}
