import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import * as fc from "fast-check";
import { createReassembler, decodeFrame, encodeFragments } from "../../codecs/jt808/mod.ts";
import {
  type createHistoryFixture,
  createRawFrame,
  createReport,
  createRetraction,
  TEST_DATE,
  TEST_POSITION,
  TEST_VIN,
  toSeconds,
  toTimeMs,
} from "../../tests/support/history.ts";

const vehicle = TEST_VIN;
const FIELDS_ENABLED = { TDENGINE_TELEMETRY_FIELDS_ENABLED: "true" };
const SPECIAL_CHARACTERS = "\ufeff京A'); DROP DATABASE x; -- \\' \\% \\x41 \\0 \"\n\t\0 🚚 \\";

const createRange = (length: number) => Array.from({ length }, (_, index) => index);
const getSeconds = (items, member = "event_time") => items.map((item) => toSeconds(item[member]));
const createAlarmReport = (seconds, alarms, overrides = {}) =>
  createReport(seconds, {}, overrides, alarms?.map((alarm) => typeof alarm === "string" ? { key: alarm } : alarm));
const getEpisodeSpans = (items) =>
  items.map((item) => [item.key, toSeconds(item.start_time), item.end_time && toSeconds(item.end_time)]);

/** Reference model: computes episodes from reports that are one second apart. */
function computeExpectedEpisodes(reports) {
  const episodes = [];
  reports.forEach((keys, seconds) => {
    if (!keys) return;
    for (const episode of episodes) if (episode[2] === null && !keys.includes(episode[0])) episode[2] = seconds;
    for (const key of keys) {
      if (!episodes.some((item) => item[0] === key && item[2] === null)) episodes.push([key, seconds, null]);
    }
  });
  return episodes;
}

/** Creates a 0x0801 both as the terminal's fragments (分包) and as the gateway's reassembled frame. */
function createMediaFrames(mediaId, data) {
  const position = { ...TEST_POSITION, altitudeM: 0, speedKmh: 0, directionDeg: 0, time: "2026-03-01T08:00:00+08:00" };
  const location = { alarms: [], status: { flags: [], load: "empty" }, ...position };
  const body = { mediaId, type: "image", format: "jpeg", event: "command", channel: 2, location, data };
  const { frames } = encodeFragments({ header: { messageId: 0x0801, phone: "013900000001", serial: 1 }, body });
  const { add } = createReassembler({ maxBytes: 2 ** 20 });
  return { fragments: frames, joined: frames.length > 1 && frames.map((wire) => add(decodeFrame(wire), 0)).at(-1) };
}

