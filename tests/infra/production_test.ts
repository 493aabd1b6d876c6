// Runs the built executables as separate processes, from an empty directory, against real servers.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as gb from "../../codecs/gb32960/test_frames.ts";
import { kafkajs } from "../../services/shared/bus/kafka/library.ts";
import { readSettings } from "../../services/shared/core/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { issueAuthCode } from "../../services/shared/identity/store/mod.ts";
import { createTdengineClient, tdengineSettings } from "../../services/shared/storage/tdengine/mod.ts";
import { connectDevice } from "../support/device.ts";
import { waitUntil } from "../support/wait_until.ts";
import { buildOffline, createIsolatedHost } from "../support/executables.ts";
import { AUTH_SECRET } from "../support/gateway.ts";
import { createInfraScope } from "../support/infra.ts";
import { connectPublisher, createExamplePayload, formatExampleTime, MQTT_APP_SETTINGS } from "../support/mqtt.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import {
  buildAck,
  buildJt808Frame,
  buildLocationBody,
  buildRegisterBody,
  toAsciiHex,
  toBinaryTime,
  toHex,
} from "../support/wire.ts";

const TOKENS = { API_TOKEN: "reader-0123456789", ADMIN_TOKEN: "admin-0123456789a" };
const DATE = Temporal.Now.plainDateISO("Asia/Shanghai").subtract({ days: 1 }).toString();
const getMinuteMs = (minute: number) => Date.parse(`${DATE}T08:00:00+08:00`) + minute * 60_000;
const formatMinute = (minute: number) => `${DATE}T08:${String(minute).padStart(2, "0")}:00+08:00`;

const MINUTES = 40;
/** Truck `n` drives 0.1 × (n + 1) km per minute. */
const TRUCKS = Array.from({ length: 24 }, (_, n) => ({
  phone: `0${13_900_000_100 + n}`,
  vin: `LTEST0000000001${String(n).padStart(2, "0")}`,
  odometerKm: (minute: number) => (81_203 + 1000 * n + minute * (n + 1)) / 10,
  dayKm: (MINUTES - 1) * (n + 1) / 10,
}));
const BUS = { terminal: "BUS-1", vin: "LEXAMPLE000000001" };

const pickExpectedKeys = (object, expected) =>
  Object.fromEntries(Object.keys(expected).map((key) => [key, object[key]]));
const assertMembers = (object, expected) => assert.deepEqual(pickExpectedKeys(object, expected), expected);
const createAppClient = ({ url }) => createApiClient(url, TOKENS.API_TOKEN);
const fetchAllItems = async (app, path: string, query) =>
  (await Array.fromAsync(createAppClient(app).fetchPages(path, query))).flat();

/** Uses a temporary database on TDENGINE_URL if that is set, and otherwise the embedded store. */
function createHistoryScope() {
  const tdengineVariables = Object.entries(Deno.env.toObject()).filter(([name]) =>
    /^TDENGINE_(URL|USER|PASSWORD)$/.test(name)
  );
  const settings = readSettings(tdengineSettings, Object.fromEntries(tdengineVariables));
  if (!settings.TDENGINE_URL) return { env: { EMBEDDED: "true" }, [Symbol.asyncDispose]: () => Promise.resolve() };
  const database = `test_${crypto.randomUUID().slice(0, 8)}`;
  const execute = createTdengineClient(settings.TDENGINE_URL, settings, new AbortController().signal);
  const overrides = { TDENGINE_HISTORY_ENABLED: "true", TDENGINE_DATABASE: database, TDENGINE_VGROUPS: "1" };
  return {
    env: { ...Object.fromEntries(tdengineVariables), ...overrides },
    [Symbol.asyncDispose]: async () => void await execute(`DROP DATABASE IF EXISTS ${database}`),
  };
}

