// Times embedded history: writes, from the bytes on the bus to a committed row, and page queries over HTTP.
// BENCH_ROWS and BENCH_VEHICLES set the size of the larger store. Each report is two rows.
import process from "node:process";
import { decodeEnvelope, type Envelope, formatRawId } from "../../contracts/mod.ts";
import { DELIVERY_MAX_RECORDS } from "../../services/shared/bus/limits.ts";
import type { EmbeddedHistory } from "../../services/vehicle-history-app/embedded/store.ts";
import { scrapeRegistry } from "../../tests/support/archive.ts";
import { createHistoryFixture } from "../../tests/support/history.ts";
import {
  type BenchSource,
  createBenchVin,
  createBusRecords,
  getRandomInt,
  getReportTimeMs,
} from "./history_reports.ts";
import { comparePages, LARGE_ROWS, type PageQuery, serveApi, SMALL_ROWS } from "./pages.ts";

type HistoryFixture = Awaited<ReturnType<typeof createHistoryFixture>>;

/** Enough to fill the journal just over twice, so that the timing includes packing. */
const TIMED_REPORTS = 210_000;
const PAGE_RUNS = 301;

/** Populates the store quickly, with copies of 25 template reports under each vehicle's key and times. */
async function populateHistory(history: HistoryFixture, from: number, to: number, vehicles: number): Promise<void> {
  const templates = Array.from(
    { length: 25 },
    (_, round) => createBusRecords(round * vehicles, vehicles).map(decodeEnvelope),
  );
  for (let n = from; n < to;) {
    const envelopes: Envelope[] = [];
    for (; n < to && envelopes.length < DELIVERY_MAX_RECORDS; n++) {
      const [vehicle, ingestTimeMs] = [createBenchVin(n % vehicles), getReportTimeMs(n, vehicles)];
      const rawId = formatRawId({ vehicle, ingestTimeMs, counter: 2 ** 42 + n });
      for (const template of templates[Math.floor(n / vehicles) % templates.length]) {
        envelopes.push({ ...template, vehicle, ingestTimeMs, eventTimeMs: ingestTimeMs, rawId });
      }
    }
    await history.write(...envelopes);
  }
}

/** Writes the reports with indexes in [`from`, `to`), and returns microseconds per report, excluding generation. */
async function measureWrites(history: HistoryFixture, from: number, to: number, vehicles: number, feed?: BenchSource) {
  const total = { decoding: 0, storing: 0, cpu: 0 };
  for (let n = from; n < to;) {
    const records: Uint8Array[] = [];
    while (n < to && records.length < DELIVERY_MAX_RECORDS) records.push(...createBusRecords(n++, vehicles, feed));
    const [startMs, startCpu] = [performance.now(), process.cpuUsage()];
    const envelopes = records.map(decodeEnvelope);
    const decodedMs = performance.now();
    await history.write(...envelopes);
    const { user, system } = process.cpuUsage(startCpu);
    total.decoding += (decodedMs - startMs) * 1000;
    total.storing += (performance.now() - decodedMs) * 1000;
    total.cpu += user + system;
  }
  const toPerReport = (micros: number) => Number((micros / (to - from)).toFixed(1));
  return {
    "decode µs": toPerReport(total.decoding),
    "store µs": toPerReport(total.storing),
    "CPU µs": toPerReport(total.cpu),
    "reports/s": Math.round((to - from) * 1e6 / (total.decoding + total.storing)),
  };
}

function createPageQueries(vehicles: number): PageQuery[] {
  // The largest page size that one vehicle fills at both store sizes.
  const limit = Math.min(100, Math.ceil(SMALL_ROWS / 2 / vehicles));
  const lists = { locations: limit, "raw-frames": limit, alarms: 1, "locations of the fleet": 100, vehicles: 100 };
  return Object.entries(lists).flatMap(([name, limit]) =>
    (name === "vehicles" ? ["asc"] : ["asc", "desc"]).map((order) => ({
      name: `${name}, ${order === "asc" ? "first" : "last"} ${limit}`,
      path: name.split(" ")[0],
      createParameters: () => ({
        order,
        limit,
        ...!name.endsWith("fleet") && { vehicle: createBenchVin(getRandomInt(vehicles)) },
      }),
    }))
  );
}

async function measurePackedBytes({ store, context }: HistoryFixture): Promise<number> {
  const { pack, trim } = store as EmbeddedHistory;
  await pack();
  await trim(Date.now());
  return Number(await scrapeRegistry(context.metrics, "vehicle_history_stored_bytes"));
}

/** Measures the disk usage per report for each source, with a small fleet. */
async function measureDiskUsage() {
  const [vehicles, reports] = [100, 10_000];
  const results = [];
  for (const feed of ["JT808", "GB32960"] as const) {
    for (const fields of ["false", "true"]) {
      await using history = await createHistoryFixture({ TDENGINE_TELEMETRY_FIELDS_ENABLED: fields });
      await measureWrites(history, 0, reports, vehicles, feed);
      const sizeBytes = Math.round(await measurePackedBytes(history) / reports);
      results.push({ feed, "telemetry fields": fields, "bytes per report": sizeBytes });
    }
  }
  return results;
}

export async function runHistoryBenchmark(): Promise<void> {
  const rows = LARGE_ROWS;
  const vehicles = Number(Deno.env.get("BENCH_VEHICLES") ?? 1000);
  await using stack = new AsyncDisposableStack();
  const [small, large] = [stack.use(await createHistoryFixture()), stack.use(await createHistoryFixture())];
  await measureWrites(small, 0, SMALL_ROWS / 2, vehicles);
  const timedFrom = Math.max(0, rows / 2 - TIMED_REPORTS);
  await populateHistory(large, 0, timedFrom, vehicles);
  const bytesBefore = await measurePackedBytes(large);
  const writeStatistics = await measureWrites(large, timedFrom, rows / 2, vehicles);
  const pages = await comparePages(
    serveApi(stack, small.api),
    serveApi(stack, large.api),
    createPageQueries(vehicles),
    PAGE_RUNS,
  );
  const bytesPerReport = Math.round((await measurePackedBytes(large) - bytesBefore) / (rows / 2 - timedFrom));
  console.table([{ rows, vehicles, ...writeStatistics, "bytes per report": bytesPerReport }]);
  console.table(pages);
  console.table(await measureDiskUsage());
}
