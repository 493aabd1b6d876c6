// Compiles a spec that uses every feature of the spec language, and runs the result on manually computed bytes.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { fromHex, toHex } from "../runtime/mod.ts";
import * as s from "../spec/mod.ts";
import { compileSpec, resolveSpec } from "./mod.ts";

const { u8, u16, tag } = s;
const defineMessage = (fields) => s.message({}, fields);

const items = s.tagged({ tag: u8(), length: u8(), intsByLength: true, stopTag: 0 }, {
  speed: tag(1, u16({ scale: 0.1, telemetry: "speed" })),
  point: tag(
    2,
    s.struct({}, { x: u8({ invalid: 0xff, telemetry: "x" }), mode: u8({ values: ["off"], telemetry: "mode" }) }),
  ),
  pin: tag(3, s.bcd(2, { secret: true })),
  modern: tag(4, u8(), { editions: ["2"] }),
  vendor: tag([0xe0, 0xef], s.bytes()),
});

const spec = {
  default: s.protocol({ title: "T", editions: ["1", "2"], zone: "+08:00", charset: "gbk" }),
  items,
  numbers: defineMessage({
    speed: u16({ original: "车速", scale: 0.1, unit: "km/h" }),
    current: u16({ scale: 0.1, offset: -1000, sentinels: true }),
    quarter: u8({ scale: 0.25, invalid: 0x80 }),
    signed: s.i16(),
    magnitude: s.signMagnitude16(),
    wide: s.u64(),
  }),
  words: defineMessage({
    kind: u8({ values: { 1: "one" }, sentinels: true }),
    set: s.flags(s.u32(), { 0: "low", 31: "high" }),
    word: s.bits(u8(), { on: s.flag(0), gear: s.bitField(1, 3, { values: ["neutral"] }) }),
    padding: s.reserved(2),
  }),
  strings: defineMessage({
    id: s.bcd(2),
    name: s.text({ size: 4 }),
    front: s.text({ size: 3, pad: "nulInFront" }),
    part: s.text({ size: s.until(";") }),
  }),
  times: defineMessage({ bcd: s.bcdTime(), binary: s.binaryTime({ zone: "+00:00" }) }),
  lists: defineMessage({
    n: u8(),
    perGroup: s.list(u8(), { count: s.ref("n") }),
    cells: s.list(u16({ scale: 0.001, sentinels: true }), { count: s.sum("perGroup") }),
    faults: s.list(s.u32(), { count: u8({ sentinels: true }) }),
  }),
  largeList: defineMessage({ words: s.list(u16(), { count: s.u32() }) }),
  emptyElements: defineMessage({ size: u8(), names: s.list(s.text({ size: s.ref("size") }), { count: s.u32() }) }),
  conditional: defineMessage({
    result: u8({ values: ["ok", "no"] }),
    ...s.when(s.is("result", "ok"), { code: s.text({ size: u8(), secret: true }) }),
    ...s.when(s.bytesLeft(), { tail: s.byEdition({ 1: u8(), 2: u16() }) }),
  }),
  fitted: defineMessage(
    s.firstFit({}, { short: s.struct({}, { a: u8() }), long: s.struct({}, { a: u16(), b: u8() }) }),
  ),
  batch: defineMessage({
    count: u8(),
    records: s.list(s.sized(u8(), s.struct({ span: "record" }, { a: u8(), items })), {
      count: s.ref("count"),
      partial: true,
    }),
  }),
  report: defineMessage({ items }),
  units: defineMessage({
    units: s.tagged({ tag: u8() }, {
      size: tag(1, u8()),
      host: tag(2, s.text({ size: s.ref("size") })),
      pair: tag(3, s.struct({}, { a: u8(), b: u8() })),
    }),
  }),
  nested: defineMessage({
    records: s.tagged({ tag: u16(), length: u16(), lengthFirst: true }, { a: tag(0xb2, u8()) }),
  }),
};

