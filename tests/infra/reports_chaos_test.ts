import assert from "node:assert/strict";
import * as fc from "fast-check";
import pLimit from "p-limit";
import { delay, MINUTE_MS, pollUntil } from "../../services/shared/util/mod.ts";
import { readPdfPages } from "../../services/vehicle-reports/pdf/inspect.ts";
import { computeSha256 } from "../../services/vehicle-reports/queue/encoding.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createKafkaScope, createMysqlScope } from "../support/infra.ts";
import { createReportsFixture, createStatementRequest, NO_WORKERS, spawnReportsService } from "../support/reports.ts";

const STATEMENT_COUNT = 500;
const WORKER_COUNT = 4;
const LEASE_MS = 2000;
const SEED = Number(Deno.env.get("CHAOS_SEED") ?? 808);

const generateFaults = (seed) =>
  fc.sample(
    fc.noBias(fc.record({
      kill: fc.boolean(),
      afterMs: fc.integer({ min: 0, max: 300 }),
      // Some pauses are longer than the lease and some are shorter.
      pauseMs: fc.integer({ min: LEASE_MS / 4, max: 2 * LEASE_MS }),
      // Measured in statements, so that the number of faults does not depend on the machine's speed.
      statementGap: fc.integer({ min: 10, max: 50 }),
    })),
    { seed, numRuns: STATEMENT_COUNT },
  );

/** Runs one worker process, and repeatedly kills or pauses it until `done` aborts. */
async function injectWorkerFaults(environment, seed, getIssuedCount: () => number, done: AbortSignal, counts) {
  let child = spawnReportsService(environment);
  try {
    for (const { kill, afterMs, pauseMs, statementGap } of await generateFaults(seed)) {
      const nextFaultCount = getIssuedCount() + statementGap;
      await pollUntil(() => getIssuedCount() >= nextFaultCount || done.aborted, { intervalMs: 20 });
      if (done.aborted) return;
      await delay(afterMs);
      if (kill) {
        child.kill("SIGKILL");
        await child.status;
        child = spawnReportsService(environment);
      } else {
        child.kill("SIGSTOP");
        await delay(pauseMs);
        child.kill("SIGCONT");
      }
      counts[kill ? "kills" : "pauses"]++;
    }
  } finally {
    child.kill("SIGKILL");
    await child.status;
  }
}

Deno.test("500 statements through kill -9 and SIGSTOP are numbered 1 to 500 and published once", async () => {
  const settings = { REPORTS_QUEUE_MAX: `${STATEMENT_COUNT}`, REPORTS_ATTEMPTS_MAX: "50", REPORTS_POLL_MS: "200" };
  await using fixture = await createReportsFixture(
    createMysqlScope,
    { ...settings, ...createKafkaScope().env },
    STATEMENT_COUNT,
  );
  const apiNode = await fixture.start(NO_WORKERS);
  const fleets = Array.from({ length: STATEMENT_COUNT }, (_, n) => `车队${n + 1}`);
  await pLimit(8).map(fleets, (fleet) => apiNode.submitJob("statements", createStatementRequest({ fleet })));

  const db = await fixture.store.ready();
  const selectAllRows = (table) => db.selectFrom(table).selectAll().execute();
  const environment = { ...fixture.environment, REPORTS_LEASE_MS: `${LEASE_MS}`, REPORTS_EXPORT_WORKERS: "0" };
  const done = new AbortController();
  const counts = { kills: 0, pauses: 0 };
  let issuedCount = 0;
  const workers = Array.from(
    { length: WORKER_COUNT },
    (_, n) => injectWorkerFaults(environment, SEED + n, () => issuedCount, done.signal, counts),
  );
  try {
    await waitUntil(async () => {
      issuedCount =
        (await db.selectFrom("vehicle_report_job").select("id").where("state", "=", "published").execute()).length;
      assert.equal(issuedCount, STATEMENT_COUNT);
    }, 30 * MINUTE_MS);
  } finally {
    done.abort();
    await Promise.all(workers);
  }
  await waitUntil(async () =>
    assert.deepEqual([await selectAllRows("vehicle_report_outbox"), fixture.listTempFiles()], [[], []])
  );

  const numbers = Array.from({ length: STATEMENT_COUNT }, (_, n) => `ST-${String(n + 1).padStart(6, "0")}`);
  const register = await apiNode.list("statements");
  assert.deepEqual(register.map(({ number, status }) => [number, status]), numbers.map((number) => [number, "issued"]));
  const events = await selectAllRows("vehicle_report_event");
  const published = events.filter(({ state }) => state === "published").map(({ job_id }) => job_id);
  assert.deepEqual(published.sort(), register.map(({ job_id }) => job_id).sort());
  assert.equal((await selectAllRows("vehicle_report_chunk")).length, STATEMENT_COUNT);
  for (const { number, job_id, fleet, record } of register) {
    const pdf = await apiNode.downloadFile(job_id);
    assert.equal(computeSha256(pdf), record.pdf_sha256);
    const texts = (await readPdfPages(pdf)).flat().map(({ text }) => text.trim());
    assert.ok([number, fleet, "185.93"].every((text) => texts.includes(text)), `${number}: ${texts}`);
  }

  // A relay killed after publishing publishes again, so the topic may have duplicates, which must be identical.
  const records = await fixture.readRecords();
  const listDistinctRecords = (list) =>
    [...new Set(list.map((record) => JSON.stringify(Object.entries(record).sort())))].sort();
  assert.deepEqual(listDistinctRecords(records), listDistinctRecords(register.map(({ record }) => record)));
  const takeovers = events.filter(({ reason }) => reason === "lease_expired").length;
  console.log({ seed: SEED, ...counts, takeovers, repeatsOnTheTopic: records.length - STATEMENT_COUNT });
  assert.ok(
    counts.kills >= 5 && counts.pauses >= 5 && takeovers >= 5,
    "expected at least 5 kills, 5 pauses and 5 lease takeovers",
  );
});