/** Defines the API-level tests that every history backend must pass. */
export function defineHistorySuite(backend: string, openFixture: typeof createHistoryFixture, ignore = false): void {
  const defineTest = (name, body, settings = {}) =>
    Deno.test(`${backend}: ${name}`, { ignore }, async () => {
      await using history = await openFixture(settings);
      await body(history);
    });

  defineTest("a location keeps its exact values, and a missing reading stays missing", async ({ write, get }) => {
    const readings = {
      ...TEST_POSITION,
      position_valid: true,
      speed_kmh: 12.3,
      altitude_m: 0,
      total_mileage_km: 0.1 + 0.2,
    };
    const hydrogen = { soc_percent: 81, hydrogen_max_pressure_mpa: 35.1, hydrogen_max_concentration_ppm: 5e-324 };
    const fields = { ...readings, ...hydrogen, direction_deg: NaN, gear: "drive" };
    await write(createReport(5, fields, { ingestTimeMs: toTimeMs(65.25), backfill: true }));
    assert.deepEqual(await get("locations", { vehicle }), {
      items: [{
        event_id: "event-5",
        vehicle,
        source: "JT808",
        device_id: "13900000001",
        event_time: `${TEST_DATE}T08:00:05+08:00`,
        ingest_time: `${TEST_DATE}T08:01:05.250+08:00`,
        time_trusted: true,
        claimed_time: null,
        backfill: true,
        imported: false,
        raw_id: `${TEST_VIN}.${toTimeMs(65.25)}.7`,
        raw_uri: "archive://test/5",
        ...readings,
        ...hydrogen,
      }],
      next_cursor: null,
    });
    assert.deepEqual(await get("locations", { vehicle: "nobody" }), { items: [], next_cursor: null });
  });

  defineTest("the last write of a row wins, within a batch and across batches", async ({ write, list }) => {
    const listSpeeds = async () => (await list("locations", { vehicle })).map((item) => item.speed_kmh);
    await write(
      createReport(1, { ...TEST_POSITION, speed_kmh: 1 }),
      createReport(1, TEST_POSITION),
      createReport(2, { ...TEST_POSITION, speed_kmh: 2 }),
    );
    assert.deepEqual(await listSpeeds(), [undefined, 2]);
    await write(createReport(1, { ...TEST_POSITION, speed_kmh: 3 }), createReport(2, TEST_POSITION));
    assert.deepEqual(await listSpeeds(), [3, undefined]);
    await write(createReport(1, { speed_kmh: 4 }));
    assert.deepEqual(await listSpeeds(), [undefined]);
  });

  defineTest("lists filter by time range, source and position", async ({ write, list }) => {
    await write(
      createReport(3, TEST_POSITION, { source: "GB32960" }),
      createReport(1, TEST_POSITION),
      createReport(2, { total_mileage_km: 9 }),
      createReport(4, { latitude: 0, longitude: 0 }),
      createReport(-86_400, TEST_POSITION),
    );
    const seconds = async (query) => getSeconds(await list("locations", { vehicle, limit: 1, ...query }));
    assert.deepEqual(await seconds({}), [-86_400, 1, 3]);
    assert.deepEqual(await seconds({ from: TEST_DATE, to: TEST_DATE, include_unlocated: true }), [1, 2, 3, 4]);
    assert.deepEqual(await seconds({ from: toTimeMs(1), to: toTimeMs(3) }), [1]);
    assert.deepEqual(await seconds({ source: "JT808", order: "desc" }), [1, -86_400]);
    assert.deepEqual(await seconds({ source: "YUTONG_MQTT" }), []);
  });

  defineTest("pagination over equal timestamps returns every row once, in both orders", async ({ write, list }) => {
    const reports = createRange(300).map((n) =>
      createReport(n % 3, TEST_POSITION, { eventId: `e${n}`, vehicle: n % 2 ? TEST_VIN : "B" })
    );
    await write(...reports.slice(0, 200), ...createRange(40).map((n) => createRawFrame(0, {}, {}, 2 ** 43 - 1 - n)));
    await write(...reports.slice(100));
    for (
      const [path, query, count] of [["locations", { vehicle }, 150], ["locations", {}, 300], ["raw-frames", {
        vehicle,
      }, 40]]
    ) {
      const listIds = async (extraQuery) =>
        (await list(path, { ...query, ...extraQuery })).map((item) => item.event_id ?? item.raw_id);
      const allIds = await listIds({ limit: 1000 });
      assert.deepEqual([allIds.length, new Set(allIds).size], [count, count]);
      assert.deepEqual(await listIds({ limit: 37 }), allIds);
      assert.deepEqual(await listIds({ limit: 20, order: "desc" }), allIds.toReversed());
    }
  });

  defineTest(
    "an untrusted report is keyed by receive time, and an out-of-range time is a bad row",
    async ({ write, list }) => {
      const claims = [0, Date.UTC(2099, 0), -1000, 9e15, undefined];
      await write(
        ...claims.map((claimedTimeMs, n) => createReport(n, TEST_POSITION, { timeTrusted: false, claimedTimeMs })),
      );
      assert.deepEqual((await list("locations", { vehicle })).map((item) => [item.time_trusted, item.claimed_time]), [
        [false, "1970-01-01T08:00:00+08:00"],
        [false, "2099-01-01T08:00:00+08:00"],
        [false, "1970-01-01T07:59:59+08:00"],
        [false, null],
        [false, null],
      ]);
      await assert.rejects(write(createReport(9, TEST_POSITION, { eventTimeMs: Date.UTC(3000, 0) })), {
        name: "BadRowError",
      });
      await assert.rejects(write(createRawFrame(9, {}, { rawId: "malformed" })), { name: "BadRowError" });
    },
  );

  defineTest("a raw frame is returned with its metadata, by list and by id", async ({ write, get, list }) => {
    const command = {
      messageId: "0x8A00",
      downlink: true,
      redacted: true,
      caller: "ops",
      payloadJson: '{"parsed":{"e":3}}',
    };
    const invalidFrame = { messageId: "", errorCode: "bad_frame", data: new Uint8Array(), payloadJson: "" };
    await write(
      createRawFrame(1),
      createRawFrame(2, command),
      createRawFrame(3, invalidFrame),
      createRawFrame(1, {}, {}, 0),
      createRawFrame(1),
    );
    const expected = {
      raw_id: `${TEST_VIN}.${toTimeMs(2)}.7`,
      raw_uri: "archive://test/2",
      vehicle,
      source: "JT808",
      device_id: "13900000001",
      ingest_time: `${TEST_DATE}T08:00:02+08:00`,
      message_id: "0x8A00",
      direction: "downlink",
      peer: "10.0.0.1:5000",
      caller: "ops",
      redacted: true,
      error: null,
      trace_id: "fedcba9876543210fedcba9876543210",
      hex: "7e027e",
      payloadJson: { parsed: { e: 3 } },
    };
    assert.deepEqual(await list("raw-frames", { vehicle, message_id: "0x8a00", limit: 1 }), [expected]);
    assert.deepEqual(await get(`raw-frames/${expected.raw_id}`), expected);
    const all = await list("raw-frames", { vehicle });
    assert.deepEqual(getSeconds(all, "ingest_time"), [1, 1, 2, 3]);
    assert.partialDeepStrictEqual(all[3], { message_id: null, error: "bad_frame", hex: "", direction: "uplink" });
    assert.deepEqual(await get(`raw-frames/${all[0].raw_id}`), all[0]);
    await get(`raw-frames/${TEST_VIN}.${toTimeMs(2)}.6`, {}, 404);
  });

  defineTest("a 65 KB frame and a 1 MB message round-trip and can be overwritten", async ({ write, list }) => {
    const large = [65_560, 2 ** 20].map((size) => randomBytes(size));
    const payloads = large.map((data) => ({ parsed: { hex: data.toString("hex"), text: "氢'\\".repeat(9000) } }));
    await write(
      ...large.map((data, n) => createRawFrame(0, { data, payloadJson: JSON.stringify(payloads[n]) }, {}, n)),
    );
    const listContent = async () => (await list("raw-frames", { vehicle })).map((item) => [item.hex, item.payloadJson]);
    assert.deepEqual(await listContent(), large.map((data, n) => [data.toString("hex"), payloads[n]]));
    await write(createRawFrame(0, {}, {}, 0), createRawFrame(0, { data: large[0] }, {}, 1));
    assert.deepEqual(await listContent(), [["7e027e", {}], [large[0].toString("hex"), {}]]);
  });

  defineTest("text with special characters round-trips", async ({ write, get, list }) => {
    const texts = [SPECIAL_CHARACTERS, SPECIAL_CHARACTERS.replace("\0", ""), "abc", "ABC"];
    for (const text of texts) {
      const device = { vehicle: text, deviceId: text };
      const details = { [text]: text.repeat(3000) };
      await write(
        createRawFrame(1, { peer: text, caller: text, payloadJson: JSON.stringify({ parsed: text }) }, device),
        createReport(1, { ...TEST_POSITION, [text]: text, charging_state: text }, device, [{ key: text, details }]),
      );
      const [raw, ...others] = await list("raw-frames", { vehicle: text });
      assert.deepEqual(
        [raw.vehicle, raw.device_id, raw.peer, raw.caller, raw.payloadJson.parsed],
        createRange(5).fill(text),
      );
      assert.deepEqual([others, await get(`raw-frames/${encodeURIComponent(raw.raw_id)}`)], [[], raw]);
      assert.deepEqual((await list("alarms", { vehicle: text })).map((item) => [item.key, item.details]), [[
        text,
        details,
      ]]);
      const series = await list("telemetry", { vehicle: text, key: "charging_state" });
      assert.deepEqual(series.map((item) => item.value), [text]);
    }
    const keys = async () => (await list("vehicles", { limit: 1 })).map((item) => item.location?.vehicle);
    assert.deepEqual(await keys(), ["ABC", "abc", texts[1], texts[0]]);
    await write(createRetraction(0, 9, { vehicle: SPECIAL_CHARACTERS, deviceId: SPECIAL_CHARACTERS }));
    assert.deepEqual(await keys(), ["ABC", "abc", texts[1], undefined]);
  }, FIELDS_ENABLED);

  defineTest(
    "a retraction removes only matching rows, in order with the surrounding records",
    async ({ write, list }) => {
      const fields = { ...TEST_POSITION, speed_kmh: 5 };
      const createSimultaneousReport = (eventId, overrides) => createReport(2, fields, { eventId, ...overrides });
      await write(
        ...createRange(4).map((n) => createReport(n, fields)),
        ...createRange(4).map((n) => createRawFrame(n)),
      );
      await write(
        createSimultaneousReport("gb", { source: "GB32960" }),
        createSimultaneousReport("other-phone", { deviceId: "2" }),
      );
      // The replay moves one report by 8 hours and leaves another unchanged.
      const repair = [
        createReport(2.5, fields),
        createRetraction(1, 3),
        createReport(1, fields, { eventTimeMs: toTimeMs(1 - 28_800) }),
        createReport(2, fields),
      ];
      for (const _delivery of createRange(2)) {
        await write(...repair);
        assert.deepEqual(getSeconds(await list("locations", { vehicle, limit: 2 })), [-28_799, 0, 2, 2, 2, 3]);
        assert.deepEqual(getSeconds(await list("telemetry", { vehicle, key: "speed_kmh" })), [-28_799, 0, 2, 2, 2, 3]);
      }
      assert.deepEqual(getSeconds(await list("raw-frames", { vehicle }), "ingest_time"), [0, 1, 2, 3]);
      await write(createRetraction(1, 3, { rawId: "on-the-raw-topic" }), createRetraction(0, 9, { vehicle: "nobody" }));
      assert.deepEqual(getSeconds(await list("raw-frames", { vehicle }), "ingest_time"), [0, 3]);
      assert.equal((await list("locations")).length, 6);
    },
    FIELDS_ENABLED,
  );

  defineTest(
    "vehicles are listed with their last position, excluding platforms and retracted keys",
    async ({ write, list }) => {
      await write(
        createReport(2, TEST_POSITION),
        createReport(1, TEST_POSITION),
        createReport(3, { speed_kmh: 1 }),
        createReport(1, TEST_POSITION, { vehicle: "A-gone" }),
        createReport(4, TEST_POSITION, { vehicle: "Z" }),
        createRawFrame(1, {}, { vehicle: "jt808:1" }),
        createRawFrame(1, {}, { vehicle: "gb32960:platform-X" }),
      );
      await write(createRetraction(0, 9, { vehicle: "A-gone" }));
      for (const limit of [1, 100]) {
        const items = await list("vehicles", { limit });
        const last = items.map(({ vehicle, location }) => [vehicle, location && toSeconds(location.event_time)]);
        assert.deepEqual(last, [[TEST_VIN, 2], ["Z", 4], ["jt808:1", null]]);
      }
    },
  );

  defineTest(
    "an episode has its unclipped start and end, its highest level and its first details",
    async ({ write, get, list }) => {
      const createLeakAlarm = (level, sensor) => ({ key: "leak", level, details: { sensor } });
      await write(
        createAlarmReport(9, []),
        createAlarmReport(5, [createLeakAlarm(1, "c"), "speed"]),
        createAlarmReport(4, undefined),
        createAlarmReport(3, [createLeakAlarm(3, "b")]),
      );
      await write(
        createAlarmReport(1, []),
        createAlarmReport(2, [createLeakAlarm(1, "a")]),
        createAlarmReport(6, [], { source: "GB32960" }),
        createAlarmReport(10, ["leak"]),
      );
      assert.deepEqual(getEpisodeSpans(await list("alarms", { vehicle })), [["leak", 2, 9], ["speed", 5, 9], [
        "leak",
        10,
        null,
      ]]);
      assert.deepEqual((await get("alarms", { vehicle, from: toTimeMs(7), to: toTimeMs(8) })).items[0], {
        vehicle,
        source: "JT808",
        key: "leak",
        level: 3,
        details: { sensor: "a" },
        start_time: `${TEST_DATE}T08:00:02+08:00`,
        end_time: `${TEST_DATE}T08:00:09+08:00`,
        raw_id: `${TEST_VIN}.${toTimeMs(2)}.7`,
        end_raw_id: `${TEST_VIN}.${toTimeMs(9)}.7`,
      });
      await write(createAlarmReport(4.5, []));
      assert.deepEqual(getEpisodeSpans(await list("alarms", { vehicle, to: toTimeMs(5) })), [["leak", 2, 4.5]]);
    },
  );

  defineTest(
    "episodes match a reference model for any arrival order, range, page size and direction",
    async ({ write, list }) => {
      const runArbitrary = fc.tuple(
        fc.option(fc.subarray(["a", "b", "c"]), { nil: undefined }),
        fc.constantFrom(1, 1, 2, 25),
      );
      const percentArbitrary = fc.integer({ min: 0, max: 100 });
      const cases = fc.tuple(
        fc.array(runArbitrary, { minLength: 3, maxLength: 9 }),
        percentArbitrary,
        percentArbitrary,
        fc.integer({ min: 1, max: 4 }),
      );
      for (const [run, [runs, a, b, limit]] of (await fc.sample(cases, { seed: 808, numRuns: 12 })).entries()) {
        const reports = runs.flatMap(([keys, count]) => createRange(count).map(() => keys));
        const vehicle = `V${run}`;
        const envelopes = reports.map((keys, seconds) => createAlarmReport(seconds, keys, { vehicle }));
        await write(...envelopes.filter((_, n) => n % 3 > 0).reverse());
        await write(...envelopes.filter((_, n) => n % 3 < 2));
        const [from, to] = [Math.min(a, b), Math.max(a, b) + 1].map((value) =>
          Math.round(value * reports.length / 100)
        );
        const expected = computeExpectedEpisodes(reports).filter(([, start, end]) =>
          start < to && (end ?? Infinity) >= from
        );
        const query = { vehicle, from: toTimeMs(from), to: toTimeMs(to), limit };
        assert.deepEqual(getEpisodeSpans(await list("alarms", query)), expected);
        assert.deepEqual(getEpisodeSpans(await list("alarms", { ...query, order: "desc" })), expected.toReversed());
      }
    },
  );

  defineTest("a track is downsampled evenly and keeps both endpoints", async ({ write, get, request }) => {
    await write(
      createReport(-90_000, TEST_POSITION),
      ...createRange(1025).map((n) => createReport(n, { ...TEST_POSITION, speed_kmh: n / 10 })),
    );
    await write(createReport(2000, {}));
    const track = await get("track", { vehicle, points: 5 });
    assert.deepEqual([track.total_points, getSeconds(track.points)], [1025, [0, 256, 512, 768, 1024]]);
    const response = await request("track", { vehicle, from: toTimeMs(1), to: toTimeMs(3), format: "geojson" });
    assert.equal(response.headers.get("content-type"), "application/geo+json");
    const [line, point, ...others] = (await response.json()).features;
    const coordinates = [121.473701, 31.230416];
    assert.deepEqual([line.geometry, others.length], [
      { type: "LineString", coordinates: [coordinates, coordinates] },
      1,
    ]);
    assert.partialDeepStrictEqual(point, {
      geometry: { type: "Point", coordinates },
      properties: { event_time: `${TEST_DATE}T08:00:01+08:00`, speed_kmh: 0.1, raw_id: `${TEST_VIN}.${toTimeMs(1)}.7` },
    });
    assert.match((await get("track", { vehicle, from: 0 }, 400)).detail, /^from: .*HISTORY_RANGE_MAX_DAYS/);
  });

  defineTest(
    "a photo is listed and served as a file, with the content type of its signature",
    async ({ write, list, request }) => {
      const photo = `ffd8ffe0${randomBytes(400_000).toString("hex")}`;
      const { fragments, joined } = createMediaFrames(1, photo);
      const [page] = createMediaFrames(2, new TextEncoder().encode("<script>").toHex()).fragments;
      const fragment = createRawFrame(0, { messageId: "0x0801", data: fragments[0] });
      await write(
        fragment,
        createRawFrame(1, { messageId: "0x0801", data: joined, payloadJson: '{"parsed":null,"joined":true}' }),
        createRawFrame(2, { messageId: "0x0801", data: page }),
      );
      const items = await list("media", { vehicle });
      assert.deepEqual(items.map((item) => [item.media_id, item.channel, item.size_bytes, item.content_type]), [
        [1, 2, 400_004, "image/jpeg"],
        [2, 2, 8, "application/octet-stream"],
      ]);
      const file = await request(items[0].url.replace("/api/v1/", ""));
      assert.deepEqual([file.headers.get("content-type"), (await file.bytes()).toHex()], ["image/jpeg", photo]);
      assert.match((await request(`media/${items[1].raw_id}`)).headers.get("content-disposition"), /^attachment;/);
      assert.equal((await request(`media/${fragment.rawId}`)).status, 404);
    },
  );

  defineTest("any telemetry key can be read as a series, raw or aggregated by interval", async ({ write, list }) => {
    const cells = createRange(3000).map((n) => n % 7 ? 3.301 : null);
    await write(
      ...[[0, 12.3], [30, 12.3], [59, 12.3], [60, 1], [61, 4], [600, 0]].map(([value, soc]) =>
        createReport(value, { soc_percent: soc })
      ),
      createReport(5, { cell_voltages_v: cells, acc_on: false, soc_percent: NaN }),
    );
    const listSeries = (key, extraQuery = {}) => list("telemetry", { vehicle, key, limit: 1, ...extraQuery });
    assert.deepEqual((await listSeries("soc_percent")).map((item) => item.value), [12.3, 12.3, 12.3, 1, 4, 0]);
    assert.deepEqual((await listSeries("cell_voltages_v")).map((item) => item.value), [cells]);
    assert.deepEqual(await listSeries("total_voltage_v"), []);
    const minutes = [
      { start_time: `${TEST_DATE}T08:00:00+08:00`, count: 3, first: 12.3, last: 12.3, min: 12.3, max: 12.3, avg: 12.3 },
      { start_time: `${TEST_DATE}T08:01:00+08:00`, count: 2, first: 1, last: 4, min: 1, max: 4, avg: 2.5 },
      { start_time: `${TEST_DATE}T08:10:00+08:00`, count: 1, first: 0, last: 0, min: 0, max: 0, avg: 0 },
    ];
    assert.deepEqual(await listSeries("soc_percent", { interval: "1m" }), minutes);
    assert.deepEqual(await listSeries("soc_percent", { interval: "1m", order: "desc" }), minutes.toReversed());
    assert.deepEqual(await listSeries("acc_on", { interval: "1d" }), [
      {
        start_time: `${TEST_DATE}T00:00:00+08:00`,
        count: 1,
        first: false,
        last: false,
        min: null,
        max: null,
        avg: null,
      },
    ]);
  }, FIELDS_ENABLED);

  defineTest("with telemetry fields disabled, none are written and the route names the setting", async (history) => {
    await history.write(createReport(1, { speed_kmh: 1 }));
    assert.match((await history.get("telemetry", {}, 404)).detail, /TDENGINE_TELEMETRY_FIELDS_ENABLED=true/);
    const { rows } = await history.store.read("telemetry_fields", { vehicle, order: "asc", field: "speed_kmh" }, 1);
    assert.deepEqual(rows, []);
  });
}
