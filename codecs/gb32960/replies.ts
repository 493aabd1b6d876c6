/** Builds a platform's replies (应答). A reply has its request's start bytes, command and VIN, and is not encrypted. */
import { formatTime } from "../runtime/mod.ts";
import { messages, type Profile, profiles } from "./codec.gen.ts";
import { getRequestLayoutName } from "./frame.ts";
import * as W from "./wire.ts";

const { Command } = W;

const SUCCESS_FLAG = 0x01;
const REJECTION_FLAGS = {
  error: 0x02,
  duplicateVin: 0x03,
  unknownVin: 0x04,
  badSignature: 0x05,
  malformed: 0x06,
  decryptionFailed: 0x07,
};

export type RejectionReason = keyof typeof REJECTION_FLAGS;

/** Builds the reply to an accepted frame from the framer. Returns undefined if the frame requires no reply. */
export function replyTo(wire: Uint8Array, nowMs: number, profile: Profile = profiles.standard): Uint8Array | undefined {
  if (!requiresReply(wire)) return undefined;
  switch (wire[W.COMMAND_OFFSET]) {
    case Command.realtime:
    case Command.reissue:
      // A success reply would let the terminal delete a report that the platform cannot read.
      if (W.isEncrypted(wire)) return refusalTo(wire, nowMs, "decryptionFailed", profile);
      return profile.acknowledgeReports ? buildReply(wire, SUCCESS_FLAG, nowMs, profile) : undefined;
    case Command.activation:
      return buildActivationResult(wire, "success", "success");
    case Command.keyExchange:
      // Keys are neither used nor stored, so accepting one would make all later reports permanently undecodable.
      return buildReply(wire, REJECTION_FLAGS.error, nowMs, profile);
    default:
      return buildReply(wire, SUCCESS_FLAG, nowMs, profile);
  }
}

/** Builds the reply to a rejected frame, or undefined if it requires none. 2016 has only "error" and "duplicateVin". */
export function refusalTo(
  wire: Uint8Array,
  nowMs: number,
  reason: RejectionReason,
  profile: Profile = profiles.standard,
): Uint8Array | undefined {
  if (!requiresReply(wire)) return undefined;
  if (reason === "duplicateVin" && wire[W.COMMAND_OFFSET] === Command.activation) {
    return buildActivationResult(wire, "failure", reason);
  }
  const isDefinedInEdition = W.getEdition(wire) === "2025" || reason === "duplicateVin";
  return buildReply(wire, REJECTION_FLAGS[isDefinedInEdition ? reason : "error"], nowMs, profile);
}

/** True for an uplink request. Replies, downlinks, and reserved or custom commands get no reply. */
function requiresReply(wire: Uint8Array): boolean {
  if (wire[W.FLAG_OFFSET] !== W.REQUEST_FLAG) return false;
  const name = getRequestLayoutName(wire[W.COMMAND_OFFSET], W.getEdition(wire));
  return name !== undefined && name !== "custom" && messages[name].direction !== "down";
}

function buildReply(wire: Uint8Array, flag: number, nowMs: number, profile: Profile): Uint8Array {
  const command = wire[W.COMMAND_OFFSET];
  if (command === Command.heartbeat || command === Command.keyExchange) {
    return W.finalizeFrame(allocateReply(wire, flag, 0));
  }
  const requestBytes = wire.length - W.HEADER_BYTES - 1;
  const hasTime = command !== Command.timeSync && requestBytes >= W.TIME_BYTES && !W.isEncrypted(wire);
  // The echo of a platform login would contain its password.
  const isEcho = hasTime && profile.replyStyle === "echo" && command !== Command.platformLogin;
  const frame = allocateReply(wire, flag, isEcho ? requestBytes : W.TIME_BYTES);
  if (hasTime) { for (let offset = W.HEADER_BYTES; offset < frame.length - 1; offset++) frame[offset] = wire[offset]; }
  if (isEcho || !hasTime) {
    const body = { time: formatTime(nowMs, profile.zone) };
    messages.reply.encodeInto(frame, W.HEADER_BYTES, body, { edition: W.getEdition(wire), profile });
  }
  return W.finalizeFrame(frame);
}

/** The activation result (激活应答) is a separate command, sent with the request flag. */
function buildActivationResult(wire: Uint8Array, status: "success" | "failure", info: "success" | "duplicateVin") {
  const frame = allocateReply(wire, W.REQUEST_FLAG, 2);
  frame[W.COMMAND_OFFSET] = Command.activationResult;
  messages.activationResult.encodeInto(frame, W.HEADER_BYTES, { status, info }, { edition: "2025" });
  return W.finalizeFrame(frame);
}

function allocateReply(wire: Uint8Array, flag: number, bodyBytes: number): Uint8Array {
  const frame = W.allocateFrameWithHeader(wire, bodyBytes);
  frame[W.FLAG_OFFSET] = flag;
  frame[W.ENCRYPTION_OFFSET] = W.ENCRYPTION_NONE;
  return frame;
}
