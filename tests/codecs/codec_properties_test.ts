// Property tests for every message of every protocol, edition and profile, with values generated from the specs.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { resolveSpec } from "../../codecs/compiler/mod.ts";
import { listMessages } from "../../codecs/compiler/model.ts";
import { listProtocols, loadSpecModules } from "../../tasks/gen/codecs.ts";
import { createSpecValueArbitrary } from "../support/spec_values.ts";

const propertyOptions = {
  seed: Number(Deno.env.get("FUZZ_SEED") ?? 808),
  numRuns: Number(Deno.env.get("FUZZ_RUNS") ?? 25),
};
const toPlainJson = (value) => JSON.parse(JSON.stringify(value));
const PADDING_BYTES = 3;

const corruptionArbitrary = fc.record({
  edits: fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 0xfe, 0xff))), { maxLength: 4 }),
  cut: fc.option(fc.nat(), { freq: 2 }),
  tail: fc.uint8Array({ maxLength: 40 }),
});

function corruptBytes(bytes, { edits, cut, tail }) {
  const corrupted = cut === null ? bytes.slice() : bytes.slice(0, cut % (bytes.length + 1));
  for (const [index, byte] of edits) corrupted[index % corrupted.length] = byte;
  return edits.length % 2 === 0 ? corrupted : Uint8Array.of(...corrupted, ...tail);
}

/** Replaces one value, at any depth. */
function replaceNestedValue(value, steps, replacement) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || steps.length === 0) return replacement;
  const key = keys[steps[0] % keys.length];
  return Object.assign(structuredClone(value), { [key]: replaceNestedValue(value[key], steps.slice(1), replacement) });
}

assert.ok(listProtocols().length >= 2, "run from the project root");

async function testProtocol(protocol) {
  const spec = resolveSpec(await loadSpecModules(protocol));
  const { messages, editions, profiles } = await import(`../../codecs/${protocol}/codec.gen.ts`);
  const { explain } = await import(`../../codecs/${protocol}/explain.gen.ts`);

  function testEveryMessage(title, inputArbitrary, check) {
    Deno.test(`${protocol}: ${title}`, async () => {
      for (const { name, type } of listMessages(spec)) {
        const samples = editions.flatMap((edition) =>
          Object.values(profiles).map((profile) =>
            createSpecValueArbitrary(spec, type, edition, profile).map((sample) => ({
              ...sample,
              name,
              options: { edition, profile },
            }))
          )
        );
        // The lists of items, parameters and units have most of the layouts.
        const weight = JSON.stringify(type).includes('"kind":"tagged"') ? 12 : 1;
        const property = fc.property(
          fc.oneof(...samples),
          inputArbitrary,
          (sample, input) => void check(messages[name], sample, input),
        );
        await fc.assert(property, {
          ...propertyOptions,
          numRuns: propertyOptions.numRuns * weight,
          endOnFailure: true,
        });
      }
    });
  }

  function encodeOrFail(codec, value, options) {
    const result = codec.encode(value, options);
    assert.deepEqual(result.error, undefined);
    return result.bytes;
  }

  /** Decodes `bytes`, and asserts the invariants that hold for any input. */
  function decodeAndVerify(codec, bytes, options) {
    // The bytes outside the decoded range must not affect the result.
    const [zeroPadded, onePadded] = [0x00, 0xff].map((paddingByte) => {
      const padded = new Uint8Array(bytes.length + 2 * PADDING_BYTES).fill(paddingByte);
      padded.set(bytes, PADDING_BYTES);
      return padded;
    });
    const end = PADDING_BYTES + bytes.length;
    const result = codec.decode(zeroPadded, PADDING_BYTES, end, options);
    const explanation = explain(codec.name, onePadded, PADDING_BYTES, end, options);
    assert.deepEqual(explanation.result, result);
    for (const { offset } of result.ok ? result.warnings : [result.error]) {
      assert.ok(offset >= PADDING_BYTES && offset <= end);
    }
    if (!result.ok) return result;
    assert.equal(explanation.rows.map((row) => row.hex).join(""), zeroPadded.slice(PADDING_BYTES, result.end).toHex());
    assert.ok(codec.hasSecrets || result.secrets.length === 0);
    return result;
  }

  testEveryMessage("decoding is the inverse of encoding", fc.constant(null), (codec, { value, ambiguous, options }) => {
    const bytes = encodeOrFail(codec, value, options);
    const result = decodeAndVerify(codec, bytes, options);
    assert.deepEqual(result.error, undefined);
    assert.deepEqual(encodeOrFail(codec, toPlainJson(result.value), options), bytes);
    const listLayouts = (decodedValue) => JSON.stringify(decodedValue).match(/"layout":"\w+"/g)?.join();
    if (ambiguous && listLayouts(result.value) !== listLayouts(value)) return;
    assert.deepEqual(toPlainJson(result.value), value);
    assert.deepEqual(result.warnings, []);
  });

  testEveryMessage(
    "corrupted bytes never throw, and any decoded value encodes to the same bytes",
    corruptionArbitrary,
    (codec, { value, options }, mutation) => {
      for (const bytes of [corruptBytes(encodeOrFail(codec, value, options), mutation), mutation.tail]) {
        const result = decodeAndVerify(codec, bytes, options);
        if (!result.ok || result.warnings.some(({ code }) => code === "short_list")) continue;
        assert.equal(
          encodeOrFail(codec, toPlainJson(result.value), options).toHex(),
          bytes.slice(0, result.end - PADDING_BYTES).toHex(),
        );
      }
    },
  );

  const replacementArbitrary = fc.tuple(fc.array(fc.nat(), { maxLength: 6 }), fc.anything({ maxDepth: 1 }));
  testEveryMessage(
    "mutated values are rejected or encode to decodable bytes",
    replacementArbitrary,
    (codec, { value, options }, mutation) => {
      const result = codec.encode(replaceNestedValue(value, ...mutation), options);
      if (result.ok) assert.deepEqual(decodeAndVerify(codec, result.bytes, options).error, undefined);
      else assert.deepEqual(Object.keys(result.error), ["code", "path", "message"]);
    },
  );
}

for (const protocol of listProtocols()) await testProtocol(protocol);
