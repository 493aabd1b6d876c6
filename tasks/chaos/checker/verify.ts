// Compares the data that the public APIs return with the reports that were acknowledged to the terminals.
import { isDeepStrictEqual } from "node:util";
import type { UplinkMessage } from "./protocol.ts";
import {
  type ChaosReport,
  type ChaosVehicle,
  formatChinaTime,
  generateReport,
  getExpectedFields,
  getReportIndex,
} from "./fleet.ts";
import { TERMINAL_PROTOCOLS } from "./terminal.ts";

export interface ServiceUrls {
  history: string;
  analytics: string;
  state: string;
}

/** A vehicle whose reports below `sentCount` have all been acknowledged. */
export interface SenderState {
  vehicle: ChaosVehicle;
  sentCount: number;
}

export interface VerificationResult {
  lost: number;
  doubled: number;
  wrong: number;
  /** The number of missing reports whose record was corrupted before it was published. */
  corrupted: number;
  mileageDays: number;
  /** The first few findings. */
  examples: string[];
}

export type FindingKind = "lost" | "doubled" | "wrong";
type ApiRow = Record<string, unknown>;

const EXAMPLES_MAX = 20;
/** The raw frame is also verified for one in this many reports. */
const RAW_FRAME_SAMPLE_INTERVAL = 200;
/** These keys depend on which copy of a resent report was stored last, so they are not compared. */
const RECEPTION_KEYS = ["event_id", "event_time", "ingest_time", "backfill", "raw_id", "raw_uri"];

const createEmptyResult = (): VerificationResult => ({
  lost: 0,
  doubled: 0,
  wrong: 0,
  corrupted: 0,
  mileageDays: 0,
  examples: [],
});

export function recordFinding(result: VerificationResult, kind: FindingKind, detail: string): void {
  result[kind]++;
  if (result.examples.length < EXAMPLES_MAX) result.examples.push(`${kind}: ${detail}`);
}

function checkEqual(result: VerificationResult, description: string, actual: unknown, expected: unknown): void {
  if (isDeepStrictEqual(actual, expected)) return;
  recordFinding(result, "wrong", `${description} is ${JSON.stringify(actual)}, expected ${JSON.stringify(expected)}`);
}

const pickKeys = (row: ApiRow, keys: string[]) => Object.fromEntries(keys.map((key) => [key, row[key]]));

async function fetchJson<Body = ApiRow>(url: string): Promise<Body> {
  const response = await fetch(url);
  if (response.ok || response.status === 404) return await response.json();
  throw new Error(`${url} returned status ${response.status}: ${await response.text()}`);
}

async function* fetchPages(url: string, query: Record<string, string> = {}): AsyncGenerator<ApiRow[]> {
  for (let cursor: string | null = ""; cursor !== null;) {
    const search: URLSearchParams = new URLSearchParams({ ...query, limit: "1000", ...cursor && { cursor } });
    const page = await fetchJson<{ items: ApiRow[]; next_cursor: string | null }>(`${url}?${search}`);
    yield page.items;
    cursor = page.next_cursor;
  }
}

const fetchAllRows = async (url: string, query?: Record<string, string>) =>
  (await Array.fromAsync(fetchPages(url, query))).flat();

/** TDengine cannot store a frame that was received under a clock in 2002, and its coverage says so. */
async function isFrameBeforeCoverage(urls: ServiceUrls, row: ApiRow): Promise<boolean> {
  const ingestTimeMs = Date.parse(String(row.ingest_time));
  if (!(ingestTimeMs < Date.UTC(2003, 0))) return false;
  return ingestTimeMs < Date.parse(String((await fetchJson(`${urls.history}/api/v1/history/coverage`)).whole_from));
}

