import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { awaitWithTimeout } from "../../services/shared/util/mod.ts";
import { createTempDirectory } from "./temp_directory.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TIMEOUT_MS = 120_000;
/** Only the variables that Deno needs are inherited, so that the caller's MYSQL_URL never receives demo data. */
const INHERITED_PATTERN = /^(PATH|HOME|TMPDIR|DENO_.*|XDG_.*|NPM_CONFIG_.*|.*_PROXY|SSL_CERT_.*|NODE_EXTRA_CA_CERTS)$/i;

/** Spawns `deno task dev` in its own process group, as a shell does. */
function spawnDev(args: string[], environment: object) {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED_PATTERN.test(name));
  const child = spawn(Deno.execPath(), ["task", "--quiet", "dev", ...args], {
    cwd: ROOT,
    env: { ...Object.fromEntries(inherited), NO_COLOR: "1", ...environment },
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { out: "", err: "" };
  const serving = Promise.withResolvers<void>();
  child.stderr.setEncoding("utf8").on("data", (text) => output.err += text);
  child.stdout.setEncoding("utf8").on("data", (text) => /curl .*\n/.test(output.out += text) && serving.resolve());
  let isRunning = true;
  const exited = once(child, "close").then(([code]) => (isRunning = false, { code, ...output }));
  function sendSignal(name: string) {
    if (isRunning) process.kill(-child.pid, name);
    return awaitWithTimeout(TIMEOUT_MS, exited);
  }
  return { output, exited, sendSignal, serving: serving.promise };
}

/**
 * Runs `deno task dev` on free ports with a temporary DATA_DIR, for `await using`. If the process exits before it is
 * ready, the error has its `code`, `out` and `err`.
 */
export async function startDev({ args = [], settings = {} }: { args?: string[]; settings?: object } = {}) {
  await using starting = new AsyncDisposableStack();
  const { dir, environment } = starting.use(createTempDirectory({ LOG_LEVEL: "warn", ...settings }));
  let devProcess: ReturnType<typeof spawnDev>;
  starting.defer(() => devProcess?.sendSignal("SIGKILL"));

  const dev = {
    dir,
    environment,
    url: "",
    adminToken: "",
    /** The values of the start-up banner, keyed by label, such as "JT/T 808 TCP". */
    addresses: {} as Record<string, string>,
    getOutput: () => devProcess.output,
    async get(path: string) {
      const response = await fetch(new URL(path, dev.url));
      const text = await response.text();
      assert.equal(response.status, 200, text);
      return JSON.parse(text);
    },
    /** Sends SIGINT, and resolves with the exit `code`, `out` and `err`. */
    interrupt: () => devProcess.sendSignal("SIGINT"),
    /** Restarts with the same data directory and new ports. */
    async restart(newArgs = args): Promise<void> {
      await devProcess?.sendSignal("SIGINT");
      devProcess = spawnDev(newArgs, environment);
      const earlyExit = await awaitWithTimeout(TIMEOUT_MS, Promise.race([devProcess.serving, devProcess.exited]));
      if (earlyExit) throw Object.assign(new Error(`dev exited with ${earlyExit.code}: ${earlyExit.err}`), earlyExit);
      dev.addresses = Object.fromEntries(
        [...devProcess.output.out.matchAll(/^ {2}(\S.*?) {2,}(.+)$/gm)].map((match) => match.slice(1)),
      );
      dev.url = dev.addresses["Console and API"];
      dev.adminToken = environment.ADMIN_TOKEN ?? dev.addresses["Admin token"];
    },
    [Symbol.asyncDispose]: () => started.disposeAsync(),
  };
  await dev.restart();
  const started = starting.move();
  return dev;
}
