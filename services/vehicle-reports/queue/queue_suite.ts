import assert from "node:assert/strict";
import { join } from "node:path";
import type { BackendFactory } from "../../../tests/support/consumer_app.ts";
import { waitUntil } from "../../../tests/support/wait_until.ts";
import {
  createExportRequest,
  createReportsClient,
  createReportsFixture,
  NO_WORKERS,
} from "../../../tests/support/reports.ts";
import { FOUR_YEARS_AHEAD_MS, setWallClock } from "../../../tests/support/wall_clock.ts";
import { startService } from "../../shared/host/mod.ts";
import { DAY_MS } from "../../shared/util/mod.ts";
import { service } from "../service.ts";
import { LeaseLostError } from "./failure.ts";
import { claimJob, reclaimExpiredLeases } from "./lease.ts";
import { createTempFile, getTempDirectory, removeOrphanedTempFiles } from "./temp_files.ts";
import { purgeOldExports } from "./maintenance.ts";

const listTransitions = (job) => job.history.map(({ state, reason }) => `${state} ${reason}`);
const selectChunks = async (store) =>
  await (await store.ready()).selectFrom("vehicle_report_chunk").selectAll().execute();

export function registerQueueTests(name: string, backend: BackendFactory): void {
  const registerTest = (title: string, run: () => Promise<void>) => Deno.test(`${name} queue: ${title}`, run);

  registerTest("a job passes through its states, and any process serves its file", async () => {
    await using fixture = await createReportsFixture(backend);
    fixture.sources.locations = Array.from({ length: 30_000 }, () => fixture.sources.locations[0]);
    const apiNode = await fixture.start(NO_WORKERS);
    const { status, headers, body: { id, state } } = await apiNode.post("exports", createExportRequest());
    assert.deepEqual([status, state, headers.get("location")], [202, "queued", `/api/v1/jobs/${id}`]);
    await assert.rejects(apiNode.downloadFile(id), { status: 409 });
    const worker = await fixture.start();
    const job = await apiNode.waitForJobEnd(id);
    await worker.stop();
    assert.deepEqual(listTransitions(job), [
      "queued accepted",
      "running claimed",
      "validated checks_passed",
      "published done",
    ]);
    assert.deepEqual(job.progress, { rows: 30_000, percent: 100 });
    const lines = new TextDecoder().decode(await apiNode.downloadFile(id)).split("\r\n").slice(1, -1);
    const line = `LTEST000000000001,沪A10001,2026-03-01T08:00:00+08:00,-31.5${",".repeat(23)}`;
    // The diff of a failed comparison of all lines would need gigabytes.
    assert.deepEqual([lines.length, [...new Set(lines)]], [30_000, [line]]);
    assert.equal((await selectChunks(fixture.store)).length, 3);
    assert.deepEqual(fixture.listTempFiles(), []);
  });

  registerTest(
    "concurrent requests with one idempotency key create one job, and a different body is rejected",
    async () => {
      await using fixture = await createReportsFixture(backend, { ...NO_WORKERS, REPORTS_QUEUE_MAX: "1" });
      const nodes = [await fixture.start(), await fixture.start()];
      const responses = await Promise.all(
        [...nodes, ...nodes].map((node) => node.post("exports", createExportRequest(), "k")),
      );
      assert.deepEqual(
        responses.map(({ status, body }) => [status, body.id]),
        Array(4).fill([202, responses[0].body.id]),
      );
      const reordered = Object.fromEntries(Object.entries(createExportRequest()).reverse());
      assert.equal((await nodes[0].post("exports", reordered, "k")).body.id, responses[0].body.id);
      assert.equal((await nodes[0].post("exports", createExportRequest({ from: "2026-03-01" }), "k")).status, 422);
      assert.equal((await nodes[0].post("exports", createExportRequest(), "")).status, 400);
    },
  );

  registerTest("requests over REPORTS_QUEUE_MAX are rejected while the accepted jobs finish", async () => {
    await using fixture = await createReportsFixture(backend, { REPORTS_QUEUE_MAX: "10" });
    const gate = Promise.withResolvers<void>();
    fixture.sources.intercept = () => gate.promise;
    const nodes = [await fixture.start(), await fixture.start()];
    const burst = Array.from({ length: 100 }, (_, n) => nodes[n % 2].post("exports", createExportRequest()));
    const responses = Object.groupBy(await Promise.all(burst).finally(gate.resolve), ({ status }) => status);
    assert.deepEqual(Object.entries(responses).map(([status, group]) => [status, group.length]), [["202", 10], [
      "429",
      90,
    ]]);
    assert.ok(responses[429].every(({ headers }) => headers.get("retry-after") === "5"));
    for (const { body } of responses[202]) assert.equal((await nodes[0].waitForJobEnd(body.id)).state, "published");
    const ids = (await nodes[0].list("jobs", { limit: 3 })).map(({ id }) => id);
    assert.deepEqual(ids.toSorted(), responses[202].map(({ body }) => body.id).sort());
    assert.deepEqual((await nodes[0].list("jobs", { limit: 3, order: "desc" })).map(({ id }) => id), ids.toReversed());
    assert.equal((await nodes[0].runJob("exports", createExportRequest())).state, "published");
  });

  registerTest("a source outage is retried up to REPORTS_ATTEMPTS_MAX, and a requeue resets the attempts", async () => {
    await using fixture = await createReportsFixture(backend, { REPORTS_ATTEMPTS_MAX: "2" });
    fixture.sources.intercept = () => new Response(null, { status: 503 });
    const reports = await fixture.start();
    const job = await reports.runJob("exports", createExportRequest());
    assert.deepEqual(listTransitions(job).slice(2), [
      "retryable source_unavailable",
      "running claimed",
      "failed attempts_exhausted",
    ]);
    fixture.sources.intercept = () => {};
    assert.equal((await reports.post(`jobs/${job.id}/requeue`, {})).status, 200);
    const { state, attempts } = await reports.waitForJobEnd(job.id);
    assert.deepEqual([state, attempts], ["published", 1]);
    assert.equal((await reports.post(`jobs/${job.id}/requeue`, {})).status, 409);
    const metrics = await (await reports.api.send("/metrics")).text();
    assert.match(metrics, /finished_total\{type="export",state="failed",reason="attempts_exhausted".*\} 1\n/);
    assert.match(metrics, /queue_wait_seconds_count\{.*type="export".*\} 3\n/);
    assert.match(metrics, /queue_depth\{type="export".*\} 0\n/);
  });

  registerTest(
    "a 401 from a source and REPORTS_FILE_MAX_BYTES fail a job without a retry or a temporary file",
    async () => {
      await using fixture = await createReportsFixture(backend, { REPORTS_FILE_MAX_BYTES: "450" });
      const reports = await fixture.start();
      assert.deepEqual(listTransitions(await reports.runJob("exports", createExportRequest())).slice(2), [
        "failed too_large",
      ]);
      fixture.sources.intercept = () => new Response(null, { status: 401 });
      assert.deepEqual(listTransitions(await reports.runJob("exports", createExportRequest())).slice(2), [
        "failed source_refused",
      ]);
      assert.deepEqual(fixture.listTempFiles(), []);
    },
  );

  registerTest("a paused worker keeps its temporary file until it loses the lease, and then cannot write", async () => {
    await using fixture = await createReportsFixture(backend, { REPORTS_RETRY_MS: "1" });
    const { store } = fixture;
    const apiNode = await fixture.start(NO_WORKERS);
    const id = await apiNode.submitJob("exports", createExportRequest());
    await apiNode.stop();
    const paused = await claimJob(store, "export");
    await using _file = await createTempFile(store, paused.job);
    const chunk = { job_id: id, position: 0, data: Uint8Array.of(1) };
    await paused.insert("vehicle_report_chunk", chunk);
    await paused.transition({ state: "validated", reason: "checks_passed", due_ms: 1 });
    await removeOrphanedTempFiles(store);
    const modes = fixture.listTempFiles().map((name) =>
      Deno.statSync(join(getTempDirectory(fixture.dir), name)).mode & 0o777
    );
    assert.deepEqual(modes, [0o600]);

    await reclaimExpiredLeases(store);
    const successor = await waitUntil(async () => await claimJob(store, "export") ?? assert.fail("not due"));
    await successor.transition({ state: "validated", reason: "checks_passed" });
    await assert.rejects(
      paused.transition({ state: "published", reason: "done" }, () => assert.fail("wrote")),
      LeaseLostError,
    );
    await assert.rejects(paused.insert("vehicle_report_chunk", chunk), LeaseLostError);
    await assert.rejects(paused.renew({ rows_done: 0, percent: 0 }), LeaseLostError);
    await removeOrphanedTempFiles(store);
    assert.deepEqual([fixture.listTempFiles(), await selectChunks(store)], [[], []]);
    await successor.transition({ state: "published", reason: "done" });
  });

  registerTest(
    "a shutdown releases a running job without counting the attempt, and abandoning ends a running job",
    async () => {
      await using fixture = await createReportsFixture(backend);
      using cleanup = new DisposableStack();
      const gate = cleanup.adopt(Promise.withResolvers<void>(), ({ resolve }) => resolve());
      fixture.sources.intercept = () => gate.promise;
      const first = await fixture.start();
      const id = await first.submitJob("exports", createExportRequest());
      await waitUntil(() => assert.equal(fixture.listTempFiles().length, 1));
      await first.stop();
      assert.deepEqual(fixture.listTempFiles(), []);
      const second = await fixture.start({ REPORTS_LEASE_MS: "4000" });
      await waitUntil(() => assert.equal(fixture.listTempFiles().length, 1));
      const { body: job } = await second.post(`jobs/${id}/abandon`, { reason: "Asked for by mistake" });
      assert.deepEqual(listTransitions(job).slice(2), [
        "retryable worker_stopped",
        "running claimed",
        "failed abandoned",
      ]);
      assert.equal(job.attempts, 1);
      await waitUntil(() => assert.deepEqual(fixture.listTempFiles(), []));
      assert.equal((await second.post(`jobs/${id}/requeue`, {})).status, 409);
    },
  );

  registerTest("exports are limited by REPORTS_STORED_MAX_BYTES, expire, and are purged later", async () => {
    await using fixture = await createReportsFixture(backend, { REPORTS_STORED_MAX_BYTES: "10" });
    const reports = await fixture.start();
    const { id } = await reports.runJob("exports", createExportRequest());
    assert.match((await reports.post("exports", createExportRequest())).body.detail, /REPORTS_STORED_MAX_BYTES/);
    await (await fixture.store.ready()).updateTable("vehicle_report_job").set({ expires_ms: 1 }).execute();
    await assert.rejects(reports.downloadFile(id), { status: 410 });
    const next = await waitUntil(() => reports.runJob("exports", createExportRequest()));
    assert.deepEqual((await selectChunks(fixture.store)).map(({ job_id }) => job_id), [next.id]);
    await purgeOldExports(fixture.store, Date.now() + 31 * DAY_MS);
    assert.deepEqual((await reports.list("jobs")).map(({ id }) => id), [next.id]);
  });

  registerTest("a clock that is ahead deletes no export, and a job accepted under it still runs", async () => {
    await using fixture = await createReportsFixture(backend);
    const first = await fixture.start();
    const finishedJob = await first.runJob("exports", createExportRequest());
    await first.stop();
    let queuedId;
    {
      using _clock = setWallClock(FOUR_YEARS_AHEAD_MS);
      // `fixture.start` uses a worker, which has its own `Date`.
      await using apiNode = await startService(service, { ...fixture.environment, ...NO_WORKERS });
      queuedId = (await createReportsClient(apiNode.url).post("exports", createExportRequest())).body.id;
    }
    const second = await fixture.start();
    await second.downloadFile(finishedJob.id);
    assert.equal((await second.waitForJobEnd(queuedId)).state, "published");
  });

  registerTest("a file stored under a clock that was ahead is deleted after REPORTS_EXPORT_KEEP_MS", async () => {
    await using fixture = await createReportsFixture(backend);
    {
      using _clock = setWallClock(FOUR_YEARS_AHEAD_MS);
      await using reports = await startService(service, fixture.environment);
      await createReportsClient(reports.url).runJob("exports", createExportRequest());
    }
    assert.equal((await selectChunks(fixture.store)).length, 1);
    await fixture.start({ REPORTS_EXPORT_KEEP_MS: "100" });
    await waitUntil(async () => assert.deepEqual(await selectChunks(fixture.store), []));
  });

  registerTest("API_TOKEN can export, but cannot issue statements, requeue or abandon", async () => {
    await using fixture = await createReportsFixture(backend, { API_TOKEN: "reader" });
    const reader = createReportsClient((await fixture.start()).url, "reader");
    const { id, state } = await reader.runJob("exports", createExportRequest());
    assert.equal(state, "published");
    for (const path of ["statements", `jobs/${id}/requeue`, `jobs/${id}/abandon`]) {
      assert.equal((await reader.post(path, {})).status, 403, path);
    }
    await assert.rejects(createReportsClient(reader.url, "invalid-token").downloadFile(id), { status: 401 });
  });
}
