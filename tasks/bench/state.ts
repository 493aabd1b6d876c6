// Times the state service from the bus to the store at two sizes, and its rebuild and queries.
import type { Envelope } from "../../contracts/mod.ts";
import { createContext } from "../../services/shared/core/mod.ts";
import { rebuildState } from "../../services/vehicle-state-service/rebuild.ts";
import { service } from "../../services/vehicle-state-service/service.ts";
import { openStateStore } from "../../services/vehicle-state-service/store/mod.ts";
import { createStateUpdater } from "../../services/vehicle-state-service/updater.ts";
import { createBusFixture } from "../../tests/support/bus.ts";
import type { BackendFactory } from "../../tests/support/consumer_app.ts";
import { createRedisScope } from "../../tests/support/infra.ts";
import {
  createBenchVin,
  listBackends,
  measureCatchUp,
  measureCpuMicrosPerItem,
  measureMedianRequestMs,
  publishReports,
} from "./consumer.ts";

/** The service also consumes the raw topics, so each report is paired with a raw frame of typical size. */
function withRawFrame(event: Envelope): Envelope[] {
  const payloadJson = JSON.stringify({ parsed: { header: { ...event, body: undefined }, body: event.body } });
  const flags = { downlink: false, redacted: false, caller: "", errorCode: "" };
  const frame = { data: new Uint8Array(70), peer: "10.0.0.1:50000", messageId: "0x0200", payloadJson, ...flags };
  return [{ ...event, body: { kind: "raw", ...frame } }, event];
}

async function measureStateService(backend: BackendFactory, reports: number) {
  await using scope = await backend();
  await using fixture = createBusFixture(scope.env);
  const { bus, environment } = fixture;
  await publishReports(bus, reports, withRawFrame);
  const caughtUp = await measureCatchUp(service, bus, environment, reports);
  await using running = caughtUp.running;
  const context = createContext("bench", service.settings, environment);
  const store = await openStateStore(context);
  const rebuildMicros = await measureCpuMicrosPerItem(
    reports,
    () => rebuildState(bus, createStateUpdater(context, store)),
  );
  store.close();
  return {
    ...caughtUp.row,
    "rebuild µs": rebuildMicros,
    "one, ms": await measureMedianRequestMs(`${running.url}/api/v1/vehicles/${createBenchVin(5000)}/latest`),
    "100, ms": await measureMedianRequestMs(`${running.url}/api/v1/latest`),
    "map, ms": await measureMedianRequestMs(`${running.url}/api/v1/fleet-map`),
  };
}

export async function runStateBenchmark(): Promise<void> {
  const results = [];
  for (const [store, backend] of listBackends("Redis", "REDIS_URL", () => Promise.resolve(createRedisScope()))) {
    await measureStateService(backend, 10_000);
    for (const reports of [20_000, 200_000]) results.push({ store, ...await measureStateService(backend, reports) });
  }
  console.table(results);
}
