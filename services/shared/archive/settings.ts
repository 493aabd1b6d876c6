import { z } from "zod";
import { defineBooleanSetting, defineIntegerSetting, historyRetentionSettings, type Settings } from "../core/mod.ts";
import type { TrustWindow } from "./record.ts";

const MIB = 2 ** 20;

/** A record stores each bound of its trust window as a u32. */
export const TRUST_MAX_SECONDS = 2 ** 32 - 1;

const createTrustSchema = () =>
  defineIntegerSetting(0, 0).unwrap().max(TRUST_MAX_SECONDS, "use less than 2^32 seconds (136 years)");

/** The settings that locate the archives. */
export const archiveDirectorySettings = {
  ARCHIVE_DIR: z.string().optional().describe("Directory of the archives, one per source. If unset, DATA_DIR/archive."),
};

export const archiveSettings = {
  ...archiveDirectorySettings,
  ARCHIVE_SEGMENT_BYTES: defineIntegerSetting(64 * MIB, 1024).describe("Size at which an archive segment is closed."),
  ARCHIVE_SEGMENT_SECONDS: defineIntegerSetting(3600).describe("Age at which an archive segment is closed."),
  ARCHIVE_COMMIT_INTERVAL_MS: defineIntegerSetting(2, 0).describe(
    "Minimum interval between fsyncs. A longer interval uses less CPU.",
  ),
  ARCHIVE_PENDING_MAX_BYTES: defineIntegerSetting(16 * MIB).describe(
    "Maximum bytes waiting to be stored. At this limit, reads from links are paused.",
  ),
  ARCHIVE_RETENTION_DAYS: defineIntegerSetting(35, 0).describe("Age at which a published archive segment is removed."),
  ARCHIVE_MAX_BYTES: defineIntegerSetting(20 * 1024 * MIB).describe(
    "Size of one source's archive above which the oldest published segments are removed.",
  ),
  RELAY_PAUSED: defineBooleanSetting(false).describe("Archive and acknowledge, but publish nothing. For benchmarks."),
  TIME_TRUST_PAST_SECONDS: createTrustSchema().default(30 * 86_400)
    .describe("Maximum time by which a trusted device time may precede the receive time."),
  TIME_TRUST_FUTURE_SECONDS: createTrustSchema().default(3600)
    .describe("Maximum time by which a trusted device time may follow the receive time."),
  TIME_TRUST_BACKFILL_SECONDS: createTrustSchema().optional()
    .describe("Extends TIME_TRUST_PAST_SECONDS for reports marked as backfill. If unset, HISTORY_RETENTION_DAYS."),
  ...historyRetentionSettings,
};

export function getConfiguredTrustWindow(settings: Settings<typeof archiveSettings>): TrustWindow {
  const retentionSeconds = Math.min(TRUST_MAX_SECONDS, settings.HISTORY_RETENTION_DAYS * 86_400);
  return {
    trustPastSeconds: settings.TIME_TRUST_PAST_SECONDS,
    trustFutureSeconds: settings.TIME_TRUST_FUTURE_SECONDS,
    trustBackfillSeconds: settings.TIME_TRUST_BACKFILL_SECONDS ?? retentionSeconds,
  };
}
