import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import type { DecodeResult, TelemetryReport } from "../../../../contracts/mod.ts";
import {
  decodeStubFrame,
  DEVICE_CONTEXT,
  encodeUtf8,
  INGEST_TIME_MS,
  TRUST_WINDOW,
} from "../../../../tests/support/archive.ts";
import type { ArchivedRecord } from "../../archive/mod.ts";
import { DAY_MS, HOUR_MS } from "../../util/mod.ts";
import { convertRecord } from "./envelopes.ts";

const URI = "archive://jt808/1-0123456789ab/256";
const RAW_ID = `LTEST000000000001.${INGEST_TIME_MS}.7`;
const TRACE_ID = "de5053a2019ca6b1dc00000000000007";
const deviceContext = { ...DEVICE_CONTEXT, ...TRUST_WINDOW };
const RECORD = {
  offset: 256,
  deviceContext,
  ingestTimeMs: INGEST_TIME_MS,
  counter: 7,
  metadata: {},
  data: encodeUtf8("wire"),
};
const hashToId = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 32);

function convertSample(record: Partial<ArchivedRecord> = {}, report: Partial<TelemetryReport> = {}) {
  const decoder = (wire: Uint8Array): DecodeResult => {
    const decodeResult = decodeStubFrame(wire);
    return decodeResult.ok ? { ...decodeResult, reports: [{ ...decodeResult.reports[0], ...report }] } : decodeResult;
  };
  return convertRecord({ ...RECORD, ...record }, URI, decoder).envelopes;
}

Deno.test("a report is converted to a raw envelope and an event", () => {
  const shared = {
    traceId: TRACE_ID,
    vehicle: "LTEST000000000001",
    vin: "LTEST000000000001",
    source: "JT808",
    deviceId: "13900000001",
    ingestTimeMs: INGEST_TIME_MS,
    rawUri: URI,
    rawId: RAW_ID,
    claimedTimeMs: undefined,
  };
  const frame = { data: encodeUtf8("wire"), peer: "192.0.2.1:40000", messageId: "0x01", caller: "", errorCode: "" };
  const payloadJson = '{"parsed":{"length":4},"edition":"test"}';
  assert.deepEqual(
    convertSample({}, { deviceTimeMs: INGEST_TIME_MS - 5000, fields: { speed_kmh: 12.3 }, backfill: true }),
    [{
      ...shared,
      eventId: TRACE_ID,
      eventTimeMs: INGEST_TIME_MS,
      timeTrusted: false,
      backfill: false,
      body: { kind: "raw", ...frame, payloadJson, downlink: false, redacted: false },
    }, {
      ...shared,
      eventId: hashToId("JT808\n13900000001\n\nwire"),
      eventTimeMs: INGEST_TIME_MS - 5000,
      timeTrusted: true,
      backfill: true,
      body: { kind: "telemetry", fields: { speed_kmh: 12.3 }, alarms: undefined },
    }],
  );
});

Deno.test("a resent report keeps its event id, unless its time is untrusted", () => {
  const resent = { counter: 8, ingestTimeMs: INGEST_TIME_MS + 9000, data: encodeUtf8("other serial") };
  const identity = encodeUtf8("wire");
  assert.equal(convertSample(resent, { identity })[1].eventId, convertSample()[1].eventId);
  assert.equal(convertSample({}, { deviceTimeMs: 0 })[1].eventId, hashToId(`JT808\n13900000001\n${RAW_ID}\nwire`));
  const longIdentity = "x".repeat(60_000);
  assert.equal(
    convertSample({}, { identity: encodeUtf8(longIdentity) })[1].eventId,
    hashToId(`JT808\n13900000001\n\n${longIdentity}`),
  );
});