const modules = {
  "spec/all.ts": spec,
  "profiles/odd-ids.ts": {
    default: s.profile({
      description: "",
      zone: "-03:30",
      tables: [s.extend(items, { level: tag(1, s.i8()), long: tag(0xf001, u8(), { tag: u16(), length: u16() }) })],
    }),
  },
  "profiles/wide.ts": { default: s.profile({ description: "", tables: [s.extend(items, {}, { length: u16() })] }) },
};

async function withGeneratedCodec(callback) {
  const directory = Deno.makeTempDirSync();
  try {
    Deno.mkdirSync(`${directory}/gen`);
    const { code } = compileSpec(resolveSpec(modules), import.meta.resolve("../runtime/support.ts"));
    for (const [path, source] of Object.entries(code)) Deno.writeTextFileSync(`${directory}/${path}`, source);
    return await callback(directory);
  } finally {
    Deno.removeSync(directory, { recursive: true });
  }
}

const loadGeneratedCodec = () =>
  withGeneratedCodec(async (directory) => ({
    ...await import(pathToFileURL(`${directory}/codec.gen.ts`).href),
    ...await import(pathToFileURL(`${directory}/explain.gen.ts`).href),
  }));

const { messages, profiles, explain, feedItems } = await loadGeneratedCodec();
const EDITION_1 = { edition: "1" };
const parseHex = (hex) => fromHex(hex.replaceAll(" ", ""));
const decodeHex = (name, hex, options = EDITION_1) =>
  messages[name].decode(parseHex(hex), 0, parseHex(hex).length, options);
const encodeToHex = (name, value, options = EDITION_1) => toHex(messages[name].encode(value, options).bytes);
const formatWarnings = ({ warnings }) => warnings.map(({ code, path, offset }) => `${code} ${path} ${offset}`);

/** Asserts that `hex` decodes to `value` and that `value` encodes to `hex`. */
function assertRoundTrip(name, hex, value, options = EDITION_1) {
  const result = decodeHex(name, hex, options);
  assert.deepEqual(result.error, undefined);
  assert.deepEqual(JSON.parse(JSON.stringify(result.value)), value);
  assert.equal(encodeToHex(name, value, options), hex.replaceAll(" ", ""));
  return result;
}

function getEncodeError(name, value, options = EDITION_1) {
  const { code, path } = messages[name].encode(value, options).error;
  return `${code} ${path}`;
}

const NUMBERS = { speed: 12.3, current: -0.1, quarter: 0.75, signed: -2, magnitude: -2, wide: "18446744073709551615" };
const NUMBERS_HEX = "007b 270f 03 fffe 8002 ffffffffffffffff";

Deno.test("output does not depend on the order of files or exports", () => {
  const reverseKeys = (record) => Object.fromEntries(Object.entries(record).reverse());
  assert.deepEqual(
    compileSpec(resolveSpec(reverseKeys({ ...modules, "spec/all.ts": reverseKeys(spec) }))),
    compileSpec(resolveSpec(modules)),
  );
});

Deno.test("the output passes lint and strict type checks", () =>
  withGeneratedCodec((directory) => {
    for (const args of [["lint", directory], ["check", `${directory}/explain.gen.ts`]]) {
      const { success, stderr } = new Deno.Command(Deno.execPath(), { args }).outputSync();
      assert.ok(success, new TextDecoder().decode(stderr));
    }
  }));

Deno.test("scaled numbers decode exactly, and sentinel codes decode to their names", () => {
  assertRoundTrip("numbers", NUMBERS_HEX, NUMBERS);
  const zeros = { speed: 0, signed: 0, magnitude: 0, wide: "0" };
  assertRoundTrip("numbers", "0000 fffe 80 0000 0000 0000000000000000", {
    ...zeros,
    current: "abnormal",
    quarter: "invalid",
  });
  assertRoundTrip("numbers", "0000 ffff 81 0000 0000 0000000000000000", {
    ...zeros,
    current: "invalid",
    quarter: 32.25,
  });
  assert.equal(encodeToHex("numbers", { ...NUMBERS, speed: 12.26 }).slice(0, 4), "007b");
});

