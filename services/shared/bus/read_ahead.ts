// The rules by which live reports overtake a backlog, in the relay and in the consumers.
import type { Envelope } from "../../../contracts/mod.ts";
import { MINUTE_MS } from "../util/mod.ts";

/** Allows for the clocks of devices and of other machines. An error only changes when a report is stored. */
const LIVE_MAX_AGE_MS = 5 * MINUTE_MS;

export function isLiveReport({ body, backfill, eventTimeMs }: Envelope, nowMs: number): boolean {
  return body.kind === "telemetry" && !backfill && nowMs - eventTimeMs < LIVE_MAX_AGE_MS;
}

/** One pass of reading ahead is limited to about this many records, so that it always ends near the newest one. */
export const READ_AHEAD_MAX_RECORDS = 50_000;

/** Returns each partition's start offset for one pass. Only partitions above an equal share of the limit skip records. */
export function computeReadAheadOffsets(startOffsets: readonly number[], endOffsets: readonly number[]): number[] {
  const equalShare = READ_AHEAD_MAX_RECORDS / startOffsets.length;
  const backloggedCount = startOffsets.filter((start, index) => endOffsets[index] - start > equalShare).length;
  const maxRecords = Math.ceil(READ_AHEAD_MAX_RECORDS / Math.max(1, backloggedCount));
  return startOffsets.map((start, index) => Math.max(start, endOffsets[index] - maxRecords));
}
