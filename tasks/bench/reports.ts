// Times vehicle-reports as a separate process, over HTTP, against history and analytics on the embedded stores.
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { Environment } from "../../services/shared/core/mod.ts";
import { DAY_MS, HOUR_MS, pollUntil } from "../../services/shared/util/mod.ts";
import { service as analyticsService } from "../../services/vehicle-analytics-app/service.ts";
import { createEmbeddedBackend, createEnvelope, startConsumerApp } from "../../tests/support/consumer_app.ts";
import { createHistoryFixture, createReport, TEST_POSITION, toTimeMs } from "../../tests/support/history.ts";
import { createIdentityFixture, createPhone, createVin } from "../../tests/support/identity.ts";
import * as support from "../../tests/support/reports.ts";
import { readResidentBytes } from "./servers.ts";

const EXPORT_ROWS = [300_000, 1_000_000, 3_000_000];
const FLEET_SIZES = [50, 500, 5000];
const BATCH_ROWS = 5000;
const REQUESTS = 500;

const roundToTenth = (value: number) => Number(value.toFixed(1));

async function startReports(environment: Environment) {
  const settings = { ...environment, LOG_LEVEL: "info", ADMIN_TOKEN: support.ADMIN_TOKEN };
  const child = support.spawnReportsService(settings, "piped");
  const lines = createInterface({ input: Readable.from(child.stderr) });
  const url = await new Promise<string>((resolve, reject) => {
    lines.on("line", (line) => line.includes('"started"') && resolve(JSON.parse(line).url));
    lines.on("close", () => reject(new Error("vehicle-reports did not start")));
  });
  const client = support.createReportsClient(url);

  /** Waits for the job to finish, and reads the process's peak resident memory, which includes the acceptance. */
  async function monitorJob(id: string) {
    return await pollUntil(async () => {
      const job = await client.getJob(id);
      if (job.state === "failed") throw new Error(job.detail ?? job.reason);
      if (!job.file) return undefined;
      const seconds = roundToTenth((Date.parse(job.updated_time) - Date.parse(job.created_time)) / 1000);
      const peakBytes = readResidentBytes(child.pid, "VmHWM");
      const sizes = { "file MB": roundToTenth(job.file.size_bytes / 1e6), "peak MB": Math.round(peakBytes / 1e6) };
      return { rows: job.progress.rows, seconds, ...sizes };
    }, { intervalMs: 100 });
  }
  return { ...client, monitorJob, [Symbol.asyncDispose]: () => child[Symbol.asyncDispose]() };
}

async function timeExports(): Promise<void> {
  await using history = await createHistoryFixture();
  const total = Math.max(...EXPORT_ROWS);
  const createReportAt = (n: number) => {
    const fields = { ...TEST_POSITION, speed_kmh: n % 900 / 10, direction_deg: n % 360, total_mileage_km: n / 10 };
    return createReport(n - total, fields, { eventId: crypto.randomUUID().replaceAll("-", "") });
  };
  for (let start = 0; start < total; start += BATCH_ROWS) {
    await history.write(...Array.from({ length: BATCH_ROWS }, (_, n) => createReportAt(start + n)));
  }
  await using server = support.startLocalServer(history.api.fetch);
  const results = [];
  for (const rows of EXPORT_ROWS) {
    await using fixture = createIdentityFixture({ HISTORY_URL: server.url });
    await using reports = await startReports(fixture.environment);
    results.push(
      await reports.monitorJob(
        await reports.submitJob("exports", support.createExportRequest({ from: toTimeMs(-rows) })),
      ),
    );
  }
  console.table(results);
}

async function timeResponses(): Promise<void> {
  await using fixture = createIdentityFixture({ ...support.NO_WORKERS, REPORTS_QUEUE_MAX: `${REQUESTS}` });
  await using reports = await startReports(fixture.environment);
  const results = [];
  for (const expected of [202, 429]) {
    const samples: number[] = [];
    for (let n = 0; n < REQUESTS; n++) {
      const startMs = performance.now();
      const { status } = await reports.post("exports", support.createExportRequest());
      if (status !== expected) throw new Error(`Expected status ${expected}, received ${status}`);
      samples.push(performance.now() - startMs);
    }
    samples.sort((a, b) => a - b);
    const getPercentile = (quantile: number) => roundToTenth(samples[Math.floor(quantile * REQUESTS)]);
    results.push({ "export status": expected, "median ms": getPercentile(0.5), "p99 ms": getPercentile(0.99) });
  }
  console.table(results);
}

/** Returns two odometer reports for each day of March. */
const createMonthReports = (vehicle: string, deviceId: string) =>
  Array.from({ length: 62 }, (_, n) => {
    const readAtMs = Date.parse("2026-03-01T08:00:00+08:00") + (n >> 1) * DAY_MS + n % 2 * 10 * HOUR_MS;
    return createEnvelope(readAtMs, { fields: { total_mileage_km: 1000 + n * 61.7 } }, { vehicle, deviceId });
  });

async function timeStatements(): Promise<void> {
  await using fixture = createIdentityFixture();
  await using analytics = await startConsumerApp(analyticsService, createEmbeddedBackend, { DATA_DIR: fixture.dir });
  await using reports = await startReports({ ...fixture.environment, ANALYTICS_URL: analytics.url });
  const results = [];
  // The first statement loads the font and the libraries, and is excluded from the results.
  for (const vehicles of [1, ...FLEET_SIZES]) {
    const fleet = `fleet of ${vehicles}`;
    const members = Array.from({ length: vehicles }, (_, n) => vehicles + n);
    await fixture.identity.enrol(
      members.map((n) => ({ phone: createPhone(n), vin: createVin(n), plate: `沪A${n}`, fleet })),
    );
    await analytics.publishAndWait(members.flatMap((n) => createMonthReports(createVin(n), createPhone(n))));
    const startMs = performance.now();
    const id = await reports.submitJob("statements", support.createStatementRequest({ fleet }));
    results.push({
      vehicles,
      "202 after ms": Math.round(performance.now() - startMs),
      ...await reports.monitorJob(id),
    });
  }
  console.table(results.slice(1));
}

export async function runReportsBenchmark(): Promise<void> {
  await timeResponses();
  await timeStatements();
  await timeExports();
}
