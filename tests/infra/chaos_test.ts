import assert from "node:assert/strict";
import { clusterFaults } from "../../tasks/chaos/faults/cluster.ts";
import { FAULTS_BY_STACK } from "../../tasks/chaos/faults/mod.ts";
import { runChaos } from "../../tasks/chaos/run.ts";

for (const stack of ["embedded", "real"]) {
  Deno.test(`${stack} stack: no report is lost, duplicated or altered under one fault of each kind`, async () => {
    const result = await runChaos({ stack, seed: 1, reports: 5000, perSecond: 400, printProgress: console.log });
    const { lost, doubled, wrong, examples, faults, corrupted } = result;
    assert.deepEqual({ lost, doubled, wrong, examples }, { lost: 0, doubled: 0, wrong: 0, examples: [] });
    assert.deepEqual(faults, Object.fromEntries(Object.keys(FAULTS_BY_STACK[stack]).map((kind) => [kind, 1])));
    // One record had a byte flipped before it was published, and a record holds up to five reports.
    assert.ok(corrupted <= 5);
    assert.ok(result.acknowledged >= 5000 && result.resent > 0);
  });
}

Deno.test("three brokers: no report is lost, duplicated or altered when leaders change", async () => {
  const kinds = Object.keys(clusterFaults);
  const options = { stack: "cluster", kinds, seed: 1, reports: 5000, perSecond: 400, printProgress: console.log };
  const { lost, doubled, wrong, examples, faults } = await runChaos(options);
  assert.deepEqual({ lost, doubled, wrong, examples }, { lost: 0, doubled: 0, wrong: 0, examples: [] });
  assert.deepEqual(faults, Object.fromEntries(kinds.map((kind) => [kind, 1])));
});
