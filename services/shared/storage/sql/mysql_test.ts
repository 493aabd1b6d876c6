import assert from "node:assert/strict";
import { createMysqlOptions } from "./mysql.ts";

Deno.test("public key retrieval is allowed only for a loopback server", () => {
  const hosts = ["127.0.0.1:3306", "localhost", "[::1]:3306", "mysql", "10.0.0.5:3306", "localhost.example.com"];
  const trusted = hosts.filter((host) =>
    createMysqlOptions(`mysql://u:p@${host}/db`, undefined).allowPublicKeyRetrieval
  );
  assert.deepEqual(trusted, hosts.slice(0, 3));
});

Deno.test("an unreadable CA file is rejected with the setting name and path", () => {
  assert.throws(
    () => createMysqlOptions("mysql://u:p@mysql/db", "absent.pem"),
    /Cannot use MYSQL_TLS_CA_FILE "absent.pem"/,
  );
});
