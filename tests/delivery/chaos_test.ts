import assert from "node:assert/strict";
import { runChaos } from "../../tasks/chaos/run.ts";

const POWER_CUT = { stack: "embedded", seed: 1, reports: 100, perSecond: 300, kinds: ["power_cut"], noMount: true };

Deno.test("a power failure loses no acknowledged report", async () => {
  const result = await runChaos(POWER_CUT);
  assert.partialDeepStrictEqual(result, { lost: 0, doubled: 0, wrong: 0, corrupted: 0, faults: { power_cut: 1 } });
});

Deno.test("if the reply precedes the write, the same power failure is reported as loss", async () => {
  const { lost, doubled, examples } = await runChaos({ ...POWER_CUT, kinds: undefined, sabotage: true });
  assert.ok(lost > 0);
  assert.equal(doubled, 0);
  assert.match(examples[0], /^lost: /);
});

Deno.test("runChaos() rejects a fault kind that the stack does not support, and names it", async () => {
  const message = /The embedded stack has no fault "redis_down". It has kill_jt808, /;
  await assert.rejects(runChaos({ ...POWER_CUT, kinds: ["redis_down"] }), message);
});
