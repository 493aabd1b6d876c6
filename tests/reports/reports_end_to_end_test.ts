import assert from "node:assert/strict";
import { readPdfPages } from "../../services/vehicle-reports/pdf/inspect.ts";
import { startConsole } from "../support/console.ts";
import { connectDevice } from "../support/device.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createReportsClient, CUSTOMER } from "../support/reports.ts";
import { runCtl } from "../support/run_ctl.ts";
import { buildAck, buildJt808Frame, buildLocationBody, PHONE } from "../support/wire.ts";

const VIN = "LTEST000000000001";
const IDLE_VIN = "LTEST000000000002";
const SERVICES = ["jt808-ingest-app", "vehicle-history-app", "vehicle-analytics-app", "vehicle-reports"];

const month = Temporal.Now.plainDateISO("Asia/Shanghai").toPlainYearMonth().subtract({ months: 2 });
const toDate = (day: number) => `${month.toPlainDate({ day: 1 }).add({ days: day - 1 })}`;
const READINGS = [[-9, 18, 8000], [1, 8, 8010.5], [1, 18, 8100], [4, 8, 8102], [4, 18, 8300.3], [35, 8, 8400]];
const toTimestamp = (day, hour) => `${toDate(day)}T${String(hour).padStart(2, "0")}:00:00+08:00`;