Deno.test("an encoder rejects an invalid value with its error code and path", () => {
  const cases = [
    [{ speed: 6553.6 }, "out_of_range speed"],
    [{ speed: "12" }, "wrong_type speed"],
    [{ speed: NaN }, "out_of_range speed"],
    [{ speed: undefined }, "missing speed"],
    [{ current: 5553.4 }, "out_of_range current"],
    [{ quarter: 32 }, "out_of_range quarter"],
    [{ signed: 1.5 }, "out_of_range signed"],
    [{ magnitude: -32768 }, "out_of_range magnitude"],
    [{ wide: "18446744073709551616" }, "out_of_range wide"],
    [{ sped: 1 }, "unexpected sped"],
    [{ trailing: "xy" }, "out_of_range trailing"],
  ];
  for (const [change, expected] of cases) assert.equal(getEncodeError("numbers", { ...NUMBERS, ...change }), expected);
  assert.equal(getEncodeError("numbers", null), "wrong_type ");
  const createBatch = (item) => ({ records: [{ a: 1, items: [] }, { a: 1, items: [item] }] });
  assert.equal(
    getEncodeError("batch", createBatch({ name: "point", value: { x: 1, mode: "on" } })),
    "out_of_range records[1].items[0].value.mode",
  );
  assert.equal(
    getEncodeError("batch", createBatch({ id: 1, name: "point", value: 1 })),
    "out_of_range records[1].items[0].name",
  );
  assert.equal(
    getEncodeError("batch", createBatch({ id: 0xe0, value: "00".repeat(256) })),
    "out_of_range records[1].items[0].value",
  );
  assert.equal(getEncodeError("batch", createBatch({ id: 0xe0, value: "00".repeat(255) })), "out_of_range records[1]");
  assert.equal(getEncodeError("conditional", { result: "no", code: "A" }), "unexpected code");
  assert.equal(getEncodeError("report", { items: [{ name: "modern", value: 1 }] }), "out_of_range items[0].name");
  assert.equal(getEncodeError("report", { items: [{ id: 0, value: "" }] }), "out_of_range items[0].id");
});

Deno.test("unknown enum codes, unnamed bits and reserved bytes are preserved", () => {
  assertRoundTrip("words", "01 80000001 01 0000", {
    kind: "one",
    set: ["low", "high"],
    word: { on: true, gear: "neutral" },
  });
  assertRoundTrip("words", "07 00000004 8e 0100", {
    kind: 7,
    set: [2],
    word: { on: false, gear: 7, reserved: 0x80 },
    padding: "0100",
  });
});

Deno.test("text is trimmed, and non-canonical text preserves its bytes as hex", () => {
  assertRoundTrip("strings", "012f bea94100 000030 783b", { id: "012f", name: "京A", front: "0", part: "x" });
  const irregular = { name: { text: "A", hex: "20412020" }, front: { text: "\ufffd", hex: "0000ff" } };
  assertRoundTrip("strings", "0000 20412020 0000ff 3b", { id: "0000", ...irregular, part: "" });
  const minimalValue = { id: "7", name: "", front: "", part: "" };
  assert.equal(encodeToHex("strings", minimalValue), "0007" + "00000000" + "000000" + "3b");
  assert.equal(getEncodeError("strings", { ...minimalValue, name: "京京A" }), "out_of_range name");
  assert.equal(getEncodeError("strings", { ...minimalValue, name: "😀" }), "out_of_range name");
  assert.equal(
    getEncodeError("strings", { ...minimalValue, name: { text: "B", hex: "20412020" } }),
    "out_of_range name.text",
  );
  assert.equal(getEncodeError("strings", { ...minimalValue, part: "a;b" }), "out_of_range part");
});

