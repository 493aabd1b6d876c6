/** Measures resident memory per idle authenticated link, and 100,000 concurrent links. */
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { delay } from "../../services/shared/util/mod.ts";
import { createFleet, type FleetOptions } from "../../services/vehicle-ctl/simulator/mod.ts";
import type { IdleClientCounts, IdleClientPlan } from "./idle_clients.ts";
import {
  type BenchServer,
  createEnrolledDirectory,
  fetchMetricSum,
  printTargetResult,
  readResidentBytes,
  startEchoServer,
  startScript,
  startServiceProcess,
  toMegabytes,
} from "./servers.ts";

const IDLE_LINKS = 15_000;
const LINK_MAX_BYTES = 8000;
const TOTAL_LINKS = 100_000;
/** Enough processes for each to stay within a limit of 20,000 open files. */
const PROCESS_COUNT = 6;
/** V8 releases the memory of a burst only after a thread has been idle for some time. */
const SETTLE_MS = 50_000;

const seed = randomInt(2 ** 31);
const sumValues = (values: number[]) => values.reduce((total, value) => total + value);

function startIdleClients({ address }: BenchServer, fleet: FleetOptions, index = 0, echo = false) {
  const sourceAddresses = Array.from({ length: 50 }, (_, host) => `127.0.${10 + index}.${1 + host}`);
  const plan: IdleClientPlan = { address, fleet, sourceAddresses, echo };
  return startScript("tasks/bench/idle_clients.ts", { BENCH_CLIENT_PLAN: JSON.stringify(plan) });
}

async function startGatewayFor(stack: AsyncDisposableStack, fleet: FleetOptions) {
  const tempDirectory = stack.use(await createEnrolledDirectory(createFleet(fleet)));
  return stack.use(await startServiceProcess("jt808-ingest-app", tempDirectory.environment));
}

async function measureMemoryPerLink(): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const fleet = { count: IDLE_LINKS, seed };
  const gateway = await startGatewayFor(stack, fleet);
  const servers = [gateway, stack.use(await startEchoServer())];
  await delay(SETTLE_MS);
  const baselineBytes = servers.map(({ pid }) => readResidentBytes(pid));
  for (const server of servers) {
    stack.use(await startIdleClients(server, fleet, servers.indexOf(server), server !== gateway));
  }
  const connectedBytes = servers.map(({ pid }) => readResidentBytes(pid));
  await delay(SETTLE_MS);
  const [gatewayRow, echoRow] = servers.map(({ pid }, index) => ({
    "empty MB": toMegabytes(baselineBytes[index]),
    "just connected MB": toMegabytes(connectedBytes[index]),
    "idle MB": toMegabytes(readResidentBytes(pid)),
    "bytes per link": Math.round((readResidentBytes(pid) - baselineBytes[index]) / IDLE_LINKS),
  }));
  assert.equal(await fetchMetricSum(gateway.url, "vehicle_sessions"), IDLE_LINKS);
  console.log(`Resident memory with ${IDLE_LINKS} idle links, and no forced GC`);
  console.table({ "jt808-ingest-app": gatewayRow, "bare node:net": echoRow });
  printTargetResult(`at most ${LINK_MAX_BYTES} bytes per link`, gatewayRow["bytes per link"] <= LINK_MAX_BYTES);
}

async function measureConcurrentLinks(): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const count = Math.ceil(TOTAL_LINKS / PROCESS_COUNT);
  const pairs = [];
  for (let index = 0; index < PROCESS_COUNT; index++) {
    const fleet = { count, seed, first: 1 + index * count };
    const gateway = await startGatewayFor(stack, fleet);
    pairs.push({ gateway, clients: stack.use(await startIdleClients(gateway, fleet, index)) });
  }
  const sessions = sumValues(
    await Promise.all(pairs.map(({ gateway }) => fetchMetricSum(gateway.url, "vehicle_sessions"))),
  );
  const groupCounts = await Promise.all(pairs.map(({ clients }) => clients.queryChild<IdleClientCounts>()));
  const sumCounter = (counterName: keyof IdleClientCounts) =>
    sumValues(groupCounts.map((groupCount) => groupCount[counterName]));
  console.log(`Over ${PROCESS_COUNT} gateway processes`, {
    sessions,
    "reports acknowledged": sumCounter("acknowledged"),
    "links up afterwards": sumCounter("linksUp"),
    reconnects: sumCounter("reconnects"),
    "resident MB": toMegabytes(sumValues(pairs.map(({ gateway }) => readResidentBytes(gateway.pid)))),
  });
  const counts = [sessions, sumCounter("acknowledged"), sumCounter("linksUp")];
  printTargetResult(
    `${TOTAL_LINKS} concurrent links, each with an acknowledged report`,
    Math.min(...counts) >= TOTAL_LINKS,
  );
}

/** BENCH_ONLY=memory or BENCH_ONLY=all-at-once runs only that measurement. */
export async function runLinksBenchmark(): Promise<void> {
  const selection = Deno.env.get("BENCH_ONLY");
  if (selection !== "all-at-once") await measureMemoryPerLink();
  if (selection !== "memory") await measureConcurrentLinks();
}
