/** Decodes one frame to its header and message. */
import type { DecodeDiagnostic } from "../../contracts/report.ts";
import { formatHexId } from "../runtime/hex.ts";
import { joinPath } from "../runtime/reader.ts";
import type { DecodeIssue } from "../runtime/types.ts";
import { type Bodies, type DecodedMessage, decodeMessage, type Edition, messages, type Profile } from "./codec.gen.ts";
import {
  detectBodyEdition,
  detectHeaderForm,
  getHeaderBytes,
  type HeaderForm,
  LONG_HEADER_OPTIONS,
  PROPERTIES_OFFSET,
  readDeclaredBodyBytes,
  readDeclaredHeaderForm,
  SHORT_HEADER_OPTIONS,
} from "./editions.ts";
import { createWireOffsetMapper, FRAME_DELIMITER, FRAME_MIN_BYTES, UnescapeBuffer } from "./escaping.ts";

export type FrameHeader = Bodies["header"];
export type DecodedBody = Extract<DecodedMessage, { ok: true }>;

export interface FrameOptions {
  profile?: Profile;
  /** True if the frame came from a reassembler, so its body may exceed the 1,023 bytes of the length field. */
  joined?: boolean;
}

interface FrameWithHeader {
  header: FrameHeader;
  edition: Edition;
}

export interface MessageFrame extends FrameWithHeader {
  ok: true;
  kind: "message";
  message: DecodedBody;
  warnings: readonly DecodeDiagnostic[];
}

/** A frame whose body is kept as raw bytes: a fragment (分包), an id with no layout, or an encrypted body. */
export interface OpaqueFrame extends FrameWithHeader {
  ok: true;
  kind: "fragment" | "unknown" | "encrypted";
  body: Uint8Array;
  warnings: readonly DecodeDiagnostic[];
}

/** A frame with a valid checksum and header, whose body does not match its layout. */
export interface MalformedFrame extends FrameWithHeader {
  ok: false;
  kind: "malformed";
  error: DecodeDiagnostic;
  body: Uint8Array;
}

/** A frame with invalid framing. None of its fields can be trusted, including the phone number. */
export interface InvalidFrame {
  ok: false;
  kind: "broken";
  error: DecodeDiagnostic;
  header: undefined;
}

/** The offsets of errors and warnings count from the start of the wire frame, including escape sequences. */
export type DecodedFrame = MessageFrame | OpaqueFrame | MalformedFrame | InvalidFrame;

const defaultBuffer = new UnescapeBuffer();

const NO_WARNINGS: readonly DecodeDiagnostic[] = Object.freeze([]);

/** Never throws for any input. The result contains no view of `wire`. */
export function decodeFrame(wire: Uint8Array, options?: FrameOptions): DecodedFrame {
  return decodeFrameWithBuffer(defaultBuffer, wire, options);
}

/**
 * Like `decodeFrame`, for callers that also need the unescaped bytes. They are left in the caller's buffer `unescaped`,
 * to which the offsets in the message's `spans`, `secrets` and `end` refer.
 */
export function decodeFrameWithBuffer(
  unescaped: UnescapeBuffer,
  wire: Uint8Array,
  options?: FrameOptions,
): DecodedFrame {
  const closingOffset = unescaped.load(wire);
  if (wire[0] !== FRAME_DELIMITER || closingOffset !== wire.length - 1 || unescaped.end < FRAME_MIN_BYTES - 1) {
    return createInvalidFrame(createDelimiterFault(wire, closingOffset));
  }
  const { bytes } = unescaped;
  const end = unescaped.end - 1;
  const form = detectHeaderForm(bytes, end, options?.joined === true);
  if (form === undefined) return createInvalidFrame(createLengthFault(wire, bytes, end));

  let warnings = NO_WARNINGS;
  if (unescaped.xor !== 0) {
    const fault = createChecksumFault(wire, bytes[end], bytes[end] ^ unescaped.xor, end);
    if (!options?.profile?.lenientChecksum) return createInvalidFrame(fault);
    warnings = [fault];
  }
  if (form !== readDeclaredHeaderForm(bytes)) {
    const message = "the version flag is set, but only the short header fits the length; read as 2013";
    warnings = [
      ...warnings,
      createFaultAtOffset(wire, "false_version_flag", "header.properties", PROPERTIES_OFFSET, message),
    ];
  }
  const header = decodeHeader(unescaped, form);
  if (!header.ok) return createInvalidFrame(toWireFaults(unescaped, wire, "header", [header.error])[0]);
  return decodeBody(unescaped, wire, header.value, form, header.end, warnings, options?.profile);
}

/** Reads the phone number from the header without validating the checksum or decoding the body. */
export function peekPhone(wire: Uint8Array): string | undefined {
  defaultBuffer.load(wire);
  const form = detectHeaderForm(defaultBuffer.bytes, defaultBuffer.end - 1, false);
  const header = form && decodeHeader(defaultBuffer, form);
  return header?.ok ? header.value.phone : undefined;
}

function decodeHeader(unescaped: UnescapeBuffer, form: HeaderForm): ReturnType<typeof messages.header.decode> {
  return messages.header.decode(
    unescaped.bytes,
    1,
    unescaped.end - 1,
    form === "2019" ? LONG_HEADER_OPTIONS : SHORT_HEADER_OPTIONS,
  );
}

