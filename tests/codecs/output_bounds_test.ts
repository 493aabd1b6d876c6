// Fuzzes the parsers for the size of their output and the work that they do. Work is counted, not timed.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import * as gb32960Codec from "../../codecs/gb32960/codec.gen.ts";
import * as gb32960 from "../../codecs/gb32960/mod.ts";
import { buildReportFrame, TIME_HEX, UNITS_2016 } from "../../codecs/gb32960/test_frames.ts";
import * as jt808 from "../../codecs/jt808/mod.ts";
import { parseMapping, readRecord, splitPayload } from "../../codecs/yutong/mod.ts";
import { buildBatchBody, buildJt808Frame, buildLocationBody } from "../support/wire.ts";
import { buildJoinedFrame, fillHex, listWorstJt808Messages } from "../support/worst_messages.ts";

const propertyOptions = {
  seed: Number(Deno.env.get("FUZZ_SEED") ?? 808),
  numRuns: 20 * Number(Deno.env.get("FUZZ_RUNS") ?? 25),
  endOnFailure: true,
};
const TIME_MS = Date.UTC(2026, 2, 14);
const LOCATION = buildLocationBody({ timeMs: TIME_MS, odometerKm: 100 });
const WARNINGS_MAX = 25;
const listCodes = ({ warnings }) => warnings.map(({ code }) => code);

Deno.test("zero padding is one entry with no warning, and encodes back to the same bytes", () => {
  const wire = buildJt808Frame(0x0200, LOCATION.padEnd(2000, "0"));
  const result = jt808.read(wire);
  assert.deepEqual(result.parsed.body.items.slice(1), [{ id: null, name: "padding", value: 966 }]);
  assert.deepEqual([result.warnings, result.reports[0].fields.total_mileage_km], [[], 100]);
  assert.deepEqual(jt808.encodeFrame(JSON.parse(JSON.stringify(result.parsed))).bytes, Uint8Array.from(wire));

  const report = gb32960.read(buildReportFrame(UNITS_2016.vehicle + "00".repeat(900)));
  assert.deepEqual([report.parsed.body.units[1], report.warnings], [{ id: null, name: "padding", value: 900 }, []]);
});

Deno.test("zero bytes inside the last item are its value, not padding", () => {
  const { parsed } = jt808.read(buildJt808Frame(0x0200, buildLocationBody({ timeMs: TIME_MS, odometerKm: 0 })));
  assert.deepEqual(parsed.body.items, [{ id: 1, name: "odometerKm", value: 0 }]);
});

Deno.test("entries past the limit are kept as bytes, and other warnings do not hide that", () => {
  const wire = buildJt808Frame(0x0200, LOCATION + "d000".repeat(300));
  const result = jt808.read(wire);
  assert.deepEqual(result.parsed.body.items.slice(256), [{ id: null, name: "unread", value: "d000".repeat(45) }]);
  assert.deepEqual(listCodes(result), [...Array(20).fill("unknown_item"), "too_many_items", "too_many_warnings"]);
  assert.deepEqual(jt808.encodeFrame(JSON.parse(JSON.stringify(result.parsed))).bytes, Uint8Array.from(wire));
});

Deno.test("a batch of 5,000 reports decodes completely, and a further report is kept as bytes", () => {
  const readBatch = (count) =>
    jt808.read(buildJoinedFrame(0x0704, buildBatchBody(Array(count).fill(LOCATION))), { joined: true });
  const [complete, excessive] = [readBatch(5000), readBatch(5001)];
  assert.deepEqual([complete.reports.length, complete.warnings], [5000, []]);
  assert.deepEqual([excessive.reports.length, excessive.parsed.body.trailing], [5000, `0022${LOCATION}`]);
  assert.deepEqual(listCodes(excessive), ["too_many_items", "trailing_bytes", "wrong_count"]);
});

Deno.test("the worst JT/T 808 messages of 1 MiB have bounded output", () => {
  for (const [name, [messageId, bodyHex]] of Object.entries(listWorstJt808Messages(TIME_MS))) {
    const { parsed, warnings = [], reports = [] } = jt808.read(buildJoinedFrame(messageId, bodyHex), { joined: true });
    assert.ok(warnings.length <= WARNINGS_MAX, `${name}: ${warnings.length} warnings`);
    assert.ok(reports.length <= 5000, `${name}: ${reports.length} reports`);
    const jsonLength = JSON.stringify(parsed).length;
    assert.ok(jsonLength < 20e6, `${name}: ${jsonLength} characters of JSON`);
  }
});

/** Decodes `bytes` through a proxy that counts each read by index. */
function decodeCountingReads(codec, bytes, options) {
  let readCount = 0;
  const proxy = new Proxy(bytes, {
    get(target, key) {
      const value = target[key];
      if (typeof value === "function") return value.bind(target);
      readCount++;
      return value;
    },
  });
  return { result: codec.decode(proxy, 0, bytes.length, options), readCount };
}

