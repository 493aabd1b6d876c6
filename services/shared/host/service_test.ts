import assert from "node:assert/strict";
import { z } from "zod";
import { createTempDirectory } from "../../../tests/support/temp_directory.ts";
import { defineIntegerSetting } from "../core/mod.ts";
import { defineJsonResponses, pageQuery, requireAdminToken } from "../http/mod.ts";
import { defineService, startService } from "./service.ts";

function defineProbeService(stopped = [], shouldFail = false) {
  return defineService({
    name: "probe",
    summary: "A probe.",
    defaultHttpPort: 0,
    settings: { PROBE_MAX: defineIntegerSetting(5) },
    start({ api, settings, onStop, addReadinessCheck }) {
      onStop(() => stopped.push("first"));
      onStop(() => stopped.push("second"));
      if (shouldFail) throw new Error("no start");
      addReadinessCheck("store", () => Promise.reject(new Error("store is down")));
      api.openapi({
        method: "get",
        path: "/api/v1/things",
        request: { query: z.object(pageQuery) },
        responses: defineJsonResponses("Things.", z.object({ limit: z.number() })),
      }, (c) => c.json({ limit: c.req.valid("query").limit }, 200));
      api.post("/api/v1/things", requireAdminToken(settings), (c) => c.json({}));
    },
  });
}

async function fetchStatus(url, init = {}) {
  const response = await fetch(url, init);
  await response.body?.cancel();
  return response.status;
}

Deno.test("a service names an invalid parameter, reports a failed check and runs cleanups in reverse order", async () => {
  using tempDirectory = createTempDirectory();
  const stopped = [];
  const service = await startService(defineProbeService(stopped), tempDirectory.environment);
  const rejected = await fetch(`${service.url}/api/v1/things?limit=1001`);
  assert.equal(rejected.headers.get("content-type"), "application/problem+json");
  assert.partialDeepStrictEqual(await rejected.json(), { status: 400, parameter: "limit" });
  const ready = await fetch(`${service.url}/readyz`);
  assert.deepEqual([ready.status, await ready.json()], [503, { ready: false, checks: { store: "store is down" } }]);
  assert.ok((await (await fetch(`${service.url}/openapi.json`)).json()).paths["/api/v1/things"]);
  await service.stop();
  assert.deepEqual(stopped, ["second", "first"]);
});

Deno.test("a failed start runs the registered cleanups, and an invalid setting is named", async () => {
  using tempDirectory = createTempDirectory();
  const stopped = [];
  await assert.rejects(startService(defineProbeService(stopped, true), tempDirectory.environment), /no start/);
  assert.deepEqual(stopped, ["second", "first"]);
  await assert.rejects(
    startService(defineProbeService(), { PROBE_MAX: "many" }),
    /PROBE_MAX is not valid: use an integer/,
  );
});

Deno.test("without tokens, cross-origin requests and admin routes are rejected", async () => {
  using tempDirectory = createTempDirectory();
  await using service = await startService(defineProbeService(), tempDirectory.environment);
  const itemsUrl = `${service.url}/api/v1/things`;
  assert.equal(await fetchStatus(itemsUrl, { headers: { origin: service.url } }), 200);
  assert.equal(await fetchStatus(itemsUrl, { headers: { origin: "https://example.com" } }), 403);
  assert.equal(await fetchStatus(itemsUrl, { method: "POST" }), 403);
});

Deno.test("API_TOKEN allows only reads, and ADMIN_TOKEN allows reads and writes", async () => {
  using tempDirectory = createTempDirectory({ API_TOKEN: "reader", ADMIN_TOKEN: "admin" });
  await using service = await startService(defineProbeService(), tempDirectory.environment);
  const send = (method, token) =>
    fetchStatus(`${service.url}/api/v1/things`, { method, headers: { authorization: `Bearer ${token}` } });
  assert.deepEqual([await send("GET", "wrong"), await send("GET", "reader"), await send("GET", "admin")], [
    401,
    200,
    200,
  ]);
  assert.deepEqual([await send("POST", "wrong"), await send("POST", "reader"), await send("POST", "admin")], [
    401,
    403,
    200,
  ]);
  assert.deepEqual([await fetchStatus(`${service.url}/metrics`), await fetchStatus(`${service.url}/healthz`)], [
    401,
    200,
  ]);
});
