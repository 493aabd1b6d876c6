import { z } from "@hono/zod-openapi";
import { type RuntimeContext, VERSION } from "../core/mod.ts";
import { awaitWithTimeout, getErrorMessage } from "../util/mod.ts";
import { defineJsonResponses, type HttpApi } from "./api.ts";

/** Throws, with the cause, when the service is not ready. */
export type ReadinessCheck = () => unknown;

const CHECK_TIMEOUT_MS = 3000;
const readinessSchema = z.object({ ready: z.boolean(), checks: z.record(z.string(), z.string()) });

/** Resolves with "ok" or the error message. */
const runReadinessCheck = (check: ReadinessCheck): Promise<string> =>
  awaitWithTimeout(CHECK_TIMEOUT_MS, Promise.try(check), "Readiness check").then(() => "ok", getErrorMessage);

export function addOperationalRoutes(
  api: HttpApi,
  { name, metrics }: RuntimeContext,
  summary: string,
  checks: Map<string, ReadinessCheck>,
): void {
  metrics.gauge("process_resident_memory_bytes", "Resident memory.", [], (gauge) => gauge.set(Deno.memoryUsage().rss));
  metrics.gauge(
    "process_clock_time_seconds",
    "The wall clock's Unix time.",
    [],
    (gauge) => gauge.set(Date.now() / 1000),
  );
  const tags = ["Operations"];

  api.openapi({
    method: "get",
    path: "/healthz",
    tags,
    summary: "Liveness probe",
    responses: defineJsonResponses("The process is running.", z.object({ service: z.string(), version: z.string() })),
  }, (c) => c.json({ service: name, version: VERSION }, 200));

  const readinessContent = { "application/json": { schema: readinessSchema } };
  api.openapi({
    method: "get",
    path: "/readyz",
    tags,
    summary: "Readiness probe",
    responses: {
      200: { description: "Every check passed.", content: readinessContent },
      503: { description: "A check failed. Its entry in checks has the cause.", content: readinessContent },
    },
  }, async (c) => {
    const results = await Promise.all(
      [...checks].map(async ([key, check]) => [key, await runReadinessCheck(check)] as const),
    );
    const ready = results.every(([, result]) => result === "ok");
    return c.json({ ready, checks: Object.fromEntries(results) }, ready ? 200 : 503);
  });

  api.openapi({
    method: "get",
    path: "/metrics",
    tags,
    summary: "Prometheus metrics",
    responses: {
      200: { description: "The Prometheus text format.", content: { "text/plain": { schema: z.string() } } },
    },
  }, async (c) => c.text(await metrics.registry.metrics(), 200, { "content-type": metrics.registry.contentType }));

  api.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  api.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: { title: name, description: summary, version: VERSION },
    security: [{ token: [] }],
  });
}
