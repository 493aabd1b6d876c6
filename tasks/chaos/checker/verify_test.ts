import assert from "node:assert/strict";
import { createFleet, formatChinaTime, generateReport, getExpectedFields } from "./fleet.ts";
import { jt808Protocol } from "./jt808.ts";
import { verifyStoredReports } from "./verify.ts";

const [vehicle] = createFleet(1, 1);
const reports = [0, 1, 2].map((index) => generateReport(vehicle, index));
const [first, , last] = reports;

/** Returns the API responses of a correct implementation, keyed by path. */
function createValidResponses() {
  const identity = { vehicle: vehicle.vin, source: "JT808", device_id: vehicle.deviceId };
  const toEventTime = ({ timeMs }) => ({ event_time: new Date(timeMs).toISOString() });
  const trusted = { time_trusted: true, claimed_time: null, imported: false, raw_id: "r" };
  const day = {
    date: formatChinaTime(first.timeMs).slice(0, 10),
    daily_mileage_km: (last.odometerTenthsKm - first.odometerTenthsKm) / 10,
    min_total_mileage_km: first.odometerTenthsKm / 10,
    max_total_mileage_km: last.odometerTenthsKm / 10,
    quality: "ok",
  };
  return {
    "vehicles": [identity],
    "latest": [identity],
    "locations": reports.map((item) => ({
      ...identity,
      ...trusted,
      ...toEventTime(item),
      ...getExpectedFields("JT808", item),
    })),
    "daily-mileage": [day],
    "raw-frames/r": { hex: jt808Protocol.encodeReport(vehicle, first).toString("hex") },
    [`vehicles/${vehicle.vin}/latest`]: { ...toEventTime(last), fields: getExpectedFields("JT808", last) },
  };
}

async function countFindings(mutate, corrupted = []) {
  const responses = createValidResponses();
  mutate(responses);
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const body = responses[new URL(url).pathname.replace("/api/v1/", "")];
    return Response.json(Array.isArray(body) ? { items: body, next_cursor: null } : body);
  });
  const url = `http://127.0.0.1:${server.addr.port}`;
  const result = await verifyStoredReports(
    { history: url, analytics: url, state: url },
    [{ vehicle, sentCount: 3 }],
    corrupted,
  );
  return Object.fromEntries(
    ["lost", "doubled", "wrong", "corrupted"].map((item) => [item, result[item]]).filter(([, n]) => n),
  );
}

const CASES = {
  "valid responses": [() => {}, {}],
  "a missing row": [({ locations }) => locations.splice(1, 1), { lost: 1 }],
  "a repeated row": [({ locations }) => locations.push(locations[1]), { doubled: 1 }],
  "a slightly different value": [({ locations }) => locations[1].latitude += 1e-9, { wrong: 1 }],
  "a value that was never sent": [({ locations }) => locations[1].soc_percent = 0, { wrong: 1 }],
  "a row that was never sent": [({ locations }) => locations.push({ event_time: "2020-01-01T00:00Z" }), { wrong: 1 }],
  "a vehicle that never sent": [({ vehicles }) => vehicles.push({ vehicle: "other" }), { wrong: 1 }],
  "another frame's bytes": [(responses) => responses["raw-frames/r"].hex = "7e7e", { wrong: 1 }],
  "wrong mileage": [(responses) => responses["daily-mileage"][0].daily_mileage_km += 0.1, { wrong: 1 }],
  "a missing day": [(responses) => responses["daily-mileage"].pop(), { wrong: 1 }],
  "stale latest state": [(responses) => responses[`vehicles/${vehicle.vin}/latest`].fields.speed_kmh++, { wrong: 1 }],
};

for (const [name, [mutate, expected]] of Object.entries(CASES)) {
  Deno.test(`verifyStoredReports() counts the findings for ${name}`, async () =>
    assert.deepEqual(await countFindings(mutate), expected));
}

Deno.test("only the reports of a corrupted record count as corrupted instead of lost", async () => {
  const corrupted = [{ vehicle, reports: [reports[1]] }];
  assert.deepEqual(await countFindings(({ locations }) => locations.splice(1, 1), corrupted), { corrupted: 1 });
  assert.deepEqual(await countFindings(({ locations }) => locations.splice(1, 2), corrupted), {
    corrupted: 1,
    lost: 1,
  });
});
