// Statements through the real analytics and reports services. Every truck drives 200 km a day.
import assert from "node:assert/strict";
import { readPdfPages } from "../../services/vehicle-reports/pdf/inspect.ts";
import { createBillingFixture, createDrivingReports, createOdometerReport, toMarchTimeMs } from "../support/billing.ts";
import type { BackendFactory } from "../support/consumer_app.ts";
import { createPhone, createVin } from "../support/identity.ts";
import { decodeReports, GB32960_FRAMES, JUMP_FRAMES, OUTLIER_FRAMES } from "../support/mileage.ts";
import { ADMIN_TOKEN } from "../support/reports.ts";
import { waitUntil } from "../support/wait_until.ts";

const listFindings = ({ findings }) =>
  findings.map(({ kind, date, reason }) => [kind, date, reason].filter(Boolean).join(" "));
const listLines = ({ lines }) =>
  lines.map(({ item, odometer, km }) => [item, odometer?.source, km].filter(Boolean).join(" "));
const getKm = (statement) => Number((statement.record ?? statement).total_km);
const sumVehicleKm = ({ lines }, { vehicle }) =>
  lines.filter((line) => line.vehicle === vehicle).reduce((total, { km }) => total + Number(km), 0);
const createSettlement = (kind, { vehicle }, date, km) => ({ kind, vehicle, date, km, reason: "按行车单核定" });

