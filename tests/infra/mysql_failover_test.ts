// Two real servers behind one address. The proxy sends new connections to the new primary, and leaves existing ones open.
import assert from "node:assert/strict";
import { sql } from "kysely";
import { createConnection } from "mysql2/promise";
import { createContext } from "../../services/shared/core/mod.ts";
import { createMysqlOptions, databaseSettings, openDatabase } from "../../services/shared/storage/sql/mod.ts";
import { awaitWithTimeout, delay } from "../../services/shared/util/mod.ts";
import { startProxy } from "../../tasks/chaos/harness/proxy.ts";
import { startMariaDb, startMysql } from "../../tasks/infra/mod.ts";
import { waitUntil } from "../support/wait_until.ts";

const createTable = (db) => sql`create table if not exists samples (value integer)`.execute(db);
const insertSample = (db, value) =>
  db.transaction().execute((tx) => tx.insertInto("samples").values({ value }).execute());
const getServerPort = async (db) => Number((await sql`select @@port as port`.execute(db)).rows[0].port);

for (const [serverName, startServer] of Object.entries({ MariaDB: startMariaDb, MySQL: startMysql })) {
  Deno.test(`${serverName} failover`, async (t) => {
    await using stack = new AsyncDisposableStack();
    const [former, promoted] = await Promise.all([1, 2].map(async () => {
      const server = stack.use(await startServer());
      const admin = stack.adopt(
        await createConnection(createMysqlOptions(server.url, undefined)),
        (connection) => connection.destroy(),
      );
      // This account lacks the privileges that would let it write to a read-only server.
      await admin.query("create user app@'127.0.0.1' identified by 'app'");
      await admin.query("grant all on vehicle.* to app@'127.0.0.1'");
      await admin.query("create table samples (value integer)");
      return { server, admin, address: { host: "127.0.0.1", port: server.port } };
    }));

    /** Returns a database with 5 idle connections to `former`. */
    async function openClient(settings = {}, migrations = [createTable]) {
      const proxy = await startProxy(former.address);
      const environment = { MYSQL_URL: `mysql://app:app@127.0.0.1:${proxy.port}/vehicle`, ...settings };
      const context = createContext("test", databaseSettings, environment);
      const database = openDatabase(context, crypto.randomUUID(), migrations);
      const db = await database.ready();
      await Promise.all([1, 2, 3, 4, 5].map(() => sql`select sleep(0.05)`.execute(db)));
      return {
        db,
        database,
        switchAddress: () => proxy.setTarget(promoted.address),
        async [Symbol.asyncDispose]() {
          proxy[Symbol.dispose]();
          await database.close().catch(() => {});
        },
      };
    }

    await t.step("one rejected write drops every connection to the read-only server", async () => {
      await using client = await openClient();
      await former.admin.query("set global read_only = 1");
      await using _restore = { [Symbol.asyncDispose]: () => former.admin.query("set global read_only = 0") };
      client.switchAddress();
      await assert.rejects(insertSample(client.db, 0), /read-only/);
      await Promise.all([1, 2, 3, 4, 5].map((value) => insertSample(client.db, value)));
      const [rows] = await promoted.admin.query("select value from samples order by value");
      assert.deepEqual(rows.map(({ value }) => value), [1, 2, 3, 4, 5]);
    });

    await t.step(
      "a reader, which gets no error from the former primary, follows when its connections expire",
      async () => {
        await using client = await openClient({ MYSQL_CONNECTION_MAX_AGE_MS: "300" });
        client.switchAddress();
        await waitUntil(async () => assert.equal(await getServerPort(client.db), promoted.server.port));
      },
    );

    await t.step("a query on a silent connection times out, and the next ones reach the new primary", async () => {
      await using client = await openClient({ MYSQL_TIMEOUT_MS: "2000" });
      using _resume = { [Symbol.dispose]: former.server.resume };
      const transaction = client.db.transaction().execute((tx) => {
        former.server.freeze();
        client.switchAddress();
        return sql`select sleep(0.1)`.execute(tx);
      });
      await assert.rejects(awaitWithTimeout(20_000, transaction), {
        message: "MySQL query timed out after 2000 ms (MYSQL_TIMEOUT_MS)",
      });
      const ports = await Promise.all([1, 2, 3, 4, 5].map(() => getServerPort(client.db)));
      assert.deepEqual(new Set(ports), new Set([promoted.server.port]));
    });

    await t.step(
      "a migration may exceed the query timeout, and closing does not wait for a silent server",
      async () => {
        await using client = await openClient({ MYSQL_TIMEOUT_MS: "1000" }, [
          (db) => sql`select sleep(1.2)`.execute(db),
        ]);
        using _resume = { [Symbol.dispose]: former.server.resume };
        former.server.freeze();
        const rejection = assert.rejects(sql`select sleep(0.1)`.execute(client.db), /timed out/);
        await delay(50);
        await awaitWithTimeout(20_000, client.database.close());
        await rejection;
      },
    );
  });
}
