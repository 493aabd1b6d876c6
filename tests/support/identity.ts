import type { Source } from "../../contracts/mod.ts";
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { identitySettings, openIdentityAdmin } from "../../services/shared/identity/admin/mod.ts";
import { deviceRegistrySettings, openDeviceRegistry } from "../../services/shared/identity/registry/mod.ts";
import { createEnvelopeRecord } from "./bus.ts";
import { createTempDirectory } from "./temp_directory.ts";

export const TEST_AUTH_SECRET = "a secret for tests";
export const createVin = (index: number) => `LTEST${String(index).padStart(12, "0")}`;
export const createPhone = (index: number) => String(13_900_000_000 + index);
export const encodeUtf8 = (text: string) => new TextEncoder().encode(text);

/** Creates empty identity tables for `await using`. They are in SQLite, unless `settings` has MYSQL_URL. */
export function createIdentityFixture(settings: Environment = {}) {
  const stack = new AsyncDisposableStack();
  const { environment, dir } = stack.use(
    createTempDirectory({ JT808_AUTH_SECRET: TEST_AUTH_SECRET, IDENTITY_REFRESH_MS: "10", ...settings }),
  );
  const openAdmin = () => stack.use(openIdentityAdmin(createContext("test", identitySettings, environment)));

  /** Opens a device registry as a gateway does. `loggedEvents` collects its warning and error event names. */
  async function openRegistry(source: Source, overrides: Environment = {}) {
    const registryStack = stack.use(new AsyncDisposableStack());
    const context = createContext("test", { ...identitySettings, ...deviceRegistrySettings }, {
      ...environment,
      ...overrides,
    });
    const loggedEvents: string[] = [];
    const recordLogEvent = (event: string, fields?: Record<string, unknown>) =>
      void loggedEvents.push([event, fields?.reason].filter(Boolean).join(" "));
    let checkReadiness: () => unknown = () => {};
    const registry = await openDeviceRegistry({
      ...context,
      log: { ...context.log, warn: recordLogEvent, error: recordLogEvent },
      onStop: (stop) => registryStack.defer(async () => void await stop()),
      addReadinessCheck: (_, readinessCheck) => checkReadiness = readinessCheck,
    }, source);
    return { ...registry, loggedEvents, checkReadiness, stop: () => registryStack.disposeAsync() };
  }

  return {
    identity: openAdmin(),
    openAdmin,
    openRegistry,
    environment,
    dir,
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

/** Creates the record that a gateway publishes when a terminal presents a code in its adoption window. */
export function createAdoptionRecord(deviceId: string, authCodeHash: string, ingestTimeMs = Date.now()) {
  const body = { kind: "session", change: "adoption", reason: "", node: "a", authCodeHash } as const;
  return createEnvelopeRecord(deviceId, { vehicle: `jt808:${deviceId}`, vin: "", deviceId, ingestTimeMs, body });
}

/** Starts a history API that has no data, for tests in which an enrolment asks whether a device has reported. */
export function startEmptyHistory() {
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => Response.json({ items: [], next_cursor: null }),
  );
  return {
    environment: { HISTORY_URL: `http://127.0.0.1:${server.addr.port}` },
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}
