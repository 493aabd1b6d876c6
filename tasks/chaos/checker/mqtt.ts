// An MQTT 3.1.1 publisher of the example mapping's payloads.
//
// The publisher's PUBACK shows only that the broker accepted a message. The message counts as acknowledged when the
// app's PUBACK passes the tap between the app and the broker.
import { Buffer } from "node:buffer";
import { createFrameSplitter, encodeU16, type TerminalProtocol, type UplinkMessage } from "./protocol.ts";
import { type ChaosReport, type ChaosVehicle, formatChinaTime } from "./fleet.ts";

const PACKET_TYPES = { connect: 1, connack: 2, publish: 3, puback: 4 };
const QOS_1 = 2;
const CLEAN_SESSION = 2;
const PROTOCOL_LEVEL_OFFSET = 6;
export const TOPIC_FILTER = "chaos/#";

const encodeString = (value: string) => [...encodeU16(value.length), ...Buffer.from(value)];

function encodePacket(
  type: number,
  flags: number,
  variableHeader: number[],
  payload: Buffer = Buffer.alloc(0),
): Buffer {
  const length = [];
  for (let remaining = variableHeader.length + payload.length; remaining > 0; remaining >>= 7) {
    length.push(remaining & 0x7f | (remaining > 0x7f ? 0x80 : 0));
  }
  return Buffer.concat([Buffer.from([type << 4 | flags, ...length, ...variableHeader]), payload]);
}

/** Returns the start and end offsets of the first packet's body, or Infinity while its length is incomplete. */
function getBodyBounds(buffered: Buffer): [number, number] {
  for (let offset = 1, length = 0; offset < buffered.length; offset++) {
    length |= (buffered[offset] & 0x7f) << 7 * (offset - 1);
    if (buffered[offset] < 0x80) return [offset + 1, offset + 1 + length];
  }
  return [Infinity, Infinity];
}

const createPacketSplitter = (onPacket: (type: number, body: Buffer) => void) =>
  createFrameSplitter(
    (buffered) => getBodyBounds(buffered)[1],
    (wire) => onPacket(wire[0] >> 4, wire.subarray(getBodyBounds(wire)[0])),
  );

const formatReportJson = ({ deviceId, vin }: ChaosVehicle, report: ChaosReport) =>
  JSON.stringify({
    terminal: deviceId,
    vin,
    time: formatChinaTime(report.timeMs),
    gps: {
      lat: report.latitudeMicrodeg / 1e6,
      lon: report.longitudeMicrodeg / 1e6,
      fix: true,
      heading: report.directionDeg,
    },
    speed: report.speedTenthsKmh,
    odometer: report.odometerTenthsKm * 100,
    battery: { soc: report.socPercent },
  });

export const mqttProtocol: TerminalProtocol = {
  reportsPerMessageMax: 5,
  encodeReport: (vehicle, report) => Buffer.from(formatReportJson(vehicle, report)),
  createTerminal: (vehicle) => (connection) => {
    const pending = new Map<number, UplinkMessage>();
    let packetId = 0;
    connection.write(
      encodePacket(PACKET_TYPES.connect, 0, [
        ...encodeString("MQTT"),
        4,
        CLEAN_SESSION,
        ...encodeU16(0),
        ...encodeString(vehicle.vin),
      ]),
    );
    return {
      receive: createPacketSplitter((type, body) => {
        if (type === PACKET_TYPES.connack && body[1] === 0) return connection.onLogin();
        const message = type === PACKET_TYPES.puback && pending.get(body.readUint16BE(0));
        if (!message) return connection.onRejected(body);
        pending.delete(body.readUint16BE(0));
        message.isAcceptedByBroker = true;
      }),
      send(message) {
        packetId = packetId % 0xffff + 1;
        pending.set(packetId, message);
        const reports = message.reports.map((report) => formatReportJson(vehicle, report));
        message.archivedBytes = Buffer.from(`{"first":${message.firstIndex},"reports":[${reports}]}`);
        connection.write(
          encodePacket(PACKET_TYPES.publish, QOS_1, [
            ...encodeString(`chaos/${vehicle.number}`),
            ...encodeU16(packetId),
          ], message.archivedBytes),
        );
      },
    };
  },
};

/** Reads both directions of one connection between the app and the broker. */
export function createAcknowledgementTap(onAcknowledged: (vehicleNumber: number, firstIndex: number) => void) {
  const delivered = new Map<number, [number, number]>();
  let isMqtt5 = false;
  return {
    onServerData: createPacketSplitter((type, body) => {
      if (type !== PACKET_TYPES.publish) return;
      const idOffset = 2 + body.readUint16BE(0);
      const [, vehicleNumber] = body.toString("latin1", 2, idOffset).split("/");
      // The checker's messages have less than 128 bytes of MQTT 5 properties, so their length takes one byte.
      const payloadOffset = idOffset + 2 + (isMqtt5 ? 1 + body[idOffset + 2] : 0);
      const [, firstIndex] = body.toString("latin1", payloadOffset, payloadOffset + 30).split(/[:,]/);
      delivered.set(body.readUint16BE(idOffset), [Number(vehicleNumber), Number(firstIndex)]);
    }),
    onClientData: createPacketSplitter((type, body) => {
      if (type === PACKET_TYPES.connect) isMqtt5 = body[PROTOCOL_LEVEL_OFFSET] === 5;
      const message = type === PACKET_TYPES.puback && delivered.get(body.readUint16BE(0));
      if (message) onAcknowledged(...message);
    }),
  };
}
