// A JT/T 808-2013 terminal. It registers once, keeps its auth code (鉴权码), and resends as 0x0704 backfill (补传).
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

const MESSAGE_IDS = {
  register: 0x0100,
  authenticate: 0x0102,
  location: 0x0200,
  batch: 0x0704,
  media: 0x0801,
  generalReply: 0x8001,
  registerReply: 0x8100,
  mediaReply: 0x8800,
};
const FLAG = 0x7e;
const ESCAPE = 0x7d;
const HEADER_BYTES = 12;
const ACC_ON_AND_POSITIONED = 3;
const MILEAGE_ITEM = [0x01, 4];
const BACKFILL = 1;
const FRAGMENT_FLAG = 0x2000;
const FRAGMENT_BYTES = 1000;
/** An image in JPEG format, taken on command, by channel 1. */
const PHOTO_ATTRIBUTES = [0, 0, 0, 1];
const REGISTRATION = [
  ...encodeU16(31),
  ...encodeU16(100),
  ...Buffer.from("CHAOS".padEnd(25, "\0") + "0000001"),
  1,
  0x41,
];

const encodeBcd = (digits: string) => [...Buffer.from(digits, "hex")];

function escapeBytes(bytes: number[]): number[] {
  const output = [];
  for (const byte of bytes) {
    if (byte === FLAG || byte === ESCAPE) output.push(ESCAPE, byte - ESCAPE + 1);
    else output.push(byte);
  }
  return output;
}

function unescapeFrame(wire: Buffer): Buffer {
  const output = [];
  for (let offset = 1; offset < wire.length - 1; offset++) {
    output.push(wire[offset] === ESCAPE ? ESCAPE + wire[++offset] - 1 : wire[offset]);
  }
  return Buffer.from(output);
}

const encodeLocation = (report: ChaosReport): number[] => [
  ...encodeU32(0),
  ...encodeU32(ACC_ON_AND_POSITIONED),
  ...encodeU32(report.latitudeMicrodeg),
  ...encodeU32(report.longitudeMicrodeg),
  ...encodeU16(report.altitudeM),
  ...encodeU16(report.speedTenthsKmh),
  ...encodeU16(report.directionDeg),
  ...encodeBcd(formatChinaTime(report.timeMs).replace(/\D/g, "").slice(2)),
  ...MILEAGE_ITEM,
  ...encodeU32(report.odometerTenthsKm),
];

export const jt808Protocol: TerminalProtocol = {
  reportsPerMessageMax: 1,
  encodeReport: (_vehicle, report) => Buffer.from(escapeBytes(encodeLocation(report))),
  createTerminal({ deviceId }) {
    const phone = encodeBcd(deviceId.padStart(12, "0"));
    let authCode: number[] | undefined;
    let serial = 0;

    return (connection) => {
      const pending = new Map<number, UplinkMessage>();

      /** `fragmentHeader` is the fragment count and number of a split message. */
      function writeFrame(id: number, body: number[], fragmentHeader: number[] = []): Buffer {
        serial = (serial + 1) % 0x10000;
        const attributes = body.length | (fragmentHeader.length > 0 ? FRAGMENT_FLAG : 0);
        const bytes = [
          ...encodeU16(id),
          ...encodeU16(attributes),
          ...phone,
          ...encodeU16(serial),
          ...fragmentHeader,
          ...body,
        ];
        const wire = Buffer.from([FLAG, ...escapeBytes([...bytes, computeXorChecksum(bytes)]), FLAG]);
        connection.write(wire);
        return wire;
      }

      function onFrame(wire: Buffer): void {
        const frame = unescapeFrame(wire);
        const body = frame.subarray(HEADER_BYTES, -1);
        if (frame.readUint16BE(0) === MESSAGE_IDS.registerReply && body[2] === 0) {
          return void writeFrame(MESSAGE_IDS.authenticate, authCode = [...body.subarray(3)]);
        }
        if (frame.readUint16BE(0) === MESSAGE_IDS.mediaReply) return;
        if (frame.readUint16BE(0) !== MESSAGE_IDS.generalReply || body[4] !== 0) return connection.onRejected(wire);
        if (body.readUint16BE(2) === MESSAGE_IDS.authenticate) return connection.onLogin();
        if (body.readUint16BE(2) === MESSAGE_IDS.media) return;
        const message = pending.get(body.readUint16BE(0));
        if (!message) return connection.onRejected(wire);
        pending.delete(body.readUint16BE(0));
        connection.onAcknowledged(message);
      }

      writeFrame(authCode ? MESSAGE_IDS.authenticate : MESSAGE_IDS.register, authCode ?? REGISTRATION);
      return {
        receive: createFrameSplitter((buffered) => buffered.indexOf(FLAG, 1) + 1 || Infinity, onFrame),
        sendPhoto(photo) {
          // The layout without a location, which would be stored as a report.
          const body = Buffer.concat([Buffer.from([...encodeU32(serial + 1), ...PHOTO_ATTRIBUTES]), photo]);
          const fragmentCount = Math.ceil(body.length / FRAGMENT_BYTES);
          for (let index = 0; index < fragmentCount; index++) {
            const fragment = body.subarray(index * FRAGMENT_BYTES, (index + 1) * FRAGMENT_BYTES);
            writeFrame(MESSAGE_IDS.media, [...fragment], [...encodeU16(fragmentCount), ...encodeU16(index + 1)]);
          }
        },
        send(message) {
          const body = encodeLocation(message.reports[0]);
          message.archivedBytes = message.sendCount === 0
            ? writeFrame(MESSAGE_IDS.location, body)
            : writeFrame(MESSAGE_IDS.batch, [...encodeU16(1), BACKFILL, ...encodeU16(body.length), ...body]);
          pending.set(serial, message);
        },
      };
    };
  },
};
