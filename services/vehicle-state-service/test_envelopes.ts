import type { Alarm, Envelope, SessionChange, TelemetryValues } from "../../contracts/mod.ts";
import { createEnvelope } from "../../tests/support/consumer_app.ts";

export const VIN = "LTEST000000000001";

/** Returns the Unix time in ms at `seconds` after 2026-03-01 08:00 in Asia/Shanghai. */
export const toTimeMs = (seconds: number): number => Date.parse("2026-03-01T08:00+08:00") + seconds * 1000;

type Overrides = Partial<Envelope>;

export function createTelemetry(
  seconds: number,
  fields: TelemetryValues,
  overrides: Overrides = {},
  alarms?: Alarm[],
): Envelope {
  return createEnvelope(toTimeMs(seconds), { fields, alarms }, overrides);
}

export function createRawFrame(
  timeMs: number,
  messageId: string,
  overrides: Overrides = {},
  downlink = false,
): Envelope {
  const defaults = { peer: "", payloadJson: '{"parsed":{}}', redacted: false, caller: "", errorCode: "" };
  return createEnvelope(
    timeMs,
    { kind: "raw", data: Uint8Array.of(0x7e, 2), messageId, downlink, ...defaults },
    overrides,
  );
}

export function createSessionChange(
  timeMs: number,
  change: SessionChange["change"],
  node: string,
  overrides: Overrides = {},
) {
  return createEnvelope(timeMs, { kind: "session", change, node, reason: "", authCodeHash: "secret" }, overrides);
}

export function createRetraction(fromSeconds: number, toSeconds: number, overrides: Overrides = {}): Envelope {
  const range = { fromIngestTimeMs: toTimeMs(fromSeconds), toIngestTimeMs: toTimeMs(toSeconds) };
  return createEnvelope(toTimeMs(fromSeconds), { kind: "retraction", ...range }, overrides);
}
