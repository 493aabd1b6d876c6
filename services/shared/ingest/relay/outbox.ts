import {
  type ArchiveDirectory,
  getSegmentUri,
  type LazySegmentBatch,
  listSegments,
  openSegment,
  type Segment,
  type SegmentReader,
  type SyncPosition,
} from "../../archive/mod.ts";
import type { Logger } from "../../core/mod.ts";
import { getErrorMessage, ignoreNotFound } from "../../util/mod.ts";
import { loadCheckpoint, saveCheckpoint } from "./checkpoint.ts";

/** One archive directory, as a queue of the records that are synced and not yet published. */
export interface Outbox extends Disposable {
  readonly directory: ArchiveDirectory;
  /** The sequence of the first segment that may contain unpublished records. */
  readonly sequence: number;
  /** All records before this position are confirmed. */
  getPublishedPosition(): SyncPosition;
  getSyncPosition(): SyncPosition;
  /** Returns the next batch, or undefined if there is none. Returns the same batch until `confirm` is called. */
  peek(): OutboxBatch | undefined;
  /** Returns the batch after `batch`, if the same segment has more synced data. */
  peekAfter(batch: LazySegmentBatch): OutboxBatch | undefined;
  confirm(batch: LazySegmentBatch): void;
  /** Writes the checkpoint if it has advanced. */
  saveCheckpoint(): void;
  measureBacklog(): OutboxBacklog;
}

export type OutboxBatch = LazySegmentBatch & { segmentUri: string };

export interface OutboxBacklog {
  bytes: number;
  /** The receive time of the first unpublished record. */
  oldestTimeMs: number | undefined;
}

/** The sync position of a directory that has no writer. */
export const ALL_SEGMENTS_CLOSED: SyncPosition = { sequence: Infinity, bytes: 0 };

const PEEK_BYTES = 1024;

export function openOutbox(directory: ArchiveDirectory, getSyncPosition: () => SyncPosition, log: Logger): Outbox {
  const checkpoint = loadCheckpoint(directory);
  const segments = listSegments(directory);
  const resumeIndex = segments.findIndex(({ id }) => id === checkpoint?.segmentId);
  if (resumeIndex < 0 && segments.length > 0) {
    log.warn("checkpoint_lost", { folder: directory.path, effect: "the entire archive is republished" });
  }
  let segment: Segment | undefined = segments[resumeIndex];
  let offset = checkpoint && segment ? checkpoint.offset : 0;
  let nextSegments: Segment[] = [];
  let reader: SegmentReader | undefined;
  let isCheckpointDirty = false;

  function getSyncedBytes(target: Segment, getSize: () => number): number {
    const { sequence, bytes } = getSyncPosition();
    return target.sequence < sequence ? getSize() : target.sequence === sequence ? bytes : 0;
  }

  function openSegmentReader(target: Segment): SegmentReader | undefined {
    using resources = new DisposableStack();
    const segmentReader = resources.use(ignoreNotFound(() => openSegment(target)));
    if (!segmentReader) log.error("segment_missing", { path: target.path });
    try {
      // A published raw_uri must survive a power loss, and a killed writer may not have synced this segment.
      if (target.sequence < getSyncPosition().sequence) segmentReader?.sync();
    } catch (error) {
      log.warn("segment_sync_failed", { path: target.path, error: getErrorMessage(error) });
    }
    resources.move();
    return segmentReader;
  }

  function readBatchAt(fromOffset: number): OutboxBatch | undefined {
    if (!segment || !(reader ??= openSegmentReader(segment))) return undefined;
    const endOffset = getSyncedBytes(segment, reader.getSize);
    if (fromOffset < endOffset) return { ...reader.read(fromOffset, endOffset), segmentUri: getSegmentUri(segment) };
  }

  function moveToNextSegment(): boolean {
    if (segment && segment.sequence >= getSyncPosition().sequence) return false;
    if (nextSegments.length === 0) {
      const allSegments = listSegments(directory);
      const currentIndex = allSegments.findIndex(({ id }) => id === segment?.id);
      const laterSegments = currentIndex < 0
        ? allSegments.filter(({ sequence }) => sequence > (segment?.sequence ?? 0))
        : allSegments.slice(currentIndex + 1);
      // Exclude the newest file while its first write is in progress.
      nextSegments = laterSegments.filter((next) => getSyncedBytes(next, () => 1) > 0);
    }
    if (nextSegments.length === 0) return false;
    reader?.[Symbol.dispose]();
    [segment, reader, offset, isCheckpointDirty] = [nextSegments.shift(), undefined, 0, true];
    return true;
  }

  return {
    directory,
    get sequence() {
      return segment?.sequence ?? 0;
    },
    getPublishedPosition: () => ({ sequence: segment?.sequence ?? 0, bytes: offset }),
    getSyncPosition,
    peek() {
      do {
        const batch = readBatchAt(offset);
        if (batch) return batch;
      } while (moveToNextSegment());
    },
    peekAfter: ({ nextOffset }) => readBatchAt(nextOffset),
    confirm({ nextOffset }) {
      offset = nextOffset;
      isCheckpointDirty = true;
    },
    saveCheckpoint() {
      if (segment && isCheckpointDirty) saveCheckpoint(directory, { segmentId: segment.id, offset });
      isCheckpointDirty = false;
    },
    measureBacklog() {
      const backlog: OutboxBacklog = { bytes: 0, oldestTimeMs: undefined };
      for (
        const pendingSegment of listSegments(directory).filter(({ sequence }) => sequence >= (segment?.sequence ?? 0))
      ) {
        const fromOffset = pendingSegment.id === segment?.id ? offset : 0;
        const endOffset = getSyncedBytes(
          pendingSegment,
          () => ignoreNotFound(() => Deno.statSync(pendingSegment.path).size) ?? 0,
        );
        if (endOffset <= fromOffset) continue;
        backlog.bytes += endOffset - fromOffset;
        if (backlog.oldestTimeMs !== undefined) continue;
        using firstReader = ignoreNotFound(() => openSegment(pendingSegment));
        backlog.oldestTimeMs = firstReader?.read(fromOffset, endOffset, PEEK_BYTES).records().next().value
          ?.ingestTimeMs;
      }
      return backlog;
    },
    [Symbol.dispose]: () => reader?.[Symbol.dispose](),
  };
}
