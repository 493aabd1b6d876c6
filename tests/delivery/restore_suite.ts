import assert from "node:assert/strict";
import { cpSync, globSync, rmSync } from "node:fs";
import { join } from "node:path";
import { issueAuthCode } from "../../services/shared/identity/store/mod.ts";
import { createZonedCalendar, DAY_MS } from "../../services/shared/util/mod.ts";
import { AUTH_SECRET } from "../support/gateway.ts";
import { createPipelineFixture } from "../support/pipeline.ts";
import { waitUntil } from "../support/wait_until.ts";
import { buildJt808Frame, buildLocationBody, toAsciiHex } from "../support/wire.ts";

const calendar = createZonedCalendar("Asia/Shanghai");
const [FIRST_DATE, SECOND_DATE] = [2, 1].map((days) => calendar.formatDate(Date.now() - days * DAY_MS));
const [WRONG_VIN, RIGHT_VIN, OTHER_VIN] = ["LTEST000000000001", "LTEST000000000002", "LTEST000000000003"];
const [MISBOUND_PHONE, OTHER_PHONE, NEW_PHONE] = ["13900000001", "13900000002", "13900000003"];
const CONSUMERS = ["history", "analytics", "state"];
const GROUPS = ["vehicle-history-app", "vehicle-analytics-app", "vehicle-state-service"];

const buildLogin = (phone, rotation) =>
  buildJt808Frame(0x0102, toAsciiHex(issueAuthCode(AUTH_SECRET, phone, rotation)), { phone: `0${phone}` });

function buildReport(phone, date, hour, odometerKm) {
  const body = buildLocationBody({ timeMs: calendar.parse(`${date} ${hour}:00`), odometerKm });
  return buildJt808Frame(0x0200, body, { phone: `0${phone}` });
}

/** Copies the embedded stores, but not the bus, while their services are stopped. Returns a function that restores them. */
function backUpEmbeddedStores(dataDirectory) {
  const listFiles = (cwd) => globSync("*.sqlite*", { cwd }).filter((name) => !name.startsWith("bus."));
  const backupDirectory = join(dataDirectory, "backup");
  for (const name of listFiles(dataDirectory)) cpSync(join(dataDirectory, name), join(backupDirectory, name));
  return () => {
    for (const name of listFiles(dataDirectory)) rmSync(join(dataDirectory, name));
    for (const name of listFiles(backupDirectory)) cpSync(join(backupDirectory, name), join(dataDirectory, name));
  };
}

/**
 * Tests the procedure of docs/restore.md. `createBackends` provides empty backends, and `backUp`, which returns a
 * function that restores the stores on those servers.
 */
