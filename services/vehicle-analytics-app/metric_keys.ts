import type { Source } from "../../contracts/mod.ts";

/** The stored `metric_key` and `calculation_method` of each source's daily mileage, in order of preference. */
export const MILEAGE_METRICS: Record<Source, { key: string; method: string }> = {
  JT808: { key: "daily_mileage_km", method: "JT808_TOTAL_MILEAGE_DIFF" },
  GB32960: { key: "gb32960_daily_mileage_km", method: "GB32960_TOTAL_MILEAGE_DIFF" },
  YUTONG_MQTT: { key: "yutong_mqtt_daily_mileage_km", method: "YUTONG_MQTT_TOTAL_MILEAGE_DIFF" },
};

export const SETTLEMENT_METRIC = { key: "settled_daily_mileage_km", method: "OPERATOR_SETTLEMENT" };

export const PREFERRED_SOURCES = Object.keys(MILEAGE_METRICS) as Source[];

/** Returns `source` alone, or all sources in order of preference. */
export const listSources = (source?: Source): Source[] => source ? [source] : PREFERRED_SOURCES;

export const listMetricKeys = (source?: Source): string[] =>
  listSources(source).map((name) => MILEAGE_METRICS[name].key);

export const ALL_METRIC_KEYS = [...listMetricKeys(), SETTLEMENT_METRIC.key];

export const getMetricSource = (metricKey: string): Source =>
  PREFERRED_SOURCES.find((source) => MILEAGE_METRICS[source].key === metricKey)!;
