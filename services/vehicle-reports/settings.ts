import { z } from "zod";
import { busSettings } from "../shared/bus/mod.ts";
import { createHttpUrlSchema, defineIntegerSetting, type RuntimeContext } from "../shared/core/mod.ts";
import { peerSettings, tokenSettings } from "../shared/http/mod.ts";
import { databaseSettings } from "../shared/storage/sql/mod.ts";
import { DAY_MS, MINUTE_MS } from "../shared/util/mod.ts";

const templateSettings = {
  REPORTS_TEMPLATE_DIR: z.string().optional().describe(
    "Directory of statement templates, in addition to the built-in template.",
  ),
};

export const reportsSettings = {
  ...busSettings,
  ...databaseSettings,
  ...tokenSettings,
  ...templateSettings,
  HISTORY_URL: peerSettings.HISTORY_URL,
  ANALYTICS_URL: peerSettings.ANALYTICS_URL,
  REPORTS_QUEUE_MAX: defineIntegerSetting(100).describe(
    "Maximum unfinished jobs of each type (export, statement). Further requests get HTTP 429.",
  ),
  REPORTS_EXPORT_WORKERS: defineIntegerSetting(2, 0).describe("Concurrent export jobs in this process."),
  REPORTS_STATEMENT_WORKERS: defineIntegerSetting(1, 0).describe("Concurrent statement jobs in this process."),
  REPORTS_POLL_MS: defineIntegerSetting(500).describe(
    "Interval at which an idle process polls for jobs and deliveries from other processes.",
  ),
  REPORTS_LEASE_MS: defineIntegerSetting(30_000, 300).describe(
    "Lease duration. A job whose worker does not renew it in this time is given to another worker.",
  ),
  REPORTS_ATTEMPTS_MAX: defineIntegerSetting(8).describe("Maximum attempts per job before it fails."),
  REPORTS_RETRY_MS: defineIntegerSetting(2000).describe(
    "Delay after the first transient failure. It doubles on each retry, with jitter.",
  ),
  REPORTS_CHECK_MS: defineIntegerSetting(MINUTE_MS).describe(
    "Minimum interval between checks of whether an issued statement needs a correction.",
  ),
  REPORTS_FILE_MAX_BYTES: defineIntegerSetting(2 ** 30).describe("Maximum size of an export file."),
  REPORTS_STORED_MAX_BYTES: defineIntegerSetting(4 * 2 ** 30).describe(
    "Total compressed size of unexpired exports at which new exports get HTTP 429.",
  ),
  REPORTS_EXPORT_KEEP_MS: defineIntegerSetting(7 * DAY_MS).describe("How long a finished export can be downloaded."),
  REPORTS_WEBHOOK_URL: createHttpUrlSchema().optional().describe(
    "E-invoicing endpoint to which each statement record is posted.",
  ),
  REPORTS_WEBHOOK_TOKEN: tokenSettings.API_TOKEN.describe("Bearer token for the webhook."),
  REPORTS_WEBHOOK_ATTEMPTS_MAX: defineIntegerSetting(30).describe(
    "Maximum webhook delivery attempts before the job fails.",
  ),
};

export type ReportsContext = RuntimeContext<typeof reportsSettings>;