export function defineRestoreSuite(name, createBackends) {
  Deno.test(`${name}: the documented restore`, async (t) => {
    await using backends = await createBackends();
    await using pipeline = createPipelineFixture({ ...backends.env, ADMISSION: "registered" });
    const offsetsPath = join(pipeline.dir, "offsets.json");
    const enrol = (...enrolments) => pipeline.withIdentity((identity) => identity.enrol(enrolments));
    const drive = (phone, date, fromKm, toKm) =>
      pipeline.sendFrames([
        buildLogin(phone, 0),
        buildReport(phone, date, "08", fromKm),
        buildReport(phone, date, "13", toKm),
      ]);
    const isLoginAccepted = (phone, rotation) =>
      pipeline.sendFrames([buildLogin(phone, rotation)]).then(() => true, () => false);
    async function readStores() {
      const vehicles = [WRONG_VIN, RIGHT_VIN, OTHER_VIN];
      return {
        days: await Promise.all(vehicles.map((vehicle) => pipeline.listDays(vehicle, FIRST_DATE, SECOND_DATE))),
        readings: await Promise.all(
          vehicles.map(async (vehicle) => (await pipeline.listReadings(vehicle)).map(([, km]) => km)),
        ),
        latest: (await pipeline.listItems("state", "latest")).flatMap(({ vehicle, fields }) =>
          fields.total_mileage_km ? [[vehicle, fields.total_mileage_km]] : []
        ),
      };
    }

    await enrol({ phone: MISBOUND_PHONE, vin: WRONG_VIN }, { phone: OTHER_PHONE, vin: OTHER_VIN });
    await pipeline.startServices();
    await drive(MISBOUND_PHONE, FIRST_DATE, 1000, 1200);
    await waitUntil(async () => assert.deepEqual((await readStores()).days[0], [[FIRST_DATE, 200]]));

    // The consumers lag during the backup, so it lacks reports that were published before its time.
    await pipeline.stopServices(...CONSUMERS);
    await drive(OTHER_PHONE, FIRST_DATE, 5000, 5050);
    await pipeline.stopServices("gateway");
    Deno.writeTextFileSync(offsetsPath, (await pipeline.runCtl(["restore", "save-offsets"])).out);
    const restoreFunctions = [backUpEmbeddedStores(pipeline.dir), await backends.backUp?.()];

    // After the backup: more driving, a repair of the wrong VIN, and two rotations.
    await enrol({ phone: NEW_PHONE });
    await pipeline.startServices();
    await drive(MISBOUND_PHONE, SECOND_DATE, 1200, 1300);
    await drive(OTHER_PHONE, SECOND_DATE, 5050, 5120);
    await enrol({ phone: MISBOUND_PHONE, vin: RIGHT_VIN });
    await pipeline.withIdentity((identity) => identity.rotateAuthCodes([OTHER_PHONE, NEW_PHONE]));
    await waitUntil(async () => assert.deepEqual((await readStores()).readings[0], [1000, 1200, 1200, 1300]));
    await pipeline.runCtl(["archive", "replay", "--rebind", "--vehicle", MISBOUND_PHONE, "--from", "0"]);
    const expected = {
      days: [[], [[FIRST_DATE, 200], [SECOND_DATE, 100]], [[FIRST_DATE, 50], [SECOND_DATE, 70]]],
      readings: [[], [1000, 1200, 1200, 1300], [5000, 5050, 5050, 5120]],
      latest: [[RIGHT_VIN, 1300], [OTHER_VIN, 5120]],
    };
    await waitUntil(async () => assert.deepEqual(await readStores(), expected));

    await t.step("a running group is not rewound", async () => {
      const { err } = await pipeline.runCtl(["restore", "rewind", "--offsets", offsetsPath, ...GROUPS], 1);
      assert.match(err, /^Nothing was changed, because vehicle-history-app is running/);
    });

    await pipeline.stopServices(...CONSUMERS, "gateway");
    for (const restoreStores of restoreFunctions) await restoreStores?.();
    await pipeline.startServices(["gateway"]);

    await t.step("a gateway rejects a revoked auth code before the database is corrected", async () => {
      assert.deepEqual([await isLoginAccepted(OTHER_PHONE, 0), await isLoginAccepted(OTHER_PHONE, 1)], [false, true]);
    });

    await t.step("auth-codes restores the rotations for a node that has not seen them", async () => {
      assert.equal(
        (await pipeline.runCtl(["restore", "auth-codes"])).out,
        "Restored the auth code rotation of 2 terminals.",
      );
      await enrol({ phone: NEW_PHONE });
      await pipeline.stopServices("gateway");
      rmSync(join(pipeline.dir, "identity-cache"), { recursive: true });
      await pipeline.startServices(["gateway"]);
      for (const phone of [OTHER_PHONE, NEW_PHONE]) {
        assert.deepEqual([await isLoginAccepted(phone, 0), await isLoginAccepted(phone, 1)], [false, true], phone);
      }
    });

    await t.step("rewind and finish bring back history, mileage, latest state and the repair", async () => {
      const rewind = async (...args) => (await pipeline.runCtl(["restore", "rewind", ...args])).out;
      assert.match(
        await rewind("--from", FIRST_DATE, "--dry-run", GROUPS[0]),
        /^vehicle-history-app: would rewind by [1-9]/,
      );
      assert.match(await rewind("--offsets", offsetsPath, ...GROUPS), /vehicle-state-service: rewound by [1-9]/);
      await pipeline.startServices(CONSUMERS);
      const { out } = await pipeline.runCtl(["restore", "finish", "--offsets", offsetsPath, "--wait", "60"]);
      assert.match(out, /Found repairs of 2 vehicles/);
      await pipeline.waitUntilConsumed("state");
      assert.deepEqual(await readStores(), expected);
    });
  });
}
