import assert from "node:assert/strict";
import * as fc from "fast-check";
import protobuf from "protobufjs";
import {
  decodeDeadLetter,
  decodeEnvelope,
  encodeDeadLetter,
  encodeEnvelope,
  formatRawId,
  getSourceCode,
  parseRawId,
  SOURCES,
} from "./mod.ts";

const header = {
  eventId: "e1",
  traceId: "t1",
  vehicle: "jt808:139",
  vin: "",
  source: "JT808",
  deviceId: "139",
  eventTimeMs: 1772352000000,
  ingestTimeMs: 1772352000120,
  rawUri: "",
  rawId: "r1",
  timeTrusted: false,
  backfill: true,
  claimedTimeMs: 0,
};

Deno.test("telemetry preserves zeros, null list items, and the difference between empty and absent alarms", () => {
  const fields = { speed_kmh: 0, soc_percent: 12.3, acc_on: false, gear: "档", cells: [3.2, null, 3.3] };
  for (const alarms of [undefined, [], [{ key: "a", level: 0, details: { code: "7" } }, { key: "b" }]]) {
    const envelope = { ...header, body: { kind: "telemetry", fields, alarms } };
    assert.deepEqual(decodeEnvelope(encodeEnvelope(envelope)), envelope);
  }
});

Deno.test("decodeEnvelope() rejects empty input and a newer schema version", () => {
  assert.throws(() => decodeEnvelope(new Uint8Array()), /schema version 0/);
  assert.throws(() => decodeEnvelope(Uint8Array.of(0x08, 2)), /schema version 2/);
});

Deno.test("parseRawId() inverts formatRawId() when the vehicle key contains dots", () => {
  const key = { vehicle: "mqtt-yutong:a.1.2", ingestTimeMs: 1772352000120, counter: 2 ** 43 - 1 };
  assert.deepEqual(parseRawId(formatRawId(key)), key);
  assert.equal(parseRawId("nonsense"), undefined);
});

Deno.test("any key or text round-trips, including keys with colliding hashes", async () => {
  const text = fc.oneof(fc.string({ maxLength: 140, size: "max" }), fc.string({ unit: "grapheme" }));
  const fields = fc.dictionary(text.filter((key) => key !== "__proto__"), text, { noNullPrototype: true });
  const assertRoundTrip = (fields) => {
    const envelope = { ...header, body: { kind: "telemetry", fields, alarms: undefined } };
    assert.deepEqual(decodeEnvelope(encodeEnvelope(envelope)), envelope);
  };
  assertRoundTrip({ Aa: 1, BB: 2 });
  await fc.assert(fc.property(fields, assertRoundTrip), { seed: 1 });
});

Deno.test("decodeEnvelope() rejects truncated input and invalid UTF-8", () => {
  const bytes = encodeEnvelope({ ...header, body: { kind: "telemetry", fields: {}, alarms: undefined } });
  assert.throws(() => decodeEnvelope(bytes.subarray(0, 5)), /out of range/);
  assert.throws(() => decodeEnvelope(bytes.with(5, 0xff)), /not valid/);
});

Deno.test("a lone surrogate is encoded as U+FFFD in a text of any length", () => {
  for (const length of [0, 38, 39, 200]) {
    const [inputText, expectedText] = ["\ud800", "\ufffd"].map((suffix) => "x".repeat(length) + suffix);
    const createEnvelope = (text) => ({
      ...header,
      deviceId: text,
      body: { kind: "telemetry", fields: { [text]: 1, note: text }, alarms: undefined },
    });
    assert.deepEqual(decodeEnvelope(encodeEnvelope(createEnvelope(inputText))), createEnvelope(expectedText));
    const deadLetter = { reason: "r", detail: inputText, failedTimeMs: 1 };
    assert.equal(decodeDeadLetter(encodeDeadLetter(deadLetter)).detail, expectedText);
  }
});

Deno.test("encodeEnvelope() reuses no stale field when the same object is mutated between calls", () => {
  const envelope = { ...header, body: { kind: "telemetry", fields: { on: true }, alarms: undefined } };
  const replacementByType = { string: "GB32960", number: 7, boolean: true };
  const encoded = Object.keys(header).map((key) => {
    envelope[key] = key === "backfill" ? false : replacementByType[typeof header[key]];
    return [encodeEnvelope(envelope), structuredClone(envelope)];
  });
  for (const [bytes, expected] of encoded) assert.deepEqual(decodeEnvelope(bytes), expected);
});

Deno.test("an oversized or unencodable envelope does not affect the next one", () => {
  const createEnvelope = (fields, alarms?) => ({ ...header, body: { kind: "telemetry", fields, alarms } });
  const [small, huge] = [createEnvelope({ a: 1 }), createEnvelope({ a: "档".repeat(200_000) })];
  assert.throws(() => encodeEnvelope(createEnvelope({ b: 2 }, [{ key: "a", details: { code: null } }])));
  const envelopes = [small, huge, small];
  assert.deepEqual(envelopes.map(encodeEnvelope).map(decodeEnvelope), envelopes);
});

Deno.test("envelopes round-trip when they have more distinct keys than the prefix cache holds", () => {
  const fields = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`key_${index}`, index]));
  const envelope = { ...header, body: { kind: "telemetry", fields, alarms: undefined } };
  assert.deepEqual([envelope, envelope].map(encodeEnvelope).map(decodeEnvelope), [envelope, envelope]);
});

Deno.test("the codes in SOURCE_DEFINITIONS equal the Source enum of envelope.proto", () => {
  const { root } = protobuf.parse(Deno.readTextFileSync(new URL("./envelope.proto", import.meta.url)));
  const codes = Object.fromEntries(SOURCES.map((source) => [source, getSourceCode(source)]));
  assert.deepEqual({ ...root.lookupEnum("vehicle.v1.Source").values }, { SOURCE_UNSPECIFIED: 0, ...codes });
});
