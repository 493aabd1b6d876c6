// Types for the generated code.
import type protobuf from "protobufjs/minimal.js";
import { vehicle } from "../envelope.gen.js";
import type { DeadLetter, EnvelopeHeader, RawFrame, Retraction, SessionChange } from "../envelope.ts";

/** protobufjs decodes an int64 as a Long. Every int64 in envelope.proto is a safe integer. */
export type Int64 = number | { toNumber(): number };
type WireFields<T> = { [K in Exclude<keyof T, "kind">]: K extends `${string}Ms` ? Int64 : T[K] };

export interface WireTelemetry {
  numbers: Record<string, number>;
  flags: Record<string, boolean>;
  texts: Record<string, string>;
  lists: Record<string, { values: number[] }>;
  alarms: { key: string; level?: number | null; details?: Record<string, string> }[];
  alarmsReported: boolean;
}

export interface WireEnvelope extends WireFields<Omit<EnvelopeHeader, "source" | "claimedTimeMs">> {
  schemaVersion: number;
  source: number;
  claimedTimeMs?: Int64 | null;
  raw?: WireFields<RawFrame> | null;
  telemetry?: WireTelemetry | null;
  session?: WireFields<SessionChange> | null;
  retraction?: WireFields<Retraction> | null;
}

interface MessageCodec<T> {
  /** The fields of one message may be written by several calls. */
  encode(message: Partial<T>, writer?: protobuf.Writer): protobuf.Writer;
  decode(input: Uint8Array | protobuf.Reader): T;
}

export const messageCodecs = (vehicle as unknown as {
  v1: {
    Envelope: MessageCodec<WireEnvelope>;
    TelemetrySnapshot: MessageCodec<WireTelemetry>;
    DeadLetter: MessageCodec<WireFields<DeadLetter> & { schemaVersion: number }>;
  };
}).v1;
