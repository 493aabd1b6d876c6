// Repeats the mileage recomputes of the repairs since a backup. Consuming the bus again restores a repair's rows in
// history, but mileage only accumulates readings, so a retracted day would stay under both its old and its new vehicle.
import { decodeEnvelope, type Envelope, EVENT_TOPICS } from "../../../contracts/mod.ts";
import { DAY_MS, formatCount, HOUR_MS } from "../../shared/util/mod.ts";
import type { ReplayTrack } from "../archive/plan.ts";
import { createRetractedTrack, recomputeTracks } from "../archive/recompute.ts";
import {
  ANALYTICS_GROUP,
  connectPipeline,
  HISTORY_GROUP,
  type Pipeline,
  requirePeer,
  waitUntilConsumed,
} from "../pipeline.ts";
import { createProgressPrinter } from "../progress.ts";
import { resolveRestorePoint, type RestorePointOptions, TOPICS_BY_GROUP } from "./offsets_file.ts";

/** A repair that was running when the backup began had published its retractions, but not yet recomputed mileage. */
const REPAIR_DURATION_MAX_MS = 6 * HOUR_MS;

function tryDecodeEnvelope(value: Uint8Array): Envelope | undefined {
  try {
    return decodeEnvelope(value);
  } catch {
    // The consumers dead-letter an undecodable record.
    return undefined;
  }
}

/** Returns one track for each vehicle and source with a retraction that was published since `fromTimeMs`. */
async function findRetractedTracks({ bus, calendar }: Pipeline, fromTimeMs: number): Promise<ReplayTrack[]> {
  const ranges = new Map<string, Parameters<typeof createRetractedTrack>[0]>();
  const printProgress = createProgressPrinter();
  let recordCount = 0;
  for await (const records of bus.read({ topics: EVENT_TOPICS, fromTimeMs })) {
    for (const { value } of records) {
      const envelope = tryDecodeEnvelope(value);
      if (envelope?.body.kind !== "retraction") continue;
      const { vehicle, source, deviceId, body } = envelope;
      const range = ranges.getOrInsert(`${source} ${vehicle}`, {
        vehicle,
        source,
        deviceId,
        fromMs: Infinity,
        toMs: 0,
      });
      range.fromMs = Math.min(range.fromMs, body.fromIngestTimeMs);
      range.toMs = Math.max(range.toMs, body.toIngestTimeMs);
    }
    printProgress(`Searching for repairs: ${recordCount += records.length} records`);
  }
  // Retracted backfill may have been on any earlier day.
  return [...ranges.values()].map((range) =>
    createRetractedTrack(range, { fromMs: 0, toMs: range.toMs + DAY_MS }, calendar)
  );
}

export async function finishRestore(options: RestorePointOptions & { wait: number }): Promise<void> {
  await using pipeline = await connectPipeline(options.wait);
  const { timeMs } = resolveRestorePoint(options, pipeline.calendar);
  await requirePeer("HISTORY_URL", pipeline.history.fetchJson("/api/v1/history/coverage"));
  await pipeline.requireRecomputeAccess();
  const tracks = await findRetractedTracks(pipeline, Math.max(0, timeMs - REPAIR_DURATION_MAX_MS));
  for (const group of [HISTORY_GROUP, ANALYTICS_GROUP] as const) {
    await waitUntilConsumed(pipeline, group, TOPICS_BY_GROUP[group]);
  }
  console.log(
    `History and analytics have caught up. Found repairs of ${
      formatCount(new Set(tracks.map(({ vehicle }) => vehicle)).size, "vehicle")
    }.`,
  );
  if (tracks.length > 0) await recomputeTracks(pipeline, tracks);
}
