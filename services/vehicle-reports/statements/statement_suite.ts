import assert from "node:assert/strict";
import type { BackendFactory } from "../../../tests/support/consumer_app.ts";
import { waitUntil } from "../../../tests/support/wait_until.ts";
import {
  createReportsFixture,
  createStatementRequest,
  CUSTOMER,
  NO_WORKERS,
  startLocalServer,
} from "../../../tests/support/reports.ts";
import { claimJob } from "../queue/lease.ts";
import { computeSha256 } from "../queue/encoding.ts";
import standard from "../templates/standard.v1.yaml" with { type: "text" };
import { reserveStatementNumber } from "./numbers.ts";

const listStatementNumbers = async (reports) =>
  (await reports.list("statements", { limit: 2 })).map((entry) => `${entry.number} ${entry.status}`);

/** Simulates a worker that reserves a number and then exhausts its attempts. */
async function reserveAndFail({ store }, fleet: string) {
  const lease = await claimJob(store, "statement");
  await reserveStatementNumber(store, lease, { prefix: "ST", fleet, month: "2026-03" }, []);
  await lease.transition({ state: "failed", reason: "attempts_exhausted" });
}

export function registerStatementTests(name: string, backend: BackendFactory): void {
  const registerTest = (title: string, run: () => Promise<void>) => Deno.test(`${name} statements: ${title}`, run);

  registerTest("changes to readings and settings after acceptance do not change the PDF", async () => {
    async function issueStatement(changeEnvironment: boolean) {
      await using fixture = await createReportsFixture(backend);
      const apiNode = await fixture.start(NO_WORKERS);
      const id = await apiNode.submitJob("statements", createStatementRequest({ issue_date: "2026-04-10" }));
      if (changeEnvironment) fixture.sources.km = 999;
      await fixture.start(changeEnvironment ? { TIME_ZONE: "America/Lima" } : {});
      const { state, number, file } = await apiNode.waitForJobEnd(id);
      assert.deepEqual([state, number, file.expires_time], ["published", "ST-000001", null]);
      const [record] = await waitUntil(async () =>
        (await fixture.readRecords()).at(0) ? fixture.readRecords() : assert.fail()
      );
      // 100.5 × 1.85 is 185.925, which floating-point arithmetic would round down.
      assert.deepEqual([record.id, record.total_km, record.total], ["ST-000001.issued", "100.5", "185.93"]);
      assert.equal(record.pdf_sha256, computeSha256(await apiNode.downloadFile(id)));
      return record.pdf_sha256;
    }
    assert.equal(await issueStatement(true), await issueStatement(false));
  });

  registerTest(
    "invalid input consumes no number, a retry keeps its number, and abandoning voids the number",
    async () => {
      await using fixture = await createReportsFixture(backend);
      const apiNode = await fixture.start(NO_WORKERS);
      const retriedId = await apiNode.submitJob("statements", createStatementRequest());
      await reserveAndFail(fixture, "车队1");
      const abandonedId = await apiNode.submitJob("statements", createStatementRequest({ fleet: "车队2" }));
      await reserveAndFail(fixture, "车队2");

      const reports = await fixture.start();
      const issueStatement = (changes) => reports.runJob("statements", createStatementRequest(changes));
      const missingGlyphJob = await issueStatement({ fleet: "车队3", customer: { ...CUSTOMER, name: "𪚥记物流" } });
      assert.deepEqual([missingGlyphJob.reason, missingGlyphJob.detail], [
        "missing_character",
        'The font has no glyph for "𪚥" (U+2A6A5) in "𪚥记物流".',
      ]);
      assert.equal((await issueStatement({ fleet: "车队3" })).number, "ST-000003");
      assert.deepEqual(await listStatementNumbers(reports), [
        "ST-000001 reserved",
        "ST-000002 reserved",
        "ST-000003 issued",
      ]);
      await reports.post(`jobs/${retriedId}/requeue`, {});
      await reports.post(`jobs/${abandonedId}/abandon`, { reason: "Wrong rate" });
      assert.equal((await reports.waitForJobEnd(retriedId)).number, "ST-000001");
      assert.equal((await issueStatement({ fleet: "车队2" })).number, "ST-000004");

      const duplicateJob = await issueStatement({ prefix: "B" });
      assert.deepEqual([duplicateJob.reason, duplicateJob.number], ["already_exists", null]);
      assert.equal((await issueStatement({ prefix: "B", replaces: "ST-000001" })).number, "B-000001");
      assert.equal((await issueStatement({ replaces: "ST-000001" })).reason, "already_exists");
      assert.match((await issueStatement({})).detail, /already has B-000001 .* "replaces": "B-000001"/);
      const expectedEntries = [
        "B-000001 issued",
        "ST-000001 issued",
        "ST-000002 voided",
        "ST-000003 issued",
        "ST-000004 issued",
      ];
      assert.deepEqual(await listStatementNumbers(reports), expectedEntries);
      await waitUntil(async () =>
        assert.deepEqual(
          (await fixture.readRecords()).map(({ number, type }) => `${number} ${type}`).sort(),
          expectedEntries,
        )
      );
    },
  );

  registerTest(
    "an invalid request gets a 400 that names the parameter, and an analytics failure gets a 503",
    async () => {
      await using fixture = await createReportsFixture(backend, NO_WORKERS);
      const reports = await fixture.start();
      const settlement = { kind: "month", km: 1, reason: "x" };
      const invalidRequests = [
        ["rate", { rate: 1.85 }],
        ["rate", { rate: "1,85" }],
        ["rate", { rate: "1.85001" }],
        ["rate", { rate: "1.851", currency: "JPY" }],
        ["currency", { currency: "RMB" }],
        ["customer.tax_id", { customer: { ...CUSTOMER, tax_id: "91310000MA00000013" } }],
        ["customer.id", { customer: { ...CUSTOMER, id: "a b" } }],
        ["month", { month: "2099-01" }],
        ["issue_date", { issue_date: "2026-02-28" }],
        ["fleet", { fleet: "nobody" }],
        ["rates", { rates: { other: "1" } }],
        ["template", { template: "standard.v9" }],
        ["replaces", { replaces: "ST-000001" }],
        ["settlements.1", { settlements: [settlement, settlement] }],
        ["settlements.0.reason", { settlements: [{ ...settlement, reason: " " }] }],
      ];
      for (const [parameter, changes] of invalidRequests) {
        const { status, body } = await reports.post("statements", createStatementRequest(changes));
        assert.deepEqual([status, body.parameter], [400, parameter]);
      }
      fixture.sources.intercept = () => new Response(null, { status: 500 });
      assert.equal((await reports.post("statements", createStatementRequest())).status, 503);
      assert.deepEqual(await reports.list("jobs"), []);
    },
  );

  registerTest("a template revision that has been used cannot change", async () => {
    await using fixture = await createReportsFixture(backend, NO_WORKERS);
    const reports = await fixture.start({ REPORTS_TEMPLATE_DIR: fixture.dir });
    async function submitWithRevision(revision: number, edit: (text: string) => string) {
      const text = edit(standard.replace("revision: 1", `revision: ${revision}`));
      Deno.writeTextFileSync(`${fixture.dir}/standard.v${revision}.yaml`, text);
      return (await reports.post("statements", createStatementRequest())).status;
    }
    const changeTitle = (text) => text.replace("Mileage statement", "Bill");
    assert.equal(await submitWithRevision(2, (text) => text), 202);
    assert.equal(await submitWithRevision(2, (text) => `\uFEFF# A comment\n${text}`.replaceAll("\n", "\r\n")), 202);
    assert.equal(await submitWithRevision(2, (text) => text.replaceAll("\n", "\r")), 202);
    assert.equal(await submitWithRevision(2, changeTitle), 409);
    assert.equal(await submitWithRevision(10, changeTitle), 202);
    assert.equal(await submitWithRevision(11, (text) => text.replace("{pages}", "{all}")), 400);
  });

  registerTest(
    "webhook retries use one idempotency key, redirects are not followed, and a conflict fails the job",
    async () => {
      const calls = [];
      const createMatchingHashHeader = (request) => ({ "content-sha256": request.headers.get("content-sha256") });
      const responses = [
        () => ({ status: 503 }),
        () => ({ status: 307, headers: { location: "/elsewhere" } }),
        () => ({ status: 409, headers: { "content-sha256": "0123" } }),
        (request) => ({ status: 409, headers: createMatchingHashHeader(request) }),
      ];
      await using webhook = startLocalServer(async (request) => {
        const { headers, url } = request;
        calls.push([
          new URL(url).pathname,
          headers.get("idempotency-key"),
          headers.get("authorization"),
          await request.json(),
        ]);
        return new Response(null, responses[calls.length - 1](request));
      });
      await using fixture = await createReportsFixture(backend);
      const reports = await fixture.start({ REPORTS_WEBHOOK_URL: `${webhook.url}/hook`, REPORTS_WEBHOOK_TOKEN: "t" });
      const id = await reports.submitJob("statements", createStatementRequest());
      for (const reason of ["webhook_refused", "webhook_conflict"]) {
        await waitUntil(async () => assert.equal((await reports.getJob(id)).reason, reason));
        assert.ok((await reports.downloadFile(id)).length > 0);
        await reports.post(`jobs/${id}/requeue`, {});
      }
      const outbox = (await fixture.store.ready()).selectFrom("vehicle_report_outbox").selectAll();
      await waitUntil(async () => assert.deepEqual(await outbox.execute(), []));
      const records = await fixture.readRecords();
      assert.deepEqual([(await reports.getJob(id)).state, records.length], ["published", 1]);
      assert.deepEqual(calls, Array(4).fill(["/hook", "ST-000001.issued", "Bearer t", records[0]]));
    },
  );
}
