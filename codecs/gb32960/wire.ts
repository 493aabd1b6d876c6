/** The fixed parts of a frame: start bytes, header offsets and the checksum (BCC, 校验码). */
import { foldXorToByte } from "../runtime/xor.ts";
import { bufferPool, ensurePoolCapacity, takePooledBytes } from "../runtime/pool.ts";
import type { Edition } from "./codec.gen.ts";

export const START_BYTES = 2;
export const COMMAND_OFFSET = 2;
export const FLAG_OFFSET = 3;
const VIN_OFFSET = 4;
export const ENCRYPTION_OFFSET = 21;
export const LENGTH_OFFSET = 22;
export const HEADER_BYTES = 24;
export const TIME_BYTES = 6;
export const BODY_MAX_BYTES = 65531;

export const REQUEST_FLAG = 0xfe;
export const ENCRYPTION_NONE = 0x01;

export const Command = {
  vehicleLogin: 0x01,
  realtime: 0x02,
  reissue: 0x03,
  vehicleLogout: 0x04,
  platformLogin: 0x05,
  platformLogout: 0x06,
  heartbeat: 0x07,
  timeSync: 0x08,
  activation: 0x09,
  activationResult: 0x0a,
  keyExchange: 0x0b,
  queryParameters: 0x80,
  setParameters: 0x81,
  control: 0x82,
} as const;

// Only the start bytes, "##" or "$$", identify the edition. A lookup table is slower: V8 hashes a key such as 2016.
const START_2016 = 0x23;
const START_2025 = 0x24;

export const isStartByte = (byte: number): boolean => byte === START_2016 || byte === START_2025;
export const getStartByte = (edition: Edition): number => edition === "2025" ? START_2025 : START_2016;
export const getEdition = (wire: Uint8Array): Edition => wire[0] === START_2025 ? "2025" : "2016";
export const isCustomCommand = (command: number): boolean => command >= 0xc0 && command <= 0xfe;

/** The encryption codes 0, 0xFE and 0xFF name no cipher, so such a body is decoded as plaintext. */
export function isEncrypted(wire: Uint8Array): boolean {
  return wire[ENCRYPTION_OFFSET] > ENCRYPTION_NONE && wire[ENCRYPTION_OFFSET] < 0xfe && wire.length > HEADER_BYTES + 1;
}

/** The total size of the frame at `start`, as its header declares it. */
export function readFrameLength(bytes: Uint8Array, start: number): number {
  return HEADER_BYTES + (bytes[start + LENGTH_OFFSET] << 8 | bytes[start + LENGTH_OFFSET + 1]) + 1;
}

/** Above this size, reading 32-bit words saves more time than creating the DataView costs. */
const WORDWISE_MIN_BYTES = 256;

/** Computes the BCC of the frame from `start` to `end`, excluding the start bytes and the BCC itself. */
export function computeChecksum(bytes: Uint8Array, start: number, end: number): number {
  let sum = 0;
  let offset = start + START_BYTES;
  if (end - start > WORDWISE_MIN_BYTES) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, end);
    for (; offset + 8 < end; offset += 8) sum ^= view.getInt32(offset, true) ^ view.getInt32(offset + 4, true);
  }
  for (; offset + 4 < end; offset += 4) {
    sum ^= bytes[offset] ^ bytes[offset + 1] ^ bytes[offset + 2] ^ bytes[offset + 3];
  }
  for (; offset < end - 1; offset++) sum ^= bytes[offset];
  return foldXorToByte(sum);
}

/** Sets the length and the BCC of a frame that is otherwise complete. */
export function finalizeFrame<Wire extends Uint8Array>(wire: Wire): Wire {
  const bodyBytes = wire.length - HEADER_BYTES - 1;
  wire[LENGTH_OFFSET] = bodyBytes >> 8;
  wire[LENGTH_OFFSET + 1] = bodyBytes;
  wire[wire.length - 1] = computeChecksum(wire, 0, wire.length);
  return wire;
}

/** Allocates a frame with the header of `wire` and a zeroed body. Fill in the body, then call `finalizeFrame`. */
export function allocateFrameWithHeader(wire: Uint8Array, bodyBytes: number): Uint8Array<ArrayBuffer> {
  const frameBytes = HEADER_BYTES + bodyBytes + 1;
  ensurePoolCapacity(frameBytes);
  const frame = takePooledBytes(bufferPool.usedBytes + frameBytes);
  for (let offset = 0; offset < frameBytes; offset++) frame[offset] = offset < LENGTH_OFFSET ? wire[offset] : 0;
  return frame;
}

/** Counts which of command, flag and encryption have a standard code. Returns 0 for invalid start bytes or length. */
function countDefinedCodes(bytes: Uint8Array, start: number): number {
  if (bytes[start + 1] !== bytes[start] || readFrameLength(bytes, start) > HEADER_BYTES + BODY_MAX_BYTES + 1) return 0;
  const command = bytes[start + COMMAND_OFFSET];
  const flag = bytes[start + FLAG_OFFSET];
  const encryption = bytes[start + ENCRYPTION_OFFSET];
  const isCommand = (command >= Command.vehicleLogin && command <= Command.keyExchange) ||
    (command >= Command.queryParameters && command <= Command.control) || isCustomCommand(command);
  return Number(isCommand) + Number(flag === REQUEST_FLAG || (flag >= 1 && flag <= 7)) +
    Number(encryption >= 0xfe || (encryption >= 1 && encryption <= 5));
}

/** Tolerates one undefined code as a device quirk. With two, the start bytes are assumed to be a coincidence. */
export const isPlausibleHeader = (bytes: Uint8Array, start: number): boolean => countDefinedCodes(bytes, start) >= 2;

/** True if all three codes are defined and the VIN is ASCII or padding, which measurement data does not resemble. */
export function isStrictHeader(bytes: Uint8Array, start: number): boolean {
  if (countDefinedCodes(bytes, start) < 3) return false;
  for (let offset = start + VIN_OFFSET; offset < start + ENCRYPTION_OFFSET; offset++) {
    if (bytes[offset] !== 0 && (bytes[offset] < 0x20 || bytes[offset] > 0x7e)) return false;
  }
  return true;
}