Deno.test("a device time is trusted within the record's window, by default from -30 days to +1 hour", () => {
  function getEventTiming(skewMs: number | undefined, overrides = {}) {
    const deviceTimeMs = skewMs === undefined ? undefined : INGEST_TIME_MS + skewMs;
    const [, event] = convertSample({ deviceContext: { ...deviceContext, ...overrides } }, { deviceTimeMs });
    return [
      event.timeTrusted,
      event.eventTimeMs - INGEST_TIME_MS,
      event.claimedTimeMs && event.claimedTimeMs - INGEST_TIME_MS,
    ];
  }
  assert.deepEqual(getEventTiming(-30 * DAY_MS), [true, -30 * DAY_MS, undefined]);
  assert.deepEqual(getEventTiming(-30 * DAY_MS - 1), [false, 0, -30 * DAY_MS - 1]);
  assert.deepEqual(getEventTiming(HOUR_MS), [true, HOUR_MS, undefined]);
  assert.deepEqual(getEventTiming(HOUR_MS + 1), [false, 0, HOUR_MS + 1]);
  assert.deepEqual(getEventTiming(undefined), [false, 0, undefined]);
  assert.deepEqual(getEventTiming(-2000, { trustPastSeconds: 1 }), [false, 0, -2000]);
  assert.deepEqual(getEventTiming(8 * HOUR_MS, { clockCorrectionMs: -8 * HOUR_MS }), [true, 0, undefined]);
});

Deno.test("backfill is trusted within the longer of the record's past and backfill windows", () => {
  function isTrusted(skewMs, overrides = {}) {
    const report = { deviceTimeMs: INGEST_TIME_MS + skewMs, backfill: true };
    return convertSample({ deviceContext: { ...deviceContext, ...overrides } }, report)[1].timeTrusted;
  }
  assert.deepEqual([-400 * DAY_MS - 1, -400 * DAY_MS, HOUR_MS, HOUR_MS + 1].map((ms) => isTrusted(ms)), [
    false,
    true,
    true,
    false,
  ]);
  const formatOneWindow = { trustBackfillSeconds: 0 };
  assert.deepEqual([-30 * DAY_MS - 1, -30 * DAY_MS].map((ms) => isTrusted(ms, formatOneWindow)), [false, true]);
});

Deno.test("a downlink is converted to a raw envelope only, and a session change to an event only", () => {
  const [downlink, ...otherEnvelopes] = convertSample({ metadata: { downlink: true, redacted: true, caller: "ops" } });
  assert.partialDeepStrictEqual(downlink.body, { kind: "raw", downlink: true, redacted: true, caller: "ops" });
  assert.deepEqual(otherEnvelopes, []);
  const session = { change: "logout", reason: "asked", node: "n1", authCodeHash: "" } as const;
  assert.deepEqual(convertSample({ metadata: { session } }).map(({ body }) => body), [{ kind: "session", ...session }]);
});

Deno.test("a decoder exception produces a raw envelope with the error reader_failed", () => {
  const { envelopes } = convertRecord(RECORD, URI, () => assert.fail("a bug"));
  const payloadJson = '{"parsed":null,"error":{"code":"reader_failed","path":"","offset":0,"message":"a bug"}}';
  assert.equal(envelopes.length, 1);
  assert.partialDeepStrictEqual(envelopes[0].body, {
    data: encodeUtf8("wire"),
    errorCode: "reader_failed",
    payloadJson,
  });
});

Deno.test("parsed JSON that would exceed the bus limit is omitted, with a warning", () => {
  const data = new Uint8Array(2_000_000);
  const decoder = (wire: Uint8Array): DecodeResult => ({ ...decodeStubFrame(wire), parsed: { hex: wire.toHex() } });
  const [{ body }] = convertRecord({ ...RECORD, data }, URI, decoder).envelopes;
  assert.ok(body.kind === "raw" && body.data === data);
  assert.partialDeepStrictEqual(JSON.parse(body.payloadJson), {
    parsed: null,
    warnings: [{ code: "parse_too_large" }],
  });
});

Deno.test("with a receive time in 2002, a plausible device time is trusted", () => {
  const isTrusted = (deviceTimeMs) =>
    convertSample({ ingestTimeMs: Date.UTC(2002, 0) }, { deviceTimeMs })[1].timeTrusted;
  assert.deepEqual([INGEST_TIME_MS, Date.UTC(2000, 0), Date.UTC(2080, 0)].map(isTrusted), [true, false, false]);
});
