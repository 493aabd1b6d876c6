import assert from "node:assert/strict";
import { createMetrics } from "./metrics.ts";

function createThreadMetrics(labels, frameCount, sources = []) {
  const metrics = createMetrics(labels.service);
  metrics.registry.setDefaultLabels(labels);
  metrics.counter("vehicle_frames_total", "Frames.").inc(frameCount);
  metrics.gauge("process_resident_memory_bytes", "Memory.").set(100 + frameCount);
  for (const { registry } of sources) {
    metrics.addSnapshotSource(async () => structuredClone(await registry.getMetricsAsJSON()));
  }
  return metrics;
}

Deno.test("a scrape merges nested threads: equal series are summed, and process metrics appear once", async () => {
  const shards = [0, 1].map((thread) =>
    createThreadMetrics({ service: "gateway", thread }, 1 + thread, [createThreadMetrics({ service: "gateway" }, 10)])
  );
  const { registry } = createThreadMetrics({ service: "console" }, 0, shards);
  assert.deepEqual((await registry.metrics()).split("\n").filter(Boolean), [
    "# HELP vehicle_frames_total Frames.",
    "# TYPE vehicle_frames_total counter",
    'vehicle_frames_total{service="console"} 0',
    'vehicle_frames_total{service="gateway",thread="0"} 11',
    'vehicle_frames_total{service="gateway",thread="1"} 12',
    "# HELP process_resident_memory_bytes Memory.",
    "# TYPE process_resident_memory_bytes gauge",
    'process_resident_memory_bytes{service="console"} 100',
  ]);
});
