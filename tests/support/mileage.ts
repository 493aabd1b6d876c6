import assert from "node:assert/strict";
import type { Envelope, Source } from "../../contracts/mod.ts";
import { type BackendFactory, createEnvelope, startConsumerApp } from "./consumer_app.ts";
import { createTempDirectory } from "./temp_directory.ts";
import type { Environment } from "../../services/shared/core/mod.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { loadFrameDecoder } from "../../services/shared/ingest/mod.ts";
import { service as analyticsService } from "../../services/vehicle-analytics-app/service.ts";
import { service as historyService } from "../../services/vehicle-history-app/service.ts";

/** 10,000 km at 08:00 on 2027-01-07, 10,030 at 12:00, 11,530 30 s later, and 11,550 at 18:00. */
export const JUMP_FRAMES = [
  "7e020000220139000001000000000000000000000301d164a006d0146000230190005a2701070800000104000186a04f7e",
  "7e020000220139000001000001000000000000000301d164a006d0146000230190005a2701071200000104000187cc397e",
  "7e020000220139000001000002000000000000000301d164a006d0146000230190005a27010712003001040001c264e77e",
  "7e020000220139000001000003000000000000000301d164a006d0146000230190005a27010718000001040001c32c957e",
];
/** 5,000 km at 08:00, 42,949,672.9 at 09:00, and 5,040 at 10:00. */
export const OUTLIER_FRAMES = [
  "7e020000220139000001010000000000000000000301d164a006d0146000230190005a27010708000001040000c350fa7e",
  "7e020000220139000001010001000000000000000301d164a006d0146000230190005a270107090000010419999999e97e",
  "7e020000220139000001010002000000000000000301d164a006d0146000230190005a27010710000001040000c4e0577e",
];
/** 5,000 km at 08:00, and 5,040 at 10:00. */
export const GB32960_FRAMES = [
  "232302fe4c544553543030303030303030303130350100251b01070800000101030101900000c3501568277450012e13881000050006d0146001d164a0fa",
  "232302fe4c544553543030303030303030303130350100251b01070a00000101030101900000c4e01568277450012e13881000050006d0146001d164a04f",
];

export async function decodeReports(source: Source, frames: string[]): Promise<Envelope[]> {
  const decodeFrame = await loadFrameDecoder(source, {});
  return frames.flatMap((hex) => {
    const result = decodeFrame(Uint8Array.fromHex(hex), { profile: "", joined: false, peer: "", deviceId: "" });
    assert.ok(result.ok);
    return result.reports.map(({ deviceTimeMs, fields }) =>
      createEnvelope(deviceTimeMs!, { fields }, { source, eventId: `${source}-${deviceTimeMs}` })
    );
  });
}

/** Starts the analytics app on `backend`, and the embedded history app on the same bus. */
export async function startMileageApps(backend: BackendFactory, settings: Environment = {}) {
  await using resources = new AsyncDisposableStack();
  // The tests use fixed dates, which retention must not remove.
  const retention = { MILEAGE_RETENTION_DAYS: "36500", HISTORY_RETENTION_DAYS: "36500" };
  const { environment } = resources.use(createTempDirectory({ ADMIN_TOKEN: "admin", ...retention, ...settings }));
  const history = resources.use(await startService(historyService, environment));
  const app = resources.use(
    await startConsumerApp(analyticsService, backend, { ...environment, HISTORY_URL: history.url }),
  );
  const stack = resources.move();
  const client = createApiClient(`${app.url}/api/v1`, "admin");
  type Query = Record<string, string | number>;
  return {
    ...app,
    list: async (query: Query = {}) =>
      (await Array.fromAsync(client.fetchPages<Record<string, unknown>>("/daily-mileage", query))).flat(),
    getTotal: (query: Query) => client.fetchJson<Record<string, unknown>>("/daily-mileage/total", { query }),
    post: (path: string, body: object) => client.fetchJson<Record<string, unknown>>(`/daily-mileage/${path}`, { body }),
    delete: (path: string, query: Query) => client.fetchJson(`/daily-mileage/${path}`, { method: "DELETE", query }),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

export type MileageApps = Awaited<ReturnType<typeof startMileageApps>>;

/** Requires as many `items` as `expected`, each with the members of its counterpart. */
export function assertItems(items: Record<string, unknown>[], expected: Record<string, unknown>[]): void {
  const pickMembers = (item: Record<string, unknown>, index: number) =>
    Object.fromEntries(Object.keys(expected[index] ?? item).map((key) => [key, item[key]]));
  assert.deepEqual(items.map(pickMembers), expected);
}
