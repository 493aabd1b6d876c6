import { getFutureThresholdMs, ignoreNotFound } from "../util/mod.ts";
import type { ArchiveDirectory } from "./directory.ts";
import { listSegments } from "./segment.ts";

export interface RetentionLimits {
  maxAgeMs: number;
  maxBytes: number;
}

export interface RetentionResult {
  retainedBytes: number;
  removed: { age: number; size: number };
}

/**
 * Removes the oldest segments that exceed a limit, except those with `sequence >= unpublishedSequence`. `nowMs` must
 * come from a `RetentionClock`.
 */
export function applyRetention(
  directory: ArchiveDirectory,
  unpublishedSequence: number,
  { maxAgeMs, maxBytes }: RetentionLimits,
  nowMs = Date.now(),
): RetentionResult {
  const files = listSegments(directory).flatMap(({ path, sequence }) => {
    const info = ignoreNotFound(() => Deno.statSync(path));
    return info ? [{ path, sequence, size: info.size, ageMs: nowMs - (info.mtime?.getTime() ?? nowMs) }] : [];
  });
  // A segment that was written while the clock was ahead is at least as old as the next one.
  const futureMs = getFutureThresholdMs();
  for (let index = files.length - 2; index >= 0; index--) {
    if (nowMs - files[index].ageMs > futureMs) files[index].ageMs = files[index + 1].ageMs;
  }
  const result = { retainedBytes: files.reduce((sum, { size }) => sum + size, 0), removed: { age: 0, size: 0 } };
  for (const { path, sequence, size, ageMs } of files) {
    const reason = ageMs >= maxAgeMs ? "age" : result.retainedBytes > maxBytes ? "size" : undefined;
    if (sequence >= unpublishedSequence || reason === undefined) break;
    Deno.removeSync(path);
    result.retainedBytes -= size;
    result.removed[reason]++;
  }
  return result;
}
