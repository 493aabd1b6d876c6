// Builds the executables and runs them as an operator would: from an empty directory, with no Deno on PATH.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { createTempDirectory } from "./temp_directory.ts";

const UTILITIES = ["chmod", "find", "gzip", "head", "id", "mkdir", "mktemp", "mv", "rm", "sync", "tail"];

export async function runCommand(program: string, args: string[], options: Deno.CommandOptions = {}) {
  const { code, stdout, stderr } = await new Deno.Command(program, { args, ...options }).output();
  return { code, out: new TextDecoder().decode(stdout).trimEnd(), err: new TextDecoder().decode(stderr).trimEnd() };
}

export const runBuildTask = (args: string[], env = {}) =>
  runCommand(Deno.execPath(), ["task", "--quiet", "build", ...args], { env: { NO_COLOR: "1", ...env } });

export async function buildOffline(outputDirectory: string, ...args: string[]): Promise<void> {
  const { code, err } = await runBuildTask(["--offline", "--out", outputDirectory, ...args]);
  assert.equal(code, 0, err);
}

/** Creates an empty home and working directory, and a PATH with only the documented utilities. For `using`. */
export function createIsolatedHost(distDirectory: string) {
  const tempDirectory = createTempDirectory();
  const [home, cwd, bin, tmp] = ["home", "cwd", "bin", "tmp"].map((name) => join(tempDirectory.dir, name));
  for (const path of [home, cwd, bin, tmp]) Deno.mkdirSync(path, { mode: 0o755 });
  for (const name of UTILITIES) {
    Deno.symlinkSync(["/usr/bin", "/bin"].map((dir) => join(dir, name)).find(existsSync)!, join(bin, name));
  }
  const createOptions = (env: object) => ({
    cwd,
    clearEnv: true,
    env: { HOME: home, PATH: bin, TMPDIR: tmp, NO_COLOR: "1", ...env },
  });
  return {
    dir: tempDirectory.dir,
    home,
    cwd,
    tmp,
    run: (name: string, args: string[] = [], env = {}, overrides = {}) =>
      runCommand(join(distDirectory, name), args, { ...createOptions(env), ...overrides }),
    start: (name: string, env: object) =>
      waitUntilStarted(
        new Deno.Command(join(distDirectory, name), { ...createOptions(env), stdin: "null", stderr: "piped" }).spawn(),
      ),
    [Symbol.dispose]: tempDirectory[Symbol.dispose],
  };
}

/** Resolves with the fields of the service's "started" log line, for `await using`. */
export async function waitUntilStarted(child: Deno.ChildProcess) {
  const log: string[] = [];
  const started = Promise.withResolvers<Record<string, string>>();
  const getStartedEvents = () =>
    log.filter((line) => line.includes('"event":"started"')).map((line) => JSON.parse(line));
  const lines = createInterface({ input: Readable.from(child.stderr) }).on("line", (line) => {
    log.push(line);
    if (line.includes('"event":"started"')) started.resolve(JSON.parse(line));
  });
  const closed = new Promise((resolve) => lines.once("close", resolve));
  let isRunning = true;
  const exited = child.status.then(async (status) => {
    isRunning = false;
    await closed;
    started.reject(new Error(`The process exited before it logged "started":\n${log.join("\n")}`));
    return status;
  });
  function stop(signal: Deno.Signal = "SIGTERM") {
    if (isRunning) child.kill(signal);
    return exited;
  }
  const startedEvent = await started.promise;
  return {
    url: startedEvent.url,
    /** Returns the HTTP URL of each thread of a gateway. */
    getThreadUrls: () => getStartedEvents().map(({ url }) => url),
    /** The host and port to which devices connect. */
    address: Object.entries(startedEvent).find(([name]) => name.endsWith("TCP"))?.[1],
    log,
    stop,
    [Symbol.asyncDispose]: async () => void await stop("SIGKILL"),
  };
}
