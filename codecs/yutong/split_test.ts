import assert from "node:assert/strict";
import * as fc from "fast-check";
import { splitAndReadPayload } from "./test_mapping.ts";

const sumValues = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

Deno.test("splitPayload() creates one part per vehicle with the original text of its reports", () => {
  const payload = '{"n":1.0, "d":{"r":[ {"id":"A", "t":1.50}, {"id":"B","s":"]\\"}"},\n{"id":"A"} ]}, "z":2}';
  assert.deepEqual(splitAndReadPayload({ batch: "d.r" }, payload).map(({ deviceId, text }) => [deviceId, text]), [
    ["A", '{"n":1.0, "d":{"r":[{"id":"A", "t":1.50},{"id":"A"}]}, "z":2}'],
    ["B", '{"n":1.0, "d":{"r":[{"id":"B","s":"]\\"}"}]}, "z":2}'],
  ]);
  const singleSenderPayload = '\ufeff[ {"id":"A"} , {"id":"A"} ]\n';
  assert.deepEqual(splitAndReadPayload({}, singleSenderPayload)[0].data, new TextEncoder().encode(singleSenderPayload));
});

Deno.test("splitPayload() stores a large wrapper once, and repeats only what the mapping reads", () => {
  const r = Array.from({ length: 500 }, (_, n) => ({ id: `V${n}`, pad: "x".repeat(100) }));
  const payload = { head: { t: 7, blob: "y".repeat(50_000) }, d: { r, other: 1 } };
  const [wrapper, ...records] = splitAndReadPayload(
    { batch: "d.r", time: { path: "$.head.t", format: "unix_s" } },
    payload,
  );
  assert.deepEqual([wrapper.deviceId, wrapper.decodeResult.parsed], ["(unidentified)", {
    ...payload,
    d: { r: [], other: 1 },
  }]);
  assert.deepEqual(
    records.map(({ decodeResult }) => decodeResult.parsed),
    r.map((item) => ({ head: { t: 7 }, d: { r: [item] } })),
  );
  assert.ok(records.every(({ decodeResult }) => decodeResult.reports[0].deviceTimeMs === 7000));
  assert.ok(sumValues([wrapper, ...records].map(({ data }) => data.length)) < 1.2 * JSON.stringify(payload).length);
});

Deno.test("splitPayload() splits one vehicle's large backlog into decodable records", () => {
  const records = splitAndReadPayload(
    {},
    Array.from({ length: 5000 }, (_, t) => ({ id: "A", t, pad: "车".repeat(100) })),
  );
  assert.equal(records.length, 9);
  const times = records.flatMap(({ decodeResult }) =>
    decodeResult.reports.map(({ deviceTimeMs }) => deviceTimeMs / 1000)
  );
  assert.deepEqual(times, [...Array(5000).keys()]);
});

Deno.test("splitPayload() identifies the device by topic or VIN, and ignores placeholder VINs", () => {
  const listSenders = (entries, payload) =>
    splitAndReadPayload(entries, payload, "x/T9/up").map((record) => [record.deviceId, record.vin]);
  assert.deepEqual(listSenders({ device: "$topic[1]" }, "not JSON"), [["T9", ""]]);
  const zeros = "0".repeat(17);
  assert.deepEqual(
    listSenders({ vin: "v" }, [{ v: " ltest000000000001" }, { id: 1, v: zeros }, { id: 2, v: zeros }, {}]),
    [
      ["LTEST000000000001", "LTEST000000000001"],
      ["1", ""],
      ["2", ""],
      ["(unidentified)", ""],
    ],
  );
});

Deno.test("an unparseable payload becomes one record with an error code", () => {
  const cases = [
    ["", "not_json", 0],
    ["42", "not_json", 2],
    ['{"r":[', "not_json", 6],
    [Uint8Array.of(0x1f, 0x8b, 8), "not_utf8", 3],
    ["[".repeat(50_000) + "]".repeat(50_000), "too_deep", 100_000],
    [`{"r":"${"x".repeat(5_000_000)}"}`, "too_large", 900_000],
    ['{"other":1}', "no_batch", 11],
    ['{"r":[{"id":"a\\nb"}]}', "no_device", 21],
  ];
  for (const [payload, code, bytes] of cases) {
    const records = splitAndReadPayload({ batch: "r" }, payload);
    assert.deepEqual(records.map((record) => [record.deviceId, record.decodeResult.error.code, record.data.length]), [
      ["(unidentified)", code, bytes],
    ]);
  }
});

Deno.test("a payload cannot amplify the size of its parts or its decode result", () => {
  const shared = { batch: "r", device: "id", vin: "$.list[code=1].vin" };
  const r = Array.from({ length: 1000 }, (_, id) => ({ id }));
  assert.deepEqual(
    splitAndReadPayload(shared, { list: ["x".repeat(20_000)], r }).map((record) => record.decodeResult.error.code),
    ["too_large"],
  );
  const shadowed = `{"id":"A","key":1,"a":${"[".repeat(50_000)}${"]".repeat(50_000)},"a":1}`;
  assert.deepEqual(splitAndReadPayload({ secrets: "key" }, shadowed)[0].decodeResult.parsed, {
    id: "A",
    key: "",
    a: 1,
  });
});

Deno.test("secrets are redacted, including under a wrong batch path and in invalid JSON", () => {
  const getFirstRecord = (payload) =>
    splitAndReadPayload({ batch: "wrong", secrets: ["$.token", "driver.card"] }, payload)[0];
  const cases = [
    ['{"token": {"a":1}, "x":{"token":2}}', '{"token": "", "x":{"token":2}}'],
    ['{"\\u0074oken":"s","token":"s"}', '{"\\u0074oken":"","token":""}'],
    ['{"r":[{"driver":[{"card":123}],"card":1}]}', '{"r":[{"driver":[{"card":""}],"card":1}]}'],
    ['{"token":"s\\"s","v":1,"card":12,', '{"token":"","v":1,"card":"",'],
    ['{"v":1,"token":"s, cut off', '{"v":1,"token'],
    ["v=1&token=s&w=2", "v=1&token"],
  ];
  for (const [payload, text] of cases) {
    assert.deepEqual([getFirstRecord(payload).text, getFirstRecord(payload).redacted], [text, true]);
  }
  for (const payload of ['{"v":"token"}', "junk"]) assert.equal(getFirstRecord(payload).redacted, false);
});

Deno.test("splitting preserves every report of any batch, and any bytes yield a record", async () => {
  const report = fc.record({ id: fc.constantFrom("A", "B", "C"), v: fc.jsonValue({ maxDepth: 3 }), key: fc.json() });
  const entries = { batch: "r", secrets: ["r.key"] };
  const batches = fc.property(fc.array(report, { minLength: 1 }), fc.nat(2), (r, indent) => {
    const text = JSON.stringify({ r }, null, indent);
    const redactedReports = splitAndReadPayload({}, text)[0].decodeResult.parsed.r.map((item) => ({
      ...item,
      key: "",
    }));
    const stored = splitAndReadPayload(entries, text).map(({ decodeResult }) => decodeResult.parsed.r);
    assert.deepEqual(stored, [...Map.groupBy(redactedReports, ({ id }) => id).values()]);
  });
  await fc.assert(batches, { seed: 1, numRuns: 150 });
  const arbitraryPayload = fc.oneof(fc.uint8Array(), fc.json(), fc.json().map((r) => `{"r":${r}}`));
  await fc.assert(fc.property(arbitraryPayload, (payload) => splitAndReadPayload(entries, payload).length > 0), {
    seed: 1,
    numRuns: 300,
  });
});
