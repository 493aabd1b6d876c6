import assert from "node:assert/strict";
import { registerLedgerTests } from "../../services/vehicle-reports/ledger/ledger_suite.ts";
import { claimJob } from "../../services/vehicle-reports/queue/lease.ts";
import { registerQueueTests } from "../../services/vehicle-reports/queue/queue_suite.ts";
import { registerStatementTests } from "../../services/vehicle-reports/statements/statement_suite.ts";
import { waitUntil } from "../support/wait_until.ts";
import { createKafkaScope, createMysqlScope, forEachSqlServer } from "../support/infra.ts";
import { createExportRequest, createReportsFixture, createStatementRequest, NO_WORKERS } from "../support/reports.ts";

forEachSqlServer(registerQueueTests);
forEachSqlServer(registerStatementTests);
forEachSqlServer(registerLedgerTests);

forEachSqlServer((serverName, createScope) => {
  Deno.test(`${serverName}: a worker that is paused inside its publishing transaction loses its locks and its job`, async () => {
    await using fixture = await createReportsFixture(createScope, { REPORTS_LEASE_MS: "2000" });
    const apiNode = await fixture.start(NO_WORKERS);
    const id = await apiNode.submitJob("exports", createExportRequest());
    const lease = await claimJob(fixture.store, "export");
    await lease.transition({ state: "validated", reason: "checks_passed" });
    await assert.rejects(lease.transition({ state: "published", reason: "late" }, async () => {
      await fixture.start();
      await apiNode.waitForJobEnd(id);
    }));
    const { state, reason, attempts } = await apiNode.getJob(id);
    assert.deepEqual([state, reason, attempts], ["published", "done", 2]);
  });
});

Deno.test("a statement's record reaches Kafka", async () => {
  await using fixture = await createReportsFixture(createMysqlScope, createKafkaScope().env);
  await (await fixture.start()).runJob("statements", createStatementRequest());
  await waitUntil(async () =>
    assert.deepEqual((await fixture.readRecords()).map(({ id }) => id), ["ST-000001.issued"])
  );
});
