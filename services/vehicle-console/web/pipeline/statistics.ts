/** Rates and percentiles computed from two samples of the services' counters. */
import type { ServiceStatus } from "../types.ts";

export interface PipelineSample {
  time_ms: number;
  services: ServiceStatus[];
}

/** A value is undefined if no service reports it, or if there is no previous sample. */
export interface PipelineStatistics {
  framesPerS?: number;
  rejectedPerS?: number;
  consumedPerS?: number;
  /** The upper bound of the histogram bucket, or Infinity for the overflow bucket. */
  latencyP50Ms?: number;
  latencyP99Ms?: number;
  sessions?: number;
  backlogBytes?: number;
  backlogAgeS?: number;
  lag?: number;
}

const filterDefined = (values: (number | undefined)[]) => values.filter((value) => value !== undefined);
const sumValues = (values: number[]) => values.length > 0 ? values.reduce((a, b) => a + b) : undefined;

/** A counter that decreased was reset by a restart. */
const computeCounterIncrease = (current: number, previous: number) =>
  current >= previous ? current - previous : current;

function computePercentileMs(buckets: Map<number, number>, quantile: number): number | undefined {
  const total = buckets.get(Infinity);
  if (!total) return undefined;
  return 1000 * Math.min(...[...buckets].filter(([, count]) => count >= total * quantile).map(([boundS]) => boundS));
}

export function computeStatistics(
  current: PipelineSample,
  previous: PipelineSample | undefined,
  services = current.services,
): PipelineStatistics {
  const elapsedS = (current.time_ms - (previous?.time_ms ?? Infinity)) / 1000;
  const pairs = services.flatMap((service) => {
    const previousService = previous?.services.find(({ name, address }) =>
      name === service.name && address === service.address
    );
    // Skip a failed previous sample, against which the whole counter value would count as an increase.
    return previousService && Object.keys(previousService.totals).length > 0 && elapsedS > 0
      ? [{ service, previousService }]
      : [];
  });
  const getGaugeValues = (name: string) => filterDefined(services.map(({ totals }) => totals[name]));
  const computeRate = (name: string) =>
    sumValues(
      pairs.flatMap(({ service: { totals }, previousService }) =>
        name in totals ? computeCounterIncrease(totals[name], previousService.totals[name] ?? 0) / elapsedS : []
      ),
    );

  const buckets = new Map<number, number>();
  for (const { service: { reply_latency: counts }, previousService } of pairs) {
    const restarted = (counts.at(-1)?.[1] ?? 0) < (previousService.reply_latency.at(-1)?.[1] ?? 0);
    for (const [index, [boundS, count]] of counts.entries()) {
      const added = count - (restarted ? 0 : previousService.reply_latency[index]?.[1] ?? 0);
      buckets.set(boundS ?? Infinity, (buckets.get(boundS ?? Infinity) ?? 0) + added);
    }
  }
  const framesPerS = computeRate("vehicle_frames_received_total");
  const agesS = getGaugeValues("vehicle_relay_backlog_age_seconds");
  // A consumer drops its lag series while the bus is unavailable, and a partial sum would understate the lag.
  const hasUnknownLag = services.some(({ totals }) =>
    "vehicle_consumer_failures_total" in totals && !("vehicle_consumer_lag_records" in totals)
  );
  return {
    framesPerS,
    // A labelled counter has no series until its first increment.
    rejectedPerS: computeRate("vehicle_frames_rejected_total") ?? (framesPerS === undefined ? undefined : 0),
    consumedPerS: computeRate("vehicle_consumer_records_total"),
    latencyP50Ms: computePercentileMs(buckets, 0.5),
    latencyP99Ms: computePercentileMs(buckets, 0.99),
    sessions: sumValues(getGaugeValues("vehicle_sessions")),
    backlogBytes: sumValues(getGaugeValues("vehicle_relay_backlog_bytes")),
    backlogAgeS: agesS.length > 0 ? Math.max(...agesS) : undefined,
    lag: hasUnknownLag ? undefined : sumValues(getGaugeValues("vehicle_consumer_lag_records")),
  };
}
