// Terminal pins, with two gateway nodes and the analytics app.
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { basename, join } from "node:path";
import { service as gatewayService } from "../../services/jt808-ingest-app/service.ts";
import { createContext } from "../../services/shared/core/mod.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { identitySettings, listTerminalPins, openIdentityAdmin } from "../../services/shared/identity/admin/mod.ts";
import { issueAuthCode } from "../../services/shared/identity/store/mod.ts";
import { createZonedCalendar, delay } from "../../services/shared/util/mod.ts";
import { service as analyticsService } from "../../services/vehicle-analytics-app/service.ts";
import { service as historyService } from "../../services/vehicle-history-app/service.ts";
import { ManualClock } from "../support/clock.ts";
import { connectDevice } from "../support/device.ts";
import { AUTH_SECRET } from "../support/gateway.ts";
import { runCtl } from "../support/run_ctl.ts";
import { systemClock } from "../../services/shared/net/mod.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import { waitUntil } from "../support/wait_until.ts";
import { buildAck, buildJt808Frame, buildRegisterBody, PHONE, toAsciiHex, VEHICLE } from "../support/wire.ts";

const DEVICE_ID = PHONE.slice(1);
const [SUCCESS, ALREADY_REGISTERED, REJECTED] = [0, 3, 4];
const REFRESH_MS = 20;

