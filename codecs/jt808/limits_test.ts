import assert from "node:assert/strict";
import { buildBatchBody, buildJt808Frame } from "../../tests/support/wire.ts";
import * as jt from "./mod.ts";

const createSequence = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

Deno.test("encoders accept values at the standard's limits and reject values above them", () => {
  const cases = [
    ["deleteCircles", "ids", 125, "elements", (count: number) => ({ ids: createSequence(count) })],
    [
      "mediaReply",
      "packetNumbers",
      125,
      "elements",
      (count: number) => ({ mediaId: 1, packetNumbers: createSequence(count) }),
    ],
    ["callBack", "number", 20, "bytes", (count: number) => ({ kind: "call", number: "1".repeat(count) })],
    ["textMessage", "text", 1024, "bytes", (count: number) => ({
      flags: { priority: "notice", flags: [] },
      kind: "notice",
      text: "京".repeat(512) + "a".repeat(count - 1024),
    })],
  ] as const;
  for (const [name, path, max, unit, createBody] of cases) {
    const encodeBody = (count: number) => jt.messages[name].encode(createBody(count) as never, { edition: "2019" });
    assert.equal(encodeBody(max).ok, true, name);
    const message = `has ${max + 1} ${unit}; at most ${max} fit`;
    assert.deepEqual(encodeBody(max + 1), { ok: false, error: { code: "out_of_range", path, message } });
  }
});

Deno.test("a decoder accepts values above the standard's limits", () => {
  const frame = jt.decodeFrame(buildJt808Frame(0x8400, "00" + "31".repeat(21)));
  assert.deepEqual(frame.kind === "message" && frame.message.value, { kind: "call", number: "1".repeat(21) });
});

Deno.test("the encoder fills in an omitted 0x0704 count from the number of reports", () => {
  const report = "00".repeat(22) + "260314092653";
  const wire = buildJt808Frame(0x0704, buildBatchBody([report, report]));
  const parsed = JSON.parse(JSON.stringify(jt.read(wire).parsed));
  delete parsed.body.count;
  assert.deepEqual(jt.encodeFrame(parsed), { ok: true, bytes: Uint8Array.from(wire) });
});
