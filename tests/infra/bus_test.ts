import { defineBusSuite } from "../../services/shared/bus/bus_suite.ts";
import { defineConsumerProgressSuite } from "../delivery/consumer_progress_suite.ts";
import { defineDlqSuite } from "../delivery/dlq_suite.ts";
import { defineLargeMessageSuite } from "../delivery/large_message_suite.ts";
import { createBusFixture } from "../support/bus.ts";
import { createKafkaScope } from "../support/infra.ts";

defineBusSuite("Kafka", () => createBusFixture(createKafkaScope().env));
defineConsumerProgressSuite("Kafka", () => createBusFixture(createKafkaScope().env));
defineDlqSuite("Kafka", () => createBusFixture(createKafkaScope().env));
defineLargeMessageSuite("Kafka", () => createKafkaScope().env);
