// Messages of the largest accepted size that maximise a decoder's output or work.
import { Buffer } from "node:buffer";
import { buildFrame, TIME_HEX } from "../../codecs/gb32960/test_frames.ts";
import { wrapFrame } from "../../codecs/jt808/escaping.ts";
import { buildJt808Frame, buildLocationBody, PHONE, toHex } from "./wire.ts";

const JT808_BODY_MAX_BYTES = 2 ** 20;
const GB32960_BODY_MAX_BYTES = 65_531;
const MQTT_PAYLOAD_MAX_BYTES = 4 * 2 ** 20;

/** Returns `prefixHex` followed by as many complete copies of `patternHex` as fit in `byteCount` bytes. */
export const fillHex = (prefixHex: string, patternHex: string, byteCount: number): string =>
  prefixHex + patternHex.repeat(Math.floor((2 * byteCount - prefixHex.length) / patternHex.length));

/** Builds the frame that the reassembler would return for a message with this body. */
export function buildJoinedFrame(messageId: number, bodyHex: string): Uint8Array {
  const content = Buffer.from(
    `${toHex(messageId, 2)}${toHex(bodyHex.length / 2 & 0x3ff, 2)}${PHONE}0000${bodyHex}`,
    "hex",
  );
  return wrapFrame(content, 0, content.length);
}

export function buildFragments(messageId: number, bodyHex: string, phone = PHONE): Buffer[] {
  const bodies = bodyHex.match(/.{1,2000}/g)!;
  return bodies.map((body, index) =>
    buildJt808Frame(messageId, body, { phone, serial: index, part: [index + 1, bodies.length] })
  );
}

/** The situation and the alarm mark of an active-safety item. */
const SAFETY_ALARM_TAIL = "32001e01dc1300073c6ac0260314092653ffff54303030303031260314092653000100";
const buildAdasItem = (type: number) => `642f0000000101${toHex(type, 1)}010000000000${SAFETY_ALARM_TAIL}`;

export function listWorstJt808Messages(timeMs: number): Record<string, [messageId: number, bodyHex: string]> {
  const location = buildLocationBody({ timeMs });
  const allAlarms = "ff".repeat(8) + location.slice(16);
  const fillBody = (prefixHex: string, patternHex: string) => fillHex(prefixHex, patternHex, JT808_BODY_MAX_BYTES);
  const fillBatch = (report: string) => fillBody("ffff01", toHex(report.length / 2, 2) + report);
  return {
    "location, zero padding": [0x0200, fillBody(location, "00")],
    "location, empty items": [0x0200, fillBody(location, "d000")],
    "batch, every alarm": [0x0704, fillBatch(allAlarms)],
    "batch, alarms and flag items": [0x0704, fillBatch(allAlarms + "2504ffffffff1404ffffffff".repeat(5))],
    "batch, safety alarms": [0x0704, fillBatch(allAlarms + [1, 2, 3].map(buildAdasItem).join(""))],
    "batch, tyre alarms": [
      0x0704,
      fillBatch(`${allAlarms}66ef0000000101${SAFETY_ALARM_TAIL}16${"01ffff032000500064".repeat(22)}`),
    ],
    "batch, empty items": [0x0704, fillBatch(location + "d000".repeat(255))],
    "media list": [0x0802, fillBody("0001ffff", `00000001000100${allAlarms}`)],
    "CAN frames": [0x0705, fillBody("ffff0926530000", "ff".repeat(12))],
    "recording list": [0x1205, fillBody(`0001${toHex(37_000, 4)}`, `01${"260314092653".repeat(2)}${"ff".repeat(15)}`)],
    "photo, every byte escaped": [0x0801, fillBody(`0000000700000001${location}`, "7e")],
  };
}

export function listWorstGb32960Frames(vin: string): Record<string, Uint8Array> {
  const fillReport = (unitHex: string) => buildFrame(0x02, fillHex(TIME_HEX, unitHex, GB32960_BODY_MAX_BYTES), { vin });
  return {
    "zero padding": fillReport("00"),
    "empty OEM units": fillReport("800000"),
    "alarm units": fillReport(`0703fffffffe${`0f${"0000a001".repeat(15)}`.repeat(4)}`),
    "motors": fillReport(`02fd${"0101555a3c52086415682904".repeat(253)}`),
    "empty packs": fillReport(`09fa${"010000".repeat(250)}`),
    "temperature probes": fillReport(`090101fde8${"fe".repeat(65_000)}`),
  };
}

/** Payloads for the example mapping. `time` is in its format. */
export function listWorstMqttPayloads(time: string): Record<string, string> {
  const fillArray = (element: string) =>
    `[${element}${`,${element}`.repeat((MQTT_PAYLOAD_MAX_BYTES - 200) / (element.length + 1))}]`;
  const createBatch = (getDevice: (index: number) => string) =>
    JSON.stringify({
      reports: Array.from({ length: 50_000 }, (_, index) => ({ terminal: getDevice(index), time, odometer: index })),
    });
  return {
    "50,000 reports of one device": createBatch(() => "WORST"),
    "50,000 devices": createBatch((index) => `W${index}`),
    "empty objects": `{"reports":[{"terminal":"WORST","x":${fillArray("{}")}}]}`,
    "objects at the limit": `{"reports":[],"x":[${
      Array.from({ length: 159_000 }, (_, index) => `{"${index.toString(36)}_":0}`)
    }]}`,
    "unsafe integers": `{"token":"t","reports":[],"x":${fillArray("1e16")}}`,
    "repeated secrets": `{"reports":[],${'"token":0,'.repeat(MQTT_PAYLOAD_MAX_BYTES / 10 - 10)}"x":0}`,
    "a secret and an unsafe integer": `{"token":"t","n":9007199254740993,"reports":[],"x":${fillArray("0")}}`,
    "nested arrays": fillArray("[".repeat(30) + "]".repeat(30)),
    "one deep array": "[".repeat(MQTT_PAYLOAD_MAX_BYTES / 2) + "]".repeat(MQTT_PAYLOAD_MAX_BYTES / 2),
    "secret names, not JSON": '"token":1,'.repeat(MQTT_PAYLOAD_MAX_BYTES / 10),
  };
}