/** Returns the number of partitions that Kafka has assigned to each member of the analytics group. */
async function countAssignedPartitions({ KAFKA_BROKERS, KAFKA_TOPIC_PREFIX }): Promise<number[]> {
  const admin = new kafkajs.Kafka({ brokers: [KAFKA_BROKERS], logLevel: kafkajs.logLevel.NOTHING }).admin();
  await admin.connect();
  const { groups: [group] } = await admin.describeGroups([`${KAFKA_TOPIC_PREFIX}vehicle-analytics-app`])
    .finally(() => admin.disconnect());
  assert.equal(group.state, "Stable");
  return group.members.map(({ memberAssignment }) =>
    Object.values(kafkajs.AssignerProtocol.MemberAssignment.decode(memberAssignment).assignment).flat().length
  );
}

async function getStoredCount(app): Promise<number> {
  const metrics = await (await createAppClient(app).send("/metrics")).text();
  return Number(/^vehicle_consumer_records_total\{.*result="stored".* (\d+)$/m.exec(metrics)?.[1] ?? 0);
}

/** Registers (注册) and authenticates (鉴权). `sendReport` resolves when that minute's position is acknowledged. */
async function logIn(address: string, { phone, odometerKm }) {
  const device = await connectDevice(address);
  const code = toAsciiHex(issueAuthCode(AUTH_SECRET, phone.slice(1), 0));
  await device.send(buildJt808Frame(0x0100, buildRegisterBody(), { phone }));
  await device.expect(buildJt808Frame(0x8100, `${toHex(0, 2)}00${code}`, { phone }));
  let serial = 0;
  async function sendAndExpectAck(messageId: number, body: string) {
    const header = { phone, serial: ++serial };
    await device.send(buildJt808Frame(messageId, body, header));
    await device.expect(buildAck(serial, messageId, 0, header));
  }
  await sendAndExpectAck(0x0102, code);
  return {
    sendReport: (minute) =>
      sendAndExpectAck(0x0200, buildLocationBody({ timeMs: getMinuteMs(minute), odometerKm: odometerKm(minute) })),
    [Symbol.dispose]: device[Symbol.dispose],
  };
}

Deno.test(`the production stack, history ${Deno.env.get("TDENGINE_URL") ? "on TDengine" : "embedded"}`, async (t) => {
  await using stack = new AsyncDisposableStack();
  const dist = stack.use(createTempDirectory()).dir;
  await buildOffline(dist, "--with", "optional-latest-state");
  const host = stack.use(createIsolatedHost(dist));
  const infra = stack.use(await createInfraScope());
  const historyStore = stack.use(createHistoryScope());
  const env = {
    ...infra.env,
    ...TOKENS,
    ADMISSION: "registered",
    JT808_AUTH_SECRET: AUTH_SECRET,
    YUTONG_MQTT_MAPPING: MQTT_APP_SETTINGS.YUTONG_MQTT_MAPPING,
    YUTONG_MQTT_TOPICS: `${infra.mqttName}/#`,
    KAFKA_SESSION_TIMEOUT_MS: "6000",
    HOST: "127.0.0.1",
    HTTP_PORT: "0",
    JT808_PORT: "0",
    GB32960_PORT: "0",
  };

  const fleetFile = join(host.dir, "fleet.csv");
  const rows = [...TRUCKS.map(({ vin, phone }) => `${vin},${phone},`), `${gb.TEST_VIN},,`];
  Deno.writeTextFileSync(fleetFile, ["vin,phone,plate", ...rows].join("\n"));
  const imported = await host.run("vehicle-ctl", ["vehicles", "import", fleetFile, "--no-history-check"], env);
  assert.equal(imported.out, "Imported 25 vehicles: 25 added, 0 updated, 0 unchanged.", imported.err);
  const busArgs = ["vehicles", "add", "--source", "YUTONG_MQTT", "--device-id", BUS.terminal, "--vin", BUS.vin];
  assert.equal((await host.run("vehicle-ctl", [...busArgs, "--no-history-check"], env)).code, 0);
  assert.deepEqual(readdirSync(host.cwd), []);

  const startExecutable = async (name: string, overrides = {}) =>
    stack.use(await host.start(name, { ...env, ...overrides }));
  const history = await startExecutable("vehicle-history-app", historyStore.env);
  const killedAnalytics = await startExecutable("vehicle-analytics-app", { HISTORY_URL: history.url });
  const analytics = await startExecutable("vehicle-analytics-app", { HISTORY_URL: history.url });
  const state = await startExecutable("vehicle-state-service");
  const jt808App = await startExecutable("jt808-ingest-app");
  const gbApp = await startExecutable("gb32960-ingest-app");
  const yutongApp = await startExecutable("yutong-mqtt-app");
  const apps = [jt808App, gbApp, yutongApp, history, analytics, state];
  for (const app of apps) await waitUntil(() => createAppClient(app).fetchJson("/readyz"));

  const waitForLocations = (vehicle: string, count: number) =>
    waitUntil(async () => {
      const items = await fetchAllItems(history, "/api/v1/locations", { vehicle });
      assert.equal(items.length, count);
      return items;
    });
  const assertLatest = (vehicle: string, minute: number, fields) =>
    waitUntil(async () => {
      const latest = await createAppClient(state).fetchJson(`/api/v1/vehicles/${vehicle}/latest`);
      assertMembers(latest, { event_time: formatMinute(minute), online: true });
      assertMembers(latest.fields, fields);
    });
  const waitForRawFrame = ({ raw_id }) =>
    waitUntil(() => createAppClient(history).fetchJson(`/api/v1/raw-frames/${encodeURIComponent(raw_id)}`));

  await t.step("an unenrolled terminal is rejected", async () => {
    using unenrolledDevice = await connectDevice(jt808App.address);
    await unenrolledDevice.send(buildJt808Frame(0x0100, buildRegisterBody()));
    await unenrolledDevice.expect(buildJt808Frame(0x8100, "000004"));
  });

  await t.step("two analytics instances share JT/T 808, and killing one midway changes no mileage", async () => {
    await waitUntil(async () => assert.deepEqual(await countAssignedPartitions(env), [6, 6]));
    using links = new DisposableStack();
    const terminals = await Promise.all(TRUCKS.map(async (truck) => links.use(await logIn(jt808App.address, truck))));
    async function sendMinutes(from: number, to: number) {
      for (let minute = from; minute < to; minute++) {
        await Promise.all(terminals.map(({ sendReport }) => sendReport(minute)));
      }
    }

    await sendMinutes(0, 10);
    await waitUntil(async () => {
      const shares = [await getStoredCount(killedAnalytics), await getStoredCount(analytics)];
      // Ten reports of each truck, and the pin of its terminal id.
      assert.ok(shares.every((share) => share > 0) && shares[0] + shares[1] === 11 * TRUCKS.length, `${shares}`);
    });
    await sendMinutes(10, 20);
    const [killed] = await Promise.all([killedAnalytics.stop("SIGKILL"), sendMinutes(20, MINUTES)]);
    assert.equal(killed.signal, "SIGKILL");

    const expected = TRUCKS.map(({ vin, odometerKm, dayKm }) => ({
      vehicle: vin,
      date: DATE,
      daily_mileage_km: dayKm,
      min_total_mileage_km: odometerKm(0),
      max_total_mileage_km: odometerKm(MINUTES - 1),
      first_time: formatMinute(0),
      last_time: formatMinute(MINUTES - 1),
      calculation_method: "JT808_TOTAL_MILEAGE_DIFF",
      quality: "ok",
    }));
    await waitUntil(async () => {
      const days = await fetchAllItems(analytics, "/api/v1/daily-mileage", { date: DATE });
      assert.deepEqual(days.map((day) => pickExpectedKeys(day, expected[0])), expected);
    });
    assert.deepEqual(await countAssignedPartitions(env), [12]);
  });

  await t.step("JT/T 808 reaches history and the latest state", async () => {
    const position = { latitude: 31.230416, longitude: 121.473701, altitude_m: 12, speed_kmh: 62.3, direction_deg: 90 };
    for (const { vin, odometerKm } of TRUCKS) {
      (await waitForLocations(vin, MINUTES)).forEach((item, minute) => {
        const overrides = { event_time: formatMinute(minute), total_mileage_km: odometerKm(minute) };
        assertMembers(item, { source: "JT808", ...position, ...overrides });
      });
      await assertLatest(vin, MINUTES - 1, { ...position, total_mileage_km: odometerKm(MINUTES - 1) });
    }
    const [{ vin, phone, odometerKm }] = TRUCKS;
    const sent = buildJt808Frame(0x0200, buildLocationBody({ timeMs: getMinuteMs(0), odometerKm: odometerKm(0) }), {
      phone,
      serial: 2,
    });
    const raw = await waitForRawFrame((await waitForLocations(vin, MINUTES))[0]);
    assertMembers(raw, { message_id: "0x0200", hex: sent.toString("hex") });
    const archived = await host.run("vehicle-ctl", ["archive", "cat", raw.raw_uri, "--hex"], env);
    assert.equal(archived.out, raw.hex);
  });

  await t.step("GB/T 32960 reaches history and the latest state", async () => {
    using device = await connectDevice(gbApp.address);
    const { vehicle, fuelCell, location } = gb.UNITS_2016;
    const report = gb.buildFrame(0x02, toBinaryTime(getMinuteMs(5)) + vehicle + fuelCell + location);
    await device.send(gb.LOGIN_FRAME, report);
    const position = { latitude: 31.230416, longitude: 121.473701 };
    const readings = { ...position, speed_kmh: 62.3, total_mileage_km: 12345.6, hydrogen_max_pressure_mpa: 35 };
    const [item] = await waitForLocations(gb.TEST_VIN, 1);
    assertMembers(item, { source: "GB32960", event_time: formatMinute(5), soc_percent: 76, ...readings });
    assertMembers(await waitForRawFrame(item), { message_id: "0x02", hex: gb.formatHex(report) });
    await assertLatest(gb.TEST_VIN, 5, { ...readings, total_voltage_v: 548, total_current_a: -12.3 });
  });

  await t.step("an MQTT report reaches history and the latest state, under its device's bound VIN", async () => {
    await using publisher = await connectPublisher(env.YUTONG_MQTT_URL);
    const gps = { lat: 34.7466, lon: 113.6253, fix: true, heading: 90 };
    const sent = {
      terminal: BUS.terminal,
      time: formatExampleTime(getMinuteMs(7)),
      gps,
      speed: 423,
      odometer: 8_120_500,
    };
    await publisher.send(createExamplePayload({ ...sent, battery: { amps: 10352 } }), `${infra.mqttName}/feed`);
    const readings = { latitude: 34.7466, longitude: 113.6253, speed_kmh: 42.3, total_mileage_km: 8120.5 };
    const [item] = await waitForLocations(BUS.vin, 1);
    assertMembers(item, { source: "YUTONG_MQTT", event_time: formatMinute(7), ...readings });
    await assertLatest(BUS.vin, 7, { ...readings, total_current_a: 35.2 });
  });

  await t.step("every doctor check passes", async () => {
    const urls = {
      JT808_URLS: jt808App.url,
      GB32960_URLS: gbApp.url,
      YUTONG_APP_URLS: yutongApp.url,
      HISTORY_URL: history.url,
      ANALYTICS_URL: analytics.url,
      STATE_URL: state.url,
    };
    const { code, out } = await host.run("vehicle-ctl", ["doctor"], { ...env, ...historyStore.env, ...urls });
    assert.equal(code, 0, out);
    assert.equal(out.match(/^ok +services /gm).length, 6);
    for (const check of ["kafka", "mysql", "redis", "mqtt", "mapping"]) {
      assert.match(out, RegExp(`^ok +${check} `, "m"));
    }
  });

  await t.step("every app exits with 0 on SIGTERM, with no logged error or denied permission", async () => {
    for (const app of apps) assert.equal((await app.stop()).code, 0, app.log.join("\n"));
    const isErrorLine = (line) => !line.startsWith("{") || /"level":"error"|Requires \w+ access/.test(line);
    assert.deepEqual(apps.flatMap(({ log }) => log.filter(isErrorLine)), []);
  });
});
