import type { Source } from "../../../../contracts/sources.ts";
import { defineIntegerSetting, type RuntimeContext } from "../../core/mod.ts";
import type { ServiceLifecycle } from "../../host/mod.ts";
import { databaseSettings } from "../../storage/sql/mod.ts";
import { awaitWithTimeout, getErrorMessage, startPeriodicTask } from "../../util/mod.ts";
import {
  type Binding,
  computeAuthKeyId,
  type IdentityVersion,
  openIdentityDatabase,
  type PlatformAccount,
} from "../store/mod.ts";
import { createBindingIndex } from "./binding_index.ts";
import { createCacheFile } from "./cache_file.ts";
import { type IdentityChanges, readChanges } from "./changes.ts";
import { createPlatformLogins } from "./platform_logins.ts";
import { createRotationGuard } from "./rotation_log.ts";

export const deviceRegistrySettings = {
  ...databaseSettings,
  IDENTITY_REFRESH_MS: defineIntegerSetting(2000).describe(
    "Interval at which a protocol app polls for changed bindings and platform accounts.",
  ),
  IDENTITY_TIMEOUT_MS: defineIntegerSetting(5000).describe(
    "Timeout of one identity query, after which a protocol app treats the database as unavailable.",
  ),
};

export type DeviceRegistryContext =
  & RuntimeContext<typeof deviceRegistrySettings>
  & Pick<ServiceLifecycle, "onStop" | "addReadinessCheck">
  & { settings: { JT808_AUTH_SECRET?: string } };

/**
 * In-memory lookup of the devices and platforms that may connect. "unavailable" means a cache miss while the database
 * cannot be read: close the link without sending a rejection. Unchanged entries keep their object identity, so `!==`
 * detects a removal or an edit.
 */
export interface DeviceRegistry {
  find(deviceId: string): Binding | "unknown" | "unavailable";
  findPlatform(user: string): PlatformAccount | "unknown" | "unavailable";
  /** On success, resolves to the object that `findPlatform` returns until the account's password or fleet changes. */
  checkPlatform(user: string, password: string | Uint8Array): Promise<PlatformAccount | "rejected" | "unavailable">;
  /** Calls `listener` after each refresh that changed an entry. Returns a function that unsubscribes. */
  onChange(listener: () => void): () => void;
  /** False until the bindings have been read once, from the database or the cache file. */
  isLoaded(): boolean;
}

const FIRST_READ_TIMEOUT_MS = 1500;
const CLOSE_TIMEOUT_MS = 1000;

