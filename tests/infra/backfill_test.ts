import { defineBackfillSuite } from "../delivery/backfill_suite.ts";
import { defineHistoryImportSuite } from "../delivery/history_import_suite.ts";
import { createInfraScope, forEachSqlServer } from "../support/infra.ts";

forEachSqlServer(defineBackfillSuite);
defineHistoryImportSuite("Kafka, MariaDB and Redis", createInfraScope);
