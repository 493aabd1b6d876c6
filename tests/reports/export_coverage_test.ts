import assert from "node:assert/strict";
import { createEmbeddedBackend } from "../support/consumer_app.ts";
import { createExportRequest, createReportsFixture } from "../support/reports.ts";

Deno.test("an export fails, and names the missing part, if its range is no longer held", async () => {
  await using fixture = await createReportsFixture(createEmbeddedBackend);
  const service = await fixture.start();
  /** The store reports each of `wholeFromValues` in turn, and then repeats the last. */
  async function runExport(request, ...wholeFromValues) {
    fixture.sources.getWholeFrom = () => wholeFromValues.length > 1 ? wholeFromValues.shift() : wholeFromValues[0];
    return await service.runJob("exports", createExportRequest(request));
  }
  const heldFrom = "2026-03-01T00:00:00+08:00";

  const partial = await runExport({ from: "2026-02-20" }, heldFrom);
  assert.deepEqual([partial.state, partial.reason], ["failed", "range_expired"]);
  assert.match(
    JSON.stringify(partial),
    /rows from 2026-02-20T00:00:00\+08:00 to 2026-03-01T00:00:00\+08:00 are no longer held/,
  );
  assert.equal((await runExport({ to: "2026-02-28" }, heldFrom)).reason, "range_expired");
  assert.equal((await runExport({ kind: "daily-mileage", from: "2026-02-28" }, "2026-03-01")).reason, "range_expired");
  assert.equal(
    (await runExport({ from: "2026-02-20" }, null, heldFrom)).reason,
    "range_expired",
    "expired during the export",
  );
  for (const request of [{ from: "2026-03-01" }, {}]) {
    assert.equal((await runExport(request, heldFrom)).state, "published");
  }
});
