import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Binding } from "../store/mod.ts";
import { createBindingIndex } from "./binding_index.ts";

const VINS = ["A", "B", "C"];
const DEFAULT_FIELDS = {
  plate: "",
  terminalId: "",
  profile: "",
  authCodeHash: "",
  authRotation: 0,
  clockCorrectionMs: 0,
};

const bindingArbitrary = fc.record({
  source: fc.constantFrom("JT808", "YUTONG_MQTT"),
  deviceId: fc.constantFrom("1", "2", "3"),
  vin: fc.constantFrom(...VINS),
  fleet: fc.constantFrom("", "East"),
}).map((fields): Binding => ({ ...fields, ...DEFAULT_FIELDS, adoptUntilMs: 0 }));

const getKey = ({ source, deviceId }: Binding) => source + deviceId;
const tableArbitrary = fc.uniqueArray(bindingArbitrary, { selector: getKey })
  .map((rows) => [...new Map(rows.map((binding) => [binding.source + binding.vin, binding])).values()]);

Deno.test("an incrementally updated index admits the same VINs as a rebuilt index", async () => {
  const property = fc.property(fc.array(fc.tuple(tableArbitrary, fc.boolean())), (steps) => {
    const index = createBindingIndex("GB32960");
    for (const [bindings, isSnapshot] of steps) {
      const before = VINS.map(index.get);
      const removed = isSnapshot
        ? []
        : index.listRows().filter((previous) => !bindings.map(getKey).includes(getKey(previous)));
      const changed = index.applyChanges({ isSnapshot, removed, bindings });
      const rebuiltIndex = createBindingIndex("GB32960");
      rebuiltIndex.applyChanges({ isSnapshot: true, removed: [], bindings });
      assert.deepEqual(VINS.map(index.get), VINS.map(rebuiltIndex.get));
      assert.equal(index.countBindings(), new Set(bindings.map(({ vin }) => vin)).size);
      assert.equal(changed, JSON.stringify(before) !== JSON.stringify(VINS.map(index.get)));
    }
  });
  await fc.assert(property, { seed: 1 });
});
