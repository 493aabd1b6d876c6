// Gives a test an isolated scope on the shared servers of `deno task test:infra` or `deno task infra up`.
// A test that stops a server or injects faults starts its own, from tasks/infra/mod.ts.
import { Redis } from "ioredis";
import { createConnection } from "mysql2/promise";
import { createMysqlOptions } from "../../services/shared/storage/sql/mod.ts";

/** `env` connects a service to the scope. `dispose` removes the data that was stored in it. */
export interface ServerScope<Name extends string> extends AsyncDisposable {
  env: Record<Name, string>;
  dispose(): Promise<void>;
}

function getServerUrl(name: string): string {
  const url = Deno.env.get(name);
  if (!url) throw new Error(`${name} is not set: run this test with "deno task test:infra"`);
  return url;
}

const createUniqueName = () => `test_${crypto.randomUUID().slice(0, 8)}`;

function createScope<Name extends string>(env: Record<Name, string>, dispose: () => Promise<void>): ServerScope<Name> {
  return { env, dispose, [Symbol.asyncDispose]: dispose };
}

/** Isolates topics and consumer groups with a prefix. Topics have few partitions, so that they are created quickly. */
export function createKafkaScope() {
  const env = {
    KAFKA_BROKERS: getServerUrl("KAFKA_BROKERS"),
    KAFKA_TOPIC_PREFIX: `${createUniqueName()}.`,
    KAFKA_PARTITIONS: "4",
  };
  return createScope(env, () => Promise.resolve());
}

async function createDatabaseScope(urlVariable: string) {
  const server = getServerUrl(urlVariable);
  const database = createUniqueName();
  async function executeStatement(statement: string) {
    const connection = await createConnection(createMysqlOptions(server, undefined));
    await connection.query(statement).finally(() => connection.end());
  }
  await executeStatement(`CREATE DATABASE ${database}`);
  return createScope(
    { MYSQL_URL: new URL(`/${database}`, server).href },
    () => executeStatement(`DROP DATABASE ${database}`),
  );
}

/** Creates an empty database on MariaDB. A test of SQL statements uses `forEachSqlServer` instead. */
export const createMysqlScope = () => createDatabaseScope("MYSQL_URL");

/** Calls `defineTests` for MariaDB and for MySQL. `createScope` creates an empty database on that server. */
export function forEachSqlServer(defineTests: (serverName: string, createScope: typeof createMysqlScope) => void) {
  defineTests("MariaDB", createMysqlScope);
  defineTests("MySQL", () => createDatabaseScope("ORACLE_MYSQL_URL"));
}

/** Isolates keys with a prefix. */
export function createRedisScope() {
  const env = { REDIS_URL: getServerUrl("REDIS_URL"), REDIS_KEY_PREFIX: `${createUniqueName()}:` };
  return createScope(env, async () => {
    const redis = new Redis(env.REDIS_URL);
    try {
      for await (const keys of redis.scanStream({ match: `${env.REDIS_KEY_PREFIX}*`, count: 1000 })) {
        if (keys.length > 0) await redis.unlink(keys);
      }
    } finally {
      await redis.quit();
    }
  });
}

/** Returns the broker URL, and a unique name for client ids and the first topic level. */
function createMqttScope() {
  return { env: { YUTONG_MQTT_URL: getServerUrl("YUTONG_MQTT_URL") }, name: createUniqueName() };
}

/** Creates a scope on each of the four servers. */
export async function createInfraScope(createSqlScope = createMysqlScope) {
  const [kafka, redis, mqtt] = [createKafkaScope(), createRedisScope(), createMqttScope()];
  const mysql = await createSqlScope();
  const combined = createScope({ ...kafka.env, ...redis.env, ...mqtt.env, ...mysql.env }, async () => {
    await Promise.all([kafka.dispose(), redis.dispose(), mysql.dispose()]);
  });
  return { ...combined, mqttName: mqtt.name };
}
