import { defineHistoryCrashSuite } from "./history_crash_suite.ts";
import { createEmbeddedBackend } from "../support/consumer_app.ts";

defineHistoryCrashSuite("embedded", createEmbeddedBackend);
