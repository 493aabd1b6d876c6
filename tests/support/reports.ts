import { ODOMETER_SPANS_PATH, type SpanRequest, type VehicleSpans } from "../../contracts/odometer_spans.ts";
import type { ReportJobDetail } from "../../contracts/report_job.ts";
import { STATEMENT_TOPIC, statementRecordSchema } from "../../contracts/statement.ts";
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { startServiceInWorker } from "../../services/shared/host/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { identitySettings, openIdentityAdmin } from "../../services/shared/identity/admin/mod.ts";
import { openReportsStore } from "../../services/vehicle-reports/queue/store.ts";
import { getTempDirectory } from "../../services/vehicle-reports/queue/temp_files.ts";
import { reportsSettings } from "../../services/vehicle-reports/settings.ts";
import { getHeapFlags } from "../../tasks/build/executables.ts";
import { createBusFixture, getRecordTexts, readAllRecords } from "./bus.ts";
import type { BackendFactory } from "./consumer_app.ts";
import { waitUntil } from "./wait_until.ts";
import { createPhone, createVin, TEST_AUTH_SECRET } from "./identity.ts";

const SERVICE_WORKER = new URL("../../tasks/dev/service_worker.ts", import.meta.url);

export const ADMIN_TOKEN = "admin-token-of-the-test";
export const CUSTOMER = { id: "C-0001", name: "示例物流有限公司", tax_id: "91310000MA00000012" };
export const NO_WORKERS = { REPORTS_EXPORT_WORKERS: "0", REPORTS_STATEMENT_WORKERS: "0" };

export const createStatementRequest = (overrides = {}) => (
  { fleet: "车队1", month: "2026-03", rate: "1.85", customer: CUSTOMER, ...overrides }
);
export const createExportRequest = (overrides = {}) => ({
  kind: "locations",
  format: "csv",
  vehicle: createVin(1),
  ...overrides,
});

export function startLocalServer(handler: (request: Request) => Response | Promise<Response>) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, handler);
  return { url: `http://127.0.0.1:${server.addr.port}`, [Symbol.asyncDispose]: () => server.shutdown() };
}

/** A fake of history and analytics. The only vehicle of fleet 车队N drove `km` on the 15th of every month. */
function startFakeSources() {
  const fake = {
    km: 100.5,
    locations: [{ vehicle: createVin(1), event_time: "2026-03-01T08:00:00+08:00", latitude: -31.5 }],
    getWholeFrom: (): string | null => null,
    /** Runs before each response. If it returns a Response, that is sent instead. */
    intercept: (): Response | void | Promise<Response | void> => {},
  };
  function listSpans({ vehicles, to: lastDate }: SpanRequest): VehicleSpans[] {
    const date = `${lastDate.slice(0, 7)}-15`;
    const first = { time_ms: Date.parse(`${date}T08:00:00+08:00`), km: 1000 };
    const last = { time_ms: Date.parse(`${date}T18:00:00+08:00`), km: 1000 + fake.km };
    const spans = [{ kind: "day" as const, date, from: first, to: last }];
    const odometers = [{ source: "JT808" as const, device_id: null, before: null, first, last, spans }];
    return vehicles.map(({ vehicle }) => ({ vehicle, odometers, settlements: [] }));
  }
  const server = startLocalServer(async (request) => {
    if (request.url.endsWith("/coverage")) return Response.json({ whole_from: fake.getWholeFrom() });
    const items = request.url.endsWith(ODOMETER_SPANS_PATH) ? listSpans(await request.json()) : fake.locations;
    return await fake.intercept() ?? Response.json({ items, next_cursor: null });
  });
  return Object.assign(fake, server);
}

/** Returns a client for vehicle-reports, or for a console that proxies it. */
export function createReportsClient(url: string, token = ADMIN_TOKEN) {
  const api = createApiClient(url, token);
  const getJob = (id: string) => api.fetchJson<ReportJobDetail>(`/api/v1/jobs/${id}`);

  async function post(path: string, body: unknown, key: string = crypto.randomUUID()) {
    const response = await fetch(`${url}/api/v1/${path}`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json", "idempotency-key": key },
      body: JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  const waitForJobEnd = (id: string) =>
    waitUntil(async () => {
      const current = await getJob(id);
      if (current.state !== "published" && current.state !== "failed") throw new Error(JSON.stringify(current));
      return current;
    });

  async function submitJob(path: string, body: unknown): Promise<string> {
    const response = await post(path, body);
    if (response.status !== 202) throw new Error(`${response.status} ${response.body.detail}`);
    return response.body.id;
  }

  return {
    url,
    api,
    post,
    getJob,
    waitForJobEnd,
    submitJob,
    runJob: async (path: string, body: unknown) => await waitForJobEnd(await submitJob(path, body)),
    downloadFile: async (id: string) => await (await api.send(`/api/v1/jobs/${id}/file`)).bytes(),
    list: async (path: string, query = {}) =>
      (await Array.fromAsync(api.fetchPages<Record<string, unknown>>(`/api/v1/${path}`, query))).flat(),
  };
}

/** Creates an empty queue and the fleets 车队1, 车队2… with one vehicle each. Use with `await using`. */
export async function createReportsFixture(backend: BackendFactory, settings: Environment = {}, fleetCount = 3) {
  await using pendingResources = new AsyncDisposableStack();
  const { env } = pendingResources.use(await backend());
  const sources = pendingResources.use(startFakeSources());
  const { bus, environment, dir } = pendingResources.use(createBusFixture({
    ...{ ADMIN_TOKEN, JT808_AUTH_SECRET: TEST_AUTH_SECRET, HISTORY_URL: sources.url, ANALYTICS_URL: sources.url },
    ...{ REPORTS_POLL_MS: "20", REPORTS_RETRY_MS: "5", ...env, ...settings },
  }));
  const identity = pendingResources.use(openIdentityAdmin(createContext("test", identitySettings, environment)));
  await identity.enrol(Array.from({ length: fleetCount }, (_, index) => (
    {
      phone: createPhone(index + 1),
      vin: createVin(index + 1),
      plate: `沪A${10_001 + index}`,
      fleet: `车队${index + 1}`,
    }
  )));
  const store = pendingResources.adopt(
    openReportsStore(createContext("test", reportsSettings, environment)),
    (openedStore) => openedStore.close(),
  );
  const stack = pendingResources.move();

  return {
    sources,
    identity,
    environment,
    dir,
    store,
    async start(overrides: Environment = {}) {
      // Each instance needs its own thread, because one that waits for SQLite's lock would block the lock's holder.
      const worker = new Worker(SERVICE_WORKER, { type: "module", name: "vehicle-reports" });
      const { url, stop } = stack.use(await startServiceInWorker(worker, { ...environment, ...overrides }));
      return { ...createReportsClient(url), stop };
    },
    readRecords: async () =>
      getRecordTexts(await readAllRecords(bus, { topics: [STATEMENT_TOPIC] })).map((text) =>
        statementRecordSchema.parse(JSON.parse(text))
      ),
    listTempFiles: () => [...Deno.readDirSync(getTempDirectory(dir))].map(({ name }) => name),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

const MAIN_PATH = new URL("../../services/vehicle-reports/main.ts", import.meta.url).pathname;

/** Starts vehicle-reports as a child process, with the heap flags of its executable. */
export const spawnReportsService = (environment: Environment, stderr: "inherit" | "piped" = "inherit") =>
  new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "-q", ...getHeapFlags("vehicle-reports"), MAIN_PATH],
    env: { MYSQL_URL: "", KAFKA_BROKERS: "", ...environment } as Record<string, string>,
    stderr,
  }).spawn();
