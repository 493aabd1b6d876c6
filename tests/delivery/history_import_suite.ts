import assert from "node:assert/strict";
import { createZonedCalendar, DAY_MS } from "../../services/shared/util/mod.ts";
import { createPipelineFixture } from "../support/pipeline.ts";
import { waitUntil } from "../support/wait_until.ts";
import { buildJt808Frame, buildLocationBody, PHONE } from "../support/wire.ts";

const calendar = createZonedCalendar("Asia/Shanghai");
const getDateDaysAgo = (days) => calendar.formatDate(Date.now() - days * DAY_MS);
const [VIN, GB32960_VIN] = ["LTEST000000000001", "LTEST000000000002"];
const [EXPIRED_DATE, OLD_DATE, YESTERDAY, TODAY] = [500, 200, 1, 0].map(getDateDaysAgo);

/** Tests `history import` through history, mileage and latest state. `createBackends` provides empty backends. */
export function defineHistoryImportSuite(name, createBackends) {
  Deno.test(`${name}: history import`, async (t) => {
    await using backends = await createBackends();
    await using pipeline = createPipelineFixture(backends.env);
    await pipeline.withIdentity((identity) =>
      identity.enrol([{ phone: PHONE, vin: VIN, plate: "鄂A00001" }, { vin: GB32960_VIN, plate: "鄂A00002" }])
    );
    await pipeline.startServices();
    const path = `${pipeline.dir}/old.csv`;
    const recentTime = calendar.format(Math.floor(Date.now() / 1000) * 1000);
    Deno.writeTextFileSync(
      path,
      [
        "轨迹明细",
        "车牌号,定位时间,纬度,经度,总里程(km),地址",
        `鄂A00001,${EXPIRED_DATE} 08:00:00,30.5,114.3,10,武汉`,
        `鄂A00001,${EXPIRED_DATE} 09:00:00,30.5,114.3,20,武汉`,
        `鄂A00001,${OLD_DATE} 08:00:00,30.5,114.3,1000,武汉`,
        `鄂A00001,${OLD_DATE} 13:00:00,30.6,114.4,1200,武汉`,
        `鄂A00002,${recentTime},30.5,114.3,,武汉`,
        `鄂A00003,${OLD_DATE} 08:00:00,30.5,114.3,7,武汉`,
      ].join("\r\n"),
    );
    const runImport = (...args) => pipeline.runCtl(["history", "import", path, "--wait", "30", ...args], 1);
    const listLocations = (vehicle) => pipeline.listItems("history", "locations", { vehicle });

    await t.step("an invalid row or a dry run imports nothing, and every problem is named", async () => {
      const { err } = await runImport();
      assert.match(err, /^Row 8: plate "鄂A00003" is not an enrolled vehicle/);
      assert.match(err, new RegExp(`Too old to import: 2 rows \\(3-4\\), back to ${EXPIRED_DATE}T08`));
      assert.match(err, /Nothing was imported/);
      const { out } = await runImport("--skip-invalid", "--dry-run");
      assert.match(out, /"地址": ignored.\n3 rows of 2 vehicles, .*: 3 positions and 2 odometer readings.\nDry run/);
      assert.deepEqual(await pipeline.listItems("history", "vehicles"), []);
    });

    let importedRows;
    await t.step("rows reach history, marked as imported, and mileage", async () => {
      assert.match((await runImport("--skip-invalid")).out, /Imported 3 rows.$/);
      importedRows = await listLocations(VIN);
      assert.partialDeepStrictEqual(importedRows, [
        {
          event_time: `${OLD_DATE}T08:00:00+08:00`,
          latitude: 30.5,
          longitude: 114.3,
          imported: true,
          raw_uri: "import://old.csv/5",
        },
        { event_time: `${OLD_DATE}T13:00:00+08:00`, total_mileage_km: 1200, imported: true, source: "JT808" },
      ]);
      assert.equal(importedRows.length, 2);
      assert.equal((await listLocations(GB32960_VIN))[0].source, "GB32960");
      assert.deepEqual(await pipeline.listDays(VIN, OLD_DATE, TODAY), [[OLD_DATE, 200]]);
    });

    await t.step("a row from this minute does not make its vehicle online", async () => {
      await pipeline.waitUntilConsumed("state");
      assert.deepEqual(await pipeline.listItems("state", "latest"), []);
    });

    await t.step("importing again and replaying the terminal's frames change no imported row", async () => {
      await runImport("--skip-invalid");
      const body = buildLocationBody({ timeMs: calendar.parse(`${YESTERDAY} 08:00`), odometerKm: 9000 });
      await pipeline.sendFrames([buildJt808Frame(0x0200, body)]);
      await waitUntil(async () => assert.equal((await listLocations(VIN)).length, 3));
      await pipeline.runCtl(["archive", "replay", "--from", "0"]);
      const rows = await listLocations(VIN);
      assert.deepEqual(rows.slice(0, -1), importedRows);
      assert.ok(!rows[2].imported);
      assert.deepEqual(await pipeline.listDays(VIN, OLD_DATE, TODAY), [[OLD_DATE, 200], [YESTERDAY, 0]]);
    });

    await t.step("remove-imported removes only imported rows, and their mileage", async () => {
      await pipeline.runCtl(["history", "remove-imported", "--vehicle", VIN, "--from", OLD_DATE, "--to", TODAY]);
      assert.deepEqual(await pipeline.listReadings(VIN), [[`${YESTERDAY}T08:00:00+08:00`, 9000]]);
      assert.deepEqual(await pipeline.listDays(VIN, OLD_DATE, TODAY), [[YESTERDAY, 0]]);
      assert.equal((await listLocations(GB32960_VIN)).length, 1);
    });
  });
}
