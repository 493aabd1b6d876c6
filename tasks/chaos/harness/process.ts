import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Environment } from "../../../services/shared/core/mod.ts";
import type { ConditionWaiter } from "../condition_waiter.ts";

/** "stall" makes fsync hang, and "fill" makes writes fail with ENOSPC. */
export type DiskMode = "normal" | "stall" | "fill";

/** How much of a segment file is written, and how much is durable. */
export interface SegmentSyncState {
  path: string;
  writtenBytes: number;
  syncedBytes: number;
  isNameSynced: boolean;
}

export interface ServiceProcessOptions {
  name: string;
  environment: Environment;
  /** The service counts as started when this port accepts connections. */
  port: number;
  logPath: string;
  waitUntil: ConditionWaiter;
  onFailure(error: Error): void;
}

/** One process of a service, from its start to its exit. */
interface ProcessInstance {
  child: Deno.ChildProcess;
  stdinWriter: WritableStreamDefaultWriter<Uint8Array>;
  /** True after the harness has sent the process a signal. */
  isExitExpected: boolean;
  exitStatus?: string;
  monitoring?: Promise<void>;
}

export type ServiceProcess = ReturnType<typeof createServiceProcess>;

const resolvePath = (relativePath: string) => fileURLToPath(new URL(relativePath, import.meta.url));
const PROBE_TIMEOUT_MS = 3000;

/** Only the variables that Deno needs are inherited, so the caller's KAFKA_BROKERS or MYSQL_URL is never used. */
const INHERITED_VARIABLES = Object.entries(Deno.env.toObject())
  .filter(([name]) => /^(PATH|HOME|TMPDIR|XDG_CACHE_HOME|DENO_.*|NPM_CONFIG_.*)$/i.test(name));

function spawnDeno(script: string, environment: Environment, args: string[] = []): Deno.ChildProcess {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "-q", resolvePath(script), ...args],
    clearEnv: true,
    env: { ...Object.fromEntries(INHERITED_VARIABLES), NO_COLOR: "1", ...environment },
    ...{ stdin: "piped", stdout: "piped", stderr: "piped" },
  }).spawn();
}

export async function runScript(script: string, environment: Environment, args: string[] = []) {
  const child = spawnDeno(script, environment, args);
  const [{ code }, out, err] = await Promise.all([child.status, text(child.stdout), text(child.stderr)]);
  await child.stdin.close();
  return { code, out, err };
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect({ host: "127.0.0.1", port });
  return await once(socket, "connect").then(() => true, () => false).finally(() => socket.destroy());
}

/** Controls one service, which keeps its ports across restarts. An unexpected exit calls `onFailure`. */
export function createServiceProcess(
  { name, environment, port, logPath, waitUntil, onFailure }: ServiceProcessOptions,
) {
  const url = `http://127.0.0.1:${port}`;
  const fetchPath = (path: string) => fetch(url + path, { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
  let running: ProcessInstance | undefined;
  let lines: string[] = [];

  async function monitorProcess(instance: ProcessInstance): Promise<void> {
    const { status, stdout, stderr } = instance.child;
    await stdout.cancel();
    for await (const line of createInterface({ input: Readable.from(stderr) })) {
      lines.push(line);
      appendFileSync(logPath, `${line}\n`);
    }
    const { code, signal } = await status;
    await instance.stdinWriter.close().catch(() => {});
    instance.exitStatus = signal ?? `exit code ${code}`;
    if (!instance.isExitExpected) {
      onFailure(new Error(`${name} exited unexpectedly with ${instance.exitStatus}:\n${lines.slice(-8).join("\n")}`));
    }
  }

  function sendSignal(instance: ProcessInstance, name: Deno.Signal): void {
    instance.isExitExpected = true;
    try {
      instance.child.kill(name);
    } catch {
      // The process has already exited, and `exitStatus` will report its status.
    }
  }

  return {
    name,
    url,
    environment,
    async start(): Promise<void> {
      const child = spawnDeno("./service_main.ts", { ...environment, CHAOS_SERVICE: name });
      running = { child, stdinWriter: child.stdin.getWriter(), isExitExpected: false };
      lines = [];
      running.monitoring = monitorProcess(running).catch(onFailure);
      await waitUntil(`${name} to start`, () => isListening(port));
    },
    /** Returns the exit status, such as "SIGKILL" or "exit code 0". */
    async terminate(signalName: "SIGKILL" | "SIGTERM"): Promise<string> {
      const instance = running!;
      sendSignal(instance, signalName);
      return await waitUntil(`${name} to exit on ${signalName}`, () => instance.exitStatus);
    },
    setDiskMode: (mode: DiskMode) =>
      void running?.stdinWriter.write(new TextEncoder().encode(`${mode}\n`)).catch(() => {}),
    /** Returns a function that waits for a log line that matches `pattern` and is written after this call. */
    watchLog(): (pattern: RegExp) => Promise<string> {
      const [initialLines, seenCount] = [lines, lines.length];
      return (pattern) =>
        waitUntil(
          `${name} to log ${pattern}`,
          () => lines.slice(lines === initialLines ? seenCount : 0).find((line) => pattern.test(line)),
        );
    },
    isReady: () =>
      fetchPath("/readyz").then(async (response) => (await response.json()).ready === true).catch(() => false),
    /** Returns the sum of the series of `metricName`, or 0 if the service does not respond. */
    async getMetric(metricName: string): Promise<number> {
      const page = await fetchPath("/metrics").then((response) => response.text()).catch(() => "");
      return page.split("\n").filter((line) => line.startsWith(`${metricName}{`))
        .reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
    },
    async [Symbol.asyncDispose]() {
      if (running) sendSignal(running, "SIGKILL");
      await running?.monitoring;
    },
  };
}
