import { setImmediate } from "node:timers/promises";
import type { HistoryQuery, HistoryStore } from "./store.ts";
import type { HistoryRows, TableName } from "./tables.ts";

const SLICE_MAX_ROWS = 4096;

/** Yields all rows of `query` in slices that grow from `initialLimit`. Yields to the event loop between slices. */
export async function* readSlices<Table extends TableName>(
  store: HistoryStore,
  table: Table,
  query: HistoryQuery,
  initialLimit = SLICE_MAX_ROWS,
): AsyncGenerator<HistoryRows[Table][]> {
  let after = query.after;
  for (let limit = initialLimit;; limit = Math.min(SLICE_MAX_ROWS, limit * 4)) {
    const { rows, next } = await store.read(table, { ...query, after }, limit);
    yield rows;
    if (!next) return;
    after = next;
    await setImmediate();
  }
}

export async function readFirstRows<Table extends TableName>(
  store: HistoryStore,
  table: Table,
  query: HistoryQuery,
  count: number,
): Promise<HistoryRows[Table][]> {
  const result: HistoryRows[Table][] = [];
  for await (const rows of readSlices(store, table, query, count)) {
    if (result.push(...rows) >= count) break;
  }
  return result.slice(0, count);
}

export async function readFirstRow<Table extends TableName>(
  store: HistoryStore,
  table: Table,
  query: HistoryQuery,
): Promise<HistoryRows[Table] | undefined> {
  return (await readFirstRows(store, table, query, 1))[0];
}
