// Helpers for the benchmarks of the consumer services.
import { cpuUsage } from "node:process";
import { decodeEnvelope, type Envelope, EVENT_TOPICS, RAW_TOPICS } from "../../contracts/mod.ts";
import type { Bus } from "../../services/shared/bus/mod.ts";
import type { Environment } from "../../services/shared/core/mod.ts";
import { type ServiceDefinition, startService } from "../../services/shared/host/mod.ts";
import { pollUntil } from "../../services/shared/util/mod.ts";
import {
  type BackendFactory,
  createEmbeddedBackend,
  createEnvelope,
  toBusRecord,
} from "../../tests/support/consumer_app.ts";
import { computeMedian } from "./servers.ts";

export const VEHICLE_COUNT = 10_000;

export const createBenchVin = (index: number): string => `LBENCH${String(index).padStart(11, "0")}`;

/** Returns the SQLite backend, and also `backend` if the environment variable `setting` is set. */
export function listBackends(server: string, setting: string, backend: BackendFactory): [string, BackendFactory][] {
  if (Deno.env.get(setting)) return [["SQLite", createEmbeddedBackend], [server, backend]];
  console.log(`${setting} is not set, so ${server} is skipped.`);
  return [["SQLite", createEmbeddedBackend]];
}

/** Vehicles report round-robin, so no batch contains a vehicle twice. This is the worst case for aggregation. */
function createLocationReport(index: number, startMs: number): Envelope {
  const [round, vehicle] = [Math.floor(index / VEHICLE_COUNT), createBenchVin(index * 7919 % VEHICLE_COUNT)];
  const fields = {
    latitude: (31_000_000 + index) / 1e6,
    longitude: (121_000_000 + index) / 1e6,
    position_valid: true,
    altitude_m: 12,
    speed_kmh: index % 900 / 10,
    direction_deg: index % 360,
    acc_on: true,
    total_mileage_km: (81_200 + round) / 10,
    fuel_l: 61.5,
  };
  const eventId = index.toString(16).padStart(32, "0");
  const ids = {
    eventId,
    traceId: eventId,
    rawId: `${vehicle}.${startMs}.${index}`,
    rawUri: `archive://jt808/1/${index}`,
  };
  return createEnvelope(startMs + round * 10_000, { fields, alarms: [] }, { vehicle, vin: vehicle, ...ids });
}

/** Publishes `count` reports, each as the envelopes that `toEnvelopes` returns for it. */
export async function publishReports(bus: Bus, count: number, toEnvelopes = (event: Envelope) => [event]) {
  const startMs = Date.now() - count / VEHICLE_COUNT * 10_000;
  for (let start = 0; start < count; start += 2000) {
    const events = Array.from({ length: 2000 }, (_, index) => createLocationReport(start + index, startMs));
    await bus.publish(events.flatMap(toEnvelopes).map(toBusRecord));
  }
}

/** Returns this process's CPU time during `work` in microseconds, divided by `count`. */
export async function measureCpuMicrosPerItem(count: number, work: () => Promise<unknown>): Promise<number> {
  const before = cpuUsage();
  await work();
  const { user, system } = cpuUsage(before);
  return Number(((user + system) / count).toFixed(1));
}

/** Starts `service` on a bus that contains `count` reports, and measures the time until it has stored them. */
export async function measureCatchUp(service: ServiceDefinition, bus: Bus, environment: Environment, count: number) {
  const topics = [...EVENT_TOPICS, ...RAW_TOPICS];
  const decodeMicros = await measureCpuMicrosPerItem(count, async () => {
    for await (const records of bus.read({ topics })) for (const { value } of records) decodeEnvelope(value);
  });
  const hasCaughtUp = await bus.captureEndOffsets(service.name, topics);
  const startMs = performance.now();
  const starting = startService(service, environment);
  const micros = await measureCpuMicrosPerItem(count, async () => {
    await starting;
    await pollUntil(hasCaughtUp, { intervalMs: 20 });
  });
  const perSecond = Math.round(count / (performance.now() - startMs) * 1000);
  const row = { reports: count, "reports/s": perSecond, "CPU µs/report": micros, "read and decode µs": decodeMicros };
  return { running: await starting, row };
}

export async function measureMedianRequestMs(url: string): Promise<number> {
  const durationsMs: number[] = [];
  for (let run = 0; run < 15; run++) {
    const startMs = performance.now();
    const response = await fetch(url);
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${url} returned status ${response.status}`);
    durationsMs.push(performance.now() - startMs);
  }
  return Number(computeMedian(durationsMs).toFixed(1));
}
