// A GB/T 32960-2016 terminal. It resends with command 0x03 (补发). Replies have no serial, so they are matched by order.
import { Buffer } from "node:buffer";
import {
  computeXorChecksum,
  createFrameSplitter,
  encodeU16,
  encodeU32,
  type TerminalProtocol,
  type UplinkMessage,
} from "./protocol.ts";
import { type ChaosReport, formatChinaTime } from "./fleet.ts";

const COMMAND = { login: 1, realtime: 2, reissue: 3 };
const REQUEST = 0xfe;
const SUCCESS = 1;
const PLAIN = 1;
const HEADER_BYTES = 24;
const LOGIN_SUFFIX = [...encodeU16(1), ...Buffer.from("89860000000000000001"), 1, 0];

const encodeTime = (timeMs: number) => formatChinaTime(timeMs).slice(2).split(/\D/).map(Number);

function encodeRealtimeBody(report: ChaosReport): number[] {
  const driving = [1, 3, 1, ...encodeU16(report.speedTenthsKmh), ...encodeU32(report.odometerTenthsKm)];
  const battery = [...encodeU16(5400), ...encodeU16(10_300), report.socPercent, 1, 0x0e, ...encodeU16(9000), 20, 0];
  const position = [0, ...encodeU32(report.longitudeMicrodeg), ...encodeU32(report.latitudeMicrodeg)];
  return [...encodeTime(report.timeMs), 0x01, ...driving, ...battery, 0x05, ...position];
}

const getFrameLength = (buffered: Buffer) =>
  buffered.length < HEADER_BYTES ? Infinity : HEADER_BYTES + buffered.readUint16BE(HEADER_BYTES - 2) + 1;

export const gb32960Protocol: TerminalProtocol = {
  reportsPerMessageMax: 1,
  encodeReport: (_vehicle, report) => Buffer.from(encodeRealtimeBody(report)),
  createTerminal: ({ vin }) => (connection) => {
    const vinBytes = [...Buffer.from(vin)];
    const pending: UplinkMessage[] = [];

    function writeFrame(command: number, body: number[]): Buffer {
      const bytes = [command, REQUEST, ...vinBytes, PLAIN, ...encodeU16(body.length), ...body];
      const wire = Buffer.from([0x23, 0x23, ...bytes, computeXorChecksum(bytes)]);
      connection.write(wire);
      return wire;
    }

    function onFrame(wire: Buffer): void {
      const [, , command, response] = wire;
      if (response === SUCCESS && command === COMMAND.login) return connection.onLogin();
      const message = pending.shift();
      if (response === SUCCESS && message?.archivedBytes[2] === command) connection.onAcknowledged(message);
      else connection.onRejected(wire);
    }

    writeFrame(COMMAND.login, [...encodeTime(Date.now()), ...LOGIN_SUFFIX]);
    return {
      receive: createFrameSplitter(getFrameLength, onFrame),
      send(message) {
        const command = message.sendCount === 0 ? COMMAND.realtime : COMMAND.reissue;
        message.archivedBytes = writeFrame(command, encodeRealtimeBody(message.reports[0]));
        pending.push(message);
      },
    };
  },
};
