import assert from "node:assert/strict";
import { createContext } from "../../services/shared/core/mod.ts";
import { listVehicles, queryAssignments, queryInstallations } from "../../services/shared/identity/admin/mod.ts";
import { IDENTITY_MIGRATIONS } from "../../services/shared/identity/store/migrations.ts";
import {
  ALL_TIME,
  createAssignmentCache,
  listFleetAssignments,
  NO_ADOPTION_WINDOW,
  refreshCurrentView,
  UNBOUNDED_TO_MS,
} from "../../services/shared/identity/store/mod.ts";
import { databaseSettings, openDatabase } from "../../services/shared/storage/sql/mod.ts";
import { DAY_MS } from "../../services/shared/util/mod.ts";
import { createIdentityFixture, createPhone, createVin, encodeUtf8 } from "../support/identity.ts";
import { waitUntil } from "../support/wait_until.ts";

const [VIN_1, VIN_2, VIN_3] = [1, 2, 3].map(createVin);
const [PHONE_1, PHONE_2, PHONE_3] = [1, 2, 3].map(createPhone);

const parseDate = (date) => Date.parse(`${date}T00:00+08:00`);

/** Formats a bound as "" if it is open, as "now" within a minute of the present, and otherwise as its local date. */
function formatBound(timeMs) {
  if (timeMs === 0 || timeMs === UNBOUNDED_TO_MS) return "";
  if (Math.abs(timeMs - Date.now()) < 60_000) return "now";
  return new Date(timeMs + 8 * 3_600_000).toISOString().replace("T00:00:00.000Z", "");
}

const formatPeriod = ({ fromMs, toMs }) => `${formatBound(fromMs)}..${formatBound(toMs)}`;

async function readFleets(identity, vehicle) {
  const rows = await queryAssignments(await identity.database.ready(), { vehicle });
  return rows.map((row) => `${row.fleet} ${formatPeriod(row)}`);
}

async function readDevices(identity, vehicle) {
  const rows = await queryInstallations(await identity.database.ready(), { vehicle });
  return rows.map((row) => `${row.deviceId} ${formatPeriod(row)}`);
}

const readBindings = async (identity) =>
  (await identity.list({ limit: 100 })).map((row) => [row.device_id, row.vin, row.plate, row.fleet]);

const importLines = (identity, ...lines) => identity.importFile(encodeUtf8(lines.join("\n")));

