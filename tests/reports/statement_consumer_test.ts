import assert from "node:assert/strict";
import { STATEMENT_TOPIC } from "../../contracts/statement.ts";
import { GROUP, startLedger } from "../../examples/statement_consumer.ts";
import { openSqlite } from "../../services/shared/storage/sql/mod.ts";
import { createBusFixture, createBusRecord } from "../support/bus.ts";
import { waitUntil } from "../support/wait_until.ts";
import { CUSTOMER } from "../support/reports.ts";

function createIssuedRecord(sequence: number) {
  const number = `ST-00000${sequence}`;
  const statement = {
    ...{ schema_version: 1, id: `${number}.issued`, type: "issued", number, series: "ST", sequence, job_id: "j" },
    ...{ fleet: "f", month: "2026-03", issue_date: "2026-04-10", replaces: null, seller: null, customer: CUSTOMER },
    ...{
      currency: "CNY",
      total_km: "1",
      total: "1.85",
      input_revision: "",
      template: "",
      pdf_sha256: "",
      pdf_path: "",
    },
  };
  return createBusRecord(number, JSON.stringify(statement), STATEMENT_TOPIC);
}

Deno.test("the example consumer inserts each statement once, despite duplicates and a mid-batch failure", async () => {
  await using fixture = createBusFixture();
  await using cleanup = new AsyncDisposableStack();
  const db = cleanup.adopt(openSqlite(fixture.dir, GROUP), (db) => db.close());
  cleanup.defer(startLedger(fixture.bus, db).stop);
  let insertCount = 0;
  db.function("second_booking_fails", () => ++insertCount === 2 ? assert.fail("disk full") : 0);
  db.exec("create trigger fault before insert on ledger begin select second_booking_fails(); end");

  await fixture.bus.publish([
    createIssuedRecord(1),
    createIssuedRecord(2),
    createIssuedRecord(1),
    createIssuedRecord(2),
  ]);
  await waitUntil(async () => assert.equal(await fixture.bus.getLag(GROUP, [STATEMENT_TOPIC]), 0));
  assert.deepEqual(db.prepare("select number from ledger").all().map((row) => row.number), ["ST-000001", "ST-000002"]);
  assert.equal(insertCount, 3);
});
