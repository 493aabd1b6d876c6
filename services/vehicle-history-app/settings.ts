import {
  defineBooleanSetting,
  defineIntegerSetting,
  historyRetentionSettings,
  type RuntimeContext,
} from "../shared/core/mod.ts";
import { tdengineSettings } from "../shared/storage/tdengine/mod.ts";

export const historySettings = {
  ...tdengineSettings,
  TDENGINE_VGROUPS: defineIntegerSetting(2).describe("Shards of the TDengine database, when it is created."),
  TDENGINE_REPLICAS: defineIntegerSetting(1).describe("Replicas of the TDengine database, when it is created: 1 or 3."),
  TDENGINE_TELEMETRY_FIELDS_ENABLED: defineBooleanSetting(false)
    .describe("Store and serve every telemetry key as a time series, on either history backend."),
  ...historyRetentionSettings,
  HISTORY_MAX_MB: defineIntegerSetting(20_480).describe("Size above which embedded history removes its oldest rows."),
  HISTORY_JOURNAL_MAX_MB: defineIntegerSetting(128)
    .describe("Size of the recent rows that embedded history buffers in memory before packing them by vehicle."),
  HISTORY_RANGE_MAX_DAYS: defineIntegerSetting(400).describe(
    "Maximum time range of a track or aggregated telemetry query.",
  ),
};

export type HistoryContext = RuntimeContext<typeof historySettings>;
