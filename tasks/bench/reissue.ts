/**
 * Measures how late live reports reach history and latest state while a GB/T 32960 platform reissues (补发) a backlog as
 * fast as the gateway reads it. It runs on the embedded bus, or on Kafka if KAFKA_BROKERS is set.
 */
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { buildFrame, encodeAsciiHex, UNITS_2016 } from "../../codecs/gb32960/test_frames.ts";
import { EVENT_TOPICS, RAW_TOPICS } from "../../contracts/mod.ts";
import { delay, pollUntil } from "../../services/shared/util/mod.ts";
import { createBusFixture } from "../../tests/support/bus.ts";
import { toBinaryTime } from "../../tests/support/wire.ts";
import { computeMedian, fetchMetricSum, readCpuSeconds, startServiceProcess } from "./servers.ts";

const FRAME_COUNT = 240_000;
const VEHICLE_COUNT = 500;
const LIVE_INTERVAL_MS = 500;
const TIMEOUT_MS = 600_000;
const CONSUMERS = ["vehicle-history-app", "vehicle-state-service"];

const toVin = (prefix: string, index: number) => prefix + String(index).padStart(17 - prefix.length, "0");
const buildReport = (command: number, vin: string, timeMs: number) =>
  buildFrame(command, toBinaryTime(timeMs) + UNITS_2016.vehicle + UNITS_2016.location, { vin });

/** Returns one chunk per reporting time, with a frame of each vehicle. */
const buildBacklog = () =>
  Array.from({ length: FRAME_COUNT / VEHICLE_COUNT }, (_, round) => {
    const timeMs = Date.now() - 86_400_000 + round * 10_000;
    return Buffer.concat(
      Array.from({ length: VEHICLE_COUNT }, (_, index) => buildReport(3, toVin("LB", index), timeMs)),
    );
  });

function openPlatformLink(address: string, code: string): Socket {
  const { hostname, port } = new URL(`tcp://${address}`);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true }).resume();
  const body = `${toBinaryTime(Date.now())} 0001 ${encodeAsciiHex("bench", 12)} ${encodeAsciiHex("bench", 20)} 01`;
  socket.write(buildFrame(5, body, { vin: toVin(code, 0) }));
  return socket;
}

/** Returns the milliseconds until `url` serves a position. The polling interval grows with the wait. */
async function measureDelayMs(url: string): Promise<number> {
  const startedMs = performance.now();
  const getElapsedMs = () => Math.round(performance.now() - startedMs);
  const isVisible = async () => (await (await fetch(url)).text()).includes("latitude");
  await pollUntil(isVisible, { intervalMs: () => 100 + getElapsedMs() / 20, timeoutMs: TIMEOUT_MS });
  return getElapsedMs();
}

export async function runReissueBenchmark(): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const { bus, environment } = stack.use(createBusFixture({
    KAFKA_BROKERS: Deno.env.get("KAFKA_BROKERS") ?? "",
    KAFKA_TOPIC_PREFIX: `${crypto.randomUUID()}.`,
    ADMISSION: "open",
    LOG_LEVEL: "info",
    GB32960_PORT: "0",
  }));
  const [gateway, history, state] = await Promise.all(
    ["gb32960-ingest-app", ...CONSUMERS].map(async (name) => stack.use(await startServiceProcess(name, environment))),
  );
  const backlog = buildBacklog();
  const links = { same: openPlatformLink(gateway.address, "P"), other: openPlatformLink(gateway.address, "Q") };
  stack.defer(() => Object.values(links).forEach((socket) => socket.destroy()));
  await delay(3000);

  const delays = new Map<string, Promise<number>[]>();
  let liveCount = 0;
  const liveTimer = setInterval(() => {
    for (const [name, socket] of Object.entries(links)) {
      const vin = toVin("LL", liveCount++);
      socket.write(buildReport(2, vin, Date.now()));
      const urls = {
        history: `${history.url}/api/v1/locations?vehicle=${vin}`,
        state: `${state.url}/api/v1/vehicles/${vin}/latest`,
      };
      for (const [store, url] of Object.entries(urls)) {
        delays.getOrInsert(`${store}, ${name} link`, []).push(measureDelayMs(url));
      }
    }
  }, LIVE_INTERVAL_MS);
  stack.defer(() => clearInterval(liveTimer));

  const startedMs = performance.now();
  for (const chunk of backlog) if (!links.same.write(chunk)) await once(links.same, "drain");
  await pollUntil(async () => {
    if (await fetchMetricSum(gateway.url, "vehicle_relay_published_records_total") < FRAME_COUNT) return false;
    const lags = await Promise.all(CONSUMERS.map((group) => bus.getLag(group, [...EVENT_TOPICS, ...RAW_TOPICS])));
    return lags.every((lag) => lag < VEHICLE_COUNT);
  }, { intervalMs: 500, timeoutMs: TIMEOUT_MS });
  clearInterval(liveTimer);
  const cpuSeconds = Object.entries({ gateway, history, state }).map(([name, { pid }]) =>
    `${name} ${readCpuSeconds(pid)}`
  );
  const seconds = Math.round((performance.now() - startedMs) / 1000);
  console.log(`${FRAME_COUNT} reissued frames were stored in ${seconds} s. CPU seconds: ${cpuSeconds.join(", ")}.`);
  for (const [name, pendingDelays] of delays) {
    const delaysMs = await Promise.all(pendingDelays);
    console.log(
      `${name}: ${delaysMs.length} live reports, median ${computeMedian(delaysMs)} ms, maximum ${
        Math.max(...delaysMs)
      } ms`,
    );
  }
}
