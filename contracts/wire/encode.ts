import { type DeadLetter, type Envelope, ENVELOPE_VERSION, type TelemetrySnapshot } from "../envelope.ts";
import { getSourceCode } from "../sources.ts";
import { messageCodecs, type WireTelemetry } from "./messages.ts";
import { EnvelopeWriter } from "./protobufjs_internals.ts";

/** Field 13, length-delimited. */
const TELEMETRY_TAG = 13 << 3 | 2;
const CACHED_KEYS_MAX = 4096;

/** The fields that all envelopes of one frame have in common. They are written first. */
function getSharedFields({ traceId, vehicle, vin, source, deviceId, ingestTimeMs, rawUri, rawId }: Envelope) {
  const schemaVersion = ENVELOPE_VERSION;
  const code = getSourceCode(source);
  return { schemaVersion, traceId, vehicle, vin, source: code, deviceId, ingestTimeMs, rawUri, rawId };
}

type SharedFields = ReturnType<typeof getSharedFields>;

const areSharedFieldsEqual = (a: SharedFields, b: SharedFields): boolean =>
  a.ingestTimeMs === b.ingestTimeMs && a.traceId === b.traceId && a.vehicle === b.vehicle && a.vin === b.vin &&
  a.source === b.source && a.deviceId === b.deviceId && a.rawUri === b.rawUri && a.rawId === b.rawId;

/** The writer of the previous envelope. Its first `sharedBytes` bytes still contain the encoded `shared` fields. */
let writerCache: { writer: EnvelopeWriter; shared: SharedFields; sharedBytes: number } | undefined;

/** The result may be a view of a larger buffer. */
export function encodeEnvelope(envelope: Envelope): Uint8Array {
  const { body } = envelope;
  const previous = writerCache;
  // If encoding throws, the writer contains a partial message and must not be reused.
  writerCache = undefined;
  const writer = previous?.writer ?? new EnvelopeWriter();
  const shared = getSharedFields(envelope);
  if (previous && areSharedFieldsEqual(previous.shared, shared)) writer.truncate(previous.sharedBytes);
  else messageCodecs.Envelope.encode(shared, writer.reset());
  const sharedBytes = writer.writtenBytes;
  messageCodecs.Envelope.encode({
    eventId: envelope.eventId,
    eventTimeMs: envelope.eventTimeMs,
    timeTrusted: envelope.timeTrusted,
    backfill: envelope.backfill,
    claimedTimeMs: envelope.claimedTimeMs,
    raw: body.kind === "raw" ? body : null,
    session: body.kind === "session" ? body : null,
    retraction: body.kind === "retraction" ? body : null,
  }, writer);
  if (body.kind === "telemetry") writeTelemetry(body, writer);
  if (!writer.isOversized) writerCache = { writer, shared, sharedBytes };
  return writer.copyBytes();
}

/**
 * Caches the bytes of a map entry that precede its value. For values of `valueBytes` bytes they depend only on the key.
 * Eviction is first in, first out. lru-cache is not used, because contracts/ depends on no library but protobufjs.
 */
function createEntryPrefixCache(valueBytes: number, createEntry: (key: string) => Partial<WireTelemetry>) {
  const prefixes = new Map<string, Uint8Array>();
  function encodePrefix(key: string): Uint8Array {
    if (prefixes.size >= CACHED_KEYS_MAX) prefixes.delete(prefixes.keys().next().value!);
    const entry = messageCodecs.TelemetrySnapshot.encode(createEntry(key), new EnvelopeWriter()).finish();
    return entry.slice(0, -valueBytes);
  }
  return (key: string): Uint8Array => prefixes.getOrInsertComputed(key, encodePrefix);
}

const getNumberEntryPrefix = createEntryPrefixCache(8, (key) => ({ numbers: { [key]: 0 } }));
const getFlagEntryPrefix = createEntryPrefixCache(1, (key) => ({ flags: { [key]: false } }));

function writeTelemetry({ fields, alarms }: TelemetrySnapshot, writer: EnvelopeWriter): void {
  const texts: WireTelemetry["texts"] = {};
  const lists: WireTelemetry["lists"] = {};
  writer.uint32(TELEMETRY_TAG).fork();
  for (const key in fields) {
    const value = fields[key];
    if (typeof value === "number") writer.raw(getNumberEntryPrefix(key)).double(value);
    else if (typeof value === "boolean") writer.raw(getFlagEntryPrefix(key)).bool(value);
    else if (typeof value === "string") texts[key] = value;
    else if (value) lists[key] = { values: value.map((item) => item ?? NaN) };
  }
  messageCodecs.TelemetrySnapshot.encode({ texts, lists, alarms, alarmsReported: alarms !== undefined }, writer)
    .ldelim();
}

export function encodeDeadLetter(deadLetter: DeadLetter): Uint8Array {
  return messageCodecs.DeadLetter.encode({ schemaVersion: ENVELOPE_VERSION, ...deadLetter }, new EnvelopeWriter())
    .finish();
}
