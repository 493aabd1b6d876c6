import assert from "node:assert/strict";
import { service } from "../../services/event-file-store/service.ts";
import { startService } from "../../services/shared/host/mod.ts";
import { selectDevModules } from "../../tasks/dev/modules.ts";
import { createEmbeddedBackend } from "../support/consumer_app.ts";
import { createTempDirectory } from "../support/temp_directory.ts";
import { defineFileStoresSuite } from "./file_stores_suite.ts";

defineFileStoresSuite("embedded", createEmbeddedBackend);

Deno.test("event-file-store fails to start unless it is enabled", async () => {
  using directory = createTempDirectory();
  await assert.rejects(startService(service, directory.environment), /Set EVENT_FILE_STORE_ENABLED=true/);
});

Deno.test("dev runs an optional module only for its profile or its flag", () => {
  const listOptionalModules = (profiles, environment = {}) =>
    selectDevModules(profiles, environment).filter(({ optional }) => optional).map(({ name }) => name);
  assert.deepEqual(listOptionalModules([], { EVENT_FILE_STORE_ENABLED: "false" }), []);
  assert.deepEqual(listOptionalModules([], { EVENT_FILE_STORE_ENABLED: "true" }), ["event-file-store"]);
  assert.deepEqual(listOptionalModules(["optional-raw-archive-store", "optional-console"]), ["raw-archive-store"]);
  assert.throws(() => listOptionalModules(["parquet"]), /Unknown profile "parquet". Use .*optional-event-file-store/);
});
