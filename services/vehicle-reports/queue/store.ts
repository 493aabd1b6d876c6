import { type SelectQueryBuilder, sql } from "kysely";
import { openDatabase, type SqlEngine } from "../../shared/storage/sql/mod.ts";
import { enterReleasedStatements } from "../ledger/migration.ts";
import type { ReportsContext } from "../settings.ts";
import { createJobMetrics, type JobMetrics } from "./metrics.ts";
import { createLedgerTables, createQueueTables, type ReportsDatabase, type ReportsTables } from "./tables.ts";

const REPORTS_MIGRATIONS = [createQueueTables, createLedgerTables, enterReleasedStatements];

/** The database, settings and metrics shared by all modules of the service. */
export interface ReportsStore extends ReportsContext {
  engine: SqlEngine;
  jobMetrics: JobMetrics;
  ready(): Promise<ReportsDatabase>;
  transaction<Result>(work: (tx: ReportsDatabase) => Promise<Result>): Promise<Result>;
  /** Locks the rows that `query` reads. It does nothing on SQLite, whose transactions are mutually exclusive. */
  withRowLock<Table extends keyof ReportsTables, Row>(
    query: SelectQueryBuilder<ReportsTables, Table, Row>,
    whenLocked?: "wait" | "skip",
  ): SelectQueryBuilder<ReportsTables, Table, Row>;
  close(): Promise<void>;
}

export function openReportsStore(context: ReportsContext): ReportsStore {
  const { engine, ready, close } = openDatabase<ReportsTables>(context, "reports", REPORTS_MIGRATIONS);
  const idleTimeoutS = Math.ceil(context.settings.REPORTS_LEASE_MS / 1000);

  async function transaction<Result>(work: (tx: ReportsDatabase) => Promise<Result>): Promise<Result> {
    const db = await ready();
    if (engine === "sqlite") return await db.transaction().execute(work);
    return await db.connection().execute(async (connection) => {
      // A process paused inside a transaction would hold its locks for hours, so make the server close the connection.
      await sql`set session wait_timeout = ${idleTimeoutS}`.execute(connection);
      try {
        // READ COMMITTED takes no gap locks, so the transactions of different jobs never block each other.
        return await connection.transaction().setIsolationLevel("read committed").execute(work);
      } finally {
        // The reset fails only on a closed connection, and its error must not mask a successful commit.
        await sql`set session wait_timeout = default`.execute(connection).catch(() => {});
      }
    });
  }

  return {
    ...context,
    engine,
    jobMetrics: createJobMetrics(context, ready),
    ready,
    transaction,
    withRowLock(query, whenLocked) {
      if (engine === "sqlite") return query;
      return whenLocked === "skip" ? query.forUpdate().skipLocked() : query.forUpdate();
    },
    close,
  };
}

export const isDuplicateKeyError = (error: unknown): boolean =>
  error instanceof Error && /^Duplicate entry|^UNIQUE constraint failed/.test(error.message);