export async function openDeviceRegistry(context: DeviceRegistryContext, source: Source): Promise<DeviceRegistry> {
  const index = createBindingIndex(source);
  const logins = createPlatformLogins(context);
  const listeners = new Set<() => void>();

  const guardRotations = source === "JT808" ? createRotationGuard(context) : undefined;
  let loaded = false;

  function applyChanges(changes: IdentityChanges): void {
    loaded = true;
    if (guardRotations) changes = { ...changes, bindings: guardRotations(changes.bindings) };
    const changed = [index.applyChanges(changes), logins.replaceAccounts(changes.platforms)].includes(true);
    if (!changed) return;
    logMismatchedHashes(context, changes.bindings);
    for (const listener of listeners) {
      Promise.try(listener).catch((error) => context.log.error("listener_failed", { error: getErrorMessage(error) }));
    }
  }

  context.metrics.gauge(
    "vehicle_identity_bindings",
    "Number of admitted devices.",
    [],
    (gauge) => gauge.set(index.countBindings()),
  );
  const isCurrent = await startRefreshLoop(
    context,
    source,
    applyChanges,
    () => ({ bindings: index.listRows(), platforms: logins.listRows() }),
  );
  const getMissResult = () => isCurrent() ? "unknown" : "unavailable";

  return {
    find: (deviceId) => index.get(deviceId) ?? getMissResult(),
    findPlatform: (user) => logins.get(user) ?? getMissResult(),
    checkPlatform: async (user, password) =>
      logins.get(user) || isCurrent() ? await logins.authenticate(user, password) : "unavailable",
    isLoaded: () => loaded,
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Applies the cache file, then polls for changes. The returned function is true if the last read succeeded. */
async function startRefreshLoop(
  context: DeviceRegistryContext,
  source: Source,
  applyChanges: (changes: IdentityChanges) => void,
  getContents: () => Pick<IdentityChanges, "bindings" | "platforms">,
): Promise<() => boolean> {
  const { settings, log, metrics } = context;
  const failures = metrics.counter("vehicle_identity_failures_total", "Failures to read or cache bindings.", ["step"]);
  const createFailureHandler = (step: string) => (error: unknown) => {
    failures.inc({ step });
    log.warn("identity_failed", { reason: step, error: getErrorMessage(error) });
  };
  let database = openIdentityDatabase(context);
  const closeDatabase = () => awaitWithTimeout(CLOSE_TIMEOUT_MS, database.close()).catch(() => {});
  const cache = createCacheFile(settings.DATA_DIR, source);
  const cached = await cache.read().catch(createFailureHandler("cache_read"));
  if (cached) applyChanges({ ...cached, isSnapshot: true, removed: [] });

  let knownVersion: IdentityVersion | undefined = cached?.version;
  let savedVersion = knownVersion;
  let isCurrent = false;
  const stopping = new AbortController();
  const firstRead = Promise.withResolvers<void>();

  async function refresh(): Promise<void> {
    const query = {
      source,
      knownVersion,
      isContinuous: isCurrent,
      timeoutMs: settings.IDENTITY_TIMEOUT_MS,
      signal: stopping.signal,
    };
    const changes = await readChanges(database, query);
    isCurrent = true;
    if (changes) applyChanges(changes);
    const version = knownVersion = changes?.version ?? knownVersion;
    firstRead.resolve();
    if (!version || version === savedVersion) return;
    await cache.write({ version, ...getContents() }).then(
      () => savedVersion = version,
      createFailureHandler("cache_write"),
    );
  }

  const stop = startPeriodicTask(settings.IDENTITY_REFRESH_MS, refresh, (error) => {
    isCurrent = false;
    firstRead.resolve();
    if (stopping.signal.aborted) return;
    createFailureHandler("database")(error);
    // A hung connection would block every later read, so a new pool is opened without awaiting the old one's close.
    closeDatabase();
    database = openIdentityDatabase(context);
  });
  context.onStop(async () => {
    stopping.abort();
    await stop();
    await closeDatabase();
  });
  metrics.gauge(
    "vehicle_identity_current",
    "1 if the last read of the bindings succeeded, and 0 while they are served from the cache.",
    [],
    (gauge) => gauge.set(+isCurrent),
  );
  context.addReadinessCheck("identity", () => {
    if (!knownVersion) throw new Error("The bindings cannot be read, and there is no cached copy");
  });
  await awaitWithTimeout(FIRST_READ_TIMEOUT_MS, firstRead.promise).catch(() => {});
  return () => isCurrent;
}

/** Logs hashes made with a different JT808_AUTH_SECRET. Otherwise failed logins would be the only symptom. */
function logMismatchedHashes({ settings, log }: DeviceRegistryContext, bindings: Binding[]): void {
  if (!settings.JT808_AUTH_SECRET) return;
  const keyId = computeAuthKeyId(settings.JT808_AUTH_SECRET);
  const mismatched = bindings.filter(({ authCodeHash }) => authCodeHash && !authCodeHash.startsWith(keyId));
  if (mismatched.length === 0) return;
  log.error("auth_codes_under_another_secret", {
    count: mismatched.length,
    device: mismatched[0].deviceId,
    fix: "Import the codes again with the JT808_AUTH_SECRET of this app.",
  });
}
