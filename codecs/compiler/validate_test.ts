import assert from "node:assert/strict";
import * as s from "../spec/mod.ts";
import { resolveSpec } from "./mod.ts";

const { u8, u16 } = s;
const baseProtocol = s.protocol({
  title: "T",
  editions: ["1", "2"],
  zone: "+08:00",
  charset: "gbk",
  settings: { echo: [false, true] },
});
const items = s.tagged({ tag: u8(), length: u8() }, { a: s.tag(1, u8()) });

function getSpecErrors(modules) {
  try {
    resolveSpec({ "spec/base.ts": { default: baseProtocol, items }, ...modules });
  } catch (error) {
    return error.message;
  }
}

const FIELD_ERROR_CASES = [
  [{ x: u8 }, "x: is not a type; call the builder, as in u8()"],
  [{ Bad_name: u8() }, "Bad_name: must have a camelCase name that is not reserved"],
  [
    { x: s.list(u8(), { count: s.ref("n") }), n: u8() },
    'x: refers to "n", which is not an earlier field that is always present here (none)',
  ],
  [
    { ...s.when(s.edition("1"), { n: u8() }), x: s.bytes({ size: s.ref("n") }) },
    'x: refers to "n", which is not an earlier field that is always present here (none)',
  ],
  [{ t: s.bcd(1), x: s.bytes({ size: s.ref("t") }) }, 'x: refers to "t", which is not an integer'],
  [{ k: u8({ values: ["on"] }), ...s.when(s.is("k", "off"), { x: u8() }) }, 'x: "k" has no value "off"'],
  [{ k: u8(), ...s.when(s.is("k", 256), { x: u8() }) }, 'x: "k" cannot be 256'],
  [{ k: s.flags(u8(), ["on"]), ...s.when(s.has("k", "off"), { x: u8() }) }, 'x: "k" has no flag "off"'],
  [s.when(s.edition("3"), { x: u8() }), 'x: "3" is not an edition (1, 2)'],
  [{ x: s.byEdition({ 1: u8() }) }, "x: has no layout for the edition 2"],
  [{ rest: s.text(), x: u8() }, "x: follows rest, which consumes all remaining bytes"],
  [{ x: u8({ invalid: 0xffff }) }, "x: invalid code 0xffff is outside the range 0 to 255"],
  [{ x: u8({ scale: 1 / 3 }) }, "x: scale must be positive, and scale and offset can have at most 12 decimals"],
  [{ x: u8({ values: ["a", "a"] }) }, 'x: duplicate name "a"'],
  [{ x: s.flags(u8(), { 8: "high" }) }, 'x: "high" has the code 8, outside the range 0 to 7'],
  [{ x: s.bits(u16(), { a: s.bitField(0, 3), b: s.flag(3) }) }, "x.b: bit 3 also belongs to a"],
  [{ x: s.list(s.struct({}, { y: s.bcd(0) })) }, "x[].y: size must be a positive integer"],
  [{ x: s.list(s.reserved(1)) }, "x[]: reserved can only be a field of a struct"],
  [
    { x: s.text({ size: u8({ scale: 2 }) }) },
    "x: a length or count prefix must be an unsigned integer with no scale, offset or values",
  ],
  [{ x: s.tagged({ tag: u8() }, { a: s.tag(1, u8()), b: s.tag(1, u8()) }) }, "x.b: id 0x01 is already used by a"],
  [{ x: s.tagged({ tag: u8() }, { a: s.tag(0x100, u8()) }) }, "x.a: id 0x0100 does not fit the tag width"],
  [{ x: u8({ telemetry: "speedKmh" }) }, 'x: telemetry key "speedKmh" must be in snake_case'],
  [{ x: u8({ telemetry: "pin", secret: true }) }, "x: is secret, so it cannot feed telemetry"],
  [
    { x: s.struct({ telemetry: "all" }, {}) },
    "x: only a number, enum, flag, text or list of numbers can feed telemetry",
  ],
];

Deno.test("an error in a field names the file and the field", () => {
  for (const [fields, expected] of FIELD_ERROR_CASES) {
    assert.equal(getSpecErrors({ "spec/m.ts": { m: s.message({ id: 1 }, fields) } }), `spec/m.ts: m.${expected}`);
  }
});

Deno.test("an error in a shared type is reported once, in the file that exports it", () => {
  const point = s.struct({}, { x: u8({ abnormal: 256 }) });
  const messagesUsingPoint = { a: s.message({ id: 1 }, { point }), b: s.message({ id: 1 }, { point }) };
  assert.deepEqual(getSpecErrors({ "spec/m.ts": messagesUsingPoint, "spec/point.ts": { point } }).split("\n"), [
    "spec/m.ts: b: id 0x01 is already used by a",
    "spec/point.ts: point.x: abnormal code 0x0100 is outside the range 0 to 255",
  ]);
});

Deno.test("two files cannot export the same name", () => {
  assert.equal(getSpecErrors({ "spec/m.ts": { items: u8() } }), "spec/m.ts: items: spec/base.ts exports this name too");
});

Deno.test("an error in a profile names the profile's file", () => {
  const createExtensionOptions = (table, entries) => ({ tables: [s.extend(table, entries)] });
  const cases = [
    [{ zone: "UTC" }, 'zone: must look like "+08:00"'],
    [{ settings: { eco: true } }, "settings.eco: is not a setting (echo)"],
    [{ settings: { echo: "yes" } }, "settings.echo: must be one of false, true"],
    [createExtensionOptions({ ...items }, {}), "tables: can extend only a tagged list that a spec file exports"],
    [createExtensionOptions(items, { b: u8() }), "items.b: must be tag(id, type)"],
    [createExtensionOptions(items, { a: s.tag(2, u8()) }), "items.a: is the name of a standard entry with another id"],
    [
      createExtensionOptions(items, { b: s.tag(2, u8({ invalid: 256 })) }),
      "items.b: invalid code 0x0100 is outside the range 0 to 255",
    ],
  ];
  for (const [options, expected] of cases) {
    const profile = s.profile({ description: "", ...options });
    assert.equal(getSpecErrors({ "profiles/acme.ts": { default: profile } }), `profiles/acme.ts: ${expected}`);
  }
  assert.equal(getSpecErrors({ "profiles/acme.ts": {} }), "profiles/acme.ts: default: must be profile({ … })");
});
