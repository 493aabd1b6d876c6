import assert from "node:assert/strict";
import { type DecodeResult, EVENT_TOPICS, RAW_TOPICS } from "../../contracts/mod.ts";
import { decodeRecords, type DeviceContext, getSegmentUri } from "../../services/shared/archive/mod.ts";
import { createContext, type Environment } from "../../services/shared/core/mod.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { identitySettings, openIdentityAdmin } from "../../services/shared/identity/admin/mod.ts";
import { createRecordPublisher, type FrameDecoder, loadFrameDecoder } from "../../services/shared/ingest/mod.ts";
import { createZonedCalendar, DAY_MS, startPeriodicTask } from "../../services/shared/util/mod.ts";
import { service as analyticsApp } from "../../services/vehicle-analytics-app/service.ts";
import { service as historyApp } from "../../services/vehicle-history-app/service.ts";
import {
  createEmptyArchiveDirectory,
  createRecordBuffer,
  DEVICE_CONTEXT,
  readArchiveDirectory,
  writeSegment,
} from "../support/archive.ts";
import { createBusFixture, createEnvelopeRecord } from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createLocationFrame, startArchiveWriter } from "../support/archive_writer.ts";
import { runCtl } from "../support/run_ctl.ts";

const time = createZonedCalendar("Asia/Shanghai");
const getDateDaysAgo = (days: number) => time.formatDate(Date.now() - days * DAY_MS);
const [DAY, DAY_BEFORE, WEEK_BEFORE] = [getDateDaysAgo(2), getDateDaysAgo(3), getDateDaysAgo(9)];
const [WRONG_VIN, RIGHT_VIN, THIRD_VIN] = [DEVICE_CONTEXT.vin, "LTEST000000000002", "LTEST000000000003"];

/** Creates a location frame whose terminal time is `hour` on `date`. */
const createReportFrame = (hour: string, km: number, date = DAY) =>
  createLocationFrame(`${date.slice(2).replaceAll("-", "")}${hour}0000`, km);
const formatHour = (hour: string, date = DAY) => `${date}T${hour}:00:00+08:00`;

