import assert from "node:assert/strict";
import type { Environment } from "../../services/shared/core/mod.ts";
import { saveObservedCodes, setAdoptionWindows } from "../../services/shared/identity/admin/adoption_windows.ts";
import { type IdentityAdmin, toDeviceKey } from "../../services/shared/identity/admin/mod.ts";
import { type Binding, hashAuthCode, issueAuthCode, verifyAuthCode } from "../../services/shared/identity/store/mod.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createIdentityFixture, createPhone, createVin, encodeUtf8, TEST_AUTH_SECRET } from "../support/identity.ts";

type Backend = () => Promise<{ env: Environment } & AsyncDisposable> | undefined;

const toTerminalKey = (index: number) => ({ source: "JT808", deviceId: createPhone(index) } as const);
const createTruck = (index: number) => ({ phone: createPhone(index), vin: createVin(index) });
const listDeviceVinPairs = async (identity: IdentityAdmin) =>
  (await identity.list({ limit: 100 })).map((item) => [item.device_id, item.vin]);
const getCounts = ({ added, updated, unchanged }: Record<string, unknown>) => [added, updated, unchanged];

/** Defines the tests that every identity backend must pass. */
export function defineIdentitySuite(name: string, createBackend: Backend): void {
  const defineTest = (title: string, runTest: (fixture: ReturnType<typeof createIdentityFixture>) => Promise<void>) =>
    Deno.test(`identity on ${name}: ${title}`, async () => {
      await using slice = await createBackend();
      await using fixture = createIdentityFixture(slice?.env);
      await runTest(fixture);
    });

  defineTest("a gateway reads back every column", async ({ identity, openRegistry }) => {
    const details = { plate: "沪A12345", fleet: "氢能🚚'; --", terminalId: "T000001", profile: "standard" };
    await identity.enrol([{
      phone: "013900000001",
      vin: createVin(1),
      ...details,
      authCode: "old",
      clockCorrection: "7168d",
    }]);
    const { find } = await openRegistry("JT808");
    await waitUntil(() =>
      assert.deepEqual(find(createPhone(1)), {
        ...toTerminalKey(1),
        vin: createVin(1),
        ...details,
        authCodeHash: hashAuthCode(TEST_AUTH_SECRET, createPhone(1), encodeUtf8("old")),
        authRotation: 0,
        clockCorrectionMs: 619_315_200_000,
        adoptUntilMs: 0,
        terminalPin: "",
        pinEpoch: 0,
      })
    );
    assert.equal(find(createPhone(2)), "unknown");
  });

  defineTest("a repeated import changes nothing, and omitted columns keep their values", async ({ identity }) => {
    const file = encodeUtf8(`phone,vin,plate,auth code\n${createPhone(1)},${createVin(1)},沪A12345,old\n`);
    assert.deepEqual(getCounts({ ...await identity.importFile(file, { dryRun: true }) }), [1, 0, 0]);
    assert.deepEqual(await listDeviceVinPairs(identity), []);
    await identity.importFile(file);
    const before = await identity.get(toTerminalKey(1));
    assert.deepEqual(getCounts({ ...await identity.importFile(file) }), [0, 0, 1]);
    assert.deepEqual(await identity.get(toTerminalKey(1)), before);
    await identity.importFile(encodeUtf8(`phone,fleet,plate\n${createPhone(1)},East,\n`));
    assert.deepEqual({ ...await identity.get(toTerminalKey(1)) }, { ...before, fleet: "East", revision: 3 });
    await identity.enrol([{ phone: createPhone(1), plate: "", vin: "" }]);
    assert.deepEqual({ ...await identity.get(toTerminalKey(1)) }, {
      ...before,
      fleet: "East",
      plate: "",
      vin: null,
      revision: 5,
    });
  });

  defineTest("a VIN has one terminal, and two terminals can swap VINs", async ({ identity }) => {
    await identity.enrol([createTruck(1), createTruck(2)]);
    await assert.rejects(identity.enrol([createTruck(4), { phone: createPhone(3), vin: createVin(1) }]), {
      message: `VIN "${createVin(1)}": this VIN is bound to JT808 device ${
        createPhone(1)
      } already. Remove that device first, or name it as the replaced device.`,
    });
    await identity.enrol([{ phone: createPhone(1), vin: createVin(2) }, { phone: createPhone(2), vin: createVin(1) }]);
    assert.deepEqual(await listDeviceVinPairs(identity), [[createPhone(1), createVin(2)], [
      createPhone(2),
      createVin(1),
    ]]);
  });

  defineTest("exactly one of several concurrent writers binds a VIN", async ({ identity, openAdmin }) => {
    // SQLite connections on one thread would block each other, so on SQLite the writers share a connection.
    const getWriter = () => identity.database.engine === "mysql" ? openAdmin() : identity;
    const results = await Promise.allSettled(
      [1, 2, 3, 4].map((index) => getWriter().enrol([{ ...createTruck(index), vin: createVin(1) }])),
    );
    const outcomes = results.map((item) =>
      item.status === "fulfilled" ? "won" : /is bound/.test(item.reason) || item.reason
    );
    assert.deepEqual(outcomes.sort(), [true, true, true, "won"]);
  });

  defineTest("no removal, import or adoption restores a rotated code", async ({ identity, openRegistry }) => {
    const row = { ...createTruck(1), authCode: "leaked" };
    await identity.enrol([row]);
    await identity.rotateAuthCodes([createPhone(1)]);
    await identity.remove(toTerminalKey(1));
    const { warnings } = await identity.enrol([row]);
    assert.deepEqual(warnings, ["The auth code is ignored, because this terminal's code has been rotated."]);
    await setAdoptionWindows(identity.database, {}, Date.now() + 60_000);
    const { find } = await openRegistry("JT808");
    await waitUntil(() => assert.equal(typeof find(createPhone(1)), "object"));
    const binding = find(createPhone(1)) as Binding;
    const codes = [
      "leaked",
      issueAuthCode(TEST_AUTH_SECRET, createPhone(1), 0),
      issueAuthCode(TEST_AUTH_SECRET, createPhone(1), 1),
    ];
    assert.deepEqual(codes.map((code) => verifyAuthCode(TEST_AUTH_SECRET, createPhone(1), binding, encodeUtf8(code))), [
      false,
      false,
      true,
    ]);
    assert.equal(binding.adoptUntilMs, 0);
  });

  defineTest("lists are searched, filtered and paged", async ({ identity }) => {
    await identity.enrol([
      { ...createTruck(1), plate: "沪A·12345", fleet: "East" },
      { ...createTruck(2), plate: "100%_x", fleet: "east" },
      { vin: createVin(3), fleet: "East" },
      { source: "yutong", deviceId: "yt-4", vin: createVin(4) },
    ]);
    const listIds = async (query: object) => (await identity.list({ limit: 9, ...query })).map((row) => row.device_id);
    assert.deepEqual(await listIds({ search: "沪a12" }), [createPhone(1)]);
    assert.deepEqual(await listIds({ search: "0013900000002" }), [createPhone(2)]);
    assert.deepEqual(await listIds({ search: createVin(4).toLowerCase() }), ["yt-4"]);
    assert.deepEqual(await listIds({ search: "%" }), [createPhone(2)]);
    assert.deepEqual(await listIds({ fleet: "East" }), [createVin(3), createPhone(1)]);
    const first = await identity.list({ limit: 2 });
    assert.deepEqual(await listIds({ after: toDeviceKey(first[1]) }), [createPhone(2), "yt-4"]);
    assert.deepEqual((await identity.listFleets()).map(Object.values), [["East", 2, 2], ["east", 1, 1]]);
    assert.deepEqual((await identity.resolve(`jt808:0${createPhone(1)}`)).map(toDeviceKey), [toTerminalKey(1)]);
  });

  defineTest(
    "a registry applies edits and removals, and reuses unchanged objects",
    async ({ identity, openRegistry }) => {
      await identity.enrol(Array.from({ length: 2100 }, (_, index) => createTruck(index)));
      const { find, onChange } = await openRegistry("JT808");
      await waitUntil(() => assert.equal(find(createPhone(2100)), "unknown"));
      const unchangedBinding = find(createPhone(2099));
      assert.equal((unchangedBinding as Binding).vin, createVin(2099));
      const notifications: unknown[] = [];
      onChange(() => notifications.push([find(createPhone(0)), (find(createPhone(1)) as Binding).fleet]));
      await identity.enrol([{ vin: createVin(9000) }]);
      await identity.remove(toTerminalKey(0));
      await waitUntil(() => assert.equal(notifications.length, 1));
      await identity.enrol([{ phone: createPhone(1), fleet: "West" }]);
      await waitUntil(() => assert.deepEqual(notifications, [["unknown", ""], ["unknown", "West"]]));
      assert.equal(find(createPhone(2099)), unchangedBinding);
    },
  );

  defineTest("any source's VIN is admitted on GB/T 32960", async ({ identity, openRegistry }) => {
    await identity.enrol([
      { ...createTruck(1), fleet: "East", clockCorrection: "+8h", authCode: "old" },
      createTruck(2),
    ]);
    const { find } = await openRegistry("GB32960");
    const getBindingFields = () => {
      const { source, deviceId, fleet, clockCorrectionMs, authCodeHash } = find(createVin(1)) as Binding;
      return [source, deviceId, fleet, clockCorrectionMs, authCodeHash];
    };
    await waitUntil(() => assert.deepEqual(getBindingFields(), ["GB32960", createVin(1), "East", 0, ""]));
    const unchangedBinding = find(createVin(2));
    await identity.enrol([{ vin: createVin(1), clockCorrection: "-1s" }]);
    await waitUntil(() => assert.deepEqual(getBindingFields(), ["GB32960", createVin(1), "East", -1000, ""]));
    await identity.remove([toTerminalKey(1), { source: "GB32960", deviceId: createVin(1) }]);
    await waitUntil(() => assert.equal(find(createVin(1)), "unknown"));
    assert.equal(find(createVin(2)), unchangedBinding);
  });

  defineTest("a platform logs in until its password changes or it is removed", async ({ identity, openRegistry }) => {
    await identity.savePlatform({ user: "oem", password: "first one", fleet: "East" });
    const { checkPlatform, findPlatform } = await openRegistry("GB32960");
    await waitUntil(() => assert.deepEqual(findPlatform("oem"), { user: "oem", fleet: "East" }));
    const account = await checkPlatform("oem", encodeUtf8("first one\0\0\0"));
    assert.equal(account, findPlatform("oem"));
    assert.equal(await checkPlatform("oem", "first"), "rejected");
    assert.equal(await checkPlatform("OEM", "first one"), "rejected");
    await identity.savePlatform({ user: "oem", password: "second" });
    await waitUntil(() => assert.notEqual(findPlatform("oem"), account));
    assert.equal(await checkPlatform("oem", "first one"), "rejected");
    assert.deepEqual(await checkPlatform("oem", "second"), { user: "oem", fleet: "East" });
    assert.deepEqual([await identity.removePlatform("oem"), await identity.removePlatform("oem")], [true, false]);
    await waitUntil(() => assert.equal(findPlatform("oem"), "unknown"));
  });

  defineTest("adoption stores the earliest code and closes the window", async ({ identity, openRegistry }) => {
    await identity.enrol([createTruck(1), { ...createTruck(2), authCode: "known" }]);
    const nowMs = Date.now();
    const untilMs = nowMs + 600_000;
    await setAdoptionWindows(identity.database, {}, untilMs);
    const { find } = await openRegistry("JT808");
    const getAdoptionState = (
      index: number,
    ) => [(find(createPhone(index)) as Binding).adoptUntilMs, (find(createPhone(index)) as Binding).authCodeHash];
    await waitUntil(() => assert.deepEqual([getAdoptionState(1), getAdoptionState(2)[0]], [[untilMs, ""], 0]));
    const offsetsMs = { late: 600_001, second: 20, first: 10, third: 30, early: -600_000 };
    for (const [authCodeHash, offsetMs] of Object.entries(offsetsMs)) {
      await saveObservedCodes(
        identity.database,
        new Map([[createPhone(1), { authCodeHash, ingestTimeMs: nowMs + offsetMs }]]),
      );
    }
    await setAdoptionWindows(identity.database, {}, untilMs + 1);
    await waitUntil(() => assert.deepEqual(getAdoptionState(1), [0, "first"]));
    assert.equal((await identity.get(toTerminalKey(1)))?.adopted_at_ms, nowMs + 10);
  });
}
