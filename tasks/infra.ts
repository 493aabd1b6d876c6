// `deno task infra up|down` starts or stops Kafka, MariaDB, MySQL, Redis and Mosquitto in the background.
// `up` prints their settings as shell exports: eval "$(deno task -q infra up)"
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import process from "node:process";
import { ensureCacheDirectory } from "./infra/cache.ts";
import { startTestInfra, waitForInterrupt } from "./infra/mod.ts";

interface SupervisorState {
  pid: number;
  env: Record<string, string>;
}

const stateFile = join(await ensureCacheDirectory(), "infra.json");
// The supervisor holds this lock until it exits, so a stale process id in the state file is never signalled.
const lock = await Deno.open(`${stateFile}.lock`, { create: true, write: true });

async function readRunningState(): Promise<SupervisorState | undefined> {
  if (!await lock.tryLock(true)) return JSON.parse(await Deno.readTextFile(stateFile));
  await lock.unlock();
}

const saveState = (env: SupervisorState["env"]) =>
  Deno.writeTextFile(stateFile, JSON.stringify({ pid: Deno.pid, env }), { mode: 0o600 });

async function superviseServers() {
  const interrupted = waitForInterrupt();
  try {
    if (!await lock.tryLock(true)) throw new Error("The servers are already being started");
    await saveState({});
    await using infra = await startTestInfra();
    await saveState(infra.env);
    process.send?.({});
    await interrupted;
  } catch (error) {
    process.send?.({ error: (error as Error).message });
  }
}

async function startServers() {
  if (!await readRunningState()) {
    const supervisor = fork(import.meta.filename!, ["supervise"], {
      detached: true,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const [{ error }] = await once(supervisor, "message");
    supervisor.disconnect();
    supervisor.unref();
    if (error) exitWithMessage(error);
  }
  const env = Object.entries((await readRunningState())?.env ?? {});
  if (env.length === 0) exitWithMessage("The servers are still starting: try again");
  for (const [name, value] of env) console.log(`export ${name}=${value}`);
}

async function stopServers() {
  const state = await readRunningState();
  if (!state) return console.log("No servers are running.");
  Deno.kill(state.pid, "SIGTERM");
  await lock.lock(true);
  console.log("Stopped the servers and removed their data.");
}

function exitWithMessage(message: string): never {
  console.error(message);
  Deno.exit(1);
}

const commands = new Map([["up", startServers], ["down", stopServers], ["supervise", superviseServers]]);
const command = commands.get(Deno.args[0]);
await (command ?? exitWithMessage("Usage: deno task infra up|down"))();
