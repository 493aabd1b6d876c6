/** One trial at one rate. The JT808 app, history and analytics are child processes; this process generates the load. */
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import type { Environment } from "../../services/shared/core/mod.ts";
import { type ApiClient, createApiClient } from "../../services/shared/http/mod.ts";
import { delay } from "../../services/shared/util/mod.ts";
import {
  createFleet,
  jt808Feed,
  type SimulatedVehicle,
  startSimulation,
} from "../../services/vehicle-ctl/simulator/mod.ts";
import { waitUntil } from "../../tests/support/wait_until.ts";
import { createEnrolledDirectory, fetchMetricSum, readCpuSeconds, startServiceProcess } from "./servers.ts";

const VEHICLES = 1000;
const VEHICLES_CHECKED = 20;
const SAMPLE_MS = 1000;
const WARM_UP_MS = 10_000;
const CATCH_UP_TIMEOUT_MS = 300_000;
/** History pauses to pack its journal, so the lag is a sawtooth. This limits the growth of its minima. */
const LAG_GROWTH_MAX_SECONDS = 0.5;
const LAG_MAX_SECONDS = 5;

export const createRandomFleet = (): SimulatedVehicle[] => createFleet({ count: VEHICLES, seed: randomInt(2 ** 31) });

export interface PipelineTrialOptions {
  settings: Environment;
  perSecond: number;
  seconds: number;
  /** Additional server processes whose CPU time is reported. */
  otherPids: Record<string, number>;
}

async function countRows(api: ApiClient, path: string, query: Record<string, string>): Promise<number> {
  let count = 0;
  for await (const items of api.fetchPages(path, query)) count += items.length;
  return count;
}

/** Vehicles report round-robin, so `sent` determines each vehicle's row count. Returns the number of rows verified. */
async function checkRows(
  history: ApiClient,
  analytics: ApiClient,
  vehicles: SimulatedVehicle[],
  sent: number,
): Promise<number> {
  let verifiedCount = 0;
  for (let checked = 0; checked < VEHICLES_CHECKED; checked++) {
    const index = checked === 0 ? (sent - 1) % VEHICLES : randomInt(VEHICLES);
    const vehicle = vehicles[index].vin;
    const reports = Math.ceil((sent - index) / VEHICLES);
    await waitUntil(async () => {
      assert.equal(await countRows(history, "/api/v1/locations", { vehicle }), reports, `locations of ${vehicle}`);
      const frames = await countRows(history, "/api/v1/raw-frames", { vehicle, message_id: "0x0200" });
      assert.equal(frames, reports, `raw frames of ${vehicle}`);
      assert.ok(await countRows(analytics, "/api/v1/daily-mileage", { vehicle }) > 0, `mileage of ${vehicle}`);
    });
    verifiedCount += reports;
  }
  return verifiedCount;
}

function evaluateBacklog(lagSeconds: number[]) {
  const third = Math.ceil(lagSeconds.length / 3);
  const [first, last] = [lagSeconds.slice(0, third), lagSeconds.slice(-third)].map((part) => Math.min(...part));
  const maxLagSeconds = Math.max(...lagSeconds);
  const statistics = `${first.toFixed(1)} s at best in the first third, ${last.toFixed(1)} s in the last`;
  return {
    isSteady: last - first <= LAG_GROWTH_MAX_SECONDS && maxLagSeconds <= LAG_MAX_SECONDS,
    text: `${statistics}, ${maxLagSeconds.toFixed(1)} s at most`,
  };
}

export async function runTrial({ settings, perSecond, seconds, otherPids }: PipelineTrialOptions) {
  const vehicles = createRandomFleet();
  using tempDirectory = await createEnrolledDirectory(vehicles, settings);
  await using history = await startServiceProcess("vehicle-history-app", tempDirectory.environment);
  await using analytics = await startServiceProcess("vehicle-analytics-app", tempDirectory.environment);
  await using gateway = await startServiceProcess("jt808-ingest-app", tempDirectory.environment);
  const pids = { load: Deno.pid, gateway: gateway.pid, history: history.pid, analytics: analytics.pid, ...otherPids };

  /** History handles two records per report. Logins add a few thousand records, once. */
  async function countHandledReports(): Promise<number> {
    const counts = [history, analytics].map(({ url }) => fetchMetricSum(url, "vehicle_consumer_records_total"));
    const [byHistory, byAnalytics] = await Promise.all(counts);
    return Math.min(byHistory / 2, byAnalytics);
  }

  const feed = jt808Feed({ editions: ["2013"] });
  const simulation = startSimulation({ feed, address: gateway.address, vehicles, pace: { perSecond } });
  await simulation.started;
  const startMs = performance.now();
  await delay(WARM_UP_MS);
  simulation.lap();
  const cpuBefore = Object.values(pids).map(readCpuSeconds);
  // Lag is measured against the send schedule, so it includes the load generator, sockets, archive and bus.
  const lagSeconds: number[] = [];
  for (const endMs = performance.now() + seconds * 1000; performance.now() < endMs;) {
    await delay(SAMPLE_MS);
    const handled = await countHandledReports();
    lagSeconds.push(Math.max(0, (performance.now() - startMs) / 1000 - handled / perSecond));
  }
  const statistics = simulation.lap();
  const cpu = Object.entries(pids).map(([name, pid], index) =>
    `${name} ${((readCpuSeconds(pid) - cpuBefore[index]) / statistics.acknowledged * 1e6).toFixed(1)}`
  );

  const { ok, sent } = await simulation.stop();
  assert.ok(ok, "some reports were not acknowledged");
  await waitUntil(
    async () => assert.ok(await countHandledReports() >= sent, "the consumers did not catch up"),
    CATCH_UP_TIMEOUT_MS,
  );
  const verifiedCount = await checkRows(createApiClient(history.url), createApiClient(analytics.url), vehicles, sent);
  const backlog = evaluateBacklog(lagSeconds);
  return {
    "no growing backlog": backlog.isSteady,
    "reports/s": Math.round(statistics.perSecond),
    seconds: Math.round(statistics.seconds),
    "reply p50 ms": statistics.latencyMs?.p50,
    "reply p99 ms": statistics.latencyMs?.p99,
    "lag from schedule to store": backlog.text,
    "µs of CPU per report": cpu.join(", ") + (backlog.isSteady ? "" : " (underestimated: a backlog remained)"),
    "found through the API": `all ${verifiedCount} reports of ${VEHICLES_CHECKED} vehicles drawn from ${VEHICLES}`,
  };
}
