// An MQTT 3.1.1 publisher at QoS 1, with payloads in the shape of codecs/yutong/example/mapping.yaml.
import { Buffer } from "node:buffer";
import mqttPacket from "mqtt-packet";
import { formatTime } from "../../../codecs/runtime/mod.ts";
import { computeVehicleState, type VehicleState } from "./vehicle_state.ts";
import {
  CHINA_ZONE,
  computeLatitudeMicrodegrees,
  computeLongitudeMicrodegrees,
  type FrameTemplate,
  isTemplateForReport,
  type SimulatedReport,
  type SimulatedTerminal,
  type SimulationFeed,
  type TerminalLink,
} from "./feed.ts";
import type { SimulatedVehicle } from "./fleet.ts";

export interface MqttFeedOptions {
  /** Topic prefix. Each vehicle publishes to `<topic>/<VIN>`. */
  topic?: string;
  user?: string;
  password?: string;
  vehiclesPerLink?: number;
}

export const DEFAULT_TOPIC = "example/vehicles";
const CONNACK = 0x20;
const PUBACK = 0x40;
const KEEP_ALIVE_S = 90;

const PAYLOAD_PREFIX = '{"reports":[{"gps":{"lat":';
/** On every route, the latitude has two integer digits and the longitude has three. */
const LATITUDE_END = "00.000000".length;
const LONGITUDE_END = '00.000000,"lon":000.000000'.length;

function createPayload({ vin }: SimulatedVehicle, state: VehicleState, { timeMs, backfill }: SimulatedReport): string {
  const { hydrogen, socPercent } = state;
  const otherFields = JSON.stringify({
    terminal: vin,
    vin,
    time: formatTime(timeMs, CHINA_ZONE).slice(0, 19).replace("T", " "),
    resent: backfill,
    speed: Math.round(state.speedKmh * 10),
    odometer: Math.round(state.odometerKm * 1000),
    battery: {
      soc: socPercent,
      volts: state.voltageV,
      amps: Math.round((state.currentA + 1000) * 10),
      charging: Number(state.charging),
    },
    hydrogen: hydrogen && { level: hydrogen.percent, pressure: Math.round(hydrogen.pressureMpa * 10) },
    warnings: [...state.socLow ? ["LOW_SOC"] : [], ...hydrogen && state.alarm === 0 ? ["H2_LEAK"] : []],
  });
  return `${PAYLOAD_PREFIX}00.000000,"lon":000.000000,"fix":true,"heading":${state.directionDeg}},${
    otherFields.slice(1)
  }]}`;
}

function createPublishTemplate(vehicle: SimulatedVehicle, topic: string, report: SimulatedReport): FrameTemplate {
  const state = computeVehicleState(vehicle, report.timeMs);
  const payload = Buffer.from(createPayload(vehicle, state, report));
  const flags = { qos: 1, dup: false, retain: false, messageId: 1 } as const;
  const bytes = mqttPacket.generate({ cmd: "publish", topic: `${topic}/${vehicle.vin}`, payload, ...flags });
  const positionOffset = bytes.length - payload.length + PAYLOAD_PREFIX.length;
  const { latitude, longitude } = state;
  return { timeMs: report.timeMs, backfill: report.backfill, bytes, positionOffset, latitude, longitude };
}

/** Writes the digits of `millionths` backwards from `end`, skipping the decimal point. */
function patchDegrees(bytes: Buffer, end: number, millionths: number): void {
  for (let digitIndex = 0; millionths > 0; digitIndex++, millionths = millionths / 10 | 0) {
    bytes[end - digitIndex - (digitIndex < 6 ? 1 : 2)] = 0x30 + millionths % 10;
  }
}

function createPublisher(
  vehicles: SimulatedVehicle[],
  link: TerminalLink,
  options: MqttFeedOptions,
): SimulatedTerminal {
  const { topic = DEFAULT_TOPIC, user: username, password } = options;
  const templates: (FrameTemplate | undefined)[] = vehicles.map(() => undefined);
  let packetId = 0;
  // Every packet that a publisher receives is a type byte, a length byte of at most 2, and that many bytes.
  let type = 0, remainingBytes = -1, value = 0;

  function onPacket(): void {
    if (type === PUBACK) link.settleReport(value, true);
    else if (type === CONNACK && (value & 0xff) === 0) link.markLoggedIn();
    else if (type === CONNACK) link.disconnect(`the broker rejected the connection (code ${value & 0xff})`);
    type = value = 0;
    remainingBytes = -1;
  }

  return {
    logIn() {
      type = value = 0;
      remainingBytes = -1;
      const account = { username, password: password === undefined ? undefined : Buffer.from(password) };
      link.send(
        mqttPacket.generate({ cmd: "connect", clientId: vehicles[0].vin, keepalive: KEEP_ALIVE_S, ...account }),
      );
    },
    receive(chunk) {
      for (const byte of chunk) {
        if (type === 0) type = byte;
        else if (remainingBytes < 0) remainingBytes = byte;
        else {
          value = value << 8 | byte;
          remainingBytes--;
        }
        if (remainingBytes === 0) onPacket();
      }
    },
    writeReport(report, output) {
      const previous = templates[report.vehicleIndex];
      const template = templates[report.vehicleIndex] = isTemplateForReport(report, previous)
        ? previous
        : createPublishTemplate(vehicles[report.vehicleIndex], topic, report);
      const { bytes, positionOffset } = template;
      packetId = packetId % 0xffff + 1;
      bytes.writeUInt16BE(packetId, positionOffset - PAYLOAD_PREFIX.length - 2);
      patchDegrees(bytes, positionOffset + LATITUDE_END, computeLatitudeMicrodegrees(template, report));
      patchDegrees(bytes, positionOffset + LONGITUDE_END, computeLongitudeMicrodegrees(template, report));
      output.append(bytes);
      return packetId;
    },
    sendKeepAlive: () => link.send(mqttPacket.generate({ cmd: "pingreq" })),
  };
}

export const mqttFeed = (options: MqttFeedOptions = {}): SimulationFeed => ({
  vehiclesPerLink: options.vehiclesPerLink ?? 1,
  expectsReplies: true,
  createTerminal: (vehicles, link) => createPublisher(vehicles, link, options),
});
