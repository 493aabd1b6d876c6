/** Decodes pasted hex, for the `decode` command and the console's frame inspector. */
import type { DecodeDiagnostic, DecodeResult, TelemetryValues } from "../contracts/report.ts";
import { parsePastedHex } from "./pasted_hex.ts";
import type { ProtocolDialect } from "./protocols.ts";
import { formatTime } from "./runtime/mod.ts";

export interface FrameInspection {
  /** A frame, or the bytes between two frames. Empty if the input was not valid hex. */
  wire: Uint8Array;
  result: DecodeResult;
  /** The reassembled message, set on the fragment that completes it. */
  joined?: { wire: Uint8Array; result: DecodeResult };
}

/** Returns a function that inspects one line per call, and buffers fragments across calls. */
export function createInspector(dialect: ProtocolDialect): (line: string) => FrameInspection[] {
  const joinFragment = dialect.createJoiner?.();

  function inspectFrame(wire: Uint8Array, result: DecodeResult): FrameInspection {
    const isFragment = result.ok && result.warnings.at(-1)?.code === "fragment";
    const joinedWire = isFragment ? joinFragment?.(wire) : undefined;
    return { wire, result, joined: joinedWire && { wire: joinedWire, result: dialect.read(joinedWire, true) } };
  }

  return (line) => {
    const hex = parsePastedHex(line);
    if (!hex.ok) return [{ wire: new Uint8Array(0), result: hex }];
    if (hex.bytes.length === 0) return [];
    const result = dialect.read(hex.bytes);
    if (result.ok) return [inspectFrame(hex.bytes, result)];
    return splitIntoFramesAndGaps(hex.bytes, dialect).map((segment) => inspectFrame(segment, dialect.read(segment)));
  };
}

/** Splits `bytes` into frames and the gaps between them. Decoding a gap reports why it is not a frame. */
function splitIntoFramesAndGaps(bytes: Uint8Array, dialect: ProtocolDialect): Uint8Array[] {
  const segments: Uint8Array[] = [];
  let processedEnd = 0;
  const addGap = (end: number) => {
    const gap = bytes.subarray(processedEnd, end);
    if (gap.some((byte) => byte !== dialect.fillerByte)) segments.push(gap);
  };
  dialect.findFrames(bytes, (wire) => {
    // A frame may start with the closing delimiter of the previous frame.
    let start = Math.max(processedEnd - 1, 0);
    while (start < bytes.length && !wire.every((byte, i) => byte === bytes[start + i])) start++;
    addGap(start);
    segments.push(wire);
    processedEnd = start + wire.length;
  });
  if (segments.length === 0) return [bytes];
  addGap(bytes.length);
  return segments;
}

/** One output line of `decode`. `event_time` is null if the device's time is not a valid date. */
export type DecodeLine =
  | {
    ok: true;
    edition: string;
    message_id: string;
    device: string;
    parsed: object;
    telemetry: { event_time: string | null; fields: TelemetryValues }[];
    warnings: DecodeDiagnostic[];
  }
  | { ok: false; error: DecodeDiagnostic };

/** A completing fragment's line has the reassembled message in `parsed.joined`, with its telemetry and warnings. */
export function toDecodeLine({ result, joined }: FrameInspection, zone: string): DecodeLine {
  const messageResult = joined?.result ?? result;
  if (!result.ok) return { ok: false, error: result.error };
  if (!messageResult.ok) return { ok: false, error: messageResult.error };
  return {
    ok: true,
    edition: messageResult.edition,
    message_id: messageResult.messageId,
    device: messageResult.device,
    parsed: joined ? { ...result.parsed, joined: messageResult.parsed } : result.parsed,
    telemetry: messageResult.reports.map(({ deviceTimeMs, fields }) => ({
      event_time: deviceTimeMs === undefined ? null : formatTime(deviceTimeMs, zone),
      fields,
    })),
    warnings: messageResult.warnings,
  };
}
