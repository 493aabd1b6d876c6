import { textOf } from "../runtime/mod.ts";
import { type Bodies, type Edition, messages } from "./codec.gen.ts";
import { FLAG_OFFSET, getEdition, HEADER_BYTES, isEncrypted, REQUEST_FLAG, START_BYTES } from "./wire.ts";

/** The header fields that a gateway reads from every frame. */
export interface FrameHeader {
  edition: Edition;
  command: number;
  flag: number;
  /** False for a reply, to which no reply is ever sent. */
  isRequest: boolean;
  /** Without padding and control characters. Empty if the field is blank, all zeros or unprogrammed memory (0xFF). */
  vin: string;
  encrypted: boolean;
  bodyLength: number;
}

const MESSAGE_IDS = Array.from({ length: 256 }, (_, id) => `0x${id.toString(16).toUpperCase().padStart(2, "0")}`);

export const formatMessageId = (command: number): string => MESSAGE_IDS[command];

const NON_BLANK_VIN_PATTERN = /[1-9\p{L}]/u;
const CONTROL_CHARACTER_PATTERN = /\p{Cc}/u;
const HEADER_DECODE_OPTIONS = { edition: "2016" } as const;

/** Decodes the header's fields as sent. Throws if `wire` is shorter than a header. */
export function decodeHeaderFields(wire: Uint8Array): Bodies["header"] {
  const decoded = messages.header.decode(wire, START_BYTES, HEADER_BYTES, HEADER_DECODE_OPTIONS);
  if (!decoded.ok) throw new RangeError(`Incomplete GB/T 32960 header: ${decoded.error.message}`);
  return decoded.value;
}

/** Reads the header of a frame that the framer delivered. Does not validate the frame or decode its body. */
export function readHeader(wire: Uint8Array, fields = decodeHeaderFields(wire)): FrameHeader {
  const text = textOf(fields.vin);
  // Some terminals send a modem's 15-digit IMEI followed by CR LF.
  const vin = CONTROL_CHARACTER_PATTERN.test(text) ? text.replace(/\p{Cc}/gu, "").trim() : text;
  return {
    edition: getEdition(wire),
    command: fields.command,
    flag: wire[FLAG_OFFSET],
    isRequest: wire[FLAG_OFFSET] === REQUEST_FLAG,
    vin: NON_BLANK_VIN_PATTERN.test(vin) ? vin : "",
    encrypted: isEncrypted(wire),
    bodyLength: fields.bodyLength,
  };
}