/** Defines the tests of vehicles, installations and assignments that every identity backend must pass. */
export function defineVehicleSuite(name, createBackend) {
  const defineTest = (title, runTest) =>
    Deno.test(`vehicles on ${name}: ${title}`, async () => {
      await using scope = await createBackend();
      await using fixture = createIdentityFixture(scope?.env);
      await runTest(fixture);
    });

  defineTest(
    "released bindings are migrated unchanged, also after an interrupted migration",
    async ({ identity, environment }) => {
      const released = openDatabase(
        createContext("test", databaseSettings, environment),
        "identity",
        IDENTITY_MIGRATIONS.slice(0, 1),
      );
      const db = await released.ready();
      const rows = [
        ["GB32960", VIN_1, VIN_1, "沪A00001", "West"],
        ["GB32960", VIN_2, VIN_2, "沪A00002", "West"],
        ["JT808", PHONE_1, VIN_1, "沪A11111", "East"],
        ["JT808", PHONE_2, VIN_2, "", ""],
        ["JT808", PHONE_3, null, "沪A00003", "East"],
        ["YUTONG_MQTT", "yt-4", null, "", ""],
      ];
      const defaults = { terminal_id: "", profile: "", auth_code_hash: "", auth_rotation: 0, clock_correction_ms: 0 };
      await db.insertInto("vehicle_identity_binding").values(
        rows.map(([source, device_id, vin, plate, fleet], index) => (
          { source, device_id, vin, plate, fleet, ...defaults, ...NO_ADOPTION_WINDOW, revision: index + 1 }
        )),
      ).execute();
      await db.updateTable("vehicle_identity_version").set({ revision: rows.length }).execute();
      await db.insertInto("vehicle_platform_account").values({ user_name: "oem", password_hash: "", fleet: "North" })
        .execute();
      // As after a crash before the version was recorded.
      await IDENTITY_MIGRATIONS[1](db, released.engine);
      await released.close();

      await refreshCurrentView(identity.database);
      assert.deepEqual(await readBindings(identity), rows.map((row) => row.slice(1)));
      const vehicles = await listVehicles(await identity.database.ready(), { limit: 9 });
      assert.deepEqual(vehicles.map(({ vehicle, plate, fleet }) => [vehicle, plate, fleet]), [
        [VIN_1, "沪A11111", "East"],
        [VIN_2, "沪A00002", "West"],
        [`jt808:${PHONE_3}`, "沪A00003", "East"],
        ["mqtt-yutong:yt-4", "", ""],
      ]);
      assert.deepEqual(await readFleets(identity, VIN_1), ["East .."]);
      assert.deepEqual(await readDevices(identity, VIN_1), [`${VIN_1} ..`, `${PHONE_1} ..`]);
      assert.deepEqual((await identity.listFleets()).map(({ fleet }) => fleet), ["East", "North", "West"]);

      const { warnings } = await identity.enrol([{ phone: PHONE_1, model: "H49" }]);
      assert.deepEqual(warnings, ["The vehicle's bindings had different fleets, and now all have the vehicle's."]);
      assert.deepEqual((await readBindings(identity))[0], [VIN_1, VIN_1, "沪A11111", "East"]);
    },
  );

  defineTest("editing by VIN makes no second binding, and starts an assignment now", async ({ identity }) => {
    await identity.enrol([{ phone: PHONE_1, vin: VIN_1, plate: "沪A00001", fleet: "East" }]);
    const { added, updated } = await importLines(identity, "车架号,车队", `${VIN_1},West`);
    assert.deepEqual([added, updated], [0, 1]);
    assert.deepEqual(await readBindings(identity), [[PHONE_1, VIN_1, "沪A00001", "West"]]);
    assert.deepEqual(await readFleets(identity, VIN_1), ["East ..now", "West now.."]);

    await identity.enrol([{ source: "yutong", deviceId: "yt-1", vin: VIN_1, plate: "沪A00002" }]);
    assert.deepEqual(await readBindings(identity), [[PHONE_1, VIN_1, "沪A00002", "West"], [
      "yt-1",
      VIN_1,
      "沪A00002",
      "West",
    ]]);
    await assert.rejects(
      importLines(identity, "vin,phone,fleet", `${VIN_1},${PHONE_1},East`, `${VIN_1},,North`),
      /Row 3: vehicle "LTEST000000000001": row 2 has the same vehicle with another fleet/,
    );
  });

  defineTest(
    "an assignment overwrites its period, and a range query finds the fleet of that time",
    async ({ identity }) => {
      await identity.enrol([{ vin: VIN_1, plate: "沪A00001", fleet: "East" }, { vin: VIN_2 }]);
      const listCached = createAssignmentCache(identity.database);
      await assert.rejects(listCached("West", ALL_TIME), { status: 400, extra: { members: { parameter: "fleet" } } });
      await assert.rejects(listCached("East ", ALL_TIME), { status: 400 });
      const loan = { vehicle: VIN_1, fleet: "West", fromMs: parseDate("2026-03-15"), toMs: parseDate("2026-04-01") };
      assert.deepEqual(await identity.assign([loan, { ...loan, vehicle: VIN_2 }]), [{ ...loan, fleet: "East" }]);
      assert.deepEqual(await readFleets(identity, VIN_1), [
        "East ..2026-03-15",
        "West 2026-03-15..2026-04-01",
        "East 2026-04-01..",
      ]);
      assert.deepEqual(await readFleets(identity, VIN_2), ["West 2026-03-15..2026-04-01"]);
      const march = { fromMs: parseDate("2026-03-01"), toMs: parseDate("2026-04-01") };
      const db = await identity.database.ready();
      assert.deepEqual((await listFleetAssignments(db, "East", march)).map((row) => ({ ...row })), [
        { vehicle: VIN_1, fleet: "East", fromMs: 0, toMs: loan.fromMs, plate: "沪A00001" },
      ]);
      assert.equal((await listCached("West", march)).length, 2);
      assert.deepEqual(await listCached("West", { fromMs: loan.toMs, toMs: UNBOUNDED_TO_MS }), []);

      await identity.assign([{ ...loan, fleet: "East" }, { ...loan, vehicle: VIN_2, fleet: "" }]);
      assert.deepEqual([await readFleets(identity, VIN_1), await readFleets(identity, VIN_2)], [["East .."], []]);
      assert.deepEqual(await listCached("West", ALL_TIME), []);
    },
  );

  defineTest(
    "a future assignment reaches the gateways when it starts, and not under a wrong clock",
    async ({ identity, openRegistry }) => {
      await identity.enrol([{ phone: PHONE_1, vin: VIN_1, fleet: "East" }]);
      const fromMs = Date.now() + DAY_MS;
      await identity.assign([{ vehicle: VIN_1, fleet: "West", fromMs }]);
      await identity.enrol([{ vin: VIN_1, fleet: "North" }]);
      const { find } = await openRegistry("GB32960");
      for (const [nowMs, fleet] of [[fromMs - 1, "North"], [fromMs, "West"], [Date.now(), "North"]]) {
        await refreshCurrentView(identity.database, () => nowMs);
        await waitUntil(() => assert.equal(find(VIN_1).fleet, fleet));
      }
    },
  );

  defineTest(
    "a moved terminal leaves the first truck in its fleet and admitted on GB/T 32960",
    async ({ identity, openRegistry }) => {
      await identity.enrol([{ phone: PHONE_1, vin: VIN_1, plate: "沪A00001", fleet: "East" }]);
      await identity.saveVehicle({ vehicle: VIN_2, vin: VIN_2 }, { plate: "沪A00002", fleet: "West" });
      assert.equal((await readBindings(identity)).length, 1);
      await identity.enrol([{ phone: PHONE_1, vin: VIN_2 }]);
      assert.deepEqual(await readBindings(identity), [[VIN_1, VIN_1, "沪A00001", "East"], [
        PHONE_1,
        VIN_2,
        "沪A00002",
        "West",
      ]]);
      const { find } = await openRegistry("GB32960");
      await waitUntil(() => assert.deepEqual([find(VIN_1).fleet, find(VIN_2).fleet], ["East", "West"]));
      assert.deepEqual([await readFleets(identity, VIN_1), await readDevices(identity, VIN_2)], [["East .."], [
        `${PHONE_1} now..`,
      ]]);

      const { keyChanges } = await identity.enrol([{ phone: PHONE_1, installedFrom: "2026/3/15" }]);
      assert.deepEqual(keyChanges.map(({ previousVehicle, vehicle, fromMs }) => [previousVehicle, vehicle, fromMs]), [
        [VIN_1, VIN_2, parseDate("2026-03-15")],
      ]);
      assert.deepEqual(await readDevices(identity, VIN_1), [`${VIN_1} ..`, `${PHONE_1} ..2026-03-15`]);
      assert.deepEqual(await readDevices(identity, VIN_2), [`${PHONE_1} 2026-03-15..`]);
      await assert.rejects(
        identity.enrol([{ phone: PHONE_1, installedFrom: "2999-01-01" }]),
        /must not be in the future/,
      );
    },
  );

  defineTest("a VIN that is added to a terminal takes over its plate and assignments", async ({ identity }) => {
    await identity.enrol([{ phone: PHONE_1, plate: "沪A00001", fleet: "East" }]);
    await identity.assign([{ vehicle: `jt808:${PHONE_1}`, fleet: "West", fromMs: parseDate("2026-03-15") }]);
    await identity.enrol([{ phone: PHONE_1, vin: VIN_1 }]);
    assert.deepEqual(await readBindings(identity), [[PHONE_1, VIN_1, "沪A00001", "West"]]);
    assert.deepEqual(await readFleets(identity, VIN_1), ["East ..2026-03-15", "West 2026-03-15.."]);
    assert.deepEqual(await readFleets(identity, `jt808:${PHONE_1}`), ["East ..2026-03-15", "West 2026-03-15..now"]);
  });

  defineTest("an import replaces a terminal, and repeating it changes nothing", async ({ identity }) => {
    await identity.enrol([{ phone: PHONE_1, vin: VIN_1, plate: "沪A00001", fleet: "East" }, {
      phone: PHONE_3,
      vin: VIN_3,
    }]);
    const lines = ["终端手机号,原终端,安装日期", `${PHONE_2},0${PHONE_1},2026年3月15日`];
    assert.equal((await importLines(identity, ...lines)).added, 1);
    assert.equal((await importLines(identity, ...lines)).unchanged, 1);
    assert.deepEqual(await readBindings(identity), [[PHONE_2, VIN_1, "沪A00001", "East"], [PHONE_3, VIN_3, "", ""]]);
    assert.deepEqual(await readDevices(identity, VIN_1), [`${PHONE_1} ..2026-03-15`, `${PHONE_2} 2026-03-15..`]);
    await assert.rejects(
      identity.enrol([{ phone: PHONE_1, vin: VIN_2, replaces: PHONE_3 }]),
      /this device is in the vehicle "LTEST000000000003"/,
    );
  });

  defineTest(
    "an import reads a lease history in any row order, and an old file erases no later lease",
    async ({ identity }) => {
      const header = "车架号,车牌颜色,车辆型号,氢瓶总容积,承租方,起租日期,退租日期,组织名称";
      const lines = [
        `${VIN_1},,,,乙公司,2026/3/16,,总部`,
        `${VIN_1},黄绿色,H49,"1,680L",甲公司,2026.01.01,2026-03-15,总部`,
      ];
      const { warnings } = await importLines(identity, header, ...lines);
      assert.deepEqual(warnings, ['These columns are ignored: "组织名称".']);
      const [vehicle] = await listVehicles(await identity.database.ready(), { limit: 1 });
      assert.deepEqual([vehicle.plate_colour, vehicle.model, vehicle.tank_volume_l, vehicle.fleet], [
        "yellow-green",
        "H49",
        1680,
        "乙公司",
      ]);

      await identity.assign([{ vehicle: VIN_1, fleet: "丙公司", fromMs: parseDate("2026-06-01") }]);
      assert.equal((await importLines(identity, header, ...lines)).unchanged, 1);
      await importLines(identity, "vin,组织名称,退租日期", `${VIN_1},丙公司,2026-06-30`);
      assert.deepEqual(await readFleets(identity, VIN_1), [
        "甲公司 2026-01-01..2026-03-16",
        "乙公司 2026-03-16..2026-06-01",
        "丙公司 2026-06-01..2026-07-01",
      ]);
      await assert.rejects(
        importLines(identity, header, lines[0].replace("3/16", "3/15"), lines[1], `${VIN_2},粉,,,,03/04/2026`),
        ({ problems }) => {
          assert.deepEqual(problems.map(({ row, field }) => [row, field]), [[3, "vehicle"], [4, "plate colour"], [
            4,
            "fleet from",
          ]]);
          return true;
        },
      );
    },
  );
}
