import assert from "node:assert/strict";
import { EVENT_TOPICS, RAW_TOPICS } from "../../contracts/mod.ts";
import { service as gateway } from "../../services/jt808-ingest-app/service.ts";
import { createContext } from "../../services/shared/core/mod.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { identitySettings, openIdentityAdmin } from "../../services/shared/identity/admin/mod.ts";
import { systemClock } from "../../services/shared/net/mod.ts";
import { service as analytics } from "../../services/vehicle-analytics-app/service.ts";
import { service as history } from "../../services/vehicle-history-app/service.ts";
import { service as state } from "../../services/vehicle-state-service/service.ts";
import { createBusFixture } from "./bus.ts";
import { connectDevice } from "./device.ts";
import { AUTH_SECRET } from "./gateway.ts";
import { runCtl } from "./run_ctl.ts";
import { waitUntil } from "./wait_until.ts";

const SERVICES = { history, analytics, state, gateway };
const URL_SETTINGS = { history: "HISTORY_URL", analytics: "ANALYTICS_URL", state: "STATE_URL", gateway: "JT808_URLS" };

export const createEmbeddedBackends = () => Promise.resolve(Object.assign(new AsyncDisposableStack(), { env: {} }));

/** Runs the JT/T 808 gateway, history, analytics and latest state in this process, for `await using`. */
export function createPipelineFixture(settings = {}) {
  const stack = new AsyncDisposableStack();
  const defaults = {
    ADMIN_TOKEN: "admin",
    JT808_AUTH_SECRET: AUTH_SECRET,
    IDENTITY_REFRESH_MS: "50",
    ADMISSION: "open",
  };
  const { bus, environment, dir } = stack.use(createBusFixture({ ...defaults, ...settings }));
  const running = new Map();

  async function stopServices(...names) {
    await Promise.all(names.map((name) => running.get(name)?.stop()));
    for (const name of names) running.delete(name);
  }
  stack.defer(() => stopServices(...running.keys()));

  /** `nowMs` sets the gateway's clock, which then runs on. */
  async function startServices(names = Object.keys(SERVICES), { nowMs = undefined, ...overrides } = {}) {
    const offsetMs = nowMs === undefined ? 0 : nowMs - Date.now();
    const clock = { ...systemClock, now: () => Date.now() + offsetMs };
    for (const name of names) {
      const service = name === "gateway"
        ? { ...gateway, start: (context) => gateway.start(context, clock) }
        : SERVICES[name];
      running.set(name, await startService(service, { ...environment, ...overrides }));
      environment[URL_SETTINGS[name]] = running.get(name).url;
    }
  }

  const createClient = (name) => createApiClient(running.get(name).url, "admin");
  const fetchJson = (name, path, query = {}) => createClient(name).fetchJson(`/api/v1/${path}`, { query });
  const listItems = async (name, path, query) =>
    (await Array.fromAsync(createClient(name).fetchPages(`/api/v1/${path}`, query))).flat();
  const connect = () => connectDevice(Object.values(running.get("gateway").addresses)[0]);

  return {
    bus,
    environment,
    dir,
    startServices,
    stopServices,
    fetchJson,
    listItems,
    connect,
    getUrl: (name) => running.get(name).url,
    /** Sends each frame, and requires a 0x8001 with the result "success". */
    async sendFrames(frames) {
      using device = await connect();
      for (const frame of frames) {
        await device.send(frame);
        let reply = await device.readBytes(20);
        while (reply.at(-1) !== 0x7e) reply = Uint8Array.of(...reply, ...await device.readBytes(1));
        assert.match(reply.toHex(), /^7e8001.*00(..|7d0.)7e$/);
      }
    },
    async withIdentity(work) {
      await using identity = openIdentityAdmin(createContext("test", identitySettings, environment));
      return await work(identity);
    },
    /** Runs vehicle-ctl, and requires the exit code `expectedCode`. */
    async runCtl(args, expectedCode = 0) {
      const result = await runCtl(environment, args);
      assert.equal(result.code, expectedCode, result.err);
      return result;
    },
    /** Lists `[event_time, total_mileage_km]`. */
    listReadings: async (vehicle) =>
      (await listItems("history", "locations", { vehicle, include_unlocated: true })).map((
        row,
      ) => [row.event_time, row.total_mileage_km]),
    /** Lists `[date, daily_mileage_km]`. */
    listDays: async (vehicle, from, to) =>
      (await listItems("analytics", "daily-mileage", { vehicle, from, to })).map((
        day,
      ) => [day.date, day.daily_mileage_km]),
    /** Waits until the group of `name` has consumed what is on the bus. Only for history and state. */
    waitUntilConsumed: (name) =>
      waitUntil(async () => assert.equal(await bus.getLag(SERVICES[name].name, [...EVENT_TOPICS, ...RAW_TOPICS]), 0)),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}
