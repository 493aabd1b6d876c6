import { z } from "zod";
import { defineIntegerSetting } from "../shared/core/mod.ts";

export const rawArchiveSettings = {
  RAW_ARCHIVE_DIR: z.string().optional().describe(
    "Directory of the long-term raw files. Default: DATA_DIR/raw-archive.",
  ),
  RAW_ARCHIVE_RETENTION_DAYS: defineIntegerSetting(1095).describe("Days to retain a frame, from its receive time."),
  RAW_ARCHIVE_MAX_BYTES: defineIntegerSetting(200 * 2 ** 30, 2 ** 16).describe(
    "Total size above which the oldest files are removed.",
  ),
  RAW_ARCHIVE_INTERVAL_MS: defineIntegerSetting(1000, 0).describe(
    "Interval between small writes. A longer interval compresses better.",
  ),
};
