import { AggregatorRegistry, Counter, Gauge, Histogram, Registry } from "prom-client";

/** A registry's values as plain data, which can be sent between threads. */
export type MetricsSnapshot = Awaited<ReturnType<Registry["getMetricsAsJSON"]>>;

/** A registry whose scrapes include the snapshots of other threads. */
class MergingRegistry extends Registry {
  readonly snapshotSources: (() => Promise<MetricsSnapshot>)[] = [];
  #defaultLabels: Record<string, string | number> = {};

  override setDefaultLabels(labels: Record<string, string | number>): void {
    super.setDefaultLabels(this.#defaultLabels = labels);
  }

  async #mergeSnapshots(): Promise<Registry> {
    const snapshots = await Promise.all([
      super.getMetricsAsJSON(),
      ...this.snapshotSources.map((getSnapshot) => getSnapshot()),
    ]);
    const metrics = snapshots.flat();
    // Threads share one process, so only the first report of each process metric is kept.
    const merged = metrics.filter((metric) =>
      !metric.name.startsWith("process_") || metric === metrics.find(({ name }) => name === metric.name)
    );
    // A series keeps its own labels and inherits the others, such as the `thread` that distinguishes two shards' relays.
    for (const value of merged.flatMap(({ values }) => values)) {
      value.labels = { ...value.labels };
      for (const [name, defaultValue] of Object.entries(this.#defaultLabels)) value.labels[name] ??= defaultValue;
    }
    return AggregatorRegistry.aggregate([merged]);
  }

  override async metrics(): Promise<string> {
    return this.snapshotSources.length === 0 ? await super.metrics() : await (await this.#mergeSnapshots()).metrics();
  }

  override async getMetricsAsJSON(): Promise<MetricsSnapshot> {
    return this.snapshotSources.length === 0
      ? await super.getMetricsAsJSON()
      : await (await this.#mergeSnapshots()).getMetricsAsJSON();
  }
}

/**
 * One service's Prometheus metrics. Write each name in full, with the `vehicle_` prefix, so that it is searchable.
 * Label values must come from fixed sets: vehicle ids belong in logs. The same name always returns the same metric.
 */
export interface Metrics {
  registry: Registry;
  /** Adds a worker's metrics to every scrape. Series with the same name and labels are summed. */
  addSnapshotSource(getSnapshot: () => Promise<MetricsSnapshot>): void;
  counter<Label extends string = never>(name: string, help: string, labels?: readonly Label[]): Counter<Label>;
  /** A counter for events that a remote peer can trigger at any rate. It avoids prom-client's label hashing per event. */
  bufferedCounter(name: string, help: string, label: string): (labelValue: string) => void;
  /** `collect` runs at each scrape. */
  gauge<Label extends string = never>(
    name: string,
    help: string,
    labels?: readonly Label[],
    collect?: (gauge: Gauge<Label>) => void | Promise<void>,
  ): Gauge<Label>;
  histogram<Label extends string = never>(
    name: string,
    help: string,
    buckets: number[],
    labels?: readonly Label[],
  ): Histogram<Label>;
}

export function createMetrics(service: string): Metrics {
  const registry = new MergingRegistry();
  registry.setDefaultLabels({ service });
  const registers = [registry];
  const bufferedCounts = new Map<string, Map<string, number>>();
  const getOrCreateMetric = <Metric>(name: string, create: () => Metric) =>
    (registry.getSingleMetric(name) as Metric | undefined) ?? create();
  return {
    registry,
    addSnapshotSource: (getSnapshot) => void registry.snapshotSources.push(getSnapshot),
    counter: (name, help, labelNames = []) =>
      getOrCreateMetric(name, () => new Counter({ name, help, labelNames, registers })),
    bufferedCounter(name, help, label) {
      const counts = bufferedCounts.getOrInsert(name, new Map());
      function collect(this: Counter): void {
        for (const [value, count] of counts) this.inc({ [label]: value }, count);
        counts.clear();
      }
      getOrCreateMetric(name, () => new Counter({ name, help, labelNames: [label], registers, collect }));
      return (value) => void counts.set(value, (counts.get(value) ?? 0) + 1);
    },
    gauge: (name, help, labelNames = [], collect) =>
      getOrCreateMetric(name, () =>
        new Gauge({
          name,
          help,
          labelNames,
          registers,
          collect() {
            return collect?.(this);
          },
        })),
    histogram: (name, help, buckets, labelNames = []) =>
      getOrCreateMetric(name, () => new Histogram({ name, help, buckets, labelNames, registers })),
  };
}