Deno.test("times include the zone offset, and an invalid date is preserved as hex", () => {
  const leapDay = { bcd: "2024-02-29T23:59:58+08:00", binary: "2024-02-29T23:59:58+00:00" };
  assertRoundTrip("times", "240229235958 18021d173b3a", leapDay);
  assertRoundTrip("times", "250229000000 000000081e00", {
    bcd: { hex: "250229000000" },
    binary: { hex: "000000081e00" },
  });
  const westernOptions = { edition: "1", profile: profiles["odd-ids"] };
  assertRoundTrip(
    "times",
    "240229235958 18021d173b3a",
    { ...leapDay, bcd: "2024-02-29T23:59:58-03:30" },
    westernOptions,
  );
  assert.equal(
    encodeToHex("times", { bcd: "2024-12-31T16:00:00.5Z", binary: leapDay.bcd }),
    "250101000000" + "18021d0f3b3a",
  );
  for (
    const bcd of [
      "2025-02-29T00:00:00Z",
      "1999-12-31T00:00:00+08:00",
      "2100-01-01T00:00:00+08:00",
      "2025-01-01T00:00:00",
    ]
  ) {
    assert.equal(getEncodeError("times", { ...leapDay, bcd }), "out_of_range bcd");
  }
});

Deno.test("a list count can be a separate field, a sum of fields or a sentinel", () => {
  const lists = { perGroup: [1, 2], cells: [3.301, "invalid", 0] };
  assertRoundTrip("lists", "02 0102 0ce5ffff0000 ff", { n: 2, ...lists, faults: "invalid" });
  assert.equal(encodeToHex("lists", { ...lists, faults: [9] }), "0201020ce5ffff0000" + "0100000009");
  assert.equal(getEncodeError("lists", { ...lists, cells: [], faults: [] }), "out_of_range cells");
  assert.equal(getEncodeError("lists", { ...lists, faults: Array(254).fill(0) }), "out_of_range faults");
});

Deno.test("a decode error has a path and an offset, also for a count that exceeds the input", () => {
  const createFailure = (code, path, offset, message) => ({ ok: false, error: { code, path, offset, message } });
  assert.deepEqual(
    decodeHex("numbers", "007b 270f 03 ff"),
    createFailure("truncated", "signed", 5, "needs 2 bytes, has 1"),
  );
  assert.deepEqual(
    decodeHex("largeList", "ffffffff 0001 00"),
    createFailure("truncated", "words[1]", 6, "needs 2 bytes, has 1"),
  );
  assert.deepEqual(decodeHex("emptyElements", "00 ffffffff"), createFailure("bad_length", "names[0]", 5, "is empty"));
});

Deno.test("a value larger than the buffer pool encodes completely and does not modify earlier results", () => {
  const earlierResult = messages.largeList.encode({ words: [1] }, EDITION_1).bytes;
  assert.equal(encodeToHex("largeList", { words: Array(50_000).fill(0x0102) }), "0000c350" + "0102".repeat(50_000));
  assert.equal(toHex(earlierResult), "000000010001");
  assert.equal(messages.largeList.encodeInto(new Uint8Array(4), 1, { words: [1] }, EDITION_1), 7);
});

Deno.test("conditional fields, editions, optional fields and trailing bytes round-trip", () => {
  assertRoundTrip("conditional", "01", { result: "no" });
  assertRoundTrip("conditional", "01 0102", { result: "no", tail: 0x0102 }, { edition: "2" });
  const result = assertRoundTrip("conditional", "00 024142 01 02", {
    result: "ok",
    code: "AB",
    tail: 1,
    trailing: "02",
  });
  assert.deepEqual(formatWarnings(result), ["trailing_bytes trailing 5"]);
  assert.deepEqual(result.secrets, [{ start: 2, end: 4 }, { start: 5, end: 6 }]);
  assert.deepEqual([messages.conditional.hasSecrets, messages.batch.hasSecrets, messages.lists.hasSecrets], [
    true,
    true,
    false,
  ]);
});

Deno.test("firstFit prefers a layout that consumes all bytes, then the first that decodes", () => {
  assertRoundTrip("fitted", "010203", { layout: "long", a: 0x0102, b: 3 });
  assertRoundTrip("fitted", "0102", { layout: "short", a: 1, trailing: "02" });
  assert.equal(decodeHex("fitted", "").error.message, "needs 1 byte, has 0");
  assert.equal(encodeToHex("fitted", { a: 1, b: 2 }), "000102");
  assert.equal(getEncodeError("fitted", { a: 1, b: 256 }), "out_of_range b");
});

