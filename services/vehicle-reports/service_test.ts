import { createEmbeddedBackend } from "../../tests/support/consumer_app.ts";
import { registerLedgerTests } from "./ledger/ledger_suite.ts";
import { registerQueueTests } from "./queue/queue_suite.ts";
import { registerStatementTests } from "./statements/statement_suite.ts";

registerQueueTests("SQLite", createEmbeddedBackend);
registerLedgerTests("SQLite", createEmbeddedBackend);
registerStatementTests("SQLite", createEmbeddedBackend);
