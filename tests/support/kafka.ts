import assert from "node:assert/strict";
import { kafkajs } from "../../services/shared/bus/kafka/library.ts";
import { createBusFixture, EVENT_TOPIC } from "./bus.ts";
import { createKafkaScope } from "./infra.ts";
import { waitUntil } from "./wait_until.ts";

/** A bus in its own scope on the shared broker, with an admin client. */
export async function createKafkaFixture(settings = {}) {
  const { env } = createKafkaScope();
  const fixture = createBusFixture({ ...env, ...settings });
  const admin = new kafkajs.Kafka({ brokers: [env.KAFKA_BROKERS], logLevel: kafkajs.logLevel.NOTHING }).admin();
  await admin.connect();
  return {
    ...fixture,
    admin,
    brokers: env.KAFKA_BROKERS,
    withTopicPrefix: (topic: string) => env.KAFKA_TOPIC_PREFIX + topic,
    waitUntilDrained: (group = "group") =>
      waitUntil(async () => assert.equal(await fixture.bus.getLag(group, [EVENT_TOPIC]), 0)),
    async [Symbol.asyncDispose]() {
      await Promise.all([admin.disconnect(), fixture[Symbol.asyncDispose]()]);
    },
  };
}
