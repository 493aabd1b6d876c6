import { createConnection } from "mysql2/promise";
import { startMariaDb } from "../../tasks/infra/mod.ts";
import { defineTerminalPinTests } from "../gateway/terminal_pin_suite.ts";
import { forEachSqlServer } from "../support/infra.ts";

forEachSqlServer((serverName, createScope) =>
  defineTerminalPinTests(serverName, async (stack) => ({ writerSettings: stack.use(await createScope()).env }))
);

defineTerminalPinTests("gateways with only SELECT", async (stack) => {
  const server = stack.use(await startMariaDb());
  const admin = await createConnection(server.url);
  await admin.query("create user reader@'127.0.0.1' identified by 'reads'");
  await admin.query("grant select on vehicle.* to reader@'127.0.0.1'");
  await admin.end();
  const readerUrl = Object.assign(new URL(server.url), { username: "reader", password: "reads" }).href;
  return { writerSettings: { MYSQL_URL: server.url }, gatewaySettings: { MYSQL_URL: readerUrl } };
}, 1);
