import { createHistoryFixture } from "../support/history.ts";
import { defineReadLimitSuite } from "./history_read_limits_suite.ts";

defineReadLimitSuite("embedded", createHistoryFixture);