Deno.test("a tagged list preserves order, duplicates and undecodable entries", () => {
  const result = assertRoundTrip("report", "0102007b 010109 020101 0903aabbcc 0303123456 e101ff 040107 0105aa", {
    items: [
      { id: 1, name: "speed", value: 12.3 },
      { id: 1, name: "speed", value: 0.9, length: 1 },
      { id: 2, name: "unknown", value: "01" },
      { id: 9, name: "unknown", value: "aabbcc" },
      { id: 3, name: "unknown", value: "123456" },
      { id: 0xe1, name: "vendor", value: "ff" },
      { id: 4, name: "unknown", value: "07" },
      { id: null, name: "unread", value: "0105aa" },
    ],
  });
  assert.deepEqual(formatWarnings(result), [
    "item_mismatch items[2].value.mode 10",
    "unknown_item items[3] 10",
    "item_mismatch items[4].value 17",
    "unknown_item items[6] 23",
    "unread_bytes items[7].value 28",
  ]);
  assert.deepEqual(result.secrets, [{ start: 17, end: 20 }, { start: 26, end: 29 }]);
  assertRoundTrip("report", "000001", { items: [{ id: null, name: "unread", value: "000001" }] });
  assertRoundTrip("report", "000000", { items: [{ id: null, name: "padding", value: 3 }] });
  assertRoundTrip("nested", "000300b207", { records: [{ id: 0xb2, name: "a", value: 7 }] });
});

Deno.test("a list without lengths stops at an unknown tag, and an entry can hold the size of a later one", () => {
  const host = [{ id: 1, name: "size", value: 2 }, { id: 2, name: "host", value: "AB" }];
  assertRoundTrip("units", "0102 024142 090102", { units: [...host, { id: null, name: "unread", value: "090102" }] });
  assert.match(decodeHex("units", "024142").warnings[0].message, /^needs size before it/);
  assert.equal(getEncodeError("units", { units: host.toReversed() }), "missing units[0]");
});

Deno.test("a partial list returns its complete records and their byte ranges", () => {
  const records = [{ a: 7, items: [] }, { a: 8, items: [{ id: 9, name: "unknown", value: "" }] }];
  const result = assertRoundTrip("batch", "03 0107 03080900 0501", { count: 3, records, trailing: "0501" });
  assert.deepEqual(result.spans, [{ name: "record", start: 2, end: 3 }, { name: "record", start: 4, end: 7 }]);
  assert.deepEqual(formatWarnings(result), [
    "unknown_item records[1].items[0] 5",
    "short_list records[2] 8",
    "trailing_bytes trailing 7",
  ]);
});

Deno.test("a profile replaces entries and widens ids and lengths", () => {
  const oddIdItems = [{ id: 1, name: "level", value: -1 }, { id: 0xf001, name: "long", value: 5 }];
  assertRoundTrip("report", "0101ff f001000105", { items: oddIdItems }, { edition: "1", profile: profiles["odd-ids"] });
  assertRoundTrip("report", "010002007b", { items: [{ id: 1, name: "speed", value: 12.3 }] }, {
    edition: "1",
    profile: profiles.wide,
  });
});

Deno.test("the feed function uses the first reading of a key and skips sentinels", () => {
  const fields = {};
  feedItems(decodeHex("report", "0102007b 01020001 0202ff05").value.items, fields);
  assert.deepEqual(fields, { speed: 12.3, mode: "5" });
});

Deno.test("the explainer returns a row for each field read before an error", () => {
  const explainRows = (name, hex) => explain(name, parseHex(hex), 0, parseHex(hex).length, EDITION_1).rows;
  assert.deepEqual(explainRows("numbers", "007b 270f"), [
    { offset: 0, hex: "007b", path: "speed", original: "车速", value: 12.3, raw: 123, unit: "km/h" },
    { offset: 2, hex: "270f", path: "current", value: -0.1, raw: 9999 },
  ]);
  assert.deepEqual(explainRows("units", "0307").map(({ path, hex }) => `${path} ${hex}`), [
    "units[0].id 03",
    "units[0].value.a 07",
  ]);
  assert.deepEqual(explainRows("conditional", "00 0141").map((row) => row.secret), [undefined, undefined, true]);
});
