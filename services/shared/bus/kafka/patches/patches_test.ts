import assert from "node:assert/strict";
import { globSync } from "node:fs";
import RequestQueue from "kafkajs/src/network/requestQueue/index.js";
import { createCluster, kafkajs } from "../library.ts";
import { requireMembers } from "./require_members.ts";

Deno.test("requireMembers() names the missing members and the directory to update", () => {
  assert.throws(
    () => requireMembers("Encoder", { buffer: null }, ["buffer", "writeInt8", "writeBytes"]),
    /kafkajs Encoder lacks the private members writeInt8, writeBytes\. .*bus\/kafka\/patches/,
  );
});

Deno.test("an idle request queue sets no timer", () => {
  const queue = new RequestQueue({ requestTimeout: 1000 });
  queue.checkPendingRequests();
  assert.equal(queue.throttleCheckTimeoutId, null);
});

Deno.test("createCluster() returns a cluster without connecting", () => {
  const kafka = new kafkajs.Kafka({ brokers: ["127.0.0.1:0"], logLevel: kafkajs.logLevel.NOTHING });
  assert.equal(createCluster(kafka).isConnected(), false);
});

Deno.test("no module outside patches/ imports a private kafkajs module", () => {
  const importers = globSync("{services,tasks,tests,examples}/**/*.ts")
    .filter((path) => Deno.readTextFileSync(path).includes('"kafkajs/src/'));
  assert.ok(importers.length > 0);
  assert.deepEqual(importers.filter((path) => !path.startsWith("services/shared/bus/kafka/patches/")), []);
});