Deno.test("on the dev stack, a terminal's frames become exports and a statement", async (t) => {
  const settings = { ADMISSION: "open", TIME_TRUST_PAST_SECONDS: `${120 * 86_400}` };
  await using stack = await startConsole(settings, (name) => SERVICES.includes(name));
  const reports = createReportsClient(stack.url);
  const dataDirectory = stack.environment.DATA_DIR;
  const runReportsCli = (...args) => runCtl({ ...stack.environment, ...stack.urlSettings }, ["reports", ...args]);
  const exportAsText = async (request) =>
    new TextDecoder("utf-8", { ignoreBOM: true }).decode(
      await reports.downloadFile((await reports.runJob("exports", request)).id),
    );

  await stack.api.fetchJson("/api/v1/bindings", { body: { phone: PHONE, vin: VIN, plate: "沪A12345", fleet: "华东" } });
  await stack.api.fetchJson("/api/v1/bindings", { body: { phone: "13900000002", vin: IDLE_VIN, fleet: "华东" } });
  const frames = READINGS.map(([day, hour, odometerKm], serial) =>
    buildJt808Frame(0x0200, buildLocationBody({ timeMs: Date.parse(toTimestamp(day, hour)), odometerKm }), { serial })
  );
  // Until the gateway has loaded the binding, it keys the frames by phone number.
  await waitUntil(async () => {
    using device = await connectDevice(Object.values(stack.addresses)[0]);
    await device.send(buildJt808Frame(0x0002));
    await device.expect(buildAck(0, 0x0002, 0, {}));
    assert.equal((await reports.list("sessions", { vehicle: VIN })).length, 1);
    await device.send(...frames);
    await device.expect(...frames.map((_, serial) => buildAck(serial, 0x0200, 0, { serial: serial + 1 })));
  });
  await waitUntil(async () => {
    assert.equal((await reports.list("daily-mileage", { vehicle: VIN })).length, 4);
    assert.equal((await reports.list("locations", { vehicle: VIN })).length, 6);
    assert.equal((await reports.list("raw-frames", { vehicle: VIN, message_id: "0x0200" })).length, 6);
  });

  await t.step("locations and raw frames, through the console", async () => {
    const csv = await exportAsText({ kind: "locations", format: "csv", vehicle: VIN, from: toDate(1), to: toDate(1) });
    const [header, ...rows] = csv.trimEnd().split("\r\n").map((line) => line.split(","));
    assert.deepEqual(rows.map((cells) => cells.slice(0, 10).join()), [
      `${VIN},沪A12345,${toTimestamp(1, 8)},31.230416,121.473701,true,12,62.3,90,8010.5`,
      `${VIN},沪A12345,${toTimestamp(1, 18)},31.230416,121.473701,true,12,62.3,90,8100`,
    ]);
    const { components } = await stack.api.fetchJson("/openapi.json");
    const members = [...Object.keys(components.schemas.Location.properties), "plate"];
    assert.deepEqual(header.toSorted(), members.map((name) => name === "vehicle" ? "\uFEFFvehicle" : name).sort());
    const raw = (await exportAsText({ kind: "raw-frames", fleet: "华东" })).trimEnd().split("\n").map((line) =>
      JSON.parse(line)
    );
    const sent = raw.filter(({ message_id }) => message_id === "0x0200").map(({ hex }) => hex);
    assert.deepEqual(sent, frames.map((frame) => frame.toString("hex")));
  });

  await t.step("daily mileage, through ctl", async () => {
    const range = ["--from", toDate(1), "--to", toDate(28)];
    const { out, err } = await runReportsCli(
      "export",
      "daily-mileage",
      "--fleet",
      "华东",
      ...range,
      "-o",
      `${dataDirectory}/m.csv`,
    );
    assert.match(err, /published$/);
    const rows = Deno.readTextFileSync(out).trimEnd().split("\r\n").slice(1).map((line) => line.split(",", 5).join());
    assert.deepEqual(rows, [`${VIN},沪A12345,${toDate(1)},89.5,ok`, `${VIN},沪A12345,${toDate(4)},198.3,ok`]);
  });

  await t.step("a statement fails for a vehicle without readings, and is issued with a settlement for it", async () => {
    const request = `fleet: 华东\nmonth: ${month}\nrate: 1.85\ncustomer: ${JSON.stringify(CUSTOMER)}\n`;
    const issueStatement = (text) => {
      Deno.writeTextFileSync(`${dataDirectory}/request.yaml`, text);
      return runReportsCli("statement", `${dataDirectory}/request.yaml`, "-o", `${dataDirectory}/s.pdf`);
    };
    const { code, err } = await issueStatement(request);
    assert.deepEqual([code, err.includes(`${IDLE_VIN}: no odometer readings`)], [1, true]);
    const settlementsYaml = err.slice(err.indexOf("settlements:")).replace(
      '"km":"","reason":""',
      '"km":0,"reason":"全月停驶"',
    );
    const { out } = await issueStatement(request + settlementsYaml);
    const text = (await readPdfPages(Deno.readFileSync(out))).flat().map(({ text }) => text.trim()).join("|");
    for (
      const part of ["ST-000001", "|287.8|1.85|532.43|", "|12.5|1.85|23.13|", "|300.3|555.56|", "0.0 km. 全月停驶"]
    ) {
      assert.ok(text.includes(part), `${part} in ${text}`);
    }
    assert.match((await runReportsCli("register")).out, /ST-000001 +issued +华东 .* CNY 555\.56$/);
    assert.match((await runReportsCli("jobs", "--state", "failed")).out, /^JOB.*\n.*failed \(unsettled\)$/);
  });

  await t.step("ctl previews, checks and continues a series", async () => {
    const requestPath = `${dataDirectory}/request.yaml`;
    const preview = await runReportsCli("preview", requestPath);
    assert.match(preview.out, new RegExp(`days × 2 +JT808 +${Number(PHONE)} +287.8 +1.85 +532.43`));
    assert.equal(preview.out, `${(await runReportsCli("lines", "ST-000001")).out}\nTotal: 300.3 km, CNY 555.56`);

    await stack.api.fetchJson("/api/v1/assignments", { body: { vehicle: VIN, fleet: "华南", from: toDate(10) } });
    const { code, err } = await runReportsCli("check", "ST-000001");
    assert.equal(code, 1);
    assert.match(err, /ST-000001 needs a correction:\n.*in this fleet for only part of that time/);
    assert.match((await runReportsCli("register", "--needs-correction")).out, /ST-000001 +issued .* needed /);
    assert.equal((await runReportsCli("continue-series", "ST", "--after", "41")).out, "The next number is ST-000042.");
  });
});
