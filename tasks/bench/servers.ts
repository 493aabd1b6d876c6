/** Starts servers as child processes, and reads their resource usage from /proc. */
import type { Source } from "../../contracts/mod.ts";
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { identitySettings, openIdentityAdmin } from "../../services/shared/identity/admin/mod.ts";
import { type SimulatedVehicle, toEnrolment } from "../../services/vehicle-ctl/simulator/mod.ts";
import { waitUntil } from "../../tests/support/wait_until.ts";
import { waitUntilStarted } from "../../tests/support/executables.ts";
import { createTempDirectory, type TempDirectory } from "../../tests/support/temp_directory.ts";
import { getHeapFlags } from "../build/executables.ts";

export interface BenchServer {
  pid: number;
  /** The host and port to which devices connect. */
  address: string;
}

const TICKS_PER_SECOND = 100;

/** Returns the user and system time of all threads of the process `pid`. */
export function readCpuSeconds(pid: number): number {
  const fields = Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
}

/** Returns the current resident size, or the peak if `field` is "VmHWM". */
export function readResidentBytes(pid: number, field: "VmRSS" | "VmHWM" = "VmRSS"): number {
  return 1024 * Number(new RegExp(`${field}:\\s*(\\d+)`).exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1]);
}

export const toMegabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

export const computeMedian = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints whether a performance target is met. */
export const printTargetResult = (target: string, isMet: boolean): void =>
  console.log(`${isMet ? "MET" : "MISSED"}: ${target}`);

export async function startScript(script: string, environment: Environment, scriptFlags: string[] = []) {
  // To record a CPU profile, set BENCH_DENO_FLAGS=--cpu-prof.
  const flags = [...scriptFlags, ...Deno.env.get("BENCH_DENO_FLAGS")?.split(" ") ?? []];
  const env = environment as Record<string, string>;
  const child = new Deno.Command(Deno.execPath(), { args: ["run", "-A", ...flags, script], env, stderr: "piped" })
    .spawn();
  const running = await waitUntilStarted(child);
  return {
    ...running,
    pid: child.pid,
    address: running.address!,
    /** Returns the result of the handler that the script passed to `registerQueryHandler`. */
    async queryChild<Result>(): Promise<Result> {
      const logOffset = running.log.length;
      child.kill("SIGUSR2");
      return await waitUntil(() =>
        JSON.parse(running.log.slice(logOffset).find((line) => line.startsWith('{"response"'))!).response
      );
    },
    [Symbol.asyncDispose]: async () => void await running.stop(),
  };
}

export const startEchoServer = () => startScript("tasks/bench/echo_server.ts", {});

/** Runs a service from source, with the same heap flags as its executable. */
export const startServiceProcess = (name: string, environment: Environment) =>
  startScript(`services/${name}/main.ts`, environment, getHeapFlags(name));

/** Starts a JT/T 808 gateway whose `queryChild` returns its `ResourceUsage`. */
export const startInstrumentedGateway = (environment: Environment) =>
  startScript(
    "tasks/bench/instrumented_gateway.ts",
    { ...environment, DENO_V8_FLAGS: "--expose-gc" },
    getHeapFlags("jt808-ingest-app"),
  );

/** Creates a temporary data directory in which `vehicles` are enrolled. ADMISSION keeps its default, `registered`. */
export async function createEnrolledDirectory(
  vehicles: SimulatedVehicle[],
  settings: Environment = {},
  source: Source = "JT808",
): Promise<TempDirectory> {
  const tempDirectory = createTempDirectory({ LOG_LEVEL: "info", JT808_AUTH_SECRET: crypto.randomUUID(), ...settings });
  await using identity = openIdentityAdmin(createContext("bench", identitySettings, tempDirectory.environment));
  await identity.enrol(vehicles.map((vehicle) => toEnrolment(vehicle, source)));
  return tempDirectory;
}

/** Returns the other JT/T 808 servers that run on this machine, from BENCH_PEERS=name=port:pid,name=port:pid. */
export function parsePeerServers(): [name: string, server: BenchServer][] {
  const peers = Deno.env.get("BENCH_PEERS")?.split(",") ?? [];
  return peers.map((peer) => {
    const [, name, port, pid] = /^(.+)=(\d+):(\d+)$/.exec(peer) ?? [];
    if (!name) throw new Error(`BENCH_PEERS: "${peer}" is not name=port:pid`);
    return [name, { address: `127.0.0.1:${port}`, pid: Number(pid) }];
  });
}

/** Returns the sum of all series of the metric `name`. */
export async function fetchMetricSum(url: string, name: string): Promise<number> {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split("\n").filter((line) =>
    line.startsWith(`${name}{`)
  );
  if (lines.length === 0) throw new Error(`${url} has no metric ${name}`);
  return lines.reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
}
