/**
 * Compares this codec with other implementations on complete frames: BENCH_CODEC_PEERS=name=command,name=command.
 *
 * Each command is run by `sh` and reads lines of `decode|encode CALLS HEX HEX …` until its input ends. For each line it
 * makes CALLS calls, cycling through the frames, and prints the mean CPU time per call in nanoseconds, or `-` if it
 * does not support the protocol. Decoding includes the checksum. Encoding starts from the decoded frames.
 */
import { spawn } from "node:child_process";
import { cpuUsage } from "node:process";
import { createInterface } from "node:readline";
import { type BenchmarkOperation, repeatOperation } from "./interleaved.ts";
import { printTargetResult } from "./servers.ts";

const TARGET_RATIO = 2;
/** The first rounds warm up the JIT compilers. The fastest round is reported. */
const ROUNDS = 30;
const ROUND_BYTES = 1_000_000;
const PRODUCT_NAME = "vehicle-ingest";

export interface CodecWorkload {
  wires: Uint8Array[];
  decode: BenchmarkOperation;
  encode: BenchmarkOperation;
}

/** Uses the CPU time of all threads, so that garbage collection is included. */
function measureCpuNsPerCall(operation: BenchmarkOperation, callCount: number): number {
  const before = cpuUsage();
  repeatOperation(operation, callCount);
  const { user, system } = cpuUsage(before);
  return Math.round((user + system) * 1000 / callCount);
}

function startPeer(entry: string) {
  const [, name, command] = /^(.+?)=(.+)$/.exec(entry) ?? [];
  if (!name) throw new Error(`BENCH_CODEC_PEERS: "${entry}" is not name=command`);
  const child = spawn("sh", ["-c", command], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function requestTiming(request: string): Promise<number | undefined> {
    child.stdin.write(`${request}\n`);
    const { value = "nothing" } = await lines.next();
    if (value === "-") return undefined;
    if (!(Number(value) > 0)) throw new Error(`BENCH_CODEC_PEERS: ${name} printed ${value}, expected a time in ns`);
    return Number(value);
  }
  return { name, requestTiming, stop: () => void child.stdin.end() };
}

/** Prints nothing unless BENCH_CODEC_PEERS is set. */
export async function compareWithPeers(workloads: Record<string, CodecWorkload>): Promise<void> {
  const peers = Deno.env.get("BENCH_CODEC_PEERS")?.split(",").map(startPeer) ?? [];
  const rows = Object.entries(workloads).flatMap(([name, workload]) =>
    (["decode", "encode"] as const).map((operationName) => {
      const callCount = Math.ceil(ROUND_BYTES / workload.wires[0].length);
      const request = [operationName, callCount, ...workload.wires.map((wire) => wire.toHex())].join(" ");
      return {
        title: `${operationName} ${name}`,
        operation: workload[operationName],
        callCount,
        request,
        bestNsByName: new Map<string, number>(),
      };
    })
  );
  for (let round = 0; round < ROUNDS && peers.length > 0; round++) {
    for (const { operation, callCount, request, bestNsByName } of rows) {
      const recordBest = (name: string, elapsedNs?: number) =>
        elapsedNs && bestNsByName.set(name, Math.min(elapsedNs, bestNsByName.get(name) ?? elapsedNs));
      recordBest(PRODUCT_NAME, measureCpuNsPerCall(operation, callCount));
      for (const peer of peers) recordBest(peer.name, await peer.requestTiming(request));
    }
  }
  for (const peer of peers) peer.stop();
  if (!rows.some(({ bestNsByName }) => bestNsByName.size > 1)) return;

  console.log("Compared with other implementations: CPU ns per complete frame");
  console.table(Object.fromEntries(rows.map(({ title, bestNsByName }) => [title, Object.fromEntries(bestNsByName)])));
  for (const { title, bestNsByName } of rows) {
    const [productNs, ...peerNs] = bestNsByName.values();
    const ratio = Math.min(...peerNs) / productNs;
    printTargetResult(`${title} at ${TARGET_RATIO}× the fastest peer (${ratio.toFixed(2)}×)`, ratio >= TARGET_RATIO);
  }
}
