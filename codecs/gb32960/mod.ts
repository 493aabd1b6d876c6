/** GB/T 32960.3, editions 2016 and 2025. docs/gb32960.md is the manual. */
export {
  type Bodies,
  type Edition,
  messageById,
  messages,
  type Profile,
  profileByName,
  profiles,
} from "./codec.gen.ts";
export { encodeFrame } from "./encode.ts";
export { explainFrame, type FrameExplanation } from "./explain.ts";
export { type DecodedFrame, decodeFrame, type FrameOptions, type ParsedFrame } from "./frame.ts";
export { createFramer, type DiscardReason, type Framer } from "./framer.ts";
export { formatMessageId, type FrameHeader, readHeader } from "./header.ts";
export { read } from "./read.ts";
export { redact } from "./redact.ts";
export { refusalTo, type RejectionReason, replyTo } from "./replies.ts";
export { Command } from "./wire.ts";
