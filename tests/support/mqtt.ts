import assert from "node:assert/strict";
import type { Buffer } from "node:buffer";
import type { Socket } from "node:net";
import { connectAsync, type IClientOptions } from "mqtt";
import { createZonedCalendar } from "../../services/shared/util/mod.ts";
import { EXAMPLE_MAPPING_PATH } from "../../tasks/dev/environment.ts";
import { waitUntil } from "./wait_until.ts";

export const EXAMPLE_SAMPLE_PATH = EXAMPLE_MAPPING_PATH.replace("mapping.yaml", "sample.json");
export const EXAMPLE_TOPIC = "example/vehicles/feed";
export const MQTT_APP_SETTINGS = {
  YUTONG_MQTT_MAPPING: EXAMPLE_MAPPING_PATH,
  YUTONG_MQTT_TOPICS: "example/vehicles/#",
};

const chinaTime = createZonedCalendar("Asia/Shanghai");
/** 24 hours ago, rounded down to a second. */
export const EXAMPLE_START_MS = Math.floor(Date.now() / 1000) * 1000 - 86_400_000;
export const formatExampleTime = (timeMs: number) => chinaTime.format(timeMs).slice(0, 19).replace("T", " ");

/** Returns report `n` in the example format. Its odometer is `n` km. */
export const createExampleReport = (n: number, terminal = "BUS-1", overrides = {}) => ({
  terminal,
  time: formatExampleTime(EXAMPLE_START_MS + (n % 80_000) * 1000),
  gps: { lat: 34.7466, lon: 113.6253, fix: true },
  odometer: n * 1000,
  ...overrides,
});

export const createExamplePayload = (...reports: object[]) => JSON.stringify({ reports });

/** For `await using`. `send` resolves when the broker's PUBACK arrives. */
export async function connectPublisher(url: string, options: IClientOptions = {}) {
  const client = await connectAsync(url, { reconnectPeriod: 100, ...options });
  (client.stream as Socket).setNoDelay();
  const send = (payload: string | Buffer, topic = EXAMPLE_TOPIC, overrides = {}) =>
    client.publishAsync(topic, payload, { qos: 1, ...overrides });
  return {
    send,
    /** Sends reports `from` to `to`, inclusive, one per message. */
    sendRange: (from: number, to: number) =>
      Promise.all(createRange(from, to).map((n) => send(createExamplePayload(createExampleReport(n, `BUS-${n % 7}`))))),
    [Symbol.asyncDispose]: () => client.endAsync(true),
  };
}

export const createRange = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Waits until the `mqtt` check of /readyz matches `expected`. */
export const waitForMqttCheck = (url: string, expected = /^ok$/) =>
  waitUntil(async () => assert.match((await (await fetch(`${url}/readyz`)).json()).checks.mqtt, expected));
