import type { Source } from "../../../contracts/mod.ts";
import {
  type ArchivedRecord,
  createRebinder,
  getRebindingsPath,
  getSegmentUri,
  getSourcePath,
  listSegments,
  loadRebindings,
  openSegment,
  parseArchiveUri,
  type SegmentReader,
} from "../../shared/archive/mod.ts";
import { getRawId } from "../../shared/ingest/mod.ts";
import { UserError, type ZonedCalendar } from "../../shared/util/mod.ts";
import { requireHeldRange } from "./completeness.ts";
import { createRawArchiveClient, fetchStoredFrameLines } from "./long_term.ts";
import {
  type ArchiveSelection,
  type ArchiveSelectionOptions,
  formatCorruption,
  isInTimeRange,
  openSegmentsInRange,
  resolveArchiveSelection,
} from "./selection.ts";

interface RecordBatch {
  source: Source;
  uri: string;
  records: ArchivedRecord[];
}

/** A URI that the local archive cannot resolve. */
interface MissingUri {
  uri: string;
  cause: string;
}

export async function printRecords(
  uris: string[],
  options: ArchiveSelectionOptions & { hex?: boolean; allowPartial?: boolean },
): Promise<void> {
  const store = uris.length > 0 ? createRawArchiveClient() : undefined;
  const selection = resolveArchiveSelection(options, store !== undefined);
  if (uris.length === 0) requireHeldRange(selection, options.allowPartial);
  const rebinders = new Map(selection.directories.map(({ source }) => {
    return [source, createRebinder(loadRebindings(getRebindingsPath(getSourcePath(selection.root, source))))];
  }));

  function formatBatch({ source, uri, records }: RecordBatch): string {
    let text = "";
    for (const received of records) {
      const record = rebinders.get(source)!(received);
      const isSelected = selection.matchesVehicle(received.deviceContext) ||
        selection.matchesVehicle(record.deviceContext);
      if (!isSelected || !isInTimeRange(selection, record.ingestTimeMs) || (options.hex && record.metadata.session)) {
        continue;
      }
      text += (options.hex ? record.data.toHex() : toJson(record, received, uri, selection.calendar)) + "\n";
    }
    return text;
  }

  async function* generateLines(): AsyncGenerator<string> {
    for (const result of uris.length > 0 ? readUris(uris, selection) : readSelectedSegments(selection)) {
      if ("records" in result) yield formatBatch(result);
      else if (store) yield* fetchStoredFrameLines(store, result.uri, selection, options.hex);
      else throw new UserError(`${result.cause} If a raw-archive-store runs, set RAW_ARCHIVE_URL.`);
    }
  }
  await ReadableStream.from(generateLines()).pipeThrough(new TextEncoderStream())
    .pipeTo(Deno.stdout.writable, { preventClose: true, preventAbort: true })
    .catch((error) => {
      // The reader closed the pipe, as `| head` does.
      if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
    });
}

function* readSelectedSegments(selection: ArchiveSelection): Generator<RecordBatch> {
  for (using opened of openSegmentsInRange(selection.directories, selection)) {
    yield* readSegment(opened.reader, opened.segment.source, opened.uri);
  }
}

function* readSegment(reader: SegmentReader, source: Source, uri: string): Generator<RecordBatch> {
  for (const { records, corruption } of reader.readBatches()) {
    if (corruption) console.error(formatCorruption(uri, corruption));
    if (corruption?.kind === "damaged") Deno.exitCode = 1;
    yield { source, uri, records };
  }
}

function* readUris(
  uris: string[],
  { directories, root }: ArchiveSelection,
): Generator<RecordBatch | MissingUri> {
  const segments = new Map(directories.flatMap(listSegments).map((segment) => [segment.id, segment]));
  for (const trimmedUri of uris.map((uri) => uri.trim())) {
    const address = parseArchiveUri(trimmedUri);
    if (!address) throw new UserError(`"${trimmedUri}" is not a URI such as archive://jt808/12-0123456789ab/256.`);
    const segment = segments.get(address.segmentId);
    if (segment?.source !== address.source) {
      yield {
        uri: trimmedUri,
        cause: `${trimmedUri} is not in "${root}". Another gateway received it, or it has expired.`,
      };
      continue;
    }
    using reader = openSegment(segment);
    const { source } = segment;
    if (address.offset === undefined) {
      yield* readSegment(reader, source, getSegmentUri(segment));
      continue;
    }
    const record = reader.readRecordAt(address.offset);
    if (record) yield { source, uri: getSegmentUri(segment), records: [record] };
    else {
      const cause = `No intact record starts at ${trimmedUri}. Run "archive verify" to list corrupt ranges.`;
      yield { uri: trimmedUri, cause };
    }
  }
}

function toJson(record: ArchivedRecord, received: ArchivedRecord, uri: string, calendar: ZonedCalendar): string {
  const { deviceContext, metadata } = record;
  const toBindingJson = ({ vehicle, vin, profile, clockCorrectionMs }: ArchivedRecord["deviceContext"]) => {
    return { vehicle, vin, profile, clock_correction_ms: clockCorrectionMs };
  };
  return JSON.stringify({
    raw_uri: `${uri}/${record.offset}`,
    raw_id: getRawId(record),
    ingest_time: calendar.format(record.ingestTimeMs),
    source: deviceContext.source,
    device_id: deviceContext.deviceId,
    peer: deviceContext.peer,
    ...toBindingJson(deviceContext),
    trust_past_seconds: deviceContext.trustPastSeconds,
    trust_future_seconds: deviceContext.trustFutureSeconds,
    trust_backfill_seconds: deviceContext.trustBackfillSeconds,
    as_received: record === received ? undefined : toBindingJson(received.deviceContext),
    ...metadata,
    // Only `vehicles adopt` may read the hash.
    session: metadata.session && { ...metadata.session, authCodeHash: undefined },
    hex: record.data.toHex(),
  });
}