/** `openDatabase` returns the database settings of the writers and of the gateways, which may be read-only. */
async function createCluster(openDatabase) {
  const stack = new AsyncDisposableStack();
  const { writerSettings = {}, gatewaySettings = {} } = await openDatabase(stack);
  const { dir, environment } = stack.use(createTempDirectory({
    JT808_AUTH_SECRET: AUTH_SECRET,
    IDENTITY_REFRESH_MS: String(REFRESH_MS),
    FAILED_LOGINS_PER_MINUTE_MAX: "10000",
    ...writerSettings,
  }));
  const identity = stack.use(openIdentityAdmin(createContext("test", identitySettings, environment)));
  await identity.enrol([{ phone: PHONE }]);
  const history = stack.use(await startService(historyService, environment));
  const historyClient = createApiClient(history.url);
  await historyClient.fetchJson("/readyz");
  const sharedFiles = globSync(`${dir}/*.sqlite`);

  /** Each node has its own data directory, with links to the embedded bus and databases. */
  async function startNode(name, settings = {}, clock = undefined) {
    const nodeDirectory = join(dir, name);
    if (!globSync(nodeDirectory).length) {
      Deno.mkdirSync(nodeDirectory);
      for (const file of sharedFiles) Deno.symlinkSync(file, join(nodeDirectory, basename(file)));
    }
    const definition = { ...gatewayService, start: (context) => gatewayService.start(context, clock) };
    const nodeEnvironment = { ...environment, DATA_DIR: nodeDirectory, ...gatewaySettings, ...settings };
    const node = stack.use(await startService(definition, nodeEnvironment));
    const connect = () => connectDevice(Object.values(node.addresses)[0]);
    return {
      url: node.url,
      stop: () => node.stop(),
      /** Returns the result code of the registration reply. */
      async register(terminalId, plate = "A12345") {
        using device = await connect();
        await device.send(buildJt808Frame(0x0100, buildRegisterBody(terminalId, plate)));
        return (await device.readBytes(16))[15];
      },
      async authenticate(rotation = 0) {
        const device = stack.use(await connect());
        await device.send(buildJt808Frame(0x0102, toAsciiHex(issueAuthCode(AUTH_SECRET, DEVICE_ID, rotation))));
        await device.expect(buildAck(0, 0x0102, 0, {}));
        return device;
      },
    };
  }

  const waitForRefresh = () => delay(20 * REFRESH_MS);
  return {
    identity,
    startNode,
    waitForRefresh,
    startAnalytics: async () =>
      stack.use(await startService(analyticsService, { ...environment, HISTORY_URL: history.url })),
    runVehicles: (...args) => runCtl(environment, ["vehicles", ...args]),
    waitForRegistrationInHistory: () =>
      waitUntil(async () => {
        const query = { vehicle: VEHICLE, message_id: "0x0100" };
        assert.equal((await historyClient.fetchJson("/api/v1/raw-frames", { query })).items.length, 1);
      }),
    async waitForPin(state, terminal_id = null, rotation = 0) {
      await waitUntil(async () => {
        const row = await identity.get({ source: "JT808", deviceId: DEVICE_ID });
        const [pin] = await listTerminalPins(identity.database, [row], createZonedCalendar("UTC"));
        assert.deepEqual([pin.state, pin.terminal_id, row.auth_rotation], [state, terminal_id, rotation]);
      });
      await waitForRefresh();
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

/** Defines the first `testCountMax` tests. The first one covers the complete life cycle of a pin. */
export function defineTerminalPinTests(label, openDatabase = () => ({}), testCountMax = Infinity) {
  let testCount = 0;
  const defineTest = (title, run) =>
    ++testCount <= testCountMax && Deno.test(`${label}: ${title}`, async () => {
      await using cluster = await createCluster(openDatabase);
      await run(cluster);
    });

  defineTest("the first id is pinned across restarts, threads and nodes, until it is reset", async (cluster) => {
    const first = await cluster.startNode("a");
    assert.deepEqual([await first.register("REAL001"), await first.register("FAKE001")], [SUCCESS, REJECTED]);
    await first.stop();
    // The analytics app has not run yet, so only the node's own file has the pin.
    const restarted = await cluster.startNode("a", Deno.build.os === "linux" ? { GATEWAY_THREADS: "2" } : {});
    for (let attempt = 0; attempt < 10; attempt++) assert.equal(await restarted.register("FAKE001"), REJECTED);
    await restarted.stop();

    await cluster.startAnalytics();
    await cluster.waitForPin("pinned", "REAL001");
    const other = await cluster.startNode("b");
    assert.deepEqual([await other.register("FAKE001"), await other.register("REAL001")], [REJECTED, SUCCESS]);
    assert.match((await cluster.runVehicles("pins")).out, /^13912345678 +pinned +REAL001 +20/m);

    const previousTerminal = await other.authenticate();
    assert.match((await cluster.runVehicles("unpin", PHONE)).out, /^Unpinned JT808 13912345678 /);
    await previousTerminal.expectClose();
    const node = await cluster.startNode("a");
    assert.deepEqual([await node.register("NEW0001"), await node.register("REAL001")], [SUCCESS, REJECTED]);
    await cluster.waitForPin("pinned", "NEW0001", 1);
  });

  defineTest(
    "if two nodes accepted different ids, the earlier is pinned and their code is revoked",
    async (cluster) => {
      const [nodeA, nodeB] = [await cluster.startNode("a"), await cluster.startNode("b")];
      assert.deepEqual([await nodeA.register("REAL001"), await nodeB.register("FAKE001")], [SUCCESS, SUCCESS]);
      const impostor = await nodeB.authenticate();
      await cluster.startAnalytics();
      await cluster.waitForPin("pinned", "REAL001", 1);
      await impostor.expectClose();
      assert.deepEqual([await nodeB.register("FAKE001"), await nodeB.register("REAL001")], [REJECTED, SUCCESS]);
    },
  );

  defineTest("nobody can register as a terminal that only authenticates, except on its own link", async (cluster) => {
    await cluster.startAnalytics();
    const [nodeA, nodeB] = [await cluster.startNode("a"), await cluster.startNode("b")];
    const terminal = await nodeA.authenticate();
    assert.equal(await nodeA.register("FAKE001"), ALREADY_REGISTERED);
    await cluster.waitForPin("unknown");
    assert.equal(await nodeB.register("FAKE001"), ALREADY_REGISTERED);
    const { items } = await createApiClient(nodeB.url).fetchJson("/api/v1/refusals");
    assert.partialDeepStrictEqual(items, [{ reason: "already_registered", terminal_id: "FAKE001" }]);
    await terminal.send(buildJt808Frame(0x0003), buildJt808Frame(0x0100, buildRegisterBody("REAL001")));
    await cluster.waitForPin("pinned", "REAL001");
  });

  defineTest("a terminal with an unknown id can register after its code is rotated", async (cluster) => {
    await cluster.startAnalytics();
    const node = await cluster.startNode("a");
    const terminal = await node.authenticate();
    await cluster.waitForPin("unknown");
    await cluster.identity.rotateAuthCodes([DEVICE_ID]);
    await terminal.expectClose();
    assert.equal(await node.register("REAL001"), SUCCESS);
  });

  /** Open admission archives a registration and pins nothing, as version 0.1.0 did. */
  async function startAfterUnpinnedRegistration(cluster) {
    const previousNode = await cluster.startNode("a", { ADMISSION: "open" });
    assert.equal(await previousNode.register("REAL001"), SUCCESS);
    await cluster.waitForRegistrationInHistory();
    await previousNode.stop();
    await cluster.startAnalytics();
    // Each reading is later than the last, so a claim that read the clock again would postdate its own registration.
    let elapsedMs = 0;
    return await cluster.startNode("a", {}, { ...systemClock, now: () => Date.now() + (elapsedMs += 5) });
  }

  defineTest("a terminal that registered before the upgrade gets its id from history", async (cluster) => {
    const node = await startAfterUnpinnedRegistration(cluster);
    await node.authenticate();
    assert.equal(await node.register("FAKE001"), ALREADY_REGISTERED);
    await cluster.waitForPin("pinned", "REAL001");
    assert.deepEqual([await node.register("FAKE001"), await node.register("REAL001")], [REJECTED, SUCCESS]);
  });

  defineTest("history takes a pin back from a client that registered as a parked terminal", async (cluster) => {
    const node = await startAfterUnpinnedRegistration(cluster);
    assert.equal(await node.register("FAKE001"), SUCCESS);
    await cluster.waitForPin("pinned", "REAL001", 1);
    assert.deepEqual([await node.register("FAKE001"), await node.register("REAL001")], [REJECTED, SUCCESS]);
  });

  defineTest("a blank id pins the maker, model and plate, and a removal clears the pin", async (cluster) => {
    const node = await cluster.startNode("a");
    const results = [await node.register(""), await node.register("", "B99999"), await node.register("FAKE001")];
    assert.deepEqual([...results, await node.register("0000000")], [SUCCESS, REJECTED, REJECTED, SUCCESS]);
    await cluster.identity.remove({ source: "JT808", deviceId: DEVICE_ID });
    await cluster.identity.enrol([{ phone: PHONE }]);
    await cluster.waitForRefresh();
    assert.equal(await node.register("NEW0001"), SUCCESS);
    // The first claim is still on the bus, and must not restore the cleared pin.
    await cluster.startAnalytics();
    await cluster.waitForPin("pinned", "NEW0001");
  });

  defineTest("a claim that could not be recorded is repeated", async (cluster) => {
    const clock = new ManualClock();
    const node = await cluster.startNode("a", {}, clock);
    const db = await cluster.identity.database.ready();
    const renameTable = (from, to) => db.schema.alterTable(from).renameTo(to).execute();
    assert.equal(await node.register("REAL001"), SUCCESS);
    await renameTable("vehicle_identity_terminal_pin", "unavailable_pins");
    const analytics = await cluster.startAnalytics();
    await waitUntil(async () => {
      assert.match(
        await (await fetch(`${analytics.url}/metrics`)).text(),
        /^vehicle_consumer_records_total.*"stored".* 1$/m,
      );
    });
    await analytics.stop();
    await renameTable("unavailable_pins", "vehicle_identity_terminal_pin");
    await cluster.startAnalytics();
    await cluster.waitForPin("open");
    clock.advance(130_000);
    await cluster.waitForPin("pinned", "REAL001");
  });
}
