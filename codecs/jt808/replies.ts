/** Builds the platform's replies (应答) with the sender's header form, version byte and phone. No I/O and no clock. */
import { formatTime } from "../runtime/time.ts";
import type { EncodeError } from "../runtime/types.ts";
import { type Bodies, messages, type Profile } from "./codec.gen.ts";
import { isCommandResponse } from "./commands.ts";
import { LONG_HEADER_BYTES, LONG_HEADER_OPTIONS, SHORT_HEADER_OPTIONS } from "./editions.ts";
import { encodeFrame } from "./encode.ts";
import { wrapFrame } from "./escaping.ts";
import type { DecodedFrame, FrameHeader } from "./frame.ts";

export type GeneralReplyResult = Extract<Bodies["platformReply"]["result"], string>;

const TERMINAL_REPLY = 0x0001;
const LOCATION_REPORT = 0x0200;
const PLATFORM_REPLY = 0x8001;
const TERMINAL_KEY = 0x0a00;
const GENERAL_REPLY_BODY_BYTES = 5;

const contentBuffer = new Uint8Array(LONG_HEADER_BYTES + GENERAL_REPLY_BODY_BYTES);

/** Builds a 0x8001 (通用应答) for `requestHeader`. Nearly every frame gets one, so it calls the encoders directly. */
export function generalReply(requestHeader: FrameHeader, result: GeneralReplyResult, serial: number): Uint8Array {
  const { protocolVersion, phone } = requestHeader;
  const versioned = protocolVersion !== undefined;
  const options = versioned ? LONG_HEADER_OPTIONS : SHORT_HEADER_OPTIONS;
  const properties = { bodyLength: GENERAL_REPLY_BODY_BYTES, encryption: 0, split: false, versioned };
  const header = { messageId: PLATFORM_REPLY, properties, protocolVersion, phone, serial };
  const body = { replySerial: requestHeader.serial, messageId: requestHeader.messageId, result };
  const start = messages.header.encodeInto(contentBuffer, 0, header, options);
  const end = typeof start === "number"
    ? messages.platformReply.encodeInto(contentBuffer, start, body, options)
    : start;
  if (typeof end !== "number") throw createEncodeError("platformReply", end);
  return wrapFrame(contentBuffer, 0, end);
}

const createEncodeError = (name: string, { path, message }: EncodeError) =>
  new RangeError(`Cannot encode ${name}: ${path} ${message}`);

/** Builds an unfragmented downlink for the sender of `requestHeader`. Throws if `body` is invalid, which is a bug. */
export function frameTo<Name extends keyof Bodies>(
  requestHeader: FrameHeader,
  name: Name,
  body: Bodies[Name],
  serial: number,
) {
  const encoded = encodeFrame({
    header: { protocolVersion: requestHeader.protocolVersion, phone: requestHeader.phone, serial },
    name,
    body,
  });
  if (!encoded.ok) throw createEncodeError(name, encoded.error);
  return encoded.bytes;
}

export type RegistrationResult =
  | { result: "success"; authCode: string }
  | { result: Exclude<Bodies["registerReply"]["result"], "success">; authCode?: undefined };

export function registerReply(
  requestHeader: FrameHeader,
  { result, authCode }: RegistrationResult,
  serial: number,
): Uint8Array {
  if (authCode === "") throw new RangeError("authCode must not be empty: some terminals fail on an empty auth code");
  return frameTo(requestHeader, "registerReply", { replySerial: requestHeader.serial, result, authCode }, serial);
}

/**
 * Builds the reply to a frame from an admitted terminal, or returns undefined if none is required. The gateway replies
 * to registration (注册), authentication (鉴权) and resend requests itself, because they depend on the link's state.
 */
export function standardReply(
  frame: DecodedFrame,
  serial: number,
  nowMs: number,
  profile?: Profile,
): Uint8Array | undefined {
  if (frame.kind === "broken") return undefined;
  const { header } = frame;
  const { messageId } = header;
  if (frame.kind === "message" && messageId === LOCATION_REPORT) return generalReply(header, "success", serial);
  // Replying to a reply, even a malformed one, could cause an infinite loop.
  if (messageId === TERMINAL_REPLY || messageId === PLATFORM_REPLY) return undefined;
  if (frame.kind === "fragment") return generalReply(header, "success", serial);
  if (frame.kind === "malformed") return generalReply(header, "malformed", serial);
  // The platform has no RSA key to return, and does not accept downlink messages.
  if (frame.kind !== "message" || messageId === TERMINAL_KEY || messages[frame.message.name].direction === "down") {
    return generalReply(header, "unsupported", serial);
  }
  if (frame.message.name === "timeRequest") {
    return frameTo(header, "timeReply", { time: formatTime(nowMs, "+00:00") }, serial);
  }
  if (frame.message.name === "obdTimeRequest") {
    const { year, month, day, hour, minute, second } = Temporal.Instant.fromEpochMilliseconds(nowMs).toZonedDateTimeISO(
      "UTC",
    );
    return frameTo(header, "obdTimeReply", { year, month, day, hour, minute, second, result: "success" }, serial);
  }
  if (isCommandResponse(messageId) && !profile?.answerCommandReplies) return undefined;
  return joinedReply(frame, serial) ?? generalReply(header, "success", serial);
}

/** Builds the 0x8800 that follows the last fragment's 0x8001. Sending it earlier stalls the upload. */
export function joinedReply(frame: DecodedFrame, serial: number): Uint8Array | undefined {
  if (frame.kind !== "message" || frame.message.name !== "mediaData") return undefined;
  return frameTo(frame.header, "mediaReply", { mediaId: frame.message.value.mediaId }, serial);
}
