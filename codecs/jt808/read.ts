/** Decodes a frame to the `DecodeResult` that all sources share. */
import type { DecodeDiagnostic, DecodeResult } from "../../contracts/report.ts";
import { formatHexId } from "../runtime/hex.ts";
import { type Edition, messages } from "./codec.gen.ts";
import { getHeaderBytes } from "./editions.ts";
import { FRAME_DELIMITER, FRAME_MIN_BYTES, peekMessageId, UnescapeBuffer } from "./escaping.ts";
import { extractReports } from "./events.ts";
import {
  type DecodedBody,
  decodeFrameWithBuffer,
  type FrameHeader,
  type FrameOptions,
  type OpaqueFrame,
} from "./frame.ts";

/** The JSON form of a frame. `encodeFrame` encodes it to the same bytes. */
export type ParsedFrame =
  | { edition: Edition; header: FrameHeader; name: DecodedBody["name"]; body: DecodedBody["value"] }
  | { edition: Edition; header: FrameHeader; bodyHex: string };

const unescaped = new UnescapeBuffer();

const formattedMessageIds = new Map(Object.values(messages).map(({ id = 0 }) => [id, formatHexId(id, 2)]));
const formatMessageId = (id: number): string => formattedMessageIds.get(id) ?? formatHexId(id, 2);

/** Never throws for any input. A body that is kept as raw bytes is not an error: a warning states the reason. */
export function read(wire: Uint8Array, options?: FrameOptions): DecodeResult {
  const frame = decodeFrameWithBuffer(unescaped, wire, options);
  if (frame.kind === "broken") {
    // The message id is unverified, but operators search for an invalid frame by it.
    const hasHeader = wire[0] === FRAME_DELIMITER && wire.length >= FRAME_MIN_BYTES;
    return { ok: false, error: frame.error, messageId: hasHeader ? formatHexId(peekMessageId(wire), 2) : undefined };
  }
  const { edition, header } = frame;
  const device = header.phone;
  if (frame.kind === "message") {
    const { message } = frame;
    const { bytes } = unescaped;
    const parsed: ParsedFrame = { edition, header, name: message.name, body: message.value };
    const reports = extractReports(frame, bytes, 1 + getHeaderBytes(bytes, edition === "2019" ? edition : "2013"));
    const warnings = frame.warnings.length === 0 ? [] : frame.warnings.slice();
    return { ok: true, edition, messageId: formatMessageId(header.messageId), device, parsed, reports, warnings };
  }
  const messageId = formatHexId(header.messageId, 2);
  const parsed: ParsedFrame = { edition, header, bodyHex: frame.body.toHex() };
  if (!frame.ok) return { ok: false, error: frame.error, edition, messageId, device, parsed };
  return {
    ok: true,
    edition,
    messageId,
    device,
    parsed,
    reports: [],
    warnings: [...frame.warnings, createOpaqueBodyWarning(frame)],
  };
}

function createOpaqueBodyWarning({ kind, header }: OpaqueFrame): DecodeDiagnostic {
  const createFault = (code: string, path: string, offset: number, reason: string) => {
    return { code, path: `header.${path}`, offset, message: `${reason}; the body is kept as bytes` };
  };
  if (kind === "unknown") {
    return createFault("unknown_message", "messageId", 1, `no layout for ${formatHexId(header.messageId, 2)}`);
  }
  if (kind === "encrypted") return createFault("encrypted", "properties.encryption", 3, "the message is encrypted");
  return createFault("fragment", "properties.split", 3, `fragment ${header.packetNumber} of ${header.packetTotal}`);
}
