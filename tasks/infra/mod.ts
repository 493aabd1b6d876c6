// Starts real servers on free loopback ports, with temporary data directories.
import { startKafka } from "./kafka.ts";
import { startMosquitto } from "./mosquitto.ts";
import { startRedis } from "./redis.ts";
import type { InfraServer } from "./server.ts";
import { startMariaDb, startMysql } from "./sql.ts";

export { type InfraServer, startKafka, startMariaDb, startMosquitto, startMysql, startRedis };

export interface InfraServers extends AsyncDisposable {
  kafka: InfraServer;
  mariadb: InfraServer;
  redis: InfraServer;
  mosquitto: InfraServer;
  env: Record<"KAFKA_BROKERS" | "MYSQL_URL" | "REDIS_URL" | "YUTONG_MQTT_URL", string>;
  dispose(): Promise<void>;
}

/** If any server fails to start, the others are disposed and the error lists every failure. */
async function awaitAllStarted<const Starts extends readonly Promise<AsyncDisposable>[]>(starts: Starts) {
  const results = await Promise.allSettled(starts);
  async function dispose() {
    await Promise.all(results.map((result) => result.status === "fulfilled" && result.value[Symbol.asyncDispose]()));
  }
  const failures = results.flatMap((result) => result.status === "rejected" ? [result.reason.message] : []);
  if (failures.length > 0) {
    await dispose();
    throw new Error(failures.join("\n"));
  }
  return { servers: await Promise.all(starts), dispose };
}

/** Starts one server for each backend setting. */
export async function startInfra(startBus: () => Promise<InfraServer> = startKafka): Promise<InfraServers> {
  const { servers, dispose } = await awaitAllStarted([startBus(), startMariaDb(), startRedis(), startMosquitto()]);
  const [kafka, mariadb, redis, mosquitto] = servers;
  const env = {
    KAFKA_BROKERS: kafka.url,
    MYSQL_URL: mariadb.url,
    REDIS_URL: redis.url,
    YUTONG_MQTT_URL: mosquitto.url,
  };
  return { kafka, mariadb, redis, mosquitto, env, dispose, [Symbol.asyncDispose]: dispose };
}

/** Starts the servers that the tests share. `MYSQL_URL` is MariaDB, and `ORACLE_MYSQL_URL` is MySQL. */
export async function startTestInfra() {
  const { servers: [infra, mysql], dispose } = await awaitAllStarted([startInfra(), startMysql()]);
  return { env: { ...infra.env, ORACLE_MYSQL_URL: mysql.url }, dispose, [Symbol.asyncDispose]: dispose };
}

/** Resolves on SIGINT or SIGTERM. Those signals then no longer exit the process, so it can dispose its servers. */
export function waitForInterrupt(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"] as const) Deno.addSignalListener(signal, resolve);
  });
}
