import { type Kysely, sql } from "kysely";
import type { JobState, JobType } from "../../../contracts/report_job.ts";
import type { SqlMigration } from "../../shared/storage/sql/mod.ts";

export interface JobRow {
  id: string;
  type: JobType;
  idempotency_key: string;
  request_sha256: string;
  title: string;
  state: JobState;
  reason: string;
  detail: string | null;
  /** Incremented on each state transition. */
  version: number;
  /** The fencing token, incremented on each claim. */
  token: number;
  attempts: number;
  /** For a waiting job, the earliest time to claim it. For a leased job, the time at which the lease expires. */
  due_ms: number;
  created_ms: number;
  updated_ms: number;
  rows_done: number;
  percent: number;
  /** Null until the job is published. */
  file_name: string | null;
  file_bytes: number;
  file_sha256: string;
  /** Null for a statement, and after the file is deleted. */
  stored_bytes: number | null;
  expires_ms: number | null;
}

export interface StatementNumberRow {
  series: string;
  sequence: number;
  number: string;
  job_id: string;
  fleet: string;
  month: string;
  /** Unique, so that a fleet's month is billed once and a statement is replaced once. Null when voided. */
  claim: string | null;
  status: "reserved" | "issued" | "voided";
  /** A StatementRecord as JSON. Null while reserved. */
  record: string | null;
}

export interface OutboxRow {
  destination: "bus" | "webhook";
  job_id: string;
  number: string;
  record_id: string;
  record: string;
  attempts: number;
  created_ms: number;
  /** Null while delivery is suspended until an operator requeues the job. */
  due_ms: number | null;
}

/** One row per issued statement. */
export interface ReviewRow {
  number: string;
  replaced_by: string | null;
  issued_ms: number;
  /** When a background check last started, or the time of issue. Null if no further check is scheduled. */
  scheduled_ms: number | null;
  checked_ms: number | null;
  /** Why the statement needs a correction, as an array of JobFinding in JSON. Null if it needs none. */
  findings: string | null;
}

interface LedgerTables {
  /** `claims` is the result of `encodeClaims`, and `from_ms` and `to_ms` enclose it. */
  vehicle_report_ledger: { number: string; vehicle: string; from_ms: number; to_ms: number; claims: string };
  vehicle_report_review: ReviewRow;
  /** An operator's statement of a series' highest published sequence, and the storage for which it holds. */
  vehicle_report_series: { series: string; last_sequence: number; storage_id: string };
}

interface QueueTables {
  vehicle_report_job: JobRow;
  vehicle_report_event: Pick<JobRow, "version" | "state" | "reason" | "detail"> & {
    job_id: string;
    time_ms: number;
    /** An array of JobFinding as JSON. */
    findings: string | null;
  };
  /** `request` is the request as JSON, and `data` is the input snapshot as compressed JSON. */
  vehicle_report_input: { job_id: string; request: string; data: Uint8Array };
  /** Result files, as compressed chunks. */
  vehicle_report_chunk: { job_id: string; position: number; data: Uint8Array };
  /** Rows that serve as locks: one for each job type's queue, and one for the ledger. */
  vehicle_report_lane: { type: JobType | "ledger" };
  vehicle_report_statement: StatementNumberRow;
  vehicle_report_outbox: OutboxRow;
  vehicle_report_template: { id: string; sha256: string };
}

export interface ReportsTables extends QueueTables, LedgerTables {}

export type ReportsDatabase = Kysely<ReportsTables>;

const JOB_ID_COLUMN = "job_id varchar(36) not null";
const TRANSITION_COLUMNS =
  "version integer not null, state varchar(16) not null, reason varchar(32) not null, detail text";

// MySQL 8 has no "create index if not exists", so each index is a unique key that ends in the row's id.
const QUEUE_TABLE_COLUMNS: Record<keyof QueueTables, string> = {
  vehicle_report_job: `id varchar(36) not null primary key, type varchar(16) not null,
    idempotency_key varchar(255) not null, request_sha256 varchar(64) not null, title varchar(255) not null,
    ${TRANSITION_COLUMNS},
    token integer not null, attempts integer not null, due_ms bigint not null, created_ms bigint not null,
    updated_ms bigint not null, rows_done bigint not null, percent integer not null, file_name varchar(255),
    file_bytes bigint not null, file_sha256 varchar(64) not null, stored_bytes bigint, expires_ms bigint,
    unique (type, idempotency_key), unique (state, type, created_ms, id), unique (created_ms, id),
    unique (stored_bytes, expires_ms, id)`,
  vehicle_report_event: `${JOB_ID_COLUMN}, ${TRANSITION_COLUMNS}, time_ms bigint not null, findings mediumtext,
    primary key (job_id, version)`,
  vehicle_report_input: `${JOB_ID_COLUMN} primary key, request mediumtext not null, data mediumblob not null`,
  vehicle_report_chunk: `${JOB_ID_COLUMN}, position integer not null, data mediumblob not null,
    primary key (job_id, position)`,
  vehicle_report_lane: "type varchar(16) not null primary key",
  vehicle_report_statement: `series varchar(24) not null, sequence bigint not null, number varchar(48) not null,
    ${JOB_ID_COLUMN}, fleet varchar(64) not null, month varchar(7) not null, claim varchar(255),
    status varchar(16) not null, record text, primary key (series, sequence),
    unique (number), unique (job_id), unique (claim)`,
  vehicle_report_outbox: `destination varchar(16) not null, ${JOB_ID_COLUMN}, number varchar(48) not null,
    record_id varchar(64) not null, record text not null, attempts integer not null, created_ms bigint not null,
    due_ms bigint, primary key (job_id, destination), unique (destination, due_ms, job_id)`,
  vehicle_report_template: "id varchar(64) not null primary key, sha256 varchar(64) not null",
};

const LEDGER_TABLE_COLUMNS: Record<keyof LedgerTables, string> = {
  vehicle_report_ledger: `number varchar(48) not null, vehicle varchar(128) not null, from_ms bigint not null,
    to_ms bigint not null, claims mediumtext not null, primary key (number, vehicle), unique (vehicle, to_ms, number)`,
  vehicle_report_review: `number varchar(48) not null primary key, replaced_by varchar(48), issued_ms bigint not null,
    scheduled_ms bigint, checked_ms bigint, findings mediumtext, unique (scheduled_ms, number)`,
  vehicle_report_series: `series varchar(24) not null primary key, last_sequence bigint not null,
    storage_id varchar(64) not null`,
};

const defineTableMigration = (tables: Record<string, string>, lanes: string[]): SqlMigration => async (db, engine) => {
  const options = engine === "mysql" ? "engine = InnoDB default character set utf8mb4 collate utf8mb4_bin" : "";
  for (const [table, columns] of Object.entries(tables)) {
    await sql.raw(`create table if not exists ${table} (${columns}) ${options}`).execute(db);
  }
  for (const lane of lanes) await sql`replace into vehicle_report_lane values (${lane})`.execute(db);
};

export const createQueueTables = defineTableMigration(QUEUE_TABLE_COLUMNS, ["export", "statement"]);
export const createLedgerTables = defineTableMigration(LEDGER_TABLE_COLUMNS, ["ledger"]);
