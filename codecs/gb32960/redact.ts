import { messageById } from "./codec.gen.ts";
import { decodeFrame, type FrameOptions } from "./frame.ts";
import { allocateFrameWithHeader, COMMAND_OFFSET, finalizeFrame, HEADER_BYTES } from "./wire.ts";

/**
 * Returns `wire` itself if it contains no secret, and otherwise a copy with the secrets zeroed and a new checksum.
 * If the secrets cannot be located in the body, the copy contains only the header.
 */
export function redact(wire: Uint8Array, options?: FrameOptions): Uint8Array {
  if (wire.length <= HEADER_BYTES + 1 || !messageById(wire[COMMAND_OFFSET])?.hasSecrets) return wire;
  const decoded = decodeFrame(wire, options);
  const isUnreadEcho = decoded.ok && decoded.frame.name === "reply" && decoded.warnings.length > 0;
  if (!decoded.ok || decoded.header.encrypted || isUnreadEcho) return finalizeFrame(allocateFrameWithHeader(wire, 0));
  if (decoded.secrets.length === 0) return wire;
  // slice() would return a view if `wire` is a Buffer, and the caller still needs the original password.
  const copy = new Uint8Array(wire);
  for (const { start, end } of decoded.secrets) copy.fill(0, start, end);
  return finalizeFrame(copy);
}
