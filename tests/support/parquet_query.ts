import { DuckDBInstance } from "@duckdb/node-api";

/** Runs `sql` with plain DuckDB, where the table `events` is every Parquet file under `directory`. */
export async function queryParquetFiles(directory: string, sql: string): Promise<unknown[][]> {
  using stack = new DisposableStack();
  const options = { autoinstall_known_extensions: "false" };
  const instance = stack.adopt(await DuckDBInstance.create(":memory:", options), (resource) => resource.closeSync());
  const connection = stack.adopt(await instance.connect(), (resource) => resource.closeSync());
  return (await connection.runAndReadAll(`WITH events AS (FROM '${directory}/**/*.parquet') ${sql}`)).getRowsJson();
}
