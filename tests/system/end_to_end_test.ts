// Sends frames that are built without the codecs to `deno task dev`, and checks the exact values that its API returns.
import assert from "node:assert/strict";
import { buildFrame, formatHex, UNITS_2016, UNITS_2025 } from "../../codecs/gb32960/test_frames.ts";
import { createZonedCalendar, DAY_MS, HOUR_MS } from "../../services/shared/util/mod.ts";
import { startDev } from "../support/dev.ts";
import { connectDevice } from "../support/device.ts";
import { waitUntil } from "../support/wait_until.ts";
import { scrapeMetric } from "../support/gateway.ts";
import {
  buildAck,
  buildBatchBody,
  buildJt808Frame,
  buildLocationBody,
  toBinaryTime,
  VEHICLE,
} from "../support/wire.ts";

const CHINA = createZonedCalendar("Asia/Shanghai");
/** Yesterday, so that no test depends on the time of day. */
const NOON_MS = CHINA.getDayRange(CHINA.formatDate(Date.now() - DAY_MS)).fromMs + 12 * HOUR_MS;
const DATE = CHINA.formatDate(NOON_MS);
const DATE_BEFORE = CHINA.formatDate(NOON_MS - DAY_MS);

const pickKeys = (item, keys) => Object.fromEntries(keys.map((key) => [key, item[key]]));
const assertMembers = (item, expected) => assert.deepEqual(pickKeys(item, Object.keys(expected)), expected);

/** Waits until the items at `path` have the members in `expected`, and returns the items. */
const waitForItems = (dev, path, expected) =>
  waitUntil(async () => {
    const { items } = await dev.get(`/api/v1/${path}`);
    assert.deepEqual(items.map((item, index) => pickKeys(item, Object.keys(expected[index] ?? item))), expected);
    return items;
  });

