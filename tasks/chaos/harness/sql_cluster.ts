// A MariaDB primary behind one address, which can fail over to a second server.
import { join } from "node:path";
import { createConnection, type RowDataPacket } from "mysql2/promise";
import { type InfraServer, startMariaDb } from "../../infra/mod.ts";
import { findProgram, runProgram } from "../../infra/server.ts";
import { startProxy } from "./proxy.ts";

async function runStatements(server: InfraServer, statements: string): Promise<RowDataPacket[]> {
  const connection = await createConnection({ uri: server.url, multipleStatements: true });
  const [rows] = await connection.query<RowDataPacket[]>(statements).finally(() => connection.end());
  return rows;
}

/** `directory` holds the copy of the database during a failover. */
export async function startSqlCluster(initialPrimary: InfraServer, directory: string) {
  const resources = new AsyncDisposableStack();
  const password = crypto.randomUUID();
  // The administrator's account could write to a read-only server.
  const createAccount = (server: InfraServer) =>
    runStatements(server, `grant all on vehicle.* to app@'127.0.0.1' identified by '${password}'`);
  await createAccount(initialPrimary);
  const proxy = resources.use(await startProxy({ host: "127.0.0.1", port: initialPrimary.port }));
  let primary = initialPrimary;
  let standby: InfraServer | undefined;

  async function copyDatabase(source: InfraServer, target: InfraServer): Promise<void> {
    const dumpPath = join(directory, "failover.sql");
    const { username, password: sourcePassword } = new URL(source.url);
    await runProgram(findProgram("mariadb-dump", "mariadb-client"), [
      ...["--no-defaults", "--host=127.0.0.1", `--port=${source.port}`, `--user=${username}`],
      ...[`--password=${sourcePassword}`, "--hex-blob", `--result-file=${dumpPath}`, "vehicle"],
    ]);
    await runStatements(target, `${await Deno.readTextFile(dumpPath)}\nset global read_only = 0`);
  }

  return {
    /** The value for `MYSQL_URL`. */
    url: `mysql://app:${password}@127.0.0.1:${proxy.port}/vehicle`,
    getPrimary: () => primary,
    /** Makes the primary read-only. Its connections stay open. */
    async demotePrimary(): Promise<void> {
      if (!standby) await createAccount(standby = resources.use(await startMariaDb()));
      await runStatements(primary, "set global read_only = 1");
    },
    /** Brings the standby up to date, and sends new connections to it. */
    async promoteStandby(): Promise<void> {
      await copyDatabase(primary, standby!);
      [primary, standby] = [standby!, primary];
      proxy.setTarget({ host: "127.0.0.1", port: primary.port });
    },
    readTableChecksum: async (table: string) => (await runStatements(primary, `checksum table ${table}`))[0].Checksum,
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}
