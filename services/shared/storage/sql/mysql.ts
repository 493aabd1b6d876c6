import { type Dialect, MysqlDialect, type MysqlPool } from "kysely";
import type { ConnectionOptions } from "mysql2";
import { readPemFile } from "../../core/mod.ts";
import { isLoopbackHost } from "../../util/mod.ts";
import { createFailoverPool, type PoolLimits } from "./mysql_pool.ts";

export const MYSQL_TLS_HINT =
  "Set MYSQL_TLS_CA_FILE to the server's CA certificate: by default, ca.pem in its data directory";

/** Reads `caFile` immediately, so that an invalid file stops the service instead of looking like an outage. */
export function createMysqlOptions(uri: string, caFile: string | undefined): ConnectionOptions {
  return {
    uri,
    ssl: caFile ? { ca: readPemFile("MYSQL_TLS_CA_FILE", caFile, String) } : undefined,
    // Without TLS, MySQL 8 sends a public key to encrypt the password, and an on-path attacker could substitute it.
    allowPublicKeyRetrieval: isLoopbackHost(new URL(uri).host),
    charset: "utf8mb4",
    connectTimeout: 5000,
    dateStrings: true,
    enableKeepAlive: true,
  };
}

/** Replaces the driver's message, which names driver options instead of this product's settings. */
function withTlsHint<Thrown>(error: Thrown): Thrown {
  if (error instanceof Error && "code" in error && error.code === "PUBLIC_KEY_RETRIEVAL_NOT_ALLOWED") {
    error.message = `MySQL requested the password, which is sent to a remote host only over TLS. ${MYSQL_TLS_HINT}`;
  }
  return error;
}

export function createMysqlDialect(options: ConnectionOptions, limits: PoolLimits): Dialect {
  return new MysqlDialect({
    async pool(): Promise<MysqlPool> {
      const { createPool } = await import("mysql2");
      const pool = createFailoverPool(createPool({ ...options, gracefulEnd: true }), limits);
      return {
        getConnection: (callback) =>
          pool.getConnection((error, connection) => callback(withTlsHint(error), connection)),
        end: (callback) => pool.end(callback),
      };
    },
  });
}
