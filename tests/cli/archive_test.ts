import assert from "node:assert/strict";
import { getSegmentUri } from "../../services/shared/archive/mod.ts";
import { saveCheckpoint } from "../../services/shared/ingest/relay/checkpoint.ts";
import { DAY_MS } from "../../services/shared/util/mod.ts";
import {
  createEmptyArchiveDirectory,
  createRecordBuffer,
  createTestSegmentWriter,
  DEVICE_CONTEXT,
  flipByte,
  INGEST_TIME_MS,
  writeSegment,
} from "../support/archive.ts";
import { createBusFixture, RAW_TOPIC, readAllRecords } from "../support/bus.ts";
import { runCtl } from "../support/run_ctl.ts";

const OTHER_DEVICE = { ...DEVICE_CONTEXT, vehicle: "jt808:13900000002", vin: "", deviceId: "13900000002" };
const parseJsonLines = (text: string) => text.split("\n").filter(Boolean).map((line) => JSON.parse(line));

/** A published segment of 1 March, and one of 2 March in another shard whose writer still has it open. */
async function createArchiveFixture() {
  const base = createBusFixture();
  const [first, second] = [0, 1].map((shard) => createEmptyArchiveDirectory(`${base.dir}/archive`, shard));
  const sealed = await writeSegment(
    first,
    createRecordBuffer(["a", "b"]),
    createRecordBuffer(["c"], OTHER_DEVICE, INGEST_TIME_MS + 2),
  );
  saveCheckpoint(first, { segmentId: sealed.id, offset: Deno.statSync(sealed.path).size });
  const writer = createTestSegmentWriter(second);
  await writer.commit(createRecordBuffer(["d"], DEVICE_CONTEXT, INGEST_TIME_MS + DAY_MS));
  return {
    ...base,
    sealed,
    uri: getSegmentUri(sealed),
    runArchive: (...args: string[]) => runCtl(base.environment, ["archive", ...args]),
    [Symbol.asyncDispose]: () => writer.close().finally(base[Symbol.asyncDispose]),
  };
}

Deno.test("ctl archive lists segments and prints records, by URI or by selection", async () => {
  await using fixture = await createArchiveFixture();
  assert.partialDeepStrictEqual(parseJsonLines((await fixture.runArchive("ls", "--json")).out), [
    {
      uri: fixture.uri,
      shard: 0,
      sealed: true,
      records: 3,
      first_time: "2026-03-01T08:00:00+08:00",
      unpublished_bytes: 0,
    },
    { shard: 1, sealed: false, records: 1, last_time: "2026-03-02T08:00:00+08:00", unpublished_bytes: 385 },
  ]);
  assert.deepEqual(parseJsonLines((await fixture.runArchive("cat", `${fixture.uri}/256`)).out), [{
    raw_uri: `${fixture.uri}/256`,
    raw_id: `LTEST000000000001.${INGEST_TIME_MS}.0`,
    ingest_time: "2026-03-01T08:00:00+08:00",
    source: "JT808",
    device_id: "13900000001",
    peer: "192.0.2.1:40000",
    vehicle: "LTEST000000000001",
    vin: "LTEST000000000001",
    profile: "",
    clock_correction_ms: 0,
    trust_past_seconds: 30 * 86_400,
    trust_future_seconds: 3600,
    trust_backfill_seconds: 400 * 86_400,
    hex: "61",
  }]);
  assert.equal((await fixture.runArchive("cat", "--hex", "--vehicle", "013900000001")).out, "61\n62\n64");
  assert.equal((await fixture.runArchive("cat", "--hex", "--to", "2026-03-01")).out, "61\n62\n63");
});

Deno.test("ctl archive verify reports corrupt ranges and exits with 1", async () => {
  await using fixture = await createArchiveFixture();
  const intactSummary = "4 intact records in 2 segments, 0 corrupt ranges, 0 incomplete writes.";
  assert.deepEqual(await fixture.runArchive("verify"), { code: 0, out: intactSummary, err: "" });
  flipByte(fixture.sealed.path, 300);
  const { code, out } = await fixture.runArchive("verify");
  assert.deepEqual([code, ...out.split("\n")], [
    1,
    `${fixture.uri}/256: 129 bytes are corrupt.`,
    "3 intact records in 2 segments, 1 corrupt range, 0 incomplete writes.",
  ]);
});

Deno.test("ctl archive rejects invalid arguments, and publishes nothing on an error or a dry run", async () => {
  await using fixture = await createArchiveFixture();
  await fixture.bus.ping();
  const cases: [string[], RegExp][] = [
    [["cat", `${fixture.uri}/257`], /^No intact record starts at /],
    [["cat", "archive://jt808/9-000000000000/256"], /Another gateway received it, or it has expired/],
    [["ls", "--from", "yesterday"], /^--from "yesterday" is not a time/],
    [["replay", "--from", "0", "--rebind"], /^--rebind needs --vehicle/],
    [["replay", "--from", "0", "--vehicle", "nobody"], /^No record in .* matches/],
  ];
  for (const [args, message] of cases) {
    const { code, err } = await fixture.runArchive(...args);
    assert.match(err, message);
    assert.equal(code, 1);
  }
  assert.equal((await fixture.runArchive("replay", "--from", "0", "--dry-run")).out, "JT808: 4 records of 2 devices.");
  assert.deepEqual(await readAllRecords(fixture.bus, { topics: [RAW_TOPIC] }), []);
  const { out } = await fixture.runArchive("replay", "--from", "2026-03-02", "--publish-only");
  assert.equal(out, "JT808: 1 record of 1 device.\nPublished 1 record.");
  assert.equal((await readAllRecords(fixture.bus, { topics: [RAW_TOPIC] })).length, 1);
});
