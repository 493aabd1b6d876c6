import assert from "node:assert/strict";
import { decodeEnvelope, EVENT_TOPICS, RAW_TOPICS } from "../../contracts/mod.ts";
import { createContext } from "../../services/shared/core/mod.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { identitySettings, openIdentityAdmin } from "../../services/shared/identity/admin/mod.ts";
import { createBusFixture, readAllRecords } from "./bus.ts";
import { connectDevice } from "./device.ts";
import { waitUntil } from "./wait_until.ts";
import { scrapeMetric } from "./scrape.ts";

export const AUTH_SECRET = "a secret of more than thirty-two characters";

export { scrapeMetric };

/**
 * Runs one protocol app on the embedded backends. `prepareIdentity` can enrol devices before the app starts, and
 * `clock` replaces the system clock. Dispose of the result with `await using`.
 */
export async function createGatewayFixture(service, settings = {}, prepareIdentity = undefined, clock = undefined) {
  await using startupStack = new AsyncDisposableStack();
  const defaults = {
    JT808_AUTH_SECRET: AUTH_SECRET,
    ADMIN_TOKEN: "admin",
    IDENTITY_REFRESH_MS: "50",
    NODE_NAME: "node-1",
  };
  const { bus, environment, dir } = startupStack.use(createBusFixture({ ...defaults, ...settings }));
  const identity = startupStack.use(openIdentityAdmin(createContext("test", identitySettings, environment)));
  await prepareIdentity?.(identity);
  const definition = clock ? { ...service, start: (context) => service.start(context, clock) } : service;
  let running = await startService(definition, environment);
  startupStack.defer(() => running.stop());
  const stack = startupStack.move();

  /** The returned function waits until exactly `count` envelopes match `predicate`, and returns them. */
  const createEnvelopeWaiter = (topics, predicate) => (count: number) =>
    waitUntil(async () => {
      const envelopes = (await readAllRecords(bus, { topics })).map(({ value }) => decodeEnvelope(value)).filter(
        predicate,
      );
      assert.equal(envelopes.length, count);
      return envelopes;
    });

  return {
    dir,
    identity,
    clock,
    getAddress: (index = 0) => Object.values(running.addresses)[index],
    connect: (index = 0) => connectDevice(Object.values(running.addresses)[index]),
    createClient: () => createApiClient(running.url, "admin"),
    getUrl: () => running.url,
    getMetric: (name: string, labels?: string) => scrapeMetric(running.url, name, labels),
    getLimitCount: (limit: string) => scrapeMetric(running.url, "vehicle_limit_reached_total", `limit="${limit}"`),
    readAllRawFrames: async () =>
      (await readAllRecords(bus, { topics: RAW_TOPICS })).map(({ value }) => decodeEnvelope(value)),
    waitForRawFrames: createEnvelopeWaiter(RAW_TOPICS, () => true),
    waitForReports: createEnvelopeWaiter(EVENT_TOPICS, ({ body }) => body.kind === "telemetry"),
    /** Counts each reception once. On Kafka the relay resends a batch after a timeout, even if it was stored. */
    waitForDistinctReports: (count: number) =>
      waitUntil(async () => {
        const reports = (await readAllRecords(bus, { topics: EVENT_TOPICS })).map(({ value }) => decodeEnvelope(value))
          .filter(({ body }) => body.kind === "telemetry");
        assert.equal(new Set(reports.map(({ rawId, eventId }) => `${rawId} ${eventId}`)).size, count);
      }),
    waitForSessionChanges: createEnvelopeWaiter(
      EVENT_TOPICS,
      ({ body }) => body.kind === "session" && body.change !== "pin",
    ),
    async restart() {
      await running.stop();
      running = await startService(definition, environment);
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}
