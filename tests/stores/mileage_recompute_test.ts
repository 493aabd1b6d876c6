import assert from "node:assert/strict";
import { startService } from "../../services/shared/host/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { createZonedCalendar, DAY_MS, HOUR_MS } from "../../services/shared/util/mod.ts";
import { listMileageFields, openAppIdentity } from "../../services/vehicle-analytics-app/mileage_suite.ts";
import { service as analytics } from "../../services/vehicle-analytics-app/service.ts";
import { repairMileage } from "../../services/vehicle-ctl/archive/mileage_repair.ts";
import { service as history } from "../../services/vehicle-history-app/service.ts";
import { createEmbeddedBackend, createEnvelope, startConsumerApp, toBusRecord } from "../support/consumer_app.ts";
import { assertItems, decodeReports, GB32960_FRAMES, OUTLIER_FRAMES, startMileageApps } from "../support/mileage.ts";
import { createTempDirectory } from "../support/temp_directory.ts";

async function runMileageCommand(env, ...args) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      "-q",
      import.meta.resolve("../../services/vehicle-ctl/main.ts"),
      "mileage",
      ...args,
    ],
    env: { MYSQL_URL: "", ...env },
  }).output();
  return [code, new TextDecoder().decode(code === 0 ? stdout : stderr)];
}

Deno.test("ctl mileage recompute repairs a fleet's days from the history app", async () => {
  using directory = createTempDirectory({ ADMIN_TOKEN: "admin" });
  await using historyApp = await startService(history, directory.environment);
  await using app = await startConsumerApp(analytics, createEmbeddedBackend, {
    ...directory.environment,
    HISTORY_URL: historyApp.url,
  });
  const time = createZonedCalendar("Asia/Shanghai");
  const date = time.formatDate(Date.now() - DAY_MS);
  const { fromMs } = time.getDayRange(date);
  const createOdometerReport = (vehicle, hour, km, overrides) =>
    createEnvelope(fromMs + hour * HOUR_MS, { fields: { total_mileage_km: km } }, { vehicle, ...overrides });
  const retraction = { kind: "retraction", fromIngestTimeMs: fromMs, toIngestTimeMs: fromMs + DAY_MS };
  await using identity = openAppIdentity(app);
  await identity.enrol([{ phone: "13900000001", fleet: "east" }, { phone: "13900000002", fleet: "east" }]);
  await app.bus.publish([toBusRecord(createOdometerReport("jt808:13900000001", 11, 999, { source: "GB32960" }))]);
  await app.publishAndWait([
    createOdometerReport("jt808:13900000001", 0, 100.1),
    createOdometerReport("jt808:13900000001", 9, 1304),
    createOdometerReport("jt808:13900000001", 9, 130.4),
    createOdometerReport("jt808:13900000001", 10, 5, { timeTrusted: false }),
    createOdometerReport("jt808:13900000001", 24, 140),
    createOdometerReport("jt808:13900000002", 9, 70),
    createEnvelope(fromMs, retraction, { vehicle: "jt808:13900000002" }),
  ]);
  const listDays = () => listMileageFields(app, { date }, "vehicle", "daily_mileage_km");
  assert.deepEqual(await listDays(), [["jt808:13900000001", null], ["jt808:13900000002", 0]]);

  const env = { ...app.environment, ANALYTICS_URL: app.url };
  assert.deepEqual(await runMileageCommand(env, "recompute", "--fleet", "east", "--from", date), [
    0,
    "[1/2] jt808:13900000001: 1 recomputed, 0 deleted\n[2/2] jt808:13900000002: 0 recomputed, 1 deleted\n",
  ]);
  assert.deepEqual(await listDays(), [["jt808:13900000001", 30.3]]);
  assert.deepEqual(await runMileageCommand(env, "recompute", "--vehicle", "jt808:13900000001", "--from", "1/3/2026"), [
    1,
    "from: use a date such as 2026-03-01\n",
  ]);
});

Deno.test("ctl mileage lists an outlier, and excludes, settles and sums its day", async () => {
  await using app = await startMileageApps(createEmbeddedBackend);
  await app.publishAndWait(await decodeReports("JT808", OUTLIER_FRAMES));
  async function readFirstRow(command, ...args) {
    const env = { ...app.environment, ANALYTICS_URL: app.url };
    const [code, output] = await runMileageCommand(env, command, "--vehicle", "LTEST000000000001", ...args);
    assert.equal(code, 0, output);
    return output.split("\n")[1].split(/ {2,}/).filter((cell) => ![date, "LTEST000000000001", "JT808"].includes(cell));
  }
  const [date, time] = ["2027-01-07", "2027-01-07T09:00:00+08:00"];
  const suspectRow = ["40", "suspect", `outlier 42949672.9 at ${time}`];
  assert.deepEqual(await readFirstRow("list", "--from", date), suspectRow);
  assert.deepEqual(await readFirstRow("total", "--from", date), ["unknown", "40", `${date} outlier`]);
  assert.deepEqual(await readFirstRow("exclude", "--time", time, "--reason", "x"), ["40", "ok", `excluded ${time}`]);
  assert.deepEqual(await readFirstRow("settle", "--date", date, "--km", "41.5", "--reason", "行车单"), [
    "41.5",
    "settled",
    `行车单; excluded ${time}`,
  ]);
  assert.deepEqual(await readFirstRow("unsettle", "--date", date), ["40", "ok", `excluded ${time}`]);
  assert.deepEqual(await readFirstRow("include", "--time", time), suspectRow);
});

Deno.test("a replay's repair recomputes a GB/T 32960 day, and preserves the other source's exclusion", async () => {
  await using app = await startMileageApps(createEmbeddedBackend);
  const [vehicle, date, source] = ["LTEST000000000001", "2027-01-07", "GB32960"];
  const calendar = createZonedCalendar("Asia/Shanghai");
  const eventRange = calendar.getDayRange(date);
  const reports = await decodeReports(source, GB32960_FRAMES);
  await app.publishAndWait([...reports, ...await decodeReports("JT808", OUTLIER_FRAMES)]);
  await app.post("exclusions", { vehicle, time: `${date} 09:00`, reason: "x" });
  const retraction = { kind: "retraction", fromIngestTimeMs: eventRange.fromMs, toIngestTimeMs: eventRange.toMs };
  const correctedReports = reports.map((report) => ({
    ...report,
    body: { ...report.body, fields: { total_mileage_km: report.body.fields.total_mileage_km / 2 } },
  }));
  await app.publishAndWait([createEnvelope(eventRange.fromMs, retraction, { source }), ...correctedReports]);
  assertItems(await app.list({ source }), [{ quality: "suspect" }]);

  const clients = {
    history: createApiClient(app.environment.HISTORY_URL),
    analytics: createApiClient(app.url, "admin"),
  };
  await repairMileage(clients, calendar, { vehicle, source, dates: new Set(), eventRange });
  assertItems(await app.list({ source }), [{ daily_mileage_km: 20 }]);
  await repairMileage(clients, calendar, { vehicle, source: "JT808", dates: new Set([date]), eventRange });
  assertItems(await app.list(), [{ source: "JT808", daily_mileage_km: 40 }]);
});
