import assert from "node:assert/strict";
import { createZonedCalendar, DAY_MS } from "../../services/shared/util/mod.ts";
import { computeVehicleState, createFleet } from "../../services/vehicle-ctl/simulator/mod.ts";
import { startDev } from "../support/dev.ts";
import { waitUntil } from "../support/wait_until.ts";

const FLEET = createFleet({ count: 12, seed: 0, demo: true });
const VINS = FLEET.map(({ vin }) => vin);
const CHINA = createZonedCalendar("Asia/Shanghai");

/** Asserts that each vehicle's position equals its simulated position at the time of the report. */
function assertPositions({ items }) {
  assert.deepEqual(items.map(({ vehicle }) => vehicle), VINS);
  for (const [index, { location }] of items.entries()) {
    const { latitude, longitude, odometerKm } = computeVehicleState(FLEET[index], Date.parse(location.event_time));
    assert.deepEqual([location.latitude, location.longitude, location.total_mileage_km], [
      latitude,
      longitude,
      odometerKm,
    ]);
  }
  const sources = [...Array(6).fill("JT808"), ...Array(4).fill("GB32960"), ...Array(2).fill("YUTONG_MQTT")];
  assert.deepEqual(items.map(({ location }) => location.source), sources);
}

async function assertStopsSilently(dev) {
  const printed = dev.getOutput().out;
  assert.deepEqual(await dev.interrupt(), { code: 0, out: printed, err: "" });
  assert.doesNotMatch(printed, /"level"/);
}

Deno.test("dev with the demo fleet, admitting only enrolled vehicles", async (t) => {
  await using dev = await startDev({ settings: { ADMISSION: "registered" } });
  const date = CHINA.formatDate(Date.now() - 2 * DAY_MS);
  const fetchPastDay = async () => ({
    locations: (await dev.get(`/api/v1/locations?vehicle=${VINS[0]}&from=${date}&to=${date}&limit=1000`)).items,
    mileage: (await dev.get(`/api/v1/daily-mileage?vehicle=${VINS[0]}&from=${date}&to=${date}`)).items,
  });
  let before;

  await t.step("the printed curl line returns the fleet's positions", async () => {
    const [, url] = /^ {2}curl (\S+)$/m.exec(dev.getOutput().out);
    await waitUntil(async () => assertPositions(await dev.get(url)));
  });

  await t.step("a search by plate returns its vehicle", async () => {
    const { items } = await dev.get(`/api/v1/bindings?search=${encodeURIComponent("京DEMO01")}`);
    assert.deepEqual(items.map(({ vin, fleet }) => [vin, fleet]), [["DEM0TRUCK00000001", "demo"]]);
  });

  await t.step("past days have a track and their mileage", async () => {
    const { fromMs, toMs } = CHINA.getDayRange(date);
    const [firstKm, lastKm] = [fromMs, toMs - 15 * 60_000].map((timeMs) =>
      computeVehicleState(FLEET[0], timeMs).odometerKm
    );
    before = await waitUntil(async () => {
      const day = await fetchPastDay();
      assert.equal(day.locations.length, 96);
      assert.deepEqual(
        day.mileage.map((row) => [row.min_total_mileage_km, row.max_total_mileage_km, row.quality]),
        [[firstKm, lastKm, "ok"]],
      );
      return day;
    });
  });

  await t.step("SIGINT exits with 0 and prints nothing", () => assertStopsSilently(dev));

  await t.step("a restart resumes reporting and creates no duplicates", async () => {
    const restartMs = Math.ceil(Date.now() / 1000) * 1000;
    await dev.restart();
    await waitUntil(async () => {
      const fleet = await dev.get("/api/v1/vehicles");
      assertPositions(fleet);
      assert.ok(fleet.items.every(({ location }) => Date.parse(location.event_time) >= restartMs));
    });
    const getEventTimes = ({ locations }) => locations.map(({ event_time }) => event_time);
    const after = await fetchPastDay();
    assert.deepEqual([getEventTimes(after), after.mileage], [getEventTimes(before), before.mileage]);
    await assertStopsSilently(dev);
  });

  await t.step("the stored data remains available with --no-demo", async () => {
    await dev.restart(["--no-demo"]);
    assertPositions(await dev.get("/api/v1/vehicles"));
    assert.deepEqual((await dev.get("/api/v1/sessions")).items, []);
    await assertStopsSilently(dev);
  });
});

for (const setting of ["HTTP_PORT", "JT808_PORT"]) {
  Deno.test(`dev reports that ${setting} is in use, and how to fix it`, async () => {
    using occupiedListener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    const { port } = occupiedListener.addr;
    await assert.rejects(startDev({ settings: { [setting]: String(port) } }), {
      code: 1,
      out: "",
      err: new RegExp(`^Cannot listen on 127.0.0.1:${port}: .*in use.*\\. Free it, or set ${setting}\\.\n$`),
    });
  });
}
