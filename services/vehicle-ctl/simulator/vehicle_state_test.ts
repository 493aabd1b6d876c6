import assert from "node:assert/strict";
import { computeVehicleState, createFleet, generateFleetCsv, parseAddress } from "./mod.ts";

const START_MS = Date.UTC(2026, 2, 1);
const RADIANS = Math.PI / 180;

/** Great-circle distance and initial bearing, computed independently of the simulator's planar approximation. */
function measureDisplacement(from, to) {
  const [a, b, east] = [from.latitude * RADIANS, to.latitude * RADIANS, (to.longitude - from.longitude) * RADIANS];
  const haversine = Math.sin((b - a) / 2) ** 2 + Math.cos(a) * Math.cos(b) * Math.sin(east / 2) ** 2;
  const north = Math.cos(a) * Math.sin(b) - Math.sin(a) * Math.cos(b) * Math.cos(east);
  return {
    metres: 2 * 6_371_000 * Math.asin(Math.sqrt(haversine)),
    bearingDeg: Math.atan2(Math.sin(east) * Math.cos(b), north) / RADIANS,
  };
}

const computeDayStates = (vehicle) =>
  Array.from({ length: 86_400 }, (_, second) => computeVehicleState(vehicle, START_MS + second * 1000));

Deno.test("speed, heading and odometer agree with the path, second by second for a day", () => {
  for (const vehicle of createFleet({ count: 5, seed: 7 })) {
    const states = computeDayStates(vehicle);
    let pathM = 0;
    for (let second = 1; second < states.length; second++) {
      const [from, to] = [states[second - 1], states[second]];
      const { metres, bearingDeg } = measureDisplacement(from, to);
      pathM += metres;
      assert.ok(to.odometerKm >= from.odometerKm);
      assert.ok(Math.abs(metres - (from.speedKmh + to.speedKmh) / 2 / 3.6) < 0.5);
      if (metres > 8) assert.ok(Math.cos((bearingDeg - to.directionDeg) * RADIANS) > Math.cos(2 * RADIANS));
    }
    assert.ok(pathM > 200_000);
    assert.ok(Math.abs(states.at(-1).odometerKm - states[0].odometerKm - pathM / 1000) < 0.5);
  }
});

Deno.test("charge and hydrogen levels decrease while driving, and increase only at the depot", () => {
  for (const power of ["battery", "fuel-cell"]) {
    const states = computeDayStates(createFleet({ count: 1, power })[0]);
    const levels = states.map((state) => power === "battery" ? state.socPercent : state.hydrogen.percent);
    const changes = states.slice(1).map((state, index) => [Math.sign(levels[index + 1] - levels[index]), state.parked]);
    assert.deepEqual(new Set(changes.filter(([sign]) => sign !== 0).map(String)), new Set(["-1,false", "1,true"]));
    assert.equal(levels.reduce((a, b) => Math.max(a, b)), 96);
  }
});

Deno.test("a vehicle depends only on its seed and number", () => {
  const [, , third] = createFleet({ count: 3, seed: 42 });
  assert.deepEqual(createFleet({ count: 1, first: 3, seed: 42 }), [third]);
  const [other] = createFleet({ count: 1, first: 3, seed: 43 });
  assert.deepEqual([third.vin, other.vin], ["TEST0004200000003", "TEST0004300000003"]);
  assert.notEqual(computeVehicleState(third, START_MS).odometerKm, computeVehicleState(other, START_MS).odometerKm);
});

Deno.test("the fleet's CSV has the columns of its source", () => {
  const fleet = createFleet({ count: 1 });
  assert.deepEqual([...generateFleetCsv(fleet, "JT808")], [
    "source,vin,plate,fleet,phone,terminal id\n",
    "JT808,TEST0000100000001,京TEST01,simulated,900010000001,0000001\n",
  ]);
  assert.equal([...generateFleetCsv(fleet, "GB32960")][1], "GB32960,TEST0000100000001,京TEST01,simulated\n");
});

Deno.test("parseAddress() defaults an omitted host or port", () => {
  const parseToText = (text) => Object.values(parseAddress(text, 6808)).join(" ");
  assert.deepEqual(
    ["7611", ":7611", "localhost", "mqtt://127.0.0.1:1883", "[::1]:9"].map(parseToText),
    ["127.0.0.1 7611", "127.0.0.1 7611", "localhost 6808", "127.0.0.1 1883", "::1 9"],
  );
  for (const text of ["0", "a:70000", "http://a:1", "a b"]) assert.throws(() => parseToText(text), /must be like/);
});
