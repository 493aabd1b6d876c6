// Measures writes and reads of both file stores, from envelopes to synced files, at 1× and 10× the input size.
import { globSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { decodeEnvelope, type Envelope } from "../../contracts/mod.ts";
import { eventFileSettings } from "../../services/event-file-store/settings.ts";
import { openEventStore, PARTITION_IDLE_MS } from "../../services/event-file-store/store.ts";
import { rawArchiveSettings } from "../../services/raw-archive-store/settings.ts";
import { createRawSink, parseFrameAddress } from "../../services/raw-archive-store/sink.ts";
import { openRawStore } from "../../services/raw-archive-store/store.ts";
import { createContext } from "../../services/shared/core/mod.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { type BenchSource, createBusRecords } from "./history_reports.ts";

const VEHICLES = 1000;
const CONTROL = { signal: new AbortController().signal, heartbeat: () => Promise.resolve() };
const roundToThreeDigits = (value: number) => Number(value.toPrecision(3));
const computeRoundedMedian = (values: number[]) =>
  roundToThreeDigits(values.toSorted((a, b) => a - b)[values.length >> 1]);
const sumValues = (values: number[]) => values.reduce((total, value) => total + value, 0);
const sumFileBytes = (dir: string, pattern: string) =>
  sumValues(globSync(join(dir, pattern)).map((p) => Deno.statSync(p).size));

/** Uses the CPU time of all threads, which other load on the machine affects less than wall time. */
async function measureCpuMs(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function measureMedianCpuMs(work: () => Promise<unknown>): Promise<number> {
  const durationsMs = [];
  for (let n = 0; n < 5; n++) durationsMs.push(await measureCpuMs(work));
  return computeRoundedMedian(durationsMs);
}

function createBatch(first: number, size: number, source: BenchSource): { frames: Envelope[]; events: Envelope[] } {
  const pairs = Array.from(
    { length: size },
    (_, n) => createBusRecords(first + n, VEHICLES, source).map(decodeEnvelope),
  );
  const frames = pairs.map(([frame], n) => {
    const [segment, offset] = [Math.floor((first + n) / 300_000), (first + n) % 300_000 * 200];
    return { ...frame, rawUri: `archive://jt808/${segment}-0123456789ab/${offset}` };
  });
  return { frames, events: pairs.map(([, event], n) => ({ ...event, rawUri: frames[n].rawUri })) };
}

async function measureStores(reports: number, batchSize: number, source: BenchSource) {
  using tempDirectory = createTempDirectory();
  const context = createContext("bench", { ...rawArchiveSettings, ...eventFileSettings }, tempDirectory.environment);
  using raw = await openRawStore(context);
  await using parquet = await openEventStore(context);
  const sink = createRawSink(raw, 0);
  const compactAll = async (nowMs: number) => {
    while (await parquet.compact(nowMs));
  };
  const [rawMs, eventMs, mergeMs]: number[][] = [[], [], []];
  const first = createBatch(0, batchSize, source);
  for (let writtenCount = 0; writtenCount < reports; writtenCount += batchSize) {
    const { frames, events } = writtenCount === 0 ? first : createBatch(writtenCount, batchSize, source);
    rawMs.push(await measureCpuMs(async () => await sink.store(frames, CONTROL)));
    eventMs.push(await measureCpuMs(() => parquet.write(events)));
    mergeMs.push(await measureCpuMs(() => compactAll(Date.now())));
  }
  await compactAll(Date.now() + PARTITION_IDLE_MS);
  const { segment, offset } = parseFrameAddress(first.frames[0].rawUri)!;
  const corrected = { ...first.events[0], vin: "CORRECTED" };
  return {
    "raw: a late batch, CPU ms": computeRoundedMedian(rawMs.slice(-9)),
    "raw: frames a CPU second": roundToThreeDigits(1000 * reports / sumValues(rawMs)),
    "raw: one URI, CPU ms": await measureMedianCpuMs(() => raw.read(segment, offset, offset, 1)),
    "raw: wire bytes a frame": roundToThreeDigits(
      sumValues(first.frames.map(({ body }) => "data" in body ? body.data.length : 0)) / batchSize,
    ),
    "raw: file bytes a frame": roundToThreeDigits(sumFileBytes(tempDirectory.dir, "raw-archive/*.raw") / reports),
    "raw: index bytes a frame": roundToThreeDigits(
      (raw.getStoredBytes() - sumFileBytes(tempDirectory.dir, "raw-archive/*.raw")) / reports,
    ),
    "events: a late batch, CPU ms": computeRoundedMedian(eventMs.slice(-9)),
    "events: rows a CPU second, with merges": roundToThreeDigits(
      1000 * reports / (sumValues(eventMs) + sumValues(mergeMs)),
    ),
    "events: a repeated batch, CPU ms": await measureMedianCpuMs(() => parquet.write(first.events)),
    "events: Parquet bytes a row": roundToThreeDigits(sumFileBytes(parquet.root, "*/*/*.parquet") / reports),
    "events: correcting an old row, CPU ms": roundToThreeDigits(await measureCpuMs(() => parquet.write([corrected]))),
  };
}

async function compareSizes(reports: number, batchSize: number, source: BenchSource): Promise<void> {
  const [small, large] = [
    await measureStores(reports, batchSize, source),
    await measureStores(10 * reports, batchSize, source),
  ];
  console.log(`File stores: ${source} reports of ${VEHICLES} vehicles, in batches of ${batchSize}`);
  const names = Object.keys(small) as (keyof typeof small)[];
  console.table(
    Object.fromEntries(names.map((name) => [name, { [reports]: small[name], [10 * reports]: large[name] }])),
  );
}

export async function runFileStoresBenchmark(): Promise<void> {
  await compareSizes(50_000, 5000, "JT808");
  await compareSizes(1000, 1000, "GB32960");
  await compareSizes(1000, 20, "JT808");
}
