// The counters of a simulation run, and the statistics computed from them.

/** Buckets grow by 1%, from 1 µs to over an hour. */
const BUCKETS_PER_E = 100;
const BUCKET_COUNT = 2300;

export class SimulationCounters {
  /** Distinct reports that became due, whether or not their link was up. */
  sent = 0;
  acknowledged = 0;
  refused = 0;
  resent = 0;
  /** Reports that were never sent, because the limit on outstanding reports was reached. */
  dropped = 0;
  reconnects = 0;
  commands = 0;
  bytes = 0;
  latencies = new Float64Array(BUCKET_COUNT);

  addLatency(ms: number): void {
    this.latencies[Math.min(BUCKET_COUNT - 1, Math.ceil(Math.log(Math.max(1, ms * 1000)) * BUCKETS_PER_E))]++;
  }

  copy(): SimulationCounters {
    return Object.assign(new SimulationCounters(), this, { latencies: this.latencies.slice() });
  }
}

export interface SimulationStatistics {
  seconds: number;
  sent: number;
  acknowledged: number;
  refused: number;
  resent: number;
  dropped: number;
  reconnects: number;
  commands: number;
  bytes: number;
  /** Acknowledged reports per second, or sent reports per second if no replies are expected. */
  perSecond: number;
  /** Each value is at most 1% too high. Null if no reply was received. */
  latencyMs: Record<"p50" | "p90" | "p99" | "p999" | "max", number> | null;
}

export interface SimulationSummary extends SimulationStatistics {
  vehicles: number;
  links: number;
  /** Number of links that logged in at least once. */
  linksLoggedIn: number;
  /** Reports that are counted in neither `acknowledged` nor `refused`. */
  unanswered: number;
  /** True if every link logged in and every report was acknowledged. */
  ok: boolean;
  /** The cause of the most recent link failure, or null. */
  lastFailure: string | null;
}

function computePercentiles(counts: Float64Array): SimulationStatistics["latencyMs"] {
  const total = counts.reduce((sum, count) => sum + count);
  const getQuantile = (quantile: number) => {
    let cumulativeCount = 0;
    const bucket = counts.findIndex((count) => (cumulativeCount += count) >= quantile * total);
    return Number((Math.exp(bucket / BUCKETS_PER_E) / 1000).toPrecision(3));
  };
  return total === 0 ? null : {
    p50: getQuantile(0.5),
    p90: getQuantile(0.9),
    p99: getQuantile(0.99),
    p999: getQuantile(0.999),
    max: getQuantile(1),
  };
}

export function computeStatistics(
  before: SimulationCounters,
  after: SimulationCounters,
  elapsedMs: number,
  expectsReplies: boolean,
): SimulationStatistics {
  const getDelta = (name: keyof SimulationCounters & keyof SimulationStatistics) => after[name] - before[name];
  return {
    seconds: Math.round(elapsedMs) / 1000,
    sent: getDelta("sent"),
    acknowledged: getDelta("acknowledged"),
    refused: getDelta("refused"),
    resent: getDelta("resent"),
    dropped: getDelta("dropped"),
    reconnects: getDelta("reconnects"),
    commands: getDelta("commands"),
    bytes: getDelta("bytes"),
    perSecond: elapsedMs > 0
      ? Math.round(getDelta(expectsReplies ? "acknowledged" : "sent") / elapsedMs * 1e4) / 10
      : 0,
    latencyMs: computePercentiles(after.latencies.map((count, bucket) => count - before.latencies[bucket])),
  };
}