/** Verifies the vehicle's location rows, and returns the row count for each report index. */
async function checkLocations(
  result: VerificationResult,
  urls: ServiceUrls,
  { vehicle, sentCount }: SenderState,
): Promise<Uint32Array> {
  const { vin, source, deviceId } = vehicle;
  const rowCounts = new Uint32Array(sentCount);
  for await (
    const rows of fetchPages(`${urls.history}/api/v1/locations`, { vehicle: vin, include_unlocated: "true" })
  ) {
    for (const row of rows) {
      const description = `${source} ${vin} at ${row.event_time}`;
      const index = getReportIndex(vehicle, Date.parse(String(row.event_time)));
      if (rowCounts[index] === undefined) {
        recordFinding(result, "wrong", `${description} was never sent`);
        continue;
      }
      if (++rowCounts[index] > 1) recordFinding(result, "doubled", description);
      const report = generateReport(vehicle, index);
      const expected = {
        vehicle: vin,
        source,
        device_id: deviceId,
        time_trusted: true,
        claimed_time: null,
        imported: false,
      };
      const values = pickKeys(row, Object.keys(row).filter((key) => !RECEPTION_KEYS.includes(key)));
      checkEqual(result, description, values, { ...expected, ...getExpectedFields(source, report) });
      if (index % RAW_FRAME_SAMPLE_INTERVAL !== 0 || await isFrameBeforeCoverage(urls, row)) continue;
      const { hex } = await fetchJson(`${urls.history}/api/v1/raw-frames/${encodeURIComponent(String(row.raw_id))}`);
      const isInFrame = String(hex).includes(TERMINAL_PROTOCOLS[source].encodeReport(vehicle, report).toString("hex"));
      if (!isInFrame) recordFinding(result, "wrong", `${description} is not in its raw frame, ${hex}`);
    }
  }
  return rowCounts;
}

async function checkMileage(
  result: VerificationResult,
  urls: ServiceUrls,
  { vin }: ChaosVehicle,
  reports: ChaosReport[],
): Promise<void> {
  const days = Map.groupBy(reports, ({ timeMs }) => formatChinaTime(timeMs).slice(0, 10));
  const rows = await fetchAllRows(`${urls.analytics}/api/v1/daily-mileage`, { vehicle: vin });
  checkEqual(result, `The list of ${vin}'s days`, rows.map(({ date }) => date), [...days.keys()]);
  for (const row of rows) {
    const readings = days.get(String(row.date))?.map(({ odometerTenthsKm }) => odometerTenthsKm) ?? [];
    const [min, max] = [Math.min(...readings), Math.max(...readings)];
    const expected = {
      daily_mileage_km: (max - min) / 10,
      min_total_mileage_km: min / 10,
      max_total_mileage_km: max / 10,
      quality: "ok",
    };
    checkEqual(result, `${vin}'s mileage on ${row.date}`, pickKeys(row, Object.keys(expected)), expected);
    result.mileageDays++;
  }
}

async function checkLatest(
  result: VerificationResult,
  urls: ServiceUrls,
  { vin, source }: ChaosVehicle,
  last: ChaosReport,
): Promise<void> {
  const latest = await fetchJson<{ event_time?: string; fields?: ApiRow }>(
    `${urls.state}/api/v1/vehicles/${vin}/latest`,
  );
  const fields = getExpectedFields(source, last);
  const actual = { timeMs: Date.parse(latest.event_time ?? ""), ...pickKeys(latest.fields ?? {}, Object.keys(fields)) };
  checkEqual(result, `${vin}'s latest state`, actual, { timeMs: last.timeMs, ...fields });
}

/** Only the reports of the `corrupted` messages may be missing. */
export async function verifyStoredReports(
  urls: ServiceUrls,
  senders: SenderState[],
  corrupted: UplinkMessage[],
): Promise<VerificationResult> {
  const result = createEmptyResult();
  for (const url of [`${urls.history}/api/v1/vehicles`, `${urls.state}/api/v1/latest`]) {
    const listedVehicles = (await fetchAllRows(url)).map(({ vehicle }) => vehicle).sort();
    checkEqual(result, `The list at ${url}`, listedVehicles, senders.map(({ vehicle }) => vehicle.vin).sort());
  }
  for (const sender of senders) {
    const { vehicle } = sender;
    const corruptedTimesMs = corrupted.filter((message) => message.vehicle === vehicle)
      .flatMap(({ reports }) => reports.map(({ timeMs }) => timeMs));
    const expectedReports: ChaosReport[] = [];
    (await checkLocations(result, urls, sender)).forEach((rowCount, index) => {
      const report = generateReport(vehicle, index);
      if (rowCount === 0 && corruptedTimesMs.includes(report.timeMs)) return result.corrupted++;
      if (rowCount === 0) {
        recordFinding(result, "lost", `${vehicle.source} ${vehicle.vin} at ${formatChinaTime(report.timeMs)}`);
      }
      expectedReports.push(report);
    });
    await checkMileage(result, urls, vehicle, expectedReports);
    await checkLatest(result, urls, vehicle, expectedReports[expectedReports.length - 1]);
  }
  return result;
}
