// Drives the product through processes, HTTP and sockets only, so that internal renames do not affect these tests.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT_DIRECTORY = fileURLToPath(new URL("../../", import.meta.url));
export const TIMEOUT_MS = 120_000;

/** Only the variables that Deno needs: an inherited MYSQL_URL or KAFKA_BROKERS would select another backend. */
const INHERITED_VARIABLES = /^(PATH|HOME|TMPDIR|DENO_.*|XDG_.*|NPM_CONFIG_.*|.*_PROXY|SSL_CERT_.*)$/i;
const PORT_SETTINGS = ["HTTP_PORT", "JT808_PORT", "GB32960_PORT", "MQTT_PORT", "ATTACHMENT_PORT"];

export const readJsonFile = (name) => JSON.parse(Deno.readTextFileSync(new URL(name, import.meta.url)));

export function createTempDirectory() {
  const path = Deno.makeTempDirSync({ prefix: "vehicle-compatibility-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** Calls `assertion` until it does not throw, and rethrows its last error after `TIMEOUT_MS`. */
export async function retryUntilSuccess(assertion) {
  const deadlineMs = performance.now() + TIMEOUT_MS;
  while (true) {
    try {
      return await assertion();
    } catch (error) {
      if (performance.now() > deadlineMs) throw error;
    }
    await delay(200);
  }
}

function spawnDeno(args, settings) {
  const inherited = Object.entries(Deno.env.toObject()).filter(([name]) => INHERITED_VARIABLES.test(name));
  return new Deno.Command(Deno.execPath(), {
    args,
    cwd: ROOT_DIRECTORY,
    clearEnv: true,
    env: { ...Object.fromEntries(inherited), NO_COLOR: "1", ...settings },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

async function collectOutput(child) {
  const { code, stdout, stderr } = await child.output();
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

export const runDeno = (args, settings = {}) => collectOutput(spawnDeno(args, settings));

/** Runs `vehicle-ctl`, requires exit code 0 and returns standard output. */
export async function runCtl(args, settings) {
  const { code, stdout, stderr } = await runDeno(["run", "-A", "services/vehicle-ctl/main.ts", ...args], settings);
  assert.equal(code, 0, `vehicle-ctl ${args.join(" ")} exited with code ${code}: ${stderr}`);
  return stdout;
}

const allocatedPorts = new Set();

/** Returns a free port below the ephemeral range, which no outgoing connection can take before the child binds it. */
function allocatePort() {
  while (true) {
    const port = randomInt(20_000, 32_000);
    if (allocatedPorts.has(port)) continue;
    allocatedPorts.add(port);
    try {
      Deno.listen({ hostname: "127.0.0.1", port }).close();
      return port;
    } catch (error) {
      if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    }
  }
}

/** Starts `deno run -A ...args` on free loopback ports, and resolves when its /healthz responds. */
export async function startServer(args, settings) {
  const ports = Object.fromEntries(PORT_SETTINGS.map((name) => [name, `${allocatePort()}`]));
  const child = spawnDeno(["run", "-A", ...args], { HOST: "127.0.0.1", ...ports, ...settings });
  const url = `http://127.0.0.1:${ports.HTTP_PORT}`;
  let exitResult;
  const exited = collectOutput(child).then((result) => exitResult = result);
  async function stop(signal = "SIGKILL") {
    if (!exitResult) await Promise.try(() => child.kill(signal)).catch(() => {/* It has just exited. */});
    await exited;
  }
  await retryUntilSuccess(async () => exitResult ?? await fetchBytes(`${url}/healthz`)).catch(async (error) => {
    await stop();
    throw error;
  });
  assert.ok(!exitResult, `${args.join(" ")} exited with code ${exitResult?.code}: ${exitResult?.stderr}`);
  return { url, ports, stop, [Symbol.asyncDispose]: () => stop() };
}

export const startAllServices = (settings) => startServer(["tasks/dev.ts", "--no-demo", "--with", "all"], settings);

export async function fetchBytes(url, options = {}) {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options });
  const bytes = await response.bytes();
  if (!response.ok) assert.fail(`${url} returned status ${response.status}: ${new TextDecoder().decode(bytes)}`);
  return bytes;
}

export const fetchText = async (url, options = {}) => new TextDecoder().decode(await fetchBytes(url, options));
export const fetchJson = async (url, options = {}) => JSON.parse(await fetchText(url, options));

/** Requires every member of `expected`, recursively. Objects may have additional members; arrays must match in length. */
export function assertReleasedMembers(actual, expected, path) {
  if (Array.isArray(expected)) {
    assert.equal(actual?.length, expected.length, `${path}: expected ${expected.length} items, got ${actual?.length}`);
    expected.forEach((item, index) => assertReleasedMembers(actual[index], item, `${path}[${index}]`));
  } else if (typeof expected === "object" && expected !== null) {
    assert.ok(typeof actual === "object" && actual !== null, `${path}: expected an object, got ${actual}`);
    for (const [name, value] of Object.entries(expected)) assertReleasedMembers(actual[name], value, `${path}.${name}`);
  } else {
    assert.equal(actual, expected, `${path}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`);
  }
}
