// JT/T 808 frames built from the standard's tables, independently of the code under test.
import { Buffer } from "node:buffer";

export const PHONE = "013912345678";
export const VEHICLE = "jt808:13912345678";

export const toHex = (value: number, byteCount: number): string => value.toString(16).padStart(2 * byteCount, "0");
export const toAsciiHex = (text: string, width = text.length): string =>
  Buffer.from(text.padEnd(width, "\0")).toString("hex");

export interface FrameHeaderOptions {
  /** A 20-digit phone number selects the 2019 header. */
  phone?: string;
  serial?: number;
  /** The fragment's 1-based number, and the fragment count. */
  part?: [number, number];
}

export function buildJt808Frame(
  messageId: number,
  bodyHex = "",
  { phone = PHONE, serial = 0, part }: FrameHeaderOptions = {},
): Buffer {
  const body = bodyHex.replaceAll(" ", "");
  const is2019 = phone.length === 20;
  const properties = body.length / 2 | (is2019 ? 0x4000 : 0) | (part ? 0x2000 : 0);
  const header = toHex(messageId, 2) + toHex(properties, 2) + (is2019 ? "01" : "") + phone + toHex(serial, 2);
  const content = [...Buffer.from(header + (part ? toHex(part[1], 2) + toHex(part[0], 2) : "") + body, "hex")];
  content.push(content.reduce((sum, byte) => sum ^ byte));
  const escaped = content.flatMap((byte) => byte === 0x7e ? [0x7d, 0x02] : byte === 0x7d ? [0x7d, 0x01] : byte);
  return Buffer.from([0x7e, ...escaped, 0x7e]);
}

/** Builds the platform's general reply (平台通用应答, 0x8001). */
export const buildAck = (
  requestSerial: number,
  requestId: number,
  result: number,
  header: FrameHeaderOptions,
): Buffer => buildJt808Frame(0x8001, toHex(requestSerial, 2) + toHex(requestId, 2) + toHex(result, 1), header);

/** YYMMDDhhmmss at UTC+8. */
export const toBcdTime = (timeMs: number): string =>
  new Date(timeMs + 8 * 3_600_000).toISOString().replace(/\D/g, "").slice(2, 14);

export interface LocationOptions {
  timeMs: number;
  latitude?: number;
  odometerKm?: number;
  itemsHex?: string;
}

/** Builds a 0x0200 body: ignition on, valid fix, 121.473701 E, altitude 12 m, 62.3 km/h, heading east. */
export function buildLocationBody(
  { timeMs, latitude = 31.230416, odometerKm, itemsHex = "" }: LocationOptions,
): string {
  const odometer = odometerKm === undefined ? "" : `0104${toHex(Math.round(odometerKm * 10), 4)}`;
  const latitudeHex = toHex(Math.round(latitude * 1e6), 4);
  const block = `00000000 00000003 ${latitudeHex} 073d8aa5 000c 026f 005a ${toBcdTime(timeMs)}`;
  return (block + odometer + itemsHex).replaceAll(" ", "");
}

/** Builds a 0x0704 body whose type is backfill (补传). */
export const buildBatchBody = (bodies: string[]): string =>
  `${toHex(bodies.length, 2)}01${bodies.map((body) => toHex(body.length / 2, 2) + body).join("")}`;

/** A 2013 0x0100 body. */
export const buildRegisterBody = (terminalId = "T000001", plate = "A12345"): string =>
  `001f0073${toAsciiHex("MAKER")}${toAsciiHex("MODEL", 20)}${toAsciiHex(terminalId, 7)}02${toAsciiHex(plate)}`;

/** The six time bytes of GB/T 32960. */
export const toBinaryTime = (timeMs: number): string =>
  toBcdTime(timeMs).replace(/../g, (pair) => toHex(Number(pair), 1));

/** A 0x0801 of a JPEG, in fragments of 1,000 bytes. */
export function buildPhotoFragments(photoHex: string, timeMs: number) {
  const bodies = `0000000700000001${buildLocationBody({ timeMs })}${photoHex}`.match(/.{1,2000}/g)!;
  return bodies.map((body, index) =>
    buildJt808Frame(0x0801, body, { serial: 5000 + index, part: [index + 1, bodies.length] })
  );
}
