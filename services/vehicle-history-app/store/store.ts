import type { Source } from "../../../contracts/mod.ts";
import type { HistoryRows, RowPosition, TableName } from "./tables.ts";

/** Exclusive upper bound of row times. It is later than any time that TDengine accepts. */
export const HISTORY_MAX_TIME_MS = Date.UTC(2900, 0);

/** No report has this state, so as `alarmStateOtherThan` it selects all reports with alarm information. */
export const UNUSED_ALARM_STATE = -1;

/** The pause after a slice of synchronous work. After `setImmediate`, Deno polls sockets only about once in 60 times. */
export const SOCKET_POLL_DELAY_MS = 2;

export interface HistoryRetraction {
  vehicle: string;
  source: Source;
  deviceId: string;
  fromIngestTimeMs: number;
  toIngestTimeMs: number;
  /** True for the tables derived from the raw topics, false for those derived from the event topics. */
  raw: boolean;
}

export type HistoryChange =
  | { [Table in TableName]: { table: Table; row: HistoryRows[Table] } }[TableName]
  | { table: undefined; retraction: HistoryRetraction };

export interface HistoryFilter {
  source?: Source;
  /** For `raw_frames`. */
  messageId?: string;
  /** For `locations`: only rows with a position. */
  located?: boolean;
  /** For `locations`: only reports with alarm information whose `alarm_state` differs from this value. */
  alarmStateOtherThan?: number;
  /** Required for `telemetry_fields`: only rows with this key. Returned rows may omit the other keys. */
  field?: string;
}

export interface HistoryQuery extends HistoryFilter {
  /** Only `locations` can be read for all vehicles at once. */
  vehicle: string | undefined;
  fromMs?: number;
  /** Exclusive. */
  toMs?: number;
  order: "asc" | "desc";
  /** Only rows after this position, in the direction of `order`. */
  after?: RowPosition;
}

/** A batch of rows. `next` is the position to continue from, or undefined at the end. An empty slice can have one. */
export interface RowSlice<Row> {
  rows: Row[];
  next: RowPosition | undefined;
}

/** The history backend, implemented on SQLite and TDengine. */
export interface HistoryStore {
  /** True if reads run on this thread, and therefore block writes and requests. */
  isInProcess: boolean;
  /** Returns the `performance.now()` at which a write last made progress. */
  getLastWriteMs(): number;
  /** Applies `changes` in order and resolves once they are durable. Calls `keepAlive` during long operations. */
  write(changes: Iterable<HistoryChange>, keepAlive: () => Promise<void>): Promise<void>;
  /** Returns at most `limit` rows, in bounded time and memory. Use read.ts to iterate over a complete query. */
  read<Table extends TableName>(
    table: Table,
    query: HistoryQuery,
    limit: number,
    signal?: AbortSignal,
  ): Promise<RowSlice<HistoryRows[Table]>>;
  /** Returns the vehicle keys after `after` that have or once had a row, in the byte order of their tags. */
  listVehicles(after: string, limit: number): Promise<string[]>;
  /** Returns the time from which history is complete, or undefined if retention has removed nothing. */
  getCompleteFromMs(): Promise<number | undefined>;
  /** Returns true if a row at `timeMs` is older than the retention period. */
  isExpired(timeMs: number): boolean;
  /** Rejects with the cause while the store is unavailable. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Returns the inclusive time bounds of a query's rows. */
export function getTimeBounds({ fromMs = 0, toMs = HISTORY_MAX_TIME_MS, order, after }: HistoryQuery, floorMs = 0) {
  return {
    firstMs: Math.max(fromMs, floorMs, after && order === "asc" ? after.timeMs : 0),
    lastMs: Math.min(toMs - 1, after && order === "desc" ? after.timeMs : HISTORY_MAX_TIME_MS),
  };
}
