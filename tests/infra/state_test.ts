import assert from "node:assert/strict";
import { Redis } from "ioredis";
import { createContext } from "../../services/shared/core/mod.ts";
import { rebuildState } from "../../services/vehicle-state-service/rebuild.ts";
import { service } from "../../services/vehicle-state-service/service.ts";
import { defineStateSuite, UNLIMITED_RETENTION } from "../../services/vehicle-state-service/state_suite.ts";
import { openStateStore } from "../../services/vehicle-state-service/store/mod.ts";
import { defineStreamSuite } from "../../services/vehicle-state-service/stream/stream_suite.ts";
import { createTelemetry, VIN } from "../../services/vehicle-state-service/test_envelopes.ts";
import { createStateUpdater } from "../../services/vehicle-state-service/updater.ts";
import { startRedis } from "../../tasks/infra/mod.ts";
import { startConsumerApp } from "../support/consumer_app.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createKafkaScope, createRedisScope } from "../support/infra.ts";

const LATEST_PATH = `/api/v1/vehicles/${VIN}/latest`;

defineStateSuite("Redis", () => Promise.resolve(createRedisScope()));
defineStreamSuite("Kafka", () => Promise.resolve(createKafkaScope()));

Deno.test("Redis state: an outage is a 503, and a rebuild from Kafka restores what Redis lost", async () => {
  await using server = await startRedis();
  await using app = await startConsumerApp(service, () => Promise.resolve(createKafkaScope()), {
    ...UNLIMITED_RETENTION,
    REDIS_URL: server.url,
  });
  await app.publishAndWait([
    createTelemetry(1, { fuel_l: 7 }),
    createTelemetry(1, { fuel_l: 8 }, { vehicle: "parked" }),
  ]);

  await server.kill();
  await waitUntil(async () => assert.match((await app.get("/readyz")).checks.store, /ECONNREFUSED/));
  assert.equal((await app.send(LATEST_PATH)).status, 503);
  const pendingPublish = app.publishAndWait([createTelemetry(2, { gear: "park" })]);
  await server.restart();
  await pendingPublish;
  assert.equal((await app.get(LATEST_PATH)).fields.gear, "park");

  const redis = new Redis(server.url);
  await redis.flushall().finally(() => redis.disconnect());
  await app.publishAndWait([createTelemetry(3, { acc_on: true })]);
  assert.deepEqual((await app.get(LATEST_PATH)).fields, { acc_on: true });
  const context = createContext("test", service.settings, app.environment);
  const store = await openStateStore(context);
  await rebuildState(app.bus, createStateUpdater(context, store)).finally(() => store.close());
  assert.deepEqual((await app.get("/api/v1/latest")).items.map(({ fields }) => fields), [
    { acc_on: true, gear: "park", fuel_l: 7 },
    { fuel_l: 8 },
  ]);
});

Deno.test("Redis state: keys with a newer format version are neither read nor written", async () => {
  await using slice = createRedisScope();
  const redis = new Redis(slice.env.REDIS_URL, { keyPrefix: slice.env.REDIS_KEY_PREFIX });
  const store = await openStateStore(createContext("test", service.settings, slice.env));
  try {
    await redis.set("format", 2);
    await assert.rejects(store.read([VIN]), /format version 2/);
    await assert.rejects(
      store.write([{ vehicle: VIN, expected: "", state: "1", summary: "1" }], "r"),
      /format version 2/,
    );
    assert.equal(await redis.exists("state"), 0);
  } finally {
    store.close();
    redis.disconnect();
  }
});
