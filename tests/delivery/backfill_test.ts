import { createEmbeddedBackends } from "../support/pipeline.ts";
import { defineBackfillSuite } from "./backfill_suite.ts";

defineBackfillSuite("embedded", createEmbeddedBackends);
