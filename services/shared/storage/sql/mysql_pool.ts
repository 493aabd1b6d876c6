// A connection pool that follows a failover. After one, the former primary may keep its connections open and be
// read-only, stop replicating, or never respond. A new connection reaches the server that the address now names.
import type { MysqlPool, MysqlPoolConnection, MysqlQueryResult } from "kysely";
import type { Pool, PoolConnection } from "mysql2";
import { promisify } from "node:util";
import { awaitWithTimeout, TimeoutError } from "../../util/mod.ts";

export interface PoolLimits {
  /** Applies to each query, and to the wait for a free connection. */
  timeoutMs: number;
  connectionMaxAgeMs: number;
}

/** ER_OPTION_PREVENTS_STATEMENT, ER_CANT_EXECUTE_IN_READ_ONLY_TRANSACTION and ER_READ_ONLY_MODE. */
const READ_ONLY_ERRNOS: unknown[] = [1290, 1792, 1836];
const CLOSE_TIMEOUT_MS = 5000;

/** mysql2 sets `fatal` on the errors that end a connection. */
const createTimeoutError = (operation: string, timeoutMs: number) =>
  Object.assign(new TimeoutError(`${operation} timed out after ${timeoutMs} ms (MYSQL_TIMEOUT_MS)`), { fatal: true });

/** mysql2's own query timeout and read-only handling leave a checked-out connection in the pool. */
export function createFailoverPool(pool: Pool, { timeoutMs, connectionMaxAgeMs }: PoolLimits): MysqlPool {
  const openTimesMs = new WeakMap<PoolConnection, number>();
  /** The connections that were opened up to this time may lead to a former primary. */
  let lastFailureTimeMs = -Infinity;
  const getPooledConnection = promisify(pool.getConnection.bind(pool));

  async function getCurrentConnection(): Promise<PoolConnection> {
    while (true) {
      const connection = await getPooledConnection();
      const openTimeMs = openTimesMs.get(connection);
      if (openTimeMs === undefined) openTimesMs.set(connection, performance.now());
      else if (openTimeMs <= Math.max(lastFailureTimeMs, performance.now() - connectionMaxAgeMs)) {
        closeConnection(connection);
        continue;
      }
      return connection;
    }
  }

  function withQueryTimeout(connection: PoolConnection): MysqlPoolConnection {
    let timeoutError: Error | undefined;
    function query(sql: string, values: unknown[], callback?: (error: unknown, result: MysqlQueryResult) => void) {
      if (!callback) throw new Error("Streaming queries have no timeout and are not supported: read in pages");
      // The rollback that follows a timeout must report that timeout, not the closed connection.
      if (timeoutError) return callback(timeoutError, []);
      const timer = setTimeout(() => {
        lastFailureTimeMs = performance.now();
        connection.destroy();
        callback(timeoutError = createTimeoutError("MySQL query", timeoutMs), []);
      }, timeoutMs);
      connection.query(sql, values, (error, result) => {
        if (timeoutError) return;
        clearTimeout(timer);
        if (READ_ONLY_ERRNOS.includes(error?.errno)) lastFailureTimeMs = performance.now();
        callback(error, result as MysqlQueryResult);
      });
    }
    return {
      config: connection.config,
      threadId: connection.threadId,
      connect: () => {},
      query: query as unknown as MysqlPoolConnection["query"],
      destroy: () => connection.destroy(),
      release: () => connection.release(),
    };
  }

  async function acquireConnection(): Promise<MysqlPoolConnection> {
    const pendingConnection = getCurrentConnection();
    let timer;
    const timeout = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => {
        pendingConnection.then((connection) => connection.release(), () => {});
        reject(createTimeoutError("Waiting for a MySQL connection", timeoutMs));
      }, timeoutMs);
    });
    try {
      return withQueryTimeout(await Promise.race([pendingConnection, timeout]));
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    getConnection: (callback) =>
      acquireConnection().then((connection) => callback(undefined, connection), (error) => callback(error, undefined!)),
    end(callback) {
      const closed = awaitWithTimeout(Math.min(timeoutMs, CLOSE_TIMEOUT_MS), promisify(pool.end.bind(pool))());
      // A connection that cannot be closed cleanly holds no unsaved work.
      closed.catch(() => {}).then(() => callback(undefined));
    },
  };
}

/** Sends COM_QUIT, so that the server does not log an aborted connection. Requires the pool option `gracefulEnd`. */
const closeConnection = (connection: PoolConnection) => connection.end(() => {});