export function registerBillingTests(name: string, backend: BackendFactory): void {
  Deno.test(`${name} billing`, async (t) => {
    await using fixture = await createBillingFixture(backend, { REPORTS_CHECK_MS: "3600000" });
    const { identity, publishReports, issueStatement, previewStatement, runStatement, checkStatement } = fixture;
    let truckCount = 0;

    async function enrolTruck(fleet: string) {
      const [vehicle, phone] = [createVin(++truckCount), createPhone(truckCount)];
      await identity.enrol([{ phone, vin: vehicle, fleet }]);
      const jt808 = { vehicle, source: "JT808", deviceId: phone };
      return { vehicle, phone, jt808, gb32960: { vehicle, source: "GB32960", deviceId: vehicle } };
    }
    async function enrolDrivingTruck(fleet: string, lastDay = 30) {
      const truck = await enrolTruck(fleet);
      await publishReports(createDrivingReports(truck.jt808, 1, lastDay));
      return truck;
    }
    const moveTruck = ({ vehicle }, fleet: string, fromMs: number) => identity.assign([{ vehicle, fleet, fromMs }]);
    const postSettlement = ({ vehicle }, date: string, km: number) =>
      fixture.analytics.send("/api/v1/daily-mileage/settlements", {
        method: "POST",
        headers: { authorization: `Bearer ${ADMIN_TOKEN}`, "content-type": "application/json" },
        body: JSON.stringify({ vehicle, date, km, reason: "按行车单核定" }),
      }).then(({ status, body }) => assert.ok(status < 300, body.detail));

    await t.step("two trucks change lessee, one in mid-month and one after it", async () => {
      const trucks = [];
      for (const fleet of ["old", "old", "old", "new"]) trucks.push(await enrolDrivingTruck(fleet));
      await moveTruck(trucks[0], "new", toMarchTimeMs(16));
      await identity.enrol([{ phone: trucks[1].phone, fleet: "new" }]);
      const statements = [await issueStatement({ fleet: "old" }), await issueStatement({ fleet: "new" })];
      assert.deepEqual(statements.map(getKm), [15_000, 9000]);

      const exportDates = async (fleet) => {
        const { id } = await fixture.reports.runJob("exports", {
          kind: "daily-mileage",
          fleet,
          from: "2026-03-15",
          to: "2026-03-16",
        });
        const rows = new TextDecoder().decode(await fixture.reports.downloadFile(id)).split("\r\n");
        return rows.filter((row) => row.startsWith(trucks[0].vehicle)).map((row) => row.split(","))
          .map((cells) => [cells[2], cells[3], cells[13]].join(" "));
      };
      assert.deepEqual([await exportDates("old"), await exportDates("new")], [["2026-03-15 200 JT808"], [
        "2026-03-16 200 JT808",
      ]]);
    });

    await t.step("a truck that moves at noon is split at that reading", async () => {
      await moveTruck(await enrolDrivingTruck("morning"), "afternoon", toMarchTimeMs(16, 12));
      const statements = [await issueStatement({ fleet: "afternoon" }), await issueStatement({ fleet: "morning" })];
      assert.deepEqual(statements.map(getKm), [2920, 3080]);
    });

    await t.step(
      "a truck that moves after its month was issued is billed once, and stays on a correction",
      async () => {
        const truck = await enrolDrivingTruck("first");
        await enrolDrivingTruck("first");
        await enrolDrivingTruck("second");
        const original = await issueStatement({ fleet: "first" });
        await identity.enrol([{ phone: truck.phone, fleet: "second" }]);
        assert.deepEqual([getKm(original), getKm(await issueStatement({ fleet: "second" }))], [12_000, 6000]);
        const correction = await issueStatement({ fleet: "first", replaces: original.number, rate: "2" });
        assert.deepEqual([sumVehicleKm(correction, truck), correction.record.total], [6000, "24000.00"]);
      },
    );

    await t.step("a backdated assignment is billed to the new fleet only after the old one is corrected", async () => {
      const truck = await enrolDrivingTruck("lessor");
      const original = await issueStatement({ fleet: "lessor" });
      await moveTruck(truck, "lessee", toMarchTimeMs(1));
      assert.deepEqual(listFindings(await runStatement({ fleet: "lessee" })), ["omission already_billed"]);
      assert.deepEqual(listFindings(await checkStatement(original.number)), ["vehicle no_longer_assigned"]);

      const settlements = [createSettlement("omission", truck)];
      const partial = await issueStatement({ fleet: "lessee", settlements });
      const correction = { fleet: "lessor", replaces: original.number };
      assert.deepEqual(listFindings(await runStatement(correction)), ["omission no_longer_assigned"]);
      assert.deepEqual([getKm(partial), getKm(await issueStatement({ ...correction, settlements }))], [0, 0]);
      assert.deepEqual(listFindings(await checkStatement(partial.number)), ["vehicle distance_changed"]);
      assert.equal(getKm(await issueStatement({ fleet: "lessee", replaces: partial.number })), 6000);
    });

    await t.step(
      "a step across a change of lessee is a finding, and one fleet's share determines the other's",
      async () => {
        const truck = await enrolDrivingTruck("before", 10);
        await publishReports(createDrivingReports(truck.jt808, 35, 35));
        await moveTruck(truck, "after", toMarchTimeMs(32));
        assert.deepEqual(listFindings(await previewStatement({ fleet: "before" })), [
          "gap 2026-04-04 crosses_assignment",
        ]);
        const march = await issueStatement({
          fleet: "before",
          settlements: [createSettlement("gap", truck, "2026-04-04", 4200)],
        });
        assert.deepEqual([getKm(march), getKm(await issueStatement({ fleet: "after", month: "2026-04" }))], [
          6200,
          800,
        ]);
      },
    );

    await t.step(
      "an odometer that jumps 800 km at noon is a finding, unless another source measured the day",
      async () => {
        const truck = await enrolTruck("jump");
        const isBeforeJump = ({ eventTimeMs }) => eventTimeMs < toMarchTimeMs(15, 12);
        await publishReports([
          ...createDrivingReports(truck.jt808, 1, 15).filter(isBeforeJump),
          ...createDrivingReports(truck.jt808, 15, 30, 10_800).filter((report) => !isBeforeJump(report)),
        ]);
        const job = await runStatement({ fleet: "jump" });
        assert.deepEqual([job.number, listFindings(job), job.findings[0].estimated_km], [null, [
          "day 2026-03-15 too_fast",
        ], 180]);
        const settlements = [createSettlement("day", truck, "2026-03-15", 200)];
        assert.equal(getKm(await previewStatement({ fleet: "jump", settlements })), 6000);
        await publishReports(createDrivingReports(truck.gb32960, 1, 30, 70_000));
        assert.deepEqual(listLines(await issueStatement({ fleet: "jump" })), ["days JT808 5800", "days GB32960 200"]);
      },
    );

    await t.step("the frames of a jump, an outlier and a GB/T 32960 vehicle give two findings and 40 km", async () => {
      const cases = [["JT808", JUMP_FRAMES], ["JT808", OUTLIER_FRAMES], ["GB32960", GB32960_FRAMES]];
      for (const [source, frames] of cases) {
        const { vehicle, phone } = await enrolTruck("frames");
        await publishReports(
          (await decodeReports(source, frames)).map((report) => ({ ...report, vehicle, deviceId: phone })),
        );
      }
      const preview = await previewStatement({
        fleet: "frames",
        month: "2027-01",
        settlements: [{ kind: "month", reason: "提前结算" }],
      });
      assert.deepEqual(listFindings(preview), ["day 2027-01-07 too_fast", "day 2027-01-07 outlier"]);
      assert.deepEqual([preview.findings.map(({ estimated_km }) => estimated_km), listLines(preview)], [[50, 40], [
        "days GB32960 40",
      ]]);
    });

    await t.step("a terminal moves to another truck", async () => {
      const [donor, recipient] = [await enrolDrivingTruck("swap", 15), await enrolDrivingTruck("swap", 15)];
      await identity.enrol([{
        phone: donor.phone,
        vin: recipient.vehicle,
        replaces: recipient.phone,
        installedFrom: "2026-03-16 00:00",
      }]);
      await publishReports(createDrivingReports({ ...donor.jt808, vehicle: recipient.vehicle }, 16, 30, 12_500));
      const statement = await issueStatement({ fleet: "swap" });
      assert.deepEqual([donor, recipient].map((truck) => sumVehicleKm(statement, truck)), [3000, 6000]);
      assert.deepEqual(statement.lines.map(({ odometer }) => odometer.device_id), [
        donor.phone,
        recipient.phone,
        donor.phone,
      ]);
    });

    await t.step(
      "GB/T 32960 is billed while the JT/T 808 terminal is unplugged, and not again when it returns",
      async () => {
        const truck = await enrolDrivingTruck("unplugged", 10);
        await publishReports(createDrivingReports(truck.gb32960, 1, 30, 70_000));
        const march = await issueStatement({ fleet: "unplugged" });
        assert.deepEqual(listLines(march), ["days JT808 2000", "days GB32960 4000"]);
        const texts = (await readPdfPages(await fixture.reports.downloadFile(march.job_id))).flat().map(({ text }) =>
          text
        );
        assert.deepEqual(texts.filter((text) => text.includes("Daily ×")), [
          "日里程 Daily × 10 · JT808",
          "日里程 Daily × 20 · GB32960",
        ]);
        await publishReports([
          ...createDrivingReports(truck.jt808, 32, 33, 9800),
          ...createDrivingReports(truck.gb32960, 32, 33, 69_800),
        ]);
        assert.equal(getKm(await issueStatement({ fleet: "unplugged", month: "2026-04" })), 400);
        assert.equal((await checkStatement(march.number)).needs_correction, false);
      },
    );

    await t.step("settled missing days are not billed again by the step that covers them", async () => {
      const truck = await enrolDrivingTruck("missing", 10);
      await postSettlement(truck, "2026-03-11", 200);
      const settlements = Array.from(
        { length: 19 },
        (_, index) => createSettlement("day", truck, `2026-03-${12 + index}`, 200),
      );
      assert.equal(getKm(await issueStatement({ fleet: "missing", settlements })), 6000);
      await publishReports(createDrivingReports(truck.jt808, 32, 32));
      assert.deepEqual(listLines(await issueStatement({ fleet: "missing", month: "2026-04" })), [
        "days JT808 200",
        "gaps JT808 200",
      ]);
    });

    await t.step("a gap is a finding if the adjacent day was settled above its readings", async () => {
      const truck = await enrolTruck("partial");
      const isSilent = (index: number) => [10, 31].includes(1 + Math.floor(index / 11)) && index % 11 > 2;
      await publishReports(createDrivingReports(truck.jt808, 1, 32).filter((_, index) => !isSilent(index)));
      const settlements = ["2026-03-10", "2026-03-31"].map((date) => createSettlement("day", truck, date, 200));
      assert.deepEqual(listFindings(await previewStatement({ fleet: "partial", settlements })), [
        "gap 2026-03-11 overlaps_billed_distance",
      ]);
      settlements.push(createSettlement("gap", truck, "2026-03-11", 0));
      const march = await issueStatement({ fleet: "partial", settlements });
      assert.equal(getKm(march), 6200);
      assert.deepEqual(listFindings(await previewStatement({ fleet: "partial", month: "2026-04" })), [
        "gap 2026-04-01 overlaps_billed_distance",
      ]);
      assert.equal((await checkStatement(march.number)).needs_correction, false);
    });

    await t.step(
      "a day that is settled in analytics is divided between two fleets, and not billed to each",
      async () => {
        const truck = await enrolDrivingTruck("first half");
        await moveTruck(truck, "second half", toMarchTimeMs(16, 12));
        await postSettlement(truck, "2026-03-16", 180);
        const settlements = [createSettlement("day", truck, "2026-03-16", 70)];
        const first = await issueStatement({ fleet: "first half", settlements });
        const second = await issueStatement({ fleet: "second half" });
        assert.deepEqual([first, second].map(listLines), [
          ["days JT808 3000", "settled_day 70"],
          ["days JT808 2800", "settled_day 110"],
        ]);
        assert.equal((await checkStatement(first.number)).needs_correction, false);
      },
    );

    await t.step("readings of a terminal that was in another truck name that truck", async () => {
      const [donor, recipient] = [await enrolDrivingTruck("donor", 16), await enrolTruck("recipient")];
      const installation = { vin: recipient.vehicle, replaces: recipient.phone, installedFrom: "2026-03-16 00:00" };
      await identity.enrol([{ phone: donor.phone, ...installation }]);
      const preview = await previewStatement({ fleet: "donor" });
      assert.deepEqual(listFindings(preview), ["day 2026-03-16 device_in_other_vehicle"]);
      assert.match(preview.findings[0].message, new RegExp(`installed in ${recipient.vehicle}. Move them with`));
    });

    await t.step("a step that an agreed total may include is a finding", async () => {
      const truck = await enrolDrivingTruck("agreed", 10);
      const march = await issueStatement({
        fleet: "agreed",
        settlements: [{ kind: "total", km: 6000, reason: "双方确认" }],
      });
      assert.deepEqual(listLines(march), ["days JT808 2000", "settled_month 4000"]);
      await publishReports(createDrivingReports(truck.jt808, 32, 32));
      assert.deepEqual(listFindings(await runStatement({ fleet: "agreed", month: "2026-04" })), [
        "gap 2026-04-01 overlaps_billed_distance",
      ]);
    });

    await t.step("a truck with only GB/T 32960 or MQTT is billed from that source", async () => {
      const [first, second] = [createVin(901), createVin(902)];
      await identity.enrol([first, second].map((vin) => ({ vin, fleet: "other sources" })));
      await publishReports([
        ...createDrivingReports({ vehicle: first, source: "GB32960", deviceId: first }, 1, 30),
        ...createDrivingReports({ vehicle: second, source: "YUTONG_MQTT", deviceId: second }, 1, 30),
      ]);
      assert.deepEqual(listLines(await issueStatement({ fleet: "other sources" })), [
        "days GB32960 6000",
        "days YUTONG_MQTT 6000",
      ]);
    });

    await t.step("two sources that disagree are a finding, and a request can choose one", async () => {
      const truck = await enrolDrivingTruck("disagreement", 2);
      const readings = [[1, 8, 500], [1, 18, 704], [2, 8, 704], [2, 18, 1004]];
      await publishReports(
        readings.map(([day, hour, km]) => createOdometerReport(truck.gb32960, toMarchTimeMs(day, hour), km)),
      );
      assert.deepEqual(listFindings(await runStatement({ fleet: "disagreement" })), [
        "day 2026-03-02 sources_disagree",
      ]);
      assert.equal(
        getKm(await issueStatement({ fleet: "disagreement", sources: { [truck.vehicle]: "GB32960" } })),
        504,
      );
    });

    await t.step("confirming an early month keeps a settled day, and does not override the total", async () => {
      const truck = await enrolTruck("early");
      const month = `${Temporal.Now.plainDateISO("Asia/Shanghai").toPlainYearMonth()}`;
      const startMs = Date.parse(`${month}-01T00:00:00+08:00`);
      const readings = [[8, 1000], [18, 1250], [32, 1250], [33, 9000]];
      await publishReports(
        readings.map(([hour, km]) => createOdometerReport(truck.jt808, startMs + hour * 3_600_000, km)),
      );
      const { findings } = await runStatement({ fleet: "early", month });
      assert.deepEqual(listFindings({ findings }), [`day ${month}-02 too_fast`, "month month_too_recent"]);
      assert.match(findings[1].message, /has not ended.*The current total is 250 km/);
      const createRequest = (km) => ({
        ...{ fleet: "early", month },
        settlements: [createSettlement("day", truck, `${month}-02`, 188), { kind: "month", km, reason: "提前结算" }],
      });
      const zeroJob = await runStatement(createRequest(0));
      assert.deepEqual([zeroJob.reason, zeroJob.number], ["total_mismatch", null]);
      assert.equal(getKm(await previewStatement(createRequest(undefined))), 438);
      assert.equal(getKm(await issueStatement(createRequest(250))), 438);
    });

    await t.step("late data that the next month has billed moves only when both months are corrected", async () => {
      const truck = await enrolDrivingTruck("late", 20);
      await publishReports(createDrivingReports(truck.jt808, 32, 32));
      const [march, april] = [
        await issueStatement({ fleet: "late" }),
        await issueStatement({ fleet: "late", month: "2026-04" }),
      ];
      assert.deepEqual([march, april].map(getKm), [4000, 2400]);
      await publishReports(createDrivingReports(truck.jt808, 21, 31));
      assert.deepEqual(listFindings(await checkStatement(march.number)), ["omission already_billed"]);
      assert.equal(getKm(await issueStatement({ fleet: "late", month: "2026-04", replaces: april.number })), 200);
      assert.equal(getKm(await issueStatement({ fleet: "late", replaces: march.number })), 6200);
    });
  });

  Deno.test(`${name} billing: data that arrives for an issued month marks it in the register`, async () => {
    await using fixture = await createBillingFixture(backend, { REPORTS_CHECK_MS: "50" });
    const device = { vehicle: createVin(1), source: "JT808", deviceId: createPhone(1) };
    await fixture.identity.enrol([{ phone: device.deviceId, vin: device.vehicle, fleet: "车队1" }]);
    await fixture.publishReports(createDrivingReports(device, 1, 29));
    const preview = await fixture.previewStatement({});
    assert.deepEqual([preview.total, await fixture.reports.list("statements"), await fixture.reports.list("jobs")], [
      "10730.00",
      [],
      [],
    ]);
    const { number, lines } = await fixture.issueStatement({});
    assert.deepEqual([number, lines], ["ST-000001", preview.lines]);
    await waitUntil(async () => assert.equal((await fixture.getStatement(number)).needs_correction, false));

    await fixture.publishReports(createDrivingReports(device, 30, 30));
    const listMarked = async () =>
      (await fixture.reports.list("statements", { needs_correction: true })).map((entry) => entry.number);
    await waitUntil(async () => assert.deepEqual(await listMarked(), [number]));
    assert.match(
      (await fixture.getStatement(number)).findings[0].message,
      /5800 km were billed, and a correction would bill 6000 km/,
    );
    await fixture.issueStatement({ replaces: number });
    assert.deepEqual(await listMarked(), []);
  });
}
