import assert from "node:assert/strict";
import { toPlatformDeviceId, vehicleKey } from "../../contracts/mod.ts";
import { createBusFixture, getMetricValue } from "../../tests/support/bus.ts";
import {
  type BackendFactory,
  type ConsumerApp,
  startConsumerApp,
  toBusRecord,
} from "../../tests/support/consumer_app.ts";
import { FOUR_YEARS_AHEAD_MS, setWallClock } from "../../tests/support/wall_clock.ts";
import type { Bus } from "../shared/bus/mod.ts";
import { createContext, type Environment } from "../shared/core/mod.ts";
import { startService } from "../shared/host/mod.ts";
import { createApiClient } from "../shared/http/mod.ts";
import { DAY_MS, MINUTE_MS } from "../shared/util/mod.ts";
import { rebuildState } from "./rebuild.ts";
import { applyStateRetention } from "./retention.ts";
import { service } from "./service.ts";
import { applyEnvelopes } from "./sink.ts";
import { openStateStore } from "./store/mod.ts";
import {
  createRawFrame,
  createRetraction,
  createSessionChange,
  createTelemetry,
  toTimeMs,
  VIN,
} from "./test_envelopes.ts";
import { createStateUpdater } from "./updater.ts";
import type { LatestView } from "./view.ts";

/** The tests use fixed dates, which retention must not remove. */
export const UNLIMITED_RETENTION = { STATE_RETENTION_DAYS: "100000" };

/** Creates a fixture that opens multiple state updaters on one store, with no consumer running. */
async function createWriterFixture(backend: BackendFactory) {
  const stack = new AsyncDisposableStack();
  const { bus, environment } = stack.use(createBusFixture(stack.use(await backend()).env));
  async function openWriter(settings: Environment = {}) {
    const context = createContext("test", service.settings, { ...environment, ...settings });
    const store = stack.adopt(await openStateStore(context), (store) => store.close());
    const readFields = async (vehicle = VIN) => {
      const [row] = await store.read([vehicle]);
      return row &&
        Object.assign({}, ...JSON.parse(row.state).JT808.reports.map((report: LatestView) => report.fields));
    };
    return { context, store, updater: createStateUpdater(context, store), readFields };
  }
  return { bus, environment, openWriter, [Symbol.asyncDispose]: () => stack.disposeAsync() };
}