const isObdMessage = (messageId: number): boolean =>
  messageId === messages.obdLocationBatch.id || messageId === messages.obdTimeRequest.id ||
  messageId === messages.obdTimeReply.id;

function decodeBody(
  unescaped: UnescapeBuffer,
  wire: Uint8Array,
  header: FrameHeader,
  form: HeaderForm,
  start: number,
  warnings: readonly DecodeDiagnostic[],
  profile: Profile | undefined,
): DecodedFrame {
  const { bytes } = unescaped;
  const end = unescaped.end - 1;
  const { messageId, packetTotal = 1, packetNumber = 1 } = header;
  if (packetNumber === 0 || packetNumber > packetTotal) {
    const message = `fragment ${packetNumber} of ${packetTotal}: numbers run from 1 to the total`;
    return createInvalidFrame(createFaultAtOffset(wire, "bad_fragment", "header.packetNumber", start - 2, message));
  }
  if (packetTotal > 1 || header.properties.encryption !== 0) {
    const kind = packetTotal > 1 ? "fragment" : "encrypted";
    return { ok: true, kind, header, edition: form, body: bytes.slice(start, end), warnings };
  }

  const edition = detectBodyEdition(form, messageId, bytes, start, end);
  if (isObdMessage(messageId) && !profile?.obdMessages) {
    return { ok: true, kind: "unknown", header, edition, body: bytes.slice(start, end), warnings };
  }
  const message = decodeMessage(messageId, bytes, start, end, { edition, profile });
  if (message.ok) {
    if (message.warnings.length > 0) warnings = toWireFaults(unescaped, wire, "body", message.warnings, warnings);
    if (message.name === "locationBatch" && message.value.count !== message.value.reports.length) {
      const text = `the count is ${message.value.count}, but ${message.value.reports.length} reports could be read`;
      warnings = [...warnings, createFaultAtOffset(wire, "wrong_count", "body.count", start, text)];
    }
    return { ok: true, kind: "message", header, edition, message, warnings };
  }
  const body = bytes.slice(start, end);
  if (message.error.code === "unknown_message") return { ok: true, kind: "unknown", header, edition, body, warnings };
  return {
    ok: false,
    kind: "malformed",
    error: toWireFaults(unescaped, wire, "body", [message.error])[0],
    header,
    edition,
    body,
  };
}

const createInvalidFrame = (error: DecodeDiagnostic): InvalidFrame => ({
  ok: false,
  kind: "broken",
  error,
  header: undefined,
});

function createDelimiterFault(wire: Uint8Array, closingOffset: number): DecodeDiagnostic {
  const createFault = (code: string, offset: number, message: string) => ({ code, path: "", offset, message });
  if (wire[0] !== FRAME_DELIMITER) return createFault("bad_frame", 0, "a frame starts with 7E");
  if (closingOffset >= wire.length) {
    return createFault("truncated", wire.length, "the frame ends before its closing 7E");
  }
  if (closingOffset < wire.length - 1) {
    return createFault("bad_frame", closingOffset, "a 7E inside the frame is not escaped");
  }
  return createFault("truncated", closingOffset, `a frame has at least ${FRAME_MIN_BYTES} bytes`);
}

function createLengthFault(wire: Uint8Array, bytes: Uint8Array, end: number): DecodeDiagnostic {
  const bodyBytes = end - 1 - getHeaderBytes(bytes, readDeclaredHeaderForm(bytes));
  const message = bodyBytes < 0
    ? "the frame ends inside its header"
    : `the header declares ${readDeclaredBodyBytes(bytes)} body bytes, but the frame holds ${bodyBytes}`;
  return createFaultAtOffset(wire, "bad_length", "header.properties.bodyLength", PROPERTIES_OFFSET, message);
}

function createChecksumFault(wire: Uint8Array, received: number, computed: number, offset: number): DecodeDiagnostic {
  const message = `the checksum is ${formatHexId(received)}, but the bytes give ${formatHexId(computed)}`;
  return createFaultAtOffset(wire, "bad_checksum", "checksum", offset, message);
}

function createFaultAtOffset(
  wire: Uint8Array,
  code: string,
  path: string,
  offset: number,
  message: string,
): DecodeDiagnostic {
  // Most errors are in the first bytes of a frame, so only the prefix that can contain `offset` is mapped.
  return { code, path, offset: createWireOffsetMapper(wire.subarray(0, 2 * offset + 1))(offset), message };
}

/** Returns `previousFaults` followed by `issues`, whose paths are prefixed with `part` and offsets mapped to `wire`. */
function toWireFaults(
  unescaped: UnescapeBuffer,
  wire: Uint8Array,
  part: string,
  issues: readonly DecodeIssue[],
  previousFaults = NO_WARNINGS,
): DecodeDiagnostic[] {
  const toWireOffset = unescaped.end === wire.length - 1 ? undefined : createWireOffsetMapper(wire);
  const faults = previousFaults.length === 0 ? [] : previousFaults.slice();
  for (const { code, path, offset, message } of issues) {
    faults.push({ code, path: joinPath(part, path), offset: toWireOffset ? toWireOffset(offset) : offset, message });
  }
  return faults;
}
