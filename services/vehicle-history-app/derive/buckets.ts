import type { TelemetryValue } from "../../../contracts/mod.ts";
import type { HistoryRows } from "../store/tables.ts";

export interface TelemetryBucket {
  startMs: number;
  count: number;
  first: TelemetryValue;
  last: TelemetryValue;
  /** Statistics of the numeric values only. */
  numbers: { count: number; sum: number; min: number; max: number };
}

/** Aggregates the values of `field` by interval, and stops after `count` complete buckets. Omits empty buckets. */
export async function readBuckets(
  slices: AsyncIterable<HistoryRows["telemetry_fields"][]>,
  field: string,
  getBucketStartMs: (timeMs: number) => number,
  order: "asc" | "desc",
  count: number,
): Promise<TelemetryBucket[]> {
  const buckets: TelemetryBucket[] = [];
  for await (const rows of slices) {
    for (const { timeMs, fields: { [field]: value } } of rows) {
      const startMs = getBucketStartMs(timeMs);
      if (buckets.at(-1)?.startMs !== startMs) {
        if (buckets.length === count) return buckets;
        const numbers = { count: 0, sum: 0, min: Infinity, max: -Infinity };
        buckets.push({ startMs, count: 0, first: value, last: value, numbers });
      }
      const bucket = buckets[buckets.length - 1];
      bucket.count++;
      bucket[order === "asc" ? "last" : "first"] = value;
      if (typeof value !== "number") continue;
      const { numbers } = bucket;
      numbers.count++;
      numbers.sum += value;
      numbers.min = Math.min(numbers.min, value);
      numbers.max = Math.max(numbers.max, value);
    }
  }
  return buckets;
}
