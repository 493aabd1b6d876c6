// What a publisher's wrong clock does to the timestamps by which Kafka expires records.
import assert from "node:assert/strict";
import { kafkajs } from "../../services/shared/bus/kafka/library.ts";
import { HOUR_MS } from "../../services/shared/util/mod.ts";
import { findProgram } from "../../tasks/infra/server.ts";
import { createBusFixture, createBusRecord, EVENT_TOPIC } from "../support/bus.ts";
import { createKafkaScope } from "../support/infra.ts";
import { FOUR_YEARS_AHEAD_MS, setWallClock, YEAR_2002_MS } from "../support/wall_clock.ts";

async function publishAt(env, timeMs: number): Promise<void> {
  using _clock = setWallClock(timeMs);
  await using fixture = createBusFixture(env);
  assert.deepEqual(await fixture.bus.publish([createBusRecord("k", "v")]), []);
}

async function readTimestampsMs({ KAFKA_BROKERS, KAFKA_TOPIC_PREFIX }): Promise<number[]> {
  const args = ["-b", KAFKA_BROKERS, "-t", KAFKA_TOPIC_PREFIX + EVENT_TOPIC, "-C", "-e", "-q", "-f", "%T\n"];
  const { stdout } = await new Deno.Command(findProgram("kcat", "kcat"), { args }).output();
  return new TextDecoder().decode(stdout).split("\n").filter(Boolean).map(Number);
}

Deno.test("records published under a wrong clock get the broker's time", async () => {
  const { env } = createKafkaScope();
  for (const timeMs of [YEAR_2002_MS, FOUR_YEARS_AHEAD_MS]) await publishAt(env, timeMs);
  assert.deepEqual((await readTimestampsMs(env)).map((timeMs) => Math.abs(timeMs - Date.now()) < HOUR_MS), [
    true,
    true,
  ]);
});

Deno.test("on a CreateTime topic, a record published in 2002 gets no timestamp, so it does not expire early", async () => {
  const { env } = createKafkaScope();
  const admin = new kafkajs.Kafka({ brokers: [env.KAFKA_BROKERS], logLevel: kafkajs.logLevel.NOTHING }).admin();
  await admin.connect();
  await admin.createTopics({ topics: [{ topic: env.KAFKA_TOPIC_PREFIX + EVENT_TOPIC }], waitForLeaders: false })
    .finally(() => admin.disconnect());
  await publishAt(env, YEAR_2002_MS);
  assert.deepEqual(await readTimestampsMs(env), [-1]);
});
