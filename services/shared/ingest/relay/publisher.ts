import {
  type DeadLetter,
  type DecodeDiagnostic,
  decodeEnvelope,
  encodeEnvelope,
  type Envelope,
  getEventTopic,
  getRawTopic,
  type Source,
} from "../../../../contracts/mod.ts";
import type { ArchivedRecord, CorruptRange, LazyRecords } from "../../archive/mod.ts";
import { type Bus, type BusRecord, isLiveReport, publishDeadLetters, type RejectedRecord } from "../../bus/mod.ts";
import type { RuntimeContext } from "../../core/mod.ts";
import { getErrorMessage } from "../../util/mod.ts";
import type { FrameDecoder } from "../decoder_types.ts";
import { computeTraceId, convertRecord, createRawFrameWithoutParse, getRawId } from "./envelopes.ts";

/** Each promise resolves once the bus has acknowledged, and rejects on an outage. */
export interface RecordPublisher {
  /** `segmentUri` is empty for unarchived records. Resolves with the number of dead letters. */
  publish(records: readonly ArchivedRecord[], segmentUri: string): Promise<number>;
  /** `publish` in two steps: this decodes and encodes, and the returned function sends. */
  preparePublish(records: LazyRecords, segmentUri: string): () => Promise<number>;
  /** Publishes an early copy of the live reports in `records`, which must still be published in order afterwards. */
  publishLiveReports(records: readonly ArchivedRecord[], segmentUri: string): Promise<void>;
  reportCorruption(corruption: CorruptRange, segmentUri: string): Promise<void>;
}

type PublishFailure = Pick<DeadLetter, "topic" | "reason" | "detail"> & { record: ArchivedRecord };

/** Excludes the decoded message, which can be large and must not stay in memory until the batch is published. */
type FrameDiagnostics = Pick<Envelope, "vehicle" | "traceId" | "rawUri"> & {
  error?: DecodeDiagnostic;
  warnings?: DecodeDiagnostic[];
};

interface BatchSummary {
  recordCount: number;
  failures: PublishFailure[];
  /** Records with a decode error or warning. They are counted after publishing, so a retry does not count them twice. */
  withDiagnostics: FrameDiagnostics[];
}

/** Far below the message size limit of any usable topic. */
const CHUNK_BYTES = 128 * 1024;

const getRecordUri = ({ offset }: ArchivedRecord, segmentUri: string) => segmentUri && `${segmentUri}/${offset}`;

function toPublishFailures(rejected: RejectedRecord[], records: LazyRecords): PublishFailure[] {
  if (rejected.length === 0) return [];
  const byTraceId = new Map(records().map((record) => [computeTraceId(record), record]));
  return rejected.map(({ record: { topic, value }, reason: detail }) => {
    return { record: byTraceId.get(decodeEnvelope(value).traceId)!, topic, reason: "refused", detail };
  });
}