const byteArbitrary = fc.oneof(fc.nat(9), fc.nat(255), fc.constantFrom(0, 0x80, 0xfd, 0xff));
const hexArbitrary = (minLength, maxLength) =>
  fc.array(byteArbitrary, { minLength, maxLength }).map((bytes) => Buffer.from(bytes).toString("hex"));
const BODY_BYTES = 2000;

const FUZZED_PROTOCOLS = {
  jt808: [jt808, ["locationReport", LOCATION], [
    "locationBatch",
    `000101${(1000).toString(16).padStart(4, "0")}${LOCATION}`,
  ]],
  gb32960: [gb32960Codec, ["realtime", TIME_HEX]],
};

for (const [protocol, [{ messages, editions, profiles }, ...validPrefixes]] of Object.entries(FUZZED_PROTOCOLS)) {
  Deno.test(`${protocol}: a body that repeats a short pattern has output and work linear in its size`, async () => {
    const prefixArbitrary = fc.oneof(
      fc.constantFrom(...validPrefixes),
      fc.tuple(fc.constantFrom(...Object.keys(messages)), hexArbitrary(0, 8)),
    );
    const optionsArbitrary = fc.record({
      edition: fc.constantFrom(...editions),
      profile: fc.constantFrom(...Object.values(profiles)),
    });
    const property = fc.property(
      prefixArbitrary,
      hexArbitrary(1, 6),
      optionsArbitrary,
      ([name, prefix], pattern, options) => {
        const bytes = Uint8Array.fromHex(fillHex(prefix, pattern, BODY_BYTES));
        const { result, readCount } = decodeCountingReads(messages[name], bytes, options);
        assert.ok(readCount <= 20 * BODY_BYTES, `${readCount} reads`);
        assert.ok((result.warnings?.length ?? 0) <= WARNINGS_MAX, `${result.warnings?.length} warnings`);
        const jsonLength = JSON.stringify(result).length;
        assert.ok(jsonLength <= 50 * BODY_BYTES, `${jsonLength} characters of JSON`);
      },
    );
    await fc.assert(property, propertyOptions);
  });
}

Deno.test("yutong: a payload that repeats a short value has output linear in its size", async () => {
  const { mapping } = parseMapping(Deno.readTextFileSync("codecs/yutong/example/mapping.yaml"));
  const reportArbitrary = fc.record({
    terminal: fc.constantFrom("A", "device-#", ""),
    time: fc.constantFrom("2026-03-14 08:00:00", 5),
    battery: fc.record({ cells: fc.array(fc.oneof(fc.nat(9), fc.constant("x"))) }),
    warnings: fc.jsonValue({ maxDepth: 1 }),
    driver: fc.record({ national_id: fc.jsonValue({ maxDepth: 1 }) }),
  }, { requiredKeys: [] });
  const elementArbitrary = fc.oneof(reportArbitrary, reportArbitrary, fc.jsonValue({ maxDepth: 2 }));
  const property = fc.property(elementArbitrary, fc.nat(20_000), fc.boolean(), (element, noteChars, isTruncated) => {
    const reports = Array.from({ length: 200 }, (_, index) => JSON.stringify(element).replace("#", index));
    const text = `{"note":"${"n".repeat(noteChars)}","token":"secret","reports":[${reports}]${isTruncated ? "" : "}"}`;
    const payload = Buffer.from(text);
    const { parts } = splitPayload(mapping, payload, "a/b");
    const results = parts.map(({ data, deviceId }) => readRecord(mapping, data, "a/b", deviceId));
    // The archived bytes and each report's identity are what the relay parses and hashes.
    const processed = [
      ...parts.map(({ data }) => data),
      ...results.flatMap(({ reports = [] }) => reports.map(({ identity }) => identity)),
    ];
    const processedBytes = processed.reduce((sum, { length }) => sum + length, 0);
    assert.ok(processedBytes <= 20 * payload.length, `${processedBytes} bytes from ${payload.length}`);
    assert.ok(results.every(({ warnings = [] }) => warnings.length <= WARNINGS_MAX));
  });
  await fc.assert(property, { ...propertyOptions, numRuns: propertyOptions.numRuns / 10 });
});

Deno.test("yutong: a payload that would take a hundred times its size to process is rejected and kept as bytes", () => {
  const { mapping } = parseMapping(Deno.readTextFileSync("codecs/yutong/example/mapping.yaml"));
  const splitArray = (element, count, topic = "a/b") =>
    splitPayload(mapping, Buffer.from(`{"reports":[${Array(count).fill(element)}]}`), topic);
  const results = [
    splitArray("[{},{},{},{},{},{}]", 50_000),
    splitArray("[1e16,1e16,1e16]", 50_000),
    splitArray("{}", 50_000, "t".repeat(512)),
  ];
  assert.deepEqual(results.map(({ error, parts }) => [error?.code, parts.length]), Array(3).fill(["too_large", 1]));
  assert.equal(splitArray(`"${"[{".repeat(20)}\\""`, 50_000).error, undefined);
});