async function createReplayFixture(settings: Environment) {
  const stack = new AsyncDisposableStack();
  const base = stack.use(createBusFixture({ ADMIN_TOKEN: "admin", ...settings }));
  const HISTORY_URL = stack.use(await startService(historyApp, base.environment)).url;
  const ANALYTICS_URL = stack.use(await startService(analyticsApp, { ...base.environment, HISTORY_URL })).url;
  const environment = { ...base.environment, HISTORY_URL, ANALYTICS_URL };
  const directory = createEmptyArchiveDirectory(`${base.dir}/archive`);
  const decoder = await loadFrameDecoder("JT808", environment);

  /** Archives `frames` one millisecond apart, and publishes them as a relay would with `decode`. */
  async function receiveFrames(
    frames: Uint8Array[],
    receivedAt: string,
    deviceContext: DeviceContext = DEVICE_CONTEXT,
    decode: FrameDecoder = decoder,
  ) {
    const segment = await writeSegment(directory, createRecordBuffer(frames, deviceContext, Date.parse(receivedAt)));
    const records = readArchiveDirectory(directory).records.slice(-frames.length);
    await createRecordPublisher(base.context, base.bus, "JT808", decode).publish(records, getSegmentUri(segment));
  }

  async function readVehicleRows(vehicle: string) {
    const listRows = async (url: string, path: string) => {
      const query = { vehicle, from: getDateDaysAgo(20), to: getDateDaysAgo(0) };
      return (await Array.fromAsync(createApiClient(url).fetchPages<Record<string, unknown>>(path, query))).flat();
    };
    return {
      locations: (await listRows(HISTORY_URL, "/api/v1/locations")).map((
        row,
      ) => [row.event_time, row.total_mileage_km]),
      frames: (await listRows(HISTORY_URL, "/api/v1/raw-frames")).length,
      days: (await listRows(ANALYTICS_URL, "/api/v1/daily-mileage")).map((day) => [day.date, day.daily_mileage_km]),
    };
  }

  async function runReplay(...args: string[]) {
    const result = await runCtl(environment, ["archive", "replay", "--from", DAY, "--to", DAY, ...args]);
    assert.equal(result.code, 0, result.err);
    return result;
  }
  return {
    ...base,
    environment,
    decoder,
    receiveFrames,
    readVehicleRows,
    runReplay,
    stack,
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

/** Tests replay and rebind through the history and mileage APIs. `createBackends` provides empty backends. */
export function defineReplaySuite(
  name: string,
  createBackends: () => Promise<AsyncDisposable & { env: Environment }>,
): void {
  Deno.test(`${name}: a replay after a spec fix corrects the report times, under live traffic`, async () => {
    await using servers = await createBackends();
    await using fixture = await createReplayFixture(servers.env);
    const decodeWithFaultySpec: FrameDecoder = (wire, options): DecodeResult => {
      const result = fixture.decoder(wire, options);
      for (const report of result.ok ? result.reports : []) {
        report.deviceTimeMs! -= 7 * DAY_MS;
        report.fields.total_mileage_km = Number(report.fields.total_mileage_km) * 2;
      }
      return result;
    };
    await fixture.receiveFrames(
      [createReportFrame("08", 900, DAY_BEFORE), createReportFrame("09", 920, DAY_BEFORE)],
      formatHour("10", DAY_BEFORE),
    );
    await fixture.receiveFrames(
      [createReportFrame("08", 1000), createReportFrame("08", 1000), createReportFrame("09", 1010.5)],
      formatHour("12"),
      DEVICE_CONTEXT,
      decodeWithFaultySpec,
    );
    await fixture.receiveFrames(
      [createReportFrame("11", 1041.5)],
      formatHour("14"),
      DEVICE_CONTEXT,
      decodeWithFaultySpec,
    );
    // This frame bypassed an unavailable archive, so a replay cannot republish it.
    const bypassed = decodeRecords(
      createRecordBuffer([createReportFrame("10", 1020)], DEVICE_CONTEXT, Date.parse(formatHour("13"))).bytes,
    );
    await createRecordPublisher(fixture.context, fixture.bus, "JT808", fixture.decoder).publish(bypassed, "");
    const wrongDays = [[WEEK_BEFORE, 83], [DAY_BEFORE, 20], [DAY, 0]];
    await waitUntil(async () => assert.deepEqual((await fixture.readVehicleRows(DEVICE_CONTEXT.vin)).days, wrongDays));

    const publishLiveReport = () =>
      fixture.bus.publish([createEnvelopeRecord("live", { vehicle: THIRD_VIN, eventTimeMs: Date.now() })]);
    fixture.stack.defer(startPeriodicTask(10, publishLiveReport, assert.ifError));
    for (const recomputed of ["2 days", "1 day"]) {
      const { out, err } = await fixture.runReplay();
      assert.equal(
        out,
        `JT808: 4 records of 1 device.\nPublished 4 records.\nRecomputed ${recomputed} of mileage.`,
      );
      assert.match(err, /skipped 1 frame missing from this archive/);
      assert.deepEqual(await fixture.readVehicleRows(DEVICE_CONTEXT.vin), {
        locations: [
          [formatHour("08", DAY_BEFORE), 900],
          [formatHour("09", DAY_BEFORE), 920],
          [formatHour("08"), 1000],
          [formatHour("09"), 1010.5],
          [formatHour("10"), 1020],
          [formatHour("11"), 1041.5],
        ],
        frames: 7,
        days: [[DAY_BEFORE, 20], [DAY, 41.5]],
      });
    }
  });

  Deno.test(`${name}: a rebind corrects the VIN and clock of a range, and survives a republish`, async () => {
    await using servers = await createBackends();
    await using fixture = await createReplayFixture(servers.env);
    await using identity = openIdentityAdmin(createContext("test", identitySettings, fixture.environment));
    await fixture.receiveFrames(
      [createReportFrame("08", 900, DAY_BEFORE), createReportFrame("09", 920, DAY_BEFORE)],
      formatHour("10", DAY_BEFORE),
    );
    // The terminal was moved to another vehicle, and its clock was reset to UTC.
    await fixture.receiveFrames(
      [createReportFrame("23", 50, DAY_BEFORE), createReportFrame("01", 62.5)],
      formatHour("09"),
      {
        ...DEVICE_CONTEXT,
        profile: "standard",
      },
    );
    const untouched = {
      locations: [[formatHour("08", DAY_BEFORE), 900], [formatHour("09", DAY_BEFORE), 920]],
      frames: 2,
      days: [[DAY_BEFORE, 20]],
    };
    const moved = { locations: [[formatHour("07"), 50], [formatHour("09"), 62.5]], frames: 2, days: [[DAY, 12.5]] };
    const empty = { locations: [], frames: 0, days: [] };
    const listAllRows = () => Promise.all([WRONG_VIN, RIGHT_VIN, THIRD_VIN].map(fixture.readVehicleRows));

    await identity.enrol([{ phone: DEVICE_CONTEXT.deviceId, vin: THIRD_VIN, clockCorrection: "8h" }]);
    await fixture.runReplay("--rebind", "--vehicle", WRONG_VIN);
    assert.deepEqual(await listAllRows(), [untouched, empty, moved]);

    await identity.enrol([{ phone: DEVICE_CONTEXT.deviceId, vin: RIGHT_VIN }]);
    await fixture.runReplay("--rebind", "--vehicle", RIGHT_VIN);
    assert.deepEqual(await listAllRows(), [untouched, moved, empty]);

    // There is no checkpoint, so this relay publishes the whole archive again.
    await (await startArchiveWriter(fixture.environment))[Symbol.asyncDispose]();
    await fixture.runReplay("--publish-only");
    await waitUntil(async () =>
      assert.equal(await fixture.bus.getLag(historyApp.name, [...RAW_TOPICS, ...EVENT_TOPICS]), 0)
    );
    assert.deepEqual(await listAllRows(), [untouched, moved, empty]);
  });

  Deno.test(`${name}: a replay that cannot decode its frames retracts no rows`, async () => {
    await using servers = await createBackends();
    await using fixture = await createReplayFixture(servers.env);
    const decodeWithoutProfile: FrameDecoder = (wire, options) => fixture.decoder(wire, { ...options, profile: "" });
    await fixture.receiveFrames(
      [createReportFrame("08", 1000)],
      formatHour("09"),
      { ...DEVICE_CONTEXT, profile: "removed" },
      decodeWithoutProfile,
    );
    const { code, err } = await runCtl(fixture.environment, ["archive", "replay", "--from", DAY]);
    assert.match(err, /^Nothing was changed, because archive:.* There is no profile "removed"/);
    assert.equal(code, 1);
    await using identity = openIdentityAdmin(createContext("test", identitySettings, fixture.environment));
    await identity.enrol([{ phone: DEVICE_CONTEXT.deviceId, vin: DEVICE_CONTEXT.vin }]);
    const rebind = await runCtl(fixture.environment, [
      "archive",
      "replay",
      "--from",
      DAY,
      "--rebind",
      "--vehicle",
      DEVICE_CONTEXT.vin,
    ]);
    assert.match(
      rebind.err,
      /was decoded with profile "removed", but its binding has no profile. Pass --default-profile/,
    );
    await waitUntil(async () =>
      assert.deepEqual((await fixture.readVehicleRows(DEVICE_CONTEXT.vin)).locations, [[formatHour("08"), 1000]])
    );
  });
}
