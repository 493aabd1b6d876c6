import assert from "node:assert/strict";
import { createZonedCalendar, DAY_MS } from "../../services/shared/util/mod.ts";
import { createPipelineFixture } from "../support/pipeline.ts";
import { waitUntil } from "../support/wait_until.ts";
import { buildBatchBody, buildJt808Frame, buildLocationBody, VEHICLE } from "../support/wire.ts";

const FIELD_CASE_TIME_MS = Date.parse("2027-01-07T19:00:00+08:00");
/** A 0x0704 with 1,000 km at 08:00 and 1,200 km at 13:00 on 2026-11-28. */
const LATE_BACKFILL =
  "7e0704004b01390000010200000002010022000000000000000301d164a006d0146000230190005a2611280800000104000027100022000000000000000301d164a006d0146000230190005a261128130000010400002ee0927e";
const OBD_ODOMETER_REPORTS = [
  "7e020000260139000001030000000000000000000301d164a006d0146000230190005a270107080000ea0800030501004c4b40c87e",
  "7e020000260139000001030001000000000000000301d164a006d0146000230190005a270107100000ea0800030501004ce780bd7e",
];
const OBD_BATCH =
  "7e02100046013900000104000022000000000000000301d164a006d0146000230190005a27010708000001040000c35022000000000000000301d164a006d0146000230190005a27010710000001040000c4e0c67e";

const calendar = createZonedCalendar("Asia/Shanghai");
const getDateDaysAgo = (days) => calendar.formatDate(Date.now() - days * DAY_MS);
const createBody = (date, hour, odometerKm) =>
  buildLocationBody({ timeMs: calendar.parse(`${date} ${hour}:00`), odometerKm });

/** The gateway has the default trust window. The stores keep the frames' fixed dates, whenever the test runs. */
async function startAtFieldCaseTime(pipeline) {
  const retention = { HISTORY_RETENTION_DAYS: "36500", STATE_RETENTION_DAYS: "36500", MILEAGE_RETENTION_DAYS: "36500" };
  await pipeline.startServices(["history", "analytics", "state"], retention);
  await pipeline.startServices(["gateway"], { nowMs: FIELD_CASE_TIME_MS });
}

/** Tests late reports from the gateway to history, latest state and mileage. `createBackends` provides empty backends. */
export function defineBackfillSuite(name, createBackends) {
  Deno.test(`${name}: a 0x0704 that is 40 days late gives 200 km on its own day, and no position today`, async () => {
    await using backends = await createBackends();
    await using pipeline = createPipelineFixture(backends.env);
    await startAtFieldCaseTime(pipeline);
    const vehicle = "jt808:13900000102";
    await pipeline.sendFrames([Uint8Array.fromHex(LATE_BACKFILL)]);
    await waitUntil(async () => {
      assert.deepEqual(await pipeline.listReadings(vehicle), [["2026-11-28T08:00:00+08:00", 1000], [
        "2026-11-28T13:00:00+08:00",
        1200,
      ]]);
      assert.deepEqual(await pipeline.listDays(vehicle, "2026-11-01", "2027-01-31"), [["2026-11-28", 200]]);
      const { location } = await pipeline.fetchJson("state", `vehicles/${vehicle}/latest`);
      assert.equal(location?.event_time, "2026-11-28T13:00:00+08:00");
    });
    const track = await pipeline.fetchJson("history", "track", { vehicle, from: "2027-01-07", to: "2027-01-07" });
    assert.deepEqual(track.points, []);
  });

  Deno.test(`${name}: the profile obd gives 40 km from item 0xEA and from a 0x0210`, async () => {
    await using backends = await createBackends();
    await using pipeline = createPipelineFixture(backends.env);
    const phones = ["13900000103", "13900000104"];
    await pipeline.withIdentity((identity) => identity.enrol(phones.map((phone) => ({ phone, profile: "obd" }))));
    await startAtFieldCaseTime(pipeline);
    await pipeline.sendFrames([OBD_BATCH, ...OBD_ODOMETER_REPORTS].map((hex) => Uint8Array.fromHex(hex)));
    for (const [vehicle, backfill] of [[`jt808:${phones[0]}`, false], [`jt808:${phones[1]}`, true]]) {
      await waitUntil(async () => {
        const rows = await pipeline.listItems("history", "locations", { vehicle });
        assert.deepEqual(rows.map((row) => [row.event_time, row.total_mileage_km, row.latitude, row.backfill]), [
          ["2027-01-07T08:00:00+08:00", 5000, 30.5, backfill],
          ["2027-01-07T10:00:00+08:00", 5040, 30.5, backfill],
        ]);
        assert.deepEqual(await pipeline.listDays(vehicle, "2027-01-01", "2027-01-31"), [["2027-01-07", 40]]);
      });
    }
  });

  Deno.test(`${name}: a replay applies a new trust window, and later replays keep it`, async () => {
    await using backends = await createBackends();
    await using pipeline = createPipelineFixture(backends.env);
    // Release 0.1.0 had no backfill window.
    await pipeline.startServices(undefined, { TIME_TRUST_BACKFILL_SECONDS: "0" });
    const [lateDate, liveDate] = [getDateDaysAgo(90), getDateDaysAgo(1)];
    const listDays = () => pipeline.listDays(VEHICLE, getDateDaysAgo(100), getDateDaysAgo(0));
    const replay = (...args) => pipeline.runCtl(["archive", "replay", "--from", "0", ...args]);
    await pipeline.sendFrames([
      buildJt808Frame(0x0200, createBody(liveDate, "08", 9000)),
      buildJt808Frame(0x0704, buildBatchBody([createBody(lateDate, "08", 1000), createBody(lateDate, "13", 1200)])),
    ]);
    await waitUntil(async () => assert.equal((await pipeline.listReadings(VEHICLE)).length, 3));
    const liveReading = [`${liveDate}T08:00:00+08:00`, 9000];
    // Backfill of an unknown time is stored under its receive time, but the vehicle was not there then.
    const { points } = await pipeline.fetchJson("history", "track", { vehicle: VEHICLE });
    assert.deepEqual(points.map((point) => [point.event_time, point.total_mileage_km]), [liveReading]);
    assert.equal((await pipeline.listItems("history", "vehicles"))[0].location.event_time, liveReading[0]);

    for (const args of [["--trust-backfill", "400d"], []]) {
      await replay(...args);
      assert.deepEqual(await pipeline.listReadings(VEHICLE), [[`${lateDate}T08:00:00+08:00`, 1000], [
        `${lateDate}T13:00:00+08:00`,
        1200,
      ], liveReading]);
      assert.deepEqual(await listDays(), [[lateDate, 200], [liveDate, 0]]);
    }
    await replay("--trust-backfill", "60d");
    assert.deepEqual(await listDays(), [[liveDate, 0]]);
  });
}
