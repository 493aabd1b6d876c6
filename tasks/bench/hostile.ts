/** Measures each gateway's reply latency, with default limits, with and without 5,000 unauthenticated links. */
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { delay } from "../../services/shared/util/mod.ts";
import {
  createFleet,
  gb32960Feed,
  jt808Feed,
  type SimulationFeed,
  startSimulation,
} from "../../services/vehicle-ctl/simulator/mod.ts";
import { waitUntil } from "../../tests/support/wait_until.ts";
import type { ClientBehavior, ClientGroupCounts, ClientGroupPlan } from "./unauthenticated_clients.ts";
import {
  createEnrolledDirectory,
  fetchMetricSum,
  printTargetResult,
  readCpuSeconds,
  readResidentBytes,
  startScript,
  startServiceProcess,
  toMegabytes,
} from "./servers.ts";

const AUTHENTICATED_DEVICES = 500;
const REPORTS_PER_SECOND = 1000;
const UNAUTHENTICATED_LINKS = 5000;
const MEMORY_MAX_MB = 512;
const PAGE_BYTES = 4096;
const BASELINE_MS = 10_000;
/** Long enough for a client group to connect, be closed at the login timeout, and reconnect. */
const LOADED_MS = 1000 * Number(Deno.env.get("BENCH_SECONDS") ?? 65);
const WARM_UP_MS = 4000;
const DISCONNECT_MS = 1000;

const GATEWAYS = [
  { name: "jt808-ingest-app", source: "JT808", feed: jt808Feed() },
  { name: "gb32960-ingest-app", source: "GB32960", feed: gb32960Feed() },
] as const;

const CLIENT_BEHAVIORS: ClientBehavior[] = ["idle", "slow", "junk", "damaged", "refused", "redial"];
/** These clients reconnect after each attempt, so they cause a connection flood instead of keeping links open. */
const CONNECTION_FLOOD: ClientBehavior = "redial";

/** BENCH_ONLY=jt808,junk limits the run to the gateways and client behaviours that it names. */
const nameFilters = Deno.env.get("BENCH_ONLY")?.split(",");
const isSelected = (name: string) => nameFilters?.some((prefix) => name.startsWith(prefix)) ?? true;

/** Returns the first frame that an unenrolled vehicle sends, as hex. */
function createUnenrolledLoginHex(feed: SimulationFeed): string {
  let hex = "";
  feed.createTerminal(createFleet({ count: 1, first: 2 * AUTHENTICATED_DEVICES }), {
    send: (bytes) => hex += bytes.toHex(),
    markLoggedIn() {},
    settleReport() {},
    countCommand() {},
    disconnect() {},
  }).logIn();
  return hex;
}

/** A container's memory limit includes sockets and page tables. This is machine-wide, so it includes the clients'. */
function readKernelBytes(): number {
  const readProcValue = (file: string, pattern: RegExp) =>
    Number(pattern.exec(Deno.readTextFileSync(`/proc/${file}`))![1]);
  const kilobytes = readProcValue("meminfo", /^Slab: +(\d+)/m) + readProcValue("meminfo", /^PageTables: +(\d+)/m);
  return kilobytes * 1024 + readProcValue("net/sockstat", /^TCP:.* mem (\d+)/m) * PAGE_BYTES;
}

async function measureGateway({ name, source, feed }: typeof GATEWAYS[number]): Promise<void> {
  const vehicles = createFleet({ count: AUTHENTICATED_DEVICES, seed: randomInt(2 ** 31) });
  using tempDirectory = await createEnrolledDirectory(vehicles, {}, source);
  const kernelBytesBefore = readKernelBytes();
  await using gateway = await startServiceProcess(name, tempDirectory.environment);
  const { address, pid, url } = gateway;
  const simulation = startSimulation({ feed, address, vehicles, pace: { perSecond: REPORTS_PER_SECOND } });
  await simulation.started;
  let kernelPeakBytes = 0;

  /** Returns the latency of the replies that arrive until `interval` resolves. */
  async function measureLatencyDuring(interval: Promise<unknown>) {
    simulation.lap();
    await interval;
    return simulation.lap().latencyMs!;
  }

  async function measureWithClients(kinds: ClientBehavior[], baselineMs: number, loadedMs: number) {
    await waitUntil(async () => assert.equal(await fetchMetricSum(url, "vehicle_links"), AUTHENTICATED_DEVICES));
    const baseline = await measureLatencyDuring(delay(baselineMs));
    const plan: ClientGroupPlan = {
      address,
      count: UNAUTHENTICATED_LINKS,
      kinds,
      frameHex: createUnenrolledLoginHex(feed),
    };
    const cpuBefore = readCpuSeconds(pid);
    const clientsStarting = startScript("tasks/bench/unauthenticated_clients.ts", {
      BENCH_CLIENT_PLAN: JSON.stringify(plan),
    });
    const loaded = await measureLatencyDuring(Promise.all([clientsStarting, delay(loadedMs)]));
    await using clientGroup = await clientsStarting;
    const cores = (readCpuSeconds(pid) - cpuBefore) / loadedMs * 1000;
    kernelPeakBytes = Math.max(kernelPeakBytes, readKernelBytes() - kernelBytesBefore);
    const { connectCount, sentBytes } = await clientGroup.queryChild<ClientGroupCounts>();
    const duringDisconnect = await measureLatencyDuring(
      Promise.all([clientGroup.stop("SIGKILL"), delay(DISCONNECT_MS)]),
    );
    return {
      behavior: kinds.join(),
      "baseline p99 ms": baseline.p99,
      "loaded p99 ms": loaded.p99,
      ratio: Number((loaded.p99 / baseline.p99).toFixed(2)),
      "max ms": loaded.max,
      "max during disconnect ms": duringDisconnect.max,
      reconnects: connectCount - UNAUTHENTICATED_LINKS,
      "sent MB": toMegabytes(sentBytes),
      "gateway cores": Number(cores.toFixed(2)),
    };
  }

  // Warm up with every behaviour, so that no measurement includes JIT compilation.
  await measureWithClients(CLIENT_BEHAVIORS, WARM_UP_MS, WARM_UP_MS);
  const rows = [];
  for (const kind of CLIENT_BEHAVIORS.filter(isSelected)) {
    rows.push(await measureWithClients([kind], BASELINE_MS, LOADED_MS));
  }
  const [peakMb, kernelMb] = [toMegabytes(readResidentBytes(pid, "VmHWM")), toMegabytes(kernelPeakBytes)];
  const { ok, reconnects } = await simulation.stop();

  console.log(
    `${name}: ${AUTHENTICATED_DEVICES} authenticated devices, ${REPORTS_PER_SECOND} reports/s, ` +
      `${UNAUTHENTICATED_LINKS} unauthenticated links`,
  );
  console.table(rows);
  printTargetResult(
    "with unauthenticated links that stay connected, p99 at most doubles",
    rows.every(({ behavior, ratio }) => behavior === CONNECTION_FLOOD || ratio <= 2),
  );
  printTargetResult("no authenticated device lost a reply or its link", ok && reconnects === 0);
  printTargetResult(
    `peak memory, ${peakMb} MB resident and ${kernelMb} MB in the kernel, is under ${MEMORY_MAX_MB} MB`,
    peakMb + kernelMb < MEMORY_MAX_MB,
  );
}

export async function runHostileBenchmark(): Promise<void> {
  for (const gateway of GATEWAYS) if (isSelected(gateway.name)) await measureGateway(gateway);
}
