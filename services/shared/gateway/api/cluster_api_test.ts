import assert from "node:assert/strict";
import { createClusterGatewayApi } from "./cluster_api.ts";

/** Starts one stub node per source. The vehicle has a session on the nodes of `onlineSources`. */
function startCluster(onlineSources) {
  const stack = new AsyncDisposableStack();
  const downlinks = { JT808: ["tracking", "setParameters"], GB32960: ["control", "setParameters"] };
  const requests = [];
  const failingSources = new Set();
  const urls = Object.entries(downlinks).map(([source, names]) => {
    async function handleRequest(request) {
      const resource = new URL(request.url).pathname.split("/").at(-1);
      const requestedSource = new URL(request.url).searchParams.get("source") ?? source;
      requests.push(`${source} ${resource}`);
      if (failingSources.has(source)) return Response.json({}, { status: 503 });
      if (resource === "downlinks") {
        return Response.json({ items: names.map((name) => ({ source, name, message_id: name })) });
      }
      if (resource === "sessions") {
        const isOnline = requestedSource === source && onlineSources.includes(source);
        return Response.json({ items: isOnline ? [{ source, connected_time: "2026-01-01T00:00:00Z" }] : [] });
      }
      return Response.json({ source }, { status: names.includes((await request.json()).message) ? 200 : 400 });
    }
    const { addr } = stack.use(Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, handleRequest));
    return `http://127.0.0.1:${addr.port}`;
  });
  const api = createClusterGatewayApi(urls, {});
  return {
    downlinks,
    requests,
    failingSources,
    /** Resolves with the source of the node that accepted the command, or with the HTTP status of the error. */
    sendCommand: (message, source = undefined) =>
      api.sendCommand({ vehicle: "V", message, source, timeout_ms: 5000 })
        .then((result) => result.source, (error) => error.status),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

Deno.test("a command to a vehicle with one terminal fetches no downlink list", async () => {
  await using cluster = startCluster(["JT808"]);
  assert.equal(await cluster.sendCommand("tracking"), "JT808");
  assert.deepEqual(cluster.requests.sort(), ["GB32960 sessions", "JT808 commands", "JT808 sessions"]);
});

Deno.test("with two terminals the downlink selects the node, and each list is fetched once", async () => {
  await using cluster = startCluster(["JT808", "GB32960"]);
  assert.equal(await cluster.sendCommand("tracking"), "JT808");
  assert.equal(await cluster.sendCommand("control"), "GB32960");
  assert.equal(await cluster.sendCommand("setParameters"), 400);
  assert.equal(await cluster.sendCommand("setParameters", "GB32960"), "GB32960");
  assert.equal(cluster.requests.filter((request) => request.endsWith("downlinks")).length, 2);
});

Deno.test("a downlink that a node gained after its list was cached is found", async () => {
  await using cluster = startCluster(["JT808", "GB32960"]);
  assert.equal(await cluster.sendCommand("upgrade"), 400);
  cluster.downlinks.JT808.push("upgrade");
  assert.equal(await cluster.sendCommand("upgrade"), "JT808");
});

Deno.test("an unknown downlink is 400, and a downlink of a terminal with no session is 409", async () => {
  for (const onlineSources of [[], ["JT808"]]) {
    await using cluster = startCluster(onlineSources);
    assert.deepEqual([await cluster.sendCommand("unknown"), await cluster.sendCommand("control")], [400, 409]);
  }
});

Deno.test("a failing node blocks no command to another, and its vehicles are not reported offline", async () => {
  await using cluster = startCluster(["JT808", "GB32960"]);
  assert.equal(await cluster.sendCommand("control"), "GB32960");
  cluster.failingSources.add("GB32960");
  assert.deepEqual([await cluster.sendCommand("tracking"), await cluster.sendCommand("control")], ["JT808", 503]);
});
