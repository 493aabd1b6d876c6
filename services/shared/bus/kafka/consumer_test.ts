import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { EVENT_TOPIC } from "../../../../tests/support/bus.ts";
import { waitUntil } from "../../../../tests/support/wait_until.ts";
import { createTempDirectory } from "../../../../tests/support/temp_directory.ts";
import { createContext } from "../../core/mod.ts";
import { busSettings } from "../settings.ts";
import { createSubscriptions } from "../subscriptions.ts";
import type { KafkaAdmin } from "./admin.ts";
import { runKafkaConsumer } from "./consumer.ts";
import { createKafkaClientFactory } from "./client.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** Starts a consumer whose every attempt fails before it connects. */
function startFailingConsumer(environment: Record<string, string | undefined>) {
  const context = createContext("test", busSettings, environment);
  const failures: WeakRef<Error>[] = [];
  function ensureTopics() {
    const error = new Error("down");
    failures.push(new WeakRef(error));
    return Promise.reject(error);
  }
  const admin = { ensureTopics, clearTopicCache() {} } as unknown as KafkaAdmin;
  const options = { group: "group", topics: [EVENT_TOPIC], handle: () => Promise.resolve() };
  const clientFactory = createKafkaClientFactory(context, ["127.0.0.1:0"]);
  return {
    failures,
    ...createSubscriptions().start((stopSignal) =>
      runKafkaConsumer(context, clientFactory, admin, options, stopSignal)
    ),
  };
}

Deno.test("the errors of failed attempts are garbage-collected during an outage", async () => {
  using tempDirectory = createTempDirectory();
  const { failures, stop } = startFailingConsumer(tempDirectory.environment);
  try {
    await waitUntil(() => assert.ok(failures.length >= 4));
    const firstFailures = failures.slice(0, 4);
    await waitUntil(() => {
      collectGarbage();
      assert.deepEqual(firstFailures.map((failure) => failure.deref()?.message), Array(4).fill(undefined));
    });
  } finally {
    await stop();
  }
});

Deno.test("a consumer that is stopped while its client loads does not join", async () => {
  using tempDirectory = createTempDirectory();
  const { failures, stop } = startFailingConsumer(tempDirectory.environment);
  await stop();
  assert.deepEqual(failures, []);
});
