import { join } from "node:path";
import { DuckDBInstance, type DuckDBValue, listValue } from "@duckdb/node-api";

type Scalar = string | number | bigint | boolean;
export type SqlParameters = Record<string, Scalar | string[]>;

export interface DuckDbConnection extends Disposable {
  /** Runs one statement, with `values` bound to its `$name`s. */
  query<Result>(sql: string, values?: SqlParameters): Promise<Result[]>;
}

/** Opens an in-memory DuckDB that loads no extensions and cannot access files outside `directory`. */
export async function openDuckDb(
  directory: string,
  spillDirectory: string,
  memoryMb: number,
): Promise<DuckDbConnection> {
  const instance = await DuckDBInstance.create(":memory:", {
    autoinstall_known_extensions: "false",
    autoload_known_extensions: "false",
    allow_community_extensions: "false",
    temp_directory: spillDirectory,
    memory_limit: `${memoryMb}MiB`,
    // Each thread has buffers for every column, so more threads would exceed the memory limit.
    threads: "2",
    preserve_insertion_order: "false",
    // A join streams its left side. If the optimizer swapped the sides, a complete file would be held in memory.
    disabled_optimizers: "join_order,build_side_probe_side",
  });
  const connection = await instance.connect();
  const toDuckDbValue = (value: SqlParameters[string]): DuckDBValue => Array.isArray(value) ? listValue(value) : value;
  async function query<Result>(sql: string, values: SqlParameters = {}) {
    const namedValues = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, toDuckDbValue(value)]));
    return (await connection.runAndReadAll(sql, namedValues)).getRowObjectsJS() as Result[];
  }
  await connection.run(`
    SET GLOBAL TimeZone = 'UTC';
    SET enable_external_file_cache = false;
    SET allowed_directories = ['${join(directory, "/").replaceAll("'", "''")}'];
    SET enable_external_access = false;
    SET lock_configuration = true`);
  return {
    query,
    [Symbol.dispose]() {
      connection.closeSync();
      instance.closeSync();
    },
  };
}
