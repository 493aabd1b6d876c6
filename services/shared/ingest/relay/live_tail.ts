// During a backlog, selects the newest frames of the archive, so that the relay can publish their reports early.
import type { Source } from "../../../../contracts/mod.ts";
import { type ArchivedRecord, getSegmentUri, listSegments, openSegment, type SyncPosition } from "../../archive/mod.ts";
import { ignoreNotFound } from "../../util/mod.ts";
import type { Outbox } from "./outbox.ts";

export interface TailBatch {
  segmentUri: string;
  records: ArchivedRecord[];
}

/** A smaller backlog is published in order within a fraction of a second. */
const BACKLOG_MIN_BYTES = 1 << 20;
/** More than this arrives between two reads only during an outage, and is then no longer live. */
const SCAN_MAX_BYTES = 64 << 20;
const FRAME_MAX_BYTES = 16 << 10;
/** The limits of one read. A device that sends its backlog as ordinary reports must not displace other vehicles. */
const FRAMES_PER_VEHICLE_MAX = 4;
const VEHICLES_MAX = 10_000;
/** One MQTT message can name 50,000 devices. Its records are consecutive, with the same peer and receive time. */
const FRAMES_PER_RECEPTION_MAX = 1000;

/** Recognises a reissue (补发, 0x03) and a location batch (0x0704) by its header, since decoding is the costly step. */
const BACKFILL_FRAME_TESTS: Partial<Record<Source, (wire: Uint8Array) => boolean>> = {
  GB32960: (wire) => wire[2] === 0x03,
  JT808: (wire) => wire[1] === 0x07 && wire[2] === 0x04,
};

function canBeLiveReport({ data, metadata, deviceContext }: ArchivedRecord): boolean {
  if (metadata.downlink || metadata.session || data.length > FRAME_MAX_BYTES) return false;
  return !BACKFILL_FRAME_TESTS[deviceContext.source]?.(data);
}

function selectLiveFrames(records: Iterable<ArchivedRecord>): ArchivedRecord[] {
  const byVehicle = new Map<string, ArchivedRecord[]>();
  let reception = { peer: "", timeMs: 0, frameCount: 0 };
  for (const record of records) {
    if (!canBeLiveReport(record)) continue;
    const { vehicle, peer } = record.deviceContext;
    if (peer !== reception.peer || record.ingestTimeMs !== reception.timeMs) {
      reception = { peer, timeMs: record.ingestTimeMs, frameCount: 0 };
    }
    if (++reception.frameCount > FRAMES_PER_RECEPTION_MAX) continue;
    if (byVehicle.size === VEHICLES_MAX && !byVehicle.has(vehicle)) continue;
    const newest = byVehicle.getOrInsertComputed(vehicle, () => []);
    // A copy, because the view would retain its entire read buffer.
    if (newest.push({ ...record, data: record.data.slice() }) > FRAMES_PER_VEHICLE_MAX) newest.shift();
  }
  return [...byVehicle.values()].flat();
}

const getLaterPosition = (a: SyncPosition, b: SyncPosition) =>
  (a.sequence - b.sequence || a.bytes - b.bytes) > 0 ? a : b;

/** Returns a function that yields the frames that were synced since its last call, if `outbox` has a backlog. */
export function createLiveTail(outbox: Outbox): () => Generator<TailBatch> {
  let previousEnd = outbox.getSyncPosition();

  return function* readLiveFrames() {
    const [published, end] = [outbox.getPublishedPosition(), outbox.getSyncPosition()];
    const start = getLaterPosition(previousEnd, published);
    previousEnd = end;
    if (getLaterPosition(end, start) === start) return;
    const backlogBytes = published.sequence === end.sequence
      ? end.bytes - published.bytes
      : outbox.measureBacklog().bytes;
    if (backlogBytes < BACKLOG_MIN_BYTES) return;

    let scannedBytes = 0;
    const segments = listSegments(outbox.directory)
      .filter(({ sequence }) => sequence >= start.sequence && sequence <= end.sequence);
    for (const segment of segments) {
      using reader = ignoreNotFound(() => openSegment(segment));
      if (!reader) continue;
      const startOffset = segment.sequence === start.sequence ? start.bytes : 0;
      const endOffset = segment.sequence === end.sequence ? end.bytes : reader.getSize();
      if ((scannedBytes += endOffset - startOffset) > SCAN_MAX_BYTES) return;
      const records = function* () {
        for (let offset = startOffset; offset < endOffset;) {
          const batch = reader.read(offset, endOffset);
          offset = batch.nextOffset;
          yield* batch.records();
        }
      };
      yield { segmentUri: getSegmentUri(segment), records: selectLiveFrames(records()) };
    }
  };
}