export function createRecordPublisher(
  context: RuntimeContext,
  bus: Bus,
  source: Source,
  decoder: FrameDecoder,
): RecordPublisher {
  const { log, metrics } = context;
  const topics = { raw: getRawTopic(source), event: getEventTopic(source) };
  const publishedRecords = metrics.counter("vehicle_relay_published_records_total", "Archive records published.");
  const errorCounter = metrics.counter("vehicle_frame_errors_total", "Frames that could not be decoded.", ["code"]);
  const warningCounter = metrics.counter("vehicle_frame_warnings_total", "Warnings in decoded frames.", [
    "code",
  ]);
  const corruptionCounter = metrics.counter("vehicle_archive_damage_total", "Corrupt byte ranges in the archive.", [
    "kind",
  ]);
  // Initialise to 0, because an alert on increase() misses a series that starts at 1.
  for (const kind of ["damaged", "torn_tail"]) corruptionCounter.inc({ kind }, 0);
  for (const code of ["encrypted", "too_many_items"]) warningCounter.inc({ code }, 0);

  function createDeadLetter(reason: string, detail: string, rawUri: string, key = "", topic = topics.raw): DeadLetter {
    const recordLocation = { consumer: "relay", topic, partition: 0, offset: "", key, rawUri };
    return { reason, detail, ...recordLocation, value: new Uint8Array(), failedTimeMs: Date.now() };
  }

  /** Yields one frame's envelopes at a time, so that they are packed and collected in the young GC generation. */
  function* generateBusRecords(records: LazyRecords, segmentUri: string, summary: BatchSummary): Generator<BusRecord> {
    for (const record of records()) {
      summary.recordCount++;
      const key = record.deviceContext.vehicle;
      let outgoing: BusRecord[] = [];
      try {
        const converted = convertRecord(record, getRecordUri(record, segmentUri), decoder);
        outgoing = converted.envelopes.map((envelope) => ({
          topic: envelope.body.kind === "raw" ? topics.raw : topics.event,
          key,
          value: encodeEnvelope(envelope),
        }));
        const { decodeResult } = converted;
        if (decodeResult && (!decodeResult.ok || decodeResult.warnings.length > 0)) {
          const { vehicle, traceId, rawUri } = converted.envelopes[0];
          const diagnostics = decodeResult.ok ? { warnings: decodeResult.warnings } : { error: decodeResult.error };
          summary.withDiagnostics.push({ vehicle, traceId, rawUri, ...diagnostics });
        }
      } catch (error) {
        summary.failures.push({ record, topic: topics.raw, reason: "unencodable", detail: getErrorMessage(error) });
      }
      yield* outgoing;
    }
  }

  /** An externally created topic may have a lower size limit, which the frame can still meet without its parsed JSON. */
  async function sendWithoutParse(rejected: PublishFailure[], segmentUri: string): Promise<PublishFailure[]> {
    if (rejected.length === 0) return rejected;
    const recordsWithoutParse = rejected.filter(({ topic }) => topic === topics.raw).map(({ record, topic }) => {
      const { envelopes: [raw], decodeResult } = convertRecord(record, getRecordUri(record, segmentUri), decoder);
      const value = encodeEnvelope({ ...raw, body: createRawFrameWithoutParse(record, decodeResult!) });
      return { topic, key: record.deviceContext.vehicle, value };
    });
    const rejectedAgain = toPublishFailures(
      await bus.publish(recordsWithoutParse),
      () => rejected.values().map(({ record }) => record),
    );
    return [...rejected.filter(({ topic }) => topic !== topics.raw), ...rejectedAgain];
  }

  /** A dead letter refers to the archive by URI. For an unarchived frame, the dead letters contain it in chunks. */
  function createDeadLetters({ record, topic, reason, detail }: PublishFailure, segmentUri: string): DeadLetter[] {
    const { data, deviceContext } = record;
    const deadLetter = createDeadLetter(reason, detail, getRecordUri(record, segmentUri), deviceContext.vehicle, topic);
    if (segmentUri !== "") return [deadLetter];
    const chunkCount = Math.max(1, Math.ceil(data.length / CHUNK_BYTES));
    return Array.from({ length: chunkCount }, (_, index) => ({
      ...deadLetter,
      reason: "unarchived_piece",
      detail: `Piece ${index + 1} of ${chunkCount} of frame ${getRawId(record)}: ${detail}`,
      value: data.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
    }));
  }

  function countDiagnostics({ vehicle, traceId, rawUri, error, warnings }: FrameDiagnostics): void {
    if (error) {
      const { code, ...diagnostic } = error;
      errorCounter.inc({ code });
      log.warn("frame_undecodable", { reason: code, ...diagnostic, vehicle, trace_id: traceId, raw_uri: rawUri });
    } else warnings?.forEach(({ code }) => warningCounter.inc({ code }));
  }

  function preparePublish(records: LazyRecords, segmentUri: string): () => Promise<number> {
    const summary: BatchSummary = { recordCount: 0, failures: [], withDiagnostics: [] };
    const send = bus.preparePublish(generateBusRecords(records, segmentUri, summary));
    return async () => {
      if (summary.recordCount === 0) return 0;
      const rejected = await sendWithoutParse(toPublishFailures(await send(), records), segmentUri);
      const deadLetters = [...summary.failures, ...rejected].flatMap((failure) =>
        createDeadLetters(failure, segmentUri)
      );
      await publishDeadLetters(context, bus, deadLetters, { isOnlyCopy: segmentUri === "" });
      publishedRecords.inc(summary.recordCount);
      summary.withDiagnostics.forEach(countDiagnostics);
      return deadLetters.length;
    };
  }

  function encodeLiveReports(record: ArchivedRecord, segmentUri: string): BusRecord[] {
    try {
      return convertRecord(record, getRecordUri(record, segmentUri), decoder).envelopes
        .filter((envelope) => isLiveReport(envelope, record.ingestTimeMs))
        .map((envelope) => ({ topic: topics.event, key: envelope.vehicle, value: encodeEnvelope(envelope) }));
    } catch {
      // The record is dead-lettered when it is published in order.
      return [];
    }
  }

  return {
    preparePublish,
    async publishLiveReports(records, segmentUri) {
      await bus.preparePublish(records.values().flatMap((record) => encodeLiveReports(record, segmentUri)))();
    },
    publish: (records, segmentUri) => preparePublish(() => records.values(), segmentUri)(),
    async reportCorruption({ kind, offset, bytes }, segmentUri) {
      const rawUri = `${segmentUri}/${offset}`;
      if (kind === "damaged") {
        await publishDeadLetters(context, bus, [
          createDeadLetter("archive_damage", `${bytes} bytes are unreadable`, rawUri),
        ]);
      }
      corruptionCounter.inc({ kind });
      log[kind === "damaged" ? "error" : "warn"]("archive_damage", { reason: kind, raw_uri: rawUri, bytes });
    },
  };
}
