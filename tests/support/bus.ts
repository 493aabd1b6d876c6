import { encodeEnvelope, type Envelope, getEventTopic, getRawTopic } from "../../contracts/mod.ts";
import {
  type Bus,
  type BusContext,
  type BusReadOptions,
  type BusRecord,
  busSettings,
  type ConsumedRecord,
  openBus,
} from "../../services/shared/bus/mod.ts";
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { createTempDirectory } from "./temp_directory.ts";

export const EVENT_TOPIC = getEventTopic("JT808");
export const RAW_TOPIC = getRawTopic("JT808");

export type BusFixture = ReturnType<typeof createBusFixture>;

/** An empty bus for `await using`: embedded, unless `settings` has KAFKA_BROKERS. `open` creates another client. */
export function createBusFixture(settings: Environment = {}) {
  const stack = new AsyncDisposableStack();
  const { environment, dir } = stack.use(createTempDirectory(settings));
  function open(overrides: Environment = {}, opener: (context: BusContext) => Bus = openBus) {
    const context = createContext("test", busSettings, { ...environment, ...overrides });
    return { context, bus: stack.adopt(opener(context), (bus) => bus.close()) };
  }
  return { ...open(), open, environment, dir, [Symbol.asyncDispose]: () => stack.disposeAsync() };
}

/** Returns `bus` with every publish routed to `publish`. */
export function withPublish(bus: Bus, publish: Bus["publish"]): Bus {
  return { ...bus, publish, preparePublish: (records) => publish.bind(undefined, [...records]) };
}

export function createBusRecord(key: string, text: string, topic = EVENT_TOPIC): BusRecord {
  return { topic, key, value: new TextEncoder().encode(text) };
}

export const getRecordTexts = (records: readonly BusRecord[]) =>
  records.map(({ value }) => new TextDecoder().decode(value));

export async function readAllRecords(bus: Bus, options: Partial<BusReadOptions> = {}): Promise<ConsumedRecord[]> {
  return (await Array.fromAsync(bus.read({ topics: [EVENT_TOPIC], ...options }))).flat();
}

/** Subscribes and collects every delivered record. */
export function collectRecords(bus: Bus, group: string, topics = [EVENT_TOPIC]) {
  const records: ConsumedRecord[] = [];
  const batchSizes: number[] = [];
  function handle(batch: ConsumedRecord[]) {
    records.push(...batch);
    batchSizes.push(batch.length);
    return Promise.resolve();
  }
  return { records, batchSizes, ...bus.subscribe({ group, topics, handle }) };
}

/** A JT808 report whose `rawId` is `name`. */
export function createEnvelopeRecord(name: string, overrides: Partial<Envelope> = {}): BusRecord {
  const envelope: Envelope = {
    eventId: "0123456789abcdef0123456789abcdef",
    traceId: "fedcba9876543210fedcba9876543210",
    vehicle: "LTEST000000000001",
    vin: "LTEST000000000001",
    source: "JT808",
    deviceId: "13900000001",
    eventTimeMs: 1_772_323_200_000,
    ingestTimeMs: 1_772_323_201_500,
    rawUri: `archive://test/${name}`,
    rawId: name,
    timeTrusted: true,
    backfill: false,
    claimedTimeMs: undefined,
    body: { kind: "telemetry", fields: { speed_kmh: 12.3 }, alarms: undefined },
    ...overrides,
  };
  return { topic: EVENT_TOPIC, key: envelope.vehicle, value: encodeEnvelope(envelope) };
}

/** Returns the sum of the series of metric `name` that have `labels`. */
export async function getMetricValue({ metrics }: BusContext, name: string, labels: Record<string, string> = {}) {
  const { values } = await metrics.registry.getSingleMetric(name)!.get();
  return values.filter((series) => Object.entries(labels).every(([label, value]) => series.labels[label] === value))
    .reduce((sum, { value }) => sum + value, 0);
}
