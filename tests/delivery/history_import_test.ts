import { createEmbeddedBackends } from "../support/pipeline.ts";
import { defineHistoryImportSuite } from "./history_import_suite.ts";

defineHistoryImportSuite("embedded", createEmbeddedBackends);
