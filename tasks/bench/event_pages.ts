// Measures the page latency of the event file store over HTTP, at 100,000 rows and at BENCH_ROWS.
import { decodeEnvelope } from "../../contracts/mod.ts";
import { addRecordsRoute } from "../../services/event-file-store/routes.ts";
import { eventFileSettings } from "../../services/event-file-store/settings.ts";
import { type EventStore, openEventStore, PARTITION_IDLE_MS } from "../../services/event-file-store/store.ts";
import { DELIVERY_MAX_RECORDS } from "../../services/shared/bus/limits.ts";
import { createContext } from "../../services/shared/core/mod.ts";
import { apiSettings } from "../../services/shared/http/api.ts";
import { createApi } from "../../services/shared/http/mod.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { createBenchVin, createBusRecords, getRandomInt } from "./history_reports.ts";
import { comparePages, LARGE_ROWS, serveApi, SMALL_ROWS } from "./pages.ts";

const VEHICLES = 1000;
const PAGE_RUNS = 21;

async function populateStore(store: EventStore, rows: number): Promise<void> {
  const createEvent = (n: number) => decodeEnvelope(createBusRecords(n, VEHICLES)[1]);
  for (let writtenCount = 0; writtenCount < rows; writtenCount += DELIVERY_MAX_RECORDS) {
    await store.write(Array.from({ length: DELIVERY_MAX_RECORDS }, (_, n) => createEvent(writtenCount + n)));
    while (await store.compact());
  }
  while (await store.compact(Date.now() + PARTITION_IDLE_MS));
}

async function servePopulatedStore(stack: AsyncDisposableStack, rows: number) {
  const { environment } = stack.use(createTempDirectory());
  const context = createContext("bench", { ...apiSettings, ...eventFileSettings }, environment);
  const store = stack.use(await openEventStore(context));
  await populateStore(store, rows);
  const api = createApi(context);
  addRecordsRoute(api, context, store);
  return serveApi(stack, api);
}

export async function runEventPagesBenchmark(): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const [small, large] = [await servePopulatedStore(stack, SMALL_ROWS), await servePopulatedStore(stack, LARGE_ROWS)];
  const pages = ["asc", "desc"].flatMap((order) => [
    {
      name: `50 of a vehicle, ${order}`,
      path: "event-records",
      createParameters: () => ({ order, limit: 50, vehicle: createBenchVin(getRandomInt(VEHICLES)) }),
    },
    { name: `100 of the fleet, ${order}`, path: "event-records", createParameters: () => ({ order, limit: 100 }) },
  ]);
  console.table(await comparePages(small, large, pages, PAGE_RUNS));
}
