import type { Disk, DiskFile } from "../util/mod.ts";
import type { ArchiveDirectory } from "./directory.ts";
import { encodeSeal, type RecordBuffer, type SegmentSeal, writeRecordChecksums } from "./record.ts";
import { createSegment, encodeSegmentHeader, listSegments, type Segment } from "./segment.ts";

/** The end of the durable data: every segment before `sequence` is closed, and that segment is synced up to `bytes`. */
export interface SyncPosition {
  sequence: number;
  bytes: number;
}

export interface SegmentWriterOptions {
  directory: ArchiveDirectory;
  disk: Disk;
  segmentMaxBytes: number;
  segmentMaxAgeMs: number;
  now?: () => number;
}

/** Calls must not overlap. The caller holds the directory lock. */
export interface SegmentWriter {
  readonly syncPosition: SyncPosition;
  /** True when the segment has reached `segmentMaxAgeMs`. The next commit, even an empty one, rotates it. */
  readonly isRotationDue: boolean;
  /** Resolves once `records` are durable. After a failure, the next call opens a new segment. */
  commit(records: RecordBuffer): Promise<void>;
  close(): Promise<void>;
}

interface OpenSegment extends SegmentSeal {
  segment: Segment;
  file: DiskFile;
  createdMs: number;
  syncedBytes: number;
}

export function createSegmentWriter(options: SegmentWriterOptions): SegmentWriter {
  const { directory, disk, segmentMaxBytes, segmentMaxAgeMs, now = Date.now } = options;
  let nextSequence = (listSegments(directory).at(-1)?.sequence ?? 0) + 1;
  let syncPosition: SyncPosition = { sequence: nextSequence, bytes: 0 };
  let currentSegment: OpenSegment | undefined;

  // A backward clock step also rotates the segment, which would otherwise stay open until the clock caught up.
  const isRotationDue = () =>
    currentSegment !== undefined && currentSegment.count > 0 &&
    Math.abs(now() - currentSegment.createdMs) >= segmentMaxAgeMs;

  function createSegmentFile(): OpenSegment {
    const segment = createSegment(directory, nextSequence++);
    const file = disk.createFile(segment.path);
    return { segment, file, createdMs: now(), syncedBytes: 0, count: 0, firstTimeMs: Infinity, lastTimeMs: -Infinity };
  }

  async function appendRecords(target: OpenSegment, records: RecordBuffer): Promise<void> {
    const { segment, file } = target;
    const header = target.syncedBytes === 0 ? encodeSegmentHeader(segment, target.createdMs) : undefined;
    if (header) file.write(header);
    file.write(writeRecordChecksums(records.bytes, segment.salt));
    await file.sync();
    if (header) await disk.syncDirectory(directory.path);
    target.syncedBytes += (header?.length ?? 0) + records.length;
    target.count += records.count;
    target.firstTimeMs = Math.min(target.firstTimeMs, records.firstTimeMs);
    target.lastTimeMs = Math.max(target.lastTimeMs, records.lastTimeMs);
    syncPosition = { sequence: segment.sequence, bytes: target.syncedBytes };
  }

  /** After a failed fsync the kernel may mark the lost pages clean, so a later fsync of this file proves nothing. */
  function abandonSegment(): void {
    if (!currentSegment) return;
    const { segment, file, syncedBytes } = currentSegment;
    currentSegment = undefined;
    syncPosition = { sequence: nextSequence, bytes: 0 };
    try {
      using cleanup = new DisposableStack();
      cleanup.defer(() => file.close());
      if (syncedBytes > 0) file.truncate(syncedBytes);
      else disk.removeFile(segment.path);
    } catch {
      // The remaining bytes were not acknowledged. Intact records among them are published twice, which is harmless.
    }
  }

  async function sealSegment(): Promise<void> {
    if (!currentSegment) return;
    currentSegment.file.write(encodeSeal(currentSegment, currentSegment.segment.salt));
    await currentSegment.file.sync();
    currentSegment.file.close();
    currentSegment = undefined;
    syncPosition = { sequence: nextSequence, bytes: 0 };
  }

  return {
    get syncPosition() {
      return syncPosition;
    },
    get isRotationDue() {
      return isRotationDue();
    },
    async commit(records) {
      try {
        if (currentSegment && (currentSegment.syncedBytes >= segmentMaxBytes || isRotationDue())) await sealSegment();
        await appendRecords(currentSegment ??= createSegmentFile(), records);
      } catch (error) {
        abandonSegment();
        throw error;
      }
    },
    close: () => sealSegment().catch(abandonSegment),
  };
}
