import assert from "node:assert/strict";
import { sql } from "kysely";
import type { BackendFactory } from "../../../tests/support/consumer_app.ts";
import { createVin } from "../../../tests/support/identity.ts";
import {
  createReportsFixture,
  createStatementRequest,
  NO_WORKERS,
  startLocalServer,
} from "../../../tests/support/reports.ts";
import { waitUntil } from "../../../tests/support/wait_until.ts";
import { delay } from "../../shared/util/mod.ts";
import { compressZstd } from "../queue/encoding.ts";
import { createSampleDay, createSampleInput } from "../statements/sample.ts";
import { findTemplate } from "../statements/templates.ts";
import { enterReleasedStatements } from "./migration.ts";

const issueStatement = (reports, overrides = {}) => reports.runJob("statements", createStatementRequest(overrides));
const listStates = async (reports, query = {}) =>
  (await reports.list("statements", query)).map(({ number, state }) => `${number} ${state}`);

/** Replaces the register's storage with a copy, as a restore from a dump or from a copied file does. */
async function recreateStorage({ store, dir }): Promise<void> {
  const db = await store.ready();
  if (store.engine === "sqlite") {
    await sql`vacuum into ${`${dir}/backup`}`.execute(db);
    await store.close();
    return Deno.renameSync(`${dir}/backup`, `${dir}/reports.sqlite`);
  }
  // A table's creation time has a resolution of one second.
  await delay(1100);
  await sql`create table backup like vehicle_report_series`.execute(db);
  await sql`insert into backup select * from vehicle_report_series`.execute(db);
  await sql`drop table vehicle_report_series`.execute(db);
  await sql`rename table backup to vehicle_report_series`.execute(db);
}

export function registerLedgerTests(name: string, backend: BackendFactory): void {
  const registerTest = (title: string, run: () => Promise<void>) => Deno.test(`${name} ledger: ${title}`, run);

  registerTest("of two concurrent jobs that bill the same step, only one draws a number", async () => {
    await using fixture = await createReportsFixture(backend);
    const apiNode = await fixture.start(NO_WORKERS);
    const ids = [await apiNode.submitJob("statements", createStatementRequest())];
    await fixture.identity.assign([{ vehicle: createVin(1), fleet: "车队2", fromMs: Date.UTC(2026, 0) }]);
    ids.push(await apiNode.submitJob("statements", createStatementRequest({ fleet: "车队2" })));
    await fixture.start({ REPORTS_STATEMENT_WORKERS: "2" });
    const jobs = await Promise.all(ids.map(apiNode.waitForJobEnd));
    assert.deepEqual(jobs.map(({ reason, number }) => `${reason} ${number}`).sort(), [
      "done ST-000001",
      "ledger_changed null",
    ]);
  });

  registerTest("a statement of release 0.1.0 keeps its steps from being billed to another fleet", async () => {
    await using fixture = await createReportsFixture(backend);
    const reports = await fixture.start();
    const { id } = await issueStatement(reports);
    const input = {
      ...createSampleInput(await findTemplate(undefined, "standard")),
      ...{ fleet: "车队1", settlements: [], acceptedMs: Date.now() },
      vehicles: [{ vehicle: createVin(2), plate: "", days: [createSampleDay("2026-03-15", 1000, 1100.5)] }],
    };
    const db = await fixture.store.ready();
    const data = await compressZstd(JSON.stringify({ format: 1, input }));
    await db.updateTable("vehicle_report_input").set({ data }).where("job_id", "=", id).execute();
    await enterReleasedStatements(db, fixture.store.engine);

    for (
      const [overrides, reason] of [[{ fleet: "车队2" }, "already_billed"], [
        { replaces: "ST-000001" },
        "no_longer_assigned",
      ]]
    ) {
      const { findings } = await issueStatement(reports, overrides);
      assert.deepEqual(findings.map(({ vehicle, reason }) => [vehicle, reason]), [[createVin(2), reason]]);
    }
  });

  registerTest("the register shows issued, replaced and undelivered statements apart", async () => {
    await using webhook = startLocalServer(async (request) =>
      new Response(null, { status: (await request.json()).fleet === "车队2" ? 400 : 200 })
    );
    await using fixture = await createReportsFixture(backend);
    const reports = await fixture.start({ REPORTS_WEBHOOK_URL: webhook.url });
    const { id } = await issueStatement(reports, { fleet: "车队2" });
    await issueStatement(reports);
    await issueStatement(reports, { replaces: "ST-000002" });
    const expected = ["ST-000001 undelivered", "ST-000002 replaced", "ST-000003 issued"];
    await waitUntil(async () => assert.deepEqual(await listStates(reports), expected));
    await waitUntil(async () =>
      assert.equal((await reports.post(`jobs/${id}/abandon`, { reason: "Sent by post" })).status, 200)
    );
    assert.deepEqual(await listStates(reports, { state: "undelivered" }), [expected[0]]);
    const [{ status, replaced_by }] = await reports.list("statements", { state: "replaced" });
    assert.deepEqual([status, replaced_by], ["issued", "ST-000003"]);
    await assert.rejects(reports.list("statements", { fleet: "unknown" }), { status: 400 });
  });

  registerTest("after a rollback of the tables, the series continues past the numbers on the bus", async () => {
    await using fixture = await createReportsFixture(backend);
    const original = await fixture.start();
    await issueStatement(original);
    const { id } = await issueStatement(original, { fleet: "车队2" });
    await waitUntil(async () => assert.equal((await fixture.readRecords()).length, 2));
    await original.stop();
    const db = await fixture.store.ready();
    for (const table of ["statement", "review", "ledger"]) {
      await db.deleteFrom(`vehicle_report_${table}`).where("number", "=", "ST-000002").execute();
    }
    await db.deleteFrom("vehicle_report_job").where("id", "=", id).execute();

    const reports = await fixture.start();
    assert.equal((await issueStatement(reports, { fleet: "车队3" })).number, "ST-000003");
    assert.equal((await issueStatement(reports, { fleet: "车队2" })).reason, "already_exists");
    assert.equal((await reports.api.fetchJson("/api/v1/statements/ST-000002")).needs_correction, true);
    assert.equal((await reports.post("statements/ST-000002/check")).body.findings[0].reason, "input_lost");
    assert.equal((await issueStatement(reports, { fleet: "车队2", replaces: "ST-000002" })).number, "ST-000004");
  });

  registerTest("after a restore, a series is refused until an operator states its highest number", async () => {
    await using fixture = await createReportsFixture(backend);
    const original = await fixture.start();
    await issueStatement(original);
    await original.stop();
    await recreateStorage(fixture);

    const reports = await fixture.start();
    const { id, reason, number } = await issueStatement(reports, { fleet: "车队2" });
    assert.deepEqual([reason, number], ["series_unconfirmed", null]);
    for (const last_sequence of [41, 7]) {
      const { body } = await reports.post("statements/series", { series: "ST", last_sequence });
      assert.equal(body.next_number, "ST-000042");
    }
    await reports.post(`jobs/${id}/requeue`, {});
    assert.equal((await reports.waitForJobEnd(id)).number, "ST-000042");
    assert.equal((await issueStatement(reports, { fleet: "车队3", prefix: "B" })).reason, "series_unconfirmed");
  });
}
