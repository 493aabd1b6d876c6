import type { DecodeResult, TelemetryReport } from "../../contracts/report.ts";
import { timeMs } from "../runtime/mod.ts";
import { toTelemetry } from "./events.ts";
import { type DecodedFrame, decodeFrame, type FrameOptions } from "./frame.ts";
import { formatMessageId } from "./header.ts";
import { HEADER_BYTES } from "./wire.ts";

/** Decodes a frame and extracts its telemetry report. Never throws. The report's `identity` is a view of `wire`. */
export function read(wire: Uint8Array, options: FrameOptions = {}): DecodeResult {
  const decoded = decodeFrame(wire, options);
  if (!decoded.ok) {
    const { error, header } = decoded;
    if (!header) return { ok: false, error };
    return {
      ok: false,
      error,
      edition: header.edition,
      messageId: formatMessageId(header.command),
      device: header.vin,
    };
  }
  const { header, frame, warnings } = decoded;
  return {
    ok: true,
    edition: header.edition,
    messageId: formatMessageId(header.command),
    device: header.vin,
    parsed: frame,
    reports: extractReports(wire, decoded, options),
    warnings: header.encrypted ? [ENCRYPTED_WARNING] : warnings,
  };
}

const ENCRYPTED_WARNING = {
  code: "encrypted",
  path: "body",
  offset: HEADER_BYTES,
  message: "the body is encrypted; kept as bytes",
};

function extractReports(
  wire: Uint8Array,
  decoded: DecodedFrame & { ok: true },
  { profile }: FrameOptions,
): TelemetryReport[] {
  const { header, frame } = decoded;
  if (!header.isRequest || (frame.name !== "realtime" && frame.name !== "reissue")) return [];
  const { time, units } = frame.body;
  const { fields, alarms } = toTelemetry(units, frame.edition, profile);
  // SM2 and ECC signatures are randomised, so a re-signed reissue (补发) differs from the original only in its signature.
  const signedBytes = units.at(-1)?.name === "signature" ? frame.signedLength : undefined;
  const identity = wire.subarray(HEADER_BYTES, HEADER_BYTES + (signedBytes ?? header.bodyLength));
  return [{ deviceTimeMs: timeMs(time), fields, alarms, backfill: frame.name === "reissue", identity }];
}
