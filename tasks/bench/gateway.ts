/** Compares the JT808 gateway, with fsync on and its relay paused, with a bare echo server and any peer servers. */
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { delay, pollUntil } from "../../services/shared/util/mod.ts";
import {
  createFleet,
  echoFeed,
  jt808Feed,
  type SimulatedVehicle,
  type SimulationFeed,
  startSimulation,
} from "../../services/vehicle-ctl/simulator/mod.ts";
import {
  type BenchServer,
  computeMedian,
  createEnrolledDirectory,
  parsePeerServers,
  printTargetResult,
  readCpuSeconds,
  startEchoServer,
  startServiceProcess,
} from "./servers.ts";

/** Measured in CPU time, so that JIT compilation also finishes on a busy machine. */
const WARM_UP_CPU_SECONDS = 8;
const WARM_UP_MAX_MS = 20_000;
const SETTLE_MS = 500;
const MEASURE_MS = 2000;
/** Machine speed varies over time, so the servers are measured in alternation and each median is reported. */
const ROUNDS = 5;

async function warmUp({ pid }: BenchServer): Promise<void> {
  const [targetCpuSeconds, deadlineMs] = [readCpuSeconds(pid) + WARM_UP_CPU_SECONDS, Date.now() + WARM_UP_MAX_MS];
  await pollUntil(() => readCpuSeconds(pid) >= targetCpuSeconds || Date.now() >= deadlineMs, { intervalMs: 250 });
}

interface BenchmarkTarget {
  server: BenchServer;
  feed: SimulationFeed;
}

async function measureThroughput(
  { server, feed }: BenchmarkTarget,
  vehicles: SimulatedVehicle[],
  inFlight: number,
  isWarm: boolean,
) {
  const simulation = startSimulation({
    feed,
    address: server.address,
    vehicles,
    pace: { inFlight },
    connectsPerSecond: 10_000,
    // Several source addresses, because a closed connection keeps its port in TIME_WAIT for a minute.
    sourceAddresses: Array.from({ length: 50 }, (_, host) => `127.0.3.${1 + host}`),
    // A long timeout, so that a slow server is measured instead of disconnected.
    replyTimeoutMs: 120_000,
  });
  await simulation.started;
  await (isWarm ? delay(SETTLE_MS) : warmUp(server));
  simulation.lap();
  const before = readCpuSeconds(server.pid);
  await delay(MEASURE_MS);
  const { acknowledged, perSecond, latencyMs } = simulation.lap();
  const usedSeconds = readCpuSeconds(server.pid) - before;
  const summary = await simulation.stop();
  return {
    "frames/s": Math.round(perSecond),
    "frames/CPU s": Math.round(acknowledged / usedSeconds),
    "p99 ms": latencyMs?.p99 ?? NaN,
    unanswered: summary.unanswered + summary.refused,
  };
}

type ThroughputResult = Awaited<ReturnType<typeof measureThroughput>>;
type ThroughputResults = Record<string, ThroughputResult>;

export async function measureThroughputInterleaved(
  targets: Record<string, BenchmarkTarget>,
  vehicles: SimulatedVehicle[],
  inFlight: number,
): Promise<ThroughputResults> {
  const samplesByTarget = new Map(Object.keys(targets).map((name) => [name, [] as ThroughputResult[]]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, samples] of samplesByTarget) {
      samples.push(await measureThroughput(targets[name], vehicles, inFlight, round > 0));
    }
  }
  return Object.fromEntries([...samplesByTarget].map(([name, samples]) => {
    const getMedian = (metricName: keyof ThroughputResult) =>
      computeMedian(samples.map((sample) => sample[metricName]));
    const unanswered = samples.reduce((sum, sample) => sum + sample.unanswered, 0);
    const rates = { "frames/s": getMedian("frames/s"), "frames/CPU s": getMedian("frames/CPU s") };
    return [name, { ...rates, "p99 ms": getMedian("p99 ms"), unanswered }];
  }));
}

async function compareServers(linkCount: number, inFlight: number): Promise<ThroughputResults> {
  const vehicles = createFleet({ count: linkCount, seed: randomInt(2 ** 31) });
  await using echo = await startEchoServer();
  using tempDirectory = await createEnrolledDirectory(vehicles, { RELAY_PAUSED: "true" });
  await using gateway = await startServiceProcess("jt808-ingest-app", tempDirectory.environment);
  const feed = jt808Feed({ editions: ["2013"] });
  const peers = Object.fromEntries(parsePeerServers().map(([name, server]) => [name, { server, feed }]));
  const targets = {
    echo: { server: echo, feed: echoFeed() },
    "vehicle-ingest": { server: gateway, feed },
    ...peers,
  };
  const rows = await measureThroughputInterleaved(targets, vehicles, inFlight);
  assert.equal(rows["vehicle-ingest"].unanswered, 0);

  console.log(`Acknowledged 0x0200 frames: ${linkCount} links, ${inFlight} in flight on each`);
  const formatPercent = (value: number, total: number) => `${Math.round(100 * value / total)}%`;
  console.table(Object.fromEntries(
    Object.entries(rows).map(([name, row]) => [name, {
      ...row,
      "of echo": formatPercent(row["frames/s"], rows.echo["frames/s"]),
      "of echo, per CPU": formatPercent(row["frames/CPU s"], rows.echo["frames/CPU s"]),
    }]),
  ));
  return rows;
}

function checkPeerTarget({ echo: _, "vehicle-ingest": product, ...peers }: ThroughputResults): void {
  const rates = Object.values(peers).map((peer) => peer["frames/CPU s"]);
  if (rates.length === 0) return console.log("Set BENCH_PEERS to compare with other servers.");
  if (!rates.every((rate) => rate > 0)) return console.log("No comparison: a peer acknowledged no frames.");
  const ratio = product["frames/CPU s"] / Math.max(...rates);
  printTargetResult(`2× the fastest peer per CPU second (${ratio.toFixed(2)}×)`, ratio >= 2);
}

function checkEchoTarget({ echo, "vehicle-ingest": product }: ThroughputResults): void {
  for (const rate of ["frames/CPU s", "frames/s"] as const) {
    const percent = Math.floor(100 * product[rate] / echo[rate]);
    printTargetResult(`70% of the echo server's ${rate} (${percent}%)`, percent >= 70);
  }
}

export async function runGatewayBenchmark(): Promise<void> {
  checkPeerTarget(await compareServers(1000, 32));
  checkEchoTarget(await compareServers(1000, 1));
}

export const runManyLinksBenchmark = async (): Promise<void> => checkEchoTarget(await compareServers(15_000, 1));

/** Compares one thread with one thread per core. The load generator needs CPU too, so the gain is sublinear. */
export async function runThreadsBenchmark(): Promise<void> {
  const vehicles = createFleet({ count: 1000, seed: randomInt(2 ** 31) });
  await using stack = new AsyncDisposableStack();
  const targets: Record<string, BenchmarkTarget> = {};
  for (const threads of [1, navigator.hardwareConcurrency]) {
    const tempDirectory = stack.use(
      await createEnrolledDirectory(vehicles, { RELAY_PAUSED: "true", GATEWAY_THREADS: `${threads}` }),
    );
    const server = stack.use(await startServiceProcess("jt808-ingest-app", tempDirectory.environment));
    targets[`GATEWAY_THREADS=${threads}`] = { server, feed: jt808Feed({ editions: ["2013"] }) };
  }
  console.log("Acknowledged 0x0200 frames: 1000 links, 32 in flight on each");
  console.table(await measureThroughputInterleaved(targets, vehicles, 32));
}