async function runJt808Steps(t, dev) {
  using device = await connectDevice(dev.addresses["JT/T 808 TCP"]);
  let serial = 0;
  /** Sends a frame in two chunks, and asserts its exact acknowledgement. */
  async function sendFrame(messageId, body) {
    const wire = buildJt808Frame(messageId, body, { serial: 100 + serial });
    await device.send(wire.subarray(0, 9 + serial));
    await device.send(wire.subarray(9 + serial));
    await device.expect(buildAck(100 + serial, messageId, 0, { serial: serial++ }));
    return wire;
  }
  const waitForLocations = (date, expected) =>
    waitForItems(dev, `locations?vehicle=${VEHICLE}&from=${date}&to=${date}`, expected);
  const waitForMileage = (expected) =>
    waitForItems(dev, `daily-mileage?vehicle=${VEHICLE}&from=${DATE_BEFORE}&to=${DATE}`, expected);
  const first = buildLocationBody({ timeMs: NOON_MS, odometerKm: 8120.5 });
  const createEventTime = (clock, date = DATE) => ({ event_time: `${date}T${clock}+08:00` });

  await t.step("a 0x0200 becomes a raw frame, a location and a day's mileage", async () => {
    const wire = await sendFrame(0x0200, first);
    const [raw] = await waitForItems(dev, `raw-frames?vehicle=${VEHICLE}`, [{
      message_id: "0x0200",
      hex: formatHex(wire),
    }]);
    assert.deepEqual(raw.payloadJson.parsed.body, {
      alarms: [],
      status: { flags: ["accOn", "positioned"], load: "empty" },
      latitude: 31.230416,
      longitude: 121.473701,
      altitudeM: 12,
      speedKmh: 62.3,
      directionDeg: 90,
      time: `${DATE}T12:00:00+08:00`,
      items: [{ id: 1, name: "odometerKm", value: 8120.5 }],
    });
    assert.match(raw.raw_uri, /^archive:\/\/jt808\//);
    await waitForLocations(DATE, [{
      ...createEventTime("12:00:00"),
      source: "JT808",
      latitude: 31.230416,
      longitude: 121.473701,
      altitude_m: 12,
      speed_kmh: 62.3,
      direction_deg: 90,
      total_mileage_km: 8120.5,
      backfill: false,
      raw_id: raw.raw_id,
      raw_uri: raw.raw_uri,
    }]);
    await waitForMileage([{ date: DATE, daily_mileage_km: 0, calculation_method: "JT808_TOTAL_MILEAGE_DIFF" }]);
  });

  await t.step("a resend adds a raw frame and no location", async () => {
    await sendFrame(0x0200, first);
    // When this later report is visible, the resend has been processed too.
    await sendFrame(0x0200, buildLocationBody({ timeMs: NOON_MS + HOUR_MS, odometerKm: 8162 }));
    await waitForLocations(DATE, [createEventTime("12:00:00"), createEventTime("13:00:00")]);
    await waitForItems(dev, `raw-frames?vehicle=${VEHICLE}`, Array(3).fill({ message_id: "0x0200" }));
  });

  await t.step("two different positions in the same second are both stored", async () => {
    await sendFrame(0x0200, buildLocationBody({ timeMs: NOON_MS + HOUR_MS, latitude: 31.230417, odometerKm: 8162 }));
    const items = await waitForLocations(DATE, [
      createEventTime("12:00:00"),
      createEventTime("13:00:00"),
      createEventTime("13:00:00"),
    ]);
    assert.deepEqual(items.slice(1).map(({ latitude }) => latitude).sort(), [31.230416, 31.230417]);
  });

  await t.step("backfill is assigned to the day of its report time", async () => {
    const fixes = [[-26 * HOUR_MS, 7900.1], [-12 * HOUR_MS - 1000, 8000.4]];
    await sendFrame(
      0x0704,
      buildBatchBody(fixes.map(([ms, odometerKm]) => buildLocationBody({ timeMs: NOON_MS + ms, odometerKm }))),
    );
    await waitForLocations(
      DATE_BEFORE,
      ["10:00:00", "23:59:59"].map((clock) => ({ ...createEventTime(clock, DATE_BEFORE), backfill: true })),
    );
    await waitForMileage([
      { date: DATE_BEFORE, daily_mileage_km: 100.3, min_total_mileage_km: 7900.1, max_total_mileage_km: 8000.4 },
      { date: DATE, daily_mileage_km: 41.5, min_total_mileage_km: 8120.5, max_total_mileage_km: 8162, quality: "ok" },
    ]);
  });

  await t.step("a truncated vendor item is counted, and the rest of the report is stored", async () => {
    // Item 0xE1 declares 9 bytes and has 2.
    const fix = { timeMs: NOON_MS + 2 * HOUR_MS, latitude: 31.3, odometerKm: 8200, itemsHex: "e1 09 abcd" };
    await sendFrame(0x0200, buildLocationBody(fix));
    await waitForItems(dev, `locations?vehicle=${VEHICLE}&order=desc&limit=1`, [
      { ...createEventTime("14:00:00"), latitude: 31.3, total_mileage_km: 8200 },
    ]);
    await waitUntil(async () =>
      assert.equal(await scrapeMetric(dev.url, "vehicle_frame_warnings_total", 'code="unread_bytes"'), 1)
    );
  });

  await t.step("latest state keeps the newest report when an older one arrives later", async () => {
    await sendFrame(0x0200, buildLocationBody({ timeMs: NOON_MS + HOUR_MS / 2, odometerKm: 8140 }));
    const [raw] = await waitForItems(dev, `raw-frames?vehicle=${VEHICLE}&order=desc&limit=1`, [{
      message_id: "0x0200",
    }]);
    await waitUntil(async () => {
      const latest = await dev.get(`/api/v1/vehicles/${VEHICLE}/latest`);
      assert.ok(Date.parse(latest.last_seen) >= Date.parse(raw.ingest_time));
      assertMembers(latest, { ...createEventTime("14:00:00"), online: true });
      assertMembers(latest.fields, { latitude: 31.3, longitude: 121.473701, speed_kmh: 62.3, total_mileage_km: 8200 });
    });
  });
}

async function runGb32960Step(dev, edition, units, hydrogen) {
  using device = await connectDevice(dev.addresses["GB/T 32960 TCP"]);
  const header = { edition, vin: `LTEST${edition}00000001` };
  const createReport = (command, timeMs) =>
    buildFrame(command, toBinaryTime(timeMs) + Object.values(units).join(""), header);
  const createReply = (command, timeMs) => buildFrame(command, toBinaryTime(timeMs), { ...header, flag: 0x01 });
  const exchanges = [[0x02, NOON_MS], [0x03, NOON_MS], [0x03, NOON_MS - DAY_MS]];
  await device.send(...exchanges.map((exchange) => createReport(...exchange)));
  await device.expect(...exchanges.map((exchange) => createReply(...exchange)));

  const hexes = exchanges.map((exchange) => ({ hex: formatHex(createReport(...exchange)) }));
  const [{ payloadJson: { parsed } }] = await waitForItems(dev, `raw-frames?vehicle=${header.vin}`, hexes);
  assert.deepEqual([parsed.edition, parsed.name, parsed.body.time], [edition, "realtime", `${DATE}T12:00:00+08:00`]);
  assertMembers(parsed.body.units[0].value, { speedKmh: 62.3, odometerKm: 12345.6, socPercent: 76 });

  const fields = {
    latitude: 31.230416,
    longitude: 121.473701,
    total_mileage_km: 12345.6,
    soc_percent: 76,
    ...hydrogen,
  };
  const rows = [DATE_BEFORE, DATE].map((date) => ({ event_time: `${date}T12:00:00+08:00`, ...fields }));
  await waitForItems(dev, `locations?vehicle=${header.vin}&from=${DATE_BEFORE}&to=${DATE}`, rows);
  await waitUntil(async () => assertMembers((await dev.get(`/api/v1/vehicles/${header.vin}/latest`)).fields, fields));
}

Deno.test("frames reach history, mileage and latest state", async (t) => {
  await using dev = await startDev({ args: ["--no-demo"] });
  await runJt808Steps(t, dev);
  await t.step(
    "GB/T 32960-2016: a report, its reissue and an older report yield two locations",
    () =>
      runGb32960Step(dev, "2016", UNITS_2016, {
        hydrogen_max_pressure_mpa: 35,
        hydrogen_consumption_kg_per_100km: 8.5,
      }),
  );
  await t.step(
    "GB/T 32960-2025: a report, its reissue and an older report yield two locations",
    () => runGb32960Step(dev, "2025", UNITS_2025, { hydrogen_max_pressure_mpa: 35, hydrogen_remaining_percent: 63 }),
  );

  await t.step("--no-demo has enrolled and sent nothing", async () => {
    await waitForItems(dev, "bindings", []);
    await waitForItems(
      dev,
      "vehicles",
      ["LTEST201600000001", "LTEST202500000001", VEHICLE].map((vehicle) => ({ vehicle })),
    );
  });
});
