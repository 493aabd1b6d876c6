// The `url` of each server is a value for `MYSQL_URL`: an account with all privileges, and an empty database.
import { userInfo } from "node:os";
import { join } from "node:path";
import { ensureCondaPackage } from "./conda.ts";
import { allocatePort, findProgram, type InfraServer, type LaunchConfig, runProgram, startServer } from "./server.ts";

const MYSQL_VERSION = "9.6.0";

const getDataArgs = (directory: string) => [
  "--no-defaults",
  `--datadir=${join(directory, "data")}`,
  // A starting server deletes the temporary tables that it finds, including those of other servers.
  `--tmpdir=${directory}`,
  `--user=${userInfo().username}`,
];

async function createLaunchConfig(directory: string, program: string, extraArgs: string[]): Promise<LaunchConfig> {
  const port = allocatePort();
  const password = crypto.randomUUID();
  const initFile = join(directory, "init.sql");
  await Deno.writeTextFile(
    initFile,
    `SET sql_log_bin = 0;
     CREATE DATABASE IF NOT EXISTS vehicle;
     CREATE USER IF NOT EXISTS 'vehicle'@'127.0.0.1' IDENTIFIED BY '${password}';
     GRANT ALL ON *.* TO 'vehicle'@'127.0.0.1' WITH GRANT OPTION;\n`,
  );
  const args = [
    ...getDataArgs(directory),
    ...["--bind-address=127.0.0.1", `--port=${port}`, `--socket=${join(directory, "socket")}`, "--skip-name-resolve"],
    ...[`--init-file=${initFile}`, "--character-set-server=utf8mb4", "--max-connections=1000"],
    ...extraArgs,
  ];
  const url = `mysql://vehicle:${password}@127.0.0.1:${port}/vehicle`;
  return { url, port, program, args, readyText: "ready for connections" };
}

export function startMariaDb(extraArgs: string[] = []): Promise<InfraServer> {
  return startServer("mariadb", async (directory) => {
    const installer = findProgram("mariadb-install-db", "mariadb-server");
    await runProgram(installer, [...getDataArgs(directory), "--skip-test-db"]);
    return createLaunchConfig(directory, findProgram("mariadbd", "mariadb-server"), extraArgs);
  });
}

export function startMysql(extraArgs: string[] = []): Promise<InfraServer> {
  return startServer("mysql", async (directory) => {
    const program = join(await ensureCondaPackage("mysql-server", MYSQL_VERSION), "bin", "mysqld");
    await runProgram(program, [...getDataArgs(directory), "--initialize-insecure"]);
    // The X Plugin would listen on port 33060 of every interface.
    return createLaunchConfig(directory, program, ["--mysqlx=OFF", ...extraArgs]);
  });
}
