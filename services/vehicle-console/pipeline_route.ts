import { z } from "@hono/zod-openapi";
import { ApiError, defineJsonResponses, type HttpApi } from "../shared/http/mod.ts";
import { getErrorMessage } from "../shared/util/mod.ts";
import { PEER_TIMEOUT_MS, type PeerService } from "./peers.ts";
import { OPENAPI_TAGS, serviceStatusSchema } from "./schemas.ts";
import type { ServiceStatus } from "./web/types.ts";

const LATENCY_BUCKET_METRIC = "vehicle_reply_latency_seconds_bucket";

/** Parses the `vehicle_*` metrics in Prometheus `text`. Ages take the maximum over labels, and all others the sum. */
function summariseMetrics(text: string): Pick<ServiceStatus, "totals" | "reply_latency"> {
  const totals: Record<string, number> = {};
  const buckets = new Map<number, number>();
  for (const [, name, labels = "", valueText] of text.matchAll(/^(vehicle_\w+)(\{.*\})? (\S+)$/gm)) {
    const value = Number(valueText);
    if (name === LATENCY_BUCKET_METRIC) {
      const boundS = Number(/\ble="([^"]+)"/.exec(labels)?.[1].replace("+Inf", "Infinity"));
      buckets.set(boundS, (buckets.get(boundS) ?? 0) + value);
    } else if (Number.isFinite(value) && !name.endsWith("_bucket")) {
      const previousTotal = totals[name] ?? 0;
      totals[name] = name.endsWith("_age_seconds") ? Math.max(previousTotal, value) : previousTotal + value;
    }
  }
  const sortedBuckets = [...buckets].sort(([a], [b]) => a - b);
  return {
    totals,
    reply_latency: sortedBuckets.map(([boundS, count]) => [boundS === Infinity ? null : boundS, count]),
  };
}

async function fetchFailedChecks({ client }: PeerService, signal: AbortSignal): Promise<string[]> {
  try {
    await client.fetchJson("/readyz", { signal });
    return [];
  } catch (error) {
    const checks = error instanceof ApiError && error.problem?.checks;
    if (!checks) throw error;
    return Object.entries(checks).filter(([, result]) => result !== "ok").map((check) => check.join(": "));
  }
}

async function fetchServiceStatus(peer: PeerService): Promise<ServiceStatus> {
  const signal = AbortSignal.timeout(PEER_TIMEOUT_MS);
  const [checks, metrics] = await Promise.allSettled([
    fetchFailedChecks(peer, signal),
    peer.client.send("/metrics", { signal }).then((response) => response.text()),
  ]);
  const faults = checks.status === "fulfilled" ? checks.value : [getErrorMessage(checks.reason)];
  const state = checks.status === "rejected" ? "unreachable" : faults.length > 0 ? "not_ready" : "ready";
  if (metrics.status === "rejected" && state !== "unreachable") {
    faults.push(`metrics: ${getErrorMessage(metrics.reason)}`);
  }
  const metricSummary = summariseMetrics(metrics.status === "fulfilled" ? metrics.value : "");
  return { name: peer.name, address: new URL(peer.url).host, state, faults, ...metricSummary };
}

export function addPipelineRoute(api: HttpApi, peers: PeerService[]): void {
  api.openapi({
    method: "get",
    path: "/api/v1/pipeline",
    tags: OPENAPI_TAGS,
    summary: "Get the readiness and metrics of every service",
    responses: defineJsonResponses(
      "Counters are cumulative, so a rate requires two samples.",
      z.object({ time_ms: z.number(), services: z.array(serviceStatusSchema) }),
    ),
  }, async (c) => c.json({ time_ms: Date.now(), services: await Promise.all(peers.map(fetchServiceStatus)) }, 200));
}
