import {
  type DeadLetter,
  type Envelope,
  ENVELOPE_VERSION,
  type EnvelopeBody,
  type TelemetrySnapshot,
} from "../envelope.ts";
import type { Alarm, TelemetryValues } from "../report.ts";
import { findSourceByCode } from "../sources.ts";
import { type Int64, messageCodecs, type WireEnvelope, type WireTelemetry } from "./messages.ts";
import { EnvelopeReader } from "./reader.ts";

const toNumber = (value: Int64): number => typeof value === "number" ? value : value.toNumber();

/** Throws if `bytes` is not a valid envelope of a supported schema version. */
export function decodeEnvelope(bytes: Uint8Array): Envelope {
  const message = messageCodecs.Envelope.decode(new EnvelopeReader(bytes));
  requireSchemaVersion(message.schemaVersion);
  const source = findSourceByCode(message.source);
  if (!source) throw new Error(`The envelope has the unknown source ${message.source}`);
  if (!message.vehicle || !message.eventId) throw new Error("The envelope has no vehicle or no event_id");
  return {
    eventId: message.eventId,
    traceId: message.traceId,
    vehicle: message.vehicle,
    vin: message.vin,
    source,
    deviceId: message.deviceId,
    eventTimeMs: toNumber(message.eventTimeMs),
    ingestTimeMs: toNumber(message.ingestTimeMs),
    rawUri: message.rawUri,
    rawId: message.rawId,
    timeTrusted: message.timeTrusted,
    backfill: message.backfill,
    claimedTimeMs: message.claimedTimeMs == null ? undefined : toNumber(message.claimedTimeMs),
    body: convertWireBody(message),
  };
}

export function decodeDeadLetter(bytes: Uint8Array): DeadLetter {
  const { schemaVersion, reason, detail, consumer, topic, partition, offset, key, value, rawUri, failedTimeMs } =
    messageCodecs
      .DeadLetter.decode(bytes);
  requireSchemaVersion(schemaVersion);
  const recordLocation = { consumer, topic, partition, offset, key, rawUri };
  return { reason, detail, ...recordLocation, value: new Uint8Array(value), failedTimeMs: toNumber(failedTimeMs) };
}

function requireSchemaVersion(version: number): void {
  if (version === ENVELOPE_VERSION) return;
  throw new Error(`The record has schema version ${version}, and this program reads version ${ENVELOPE_VERSION}`);
}

function convertWireBody({ raw, telemetry, session, retraction }: WireEnvelope): EnvelopeBody {
  if (telemetry) return convertWireTelemetry(telemetry);
  if (raw) {
    const { peer, messageId, payloadJson, downlink, redacted, caller, errorCode } = raw;
    // protobufjs decodes an absent bytes field as a plain array.
    const data = raw.data.length > 0 ? raw.data : new Uint8Array();
    return { kind: "raw", data, peer, messageId, payloadJson, downlink, redacted, caller, errorCode };
  }
  if (session) {
    const { change, reason, node, authCodeHash } = session;
    return { kind: "session", change, reason, node, authCodeHash };
  }
  if (!retraction) throw new Error("The envelope has no body");
  return {
    kind: "retraction",
    fromIngestTimeMs: toNumber(retraction.fromIngestTimeMs),
    toIngestTimeMs: toNumber(retraction.toIngestTimeMs),
  };
}

function convertWireTelemetry(message: WireTelemetry): TelemetrySnapshot {
  const fields: TelemetryValues = Object.assign(message.numbers, message.flags, message.texts);
  for (const key in message.lists) {
    fields[key] = message.lists[key].values.map((item) => Number.isNaN(item) ? null : item);
  }
  const alarms = message.alarmsReported ? message.alarms.map(convertWireAlarm) : undefined;
  return { kind: "telemetry", fields, alarms };
}

function convertWireAlarm({ key, level, details }: WireTelemetry["alarms"][number]): Alarm {
  const alarm: Alarm = { key };
  if (level != null) alarm.level = level;
  if (details && Object.keys(details).length > 0) alarm.details = details;
  return alarm;
}