/** Defines the tests that the state service must pass on every store. */
export function defineStateSuite(name: string, backend: BackendFactory): void {
  const defineAppTest = (title: string, testBody: (app: ConsumerApp) => Promise<void>) =>
    Deno.test(`${name} state: ${title}`, async () => {
      await using app = await startConsumerApp(service, backend, UNLIMITED_RETENTION);
      await testBody(app);
    });

  const defineWriterTest = (
    title: string,
    testBody: (fixture: Awaited<ReturnType<typeof createWriterFixture>>) => Promise<void>,
  ) =>
    Deno.test(`${name} state: ${title}`, async () => {
      await using fixture = await createWriterFixture(backend);
      await testBody(fixture);
    });

  defineAppTest("a vehicle with two terminals has one state, which can be filtered by source", async (app) => {
    const fix = { latitude: 31.230416, longitude: 121.473701, position_valid: true, speed_kmh: 12.3 };
    const cells = { insulation_kohm: 900, cell_voltages_v: [3.2, null], gear: '档"\n' };
    await app.publishAndWait([createTelemetry(2, fix, {}, [])]);
    await app.publishAndWait([
      createTelemetry(1, { ...cells, speed_kmh: 11 }, { source: "GB32960", deviceId: VIN }, [{
        key: "insulation",
        level: 2,
      }]),
    ]);
    const gb = { source: "GB32960", event_time: "2026-03-01T08:00:01+08:00" };
    const jt = { source: "JT808", event_time: "2026-03-01T08:00:02+08:00" };
    const getFieldOrigins = (fields: object, origin: object) => Object.keys(fields).map((key) => [key, origin]);
    const offline = { online: false, node: null, clock_skew: null };
    assert.deepEqual(await app.get(`/api/v1/vehicles/${VIN}/latest`), {
      vehicle: VIN,
      event_time: jt.event_time,
      online: false,
      last_seen: jt.event_time,
      node: null,
      fields: { ...fix, ...cells },
      field_origins: Object.fromEntries([...getFieldOrigins(fix, jt), ...getFieldOrigins(cells, gb)]),
      location: { ...fix, ...jt },
      safety: {
        event_time: jt.event_time,
        alarms: [{ key: "insulation", level: 2, ...gb }],
        fields: { insulation_kohm: 900 },
      },
      devices: [
        { source: "JT808", device_id: "13900000001", last_seen: jt.event_time, ...offline },
        { source: "GB32960", device_id: VIN, last_seen: gb.event_time, ...offline },
      ],
    });
    const narrowed = await app.get(`/api/v1/vehicles/${VIN}/latest?source=GB32960`);
    assert.deepEqual([narrowed.fields, narrowed.location], [{ ...cells, speed_kmh: 11 }, null]);
    assert.equal((await app.send(`/api/v1/vehicles/${VIN}/latest?source=YUTONG_MQTT`)).status, 404);
    const { columns, items } = await app.get("/api/v1/fleet-map");
    assert.deepEqual(Object.fromEntries(columns.map((column: string, index: number) => [column, items[0][index]])), {
      vehicle: VIN,
      online: false,
      last_seen_ms: toTimeMs(2),
      position_time_ms: toTimeMs(2),
      ...fix,
      direction_deg: null,
      alarm_count: 1,
    });
  });

  defineAppTest("heartbeats keep a vehicle online, and downlinks, disconnections and platforms do not", async (app) => {
    const [nowMs, beforeMs] = [Date.now(), Date.now() - 6 * MINUTE_MS];
    await app.publishAndWait(
      ["beating", "commanded", "encrypted", "gone"].map((vehicle) =>
        createSessionChange(beforeMs, "connected", "node-1", { vehicle })
      ),
    );
    await app.publishAndWait([
      createRawFrame(nowMs, "0x0002", { vehicle: "beating" }),
      createRawFrame(nowMs, "0x8300", { vehicle: "commanded" }, true),
      createRawFrame(nowMs, "0x0200", { vehicle: "encrypted" }),
      createSessionChange(nowMs, "disconnected", "node-1", { vehicle: "gone" }),
      createRawFrame(nowMs, "0x07", { vehicle: vehicleKey("GB32960", toPlatformDeviceId("1")), source: "GB32960" }),
    ]);
    const { items } = await app.get("/api/v1/latest");
    assert.deepEqual(
      items.map(({ vehicle, online, node, event_time }: LatestView) => [vehicle, online, node, event_time]),
      [
        ["beating", true, "node-1", null],
        ["commanded", false, null, null],
        ["encrypted", true, "node-1", null],
        ["gone", false, null, null],
      ],
    );
  });

  defineAppTest("lists paginate by keys of arbitrary text and omit a retracted vehicle", async (app) => {
    const vehicles = ["(a", "ABC", 'a"\\\n/', "abc", "jt808:7", "京A", "🚚"];
    await app.publishAndWait(
      [...vehicles, "wrong", "a\0b"].map((vehicle) => createTelemetry(1, { fuel_l: 1 }, { vehicle })),
    );
    await app.publishAndWait([
      createRetraction(0, 2, { vehicle: "wrong" }),
      createRetraction(0, 2, { vehicle: "unheard" }),
    ]);
    const listAll = async <Item>(path: string, query = {}) =>
      (await Array.fromAsync(createApiClient(app.url).fetchPages<Item>(path, { limit: 2, ...query }))).flat();
    const listKeys = async (query = {}) =>
      (await listAll<LatestView>("/api/v1/latest", query)).map(({ vehicle }) => vehicle);
    assert.deepEqual(await listKeys(), vehicles);
    assert.deepEqual((await listAll<string[]>("/api/v1/fleet-map")).map(([vehicle]) => vehicle), vehicles);
    assert.deepEqual(await listKeys({ vehicles: "京A, wrong,abc,ABC,abc" }), ["京A", "abc", "ABC"]);
    for (const vehicle of vehicles) {
      assert.equal((await app.get(`/api/v1/vehicles/${encodeURIComponent(vehicle)}/latest`)).vehicle, vehicle);
    }
    assert.equal((await app.send("/api/v1/vehicles/wrong/latest")).status, 404);
    assert.partialDeepStrictEqual(await app.get("/api/v1/latest?vehicles=,"), { status: 400, parameter: "vehicles" });
  });

  defineWriterTest("concurrent instances that write the same vehicles lose no update", async ({ openWriter }) => {
    const instances = [await openWriter(), await openWriter(), await openWriter({ STATE_CACHE_MAX_BYTES: "0" })];
    const vehicles = Array.from({ length: 600 }, (_, index) => `v${index}`);
    for (const round of [1, 2]) {
      await Promise.all(
        instances.map(({ updater }, node) =>
          applyEnvelopes(
            updater,
            vehicles.map((vehicle) => createTelemetry(round * 10 + node, { [`k${node}`]: round }, { vehicle })),
          )
        ),
      );
    }
    for (const vehicle of vehicles) assert.deepEqual(await instances[0].readFields(vehicle), { k0: 2, k1: 2, k2: 2 });
    assert.ok(await getMetricValue(instances[1].context, "vehicle_state_conflicts_total") >= vehicles.length);
  });

  defineAppTest(
    "a report from a clock that is ahead neither keeps a vehicle online nor hides later ones",
    async (app) => {
      const createReportAt = (timeMs: number, speed_kmh: number) =>
        createTelemetry(0, { speed_kmh }, { eventId: `e${timeMs}`, eventTimeMs: timeMs, ingestTimeMs: timeMs });
      async function readState() {
        const { online, fields } = await app.get(`/api/v1/vehicles/${VIN}/latest`);
        return [online, (await app.get("/api/v1/fleet-map")).items[0][1], fields.speed_kmh];
      }
      const futureMs = Date.now() + 10 * DAY_MS;
      await app.publishAndWait([createReportAt(futureMs, 1)]);
      assert.deepEqual(await readState(), [false, false, 1]);
      await app.publishAndWait([createReportAt(Date.now() - 20 * MINUTE_MS, 2)]);
      assert.deepEqual(await readState(), [false, false, 2]);
      await app.publishAndWait([createReportAt(futureMs + 1, 3)]);
      await app.publishAndWait([createRawFrame(Date.now(), "0x0002")]);
      assert.deepEqual(await readState(), [true, true, 3]);
    },
  );

  defineWriterTest("a start with the clock ahead removes no vehicle", async ({ environment, openWriter }) => {
    const { store, updater } = await openWriter();
    await (await startService(service, environment)).stop();
    await applyEnvelopes(updater, [createRawFrame(Date.now(), "0x0002")]);
    using _clock = setWallClock(FOUR_YEARS_AHEAD_MS);
    await (await startService(service, environment)).stop();
    assert.equal((await store.list("state", "", 9)).length, 1);
  });

  defineWriterTest(
    "retention removes inactive vehicles, and the least recently seen above the limit",
    async ({ openWriter }) => {
      const { context, store, updater } = await openWriter({ STATE_RETENTION_DAYS: "2", STATE_MAX_VEHICLES: "3" });
      await applyEnvelopes(
        updater,
        [3, 1, 4, 2].map((day) => createRawFrame(toTimeMs(0) + day * DAY_MS, "", { vehicle: `v${day}` })),
      );
      async function listRetainedOnDay(day: number) {
        await applyStateRetention(context, store, updater, toTimeMs(0) + day * DAY_MS);
        return (await store.list("state", "", 9)).map(([vehicle]) => vehicle);
      }
      assert.deepEqual([await listRetainedOnDay(2), await listRetainedOnDay(5), await listRetainedOnDay(9)], [
        ["v2", "v3", "v4"],
        ["v3", "v4"],
        [],
      ]);
    },
  );

  defineWriterTest(
    "the rebuild command restores the state and preserves newer values",
    async ({ bus, environment, openWriter }) => {
      const { updater, readFields } = await openWriter();
      await applyEnvelopes(updater, [createTelemetry(9, { fuel_l: 6 })]);
      const history = [
        createTelemetry(1, { fuel_l: 7, gear: "park" }),
        createTelemetry(2, { acc_on: true }),
        createRetraction(2, 3),
      ];
      const records = history.map(toBusRecord);
      await bus.publish([...records, { ...records[0], value: Uint8Array.of(0xff) }]);
      const { stdout, stderr } = await new Deno.Command(Deno.execPath(), {
        args: ["run", "-A", "-q", import.meta.resolve("./main.ts"), "rebuild"],
        env: { KAFKA_BROKERS: "", REDIS_URL: "", ...environment },
      }).output();
      const text = new TextDecoder();
      assert.equal(text.decode(stdout), "Restored 1 vehicles from 4 records.\n", text.decode(stderr));
      assert.deepEqual(await readFields(), { fuel_l: 6, gear: "park" });
    },
  );

  defineWriterTest(
    "a rebuild does not restore reports that were retracted while it ran",
    async ({ bus, openWriter }) => {
      const [running, rebuilding] = [await openWriter(), await openWriter()];
      await bus.publish([toBusRecord(createTelemetry(1, { fuel_l: 70 }))]);
      let repair = [createRetraction(0, 2), createTelemetry(0, { fuel_l: 7 })];
      const interrupted: Bus = {
        ...bus,
        async *read(options) {
          yield* bus.read(options);
          await bus.publish(repair.map(toBusRecord));
          await applyEnvelopes(running.updater, repair);
          repair = [];
        },
      };
      await rebuildState(interrupted, rebuilding.updater);
      assert.deepEqual(await running.readFields(), { fuel_l: 7 });
    },
  );
}
