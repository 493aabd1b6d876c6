/** Zeroes passwords, auth codes (鉴权码), keys and national ids before a frame is stored or displayed. */
import { messageById } from "./codec.gen.ts";
import { BODY_MAX_BYTES, detectHeaderForm, getHeaderBytes, PROPERTIES_OFFSET, SHORT_HEADER_BYTES } from "./editions.ts";
import { FRAME_DELIMITER, peekMessageId, UnescapeBuffer, wrapFrame } from "./escaping.ts";
import { decodeFrameWithBuffer, type FrameOptions } from "./frame.ts";

const unescaped = new UnescapeBuffer();

/**
 * Returns `wire` itself if it contains no secret. Otherwise returns a new frame with a new checksum, in which the
 * secret fields are zeroed. If the secrets cannot be located, the new frame contains only the header.
 */
export function redact(wire: Uint8Array, options?: FrameOptions): Uint8Array {
  if (!messageById(peekMessageId(wire))?.hasSecrets) return wire;
  const frame = decodeFrameWithBuffer(unescaped, wire, options);
  const { bytes } = unescaped;
  const end = unescaped.end - 1;
  if (frame.kind === "message") {
    const secrets = frame.message.secrets.filter((secret) => secret.end > secret.start);
    for (const secret of secrets) bytes.fill(0, secret.start, secret.end);
    return secrets.length === 0 ? wire : wrapFrame(bytes, 1, end);
  }

  // If the length matches no header form, the flags may be corrupt too, and the secret may follow the shortest header.
  const form = detectHeaderForm(bytes, end, options?.joined === true);
  const headerEnd = 1 + (form ? getHeaderBytes(bytes, form) : SHORT_HEADER_BYTES);
  const isComplete = wire.indexOf(FRAME_DELIMITER, 1) === wire.length - 1;
  if (headerEnd >= end && isComplete) return wire;
  // An undecodable frame keeps its declared length, so that it cannot be mistaken for a valid frame with no body.
  if (frame.ok) {
    bytes[PROPERTIES_OFFSET] &= ~(BODY_MAX_BYTES >> 8);
    bytes[PROPERTIES_OFFSET + 1] = 0;
  }
  return wrapFrame(bytes, 1, Math.min(headerEnd, unescaped.end));
}
