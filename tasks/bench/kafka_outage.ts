/** Measures the JT808 app under continuous load during a Kafka outage and after Kafka restarts. */
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { delay, pollUntil } from "../../services/shared/util/mod.ts";
import { createFleet, jt808Feed, startSimulation } from "../../services/vehicle-ctl/simulator/mod.ts";
import { startKafka } from "../infra/mod.ts";
import type { ResourceUsage } from "./instrumented_gateway.ts";
import {
  createEnrolledDirectory,
  fetchMetricSum,
  printTargetResult,
  readCpuSeconds,
  readResidentBytes,
  startInstrumentedGateway,
  toMegabytes,
} from "./servers.ts";

const VEHICLES = 1000;
const REPORTS_PER_SECOND = 5000;
const WARM_UP_MS = 20_000;
const SAMPLES = 20;
/** The normal variation from GC. A leak of 10 bytes per report would exceed it in the second half of ten minutes. */
const RESIDENT_GROWTH_MAX_MB = 15;
/** Half a byte per report over ten minutes. Uncollected garbage would hide such a leak in the resident size. */
const HEAP_GROWTH_MAX_MB = 1.5;
const DRAIN_FACTOR = 3;
const outageSeconds = Number(Deno.env.get("BENCH_SECONDS") ?? 600);

export async function runKafkaOutageBenchmark(): Promise<void> {
  await using kafka = await startKafka();
  const vehicles = createFleet({ count: VEHICLES, seed: randomInt(2 ** 31) });
  using tempDirectory = await createEnrolledDirectory(vehicles, { KAFKA_BROKERS: kafka.url });
  await using gateway = await startInstrumentedGateway(tempDirectory.environment);
  const { address, pid, url } = gateway;
  const getBacklogBytes = () => fetchMetricSum(url, "vehicle_relay_backlog_bytes");
  const getHeapBytes = async () => (await gateway.queryChild<ResourceUsage>()).heapBytes;
  const load = startSimulation({ feed: jt808Feed(), address, vehicles, pace: { perSecond: REPORTS_PER_SECOND } });
  await load.started;
  await delay(WARM_UP_MS);
  assert.ok(
    await fetchMetricSum(url, "vehicle_relay_published_records_total") > 0,
    "no record was published before the outage",
  );

  const heapBytesBefore = await getHeapBytes();
  await kafka.kill();
  console.log(`Killed Kafka for ${outageSeconds} s, at ${REPORTS_PER_SECOND} reports/s`);
  load.lap();
  const residentMb = [toMegabytes(readResidentBytes(pid))];
  const firstBytes = await getBacklogBytes();
  for (let sample = 0; sample < SAMPLES; sample++) {
    await delay(outageSeconds * 1000 / SAMPLES);
    residentMb.push(toMegabytes(readResidentBytes(pid)));
  }
  const outage = load.lap();
  const growthPerSecond = (await getBacklogBytes() - firstBytes) / outage.seconds;
  const heapGrowthMb = toMegabytes(await getHeapBytes() - heapBytesBefore);

  console.log("Restarting Kafka");
  await kafka.restart();
  const [peakBytes, cpuBefore] = [await getBacklogBytes(), readCpuSeconds(pid)];
  load.lap();
  const deadlineMs = Date.now() + 2 * outageSeconds * 1000 + WARM_UP_MS;
  let remainingBytes = peakBytes;
  // The backlog counts as drained when at most one second of traffic remains.
  await pollUntil(async () => {
    remainingBytes = await getBacklogBytes();
    return remainingBytes <= growthPerSecond || Date.now() >= deadlineMs;
  }, { intervalMs: 250 });
  const drain = load.lap();
  const factor = (peakBytes - remainingBytes) / drain.seconds / growthPerSecond;
  const cores = (readCpuSeconds(pid) - cpuBefore) / drain.seconds;
  const { ok, acknowledged, refused, unanswered, reconnects } = await load.stop();

  console.log({
    "resident MB through the outage": residentMb.join(" "),
    "peak resident MB, drain included": toMegabytes(readResidentBytes(pid, "VmHWM")),
    "backlog MB": toMegabytes(peakBytes),
    "drain seconds": drain.seconds,
    "gateway cores in the drain": cores.toFixed(2),
    "reply p99 ms: outage, drain": `${outage.latencyMs?.p99}, ${drain.latencyMs?.p99}`,
    acknowledged,
    refused,
    unanswered,
  });
  const firstHalfMaxMb = Math.max(...residentMb.slice(0, SAMPLES / 2));
  const secondHalfMaxMb = Math.max(...residentMb.slice(SAMPLES / 2));
  printTargetResult(
    `memory is flat: at most ${firstHalfMaxMb} MB in the first half, ${secondHalfMaxMb} in the second`,
    secondHalfMaxMb - firstHalfMaxMb <= RESIDENT_GROWTH_MAX_MB,
  );
  printTargetResult(
    `after a forced GC the heap has grown by ${heapGrowthMb} MB, of ${HEAP_GROWTH_MAX_MB} allowed`,
    heapGrowthMb <= HEAP_GROWTH_MAX_MB,
  );
  printTargetResult("every report was acknowledged, with no reconnects", ok && reconnects === 0);
  printTargetResult(
    `the backlog fell ${factor.toFixed(1)} times as fast as it grew, of ${DRAIN_FACTOR} needed`,
    factor >= DRAIN_FACTOR,
  );
}
