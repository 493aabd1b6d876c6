/** JT/T 808 in its 2011, 2013 and 2019 editions, with JT/T 1078 signalling and T/JSATL 12. See docs/jt808.md. */
export * from "./codec.gen.ts";
export { type CommandMatch, expectedAnswer, matchAnswer, type SentCommand } from "./commands.ts";
export { type EncodedFragments, encodeFragments, encodeFrame, type EncodeOptions } from "./encode.ts";
export { FRAME_MAX_BYTES } from "./escaping.ts";
export { explainFrame, type FrameExplanation } from "./explain.ts";
export {
  type DecodedBody,
  type DecodedFrame,
  decodeFrame,
  type FrameHeader,
  type FrameOptions,
  type InvalidFrame,
  type MalformedFrame,
  type MessageFrame,
  type OpaqueFrame,
  peekPhone,
} from "./frame.ts";
export { createFramer, type DiscardReason, type Framer } from "./framer.ts";
export { type AlarmFamily, findAlarmsWithAttachments, formatMarkId, type MarkedAlarm } from "./alarm_marks.ts";
export { type ParsedFrame, read } from "./read.ts";
export { createReassembler, type EvictReason, type Reassembler, type ReassemblerOptions } from "./reassembler.ts";
export { redact } from "./redact.ts";
export {
  frameTo,
  generalReply,
  type GeneralReplyResult,
  joinedReply,
  registerReply,
  type RegistrationResult,
  standardReply,
} from "./replies.ts";
export { createSentFragments, type SentFragments, type SentFragmentsOptions } from "./sent_fragments.ts";
