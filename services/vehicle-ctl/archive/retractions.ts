// A report's event time is part of its row key, so existing rows are retracted before their frames are republished.
import { hash } from "node:crypto";
import { encodeEnvelope, formatRawId, getEventTopic, getRawTopic } from "../../../contracts/mod.ts";
import type { BusRecord } from "../../shared/bus/mod.ts";
import type { ApiClient } from "../../shared/http/mod.ts";
import type { ReplayTrack } from "./plan.ts";
import type { ReceiveTimeRange } from "./selection.ts";

interface RawFrameRow {
  device_id: string;
  ingest_time: string;
  raw_uri: string | null;
}

export interface RetractionPlan {
  ranges: ReceiveTimeRange[];
  /** Number of frames in history that this archive cannot republish. */
  missingFrameCount: number;
}

/**
 * Returns the track's time range, excluding each millisecond in which history has a frame that this archive lacks: one
 * that another gateway received, that bypassed an unavailable archive, or that is corrupt. Retracting such a frame
 * would lose its rows permanently.
 */
export async function planSafeRetraction(
  history: Pick<ApiClient, "fetchPages">,
  { vehicle, source, deviceId, fromMs, toMs }: ReplayTrack,
  containsRecord: (rawUri: string) => boolean,
): Promise<RetractionPlan> {
  const plan: RetractionPlan = { ranges: [], missingFrameCount: 0 };
  let startMs = fromMs;
  let firstLocalMs = Infinity;
  for await (
    const rows of history.fetchPages<RawFrameRow>("/api/v1/raw-frames", { vehicle, source, from: fromMs, to: toMs })
  ) {
    for (const { device_id, ingest_time, raw_uri } of rows) {
      const timeMs = Date.parse(ingest_time);
      if (device_id !== deviceId) continue;
      if (containsRecord(raw_uri ?? "")) {
        if (timeMs >= startMs) firstLocalMs = Math.min(firstLocalMs, timeMs);
        continue;
      }
      if (firstLocalMs < timeMs) plan.ranges.push({ fromMs: startMs, toMs: timeMs });
      plan.missingFrameCount++;
      startMs = timeMs + 1;
      firstLocalMs = Infinity;
    }
  }
  if (startMs < toMs) plan.ranges.push({ fromMs: startMs, toMs });
  return plan;
}

/** Each retraction deletes the rows of its own topic. A raw row's key changes only if the vehicle key changes. */
export function createRetractions(
  { source, vehicle, deviceId, moved }: ReplayTrack,
  { fromMs, toMs }: ReceiveTimeRange,
): BusRecord[] {
  const rangeId = formatRawId({ vehicle, ingestTimeMs: fromMs, counter: 0 });
  const id = hash("sha256", `retraction ${source} ${deviceId} ${rangeId} ${toMs}`, "hex").slice(0, 32);
  const createRecord = (topic: string, rawId: string): BusRecord => ({
    topic,
    key: vehicle,
    value: encodeEnvelope({
      ...{ eventId: id, traceId: id, vehicle, vin: "", source, deviceId, rawUri: "", rawId },
      ...{ eventTimeMs: fromMs, ingestTimeMs: fromMs, timeTrusted: false, backfill: false, claimedTimeMs: undefined },
      body: { kind: "retraction", fromIngestTimeMs: fromMs, toIngestTimeMs: toMs },
    }),
  });
  // A consumer of both topics distinguishes the two retractions by raw_id.
  return [createRecord(getEventTopic(source), ""), ...moved ? [createRecord(getRawTopic(source), rangeId)] : []];
}
