import { defineFileStoresSuite } from "../stores/file_stores_suite.ts";
import { createKafkaScope } from "../support/infra.ts";

defineFileStoresSuite("Kafka", createKafkaScope);
