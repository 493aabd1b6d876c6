import assert from "node:assert/strict";
import { createConnection } from "mysql2/promise";
import { defineIdentitySuite } from "../gateway/identity_suite.ts";
import { defineVehicleSuite } from "../gateway/vehicle_suite.ts";
import { startMariaDb } from "../../tasks/infra/mod.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createIdentityFixture, createPhone } from "../support/identity.ts";
import { forEachSqlServer } from "../support/infra.ts";

forEachSqlServer(defineIdentitySuite);
forEachSqlServer(defineVehicleSuite);

Deno.test("a read-only gateway admits known devices and restarts while MariaDB is suspended or killed", async () => {
  await using server = await startMariaDb();
  await using fixture = createIdentityFixture({ MYSQL_URL: server.url, IDENTITY_TIMEOUT_MS: "1000" });
  await fixture.identity.enrol([{ phone: createPhone(1) }]);
  const admin = await createConnection(server.url);
  await admin.query("create user reader@'127.0.0.1' identified by 'reads'");
  await admin.query("grant select on vehicle.* to reader@'127.0.0.1'");
  await admin.end();
  const MYSQL_URL = Object.assign(new URL(server.url), { username: "reader", password: "reads" }).href;

  let gateway = await fixture.openRegistry("JT808", { MYSQL_URL });
  const getLookupResults = () =>
    [1, 2].map((index) => gateway.find(createPhone(index))).map((result) =>
      typeof result === "string" ? result : "known"
    );
  await waitUntil(() => assert.deepEqual(getLookupResults(), ["known", "unknown"]));
  for (const fault of [server.freeze, server.kill]) {
    await fault();
    await waitUntil(() => assert.deepEqual(getLookupResults(), ["known", "unavailable"]));
    await gateway.stop();
    gateway = await fixture.openRegistry("JT808", { MYSQL_URL });
    assert.deepEqual(getLookupResults(), ["known", "unavailable"]);
    await (fault === server.freeze ? server.resume() : server.restart());
    await waitUntil(() => assert.deepEqual(getLookupResults(), ["known", "unknown"]));
  }
  await fixture.identity.enrol([{ phone: createPhone(2) }]);
  await waitUntil(() => assert.deepEqual(getLookupResults(), ["known", "known"]));
});
