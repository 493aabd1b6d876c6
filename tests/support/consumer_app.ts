import { encodeEnvelope, type Envelope, getEventTopic, getRawTopic } from "../../contracts/mod.ts";
import type { BusRecord } from "../../services/shared/bus/mod.ts";
import type { Environment } from "../../services/shared/core/mod.ts";
import { type ServiceDefinition, startService } from "../../services/shared/host/mod.ts";
import { createBusFixture } from "./bus.ts";
import { waitUntil } from "./wait_until.ts";

/** Creates an empty store and returns the settings that select it. */
export type BackendFactory = () => Promise<{ env: Environment } & AsyncDisposable>;

export const createEmbeddedBackend: BackendFactory = () =>
  Promise.resolve({ env: {}, async [Symbol.asyncDispose]() {} });

export function toBusRecord(envelope: Envelope): BusRecord {
  const topic = (envelope.body.kind === "raw" ? getRawTopic : getEventTopic)(envelope.source);
  return { topic, key: envelope.vehicle, value: encodeEnvelope(envelope) };
}

export type ConsumerApp = Awaited<ReturnType<typeof startConsumerApp>>;

/** Starts a consumer service with its own bus and store, for `await using`. */
export async function startConsumerApp(
  service: ServiceDefinition,
  backend: BackendFactory,
  settings: Environment = {},
) {
  await using resources = new AsyncDisposableStack();
  const { env } = resources.use(await backend());
  const { bus, environment } = resources.use(createBusFixture({ ...env, ...settings }));
  const { url, stop } = resources.use(await startService(service, environment));
  const stack = resources.move();

  async function send(path: string, init?: RequestInit) {
    const response = await fetch(url + path, init);
    return { status: response.status, body: await response.json() };
  }

  return {
    url,
    bus,
    environment,
    stop,
    send,
    get: async (path: string) => (await send(path)).body,
    /** Publishes `envelopes` and resolves once the service has consumed all of them. */
    async publishAndWait(envelopes: Envelope[]): Promise<void> {
      const records = envelopes.map(toBusRecord);
      await bus.publish(records);
      const hasCaughtUp = await bus.captureEndOffsets(service.name, [...new Set(records.map(({ topic }) => topic))]);
      await waitUntil(async () => {
        if (!await hasCaughtUp()) throw new Error(`${service.name} has not consumed the records`);
      });
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

/** Creates a trusted live JT808 report, by default, whose receive time equals its event time. */
export function createEnvelope(
  timeMs: number,
  body: Partial<Envelope["body"]>,
  overrides: Partial<Envelope> = {},
): Envelope {
  return {
    eventId: `event-${timeMs}`,
    traceId: "",
    vehicle: "LTEST000000000001",
    vin: "",
    source: "JT808",
    deviceId: "13900000001",
    eventTimeMs: timeMs,
    ingestTimeMs: timeMs,
    rawUri: "",
    rawId: "",
    timeTrusted: true,
    backfill: false,
    claimedTimeMs: undefined,
    body: { kind: "telemetry", fields: {}, alarms: undefined, ...body } as Envelope["body"],
    ...overrides,
  };
}
