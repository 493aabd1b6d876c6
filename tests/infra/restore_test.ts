import { Redis } from "ioredis";
import { createConnection } from "mysql2/promise";
import { createMysqlOptions } from "../../services/shared/storage/sql/mod.ts";
import { defineRestoreSuite } from "../delivery/restore_suite.ts";
import { createKafkaScope, createRedisScope, forEachSqlServer } from "../support/infra.ts";

/** Copies every table, as mysqldump does. Returns a function that restores them. */
async function backUpTables(connection) {
  const [tables] = await connection.query({ sql: "SHOW TABLES", rowsAsArray: true });
  for (const [table] of tables) {
    await connection.query(`CREATE TEMPORARY TABLE backup_${table} AS SELECT * FROM ${table}`);
  }
  return async () => {
    for (const [table] of tables) {
      await connection.query(`DELETE FROM ${table}`);
      await connection.query(`INSERT INTO ${table} SELECT * FROM backup_${table}`);
    }
  };
}

async function backUpKeys(redis, prefix) {
  const listKeys = async () => (await Array.fromAsync(redis.scanStream({ match: `${prefix}*`, count: 1000 }))).flat();
  const dumps = await Promise.all((await listKeys()).map(async (key) => [key, await redis.dumpBuffer(key)]));
  return async () => {
    for (const key of await listKeys()) await redis.del(key);
    for (const [key, dump] of dumps) await redis.restore(key, 0, dump, "REPLACE");
  };
}

forEachSqlServer((serverName, createSqlScope) =>
  defineRestoreSuite(`Kafka, ${serverName} and Redis`, async () => {
    const stack = new AsyncDisposableStack();
    const env = {
      ...stack.use(createKafkaScope()).env,
      ...stack.use(createRedisScope()).env,
      ...stack.use(await createSqlScope()).env,
    };
    const connection = stack.adopt(await createConnection(createMysqlOptions(env.MYSQL_URL, undefined)), (opened) =>
      opened.end());
    const redis = stack.adopt(new Redis(env.REDIS_URL), async (opened) =>
      void await opened.quit());
    async function backUp() {
      const restoreFunctions = [await backUpTables(connection), await backUpKeys(redis, env.REDIS_KEY_PREFIX)];
      return () => Promise.all(restoreFunctions.map((restoreStore) => restoreStore()));
    }
    return Object.assign(stack, { env, backUp });
  })
);
