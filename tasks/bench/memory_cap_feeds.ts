/** For each protocol app, a device that sends the worst messages and another vehicle that reports normally. */
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { connect } from "node:net";
import { buildFrame, encodeAsciiHex } from "../../codecs/gb32960/test_frames.ts";
import type { Source } from "../../contracts/mod.ts";
import { issueAuthCode } from "../../services/shared/identity/store/mod.ts";
import {
  connectPublisher,
  createExamplePayload,
  createExampleReport,
  EXAMPLE_TOPIC,
  formatExampleTime,
  waitForMqttCheck,
} from "../../tests/support/mqtt.ts";
import { buildJt808Frame, buildLocationBody, toAsciiHex, toBinaryTime, toHex } from "../../tests/support/wire.ts";
import {
  buildFragments,
  listWorstGb32960Frames,
  listWorstJt808Messages,
  listWorstMqttPayloads,
} from "../../tests/support/worst_messages.ts";

export const AUTH_SECRET = "the auth secret of the memory cap benchmark";
export const WORST_DEVICE = { phone: "013900000001", vin: "LBENCH00000000001" };
export const OTHER_DEVICE = { phone: "013900000002", vin: "LBENCH00000000002" };

export interface FeedEndpoints {
  address: string;
  url: string;
  brokerUrl: string;
}

export interface FeedClients {
  /** Each function sends one worst message, and resolves once it is acknowledged. */
  worstMessages: Record<string, () => Promise<unknown>>;
  /** Sends a report whose odometer is `km`. Resolves with the reply, which on MQTT is the broker's. */
  sendReport(km: number): Promise<unknown>;
}

export interface MemoryCapFeed {
  name: string;
  source: Source;
  connect(endpoints: FeedEndpoints, resources: AsyncDisposableStack): Promise<FeedClients>;
}

/** Returns a function that writes `bytes` and resolves once `countReplies` has found `replyCount` further replies. */
async function openLink(address: string, resources: AsyncDisposableStack, countReplies: (chunk: Buffer) => number) {
  const [host, port] = address.split(":");
  const socket = resources.adopt(
    connect({ host, port: Number(port), noDelay: true }),
    (opened) => void opened.destroy(),
  );
  await once(socket, "connect");
  const waiters: { replyTotal: number; resolve(): void }[] = [];
  let [expectedCount, receivedCount] = [0, 0];
  // A closed link leaves its waiters pending, which the caller reports as a timeout.
  socket.on("error", () => {}).on("data", (chunk: Buffer) => {
    receivedCount += countReplies(chunk);
    while (waiters[0]?.replyTotal <= receivedCount + 1e-6) waiters.shift()!.resolve();
  });
  return (bytes: Uint8Array, replyCount = 1) =>
    new Promise<void>((resolve) => {
      waiters.push({ replyTotal: expectedCount += replyCount, resolve });
      socket.write(bytes);
    });
}

const mapValues = <Input, Output>(record: Record<string, Input>, convert: (value: Input) => Output) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value)]));

const MEDIA_DATA = 0x0801;

const jt808Feed: MemoryCapFeed = {
  name: "jt808-ingest-app",
  source: "JT808",
  async connect({ address }, resources) {
    const [sendWorst, sendOther] = await Promise.all([WORST_DEVICE, OTHER_DEVICE].map(async ({ phone }) => {
      const send = await openLink(address, resources, (chunk) => chunk.filter((byte) => byte === 0x7e).length / 2);
      await send(buildJt808Frame(0x0102, toAsciiHex(issueAuthCode(AUTH_SECRET, phone.slice(1), 0)), { phone }));
      return send;
    }));
    return {
      worstMessages: mapValues(listWorstJt808Messages(Date.now()), ([messageId, bodyHex]) => {
        const fragments = buildFragments(messageId, bodyHex, WORST_DEVICE.phone);
        const bytes = Buffer.concat(fragments);
        return () => sendWorst(bytes, fragments.length + (messageId === MEDIA_DATA ? 1 : 0));
      }),
      sendReport: (odometerKm) =>
        sendOther(buildJt808Frame(0x0200, buildLocationBody({ timeMs: Date.now(), odometerKm }), OTHER_DEVICE)),
    };
  },
};

const GB32960_REPLY_BYTES = 31;

const gb32960Feed: MemoryCapFeed = {
  name: "gb32960-ingest-app",
  source: "GB32960",
  async connect({ address }, resources) {
    const [sendWorst, sendOther] = await Promise.all([WORST_DEVICE, OTHER_DEVICE].map(async ({ vin }) => {
      const send = await openLink(address, resources, (chunk) => chunk.length / GB32960_REPLY_BYTES);
      await send(buildFrame(0x01, `${toBinaryTime(Date.now())} 0001 ${encodeAsciiHex("8986", 20)} 0100`, { vin }));
      return send;
    }));
    const buildVehicleUnit = (km: number) => `01 01 03 01 026f ${toHex(10 * km, 4)} 1568 2695 4c 01 2e 1388 23 00`;
    return {
      worstMessages: mapValues(listWorstGb32960Frames(WORST_DEVICE.vin), (frame) => () => sendWorst(frame)),
      sendReport: (km) => sendOther(buildFrame(0x02, toBinaryTime(Date.now()) + buildVehicleUnit(km), OTHER_DEVICE)),
    };
  },
};

/** Just below the largest packet that MQTT can carry. */
const OVERSIZED_PAYLOAD_BYTES = 250 * 2 ** 20;

/** Every record stores the topic. This is about the longest that a message of 50,000 reports may have. */
const LONG_TOPIC = EXAMPLE_TOPIC.padEnd(330, "x");

/** Each then reports once a second. */
const OTHER_MQTT_DEVICE_COUNT = 40;

const mqttFeed: MemoryCapFeed = {
  name: "yutong-mqtt-app",
  source: "YUTONG_MQTT",
  async connect({ url, brokerUrl }, resources) {
    await waitForMqttCheck(url);
    const worstPublisher = resources.use(await connectPublisher(brokerUrl));
    const otherPublisher = resources.use(await connectPublisher(brokerUrl));
    const payloads = {
      ...mapValues(listWorstMqttPayloads(formatExampleTime(Date.now())), (text) => Buffer.from(text)),
      "250 MiB": Buffer.alloc(OVERSIZED_PAYLOAD_BYTES, "x"),
    };
    return {
      worstMessages: mapValues(payloads, (payload) => () => worstPublisher.send(payload, LONG_TOPIC)),
      sendReport(km) {
        const overrides = { time: formatExampleTime(Date.now()) };
        return otherPublisher.send(
          createExamplePayload(
            createExampleReport(km, `${OTHER_DEVICE.vin}-${km % OTHER_MQTT_DEVICE_COUNT}`, overrides),
          ),
        );
      },
    };
  },
};

export const MEMORY_CAP_FEEDS = [jt808Feed, gb32960Feed, mqttFeed];
