import assert from "node:assert/strict";
import * as fc from "fast-check";
import { SessionIndex } from "./session_index.ts";

const VEHICLES = ["A", "B", "C"];
const operationArbitrary = fc.record({
  kind: fc.constantFrom("add", "delete", "rebind"),
  deviceId: fc.constantFrom("1", "2", "3", "4"),
  vehicle: fc.constantFrom(...VEHICLES),
  targetIndex: fc.nat(),
});

Deno.test("a lookup by vehicle equals a scan of the newest session of each device", async () => {
  await fc.assert(
    fc.property(fc.array(operationArbitrary, { minLength: 20, maxLength: 60 }), (operations) => {
      const index = new SessionIndex();
      const allSessions = [];
      let expected = [];
      for (const [sequence, { kind, deviceId, vehicle, targetIndex }] of operations.entries()) {
        const target = allSessions[targetIndex % allSessions.length];
        if (kind === "add" || !target) {
          const session = { deviceId, sequence, deviceContext: { vehicle } };
          allSessions.push(session);
          index.add(session);
          expected = [...expected.filter((other) => other.deviceId !== deviceId), session];
        } else if (kind === "delete") {
          assert.equal(index.delete(target), expected.includes(target));
          expected = expected.filter((other) => other !== target);
        } else {
          index.setDeviceContext(target, { vehicle });
          assert.equal(target.deviceContext.vehicle, vehicle);
        }
        assert.deepEqual([...index.values()], expected);
        for (const key of VEHICLES) {
          assert.deepEqual(
            index.listByVehicle(key),
            expected.filter(({ deviceContext }) => deviceContext.vehicle === key),
          );
        }
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
