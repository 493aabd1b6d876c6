import assert from "node:assert/strict";
import { join } from "node:path";
import { waitUntil } from "../support/wait_until.ts";
import { createIdentityFixture, createPhone, createVin, startEmptyHistory } from "../support/identity.ts";
import { runCtl } from "../support/run_ctl.ts";

Deno.test("ctl vehicles imports, edits, adopts, lists and removes", async () => {
  await using history = startEmptyHistory();
  await using fixture = createIdentityFixture(history.environment);
  const runVehicles = (...args: string[]) => runCtl(fixture.environment, ["vehicles", ...args]);
  const file = join(fixture.dir, "fleet.csv");
  await Deno.writeTextFile(
    file,
    `手机号,车架号,车牌号,鉴权码\n${createPhone(1)},${createVin(1)},沪A12345,old\n${createPhone(2)},,,\n`,
  );
  assert.deepEqual(await runVehicles("import", file), {
    code: 0,
    out: "Imported 2 vehicles: 2 added, 0 updated, 0 unchanged.",
    err: "Warning: Row 3: no VIN. Data is keyed by the device id, and keeps that key if a VIN is added.",
  });
  assert.equal(
    (await runVehicles("set", createVin(1), "--clock-correction", "-8h")).out,
    `Updated JT808 ${createPhone(1)} (${createVin(1)}).`,
  );
  assert.match(
    (await runVehicles("adopt", "--until", "1h", "--no-wait")).out,
    /^Adopted 0 of 1 terminal.\nNo code received yet: 139/,
  );
  assert.equal((await runVehicles("remove", `0${createPhone(2)}`)).out, `Removed JT808 ${createPhone(2)}.`);

  // Other programs can write to the table, so its text is escaped too.
  await (await fixture.identity.database.ready()).updateTable("vehicle_identity_binding").set({ fleet: "\x1b[2J" })
    .execute();
  assert.deepEqual((await runVehicles("list")).out.split("\n"), [
    "SOURCE  DEVICE       VIN                PLATE     FLEET      CLOCK  AUTH CODE",
    `JT808   ${createPhone(1)}  ${createVin(1)}  沪A12345  \\u{1b}[2J  -8h    foreign`,
  ]);
  const { out } = await runVehicles("list", "--json");
  assert.deepEqual(JSON.parse(out).map(({ device_id, has_auth_code }) => [device_id, has_auth_code]), [[
    createPhone(1),
    true,
  ]]);
  assert.doesNotMatch(out, /hash|[0-9a-f]{32}/);
});

Deno.test("ctl platforms reads a password from a pipe", async () => {
  await using fixture = createIdentityFixture();
  const { out } = await runCtl(fixture.environment, ["platforms", "add", "oem", "--fleet", "East"], "pass word\r\n");
  assert.equal(out, 'Added the platform oem, which may forward the fleet "East".');
  const { checkPlatform } = await fixture.openRegistry("GB32960");
  await waitUntil(async () =>
    assert.deepEqual(await checkPlatform("oem", "pass word"), { user: "oem", fleet: "East" })
  );
});

Deno.test("ctl vehicles edits a vehicle by VIN, assigns it, and removes it from its fleet", async () => {
  await using history = startEmptyHistory();
  await using fixture = createIdentityFixture(history.environment);
  const runVehicles = (...args: string[]) => runCtl(fixture.environment, ["vehicles", ...args]);
  const vin = createVin(1);
  await fixture.identity.enrol([{ phone: createPhone(1), vin, fleet: "East" }, { source: "yutong", vin }]);
  assert.equal((await runVehicles("set", vin, "--tank-volume-l", "1680")).out, `Updated vehicle ${vin}.`);
  assert.deepEqual(
    (await runVehicles("assign", createPhone(1), "--fleet", "West", "--from", "2026-03-15")).out.split("\n"),
    [
      `Assigned ${vin} to "West" from 2026-03-15T00:00:00+08:00.`,
      '  This replaces "East" from 2026-03-15T00:00:00+08:00.',
    ],
  );
  assert.deepEqual((await runVehicles("records", "--fleet", "West")).out.split("\n"), [
    "VEHICLE            VIN                TANK VOLUME L  FLEET",
    `${vin}  ${vin}  1680           West`,
  ]);
  assert.match((await runVehicles("list", "--fleet", "Wset")).err, /No fleet is named "Wset"/);
  assert.match(
    (await runVehicles("remove", vin)).out,
    /^(Removed .*\n){2}Removed \w+ from the fleet "West", from now on.$/,
  );
  const assignments = JSON.parse((await runVehicles("assignments", vin, "--json")).out);
  assert.deepEqual(assignments.map(({ fleet, to }) => [fleet, Date.parse(to) <= Date.now()]), [["East", true], [
    "West",
    true,
  ]]);
});
