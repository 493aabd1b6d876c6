// The steps of "Moving from another platform" in docs/vehicles.md.
import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { service } from "../../services/jt808-ingest-app/service.ts";
import { waitUntil } from "../support/wait_until.ts";
import { AUTH_SECRET, createGatewayFixture } from "../support/gateway.ts";
import { createPhone, createVin } from "../support/identity.ts";
import { createKafkaScope, createMysqlScope } from "../support/infra.ts";
import { runCtl } from "../support/run_ctl.ts";
import { buildAck, buildJt808Frame, toAsciiHex } from "../support/wire.ts";

const TERMINALS = Array.from({ length: 5000 }, (_, index) => index);
const [SUCCESS, FAILURE] = [0, 1];
const getAuthCode = (index: number) => `old-${index * 7919}`;

Deno.test("5,000 terminals with foreign codes, half imported and half adopted, log in concurrently", async () => {
  await using mysql = await createMysqlScope();
  const environment = { ...mysql.env, ...createKafkaScope().env, JT808_AUTH_SECRET: AUTH_SECRET };
  await using gateway = await createGatewayFixture(service, environment);
  async function logIn(index: number, code = getAuthCode(index), result = SUCCESS) {
    const header = { phone: `0${createPhone(index)}` };
    const device = await gateway.connect();
    try {
      device.send(buildJt808Frame(0x0102, toAsciiHex(code), header));
      // Thousands of polling waits would starve the gateway, which shares this thread.
      await once(device.socket, "data", { signal: AbortSignal.timeout(60_000) });
      await device.expect(buildAck(0, 0x0102, result, header));
    } finally {
      device.socket.destroy();
    }
  }

  const file = join(gateway.dir, "fleet.csv");
  const rows = TERMINALS.map((index) => [createPhone(index), createVin(index), index % 2 ? "" : getAuthCode(index)]);
  await Deno.writeTextFile(file, ["手机号,车架号,鉴权码", ...rows].join("\r\n"));
  const imported = await runCtl(environment, ["vehicles", "import", file, "--no-history-check"]);
  assert.equal(imported.out, "Imported 5000 vehicles: 5000 added, 0 updated, 0 unchanged.");

  const adopting = runCtl(environment, ["vehicles", "adopt", "--until", "3m"]);
  await waitUntil(async () => assert.ok((await gateway.identity.resolve(createPhone(1)))[0].adopt_until_ms));
  // Changes are applied in order, so once the gateway has this binding it also has the adoption window.
  await gateway.identity.enrol([{ phone: createPhone(9000) }]);
  await waitUntil(async () => assert.equal(await gateway.getMetric("vehicle_identity_bindings"), 5001));
  await Promise.all(TERMINALS.map((index) => logIn(index)));
  assert.equal((await adopting).out, "Adopted 2500 of 2500 terminals.");

  await gateway.restart();
  await gateway.identity.remove({ source: "JT808", deviceId: createPhone(9000) });
  await waitUntil(async () => assert.equal(await gateway.getMetric("vehicle_identity_bindings"), 5000));
  await Promise.all(TERMINALS.map((index) => logIn(index)));
  await Promise.all([0, 1].map((index) => logIn(index, getAuthCode(2), FAILURE)));
});
