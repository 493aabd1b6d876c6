import { z } from "zod";
import { defineBooleanSetting, defineIntegerSetting } from "../shared/core/mod.ts";

export const eventFileSettings = {
  EVENT_FILE_STORE_ENABLED: defineBooleanSetting(false).describe(
    "Must be true for event-file-store to start. Also adds it to dev.",
  ),
  EVENT_FILES_DIR: z.string().optional().describe("Directory of the Parquet files. Default: DATA_DIR/event-files."),
  EVENT_FILES_RETENTION_DAYS: defineIntegerSetting(400).describe("Days to retain a day's files after that day ends."),
  EVENT_FILES_MAX_BYTES: defineIntegerSetting(100 * 2 ** 30).describe(
    "Total Parquet size above which the oldest days are removed.",
  ),
  EVENT_FILES_INTERVAL_MS: defineIntegerSetting(2000, 0).describe(
    "Interval between small writes. A longer interval leaves fewer files to compact.",
  ),
  EVENT_FILES_MEMORY_MB: defineIntegerSetting(1024, 256).describe(
    "Memory that DuckDB may use before it spills to disk.",
  ),
};
