import { sql } from "kysely";
import { DAY_MS } from "../../shared/util/mod.ts";

/** No lease or backoff is this long, so a later `due_ms` came from a clock that was ahead, and counts as due. */
const DELAY_MAX_MS = DAY_MS;

export const isDueTime = (dueMs: number, nowMs = Date.now()): boolean => dueMs <= nowMs || dueMs > nowMs + DELAY_MAX_MS;

/** Returns `isDueTime` as a condition on the column `due_ms`. */
export const buildDueCondition = (nowMs = Date.now()) =>
  sql<boolean>`(due_ms <= ${nowMs} or due_ms > ${nowMs + DELAY_MAX_MS})`;
