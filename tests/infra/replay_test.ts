import { defineReplaySuite } from "../delivery/replay_suite.ts";
import { createInfraScope, forEachSqlServer } from "../support/infra.ts";

forEachSqlServer((serverName, createScope) =>
  defineReplaySuite(`Kafka and ${serverName}`, () => createInfraScope(createScope))
);
