/** Measures the wall time of `decode`, `archive replay` and each service's start-up, as separate processes. */
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { join } from "node:path";
import type { Environment } from "../../services/shared/core/mod.ts";
import { createFleet, jt808Feed, simulate } from "../../services/vehicle-ctl/simulator/mod.ts";
import { waitUntil } from "../../tests/support/wait_until.ts";
import { createLocationFrame } from "../../tests/support/archive_writer.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { toBcdTime } from "../../tests/support/wire.ts";
import {
  createEnrolledDirectory,
  fetchMetricSum,
  readResidentBytes,
  startServiceProcess,
  toMegabytes,
} from "./servers.ts";

const DECODE_LINES = [100_000, 1_000_000];
const REPLAY_FRAMES = [50_000, 500_000];
const REPLAY_VEHICLES = 1000;
const START_VEHICLES = [10_000, 100_000];
const CATCH_UP_TIMEOUT_MS = 300_000;
const NEWLINE = 0x0a;

const getElapsedSeconds = (startMs: number) => Math.round((performance.now() - startMs) / 10) / 100;

/** Runs vehicle-ctl to completion, and returns its output line count, duration and peak memory. */
async function timeCtl(args: string[], environment: Environment, input?: ReadableStream<Uint8Array>) {
  const startMs = performance.now();
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "services/vehicle-ctl/main.ts", ...args],
    env: environment as Record<string, string>,
    stdin: input ? "piped" : "null",
    stdout: "piped",
  }).spawn();
  let [lines, peakBytes] = [0, 0];
  // Reading /proc fails if the process has just exited.
  const samplePeakMemory = () => Promise.try(() => peakBytes = readResidentBytes(child.pid, "VmHWM")).catch(() => {});
  const sampleTimer = setInterval(samplePeakMemory, 50);
  const inputPiped = input?.pipeTo(child.stdin);
  for await (const chunk of child.stdout) {
    for (let offset = chunk.indexOf(NEWLINE); offset >= 0; offset = chunk.indexOf(NEWLINE, offset + 1)) lines++;
  }
  clearInterval(sampleTimer);
  await inputPiped;
  assert.ok((await child.status).success, `${args.join(" ")} failed`);
  return { lines, seconds: getElapsedSeconds(startMs), "peak MB": toMegabytes(peakBytes) };
}

export async function runDecodeBenchmark(): Promise<void> {
  using tempDirectory = createTempDirectory();
  const path = join(tempDirectory.dir, "frames.txt");
  const createLine = (n: number) =>
    `${createLocationFrame(toBcdTime(Date.now() - n * 1000), randomInt(1e7) / 10, n).toHex()}\n`;
  const thousandLines = Array.from({ length: 1000 }, (_, n) => createLine(n)).join("");
  const rows = [];
  for (const lines of DECODE_LINES) {
    Deno.writeTextFileSync(path, thousandLines.repeat(lines / 1000));
    rows.push(await timeCtl(["decode", "jt808"], {}, Deno.openSync(path).readable));
    assert.equal(rows.at(-1)?.lines, lines);
  }
  console.log("decode jt808, of 0x0200 frames on standard input");
  console.table(rows);
}

async function timeReplay(frames: number) {
  const vehicles = createFleet({ count: REPLAY_VEHICLES, seed: randomInt(2 ** 31) });
  using tempDirectory = await createEnrolledDirectory(vehicles, { ADMIN_TOKEN: crypto.randomUUID() });
  await using history = await startServiceProcess("vehicle-history-app", tempDirectory.environment);
  const historyEnvironment = { ...tempDirectory.environment, HISTORY_URL: history.url };
  await using analytics = await startServiceProcess("vehicle-analytics-app", historyEnvironment);
  await using gateway = await startServiceProcess("jt808-ingest-app", tempDirectory.environment);
  const load = { feed: jt808Feed(), address: gateway.address, vehicles, pace: { inFlight: 32 }, count: frames };
  assert.equal((await simulate(load)).acknowledged, frames);
  await waitUntil(async () => {
    assert.ok(await fetchMetricSum(history.url, "vehicle_consumer_records_total") >= 2 * frames);
  }, CATCH_UP_TIMEOUT_MS);
  const environment = { ...historyEnvironment, ANALYTICS_URL: analytics.url };
  const { lines: _, ...statistics } = await timeCtl(["archive", "replay", "--from", "0"], environment);
  return { frames, ...statistics };
}

export async function runReplayBenchmark(): Promise<void> {
  const rows = [];
  for (const frames of REPLAY_FRAMES) rows.push(await timeReplay(frames));
  console.log(`archive replay of ${REPLAY_VEHICLES} vehicles, until history and mileage are repaired`);
  console.table(rows);
}

export async function runStartupBenchmark(): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const count of START_VEHICLES) {
    const vehicles = createFleet({ count, seed: randomInt(2 ** 31) });
    using tempDirectory = await createEnrolledDirectory(vehicles);
    for (const name of ["jt808-ingest-app", "gb32960-ingest-app", "vehicle-history-app", "vehicle-analytics-app"]) {
      const startMs = performance.now();
      await using service = await startServiceProcess(name, tempDirectory.environment);
      await waitUntil(async () => {
        const response = await fetch(`${service.url}/readyz`);
        assert.ok(response.ok, await response.text());
      });
      (rows[name] ??= {})[`${count} vehicles`] = getElapsedSeconds(startMs);
    }
  }
  console.log("Seconds from the start of a process, run from source, until it is ready");
  console.table(rows);
}
