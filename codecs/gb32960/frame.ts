/** Decodes one complete frame. */
import type { DecodeDiagnostic } from "../../contracts/report.ts";
import type { ByteRange, DecodeFailure, DecodeSuccess } from "../runtime/mod.ts";
import { type Bodies, type Edition, messageById, messages, type Options, type Profile } from "./codec.gen.ts";
import { decodeHeaderFields, formatMessageId, type FrameHeader, readHeader } from "./header.ts";
import * as W from "./wire.ts";

export interface FrameOptions {
  profile?: Profile;
}

export type BodyLayoutName = Exclude<keyof Bodies, "header">;
type DecodedBody = { [Name in BodyLayoutName]: DecodeSuccess<Name, Bodies[Name]> }[BodyLayoutName] | DecodeFailure;

/** A frame as plain JSON data. Checking `name` narrows `body`. */
export type ParsedFrame =
  & Omit<Bodies["header"], "bodyLength">
  & { [Name in BodyLayoutName]: { name: Name; body: Bodies[Name] } }[BodyLayoutName]
  & {
    edition: Edition;
    /** The number of leading body bytes that the signature covers. */
    signedLength?: number;
  };

export type DecodedFrame =
  | { ok: true; header: FrameHeader; frame: ParsedFrame; warnings: DecodeDiagnostic[]; secrets: readonly ByteRange[] }
  | { ok: false; error: DecodeDiagnostic; header?: FrameHeader };

/** The name of the request layout of `command`, or undefined if `edition` reserves the command. */
export function getRequestLayoutName(command: number, edition: Edition): BodyLayoutName | undefined {
  if (W.isCustomCommand(command)) return "custom";
  if (edition === "2016" && command >= W.Command.activation && command <= W.Command.keyExchange) return undefined;
  return messageById(command)?.name;
}

/** Validates the start bytes, the length and the checksum. Returns the first error, or undefined. */
export function findFramingFault(wire: Uint8Array): DecodeDiagnostic | undefined {
  if (!W.isStartByte(wire[0]) || wire[1] !== wire[0]) {
    return { code: "bad_frame", path: "start", offset: 0, message: "a frame starts with 2323 (2016) or 2424 (2025)" };
  }
  if (wire.length < W.HEADER_BYTES) {
    const message = `the header needs ${W.HEADER_BYTES} bytes, but there are ${wire.length}`;
    return { code: "truncated", path: "header", offset: wire.length, message };
  }
  const frameBytes = W.readFrameLength(wire, 0);
  if (frameBytes !== wire.length) {
    const message = `the header makes the frame ${frameBytes} bytes long, but there are ${wire.length}`;
    return { code: "bad_length", path: "bodyLength", offset: W.LENGTH_OFFSET, message };
  }
  const offset = wire.length - 1;
  const expected = W.computeChecksum(wire, 0, wire.length);
  if (wire[offset] === expected) return undefined;
  const message = `the check byte is ${formatMessageId(wire[offset])}, but the bytes give ${formatMessageId(expected)}`;
  return { code: "bad_checksum", path: "checksum", offset, message };
}

/** The layout name of the body that ends at `end`. A reply's body is empty, a time, or an echo of the request. */
export function getBodyLayoutName(
  wire: Uint8Array,
  end: number,
  header: FrameHeader,
  options: Options,
): BodyLayoutName | undefined {
  const name = getRequestLayoutName(header.command, header.edition);
  if (name === undefined) return undefined;
  if (header.encrypted) return "encrypted";
  if (header.isRequest) return name;
  const isEcho = header.bodyLength !== 0 && header.bodyLength !== W.TIME_BYTES &&
    messages[name].decode(wire, W.HEADER_BYTES, end, options).ok;
  return isEcho ? name : "reply";
}

export function createUnknownCommandFault({ command, edition }: FrameHeader): DecodeDiagnostic {
  const message = `command ${formatMessageId(command)} is reserved in the ${edition} edition`;
  return { code: "unknown_message", path: "command", offset: W.COMMAND_OFFSET, message };
}

export const toBodyPath = (path: string): string => path === "" ? "body" : `body.${path}`;
export const toBodyFault = (fault: DecodeDiagnostic): DecodeDiagnostic => ({ ...fault, path: toBodyPath(fault.path) });

/** Never throws. Offsets count from the frame's first byte. */
export function decodeFrame(wire: Uint8Array, { profile }: FrameOptions = {}): DecodedFrame {
  const error = findFramingFault(wire);
  if (error) return { ok: false, error };
  const fields = decodeHeaderFields(wire);
  const header = readHeader(wire, fields);
  const { edition } = header;
  const options = { edition, profile };
  const end = wire.length - 1;
  const name = getBodyLayoutName(wire, end, header, options);
  if (name === undefined) return { ok: false, error: createUnknownCommandFault(header), header };
  const decoded: DecodedBody = messages[name].decode(wire, W.HEADER_BYTES, end, options);
  if (!decoded.ok) return { ok: false, error: toBodyFault(decoded.error), header };

  const { command, response, vin, encryption } = fields;
  // TypeScript cannot infer that `name` and `decoded.value` belong to the same union member.
  const frame = { edition, command, response, vin, encryption, name, body: decoded.value } as ParsedFrame;
  const warnings = decoded.warnings.length === 0 ? [] : decoded.warnings.map(toBodyFault);
  const signature = decoded.spans.length > 0 && decoded.spans.find((span) => span.name === "signature");
  if (signature) {
    const typeBytes = name === "activation" ? 0 : 1;
    frame.signedLength = signature.start - typeBytes - W.HEADER_BYTES;
    const message = "these units follow the signature, so it does not cover them";
    if (signature.end < end && name !== "activation") {
      warnings.push({ code: "unsigned_units", path: "body.units", offset: signature.end, message });
    }
  }
  return { ok: true, header, frame, warnings, secrets: decoded.secrets };
}
