import { delimiter, join } from "node:path";
import { existsSync } from "node:fs";

const START_TIMEOUT_MS = 180_000;
const STOP_TIMEOUT_MS = 60_000;
const OUTPUT_MAX_CHARS = 8_000;

/** A real server on loopback. Its port and data survive `stop` and `kill`; `dispose` removes the data. */
export interface InfraServer extends AsyncDisposable {
  /** The value for the setting that connects a service to this server. */
  readonly url: string;
  readonly port: number;
  /** Changes on each restart. */
  readonly pid: number;
  /** Shuts the server down gracefully, with SIGTERM. */
  stop(): Promise<void>;
  /** Terminates the server with SIGKILL. */
  kill(): Promise<void>;
  /** Stops the server if it is running, starts it again, and resolves when it is ready. */
  restart(): Promise<void>;
  /** Suspends the server with SIGSTOP: connections stay open and receive no response. */
  freeze(): void;
  resume(): void;
  dispose(): Promise<void>;
}

export interface LaunchConfig {
  url: string;
  port: number;
  program: string;
  args: string[];
  /** The text that the server prints when it is ready. */
  readyText: string;
}

/** Returns the path of the program `name`. If it is missing, throws an error that names `debianPackage`. */
export function findProgram(name: string, debianPackage: string): string {
  const directories = [...(Deno.env.get("PATH") ?? "").split(delimiter), "/usr/sbin"];
  const path = directories.map((directory) => join(directory, name)).find(existsSync);
  if (!path) throw new Error(`Cannot find ${name}: install it, e.g. with "apt-get install ${debianPackage}"`);
  return path;
}

/** Runs `program` to completion. If it fails, throws an error that contains its output. */
export async function runProgram(program: string, args: string[]): Promise<void> {
  const { success, stdout, stderr } = await new Deno.Command(program, { args }).output();
  if (!success) throw new Error(`${program} failed:\n${await new Blob([stdout, stderr]).text()}`);
}

const allocatedPorts = new Set<number>();

/** Returns a free port below the ephemeral range, so that no outgoing connection takes it while its server is down. */
export function allocatePort(): number {
  while (true) {
    const port = 20_000 + Math.floor(Math.random() * 12_000);
    if (allocatedPorts.has(port)) continue;
    try {
      Deno.listen({ hostname: "127.0.0.1", port }).close();
      allocatedPorts.add(port);
      return port;
    } catch (error) {
      if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    }
  }
}

function spawnServer({ program, args, readyText }: LaunchConfig) {
  const child = new Deno.Command(program, { args, stdin: "null", stdout: "piped", stderr: "piped" }).spawn();
  const ready = Promise.withResolvers<void>();
  let output = "";
  let isRunning = true;

  async function captureOutput(stream: ReadableStream<Uint8Array<ArrayBuffer>>) {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) {
      output = output.slice(-OUTPUT_MAX_CHARS) + text;
      if (output.includes(readyText)) ready.resolve();
    }
  }
  function sendSignal(name: Deno.Signal) {
    if (isRunning) child.kill(name);
  }
  const status = child.status.finally(() => isRunning = false);
  const exited = Promise.all([status, captureOutput(child.stdout), captureOutput(child.stderr)]);
  exited.then(() => ready.reject(new Error(`${program} did not start:\n${output}`)));

  async function killOnTimeout(done: Promise<unknown>, timeoutMs: number) {
    const timer = setTimeout(() => sendSignal("SIGKILL"), timeoutMs);
    await done.finally(() => clearTimeout(timer));
  }
  return {
    pid: child.pid,
    ready: killOnTimeout(ready.promise, START_TIMEOUT_MS),
    sendSignal,
    async terminate(name: Deno.Signal) {
      sendSignal("SIGCONT");
      sendSignal(name);
      await killOnTimeout(exited, STOP_TIMEOUT_MS);
    },
  };
}

/** Starts the server that `prepare` configures in a new temporary directory. */
export async function startServer(
  name: string,
  prepare: (directory: string) => Promise<LaunchConfig>,
): Promise<InfraServer> {
  const directory = await Deno.makeTempDir({ prefix: `vehicle-ingest-${name}-` });
  const removeDirectory = () => Deno.remove(directory, { recursive: true });
  try {
    const launch = await prepare(directory);
    let process = spawnServer(launch);
    await process.ready;
    let disposed: Promise<void> | undefined;
    const dispose = () => disposed ??= process.terminate("SIGKILL").then(removeDirectory);
    return {
      url: launch.url,
      port: launch.port,
      get pid() {
        return process.pid;
      },
      stop: () => process.terminate("SIGTERM"),
      kill: () => process.terminate("SIGKILL"),
      async restart() {
        await process.terminate("SIGTERM");
        process = spawnServer(launch);
        await process.ready;
      },
      freeze: () => process.sendSignal("SIGSTOP"),
      resume: () => process.sendSignal("SIGCONT"),
      dispose,
      [Symbol.asyncDispose]: dispose,
    };
  } catch (error) {
    await removeDirectory();
    throw error;
  }
}
