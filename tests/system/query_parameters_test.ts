import assert from "node:assert/strict";
import { startDev } from "../support/dev.ts";

Deno.test("every API route returns a 400 that names an unknown query parameter", async () => {
  await using dev = await startDev({
    args: ["--no-demo", "--with", "all"],
    settings: { TDENGINE_TELEMETRY_FIELDS_ENABLED: "true" },
  });
  const { paths } = await dev.get("/openapi.json");
  const routes = Object.entries(paths).filter(([path]) => path.startsWith("/api/"))
    .flatMap(([path, operations]) => Object.keys(operations).map((method) => [method.toUpperCase(), path]));
  assert.ok(routes.length > 40, `only ${routes.length} routes are documented`);

  const unguardedRoutes = [];
  for (const [method, path] of routes) {
    const response = await fetch(`${dev.url}${path.replace(/\{\w+\}/g, "x")}?colour=red`, {
      method,
      headers: { authorization: `Bearer ${dev.adminToken}` },
      signal: AbortSignal.timeout(30_000),
    });
    const problem = response.status === 400 ? await response.json() : await response.body?.cancel();
    if (problem?.parameter !== "colour") unguardedRoutes.push(`${method} ${path}: ${response.status}`);
  }
  assert.deepEqual(unguardedRoutes, []);
});
