import { type ArchiveDirectory, listSegments, type SegmentReader, type SegmentSeal } from "../../shared/archive/mod.ts";
import { loadCheckpoint } from "../../shared/ingest/mod.ts";
import { formatCount } from "../../shared/util/mod.ts";
import { formatTable } from "../identity/table.ts";
import {
  type ArchiveSelection,
  type ArchiveSelectionOptions,
  formatCorruption,
  openSegmentsInRange,
  resolveArchiveSelection,
} from "./selection.ts";

export function listArchive(options: ArchiveSelectionOptions & { json?: boolean }): void {
  const selection = resolveArchiveSelection(options);
  const items = selection.directories.flatMap((directory) => [...describeSegments(directory, selection)]);
  if (options.json) return items.forEach((item) => console.log(JSON.stringify(item)));
  if (items.length === 0) return console.log("No segments.");
  const rows = items.map(({ uri, shard, records, first_time, last_time, bytes, unpublished_bytes }) =>
    [uri, shard, records, first_time ?? "", last_time ?? "", bytes, unpublished_bytes].map(String)
  );
  console.log(formatTable(["SEGMENT", "SHARD", "RECORDS", "FIRST", "LAST", "BYTES", "UNPUBLISHED"], rows));
}

function* describeSegments(directory: ArchiveDirectory, selection: ArchiveSelection) {
  const checkpoint = loadCheckpoint(directory);
  const checkpointSequence = listSegments(directory).find(({ id }) => id === checkpoint?.segmentId)?.sequence ?? 0;
  for (using opened of openSegmentsInRange([directory], selection)) {
    const { segment: { sequence, path }, reader, uri } = opened;
    const seal = reader.readSeal();
    const { count, firstTimeMs, lastTimeMs } = seal ?? computeSeal(reader);
    const inRange = count > 0
      ? lastTimeMs >= selection.fromMs && firstTimeMs < selection.toMs
      : selection.fromMs === 0 && selection.toMs === Infinity;
    if (!inRange) continue;
    const bytes = reader.getSize();
    const publishedBytes = sequence < checkpointSequence
      ? bytes
      : sequence === checkpointSequence
      ? checkpoint?.offset ?? 0
      : 0;
    yield {
      uri,
      path,
      shard: directory.shard,
      sealed: seal !== undefined,
      records: count,
      first_time: count > 0 ? selection.calendar.format(firstTimeMs) : null,
      last_time: count > 0 ? selection.calendar.format(lastTimeMs) : null,
      bytes,
      unpublished_bytes: Math.max(0, bytes - publishedBytes),
    };
  }
}

/** Computes the seal of an unsealed segment by reading all of its records. */
function computeSeal(reader: SegmentReader): SegmentSeal {
  const totals = { count: 0, firstTimeMs: Infinity, lastTimeMs: -Infinity };
  for (const { records } of reader.readBatches()) {
    totals.count += records.length;
    for (const { ingestTimeMs } of records) {
      totals.firstTimeMs = Math.min(totals.firstTimeMs, ingestTimeMs);
      totals.lastTimeMs = Math.max(totals.lastTimeMs, ingestTimeMs);
    }
  }
  return totals;
}

export function verifyArchive(options: ArchiveSelectionOptions): void {
  const selection = resolveArchiveSelection(options);
  const counts = { segments: 0, records: 0, damaged: 0, torn_tail: 0 };
  for (using opened of openSegmentsInRange(selection.directories, selection)) {
    counts.segments++;
    for (const { records, corruption } of opened.reader.readBatches()) {
      counts.records += records.length;
      if (!corruption) continue;
      counts[corruption.kind]++;
      console.log(formatCorruption(opened.uri, corruption));
    }
  }
  console.log(
    `${formatCount(counts.records, "intact record")} in ${formatCount(counts.segments, "segment")}, ` +
      `${formatCount(counts.damaged, "corrupt range")}, ${formatCount(counts.torn_tail, "incomplete write")}.`,
  );
  if (counts.damaged > 0) Deno.exitCode = 1;
}
