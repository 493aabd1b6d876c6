// The interfaces between the simulation engine and a protocol implementation.
import type { Buffer } from "node:buffer";
import type { EncodeResult } from "../../../codecs/runtime/types.ts";
import type { SimulatedVehicle } from "./fleet.ts";
import type { OutputBuffer } from "./output_buffer.ts";

/** All inputs of a report's encoding. A resend encodes the same report again, so its bytes are not retained. */
export interface SimulatedReport {
  /** Index into the link's vehicles. */
  vehicleIndex: number;
  timeMs: number;
  /** Number of earlier reports of this vehicle in the same second. */
  ordinal: number;
  backfill: boolean;
}

/** The link operations that the engine provides to a terminal. */
export interface TerminalLink {
  send(bytes: Uint8Array): void;
  markLoggedIn(): void;
  /** Settles the oldest in-flight report with `key`, or the oldest in-flight report if `key` is undefined. */
  settleReport(key: number | undefined, accepted: boolean): void;
  countCommand(): void;
  /** Closes the link after pending writes are flushed. It reconnects after a backoff. */
  disconnect(cause: string): void;
}

/** The protocol state of one link. It persists across reconnects. */
export interface SimulatedTerminal {
  /** Called on each new connection. */
  logIn(): void;
  /** The caller reuses the memory of `chunk` after this returns. */
  receive(chunk: Uint8Array): void;
  /** Appends the encoded `report` to `output`. Returns the key that identifies its reply. */
  writeReport(report: SimulatedReport, output: OutputBuffer): number;
  sendKeepAlive(): void;
}

export interface SimulationFeed {
  vehiclesPerLink: number;
  /** False if the server is not expected to reply to reports. */
  expectsReplies: boolean;
  createTerminal(vehicles: SimulatedVehicle[], link: TerminalLink): SimulatedTerminal;
}

/** A vehicle's frame for one second. It is encoded once, and patched for each report. */
export interface FrameTemplate {
  timeMs: number;
  backfill: boolean;
  bytes: Buffer;
  /** The offset of the first coordinate. */
  positionOffset: number;
  latitude: number;
  longitude: number;
}

export const isTemplateForReport = (
  report: SimulatedReport,
  template: FrameTemplate | undefined,
): template is FrameTemplate => template?.timeMs === report.timeMs && template.backfill === report.backfill;

// `ordinal` offsets the position, so that reports in the same second differ. 65,536 offsets fit within 40 m.
export const computeLatitudeMicrodegrees = ({ latitude }: FrameTemplate, { ordinal }: SimulatedReport): number =>
  Math.round(latitude * 1e6) + (ordinal & 0xff);
export const computeLongitudeMicrodegrees = ({ longitude }: FrameTemplate, { ordinal }: SimulatedReport): number =>
  Math.round(longitude * 1e6) + (ordinal >> 8);

export const CHINA_ZONE = "+08:00";

/** Returns the encoded bytes. The simulator generates all of its values, so an encode error is a bug and throws. */
export function unwrapEncoded(encoded: EncodeResult): Uint8Array {
  if (encoded.ok) return encoded.bytes;
  throw new RangeError(`Cannot encode ${encoded.error.path}: ${encoded.error.message}`);
}

export const ignoreEvent = (): void => {};
