import { Buffer } from "node:buffer";
import { hash } from "node:crypto";
import { crc32 } from "node:zlib";
import {
  type DecodeResult,
  type Envelope,
  type EnvelopeBody,
  formatRawId,
  type RawFrame,
  type TelemetryReport,
} from "../../../../contracts/mod.ts";
import type { ArchivedRecord } from "../../archive/mod.ts";
import { RECORD_MAX_BYTES } from "../../bus/mod.ts";
import { getErrorMessage, isPlausibleTime, scheduleGarbageCollection } from "../../util/mod.ts";
import type { FrameDecoder } from "../decoder_types.ts";

export interface ConvertedRecord {
  /** The raw envelope first, if there is one. */
  envelopes: Envelope[];
  /** Undefined for a session change, which has no bytes. */
  decodeResult: DecodeResult | undefined;
}

const ID_DIGITS = 32;
const hashToId = (input: Uint8Array): string => hash("sha256", input, "hex").slice(0, ID_DIGITS);

export function getRawId({ deviceContext, ingestTimeMs, counter }: ArchivedRecord): string {
  return formatRawId({ vehicle: deviceContext.vehicle, ingestTimeMs, counter });
}

const traceBytes = new Uint8Array(ID_DIGITS / 2);
const traceView = new DataView(traceBytes.buffer);

/** Packs the three parts of the raw id, which are already unique. A SHA-256 would take a tenth of the relay's time. */
export function computeTraceId({ deviceContext, ingestTimeMs, counter }: ArchivedRecord): string {
  traceView.setUint32(0, crc32(deviceContext.vehicle));
  traceView.setUint16(4, ingestTimeMs / 2 ** 32);
  traceView.setUint32(6, ingestTimeMs);
  traceView.setUint16(10, counter / 2 ** 32);
  traceView.setUint32(12, counter);
  return traceBytes.toHex();
}

/**
 * Converts one record to its envelopes. It reads no clock and no binding, so the relay, a replay and the archive
 * failover all produce the same rows.
 */
export function convertRecord(record: ArchivedRecord, rawUri: string, decoder: FrameDecoder): ConvertedRecord {
  const rawId = getRawId(record);
  const traceId = computeTraceId(record);
  const { deviceContext, metadata } = record;
  const createEnvelope = (body: EnvelopeBody): Envelope => ({
    eventId: traceId,
    traceId,
    vehicle: deviceContext.vehicle,
    vin: deviceContext.vin,
    source: deviceContext.source,
    deviceId: deviceContext.deviceId,
    eventTimeMs: record.ingestTimeMs,
    ingestTimeMs: record.ingestTimeMs,
    rawUri,
    rawId,
    timeTrusted: false,
    backfill: false,
    claimedTimeMs: undefined,
    body,
  });
  if (metadata.session) {
    return { envelopes: [createEnvelope({ kind: "session", ...metadata.session })], decodeResult: undefined };
  }

  const decodeResult = decodeRecordFrame(record, decoder);
  const envelopes = [createEnvelope(createBoundedRawFrame(record, decodeResult))];
  if (!decodeResult.ok || metadata.downlink) return { envelopes, decodeResult };
  for (const report of decodeResult.reports) {
    const event = createEnvelope({ kind: "telemetry", fields: report.fields, alarms: report.alarms });
    const trustedMs = getTrustedTimeMs(record, report);
    event.timeTrusted = trustedMs !== undefined;
    if (trustedMs === undefined) event.claimedTimeMs = report.deviceTimeMs;
    else event.eventTimeMs = trustedMs;
    // With an untrusted clock, identical bytes may be different reports, so the id also includes `rawId`.
    event.eventId = computeEventId(
      `${deviceContext.source}\n${deviceContext.deviceId}\n${event.timeTrusted ? "" : rawId}\n`,
      report,
    );
    event.backfill = report.backfill;
    envelopes.push(event);
  }
  return { envelopes, decodeResult };
}

export function decodeRecordFrame(
  { data, deviceContext, metadata }: ArchivedRecord,
  decoder: FrameDecoder,
): DecodeResult {
  try {
    const { profile, peer, deviceId } = deviceContext;
    return decoder(data, { profile, joined: metadata.joined ?? false, peer, deviceId });
  } catch (error) {
    // The raw row keeps the bytes, so a replay can decode them after the decoder is fixed.
    return { ok: false, error: { code: "reader_failed", path: "", offset: 0, message: getErrorMessage(error) } };
  }
}

/** The capacity of a bus record, less a reserve for the envelope header. */
const CONTENT_MAX_BYTES = RECORD_MAX_BYTES - 4096;
const PARSE_OMITTED_WARNING = {
  code: "parse_too_large",
  path: "",
  offset: 0,
  message: "The parse does not fit on the bus.",
};

