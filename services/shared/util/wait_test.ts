import assert from "node:assert/strict";
import { awaitWithTimeout, pollUntil, TimeoutError } from "./wait.ts";

Deno.test("pollUntil() resolves with the first truthy result, and passes the attempt to intervalMs", async () => {
  const results = [undefined, false, "ready", "unused"];
  const attempts = [];
  const intervalMs = (attempt) => (attempts.push(attempt), 1);
  assert.equal(await pollUntil(() => Promise.resolve(results.shift()), { intervalMs }), "ready");
  assert.deepEqual(attempts, [0, 1]);
});

Deno.test("pollUntil() rejects on a timeout, an abort and an error of the probe", async () => {
  const timedOut = pollUntil(() => false, { timeoutMs: 0, describeTimeout: () => "not ready" });
  await assert.rejects(timedOut, new TimeoutError("not ready"));
  const controller = new AbortController();
  const aborted = pollUntil(() => false, { intervalMs: 600_000, signal: controller.signal });
  controller.abort(new Error("stopped"));
  await assert.rejects(aborted, /stopped/);
  await assert.rejects(pollUntil(() => assert.fail("probe failed")), /probe failed/);
});

Deno.test("awaitWithTimeout() returns the result, or names the operation that timed out", async () => {
  assert.equal(await awaitWithTimeout(600_000, Promise.resolve(7)), 7);
  const timedOut = awaitWithTimeout(1, new Promise(() => {}), "Metrics request");
  await assert.rejects(timedOut, new TimeoutError("Metrics request timed out after 1 ms"));
});
