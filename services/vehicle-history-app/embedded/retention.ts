import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { createClockFile, createRetentionClock } from "../../shared/core/mod.ts";
import { inTransaction } from "../../shared/storage/sql/mod.ts";
import { DAY_MS, delay, HOUR_MS, isPlausibleTime } from "../../shared/util/mod.ts";
import type { HistoryContext } from "../settings.ts";
import { SOCKET_POLL_DELAY_MS } from "../store/store.ts";
import { prepareQuery } from "./database.ts";
import { getTimeSlot, toEpochHour } from "./packer.ts";

/** Trimming to slightly below the size limit makes trims infrequent. */
const TRIM_TARGET_RATIO = 0.95;
/** Below this share of the size limit, the limit is no reason to maintain the floor. */
const SPARE_CAPACITY_RATIO = 0.9;
const DELETES_PER_BATCH = 200;
/** A retraction is retained this long past its range, because a row's event time can be ahead of its receive time. */
const CLOCK_AHEAD_MAX_MS = 366 * DAY_MS;

/**
 * Retention first raises the floor, below which readers hide all rows, and then deletes the blocks entirely below it.
 * History is therefore complete from the floor on, and a superseded version of a row never reappears. When neither
 * limit requires the floor any longer, it is lowered, so that a replay can restore the rows.
 */
export function createRetention(db: DatabaseSync, { settings, log, metrics }: HistoryContext) {
  const prepareScalarQuery = (sql: string) => {
    const statement = prepareQuery<{ value: number | null }>(db, sql);
    return (...parameters: number[]) => statement.get(...parameters)?.value ?? undefined;
  };
  const getUsedBytes = prepareScalarQuery(
    "SELECT (page_count - freelist_count) * page_size AS value FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
  );
  const getFloorMs = prepareScalarQuery("SELECT floor_ms AS value FROM progress");
  const findNewestBlockBefore = prepareScalarQuery("SELECT max(last_ms) AS value FROM blocks WHERE last_ms < ?");
  const findNextSeries = prepareScalarQuery("SELECT min(series) AS value FROM spans WHERE series > ?");
  const selectOldest = prepareQuery<{ lastMs: number; sizeBytes: number }>(
    db,
    "SELECT last_ms AS lastMs, length(records) AS sizeBytes FROM blocks WHERE last_ms < ? ORDER BY last_ms",
  );
  const getCompleteFromMs = prepareScalarQuery("SELECT complete_from_ms AS value FROM progress");
  const raiseFloor = db.prepare(
    "UPDATE progress SET floor_ms = max(floor_ms, ?1), complete_from_ms = max(complete_from_ms, ?1)",
  );
  const updateFloor = db.prepare("UPDATE progress SET floor_ms = ?, complete_from_ms = ?");
  const deleteSpans = db.prepare("DELETE FROM spans WHERE series = ? AND slot <= ? AND last_ms < ?");
  const deleteRetractions = db.prepare("DELETE FROM withdrawals WHERE to_ingest_ms < ?");
  const deleteBlocks = db.prepare(
    `DELETE FROM blocks WHERE id IN (SELECT id FROM blocks WHERE last_ms < ? LIMIT ${DELETES_PER_BATCH})`,
  );

  const trimCounter = metrics.counter("vehicle_history_trims_total", "Trims of old history by retention.", ["reason"]);
  const sizeGauge = metrics.gauge("vehicle_history_stored_bytes", "Size of embedded history.");

  const maxBytes = settings.HISTORY_MAX_MB * 2 ** 20;
  const retentionMs = settings.HISTORY_RETENTION_DAYS * DAY_MS;
  const getAgeCutoffMs = (nowMs: number) => toEpochHour(nowMs - retentionMs) * HOUR_MS;
  const readRetentionTimeMs = createRetentionClock({ log, metrics }, {
    storeName: "history",
    retentionMs,
    storage: createClockFile(join(settings.DATA_DIR, "history.clock.json")),
    findNewestTimeMs: findNewestBlockBefore,
  });

  /** Deletes nothing, so it is safe with a wrong `nowMs`. */
  function lowerFloor(nowMs: number): void {
    if (!isPlausibleTime(nowMs)) return;
    const previousMs = getFloorMs()!;
    const hasSpareCapacity = getUsedBytes()! < maxBytes * SPARE_CAPACITY_RATIO;
    const floorMs = Math.max(0, hasSpareCapacity ? getAgeCutoffMs(nowMs) : Math.min(previousMs, Date.now()));
    if (floorMs >= previousMs) return;
    // History that is complete only from a future time becomes complete from now, unless later rows show that it is
    // the clock that is behind.
    const completeFromMs = getCompleteFromMs()!;
    const hasLaterRows = (findNewestBlockBefore(Number.MAX_SAFE_INTEGER) ?? 0) >= completeFromMs;
    updateFloor.run(floorMs, hasLaterRows ? completeFromMs : Math.min(completeFromMs, Date.now()));
    log.info("history_floor_lowered", { from: new Date(previousMs), to: new Date(floorMs) });
  }

  function findSizeCutoffMs(nowMs: number): number | undefined {
    let remainingBytes = getUsedBytes()!;
    if (remainingBytes <= maxBytes) return undefined;
    let newestMs;
    // Considers only past blocks. Otherwise the floor would hide incoming reports.
    for (const { lastMs, sizeBytes } of selectOldest.iterate(nowMs)) {
      newestMs = lastMs;
      if ((remainingBytes -= sizeBytes) <= maxBytes * TRIM_TARGET_RATIO) break;
    }
    return newestMs;
  }

  async function deleteBefore(timeMs: number): Promise<void> {
    if (findNewestBlockBefore(timeMs) === undefined) return;
    let series = findNextSeries(-1);
    while (series !== undefined) {
      inTransaction(db, () => {
        for (
          let count = 0;
          count < DELETES_PER_BATCH && series !== undefined;
          count++, series = findNextSeries(series)
        ) {
          deleteSpans.run(series, getTimeSlot(series, timeMs), timeMs);
        }
      });
      await delay(SOCKET_POLL_DELAY_MS);
    }
    deleteRetractions.run(timeMs - CLOCK_AHEAD_MAX_MS);
    while (deleteBlocks.run(timeMs).changes) await delay(SOCKET_POLL_DELAY_MS);
  }

  async function removeThrough(newestMs: number | undefined, reason: "age" | "size"): Promise<void> {
    if (newestMs !== undefined) {
      raiseFloor.run(newestMs + 1);
      trimCounter.inc({ reason });
      log[reason === "size" ? "warn" : "info"]("history_trimmed", { reason, through: new Date(newestMs) });
    }
    await deleteBefore(getFloorMs()!);
  }

  async function trim(nowMs?: number): Promise<void> {
    const retentionTimeMs = nowMs ?? await readRetentionTimeMs();
    lowerFloor(retentionTimeMs);
    await removeThrough(findNewestBlockBefore(getAgeCutoffMs(retentionTimeMs)), "age");
    await removeThrough(findSizeCutoffMs(nowMs ?? Date.now()), "size");
    sizeGauge.set(getUsedBytes()!);
  }

  return { trim, lowerFloor, getCompleteFromMs: () => getCompleteFromMs() || undefined };
}