/** The JSON of a frame below this size is small enough to build before its size is known. */
const LARGE_FRAME_MIN_BYTES = 32_768;

/** Subtracts a lower bound of the JSON length of `value` from `remainingChars`. Stops early at a negative result. */
function subtractJsonLength(value: unknown, remainingChars: number): number {
  if (typeof value === "string") return remainingChars - value.length - 2;
  if (typeof value !== "object" || value === null) return remainingChars - 1;
  const isArray = Array.isArray(value);
  for (const key of isArray ? value.keys() : Object.keys(value)) {
    const member = (value as Record<string | number, unknown>)[key];
    if (member === undefined) continue;
    remainingChars = subtractJsonLength(member, remainingChars - (typeof key === "string" ? key.length + 4 : 1));
    if (remainingChars < 0) break;
  }
  return remainingChars;
}

/** Omits the parsed JSON if the envelope would exceed the bus limit, as for a large photo, which it repeats as hex. */
function createBoundedRawFrame(record: ArchivedRecord, decodeResult: DecodeResult): RawFrame {
  const availableBytes = CONTENT_MAX_BYTES - record.data.length;
  if (record.data.length >= LARGE_FRAME_MIN_BYTES) {
    scheduleGarbageCollection();
    if (subtractJsonLength(decodeResult.parsed, availableBytes) < 0) {
      return createRawFrameWithoutParse(record, decodeResult);
    }
  }
  const frame = createRawFrame(record, decodeResult);
  const { payloadJson } = frame;
  if (payloadJson.length * UTF8_BYTES_PER_UNIT <= availableBytes || Buffer.byteLength(payloadJson) <= availableBytes) {
    return frame;
  }
  return createRawFrameWithoutParse(record, decodeResult);
}

export function createRawFrameWithoutParse(record: ArchivedRecord, decodeResult: DecodeResult): RawFrame {
  const warnings = decodeResult.ok ? [...decodeResult.warnings, PARSE_OMITTED_WARNING] : [];
  return createRawFrame(record, decodeResult.ok ? { ...decodeResult, warnings } : decodeResult, null);
}

function createRawFrame(
  record: ArchivedRecord,
  decodeResult: DecodeResult,
  parsed = decodeResult.parsed ?? null,
): RawFrame {
  const { data, deviceContext, metadata } = record;
  return {
    kind: "raw",
    data,
    peer: deviceContext.peer,
    messageId: decodeResult.messageId ?? "",
    payloadJson: JSON.stringify({
      parsed,
      edition: decodeResult.edition,
      warnings: decodeResult.ok && decodeResult.warnings.length > 0 ? decodeResult.warnings : undefined,
      error: decodeResult.ok ? undefined : decodeResult.error,
      // The options that are needed to decode the bytes again.
      profile: deviceContext.profile || undefined,
      joined: metadata.joined,
    }),
    downlink: metadata.downlink ?? false,
    redacted: metadata.redacted ?? false,
    caller: metadata.caller ?? "",
    errorCode: decodeResult.ok ? "" : decodeResult.error.code,
  };
}

/** Excludes the years that an unset two-digit device clock reports, such as 2080 and 2099. */
const UNVALIDATED_TIME_MAX_MS = Date.UTC(2060, 0);

export function getTrustedTimeMs(
  { deviceContext, ingestTimeMs }: ArchivedRecord,
  { deviceTimeMs, backfill }: TelemetryReport,
): number | undefined {
  if (deviceTimeMs === undefined) return undefined;
  const timeMs = deviceTimeMs + deviceContext.clockCorrectionMs;
  // The server's clock was reset, so it cannot validate the device's.
  if (!isPlausibleTime(ingestTimeMs) && isPlausibleTime(timeMs) && timeMs < UNVALIDATED_TIME_MAX_MS) return timeMs;
  const skewMs = timeMs - ingestTimeMs;
  const { trustPastSeconds, trustFutureSeconds, trustBackfillSeconds } = deviceContext;
  const pastSeconds = backfill ? Math.max(trustPastSeconds, trustBackfillSeconds) : trustPastSeconds;
  return skewMs >= -1000 * pastSeconds && skewMs <= 1000 * trustFutureSeconds ? timeMs : undefined;
}

const encoder = new TextEncoder();
const hashInput = new Uint8Array(4096);
const UTF8_BYTES_PER_UNIT = 3;

function computeEventId(prefix: string, { identity }: TelemetryReport): string {
  if (UTF8_BYTES_PER_UNIT * prefix.length + identity.length > hashInput.length) {
    return hashToId(Buffer.concat([encoder.encode(prefix), identity]));
  }
  const { written } = encoder.encodeInto(prefix, hashInput);
  hashInput.set(identity, written);
  return hashToId(hashInput.subarray(0, written + identity.length));
}
