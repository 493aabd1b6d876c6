// The mock responses follow taosAdapter's documentation. tests/infra has the tests against a real server.
import assert from "node:assert/strict";
import { createHistoryFixture, createRawFrame, TEST_VIN, toTimeMs } from "../../../tests/support/history.ts";
import { createTdengineClient } from "../../shared/storage/tdengine/mod.ts";
import { buildInserts, quoteString } from "./sql.ts";

const CREDENTIALS = { TDENGINE_USER: "root", TDENGINE_PASSWORD: "taosdata" };
const createRowsResponse = (data) => Response.json({ code: 0, column_meta: [], data, rows: data.length });
const createErrorResponse = (code, desc, status = 200) => Response.json({ code, desc, timing: 81234 }, { status });

function startMockAdapter(respond) {
  const requests = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const sql = await request.text();
    requests.push({ path: new URL(request.url).pathname, authorization: request.headers.get("authorization"), sql });
    return respond(sql);
  });
  return { url: `http://127.0.0.1:${server.addr.port}`, requests, [Symbol.asyncDispose]: () => server.shutdown() };
}

const createTestClient = (url) => createTdengineClient(url, CREDENTIALS, new AbortController().signal);
const openHistory = ({ url }) => createHistoryFixture({ TDENGINE_HISTORY_ENABLED: "true", TDENGINE_URL: url });

/** Responds like a server with an empty database whenever `respond` returns undefined. */
const withSchema = (respond) => (sql) =>
  respond(sql) ?? createRowsResponse(/ins_databases/.test(sql) ? [["400d,400d,400d", "ms", 2, 0, Date.now()]] : []);

Deno.test("the client posts the statement with credentials from the settings or the URL", async () => {
  await using server = startMockAdapter(() => createRowsResponse([[3]]));
  assert.deepEqual(await createTestClient(server.url)("SELECT '氢'"), [[3]]);
  await createTestClient(`${server.url.replace("//", "//fleet:p%40ss@")}/rest/sql`)("SELECT 1");
  assert.deepEqual(server.requests, [
    { path: "/rest/sql", authorization: `Basic ${btoa("root:taosdata")}`, sql: "SELECT '氢'" },
    { path: "/rest/sql", authorization: `Basic ${btoa("fleet:p@ss")}`, sql: "SELECT 1" },
  ]);
});

Deno.test("every documented failure is an error, also with status 200", async () => {
  const cases = [
    [
      createErrorResponse(855, "Authentication failure"),
      /Authentication failure \(0x0357\)\. Check TDENGINE_USER/,
      false,
    ],
    [createErrorResponse(1547, "Timestamp data out of range"), /0x060b/, true],
    [createErrorResponse(9811, "Value too long", 400), /0x2653/, true],
    [createErrorResponse(9728, "syntax error"), /0x2600/, false],
    [createErrorResponse(65535, "pool wait timed out", 503), /0xffff/, false],
    [Response.json("memory exceeds threshold", { status: 503 }), /responded 503 .*memory/, false],
    [new Response(null, { status: 403 }), /responded 403/, false],
    [new Response('{"code":0,"column_meta":[],"data":[[1'), /responded 200/, false],
  ];
  for (const [reply, message, isBadRow] of cases) {
    await using server = startMockAdapter(() => reply);
    await assert.rejects(createTestClient(server.url)("SELECT 1"), { message, isBadRow });
  }
});

Deno.test("history opens while TDengine is down, responds 503, and creates its schema after recovery", async () => {
  let isUnavailable = true;
  await using server = startMockAdapter(
    withSchema(() => isUnavailable ? createErrorResponse(11, "Unable to establish connection") : undefined),
  );
  await using history = await openHistory(server);
  assert.match((await history.get("locations", {}, 503)).detail, /Unable to establish connection/);
  await assert.rejects(history.write(createRawFrame(1)), { status: 503 });
  isUnavailable = false;
  await history.write(createRawFrame(1));
  assert.deepEqual(server.requests.slice(-3).map(({ sql }) => sql.split(" ", 2).join(" ")), [
    "CREATE TABLE",
    "SELECT `keep`,",
    "INSERT INTO",
  ]);
});

Deno.test("only the known bad-row codes cause a row to be dead-lettered", async () => {
  let code = 0x060b;
  await using server = startMockAdapter(
    withSchema((sql) => sql.startsWith("INSERT") ? createErrorResponse(code, "no") : undefined),
  );
  await using history = await openHistory(server);
  await assert.rejects(history.write(createRawFrame(1)), { name: "BadRowError" });
  code = 0x7777;
  await assert.rejects(history.write(createRawFrame(1)), { status: 503 });
});

Deno.test("a truncated result is continued or rejected, and never treated as the end", async () => {
  let rowLimit = 1;
  await using server = startMockAdapter(withSchema((sql) => {
    if (!sql.includes(".media WHERE") || sql.includes("OFFSET")) return undefined;
    const remainingKeys = [1, 2, 3].filter((key) => key > Number(/row_key > (\d+)/.exec(sql)?.[1] ?? 0));
    if (sql.includes("COUNT(*)")) return createRowsResponse([[remainingKeys.length]]);
    return createRowsResponse(
      remainingKeys.slice(0, rowLimit).map((
        key,
      ) => [toTimeMs(0), key, TEST_VIN, 0, 0, "JT808", "1", 0, `id${key}`, "{}"]),
    );
  }));
  await using history = await openHistory(server);
  assert.deepEqual((await history.get("media", { vehicle: TEST_VIN })).items.map((item) => item.raw_id), [
    "id1",
    "id2",
    "id3",
  ]);
  rowLimit = 0;
  assert.match((await history.get("media", { vehicle: TEST_VIN }, 503)).detail, /truncated/);
});

Deno.test("strings use TDengine's escaping, and statements are split by byte size", () => {
  assert.equal(quoteString(`a'b\\c"%_\n`), `'a\\'b\\\\c"%_\n'`);
  const statements = [...buildInserts("db.t", ["v"], Array(40).fill(quoteString("氢".repeat(10_000))))];
  assert.deepEqual(statements.map((statement) => statement.split("('").length - 1), [29, 11]);
});
