// The time ranges for which an archive no longer holds frames. A directory's segments are numbered from 1, so a
// missing number shows a removed segment, whichever release or operator removed it.
import { ignoreNotFound } from "../util/mod.ts";
import type { ArchiveDirectory } from "./directory.ts";
import { listSegments, type Segment } from "./segment.ts";
import { openSegment } from "./segment_reader.ts";

/** A range of receive times. `fromMs` is 0 before the oldest segment, and `toMs` is exclusive. */
export interface ArchiveGap {
  fromMs: number;
  toMs: number;
}

/** Returns undefined if the segment has no intact record, or retention has just removed it. */
function readBoundaryTimeMs(segment: Segment, boundary: "first" | "last"): number | undefined {
  using reader = ignoreNotFound(() => openSegment(segment));
  const seal = reader?.readSeal();
  if (seal?.count) return boundary === "first" ? seal.firstTimeMs : seal.lastTimeMs;
  let lastMs;
  for (const { records } of reader?.readBatches() ?? []) {
    if (boundary === "first" && records.length > 0) return records[0].ingestTimeMs;
    lastMs = records.at(-1)?.ingestTimeMs ?? lastMs;
  }
  return lastMs;
}

function findBoundaryTimeMs(segments: Segment[], boundary: "first" | "last"): number | undefined {
  return segments.values().map((segment) => readBoundaryTimeMs(segment, boundary)).find((timeMs) =>
    timeMs !== undefined
  );
}

/** Returns the end of the gap that precedes `segments`. An idle gateway may hold only segments without records. */
function findGapEndMs(segments: Segment[]): number {
  const modifiedMs = ignoreNotFound(() => Deno.statSync(segments[0].path).mtime?.getTime()) ?? Infinity;
  return findBoundaryTimeMs(segments, "first") ?? modifiedMs;
}

/** Returns the time from which `directory` holds frames, or undefined if its first segment still exists. */
export function findHeldFromMs(directory: ArchiveDirectory): number | undefined {
  const segments = listSegments(directory);
  return segments[0]?.sequence > 1 ? findGapEndMs(segments) : undefined;
}

/** Also lists the gaps between segments, which a failed disk or a deleted file leaves. */
export function listArchiveGaps(directory: ArchiveDirectory): ArchiveGap[] {
  const segments = listSegments(directory);
  return segments.flatMap(({ sequence }, index) => {
    if (sequence <= (segments[index - 1]?.sequence ?? 0) + 1) return [];
    const lastHeldMs = findBoundaryTimeMs(segments.slice(0, index).reverse(), "last");
    return { fromMs: lastHeldMs === undefined ? 0 : lastHeldMs + 1, toMs: findGapEndMs(segments.slice(index)) };
  });
}
