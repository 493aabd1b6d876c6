import assert from "node:assert/strict";
import { type Envelope, type EnvelopeBody, formatRawId } from "../../contracts/mod.ts";
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { apiSettings } from "../../services/shared/http/api.ts";
import { createApi } from "../../services/shared/http/mod.ts";
import { createZonedCalendar, DAY_MS } from "../../services/shared/util/mod.ts";
import { addHistoryRoutes } from "../../services/vehicle-history-app/routes/mod.ts";
import { historySettings } from "../../services/vehicle-history-app/settings.ts";
import { createHistorySink } from "../../services/vehicle-history-app/sink.ts";
import { openHistoryStore } from "../../services/vehicle-history-app/store/mod.ts";
import { createTempDirectory } from "./temp_directory.ts";

export const TEST_VIN = "LTEST000000000001";

// TDengine rejects rows older than its KEEP period, so a fixed date would expire.
export const TEST_DATE = createZonedCalendar("Asia/Shanghai").formatDate(Date.now() - 3 * DAY_MS);
const START_MS = Date.parse(`${TEST_DATE}T08:00:00+08:00`);

/** Returns the Unix time in ms at `seconds` after 08:00 on TEST_DATE. */
export const toTimeMs = (seconds: number) => START_MS + seconds * 1000;
export const toSeconds = (time: string) => (Date.parse(time) - START_MS) / 1000;

function createEnvelope(seconds: number, body: EnvelopeBody, overrides: Partial<Envelope>, counter = 7): Envelope {
  const { vehicle = TEST_VIN, ingestTimeMs = toTimeMs(seconds) } = overrides;
  return {
    eventId: `event-${seconds}`,
    traceId: "fedcba9876543210fedcba9876543210",
    vehicle,
    vin: TEST_VIN,
    source: "JT808",
    deviceId: "13900000001",
    eventTimeMs: toTimeMs(seconds),
    ingestTimeMs,
    rawUri: `archive://test/${seconds}`,
    rawId: formatRawId({ vehicle, ingestTimeMs, counter }),
    timeTrusted: true,
    backfill: false,
    claimedTimeMs: undefined,
    body,
    ...overrides,
  };
}

export const TEST_POSITION = { latitude: 31.230416, longitude: 121.473701 };

export function createReport(
  seconds: number,
  fields = {},
  overrides: Partial<Envelope> = {},
  alarms = undefined,
): Envelope {
  return createEnvelope(seconds, { kind: "telemetry", fields, alarms }, overrides);
}

export function createRawFrame(
  seconds: number,
  content = {},
  overrides: Partial<Envelope> = {},
  counter = 7,
): Envelope {
  const defaults = {
    data: Uint8Array.of(0x7e, 0x02, 0x7e),
    peer: "10.0.0.1:5000",
    messageId: "0x0200",
    payloadJson: "{}",
  };
  const body = { kind: "raw", ...defaults, downlink: false, redacted: false, caller: "", errorCode: "" } as const;
  return createEnvelope(seconds, { ...body, ...content }, overrides, counter);
}

export function createRetraction(fromSeconds: number, toSeconds: number, overrides: Partial<Envelope> = {}): Envelope {
  const range = { fromIngestTimeMs: toTimeMs(fromSeconds), toIngestTimeMs: toTimeMs(toSeconds) };
  return createEnvelope(0, { kind: "retraction", ...range }, { rawId: "", ...overrides });
}

/** Opens a history store with its routes, without a bus or a socket, for `await using`. */
export async function createHistoryFixture(settings: Environment = {}) {
  await using stack = new AsyncDisposableStack();
  const { environment, dir } = stack.use(createTempDirectory(settings));
  const context = createContext("test", { ...apiSettings, ...historySettings }, environment);
  const store = stack.adopt(await openHistoryStore(context), (store) => store.close());
  const sink = createHistorySink(context, store);
  const api = createApi(context);
  addHistoryRoutes(api, context, store);

  const request = async (path: string, query = {}) =>
    await api.request(`/api/v1/${path}?${new URLSearchParams(query)}`);

  async function get(path: string, query = {}, status = 200) {
    const response = await request(path, query);
    const body = await response.json();
    assert.equal(response.status, status, body.detail);
    return body;
  }

  /** Returns the items of all pages. */
  async function list(path: string, query = {}) {
    const items = [];
    let cursor = "";
    do {
      const page = await get(path, { ...query, cursor });
      items.push(...page.items);
      cursor = page.next_cursor;
    } while (cursor);
    return items;
  }

  async function write(...envelopes: Envelope[]) {
    const control = { signal: new AbortController().signal, heartbeat: () => Promise.resolve() };
    await sink.store(envelopes.filter((envelope) => !sink.skip(envelope)), control);
  }

  const owned = stack.move();
  const dispose = () => owned.disposeAsync();
  return { context, dir, api, store, sink, write, request, get, list, [Symbol.asyncDispose]: dispose };
}
