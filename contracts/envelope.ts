import type { Alarm, TelemetryValues } from "./report.ts";
import type { Source } from "./sources.ts";

export const ENVELOPE_VERSION = 1;

// envelope.proto documents each field.
export interface EnvelopeHeader {
  eventId: string;
  traceId: string;
  vehicle: string;
  vin: string;
  source: Source;
  deviceId: string;
  eventTimeMs: number;
  ingestTimeMs: number;
  rawUri: string;
  rawId: string;
  timeTrusted: boolean;
  backfill: boolean;
  claimedTimeMs: number | undefined;
}

export interface RawFrame {
  kind: "raw";
  data: Uint8Array;
  peer: string;
  messageId: string;
  payloadJson: string;
  downlink: boolean;
  redacted: boolean;
  caller: string;
  errorCode: string;
}

export interface TelemetrySnapshot {
  kind: "telemetry";
  fields: TelemetryValues;
  /** Undefined when the report has no alarm data. */
  alarms: Alarm[] | undefined;
}

export interface SessionChange {
  kind: "session";
  change: "connected" | "disconnected" | "login" | "logout" | "adoption" | "pin";
  reason: string;
  node: string;
  authCodeHash: string;
}

export interface Retraction {
  kind: "retraction";
  fromIngestTimeMs: number;
  toIngestTimeMs: number;
}

export type EnvelopeBody = RawFrame | TelemetrySnapshot | SessionChange | Retraction;

export interface Envelope<Body extends EnvelopeBody = EnvelopeBody> extends EnvelopeHeader {
  body: Body;
}

export interface DeadLetter {
  reason: string;
  detail: string;
  consumer: string;
  topic: string;
  partition: number;
  offset: string;
  key: string;
  value: Uint8Array;
  rawUri: string;
  failedTimeMs: number;
}
