import assert from "node:assert/strict";
import { createEmbeddedBackend } from "../../tests/support/consumer_app.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { startService } from "../shared/host/mod.ts";
import { openSqlite } from "../shared/storage/sql/mod.ts";
import { service } from "./service.ts";
import { defineStateSuite } from "./state_suite.ts";
import { defineStreamSuite } from "./stream/stream_suite.ts";

defineStateSuite("SQLite", createEmbeddedBackend);
defineStreamSuite("embedded", createEmbeddedBackend);

Deno.test("the state service reports a missing setting and rejects a newer format version", async () => {
  using directory = createTempDirectory();
  await assert.rejects(startService(service, { ...directory.environment, EMBEDDED: "false" }), /REDIS_URL is not set/);
  const db = openSqlite(directory.dir, "state");
  db.exec("PRAGMA user_version = 99");
  db.close();
  await assert.rejects(startService(service, directory.environment), /format version 99/);
});
