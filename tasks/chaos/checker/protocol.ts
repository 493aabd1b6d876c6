import { Buffer } from "node:buffer";
import type { ChaosReport, ChaosVehicle } from "./fleet.ts";

/** Reports that are sent in one message and acknowledged together. */
export interface UplinkMessage {
  vehicle: ChaosVehicle;
  firstIndex: number;
  reports: ChaosReport[];
  sendCount: number;
  /** The bytes that the archive must contain for the most recent transmission. */
  archivedBytes: Buffer;
  /** True if the MQTT broker has accepted the message and must deliver it to the app. */
  isAcceptedByBroker: boolean;
}

/** The callbacks through which a protocol handler uses one connection of its terminal. */
export interface TerminalConnection {
  write(bytes: Buffer): void;
  onLogin(): void;
  onAcknowledged(message: UplinkMessage): void;
  onRejected(reply: Buffer): void;
}

export interface ProtocolHandler {
  receive(chunk: Buffer): void;
  send(message: UplinkMessage): void;
  sendPhoto?(photo: Buffer): void;
}

export interface TerminalProtocol {
  reportsPerMessageMax: number;
  /** Returns the bytes of `report` as they appear inside any frame that carries it. */
  encodeReport(vehicle: ChaosVehicle, report: ChaosReport): Buffer;
  /** Called once per vehicle. The returned function is called for each connection, and starts the login. */
  createTerminal(vehicle: ChaosVehicle): (connection: TerminalConnection) => ProtocolHandler;
}

export const encodeU16 = (value: number): number[] => [value >> 8 & 0xff, value & 0xff];
export const encodeU32 = (value: number): number[] => [...encodeU16(value >>> 16), ...encodeU16(value)];
export const computeXorChecksum = (bytes: number[]): number => bytes.reduce((sum, byte) => sum ^ byte, 0);

/** Splits a stream into frames. `getFrameLength` returns the first frame's length, or Infinity while it is unknown. */
export function createFrameSplitter(getFrameLength: (buffered: Buffer) => number, onFrame: (frame: Buffer) => void) {
  let buffered: Buffer = Buffer.alloc(0);
  return (chunk: Buffer): void => {
    buffered = Buffer.concat([buffered, chunk]);
    for (let length; (length = getFrameLength(buffered)) <= buffered.length; buffered = buffered.subarray(length)) {
      onFrame(buffered.subarray(0, length));
    }
  };
}
