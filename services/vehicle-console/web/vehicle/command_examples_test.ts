import assert from "node:assert/strict";
import { PROTOCOLS } from "../../../../codecs/mod.ts";
import { getExampleBodies } from "./command_examples.ts";

const FRAME_BUILDERS = {
  JT808: (edition, name, body) => ({ edition, name, body, header: { phone: "013912345678", serial: 1 } }),
  GB32960: (edition, command, body) => (
    { edition, command, vin: "LTEST000000000001", body: { time: "2026-03-01T08:00:00+08:00", ...body } }
  ),
};

Deno.test("every example body encodes in every edition that has the message", () => {
  const encodeErrors = [];
  for (const [source, editions] of [["JT808", ["2011", "2013", "2019"]], ["GB32960", ["2016", "2025"]]]) {
    for (const edition of editions) {
      const sourceExamples = Object.entries(getExampleBodies(edition)).filter(([key]) => key.startsWith(source));
      assert.ok(sourceExamples.length > 0);
      for (const [key, body] of sourceExamples) {
        const encoded = PROTOCOLS[source.toLowerCase()].getDialect().encode(
          FRAME_BUILDERS[source](edition, key.split(" ")[1], body),
        );
        if (!encoded.ok) encodeErrors.push(`${key} ${edition}: ${encoded.error.path} ${encoded.error.message}`);
      }
    }
  }
  assert.deepEqual(encodeErrors, []);
});
